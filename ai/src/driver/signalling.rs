//! The lamps that a driver shows.

use giveway_roads::{LaneId, Side, UserClass};
use giveway_sim::{Headlamps, Lamps, Sky};

use super::activity::{Activity, LEAVING_SIGNAL_S, SCHOOL_STOP_S, Stop, StopReason};
use super::itinerary::Leg;
use super::state::Driver;
use crate::manoeuvre::Manoeuvre;
use crate::moment::Moment;

/// Slowing more gently than this needs no brake pedal.
const COASTING_MPS2: f32 = 0.5;
/// Arms curl towards the ring, so their direction is taken this far from it.
const ARM_M: f32 = 25.0;
/// An exit that lies less far round than this is straight on.
const TURN_RAD: f32 = 0.8;

impl Driver {
    pub fn is_broken_down(&self) -> bool {
        self.is_doing(Manoeuvre::PullUp) && self.errands.stops_for(StopReason::Breakdown)
    }

    /// Whether it is a school bus on which children are getting on or off.
    pub fn is_at_its_school_stop(&self) -> bool {
        let is_boarding = |stop: Stop| {
            stop.reason == StopReason::BusStop
                && stop.along_m - self.along_m() < 1.0
                && (LEAVING_SIGNAL_S..=SCHOOL_STOP_S).contains(&stop.wait_s)
        };
        self.is_school_bus && self.standing_s > 0.0 && self.errands.stop.is_some_and(is_boarding)
    }

    pub fn is_braking(&self) -> bool {
        !self.outlook.is_backing
            && (self.outlook.acceleration_mps2 < -COASTING_MPS2 || self.standing_s > 0.0)
    }

    pub fn lamps(&self, moment: &Moment) -> Lamps {
        let warning =
            (moment.network().code.school_bus.as_ref()).filter(|_| self.is_at_its_school_stop());
        let hazards = self.is_broken_down()
            || self.mood.shaken_s > 0.0
            || warning.is_some_and(|law| !law.red_lamps);
        let lit = moment.dark
            || moment.weather.sky != Sky::Clear
            || self.class == UserClass::Motorcycle
            || self.leg().facts.needs_headlamps;
        // Two short flashes, as an offer to go first.
        let flashing = self.mood.flashing_s % 0.6 > 0.3 && self.body.is_none();
        Lamps {
            indicator: self
                .indicator(moment)
                .filter(|_| !self.orders.forgets_to_signal && !hazards),
            hazards,
            headlamps: match (flashing, lit) {
                (true, _) => Headlamps::Main,
                (false, true) => Headlamps::Dipped,
                (false, false) => Headlamps::Off,
            },
            brake: self.is_braking(),
            reverse: self.is_doing(Manoeuvre::BackOff),
            horn: self.mood.hooting_s > 0.0,
            siren: self.orders.siren,
            beacons: self.shows_beacons() || warning.is_some_and(|law| law.red_lamps),
            ..Lamps::default()
        }
    }

