//! Plays the mixer on whichever device the system names, through any unplugging.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::mixer::{Mixer, Soundscape};
use super::signal::Rate;

const LOOKS_EVERY: Duration = Duration::from_secs(1);

/// The soundscape that the game and the audio thread share.
#[derive(Resource, Clone, Default)]
pub(super) struct Broadcast(pub Arc<Mutex<Soundscape>>);

impl Broadcast {
    /// Starts a thread that keeps it playing.
    pub fn play(&self) {
        let broadcast = self.clone();
        std::thread::spawn(move || {
            let host = cpal::default_host();
            let (mut known, mut stream, has_failed) =
                (None, None, Arc::new(AtomicBool::new(false)));
            let mut has_played = false;
            loop {
                let device = host.default_output_device();
                let name = device.as_ref().and_then(|device| device.name().ok());
                // ALSA prints every refusal, so a device that has never played is asked only once.
                let is_lost =
                    has_failed.swap(false, Ordering::Relaxed) || has_played && stream.is_none();
                if is_lost || name != known {
                    drop(stream.take());
                    stream = device.and_then(|device| broadcast.open(&device, has_failed.clone()));
                    (known, has_played) = (name, has_played || stream.is_some());
                }
                std::thread::sleep(LOOKS_EVERY);
            }
        });
    }

    fn open(&self, device: &Device, has_failed: Arc<AtomicBool>) -> Option<cpal::Stream> {
        let usual = device.default_output_config().ok()?;
        let build = match usual.sample_format() {
            SampleFormat::I16 => Self::stream::<i16>,
            SampleFormat::I32 => Self::stream::<i32>,
            _ => Self::stream::<f32>,
        };
        build(self.clone(), device, usual.config(), has_failed)
            .filter(|stream| stream.play().is_ok())
    }

    fn stream<T: SizedSample + FromSample<f32>>(
        self,
        device: &Device,
        config: StreamConfig,
        has_failed: Arc<AtomicBool>,
    ) -> Option<cpal::Stream> {
        let (mut mixer, rate, channels) = (
            Mixer::default(),
            Rate(config.sample_rate.0),
            config.channels,
        );
        let fill = move |samples: &mut [T], _: &_| self.fill(samples, channels, rate, &mut mixer);
        let fail = move |_| has_failed.store(true, Ordering::Relaxed);
        device.build_output_stream(&config, fill, fail, None).ok()
    }

    /// Writes the next samples. Speakers beyond the first two stay silent.
    pub fn fill<T: SizedSample + FromSample<f32>>(
        &self,
        samples: &mut [T],
        channels: u16,
        rate: Rate,
        mixer: &mut Mixer,
    ) {
        // The audio thread never waits: if the game holds the lock, the old soundscape plays on.
        if let Ok(scape) = self.0.try_lock() {
            mixer.hear(*scape);
        }
        for frame in samples.chunks_mut(channels.into()) {
            let [left, right] = mixer.sample(rate);
            let ears = if channels == 1 {
                [left.midpoint(right); 2]
            } else {
                [left, right]
            };
            for (speaker, sample) in frame.iter_mut().enumerate() {
                *sample = T::from_sample(ears.get(speaker).copied().unwrap_or(0.0));
            }
        }
    }
}
