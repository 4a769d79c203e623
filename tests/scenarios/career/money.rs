//! Purchases, and the ways back from ruin.

use giveway_career::{Cover, FirmOrder, Goal, Tenure};
use giveway_drive::{Dossier, Errand, Money, Purpose, run_errand};
use giveway_rules::{Penalty, TicketId};
use giveway_school::Progress;
use giveway_vehicle::Damage;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::*;

const TEN_MINUTES_S: f64 = 600.0;

/// Everything that could be asked for now, whether or not it would be granted.
fn orders(office: &Office) -> Vec<Order> {
    let mut orders = vec![
        Order::Refuel,
        Order::Repair,
        Order::Service,
        Order::Rest,
        Order::Tow,
        Order::Borrow,
        Order::Repay,
        Order::FitTyres("sport".into()),
        Order::FitBrakes("sport".into()),
        Order::Rent("van".into()),
        Order::Sign("chemist".into()),
        Order::ChooseShift("night".into()),
        Order::Firm(FirmOrder::MoveInto("lock-up".into())),
        Order::Firm(FirmOrder::Hire("gwen".into())),
        Order::Firm(FirmOrder::Dismiss("gwen".into())),
        Order::Firm(FirmOrder::Train("gwen".into(), "economy".into())),
    ];
    orders.extend(Cover::ALL.map(Order::Insure));
    orders.extend(
        office
            .forecourt()
            .iter()
            .take(7)
            .map(|listing| Order::Buy(listing.id)),
    );
    orders.extend(office.career().garage.cars().iter().flat_map(|car| {
        [
            Order::Drive(car.id),
            Order::PartWith(car.id),
            Order::Let(car.id, true),
            Order::Reclaim(car.id),
            Order::Firm(FirmOrder::Assign("gwen".into(), car.id)),
        ]
    }));
    orders
}

#[test]
fn any_order_costs_what_was_quoted_and_a_refused_one_changes_nothing() {
    let content = content(9000, &[]);
    let mut play = Play::new(
        &content,
        veteran(&content, 1),
        None,
        Some(Autopilot::Careful),
    );
    play.drive_to(PlaceKind::Dealer);
    play.0.app.world_mut().remove_resource::<Autoplay>();
    play.0.vehicle().insert(giveway_ai::Manoeuvring::default());
    let (mut rng, mut outcomes) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), [0, 0]);
    for _ in 0..400 {
        let before = SavedCareer::capture(play.0.app.world_mut()).unwrap();
        let (order, quote) = play.office(|office| {
            // Towing takes the driver from the dealer for good, so it is left until late.
            let order = orders(office)
                .choose(&mut rng)
                .filter(|order| **order != Order::Tow || outcomes[0] + outcomes[1] > 250)
                .cloned()
                .unwrap_or(Order::Borrow);
            (order.clone(), office.quote(&order))
        });
        assert_eq!(play.order(order.clone()), quote.map(drop));
        let after = SavedCareer::capture(play.0.app.world_mut()).unwrap();
        match quote {
            Ok(price) => assert_eq!(
                after.dossier.ledger.balance(),
                before.dossier.ledger.balance() - price,
                "{order:?}"
            ),
            Err(_) => assert_eq!(after.to_ron(), before.to_ron(), "{order:?}"),
        }
        assert_eq!(after.dossier.ledger.total(Purpose::Loan), after.career.debt);
        assert_eq!(
            SavedCareer::from_ron(&after.to_ron()).unwrap().career,
            after.career
        );
        outcomes[usize::from(quote.is_ok())] += 1;
        play.0.run(rng.gen_range(0.0..0.4));
    }
    assert!(outcomes.iter().all(|count| *count > 50), "{outcomes:?}");
}

