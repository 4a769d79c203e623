//! Everything that a driver can ask for, what it costs, and why it may be refused.

mod bill;
mod counter;
mod fittings;
mod kinds;
mod test_drive;
mod upkeep;
mod vehicles;

pub(super) use bill::Bill;
pub(super) use kinds::require;
pub use kinds::{Order, Refusal};
