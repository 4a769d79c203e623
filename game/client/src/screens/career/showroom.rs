//! The dealer and the paint shop, each with the vehicle in view.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, RichText, Ui};
use giveway_assets::Text;
use giveway_career::{Coat, KeptCar, Office, Order, RoadTest};
use giveway_drive::say;
use giveway_roads::{Particulars, PlaceKind};

use super::offers::{named_offer, offer};
use super::{vehicles, words};
use crate::scene::Showroom;
use crate::ui::{Gui, Screen, Screens, Wording, labels, theme};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Deal {
    #[default]
    Buy,
    TestDrive,
    Rent,
}

/// Road tests take a moment, so each is driven once.
#[derive(Default)]
pub(super) struct RoadTests(Vec<(giveway_vehicle::VehicleSheet, RoadTest)>);

impl RoadTests {
    fn of(&mut self, office: &Office, car: &KeptCar) -> Option<RoadTest> {
        let sheet = car.fitted(office.sheet(&car.model)?, office.terms());
        if self.0.iter().all(|(known, _)| *known != sheet) {
            self.0.push((sheet.clone(), RoadTest::of(sheet.clone())));
        }
        self.0
            .iter()
            .find_map(|(known, test)| (*known == sheet).then_some(*test))
    }
}

fn exhibit(commands: &mut Commands, office: &Office, model: &str, coat: Coat) {
    if let Some(sheet) = office.sheet(model).cloned() {
        commands.insert_resource(Showroom { sheet, coat });
    }
}

/// Gives the picture back to the town once neither page is on top.
pub(super) fn close(mut commands: Commands, screens: Res<Screens>) {
    if !matches!(
        screens.showing(),
        Some(Screen::CareerDealer | Screen::CareerPaint)
    ) {
        commands.remove_resource::<Showroom>();
    }
}

pub(super) fn dealer(
    mut gui: Gui,
    mut commands: Commands,
    mut office: Office,
    mut deal: Local<Deal>,
    mut tests: Local<RoadTests>,
) {
    let (stock, mut described) = (office.forecourt(), None);
    gui.page("career-dealer", |menu| {
        vehicles::show_the_way(menu, &mut office, PlaceKind::Dealer);
        menu.variants(
            "career-deal",
            &mut *deal,
            &[Deal::Buy, Deal::TestDrive, Deal::Rent],
        );
        for listing in stock
            .iter()
            .filter(|listing| !(*deal == Deal::Rent && listing.is_used()))
        {
            let (name, model) = (words::vehicle(&office, &listing.car), &listing.car.model);
            let label = if listing.is_used() {
                say!(menu.text, "career-used", name = name)
            } else {
                name
            };
            let (price, help, order) = match *deal {
                Deal::Buy => (listing.price, "career-buy-help", Order::Buy(listing.id)),
                Deal::TestDrive => (
                    listing.price,
                    "career-test-drive-help",
                    Order::TestDrive(listing.id),
                ),
                Deal::Rent => (
                    office.terms().rent(model),
                    "career-rent-help",
                    Order::Rent(model.clone()),
                ),
            };
            let (price, help) = (Some(office.written(price)), menu.text.get(help));
            match named_offer(menu, &mut office, &label, price, help, order) {
                true if *deal == Deal::TestDrive => menu.screens.close_all(),
                true => {
                    menu.screens.close(Screen::CareerDealer);
                    menu.screens.open(Screen::CareerVehicles);
                }
                false => {}
            }
            described = described.or(menu.last_is_selected().then_some(listing));
        }
        menu.link("career-vehicles", Screen::CareerVehicles);
        menu.back_button();
    });
    if let Some(car) = described.or(stock.first()).map(|listing| &listing.car) {
        exhibit(&mut commands, &office, &car.model, car.coat);
        gui.aside(|ui, text| compare(ui, text, &office, car, &mut tests));
    }
}

