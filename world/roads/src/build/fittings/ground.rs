//! Fits surveyed ground, and the water on it, to a town that has been laid there.

use glam::{IVec2, Vec2};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::slice::FloatSlice;

use crate::polygon::Bounds;
use crate::{Area, Network, Path, Relief, StreetPlan, Structure};

/// A reach is halved until its banks differ by no more than this, or it is as short as the second.
const MOST_FALL_M: f32 = 2.5;
const SHORTEST_REACH_M: f32 = 30.0;

pub(in crate::build) fn fit_ground(plan: &mut StreetPlan, network: &Network) {
    const EVERY_M: f32 = 4.0;
    let roads = network
        .roads
        .iter()
        .map(|road| (&road.centre, road.structure));
    let turns = network.lanes.iter().filter_map(|lane| {
        let ends =
            [lane.turn()?.from, lane.turn()?.to].map(|end| network[network.road_of(end)].structure);
        Some((
            &lane.path,
            if ends.contains(&Structure::Ground) {
                Structure::Ground
            } else {
                ends[0]
            },
        ))
    });
    let tracks: Vec<(Path, Structure)> = (plan.railways.iter())
        .filter_map(|railway| {
            Some((
                Path::new(railway.points.iter().copied())?,
                railway.structure,
            ))
        })
        .collect();
    let mut points = Vec::new();
    for (path, structure) in roads
        .chain(turns)
        .chain(tracks.iter().map(|(path, structure)| (path, *structure)))
    {
        let along = (0..=(path.length_m() / EVERY_M) as u32)
            .map(|step| path.position_at(step as f32 * EVERY_M));
        points.extend(along.filter(|point| match structure {
            Structure::Ground => true,
            Structure::Bridge => point.z < plan.relief.height_m(point.truncate()),
            Structure::Tunnel => false,
        }));
    }
    plan.relief.bend_through(&points);
    step_rivers(&mut plan.areas, &plan.relief);
}

/// Each stretch of water lies flat, so one that runs downhill is cut into reaches.
fn step_rivers(areas: &mut Vec<Area>, relief: &Relief) {
    let mut rivers: Vec<Area> = areas.extract_if(.., |area| area.flows).collect();
    while let Some(river) = rivers.pop() {
        let banks_m = river.outline.iter().map(|point| relief.height_m(*point));
        let fall_m = banks_m.clone().fold(f32::MIN, f32::max) - banks_m.fold(f32::MAX, f32::min);
        let bounds = Bounds::of(river.outline.iter().copied());
        let size_m = bounds.max - bounds.min;
        if fall_m <= MOST_FALL_M
            || size_m.max_element() < 2.0 * SHORTEST_REACH_M
            || is_wide(&river, size_m)
        {
            areas.push(river);
            continue;
        }
        let across = if size_m.x > size_m.y {
            IVec2::Y
        } else {
            IVec2::X
        }
        .as_vec2()
            * size_m.max_element();
        let weir = [bounds.centre() - across, bounds.centre() + across]
            .map(|end| end.as_dvec2().to_array());
        let ring: Vec<[f64; 2]> = river
            .outline
            .iter()
            .map(|point| point.as_dvec2().to_array())
            .collect();
        let reaches = ring.slice_by(&weir.to_vec(), FillRule::NonZero);
        rivers.extend(
            reaches
                .iter()
                .filter_map(|shape| shape.first())
                .map(|ring| Area {
                    outline: ring
                        .iter()
                        .map(|[x, y]| Vec2::new(*x as f32, *y as f32))
                        .collect(),
                    ..river
                }),
        );
    }
}

/// Whether it is about as wide as it is long, so that another cut might run along the stream.
fn is_wide(river: &Area, size_m: Vec2) -> bool {
    crate::polygon::signed_area_m2(&river.outline).abs() > 0.4 * size_m.max_element().powi(2)
}
