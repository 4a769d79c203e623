//! Driving to a place at the kerb, pulling up there, and waiting.

use giveway_roads::LaneSpot;

use super::detours::reroute;
use crate::atlas::Destination;
use crate::driver::{Driver, Stop, StopReason};
use crate::moment::Moment;
use crate::navigator::Navigator;

/// A driver who has come further than this past the place goes round again.
const OVERSHOOT_M: f32 = 8.0;
/// Braking for a kerb is never harder than this.
const FIRM_BRAKING_MPS2: f32 = 2.5;
/// What a real car's tyres keep from the kerb.
const TYRE_GAP_M: f32 = 0.2;
/// How long a route is kept before another is looked for.
const RETRY_S: f32 = 2.0;

/// For one step, keeps a place on the driver's route, slows for it, and makes it the driver's stop once on its street.
pub(crate) fn call_at(
    driver: &mut Driver,
    kerb: Option<LaneSpot>,
    navigator: &mut Navigator,
    moment: &Moment,
) {
    if std::mem::replace(&mut driver.errands.call, kerb) != kerb {
        driver.errands.call_off(StopReason::Call);
        driver.memory.settling_on_route_s = 0.0;
    }
    driver.orders.most_mps2 = None;
    let router = moment.atlas.router(driver.gauge());
    let Some((kerb, stretch)) = kerb.and_then(|kerb| Some((kerb, router.stretch_of(kerb.lane)?)))
    else {
        return;
    };
    let (pace, front_at_m) = (
        driver.pace(moment),
        kerb.along_m + driver.size.length_m / 2.0,
    );
    let is_reachable = |distance_m: f32| {
        pace.braking_to_stop_mps2(distance_m + OVERSHOOT_M) < FIRM_BRAKING_MPS2
            && distance_m > -OVERSHOOT_M
    };
    let itinerary = &driver.itinerary;
    let found = itinerary
        .ahead()
        .filter(|(_, leg)| !leg.is_turn && itinerary.route[leg.step] == stretch)
        .map(|(index, leg)| (index, leg.start_m + front_at_m - driver.front_m))
        .find(|(_, distance_m)| is_reachable(*distance_m));
    match found {
        Some((index, _)) if index == itinerary.current => stop_at(driver, kerb, front_at_m, moment),
        Some((_, distance_m)) => {
            driver.orders.most_mps2 = Some(pace.stop_in(distance_m).max(-FIRM_BRAKING_MPS2));
        }
        None => {
            let will_pass = itinerary.route[driver.leg().step + 1..].contains(&stretch);
            driver.errands.call_off(StopReason::Call);
            if !will_pass && driver.memory.settling_on_route_s == 0.0 {
                driver.itinerary.destination = Destination {
                    stretch,
                    along_m: kerb.along_m,
                };
                reroute(
                    driver,
                    driver.itinerary.committed(),
                    |_| true,
                    navigator,
                    moment,
                );
                driver.memory.settling_on_route_s = RETRY_S;
            }
        }
    }
}

fn stop_at(driver: &mut Driver, kerb: LaneSpot, along_m: f32, moment: &Moment) {
    let network = moment.network();
    let room_m = (driver.room_to_the_kerb_m(moment) - TYRE_GAP_M).max(0.0);
    let kerbward_m = match network[kerb.lane]
        .on_road()
        .and_then(|place| place.kerbside)
    {
        None => room_m,
        // An examiner has seen that it is empty.
        Some(beside)
            if driver
                .orders
                .pulls_up_at
                .is_some_and(|(_, pulls_in)| pulls_in) =>
        {
            (network[kerb.lane].width_m + network[beside].width_m) / 2.0 - TYRE_GAP_M
        }
        Some(_) => 0.0,
    };
    driver.errands.stop.get_or_insert(Stop {
        reason: StopReason::Call,
        lane: kerb.lane,
        along_m,
        kerbward_m,
        wait_s: f32::MAX,
    });
}