/// A vehicle's figures, each with a number that is higher where it is better.
fn figures(
    text: &Text,
    office: &Office,
    car: &KeptCar,
    tests: &mut RoadTests,
) -> Option<[(&'static str, String, f32); 8]> {
    let (sheet, test, terms) = (
        office.sheet(&car.model)?,
        tests.of(office, car)?,
        office.terms(),
    );
    let (space, comfort) = (&sheet.load_space, car.comfort(terms));
    let co2_g_per_km = terms
        .model(&car.model)
        .filter(|model| model.id == car.model)
        .and_then(|model| model.co2_g_per_km);
    let tenths = |figure: f32, unit: &str| format!("{} {unit}", labels::decimal(text, figure, 1));
    Some([
        (
            "career-seats",
            space.passengers.to_string(),
            space.passengers.into(),
        ),
        (
            "job-load",
            format!("{:.0} kg", space.cargo_kg),
            space.cargo_kg,
        ),
        ("job-comfort", format!("{comfort} ★"), comfort.into()),
        (
            "showroom-co2",
            co2_g_per_km.map_or("–".into(), |co2| format!("{co2:.0}")),
            -co2_g_per_km.unwrap_or(f32::MAX),
        ),
        (
            "showroom-pace",
            test.to_speed_s
                .map_or("–".into(), |time_s| tenths(time_s, "s")),
            -test.to_speed_s.unwrap_or(f32::MAX),
        ),
        (
            "showroom-stopping",
            tenths(test.stopping_m, "m"),
            -test.stopping_m,
        ),
        (
            "showroom-grip",
            format!("{} g", labels::decimal(text, test.grip_g, 2)),
            test.grip_g,
        ),
        (
            "showroom-roll",
            test.roll_deg_per_g
                .map_or("–".into(), |roll| tenths(roll, "°/g")),
            -test.roll_deg_per_g.unwrap_or(0.0),
        ),
    ])
}

/// Sets a vehicle beside the driver's own.
fn compare(ui: &mut Ui, text: &Text, office: &Office, car: &KeptCar, tests: &mut RoadTests) {
    let own = office.career().garage.driven();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 20.0;
    crate::ui::card::line(
        ui,
        &text.get("record-balance"),
        RichText::new(office.written(office.balance())),
    );
    ui.label(theme::strong(
        words::vehicle(office, car),
        24.0,
        theme::WHITE,
    ));
    let past = car
        .past
        .as_ref()
        .map(|past| words::named(text, "past", past));
    ui.label(theme::muted(past.map_or_else(
        || text.get("showroom-new"),
        |past| format!("{} · {past}", vehicles::odometer(text, office, car).1),
    )));
    let Some((theirs, ours)) =
        figures(text, office, car, tests).zip(figures(text, office, own, tests))
    else {
        return;
    };
    let small = |words: String| RichText::new(words).size(14.0);
    Grid::new("comparison").spacing([22.0, 2.0]).show(ui, |ui| {
        for id in ["", "showroom-this", "showroom-yours"].repeat(2) {
            ui.label(
                small(if id.is_empty() {
                    String::new()
                } else {
                    text.get(id)
                })
                .color(theme::MUTED),
            );
        }
        for row in 0..4 {
            ui.end_row();
            for ((id, value, merit), (_, own_value, own_merit)) in
                [row, row + 4].map(|row| (theirs[row].clone(), ours[row].clone()))
            {
                let colour = match () {
                    () if value == own_value => theme::WHITE,
                    () if merit > own_merit => theme::GREEN,
                    () => theme::ALERT,
                };
                ui.label(small(text.get(id)).color(theme::MUTED));
                ui.label(small(value).color(colour));
                ui.label(small(own_value));
            }
        }
    });
}

pub(super) fn paint_shop(
    mut gui: Gui,
    mut commands: Commands,
    mut office: Office,
    mut coat: Local<Coat>,
) {
    let car = office.career().garage.driven().clone();
    if gui.screens.is_new() {
        *coat = car.coat;
    }
    gui.page("career-paint", |menu| {
        let mut paints = Vec::from_iter((office.terms().paints.iter()).map(|paint| {
            (
                Some(paint.colour),
                words::named(menu.text, "paint", &paint.id),
            )
        }));
        if paints.iter().all(|(paint, _)| *paint != car.coat.paint) {
            paints.insert(0, (car.coat.paint, menu.text.get("paint-as-it-is")));
        }
        menu.choice("paint-colour", &mut coat.paint, &paints);
        let before = coat.plate.unwrap_or(Particulars::default().plate);
        let mut plate = f32::from(before);
        menu.slider("paint-plate", &mut plate, 0.0..=999.0, 1.0, |plate| {
            format!("{plate:03.0}")
        });
        if plate as u16 != before {
            coat.plate = Some(plate as u16);
        }
        let liveries = Coat::LIVERIES.map(|livery| (livery, menu.text.variant("livery", livery)));
        menu.choice("paint-livery", &mut coat.livery, &liveries);
        offer(
            menu,
            &mut office,
            "paint-have-it-done",
            Order::Recoat(*coat),
        );
        menu.back_button();
    });
    exhibit(&mut commands, &office, &car.model, *coat);
}
