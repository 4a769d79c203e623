//! A driver doing what it has decided. It changes nothing but itself.

use giveway_roads::{Effect, LaneId, UserClass};
use giveway_sim::{RoadUser, TRAFFIC_STEP_S};

use super::reactions::react;
use crate::decide::Intent;
use crate::driver::{Activity, Driver, LEAVING_SIGNAL_S, SCHOOL_STOP_S, Stop, StopReason};
use crate::manoeuvre::Manoeuvre;
use crate::moment::Moment;
use crate::pace::STANDING_MPS;
use crate::street::{Crosser, Hold, Presence, Street};

/// Within this of a line, a standing driver is at it.
const AT_LINE_M: f32 = 3.0;
/// How long a driver stands for someone who does not take the offer.
const LONGEST_OFFER_S: f32 = 7.0;
/// Each vehicle passes on a little less pressure, so that a circle of them cannot keep a figure alive.
const PRESSURE_LOSS_S: f32 = 0.3;
const BUS_DWELL_S: f32 = 12.0;
const LONGEST_OVERSTAY_S: f32 = 15.0;
const PARKED_SHORT_S: f32 = 20.0;

/// Takes on an intent, and lets a step's time go by.
pub(crate) fn act(driver: &mut Driver, intent: &Intent, street: &Street, moment: &Moment) {
    if let Some(index) = intent.waits_at {
        let legs = &mut driver.itinerary.legs[index..];
        // Claims are taken in order, so with none here there is none beyond.
        if legs[0].claim.is_some() {
            legs.iter_mut()
                .for_each(|leg| (leg.claim, leg.hold) = (None, None));
        }
        legs[0].hold = intent.outlook.hold;
        let loses_a_green = legs[0].is_green && legs[0].hold == Some(Hold::Courtesy);
        legs[0].found_no_room |=
            driver.at_line_s > 0.0 && (legs[0].hold == Some(Hold::Room) || loses_a_green);
    }
    driver.mood.wear_off();
    if let Activity::LettingOut { turn, stood_s } = intent.activity {
        if !matches!(driver.activity, Activity::LettingOut { .. }) {
            driver.mood.flashing_s = 1.2;
        } else if stood_s > LONGEST_OFFER_S || has_let_one_merge(turn, street, moment) {
            driver.memory.gave_up_at = Some(turn);
        }
    }
    if intent.closes_gap {
        driver.mood.closing_gap_s = 2.5;
    }
    (driver.outlook, driver.activity, driver.shift) =
        (intent.outlook, intent.activity, intent.shift);
    driver.leeway = intent.leeway;
    react(driver, street, moment);
    driver.recall_the_lane_behind(moment);

    let memory = &mut driver.memory;
    for timer_s in [
        &mut memory.settling_in_lane_s,
        &mut memory.settling_on_route_s,
        &mut memory.leaving_stop_s,
    ] {
        *timer_s = (*timer_s - TRAFFIC_STEP_S).max(0.0);
    }
    driver.pressure_s = (driver.held_up_s).max(street.pressure_s(driver.user) - PRESSURE_LOSS_S);
    if driver.leg().is_turn {
        (
            driver.errands.stop,
            driver.orders.cuts_into,
            driver.orders.runs_next_red,
        ) = (None, None, false);
    } else if driver.speed_mps < STANDING_MPS && driver.to_lane_end_m() < AT_LINE_M {
        driver.at_line_s += TRAFFIC_STEP_S;
    }
    driver.orders.pulls_out &= driver.leg().is_turn || !driver.itinerary.legs[0].is_turn;
    if driver.is_doing(Manoeuvre::PullUp) && driver.standing_s > 0.0 {
        wait_at_stop(driver, street, moment);
    }
    if driver.class == UserClass::Bus && driver.body.is_none() {
        plan_bus_stop(driver, moment);
    }
}

