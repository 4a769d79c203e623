//! Leaving the line of traffic for the kerb, and rejoining it: stops, parking, cycle lanes, sirens.

use giveway_roads::{LaneKind, UserClass};
use giveway_sim::TRAFFIC_STEP_S;

use super::intent::{Intent, Request};
use super::lane_change::{slot, wait_for_a_chance};
use super::situation::Situation;
use crate::driver::{Activity, StopReason};
use crate::pace::{SIDE_GAP_M, STANDING_MPS};
use crate::street::Occupant;

const PULL_OVER_M: f32 = 9.0;
/// A physical car takes a step this wide, into a parking lane or out of one, no faster than this, or it overshoots.
const WIDE_STEP_M: f32 = 1.8;
const STEPPING_MPS: f32 = 2.5;
/// A cyclist leaves a cycle lane this far before its end, and uses none shorter than twice this.
const CYCLE_LANE_EXIT_M: f32 = 35.0;

/// Pulls up at the planned stop.
pub(super) fn pull_up(me: &Situation, intent: &mut Intent) {
    let Some(stop) = me.errands.stop.filter(|stop| stop.lane == me.leg().lane) else {
        return;
    };
    let distance_m = stop.along_m - me.along_m();
    let braking_mps2 = if stop.reason == StopReason::Sudden {
        6.0
    } else {
        me.pace.braking_mps2
    };
    let stopping_mps2 = me.pace.stop_in_braking(distance_m, braking_mps2);
    intent.outlook.allow(stopping_mps2.max(-braking_mps2 - 1.0));
    let shift_m = PULL_OVER_M.max(me.size.length_m);
    if me.body.is_some() && stop.kerbward_m > WIDE_STEP_M {
        let slowing_mps2 = me
            .pace
            .slow_to(STEPPING_MPS, distance_m - shift_m - me.size.length_m);
        intent.outlook.allow(slowing_mps2.max(-braking_mps2));
    }
    if stop.kerbward_m > 0.0 && distance_m < shift_m + me.size.length_m {
        // One that has made way for a siren is aside already, but not far enough.
        if intent.activity.is_aside()
            && !me.is_in_to(stop)
            && !me.is_shifting()
            && distance_m > shift_m
        {
            intent.activity = Activity::Driving;
        }
        step_aside(me, stop.kerbward_m, shift_m, intent);
    }
}

/// Tucks in to the kerb and stops, for a siren to get by.
pub(super) fn make_way(me: &Situation, intent: &mut Intent) {
    let shift_m = PULL_OVER_M.max(1.2 * me.speed_mps);
    if me.to_lane_end_m() > shift_m + 3.0 * me.size.length_m {
        let network = me.network();
        let beside = network[me.leg().lane]
            .on_road()
            .and_then(|place| place.kerbside);
        // Parked cars reach to the very edge of the lane.
        let spare_m = match beside.map(|lane| network[lane].kind) {
            Some(LaneKind::Parking) => SIDE_GAP_M,
            _ => 0.0,
        };
        let room_m = (me.room_to_the_kerb_m(me.moment) - spare_m).max(0.0);
        // A physical car overshoots a big step, such as across a roundabout's wide lane.
        let overshoot_m = if me.body.is_some() {
            0.4 * (room_m - 1.0).max(0.0)
        } else {
            0.0
        };
        step_aside(me, room_m - overshoot_m, shift_m, intent);
    }
    if intent.activity.is_aside() {
        let in_line_m = intent.shift.end_m + me.size.length_m - me.front_m;
        (intent.outlook).allow(me.pace.stop_in(in_line_m).max(-1.5 * me.pace.braking_mps2));
    } else if me.itinerary.current == 0 && !me.leg().is_turn {
        intent.outlook.allow(-me.pace.braking_mps2);
    }
}

/// Swerves as far as its lane allows, away from something on one side.
pub(super) fn swerve(me: &Situation, intent: &mut Intent) {
    let is_free = !me.is_shifting() && !me.activity.is_passing() && me.shift.to_left_m == 0.0;
    let Some(leader) = intent.outlook.leader.filter(|_| is_free) else {
        return;
    };
    let threat_left_m = (leader.body.sides_m.0 + leader.body.sides_m.1) / 2.0;
    let room_m = ((me.network()[me.leg().lane].width_m - me.size.width_m) / 2.0).clamp(0.0, 0.6);
    if threat_left_m.abs() > 0.5 {
        intent.shift = me.shift_to(
            -threat_left_m.signum() * room_m,
            (0.7 * me.speed_mps).max(4.0),
        );
    }
}

