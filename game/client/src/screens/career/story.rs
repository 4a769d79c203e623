//! The chapter, its milestones, and what its guide has to say.

use bevy_egui::egui::Ui;
use giveway_assets::Text;
use giveway_career::{Milestone, Office};
use giveway_drive::{Money, say};

use super::words;
use crate::ui::{Gui, Menu, card, theme};

pub(super) fn show(mut gui: Gui, office: Office) {
    let (chapter, mut selected) = (office.chapter(), None);
    gui.page("career-story", |menu| {
        menu.back_button();
        let own = chapter.map(|(_, chapter)| &chapter.id);
        let mut list = |menu: &mut Menu, chapter: Option<&String>| {
            for milestone in
                (office.terms().milestones.iter()).filter(|it| it.chapter.as_ref() == chapter)
            {
                row(menu, &office, milestone);
                selected = selected.or(menu.last_is_selected().then_some(milestone));
            }
        };
        if let Some(chapter) = chapter {
            menu.named_heading(&words::chapter(menu.text, chapter));
            list(menu, own);
        }
        menu.heading("career-milestones");
        list(menu, None);
    });
    gui.aside(|ui, text| {
        let Some((number, chapter)) = chapter else {
            return;
        };
        card::title(ui, &words::chapter(text, (number, chapter)), &chapter.guide);
        let is_over = office
            .milestones_ahead()
            .all(|milestone| milestone.chapter.is_none());
        let parts = [is_over.then_some("closing"), Some("opening")]
            .into_iter()
            .flatten();
        if let Some(words) = parts
            .map(|part| format!("chapter-{}-{part}", chapter.id))
            .find(|id| text.has(id))
        {
            ui.label(text.get(&words));
        }
        let (career, statistics) = (office.career(), &office.career().statistics);
        if statistics.jobs_done() > 0 {
            let figures = [
                ("career-jobs-done", statistics.jobs_done().to_string()),
                (
                    "career-earned",
                    office.written(statistics.earned().rounded()),
                ),
                (
                    "career-regulars",
                    career.clientele.regulars().count().to_string(),
                ),
                ("career-worth", office.written(office.worth().rounded())),
            ];
            card::figures(ui, text, &figures);
        }
        if let Some(milestone) = selected.or(office.milestones_ahead().next()) {
            card::divider(ui);
            advise(ui, text, milestone);
        }
    });
}

fn row(menu: &mut Menu, office: &Office, milestone: &Milestone) {
    let (done, needed) = office.count(milestone.needs);
    let state = match done == needed || office.career().milestones.contains(&milestone.id) {
        true => "✔".to_owned(),
        false => format!("{done}/{needed}"),
    };
    menu.entry(
        &words::named(menu.text, "milestone", &milestone.id),
        &state,
        false,
    );
    let reward = office.terms().reward(milestone);
    if reward > Money(0) {
        menu.explain(say!(
            menu.text,
            "career-reward",
            sum = office.written(reward)
        ));
    }
}

/// What the guide says of a milestone.
pub(super) fn advise(ui: &mut Ui, text: &Text, milestone: &Milestone) {
    ui.label(theme::strong(
        words::named(text, "milestone", &milestone.id),
        19.0,
        theme::AMBER,
    ));
    let advice = format!("milestone-{}-advice", milestone.id);
    if text.has(&advice) {
        ui.label(text.get(&advice));
    }
}
