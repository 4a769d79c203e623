//! The theory test, practice for it, and the highway code.
//!
//! Open [`Screen::TheoryTest`] to begin a sitting. It is under the law of the player's drive, or
//! outside one under that of the settings, and the school notes its outcome.

pub(in crate::screens) mod clip;
pub(in crate::screens) mod clips;
pub(in crate::screens) mod code;
mod desk;
pub(in crate::screens) mod examiner;
mod junction;
mod pictures;
pub(in crate::screens) mod practice;
mod question;
mod reel;
pub(in crate::screens) mod result;
pub(in crate::screens) mod test;
pub(in crate::screens) mod topics;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use giveway_assets::Text;
use giveway_drive::say;
use giveway_school::Sitting;
use giveway_school::theory::{PassRule, Theory, Ticks, Words};

use crate::catalogue::Catalogue;
use crate::drawing::Drawing;
use crate::ui::{Gui, Screen, Wording, card, theme};
use desk::{Desk, Study, clear_desk};

pub(in crate::screens) fn plugin(app: &mut App) {
    app.init_resource::<Desk>()
        .init_resource::<pictures::SignTextures>()
        .add_systems(
            Update,
            (
                clear_desk,
                examiner::put_questions.run_if(resource_exists::<Sitting>),
            )
                .chain()
                .before(Drawing::Screens),
        );
}

pub(in crate::screens) fn show(mut gui: Gui, mut study: Study, catalogue: Res<Catalogue>) {
    let Some(theory) = study.theory(&mut gui.screens) else {
        return;
    };
    study.film_ahead(&theory);
    gui.page("theory", |menu| {
        if !study.session.in_drive() {
            menu.choice(
                "country",
                &mut study.settings.free_drive.pack,
                &catalogue.packs,
            );
        }
        menu.link("theory-start", Screen::TheoryTest);
        menu.link("theory-practice", Screen::TheoryTopics);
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
    gui.aside(|ui, _| {
        card::title(ui, &study.text.get("theory-test"), country);
        describe_format(ui, &study.text, &theory);
        if study.progress.theory_passed_day(&theory.pack.id).is_some() {
            ui.label(theme::strong(
                study.text.get("theory-passed"),
                19.0,
                theme::GREEN,
            ));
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
            say!(text, "theory-minutes", count = minutes.ceil())
        });
    let figures = [
        ("theory-questions", format.question_count().to_string()),
        ("theory-time", time),
        (
            "theory-pass-mark",
            say!(text, id, pass = pass, total = format.total_points()),
        ),
    ];
    card::figures(ui, text, &figures);
    let figures = [
        ("theory-bank", theory.questions().len().to_string()),
        ("theory-fee", words.money(format.fee)),
        ("theory-valid", words.period(format.valid_days)),
    ];
    card::figures(ui, text, &figures);
    card::divider(ui);
    ui.label(text.either(
        format.ticks == Ticks::One,
        "theory-ticks-one",
        "theory-ticks-several",
    ));
    if let Some(fatal) = format.fatal {
        ui.label(say!(
            text,
            "theory-fatal",
            wrong = fatal.wrong,
            points = fatal.points
        ));
    }
    if format.retake_days > 0 {
        ui.label(say!(text, "theory-retake", days = format.retake_days));
    }
    if let Some(terms) = &format.hazard_perception {
        ui.label(say!(
            text,
            "theory-has-clips",
            clips = terms.clips,
            pass = terms.pass,
            total = terms.total()
        ));
    }
}
