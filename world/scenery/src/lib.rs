//! Everything that is seen of a town or bumped into, made one square chunk at a time.
//!
//! A [`Scenery`] holds only indexes. Each [`Chunk`] follows from the town alone, so it comes out
//! the same whenever, and on whichever thread, it is asked for.
#![warn(missing_docs)]

mod boards;
mod boundaries;
mod buildings;
mod carriageway;
mod chunk;
mod clutter;
mod corridors;
mod doors;
mod fixtures;
mod furniture;
mod geometry;
mod grid;
mod ground;
mod lamps;
mod land;
mod making;
mod mapped;
mod mesh;
mod notices;
mod paint;
mod places;
mod plants;
mod plates;
mod plots;
mod practice;
mod practice_ground;
mod railway;
mod region;
mod scenery;
mod signals;
mod signs;
mod site;
mod structures;
mod style;
mod survey;
mod sweeps;
#[cfg(test)]
mod tests;
mod trees;

pub use chunk::{Chunk, ParkedCar, Shade};
pub use doors::Door;
pub use fixtures::{Barrier, Board, CrossingLights, Sign, SignFace, SignalHead, SignalShape};
pub use grid::{CHUNK_M, ChunkId};
pub use land::WATER;
pub use mesh::{BAY_M, Finish, Footing, Look, Mesh, Opening, Vertex};
pub use practice_ground::PracticeGround;
pub use railway::Passage;
pub use region::{NumberPlates, Region};
pub use scenery::Scenery;
pub use signals::{LENS_RADIUS_M, LENS_SPACING_M};
pub use style::StreetStyle;
pub use survey::{Flaw, Survey};
