//! The tests and lessons that a career pays for.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use giveway_career::{Office, Order};
use giveway_school::{Course, LicenceClass};

use super::offers::named_offer;
use super::words;
use crate::settings::Settings;
use crate::ui::{Gui, Screen, card, theme};

pub(super) fn show(mut gui: Gui, mut office: Office, settings: Res<Settings>) {
    let sit = |course| Order::Sit {
        course,
        marks_looks: settings.marks_looks,
    };
    gui.page("career-licences", |menu| {
        let passed = office
            .has_passed_theory()
            .then(|| menu.text.get("career-held"));
        named_offer(
            menu,
            &mut office,
            &menu.text.get("career-theory"),
            passed,
            menu.text.get("career-theory-help"),
            Order::EnterForTheory,
        );
        for class in office
            .terms()
            .licences
            .iter()
            .map(|licence| licence.class)
            .collect::<Vec<_>>()
        {
            let test = sit(Course::Test {
                class,
                real_length: false,
            });
            let held = (office.progress().holds(class) && office.quote(&test).is_err())
                .then(|| menu.text.get("career-held"));
            named_offer(
                menu,
                &mut office,
                &words::class(menu.text, class),
                held,
                menu.text.get("career-test-help"),
                test,
            );
        }
        menu.link("theory-practice", Screen::TheoryTopics);
        menu.link("highway-code", Screen::HighwayCode);
        menu.heading("lessons");
        for id in office
            .syllabus()
            .lessons()
            .iter()
            .map(|lesson| lesson.id.clone())
            .collect::<Vec<_>>()
        {
            let tick = if office.progress().lessons_passed.contains(&id) {
                " ✔"
            } else {
                ""
            };
            let course = Course::Lesson(id);
            if named_offer(
                menu,
                &mut office,
                &(course.title(menu.text) + tick),
                None,
                menu.text.get("career-lesson-help"),
                sit(course),
            ) {
                menu.screens.close_all();
            }
        }
        menu.back_button();
    });
    gui.aside(|ui, text| {
        let held: Vec<String> = LicenceClass::ALL
            .into_iter()
            .filter(|class| office.progress().holds(*class))
            .map(|class| words::class(text, class))
            .collect();
        card::title(
            ui,
            &office.career().name,
            &held
                .first()
                .cloned()
                .unwrap_or_else(|| text.get("career-learner")),
        );
        held.iter().skip(1).for_each(|class| drop(ui.label(class)));
        let figures = [
            ("record-balance", office.written(office.balance())),
            ("career-reputation", office.career().reputation.to_string()),
        ];
        card::figures(ui, text, &figures);
        if let Some(lesson) = office.syllabus().next_lesson(office.progress()) {
            card::line(
                ui,
                &text.get("sheet-next-lesson"),
                RichText::new(Course::Lesson(lesson.id.clone()).title(text)).color(theme::AMBER),
            );
        }
    });
}
