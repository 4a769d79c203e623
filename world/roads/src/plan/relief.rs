//! The lie of the land before any road is laid on it.

use glam::{Vec2, Vec3};

use super::raster::Raster;
use crate::polygon::Bounds;
use crate::{Heights, Projection};

/// A rise or hollow in the ground.
#[derive(Clone, Copy, Debug)]
pub struct Hill {
    /// Its top.
    pub centre: Vec2,
    /// How far out it reaches.
    pub radius_m: f32,
    /// The height of its top; negative for a hollow.
    pub height_m: f32,
}

/// The ground away from roads and water: an author's hills, or a survey's heights above the sea. By default it is flat.
#[derive(Clone, Debug, Default)]
pub struct Relief {
    hills: Vec<Hill>,
    /// The survey, and then what has been added to it to meet the roads.
    layers: Vec<Raster>,
}

impl Relief {
    /// Level ground with these on it.
    pub fn of_hills(hills: Vec<Hill>) -> Self {
        Self {
            hills,
            layers: Vec::new(),
        }
    }

    /// The ground of a model, with its voids filled and the roofs and trees that it measured smoothed away.
    pub fn surveyed(heights: &Heights, projection: &Projection, bounds: Bounds) -> Self {
        const MOST_CELLS_A_SIDE: f32 = 600.0;
        let blur_m = (1.5 * heights.spacing_m()).clamp(12.0, 60.0);
        let cell_m =
            (0.7 * blur_m).max((bounds.max - bounds.min).max_element() / MOST_CELLS_A_SIDE);
        let mut raster = Raster::zero(bounds, cell_m);
        for (first, row) in raster.rows_mut() {
            // Along a parallel, longitude goes evenly with distance.
            let (latitude_deg, middle_deg) = projection.to_degrees(first.with_x(0.0));
            let east_m = projection.metres_per_degree(latitude_deg).0;
            for (column, height_m) in row.iter_mut().enumerate() {
                let east_deg = f64::from(first.x + column as f32 * cell_m) / east_m;
                *height_m = heights
                    .at(latitude_deg, middle_deg + east_deg)
                    .unwrap_or(f32::NAN);
            }
        }
        raster.fill_voids();
        raster.blur(blur_m);
        Self {
            hills: Vec::new(),
            layers: vec![raster],
        }
    }

    /// Whether it comes from a survey.
    pub fn is_surveyed(&self) -> bool {
        !self.layers.is_empty()
    }

    /// The height at a point.
    pub fn height_m(&self, point: Vec2) -> f32 {
        let of_hill =
            |hill: &Hill| hill.height_m * ease(1.0 - point.distance(hill.centre) / hill.radius_m);
        let of_layer = |layer: &Raster| layer.at(point);
        (self.hills.iter().map(of_hill))
            .chain(self.layers.iter().map(of_layer))
            .sum()
    }

    /// Whether it is at zero all over some bounds.
    pub fn is_flat_in(&self, bounds: Bounds) -> bool {
        let reaches = |hill: &Hill| Bounds::around(hill.centre, hill.radius_m).touches(bounds);
        !self.is_surveyed() && !self.hills.iter().any(reaches)
    }

    /// Fills in what lies lower. Surveys go on down to the sea's bed, and smoothing drags the shore with them.
    pub(crate) fn raise_to(&mut self, lowest_m: f32) {
        for (_, row) in self.layers.iter_mut().take(1).flat_map(Raster::rows_mut) {
            row.iter_mut()
                .for_each(|height_m| *height_m = height_m.max(lowest_m));
        }
    }

    /// Bends it through some points, broadly and then closely, so that roads have no cliffs beside them.
    pub(crate) fn bend_through(&mut self, points: &[Vec3]) {
        const CELLS_M: [f32; 2] = [40.0, 12.0];
        const MOST_CELLS_A_SIDE: f32 = 1600.0;
        let bounds = Bounds::of(points.iter().map(|point| point.truncate()));
        for cell_m in CELLS_M.into_iter().filter(|_| !points.is_empty()) {
            let cell_m = cell_m.max((bounds.max - bounds.min).max_element() / MOST_CELLS_A_SIDE);
            let misses = points
                .iter()
                .map(|point| point.with_z(point.z - self.height_m(point.truncate())));
            self.layers
                .push(Raster::spread_from(misses, bounds, cell_m));
        }
    }
}

/// Eases from 0 to 1 as `share` does.
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
