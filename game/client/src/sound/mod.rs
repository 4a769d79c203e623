//! Sound, all of it synthesised but for speech.
//!
//! Each frame the listener describes the world as a [`Soundscape`], and the audio thread's mixer
//! plays the latest one. Without an audio device there is no such thread, and only the captions remain.

mod captions;
mod engine;
mod listener;
mod mixer;
mod options;
mod output;
mod signal;
#[cfg(test)]
mod tests;
pub(crate) mod voice;
mod voices;

use bevy::prelude::*;
use bevy::winit::WinitPlugin;
use giveway_sim::{ActiveTown, WorldEnd, reset};

use crate::scene::SceneSet;
pub use captions::Caption;
use listener::Hearing;
use mixer::Soundscape;
pub use options::Volume;
use output::Broadcast;

/// Plays the sounds of the world, and sends a [`Caption`] for those that matter. Needs `ScenePlugin`.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        let listen = (
            listener::listen_to_player,
            listener::listen_to_traffic,
            listener::caption,
        )
            .chain()
            .run_if(resource_exists::<ActiveTown>);
        app.init_resource::<Volume>()
            .init_resource::<Hearing>()
            .init_resource::<Broadcast>()
            .add_event::<Caption>()
            .add_systems(WorldEnd, reset::<Hearing>)
            .add_systems(Update, (listen, publish).chain().after(SceneSet::Draw));
        if app.is_plugin_added::<WinitPlugin>() {
            app.world().resource::<Broadcast>().play();
        }
    }
}

fn publish(
    (hearing, volume): (Res<Hearing>, Res<Volume>),
    town: Option<Res<ActiveTown>>,
    time: Res<Time<Virtual>>,
    broadcast: Res<Broadcast>,
) {
    if let Ok(mut shared) = broadcast.0.lock() {
        *shared = Soundscape {
            is_live: town.is_some() && !time.is_paused(),
            volume: *volume,
            ..hearing.scape
        };
    }
}
