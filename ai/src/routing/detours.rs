//! Taking another way.

use giveway_roads::{LaneId, StretchId};

use crate::decide::Room;
use crate::driver::{Driver, Itinerary, PlanEnd};
use crate::moment::Moment;
use crate::navigator::{Asker, Navigator};
use crate::street::Street;

/// How long a driver keeps a route before it thinks of another.
const SETTLE_ON_ROUTE_S: f32 = 12.0;
const LONGEST_WAIT_FOR_A_LANE_S: f32 = 90.0;
const HESITATION_S: f32 = 3.0;

/// Gives up on a lane that it cannot reach or a road that is full, or looks for a way round a jam.
pub(crate) fn find_another_way(
    driver: &mut Driver,
    street: &Street,
    navigator: &mut Navigator,
    moment: &Moment,
) {
    let last = driver.itinerary.committed();
    let in_wrong_lane =
        driver.itinerary.end == PlanEnd::WrongLane && last + 1 == driver.itinerary.legs.len();
    if in_wrong_lane && waits_to_be_let_over(driver, moment) {
        return;
    }
    driver.memory.gave_up_lane = Some(driver.itinerary.legs[last].lane);
    if in_wrong_lane {
        reroute(driver, last, |_| true, navigator, moment);
    } else if driver.itinerary.legs[last].step + 1 == driver.itinerary.route.len() {
        driver.memory.settling_on_route_s = SETTLE_ON_ROUTE_S;
    } else if driver.memory.settling_on_route_s == 0.0 && driver.standing_s > 0.0 {
        let (length_m, planned) = (
            driver.size.length_m,
            driver.outlook.line.map(|(turn, _)| turn),
        );
        let is_shut_out = driver.is_shut_out();
        let has_come_back =
            is_shut_out && std::mem::replace(&mut driver.memory.shut_out_of, planned) == planned;
        // Going round again for an exit that stays full would keep everyone else off a roundabout.
        if has_come_back && driver.leg().facts.ring.is_some() {
            leave_the_ring(driver, last, planned, navigator, moment);
            driver.memory.settling_on_route_s = SETTLE_ON_ROUTE_S;
            return;
        }
        let onward =
            |itinerary: &Itinerary| itinerary.route.get(itinerary.legs[last].step + 1).copied();
        let before = onward(&driver.itinerary);
        let router = moment.atlas.router(driver.gauge());
        let is_central = |lane| {
            router
                .stretch_of(lane)
                .is_some_and(|it| router.is_central(it))
        };
        // Traffic may leave the map to get out of a queue, but the player's vehicle has to come back.
        let may_leave = driver.body.is_none() || !is_central(driver.itinerary.legs[last].lane);
        let leads_back = |turn: LaneId| {
            moment.network()[turn]
                .turn()
                .is_some_and(|turn| is_central(turn.to))
        };
        reroute(
            driver,
            last,
            |turn| {
                !is_shut_out
                    || (Some(turn) != planned
                        && (may_leave || leads_back(turn))
                        && Room::exists_after(turn, length_m, street, moment.atlas))
            },
            navigator,
            moment,
        );
        if driver.at_line_s > 0.0 && onward(&driver.itinerary) != before {
            driver.mood.hesitating_s = HESITATION_S;
        }
        driver.memory.settling_on_route_s = SETTLE_ON_ROUTE_S;
    }
}

/// Traffic may drive off the map from the wrong lane, but the player's vehicle has to come back.
pub(crate) fn waits_to_be_let_over(driver: &Driver, moment: &Moment) -> bool {
    driver.body.is_some()
        && driver.itinerary.end == PlanEnd::WrongLane
        && driver.orders.duty.is_none()
        && driver.standing_s < LONGEST_WAIT_FOR_A_LANE_S
        && is_the_last_way_back(driver, driver.itinerary.legs.len() - 1, moment)
}

