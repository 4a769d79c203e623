//! Moving along the legs, and where that puts the body.

use bevy::math::{Vec2, Vec3};
use giveway_roads::{LaneId, Network, UserClass};
use giveway_sim::{Footprint, LanePosition, Pose, TRAFFIC_STEP_S};

use super::activity::Stop;
use super::itinerary::{Claim, Leg};
use super::line::Shift;
use super::state::Driver;
use crate::atlas::{AXLE_INSET, Atlas};
use crate::moment::Moment;
use crate::pace::{EMERGENCY_BRAKING_MPS2, PROGRESS_M, STANDING_MPS};

/// How far from the middle of a lane a cyclist rides.
const CYCLING_LINE_M: f32 = 0.85;
const BACKING_MPS: f32 = 1.2;

impl Driver {
    pub fn tail_m(&self) -> f32 {
        self.front_m - self.size.length_m
    }

    /// Whether its nose or its tail is in a junction.
    pub fn is_in_a_turn(&self) -> bool {
        self.leg().is_turn || self.itinerary.legs[0].is_turn
    }

    /// Whether any of the body is still moving across.
    pub fn is_shifting(&self) -> bool {
        self.shift.from_left_m != self.shift.to_left_m
            && self.front_m - (1.0 - AXLE_INSET) * self.size.length_m < self.shift.end_m
    }

    /// Whether all of the body is as far over as a stop asks.
    pub fn is_in_to(&self, stop: Stop) -> bool {
        const NEAR_ENOUGH_M: f32 = 0.3;
        self.shift.left_at(self.axles_m()[1]).abs() > stop.kerbward_m - NEAR_ENOUGH_M
    }

    /// The line that the driver keeps when nothing calls for another.
    pub fn home_left_m(&self, moment: &Moment) -> f32 {
        if self.class == UserClass::Bicycle {
            CYCLING_LINE_M * moment.kerbside().leftward()
        } else {
            self.corridor_left_m(moment).unwrap_or(0.0)
        }
    }

    /// Its line in a queue that leaves a rescue corridor. It moves over while it still rolls.
    fn corridor_left_m(&self, moment: &Moment) -> Option<f32> {
        const SLOWING_MPS: f32 = 10.0;
        const FURTHEST_M: f32 = 0.65;
        /// Nearer a junction than this, a queue is waiting for that.
        const JUNCTION_M: f32 = 120.0;
        let side = self.leg().facts.queues_to?;
        let meets_a_queue = (self.outlook.leader)
            .is_some_and(|leader| leader.body.speed_mps < SLOWING_MPS / 2.0 && leader.gap_m < 80.0);
        ((self.speed_mps < SLOWING_MPS || meets_a_queue)
            && (!self.leg().facts.guarded || self.to_lane_end_m() > JUNCTION_M))
            .then(|| self.room_to_the_kerb_m(moment).min(FURTHEST_M) * side.leftward())
    }

    pub fn room_to_the_kerb_m(&self, moment: &Moment) -> f32 {
        ((moment.network()[self.leg().lane].width_m - self.size.width_m) / 2.0 - 0.05).max(0.0)
    }

    /// Where the front bumper is on a neighbouring lane, near enough for judging gaps.
    pub fn along_neighbour_m(&self, lane: LaneId, moment: &Moment) -> f32 {
        self.along_m() * moment.atlas[lane].length_m / self.leg().facts.length_m
    }

    /// A move across from here to a new line, which the front reaches after `over_m`.
    pub fn shift_to(&self, left_m: f32, over_m: f32) -> Shift {
        let start_m = self.front_m - AXLE_INSET * self.size.length_m;
        Shift {
            start_m,
            end_m: start_m + over_m,
            from_left_m: self.shift.left_at(start_m),
            to_left_m: left_m,
        }
    }

    /// The leg under a point on the itinerary's scale; the first or last beyond their ends.
    pub fn leg_at(&self, at_m: f32) -> &Leg {
        let legs = &self.itinerary.legs;
        legs.iter()
            .find(|leg| at_m < leg.end_m)
            .unwrap_or(self.itinerary.last_leg())
    }

