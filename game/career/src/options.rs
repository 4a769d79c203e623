//! What a drive is made from.

use giveway_ai::Autopilot;
use giveway_sim::Sky;
use giveway_vehicle::{AssistPreset, Gearbox};
use serde::{Deserialize, Serialize};

/// The town when none is named.
pub const DEFAULT_TOWN: &str = "millbrook";
/// The pack when none is named.
pub const DEFAULT_PACK: &str = "gb";
/// The vehicle when none is named.
pub const DEFAULT_VEHICLE: &str = "hatch";

/// The choices behind one drive. The same options always give the same world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DriveOptions {
    /// A shipped town's id, or the path of a RON town or an OpenStreetMap file.
    pub town: String,
    /// A rule pack's id.
    pub pack: String,
    /// A vehicle's id, or the path of its sheet.
    pub vehicle: String,
    /// Automatic if not chosen.
    pub gearbox: Option<Gearbox>,
    /// The driving aids.
    pub assists: AssistPreset,
    /// How many other vehicles are about at midday.
    pub cars: u32,
    /// How many people are on foot at midday.
    pub pedestrians: u32,
    /// The hour at the start, from 0 to 24.
    pub hour: f32,
    /// The weather.
    pub sky: Sky,
    /// How impatient other drivers are, from 0 to 1.
    pub aggression: f32,
    /// How often hazards are staged, from 0 to 1.
    pub hazards: f32,
    /// Who drives, if not a person.
    pub driver: Option<Autopilot>,
    /// The number from which all chance follows.
    pub seed: u64,
}

impl Default for DriveOptions {
    fn default() -> Self {
        Self {
            town: DEFAULT_TOWN.into(),
            pack: DEFAULT_PACK.into(),
            vehicle: DEFAULT_VEHICLE.into(),
            gearbox: None,
            assists: AssistPreset::Normal,
            cars: 350,
            pedestrians: 300,
            hour: 12.0,
            sky: Sky::Clear,
            aggression: 0.5,
            hazards: 0.0,
            driver: None,
            seed: 1,
        }
    }
}
