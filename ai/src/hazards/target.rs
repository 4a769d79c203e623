//! Whom hazards are staged for.

use giveway_roads::LaneId;
use giveway_sim::{LanePosition, RoadUser};

/// The player, as hazards are placed round them.
pub(super) struct Target<'a> {
    pub user: &'a RoadUser,
    pub at: LanePosition,
    pub front_m: f32,
    /// The lanes that it has been directed along, if any.
    pub route: &'a [LaneId],
    /// How far off a hazard has to be.
    pub stopping_m: f32,
}
