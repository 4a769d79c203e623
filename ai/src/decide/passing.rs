//! Going round an obstruction or a cyclist, by way of the oncoming lane if need be.

use giveway_roads::{Effect, LaneId, Marking};

use super::intent::{Intent, Request};
use super::lane_change::{room_to_change_m, slot};
use super::situation::Situation;
use crate::driver::{Activity, Leader, Outlook, Pass};
use crate::pace::Run;
use crate::street::{Occupant, Presence};

const STANDING_CLEARANCE_M: f32 = 0.9;
/// The widest that any pack asks for beside a cyclist, in town and out of it.
const TOWN_CLEARANCE_M: f32 = 1.7;
const COUNTRY_CLEARANCE_M: f32 = 2.2;
/// Anyone faster leaves a cyclist the wider gap in town too.
const TOWN_MPS: f32 = 14.5;
/// A solid line is crossed only for something that has stood for longer than a bus does at its stop.
const STRANDED_S: f32 = 15.0;
/// The speed at which a driver goes past something standing.
const SQUEEZING_MPS: f32 = 7.0;
const PULL_IN_M: f32 = 9.0;
/// A pass of something that moves has to end this far short of anything slower.
const QUEUE_ROOM_M: f32 = 25.0;
/// Whoever comes the other way meanwhile stops this far short of where a pass ends.
const ONCOMING_STOPS_M: f32 = 8.0;

/// How the driver would pass its leader, if that is safe from start to finish.
pub(crate) fn plan_pass(me: &Situation, leader: &Leader) -> Option<Pass> {
    let network = me.network();
    let lane = me.leg().lane;
    let place = network[lane]
        .on_road()
        .filter(|_| leader.lane == lane && room_to_change_m(me).is_some())?;
    if leader.gap_m < room_to_pull_out_m(me) {
        return None;
    }
    let (mut obstacle, along_m) = (leader.body, me.along_m());
    for further in me
        .street
        .split_at(lane, obstacle.front_m)
        .1
        .iter()
        .filter(|body| body.is_in_the_way())
    {
        if further.tail_m < obstacle.front_m + me.size.length_m + 2.0 * PULL_IN_M
            && further.presence == Presence::Obstruction
        {
            let sides_m = (
                obstacle.sides_m.0.min(further.sides_m.0),
                obstacle.sides_m.1.max(further.sides_m.1),
            );
            obstacle = Occupant {
                sides_m,
                speed_mps: obstacle.speed_mps.max(further.speed_mps),
                ..*further
            };
        }
    }
    let is_moving = obstacle.speed_mps > 1.0;
    let top_mps = if is_moving {
        me.wanted_mps
    } else {
        me.wanted_mps.min(SQUEEZING_MPS)
    };
    let mut bans = network.restrictions_at(lane, along_m, me.profile, me.moment.when);
    if top_mps < obstacle.speed_mps + 2.5
        || (is_moving && bans.any(|ban| ban.effect == Effect::NoOvertaking))
    {
        return None;
    }
    let gaining = Run::new(
        (me.speed_mps - obstacle.speed_mps).max(0.0),
        top_mps - obstacle.speed_mps,
        0.7 * me.pace.acceleration_mps2,
    );
    let passing_s = gaining
        .time_over_s(obstacle.front_m + room_ahead_of(&obstacle) + me.size.length_m - along_m);
    let end_m = obstacle.front_m
        + obstacle.speed_mps * passing_s
        + room_ahead_of(&obstacle)
        + 2.0 * me.size.length_m
        + PULL_IN_M.max(2.0 * top_mps);
    // One that had to pull in behind a queue would be left with its tail across the road.
    let queue_m = f32::from(is_moving) * QUEUE_ROOM_M;
    let is_blocked = me
        .street
        .split_at(lane, obstacle.front_m)
        .1
        .iter()
        .filter(|body| body.user != obstacle.user && body.is_in_the_way())
        .any(|body| body.tail_m < end_m + queue_m * f32::from(body.speed_mps < obstacle.speed_mps));
    if is_blocked
        || (me.street.beside_school_buses(lane))
            .any(|at_m| at_m.end > along_m && at_m.start < end_m)
        || end_m > me.leg().facts.length_m
        || me
            .atlas()
            .details(lane)
            .crossings
            .iter()
            .any(|(_, at_m)| at_m.end > along_m && at_m.start < end_m)
    {
        return None;
    }

    let offside = -me.moment.kerbside().leftward();
    let clearance_m = match (is_moving, network[place.road].urban && top_mps < TOWN_MPS) {
        _ if obstacle.length_m() > 2.5 => STANDING_CLEARANCE_M,
        (_, true) => TOWN_CLEARANCE_M,
        (_, false) => COUNTRY_CLEARANCE_M,
    };
    let out_m = (obstacle.sides_m.0 * offside).max(obstacle.sides_m.1 * offside)
        + clearance_m
        + me.size.width_m / 2.0;
    let over_the_line_m = out_m + me.size.width_m / 2.0 - network[lane].width_m / 2.0;
    let borrowed = match place.oncoming {
        _ if over_the_line_m <= 0.1 => None,
        _ if place.offside_marking == Marking::Solid
            && leader.body.standing_s < STRANDED_S
            && !me.orders.siren =>
        {
            return None;
        }
        Some(oncoming) if over_the_line_m < network[oncoming].width_m + 0.3 => {
            Some(borrow(me, oncoming, end_m, passing_s + 3.0)?)
        }
        _ => return None,
    };
    Some(Pass {
        obstacle: obstacle.user,
        left_m: out_m.max(0.0) * offside,
        end_m,
        borrowed,
        pulling_in: false,
    })
}

