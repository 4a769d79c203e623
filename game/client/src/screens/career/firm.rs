//! The firm: its premises, its drivers and its towns.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use giveway_assets::Text;
use giveway_career::{Applicant, Employee, FirmOrder, Office, Order, Refusal};
use giveway_drive::{Money, say};
use giveway_school::LicenceClass;

use super::offers::{named_offer, offer};
use super::words;
use crate::catalogue::Catalogue;
use crate::settings::Settings;
use crate::ui::{Gui, Screen, card, theme};

/// The id of the driver whose page is open; the first if none was chosen.
#[derive(Resource, Default)]
pub(super) struct OpenEmployee(Option<String>);

pub(super) fn show(
    mut gui: Gui,
    mut office: Office,
    mut open: ResMut<OpenEmployee>,
    catalogue: Res<Catalogue>,
) {
    let mut described = None;
    gui.page("career-firm", |menu| {
        if office.career().firm.premises(office.terms()).is_some() {
            menu.link("career-hiring", Screen::CareerHiring);
            menu.link("career-branches", Screen::CareerBranches);
        }
        for employee in office.career().firm.staff.clone() {
            let car = employee.car.and_then(|id| office.career().garage.car(id));
            let value = car.map_or_else(
                || menu.text.get("firm-no-vehicle"),
                |car| words::own_vehicle(&office, car),
            );
            if menu.entry(
                &words::employee(&office, &employee.id),
                &value,
                office.at_work_in(&employee).is_none(),
            ) {
                open.0 = Some(employee.id.clone());
                menu.screens.open(Screen::CareerEmployee);
            }
            described = described
                .take()
                .or(menu.last_is_selected().then_some(employee));
        }
        for premises in office.terms().firm.premises.clone() {
            let order = Order::Firm(FirmOrder::MoveInto(premises.id.clone()));
            if office.quote(&order) != Err(Refusal::Needless) {
                let label = say!(
                    menu.text,
                    "firm-move-into",
                    premises = words::named(menu.text, "premises", &premises.id)
                );
                let rent = office.written(office.terms().money(premises.rent_per_day));
                let help = say!(
                    menu.text,
                    "firm-premises-help",
                    staff = premises.staff,
                    rent = rent
                );
                named_offer(menu, &mut office, &label, None, help, order);
            }
        }
        menu.back_button();
    });
    gui.aside(|ui, text| match &described {
        Some(employee) => describe_employee(ui, text, &office, employee, &catalogue),
        None => describe(ui, text, &office),
    });
}

fn describe(ui: &mut Ui, text: &Text, office: &Office) {
    let (firm, terms, day) = (&office.career().firm, office.terms(), office.day());
    let Some(premises) = firm.premises(terms) else {
        return drop(ui.label(text.get("firm-about")));
    };
    card::title(
        ui,
        &words::named(text, "premises", &premises.id),
        &say!(text, "firm-name", name = office.career().name.as_str()),
    );
    let hourly: Money = (firm.staff.iter().map(|it| office.hourly(it)))
        .map(|(takings, wage)| takings - wage)
        .sum();
    let figures = [
        (
            "firm-drivers",
            format!("{} / {}", firm.staff.len(), premises.staff),
        ),
        ("firm-hourly", office.written(hourly.rounded())),
        (
            "firm-profit",
            office.written(
                firm.staff
                    .iter()
                    .map(|it| it.profit)
                    .sum::<Money>()
                    .rounded(),
            ),
        ),
        (
            "firm-marks",
            format!("{} / {}", firm.marks(day, terms), terms.firm.most_marks),
        ),
    ];
    card::figures(ui, text, &figures);
    ui.label(match firm.suspended_until_day(day) {
        Some(until_day) => theme::strong(
            say!(
                text,
                "firm-suspended-for",
                months = words::months((until_day - day) as u32)
            ),
            17.0,
            theme::ALERT,
        ),
        None => theme::muted(text.get("firm-record-about")),
    });
}

fn introduce(
    ui: &mut Ui,
    text: &Text,
    applicant: &Applicant,
    holds: impl Fn(LicenceClass) -> bool,
) {
    let held = Vec::from_iter(
        (LicenceClass::ALL.into_iter().filter(|class| holds(*class)))
            .map(|class| words::class(text, class)),
    );
    card::title(ui, &held.join(" · "), &applicant.name);
    ui.label(words::named(text, "habit", &applicant.habit));
}

fn describe_employee(
    ui: &mut Ui,
    text: &Text,
    office: &Office,
    employee: &Employee,
    catalogue: &Catalogue,
) {
    if let Some(applicant) = employee.applicant(office.terms()) {
        introduce(ui, text, applicant, |class| {
            employee.holds(class, office.terms())
        });
    }
    let (takings, wage) = office.hourly(employee);
    let figures = [
        ("firm-takings", office.written(takings.rounded())),
        ("firm-wage", office.written(wage.rounded())),
        ("firm-profit", office.written(employee.profit.rounded())),
        ("town", catalogue.town_name(&employee.town)),
    ];
    card::figures(ui, text, &figures);
    let tickets = Vec::from_iter(
        (employee.tickets.iter().rev().take(6)).map(|rule| words::named(text, "offence", rule)),
    );
    ui.label(match tickets.is_empty() {
        true => theme::muted(text.get("firm-no-tickets")),
        false => theme::strong(
            say!(
                text,
                "firm-tickets",
                count = employee.tickets.len(),
                latest = tickets.join(", ")
            ),
            15.0,
            theme::ALERT,
        ),
    });
}

