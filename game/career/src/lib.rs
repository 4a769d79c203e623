//! Puts town, vehicle, traffic and law together into drives.
//!
//! Add [`GamePlugins`] to an app that has `giveway_sim`'s tick, make a [`PreparedDrive`] from some
//! [`DriveOptions`], and start it. [`Simulation`] runs traffic alone.
#![warn(missing_docs)]

mod drive;
mod options;
mod report;
mod simulation;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use giveway_ai::{PhysicalTrafficPlugin, TrafficPlugin};
use giveway_rules::RulesPlugin;
use giveway_sim::vehicle::VehiclePlugin;
use giveway_sim::{BodiesPlugin, PhysicsPlugin, SceneryPlugin};

pub use drive::{PreparedDrive, recover_vehicle, switch_vehicle};
pub use options::{DEFAULT_PACK, DEFAULT_TOWN, DEFAULT_VEHICLE, DriveOptions, Start};
pub use report::{DriveReport, drive_report};
pub use simulation::{Simulation, SimulationOptions, SimulationReport};

/// Everything that decides what happens on a drive, bar `SimPlugin` itself.
pub struct GamePlugins;

impl PluginGroup for GamePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(PhysicsPlugin)
            .add(SceneryPlugin)
            .add(VehiclePlugin)
            .add(BodiesPlugin)
            .add(TrafficPlugin)
            .add(PhysicalTrafficPlugin)
            .add(RulesPlugin)
            .add(report::LogPlugin)
    }
}
