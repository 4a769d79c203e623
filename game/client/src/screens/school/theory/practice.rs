//! Questions without a clock, each explained as soon as it is answered.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_school::theory::{Paper, Theory};

use super::desk::Study;
use super::pictures::Pictures;
use super::question;
use crate::ui::{Gui, Wording, card};

/// Some questions of a topic.
pub(in crate::screens) struct Round {
    theory: Arc<Theory>,
    paper: Paper,
    at: usize,
    is_checked: bool,
}

pub(in crate::screens) fn show(
    mut gui: Gui,
    mut study: Study,
    mut pictures: Pictures,
    mut round: Local<Option<Round>>,
) {
    if gui.screens.is_new() {
        *round = study.theory(&mut gui.screens).map(|theory| {
            let revision = study.progress.revision(&theory.pack.id);
            let paper = theory.practice(study.desk.topic, revision, study.fresh_seed());
            Round {
                theory,
                paper,
                at: 0,
                is_checked: false,
            }
        });
    }
    let Some(Round {
        theory,
        paper,
        at,
        is_checked,
    }) = &mut *round
    else {
        return;
    };
    if paper.items().is_empty() {
        return gui.screens.back();
    }
    gui.page("theory-practice", |menu| {
        let rows = question::rows(&paper.items()[*at]);
        let is_last = *at + 1 == paper.items().len();
        let is_complete = question::ask(menu, theory, paper, *at, *is_checked);
        if !*is_checked {
            if menu.button("theory-check") || is_complete {
                (*is_checked, menu.screens.cursor().selected) = (true, rows);
                study.keep_answer(theory, &paper.items()[*at]);
            }
        } else if menu.button(if is_last {
            "theory-done"
        } else {
            "theory-next"
        }) {
            match is_last {
                true => menu.screens.back(),
                false => (*at, *is_checked, menu.screens.cursor().selected) = (*at + 1, false, 0),
            }
        }
        menu.back_button();
    });
    let item = &paper.items()[*at];
    let done = &paper.items()[..*at + usize::from(*is_checked)];
    let text = &study.text;
    gui.aside(|ui, _| {
        let topic = text.variant("topic", item.question.topic);
        let right = format!(
            "{} / {}",
            done.iter().filter(|item| item.is_right()).count(),
            done.len()
        );
        match is_checked {
            true => card::title(
                ui,
                &topic,
                &format!("{} · {right}", text.get(question::verdict(item))),
            ),
            false => card::title(
                ui,
                &topic,
                &format!("{}: {right}", text.get("theory-right-so-far")),
            ),
        }
        if let Some(picture) = &item.question.picture {
            pictures.show(ui, theory, picture, if *is_checked { 240.0 } else { 330.0 });
        }
        if *is_checked {
            question::explain(ui, text, item);
        }
    });
}
