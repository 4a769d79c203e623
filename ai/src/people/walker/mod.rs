//! One person on foot.

mod judgement;
#[cfg(test)]
mod tests;

use bevy::math::{Vec2, Vec3};
use giveway_roads::{CrossingId, CrossingKind, LaneKind, Network, Town};
use giveway_sim::{Glance, Pose, TRAFFIC_STEP_S, UserId};
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::danger::Danger;
use super::pavements::{Passage, Pavement};
use crate::moment::Moment;
use crate::street::{CrossingUse, Street};
use judgement::is_blocked_zebra;

const USES_CROSSING: f64 = 0.5;
const CROSSES_AT_CORNER: f64 = 0.3;
/// How far someone walks, on average, between crossing the road just anywhere.
const JAYWALK_EVERY_M: f64 = 900.0;
const LONGEST_WAIT_S: f32 = 100.0;
const TURNS_BACK_S: f32 = 20.0;
/// Someone who is still on a crossing after this long is hemmed in by the drivers who wait for them.
const HEMMED_IN_S: f32 = 45.0;
/// How far along its pavement a walker looks, and how often.
pub(super) const LOOK_M: f32 = 1.5;
/// Someone who lingers sets out when the player is this long off at the limit: time to stop, but not to be crossed in front of.
const SETS_OUT_S: f32 = 5.5;
const UNSEEN_M: f32 = 500.0;
const JUMP_MPS: f32 = 4.0;
const RUN_MPS: f32 = 2.8;
/// How far someone walks past shops, on average, between stopping at one.
const BROWSES_EVERY_M: f64 = 70.0;
const LEAST_FROM_CORNER_M: f32 = 10.0;
/// How long a look each way takes.
const GLANCE_S: f32 = 0.6;

/// What a walker is doing, when it is not simply following a pavement.
#[derive(Clone, Debug)]
enum Errand {
    /// Going through these points, the last first.
    Corner(Vec<Vec3>),
    /// Standing back from a crossing, until the player comes or for so long.
    Lingering(Passage, f32),
    /// Standing until a scenario sends it on.
    Held,
    /// Looking in a shop's window for so long.
    Browsing(f32),
    ToKerb(Passage),
    Waiting(Passage, f32),
    Crossing(Passage),
}

pub(super) struct Walker {
    pub user: UserId,
    pub pavement: Pavement,
    pub along_m: f32,
    /// Whether it walks the way that the road's centre line runs.
    pub forwards: bool,
    /// How far out from the kerb it keeps, as a share of the pavement.
    share: f32,
    pace_mps: f32,
    errand: Option<Errand>,
    position: Vec3,
    facing: Vec2,
    /// How far it has jumped from where it meant to be.
    dodge: Vec2,
    /// It will run into the road without looking when this runs out.
    dashes_in_s: Option<f32>,
    /// How long it has been on its way across a road.
    crossing_s: f32,
}

/// What walkers read and write in one step.
pub(super) struct Surroundings<'a> {
    pub moment: &'a Moment<'a>,
    pub street: &'a Street,
    pub crossings: &'a [Vec<(f32, CrossingId)>],
    /// By road.
    pub has_shops: &'a [bool],
    /// Each physical vehicle, and its velocity.
    pub dangers: &'a [Danger],
    pub lawful: bool,
    pub player: Option<Vec3>,
}

impl Walker {
    pub fn new(
        user: UserId,
        pavement: Pavement,
        along_m: f32,
        rng: &mut ChaCha8Rng,
        moment: &Moment,
    ) -> Self {
        let share = rng.gen_range(0.35..0.75);
        Self {
            user,
            pavement,
            along_m,
            forwards: rng.r#gen(),
            share,
            pace_mps: rng.gen_range(1.1..1.6),
            errand: None,
            position: pavement.point(along_m, share, moment.network()),
            facing: Vec2::X,
            dodge: Vec2::ZERO,
            dashes_in_s: None,
            crossing_s: 0.0,
        }
    }

    pub fn pose(&self) -> Pose {
        Pose {
            position: self.position + self.dodge.extend(0.0),
            forward: self.facing.extend(0.0),
        }
    }

    /// At the kerb it looks first to where the nearer traffic comes from, and then each way in turn.
    pub fn glance(&self, moment: &Moment) -> Glance {
        let sides = [moment.kerbside().opposite(), moment.kerbside()];
        match self.errand {
            Some(Errand::Waiting(_, waited_s)) if self.dashes_in_s.is_none() => {
                Glance::Window(sides[(waited_s.sqrt() / GLANCE_S.sqrt()) as usize % 2])
            }
            _ => Glance::Ahead,
        }
    }

    pub fn is_strolling(&self) -> bool {
        self.errand.is_none()
    }

