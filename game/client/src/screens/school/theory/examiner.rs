//! The examiner's questions on the vehicle, before a practical test. The answers are on the result sheet.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_school::Sitting;
use giveway_school::theory::{Paper, Revision, Theory, Topic};

use super::desk::Study;
use super::pictures::Pictures;
use super::question;
use crate::ui::{Gui, Screen, Screens, card};

pub(in crate::screens) struct Asking {
    theory: Arc<Theory>,
    paper: Paper,
    at: usize,
}

pub(super) fn put_questions(sitting: Res<Sitting>, mut screens: ResMut<Screens>) {
    if sitting.questions_left() > 0 && !screens.any_open() {
        screens.open(Screen::ExaminersQuestions);
    }
}

pub(in crate::screens) fn show(
    mut gui: Gui,
    (mut study, mut pictures): (Study, Pictures),
    sitting: Option<ResMut<Sitting>>,
    mut asking: Local<Option<Asking>>,
) {
    let Some(mut sitting) = sitting.filter(|sitting| sitting.questions_left() > 0) else {
        return gui.screens.back();
    };
    if gui.screens.is_new() {
        *asking = study.theory(&mut gui.screens).map(|theory| {
            let topic = Some(Topic::Vehicle);
            let paper = theory.practice(topic, &Revision::default(), study.fresh_seed());
            Asking {
                paper: paper.cut_to(sitting.questions_left()),
                theory,
                at: 0,
            }
        });
    }
    let Some(Asking { theory, paper, at }) =
        (asking.as_mut()).filter(|asking| asking.at < asking.paper.items().len())
    else {
        return sitting.waive_questions();
    };
    // Back is also the key that pauses, so it must neither give an answer nor draw another question.
    gui.navigation.back = false;
    let mut is_answered = false;
    gui.page("examiners-questions", |menu| {
        is_answered |= question::ask(menu, theory, paper, *at, false);
        is_answered |= menu.button("examiners-questions-answer");
    });
    let item = &paper.items()[*at];
    gui.aside(|ui, text| {
        let title = text.get("element-vehicle_questions");
        card::title(ui, &text.get("examiners-questions"), &title);
        ui.label(text.get("examiners-questions-how"));
        if let Some(picture) = &item.question.picture {
            pictures.show(ui, theory, picture, 300.0);
        }
    });
    if is_answered {
        study.keep_answer(theory, item);
        sitting.hear_answer(item);
        (*at, gui.screens.cursor().selected) = (*at + 1, 0);
    }
}
