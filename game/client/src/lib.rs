//! Give Way's picture, sound, input and screens.

mod installed;

pub use installed::{GameContent, GameText};
