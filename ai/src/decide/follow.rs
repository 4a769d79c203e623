//! Keeping a safe distance from whatever is ahead.

use giveway_roads::UserClass;

use super::backing::presses_on;
use super::intent::Intent;
use super::situation::Situation;
use crate::atlas::Gauge;
use crate::driver::{Ghost, Leader, Leg, Outlook};
use crate::pace::{Pace, SIDE_GAP_M, STANDING_GAP_M, STANDING_MPS};
use crate::street::{Occupant, Presence};

/// A body that is askew in a change of lane reaches as far across as its line did this much earlier.
const ASKEW_M: f32 = 1.2;
const CREEPING_MPS: f32 = 1.2;
const LONGEST_BICYCLE_M: f32 = 2.0;

/// The leftward offsets of the body's two sides, with room to spare, once its front is at `at_m`.
fn sides_at(me: &Situation, at_m: f32) -> (f32, f32) {
    let (left_m, half_m) = (
        me.shift.left_at(at_m.max(me.tail_m())),
        me.size.width_m / 2.0 + SIDE_GAP_M,
    );
    let to_left_m = me.shift.to_left_m;
    (
        left_m.min(to_left_m) - half_m,
        left_m.max(to_left_m) + half_m,
    )
}

/// Whether a standing vehicle is already alongside, and closer than the driver likes but not in its way.
/// Waiting would never open that gap.
fn can_edge_past(me: &Situation, body: &Occupant, start_m: f32) -> bool {
    const EDGING_MPS: f32 = 2.0;
    const SHORTEST_VEHICLE_M: f32 = 2.0;
    if body.tail_m + start_m > me.front_m
        || body.presence == Presence::Traffic
        || body.speed_mps > STANDING_MPS
        || body.length_m() < SHORTEST_VEHICLE_M
        || me.speed_mps > EDGING_MPS
    {
        return false;
    }
    let (right_m, left_m) = sides_at(me, body.tail_m + start_m);
    !body.overlaps((right_m + SIDE_GAP_M, left_m - SIDE_GAP_M))
}

/// Whether the driver fits past an outsider who stands askew or faces it, and may be waiting for it to.
/// Seen along a lane, such a body takes up much more than its real outline.
fn can_creep_past(me: &Situation, body: &Occupant, gap_m: f32) -> bool {
    const STOOD_S: f32 = 12.0;
    const NEAR_M: f32 = 12.0;
    const MARGIN_M: f32 = 0.1;
    let faces_a_driver_of_ours = body.presence == Presence::Manoeuvring && me.body.is_none();
    if body.standing_s < STOOD_S
        || !matches!(body.presence, Presence::Outsider | Presence::Manoeuvring)
        || !(Gauge::of(body.length_m()).is_long() || faces_a_driver_of_ours)
        || gap_m > NEAR_M
        || me.speed_mps > 1.5 * CREEPING_MPS
        || !body.overlaps(sides_at(me, me.front_m + gap_m))
    {
        return false;
    }
    let past_m = gap_m + body.length_m() + me.size.length_m;
    (1..=past_m as u8).all(|run_m| {
        let outline = me.outline_after(run_m.into(), me.network()).grown(MARGIN_M);
        !me.street
            .outlines
            .iter()
            .any(|other| outline.overlaps(other))
    })
}

/// Whether a cyclist ahead is out of the way, as in a narrow cycle lane, but too near to be passed.
fn would_brush_past(me: &Situation, body: &Occupant, start_m: f32) -> bool {
    const CYCLIST_GAP_M: f32 = 0.95;
    if body.presence != Presence::Obstruction
        || body.length_m() > LONGEST_BICYCLE_M
        || body.speed_mps < 1.0
        || body.tail_m + start_m < me.front_m + STANDING_GAP_M
        || me.class == UserClass::Bicycle
    {
        return false;
    }
    let (right_m, left_m) = sides_at(me, body.tail_m + start_m);
    let more_m = CYCLIST_GAP_M - SIDE_GAP_M;
    !me.activity.is_passing() && body.overlaps((right_m - more_m, left_m + more_m))
}

/// During a change of lane, keeps clear of what is ahead on the old one, and in the turns beyond if the move ends there.
fn follow_on_the_old_lane(me: &Situation, ghost: Ghost, outlook: &mut Outlook) {
    let end_m = ghost.start_m + me.atlas()[ghost.lane].length_m;
    let turns = me.network()[ghost.lane]
        .next
        .iter()
        .filter(|_| me.shift.end_m > end_m);
    for (lane, start_m) in [(ghost.lane, ghost.start_m)]
        .into_iter()
        .chain(turns.map(|turn| (*turn, end_m)))
    {
        let (_, ahead) = me.street.split_at(lane, me.front_m - start_m);
        let in_the_way = |body: &&Occupant| {
            let (right_m, left_m) = sides_at(me, body.tail_m + start_m - ASKEW_M);
            // One that is on both lanes is measured along the driver's own.
            body.overlaps((right_m - ghost.left_m, left_m - ghost.left_m))
                && (me.street.on(me.leg().lane).iter())
                    .all(|own| own.user != body.user || own.presence == Presence::Asking)
                && body.user != me.user
        };
        if let Some(body) = ahead.iter().find(in_the_way) {
            let gap_m = body.tail_m + start_m - me.front_m;
            let headway_s = me.pace.headway_s * 0.8;
            outlook.allow(
                Pace {
                    headway_s,
                    ..me.pace
                }
                .follow(gap_m, body.speed_mps),
            );
            if gap_m > 0.0 {
                outlook.clear_m = outlook.clear_m.min(gap_m - 0.2);
            }
        }
    }
}

