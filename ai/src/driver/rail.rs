//! Remembering the straight piece of lane under an axle, since searching a lane's path misses the cache.

use bevy::math::Vec3;
use giveway_roads::{LaneId, Network};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rail {
    lane: Option<LaneId>,
    segment: u32,
    from_m: f32,
    to_m: f32,
    start: Vec3,
    /// The change in position over one metre in plan.
    slope: Vec3,
}

impl Rail {
    /// The point `left_m` beside a place on a lane. Beyond its ends the lane carries straight on.
    pub fn point(&mut self, lane: LaneId, along_m: f32, left_m: f32, network: &Network) -> Vec3 {
        if self.lane != Some(lane) || !(self.from_m..self.to_m).contains(&along_m) {
            self.move_to(lane, along_m, network);
        }
        self.start
            + self.slope * (along_m - self.from_m)
            + (self.slope.truncate().perp() * left_m).extend(0.0)
    }

    fn move_to(&mut self, lane: LaneId, along_m: f32, network: &Network) {
        let path = &network[lane].path;
        let (points, distances_m) = (path.points(), path.distances_m());
        let goes_on = self.lane == Some(lane) && along_m >= self.from_m;
        let mut segment = if goes_on { self.segment as usize } else { 0 };
        while segment + 2 < points.len() && distances_m[segment + 1] <= along_m {
            segment += 1;
        }
        let (from_m, to_m) = (distances_m[segment], distances_m[segment + 1]);
        let slope = (points[segment + 1] - points[segment]) / (to_m - from_m);
        *self = Self {
            lane: Some(lane),
            segment: segment as u32,
            from_m,
            to_m,
            start: points[segment],
            slope,
        };
    }
}
