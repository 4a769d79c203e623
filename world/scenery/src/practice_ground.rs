//! The paved ground, with bays and a ramp, on which learners practise, and where it goes.

use giveway_roads::{AreaKind, PlaceKind, Road, RoadClass, Structure, Town, ease};
use glam::{Vec2, Vec3};

use crate::corridors::Corridors;
use crate::geometry::{Oblong, spread};
use crate::land::Land;
use crate::plots::Buildings;

/// The width and depth of a parking bay.
pub(crate) const BAY: Vec2 = Vec2::new(2.5, 5.0);
/// The size of a generated ground: along its street, and back from it.
const SIZE_M: Vec2 = Vec2::new(64.0, 36.0);
pub(crate) const RAMP_SLOPE_M: f32 = 12.0;
pub(crate) const RAMP_TOP_M: f32 = 6.0;
pub(crate) const RAMP_RISE_M: f32 = 1.4;
pub(crate) const RAMP_WIDTH_M: f32 = 5.0;
const BAY_COUNT: u32 = 6;
/// A level site is worth going further for.
const DETOUR_FOR_A_METRE_DUG_M: f32 = 300.0;

/// A level rectangle of asphalt. The ramp runs along its left edge, and bays line its far end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PracticeGround {
    /// Its middle.
    pub centre: Vec3,
    /// The direction of its length, anticlockwise from east.
    pub heading_rad: f32,
    /// Its longer side.
    pub length_m: f32,
    /// Its shorter side.
    pub width_m: f32,
}

impl PracticeGround {
    fn on(plan: Oblong, height_m: f32) -> Self {
        Self {
            centre: plan.centre.extend(height_m),
            heading_rad: plan.axis.to_angle(),
            length_m: plan.half_m.x * 2.0,
            width_m: plan.half_m.y * 2.0,
        }
    }

    pub(crate) fn point(&self, along_m: f32, left_m: f32, up_m: f32) -> Vec3 {
        self.centre
            + Vec2::from_angle(self.heading_rad)
                .rotate(Vec2::new(along_m, left_m))
                .extend(up_m)
    }

    /// The ground at a point, once this has been cut into it or banked up on it.
    pub(crate) fn terraced_m(&self, point: Vec2, ground_m: f32) -> f32 {
        const BANK_M: f32 = 10.0;
        let local = Vec2::from_angle(-self.heading_rad).rotate(point - self.centre.truncate());
        let outside = local.abs() - Vec2::new(self.length_m, self.width_m) / 2.0;
        self.centre.z + (ground_m - self.centre.z) * ease(outside.max(Vec2::ZERO).length() / BANK_M)
    }

    pub(crate) fn ramp_left_m(&self) -> f32 {
        self.width_m / 2.0 - RAMP_WIDTH_M / 2.0 - 1.0
    }

    /// The foot and the top of the slope that is climbed when driving along the heading.
    pub fn ramp(&self) -> (Vec3, Vec3) {
        (
            self.point(-RAMP_TOP_M / 2.0 - RAMP_SLOPE_M, self.ramp_left_m(), 0.0),
            self.point(-RAMP_TOP_M / 2.0, self.ramp_left_m(), RAMP_RISE_M),
        )
    }

    /// The middle of each parking bay. Each is 2.5 m by 5 m and is entered along the heading.
    pub(crate) fn bays(&self) -> impl Iterator<Item = Vec3> {
        (0..BAY_COUNT).map(|bay| {
            self.point(
                self.length_m / 2.0 - 1.0 - BAY.y / 2.0,
                (bay as f32 + 0.5 - BAY_COUNT as f32 / 2.0) * BAY.x,
                0.0,
            )
        })
    }
}

/// The town's own ground, or else a new one on the free land nearest to its test centre.
pub(crate) fn lay_out(
    town: &Town,
    corridors: &Corridors,
    land: &mut Land,
    buildings: &Buildings,
) -> Option<PracticeGround> {
    if let Some(area) = town
        .areas
        .iter()
        .find(|area| area.kind == AreaKind::PracticeGround && area.outline.len() >= 3)
    {
        let plan = Oblong::fitted(&area.outline);
        return Some(PracticeGround::on(plan, town.relief.height_m(plan.centre)));
    }
    let centre = town
        .places
        .iter()
        .find(|place| place.kind == PlaceKind::TestCentre)?
        .position;
    let is_quiet = |road: &&Road| {
        (RoadClass::Secondary..=RoadClass::Residential).contains(&road.class)
            && road.structure == Structure::Ground
            && !road.roundabout
            && !road.slip
    };
    let mut plans: Vec<(Oblong, f32)> = town
        .network
        .roads
        .iter()
        .filter(is_quiet)
        .flat_map(|road| plans_beside(town, road))
        .collect();
    let cost_m = |(plan, height_m): &(Oblong, f32)| {
        let dug_m = plan
            .corners()
            .map(|corner| (town.relief.height_m(corner) - height_m).abs());
        plan.centre.distance(centre)
            + DETOUR_FOR_A_METRE_DUG_M * dug_m.into_iter().fold(0.0, f32::max)
    };
    plans.sort_by_cached_key(|plan| cost_m(plan).to_bits());
    let (plan, height_m) = plans.into_iter().find(|(plan, _)| {
        let inner = Oblong {
            centre: plan.point(0.0, 1.5),
            ..plan.grown(-1.5)
        }
        .corners();
        buildings.leave_room_for(&plan.corners(), 1.0)
            && corridors.leave_room_for(&inner, 0.0)
            && !land.touches(&plan.grown(8.0).corners(), |kind| kind == AreaKind::Water)
    })?;
    land.add(AreaKind::PracticeGround, plan.corners().to_vec(), 0.0);
    Some(PracticeGround::on(plan, height_m))
}

/// Rectangles whose right edge lies along a road where that is about level and on the ground, each with its height.
fn plans_beside<'a>(town: &'a Town, road: &'a Road) -> impl Iterator<Item = (Oblong, f32)> + 'a {
    let (off_the_ground_m, steepest) = if town.relief.is_surveyed() {
        (1.0, 0.03)
    } else {
        (0.1, 0.01)
    };
    let places = spread(road.centre.length_m(), 30.0).map(|along_m| road.centre.at(along_m));
    let level = places.filter(move |at| {
        (at.position.z - town.relief.height_m(at.position.truncate())).abs() < off_the_ground_m
            && at.grade.abs() < steepest
    });
    level.flat_map(|at| {
        [at.direction, -at.direction].map(|axis| {
            let plan = Oblong {
                centre: at.position.truncate() + axis.perp() * (road.width_m + SIZE_M.y) / 2.0,
                axis,
                half_m: SIZE_M / 2.0,
            };
            let height_m = if town.relief.is_surveyed() {
                at.position.z
            } else {
                town.relief.height_m(plan.centre)
            };
            (plan, height_m)
        })
    })
}
