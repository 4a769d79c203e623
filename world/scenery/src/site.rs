//! All that bears on one part of the town, gathered so that heights and free room can be looked up.

use giveway_roads::polygon::{Bounds, Filed, distance_outside_m, ring_holds};
use giveway_roads::{
    AreaKind, HEADROOM_M, Junction, JunctionId, KERB_HEIGHT_M, Network, Road, RoadId, ease,
};
use glam::{Vec2, Vec3};
use rstar::RTree;

use crate::Scenery;
use crate::carriageway::{BORE_DEPTH_M, Cover, Kerb, Level, Patch, Surfaces};
use crate::corridors::Route;
use crate::geometry::clip;
use crate::land::Tract;
use crate::sweeps::Sweeps;

/// How far an embankment or cutting can spread from its road.
const EARTHWORKS_M: f32 = 16.0;
const WIDEST_BANK_M: f32 = 12.0;
/// How far round its bounds a site looks, so that neighbours agree along their common edge.
const MARGIN_M: f32 = 24.0;
/// Gaps narrower than this between laid surfaces are closed.
const SEAM_M: f32 = 0.03;
/// Overlapping surfaces closer in height than this are one surface.
const SAME_LEVEL_M: f32 = 0.6;
const DECK_THICKNESS_M: f32 = 0.3;

pub(crate) struct Site<'a> {
    pub scenery: &'a Scenery,
    pub network: &'a Network,
    pub bounds: Bounds,
    pub routes: Vec<Route>,
    pub patches: Vec<Patch>,
    pub kerbs: Vec<Kerb>,
    pub sweeps: Sweeps,
    /// Topmost first, and cut down to the site.
    pub tracts: Vec<Tract>,
    /// Whether no road needs the ground to be moved.
    pub lies_level: bool,
    patch_index: RTree<Filed<usize>>,
}

impl<'a> Site<'a> {
    pub fn new(scenery: &'a Scenery, bounds: Bounds) -> Self {
        let reach = bounds.grown(MARGIN_M);
        let routes = scenery.corridors.routes(reach);
        let Surfaces { patches, kerbs, .. } = Surfaces::gather(scenery, &routes, reach);
        let filed = patches
            .iter()
            .enumerate()
            .map(|(index, patch)| Bounds::of(patch.plan()).file(index));
        let wider = reach.grown(WIDEST_BANK_M);
        let cut_down = |tract: &Tract| Tract {
            outline: clip(wider, &tract.outline),
            ..*tract
        };
        let mut site = Self {
            scenery,
            network: &scenery.town.network,
            bounds,
            sweeps: Sweeps::gather(&scenery.town, &scenery.corridors, &routes, reach),
            tracts: scenery
                .land
                .near(wider)
                .into_iter()
                .map(cut_down)
                .filter(|tract| tract.outline.len() >= 3)
                .collect(),
            patch_index: RTree::bulk_load(filed.collect()),
            lies_level: false,
            routes,
            patches,
            kerbs,
        };
        let rests_on_the_ground = |patch: &Patch| {
            patch.level == Level::Ground
                && patch
                    .corners
                    .iter()
                    .all(|corner| (-1e-3..KERB_HEIGHT_M + 1e-3).contains(&corner.z))
        };
        site.lies_level = site.patches.iter().all(rests_on_the_ground)
            && site.waters().next().is_none()
            && scenery.town.relief.is_flat_in(reach);
        site
    }

    /// Whether something anchored at this point is this site's to make.
    pub fn owns(&self, point: Vec3) -> bool {
        self.bounds.holds(point.truncate())
    }

    /// What the map has standing in or near some bounds.
    pub fn furnishings(&self, bounds: Bounds) -> impl Iterator<Item = giveway_roads::Furnishing> {
        self.scenery.furnishings.near(&self.scenery.town, bounds)
    }

    pub fn roads(&self) -> impl Iterator<Item = (RoadId, &'a Road)> {
        let network = self.network;
        self.routes.iter().filter_map(move |route| {
            if let Route::Road(id) = *route {
                Some((id, &network[id]))
            } else {
                None
            }
        })
    }

    pub fn junctions(&self) -> impl Iterator<Item = (JunctionId, &'a Junction)> {
        let network = self.network;
        self.routes.iter().filter_map(move |route| {
            if let Route::Junction(id) = *route {
                Some((id, &network[id]))
            } else {
                None
            }
        })
    }

    /// The patches within reach of a point, each with its nearest point.
    fn patches_near(&self, point: Vec2, reach_m: f32) -> impl Iterator<Item = (&Patch, Vec2)> {
        let found = self
            .patch_index
            .locate_in_envelope_intersecting(&Bounds::around(point, reach_m).envelope());
        let patches = found
            .map(|filed| &self.patches[filed.data])
            .map(move |patch| (patch, patch.nearest(point)));
        patches.filter(move |(_, nearest)| nearest.distance_squared(point) <= reach_m * reach_m)
    }

