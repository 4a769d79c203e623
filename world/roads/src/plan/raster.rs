//! Figures on a square grid over a town.

use std::collections::VecDeque;

use glam::{Vec2, Vec3};

use crate::polygon::Bounds;

#[derive(Clone, Debug)]
pub(super) struct Raster {
    origin: Vec2,
    cell_m: f32,
    columns: usize,
    /// Row by row, from the south.
    values: Vec<f32>,
}

impl Raster {
    pub fn zero(bounds: Bounds, cell_m: f32) -> Self {
        let size = ((bounds.max - bounds.min) / cell_m).as_uvec2() + 2;
        Self {
            origin: bounds.min,
            cell_m,
            columns: size.x as usize,
            values: vec![0.0; size.element_product() as usize],
        }
    }

    /// Near the points it has about their heights, and a few cells away it has faded to zero.
    pub fn spread_from(points: impl Iterator<Item = Vec3>, bounds: Bounds, cell_m: f32) -> Self {
        const FADED_CELLS: f32 = 5.0;
        /// Zero counts for as much as this many points in each metre of a cell's side.
        const WEIGHT_OF_ZERO_PER_M: f32 = 0.003;
        let mut sums = Self::zero(bounds.grown(FADED_CELLS * cell_m), cell_m);
        let mut weights = sums.clone();
        for point in points {
            for (index, share) in sums.corners(point.truncate()) {
                sums.values[index] += share * point.z;
                weights.values[index] += share;
            }
        }
        sums.blur(cell_m);
        weights.blur(cell_m);
        for (sum, weight) in sums.values.iter_mut().zip(weights.values) {
            *sum /= weight + WEIGHT_OF_ZERO_PER_M * cell_m;
        }
        sums
    }

    /// Each with the place of its first value.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = (Vec2, &mut [f32])> {
        let (origin, cell_m) = (self.origin, self.cell_m);
        let rows = self.values.chunks_mut(self.columns).enumerate();
        rows.map(move |(index, row)| (origin + Vec2::Y * index as f32 * cell_m, row))
    }

    /// The four values round a point, and the share of each.
    fn corners(&self, point: Vec2) -> [(usize, f32); 4] {
        let last = Vec2::new(
            self.columns as f32,
            (self.values.len() / self.columns) as f32,
        ) - 1.0;
        let place = ((point - self.origin) / self.cell_m).clamp(Vec2::ZERO, last);
        let cell = place.min(last - 1.0).as_uvec2();
        let (share, first) = (
            place - cell.as_vec2(),
            cell.y as usize * self.columns + cell.x as usize,
        );
        [
            (first, (1.0 - share.x) * (1.0 - share.y)),
            (first + 1, share.x * (1.0 - share.y)),
            (first + self.columns, (1.0 - share.x) * share.y),
            (first + self.columns + 1, share.x * share.y),
        ]
    }

    /// Beyond its edge it carries on as it is there.
    pub fn at(&self, point: Vec2) -> f32 {
        (self.corners(point).iter())
            .map(|(index, share)| self.values[*index] * share)
            .sum()
    }

    /// Gives each NaN the value nearest to it.
    pub fn fill_voids(&mut self) {
        let (columns, values) = (self.columns, &mut self.values);
        let count = values.len();
        let neighbours = |index: usize| {
            let column = index % columns;
            let along = [
                (column > 0).then(|| index - 1),
                (column + 1 < columns).then_some(index + 1),
            ];
            let across = [
                index.checked_sub(columns),
                Some(index + columns).filter(|next| *next < count),
            ];
            along.into_iter().chain(across).flatten()
        };
        let voids = (0..count).filter(|index| values[*index].is_nan());
        let mut shore: VecDeque<usize> = (voids.flat_map(neighbours))
            .filter(|index| !values[*index].is_nan())
            .collect();
        while let Some(known) = shore.pop_front() {
            for next in neighbours(known) {
                if values[next].is_nan() {
                    values[next] = values[known];
                    shore.push_back(next);
                }
            }
        }
    }

    /// By about a Gaussian of this deviation.
    pub fn blur(&mut self, deviation_m: f32) {
        // Each pass of 1, 2, 1 adds half a square cell to the variance.
        let passes = (2.0 * (deviation_m / self.cell_m).powi(2)).round() as usize;
        let (columns, count) = (self.columns, self.values.len());
        let mut along = self.values.clone();
        for _ in 0..passes {
            for (from, to) in self.values.chunks(columns).zip(along.chunks_mut(columns)) {
                for (value, three) in to[1..].iter_mut().zip(from.windows(3)) {
                    *value = (three[0] + 2.0 * three[1] + three[2]) / 4.0;
                }
                (to[0], to[columns - 1]) = (from[0], from[columns - 1]);
            }
            for (first, to) in (0_usize..)
                .step_by(columns)
                .zip(self.values.chunks_mut(columns))
            {
                let row = |first: usize| &along[first.min(count - columns)..][..columns];
                let around = row(first.saturating_sub(columns))
                    .iter()
                    .zip(row(first + columns));
                for ((value, own), (south, north)) in to.iter_mut().zip(row(first)).zip(around) {
                    *value = (south + 2.0 * own + north) / 4.0;
                }
            }
        }
    }
}
