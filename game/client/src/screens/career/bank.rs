//! The loan, the insurance and the statement.

use bevy_egui::egui::RichText;
use giveway_career::{Cover, Office, Order};
use giveway_drive::{Money, say};

use super::offers::{explained_offer, named_offer, offer};
use crate::ui::{Gui, Wording, card, labels, theme};

const ENTRIES_SHOWN: usize = 9;

pub(super) fn show(mut gui: Gui, mut office: Office) {
    gui.page("career-bank", |menu| {
        let bank = office.terms().bank;
        let interest = labels::decimal(menu.text, 100.0 * bank.interest_per_day as f32, 1);
        let help = say!(
            menu.text,
            "career-borrow-help",
            interest = interest,
            share = labels::percent(bank.repayment_share as f32)
        );
        explained_offer(menu, &mut office, "career-borrow", help, Order::Borrow);
        offer(menu, &mut office, "career-repay", Order::Repay);
        menu.heading("career-insurance");
        for cover in Cover::ALL {
            let (career, id) = (office.career(), labels::variant_id("cover", cover));
            let daily = office.written(office.premiums(cover));
            let label = super::words::marked(career.cover == cover, &menu.text.get(&id));
            let value = say!(menu.text, "career-a-day", sum = daily);
            named_offer(
                menu,
                &mut office,
                &label,
                Some(value),
                menu.text.get(&format!("{id}-help")),
                Order::Insure(cover),
            );
        }
        menu.back_button();
    });
    gui.aside(|ui, text| {
        let (career, record, day) = (office.career(), &office.dossier().record, office.day());
        let figures = [
            ("record-balance", office.written(office.balance())),
            ("career-debt", office.written(career.debt)),
            (
                "career-credit",
                office.written(career.credit_limit(office.terms())),
            ),
            (
                "career-risk",
                labels::percent(career.risk(record, day, office.terms()) as f32),
            ),
            (
                "career-bills",
                office.written(
                    career
                        .daily_bills(record, day, office.terms())
                        .iter()
                        .map(|(_, bill)| *bill)
                        .sum(),
                ),
            ),
        ];
        card::figures(ui, text, &figures);
        card::divider(ui);
        for entry in office
            .dossier()
            .ledger
            .entries()
            .iter()
            .rev()
            .take(ENTRIES_SHOWN)
        {
            let label = format!(
                "{} {} · {}",
                text.get("record-day"),
                entry.day.floor() + 1.0,
                text.variant("purpose", entry.purpose)
            );
            card::line(
                ui,
                &label,
                RichText::new(office.written(entry.amount)).color(if entry.amount < Money(0) {
                    theme::WHITE
                } else {
                    theme::GREEN
                }),
            );
        }
    });
}
