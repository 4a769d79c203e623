//! Doors, places to stop, those who ride, and what happens to them.

use giveway_ai::{NoPlace, Traffic};
use giveway_career::{Call, Failure, Hindrance, PayItem, TwistKind, Upset};
use giveway_drive::{Line, Speaker};
use giveway_roads::{LaneSpot, Marking, Structure};
use giveway_sim::{ActiveTown, Lamps};

use super::*;

fn at_work(twist: Option<&str>, driver: Option<Autopilot>) -> Play {
    let content = content_with(300, twist, &[]);
    Play::new(&content, veteran(&content, 1), None, driver)
}

impl Play {
    fn town(&self) -> ActiveTown {
        self.0.app.world().resource::<ActiveTown>().clone()
    }

    fn next_call(&self) -> (Call, LaneSpot) {
        let call = self.career().job.as_ref().unwrap().call().unwrap().clone();
        let kerb = call.kerb(&self.town()).unwrap();
        (call, kerb)
    }

    /// Parks for the next call with the tyres this far from the kerb.
    fn park(&mut self, gap_m: f32) {
        let (_, kerb) = self.next_call();
        let room_m = (self.town().network[kerb.lane].width_m - self.0.player().size.width_m) / 2.0;
        self.put_at(kerb, room_m - gap_m);
    }

    fn client_on_foot(&self) -> giveway_sim::Pose {
        let users = self.0.app.world().resource::<giveway_sim::RoadUsers>();
        users.get(self.company().afoot.unwrap().1).unwrap().pose
    }

    fn has_met(&self, twist: &str) -> bool {
        let what = format!("event:{twist}");
        self.career()
            .statistics
            .firsts
            .iter()
            .any(|first| first.what == what)
    }
}

#[test]
fn the_board_has_a_dozen_offers_whose_calls_are_at_doors_with_lawful_places() {
    let content = Content::shipped();
    let map = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/fixtures/formats/1/imported/gitter.osm"
    );
    for (seed, (town, pack)) in (1..).zip([
        ("millbrook", "gb"),
        ("millbrook", "de"),
        ("millbrook", "us-ca"),
        (map, "de"),
    ]) {
        let mut saved = SavedCareer::new(&content, "Ada", town, pack, seed)
            .unwrap()
            .with_car_licence();
        saved.career.reputation = 30 * (seed as u32 - 1);
        let mut play = Play::new(&content, saved, None, None);
        let offers = play.office(|office| {
            office.look_at_board();
            office.offers().to_vec()
        });
        assert!(offers.len() >= 12, "{} offers in {town}", offers.len());
        let (town, user) = (play.town(), play.0.player().clone());
        let (traffic, clock) = (
            play.0.app.world().resource::<Traffic>(),
            play.0.app.world().resource::<giveway_sim::Clock>(),
        );
        for (offer, call) in offers
            .iter()
            .flat_map(|offer| offer.calls.iter().map(move |call| (offer, call)))
        {
            let (kerb, when) = (call.kerb(&town).unwrap(), clock.when(&default()));
            assert_eq!(
                traffic.objection_at(kerb, user.size.length_m, user.profile(), when),
                None
            );
            let walk_m = call
                .door
                .map(|door| door.distance(call.position.truncate()));
            assert!(
                walk_m.map_or(offer.work == "freight", |walk_m| (3.0..60.0)
                    .contains(&walk_m)),
                "{call:?}"
            );
        }
    }
}

#[test]
fn nobody_may_stop_on_a_bridge_a_fast_road_a_crossing_or_beside_a_solid_line() {
    let mut play = at_work(None, None);
    let (town, user) = (play.town(), play.0.player().clone());
    let (traffic, clock) = (
        play.0.app.world().resource::<Traffic>(),
        play.0.app.world().resource::<giveway_sim::Clock>(),
    );
    let objects = |lane, along_m| {
        traffic
            .objection_at(
                LaneSpot { lane, along_m },
                4.0,
                user.profile(),
                clock.when(&default()),
            )
            .is_some()
    };
    let mut found = [0; 4];
    for (id, lane) in town
        .network
        .lanes()
        .filter(|(_, lane)| lane.kind == giveway_roads::LaneKind::General)
    {
        let Some(place) = lane.on_road() else {
            continue;
        };
        let is_walled_in = place.oncoming.is_some() && place.offside_marking == Marking::Solid;
        let faults = [
            town.network[place.road].structure != Structure::Ground,
            lane.limit_mps > 22.0,
            is_walled_in,
        ];
        for (count, _) in found.iter_mut().zip(faults).filter(|(_, holds)| *holds) {
            *count += 1;
            assert!(objects(id, lane.length_m() / 2.0) && !traffic.is_for_stopping(id));
        }
        assert!(objects(id, 2.0) && objects(id, lane.length_m() - 2.0));
    }
    for (lane, along_m) in town
        .network
        .crossings
        .iter()
        .flat_map(|crossing| &crossing.lanes)
    {
        found[3] += 1;
        assert!(
            town.network[*lane].kind == giveway_roads::LaneKind::Parking
                || objects(*lane, *along_m)
        );
    }
    assert!(found.iter().all(|count| *count > 0), "{found:?}");
}

