//! The theory test, practice for it, and the highway code.
//!
//! Open [`Screen::TheoryTest`] to begin a sitting. It is under the law of the player's drive, or
//! outside one under that of the settings, and its outcome is noted in [`Progress`].

pub(in crate::screens) mod clip;
pub(in crate::screens) mod clips;
pub(in crate::screens) mod code;
mod junction;
mod pictures;
pub(in crate::screens) mod practice;
mod question;
mod reel;
pub(in crate::screens) mod result;
pub(in crate::screens) mod test;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use giveway_assets::Text;
use giveway_career::school::Progress;
use giveway_career::theory::{Paper, PassRule, Theory, TheoryResult, Ticks, Topic, Words};
use giveway_rules::{Law, RulePack};
use giveway_sim::Clock;

use crate::catalogue::Catalogue;
use crate::screens::{Screen, Screens};
use crate::session::Session;
use crate::settings::Settings;
use crate::ui::{Gui, card, labels, theme};
use crate::{Drawing, GameContent, GameText};

/// What the theory screens share.
#[derive(Resource, Default)]
struct Desk {
    theory: Option<Arc<Theory>>,
    /// What is practised; everything if none.
    topic: Option<Topic>,
    sitting: Option<Sitting>,
    reel: Option<reel::Reel>,
}

/// One go at the test.
struct Sitting {
    theory: Arc<Theory>,
    paper: Paper,
    /// The question on show.
    at: usize,
    /// Once it is over.
    result: Option<TheoryResult>,
}

#[derive(SystemParam)]
pub(in crate::screens) struct Study<'w> {
    desk: ResMut<'w, Desk>,
    content: Res<'w, GameContent>,
    text: Res<'w, GameText>,
    settings: ResMut<'w, Settings>,
    session: Res<'w, Session>,
    progress: ResMut<'w, Progress>,
    law: Option<Res<'w, Law>>,
    clock: Option<Res<'w, Clock>>,
    time: Res<'w, Time<Real>>,
}

impl Study<'_> {
    /// The theory of the pack in force. If it cannot be loaded, a notice takes the place of the screen.
    fn theory(&mut self, screens: &mut Screens) -> Option<Arc<Theory>> {
        let in_drive = self.law.as_ref().filter(|_| self.session.in_drive());
        let pack = in_drive.map_or(&self.settings.free_drive.pack, |law| &law.pack().id);
        // The text is made again whenever the content changes.
        let is_current = |theory: &Arc<Theory>| {
            theory.pack.id.eq_ignore_ascii_case(pack) && !self.text.is_changed()
        };
        if !self.desk.theory.as_ref().is_some_and(is_current) {
            let loaded = RulePack::load(&self.content, pack)
                .and_then(|pack| Theory::load(&self.content, Arc::new(pack), &self.text));
            self.desk.theory = loaded
                .map(Arc::new)
                .map_err(|problems| give_up(screens, problems))
                .ok();
        }
        self.desk.theory.clone()
    }

    /// A paper that came round again at each launch could be learnt by heart. A screenshot must come round again.
    fn fresh_seed(&self) -> u64 {
        let moment = if self.session.frozen {
            0
        } else {
            self.time.elapsed().as_nanos() as u64
        };
        self.session.seed ^ moment
    }

    /// Marks the sitting as it stands, and shows the result in place of the test.
    fn finish(&mut self, screens: &mut Screens) {
        let desk = &mut *self.desk;
        if let Some(sitting) = &mut desk.sitting {
            let scores: Vec<_> = desk
                .reel
                .iter()
                .flat_map(|reel| &reel.seen)
                .map(|viewing| viewing.score.clone())
                .collect();
            sitting.paper.hand_in();
            let result = sitting
                .result
                .insert(sitting.theory.result(&sitting.paper, &scores));
            let day = self.clock.as_ref().map_or(0.0, |clock| clock.day());
            self.progress
                .note_theory(&sitting.theory.pack.id, result.passed, day);
        }
        screens.close(Screen::TheoryTest);
        screens.close(Screen::HazardClips);
        screens.open(Screen::TheoryResult);
    }
}

fn give_up(screens: &mut Screens, details: impl ToString) {
    screens.back();
    screens.notify("notice-theory-failed", details);
}

