//! Drawing level with a slower vehicle.

use giveway_sim::UserId;

use super::Subject;
use super::crossing::Crossings;
use super::neighbours::{Neighbour, SAME_WAY};
use super::place::OnRoad;
use crate::language::Frame;
use crate::vocabulary::{Fact, Surface};

/// Anyone further to the side is not being passed.
const BESIDE_M: f32 = 4.0;

/// Raises `passed` for the nearest vehicle whose middle was ahead a step ago and is not now.
pub(super) fn describe(
    on_road: &OnRoad,
    crossings: &Crossings,
    me: &Subject<'_>,
    near: &[Neighbour<'_>],
    frame: &mut Frame,
) -> Option<UserId> {
    let network = me.network;
    let is_passed = |other: &&Neighbour<'_>| {
        let was_ahead = || {
            (other.user.previous_pose.position.truncate() - me.previous_middle)
                .dot(me.previous_direction)
                > 0.0
        };
        let shares_road = || {
            other.lane().is_some_and(|lane| {
                network[lane]
                    .on_road()
                    .is_some_and(|place| place.road == on_road.road)
            })
        };
        other.ahead_m <= 0.0
            && other.gap_m < 0.0
            && other.clearance_m < BESIDE_M
            && other.facing > SAME_WAY
            && other.is_driven()
            && other.user.speed_mps < me.user.speed_mps
            && was_ahead()
            && shares_road()
    };
    let other = near
        .iter()
        .filter(is_passed)
        .min_by(|a, b| a.clearance_m.total_cmp(&b.clearance_m))?;
    frame.set(Fact::Passed, true);
    frame.set(Fact::PassedClass, other.user.class);
    frame.set(Fact::PassedSide, me.hand_towards(-other.left_m));
    frame.set(Fact::PassedClearance, other.clearance_m.max(0.0));
    frame.set(Fact::PassedSpeed, other.user.speed_mps.abs());
    frame.set(
        Fact::PassedLane,
        other.lane().map(|lane| Surface::from(network[lane].kind)),
    );
    frame.set(Fact::PassedIndicator, super::indicator(other.user, network));
    frame.set(
        Fact::PassedAtCrossing,
        other.is_standing() && crossings.is_in_use_just_ahead(me),
    );
    Some(other.id)
}
