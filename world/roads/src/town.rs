//! A built town: what every later layer reads.

use std::sync::OnceLock;

use glam::Vec2;

use crate::{
    Area, Building, Gate, Label, LaneIndex, LaneSpot, MappedCamera, MappedWays, Network, Place,
    Projection, Railway, Relief, Signposts,
};

/// A town, built under one road code.
#[derive(Debug)]
pub struct Town {
    /// Its name, as its author wrote it.
    pub name: String,
    /// Its roads.
    pub network: Network,
    /// Finds lanes from positions.
    pub lane_index: LaneIndex,
    /// Its destinations, each with its access. Kinds that a career needs are always present.
    pub places: Vec<Place>,
    /// The names of its settlements, shops and the like.
    pub labels: Vec<Label>,
    pub(crate) signposts: OnceLock<Signposts>,
    /// Its mapped buildings.
    pub buildings: Vec<Building>,
    /// Its mapped trees, walls and street furniture.
    pub furnishings: Vec<crate::Furnishing>,
    /// Water, green space, paving and land use.
    pub areas: Vec<Area>,
    /// Its railways.
    pub railways: Vec<Railway>,
    /// Its bollards, gates and the like.
    pub gates: Vec<Gate>,
    /// The enforcement cameras that its map has.
    pub cameras: Vec<MappedCamera>,
    /// Its ways as the map has them, if it was imported.
    pub mapped: MappedWays,
    /// Ground heights away from the roads.
    pub relief: Relief,
    /// Where on earth it is, if it was imported.
    pub projection: Option<Projection>,
    /// Whom to credit on screen.
    pub attribution: Option<String>,
    /// Where the player starts.
    pub start: LaneSpot,
    /// Where the player says that they live. Nothing else is built from it, so a copy that leaves it out is the same world.
    pub home: Option<Place>,
    /// What the builder did not understand or had to repair.
    pub warnings: Vec<String>,
    /// What was corrected, but is no longer on the map.
    pub misfits: Vec<String>,
}

impl Town {
    /// The most that a town may span, east to west or north to south. At its edge a coordinate
    /// still has steps of 2 mm.
    pub const WIDEST_M: f32 = 40_000.0;

    /// No file that a town is built from is larger.
    pub const LARGEST_FILE_BYTES: u64 = 256 << 20;

    /// A place that is further than this from any kerb is out of reach.
    pub const FURTHEST_KERB_M: f32 = 400.0;

    /// Its places as the player knows them, with their own home for the one that it was given.
    pub fn own_places(&self) -> impl Iterator<Item = &Place> {
        let is_replaced = |place: &Place| {
            self.home
                .as_ref()
                .is_some_and(|home| home.kind == place.kind)
        };
        (self.home.iter()).chain(self.places.iter().filter(move |place| !is_replaced(place)))
    }

    /// A point as people would look it up: by latitude and longitude, or in a RON town by its coordinates.
    pub fn describe(&self, point: Vec2) -> String {
        match self
            .projection
            .map(|projection| projection.to_degrees(point))
        {
            Some((north, east)) => format!("{north:.5},{east:.5}"),
            None => format!("({:.0}, {:.0})", point.x, point.y),
        }
    }

    pub(crate) fn can_hold(point: Vec2) -> bool {
        point.abs().cmple(Vec2::splat(Self::WIDEST_M / 2.0)).all()
    }
}
