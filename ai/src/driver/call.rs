//! Driving to a place at the kerb, pulling up there, and waiting.

use giveway_roads::{LaneSpot, StretchId};

use super::{Destination, Driver, Moment, Stop, StopReason};
use crate::traffic::Navigator;

/// A driver who has come further than this past the place goes round again.
const OVERSHOOT_M: f32 = 8.0;
/// Braking for a kerb is never harder than this.
const FIRM_BRAKING_MPS2: f32 = 2.5;
/// What a real car's tyres keep from the kerb.
const TYRE_GAP_M: f32 = 0.2;

impl Driver {
    /// Gives the driver a place to call at, or takes it away.
    pub fn call_at(&mut self, kerb: Option<LaneSpot>) {
        if std::mem::replace(&mut self.conduct.call, kerb) != kerb {
            self.conduct
                .stop
                .take_if(|stop| stop.reason == StopReason::Call);
            self.conduct.settling_on_route_s = 0.0;
        }
    }

    /// Keeps the place on the route, slows for it, and makes it the driver's stop once on its street.
    pub(super) fn make_the_call(&mut self, navigator: &mut Navigator, moment: &Moment) {
        /// How long a route is kept before another is looked for.
        const RETRY_S: f32 = 2.0;
        let Some(kerb) = self.conduct.call else {
            return;
        };
        let Some(stretch) = moment.atlas.router(self.gauge()).stretch_of(kerb.lane) else {
            return;
        };
        let (pace, front_at_m) = (self.pace(moment), kerb.along_m + self.size.length_m / 2.0);
        let is_reachable = |distance_m: f32| {
            pace.braking_to_stop_mps2(distance_m + OVERSHOOT_M) < FIRM_BRAKING_MPS2
                && distance_m > -OVERSHOOT_M
        };
        let legs = self
            .itinerary
            .ahead()
            .filter(|(_, leg)| !leg.is_turn && self.itinerary.route[leg.step] == stretch);
        let found = legs
            .map(|(index, leg)| (index, leg.start_m + front_at_m - self.front_m))
            .find(|(_, distance_m)| is_reachable(*distance_m));
        match found {
            Some((index, _)) if index == self.itinerary.current => {
                self.stop_at(kerb, front_at_m, moment)
            }
            Some((_, distance_m)) => self
                .outlook
                .allow(pace.stop_in(distance_m).max(-FIRM_BRAKING_MPS2)),
            None => {
                self.conduct
                    .stop
                    .take_if(|stop| stop.reason == StopReason::Call);
                if !self.will_pass(stretch) && self.conduct.settling_on_route_s == 0.0 {
                    self.itinerary.destination = Destination {
                        stretch,
                        along_m: kerb.along_m,
                    };
                    self.reroute(self.itinerary.committed(), |_| true, navigator, moment);
                    self.conduct.settling_on_route_s = RETRY_S;
                }
            }
        }
    }

    fn will_pass(&self, stretch: StretchId) -> bool {
        self.itinerary.route[self.leg().step + 1..].contains(&stretch)
    }

    fn stop_at(&mut self, kerb: LaneSpot, along_m: f32, moment: &Moment) {
        let has_bare_kerb = moment.atlas.network()[kerb.lane]
            .on_road()
            .is_some_and(|place| place.kerbside.is_none());
        let kerbward_m = if has_bare_kerb {
            (self.room_to_the_kerb_m(moment) - TYRE_GAP_M).max(0.0)
        } else {
            0.0
        };
        self.conduct.stop.get_or_insert(Stop {
            reason: StopReason::Call,
            lane: kerb.lane,
            along_m,
            kerbward_m,
            wait_s: f32::MAX,
        });
    }
}