    /// The point of the driver's line at a place on the itinerary's scale.
    pub fn point_at(&self, at_m: f32, network: &Network) -> Vec3 {
        let (leg, left_m) = (self.leg_at(at_m), self.shift.left_at(at_m));
        let path = &network[leg.lane].path;
        if left_m == 0.0 {
            return path.position_at(at_m - leg.start_m);
        }
        let on_path = path.at(at_m - leg.start_m);
        on_path.position + (on_path.direction.perp() * left_m).extend(0.0)
    }

    /// Where the two points that ride on the lane are, on the itinerary's scale.
    fn axles_m(&self) -> [f32; 2] {
        let inset_m = AXLE_INSET * self.size.length_m;
        [self.front_m - inset_m, self.tail_m() + inset_m]
    }

    pub fn pose(&self, network: &Network) -> Pose {
        self.pose_after(0.0, network)
    }

    /// Where the body will be once it has gone so much further.
    pub fn pose_after(&self, run_m: f32, network: &Network) -> Pose {
        pose_between(
            self.axles_m()
                .map(|at_m| self.point_at(at_m + run_m, network)),
        )
    }

    /// Where its body will be once it has gone so much further.
    pub fn outline_after(&self, run_m: f32, network: &Network) -> Footprint {
        let pose = self.pose_after(run_m, network);
        Footprint {
            middle: pose.position,
            direction: pose.direction(),
            half_m: Vec2::new(self.size.length_m, self.size.width_m) / 2.0,
        }
    }

    /// As [`Self::pose`], for a driver who has only gone forwards since it was last asked.
    pub fn track_pose(&mut self, atlas: &Atlas) -> Pose {
        let axles_m = self.axles_m();
        pose_between([0, 1].map(|axle| {
            let leg = self.leg_at(axles_m[axle]);
            let (lane, first_rail, along_m) = (
                Some(leg.lane),
                leg.facts.first_rail,
                axles_m[axle] - leg.start_m,
            );
            let (on_lane, next, rail) = &mut self.rails[axle];
            if std::mem::replace(on_lane, lane) != lane {
                (*next, rail.until_m) = (first_rail, f32::MIN);
            }
            while along_m >= rail.until_m {
                (*rail, *next) = (atlas.rails[*next as usize], *next + 1);
            }
            rail.point(along_m, self.shift.left_at(axles_m[axle]))
        }))
    }

    /// Where the middle of the body is. During a change of lane, that is the lane that it is over.
    pub fn lane_position(&self) -> LanePosition {
        let middle_m = self.front_m - self.size.length_m / 2.0;
        let (leg, left_m) = (self.leg_at(middle_m), self.shift.left_at(middle_m));
        let along_m = middle_m - leg.start_m;
        match self
            .ghost
            .filter(|ghost| left_m.abs() > ghost.left_m.abs() / 2.0)
        {
            Some(ghost) => LanePosition {
                lane: ghost.lane,
                along_m: middle_m - ghost.start_m,
                left_m: left_m - ghost.left_m,
            },
            None => LanePosition {
                lane: leg.lane,
                along_m,
                left_m,
            },
        }
    }

    /// Moves a lane car through one step. It never goes further than is clear, whatever braking that takes.
    pub fn advance(&mut self) {
        if self.outlook.is_backing {
            self.move_to(self.front_m - BACKING_MPS * TRAFFIC_STEP_S, 0.0);
            self.standing_s = 0.0;
            return;
        }
        let acceleration_mps2 = self.outlook.acceleration_mps2.max(-EMERGENCY_BRAKING_MPS2);
        let mut speed_mps = (self.speed_mps + acceleration_mps2 * TRAFFIC_STEP_S).max(0.0);
        let mut moved_m = (self.speed_mps + speed_mps) / 2.0 * TRAFFIC_STEP_S;
        if moved_m > self.outlook.clear_m {
            moved_m = self.outlook.clear_m.max(0.0);
            speed_mps = speed_mps.min(moved_m / TRAFFIC_STEP_S);
        }
        self.move_to(self.front_m + moved_m, speed_mps);
    }

