//! Shapes of one kind, found by place, since the sat-nav shows a thousandth of a city in every frame.

use bevy::prelude::*;
use giveway_roads::polygon::{Bounds, Filed};
use rstar::RTree;
use smart_default::SmartDefault;

#[derive(SmartDefault)]
pub(super) struct Layer<T> {
    shapes: Vec<T>,
    index: RTree<Filed<usize>>,
}

fn bounds(Rect { min, max }: Rect) -> Bounds {
    Bounds { min, max }
}

impl<T> Layer<T> {
    pub fn new(shapes: Vec<T>, rect_of: impl Fn(&T) -> Rect) -> Self {
        let rects = shapes.iter().map(rect_of).enumerate();
        let filed = rects
            .filter(|(_, rect)| !rect.is_empty())
            .map(|(at, rect)| bounds(rect).file(at));
        let index = RTree::bulk_load(filed.collect());
        Self { shapes, index }
    }

    /// Those that reach into a rectangle, in the order in which they were given.
    pub fn within(&self, rect: Rect) -> impl DoubleEndedIterator<Item = &T> {
        let filed = (self.index).locate_in_envelope_intersecting(&bounds(rect).envelope());
        let mut found = Vec::from_iter(filed.map(|filed| filed.data));
        found.sort_unstable();
        found.into_iter().map(|at| &self.shapes[at])
    }
}