    pub fn indicator(&self, moment: &Moment) -> Option<Side> {
        let kerbside = moment.kerbside();
        let across_m = self.shift.to_left_m - self.shift.from_left_m;
        let is_across = || {
            let to_go_m = |at_m: f32| (self.shift.left_at(at_m) - self.shift.to_left_m).abs();
            // A long body is still in the old lane when its nose is in the new.
            to_go_m(self.front_m) < 0.3
                && to_go_m(self.front_m - self.size.length_m / 2.0) < 0.4 * across_m.abs()
                && (self.leg().is_turn || self.to_lane_end_m() < self.size.length_m)
        };
        if self.is_shifting() && across_m.abs() > 0.7 && !is_across() {
            return Some(side_of(across_m));
        }
        // At the line it is too late to move over, and the signal would be read as one for the junction.
        let is_entering = || {
            self.leg().is_turn
                || self
                    .itinerary
                    .legs
                    .get(self.itinerary.current + 1)
                    .is_some_and(|next| {
                        next.claim.is_some()
                            && self.to_lane_end_m() < self.size.length_m + 2.0 * self.speed_mps
                    })
        };
        if let Activity::MovingOver { to: target, .. } = self.activity
            && !is_entering()
        {
            let inwards = moment.network()[self.leg().lane]
                .on_road()
                .is_some_and(|place| place.kerbside == Some(target));
            return Some(if inwards {
                kerbside
            } else {
                kerbside.opposite()
            });
        }
        match self.chosen.manoeuvre {
            _ if matches!(self.activity, Activity::Rejoining { .. }) => Some(kerbside.opposite()),
            _ if self.memory.leaving_stop_s > 0.0 => Some(kerbside.opposite()),
            Manoeuvre::GoRound if !self.activity.is_passing() => Some(kerbside.opposite()),
            Manoeuvre::PullUp
                if self
                    .errands
                    .stop
                    .is_some_and(|stop| stop.reason != StopReason::Sudden) =>
            {
                Some(kerbside)
            }
            _ => self.indicator_for_turn(moment),
        }
    }

    fn indicator_for_turn(&self, moment: &Moment) -> Option<Side> {
        const SPARE_M: f32 = 12.0;
        /// Until the front is this far past the line, a signal is read as one for entering the ring.
        const ONTO_RING_M: f32 = 2.5;
        let code = &moment.network().code;
        let notice_m = code
            .signal_ahead_m
            .max(code.signal_ahead_s * self.outlook.wanted_mps)
            + SPARE_M;
        for (_, leg) in self
            .itinerary
            .ahead()
            .take_while(|(_, leg)| leg.start_m - self.front_m < notice_m)
        {
            if leg.facts.joins_ring.is_some() && self.front_m < leg.start_m + ONTO_RING_M {
                return self.signal_for_ring(leg, moment);
            }
            // A signal before an earlier exit would promise the wrong exit.
            if leg.facts.indicator.is_some() || (leg.facts.onto_ring && leg.start_m > self.front_m)
            {
                return leg.facts.indicator;
            }
        }
        None
    }

    /// The side to signal before `entry`, the turn onto a ring, where the road code asks for one.
    fn signal_for_ring(&self, entry: &Leg, moment: &Moment) -> Option<Side> {
        let (atlas, network) = (moment.atlas, moment.network());
        if !network.code.signal_entering_roundabout {
            return None;
        }
        let router = atlas.router(self.gauge());
        let onward = self.itinerary.route.get(entry.step + 1..)?;
        let kerb_lanes = || onward.iter().map(|stretch| router[*stretch].lanes[0]);
        let on_ring = kerb_lanes().position(|lane| atlas[lane].ring.is_none())?;
        let has_exit = |lane: LaneId| {
            let mut turns = network[lane].next.iter();
            turns.any(|turn| atlas[*turn].leaves_ring)
        };
        let is_first_exit = !kerb_lanes().take(on_ring.saturating_sub(1)).any(has_exit);
        let (before, after) = (
            &network[network[entry.lane].turn()?.from].path,
            &network[kerb_lanes().nth(on_ring)?].path,
        );
        let heading = before.at((before.length_m() - ARM_M).max(0.0)).direction;
        let leaving = after.at(ARM_M.min(after.length_m())).direction;
        let angle_rad = libm::atan2f(heading.perp_dot(leaving), heading.dot(leaving));
        let kerbside = moment.kerbside();
        let is_to_the_kerbside = side_of(angle_rad) == kerbside;
        let goes_back = angle_rad.abs() > std::f32::consts::PI - TURN_RAD;
        match is_first_exit {
            _ if angle_rad.abs() < TURN_RAD => None,
            true => is_to_the_kerbside.then_some(kerbside),
            false => (!is_to_the_kerbside || goes_back).then_some(kerbside.opposite()),
        }
    }
}

fn side_of(leftward: f32) -> Side {
    if leftward > 0.0 {
        Side::Left
    } else {
        Side::Right
    }
}
