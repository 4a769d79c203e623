//! How the last job went: its route, what went wrong where, and what that cost.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use giveway_assets::Text;
use giveway_career::{Mishap, Office, PayItem, PaySlip};
use giveway_drive::{Money, say};

use super::{people, plan, words};
use crate::GameContent;
use crate::map::TownMap;
use crate::scene::Playback;
use crate::settings::Settings;
use crate::ui::{Gui, Screen, Wording, card, labels, theme};

/// Every row is laid out in every frame.
const MOST_LISTED: usize = 30;

pub(super) fn show(
    mut gui: Gui,
    mut commands: Commands,
    office: Office,
    (settings, map, content): (Res<Settings>, Res<TownMap>, Res<GameContent>),
) {
    let Some(slip) = &office.career().slip else {
        return gui.screens.close(Screen::CareerPaySlip);
    };
    let (mishaps, mut selected) = (slip.debrief.mishaps.iter().take(MOST_LISTED), None);
    gui.map_page("career-pay-slip", |menu| {
        if menu.button("career-next-job") {
            menu.screens.close(Screen::CareerPaySlip);
            menu.screens.open(Screen::CareerJobs);
        }
        menu.explain(say!(
            menu.text,
            "career-next-goal",
            goal = words::goal(menu.text, &office.goal())
        ));
        menu.link("career-office", Screen::Career);
        if menu.button("career-drive-on") {
            menu.screens.close_all();
        }
        if mishaps.len() > 0 {
            menu.heading("debrief-mishaps");
        } else if slip.failure.is_none() {
            menu.heading("debrief-nothing");
        }
        for (number, mishap) in mishaps.clone().enumerate() {
            let clip = office.clip_of(mishap);
            let label = format!(
                "{}. {}{}",
                number + 1,
                words::mishap(menu.text, mishap),
                clip.map_or("", |_| " ▶")
            );
            let cost = if mishap.harm > 0.005 {
                format!("−{}", labels::percent(mishap.harm))
            } else {
                String::new()
            };
            if let (true, Some(clip)) = (menu.entry(&label, &cost, mishap.offence.is_some()), clip)
            {
                commands.insert_resource(Playback::new(clip.clone().into(), &content));
                menu.screens.open(Screen::Replay);
            }
            menu.explain(explain(menu.text, &office, slip, mishap));
            selected = selected.or(menu.last_is_selected().then_some(number));
        }
    });
    let places = Vec::from_iter(
        slip.debrief
            .route
            .iter()
            .copied()
            .chain([office.position()]),
    );
    let unit = settings.units.or_local(office.speed_unit());
    let (painter, view) = plan::draw(&mut gui, &map, &places, office.map_credit(), unit);
    view.draw_route(
        &painter,
        &Vec::from_iter(slip.debrief.route.iter().map(|point| point.extend(0.0))),
    );
    for (number, mishap) in mishaps.enumerate() {
        let label = match selected == Some(number) {
            true => words::mishap(&gui.text, mishap),
            false => (number + 1).to_string(),
        };
        let colour = if mishap.offence.is_some() {
            theme::ALERT
        } else {
            theme::AMBER
        };
        view.draw_pin(&painter, mishap.place, &label, colour);
    }
    gui.map_card(plan::CARD_HEIGHT, |ui, text| {
        describe(ui, text, &office, slip)
    });
}

/// For an offence: what was measured, and who saw it.
fn explain(text: &Text, office: &Office, slip: &PaySlip, mishap: &Mishap) -> String {
    let Some(offence) = &mishap.offence else {
        return text.get(&format!(
            "{}-help",
            labels::variant_id("upset", mishap.upset)
        ));
    };
    let is_charged = (office.dossier().charges().iter())
        .any(|it| it.statement.rule == offence.rule && it.statement.t_s == offence.t_s);
    let seen = match () {
        () if is_charged => "debrief-charged",
        () if mishap.harm > 0.0 || slip.debrief.client.is_some() => "debrief-seen-aboard",
        () => "debrief-unseen",
    };
    format!("{} {}", offence.ticket(text).explanation, text.get(seen))
}

fn describe(ui: &mut Ui, text: &Text, office: &Office, slip: &PaySlip) {
    let sum = |money: Money| {
        RichText::new(office.written(money)).color(theme::alert_if(money < Money(0)))
    };
    ui.columns_const(|[left, right]| {
        // A column stretches its lines to its width.
        let left = &mut left.new_child(
            bevy_egui::egui::UiBuilder::new()
                .max_rect(left.max_rect().with_max_x(left.max_rect().right() - 16.0))
                .layout(default()),
        );
        let name = words::named(text, "work", &slip.work);
        match words::failure(text, slip) {
            None => card::title(left, &name, &words::stars(slip.stars)),
            Some(failure) => {
                left.label(theme::heading(name.to_uppercase()));
                left.label(theme::strong(failure, 19.0, theme::ALERT));
            }
        }
        let figures = [
            ("record-balance", office.written(office.balance())),
            (
                "career-reputation",
                format!("{} ({:+})", office.career().reputation, slip.reputation),
            ),
        ];
        card::figures(left, text, &figures);
        let bonus: Money = (slip
            .items
            .iter()
            .filter(|(item, _)| *item == PayItem::CleanRecord))
        .map(|(_, sum)| *sum)
        .sum();
        if slip.debrief.best_pay > slip.total() - bonus {
            left.label(theme::strong(
                say!(
                    text,
                    "debrief-best-pay",
                    sum = office.written(slip.debrief.best_pay + bonus)
                ),
                15.0,
                theme::AMBER,
            ));
        }
        let (reputation, work) = (office.career().reputation, office.terms().work.iter());
        if let Some(next) = work
            .filter(|work| work.reputation > reputation)
            .min_by_key(|work| work.reputation)
        {
            let (more, work) = (
                next.reputation - reputation,
                words::named(text, "work", &next.id),
            );
            left.label(theme::muted(say!(
                text,
                "debrief-next-work",
                more = more,
                work = work
            )));
        }
        let mut reviews = office.career().clientele.reviews.iter().take(1);
        if let Some(review) =
            reviews.find(|review| Some(&review.client) == slip.debrief.client.as_ref())
        {
            left.label(theme::muted(format!(
                "{}: {}",
                words::person(office, &review.client),
                people::review(text, review)
            )));
        }
        right.spacing_mut().item_spacing.y = 0.0;
        right.spacing_mut().interact_size.y = 22.0;
        let repaid = (slip.repaid > Money(0)).then(|| (text.get("pay-repaid"), -slip.repaid));
        for (label, amount) in (slip
            .items
            .iter()
            .map(|(item, amount)| (text.variant("pay", item), *amount)))
        .chain(repaid)
        {
            card::line(right, &label, sum(amount));
        }
        card::line(
            right,
            &text.get("pay-total"),
            sum(slip.total() - slip.repaid).font(theme::bold(18.0)),
        );
    });
}
