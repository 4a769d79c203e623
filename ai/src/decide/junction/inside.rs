//! Keeping clear of earlier claims on the way through.

use giveway_roads::{Conflict, ConflictKind, LaneId, Movement};
use giveway_sim::TRAFFIC_STEP_S;

use super::gaps::{has_stalled_short, is_yet_to_clear, overlooks};
use crate::decide::situation::Situation;
use crate::driver::{Claim, Leg, Outlook};
use crate::pace::{EMERGENCY_BRAKING_MPS2, OTHERS_ACCELERATION_MPS2, Run, STANDING_GAP_M};
use crate::street::Crosser;

/// A driver leaves braking this late for a vehicle that will be gone in time.
const LATE_BRAKING_MPS2: f32 = 4.5;

pub(super) fn keep_clear_of_crossers(
    me: &Situation,
    leg: &Leg,
    claim: Claim,
    outlook: &mut Outlook,
) {
    let crossers = leg
        .facts
        .junction
        .map_or(&[][..], |junction| me.street.crossers(junction));
    let (lane, front_m) = (leg.lane, me.front_m - leg.start_m);

    let is_u_turn = |lane: LaneId| {
        me.network()[lane]
            .turn()
            .is_some_and(|turn| turn.movement == Movement::UTurn)
    };
    for crosser in crossers {
        let clear_m = outlook.clear_m;
        if crosser.user == me.user || crosser.turn == lane || overlooks(me, crosser) {
            continue;
        }

        let conflicts = me.network()[lane]
            .turn()
            .map_or(&[][..], |turn| &turn.conflicts);
        for conflict in conflicts
            .iter()
            .filter(|conflict| conflict.other == crosser.turn)
        {
            match conflict.kind {
                // A U-turn swings out, and then comes back across the paths that it left.
                ConflictKind::Diverge
                    if crosser.order < claim.order
                        && is_u_turn(crosser.turn)
                        && front_m < 0.5
                        && crosser.front_m > front_m =>
                {
                    if crosser.tail_m() < conflict.theirs_m.end {
                        outlook.stop_before(-front_m, &me.pace);
                    }
                }
                ConflictKind::Diverge => {
                    follow_until_parted(me, crosser, conflict, front_m, outlook)
                }
                _ if !is_yet_to_clear(crosser, conflict)
                    || !goes_first(me, leg, claim, crosser, conflict) => {}
                ConflictKind::Cross => wait_for(me, crosser, conflict, front_m, outlook),
                ConflictKind::Merge => {
                    let lead_m = leg.facts.length_m - me.atlas()[crosser.turn].length_m;
                    fall_in_behind(
                        me,
                        crosser,
                        crosser.tail_m() + lead_m - front_m,
                        conflict.own_m.start - front_m,
                        outlook,
                    );
                }
            }
        }
        // For one who asked nobody, brakes have to do.
        if crosser.is_guessed() {
            outlook.clear_m = clear_m;
        }
    }
}

/// Whether another driver has a conflict before this one. The order of claims settles it, unless one is in the other's way.
fn goes_first(
    me: &Situation,
    leg: &Leg,
    claim: Claim,
    crosser: &Crosser,
    conflict: &Conflict,
) -> bool {
    let front_m = me.front_m - leg.start_m;
    let from = |turn: LaneId| me.network()[turn].turn().map(|turn| turn.from);
    if from(crosser.turn) == from(leg.lane) {
        return crosser.front_m > front_m;
    } else if crosser.is_guessed() {
        return gets_there_first(me, front_m, crosser, conflict);
    }
    let is_in = |front_m: f32, start_m: f32| front_m > start_m.max(0.0) + 0.5;
    match (
        is_in(front_m, conflict.own_m.start),
        is_in(crosser.front_m, conflict.theirs_m.start),
    ) {
        (false, true) => true,
        (true, false) => false,
        (true, true) if conflict.kind == ConflictKind::Merge => {
            me.atlas()[crosser.turn].length_m - crosser.front_m < leg.facts.length_m - front_m
        }
        _ => {
            crosser.order < claim.order && !(front_m > 0.0 && has_stalled_short(crosser, conflict))
        }
    }
}

