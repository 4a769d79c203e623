//! A driver's route, and the lanes of it that lie just ahead.

use giveway_roads::{Aspect, LaneId, Profile, StretchId};
use smallvec::{SmallVec, smallvec};

use super::lane_choice::{LaneOptions, Lanes};
use crate::atlas::{Destination, Gauge, LaneFacts};
use crate::moment::Moment;
use crate::street::Hold;

/// A lane of this length holds too few vehicles to be thought of as a place to stop.
pub(crate) const SHORT_LANE_M: f32 = 22.0;
/// A ban on a turn may depend on the last few roads, so the route keeps this many behind the vehicle.
const STEPS_REMEMBERED: usize = 6;

/// A driver's right to cross a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub order: u64,
    /// How much of the turn it covers; infinite for all of it.
    pub reach_m: f32,
    /// Whether it was given against a red light, so that the light does not take it away.
    pub against_red: bool,
    /// Whether it only books the next turn. Others then hold back, and the driver waits at the line for its gap.
    pub is_booking: bool,
}

impl Claim {
    /// The terms of an ordinary claim, before it has its place in the order.
    pub const WHOLE_TURN: Self = Self {
        order: 0,
        reach_m: f32::INFINITY,
        against_red: false,
        is_booking: false,
    };
}

/// One lane or turn that a driver means to follow. Legs are laid end to end on one scale.
#[derive(Clone, Debug)]
pub(crate) struct Leg {
    pub lane: LaneId,
    pub start_m: f32,
    pub end_m: f32,
    pub is_turn: bool,
    pub facts: LaneFacts,
    /// The place in the route of the lane, or of the lane before the turn.
    pub step: usize,
    pub limit_mps: f32,
    /// A part of the lane with a lower limit: from where, to where, and the limit.
    pub slow_zone: Option<(f32, f32, f32)>,
    pub claim: Option<Claim>,
    /// Why the last attempt to claim it failed.
    pub hold: Option<Hold>,
    pub found_no_room: bool,
    /// For a turn at lights: whether they are green, as of the driver's last look.
    pub is_green: bool,
    /// Whether its light flashes amber.
    pub is_flashing: bool,
}

/// Why the legs go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlanEnd {
    /// They reach far enough for now.
    Horizon,
    /// The last is the destination's lane.
    Destination,
    /// The last has no turn onto the route, so the driver has to change lane.
    WrongLane,
}

#[derive(Clone, Debug)]
pub(crate) struct Itinerary {
    pub gauge: Gauge,
    pub route: Vec<StretchId>,
    pub destination: Destination,
    /// From the one under the tail; the last is always a road lane. Mostly there are few, and they lie in the driver itself.
    pub legs: SmallVec<[Leg; 5]>,
    /// The leg under the front bumper.
    pub current: usize,
    /// The lane of the last leg that it has left behind.
    pub came_by: Option<LaneId>,
    pub end: PlanEnd,
    /// Whether the road is known to go no further than the destination.
    pub is_final: bool,
    /// How the lanes beside the driver's suit the route. It is none where there are none.
    pub options: Option<LaneOptions>,
    /// When the first of the lights ahead changes.
    pub lights_change_s: f64,
    /// The lane that `options` was worked out on.
    surveyed: Option<LaneId>,
}

impl Leg {
    pub fn new(lane: LaneId, start_m: f32, step: usize, who: Profile, moment: &Moment) -> Self {
        let facts = moment.atlas[lane];
        let mut leg = Self {
            lane,
            start_m,
            end_m: start_m + facts.length_m,
            is_turn: facts.junction.is_some(),
            facts,
            step,
            limit_mps: 0.0,
            slow_zone: None,
            claim: None,
            hold: None,
            found_no_room: false,
            is_green: false,
            is_flashing: false,
        };
        leg.read_limits(who, moment);
        leg
    }

    /// Notes the limits that hold now or are about to.
    pub fn read_limits(&mut self, who: Profile, moment: &Moment) {
        const NOTICE_H: f32 = 0.05;
        let network = moment.network();
        let soon = moment.when.later(NOTICE_H);
        let timed = self.facts.timed_limit;
        let limit_at = |along_m: f32| {
            let now_mps = network.limit_mps(self.lane, along_m, who, moment.when);
            let limit_mps = if timed {
                now_mps.min(network.limit_mps(self.lane, along_m, who, soon))
            } else {
                now_mps
            };
            if limit_mps.is_finite() {
                limit_mps
            } else {
                network.code.to_mps(network.code.limits.advised)
            }
        };
        let zones = network.zones_on(self.lane);
        self.limit_mps = if zones.is_empty() {
            limit_at(0.0)
        } else if self.facts.is_raised {
            limit_at(0.0).min(limit_at(self.end_m - self.start_m))
        } else {
            limit_at(0.0).max(limit_at(self.end_m - self.start_m))
        };
        let limited = zones.iter().map(|zone| {
            (
                zone.along_m.start,
                zone.along_m.end,
                limit_at((zone.along_m.start + zone.along_m.end) / 2.0),
            )
        });
        self.slow_zone = limited
            .filter(|zone| zone.2 < self.limit_mps)
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1), a.2.min(b.2)));
    }
}

