//! Where people go into buildings.

use giveway_roads::polygon::{Bounds, edges};
use giveway_roads::{BuildingUse, LabelKind};
use glam::Vec2;

use crate::Scenery;

/// An address that is mapped this near to a door is its own.
const ADDRESS_M: f32 = 15.0;
/// From the wall to where someone stands.
const STEP_M: f32 = 0.5;

/// The way into a building, mapped or generated.
#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    /// The doorstep.
    pub position: Vec2,
    /// That of its shop, or of the building, or its address.
    pub name: Option<String>,
}

impl Scenery {
    /// The nearest door within reach of a point: the middle of the wall that a building turns to its street.
    pub fn door_near(&self, point: Vec2, reach_m: f32) -> Option<Door> {
        let plots = self.buildings.near(Bounds::around(point, reach_m));
        let mut plots = Vec::from_iter(plots.filter(|plot| plot.usage != BuildingUse::Shed));
        let away_m =
            |outline: &[Vec2]| Bounds::of(outline.iter().copied()).centre().distance(point);
        plots.sort_by(|a, b| away_m(&a.outline).total_cmp(&away_m(&b.outline)));
        plots.into_iter().find_map(|plot| {
            let ring = plot.footprints(&self.town, &self.corridors).first()?;
            let front = plot.front(ring, &self.corridors);
            let facing_m = |(from, to): &(Vec2, Vec2)| (*from - *to).perp().dot(front);
            let (from, to) = edges(ring).max_by(|a, b| facing_m(a).total_cmp(&facing_m(b)))?;
            let position = from.midpoint(to) + (from - to).perp().normalize_or_zero() * STEP_M;
            let is_usable = position.distance(point) < reach_m && !self.inside_building(position);
            let address = || {
                let labels = self.town.labels.iter();
                let mut near = labels.filter(|label| label.position.distance(position) < ADDRESS_M);
                Some(&near.find(|label| label.kind == LabelKind::Address)?.name)
            };
            is_usable.then(|| Door {
                position,
                name: (plot.shops.first().or(plot.name.as_ref()))
                    .or_else(address)
                    .cloned(),
            })
        })
    }
}
