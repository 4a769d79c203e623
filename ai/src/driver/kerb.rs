//! Leaving the line of traffic for the kerb, and rejoining it: stops, parking, cycle lanes, sirens.

use giveway_roads::{LaneId, LaneKind, UserClass};
use giveway_sim::TRAFFIC_STEP_S;

use super::look_ahead::SIDE_GAP_M;
use super::{Driver, Moment, Pace, STANDING_MPS};
use crate::traffic::{Occupant, Street};

/// How far from the middle of a lane a cyclist rides.
const CYCLING_LINE_M: f32 = 0.85;
const PULL_OVER_M: f32 = 9.0;
const PARKED_SHORT_S: f32 = 20.0;
/// A cyclist leaves a cycle lane this far before its end, and uses none shorter than twice this.
const CYCLE_LANE_EXIT_M: f32 = 35.0;

/// Why a driver stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopReason {
    BusStop,
    /// An autopilot has been sent there.
    Call,
    Parking,
    Breakdown,
    /// Because the police say so, or as the police.
    Police,
    /// For no reason that the driver behind could have known of.
    Sudden,
}

/// A stop that a driver means to make.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub reason: StopReason,
    pub lane: LaneId,
    /// Where the front bumper comes to rest.
    pub along_m: f32,
    /// How far towards the kerb of the lane's middle.
    pub kerbward_m: f32,
    pub wait_s: f32,
}

impl Driver {
    /// The line that the driver keeps when nothing calls for another.
    pub fn home_left_m(&self, moment: &Moment) -> f32 {
        if self.class == UserClass::Bicycle {
            CYCLING_LINE_M * moment.kerbside().leftward()
        } else {
            0.0
        }
    }

    /// Whether it is beside the line of traffic, and so may not go into a junction.
    pub fn is_out_of_line(&self) -> bool {
        self.conduct.aside || self.pass.is_some()
    }

    /// Pulls up at the planned stop, waits, and is then done with it.
    pub(super) fn pull_up(&mut self, pace: &Pace, moment: &Moment) {
        let Some(mut stop) = self
            .conduct
            .stop
            .filter(|stop| stop.lane == self.leg().lane)
        else {
            return;
        };
        let distance_m = stop.along_m - self.along_m();
        let braking_mps2 = if stop.reason == StopReason::Sudden {
            6.0
        } else {
            pace.braking_mps2
        };
        self.outlook.allow(
            pace.stop_in_braking(distance_m, braking_mps2)
                .max(-braking_mps2 - 1.0),
        );
        let shift_m = PULL_OVER_M.max(self.size.length_m);
        if stop.kerbward_m > 0.0 && distance_m < shift_m + self.size.length_m {
            self.step_aside(stop.kerbward_m, shift_m, moment);
        }
        if distance_m < 1.0 && self.standing_s > 0.0 {
            stop.wait_s -= TRAFFIC_STEP_S;
            self.conduct.has_parked = stop.reason == StopReason::Parking && self.conduct.aside;
        }
        // One that cannot get any further into its bay leaves the car where it is.
        self.conduct.has_parked |= stop.reason == StopReason::Parking
            && self.conduct.aside
            && self.standing_s > PARKED_SHORT_S;
        self.conduct.stop = (stop.wait_s > 0.0).then_some(stop);
    }

    /// Tucks in to the kerb and stops, for a siren to get by.
    pub(super) fn make_way(&mut self, pace: &Pace, moment: &Moment) {
        let shift_m = PULL_OVER_M.max(1.2 * self.speed_mps);
        if self.to_lane_end_m() > shift_m + 3.0 * self.size.length_m {
            let network = moment.atlas.network();
            let beside = network[self.leg().lane]
                .on_road()
                .and_then(|place| place.kerbside);
            // Parked cars reach to the very edge of the lane.
            let spare_m = match beside.map(|lane| network[lane].kind) {
                Some(LaneKind::Parking) => SIDE_GAP_M,
                _ => 0.0,
            };
            let room_m = (self.room_to_the_kerb_m(moment) - spare_m).max(0.0);
            // A physical car overshoots a big step, such as across a roundabout's wide lane.
            let overshoot_m = if self.body.is_some() {
                0.4 * (room_m - 1.0).max(0.0)
            } else {
                0.0
            };
            self.step_aside(room_m - overshoot_m, shift_m, moment);
        }
        if self.conduct.aside {
            let in_line_m = self.shift.end_m + self.size.length_m - self.front_m;
            self.outlook
                .allow(pace.stop_in(in_line_m).max(-1.5 * pace.braking_mps2));
        } else if self.itinerary.current == 0 && !self.leg().is_turn {
            self.outlook.allow(-pace.braking_mps2);
        }
    }

