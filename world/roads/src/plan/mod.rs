//! The street plan: the one input of the builder, read from a RON town or an OpenStreetMap file.
//!
//! A plan is a drawing of centre lines, independent of the driving side. Ways meet only where they
//! share a node. The builder rounds corners off, so draw a curve as a few straight pieces.

mod features;
mod guesses;
mod raster;
mod relief;
mod sketch;
mod way;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use features::*;
pub use guesses::*;
pub use relief::*;
pub use way::*;

use crate::{Effect, LineSign, Projection, Restriction, Side};

/// A place in [`StreetPlan::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub usize);

/// A place in [`StreetPlan::ways`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WayId(pub usize);

/// A town as its author drew it.
#[derive(Clone, Debug, Default)]
pub struct StreetPlan {
    /// The town's name.
    pub name: String,
    /// Junctions and the corners of ways.
    pub nodes: Vec<PlanNode>,
    /// Streets.
    pub ways: Vec<Way>,
    /// Ways that are known but not built.
    pub byways: Vec<Byway>,
    /// Bollards, gates and the like.
    pub gates: Vec<Gate>,
    /// Mapped enforcement cameras.
    pub cameras: Vec<MappedCamera>,
    /// Signs and lights on single approaches.
    pub lines: Vec<StopLine>,
    /// Banned and compulsory turns.
    pub turn_restrictions: Vec<TurnRestriction>,
    /// Tagged stretches of street, which the road code's restrictions refer to.
    pub zones: Vec<PlanZone>,
    /// Railways. They meet a street at a node marked [`NodeControl::LevelCrossing`].
    pub railways: Vec<Railway>,
    /// Mapped buildings.
    pub buildings: Vec<Building>,
    /// Mapped trees, walls and street furniture.
    pub furnishings: Vec<Furnishing>,
    /// Water, green space, paving and land use.
    pub areas: Vec<Area>,
    /// Destinations.
    pub places: Vec<Place>,
    /// The names of settlements, shops and the like.
    pub labels: Vec<Label>,
    /// Ground heights away from the roads.
    pub relief: Relief,
    /// Whether one of its areas is the sea.
    pub has_sea: bool,
    /// Where the player starts; the builder chooses if this is absent.
    pub start: Option<PlanStart>,
    /// Where the player says that they live.
    pub home: Option<Vec2>,
    /// The driving side that [`Way::handed`] ways were drawn for.
    pub drawn_for: Option<Side>,
    /// Where on earth the origin is.
    pub projection: Option<Projection>,
    /// The country that it lies in and the parts of that, smallest first, by their ISO 3166 codes.
    pub regions: Vec<String>,
    /// Whom to credit on screen.
    pub attribution: Option<String>,
    /// What the reader did not understand.
    pub warnings: Vec<String>,
    /// What was corrected, but is no longer on the map.
    pub misfits: Vec<String>,
}

impl StreetPlan {
    pub(crate) fn length_m(&self, way: &Way) -> f32 {
        let place = |node: NodeId| self.nodes[node.0].position;
        let pieces = way.nodes.windows(2);
        pieces
            .map(|ends| place(ends[0]).distance(place(ends[1])))
            .sum()
    }
}

/// A junction, or a corner of a way.
#[derive(Clone, Debug, Default)]
pub struct PlanNode {
    /// Where it is.
    pub position: Vec2,
    /// The road's height. Absent heights are blended from those along the ways; in a plan with no
    /// heights at all, bridges and tunnels get ramps from their [`Way::layer`].
    pub height_m: Option<f32>,
    /// How traffic is controlled here.
    pub control: NodeControl,
    /// Whether the junction is painted as a box.
    pub keep_clear: bool,
    /// A pedestrian crossing here; at a junction, one on every arm.
    pub crossing: Option<CrossingStyle>,
    /// Whether there is a speed hump here.
    pub hump: bool,
    /// The place in [`StreetPlan::gates`] of one that stands here.
    pub gate: Option<usize>,
    /// What plates say about turning on red, from every arm.
    pub on_red: TurnsOnRed,
}

/// How a node is controlled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum NodeControl {
    /// By its [`StopLine`]s, or else by the rank of its roads. A lone end is a dead end.
    #[default]
    Auto,
    /// A lone end where the road leaves the map.
    MapEdge,
    /// By the road code's rule for unmarked junctions.
    Unmarked,
    /// The minor arms give way.
    GiveWay,
    /// The minor arms stop.
    Stop,
    /// Every arm stops.
    AllWayStop,
    /// A painted circle.
    MiniRoundabout,
    /// Traffic lights.
    Signals,
    /// A railway crosses.
    LevelCrossing,
}

/// What protects people on a planned crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum CrossingStyle {
    Unmarked,
    Zebra,
    Signal,
}

/// A sign or light on one approach to a junction.
#[derive(Clone, Copy, Debug)]
pub struct StopLine {
    /// The approach.
    pub way: WayId,
    /// A node of that way. A node short of the junction marks the line exactly; the junction's
    /// own node leaves its place to the builder.
    pub node: NodeId,
    /// Whether it faces traffic that follows the way's nodes; if absent, it faces traffic
    /// bound for the nearer junction.
    pub forward: Option<bool>,
    /// What stands there.
    pub sign: LineSign,
    /// What a plate on a light says about turning on red.
    pub on_red: TurnsOnRed,
}

/// A banned or compulsory turn.
#[derive(Clone, Debug)]
pub struct TurnRestriction {
    /// The way that traffic arrives by.
    pub from: WayId,
    /// The node where it leaves that way.
    pub via: NodeId,
    /// The ways that it then follows, if the turn spans several nodes.
    pub through: Vec<WayId>,
    /// The way that it leaves by. The same as `from` for a U-turn.
    pub to: WayId,
    /// Whether this is the only turn allowed, rather than a banned one.
    pub only: bool,
    /// For whom and when it holds, and what it says of the turn.
    pub restriction: Restriction,
}

impl TurnRestriction {
    /// A turn at one node that is banned to everyone, always.
    pub fn ban(from: WayId, via: NodeId, to: WayId) -> Self {
        Self {
            from,
            via,
            through: Vec::new(),
            to,
            only: false,
            restriction: Restriction::new(Effect::NoTurn),
        }
    }
}

/// A tagged stretch of street.
#[derive(Clone, Debug)]
pub struct PlanZone {
    /// Its kind: one of [`crate::zone_tags`], or a mod's own.
    pub tag: String,
    /// What it covers.
    pub extent: ZoneExtent,
}

/// What a [`PlanZone`] covers.
#[derive(Clone, Debug)]
pub enum ZoneExtent {
    /// Every lane inside a polygon.
    Polygon(Vec<Vec2>),
    /// Whole ways.
    Ways(Vec<WayId>),
}

/// Where the player starts: on the lane nearest to a point.
#[derive(Clone, Copy, Debug)]
pub struct PlanStart {
    /// The point.
    pub position: Vec2,
    /// Roughly which way to face.
    pub heading_rad: Option<f32>,
}
