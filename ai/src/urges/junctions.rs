//! The urges of a driver who is waiting, or sees another wait.

use giveway_roads::LaneId;

use crate::decide::{Situation, plea_at, room_to_change_m};
use crate::driver::{Driver, PlanEnd};
use crate::street::Hold;

pub(super) const GIVE_WAY: f32 = 0.2;
const NO_OTHER_WAY: f32 = 0.85;

pub(super) fn push_in(me: &Situation) -> f32 {
    (GIVE_WAY * me.at_line_s / (3.0 * me.temperament.patience_s)).min(0.4)
}

pub(super) fn let_out(me: &Situation) -> Option<(f32, LaneId)> {
    let (turn, distance_m) =
        (me.outlook.line).filter(|(turn, _)| Some(*turn) != me.memory.gave_up_at)?;
    let plea = plea_at(me, me.network()[turn].turn()?, distance_m);
    (plea > 1.0).then_some(((0.3 + 0.1 * plea).min(0.88), turn))
}

pub(super) fn reroute(me: &Situation) -> Option<f32> {
    has_missed_its_lane(me)
        .then_some(NO_OTHER_WAY)
        .or_else(|| is_tired_of_waiting(me))
}

/// How much a standing driver wants another way, if it does.
pub(super) fn is_tired_of_waiting(driver: &Driver) -> Option<f32> {
    const WAIT_IN_A_QUEUE_S: f32 = 35.0;
    if driver.standing_s == 0.0 || driver.memory.settling_on_route_s > 0.0 {
        None
    } else if driver.is_shut_out() {
        Some(NO_OTHER_WAY)
    } else {
        let is_jammed = driver.held_up_s > WAIT_IN_A_QUEUE_S
            && driver.itinerary.end != PlanEnd::WrongLane
            && driver.outlook.hold != Some(Hold::Light);
        is_jammed.then_some(0.42)
    }
}

fn has_missed_its_lane(me: &Situation) -> bool {
    /// On a faster road than this, nobody stops to wait for a lane.
    const NO_STOPPING_MPS: f32 = 19.0;
    const WAIT_FOR_LANE_S: f32 = 9.0;
    let (itinerary, last) = (&me.itinerary, me.itinerary.last_leg());
    let is_near = last.end_m - me.front_m < me.deciding_m + 2.0 * me.size.length_m + 8.0;
    if itinerary.end != PlanEnd::WrongLane || me.outlook.line.is_some() || !is_near {
        return false;
    }
    let (on_it, has_no_room) = (
        itinerary.current + 1 == itinerary.legs.len(),
        room_to_change_m(me).is_none(),
    );
    let too_late = on_it && itinerary.current == 0 && !me.is_shifting() && has_no_room;
    let too_fast = on_it
        && me.wanted_mps > NO_STOPPING_MPS
        && (10.0..0.6 * me.wanted_mps).contains(&me.speed_mps);
    let cannot_start = me.standing_s > 1.0 && has_no_room;
    let mut other_ways = me.atlas().router(me.gauge()).exits(me.network(), last.lane);
    (too_late || too_fast || cannot_start || me.standing_s > WAIT_FOR_LANE_S)
        && other_ways.next().is_some()
        && !crate::routing::waits_to_be_let_over(me, me.moment)
}