impl Itinerary {
    /// An itinerary that starts on `lane`, which belongs to the route's first stretch.
    pub fn new(gauge: Gauge, route: Vec<StretchId>, destination: Destination, first: Leg) -> Self {
        Self {
            gauge,
            route,
            destination,
            legs: smallvec![first],
            current: 0,
            came_by: None,
            end: PlanEnd::Horizon,
            is_final: false,
            options: None,
            lights_change_s: 0.0,
            surveyed: None,
        }
    }

    pub fn last_leg(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    /// The legs from the one under the front bumper, each with its place in the list.
    pub fn ahead(&self) -> impl Iterator<Item = (usize, &Leg)> {
        self.legs.iter().enumerate().skip(self.current)
    }

    /// Lays legs along the route until they reach `horizon_m`, and on to a lane with room to stand.
    pub fn extend_to(&mut self, horizon_m: f32, who: Profile, moment: &Moment) {
        let &Leg { lane, step, .. } = &self.legs[self.current];
        if self.surveyed.replace(lane) != Some(lane) {
            self.options = self.lanes(who, moment).options(lane, step);
        }
        while self.end == PlanEnd::Horizon {
            let &Leg {
                lane,
                start_m,
                end_m,
                step,
                ..
            } = self.last_leg();
            if step + 1 == self.route.len() {
                self.end = PlanEnd::Destination;
            } else if end_m >= horizon_m
                && (end_m - start_m > SHORT_LANE_M || end_m > horizon_m + 6.0 * SHORT_LANE_M)
            {
                break;
            } else if let Some((turn, onward)) = self.lanes(who, moment).best_turn(lane, step) {
                let turn = Leg::new(turn, end_m, step, who, moment);
                let onward = Leg::new(onward, turn.end_m, step + 1, who, moment);
                if turn.facts.has_light {
                    self.lights_change_s = 0.0;
                }
                self.legs.extend([turn, onward]);
            } else {
                self.end = PlanEnd::WrongLane;
            }
        }
        if self.lights_have_changed(moment) {
            self.look_at_lights(moment);
        }
    }

    pub fn lights_have_changed(&self, moment: &Moment) -> bool {
        /// Covers the rounding in a light's times.
        const EARLY_S: f64 = 0.01;
        moment.time_s + EARLY_S >= self.lights_change_s
    }

    fn look_at_lights(&mut self, moment: &Moment) {
        self.lights_change_s = f64::INFINITY;
        for leg in self.legs.iter_mut().filter(|leg| leg.facts.has_light) {
            let light = moment.network()[leg.lane]
                .turn()
                .and_then(|turn| moment.light(turn));
            leg.is_green = light.is_none_or(|light| light.aspect == Aspect::Green);
            leg.is_flashing = light.is_some_and(|light| light.flashes);
            let remaining_s = light.map_or(f32::INFINITY, |light| light.remaining_s);
            self.lights_change_s = self
                .lights_change_s
                .min(moment.time_s + f64::from(remaining_s));
        }
    }

    fn lanes<'a>(&'a self, who: Profile, moment: &'a Moment) -> Lanes<'a> {
        Lanes {
            route: &self.route,
            router: moment.atlas.router(self.gauge),
            who,
            moment,
        }
    }

    /// The route as far as one of the legs.
    pub fn route_to(&self, leg: usize) -> &[StretchId] {
        &self.route[..=self.legs[leg].step]
    }

    /// The last leg that the driver is bound to: the lane after its last claim.
    pub fn committed(&self) -> usize {
        let unclaimed = self
            .ahead()
            .find(|(index, leg)| leg.is_turn && leg.claim.is_none() && *index > self.current);
        unclaimed.map_or(self.legs.len(), |(index, _)| index) - 1
    }

    /// Keeps the legs up to `last`, and goes on from there by `onward`, which starts with the stretch after it.
    pub fn divert(&mut self, last: usize, onward: Vec<StretchId>, destination: Destination) {
        self.legs.truncate(last + 1);
        let first_step = self.legs[0].step.saturating_sub(STEPS_REMEMBERED);
        self.route.truncate(self.legs[last].step + 1);
        self.route.drain(..first_step);
        self.route.extend(onward);
        for leg in &mut self.legs {
            leg.step -= first_step;
        }
        (self.destination, self.end, self.surveyed) = (destination, PlanEnd::Horizon, None);
        (self.is_final, self.options) = (false, None);
    }
}
