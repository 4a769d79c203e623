//! The fuel station, the workshop and the driver's own vehicles.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use giveway_assets::Text;
use giveway_career::{CarId, KeptCar, Office, Order, Tenure};
use giveway_drive::say;
use giveway_roads::PlaceKind;

use super::offers::{explained_offer, offer};
use super::words;
use crate::ui::{Gui, Menu, Screen, Wording, card, labels, theme};

/// The vehicle that is being looked at; the driven one if none was chosen.
#[derive(Resource, Default)]
pub(super) struct OpenCar(Option<CarId>);

pub(super) fn station(mut gui: Gui, mut office: Office) {
    gui.page("career-station", |menu| {
        let help = say!(
            menu.text,
            "career-refuel-help",
            share = labels::percent(office.fill().0)
        );
        explained_offer(menu, &mut office, "career-refuel", help, Order::Refuel);
        tow_and_leave(menu, &mut office);
    });
    describe_driven(&mut gui, &office);
}

pub(super) fn workshop(mut gui: Gui, mut office: Office) {
    gui.page("career-workshop", |menu| {
        show_the_way(menu, &mut office, PlaceKind::Garage);
        offer(menu, &mut office, "career-repair", Order::Repair);
        offer(menu, &mut office, "career-service", Order::Service);
        menu.link("career-tuning", Screen::CareerTuning);
        menu.link("career-paint", Screen::CareerPaint);
        menu.link("career-vehicles", Screen::CareerVehicles);
        tow_and_leave(menu, &mut office);
    });
    describe_driven(&mut gui, &office);
}

pub(super) fn show_the_way(menu: &mut Menu, office: &mut Office, place: PlaceKind) {
    if !office.is_at(place) && offer(menu, office, "career-go-there", Order::GoTo(place)) {
        menu.screens.close_all();
    }
}

fn tow_and_leave(menu: &mut Menu, office: &mut Office) {
    if !office.is_at(office.tow_goal()) && offer(menu, office, "career-tow", Order::Tow) {
        menu.screens.close_all();
    }
    menu.back_button();
}

pub(super) fn list(mut gui: Gui, office: Office, mut open: ResMut<OpenCar>) {
    let garage = &office.career().garage;
    let mut described = garage.driven();
    gui.page("career-vehicles", |menu| {
        for car in garage.cars() {
            let is_driven = car.id == garage.driven().id;
            let state = menu.text.get(&if is_driven {
                "career-driven".to_owned()
            } else {
                labels::variant_id("tenure", car.tenure)
            });
            if menu.entry(
                &words::own_vehicle(&office, car),
                &state,
                office.sheet(&car.model).is_none()
                    || office.file(car).impounded_until_day.is_some(),
            ) {
                open.0 = Some(car.id);
                menu.screens.open(Screen::CareerVehicle);
            }
            if menu.last_is_selected() {
                described = car;
            }
        }
        menu.back_button();
    });
    gui.aside(|ui, text| describe(ui, text, &office, described));
}

pub(super) fn one(mut gui: Gui, mut office: Office, open: Res<OpenCar>) {
    let garage = &office.career().garage;
    let car = open
        .0
        .and_then(|id| garage.car(id))
        .unwrap_or(garage.driven())
        .clone();
    gui.page("vehicle", |menu| {
        if office.file(&car).impounded_until_day.is_some() {
            offer(menu, &mut office, "errand-reclaim", Order::Reclaim(car.id));
        }
        if offer(menu, &mut office, "career-get-in", Order::Drive(car.id)) {
            menu.screens.close_all();
        }
        if car.is_owned() && car.tenure != Tenure::Staffed {
            let (id, lets) = if car.tenure == Tenure::Let {
                ("career-unlet", false)
            } else {
                ("career-let", true)
            };
            let help = say!(
                menu.text,
                "career-let-help",
                income = office.written(office.terms().letting_income(&car.model))
            );
            explained_offer(menu, &mut office, id, help, Order::Let(car.id, lets));
        }
        let parting = if car.is_owned() {
            Some("career-sell")
        } else {
            (car.tenure == Tenure::Rented).then_some("career-return")
        };
        if let Some(id) = parting {
            offer(menu, &mut office, id, Order::PartWith(car.id));
        }
        menu.back_button();
    });
    gui.aside(|ui, text| describe(ui, text, &office, &car));
}

fn describe_driven(gui: &mut Gui, office: &Office) {
    gui.aside(|ui, text| {
        describe(ui, text, office, office.career().garage.driven());
        card::divider(ui);
        card::figures(
            ui,
            text,
            &[("record-balance", office.written(office.balance()))],
        );
    });
}

/// It counts in the unit of the country where the vehicle was sold.
pub(super) fn odometer(text: &Text, office: &Office, car: &KeptCar) -> (&'static str, String) {
    let reading = labels::distance(text, 1000.0 * car.odometer_km, office.speed_unit());
    ("career-odometer", reading)
}

pub(super) fn describe(ui: &mut Ui, text: &Text, office: &Office, car: &KeptCar) {
    card::title(
        ui,
        &text.variant("tenure", car.tenure),
        &words::own_vehicle(office, car),
    );
    let mut figures = vec![
        ("upkeep-fuel", labels::percent(car.fuel_share)),
        (
            "upkeep-bodywork",
            labels::percent(1.0 - car.damage.bodywork),
        ),
        ("career-wear", labels::percent(car.wear)),
        (
            "career-tread",
            labels::percent((1.0 - car.tyre_wear).max(0.0)),
        ),
        odometer(text, office, car),
        ("job-comfort", words::stars(car.comfort(office.terms()))),
    ];
    figures.extend(
        car.is_owned()
            .then(|| ("career-value", office.written(car.value(office.terms())))),
    );
    card::figures(ui, text, &figures);
    let faults = [
        (office.sheet(&car.model).is_none(), "career-vehicle-missing"),
        (
            office.file(car).impounded_until_day.is_some(),
            "refusal-impounded",
        ),
        (!car.punctures.is_empty(), "upkeep-puncture"),
        (car.damage.broken_lamps.contains(&true), "upkeep-lamp"),
        (car.wear >= 1.0, "career-service-due"),
    ];
    for (_, id) in faults.into_iter().filter(|(applies, _)| *applies) {
        ui.label(RichText::new(text.get(id)).color(theme::ALERT));
    }
}
