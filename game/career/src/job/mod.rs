//! One job, from its offer to its end.

mod bargain;
mod berth;
mod board;
mod debrief;
mod dock;
mod ending;
mod hail;
mod in_hand;
mod offer;
mod pay;
mod riders;
mod route;
mod run;
mod timed;
mod twist;
mod walker;

pub use berth::Hindrance;
pub use debrief::{Debrief, Mishap, Upset};
pub use dock::Dock;
pub use in_hand::{Failure, Job};
pub(super) use in_hand::{Sense, Turn};
pub(super) use offer::Board;
pub use offer::{Call, Offer, OfferId};
pub use pay::{PayItem, PaySlip, Rate};
pub(super) use walker::Walker;
