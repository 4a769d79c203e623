//! The room that traffic needs. Nothing solid is put inside it.

use giveway_roads::polygon::{Bounds, Filed, nearest_share};
use giveway_roads::{HEADROOM_M, Lane, LaneId, Path, RoadClass, Town};
use glam::{Vec2, Vec3};
use rstar::RTree;

use crate::corridors::{Corridors, Route};
use crate::geometry::{Oblong, ring_gap_m, stations};

const TRAIN_REACH_M: f32 = 2.2;
/// Anything no higher than this above a lane is part of the ground under it.
const UNDERFOOT_M: f32 = 0.2;

/// A short stretch of one lane's room.
pub(crate) struct Sweep {
    pub ends: [Vec3; 2],
    pub reach_m: f32,
}

impl Sweep {
    /// The height of the lane nearest to a point.
    pub fn floor_m(&self, point: Vec2) -> f32 {
        let [from, to] = self.ends;
        from.lerp(to, nearest_share(from.truncate(), to.truncate(), point))
            .z
    }

    /// A rectangle that holds it.
    pub fn plan(&self) -> Oblong {
        let [from, to] = self.ends.map(Vec3::truncate);
        Oblong::new(
            from.midpoint(to),
            (to - from).normalize_or(Vec2::X),
            from.distance(to) / 2.0,
            0.0,
        )
        .grown(self.reach_m)
    }
}

pub(crate) struct Sweeps(RTree<Filed<Sweep>>);

impl Sweeps {
    pub fn gather(town: &Town, corridors: &Corridors, routes: &[Route], bounds: Bounds) -> Self {
        let network = &town.network;
        let mut sweeps = Vec::new();
        let mut add = |path: &Path, least_m: f32, lane: Option<&Lane>| {
            for pair in stations(path).windows(2) {
                let ends = [pair[0].position, pair[1].position];
                let extent = Bounds::of(ends.map(Vec3::truncate));
                if extent
                    .grown(least_m + Lane::WIDEST_CLEARING_M)
                    .touches(bounds)
                {
                    let along_m = pair[0].along_m.midpoint(pair[1].along_m);
                    let reach_m = lane.map_or(least_m, |lane| lane.kept_clear_m(along_m));
                    sweeps.push(extent.grown(reach_m).file(Sweep { ends, reach_m }));
                }
            }
        };
        for route in routes {
            let lanes: &[LaneId] = match *route {
                Route::Road(id) => {
                    let road = &network[id];
                    add(&road.centre, road.width_m / 2.0 + 0.2, None);
                    if road.class == RoadClass::Pedestrian {
                        &[]
                    } else {
                        &road.lanes
                    }
                }
                Route::Junction(id) => &network[id].turns,
                Route::Railway(index) => {
                    corridors.tracks[index]
                        .iter()
                        .for_each(|track| add(track, TRAIN_REACH_M, None));
                    &[]
                }
            };
            for lane in lanes
                .iter()
                .map(|lane| &network[*lane])
                .filter(|lane| lane.kind.is_motor())
            {
                add(&lane.path, lane.width_m / 2.0, Some(lane));
            }
        }
        Self(RTree::bulk_load(sweeps))
    }

    /// The sweeps that come within `gap_m` of a filled ring. One or two points make a ring too.
    pub fn meeting<'a>(&'a self, ring: &'a [Vec2], gap_m: f32) -> impl Iterator<Item = &'a Sweep> {
        let near = self.0.locate_in_envelope_intersecting(
            &Bounds::of(ring.iter().copied()).grown(gap_m).envelope(),
        );
        near.map(|filed| &filed.data).filter(move |sweep| {
            ring_gap_m(ring, sweep.ends[0].truncate(), sweep.ends[1].truncate())
                < sweep.reach_m + gap_m
        })
    }

    /// Whether something may stand on a ring, between two heights.
    pub fn allow(&self, ring: &[Vec2], gap_m: f32, bottom_m: f32, top_m: f32) -> bool {
        self.meeting(ring, gap_m).all(|sweep| {
            let floor_m = sweep.floor_m(ring[0]);
            top_m <= floor_m + UNDERFOOT_M || bottom_m >= floor_m + HEADROOM_M
        })
    }

    /// Whether no traffic, at any height, comes within `gap_m` of a filled ring.
    pub fn miss(&self, ring: &[Vec2], gap_m: f32) -> bool {
        self.meeting(ring, gap_m).next().is_none()
    }
}
