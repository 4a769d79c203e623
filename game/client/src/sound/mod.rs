//! Sound, all of it synthesised but for speech.
//!
//! Each frame the listener describes the world as a [`Soundscape`], and the audio thread's [`Mixer`]
//! plays the latest one. Without an audio device there is no such thread, and only the captions remain.

mod captions;
mod engine;
mod listener;
mod mixer;
mod options;
mod signal;
#[cfg(test)]
mod tests;
pub(crate) mod voice;
mod voices;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, Source};
use bevy::prelude::*;
use giveway_sim::{ActiveTown, WorldEnd, reset};

use crate::scene::SceneSet;
pub use captions::Caption;
use listener::Hearing;
use mixer::{Mixer, Soundscape};
pub use options::Volume;

/// How many samples are played between looks at the soundscape: about 6 ms.
const BLOCK: usize = 512;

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
        if app.is_plugin_added::<AudioPlugin>() {
            app.add_audio_source::<Broadcast>()
                .add_systems(Startup, start_playing);
        }
    }
}

/// The soundscape that the game and the audio thread share.
#[derive(Resource, Asset, TypePath, Clone, Default)]
struct Broadcast(Arc<Mutex<Soundscape>>);

fn start_playing(
    broadcast: Res<Broadcast>,
    mut sources: ResMut<Assets<Broadcast>>,
    mut commands: Commands,
) {
    commands.spawn(AudioPlayer(sources.add(broadcast.clone())));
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

/// An endless stream of samples, left and right by turns.
struct Stream {
    broadcast: Broadcast,
    mixer: Mixer,
    ears: [f32; 2],
    played: usize,
}

impl Decodable for Broadcast {
    type DecoderItem = f32;
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream {
            broadcast: self.clone(),
            mixer: Mixer::default(),
            ears: [0.0; 2],
            played: 0,
        }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        // The audio thread never waits: if the game holds the lock, the old soundscape plays on.
        if let Some(Ok(scape)) = (self.played == 0).then(|| self.broadcast.0.try_lock()) {
            self.mixer.hear(*scape);
        }
        let ear = self.played % 2;
        if ear == 0 {
            self.ears = self.mixer.sample();
        }
        self.played = (self.played + 1) % BLOCK;
        Some(self.ears[ear])
    }
}

impl Source for Stream {
    fn current_frame_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> u16 {
        2
    }

    fn sample_rate(&self) -> u32 {
        signal::SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
