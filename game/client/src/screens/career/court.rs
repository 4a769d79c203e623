//! Contesting a ticket.

use bevy::prelude::*;
use giveway_career::{Office, Order};
use giveway_drive::say;

use super::offers::named_offer;
use super::words;
use crate::screens::record::OpenTicket;
use crate::ui::{Gui, Screen, card, labels, theme};

pub(super) fn show(mut gui: Gui, mut office: Office, open: Res<OpenTicket>) {
    let Some(charge) = open.in_dossier(office.dossier()).cloned() else {
        return gui.screens.close(Screen::CareerCourt);
    };
    gui.page("career-court", |menu| {
        if charge.clip.is_some() {
            menu.link("ticket-watch", Screen::Replay);
        }
        for plea in office
            .terms()
            .court
            .pleas
            .clone()
            .into_iter()
            .filter(|_| charge.ruling.is_none())
        {
            let (label, help) = (
                words::named(menu.text, "plea", &plea.id),
                words::named(menu.text, "plea", &format!("{}-help", plea.id)),
            );
            named_offer(
                menu,
                &mut office,
                &label,
                None,
                help,
                Order::Contest(charge.id, plea.id),
            );
        }
        menu.back_button();
    });
    gui.aside(|ui, text| {
        let ticket = charge.statement.ticket(text);
        card::title(ui, &ticket.law, &ticket.title);
        ui.label(ticket.explanation);
        card::divider(ui);
        let share = |share: f64| labels::percent(share.abs() as f32);
        ui.label(match charge.ruling {
            None => theme::muted(say!(
                text,
                "court-about",
                costs = share(office.terms().court.costs_share)
            )),
            Some(0.0) => theme::strong(text.get("court-quashed"), 19.0, theme::GREEN),
            Some(factor @ ..=1.0) => theme::strong(
                say!(text, "court-reduced", share = share(1.0 - factor)),
                19.0,
                theme::GREEN,
            ),
            Some(factor) => theme::strong(
                say!(text, "court-upheld", share = share(factor - 1.0)),
                19.0,
                theme::ALERT,
            ),
        });
    });
}