fn step_aside(me: &Situation, kerbward_m: f32, over_m: f32, intent: &mut Intent) {
    if !intent.activity.is_out_of_line() && !me.is_shifting() && !me.leg().is_turn {
        intent.shift = me.shift_to(kerbward_m * me.moment.kerbside().leftward(), over_m);
        intent.activity = Activity::Aside;
    }
}

/// Whether a cyclist should be in the cycle lane beside its lane. It moves into it if so.
pub(super) fn keep_to_cycle_lane(me: &Situation, intent: &mut Intent) -> bool {
    let network = me.network();
    let lane = &network[me.leg().lane];
    let beside = lane.on_road().and_then(|place| place.kerbside);
    let Some(beside) = beside.filter(|beside| network[*beside].kind == LaneKind::Cycle) else {
        return false;
    };
    if me.to_lane_end_m() > 2.0 * CYCLE_LANE_EXIT_M {
        step_aside(
            me,
            (lane.width_m + network[beside].width_m) / 2.0,
            PULL_OVER_M,
            intent,
        );
    }
    me.to_lane_end_m() > CYCLE_LANE_EXIT_M
}

/// Goes back to its usual line, signalling and waiting for a gap if it had left the traffic.
pub(super) fn get_into_line(me: &Situation, intent: &mut Intent) -> Result<(), Request> {
    const NOTICE_S: f32 = 1.5;
    let home_m = me.home_left_m(me.moment);
    if !intent.activity.is_aside() {
        if me.shift.to_left_m != home_m && !me.is_shifting() {
            intent.shift = me.shift_to(home_m, pull_out_m(me));
        }
        let from_kerbward_m = me.shift.from_left_m * me.moment.kerbside().leftward();
        if me.body.is_some()
            && me.ghost.is_none()
            && from_kerbward_m > WIDE_STEP_M
            && me.is_shifting()
        {
            intent.outlook.allow(me.pace.cruise(STEPPING_MPS).max(-1.0));
        }
        return Ok(());
    }
    if me.shift.to_left_m == home_m {
        intent.activity = Activity::Driving;
        return Ok(());
    }
    let signalled_s = me.activity.signalled_s() + TRAFFIC_STEP_S;
    if signalled_s > NOTICE_S
        && !is_boxed_in(me)
        && (slot(me, me.leg().lane, me.along_m()).is_safe
            || (me.speed_mps < 1.0 && is_waited_for(me, home_m)))
    {
        return Err(Request::Rejoin(me.shift_to(home_m, pull_out_m(me))));
    }
    intent.activity = Activity::Rejoining { signalled_s };
    wait_for_a_chance(me, me.to_lane_end_m(), &mut intent.outlook);
    if me.class != UserClass::Bicycle {
        intent.outlook.allow(me.pace.stop_in(0.0));
    }
    Ok(())
}

/// Whether the way ahead is free, and whoever is behind or half-way past has stopped short of the driver's line.
fn is_waited_for(me: &Situation, home_m: f32) -> bool {
    const WAITED_S: f32 = 3.0;
    const ROOM_AHEAD_M: f32 = 3.0;
    let (tail_m, half_m) = (me.along_m() - me.size.length_m, me.size.width_m / 2.0 + 0.1);
    let is_on_its_line = |body: &Occupant| body.overlaps((home_m - half_m, home_m + half_m));
    let near = || {
        me.street.on(me.leg().lane).iter().filter(|body| {
            body.user != me.user
                && body.is_in_the_way()
                && body.front_m > tail_m - ROOM_AHEAD_M
                && body.tail_m < me.along_m() + ROOM_AHEAD_M
        })
    };
    near().next().is_some()
        && near().all(|body| {
            body.standing_s > WAITED_S && (body.front_m < tail_m || !is_on_its_line(body))
        })
}

/// Whether something stands off the lane just ahead of it. A start would close the lane, and could not be finished.
fn is_boxed_in(me: &Situation) -> bool {
    let (left_m, half_m) = (me.shift.to_left_m, me.size.width_m / 2.0 + SIDE_GAP_M);
    let ahead = me.street.split_at(me.leg().lane, me.along_m()).1;
    me.class != UserClass::Bicycle
        && ahead.iter().any(|body| {
            body.user != me.user
                && body.speed_mps < STANDING_MPS
                && body.tail_m < me.along_m() + pull_out_m(me)
                && !body.is_in_the_way()
                && body.overlaps((left_m - half_m, left_m + half_m))
        })
}

/// The length of road that getting back into line takes.
fn pull_out_m(me: &Situation) -> f32 {
    (2.0 * me.speed_mps)
        .max(PULL_OVER_M * 0.7)
        .max(me.size.length_m)
}