    pub fn is_held(&self) -> bool {
        matches!(self.errand, Some(Errand::Held))
    }

    pub fn hold(&mut self, is_held: bool) {
        self.errand = is_held.then_some(Errand::Held);
    }

    /// The marked crossing that it is on or waiting at.
    pub fn crossing_use(
        &self,
        street: &Street,
        moment: &Moment,
    ) -> Option<(CrossingId, CrossingUse)> {
        match &self.errand {
            Some(Errand::Crossing(_)) if self.crossing_s > HEMMED_IN_S => None,
            Some(Errand::Crossing(passage)) => Some((passage.crossing?, CrossingUse::InUse)),
            Some(Errand::ToKerb(passage) | Errand::Waiting(passage, _)) => {
                let zebra = passage
                    .crossing
                    .filter(|id| moment.network()[*id].kind == CrossingKind::Zebra)?;
                (!is_blocked_zebra(passage, street, moment))
                    .then_some((zebra, CrossingUse::Awaited))
            }
            _ => None,
        }
    }

    /// The unmarked crossing that it is making for or waiting at.
    pub fn waits_for_a_gap_at(&self, moment: &Moment) -> Option<CrossingId> {
        let Some(Errand::ToKerb(passage) | Errand::Waiting(passage, _)) = &self.errand else {
            return None;
        };
        passage
            .crossing
            .filter(|id| moment.network()[*id].kind == CrossingKind::Unmarked)
    }

    /// Whether drivers have to see it as a body in the road, there being no crossing to tell them.
    pub fn is_loose_in_the_road(&self) -> bool {
        self.dodge != Vec2::ZERO
            || self.crossing_s > HEMMED_IN_S
            || matches!(&self.errand, Some(Errand::Crossing(passage)) if passage.crossing.is_none())
    }

    /// Makes for the kerb, and after `delay_s` runs across whatever is coming. Returns the two kerbs.
    pub fn dash(&mut self, delay_s: f32, moment: &Moment) -> [Vec3; 2] {
        if let Some(Errand::Crossing(passage)) = &self.errand {
            return passage.kerbs;
        }
        let passage = Passage::unmarked(self.pavement, self.along_m, moment.network());
        let kerbs = passage.kerbs;
        (self.errand, self.dashes_in_s) = (Some(Errand::ToKerb(passage)), Some(delay_s));
        kerbs
    }

    /// Stands where it is, and makes for a crossing as the player comes up to that.
    pub fn linger_at(&mut self, crossing: CrossingId, network: &Network) {
        const LONGEST_S: f32 = 240.0;
        self.errand = Some(Errand::Lingering(
            Passage::marked(crossing, self.position, network),
            LONGEST_S,
        ));
    }

    pub fn step(&mut self, around: &Surroundings, rng: &mut ChaCha8Rng) {
        let is_crossing = matches!(self.errand, Some(Errand::Crossing(_)));
        self.crossing_s = (self.crossing_s + TRAFFIC_STEP_S) * f32::from(is_crossing);
        if self.jump_clear(around.dangers) {
            return;
        }
        if let Some(delay_s) = &mut self.dashes_in_s {
            *delay_s -= TRAFFIC_STEP_S;
        }
        let network = around.moment.network();
        self.errand = match self.errand.take() {
            None => self.stroll(around, rng),
            Some(Errand::Corner(mut way)) => {
                if way.last().is_some_and(|next| self.walk_to(*next)) {
                    way.pop();
                }
                (!way.is_empty()).then_some(Errand::Corner(way))
            }
            Some(Errand::Browsing(left_s)) => {
                (left_s > 0.0).then_some(Errand::Browsing(left_s - TRAFFIC_STEP_S))
            }
            Some(Errand::Lingering(passage, left_s)) => {
                let limits_mps = passage
                    .lanes
                    .iter()
                    .map(|(lane, _)| network[*lane].limit_mps);
                let sets_out_m = SETS_OUT_S * limits_mps.fold(0.0, f32::max);
                let is_due = around
                    .player
                    .is_some_and(|player| player.distance(self.position) < sets_out_m);
                Some(match is_due || left_s < 0.0 {
                    true => Errand::ToKerb(passage),
                    false => Errand::Lingering(passage, left_s - TRAFFIC_STEP_S),
                })
            }
            // Drivers do not stop for such a crossing, and would be fined for passing anyone who stayed at it.
            Some(Errand::ToKerb(passage) | Errand::Waiting(passage, _))
                if is_blocked_zebra(&passage, around.street, around.moment) =>
            {
                Some(self.back_to_the_pavement(network))
            }
            Some(Errand::ToKerb(passage)) if self.walk_to(passage.kerbs[0]) => {
                Some(Errand::Waiting(passage, 0.0))
            }
            Some(Errand::Waiting(passage, waited_s)) => {
                self.facing = (passage.kerbs[1] - passage.kerbs[0])
                    .truncate()
                    .normalize_or(self.facing);
                if self.dashes_in_s.map_or_else(
                    || waited_s >= 2.0 * GLANCE_S && self.may_cross(&passage, around),
                    |delay_s| delay_s <= 0.0,
                ) {
                    Some(Errand::Crossing(passage))
                } else if waited_s
                    > LONGEST_WAIT_S / if passage.crossing.is_some() { 1.0 } else { 4.0 }
                {
                    self.dashes_in_s = None;
                    Some(self.back_to_the_pavement(network))
                } else {
                    Some(Errand::Waiting(passage, waited_s + TRAFFIC_STEP_S))
                }
            }
            // What has stood so long may be waiting for a driver who is waiting for this walker.
            Some(Errand::Crossing(passage)) if self.is_cut_off(&passage, TURNS_BACK_S, around) => {
                self.errand = Some(Errand::Crossing(passage));
                return self.turn_back();
            }
            Some(Errand::Crossing(passage)) if !self.has_to_wait(&passage, around) => {
                let arrived = self.walk_to(passage.kerbs[1]);
                let [near, far] = passage
                    .kerbs
                    .map(|kerb| kerb.truncate().distance(self.position.truncate()));
                let road_z = passage.kerbs[0].z
                    + (passage.kerbs[1].z - passage.kerbs[0].z) * near / (near + far).max(0.1);
                self.position.z = road_z
                    - if near.min(far) > 0.35 {
                        giveway_roads::KERB_HEIGHT_M
                    } else {
                        0.0
                    };
                if arrived {
                    (self.pavement, self.dashes_in_s) = (self.pavement.opposite(), None);
                    Some(self.back_to_the_pavement(network))
                } else {
                    Some(Errand::Crossing(passage))
                }
            }
            unfinished => unfinished,
        };
    }

