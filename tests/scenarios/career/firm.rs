//! Vehicles of one's own, and the firm.

use giveway_career::{CarId, Coat, FirmOrder, PayItem, RoadTest, Tenure, leave};
use giveway_drive::{Money, Purpose};
use giveway_sim::Livery;

use super::*;

impl Play {
    fn buy_new(&mut self, model: &str) -> CarId {
        let stock = self.office(|office| office.forecourt());
        let listing = stock
            .iter()
            .find(|it| it.car.model == model && !it.is_used());
        self.order(Order::Buy(listing.unwrap().id)).unwrap();
        self.0.run(0.5);
        self.career().garage.driven().id
    }

    fn manage(&mut self, order: FirmOrder) -> Result<(), Refusal> {
        self.order(Order::Firm(order))
    }
}

#[test]
fn the_vehicle_decides_which_work_there_is_and_what_it_pays() {
    let content = content(90_000, &[]);
    let mut play = Play::new(&content, veteran(&content, 1), None, None);
    let verdicts = |play: &mut Play| {
        play.office(|office| {
            office.look_at_board();
            let of = |work: &str| {
                office
                    .offers()
                    .iter()
                    .find(|offer| offer.work == work)
                    .unwrap()
            };
            let extras = office.best_slip(of("taxi")).unwrap().items;
            let has = |wanted| {
                extras
                    .iter()
                    .any(|(item, sum)| *item == wanted && *sum > Money(0))
            };
            let is_open = ["patients", "removals", "green-cab"]
                .map(|work| office.quote(&Order::TakeJob(of(work).id)).is_ok());
            (is_open, [PayItem::Comfort, PayItem::LowEmissions].map(has))
        })
    };
    assert_eq!(verdicts(&mut play), ([false; 3], [false; 2]));
    play.call_at(PlaceKind::Dealer);
    play.buy_new("van");
    assert_eq!(verdicts(&mut play), ([false, true, false], [false; 2]));
    play.buy_new("electric");
    assert_eq!(verdicts(&mut play), ([true, false, true], [true; 2]));
    assert_eq!(play.0.player().fuel, giveway_roads::Fuel::Electric);
}

#[test]
fn a_test_drive_ends_at_the_dealer_and_parts_and_paint_show_on_the_road() {
    let content = content(90_000, &[]);
    let mut play = Play::new(&content, veteran(&content, 1), None, None);
    play.call_at(PlaceKind::Dealer);
    let listing = play
        .office(|office| {
            office
                .forecourt()
                .into_iter()
                .find(|it| it.car.model == "suv")
        })
        .unwrap();
    play.order(Order::TestDrive(listing.id)).unwrap();
    play.0.run(0.5);
    assert_eq!(
        (
            play.with_car(|car| car.sheet.id.clone()),
            play.0.player().paint
        ),
        ("suv".into(), listing.car.coat.paint)
    );
    assert_eq!(play.order(Order::Buy(listing.id)), Err(Refusal::Busy));
    play.0.run(152.0);
    assert!(
        play.career().garage.cars().len() == 1
            && play.office(|office| office.is_at(PlaceKind::Dealer))
    );

    play.buy_new("family");
    play.call_at(PlaceKind::Garage);
    let coat = Coat {
        paint: Some(0x5a2450),
        plate: Some(7),
        livery: Livery::Firm,
    };
    assert_eq!(play.order(Order::Recoat(coat)), Err(Refusal::NoPremises));
    play.order(Order::Recoat(Coat {
        livery: Livery::Taxi,
        ..coat
    }))
    .unwrap();
    play.0.run(0.5);
    let user = play.0.player();
    assert_eq!(
        (user.paint, user.particulars.plate, user.livery),
        (coat.paint, 7, Livery::Taxi)
    );

    let mut measure = |order: Option<Order>| {
        order
            .into_iter()
            .for_each(|order| play.order(order).unwrap());
        play.0.run(0.5);
        RoadTest::of(play.with_car(|car| (*car.sheet).clone()))
    };
    let (stock, braked, shod) = (
        measure(None),
        measure(Some(Order::FitBrakes("sport".into()))),
        measure(Some(Order::FitTyres("sport".into()))),
    );
    assert!(
        braked.stopping_m < stock.stopping_m && shod.stopping_m < braked.stopping_m,
        "{stock:?} {braked:?} {shod:?}"
    );
    assert!(shod.grip_g > stock.grip_g + 0.03);
    let tired = play.office(|office| {
        let car = giveway_career::KeptCar {
            brakes: Some("tired".into()),
            tyres: None,
            ..office.career().garage.driven().clone()
        };
        RoadTest::of(car.fitted(office.sheet("family").unwrap(), office.terms()))
    });
    assert!(
        tired.stopping_m > 1.1 * stock.stopping_m,
        "{tired:?} {stock:?}"
    );
}

