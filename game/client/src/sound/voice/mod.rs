//! Speaks what is said to the player, in the system's own voices. Where it has none, the subtitles remain.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod speech_dispatcher;

use std::sync::mpsc::{Receiver, Sender, channel};

use bevy::prelude::*;
use giveway_assets::Text;
use giveway_drive::{Speech, Utterances};
use giveway_sim::{ActiveTown, Clock, WorldEnd};

use super::Volume;
use crate::GameText;
use crate::session::Session;
use crate::settings::Settings;
#[cfg(not(target_os = "linux"))]
use native::Service;
#[cfg(target_os = "linux")]
use speech_dispatcher::Service;

/// Words, and how to say them.
struct Order {
    words: String,
    /// A tag such as `en-GB`.
    language: String,
    /// From 0 to 1.
    volume: f32,
}

enum Request {
    Say(Order),
    Hush,
}

#[derive(Resource, Default)]
struct Voice {
    utterances: Utterances,
    /// To a thread of its own, since a service can take seconds to start. There is none until there are words.
    requests: Option<Sender<Request>>,
}

impl Voice {
    fn say(&mut self, order: Order) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            std::thread::spawn(move || serve(&receiver));
            sender
        });
        requests.send(Request::Say(order)).ok();
    }

    fn hush(&self) {
        if let Some(requests) = &self.requests {
            requests.send(Request::Hush).ok();
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let is_live = |session: Res<Session>| session.in_drive() && !session.frozen;
    app.init_resource::<Voice>()
        .add_systems(
            Update,
            speak.run_if(resource_exists::<ActiveTown>.and(is_live)),
        )
        .add_systems(WorldEnd, |mut voice: ResMut<Voice>| {
            voice.utterances = default();
            voice.hush();
        });
}

fn speak(
    mut voice: ResMut<Voice>,
    mut speech: EventReader<Speech>,
    (text, settings, volume): (Res<GameText>, Res<Settings>, Res<Volume>),
    (town, clock): (Res<ActiveTown>, Res<Clock>),
) {
    let unit = settings.units.or_local(town.network.code.speed_unit);
    for Speech { line, .. } in speech.read() {
        let words = line.in_words(&text, unit);
        voice.utterances.add(line, words, clock.time_s());
    }
    let volume = volume.master * volume.voice;
    if let Some(due) = (voice.utterances.due(clock.time_s())).filter(|_| volume > 0.0) {
        if due.interrupts {
            voice.hush();
        }
        voice.say(Order {
            words: due.text,
            language: accent(&text),
            volume,
        });
    }
}

/// A language that a mod has added may name no accent, and must not get that of English.
fn accent(text: &Text) -> String {
    let named = text.get("speech-language");
    match named.starts_with(text.language()) {
        true => named,
        false => text.language().to_owned(),
    }
}

/// A service that is missing or has gone is looked for again with the next words.
fn serve(requests: &Receiver<Request>) {
    let (mut service, mut has_told) = (None::<Service>, false);
    for request in requests {
        let outcome = match (service.take(), request) {
            (None, Request::Hush) => continue,
            (Some(mut open), Request::Hush) => open.hush().map(|()| open),
            (open, Request::Say(order)) => (open.map_or_else(Service::open, Ok))
                .and_then(|mut open| open.say(&order).map(|()| open)),
        };
        match outcome {
            Ok(open) => service = Some(open),
            Err(cause) if !std::mem::replace(&mut has_told, true) => {
                warn!("nothing is spoken, as the system's speech service does not answer: {cause}");
            }
            Err(_) => {}
        }
    }
}
