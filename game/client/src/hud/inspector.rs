//! The rule inspector: the facts that the law sees, and why each rule has or has not fired.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, vec2};
use giveway_assets::Text;
use giveway_devices::Action;
use giveway_rules::{Inspection, Law, Reading, RuleReport, RuleStatus};

use super::PlayerView;
use crate::ui::{Gui, labels, theme};

const COLUMN_WIDTH: f32 = 300.0;
/// Leaves the minimap and the next turn in view below.
const SPACE_BELOW: f32 = 380.0;

pub(super) fn show(
    mut gui: Gui,
    player: PlayerView,
    law: Option<Res<Law>>,
    mut is_open: Local<bool>,
) {
    *is_open ^= gui.actions.just_pressed(Action::Inspector);
    let (true, Some(law), Some(id)) = (*is_open, law, player.id()) else {
        return;
    };
    let context = gui.context();
    let height = context.screen_rect().height() - SPACE_BELOW;
    egui::Area::new("inspector".into())
        .fixed_pos(egui::Pos2::ZERO + vec2(theme::MARGIN, theme::MARGIN))
        .show(&context, |ui| {
            theme::card().show(ui, |ui| {
                ui.set_width(2.0 * COLUMN_WIDTH);
                ui.heading(gui.text.get("action-inspector"));
                let Some(inspection) = law.inspect(id) else {
                    return drop(ui.label(gui.text.get("inspector-waiting")));
                };
                ui.columns_const(|[left, right]| {
                    let list = |name| {
                        egui::ScrollArea::vertical()
                            .id_salt(name)
                            .min_scrolled_height(height)
                            .max_height(height)
                            .auto_shrink(false)
                    };
                    list("facts").show(left, |ui| list_facts(ui, &inspection));
                    list("rules").show(right, |ui| list_rules(ui, &gui.text, &inspection));
                });
            });
        });
}

fn list_facts(ui: &mut Ui, inspection: &Inspection) {
    for section in inspection.facts.chunk_by(|a, b| a.0 == b.0) {
        ui.label(
            RichText::new(section[0].0)
                .font(theme::bold(13.0))
                .color(theme::AMBER),
        );
        for (_, name, reading) in section {
            let colour = if *reading == Reading::Absent {
                theme::MUTED
            } else {
                theme::WHITE
            };
            ui.label(
                RichText::new(format!("{name:<25} {reading}"))
                    .monospace()
                    .color(colour),
            );
        }
    }
}

fn list_rules(ui: &mut Ui, text: &Text, inspection: &Inspection) {
    let mut reports: Vec<&RuleReport> = inspection.rules.iter().collect();
    reports.sort_by_key(|report| report.status == RuleStatus::Quiet);
    for report in reports {
        let timed = |id, seconds: f32| {
            text.with(id, &[("seconds", labels::decimal(text, seconds, 1).into())])
        };
        let (status, colour) = match report.status {
            RuleStatus::Quiet => (String::new(), theme::WHITE),
            RuleStatus::Holding { left_s } => (timed("inspector-holding", left_s), theme::AMBER),
            RuleStatus::Due { left_s } => (timed("inspector-due", left_s), theme::AMBER),
            RuleStatus::Firing => (text.get("inspector-firing"), theme::ALERT),
            RuleStatus::Fired {
                age_s,
                penalised: true,
            } => (timed("inspector-fired", age_s), theme::ALERT),
            RuleStatus::Fired {
                age_s,
                penalised: false,
            } => (timed("inspector-tolerated", age_s), theme::MUTED),
        };
        let title = RichText::new(format!("{}  {status}", report.rule.id))
            .size(14.0)
            .color(colour);
        egui::CollapsingHeader::new(title)
            .id_salt(&report.rule.id)
            .show(ui, |ui| {
                if let Some(age_s) = report.event_age_s {
                    ui.small(timed("inspector-event", age_s));
                }
                let clauses = report
                    .clauses
                    .iter()
                    .map(|&(clause, holds)| (clause.to_owned(), holds));
                let excuses = report
                    .excuses
                    .iter()
                    .map(|(excuse, holds)| (format!("unless {excuse}"), *holds));
                for (line, holds) in clauses.chain(excuses) {
                    let (mark, colour) = if holds {
                        ('✓', theme::GREEN)
                    } else {
                        ('✗', theme::MUTED)
                    };
                    ui.label(
                        RichText::new(format!("{mark} {line}"))
                            .monospace()
                            .color(colour),
                    );
                }
            });
    }
}
