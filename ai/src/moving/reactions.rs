//! How a driver takes what others do, the player above all.

use giveway_roads::{Aspect, Control, Effect};
use giveway_sim::TRAFFIC_STEP_S;

use crate::decide::Situation;
use crate::driver::{Driver, Leader};
use crate::moment::Moment;
use crate::street::{CrossingUse, Street};

/// Having to brake harder than this for someone is a near miss.
const NEAR_MISS_MPS2: f32 = 5.0;

pub(super) fn react(driver: &mut Driver, street: &Street, moment: &Moment) {
    let outsider = driver
        .outlook
        .leader
        .filter(|leader| leader.body.presence.is_outsider());
    if outsider.is_some_and(|leader| is_near_miss(driver.speed_mps, &leader)) {
        driver.mood.be_alarmed();
    }
    if outsider.is_some_and(|leader| is_a_dawdler(&Situation::new(driver, street, moment), &leader))
    {
        lose_patience(driver, moment);
    } else {
        (driver.mood.kept_waiting_s, driver.mood.since_hoot_s) = (0.0, 0.0);
    }
    if driver.is_tailing() {
        let mood = &mut driver.mood;
        (mood.kept_waiting_s, mood.hooting_s, mood.rattled_s) = (0.0, 0.0, 0.0);
    }
}

fn is_near_miss(speed_mps: f32, leader: &Leader) -> bool {
    let closing_mps = speed_mps - leader.body.speed_mps;
    let is_cut_up = speed_mps > 4.0 && leader.gap_m < 0.3 * speed_mps;
    is_cut_up
        || (closing_mps > 2.0 && closing_mps.powi(2) > 2.0 * NEAR_MISS_MPS2 * (leader.gap_m - 1.0))
}

fn lose_patience(driver: &mut Driver, moment: &Moment) {
    let (lane, along_m, mood) = (driver.leg().lane, driver.along_m(), &mut driver.mood);
    mood.kept_waiting_s += TRAFFIC_STEP_S;
    mood.since_hoot_s += TRAFFIC_STEP_S;
    let is_first_hoot = mood.since_hoot_s == mood.kept_waiting_s;
    if mood.since_hoot_s > driver.temperament.patience_s * if is_first_hoot { 1.0 } else { 3.0 } {
        mood.since_hoot_s = 0.0;
        let mut bans =
            (moment.network()).restrictions_at(lane, along_m, driver.profile, moment.when);
        if driver.body.is_none() && !bans.any(|ban| ban.effect == Effect::NoHorn) {
            mood.hoot();
        }
    }
}

/// Whether the vehicle just ahead is crawling or standing with nothing to wait for.
fn is_a_dawdler(me: &Situation, leader: &Leader) -> bool {
    const REASON_WITHIN_M: f32 = 15.0;
    const PAUSE_S: f32 = 10.0;
    let (body, network) = (&leader.body, me.network());
    let is_vehicle = body.length_m() > 1.5;
    // A turn in the road or a parking manoeuvre is waited for.
    let is_busy = body.presence.needs_room() && body.standing_s < PAUSE_S;
    if !is_vehicle
        || is_busy
        || leader.gap_m > 12.0 + 2.0 * me.speed_mps
        || body.speed_mps > 0.3 * me.wanted_mps
    {
        return false;
    }
    let reach_m = body.front_m + REASON_WITHIN_M + 3.0 * body.speed_mps;
    let facts = &me.atlas()[leader.lane];
    let queues = me
        .street
        .split_at(leader.lane, body.front_m)
        .1
        .iter()
        .any(|ahead| ahead.is_in_the_way() && ahead.tail_m < reach_m);
    let at_crossing = me
        .atlas()
        .details(leader.lane)
        .crossings
        .iter()
        .any(|(id, at_m)| {
            at_m.start < reach_m && me.street.crossings[id.index()] != CrossingUse::Empty
        });
    let has_to_wait = |lane: &giveway_roads::LaneId| {
        network[*lane]
            .turn()
            .is_some_and(|turn| match me.moment.light(turn) {
                Some(light) => light.aspect != Aspect::Green,
                None if turn.control == Control::Priority => false,
                None => !me.street.crossers(turn.junction).is_empty() || body.standing_s < 10.0,
            })
    };
    let at_junction = network[leader.lane].turn().is_some_and(|turn| {
        me.street
            .crossers(turn.junction)
            .iter()
            .any(|crosser| crosser.speed_mps > 1.0)
    }) || (facts.length_m < reach_m
        && network[leader.lane].next.iter().any(has_to_wait));
    let at_school_bus = (me.street.beside_school_buses(leader.lane))
        .any(|at_m| at_m.start < reach_m && at_m.end > body.tail_m);
    !(queues || at_crossing || at_junction || at_school_bus)
}
