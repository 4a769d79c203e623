//! Finds what is near a point.

use glam::Vec2;

const CELL_M: f32 = 48.0;

/// Points sorted by row and column, which is cheap enough to rebuild at every step.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T> {
    entries: Vec<((i32, i32), Vec2, T)>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
        }
    }
}

fn cell(point: Vec2) -> (i32, i32) {
    (
        (point.y / CELL_M).floor() as i32,
        (point.x / CELL_M).floor() as i32,
    )
}

impl<T: Copy + Ord> Grid<T> {
    pub fn fill(&mut self, points: impl Iterator<Item = (Vec2, T)>) {
        self.entries.clear();
        self.entries
            .extend(points.map(|(point, item)| (cell(point), point, item)));
        self.entries
            .sort_unstable_by_key(|(cell, _, item)| (*cell, *item));
    }

    pub fn within(&self, centre: Vec2, radius_m: f32) -> impl Iterator<Item = T> {
        let (low, high) = (cell(centre - radius_m), cell(centre + radius_m));
        (low.0..=high.0)
            .flat_map(move |row| {
                let first = self.entries.partition_point(|entry| entry.0 < (row, low.1));
                self.entries[first..]
                    .iter()
                    .take_while(move |entry| entry.0 <= (row, high.1))
            })
            .filter(move |(_, point, _)| point.distance_squared(centre) <= radius_m * radius_m)
            .map(|(_, _, item)| *item)
    }
}
