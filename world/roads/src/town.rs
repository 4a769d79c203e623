//! A built town: what every later layer reads.

use crate::{Area, Building, Hill, LaneSpot, Network, Place, Projection, Railway};

/// A town, built under one road code.
#[derive(Debug)]
pub struct Town {
    /// Its name, as its author wrote it.
    pub name: String,
    /// Its roads.
    pub network: Network,
    /// Its destinations, each with its access. Kinds that a career needs are always present.
    pub places: Vec<Place>,
    /// Its mapped buildings, cut back where they stood in the road.
    pub buildings: Vec<Building>,
    /// Water, green space, paving and land use.
    pub areas: Vec<Area>,
    /// Its railways.
    pub railways: Vec<Railway>,
    /// Ground heights away from the roads.
    pub hills: Vec<Hill>,
    /// Where on earth it is, if it was imported.
    pub projection: Option<Projection>,
    /// Whom to credit on screen.
    pub attribution: Option<String>,
    /// Where the player starts.
    pub start: LaneSpot,
    /// What the builder did not understand or had to repair.
    pub warnings: Vec<String>,
}
