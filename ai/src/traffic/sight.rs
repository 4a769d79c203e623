//! What buildings and the ground hide from a guest.

use std::collections::BTreeSet;

use bevy::math::Vec3;
use giveway_roads::{Control, LaneId, Movement, Network, YieldReason};
use giveway_sim::{ActiveScenery, RoadUser, RoadUsers, UserId};

use crate::driver::Driver;
use crate::street::Hold;

/// Anything nearer is seen, or heard.
const PLAIN_M: f32 = 15.0;
/// Nothing further off is looked for.
const FURTHEST_M: f32 = 250.0;
/// Standing here, a driver has seen what it can, and edges out.
const AT_THE_LINE_M: f32 = 3.0;
const LOOKS_FROM_M: f32 = 30.0;
const COMING_S: f32 = 12.0;
/// A gap can be judged if anyone who is this many seconds off would be seen.
const JUDGED_S: [f32; 2] = [6.5, 3.0];

#[derive(Default)]
pub(crate) struct Sight {
    /// Vehicles that are on the move out of sight.
    pub hidden: Vec<UserId>,
    /// The turn ahead, if the driver cannot yet see far enough along a road that it gives way to.
    pub blind_turn: Option<LaneId>,
}

impl Sight {
    pub fn of(
        driver: &Driver,
        own: &RoadUser,
        users: &RoadUsers,
        scenery: &ActiveScenery,
        network: &Network,
    ) -> Self {
        /// From the front bumper to the driver's eyes, leaning forward.
        const BONNET_M: f32 = 1.6;
        let eye = own.pose.position + own.pose.forward * (own.size.length_m / 2.0 - BONNET_M);
        let is_hidden = |point: Vec3| {
            (PLAIN_M..FURTHEST_M).contains(&eye.distance(point))
                && !scenery.has_sight_line(eye, point)
        };
        let mut ahead = driver.itinerary.ahead().map(|(_, leg)| leg);
        let next = ahead.find(|leg| leg.facts.gives_way && leg.claim.is_none());
        // Lines of sight are slow to trace, so only those are traced on which a gap hangs.
        match next.map(|leg| (leg.lane, leg.start_m - driver.front_m)) {
            Some((_, ..AT_THE_LINE_M))
                if driver.outlook.hold != Some(Hold::Light) && driver.at_line_s > 0.0 =>
            {
                let is_coming = |user: &RoadUser| {
                    let apart = eye - user.pose.position;
                    user.on_lane.is_some()
                        && apart.dot(user.pose.forward) > 0.0
                        && apart.length() < COMING_S * user.speed_mps
                };
                let hidden = users
                    .iter()
                    .filter(|(_, user)| is_coming(user) && is_hidden(user.pose.position));
                Self {
                    hidden: hidden.map(|(id, _)| id).collect(),
                    blind_turn: None,
                }
            }
            Some((turn, 0.0..LOOKS_FROM_M)) => Self {
                hidden: Vec::new(),
                blind_turn: places_to_see(turn, network).any(is_hidden).then_some(turn),
            },
            _ => Self::default(),
        }
    }
}

/// Where those with priority over a turn would be coming from.
fn places_to_see(turn: LaneId, network: &Network) -> impl Iterator<Item = Vec3> {
    let unlit = network[turn]
        .turn()
        .filter(|turn| !matches!(turn.control, Control::Signal(_)));
    let conflicts = unlit.into_iter().flat_map(|turn| &turn.conflicts);
    let owed = conflicts.filter(|conflict| {
        conflict
            .gives_way
            .is_some_and(|reason| reason != YieldReason::Merge)
    });
    let lanes: BTreeSet<LaneId> = owed
        .filter_map(|conflict| Some(network[conflict.other].turn()?.from))
        .collect();
    lanes.into_iter().flat_map(move |lane| {
        let limit_mps = network[lane].limit_mps.min(FURTHEST_M / JUDGED_S[0]);
        JUDGED_S
            .into_iter()
            .filter_map(move |time_s| back_along(lane, time_s * limit_mps, network))
    })
}

/// The place so far before the end of a lane, going straight back through any junctions.
fn back_along(mut lane: LaneId, mut back_m: f32, network: &Network) -> Option<Vec3> {
    while back_m > network[lane].length_m() {
        back_m -= network[lane].length_m().max(1.0);
        let runs_straight = |before: &LaneId| {
            network[*before]
                .turn()
                .is_none_or(|turn| turn.movement == Movement::Straight)
        };
        lane = network[lane].previous.iter().copied().find(runs_straight)?;
    }
    Some(
        network[lane]
            .path
            .position_at(network[lane].length_m() - back_m),
    )
}
