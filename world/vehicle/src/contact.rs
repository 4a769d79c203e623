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
    pub on_edge: bool,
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
            .chain(below)
            .max_by(|a, b| a.level_m.total_cmp(&b.level_m))
    }

    fn cast(&self, ahead_m: f32) -> Option<Footing> {
        let from = self.from + Vec3::X * ahead_m;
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
            on_edge: false,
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
            on_edge: depth_is_a_kerb(below.map(depth_under_top)),
            ..edge
        })
    }
}

/// Tells a kerb from the crest of a hump or a lip in the road.
fn depth_is_a_kerb(depth_m: Option<f32>) -> bool {
    const LOWEST_KERB_M: f32 = 0.06;
    depth_m.is_some_and(|depth_m| depth_m > LOWEST_KERB_M)
}
