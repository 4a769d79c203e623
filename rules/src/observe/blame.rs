//! Who is to blame for a collision. A driver is, only for a reason that can be named.

use giveway_roads::{Aspect, ConflictKind};
use giveway_sim::{Collided, UserId};

use super::neighbours::{Neighbour, SAME_WAY};
use super::place::Place;
use super::subject::Subject;
use super::trail::STOPPED_MPS;
use super::{Observer, cyclists};
use crate::vocabulary::{Finding, Surface};

/// A driver needs this long to answer someone who has moved into the way.
const TIME_TO_ANSWER_S: f64 = 2.0;
/// A vehicle that has stood for this long was simply there.
const STANDING_S: f32 = 1.5;
/// A lane change this recent caused the crash.
const LANE_CHANGE_S: f64 = 2.5;
const PATH_M: f32 = 60.0;

/// Whoever is straight ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct InPath {
    id: UserId,
    since_s: f64,
    /// Whether it came into the way by its own movement.
    moved_in: bool,
}

impl InPath {
    pub fn follow(before: Option<Self>, me: &Subject<'_>, near: &[Neighbour<'_>]) -> Option<Self> {
        let in_path = near
            .iter()
            .filter(|other| other.ahead_m > 0.0 && other.gap_m < PATH_M && other.clearance_m < 0.0);
        let first = in_path.min_by(|a, b| a.gap_m.total_cmp(&b.gap_m))?;
        let new = Self {
            id: first.id,
            since_s: me.scene.time_s,
            moved_in: !first.is_standing(),
        };
        Some(before.filter(|before| before.id == first.id).unwrap_or(new))
    }
}

/// The vehicles close by that have just been standing. A crash is reported after it has set them moving.
#[derive(Clone, Debug, Default)]
pub(super) struct Bystanders(Vec<(UserId, f64)>);

impl Bystanders {
    pub fn follow(&mut self, me: &Subject<'_>, near: &[Neighbour<'_>]) {
        const REMEMBERED_S: f64 = 0.25;
        const CLOSE_M: f32 = 4.0;
        let now_s = me.scene.time_s;
        self.0.retain(|(_, then_s)| now_s - then_s < REMEMBERED_S);
        if me.user.speed_mps.abs() >= STOPPED_MPS {
            let reach_m = CLOSE_M + me.user.trailer.map_or(0.0, |(size, _)| size.length_m);
            let close = near.iter().filter(|other| {
                other.gap_m.max(other.clearance_m) < reach_m && other.is_standing()
            });
            self.0.extend(close.map(|other| (other.id, now_s)));
        }
    }

    fn stood(&self, other: &Neighbour<'_>) -> bool {
        other.is_standing() || self.0.iter().any(|(id, _)| *id == other.id)
    }
}

impl Observer {
    /// Judges by how things stood before, since the crash has changed them.
    pub(super) fn finding(
        &mut self,
        crash: &Collided,
        other: Option<&Neighbour<'_>>,
        me: &Subject<'_>,
    ) -> Finding {
        let now_s = me.scene.time_s;
        // The blow may have fallen before the last step, so the speed is that of the one before.
        let speed_mps = self.earlier_speed_mps;
        let is_moving = speed_mps.abs() >= STOPPED_MPS;
        if self.is_shoved(now_s) {
            return Finding::Shoved;
        } else if other.is_none() && is_by_a_train(crash, speed_mps, me) {
            return Finding::OnTheRails;
        } else if self.trail.stopped_for_s > STANDING_S {
            return Finding::Standing;
        }
        let Some(other) = other else {
            return if is_moving {
                Finding::HitScenery
            } else {
                Finding::Standing
            };
        };
        if self.encounters.crash_with(other.id, now_s) {
            return Finding::OwedTheWay;
        }
        let contact_ahead_m = (crash.point.truncate() - me.middle).dot(me.direction);
        let has_stood = self.bystanders.stood(other);
        if speed_mps <= -STOPPED_MPS {
            let is_slower = other.user.speed_mps * other.facing < -speed_mps;
            return match has_stood || contact_ahead_m < 0.0 && is_slower {
                true => Finding::Reversed,
                false => Finding::BrokeNoRule,
            };
        }
        let has_cut_in = self
            .changed_lane_s
            .is_some_and(|then_s| now_s - then_s < LANE_CHANGE_S)
            && other.ahead_m < me.half_length_m
            && other.facing > SAME_WAY;
        let is_hit_from_behind = other.facing > SAME_WAY
            && contact_ahead_m < -0.7 * me.half_length_m
            && other.gap_m > -1.0
            && !(has_stood && is_moving);
        let is_turned_across = || matches!(&self.place, Place::Junction(inside) if cyclists::is_turned_across(inside, other, me));
        match () {
            () if has_cut_in => Finding::ChangedLane,
            () if is_hit_from_behind => Finding::HitFromBehind,
            () if !is_moving => Finding::Standing,
            () => (self.misplacement(other, me))
                .or_else(|| self.breach_of_priority(other, me))
                .or_else(|| is_turned_across().then_some(Finding::TurnedAcross))
                .or_else(|| {
                    (self.crossings.owed_way_to(other.id, me)).then_some(Finding::OwedTheWay)
                })
                .unwrap_or_else(|| self.meeting(other, has_stood, contact_ahead_m, me)),
        }
    }

