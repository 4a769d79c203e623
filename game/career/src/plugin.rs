//! The plugin of careers, and those of the whole game.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use giveway_drive::{BeforeDrive, DrivePlugins};
use giveway_school::SchoolPlugin;
use giveway_sim::{WorldEnd, on_traffic_step};

use crate::autoplay::Autoplay;
use crate::career::Career;
use crate::news::CareerNews;

/// Everything that decides what happens in the game, bar `SimPlugin` itself.
pub struct GamePlugins;

impl PluginGroup for GamePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add_group(DrivePlugins)
            .add(SchoolPlugin)
            .add(CareerPlugin)
    }
}

/// A window-less app that runs the whole game, one tick in each frame.
pub fn headless_game() -> App {
    let mut app = giveway_sim::headless_app(giveway_sim::TickRate::Physics);
    app.add_plugins(GamePlugins);
    app
}

/// Runs careers, in an app that has the drive's plugins and the school's.
pub struct CareerPlugin;

impl Plugin for CareerPlugin {
    fn build(&self, app: &mut App) {
        // The office touches nearly everything, so it works once the rest of the tick is done.
        let step = (
            crate::running::step,
            crate::schooling::step,
            crate::autoplay::step.run_if(resource_exists::<Autoplay>),
        )
            .chain();
        app.add_event::<CareerNews>()
            .add_systems(
                FixedLast,
                step.run_if(resource_exists::<Career>.and(on_traffic_step)),
            )
            .add_systems(
                FixedUpdate,
                (crate::dual_controls::brake.after(giveway_school::DualBrake))
                    .before(giveway_sim::TickSet::Decide)
                    .run_if(resource_exists::<crate::DualControls>),
            )
            .add_systems(
                Last,
                crate::save::autosave.run_if(resource_exists::<crate::save::Saver>),
            )
            // Whoever wants to hear of a failure to save has left the career already.
            .add_systems(BeforeDrive, |world: &mut World| {
                drop(crate::save::leave(world))
            })
            .add_systems(WorldEnd, |mut commands: Commands| {
                commands.queue(crate::save::forget)
            });
    }
}