    /// Swerves as far as its lane allows, away from something on one side.
    pub(super) fn swerve(&mut self, moment: &Moment) {
        let Some(leader) = self
            .outlook
            .leader
            .filter(|_| !self.is_shifting() && self.pass.is_none())
        else {
            return;
        };
        let threat_left_m = (leader.body.sides_m.0 + leader.body.sides_m.1) / 2.0;
        let room_m = ((moment.atlas.network()[self.leg().lane].width_m - self.size.width_m) / 2.0)
            .clamp(0.0, 0.6);
        if threat_left_m.abs() > 0.5 && self.shift.to_left_m == 0.0 {
            self.shift_to(
                -threat_left_m.signum() * room_m,
                (0.7 * self.speed_mps).max(4.0),
            );
        }
    }

    pub fn room_to_the_kerb_m(&self, moment: &Moment) -> f32 {
        ((moment.atlas.network()[self.leg().lane].width_m - self.size.width_m) / 2.0 - 0.05)
            .max(0.0)
    }

    fn step_aside(&mut self, kerbward_m: f32, over_m: f32, moment: &Moment) {
        if !self.is_out_of_line() && !self.is_shifting() && !self.leg().is_turn {
            self.shift_to(kerbward_m * moment.kerbside().leftward(), over_m);
            self.conduct.aside = true;
        }
    }

    /// Whether a cyclist should be in the cycle lane beside its lane. It moves into it if so.
    pub(super) fn keep_to_cycle_lane(&mut self, moment: &Moment) -> bool {
        let network = moment.atlas.network();
        let lane = &network[self.leg().lane];
        let Some(beside) = lane
            .on_road()
            .and_then(|place| place.kerbside)
            .filter(|beside| network[*beside].kind == LaneKind::Cycle)
        else {
            return false;
        };
        if self.to_lane_end_m() > 2.0 * CYCLE_LANE_EXIT_M {
            self.step_aside(
                (lane.width_m + network[beside].width_m) / 2.0,
                PULL_OVER_M,
                moment,
            );
        }
        self.to_lane_end_m() > CYCLE_LANE_EXIT_M
    }

    /// Whether the way ahead is free, and whoever is behind or half-way past has stopped short of the driver's line.
    fn is_waited_for(&self, home_m: f32, street: &Street) -> bool {
        const WAITED_S: f32 = 3.0;
        const ROOM_AHEAD_M: f32 = 3.0;
        let (tail_m, half_m) = (
            self.along_m() - self.size.length_m,
            self.size.width_m / 2.0 + 0.1,
        );
        let is_on_its_line = |body: &Occupant| body.overlaps((home_m - half_m, home_m + half_m));
        let near = || {
            street.on(self.leg().lane).iter().filter(|body| {
                body.user != self.user
                    && body.is_in_the_way()
                    && body.front_m > tail_m - ROOM_AHEAD_M
                    && body.tail_m < self.along_m() + ROOM_AHEAD_M
            })
        };
        near().next().is_some()
            && near().all(|body| {
                body.standing_s > WAITED_S && (body.front_m < tail_m || !is_on_its_line(body))
            })
    }

    /// Whether something stands off the lane just ahead of it. A start would close the lane, and could not be finished.
    fn is_boxed_in(&self, street: &Street) -> bool {
        let (left_m, half_m) = (self.shift.to_left_m, self.size.width_m / 2.0 + SIDE_GAP_M);
        let ahead = street.split_at(self.leg().lane, self.along_m()).1;
        self.class != UserClass::Bicycle
            && ahead.iter().any(|body| {
                body.user != self.user
                    && body.speed_mps < STANDING_MPS
                    && body.tail_m < self.along_m() + self.pull_out_m()
                    && !body.is_in_the_way()
                    && body.overlaps((left_m - half_m, left_m + half_m))
            })
    }

    /// The length of road that getting back into line takes.
    fn pull_out_m(&self) -> f32 {
        (2.0 * self.speed_mps)
            .max(PULL_OVER_M * 0.7)
            .max(self.size.length_m)
    }

    /// Gets back into line, signalling and waiting for a gap if it had left it.
    pub(super) fn rejoin(&mut self, pace: &Pace, street: &mut Street, moment: &Moment) {
        const NOTICE_S: f32 = 1.5;
        let home_m = self.home_left_m(moment);
        if self.pass.is_some() || self.shift.to_left_m == home_m {
            self.conduct.aside = false;
            return;
        }
        if self.conduct.aside {
            self.conduct.rejoining = true;
            self.conduct.signalled_s += TRAFFIC_STEP_S;
            let is_clear = self.conduct.signalled_s > NOTICE_S
                && !self.is_boxed_in(street)
                && (self
                    .slot(self.leg().lane, self.along_m(), pace, street, moment)
                    .is_safe
                    || self.is_waited_for(home_m, street));
            if !is_clear {
                self.wait_for_a_chance(self.to_lane_end_m(), pace);
                if self.class != UserClass::Bicycle {
                    self.outlook.allow(pace.stop_in(0.0));
                }
                return;
            }
        } else if self.is_shifting() {
            return;
        }
        self.shift_to(home_m, self.pull_out_m());
        (self.conduct.aside, self.conduct.rejoining) = (false, false);
        street.occupy(
            self.leg().lane,
            self.occupant(self.open_m())
                .measured_from(self.leg().start_m),
        );
    }
}
