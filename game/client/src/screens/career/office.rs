//! The career's own menu, with the next goal at its head.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use giveway_assets::Text;
use giveway_career::{Deed, Feat, Goal, Office, Order, Shift};
use giveway_drive::{Errand, Money, run_errand, say};
use giveway_roads::PlaceKind;

use super::offers::{explained_offer, offer};
use super::words;
use crate::ui::{Gui, Menu, Screen, Wording, card, labels, theme};

pub(super) fn show(
    mut gui: Gui,
    mut commands: Commands,
    mut office: Office,
    settings: Res<crate::settings::Settings>,
) {
    gui.page("career-office", |menu| {
        pursue_goal(menu, &mut commands, &mut office, settings.marks_looks);
        if office.test_drive_left_s().is_some()
            && offer(
                menu,
                &mut office,
                "career-end-test-drive",
                Order::EndTestDrive,
            )
        {
            menu.screens.close_all();
        }
        menu.link("career-story", Screen::CareerStory);
        menu.link("career-jobs", Screen::CareerJobs);
        // Each page comes with the chapter that it belongs to.
        if !office.is_licensed() {
            menu.link("career-licences", Screen::CareerLicences);
        }
        if office
            .require_chapter(Some(&office.terms().firm.chapter))
            .is_ok()
        {
            menu.link("career-firm", Screen::CareerFirm);
        }
        if !office.career().pupils.is_empty() {
            menu.link("career-pupils", Screen::CareerPupils);
        }
        menu.link("career-motoring", Screen::CareerMotoring);
        menu.link("career-affairs", Screen::CareerAffairs);
        if office.career().statistics.jobs_done() > 0 || office.goal() == Goal::Rest {
            end_the_day(menu, &mut office);
        }
        menu.back_button();
    });
    gui.aside(|ui, text| describe(ui, text, &office));
}

fn end_the_day(menu: &mut Menu, office: &mut Office) {
    if !office.can_sleep_well() {
        if offer(menu, office, "career-go-home", Order::GoTo(PlaceKind::Home)) {
            menu.screens.close_all();
        }
        offer(menu, office, "career-nap", Order::Rest);
        return;
    }
    let name = |shift: &Shift| {
        format!(
            "{} {}",
            words::named(menu.text, "shift", &shift.id),
            labels::time_of_day(shift.hour)
        )
    };
    let shifts = Vec::from_iter(
        office
            .terms()
            .shifts
            .iter()
            .map(|shift| (shift.id.clone(), name(shift))),
    );
    if let Some(mut shift) = office.shift().map(|shift| shift.id.clone()) {
        menu.choice("career-shift", &mut shift, &shifts);
        if office.shift().is_some_and(|own| own.id != shift) {
            let _ = office.order(Order::ChooseShift(shift));
        }
    }
    let help = match office.days_to_pass() {
        0 => menu.text.get("career-sleep-help"),
        days => say!(
            menu.text,
            "career-sleep-long-help",
            months = words::months(days)
        ),
    };
    explained_offer(menu, office, "career-sleep", help, Order::Rest);
}

pub(super) fn motoring(mut gui: Gui, mut office: Office) {
    gui.page("career-motoring", |menu| {
        menu.link("career-station", Screen::CareerStation);
        menu.link("career-workshop", Screen::CareerWorkshop);
        menu.link("career-dealer", Screen::CareerDealer);
        menu.link("career-vehicles", Screen::CareerVehicles);
        if offer(menu, &mut office, "career-tow", Order::Tow) {
            menu.screens.close_all();
        }
        menu.back_button();
    });
    gui.aside(|ui, text| {
        super::vehicles::describe(ui, text, &office, office.career().garage.driven())
    });
}

pub(super) fn affairs(mut gui: Gui, office: Office) {
    gui.page("career-affairs", |menu| {
        menu.link("record", Screen::Record);
        menu.link("career-licences", Screen::CareerLicences);
        menu.link("career-bank", Screen::CareerBank);
        menu.link("career-clients", Screen::CareerClients);
        menu.link("career-statistics", Screen::CareerStatistics);
        menu.back_button();
    });
    gui.aside(|ui, text| describe(ui, text, &office));
}

