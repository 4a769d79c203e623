//! The licence record, and each ticket with its evidence.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use giveway_assets::Text;
use giveway_career::fetch_clip;
use giveway_drive::{Charge, ChargeState, Dossier, Errand, Money, run_errand, say};
use giveway_roads::Effect;
use giveway_rules::{Law, Standing, TicketId};
use giveway_sim::vehicle::Car;
use giveway_sim::{Clock, Player};

use crate::evidence::unused_replay_path;
use crate::settings::PlayerHome;
use crate::ui::{Gui, Menu, Screen, Screens, Wording, card, labels, theme};

/// Every row is laid out in every frame.
const MOST_LISTED: usize = 100;

/// The ticket that is being looked at; the latest if none was chosen.
#[derive(Resource, Default)]
pub(super) struct OpenTicket(Option<TicketId>);

impl OpenTicket {
    pub(super) fn in_dossier<'a>(&self, dossier: &'a Dossier) -> Option<&'a Charge> {
        self.0
            .and_then(|id| dossier.charge(id))
            .or(dossier.charges().last())
    }
}

#[derive(SystemParam)]
pub(super) struct Affairs<'w> {
    dossier: Res<'w, Dossier>,
    law: Res<'w, Law>,
    clock: Res<'w, Clock>,
}

impl Affairs<'_> {
    fn written(&self, money: Money) -> String {
        money.written(&self.law.pack().currency)
    }

    fn days_until(&self, day: f64) -> u32 {
        (day - self.clock.day()).ceil() as u32
    }

    /// A row for an errand, if it applies.
    fn offer(&self, menu: &mut Menu, commands: &mut Commands, id: &str, errand: Errand) {
        let Some(price) = self
            .dossier
            .price(&errand, self.clock.day(), self.law.pack())
        else {
            return;
        };
        let is_too_dear = price.0 > 0 && price > self.dossier.ledger.balance();
        let shown = if price.0 > 0 {
            self.written(price)
        } else {
            String::new()
        };
        if menu.entry(&menu.text.get(id), &shown, is_too_dear) {
            commands.queue(move |world: &mut World| {
                run_errand(world, &errand);
            });
        }
        menu.explain(menu.text.get(&if is_too_dear {
            "errand-too-dear".to_owned()
        } else {
            format!("{id}-help")
        }));
    }

    /// Rows for the road code's day charges and parking fees, if it has any.
    fn offer_dues(&self, menu: &mut Menu, commands: &mut Commands) {
        let dues = self
            .law
            .pack()
            .code
            .restrictions
            .values()
            .filter_map(|charge| match charge.effect {
                Effect::DayCharge(_) => Some((charge, "errand-pay-day")),
                Effect::ParkingFee(_) => Some((charge, "errand-pay-parking")),
                _ => None,
            });
        let mut is_automatic = !self.dossier.pays_by_hand();
        if dues.clone().next().is_some() {
            menu.toggle("errand-autopay", &mut is_automatic);
        }
        if is_automatic == self.dossier.pays_by_hand() {
            commands.queue(move |world: &mut World| {
                _ = run_errand(world, &Errand::PayByHand(!is_automatic))
            });
        }
        for (charge, id) in dues {
            let (errand, day) = (Errand::PayDues(charge.id.clone()), self.clock.day());
            let paid = self.dossier.paid_until_day(charge, day).map(|until_day| {
                say!(
                    menu.text,
                    "errand-paid-until",
                    time = labels::time_of_day((until_day.fract() * 24.0) as f32)
                )
            });
            let price = self.dossier.price(&errand, day, self.law.pack());
            let shown = price.map_or(menu.text.variant("ticket", ChargeState::Paid), |price| {
                self.written(price)
            });
            if menu.entry(&menu.text.get(id), &shown, false) {
                commands.queue(move |world: &mut World| _ = run_errand(world, &errand));
            }
            let title = charge.title.iter().map(|title| menu.text.get(title));
            menu.explain(Vec::from_iter(title.chain(paid)).join(" "));
        }
    }

    /// What is owed, or else how far the ticket has got.
    fn status(&self, charge: &Charge, text: &Text) -> String {
        match (
            charge.owed(self.clock.day(), &self.law.pack().enforcement),
            charge.state,
        ) {
            (Some(owed), _) => self.written(owed),
            (_, ChargeState::InThePost(_)) => text.get("ticket-in-the-post"),
            (_, state) => text.variant("ticket", state),
        }
    }
}

pub(super) fn show(
    mut gui: Gui,
    mut commands: Commands,
    affairs: Affairs,
    mut open: ResMut<OpenTicket>,
    player: Single<&Car, With<Player>>,
) {
    let vehicle = &player.sheet.id;
    gui.page("record", |menu| {
        affairs.offer(
            menu,
            &mut commands,
            "errand-await-release",
            Errand::AwaitRelease,
        );
        affairs.offer(
            menu,
            &mut commands,
            "errand-reclaim",
            Errand::Reclaim(vehicle.clone()),
        );
        affairs.offer(menu, &mut commands, "errand-sit-out", Errand::SitOut);
        affairs.offer(menu, &mut commands, "errand-requalify", Errand::Requalify);
        affairs.offer(
            menu,
            &mut commands,
            "errand-course",
            Errand::TakeCourse(None),
        );
        affairs.offer_dues(menu, &mut commands);
        for charge in affairs.dossier.charges().iter().rev().take(MOST_LISTED) {
            let ticket = charge.statement.ticket(menu.text);
            if menu.entry(
                &ticket.title,
                &affairs.status(charge, menu.text),
                matches!(charge.state, ChargeState::Unpaid(_)),
            ) {
                open.0 = Some(charge.id);
                menu.screens.open(Screen::Ticket);
            }
            menu.explain(ticket.explanation);
        }
        if affairs.dossier.charges().is_empty() {
            menu.paragraph(theme::muted(menu.text.get("record-empty")));
        }
        affairs.offer(menu, &mut commands, "errand-wait", Errand::WaitADay);
        menu.back_button();
    });
    gui.aside(|ui, text| describe_record(ui, text, &affairs, vehicle));
}