/// The gap that a long vehicle needs to pull out of. From any less, its flank would catch the corner ahead.
pub(super) fn room_to_pull_out_m(me: &Situation) -> f32 {
    f32::from(me.gauge().is_long()) * (0.6 * me.size.length_m).min(7.0)
}

/// The place on the oncoming lane that is level with one on the driver's own.
fn across(me: &Situation, oncoming: LaneId, along_m: f32) -> f32 {
    let network = me.network();
    let point = network[me.leg().lane].path.position_at(along_m);
    network[oncoming].path.project(point.truncate()).along_m
}

/// The stretch of the oncoming lane beside the pass, if nobody will reach it within `for_s`.
fn borrow(me: &Situation, oncoming: LaneId, end_m: f32, for_s: f32) -> Option<(LaneId, [f32; 2])> {
    let across = |along_m: f32| across(me, oncoming, along_m);
    let stretch_m = across(end_m + ONCOMING_STOPS_M)..across(me.along_m() - me.size.length_m);
    let would_reach = |front_m: f32, speed_mps: f32| {
        front_m + speed_mps * for_s.max(speed_mps / 3.0) + 3.0 > stretch_m.start
    };
    let on_lane = me.street.on(oncoming).iter().any(|body| {
        body.is_in_the_way()
            && body.tail_m < stretch_m.end
            && would_reach(body.front_m, body.speed_mps)
    });
    let arriving = me
        .street
        .next_to_arrive(oncoming, me.atlas())
        .is_some_and(|(front_m, speed_mps)| would_reach(front_m, speed_mps.max(5.0)));
    (!on_lane && !arriving).then_some((oncoming, [stretch_m.start, stretch_m.end]))
}

/// Asks for the road beside the leader, if the pass is still safe.
pub(super) fn begin_pass(me: &Situation, outlook: &Outlook) -> Result<(), Request> {
    let Some((leader, pass)) = outlook
        .leader
        .and_then(|leader| Some((leader, plan_pass(me, &leader)?)))
    else {
        return Ok(());
    };
    let closing_mps = (me.speed_mps - leader.body.speed_mps).max(1.0);
    let over_m = (leader.gap_m * (1.0 + leader.body.speed_mps / closing_mps))
        .min(2.0 * me.speed_mps + PULL_IN_M)
        .max(me.size.length_m)
        .min(leader.gap_m.max(4.0) + leader.body.speed_mps);
    Err(Request::Pass(pass, me.shift_to(pass.left_m, over_m)))
}

/// Carries a pass through, whatever the driver has thought of since.
pub(super) fn continue_pass(me: &Situation, pass: Pass, intent: &mut Intent) {
    if pass.pulling_in {
        // One that has run out of lane finishes pulling in beyond it, or it would stand there for good.
        let is_out_of_lane = me.standing_s > 1.0 && me.to_lane_end_m() < me.size.length_m;
        if !me.is_shifting() || is_out_of_lane {
            intent.activity = Activity::Driving;
        } else if me.standing_s > 1.0 {
            // What stops it may be waiting for the oncoming lane, so it keeps only what it needs to finish.
            let reach_m = me.shift.left_at(me.tail_m()).abs() + me.size.width_m / 2.0;
            let is_over_the_line = reach_m > me.network()[me.leg().lane].width_m / 2.0;
            let borrowed = pass.borrowed.filter(|_| is_over_the_line);
            let borrowed = borrowed.map(|(lane, [start_m, end_m])| {
                let in_line_m = across(me, lane, me.shift.end_m - me.leg().start_m);
                (lane, [in_line_m.clamp(start_m, end_m), end_m])
            });
            intent.activity = Activity::Passing(Pass { borrowed, ..pass });
        }
        return;
    }
    let (lane, along_m) = (me.leg().lane, me.along_m());
    // A cyclist in a narrow cycle lane is in nobody's way, and has to be given room all the same.
    let near_m = me.size.width_m / 2.0 + TOWN_CLEARANCE_M;
    let obstacle = (me.street.on(lane).iter())
        .find(|body| body.user == pass.obstacle && body.overlaps((-near_m, near_m)));
    if obstacle.is_some_and(|body| body.speed_mps < 1.0) {
        intent.outlook.allow(me.pace.cruise(SQUEEZING_MPS));
    }
    let is_past = obstacle.is_none_or(|body| {
        along_m - me.size.length_m > body.front_m + room_ahead_of(body)
            || body.speed_mps > me.speed_mps + 1.0
    });
    // A move across goes by distance, so one who has had to stop would never finish it.
    let is_out = !me.is_shifting() || me.standing_s > 1.0;
    if is_past && is_out && slot(me, lane, along_m).is_safe {
        let room_m = (pass.end_m - along_m - me.size.length_m / 2.0).min(2.0 * me.speed_mps);
        intent.shift = me.shift_to(me.home_left_m(me.moment), room_m.max(PULL_IN_M));
        intent.activity = Activity::Passing(Pass {
            pulling_in: true,
            ..pass
        });
    } else {
        let stopping_mps2 = me
            .pace
            .stop_in_braking(pass.end_m - PULL_IN_M - along_m, 4.0);
        intent.outlook.allow(stopping_mps2.max(-4.5));
    }
}

/// How far ahead of something a driver's tail has to be before it pulls in.
fn room_ahead_of(obstacle: &Occupant) -> f32 {
    1.5 + obstacle.speed_mps
}
