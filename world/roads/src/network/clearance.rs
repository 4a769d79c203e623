//! The room round a lane in which no scenery stands, and on which long vehicles are routed.

use super::Lane;

/// Half a bus, and a little to spare.
const STRAIGHT_REACH_M: f32 = 1.7;
/// A 12 m bus on a bend of radius R needs about this many square metres, divided by R, more.
const SWING_M2: f32 = 16.0;
const LARGEST_SWING_M: f32 = 1.8;
const HALF_BUS_LENGTH_M: f32 = 6.0;

impl Lane {
    /// The most that [`Self::kept_clear_m`] is, for a lane of any usual width.
    pub const WIDEST_CLEARING_M: f32 = STRAIGHT_REACH_M + LARGEST_SWING_M;

    /// How far to each side of its middle nothing solid stands, at a place along it.
    pub fn kept_clear_m(&self, along_m: f32) -> f32 {
        let from_m = (along_m - HALF_BUS_LENGTH_M).max(0.0);
        let to_m = (along_m + HALF_BUS_LENGTH_M).min(self.length_m());
        let [before, after] = [from_m, to_m].map(|at_m| self.path.at(at_m).direction);
        let swing_m =
            SWING_M2 * before.angle_to(after).abs() / (to_m - from_m).max(HALF_BUS_LENGTH_M);
        (self.width_m / 2.0).max(STRAIGHT_REACH_M + swing_m.min(LARGEST_SWING_M))
    }
}
