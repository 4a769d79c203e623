//! The rectangle that a body covers, for telling whether two touch without asking Rapier.

use bevy::prelude::*;

use crate::RoadUser;

/// Bodies further apart than this in height are on different levels.
const OTHER_LEVEL_M: f32 = 2.5;

/// A body's outline in plan.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    /// The ground under its middle.
    pub middle: Vec3,
    /// The unit direction of its length.
    pub direction: Vec2,
    /// Half its length and half its width.
    pub half_m: Vec2,
}

impl Footprint {
    /// Where a road user is now.
    pub fn of(user: &RoadUser) -> Self {
        Self {
            middle: user.pose.position,
            direction: user.pose.direction(),
            half_m: Vec2::new(user.size.length_m, user.size.width_m) / 2.0,
        }
    }

    /// The same, larger by `margin_m` all round.
    pub fn grown(self, margin_m: f32) -> Self {
        Self {
            half_m: self.half_m + margin_m,
            ..self
        }
    }

    /// The same, somewhere else.
    pub fn moved(self, by: Vec2) -> Self {
        Self {
            middle: self.middle + by.extend(0.0),
            ..self
        }
    }

    /// All that it covers in a straight run, which is backwards if negative.
    pub fn stretched(self, run_m: f32) -> Self {
        Self {
            half_m: self.half_m + Vec2::X * run_m.abs() / 2.0,
            ..self.moved(self.direction * run_m / 2.0)
        }
    }

    /// How far it reaches from its middle along a unit axis.
    pub fn reach_m(&self, axis: Vec2) -> f32 {
        self.direction.dot(axis).abs() * self.half_m.x
            + self.direction.perp_dot(axis).abs() * self.half_m.y
    }

    /// Whether the two share any ground, by the separating axis test.
    pub fn overlaps(&self, other: &Self) -> bool {
        let apart = other.middle - self.middle;
        let axes = [
            self.direction,
            self.direction.perp(),
            other.direction,
            other.direction.perp(),
        ];
        apart.z.abs() < OTHER_LEVEL_M
            && axes.into_iter().all(|axis| {
                apart.truncate().dot(axis).abs() < self.reach_m(axis) + other.reach_m(axis)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_touches_but_a_bridge_above_does_not() {
        let car = Footprint {
            middle: Vec3::ZERO,
            direction: Vec2::X,
            half_m: Vec2::new(2.0, 1.0),
        };
        let across = Footprint {
            direction: Vec2::Y,
            ..car
        };
        assert!(car.overlaps(&across.moved(Vec2::splat(2.9))));
        assert!(!car.overlaps(&across.moved(Vec2::new(2.9, 3.1))));
        assert!(!car.overlaps(&Footprint {
            middle: Vec3::Z * 5.0,
            ..car
        }));
    }
}
