//! Backing off, for someone who is manoeuvring or has met the driver where only one can pass.

use giveway_roads::ConflictKind;

use super::intent::Intent;
use super::passing::room_to_pull_out_m;
use super::situation::Situation;
use crate::driver::{Activity, Shift};
use crate::manoeuvre::Manoeuvre;
use crate::street::{CrossingUse, Presence};

/// Nobody backs further than this for one stand-off.
const FURTHEST_M: f32 = 25.0;
/// How long a driver stands before it gives ground.
const PAUSE_S: f32 = 1.5;
/// What has stood this long is no bus at a stop, and has to be got round.
const STAYS_S: f32 = 30.0;
const CLEAR_BEHIND_M: f32 = 1.2;
/// Whoever comes from behind is given this long to stop.
const STOPPING_S: f32 = 4.0;

/// Whether whatever is ahead needs more room, and the driver has any to give.
pub(crate) fn has_to_back_off(me: &Situation) -> bool {
    let has_begun = me.is_doing(Manoeuvre::BackOff);
    let is_cramped = me.outlook.leader.is_some_and(|leader| {
        let presence = leader.body.presence;
        // One who has pulled out to pass goes all the way back into line.
        let share = match () {
            () if is_pulling_out(me) => 3.0,
            () if has_begun => 0.9,
            () => 0.65,
        };
        let has_to_get_round = presence == Presence::Obstruction
            && leader.body.standing_s > STAYS_S
            && leader.body.length_m() > 2.5
            && me.activity == Activity::Driving
            && leader.gap_m < room_to_pull_out_m(me) + f32::from(has_begun);
        (presence.needs_room() && leader.gap_m < share * presence.standing_gap_m())
            || (has_to_get_round && me.gauge().is_long())
    });
    is_cramped
        && !presses_on(me)
        && (has_begun || me.standing_s > PAUSE_S)
        && me.ghost.is_none()
        && !me.activity.is_aside()
        && me.progress_m > -FURTHEST_M
        && me.tail_m() > me.itinerary.legs[0].start_m + 0.5
}

/// Whether an autopilot edges towards someone who faces it, as a person would to end a stand-off: traffic gives
/// ground only to what comes near. If that does not help, it takes its own turn at backing off.
pub(super) fn presses_on(me: &Situation) -> bool {
    const SPELL_S: f32 = 30.0;
    /// A long vehicle needs its room to steer round, and gives it up only when waiting has failed.
    const LONG_WAITS_S: f32 = 75.0;
    me.body.is_some()
        && (!me.gauge().is_long() || me.held_up_s > LONG_WAITS_S)
        && me.held_up_s % (2.0 * SPELL_S) > SPELL_S
}

fn is_pulling_out(me: &Situation) -> bool {
    matches!(me.activity, Activity::Passing(pass) if !pass.pulling_in)
}

pub(super) fn back_off(me: &Situation, intent: &mut Intent) {
    intent.outlook.allow(-me.pace.braking_mps2);
    intent.outlook.is_backing = me.speed_mps < 0.3 && has_to_back_off(me) && is_clear_behind(me);
    if is_pulling_out(me) && me.shift.left_at(me.front_m) - me.shift.from_left_m == 0.0 {
        (intent.activity, intent.shift) = (Activity::Driving, Shift::steady(me.shift.from_left_m));
    }
}

fn is_clear_behind(me: &Situation) -> bool {
    let leg = &me.itinerary.legs[0];
    let tail_m = me.tail_m() - leg.start_m;
    let is_near =
        |front_m: f32, speed_mps: f32| front_m + CLEAR_BEHIND_M + STOPPING_S * speed_mps > tail_m;
    let mut behind = (me.street.split_at(leg.lane, tail_m + 1.0).0.iter()).filter(|body| {
        body.user != me.user && Some(body.user) != me.outlook.leader.map(|leader| leader.body.user)
    });
    let mut crossings = me.atlas().details(leg.lane).crossings.iter();
    !behind.any(|body| body.is_in_the_way() && is_near(body.front_m, body.speed_mps))
        && !is_crossed_behind(me, tail_m)
        && !would_scrape(me)
        && !(me.street.next_to_arrive(leg.lane, me.atlas()))
            .is_some_and(|(front_m, speed_mps)| is_near(front_m, speed_mps))
        && !crossings.any(|(crossing, at_m)| {
            at_m.start < tail_m
                && is_near(at_m.end, 0.0)
                && me.street.crossings[crossing.index()] != CrossingUse::Empty
        })
}

/// Whether the driver would back into someone on another turn of the junction that its tail is in.
fn is_crossed_behind(me: &Situation, tail_m: f32) -> bool {
    let Some(turn) = me.network()[me.itinerary.legs[0].lane].turn() else {
        return false;
    };
    let mut behind = turn.conflicts.iter().filter(|conflict| {
        conflict.own_m.start < tail_m + 1.0 && tail_m - CLEAR_BEHIND_M < conflict.own_m.end
    });
    behind.any(|conflict| {
        me.street.crossers(turn.junction).iter().any(|crosser| {
            let reach_m = crosser.front_m + CLEAR_BEHIND_M + STOPPING_S * crosser.speed_mps;
            let is_near = match conflict.kind {
                ConflictKind::Diverge => reach_m > tail_m && crosser.tail_m() < tail_m,
                _ => reach_m > conflict.theirs_m.start && crosser.tail_m() < conflict.theirs_m.end,
            };
            crosser.turn == conflict.other && !crosser.is_guessed() && is_near
        })
    })
}

/// Whether backing would take the driver's flank into an outsider who is alongside.
fn would_scrape(me: &Situation) -> bool {
    const MARGIN_M: f32 = 0.15;
    /// Whatever is this far forward is being backed away from.
    const BONNET_M: f32 = 1.0;
    let mut outline = me
        .outline_after(-0.4 - BONNET_M / 2.0, me.network())
        .grown(MARGIN_M);
    outline.half_m.x -= BONNET_M / 2.0;
    me.body.is_none()
        && me
            .street
            .outlines
            .iter()
            .any(|other| outline.overlaps(other))
}