    fn back_to_the_pavement(&self, network: &Network) -> Errand {
        Errand::Corner(vec![self.pavement.point(self.along_m, self.share, network)])
    }

    /// One step along the pavement, and whatever it decides on there.
    fn stroll(&mut self, around: &Surroundings, rng: &mut ChaCha8Rng) -> Option<Errand> {
        let network = around.moment.network();
        let town = &*around.moment.atlas.town;
        let (road, before_m) = (&network[self.pavement.road], self.along_m);
        let stride_m = self.pace_mps * TRAFFIC_STEP_S;
        let length_m = road.centre.length_m();
        self.along_m =
            (before_m + if self.forwards { stride_m } else { -stride_m }).clamp(0.0, length_m);
        let is_time_to_look = (self.along_m / LOOK_M) as u32 != (before_m / LOOK_M) as u32;
        if is_time_to_look {
            let ahead_m = self.along_m + if self.forwards { LOOK_M } else { -LOOK_M };
            // One that is in the road already walks on out of it.
            if !self.is_safe_at(ahead_m.clamp(0.0, length_m), town)
                && self.is_safe_at(before_m, town)
            {
                (self.along_m, self.forwards) = (before_m, !self.forwards);
            }
        }
        // Far from the player, it is enough to work out where that is at each look.
        let is_unseen = |player: Vec3| player.distance_squared(self.position) > UNSEEN_M * UNSEEN_M;
        if !around.player.is_some_and(is_unseen) || is_time_to_look {
            let position = self.pavement.point(self.along_m, self.share, network);
            self.facing = (position - self.position)
                .truncate()
                .normalize_or(self.facing);
            self.position = position;
        }

        let passed = |at_m: f32| {
            at_m != before_m
                && (before_m.min(self.along_m)..=before_m.max(self.along_m)).contains(&at_m)
        };
        let marked = &around.crossings[self.pavement.road.index()];
        if self.pavement.opposite().exists(network) {
            if let Some((_, crossing)) = marked
                .iter()
                .find(|(at_m, _)| passed(*at_m))
                .filter(|_| rng.gen_bool(USES_CROSSING))
            {
                return self.set_out(Passage::marked(*crossing, self.position, network), town);
            }
            let at_corner = passed(1.5) || passed(length_m - 1.5);
            let is_quiet = road.lanes.len() <= 4
                && !road.roundabout
                && marked
                    .iter()
                    .all(|(at_m, _)| (at_m - self.along_m).abs() > 30.0);
            // A walker cannot see the parked cars, which stand clear only of the corners.
            let has_no_bays =
                || (road.lanes.iter()).all(|lane| network[*lane].kind != LaneKind::Parking);
            let jaywalks = !around.lawful
                && rng.gen_bool(f64::from(stride_m) / JAYWALK_EVERY_M)
                && has_no_bays();
            if is_quiet && (jaywalks || (at_corner && rng.gen_bool(CROSSES_AT_CORNER))) {
                return self.set_out(
                    Passage::unmarked(self.pavement, self.along_m, network),
                    town,
                );
            }
        }
        // Near a crossing, drivers would take it that they were waited for.
        if around.has_shops[self.pavement.road.index()]
            && (LEAST_FROM_CORNER_M..length_m - LEAST_FROM_CORNER_M).contains(&self.along_m)
            && marked
                .iter()
                .all(|(at_m, _)| (at_m - self.along_m).abs() > LEAST_FROM_CORNER_M)
            && rng.gen_bool(f64::from(stride_m) / BROWSES_EVERY_M)
        {
            self.facing =
                road.centre.at(self.along_m).direction.perp() * self.pavement.side.leftward();
            return Some(Errand::Browsing(rng.gen_range(6.0..30.0)));
        }
        if self.along_m > 0.0 && self.along_m < length_m {
            return None;
        }
        let Some((next, at_start, mut way)) = self
            .pavement
            .round_the_corner(!self.forwards, self.share, network)
            .filter(|(next, at_start, way)| {
                // It looks as far as its first look along the next pavement.
                let in_m = if *at_start {
                    LOOK_M
                } else {
                    network[next.road].centre.length_m() - LOOK_M
                };
                let ends = [
                    self.pavement.point(self.along_m, self.share, network),
                    next.point(in_m, self.share, network),
                ];
                next.keeps_off_traffic(&[&ends[..1], way, &ends[1..]].concat(), town)
            })
        else {
            self.forwards = !self.forwards;
            return None;
        };
        (self.pavement, self.forwards) = (next, at_start);
        self.along_m = if at_start {
            0.0
        } else {
            network[next.road].centre.length_m()
        };
        way.reverse();
        Some(Errand::Corner(way))
    }

