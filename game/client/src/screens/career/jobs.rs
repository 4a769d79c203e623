//! The job board on its map, the job in hand, and contracts.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use giveway_assets::Text;
use giveway_career::{Offer, OfferId, Office, Order, PayItem, Rate, Refusal, Work};
use giveway_drive::{Money, say};
use giveway_roads::SpeedUnit;

use super::offers::{named_offer, offer};
use super::{plan, words};
use crate::map::TownMap;
use crate::settings::Settings;
use crate::ui::{Gui, Menu, Screen, Wording, card, labels, theme};

/// So many lines of work that are not yet open are shown, to look forward to.
const PREVIEWS: usize = 3;

pub(super) fn board(
    mut gui: Gui,
    mut office: Office,
    (settings, map): (Res<Settings>, Res<TownMap>),
    mut way: Local<Option<(OfferId, Vec<Vec3>)>>,
) {
    office.look_at_board();
    let mut described = office.career().job.as_ref().map(|job| job.offer.clone());
    let offers = Vec::from_iter(office.hail().into_iter().chain(office.offers()).cloned());
    gui.map_page("career-jobs", |menu| {
        if described.is_some() {
            if menu.button("menu-resume") {
                menu.screens.close_all();
            }
            offer(menu, &mut office, "career-abandon", Order::AbandonJob);
        } else {
            for job in &offers {
                let is_special =
                    job.link > 0 || job.demand > 0.0 || office.counts_for_contract(&job.work);
                let name = words::named(menu.text, "work", &job.work)
                    + if is_special { " ▲" } else { "" };
                let (pay, help) = (
                    office.written(office.best_pay(job).rounded()),
                    menu.text.variant("job-kind", job.kind),
                );
                if named_offer(
                    menu,
                    &mut office,
                    &name,
                    Some(pay),
                    help,
                    Order::TakeJob(job.id),
                ) {
                    menu.screens.close_all();
                }
                described = described
                    .take()
                    .or(menu.last_is_selected().then(|| job.clone()));
            }
            menu.link("career-contracts", Screen::CareerContracts);
            preview(menu, &office);
        }
        menu.back_button();
    });

    way.take_if(|(id, _)| {
        gui.screens.is_new() || described.as_ref().is_none_or(|job| job.id != *id)
    });
    let way = described.as_ref().map_or(&[][..], |job| {
        &way.get_or_insert_with(|| (job.id, office.way_of(job))).1
    });
    let starts = Vec::from_iter(
        offers
            .iter()
            .filter_map(|job| Some(job.calls.first()?.position.truncate())),
    );
    let places = Vec::from_iter(
        way.iter()
            .map(|point| point.truncate())
            .chain(starts.clone())
            .chain([office.position()]),
    );
    let unit = settings.units.or_local(office.speed_unit());
    let (painter, view) = plan::draw(&mut gui, &map, &places, office.map_credit(), unit);
    for start in starts {
        painter.circle_filled(view.on_screen(start), 5.0, theme::MUTED);
    }
    view.draw_route(&painter, way);
    for (number, call) in described.iter().flat_map(|job| &job.calls).enumerate() {
        let colour = if number == 0 {
            theme::GREEN
        } else {
            theme::AMBER
        };
        view.draw_pin(
            &painter,
            call.position.truncate(),
            &words::call(&gui.text, call),
            colour,
        );
    }
    view.draw_player(&painter, office.pose());
    gui.map_card(plan::CARD_HEIGHT, |ui, text| match &described {
        Some(job) => describe(ui, text, &office, job, unit),
        None => drop(ui.label(theme::muted(text.get("career-board-about")))),
    });
}

/// The work that is nearest to opening, with what it takes.
fn preview(menu: &mut Menu, office: &Office) {
    let mut closed =
        Vec::from_iter((office.terms().work.iter()).filter(|work| !office.is_on_offer(work)));
    closed.sort_by_key(|work| {
        (
            office.require_chapter(work.chapter.as_deref()).is_err(),
            work.reputation,
        )
    });
    for work in closed.into_iter().take(PREVIEWS) {
        let refusal = office.qualifies_for(work).err();
        let label = words::named(menu.text, "work", &work.id);
        if menu.entry(&label, &menu.text.get("career-locked"), true)
            && matches!(refusal, Some(Refusal::Unlicensed(_)))
        {
            menu.screens.open(Screen::CareerLicences);
        }
        let hours = || say!(menu.text, "job-hours", hours = hours_of(work));
        menu.explain(
            refusal.map_or_else(hours, |refusal| words::refusal(menu.text, office, refusal)),
        );
    }
}

fn hours_of(work: &Work) -> String {
    let span = |(from, to): &(f32, f32)| {
        format!(
            "{}–{}",
            labels::time_of_day(*from),
            labels::time_of_day(*to)
        )
    };
    Vec::from_iter(work.hours.iter().map(span)).join(", ")
}

