//! Whether a physical vehicle is about to run someone down, and which way they should jump.

use bevy::math::{Vec2, Vec3};
use giveway_sim::{Footprint, RoadUser};

/// What someone wants between themselves and its path.
const BERTH_M: f32 = 0.5;

/// A vehicle as someone on foot sees it.
pub(crate) struct Danger {
    pub footprint: Footprint,
    /// Negative in reverse.
    pub speed_mps: f32,
    /// How fast its heading turns to the left for each metre that it goes forwards.
    pub bend_per_m: f32,
}

impl Danger {
    pub fn of(user: &RoadUser) -> Self {
        let (before, now) = (user.previous_pose, user.pose);
        let moved_m = (now.position - before.position).dot(now.forward);
        let turned_rad = before.direction().perp_dot(now.direction());
        Self {
            footprint: Footprint::of(user),
            speed_mps: user.speed_mps,
            bend_per_m: if moved_m.abs() > 0.02 {
                turned_rad / moved_m
            } else {
                0.0
            },
        }
    }

    /// The shortest way out of its path, for someone who is in it.
    pub fn way_out(&self, here: Vec3) -> Option<Vec2> {
        const FORESIGHT_S: f32 = 0.9;
        const GENTLEST_BEND_PER_M: f32 = 0.02;
        let (middle, direction) = (self.footprint.middle, self.footprint.direction);
        let (half_m, apart) = (self.footprint.half_m, (here - middle).truncate());
        let ahead_m = direction.dot(apart) * if self.speed_mps < 0.0 { -1.0 } else { 1.0 };
        let reach_m = half_m.x + 0.6;
        let is_near = (-reach_m..reach_m + self.speed_mps.abs() * FORESIGHT_S).contains(&ahead_m)
            && (here.z - middle.z).abs() < 2.5;
        let is_before_its_nose = self.speed_mps > 0.0 && ahead_m > half_m.x;
        let (outwards, off_m, half_path_m) =
            match is_before_its_nose && self.bend_per_m.abs() > GENTLEST_BEND_PER_M {
                true => self.on_its_ring(apart),
                false => (direction.perp(), direction.perp_dot(apart), half_m.y),
            };
        (is_near && off_m.abs() < half_path_m + BERTH_M).then(|| outwards * off_m.signum())
    }

    /// In a bend it sweeps a ring, from inside its rear axle out to the far corner of its nose. Gives the way outwards
    /// from a point, how far outside the ring's middle that lies, and half the ring's width.
    fn on_its_ring(&self, apart: Vec2) -> (Vec2, f32, f32) {
        /// Where the rear axle is, as a share of the way from its middle to its tail.
        const AXLE_SHARE: f32 = 0.5;
        let (direction, half_m) = (self.footprint.direction, self.footprint.half_m);
        let radius_m = self.bend_per_m.recip();
        let outwards = apart - direction.perp() * radius_m + direction * AXLE_SHARE * half_m.x;
        let inner_m = radius_m.abs() - half_m.y;
        let outer_m = libm::hypotf(radius_m.abs() + half_m.y, (1.0 + AXLE_SHARE) * half_m.x);
        let off_m = outwards.length() - inner_m.midpoint(outer_m);
        (
            outwards.normalize_or_zero(),
            off_m,
            (outer_m - inner_m) / 2.0,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bus(bend_per_m: f32) -> Danger {
        let footprint = Footprint {
            middle: Vec3::ZERO,
            direction: Vec2::X,
            half_m: Vec2::new(6.0, 1.3),
        };
        Danger {
            footprint,
            speed_mps: 4.0,
            bend_per_m,
        }
    }

    #[test]
    fn nobody_jumps_to_the_side_that_a_nose_is_swinging_to() {
        let left_of_its_nose = Vec3::new(7.5, 0.6, 0.0);
        assert_eq!(bus(0.0).way_out(left_of_its_nose), Some(Vec2::Y));
        let way = bus(1.0 / 6.0).way_out(left_of_its_nose).unwrap();
        assert!(way.y < 0.0 && way.x > 0.0);
        assert_eq!(bus(1.0 / 6.0).way_out(Vec3::new(9.5, 0.4, 0.0)), None);
    }
}