pub(super) fn hiring(mut gui: Gui, mut office: Office, mut open: ResMut<OpenEmployee>) {
    let mut described = None;
    gui.page("career-hiring", |menu| {
        for applicant in office.terms().firm.applicants.clone() {
            if office.employee(&applicant.id).is_none() {
                let sum = |amount| office.written(office.terms().money(amount));
                let wage = say!(
                    menu.text,
                    "firm-an-hour",
                    sum = sum(applicant.wage_per_hour)
                );
                let help = say!(
                    menu.text,
                    "firm-hire-help",
                    fee = sum(office.terms().firm.hiring_fee)
                );
                let order = Order::Firm(FirmOrder::Hire(applicant.id.clone()));
                if named_offer(menu, &mut office, &applicant.name, Some(wage), help, order) {
                    open.0 = Some(applicant.id.clone());
                    menu.screens.close(Screen::CareerHiring);
                    menu.screens.open(Screen::CareerEmployee);
                }
                described = described
                    .take()
                    .or(menu.last_is_selected().then_some(applicant));
            }
        }
        menu.back_button();
    });
    gui.aside(|ui, text| match &described {
        Some(applicant) => {
            introduce(ui, text, applicant, |class| {
                class == LicenceClass::Car || applicant.licences.contains(&class)
            });
            card::figures(
                ui,
                text,
                &[(
                    "firm-wage",
                    office.written(office.terms().money(applicant.wage_per_hour)),
                )],
            );
        }
        None => describe(ui, text, &office),
    });
}

pub(super) fn employee(
    mut gui: Gui,
    mut office: Office,
    open: Res<OpenEmployee>,
    catalogue: Res<Catalogue>,
) {
    let chosen = open.0.as_ref().and_then(|id| office.employee(id));
    let Some(employee) = chosen.or(office.career().firm.staff.first()).cloned() else {
        return gui.screens.close(Screen::CareerEmployee);
    };
    let id = || employee.id.clone();
    gui.page("career-employee", |menu| {
        menu.heading("vehicle");
        for car in Vec::from_iter(
            office
                .career()
                .garage
                .cars()
                .iter()
                .filter(|car| car.is_owned())
                .cloned(),
        ) {
            let label = words::marked(
                employee.car == Some(car.id),
                &words::own_vehicle(&office, &car),
            );
            named_offer(
                menu,
                &mut office,
                &label,
                None,
                menu.text.get("firm-assign-help"),
                Order::Firm(FirmOrder::Assign(id(), car.id)),
            );
        }
        menu.link("career-dealer", Screen::CareerDealer);
        menu.heading("purpose-training");
        for course in office.terms().firm.training.clone() {
            let label = words::marked(
                employee.training.contains(&course.id),
                &words::named(menu.text, "training", &course.id),
            );
            let help = words::named(menu.text, "training", &format!("{}-help", course.id));
            named_offer(
                menu,
                &mut office,
                &label,
                None,
                help,
                Order::Firm(FirmOrder::Train(id(), course.id)),
            );
        }
        let towns = office.career().firm.towns.clone();
        if towns.len() > 1 {
            menu.heading("town");
            for town in towns {
                let label = words::marked(employee.town == town, &catalogue.town_name(&town));
                named_offer(
                    menu,
                    &mut office,
                    &label,
                    None,
                    menu.text.get("firm-post-help"),
                    Order::Firm(FirmOrder::Post(id(), town)),
                );
            }
        }
        offer(
            menu,
            &mut office,
            "firm-dismiss",
            Order::Firm(FirmOrder::Dismiss(id())),
        );
        menu.back_button();
    });
    gui.aside(|ui, text| describe_employee(ui, text, &office, &employee, &catalogue));
}

pub(super) fn branches(
    mut gui: Gui,
    mut office: Office,
    (catalogue, settings): (Res<Catalogue>, Res<Settings>),
) {
    gui.page("career-branches", |menu| {
        let own = office.career().firm.towns.clone();
        for town in &own {
            let name = catalogue.town_name(town);
            if *town == office.career().town {
                menu.entry(&name, &menu.text.get("firm-here"), false);
            } else {
                let (label, order) = (
                    say!(menu.text, "firm-travel", town = name),
                    FirmOrder::Travel(town.clone()),
                );
                named_offer(
                    menu,
                    &mut office,
                    &label,
                    None,
                    menu.text.get("firm-travel-help"),
                    Order::Firm(order),
                );
            }
        }
        for (town, name) in
            (catalogue.towns(&settings).into_iter()).filter(|(town, _)| !own.contains(town))
        {
            let label = say!(menu.text, "firm-open-branch", town = name);
            named_offer(
                menu,
                &mut office,
                &label,
                None,
                menu.text.get("firm-open-branch-help"),
                Order::Firm(FirmOrder::OpenBranch(town)),
            );
        }
        menu.back_button();
    });
    gui.aside(|ui, text| drop(ui.label(text.get("firm-branches-about"))));
}