fn describe_record(ui: &mut Ui, text: &Text, affairs: &Affairs, vehicle: &str) {
    let dossier = &affairs.dossier;
    let day = affairs.clock.day();
    let terms = &affairs.law.pack().enforcement;
    let in_days = |id: &str, until_day: f64| say!(text, id, days = affairs.days_until(until_day));
    let standing = match dossier.record.standing(day) {
        Standing::Valid => text.get("standing-valid"),
        Standing::Banned(until_day) => in_days("standing-banned", until_day),
        Standing::Withdrawn(_) => text.get("standing-withdrawn"),
    };
    card::title(ui, &text.get("record-licence"), &standing);
    let ((points, most), file) = (
        dossier.record.shown_points(day, &terms.record),
        dossier.vehicle(vehicle),
    );
    let figures = [
        (
            if terms.record.counts_down {
                "record-points-left"
            } else {
                "record-points"
            },
            most.map_or(points.to_string(), |limit| format!("{points} / {limit}")),
        ),
        ("record-balance", affairs.written(dossier.ledger.balance())),
        ("record-owed", affairs.written(dossier.owed(day, terms))),
        ("record-day", format!("{}", day.floor() + 1.0)),
        (
            "record-strikes",
            format!("{} / {}", file.strikes, terms.impounds_at_strike),
        ),
        ("record-notoriety", labels::percent(file.notoriety(day))),
    ];
    card::figures(ui, text, &figures);
    let notes = [
        dossier
            .record
            .next_expiry_day(day)
            .filter(|day| day.is_finite())
            .map(|expires_day| in_days("record-expiry", expires_day)),
        file.impounded_until_day
            .map(|until_day| in_days("record-impounded", until_day)),
    ];
    for note in notes.into_iter().flatten() {
        ui.label(theme::muted(note));
    }
}

pub(super) fn ticket(
    mut gui: Gui,
    mut commands: Commands,
    affairs: Affairs,
    open: Res<OpenTicket>,
    (home, career): (Res<PlayerHome>, Option<Res<giveway_career::Career>>),
    mut saved_as: Local<Option<String>>,
) {
    let Some(charge) = open.in_dossier(&affairs.dossier) else {
        return gui.screens.close(Screen::Ticket);
    };
    if gui.screens.is_new() {
        let ticket = charge.id;
        commands.queue(move |world: &mut World| fetch_clip(world, ticket));
        *saved_as = None;
    }
    gui.page("ticket", |menu| {
        if let Some(clip) = &charge.clip {
            menu.link("ticket-watch", Screen::Replay);
            if menu.button("ticket-keep") && saved_as.is_none() {
                let path = unused_replay_path(&home, &charge.statement.rule);
                *saved_as = report_failure(clip.open().save(&path), menu.screens)
                    .then(|| path.display().to_string());
            }
            if let Some(path) = &*saved_as {
                menu.explain(say!(menu.text, "photo-saved", path = path.as_str()));
            }
        }
        affairs.offer(menu, &mut commands, "errand-pay", Errand::Pay(charge.id));
        if career.is_some()
            && (matches!(charge.state, ChargeState::Unpaid(_)) || charge.ruling.is_some())
        {
            menu.link("career-court", Screen::CareerCourt);
        }
        affairs.offer(
            menu,
            &mut commands,
            "errand-course",
            Errand::TakeCourse(Some(charge.id)),
        );
        menu.back_button();
    });
    gui.aside(|ui, text| describe_ticket(ui, text, &affairs, charge));
}

fn report_failure(saved: giveway_assets::Result<()>, screens: &mut Screens) -> bool {
    saved
        .map_err(|problems| screens.notify("notice-recording-unsaved", problems))
        .is_ok()
}

fn describe_ticket(ui: &mut Ui, text: &Text, affairs: &Affairs, charge: &Charge) {
    let ticket = charge.statement.ticket(text);
    let terms = &affairs.law.pack().enforcement;
    card::title(ui, &ticket.law, &ticket.title);
    ui.label(ticket.explanation);
    ui.label(theme::strong(ticket.penalty, 19.0, theme::ALERT));
    card::divider(ui);
    let [east_m, north_m, _] = charge.statement.position_m;
    let place = charge
        .statement
        .street
        .clone()
        .unwrap_or_else(|| format!("{east_m:.0}, {north_m:.0}"));
    let when = say!(
        text,
        "ticket-day",
        day = charge.day.floor() + 1.0,
        time = labels::time_of_day((charge.day.fract() * 24.0) as f32)
    );
    card::figures(ui, text, &[("ticket-place", place), ("ticket-when", when)]);
    let figures = [
        ("ticket-witness", text.variant("witness", charge.witness)),
        ("ticket-status", affairs.status(charge, text)),
    ];
    card::figures(ui, text, &figures);
    if let Some(last_day) = charge.rises_after(affairs.clock.day(), terms) {
        let then = charge
            .owed(last_day + 1.0, terms)
            .map(|owed| affairs.written(owed))
            .unwrap_or_default();
        ui.label(theme::muted(say!(
            text,
            "ticket-rises",
            days = affairs.days_until(last_day),
            amount = then
        )));
    }
}
