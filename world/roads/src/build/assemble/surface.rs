//! A junction's heights: the plane that best fits its mouths, bent to meet each one exactly.

use glam::{Mat2, Vec2, Vec3};

use crate::build::draft::Draft;
use crate::build::site::{Site, SiteArm};
use crate::ease;
use crate::polygon::nearest_on_segment;

/// A road's grade goes on this far into a junction, so that its mouth is no crest.
const GRADE_CARRIES_M: f32 = 25.0;

pub(super) struct Surface {
    /// Each arm's two kerbs.
    mouths: Vec<[Vec3; 2]>,
    /// How each arm climbs as it leaves.
    climbs: Vec<Vec2>,
    origin: Vec3,
    gradient: Vec2,
}

impl Surface {
    pub fn new(draft: &Draft, site: &Site) -> Self {
        let mouths: Vec<[Vec3; 2]> = (0..site.arms.len())
            .map(|arm| kerbs(draft, site, arm))
            .collect();
        let corners = || mouths.iter().flatten().copied();
        let origin = corners().sum::<Vec3>() / corners().count() as f32;
        // The identity keeps a single mouth, which fixes no slope along the road, level.
        let (mut spread, mut rise) = (Mat2::IDENTITY, Vec2::ZERO);
        for offset in corners().map(|corner| corner - origin) {
            let across = offset.truncate();
            spread += Mat2::from_cols(across * across.x, across * across.y);
            rise += across * offset.z;
        }
        let climb = |arm: &SiteArm| {
            let along_m = draft.along_m(arm.end, arm.trim_m);
            let at = draft.links[arm.end.link].path.at(along_m);
            at.direction * at.grade
        };
        Self {
            gradient: spread.inverse() * rise,
            climbs: site.arms.iter().map(climb).collect(),
            mouths,
            origin,
        }
    }

    pub fn lift(&self, point: Vec2) -> Vec3 {
        let plane_m =
            |point: Vec2| self.origin.z + self.gradient.dot(point - self.origin.truncate());
        let (mut sum, mut total) = (0.0, 0.0);
        for ([right, left], climb) in self.mouths.iter().zip(&self.climbs) {
            let nearest = nearest_on_segment(right.truncate(), left.truncate(), point);
            let weight = 1.0 / (nearest.distance_squared(point) + 1e-6);
            let carried = ease(1.0 - nearest.distance(point) / GRADE_CARRIES_M);
            let onward_m = carried * (*climb - self.gradient).dot(point - nearest);
            sum += weight * (right.z - plane_m(nearest) + onward_m);
            total += weight;
        }
        point.extend(plane_m(point) + sum / total)
    }
}

/// The right and left kerbs of an arm's mouth, looking away from the junction.
pub(super) fn kerbs(draft: &Draft, site: &Site, arm: usize) -> [Vec3; 2] {
    let (end, mouth) = (site.arms[arm].end, site.mouth(draft, arm));
    let height_m = draft.links[end.link]
        .frame(draft.along_m(end, site.arms[arm].trim_m))
        .0
        .z;
    let half_width_m = draft.section(end).half_width_m();
    [-half_width_m, half_width_m].map(|left_m| mouth.shifted(left_m).position.extend(height_m))
}
