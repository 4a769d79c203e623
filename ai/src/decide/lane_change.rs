//! Changing lane: whether there is a gap, and asking for it.

use giveway_roads::{LaneId, Projected};
use giveway_sim::TRAFFIC_STEP_S;

use super::intent::{Intent, Request};
use super::situation::Situation;
use crate::driver::{Activity, Outlook, PlanEnd};
use crate::pace::{Pace, SIDE_GAP_M};
use crate::street::{Hold, Occupant};

/// How long a change of lane takes at speed.
const CHANGE_S: f32 = 3.0;
const QUICKEST_CHANGE_S: f32 = 1.6;
const SHORTEST_CHANGE_M: f32 = 7.0;
const CORNERED_S: f32 = 12.0;
const OFF_LINE_M: f32 = 0.45;
/// The indicator shows for this long before the wheel turns.
const NOTICE_S: f32 = 1.0;
/// The hardest braking that a change may ask of anyone.
const IMPOSED_MPS2: f32 = 2.0;
/// The least time gap to those ahead and behind on arrival.
const LEAST_GAP_S: f32 = 0.75;
const LEAST_GAP_M: f32 = 1.4;

/// A place on a lane, as it would be for the driver.
pub(crate) struct Slot {
    /// The driver's acceleration there.
    pub own_mps2: f32,
    /// The acceleration of whoever would be behind it.
    pub follower_mps2: f32,
    pub is_safe: bool,
}

/// Sizes up the place on `lane` where the front bumper would be at `along_m`.
pub(crate) fn slot(me: &Situation, lane: LaneId, along_m: f32) -> Slot {
    let half_m = me.size.width_m / 2.0 + SIDE_GAP_M;
    let counts = |body: &&Occupant| {
        body.user != me.user && (body.is_in_the_way() || body.overlaps((-half_m, half_m)))
    };
    let (behind, ahead) = me.street.split_at(lane, along_m);
    let mut slot = Slot {
        own_mps2: me.pace.cruise(me.wanted_mps),
        follower_mps2: 0.0,
        is_safe: true,
    };
    if let Some(leader) = ahead.iter().find(counts) {
        let gap_m = leader.tail_m - along_m;
        slot.own_mps2 = slot.own_mps2.min(me.pace.follow(gap_m, leader.speed_mps));
        slot.is_safe = gap_m > LEAST_GAP_M.max(LEAST_GAP_S * me.speed_mps)
            && slot.own_mps2 > -IMPOSED_MPS2 - 0.5;
    }
    let on_lane = behind
        .iter()
        .rfind(counts)
        .map(|body| (body.front_m, body.speed_mps));
    if let Some((front_m, speed_mps)) =
        on_lane.or_else(|| me.street.next_to_arrive(lane, me.atlas()))
    {
        let gap_m = along_m - me.size.length_m - front_m;
        slot.follower_mps2 = Pace::typical(speed_mps)
            .follow(gap_m, me.speed_mps)
            .min(0.0);
        slot.is_safe &=
            gap_m > LEAST_GAP_M.max(LEAST_GAP_S * speed_mps) && slot.follower_mps2 > -IMPOSED_MPS2;
    }
    slot
}

/// The length of road that a change begun now would take, if the lane has that much left.
pub(crate) fn room_to_change_m(me: &Situation) -> Option<f32> {
    let on_one_lane = !me.leg().is_turn && me.itinerary.current == 0;
    let shortest_m = (QUICKEST_CHANGE_S * me.speed_mps)
        .max(SHORTEST_CHANGE_M)
        .max(1.2 * me.size.length_m);
    let length_m = (CHANGE_S * me.speed_mps)
        .max(shortest_m)
        .min(me.to_lane_end_m() - 0.4 * me.size.length_m);
    // One that has stood at the very end of the wrong lane finishes the move beyond it.
    let is_cornered = me.standing_s > CORNERED_S && me.itinerary.end == PlanEnd::WrongLane;
    let length_m = if is_cornered { shortest_m } else { length_m };
    // Nor can it finish its last move, if that has brought it to the end of another wrong lane. Further back it
    // must, since others see it on two lanes at most.
    let is_busy = is_moving_across(me) && !(is_cornered && me.to_lane_end_m() < shortest_m);
    (on_one_lane && !is_busy && !me.activity.is_out_of_line() && length_m >= shortest_m)
        .then_some(length_m)
}

/// A vehicle that stands a little off its line cannot finish straightening up, and must not wait to.
fn is_moving_across(me: &Situation) -> bool {
    me.is_shifting() && (me.shift.to_left_m - me.shift.from_left_m).abs() > OFF_LINE_M
}

/// Signals for a neighbouring lane, and asks for a place in it as soon as there is a gap.
pub(super) fn move_over(
    me: &Situation,
    to: LaneId,
    needs_it: bool,
    intent: &mut Intent,
) -> Result<(), Request> {
    let signalled_s = me.activity.signalled_s() + TRAFFIC_STEP_S;
    intent.activity = Activity::MovingOver {
        to,
        needs_it,
        signalled_s,
    };
    let Some(over_m) = room_to_change_m(me).filter(|_| signalled_s >= NOTICE_S) else {
        return Ok(());
    };
    // Its claims go with the old lane, so it has to be able to stop at the new one's line.
    let could_stop = !me.atlas()[to].guarded
        || me.pace.braking_to_stop_mps2(me.to_lane_end_m() - 1.0) < me.pace.braking_mps2 + 0.5;
    let guess_m = me.along_neighbour_m(to, me.moment);
    if !could_stop || is_owed_to_another(me, to) || !slot(me, to, guess_m).is_safe {
        return Ok(());
    }
    let front = me.network()[me.leg().lane].path.position_at(me.along_m());
    let Projected {
        along_m, left_m, ..
    } = (me.network()[to].path).project_between(front.truncate(), guess_m - 15.0, guess_m + 15.0);
    let unfinished_m = me.shift.left_at(me.front_m) - me.shift.to_left_m;
    match slot(me, to, along_m).is_safe {
        true => Err(Request::Lane {
            to,
            along_m,
            left_m: left_m + unfinished_m * f32::from(is_moving_across(me)),
            over_m,
        }),
        false => Ok(()),
    }
}

/// Whether someone has long been waiting to enter a lane, for the very room that the driver would take.
fn is_owed_to_another(me: &Situation, lane: LaneId) -> bool {
    const LONG_S: f32 = 90.0;
    let ways_in = me.network()[lane].previous.iter();
    ways_in
        .filter_map(|turn| me.street.approaching(*turn))
        .any(|first| first.hold == Some(Hold::Room) && first.standing_s > LONG_S + me.held_up_s)
}

/// Stops with room to move across before the lane ends, or failing that, at its end.
pub(super) fn wait_for_a_chance(me: &Situation, to_end_m: f32, outlook: &mut Outlook) {
    /// The room left at the end of the wrong lane, for pulling out of it.
    const LAST_CHANCE_M: f32 = 11.0;
    let mut room_m = LAST_CHANCE_M.max(2.0 * me.size.length_m);
    // The player's bus may have to wait here for long, and can move across only once its tail is on the lane.
    if me.body.is_some() && me.gauge().is_long() {
        room_m = room_m.min(me.itinerary.last_leg().facts.length_m - me.size.length_m - 2.0);
    }
    // One move across has to be finished before the next can begin.
    if !me.is_shifting() || me.activity.is_aside() {
        outlook.allow(
            me.pace
                .stop_in(to_end_m - room_m)
                .max(-1.5 * me.pace.braking_mps2),
        );
    }
    outlook.stop_before(to_end_m, &me.pace);
}
