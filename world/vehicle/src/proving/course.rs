//! The ground of the proving ground.

use glam::Vec3;

use crate::{Ground, GroundHit, RoadConditions, Surface};

/// An endless plane through the origin, with blocks on it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Course {
    /// How much it rises per metre east.
    pub grade: f32,
    /// Of the plane and the blocks.
    pub surface: Surface,
    /// The weather's effect.
    pub conditions: RoadConditions,
    /// Kerbs and walls.
    pub blocks: Vec<Block>,
}

/// A box with its edges along the world's axes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Block {
    /// Its south-west bottom corner.
    pub min: Vec3,
    /// Its north-east top corner.
    pub max: Vec3,
}

impl Course {
    /// Straight up from the plane.
    pub fn normal(&self) -> Vec3 {
        Vec3::new(-self.grade, 0.0, 1.0).normalize()
    }
}

impl Block {
    /// A ray's way in, as a distance and a normal.
    fn entry(&self, from: Vec3, direction: Vec3) -> Option<(f32, Vec3)> {
        let (to_min, to_max) = ((self.min - from) / direction, (self.max - from) / direction);
        let (entries, exits) = (to_min.min(to_max), to_min.max(to_max));
        let distance_m = entries.max_element();
        let normal = Vec3::select(
            entries.cmpeq(Vec3::splat(distance_m)),
            -direction.signum(),
            Vec3::ZERO,
        );
        (0.0..=exits.min_element())
            .contains(&distance_m)
            .then(|| (distance_m, normal.normalize_or(Vec3::Z)))
    }
}

impl Ground for Course {
    fn cast(&self, from: Vec3, direction: Vec3, reach_m: f32) -> Option<GroundHit> {
        let floor = Plane::facing(self.normal())
            .cast(from, direction, reach_m)
            .map(|hit| (hit.distance_m, hit.normal));
        let blocks = self
            .blocks
            .iter()
            .filter_map(|block| block.entry(from, direction));
        let (distance_m, normal) = blocks.chain(floor).min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance_m <= reach_m).then_some(GroundHit {
            distance_m,
            normal,
            surface: self.surface,
        })
    }

    fn conditions(&self) -> RoadConditions {
        self.conditions
    }
}

/// Dry asphalt through the origin.
pub(crate) struct Plane {
    normal: Vec3,
}

impl Plane {
    pub fn facing(normal: Vec3) -> Self {
        Self { normal }
    }
}

impl Ground for Plane {
    fn cast(&self, from: Vec3, direction: Vec3, reach_m: f32) -> Option<GroundHit> {
        let distance_m = -from.dot(self.normal) / direction.dot(self.normal);
        (0.0..=reach_m).contains(&distance_m).then_some(GroundHit {
            distance_m,
            normal: self.normal,
            surface: Surface::Asphalt,
        })
    }
}
