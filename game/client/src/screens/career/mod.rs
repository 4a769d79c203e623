//! The screens of a career. All but those in [`profiles`] need one to be running.

mod bank;
mod jobs;
mod licences;
mod office;
mod profiles;
mod statistics;
mod vehicles;
pub(crate) mod words;

use bevy::ecs::schedule::SystemConfigs;
use bevy::prelude::*;
use giveway_career::Money;
use giveway_career::career::{Career, Office, Order, Refusal};
use giveway_roads::PlaceKind;

use super::Screen;
use crate::ui::Menu;
pub(super) use profiles::{Profiles, continue_row};

/// The place that the vehicle stands at, for the pause menu.
#[derive(Resource, Default)]
pub(crate) struct ServiceHere(pub(crate) Option<PlaceKind>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ServiceHere>()
        .init_resource::<vehicles::OpenCar>();
}

/// The rows of the table of screens.
pub(super) fn screens() -> impl Iterator<Item = (Screen, SystemConfigs)> {
    let within = [
        (Screen::Career, office::show.into_configs()),
        (Screen::CareerJobs, jobs::board.into_configs()),
        (Screen::CareerPaySlip, jobs::pay_slip.into_configs()),
        (Screen::CareerStation, vehicles::station.into_configs()),
        (Screen::CareerWorkshop, vehicles::workshop.into_configs()),
        (
            Screen::CareerTuning,
            super::garage::tune_in_career.into_configs(),
        ),
        (Screen::CareerDealer, vehicles::dealer.into_configs()),
        (Screen::CareerVehicles, vehicles::list.into_configs()),
        (Screen::CareerVehicle, vehicles::one.into_configs()),
        (Screen::CareerBank, bank::show.into_configs()),
        (Screen::CareerLicences, licences::show.into_configs()),
        (Screen::CareerStatistics, statistics::show.into_configs()),
        (
            Screen::CareerMilestones,
            statistics::milestones.into_configs(),
        ),
    ];
    let within = within.map(|(screen, system)| (screen, system.run_if(resource_exists::<Career>)));
    [
        (Screen::Profiles, profiles::list.into_configs()),
        (Screen::NewProfile, profiles::create.into_configs()),
    ]
    .into_iter()
    .chain(within)
}

/// The screen for what can be done at a place.
pub(crate) fn screen_for(place: PlaceKind) -> Screen {
    match place {
        PlaceKind::Fuel => Screen::CareerStation,
        PlaceKind::Garage => Screen::CareerWorkshop,
        PlaceKind::Dealer => Screen::CareerDealer,
        _ => Screen::Career,
    }
}

/// A row that gives an order, labelled by a message. True if it has been carried out.
pub(super) fn offer(menu: &mut Menu, office: &mut Office, id: &str, order: Order) -> bool {
    let (label, help) = (menu.text.get(id), menu.text.get(&format!("{id}-help")));
    named_offer(menu, office, &label, None, help, order)
}

/// A row with an order's price, or with `value`. If the order has to be given elsewhere, the row shows the way there.
pub(super) fn named_offer(
    menu: &mut Menu,
    office: &mut Office,
    label: &str,
    value: Option<String>,
    help: String,
    order: Order,
) -> bool {
    let quote = office.quote(&order);
    let value = value.unwrap_or_else(|| match quote {
        Ok(Money(0)) => String::new(),
        Ok(price) if price < Money(0) => format!("+{}", office.written(-price)),
        Ok(price) | Err(Refusal::TooDear(price)) => office.written(price),
        Err(Refusal::Elsewhere(place)) => menu.text.with(
            "career-at",
            &[("place", words::place(menu.text, place).into())],
        ),
        Err(_) => "–".to_owned(),
    });
    let is_pressed = menu.entry(
        label,
        &value,
        quote.is_err_and(|refusal| !matches!(refusal, Refusal::Elsewhere(_) | Refusal::Needless)),
    );
    menu.explain(quote.map_or_else(
        |refusal| words::refusal(menu.text, office, refusal),
        |_| help,
    ));
    if let (true, Err(Refusal::Elsewhere(place))) = (is_pressed, quote)
        && office.order(Order::GoTo(place)).is_ok()
    {
        menu.screens.close_all();
    }
    is_pressed && quote.is_ok() && office.order(order).is_ok()
}