/// One press leads to whatever the goal asks for.
fn pursue_goal(menu: &mut Menu, commands: &mut Commands, office: &mut Office, marks_looks: bool) {
    let goal = office.goal();
    let is_pressed = menu.entry(&words::goal(menu.text, &goal), "", false);
    menu.explain(menu.text.get("career-goal-help"));
    if !is_pressed {
        return;
    }
    let screen = match &goal {
        Goal::SitOut => {
            return commands.queue(|world: &mut World| {
                run_errand(world, &Errand::SitOut);
            });
        }
        Goal::Rest if office.can_sleep_well() && office.order(Order::Rest).is_ok() => return,
        Goal::Rest if office.order(Order::GoTo(PlaceKind::Home)).is_ok() => {
            return menu.screens.close_all();
        }
        Goal::Reclaim | Goal::ChangeVehicle => Screen::CareerVehicles,
        Goal::Tow | Goal::Repair => Screen::CareerWorkshop,
        Goal::Insure => Screen::CareerBank,
        Goal::Refuel => Screen::CareerStation,
        Goal::AwaitRelease | Goal::PayFines => Screen::Record,
        Goal::Requalify => Screen::CareerLicences,
        Goal::Milestone(id, ..) => match office
            .terms()
            .milestones
            .iter()
            .find(|milestone| milestone.id == *id)
            .map(|milestone| milestone.needs)
        {
            Some(Feat::Theory | Feat::Licence(_)) => Screen::CareerLicences,
            Some(Feat::Done(Deed::Lesson, _)) => match office
                .next_lesson(marks_looks)
                .map(|lesson| office.order(lesson))
            {
                Some(Ok(())) => return menu.screens.close_all(),
                _ => Screen::CareerLicences,
            },
            Some(Feat::Vehicles(_) | Feat::Done(Deed::TestDrive, _)) => Screen::CareerDealer,
            Some(Feat::Done(Deed::Contract, _)) if office.contract().is_none() => {
                Screen::CareerContracts
            }
            Some(Feat::Done(Deed::Fitting, _)) => Screen::CareerWorkshop,
            Some(Feat::Staff(_) | Feat::Done(Deed::Premises | Deed::Training, _)) => {
                Screen::CareerFirm
            }
            _ => Screen::CareerJobs,
        },
        _ => Screen::CareerJobs,
    };
    menu.screens.open(screen);
}

fn describe(ui: &mut Ui, text: &Text, office: &Office) {
    let (career, day) = (office.career(), office.day());
    let hour = (day.fract() * 24.0) as f32;
    let when = say!(
        text,
        "career-when",
        year = (day / 365.0).floor() + 1.0,
        day = (day % 365.0).floor() + 1.0,
        time = labels::time_of_day(hour)
    );
    card::title(
        ui,
        &format!(
            "{when} · {}",
            text.variant("career-rate", office.terms().rate_at(hour))
        ),
        &career.name,
    );
    let record = &office.pack().enforcement.record;
    let figures = [
        ("record-balance", office.written(office.balance())),
        ("career-reputation", career.reputation.to_string()),
        (
            if record.counts_down {
                "record-points-left"
            } else {
                "record-points"
            },
            office
                .dossier()
                .record
                .shown_points(day, record)
                .0
                .to_string(),
        ),
        ("career-alertness", labels::percent(1.0 - career.fatigue)),
        ("career-clean-jobs", career.clean_jobs.to_string()),
    ];
    card::figures(ui, text, &figures);
    let debts = [
        ("record-owed", office.fines_owed()),
        ("career-debt", career.debt),
    ];
    let debts: Vec<_> = debts
        .into_iter()
        .filter(|(_, sum)| *sum > Money(0))
        .map(|(id, sum)| (id, office.written(sum)))
        .collect();
    card::figures(ui, text, &debts);
    let probation = record
        .new_driver
        .zip(office.dossier().record.licence_years(day));
    let left_days = probation
        .map(|(terms, years)| terms.days as f32 - 365.0 * years)
        .filter(|days| *days > 0.0);
    if let Some(days) = left_days.filter(|_| office.is_licensed()) {
        ui.label(theme::muted(say!(
            text,
            "career-probation",
            months = words::months(days as u32)
        )));
    }
    if let Some(((number, chapter), milestone)) =
        office.chapter().zip(office.milestones_ahead().next())
    {
        card::divider(ui);
        ui.label(theme::heading(
            format!(
                "{} · {}",
                words::chapter(text, (number, chapter)),
                chapter.guide
            )
            .to_uppercase(),
        ));
        super::story::advise(ui, text, milestone);
    }
}
