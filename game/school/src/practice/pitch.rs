//! Where on a town's practice ground a layout lies.

use bevy::math::{Rect, UVec2, Vec2, Vec3};
use giveway_ai::Placement;
use giveway_scenery::{PracticeGround, Scenery};

use super::{Layout, Unfit};

/// What is kept free at the ends of the ground, beside its street, and beside its ramp.
const END_MARGIN_M: f32 = 1.0;
const STREET_MARGIN_M: f32 = 3.0;
const RAMP_MARGIN_M: f32 = 7.0;
/// The ground's own painted bays are this deep, and are kept clear of where there is room.
const BAYS_M: f32 = 6.0;
const RAMP_HALF_WIDTH_M: f32 = 2.5;
const HEIGHTS_APART_M: f32 = 3.0;

/// The piece of ground that a [`Layout`] lies on.
#[derive(Clone, Debug)]
pub struct Pitch {
    /// The layout's origin and x axis in the world.
    pub frame: Placement,
    corner: Vec2,
    cells: UVec2,
    heights_m: Vec<f32>,
    /// The heights of the ramp's foot and top, and how far its top and its middle are from the foot.
    ramp: Option<([f32; 2], [f32; 2])>,
}

impl Pitch {
    pub(super) fn find(scenery: &Scenery, layout: &Layout, on_ramp: bool) -> Result<Self, Unfit> {
        let ground = scenery.practice_ground().ok_or(Unfit::NoGround)?;
        let middle = Placement::new(ground.centre.truncate(), ground.heading_rad);
        let (foot, top) = ground.ramp();
        let local_foot = middle.local(foot.truncate());
        let place = match on_ramp {
            true => up_the_ramp(&ground, local_foot, layout.bounds),
            false => on_the_flat(&ground, layout.bounds),
        };
        let frame = middle.place(place.ok_or(Unfit::GroundTooSmall)?);
        let ramp = on_ramp.then(|| {
            (
                [foot.z, top.z],
                [foot.truncate().distance(top.truncate()), -local_foot.x],
            )
        });
        Ok(Self {
            ramp,
            ..Self::at(frame, scenery, layout)
        })
    }

    /// With the layout's origin and x axis there.
    pub(super) fn at(frame: Placement, scenery: &Scenery, layout: &Layout) -> Self {
        let corner = layout.bounds.min;
        let cells = (layout.bounds.size() / HEIGHTS_APART_M).as_uvec2() + 1;
        let nodes =
            (0..=cells.y).flat_map(|row| (0..=cells.x).map(move |column| UVec2::new(column, row)));
        let height_m = |node: UVec2| {
            scenery.ground_height(frame.point(corner + node.as_vec2() * HEIGHTS_APART_M))
        };
        Self {
            frame,
            corner,
            cells,
            heights_m: nodes.map(height_m).collect(),
            ramp: None,
        }
    }

    /// The point of the world on the ground at a point of the layout.
    pub fn point(&self, local: Vec2) -> Vec3 {
        let on_ramp = self.ramp.filter(|_| local.y.abs() < RAMP_HALF_WIDTH_M);
        let ramp_m = on_ramp.map_or(f32::MIN, |([foot_m, top_m], [slope_m, middle_m])| {
            foot_m + (top_m - foot_m) * ((middle_m - (local.x - middle_m).abs()) / slope_m).min(1.0)
        });
        self.frame
            .point(local)
            .extend(self.ground_m(local).max(ramp_m))
    }

    fn ground_m(&self, local: Vec2) -> f32 {
        let place =
            ((local - self.corner) / HEIGHTS_APART_M).clamp(Vec2::ZERO, self.cells.as_vec2());
        let cell = place.as_uvec2().min(self.cells - 1);
        let share = place - cell.as_vec2();
        let along = |row: u32| {
            let first = (row * (self.cells.x + 1) + cell.x) as usize;
            self.heights_m[first] * (1.0 - share.x) + self.heights_m[first + 1] * share.x
        };
        along(cell.y) * (1.0 - share.y) + along(cell.y + 1) * share.y
    }
}

fn up_the_ramp(ground: &PracticeGround, foot: Vec2, bounds: Rect) -> Option<Placement> {
    let reach_m = ground.length_m / 2.0 - END_MARGIN_M;
    (foot.x + bounds.min.x >= -reach_m && foot.x + bounds.max.x <= reach_m)
        .then(|| Placement::new(foot, 0.0))
}

/// Along the ground if it fits that way, and otherwise across it.
fn on_the_flat(ground: &PracticeGround, bounds: Rect) -> Option<Placement> {
    let room_m = Vec2::new(
        ground.length_m - 2.0 * END_MARGIN_M,
        ground.width_m - STREET_MARGIN_M - RAMP_MARGIN_M,
    );
    [Vec2::X, Vec2::Y].into_iter().find_map(|direction| {
        let spare_m = room_m - direction.rotate(bounds.size()).abs();
        let middle = Vec2::new(-spare_m.x.min(BAYS_M), STREET_MARGIN_M - RAMP_MARGIN_M) / 2.0;
        (spare_m.min_element() >= 0.0).then(|| Placement {
            position: middle - direction.rotate(bounds.center()),
            direction,
        })
    })
}