    fn is_safe_at(&self, along_m: f32, town: &Town) -> bool {
        let point = self.pavement.point(along_m, self.share, &town.network);
        self.pavement.keeps_off_traffic(&[point], town)
    }

    /// Makes for a passage, unless the way to it or on from it lies in traffic.
    fn set_out(&self, passage: Passage, town: &Town) -> Option<Errand> {
        let beyond = [-LOOK_M, 0.0, LOOK_M].map(|on_m| {
            let along_m = (self.along_m + on_m)
                .clamp(0.0, town.network[self.pavement.road].centre.length_m());
            self.pavement
                .opposite()
                .point(along_m, self.share, &town.network)
        });
        let ways: [&[Vec3]; 3] = [
            &[self.position, passage.kerbs[0]],
            &[passage.kerbs[1], beyond[1]],
            &beyond,
        ];
        (ways
            .iter()
            .all(|way| self.pavement.keeps_off_traffic(way, town)))
        .then_some(Errand::ToKerb(passage))
    }

    /// One step towards a point. True on reaching it.
    fn walk_to(&mut self, goal: Vec3) -> bool {
        let stride_m = TRAFFIC_STEP_S
            * if self.dashes_in_s.is_some() {
                RUN_MPS
            } else {
                self.pace_mps
            };
        self.facing = (goal - self.position).truncate().normalize_or(self.facing);
        let arrives = self.position.truncate().distance(goal.truncate()) <= stride_m;
        self.position = if arrives {
            goal
        } else {
            self.position.move_towards(goal, stride_m)
        };
        arrives
    }

    /// Leaps out of the path of a vehicle that is about to hit it. True while it is busy with that.
    fn jump_clear(&mut self, dangers: &[Danger]) -> bool {
        /// Held back by more than this, it gives up, since the walk to where it meant to be could lead through traffic.
        const HELD_BACK_M: f32 = 2.0;
        let here = self.pose().position;
        if let Some(way) = dangers.iter().find_map(|danger| danger.way_out(here)) {
            self.dodge += way * JUMP_MPS * TRAFFIC_STEP_S;
            return true;
        }
        // Meanwhile it walks on, which takes it round a car that is standing in its way.
        let is_near = |Danger { footprint, .. }: &Danger| {
            footprint.middle.distance(here) < footprint.half_m.x + 1.5
        };
        if !dangers.iter().any(is_near) {
            self.dodge = self.dodge.move_towards(Vec2::ZERO, 0.7 * TRAFFIC_STEP_S);
        } else if self.dodge.dot(self.facing) < -HELD_BACK_M {
            self.turn_back();
        }
        false
    }

    /// Gives up a crossing, or walks the other way along its pavement.
    fn turn_back(&mut self) {
        match &mut self.errand {
            Some(Errand::Crossing(passage)) => {
                passage.kerbs.reverse();
                self.pavement = self.pavement.opposite();
            }
            None => self.forwards = !self.forwards,
            Some(_) => return,
        }
        self.facing = -self.facing;
    }
}
