//! Rows that give orders to the office.

use giveway_career::{Office, Order, Refusal, with_office};
use giveway_drive::{Money, say};
use giveway_school::Course;

use crate::ui::{Menu, Notice, Screen, Screens};

/// A row that gives an order, labelled by a message. True if it has been carried out.
pub(crate) fn offer(menu: &mut Menu, office: &mut Office, id: &str, order: Order) -> bool {
    let help = menu.text.get(&format!("{id}-help"));
    explained_offer(menu, office, id, help, order)
}

/// The same, with help of its own.
pub(crate) fn explained_offer(
    menu: &mut Menu,
    office: &mut Office,
    id: &str,
    help: String,
    order: Order,
) -> bool {
    named_offer(menu, office, &menu.text.get(id), None, help, order)
}

/// A row with an order's price, or with `value`. If the order has to be given elsewhere, the row shows the way there.
pub(crate) fn named_offer(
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
        Err(Refusal::Elsewhere(place)) => say!(
            menu.text,
            "career-at",
            place = super::words::place(menu.text, place)
        ),
        Err(_) => "–".to_owned(),
    });
    let is_pressed = menu.entry(
        label,
        &value,
        quote.is_err_and(|refusal| {
            !matches!(
                refusal,
                Refusal::Elsewhere(_) | Refusal::Needless | Refusal::Busy | Refusal::NoLesson
            )
        }),
    );
    menu.explain(quote.map_or_else(
        |refusal| super::words::refusal(menu.text, office, refusal),
        |_| help,
    ));
    if let (true, Err(Refusal::Elsewhere(place))) = (is_pressed, quote)
        && office.order(Order::GoTo(place)).is_ok()
    {
        menu.screens.close_all();
    }
    is_pressed && quote.is_ok() && give_or_ask(order, &value, office, menu.screens)
}

/// Gives an order at once, unless it cannot be undone. True if it has been carried out.
pub(super) fn give_or_ask(
    order: Order,
    price: &str,
    office: &mut Office,
    screens: &mut Screens,
) -> bool {
    let (question, then): (_, fn(&mut Screens)) = match &order {
        Order::AbandonJob => ("ask-abandon", |screens| {
            screens.close_all();
            screens.open(Screen::CareerPaySlip);
        }),
        Order::EnterForTheory => ("ask-theory", |screens| screens.open(Screen::TheoryTest)),
        Order::Sit {
            course: Course::Test { .. },
            ..
        } => ("ask-test", Screens::close_all),
        Order::Sign(_) => ("ask-contract", |_| {}),
        Order::Contest(..) => ("ask-contest", |_| {}),
        Order::Firm(giveway_career::FirmOrder::Dismiss(_)) => ("ask-dismiss", Screens::back),
        Order::PartWith(_) => ("ask-part", Screens::back),
        _ => return office.order(order).is_ok(),
    };
    screens.present(Notice::new(question, price).before(move |world| {
        if let Some(Ok(())) = with_office(world, |office| office.order(order)) {
            then(&mut world.resource_mut());
        }
    }));
    false
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;
    use giveway_assets::Content;
    use giveway_career::headless_game;
    use giveway_career::{IfMissing, SavedCareer};
    use giveway_drive::DriveOptions;

    use super::*;

    #[test]
    fn nothing_is_paid_for_a_theory_test_until_the_player_has_said_yes() {
        let (content, mut app) = (Content::shipped(), headless_game());
        let saved = SavedCareer::new(&content, "Ada", "millbrook", "de", 1).unwrap();
        let (seat, mut screens) = (DriveOptions::default(), Screens::default());
        giveway_career::prepare_career(&content, saved, None, IfMissing::Refuse, &seat, &|_| {})
            .unwrap()
            .start(app.world_mut());
        giveway_sim::run_ticks(&mut app, 30);
        let world = app.world_mut();
        let balance = |world: &mut World| with_office(world, |office| office.balance());
        let before = balance(world);
        with_office(world, |office| {
            assert!(!give_or_ask(Order::AbandonJob, "", office, &mut screens));
            assert!(!give_or_ask(
                Order::EnterForTheory,
                "",
                office,
                &mut screens
            ));
        });
        assert_eq!(balance(world), before);
        let yes = screens.notice().unwrap().on_yes.take().unwrap();
        screens.back();
        assert_eq!(screens.notice().unwrap().title, "ask-abandon");
        world.insert_resource(screens);
        yes(world);
        assert!(balance(world) < before && world.resource::<Screens>().is_open(Screen::TheoryTest));
    }
}