    /// The surfaces laid on the ground at a point, lowest first. Roads that the map draws across
    /// each other at different heights make more than one.
    pub fn layers(&self, point: Vec2) -> Vec<&Patch> {
        let on_ground = self
            .patches_near(point, SEAM_M)
            .filter(|(patch, _)| patch.level == Level::Ground);
        let mut found: Vec<(&Patch, bool, f32)> = on_ground
            .map(|(patch, nearest)| (patch, nearest == point, patch.height_m(point)))
            .collect();
        let Some(cover) = found.iter().map(|(patch, ..)| patch.cover).min() else {
            return Vec::new();
        };
        // A junction that has swallowed a short bridge keeps its pavements over the road beneath.
        let covering = found.iter().filter(|(patch, ..)| patch.cover == cover);
        let top_m = covering.fold(f32::MIN, |top_m, (.., height_m)| top_m.max(*height_m));
        found.retain(|(patch, holds, height_m)| {
            patch.cover == cover || *holds && *height_m > top_m + HEADROOM_M
        });
        if found.iter().any(|(_, holds, _)| *holds) {
            found.retain(|(_, holds, _)| *holds);
        }
        found.sort_by(|a, b| {
            a.2.total_cmp(&b.2)
                .then(b.0.look.colour.cmp(&a.0.look.colour))
        });
        let levels = found.chunk_by(|lower, upper| upper.2 - lower.2 < SAME_LEVEL_M);
        let tops = levels.map(|level| level[level.len() - 1].0);
        tops.take(if cover == Cover::Carriageway {
            usize::MAX
        } else {
            1
        })
        .collect()
    }

    /// The height of the carriageway, on whatever structure, that lies at about a point's height.
    pub fn carriageway_m(&self, point: Vec3) -> Option<f32> {
        let plan = point.truncate();
        let carriageways = self
            .patches_near(plan, SEAM_M)
            .filter(|(patch, _)| patch.cover == Cover::Carriageway);
        carriageways
            .map(|(patch, _)| patch.height_m(plan))
            .filter(|height_m| (height_m - point.z).abs() < 1.5)
            .reduce(f32::max)
    }

    /// Whether nothing is laid on or over the ground within reach of a point.
    pub fn is_open_ground(&self, point: Vec2, reach_m: f32) -> bool {
        self.patches_near(point, reach_m).next().is_none() && self.water_at(point).is_none()
    }

    pub fn tract_at(&self, point: Vec2, wanted: impl Fn(&Tract) -> bool) -> Option<&Tract> {
        self.tracts
            .iter()
            .find(|tract| wanted(tract) && ring_holds(&tract.outline, point))
    }

    fn waters(&self) -> impl Iterator<Item = &Tract> {
        self.tracts
            .iter()
            .take_while(|tract| tract.kind == AreaKind::Water)
    }

    fn water_at(&self, point: Vec2) -> Option<&Tract> {
        self.waters()
            .find(|water| ring_holds(&water.outline, point))
    }

    /// The height of whatever is uppermost on the ground.
    pub fn height_m(&self, point: Vec2) -> f32 {
        match (self.layers(point).first(), self.water_at(point)) {
            (Some(patch), _) => patch.height_m(point),
            (None, Some(water)) => water.level_m,
            (None, None) => self.terrain_m(point),
        }
    }

    /// A point on whatever is uppermost on the ground.
    pub fn on_ground(&self, point: Vec2) -> Vec3 {
        point.extend(self.height_m(point))
    }

    /// The natural ground, sloping down to any water.
    fn banked_m(&self, point: Vec2) -> f32 {
        let natural_m = self.scenery.natural_height(point);
        let banks = self.waters().map(|water| {
            let inland_m = distance_outside_m(&water.outline, point);
            let depth_m = natural_m - water.level_m;
            water.level_m + depth_m * ease(inland_m / (3.0 * depth_m).clamp(3.0, WIDEST_BANK_M))
        });
        banks.fold(natural_m, f32::min)
    }

    /// The bare ground: banked up or cut down to meet roads, under bridges and over tunnels.
    pub fn terrain_m(&self, point: Vec2) -> f32 {
        if self.lies_level {
            return 0.0;
        }
        let (mut weights, mut weighted_m, mut gap_m) = (0.0, 0.0, EARTHWORKS_M);
        let (mut least_m, mut most_m) = (f32::MIN, f32::MAX);
        for (patch, nearest) in self.patches_near(point, EARTHWORKS_M) {
            let (distance_m, height_m) = (nearest.distance(point), patch.height_m(nearest));
            match patch.level {
                Level::Deck => most_m = most_m.min(height_m - DECK_THICKNESS_M + distance_m),
                Level::Bore => least_m = least_m.max(height_m + BORE_DEPTH_M - distance_m),
                Level::Ground => {
                    let weight =
                        ((EARTHWORKS_M - distance_m) / (distance_m * distance_m + 0.02)).powi(2);
                    let rise_m = if patch.cover == Cover::Pavement {
                        KERB_HEIGHT_M
                    } else {
                        0.0
                    };
                    weights += weight;
                    weighted_m += weight * (height_m - rise_m);
                    gap_m = gap_m.min(distance_m);
                }
            }
        }
        let mut height_m = self.banked_m(point);
        if weights > 0.0 {
            let lift_m = weighted_m / weights - height_m;
            height_m += lift_m * ease(1.0 - gap_m / (6.0 + 1.5 * lift_m.abs()).min(EARTHWORKS_M));
        }
        let ground = self
            .scenery
            .practice_ground
            .filter(|_| self.scenery.town.relief.is_surveyed());
        (ground.map_or(height_m, |ground| ground.terraced_m(point, height_m)))
            .min(most_m)
            .max(least_m)
    }
}