/// With no claims to compare, a driver goes on only if it will be out of the way in time, or cannot stop.
/// At a crawl whoever is nearer goes, or each would wait for the other.
fn gets_there_first(me: &Situation, front_m: f32, crosser: &Crosser, conflict: &Conflict) -> bool {
    const CRAWLING_MPS: f32 = 3.0;
    let (own_m, theirs_m) = (
        conflict.own_m.start - front_m,
        conflict.theirs_m.start - crosser.front_m,
    );
    let is_merge = conflict.kind == ConflictKind::Merge;
    if own_m < 0.0 && theirs_m < 0.0 {
        return conflict.theirs_m.end - crosser.front_m < conflict.own_m.end - front_m;
    }
    let can_stop = own_m > 0.0 && me.pace.braking_to_stop_mps2(own_m) < EMERGENCY_BRAKING_MPS2;
    let through_m = match () {
        () if crosser.speed_mps < CRAWLING_MPS || !can_stop => 0.0,
        () if is_merge => me.size.length_m,
        () => me.size.length_m + conflict.own_m.end - conflict.own_m.start,
    };
    let time_s = |distance_m: f32, speed_mps: f32| {
        Run::new(speed_mps, speed_mps.max(5.0), OTHERS_ACCELERATION_MPS2).time_over_s(distance_m)
    };
    time_s(theirs_m, crosser.speed_mps) < time_s(own_m + through_m, me.speed_mps)
}

fn follow_until_parted(
    me: &Situation,
    crosser: &Crosser,
    conflict: &Conflict,
    front_m: f32,
    outlook: &mut Outlook,
) {
    let swing_m = if crosser.swings_wide || me.size.length_m > 6.0 {
        6.0
    } else {
        0.0
    };
    if crosser.front_m > front_m.max(0.0) && crosser.tail_m() < conflict.theirs_m.end + swing_m {
        let gap_m = crosser.tail_m() - front_m;
        outlook.allow(me.pace.follow(gap_m, crosser.speed_mps));
        outlook.clear_m = outlook.clear_m.min(gap_m - 0.3);
    }
}

fn wait_for(
    me: &Situation,
    crosser: &Crosser,
    conflict: &Conflict,
    front_m: f32,
    outlook: &mut Outlook,
) {
    let distance_m = conflict.own_m.start - front_m;
    if distance_m < -0.5 {
        return;
    }
    let gone_s = (conflict.theirs_m.end - crosser.tail_m()) / crosser.speed_mps.max(0.1);
    if gone_s * me.speed_mps < distance_m {
        outlook.allow(me.pace.stop_in_braking(distance_m - 0.5, LATE_BRAKING_MPS2));
        outlook.clear_m = outlook.clear_m.min(distance_m - 0.05);
    } else {
        stop_at_conflict(me, distance_m, outlook);
    }
}

/// A conflict is drawn with room to spare, so one who is creeping into it may take the inches that brakes need.
fn stop_at_conflict(me: &Situation, distance_m: f32, outlook: &mut Outlook) {
    const SPARE_M: f32 = 0.4;
    let clear_m = outlook.clear_m;
    outlook.stop_before(distance_m, &me.pace);
    let braking_m = me.speed_mps * (me.speed_mps / EMERGENCY_BRAKING_MPS2 + TRAFFIC_STEP_S) / 2.0;
    outlook.clear_m = clear_m.min(outlook.clear_m.max(braking_m.min(SPARE_M)));
}

/// Follows a vehicle that will join the same lane first, as if both were on it already.
fn fall_in_behind(
    me: &Situation,
    crosser: &Crosser,
    gap_m: f32,
    to_conflict_m: f32,
    outlook: &mut Outlook,
) {
    if gap_m < STANDING_GAP_M && to_conflict_m > -0.5 {
        stop_at_conflict(me, to_conflict_m, outlook);
        return;
    }
    let following_mps2 = me.pace.follow(gap_m, crosser.speed_mps);
    let waiting_mps2 = if to_conflict_m > 1.0 {
        me.pace.stop_in(to_conflict_m - 1.0)
    } else {
        f32::MIN
    };
    outlook.allow(following_mps2.max(waiting_mps2));
}