fn describe(ui: &mut Ui, text: &Text, office: &Office, job: &Offer, unit: SpeedUnit) {
    let (name, work) = (
        words::named(text, "work", &job.work),
        office.terms().work(&job.work),
    );
    let mut figures = vec![("job-pays", office.written(office.best_pay(job).rounded()))];
    let Some(first) = job.calls.first() else {
        card::title(ui, &text.variant("career-rate", Rate::Day), &name);
        card::figures(ui, text, &figures);
        return drop(ui.label(theme::muted(text.get("job-on-the-ground"))));
    };
    card::title(
        ui,
        &format!("{name} · {}", text.variant("career-rate", job.rate)),
        &words::on_board(text, office, job),
    );
    let away_m = first.position.truncate().distance(office.position());
    let has_begun = office.job().is_some_and(|(job, _)| job.is_laden());
    figures.extend((!has_begun).then(|| ("job-away", labels::distance(text, away_m, unit))));
    figures.extend([
        (
            "figure-distance",
            labels::distance(text, job.distance_m, unit),
        ),
        ("job-allowed", words::duration(job.allowed_s())),
    ]);
    figures.extend(
        (first.payload.passengers > 0)
            .then(|| ("career-seats", first.payload.passengers.to_string())),
    );
    figures.extend(
        (first.payload.cargo_kg > 0.0)
            .then(|| ("job-load", format!("{:.0} kg", first.payload.cargo_kg))),
    );
    card::figures(ui, text, &figures);

    let about = format!("work-{}-about", job.work);
    if text.has(&about) {
        ui.label(text.get(&about));
    }
    use PayItem::*;
    let items = office.best_slip(job).map_or(Vec::new(), |slip| slip.items);
    let extras = (items.iter())
        .filter(|(item, _)| !matches!(item, Fee | Distance | OnTime | Tip))
        .map(|(item, sum)| {
            let sign = if *sum > Money(0) { "+" } else { "" };
            format!(
                "{}\u{a0}{sign}{}",
                text.variant("pay", item),
                office.written(sum.rounded())
            )
        });
    let contract = office
        .counts_for_contract(&job.work)
        .then(|| text.get("job-for-contract"));
    let extras = Vec::from_iter(contract.into_iter().chain(extras));
    if !extras.is_empty() {
        ui.label(theme::strong(extras.join(" · "), 15.0, theme::AMBER));
    }
    let needs = work.map_or(Vec::new(), |work| {
        let with = |id: &str, what: String| say!(text, id, what = what);
        let lent = work
            .vehicle
            .as_ref()
            .filter(|model| **model != office.career().garage.driven().model);
        [
            (work.comfort > 0).then(|| with("refusal-comfort", words::stars(work.comfort))),
            (work.most_co2_g_per_km).map(|most| with("refusal-emissions", most.to_string())),
            (work.most_points).map(|most| with("refusal-points", most.to_string())),
            (lent.and_then(|model| office.sheet(model)))
                .map(|sheet| say!(text, "job-lends", vehicle = sheet.name.as_str())),
        ]
        .into_iter()
        .flatten()
        .collect()
    });
    ui.label(theme::muted(match needs.is_empty() {
        true => text.get("job-clock"),
        false => needs.join(" "),
    }));
}

pub(super) fn contracts(mut gui: Gui, mut office: Office) {
    let (all, mut described) = (office.terms().contracts.clone(), None);
    let open = all
        .iter()
        .filter(|contract| contract.reputation <= office.career().reputation)
        .count();
    gui.page("career-contracts", |menu| {
        for contract in all.iter().take(open + 1) {
            let (name, bonus) = (
                words::named(menu.text, "contract", &contract.id),
                office.terms().money(contract.bonus),
            );
            let is_signed = office
                .contract()
                .is_some_and(|(signed, _)| signed.id == contract.id);
            let (value, help) = (
                Some(office.written(bonus)),
                menu.text.get("career-sign-help"),
            );
            named_offer(
                menu,
                &mut office,
                &words::marked(is_signed, &name),
                value,
                help,
                Order::Sign(contract.id.clone()),
            );
            described = described.or(menu.last_is_selected().then_some(contract));
        }
        menu.back_button();
    });
    gui.aside(|ui, text| {
        let Some(terms) = described.or(office.contract().map(|(_, terms)| terms)) else {
            return drop(ui.label(text.get("career-contracts-help")));
        };
        card::title(
            ui,
            &words::named(text, "work", &terms.work),
            &words::named(text, "contract", &terms.id),
        );
        let signed = office
            .contract()
            .map(|(signed, _)| signed)
            .filter(|signed| signed.id == terms.id);
        let days = signed.map_or(terms.days.into(), |signed| {
            signed.last_day.saturating_sub(office.day() as u32)
        });
        let figures = [
            (
                "career-jobs-done",
                format!(
                    "{} / {}",
                    signed.map_or(0, |signed| signed.done_days.len()),
                    terms.jobs
                ),
            ),
            ("contract-a-day", terms.jobs_a_day.to_string()),
            ("contract-days", days.to_string()),
            (
                "contract-bonus",
                office.written(office.terms().money(terms.bonus)),
            ),
        ];
        card::figures(ui, text, &figures);
        ui.label(theme::muted(text.get("contract-terms")));
    });
}
