//! Putting everyone into the street, for drivers to see.

mod bodies;
mod drivers;
mod intentions;
mod watch;

pub(crate) use bodies::{is_stuck_in_its_swing, show_body, show_body_as, show_room_wanted};
pub(crate) use drivers::{show_borrowed_lane, show_claim, show_driver, show_on_its_lane};
pub(crate) use intentions::Sighting;
pub(crate) use watch::{Watched, Watches};
