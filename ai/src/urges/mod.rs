//! How much a driver wants each manoeuvre, from 0 to 1: what its thinker's scorers work out.
//!
//! The bands are safety above 0.9, the law and the route from 0.5, courtesy and progress below
//! that, and plain cruising at the bottom.

mod junctions;
mod lanes;

use giveway_roads::{LaneId, UserClass};

use crate::decide::{Situation, has_to_back_off, plan_pass};
use crate::driver::{Driver, PlanEnd};
use crate::manoeuvre::Manoeuvre;
use crate::moment::Moment;
use crate::street::{Hold, Presence, Street};

pub(crate) const CRUISE: f32 = 0.1;
/// A siren that has not got by in this time cannot, so it is better to move on for a while, and pull in again.
const LONGEST_MAKE_WAY_S: f32 = 20.0;
const MOVING_ON_S: f32 = 8.0;
const QUEUE_AT_LIGHTS_M: f32 = 80.0;
/// A cyclist waits for a bus to leave its stop, and goes round only what stays.
const CYCLIST_WAITS_S: f32 = 25.0;

/// Whether a manoeuvre is worth a thought. It is quick to tell, and false for most drivers most of the time.
#[inline(always)]
fn is_open(manoeuvre: Manoeuvre, driver: &Driver, street: &Street) -> bool {
    let (mood, outlook) = (&driver.mood, &driver.outlook);
    let free_lanes = || {
        (driver.itinerary.options.as_ref())
            .filter(|_| driver.memory.settling_in_lane_s == 0.0 && driver.errands.stop.is_none())
    };
    match manoeuvre {
        Manoeuvre::Cruise => true,
        Manoeuvre::GiveWay | Manoeuvre::PushIn => {
            matches!(outlook.hold, Some(Hold::Gap | Hold::Sign))
        }
        Manoeuvre::ChangeLane => driver.itinerary.options.as_ref().is_some_and(|lanes| {
            lanes.best != lanes.own
                || driver.errands.stop.is_some()
                || driver.orders.cuts_into.is_some()
        }),
        Manoeuvre::Overtake => outlook.leader.is_some() && free_lanes().is_some(),
        Manoeuvre::KeepIn => {
            driver.speed_mps > 4.0 && free_lanes().is_some_and(|lanes| lanes.own > 0)
        }
        Manoeuvre::LetOut => {
            let line = driver.itinerary.legs.get(driver.itinerary.committed() + 1);
            outlook.hold != Some(Hold::Light)
                && (line.is_some_and(|leg| leg.facts.is_zipped)
                    || (line.and_then(|leg| leg.facts.junction))
                        .is_some_and(|junction| street.has_plea_over(junction, driver.pressure_s)))
        }
        Manoeuvre::GoRound => outlook.leader.is_some_and(|leader| {
            leader.body.presence == Presence::Obstruction
                || mood.kept_waiting_s > 0.0
                || driver.orders.siren
        }),
        Manoeuvre::BackOff => outlook
            .leader
            .is_some_and(|leader| leader.body.presence.needs_room()),
        Manoeuvre::Reroute => {
            driver.itinerary.end == PlanEnd::WrongLane
                || junctions::is_tired_of_waiting(driver).is_some()
        }
        Manoeuvre::PullUp => driver.errands.stop.is_some_and(|stop| {
            stop.lane == driver.leg().lane
                && stop.along_m - driver.along_m() < 25.0 + 5.0 * driver.speed_mps
        }),
        Manoeuvre::MakeWay => {
            // A siren that is stuck in a queue at the lights gets on only if the queue uses its green.
            let next = driver.itinerary.legs.get(driver.itinerary.current + 1);
            let is_in_vain = mood.made_way_s > LONGEST_MAKE_WAY_S
                && next.is_some_and(|leg| leg.facts.has_light)
                && driver.to_lane_end_m() < QUEUE_AT_LIGHTS_M;
            mood.hears_siren_s > 0.0
                && !is_in_vain
                && mood.made_way_s % (LONGEST_MAKE_WAY_S + MOVING_ON_S) < LONGEST_MAKE_WAY_S
        }
        // One who has left the lane for the kerb goes on stopping there, where others may be parked.
        Manoeuvre::Evade => mood.alarmed_s > 0.0 && !driver.activity.is_aside(),
        Manoeuvre::StopAfterCrash => mood.shaken_s > 0.0,
    }
}

/// Whether a driver has any urge but to cruise. One that has none needs no thinker.
pub(crate) fn has_a_choice(driver: &Driver, street: &Street, moment: &Moment) -> bool {
    Manoeuvre::ALL[1..]
        .iter()
        .any(|manoeuvre| urge(*manoeuvre, driver, street, moment).is_some())
}

/// The score of a manoeuvre, if it is possible, with the lane or turn that it would act on.
#[inline(always)]
pub(crate) fn urge(
    manoeuvre: Manoeuvre,
    driver: &Driver,
    street: &Street,
    moment: &Moment,
) -> Option<(f32, Option<LaneId>)> {
    is_open(manoeuvre, driver, street)
        .then(|| weigh(manoeuvre, &Situation::new(driver, street, moment)))?
}

fn weigh(manoeuvre: Manoeuvre, me: &Situation) -> Option<(f32, Option<LaneId>)> {
    let aimed = |(score, lane)| (score, Some(lane));
    let score = match manoeuvre {
        Manoeuvre::ChangeLane => return lanes::for_the_route(me).map(aimed),
        Manoeuvre::Overtake => return lanes::faster(me).map(aimed),
        Manoeuvre::KeepIn => return lanes::inner(me).map(aimed),
        Manoeuvre::LetOut => return junctions::let_out(me).map(aimed),
        Manoeuvre::Cruise => CRUISE,
        Manoeuvre::GiveWay => junctions::GIVE_WAY,
        Manoeuvre::PushIn => junctions::push_in(me),
        Manoeuvre::GoRound => can_go_round(me).then_some(0.48)?,
        Manoeuvre::BackOff => has_to_back_off(me).then_some(0.89)?,
        Manoeuvre::Reroute => junctions::reroute(me)?,
        Manoeuvre::PullUp => 0.92,
        Manoeuvre::MakeWay => 0.94,
        Manoeuvre::Evade => 0.97,
        Manoeuvre::StopAfterCrash => 1.0,
    };
    Some((score, None))
}

fn can_go_round(me: &Situation) -> bool {
    me.outlook.leader.is_some_and(|leader| {
        let has_waited =
            me.orders.siren || me.mood.kept_waiting_s > me.temperament.patience_s + 2.0;
        let crawling_mps = if leader.body.presence == Presence::Outsider {
            0.3 * me.wanted_mps
        } else {
            1.0
        };
        (lanes::is_behind_obstruction(me) || (has_waited && leader.body.speed_mps < crawling_mps))
            && !me.is_tailing()
            && (me.class != UserClass::Bicycle || me.standing_s > CYCLIST_WAITS_S)
            && me.errands.stop.is_none()
            && plan_pass(me, &leader).is_some()
    })
}