#[test]
fn a_bought_car_keeps_its_tyres_and_springs_and_a_wreck_is_swapped_for_the_lent_one() {
    let content = content(1500, &[]);
    let mut play = Play::new(
        &content,
        veteran(&content, 1),
        None,
        Some(Autopilot::Careful),
    );
    let listing = play.office(|office| office.forecourt().remove(0));
    assert_eq!(
        play.order(Order::Buy(listing.id)),
        Err(Refusal::Elsewhere(PlaceKind::Dealer))
    );
    play.drive_to(PlaceKind::Dealer);
    play.order(Order::Buy(listing.id)).unwrap();
    assert_eq!(
        play.order(Order::Buy(listing.id)),
        Err(Refusal::Unavailable)
    );
    play.drive_to(PlaceKind::Garage);
    let stock = play.with_car(|car| car.sheet.clone());
    let stiffer: Vec<_> = stock
        .axles
        .iter()
        .map(|axle| giveway_vehicle::SuspensionSheet {
            progression: 2.5,
            ..axle.suspension.clone()
        })
        .collect();
    play.order(Order::Tune(stiffer)).unwrap();
    play.order(Order::FitTyres("sport".into())).unwrap();

    let saved = SavedCareer::from_ron(
        &SavedCareer::capture(play.0.app.world_mut())
            .unwrap()
            .to_ron(),
    )
    .unwrap();
    let mut play = Play::new(&content, saved, None, None);
    let axle = play.with_car(|car| car.sheet.axles[0].clone());
    assert!(
        axle.suspension.progression == 2.5
            && axle.tyre.lateral_grip > 1.05 * stock.axles[0].tyre.lateral_grip
    );

    play.with_car(|car| {
        car.set_damage(Damage {
            bodywork: 1.0,
            ..default()
        })
    });
    play.0.run(0.2);
    assert_eq!(play.take("courier"), Err(Refusal::Unfit));
    assert!(matches!(
        play.order(Order::Repair),
        Err(Refusal::TooDear(_))
    ));
    let lent = play.career().garage.lent().id;
    play.order(Order::Drive(lent)).unwrap();
    play.0.run(0.5);
    assert_eq!(
        (play.career().garage.driven().tenure, play.take("courier")),
        (Tenure::Lent, Ok(()))
    );
}

#[test]
fn with_no_money_no_fuel_and_a_wreck_a_driver_is_paid_again_within_ten_minutes() {
    let content = content(0, &[]);
    let mut play = Play::new(
        &content,
        veteran(&content, 1),
        None,
        Some(Autopilot::Careful),
    );
    play.with_car(|car| {
        car.set_damage(Damage {
            bodywork: 1.0,
            power_loss: 0.7,
            ..default()
        });
        car.set_fuel_share(0.0);
    });
    play.0
        .app
        .world_mut()
        .resource_mut::<Autoplay>()
        .is_told_what_to_do = false;
    assert!(
        play.until(TEN_MINUTES_S as f32, |career| career.statistics.jobs_done()
            > 0),
        "{:#?}",
        play.career()
    );
    let ledger = &play.0.app.world().resource::<Dossier>().ledger;
    assert!(
        [Purpose::Towing, Purpose::Repairs, Purpose::Fuel]
            .iter()
            .all(|purpose| ledger.total(*purpose) < Money(0))
    );
}

#[test]
fn a_banned_driver_earns_on_the_closed_ground_and_can_wait_the_ban_out() {
    let content = content(0, &[]);
    let mut saved = veteran(&content, 1);
    saved.dossier.record.endorse(
        TicketId(0),
        &Penalty {
            fine: 0.0,
            points: 0,
            ban_days: 183,
            court: true,
            course: false,
        },
        0.0,
        &default(),
    );
    let mut play = Play::new(&content, saved, None, Some(Autopilot::Careful));
    assert_eq!(
        (play.office(|office| office.goal()), play.take("courier")),
        (Goal::SitOut, Err(Refusal::Unavailable))
    );
    play.take("timed-run").unwrap();
    assert!(play.finish_job().total() > Money(0));
    assert!(run_errand(play.0.app.world_mut(), &Errand::SitOut));
    play.0.run(1.0);
    assert_eq!(play.take("courier"), Ok(()));
    assert!(play.career().statistics.played_s < TEN_MINUTES_S);
}

#[test]
fn one_theory_fee_covers_as_many_sittings_as_the_law_says() {
    let content = content(500, &[]);
    for (pack, due) in [("gb", [23.0; 4]), ("us-ca", [46.0, 0.0, 0.0, 46.0])] {
        let saved = SavedCareer::new(&content, "Ada", "millbrook", pack, 1).unwrap();
        let mut play = Play::new(&content, saved, None, None);
        let paid = due.map(|_| {
            let balance = |office: &mut Office| office.dossier().ledger.balance();
            let before = play.office(balance);
            play.order(Order::EnterForTheory).unwrap();
            (play.0.app.world_mut().resource_mut::<Progress>()).note_theory(pack, false, 0.0);
            before - play.office(balance)
        });
        assert_eq!(paid, due.map(Money::from_major), "{pack}");
    }
}