pub(in crate::screens) fn plugin(app: &mut App) {
    app.init_resource::<Desk>()
        .init_resource::<pictures::SignTextures>()
        .add_systems(Update, clear_desk.before(Drawing::Screens));
}

fn clear_desk(mut desk: ResMut<Desk>, screens: Res<Screens>) {
    if ![
        Screen::TheoryTest,
        Screen::HazardClips,
        Screen::TheoryResult,
    ]
    .into_iter()
    .any(|screen| screens.is_open(screen))
    {
        (desk.sitting, desk.reel) = (None, None);
    }
}

pub(in crate::screens) fn show(mut gui: Gui, mut study: Study, catalogue: Res<Catalogue>) {
    let Some(theory) = study.theory(&mut gui.screens) else {
        return;
    };
    gui.page("theory", |menu| {
        if !study.session.in_drive() {
            menu.choice(
                "country",
                &mut study.settings.free_drive.pack,
                &catalogue.packs,
            );
        }
        menu.link("theory-start", Screen::TheoryTest);
        menu.link("theory-practice", Screen::TheoryPractice);
        let asked = Topic::ALL.into_iter().filter(|topic| {
            theory
                .questions()
                .iter()
                .any(|question| question.topic == *topic)
        });
        let named = asked.map(|topic| {
            (
                Some(topic),
                menu.text.get(&labels::variant_id("topic", topic)),
            )
        });
        let topics: Vec<_> = [(None, menu.text.get("theory-topic-all"))]
            .into_iter()
            .chain(named)
            .collect();
        menu.choice("theory-topic", &mut study.desk.topic, &topics);
        if theory.format.hazard_perception.is_some() {
            menu.link("theory-clips", Screen::HazardClips);
        }
        menu.link("highway-code", Screen::HighwayCode);
        menu.back_button();
    });
    let country = catalogue
        .packs
        .iter()
        .find(|(id, _)| *id == theory.pack.id)
        .map_or(&theory.pack.name, |(_, name)| name);
    gui.aside(|ui| {
        card::title(ui, &study.text.get("theory-test"), country);
        describe_format(ui, &study.text, &theory);
        if study.progress.theory_passed_day(&theory.pack.id).is_some() {
            ui.label(
                RichText::new(study.text.get("theory-passed"))
                    .font(theme::bold(19.0))
                    .color(theme::GREEN),
            );
        }
    });
}

fn describe_format(ui: &mut Ui, text: &Text, theory: &Theory) {
    let (format, words) = (&theory.format, Words::new(&theory.pack, text));
    let (id, pass) = match format.pass {
        PassRule::Score(least) => ("theory-pass-score", least),
        PassRule::Errors(most) => ("theory-pass-errors", most),
    };
    let time = format
        .minutes
        .map_or(text.get("theory-untimed"), |minutes| {
            text.with("theory-minutes", &[("count", minutes.ceil().into())])
        });
    card::figures(
        ui,
        text,
        &[
            ("theory-questions", format.question_count().to_string()),
            ("theory-time", time),
            (
                "theory-pass-mark",
                text.with(
                    id,
                    &[
                        ("pass", pass.into()),
                        ("total", format.total_points().into()),
                    ],
                ),
            ),
        ],
    );
    card::figures(
        ui,
        text,
        &[
            ("theory-bank", theory.questions().len().to_string()),
            ("theory-fee", words.money(format.fee)),
            ("theory-valid", words.period(format.valid_days)),
        ],
    );
    card::divider(ui);
    ui.label(text.get(if format.ticks == Ticks::One {
        "theory-ticks-one"
    } else {
        "theory-ticks-several"
    }));
    if let Some(fatal) = format.fatal {
        ui.label(text.with(
            "theory-fatal",
            &[
                ("wrong", fatal.wrong.into()),
                ("points", fatal.points.into()),
            ],
        ));
    }
    if let Some(terms) = &format.hazard_perception {
        ui.label(text.with(
            "theory-has-clips",
            &[
                ("clips", terms.clips.into()),
                ("pass", terms.pass.into()),
                ("total", terms.total().into()),
            ],
        ));
    }
}
