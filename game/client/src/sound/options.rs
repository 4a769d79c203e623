//! What the player can choose about the sound.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The volume controls, each from 0 to 1.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volume {
    /// Everything.
    pub master: f32,
    /// The player's engine.
    pub engine: f32,
    /// Tyres, wind, weather, switches and impacts.
    pub effects: f32,
    /// Other vehicles, with their horns and sirens.
    pub traffic: f32,
}

impl Default for Volume {
    fn default() -> Self {
        Self {
            master: 0.8,
            engine: 1.0,
            effects: 1.0,
            traffic: 1.0,
        }
    }
}