    /// On the pavement, against the traffic, or further out of its lane than the other is.
    fn misplacement(&self, other: &Neighbour<'_>, me: &Subject<'_>) -> Option<Finding> {
        let Place::Road(on_road) = &self.place else {
            return None;
        };
        let meets_traffic =
            other.facing < -SAME_WAY && (on_road.is_wrong_way(me) || on_road.is_wrong_side(me));
        let strayed_further = other.user.on_lane.is_some_and(|theirs| {
            let place = me.network[theirs.lane].on_road();
            let is_in_next_lane = theirs.lane != on_road.lane
                && place.is_some_and(|place| place.road == on_road.road);
            let over_m =
                |left_m: f32, width_m: f32, lane_m: f32| left_m.abs() + (width_m - lane_m) / 2.0;
            let mine_m = over_m(
                on_road.on_lane.left_m,
                me.user.size.width_m,
                me.network[on_road.lane].width_m,
            );
            let theirs_m = over_m(
                theirs.left_m,
                other.user.size.width_m,
                me.network[theirs.lane].width_m,
            );
            is_in_next_lane && mine_m > theirs_m.max(0.0)
        });
        let is_on_the_pavement = on_road.surface(me.network) == Surface::Pavement;
        (is_on_the_pavement.then_some(Finding::OnThePavement))
            .or(meets_traffic.then_some(Finding::AgainstTraffic))
            .or(strayed_further.then_some(Finding::OutOfLane))
    }

    fn breach_of_priority(&self, other: &Neighbour<'_>, me: &Subject<'_>) -> Option<Finding> {
        let approach = (self.approach.as_ref()).filter(|approach| approach.crossed.is_some())?;
        let turns = &me.network[approach.lane].next;
        if turns.iter().all(|turn| approach.entered_on_red(*turn, me)) {
            return Some(Finding::RanTheRed);
        }
        let reported = me
            .user
            .on_lane
            .filter(|at| turns.contains(&at.lane))
            .and_then(|at| me.network[at.lane].turn());
        let owed = reported.is_some_and(|turn| {
            turn.conflicts.iter().any(|conflict| {
                let has_red = me
                    .scene
                    .light(conflict.other, me.scene.time_s)
                    .is_some_and(|light| light.aspect == Aspect::Red);
                Some(conflict.other) == other.lane()
                    && conflict.kind != ConflictKind::Diverge
                    && conflict.gives_way.is_some()
                    && !has_red
            })
        });
        owed.then_some(Finding::OwedTheWay)
    }

    /// A driver who is in the right place answers for what stood there, or had been in the way for long enough.
    fn meeting(
        &self,
        other: &Neighbour<'_>,
        has_stood: bool,
        contact_ahead_m: f32,
        me: &Subject<'_>,
    ) -> Finding {
        let is_oncoming = other.facing < -SAME_WAY && !has_stood && other.is_vehicle();
        let is_backing = other.user.lamps.reverse && !has_stood;
        let is_parked = other.is_vehicle() && (has_stood || !other.user.cabin.occupied);
        let is_alongside =
            other.facing > SAME_WAY && other.gap_m < -0.5 && !is_parked && other.is_vehicle();
        // A junction has no lanes to be out of, only the line that each way through it takes.
        const WIDE_OF_THE_LINE_M: f32 = 0.6;
        let is_further_off_line =
            (me.user.on_lane.zip(other.user.on_lane)).is_some_and(|(mine, theirs)| {
                mine.left_m.abs() > theirs.left_m.abs() + WIDE_OF_THE_LINE_M
            });
        match self.in_path.filter(|path| path.id == other.id) {
            _ if is_oncoming && matches!(self.place, Place::Road(_)) => Finding::MetInOwnLane,
            _ if is_oncoming && is_further_off_line => Finding::OutOfLane,
            _ if is_alongside && is_further_off_line => Finding::OutOfLane,
            _ if is_backing => Finding::ReversedInto,
            Some(path) if path.moved_in && me.scene.time_s - path.since_s < TIME_TO_ANSWER_S => {
                Finding::NoTime
            }
            Some(_) if contact_ahead_m > 0.0 && !is_oncoming => Finding::RanInto,
            _ if is_parked => Finding::Clipped,
            _ => Finding::BrokeNoRule,
        }
    }
}

/// A train is the only scenery that moves.
fn is_by_a_train(crash: &Collided, speed_mps: f32, me: &Subject<'_>) -> bool {
    const FASTER_MPS: f32 = 5.0;
    const NEAR_M: f32 = 15.0;
    let mut crossings = me.network.junctions.iter().filter_map(|at| at.railway);
    crash.closing_speed_mps > speed_mps.abs() + FASTER_MPS
        && crossings.any(|middle| middle.distance(crash.point) < NEAR_M)
}
