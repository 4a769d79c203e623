//! Guesses where a town is built up, for roads whose tags do not say.

use std::collections::HashSet;

use glam::{IVec2, Vec2};

use crate::Path;

const CELL_M: f32 = 70.0;

/// The cells in or beside which something urban stands.
#[derive(Default)]
pub(super) struct BuiltUp(HashSet<IVec2>);

impl BuiltUp {
    pub fn add(&mut self, line: &[Vec2]) {
        for cell in cells(line) {
            self.0
                .extend((0..9).map(|index| cell + IVec2::new(index % 3 - 1, index / 3 - 1)));
        }
    }

    /// A map with nothing urban in it is more likely a bare sketch of a street than open country.
    pub fn covers(&self, line: &[Vec2]) -> bool {
        let cells = cells(line);
        self.0.is_empty()
            || 3 * cells.iter().filter(|cell| self.0.contains(cell)).count() >= 2 * cells.len()
    }
}

fn cells(line: &[Vec2]) -> Vec<IVec2> {
    let cell = |point: Vec2| (point / CELL_M).floor().as_ivec2();
    match Path::new(line.iter().map(|point| point.extend(0.0))) {
        Some(path) => {
            let steps = 0..=(2.0 * path.length_m() / CELL_M) as usize;
            steps
                .map(|step| cell(path.position_at(step as f32 * CELL_M / 2.0).truncate()))
                .collect()
        }
        None => line.iter().copied().map(cell).collect(),
    }
}
