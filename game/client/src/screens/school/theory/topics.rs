//! The topics to practise, each with how much of it is known.

use bevy_egui::egui::{Sense, vec2};
use giveway_school::theory::Topic;

use super::desk::Study;
use crate::ui::{Gui, Screen, Wording, card, labels, paint, theme};

pub(in crate::screens) fn show(mut gui: Gui, mut study: Study) {
    let Some(theory) = study.theory(&mut gui.screens) else {
        return;
    };
    let (revision, text) = (study.progress.revision(&theory.pack.id), &study.text);
    let name = |topic: Option<Topic>| {
        topic.map_or_else(
            || text.get("theory-topic-all"),
            |topic| text.variant("topic", topic),
        )
    };
    let mut selected = None;
    gui.page("theory-practice", |menu| {
        for topic in [None].into_iter().chain(Topic::ALL.map(Some)) {
            let mastery = revision.mastery(theory.questions(), topic);
            if mastery.total() == 0 {
                continue;
            }
            let known = labels::percent(mastery.share());
            if menu.entry(&name(topic), &known, false) {
                study.desk.topic = topic;
                menu.screens.open(Screen::TheoryPractice);
            }
            menu.explain(text.get("theory-round-help"));
            if menu.last_is_selected() {
                selected = topic;
            }
        }
        menu.back_button();
    });
    let mastery = revision.mastery(theory.questions(), selected);
    gui.aside(|ui, _| {
        card::title(ui, &text.get("theory-mastery"), &name(selected));
        let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
        paint::bar(ui.painter(), track, mastery.share(), theme::GREEN);
        let figures = [
            ("theory-known", mastery.known),
            ("theory-missed", mastery.missed),
            ("theory-unseen", mastery.unseen),
        ];
        card::figures(
            ui,
            text,
            &figures.map(|(id, count)| (id, count.to_string())),
        );
        card::divider(ui);
        ui.label(text.get("theory-mastery-body"));
    });
}