/// Whether a leg is in the main part of the town, and every turn from its lane leads out of that for good.
fn is_the_last_way_back(driver: &Driver, leg: usize, moment: &Moment) -> bool {
    let (router, lane) = (
        moment.atlas.router(driver.gauge()),
        driver.itinerary.legs[leg].lane,
    );
    (router.stretch_of(lane)).is_some_and(|here| router.is_central(here))
        && !(router.exits(moment.network(), lane)).any(|(_, onward)| router.is_central(onward))
}

/// Whether a driver could no longer slow in comfort for another turn than the one that it planned.
pub(crate) fn is_too_late_to_turn(driver: &Driver) -> bool {
    const BRAKING_MPS2: f32 = 2.5;
    driver.speed_mps.powi(2) > 2.0 * BRAKING_MPS2 * driver.open_m().max(0.0) + 1.0
}

/// Finds a new way on from leg `last` by any of its turns that `accept` takes. If none leads
/// to the destination, the driver makes for somewhere that one does lead to.
pub(crate) fn reroute(
    driver: &mut Driver,
    last: usize,
    accept: impl Fn(LaneId) -> bool,
    navigator: &mut Navigator,
    moment: &Moment,
) -> bool {
    let router = moment.atlas.router(driver.gauge());
    let exits = router.exits(moment.network(), driver.itinerary.legs[last].lane);
    let starts: Vec<StretchId> = exits
        .filter(|(turn, _)| accept(*turn))
        .map(|(_, stretch)| stretch)
        .collect();
    let destination = driver.itinerary.destination;
    let same_goal = navigator
        .route(
            driver.asking_from(last),
            &starts,
            destination.stretch,
            moment,
        )
        .map(|route| (route, destination));
    let Some((onward, destination)) =
        same_goal.or_else(|| navigator.anywhere(driver.asking_from(last), &starts, moment))
    else {
        return false;
    };
    driver.itinerary.divert(last, onward, destination);
    true
}

/// Gives up its destination for somewhere that the next exit but the `full` one leads to.
fn leave_the_ring(
    driver: &mut Driver,
    last: usize,
    full: Option<LaneId>,
    navigator: &mut Navigator,
    moment: &Moment,
) {
    const MOST_STRETCHES: usize = 16;
    let (network, router) = (moment.network(), moment.atlas.router(driver.gauge()));
    let (mut lane, mut round) = (driver.itinerary.legs[last].lane, Vec::new());
    while round.len() < MOST_STRETCHES {
        let exits = || {
            router
                .exits(network, lane)
                .filter(|(turn, _)| Some(*turn) != full)
        };
        let leaving = exits().filter(|(turn, _)| moment.atlas[*turn].leaves_ring);
        let starts: Vec<StretchId> = leaving.map(|(_, stretch)| stretch).collect();
        let behind = [driver.itinerary.route_to(last), &round].concat();
        if let Some((onward, destination)) = navigator.anywhere(
            Asker(driver.gauge(), driver.profile, &behind),
            &starts,
            moment,
        ) {
            round.extend(onward);
            return driver.itinerary.divert(last, round, destination);
        }
        let Some((turn, stretch)) = exits().next() else {
            return;
        };
        round.push(stretch);
        lane = network[turn].turn().map_or(lane, |turn| turn.to);
    }
}

/// Sets off for somewhere new from the end of the present trip. False if the road goes no further.
pub(crate) fn carry_on(driver: &mut Driver, navigator: &mut Navigator, moment: &Moment) -> bool {
    let last = driver.itinerary.legs.len() - 1;
    let router = moment.atlas.router(driver.gauge());
    let exits = router.ways_on(moment.network(), driver.itinerary.destination.stretch);
    let starts: Vec<StretchId> = exits.map(|(_, stretch)| stretch).collect();
    let found = navigator.anywhere(driver.asking_from(last), &starts, moment);
    found
        .map(|(onward, destination)| driver.itinerary.divert(last, onward, destination))
        .is_some()
}