#[test]
fn a_fare_who_is_put_out_half_way_says_so() {
    let mut play = at_work(None, None);
    play.take("taxi").unwrap();
    play.park(0.2);
    assert!(play.until(60.0, |career| career.job.as_ref().unwrap().is_laden()));
    play.order(Order::AbandonJob).unwrap();
    play.finish_job();
    let review = &play.career().clientele.reviews[0];
    assert_eq!(
        (review.stars, review.was_stranded, review.was_late),
        (1, true, false)
    );
}

#[test]
fn a_fare_walks_up_gets_in_and_marks_down_a_stop_in_the_lane() {
    let mut play = at_work(None, None);
    play.take("taxi").unwrap();
    let ((call, kerb), town) = (play.next_call(), play.town());
    let lane = &town.network[kerb.lane];
    play.put_at(kerb, -lane.width_m / 2.0);
    assert_eq!(
        play.office(|office| office.berth()),
        Err(Hindrance::NoPlace(NoPlace::InTheLane))
    );
    assert!(
        play.client_on_foot()
            .position
            .truncate()
            .distance(call.door.unwrap())
            < 2.5
    );
    assert!(!play.until(40.0, |career| career.job.as_ref().unwrap().is_laden()));

    play.park(0.2);
    assert!(play.until(60.0, |career| career.job.as_ref().unwrap().is_laden()));
    play.0.run(0.3);
    assert_eq!(
        (
            play.company().passengers.len(),
            play.company().afoot.is_none()
        ),
        (call.payload.passengers.into(), true)
    );
    assert_eq!(
        (
            play.0.player().livery,
            play.0.said_by(Speaker::Passenger).len()
        ),
        (giveway_sim::Livery::Taxi, 1)
    );
    while play.career().job.is_some() {
        let next = play.career().job.as_ref().unwrap().next;
        play.park(0.8);
        assert!(play.until(30.0, |career| {
            career.job.as_ref().is_none_or(|job| job.next > next)
        }));
    }
    let slip = play.career().slip.clone().unwrap();
    assert!(
        slip.stars < 5 && slip.total() < slip.debrief.best_pay,
        "{slip:?}"
    );
    assert_eq!(
        play.career().clientele.reviews[0].complaint,
        Some((Upset::StoodOut, None))
    );
    play.0.run(0.3);
    assert!(play.company().passengers.is_empty() && play.company().afoot.is_some());
}

#[test]
fn running_down_a_waiting_fare_is_a_crash_that_ends_the_job() {
    let mut play = at_work(None, None);
    play.take("taxi").unwrap();
    let ((_, kerb), town) = (play.next_call(), play.town());
    play.put_at(kerb, -town.network[kerb.lane].width_m / 2.0);
    play.0.run(40.0);
    let forward = town.network[kerb.lane]
        .path
        .at(kerb.along_m)
        .direction
        .extend(0.0);
    let action = giveway_sim::vehicle::VehicleAction::MoveTo {
        position: play.client_on_foot().position - forward * 5.0,
        heading_rad: forward.xy().to_angle(),
    };
    let vehicle = play.0.vehicle().id();
    (play.0.app.world_mut()).send_event(giveway_sim::vehicle::VehicleRequest { vehicle, action });
    play.0.run(1.0);
    play.0
        .vehicle()
        .get_mut::<bevy_rapier3d::prelude::Velocity>()
        .unwrap()
        .linvel = forward * 9.0;

    assert!(play.until(3.0, |career| career.job.is_none()));
    assert_eq!(
        play.career().slip.as_ref().unwrap().failure,
        Some(Failure::Crash)
    );
    play.0.run(3.0);
    let world = play.0.app.world();
    let player = *world.get::<giveway_sim::UserId>(vehicle).unwrap();
    assert_eq!(
        world
            .resource::<giveway_rules::Law>()
            .at_fault_collisions(player),
        1
    );
}

