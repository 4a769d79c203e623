//! The voices of Windows and macOS.

use tts::{Error, Tts};

use super::Order;

pub(super) struct Service {
    tts: Tts,
    language: String,
}

impl Service {
    pub(super) fn open() -> Result<Self, Error> {
        Ok(Self {
            tts: Tts::default()?,
            language: String::new(),
        })
    }

    pub(super) fn say(&mut self, order: &Order) -> Result<(), Error> {
        if self.language != order.language {
            self.language.clone_from(&order.language);
            self.choose_voice()?;
        }
        let (least, most) = (self.tts.min_volume(), self.tts.max_volume());
        self.tts.set_volume(least + (most - least) * order.volume)?;
        self.tts.speak(&order.words, false).map(drop)
    }

    pub(super) fn hush(&mut self) -> Result<(), Error> {
        self.tts.stop().map(drop)
    }

    /// One with the accent, or else of the language. Without either, the system's own choice stays.
    fn choose_voice(&mut self) -> Result<(), Error> {
        let (voices, primary) = (self.tts.voices()?, self.language.split('-').next());
        let best = voices
            .iter()
            .filter(|voice| Some(voice.language().primary_language()) == primary)
            .min_by_key(|voice| voice.language().as_str() != self.language);
        best.map_or(Ok(()), |voice| self.tts.set_voice(voice))
    }
}
