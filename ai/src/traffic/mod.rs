//! All of a town's traffic, stepped together on the lane graph.

mod batch;
mod demand;
mod explain;
mod gathering;
mod guests;
mod mix;
mod neighbourhood;
mod options;
mod overlaps;
mod perceive;
mod requests;
mod roster;
mod sight;
mod state;
mod step;
mod trip;
mod view;

pub(crate) use batch::{OUT_OF_SIGHT_M, is_unseen};
pub(crate) use demand::{Start, cyclist};
pub(crate) use mix::Mix;
pub use options::TrafficOptions;
pub(crate) use roster::{Role, Roster};
pub(crate) use state::Detour;
pub use state::{Traffic, TrafficStats};
pub use trip::Trip;
pub use view::DriverView;
