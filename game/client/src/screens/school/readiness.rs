//! The readiness record: how each skill is coming on, and what to practise next.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, pos2, vec2};
use giveway_assets::Text;
use giveway_drive::say;
use giveway_school::{Course, Progress, Readiness, SkillTrend, Trend};

use crate::tuition::{self, Tuition};
use crate::ui::{Gui, Wording, card, theme};

const CHART_HEIGHT: f32 = 110.0;
/// The chart's top is at least this count, so that one slip looks like one.
const LEAST_TOP: u32 = 6;

pub(crate) fn show(
    mut gui: Gui,
    mut commands: Commands,
    (tuition, progress): (Res<Tuition>, Res<Progress>),
) {
    let Some(syllabus) = tuition.usable() else {
        return gui.page("readiness", |menu| menu.back_button());
    };
    let (readiness, mut chosen) = (syllabus.readiness(&progress), None);
    let next = syllabus.next_lesson(&progress);
    gui.page("readiness", |menu| {
        menu.paragraph(verdict(menu.text, &readiness));
        for skill in &readiness.skills {
            let (course, trend) = (Course::Lesson(skill.lesson.clone()), skill.trend());
            let standing = match readiness.drives {
                _ if next.is_some_and(|next| next.id == skill.lesson) => {
                    menu.text.get("lesson-next")
                }
                0 => "–".to_owned(),
                _ => menu.text.variant("trend", trend),
            };
            if menu.entry(&course.title(menu.text), &standing, trend == Trend::Worse) {
                commands.queue(tuition::book(syllabus.clone(), course));
            }
            chosen = chosen.or(menu.last_is_selected().then_some(skill));
        }
        menu.back_button();
    });
    if let Some(skill) = chosen {
        gui.aside(|ui, text| describe(ui, text, skill));
    }
}

fn verdict(text: &Text, readiness: &Readiness) -> egui::RichText {
    match readiness.passes_running {
        Readiness::PASSES_NEEDED.. => {
            theme::strong(text.get("readiness-ready"), 17.0, theme::GREEN)
        }
        passes => say!(
            text,
            "readiness-passes",
            passes = passes,
            needed = Readiness::PASSES_NEEDED
        )
        .into(),
    }
}

fn describe(ui: &mut Ui, text: &Text, skill: &SkillTrend) {
    card::title(
        ui,
        &text.get("readiness-skill"),
        &Course::Lesson(skill.lesson.clone()).title(text),
    );
    if skill.faults.is_empty() {
        ui.label(text.get("readiness-none"));
        return;
    }
    draw_bars(ui, &skill.faults);
    ui.label(theme::muted(text.get("readiness-chart")));
    card::divider(ui);
    ui.label(match &skill.commonest {
        Some(rule) => say!(
            text,
            "readiness-why",
            fault = text.get(&format!("offence-{rule}"))
        ),
        None => text.get("readiness-clean"),
    });
}

fn draw_bars(ui: &mut Ui, counts: &[u32]) {
    let (frame, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), CHART_HEIGHT),
        egui::Sense::hover(),
    );
    let top = counts.iter().copied().fold(LEAST_TOP, u32::max) as f32;
    let width = frame.width() / counts.len().max(5) as f32;
    for (index, count) in counts.iter().enumerate() {
        let (left, height) = (
            frame.left() + width * index as f32,
            (CHART_HEIGHT * *count as f32 / top).max(3.0),
        );
        let bar = egui::Rect::from_min_size(
            pos2(left, frame.bottom() - height),
            vec2(0.8 * width, height),
        );
        ui.painter().rect_filled(
            bar,
            2.0,
            if *count == 0 {
                theme::GREEN
            } else {
                theme::AMBER
            },
        );
    }
}
