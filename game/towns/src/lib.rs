//! The player's own towns: finding one by name, downloading it and keeping it.
//!
//! Nothing else in the game uses the network.
#![warn(missing_docs)]

mod download;
mod library;
mod line;
mod search;
mod services;
mod streets;
mod terrain;
#[cfg(test)]
mod tests;

pub use download::{Fetched, Order, Stage};
pub use library::Library;
pub use line::Line;
pub use search::Match;
pub use services::Services;
