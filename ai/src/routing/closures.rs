//! Keeping a route clear of streets and turns that close at some hours.

use giveway_roads::Traveller;

use super::detours::{is_too_late_to_turn, reroute};
use crate::atlas::Destination;
use crate::driver::Driver;
use crate::moment::Moment;
use crate::navigator::Navigator;

const LOOK_STRETCHES: usize = 16;

/// Whether a driver's way is about to close, while there is still time to take another.
pub(crate) fn is_closing(driver: &Driver, moment: &Moment) -> bool {
    !driver.orders.siren
        && !is_too_late_to_turn(driver)
        && first_barred(driver, &moment.traveller(driver.profile), moment).is_some()
}

/// Takes another way. With none, the trip ends where the closure begins.
pub(crate) fn go_round_closure(driver: &mut Driver, navigator: &mut Navigator, moment: &Moment) {
    let last = driver.itinerary.committed();
    let now = Traveller::from_now(driver.profile, moment.when, 0.0);
    if !reroute(driver, last, |_| true, navigator, moment)
        && let Some(barred) = first_barred(driver, &now, moment)
    {
        let itinerary = &mut driver.itinerary;
        let open = itinerary.route[itinerary.legs[last].step + 1..barred].to_vec();
        let stretch = itinerary.route[barred - 1];
        let along_m = moment.atlas.router(itinerary.gauge)[stretch].length_m;
        itinerary.divert(last, open, Destination { stretch, along_m });
    }
}

fn first_barred(driver: &Driver, who: &Traveller, moment: &Moment) -> Option<usize> {
    let (itinerary, router) = (&driver.itinerary, moment.atlas.router(driver.gauge()));
    let (route, step) = (&itinerary.route, itinerary.legs[itinerary.committed()].step);
    (step + 1..route.len())
        .take(LOOK_STRETCHES)
        .find(|at| !router.allows(&route[..*at], route[*at], who))
}
