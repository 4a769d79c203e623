//! What the player can choose about the sound.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// The volume controls, each from 0 to 1.
#[derive(SmartDefault, Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volume {
    /// Everything.
    #[default(0.8)]
    pub master: f32,
    /// The player's engine.
    #[default(1.0)]
    pub engine: f32,
    /// Tyres, wind, weather, switches and impacts.
    #[default(1.0)]
    pub effects: f32,
    /// Other vehicles, with their horns and sirens.
    #[default(1.0)]
    pub traffic: f32,
    /// The instructor, the examiner and the sat-nav.
    #[default(1.0)]
    pub voice: f32,
}
