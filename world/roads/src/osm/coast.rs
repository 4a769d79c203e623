//! Makes the sea from coastlines, which the map draws with the land on their left.

use glam::{DVec2, Vec2};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::slice::FloatSlice;
use rstar::RTree;
use rstar::primitives::Line;

use super::import::Import;
use crate::polygon::{Bounds, edges, ring_holds};
use crate::{Area, AreaKind, Structure, Town};

/// The sea goes on this far beyond the roads, which is past the horizon.
const OFFING_M: f32 = 4000.0;
/// A coast with a gap in it can put the whole town on its seaward side.
const MOST_DROWNED_SHARE: f32 = 0.05;
const ROADS_SOUNDED: usize = 400;

impl Import<'_> {
    pub(super) fn add_sea(&mut self) {
        let coasts: Vec<Vec<Vec2>> = (self.extract.ways.iter())
            .filter(|way| way.tags.is("natural", &["coastline"]))
            .map(|way| {
                way.nodes
                    .iter()
                    .filter_map(|node| self.position(*node))
                    .collect()
            })
            .filter(|points: &Vec<Vec2>| points.len() > 1)
            .collect();
        if coasts.is_empty() {
            return;
        }
        let plan = &self.plan;
        let world = Bounds::around(Vec2::ZERO, Town::WIDEST_M / 2.0 - 1.0);
        let reach = Bounds::of(plan.nodes.iter().map(|node| node.position)).grown(OFFING_M);
        let reach = Bounds::of([reach.min.max(world.min), reach.max.min(world.max)]);
        let ashore: Vec<Vec2> = (plan
            .ways
            .iter()
            .filter(|way| way.structure == Structure::Ground))
        .step_by(plan.ways.len() / ROADS_SOUNDED + 1)
        .map(|way| plan.nodes[way.nodes[way.nodes.len() / 2].0].position)
        .collect();
        for outline in seas(&coasts, reach) {
            let drowned = ashore
                .iter()
                .filter(|point| ring_holds(&outline, **point))
                .count();
            if drowned as f32 > MOST_DROWNED_SHARE * ashore.len() as f32 {
                self.notes
                    .count("coasts with a gap in them, whose sea is drawn as land");
            } else {
                self.plan.has_sea = true;
                self.plan.areas.push(Area::new(AreaKind::Water, outline));
            }
        }
    }
}

/// The parts of some bounds that lie on the right of the coasts, without holes.
fn seas(coasts: &[Vec<Vec2>], bounds: Bounds) -> Vec<Vec<Vec2>> {
    let mut shores: Vec<[Vec2; 2]> = coasts
        .iter()
        .flat_map(|coast| coast.array_windows().copied())
        .collect();
    let tips = |end: fn(&[Vec2]) -> Option<&Vec2>| -> Vec<Vec2> {
        coasts
            .iter()
            .filter_map(|coast| end(coast).copied())
            .collect()
    };
    let (starts, ends) = (tips(<[_]>::first), tips(<[_]>::last));
    // Where the file cuts a coast off, it is taken straight on out to the nearest edge.
    let beyond = |point: Vec2| {
        let Bounds { min, max } = bounds.grown(1.0);
        let edges = [
            point.with_x(min.x),
            point.with_x(max.x),
            point.with_y(min.y),
            point.with_y(max.y),
        ];
        let nearest = edges
            .into_iter()
            .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        nearest.filter(|_| bounds.holds(point)).unwrap_or(point)
    };
    shores.extend(
        starts
            .iter()
            .filter(|start| !ends.contains(start))
            .map(|start| [beyond(*start), *start]),
    );
    shores.extend(
        ends.iter()
            .filter(|end| !starts.contains(end))
            .map(|end| [*end, beyond(*end)]),
    );
    shores.retain(|[from, to]| from != to);
    let wide = |point: Vec2| point.as_dvec2().to_array();
    let index = RTree::bulk_load(
        shores
            .iter()
            .map(|[from, to]| Line::new(wide(*from), wide(*to)))
            .collect(),
    );
    let is_sea = |ring: &[[f64; 2]]| {
        // Each side that runs along a shore has its say, by its length. A ring's inside is on its left.
        let votes = edges(ring).filter_map(|(from, to)| {
            let (from, to) = (DVec2::from(from), DVec2::from(to));
            let middle = from.midpoint(to).to_array();
            let shore = index.locate_within_distance(middle, 1e-4).next()?;
            Some((to - from).dot((DVec2::from(shore.to) - DVec2::from(shore.from)).normalize()))
        });
        votes.sum::<f64>() < 0.0
    };
    let lines: Vec<Vec<[f64; 2]>> = shores
        .iter()
        .map(|shore| shore.map(wide).to_vec())
        .collect();
    let mut waters = bounds
        .corners()
        .map(wide)
        .to_vec()
        .slice_by(&lines, FillRule::NonZero);
    waters.retain(|shape| is_sea(&shape[0]));
    let narrow = |ring: &Vec<[f64; 2]>| {
        ring.iter()
            .map(|point| DVec2::from(*point).as_vec2())
            .collect::<Vec<_>>()
    };
    // A cut from north to south through each island leaves no holes.
    let without_islands = |shape: Vec<Vec<[f64; 2]>>| {
        let cut = |island| {
            let middle = Bounds::of(narrow(island)).centre();
            vec![
                wide(middle.with_y(bounds.min.y - 1.0)),
                wide(middle.with_y(bounds.max.y + 1.0)),
            ]
        };
        let cuts: Vec<Vec<[f64; 2]>> = shape[1..].iter().map(cut).collect();
        shape.slice_by(&cuts, FillRule::NonZero)
    };
    (waters.into_iter().flat_map(without_islands))
        .map(|shape| narrow(&shape[0]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sea_lies_to_the_right_of_a_coast_in_pieces_and_round_an_island() {
        let line = |points: &[(f32, f32)]| points.iter().map(|point| Vec2::from(*point)).collect();
        let coasts = [
            line(&[(-700.0, 0.0), (0.0, 50.0)]),
            line(&[(0.0, 50.0), (800.0, -20.0)]),
            line(&[
                (0.0, -500.0),
                (100.0, -500.0),
                (100.0, -400.0),
                (0.0, -400.0),
                (0.0, -500.0),
            ]),
        ];
        let seas = seas(&coasts, Bounds::around(Vec2::ZERO, 1000.0));
        let is_wet = |(x, y)| seas.iter().any(|sea| ring_holds(sea, Vec2::new(x, y)));
        assert!(
            [(0.0, 0.0), (-950.0, -20.0), (950.0, -900.0), (60.0, -600.0)]
                .into_iter()
                .all(is_wet)
        );
        assert!(
            ![(0.0, 100.0), (-950.0, 20.0), (950.0, 900.0), (60.0, -450.0)]
                .into_iter()
                .any(is_wet)
        );
    }
}