#[test]
fn a_hired_driver_earns_is_seen_in_the_traffic_and_can_cost_the_operator_s_licence() {
    let firm = r#"(firm: (most_marks: 2, habits: [(id: "aggressive", tickets_per_hour: 10)]))"#;
    let content = content(90_000, &[("packs/base/career.ron", firm)]);
    let mut play = Play::new(&content, veteran(&content, 1), None, None);
    assert_eq!(
        play.manage(FirmOrder::Hire("dex".into())),
        Err(Refusal::NoPremises)
    );
    play.manage(FirmOrder::MoveInto("lock-up".into())).unwrap();
    play.manage(FirmOrder::Hire("dex".into())).unwrap();
    play.call_at(PlaceKind::Dealer);
    let [truck, family] = ["truck", "family"].map(|model| play.buy_new(model));
    let assign = |car| FirmOrder::Assign("dex".into(), car);
    assert_eq!(
        play.manage(assign(truck)),
        Err(Refusal::StaffUnlicensed(LicenceClass::Lorry))
    );
    assert_eq!(play.manage(assign(family)), Err(Refusal::InUse));
    play.order(Order::Drive(play.career().garage.lent().id))
        .unwrap();
    play.manage(assign(family)).unwrap();
    assert_eq!(
        play.career().garage.car(family).unwrap().tenure,
        Tenure::Staffed
    );

    let takings =
        |play: &mut Play| play.office(|office| office.dossier().ledger.total(Purpose::Takings));
    play.0.run(30.0);
    assert_eq!(takings(&mut play), Money(0));
    let is_out =
        |user: &giveway_sim::RoadUser| user.livery == Livery::Firm && user.on_lane.is_some();
    assert_eq!(
        play.0
            .users()
            .iter()
            .filter(|(_, user)| is_out(user))
            .count(),
        1
    );

    let vehicle = play.0.vehicle().id();
    giveway_ai::change_driver(play.0.app.world_mut(), vehicle, Some(Autopilot::Careful));
    let is_suspended = |play: &mut Play| {
        play.office(|office| {
            office
                .career()
                .firm
                .suspended_until_day(office.day())
                .is_some()
        })
    };
    for _ in 0..30 {
        if !is_suspended(&mut play) {
            play.take("courier").unwrap();
            play.finish_job();
        }
    }
    assert!(
        is_suspended(&mut play) && takings(&mut play) > Money(0),
        "{:#?}",
        (&play.career().firm, &play.career().statistics.worked)
    );
    let dex = play.career().firm.staff[0].clone();
    let (hourly, wage) = play.office(|office| office.hourly(&dex));
    assert_eq!(
        (dex.tickets.len(), hourly, wage),
        (2, Money(0), Money(8500))
    );
}

#[test]
fn the_head_of_a_firm_travels_to_a_branch_and_back() {
    let (content, home) = (content(90_000, &[]), Home::throwaway().unwrap());
    let map = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/fixtures/formats/1/imported/gitter.osm"
    );
    let mut play = Play::new(
        &content,
        veteran(&content, 1),
        Some(SaveSlot::create(&home, "Ada")),
        None,
    );
    play.manage(FirmOrder::MoveInto("lock-up".into())).unwrap();
    assert_eq!(
        play.manage(FirmOrder::Travel(map.into())),
        Err(Refusal::Unavailable)
    );
    for town in [map, "gone.osm"] {
        play.manage(FirmOrder::OpenBranch(town.into())).unwrap();
    }
    let stood = play.0.player().pose.position;
    for (goal, reached) in [(map, map), ("gone.osm", map), ("millbrook", "millbrook")] {
        play.manage(FirmOrder::Travel(goal.into())).unwrap();
        leave(play.0.app.world_mut()).unwrap();
        let opened = SaveSlot::open(&home, "driver-ada").unwrap();
        play = Play::new(&content, opened.saved, Some(opened.slot), None);
        assert_eq!(play.career().town, reached);
        play.take("courier").unwrap();
        play.order(Order::AbandonJob).unwrap();
    }
    assert!(play.0.player().pose.position.distance(stood) < 3.0);
}
