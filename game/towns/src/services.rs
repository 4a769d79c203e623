//! Where maps come from.

use giveway_assets::{Document, Home, Result};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// The addresses of the map services. They are settings, as the services' terms ask.
#[derive(SmartDefault, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Services {
    /// A Nominatim server.
    #[default("https://nominatim.openstreetmap.org")]
    pub geocoder: String,
    /// An Overpass interpreter.
    #[default("https://overpass-api.de/api/interpreter")]
    pub overpass: String,
    /// A folder of Terrarium tiles. If it is empty, towns are flat.
    #[default("https://s3.amazonaws.com/elevation-tiles-prod/terrarium")]
    pub terrain: String,
}

impl Services {
    /// Those in a home's settings. Settings that cannot be read are an error, since they may name other servers.
    pub fn of(home: &Home) -> Result<Self> {
        if !home.settings_file().exists() {
            return Ok(Self::default());
        }
        let services = Document::from_file(home.settings_file())?.field("services");
        services.map_or_else(|| Ok(Self::default()), |services| services.read())
    }
}
