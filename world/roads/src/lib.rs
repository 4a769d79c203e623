//! Turns a RON town or an OpenStreetMap file into lanes, junctions, routes and meshes.
//!
//! Coordinates are metres from the town's centre: x east, y north, z up. Headings are radians
//! anticlockwise from east.

mod code;
mod network;
mod path;
mod town;

pub use code::*;
pub use network::*;
pub use path::{Path, PathPoint, Projected, wrap_angle};
pub use town::Town;
