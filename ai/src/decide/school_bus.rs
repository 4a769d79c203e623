//! Stopping for a school bus that is letting children on or off, or passing it at a walk.

use giveway_roads::LaneId;

use super::situation::Situation;
use crate::driver::Outlook;

/// Children cross this near the bus.
const ROOM_M: f32 = 5.0;
/// One who would have to brake harder was already going by as its lamps came on.
const HARDEST_MPS2: f32 = 5.0;

/// `to_start_m` is from the driver's front to the start of the lane.
pub(super) fn mind_school_buses(
    me: &Situation,
    lane: LaneId,
    to_start_m: f32,
    outlook: &mut Outlook,
) {
    let Some(law) = &me.network().code.school_bus else {
        return;
    };
    for beside_m in me.street.beside_school_buses(lane) {
        let (near_m, far_m) = (to_start_m + beside_m.start, to_start_m + beside_m.end);
        if far_m < -me.size.length_m || me.is_at_its_school_stop() {
            continue;
        }
        let mps2 = match law.passing_mps > 0.0 {
            true => me.pace.slow_to(law.passing_mps, near_m - ROOM_M),
            false if near_m > 0.0 && me.pace.braking_to_stop_mps2(near_m) < HARDEST_MPS2 => {
                me.pace.stop_in(near_m - ROOM_M)
            }
            false => continue,
        };
        outlook.allow(mps2.max(-HARDEST_MPS2));
    }
}
