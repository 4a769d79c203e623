//! Give Way's picture, sound, input and screens.

mod installed;
pub mod streets;
pub mod scene;
pub mod sound;
mod svg;

pub use installed::{GameContent, GameText};
