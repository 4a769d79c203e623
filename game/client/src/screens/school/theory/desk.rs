//! What the theory screens share.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use giveway_rules::{Law, RulePack};
use giveway_school::theory::{Item, Paper, Theory, TheoryResult, Topic};
use giveway_school::{Progress, QuestionAnswered, TheorySat};
use giveway_sim::ActiveTown;

use super::reel::Reel;
use crate::session::Session;
use crate::settings::Settings;
use crate::ui::{Screen, Screens};
use crate::{GameContent, GameText};

#[derive(Resource, Default)]
pub(super) struct Desk {
    pub(super) theory: Option<Arc<Theory>>,
    /// What is practised; everything if none.
    pub(super) topic: Option<Topic>,
    pub(super) sitting: Option<Sitting>,
    pub(super) reel: Option<Reel>,
}

/// One go at the test.
pub(super) struct Sitting {
    pub(super) theory: Arc<Theory>,
    pub(super) paper: Paper,
    /// The question on show.
    pub(super) at: usize,
    /// Once it is over.
    pub(super) result: Option<TheoryResult>,
}

#[derive(SystemParam)]
pub(in crate::screens) struct Study<'w> {
    pub(super) desk: ResMut<'w, Desk>,
    pub(super) content: Res<'w, GameContent>,
    pub(super) text: Res<'w, GameText>,
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) session: Res<'w, Session>,
    pub(super) progress: Res<'w, Progress>,
    handed_in: EventWriter<'w, TheorySat>,
    answers: EventWriter<'w, QuestionAnswered>,
    law: Option<Res<'w, Law>>,
    town: Option<Res<'w, ActiveTown>>,
    pub(super) time: Res<'w, Time<Real>>,
}

impl Study<'_> {
    /// The theory of the pack in force. If it cannot be loaded, a notice takes the place of the screen.
    pub(super) fn theory(&mut self, screens: &mut Screens) -> Option<Arc<Theory>> {
        let pack = self.session.pack(&self.settings, self.law.as_deref());
        // The text is made again whenever the content changes.
        let is_current = |theory: &Arc<Theory>| {
            theory.pack.id.eq_ignore_ascii_case(pack) && !self.text.is_changed()
        };
        if !self.desk.theory.as_ref().is_some_and(is_current) {
            let loaded = RulePack::load(&self.content, pack)
                .and_then(|pack| Theory::load(&self.content, Arc::new(pack), self.text.language()));
            self.desk.theory = loaded
                .map(Arc::new)
                .map_err(|problems| give_up(screens, problems))
                .ok();
        }
        self.desk.theory.clone()
    }

    /// A paper that came round again at each launch could be learnt by heart. A screenshot must come round again.
    pub(super) fn fresh_seed(&self) -> u64 {
        let moment = if self.session.frozen {
            0
        } else {
            self.time.elapsed().as_nanos() as u64
        };
        self.session.seed ^ moment
    }

    /// Has clips filmed before they are asked for, in the running world's town, if that is under the theory's law.
    pub(super) fn film_ahead(&mut self, theory: &Theory) {
        let pack = &theory.pack;
        let town = (self.town.as_ref())
            .filter(|town| town.network.code.pack == pack.id && !self.session.is_loading());
        (self.desk.reel).take_if(|reel| town.is_none_or(|town| !Arc::ptr_eq(&reel.town, town)));
        if let (None, Some(town), Some(terms)) =
            (&self.desk.reel, town, &theory.format.hazard_perception)
        {
            self.desk.reel = Some(Reel::new(
                &self.content,
                pack,
                town,
                terms,
                self.fresh_seed(),
            ));
        }
    }

    /// Puts the answer to a question of practice on the record.
    pub(super) fn keep_answer(&mut self, theory: &Theory, item: &Item) {
        self.answers.send(answer(theory, item));
    }

    /// Marks the sitting as it stands, and shows the result in place of the test.
    pub(super) fn finish(&mut self, screens: &mut Screens) {
        let desk = &mut *self.desk;
        if let Some(sitting) = &mut desk.sitting {
            let scores: Vec<_> = desk
                .reel
                .iter()
                .flat_map(|reel| &reel.seen)
                .map(|viewing| viewing.score.clone())
                .collect();
            sitting.paper.hand_in();
            let result = sitting.theory.result(&sitting.paper, &scores);
            sitting.result = Some(result.clone());
            let answered = (sitting.paper.items().iter()).filter(|item| item.is_answered());
            self.answers
                .send_batch(answered.map(|item| answer(&sitting.theory, item)));
            let pack = sitting.theory.pack.id.clone();
            self.handed_in.send(TheorySat { pack, result });
        }
        screens.close(Screen::TheoryTest);
        screens.close(Screen::HazardClips);
        screens.open(Screen::TheoryResult);
    }
}

fn answer(theory: &Theory, item: &Item) -> QuestionAnswered {
    QuestionAnswered {
        pack: theory.pack.id.clone(),
        question: item.question.id.clone(),
        is_right: item.is_right(),
    }
}

pub(super) fn give_up(screens: &mut Screens, details: impl ToString) {
    screens.back();
    screens.notify("notice-theory-failed", details);
}

pub(super) fn clear_desk(mut desk: ResMut<Desk>, screens: Res<Screens>) {
    if ![
        Screen::TheoryTest,
        Screen::HazardClips,
        Screen::TheoryResult,
    ]
    .into_iter()
    .any(|screen| screens.is_open(screen))
    {
        desk.sitting = None;
        (desk.reel).take_if(|reel| !reel.seen.is_empty() || !screens.is_open(Screen::Theory));
    }
}
