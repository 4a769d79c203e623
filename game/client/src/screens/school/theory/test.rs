//! The questions of the test, against the clock.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, StrokeKind, Ui, vec2};
use giveway_assets::Text;
use giveway_drive::say;
use giveway_school::theory::{Item, Paper};

use super::desk::{Sitting, Study};
use super::pictures::Pictures;
use super::question;
use crate::ui::{Gui, Menu, Screen, card, labels, theme};

/// What the candidate is asked to confirm.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::screens) enum Step {
    HandIn,
    Leave,
}

pub(in crate::screens) fn show(
    mut gui: Gui,
    mut study: Study,
    mut pictures: Pictures,
    mut asking: Local<Option<Step>>,
) {
    if study
        .desk
        .sitting
        .as_ref()
        .is_none_or(|sitting| sitting.result.is_some())
    {
        let Some(theory) = study.theory(&mut gui.screens) else {
            return;
        };
        let paper = theory.paper(study.fresh_seed());
        study.desk.reel.take_if(|reel| !reel.seen.is_empty());
        study.film_ahead(&theory);
        study.desk.sitting = Some(Sitting {
            theory,
            paper,
            at: 0,
            result: None,
        });
        *asking = None;
    }
    let elapsed_s = study.time.delta_secs_f64();
    let Some(sitting) = &mut study.desk.sitting else {
        return;
    };
    sitting.paper.pass_time(elapsed_s);
    let asked = *asking;
    if std::mem::take(&mut gui.navigation.back) {
        *asking = asked.is_none().then_some(Step::Leave);
    }
    let mut leaves = false;
    gui.page("theory-test", |menu| match asked {
        None => answer(menu, sitting, &mut asking),
        Some(step) => match (confirm(menu, &sitting.paper, step), step) {
            (Some(true), Step::HandIn) => sitting.paper.hand_in(),
            (Some(true), Step::Leave) => leaves = true,
            (Some(false), _) => *asking = None,
            (None, _) => {}
        },
    });
    if *asking != asked {
        gui.screens.cursor().selected = 0;
    }
    gui.aside(|ui, text| {
        if let Some(chosen) = overview(ui, text, sitting) {
            sitting.at = chosen;
        }
        if let Some(picture) = &sitting.paper.items()[sitting.at].question.picture {
            card::divider(ui);
            pictures.show(ui, &sitting.theory, picture, 330.0);
        }
    });
    if leaves {
        sitting.paper.withdraw();
    }
    if sitting.paper.is_over() && sitting.theory.format.hazard_perception.is_some() && !leaves {
        gui.screens.close(Screen::TheoryTest);
        gui.screens.open(Screen::HazardClips);
    } else if sitting.paper.is_over() {
        study.finish(&mut gui.screens);
    }
}

fn answer(menu: &mut Menu, sitting: &mut Sitting, asking: &mut Option<Step>) {
    let (at, count) = (sitting.at, sitting.paper.items().len());
    if question::ask(menu, &sitting.theory, &mut sitting.paper, at, false) {
        menu.screens.cursor().selected = question::rows(&sitting.paper.items()[at]);
    }
    let is_last = at + 1 == count;
    if menu.button(if is_last {
        "theory-hand-in"
    } else {
        "theory-next"
    }) {
        *asking = is_last.then_some(Step::HandIn);
        (sitting.at, menu.screens.cursor().selected) = (at + usize::from(!is_last), 0);
    }
    let numbers: Vec<_> = (0..count)
        .map(|index| (index, (index + 1).to_string()))
        .collect();
    let mut wanted = at;
    menu.choice("theory-go-to", &mut wanted, &numbers);
    if wanted != at {
        (sitting.at, menu.screens.cursor().selected) =
            (wanted, question::rows(&sitting.paper.items()[wanted]) + 1);
    }
    let mut is_flagged = sitting.paper.items()[at].is_flagged;
    menu.toggle("theory-flag", &mut is_flagged);
    sitting.paper.flag(at, is_flagged);
    if !is_last && menu.button("theory-hand-in") {
        *asking = Some(Step::HandIn);
    }
}

/// Whether the candidate goes through with it, once they have said.
pub(super) fn confirm(menu: &mut Menu, paper: &Paper, step: Step) -> Option<bool> {
    let open = count(paper, |item| !item.is_answered());
    let flagged = count(paper, |item| item.is_flagged);
    let (ask, yes) = match step {
        Step::HandIn => ("theory-hand-in-ask", "theory-hand-in"),
        Step::Leave => ("theory-leave-ask", "theory-leave"),
    };
    menu.paragraph(say!(menu.text, ask, open = open, flagged = flagged));
    let (stays, goes) = (menu.button("theory-carry-on"), menu.button(yes));
    (stays || goes).then_some(goes)
}

fn count(paper: &Paper, is_so: fn(&Item) -> bool) -> usize {
    paper.items().iter().filter(|item| is_so(item)).count()
}

/// The clock, and a box for each question. Gives the box that was clicked.
fn overview(ui: &mut Ui, text: &Text, sitting: &Sitting) -> Option<usize> {
    let paper = &sitting.paper;
    let clock = paper
        .time_left_s()
        .map(|left_s| labels::minutes(left_s.ceil()));
    let figures = [
        (
            "theory-time-left",
            clock.unwrap_or_else(|| text.get("theory-untimed")),
        ),
        (
            "theory-answered",
            format!(
                "{} / {}",
                count(paper, Item::is_answered),
                paper.items().len()
            ),
        ),
        (
            "theory-flagged",
            count(paper, |item| item.is_flagged).to_string(),
        ),
    ];
    card::figures(ui, text, &figures);
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (index, item) in paper.items().iter().enumerate() {
            let (rect, response) = ui.allocate_exact_size(vec2(28.0, 22.0), Sense::CLICK);
            let (fill, ink) = match (item.is_flagged, item.is_answered()) {
                (true, _) => (theme::AMBER, theme::ASPHALT),
                (_, true) => (theme::MUTED, theme::ASPHALT),
                _ => (theme::RAISED, theme::MUTED),
            };
            let edge = if index == sitting.at {
                (2.0, theme::WHITE)
            } else {
                (0.0, fill)
            };
            ui.painter()
                .rect(rect, 3.0, fill, edge, StrokeKind::Outside);
            ui.painter().text(
                rect.center(),
                egui::Align2::CENTER_CENTER,
                index + 1,
                theme::bold(12.0),
                ink,
            );
            clicked = clicked.or(response.clicked().then_some(index));
        }
    });
    clicked
}