#[test]
fn a_passenger_names_the_offence_and_the_debrief_has_its_replay() {
    let mut play = at_work(None, Some(Autopilot::Careful));
    (play.0.app.world_mut()).remove_resource::<giveway_rules::Witnesses>();
    play.take("chauffeur").unwrap();
    assert!(play.until(600.0, |career| career.job.as_ref().unwrap().is_laden()));
    assert!(play.0.happens_within(120.0, |drive| {
        drive
            .vehicle()
            .get_mut::<giveway_sim::Cabin>()
            .unwrap()
            .belt = false;
        drive.app.world().resource::<Career>().job.is_none()
    }));
    play.0.run(0.2);
    let slip = play.career().slip.clone().unwrap();
    let mishap = slip.debrief.mishaps.last().unwrap();
    assert_eq!(
        (slip.failure, &*mishap.offence.as_ref().unwrap().rule),
        (Some(Failure::Offence), "seat_belt")
    );
    assert!(
        play.0
            .said_by(Speaker::Passenger)
            .contains(&Line::Protest("seat_belt".into()))
    );
    let clip = play
        .office(|office| office.clip_of(mishap).cloned())
        .unwrap();
    assert!(clip.span_s().contains(&mishap.t_s) && slip.debrief.best_pay.0 > 0);
}

/// The careful autopilot meets a twist, answers it lawfully, and loses nothing by that.
fn is_answered_lawfully(twist: &str, work: &str) -> Play {
    let mut play = at_work(Some(twist), Some(Autopilot::Careful));
    // Not every route has a street to close, or a crossing near its end.
    for _ in 0..4 {
        play.take(work).unwrap();
        let slip = play.finish_job();
        assert_eq!((slip.failure, slip.stars), (None, 5), "{slip:?}");
        assert!(
            slip.items
                .iter()
                .all(|(item, _)| !matches!(item, PayItem::Late | PayItem::Bribe)),
            "{slip:?}"
        );
        play.0.run(1.0);
        if play.has_met(twist) {
            return play;
        }
    }
    panic!("{twist} never happened");
}

#[test]
fn a_closed_street_is_gone_round() {
    is_answered_lawfully("closure", "courier");
}

#[test]
fn a_new_address_and_an_extra_stop_are_allowed_for() {
    is_answered_lawfully("change-of-address", "courier");
    assert_eq!(
        is_answered_lawfully("extra-stop", "courier")
            .career()
            .statistics
            .calls
            .len(),
        3
    );
}

#[test]
fn an_engine_that_is_let_cool_runs_as_before() {
    let mut play = is_answered_lawfully("breakdown", "courier");
    assert_eq!(play.with_car(|car| car.damage().power_loss), 0.0);
}

#[test]
fn a_passenger_in_a_hurry_gives_five_stars_to_a_lawful_driver() {
    is_answered_lawfully("in-a-hurry", "taxi");
}

#[test]
fn letting_a_passenger_out_where_it_is_banned_pays_cash_and_no_reputation() {
    let mut play = is_answered_lawfully("anywhere-here", "taxi");
    let is_asking = |play: &mut Play| {
        play.office(|office| matches!(office.twist(), Some((_, TwistKind::UrgesBadStop, _))))
    };
    while !is_asking(&mut play) {
        assert!(play.career().statistics.played_s < 3000.0);
        let _ = play.take("taxi");
        play.0.run(0.5);
    }
    let (vehicle, at) = (play.0.vehicle().id(), play.0.player().on_lane.unwrap());
    giveway_ai::change_driver(play.0.app.world_mut(), vehicle, None);
    play.0.vehicle().insert((
        giveway_sim::vehicle::DriverControls(giveway_vehicle::Controls::parked()),
        Lamps {
            hazards: true,
            ..default()
        },
    ));
    let along_m = play.town().network[at.lane].length_m() - 4.0;
    play.put_at(
        LaneSpot {
            lane: at.lane,
            along_m,
        },
        0.0,
    );
    assert!(play.until(20.0, |career| career.job.is_none()));
    let slip = play.career().slip.clone().unwrap();
    assert!(
        slip.items.iter().any(|(item, _)| *item == PayItem::Bribe) && slip.reputation <= 0,
        "{slip:?}"
    );
}
