//! What is fitted to a finished lane graph: the ground, zones, places and the start.

mod flashing;
mod ground;
mod places;
mod zones;

use glam::Vec2;

pub(super) use flashing::set_flashing;
pub(super) use ground::fit_ground;
pub(super) use places::{choose_start, connect_places, own_home};
pub(super) use zones::add_zones;

use crate::polygon::signed_area_m2;
use crate::tally::Tally;
use crate::{StreetPlan, Town};

/// Drops what has no shape or lies too far out, and winds every outline anticlockwise.
pub(super) fn tidy_features(plan: &mut StreetPlan, notes: &mut Tally) {
    const SMALLEST_M2: f32 = 1.0;
    let mut tidy = |outline: &mut Vec<Vec2>| {
        outline.dedup();
        if outline.first() == outline.last() {
            outline.pop();
        }
        let area_m2 = signed_area_m2(outline);
        if area_m2 < 0.0 {
            outline.reverse();
        }
        let sound =
            area_m2.abs() >= SMALLEST_M2 && outline.iter().all(|corner| Town::can_hold(*corner));
        if !sound {
            notes.count("buildings and areas with no usable outline, left out");
        }
        sound
    };
    plan.buildings
        .retain_mut(|building| tidy(&mut building.outline));
    plan.areas.retain_mut(|area| tidy(&mut area.outline));
    plan.furnishings
        .retain(|it| it.ends().into_iter().all(Town::can_hold));
    plan.places.retain(|place| Town::can_hold(place.position));
}
