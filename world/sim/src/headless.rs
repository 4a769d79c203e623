//! Running the world without a window, as fast as the machine allows.

use bevy::app::PluginsState;
use bevy::ecs::schedule::ExecutorKind;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};

use crate::{SimPlugin, TickRate};

/// An app with [`SimPlugin`] and no window, whose every frame lasts exactly one tick.
pub fn headless_app(rate: TickRate) -> App {
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin::default(),
        TimePlugin,
        TransformPlugin,
        HierarchyPlugin,
        SimPlugin { rate },
    ))
    .insert_resource(TimeUpdateStrategy::ManualDuration(rate.step()));
    app
}

/// Runs exactly `ticks` frames of one tick each on a [`headless_app`].
pub fn run_ticks(app: &mut App, ticks: u64) {
    if app.plugins_state() != PluginsState::Cleaned {
        app.finish();
        app.cleanup();
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        }
        // The first frame only starts Bevy's clock.
        app.update();
    }
    for _ in 0..ticks {
        app.update();
    }
}