    /// Its speed as others see it, which is negative while it backs off.
    pub fn signed_speed_mps(&self) -> f32 {
        if self.outlook.is_backing {
            -BACKING_MPS
        } else {
            self.speed_mps
        }
    }

    /// Puts the front bumper at a new place, and keeps the legs and timers in step with it.
    pub fn move_to(&mut self, front_m: f32, speed_mps: f32) {
        if front_m < self.front_m {
            self.rails = Default::default();
        }
        self.progress_m += front_m - self.front_m;
        (self.front_m, self.speed_mps) = (front_m, speed_mps);
        self.standing_s = if speed_mps < STANDING_MPS {
            self.standing_s + TRAFFIC_STEP_S
        } else {
            0.0
        };
        self.held_up_s += TRAFFIC_STEP_S;
        if self.progress_m > PROGRESS_M {
            (self.held_up_s, self.progress_m) = (0.0, 0.0);
        }
        while self.outlook.is_backing
            && self.itinerary.current > 0
            && self.front_m < self.leg().start_m
        {
            self.itinerary.current -= 1;
        }
        while self.front_m > self.leg().end_m
            && self.itinerary.current + 1 < self.itinerary.legs.len()
        {
            self.itinerary.current += 1;
            (self.at_line_s, self.itinerary.options) = (0.0, None);
        }
        while self.itinerary.current > 0
            && self.tail_m() > self.itinerary.legs[0].end_m
            && !self.may_back_out()
        {
            self.drop_first_leg();
        }
        if self.ghost.is_some() && !self.is_shifting() {
            self.ghost = None;
        }
    }

    /// Whether it stands just inside a junction or just beyond one, in the way of someone who needs the room.
    fn may_back_out(&self) -> bool {
        const INSIDE_M: f32 = 3.0;
        /// Nobody can be wholly behind it on the same lane.
        const BEYOND_M: f32 = 1.5;
        self.speed_mps == 0.0
            && self.body.is_none()
            && self.tail_m()
                < self.leg().start_m
                    + if self.leg().is_turn {
                        INSIDE_M
                    } else {
                        BEYOND_M
                    }
            && (self.outlook.leader).is_some_and(|leader| leader.body.presence.needs_room())
    }

    /// Gives such a driver the lane or the turn that it came by again, to back into.
    pub fn recall_the_lane_behind(&mut self, moment: &Moment) {
        if self.itinerary.current > 0 || !self.may_back_out() {
            return;
        }
        let (leg, network) = (self.leg(), moment.network());
        let leads_here = |turn: &LaneId| {
            network[*turn]
                .turn()
                .is_some_and(|turn| turn.to == leg.lane)
        };
        let behind = match network[leg.lane].turn() {
            Some(turn) => Some((turn.from, leg.step)),
            None => (self.itinerary.came_by.filter(leads_here)).zip(leg.step.checked_sub(1)),
        };
        if let Some((lane, step)) = behind {
            let start_m = leg.start_m - moment.atlas[lane].length_m;
            let mut behind = Leg::new(lane, start_m, step, self.profile, moment);
            // Others in a junction know a driver by its claim.
            behind.claim = behind.is_turn.then_some(Claim::WHOLE_TURN);
            self.itinerary.legs.insert(0, behind);
            self.itinerary.current = 1;
        }
    }

    /// Forgets the leg behind the tail. The scale restarts at the next, so that it never grows coarse.
    fn drop_first_leg(&mut self) {
        let passed = self.itinerary.legs.remove(0);
        let passed_m = passed.end_m;
        self.itinerary.came_by = Some(passed.lane);
        self.itinerary.current -= 1;
        for leg in &mut self.itinerary.legs {
            leg.start_m -= passed_m;
            leg.end_m -= passed_m;
        }
        self.front_m -= passed_m;
        self.shift.start_m -= passed_m;
        self.shift.end_m -= passed_m;
        if let Some(ghost) = &mut self.ghost {
            ghost.start_m -= passed_m;
        }
    }
}

fn pose_between([nose, tail]: [Vec3; 2]) -> Pose {
    Pose {
        position: (nose + tail) / 2.0,
        forward: (nose - tail).normalize_or(Vec3::X),
    }
}
