//! Words for sounds, for those who cannot hear them.

use bevy::prelude::*;
use giveway_roads::Side;

use super::mixer::{PasserBy, Soundscape};

/// A vehicle is close by when it is heard at this share of full strength, which is within 8 m.
const CLOSE_GAIN: f32 = 0.5;
const MOVING_MPS: f32 = 2.0;

/// A sound that a driver needs to know of, for those who cannot hear it. Sent as it starts.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption {
    /// The id of its Fluent message.
    pub message: &'static str,
    /// The side it comes from, if it is clearly to one side.
    pub side: Option<Side>,
}

impl Caption {
    /// For a sound that comes from `pan`, between -1 on the left and 1 on the right.
    pub(super) fn new(message: &'static str, pan: f32) -> Self {
        let side = if pan < 0.0 { Side::Left } else { Side::Right };
        Self {
            message,
            side: (pan.abs() > 0.35).then_some(side),
        }
    }
}

/// A message, and whether its sound can be heard.
type Cue<T> = (&'static str, fn(&T) -> bool);

const OWN: [Cue<Soundscape>; 9] = [
    ("caption-starter", |scape| scape.own.engine.is_cranking),
    ("caption-engine-on", |scape| scape.own.engine.is_running),
    ("caption-engine-off", |scape| !scape.own.engine.is_running),
    ("caption-gears", |scape| scape.grinding_gears),
    ("caption-tyres", |scape| scape.own.tyres.slide > 0.5),
    ("caption-horn", |scape| scape.own.horn),
    ("caption-indicator", |scape| scape.indicator_lit),
    ("caption-wipers", |scape| scape.wiper_speed > 0.5),
    ("caption-rain", |scape| scape.rain > 0.1),
];

const OTHERS: [Cue<PasserBy>; 4] = [
    ("caption-horn", |heard| heard.vehicle.horn),
    ("caption-siren", |heard| heard.vehicle.siren),
    ("caption-tyres", |heard| heard.vehicle.tyres.slide > 0.5),
    ("caption-vehicle-close", |heard| {
        heard.gain > CLOSE_GAIN && heard.vehicle.tyres.speed_mps > MOVING_MPS
    }),
];

/// The sounds that can be heard `now` and could not `before`.
pub(super) fn starting(before: &Soundscape, now: &Soundscape) -> Vec<Caption> {
    let own = OWN
        .iter()
        .filter(|(_, is_heard)| is_heard(now) && !is_heard(before))
        .map(|(message, _)| Caption::new(message, 0.0));
    let voices = before.passers_by.iter().zip(&now.passers_by);
    let others = voices.flat_map(|(before, now)| {
        OTHERS
            .iter()
            .filter(move |(_, is_heard)| is_heard(now) && !is_heard(before))
            .map(move |(message, _)| Caption::new(message, now.pan))
    });
    own.chain(others).collect()
}

#[cfg(test)]
mod tests {
    use giveway_assets::Content;

    use super::*;

    #[test]
    fn a_sound_is_captioned_once_as_it_starts_and_with_its_side() {
        let (quiet, mut loud) = (Soundscape::default(), Soundscape::default());
        loud.own.engine.is_running = true;
        (loud.passers_by[2].vehicle.siren, loud.passers_by[2].pan) = (true, -0.8);
        let heard = |before, now| -> Vec<_> {
            let captions = starting(before, now).into_iter();
            captions
                .map(|caption| (caption.message, caption.side))
                .collect()
        };
        assert_eq!(
            heard(&quiet, &loud),
            [
                ("caption-engine-on", None),
                ("caption-siren", Some(Side::Left))
            ]
        );
        assert_eq!(heard(&loud, &loud), []);
        assert_eq!(heard(&loud, &quiet), [("caption-engine-off", None)]);
    }

    #[test]
    fn every_caption_is_written_in_every_language() {
        let content = Content::shipped();
        for language in ["en", "de"] {
            let messages = content.text(&format!("text/{language}/sound.ftl")).unwrap();
            for id in OWN
                .map(|cue| cue.0)
                .into_iter()
                .chain(OTHERS.map(|cue| cue.0))
            {
                assert!(messages.contains(&format!("{id} = ")), "{language}: {id}");
            }
        }
    }
}
