//! Finds where a round wheel touches the ground, using rays.
//!
//! One ray under the hub would meet a kerb only when the hub is over it. So two more look ahead and behind, and when
//! one of them lands on a step, bisection finds the step's edge and the wheel's circle is rested on that.

use glam::Vec3;

use crate::{BodyState, Ground, Surface};

/// How far ahead and behind to look, in wheel radii. A wheel meets a step of 0.4 radii at this distance.
const LOOK_AHEAD: f32 = 0.8;
/// A smaller step than this is not worth finding.
const SMALLEST_STEP_M: f32 = 0.012;
/// A lower step is a lip in the road or the crest of a hump.
pub(crate) const LOWEST_KERB_M: f32 = 0.06;
/// In wheel radii. A higher step is a wall, and the body meets it.
const HIGHEST_STEP: f32 = 0.75;
const BISECTIONS: usize = 8;
/// A tyre wraps round an edge, so the edge pushes back less than it would on a rigid wheel.
const EDGE_PUSH_BACK: f32 = 0.6;
/// The cosine of the steepest slope, relative to the body, that a wheel can stand on.
const STEEPEST_GROUND: f32 = 0.35;

/// Where a wheel meets the ground, in the body frame.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Footing {
    pub point: Vec3,
    pub normal: Vec3,
    /// The height of the bottom of a wheel that just touches here.
    pub level_m: f32,
    pub surface: Surface,
    /// The height of the step whose edge this is; 0 on open ground.
    pub step_m: f32,
}

/// The rays of one wheel.
pub(crate) struct Probe<'a, G: ?Sized> {
    pub ground: &'a G,
    pub body: &'a BodyState,
    /// In the body frame, above the hub's highest position.
    pub from: Vec3,
    pub reach_m: f32,
    pub radius_m: f32,
}

impl<G: Ground + ?Sized> Probe<'_, G> {
    /// The highest footing within reach.
    pub fn footing(&self) -> Option<Footing> {
        let below = self.cast(0.0);
        let look = LOOK_AHEAD * self.radius_m;
        [look, -look]
            .into_iter()
            .filter_map(|ahead_m| self.edge_towards(ahead_m, below))
            .chain(below.map(|below| self.square_to_ground(below)))
            .max_by(|a, b| a.level_m.total_cmp(&b.level_m))
    }

    /// How squarely the wheel has met a step that it is now on, 0 to 1, judged by how soon the step's top reaches
    /// to both sides of it.
    pub fn squareness(&self, footing: &Footing, direction: f32) -> f32 {
        const TO_EACH_SIDE_M: f32 = 0.1;
        let spans = |beyond_m: f32| {
            [TO_EACH_SIDE_M, -TO_EACH_SIDE_M].into_iter().all(|y| {
                let top = self.cast_from(
                    self.from.with_x(footing.point.x) + Vec3::new(beyond_m * direction, y, 0.0),
                );
                top.is_some_and(|top| (footing.point - top.point).dot(top.normal) < LOWEST_KERB_M)
            })
        };
        [(0.1, 1.0), (0.35, 0.5)]
            .into_iter()
            .find(|&(beyond_m, _)| spans(beyond_m))
            .map_or(0.2, |(_, squareness)| squareness)
    }

    /// When the body pitches, the wheel still touches square below its hub and not along the ray.
    fn square_to_ground(&self, below: Footing) -> Footing {
        let tilt = below.normal.x;
        Footing {
            point: below.point + Vec3::new(-tilt, 0.0, tilt * tilt) * self.radius_m,
            ..below
        }
    }

    fn cast(&self, ahead_m: f32) -> Option<Footing> {
        self.cast_from(self.from + Vec3::X * ahead_m)
    }

    fn cast_from(&self, from: Vec3) -> Option<Footing> {
        let hit = self.ground.cast(
            self.body.point(from),
            self.body.rotation * Vec3::NEG_Z,
            self.reach_m,
        )?;
        let normal = self.body.rotation.inverse() * hit.normal;
        let point = from - Vec3::Z * hit.distance_m;
        (normal.z > STEEPEST_GROUND).then_some(Footing {
            point,
            normal,
            level_m: point.z,
            surface: hit.surface,
            step_m: 0.0,
        })
    }

    fn edge_towards(&self, ahead_m: f32, below: Option<Footing>) -> Option<Footing> {
        let top = self.cast(ahead_m)?;
        let depth_under_top = |footing: Footing| (top.point - footing.point).dot(top.normal);
        if below.is_some_and(|below| {
            !(SMALLEST_STEP_M..HIGHEST_STEP * self.radius_m).contains(&depth_under_top(below))
        }) {
            return None;
        }
        let (mut low_m, mut high_m, mut edge) = (0.0, ahead_m, top);
        for _ in 0..BISECTIONS {
            let middle_m = (low_m + high_m) / 2.0;
            match self
                .cast(middle_m)
                .filter(|&footing| depth_under_top(footing) < SMALLEST_STEP_M)
            {
                Some(footing) => (high_m, edge) = (middle_m, footing),
                None => low_m = middle_m,
            }
        }
        let hub_above_edge_m = (self.radius_m.powi(2) - high_m.powi(2)).sqrt();
        Some(Footing {
            normal: (edge.normal * hub_above_edge_m - Vec3::X * high_m * EDGE_PUSH_BACK)
                .normalize(),
            level_m: edge.point.z + hub_above_edge_m - self.radius_m,
            step_m: below.map_or(0.0, depth_under_top),
            ..edge
        })
    }
}

impl Footing {
    pub fn on_kerb(&self) -> bool {
        self.step_m > LOWEST_KERB_M
    }
}
