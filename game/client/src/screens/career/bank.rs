//! The loan, the insurance and the statement.

use bevy_egui::egui::RichText;
use giveway_career::Money;
use giveway_career::career::{Cover, Office, Order};

use super::{named_offer, offer};
use crate::ui::{Gui, card, labels, theme};

const ENTRIES_SHOWN: usize = 9;

pub(super) fn show(mut gui: Gui, mut office: Office) {
    gui.page("career-bank", |menu| {
        let bank = office.terms().bank;
        let interest = labels::decimal(menu.text, 100.0 * bank.interest_per_day as f32, 1);
        let help = menu.text.with(
            "career-borrow-help",
            &[
                ("interest", interest.into()),
                ("share", labels::percent(bank.repayment_share as f32).into()),
            ],
        );
        named_offer(
            menu,
            &mut office,
            &menu.text.get("career-borrow"),
            None,
            help,
            Order::Borrow,
        );
        offer(menu, &mut office, "career-repay", Order::Repay);
        menu.heading("career-insurance");
        for cover in Cover::ALL {
            let (career, id) = (office.career(), labels::variant_id("cover", cover));
            let owned = career.garage.cars().iter().filter(|car| car.is_owned());
            let daily = office.written(
                owned
                    .map(|car| {
                        career.premium(
                            car,
                            cover,
                            &office.dossier().record,
                            office.day(),
                            office.terms(),
                        )
                    })
                    .sum(),
            );
            let (label, value) = (
                format!(
                    "{} {}",
                    if career.cover == cover { "●" } else { "○" },
                    menu.text.get(&id)
                ),
                menu.text.with("career-a-day", &[("sum", daily.into())]),
            );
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
    let text = gui.text.clone();
    gui.aside(|ui| {
        let (career, record, day) = (office.career(), &office.dossier().record, office.day());
        card::figures(
            ui,
            &text,
            &[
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
            ],
        );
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
                text.get(&labels::variant_id("purpose", entry.purpose))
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
