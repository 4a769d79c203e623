//! The weather, as it bears on grip, sight and traffic.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The kinds of weather.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Sky {
    #[default]
    Clear,
    Rain,
    Fog,
    Snow,
}

/// The weather now.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Weather {
    /// What the sky is doing.
    pub sky: Sky,
    /// How wet the road is, from 0 (dry) to 1 (standing water).
    pub wetness: f32,
    /// How much of the road lies under snow, from 0 to 1.
    pub snow_cover: f32,
    /// How far a driver can see.
    pub visibility_m: f32,
}

impl Weather {
    /// The weather once `sky` has lasted a while.
    pub fn settled(sky: Sky) -> Self {
        let (wetness, snow_cover, visibility_m) = match sky {
            Sky::Clear => (0.0, 0.0, 5000.0),
            Sky::Rain => (0.6, 0.0, 600.0),
            Sky::Fog => (0.15, 0.0, 90.0),
            Sky::Snow => (0.0, 1.0, 300.0),
        };
        Self {
            sky,
            wetness,
            snow_cover,
            visibility_m,
        }
    }
}

impl Default for Weather {
    fn default() -> Self {
        Self::settled(Sky::Clear)
    }
}
