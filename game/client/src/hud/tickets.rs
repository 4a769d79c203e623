//! The tickets that the player earns, each with what was measured.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, RichText, Ui, vec2};
use giveway_rules::{Offence, Ticket};

use super::PlayerView;
use crate::ui::{Gui, theme};

const SHOWN_FOR_S: f64 = 10.0;
/// After a jump in time, as for a screenshot, offences older than this are not news.
const STALE_AFTER_S: f64 = 20.0;
const MOST_SHOWN: usize = 2;
const WIDTH: f32 = 290.0;
const PAPER: Color32 = Color32::from_rgb(250, 246, 232);
const FAINT_INK: Color32 = Color32::from_rgb(92, 96, 104);

pub(super) fn show(
    mut gui: Gui,
    player: PlayerView,
    mut offences: EventReader<Offence>,
    mut shown: Local<Vec<(f64, Offence)>>,
) {
    let now_s = player.clock.time_s();
    for offence in offences.read().filter(|offence| {
        Some(offence.incident.user) == player.id()
            && now_s - offence.incident.until_s < STALE_AFTER_S
    }) {
        // An offence that gets worse is sent again under its number.
        shown.retain(|(_, earlier)| earlier.number != offence.number);
        shown.insert(0, (now_s, offence.clone()));
    }
    shown.retain(|(since_s, _)| (0.0..SHOWN_FOR_S).contains(&(now_s - since_s)));
    let area = egui::Area::new("tickets".into())
        .interactable(false)
        .fade_in(false);
    area.anchor(Align2::RIGHT_TOP, vec2(-theme::MARGIN, theme::MARGIN))
        .show(&gui.context(), |ui| {
            for (_, offence) in shown.iter().take(MOST_SHOWN) {
                draw_ticket(ui, &offence.ticket(&gui.text));
                ui.add_space(6.0);
            }
        });
}

fn draw_ticket(ui: &mut Ui, ticket: &Ticket) {
    let paper = egui::Frame::new()
        .fill(PAPER)
        .corner_radius(4.0)
        .inner_margin(egui::Margin {
            left: 22,
            right: 14,
            top: 10,
            bottom: 10,
        });
    let drawn = paper.show(ui, |ui| {
        ui.set_width(WIDTH);
        ui.label(
            RichText::new(&ticket.title)
                .font(theme::bold(19.0))
                .color(theme::ASPHALT),
        );
        ui.label(
            RichText::new(&ticket.explanation)
                .size(15.0)
                .color(theme::ASPHALT),
        );
        ui.label(
            RichText::new(&ticket.penalty)
                .font(theme::bold(17.0))
                .color(theme::RED),
        );
        ui.label(RichText::new(&ticket.law).size(12.0).color(FAINT_INK));
    });
    let stripe = drawn
        .response
        .rect
        .with_max_x(drawn.response.rect.left() + 9.0);
    ui.painter().rect_filled(
        stripe,
        egui::CornerRadius {
            nw: 4,
            sw: 4,
            ne: 0,
            se: 0,
        },
        theme::RED,
    );
}