/// Where drivers merge by turns: whether the last to set off came from the lane that ends beside this turn.
fn has_let_one_merge(turn: LaneId, street: &Street, moment: &Moment) -> bool {
    let network = moment.network();
    let Some(own) = network[turn].turn().filter(|own| network.is_zipped(own)) else {
        return false;
    };
    let merges =
        |crosser: &Crosser| (own.conflicts.iter()).any(|conflict| conflict.other == crosser.turn);
    (street.crossers(own.junction).iter())
        .filter(|crosser| crosser.turn == turn || merges(crosser))
        .max_by(|a, b| a.order.cmp(&b.order).then(b.front_m.total_cmp(&a.front_m)))
        .is_some_and(|last| merges(last) && last.front_m < 1.0)
}

/// Moves a lane car, and tells the world how fast it now goes.
pub(crate) fn advance(driver: &mut Driver, user: &mut RoadUser) {
    let before_mps = driver.speed_mps;
    driver.advance();
    user.previous_pose = user.pose;
    user.acceleration_mps2 = (driver.speed_mps - before_mps) / TRAFFIC_STEP_S;
    user.speed_mps = driver.signed_speed_mps();
    user.lamps.brake = driver.is_braking();
}

pub(crate) fn work_switches(driver: &Driver, user: &mut RoadUser, moment: &Moment) {
    user.lamps = driver.lamps(moment);
    user.cabin.wipers = moment.needs_wipers();
    user.cabin.engine_running = !driver.is_broken_down();
}

fn wait_at_stop(driver: &mut Driver, street: &Street, moment: &Moment) {
    let Some(mut stop) = driver
        .errands
        .stop
        .filter(|stop| stop.lane == driver.leg().lane)
    else {
        return;
    };
    let is_there = stop.along_m - driver.along_m() < 1.0;
    if is_there {
        stop.wait_s -= TRAFFIC_STEP_S;
    }
    if stop.reason == StopReason::BusStop && stop.wait_s < LEAVING_SIGNAL_S {
        driver.memory.leaving_stop_s = LEAVING_SIGNAL_S;
    }
    // One that cannot get any further into its bay leaves the car where it is. Nobody looks out for a parked
    // car, so one that is still partly in the lane gives the bay up.
    let is_done_parking = stop.reason == StopReason::Parking
        && driver.activity.is_aside()
        && (is_there || driver.standing_s > PARKED_SHORT_S);
    driver.errands.has_parked |= is_done_parking && driver.is_in_to(stop);
    let gives_up = is_done_parking && !driver.errands.has_parked;
    let waits = stop.wait_s > 0.0
        || (stop.wait_s > -LONGEST_OVERSTAY_S && is_being_passed(driver, street, moment));
    driver.errands.stop = (waits && !gives_up).then_some(stop);
}

/// Whether someone is going round the vehicle on the far side of the road, and has counted on its standing still.
fn is_being_passed(driver: &Driver, street: &Street, moment: &Moment) -> bool {
    let network = moment.network();
    let lane = &network[driver.leg().lane];
    let Some(oncoming) = lane.on_road().and_then(|place| place.oncoming) else {
        return false;
    };
    let nose = lane.path.position_at(driver.along_m()).truncate();
    let level_m = network[oncoming].path.project(nose).along_m;
    street.on(oncoming).iter().any(|body| {
        body.presence == Presence::Borrowed && (body.tail_m..body.front_m).contains(&level_m)
    })
}

fn plan_bus_stop(driver: &mut Driver, moment: &Moment) {
    let lane = driver.leg().lane;
    let Some(along_m) = moment
        .atlas
        .details(lane)
        .bus_stop_m
        .filter(|_| driver.errands.served != Some(lane))
    else {
        return;
    };
    driver.errands.served = Some(lane);
    let along_m = along_m.max(driver.size.length_m + 2.0);
    let can_stop = along_m - driver.along_m() > driver.pace(moment).deciding_distance_m();
    let mut bans = moment.network().restrictions_at(
        lane,
        along_m - driver.size.length_m / 2.0,
        driver.profile,
        moment.when,
    );
    if can_stop
        && !bans.any(|ban| ban.effect == Effect::NoStopping)
        && along_m + 2.0 * driver.size.length_m < moment.atlas[lane].length_m
    {
        driver.errands.stop = Some(Stop {
            reason: StopReason::BusStop,
            lane,
            along_m,
            kerbward_m: 0.0,
            wait_s: if driver.is_school_bus {
                SCHOOL_STOP_S
            } else {
                BUS_DWELL_S
            },
        });
    }
}