pub(super) fn follow_leader(me: &Situation, intent: &mut Intent) {
    if let Some(ghost) = me.ghost {
        follow_on_the_old_lane(me, ghost, &mut intent.outlook);
    }
    let askew_m = me.ghost.map_or(0.0, |_| ASKEW_M);
    for (
        _,
        &Leg {
            lane,
            start_m,
            is_turn,
            ..
        },
    ) in me.itinerary.ahead()
    {
        if start_m - me.front_m > me.horizon_m {
            break;
        }
        let ahead = me.street.split_at(lane, me.front_m - start_m).1;
        for (place, body) in ahead.iter().enumerate() {
            // A tail that hangs back from a lane ahead is on another turn, or was seen on the driver's own.
            let has_merged = !is_turn && start_m > me.front_m && body.open_m != 0.0;
            let tail_m = if has_merged {
                body.tail_m.max(0.0)
            } else {
                body.tail_m
            };
            let gap_m = tail_m + start_m - me.front_m;
            // One who is already in the room that a bus wants gives it soonest by driving on.
            if body.user == me.user || (body.presence == Presence::Sweep && gap_m < 0.0) {
                continue;
            }
            if body.presence == Presence::Asking {
                if me.class != UserClass::Bicycle {
                    consider_letting_in(me, body, gap_m, intent);
                }
            } else if can_creep_past(me, body, gap_m) {
                intent.outlook.allow(me.pace.cruise(CREEPING_MPS));
            } else if body.overlaps(sides_at(me, body.tail_m + start_m - askew_m))
                && !can_edge_past(me, body, start_m)
                || would_brush_past(me, body, start_m)
            {
                follow(
                    me,
                    Leader {
                        body: *body,
                        lane,
                        gap_m,
                    },
                    &mut intent.outlook,
                );
                // Something narrow or unpredictable may hide a stopped car, so look on past it.
                if body.presence == Presence::Traffic && !body.is_beside(&ahead[place + 1..]) {
                    return;
                }
            }
        }
    }
}

fn follow(me: &Situation, leader: Leader, outlook: &mut Outlook) {
    let standing_gap_m = match leader.body.presence {
        Presence::Traffic if me.orders.siren => Presence::Obstruction.standing_gap_m(),
        Presence::Manoeuvring if presses_on(me) => Presence::Backing.standing_gap_m(),
        // Room to spare is not worth a tail in the junction, which the one ahead may be waiting to see clear.
        Presence::Obstruction | Presence::Outsider
            if me.itinerary.legs[0].is_turn
                && (leader.body.presence.is_outsider()
                    || leader.body.length_m() < LONGEST_BICYCLE_M) =>
        {
            STANDING_GAP_M
        }
        presence => presence.standing_gap_m(),
    };
    let spare_m = (standing_gap_m - STANDING_GAP_M)
        .min(leader.gap_m - STANDING_GAP_M * 0.9)
        .max(0.0);
    let gap_m = leader.gap_m + closing_up_m(me, &leader);
    let eased = me.pace.follow(gap_m - spare_m, leader.body.speed_mps);
    // The extra room is a convenience, never worth hard braking.
    outlook.allow(
        eased
            .max(-me.pace.braking_mps2)
            .min(me.pace.follow(gap_m, leader.body.speed_mps)),
    );
    // One that is alongside already cannot be stopped short of.
    if !leader.body.presence.is_outsider() && leader.gap_m > 0.0 {
        outlook.clear_m = outlook.clear_m.min(leader.gap_m - 0.3);
    }
    outlook.leader.get_or_insert(leader);
}

/// How much nearer than usual a driver stands whose tail has long been left in a junction.
/// The queue ahead may be waiting for someone who is waiting for that tail.
fn closing_up_m(me: &Situation, leader: &Leader) -> f32 {
    const LONG_S: f32 = 30.0;
    const TIGHTEST_GAP_M: f32 = 0.6;
    let is_left_in = me.itinerary.legs[0].is_turn
        && !me.leg().is_turn
        && me.held_up_s > LONG_S
        && leader.body.presence == Presence::Traffic
        && leader.body.standing_s > LONG_S;
    f32::from(is_left_in) * (STANDING_GAP_M - TIGHTEST_GAP_M)
}

/// Drops back for a driver who is signalling to come in, if that is no trouble.
fn consider_letting_in(me: &Situation, asker: &Occupant, gap_m: f32, intent: &mut Intent) {
    const AT_SPEED_MPS: f32 = 12.0;
    const KEEPING_PACE_MPS: f32 = 1.0;
    const EASING_OFF_MPS2: f32 = 1.0;
    let needed_mps2 = me.pace.follow(gap_m, asker.speed_mps);
    if me.temperament.courtesy <= 0.0 {
        intent.closes_gap = true;
    } else if gap_m > STANDING_GAP_M * 0.75
        && needed_mps2 > -me.pace.braking_mps2 * (1.2 + me.temperament.courtesy)
    {
        intent.outlook.allow(needed_mps2.max(-me.pace.braking_mps2));
    } else if me.speed_mps > AT_SPEED_MPS && me.speed_mps < asker.speed_mps + KEEPING_PACE_MPS {
        // One who will not go by, as where that is undertaking, would sit in its blind spot until the exit was gone.
        intent.outlook.allow(-EASING_OFF_MPS2);
    }
}
