//! The clips of hazard perception, which are filmed on another thread ahead of the viewer.

use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::sync::{Arc, Mutex};

use giveway_assets::{Content, Result, refuse};
use giveway_roads::Town;
use giveway_rules::RulePack;
use giveway_school::theory::{Clip, ClipScore, HazardTerms, Studio};

use crate::ui::{Screen, Screens};

pub(super) struct Reel {
    pub terms: HazardTerms,
    pub town: Arc<Town>,
    /// The thread ends when this is dropped.
    filmed: Mutex<Receiver<Result<Clip>>>,
    next: Option<Clip>,
    pub seen: Vec<Viewing>,
    /// Which of `seen` is on the screen, and whether with its answer.
    pub showing: (usize, bool),
}

/// A clip, and what the player has made of it so far.
pub(super) struct Viewing {
    pub clip: Clip,
    pub responses_s: Vec<f64>,
    pub score: ClipScore,
}

impl Reel {
    pub fn new(
        content: &Content,
        pack: &Arc<RulePack>,
        town: &Arc<Town>,
        terms: &HazardTerms,
        seed: u64,
    ) -> Self {
        /// Enough to cover a clip that takes many drives to get.
        const IN_HAND: usize = 3;
        let (sender, filmed) = sync_channel(IN_HAND);
        let studio = (
            content.clone(),
            Arc::clone(pack),
            Arc::clone(town),
            terms.clone(),
        );
        std::thread::spawn(move || {
            let (content, pack, town, terms) = studio;
            Studio::new(&content, &pack, &town, &terms, seed)
                .try_for_each(|clip| sender.send(clip))
                .is_ok()
        });
        Self {
            terms: terms.clone(),
            town: Arc::clone(town),
            filmed: Mutex::new(filmed),
            next: None,
            seen: Vec::new(),
            showing: (0, false),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.seen.len() >= self.terms.clips.into()
    }

    /// Whether the next clip can be played.
    pub fn is_ready(&mut self) -> Result<bool> {
        if self.next.is_none() && !self.is_spent() {
            match self
                .filmed
                .get_mut()
                .map_or(Err(TryRecvError::Disconnected), |filmed| filmed.try_recv())
            {
                Ok(clip) => self.next = Some(clip?),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => {
                    refuse!("the filming stopped unexpectedly");
                }
            }
        }
        Ok(self.next.is_some())
    }

    pub fn play_next(&mut self, screens: &mut Screens) {
        if let Some(clip) = self.next.take() {
            self.showing = (self.seen.len(), false);
            let score = self.terms.score(&clip.hazards, clip.length_s(), &[]);
            self.seen.push(Viewing {
                clip,
                responses_s: Vec::new(),
                score,
            });
            screens.open(Screen::HazardClip);
        }
    }

    pub fn review(&mut self, index: usize, screens: &mut Screens) {
        self.showing = (index, true);
        screens.open(Screen::HazardClip);
    }

    /// Notes a response to the clip on the screen.
    pub fn respond(&mut self, at_s: f64) {
        if let Some(Viewing {
            clip,
            responses_s,
            score,
        }) = self.seen.get_mut(self.showing.0)
        {
            responses_s.push(at_s);
            *score = self
                .terms
                .score(&clip.hazards, clip.length_s(), responses_s);
        }
    }
}
