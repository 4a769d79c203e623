//! Casts a recording's figures in place of the world's road users.

use bevy::prelude::*;

use super::cast::{ActorId, Cast, Sighting};
use super::coat::Colours;
use crate::scene::playback::Playback;

pub(crate) fn recast(playback: Res<Playback>, mut cast: ResMut<Cast>) {
    let sightings = playback
        .figures()
        .enumerate()
        .filter_map(|(index, (figure, transform))| {
            let is_players =
                index == 0 || playback.recording.models().get(figure.model())?.is_trailer;
            let seed = if is_players {
                Colours::PLAYER_SEED
            } else {
                figure.name()
            };
            let look = playback.looks.get(figure.model())?.clone()?;
            Some(Sighting {
                paint: playback.recording.models().get(figure.model())?.paint,
                speed_mps: figure.speed_mps(),
                lamps: figure.lamps(),
                cabin: figure.cabin(),
                ..Sighting::new(ActorId::Recorded(figure.name()), look, seed, transform)
            })
        });
    cast.0 = sightings.collect();
}
