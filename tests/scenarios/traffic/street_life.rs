//! Traffic left to itself: cyclists, buses, people, the hour, and a whole town.

use bevy::math::Vec2;
use std::sync::Arc;

use giveway_ai::{Manoeuvre, Trip};
use giveway_assets::Content;
use giveway_drive::{DEFAULT_TOWN, Simulation, SimulationOptions};
use giveway_roads::{
    CrossingStyle, LaneKind, LaneSpot, PlaceKind, PlanLane, RoadCode, StreetPlan, Town, UserClass,
};
use giveway_sim::{Clock, Headlamps, Sky};

use super::stage::{Described, EAST, Stage, town};

fn shipped_town(pack: &str) -> Arc<Town> {
    let content = Content::shipped();
    Arc::new(
        Town::load(
            &content,
            DEFAULT_TOWN,
            &RoadCode::load(&content, pack).unwrap(),
            &|_| {},
        )
        .unwrap(),
    )
}

#[test]
fn the_shipped_town_flows_without_a_collision_under_every_pack() {
    for pack in ["gb", "de", "us-ca"] {
        let mut simulation = Simulation::new(
            &Content::shipped(),
            SimulationOptions::new(shipped_town(pack), 300),
        )
        .unwrap();
        simulation.step(3000);
        let report = simulation.finish();
        assert_eq!((report.collisions, report.removed_stuck), (0, 0), "{pack}");
        assert!(
            report.mean_running > 285.0
                && report.trips_finished > 150
                && report.mean_speed_mps > 6.0,
            "{pack}: {report:?}"
        );
    }
}

#[test]
fn a_cyclist_is_passed_wide() {
    let mut stage = Stage::new(StreetPlan::straight(1400.0), "de");
    let trip = |x_m: f32| Trip::new(stage.spot(EAST * x_m, EAST), stage.spot(EAST * 650.0, EAST));
    let [cyclist, car] =
        [trip(80.0).in_a("bicycle"), trip(20.0).at(12.0)].map(|trip| stage.start(&trip));
    stage.until(40.0, |stage| stage.x_m(car) > stage.x_m(cyclist));
    let [cyclist, car] = [cyclist, car].map(|id| stage.user(id));
    let clear_m = (car.pose.position.y - cyclist.pose.position.y).abs()
        - (car.size.width_m + cyclist.size.width_m) / 2.0;
    assert!(clear_m >= 1.5, "{clear_m} m");
}

#[test]
fn a_cyclist_goes_round_what_stays_in_the_way() {
    let mut stage = Stage::new(StreetPlan::straight(1400.0), "de");
    stage.place_player(stage.spot(EAST * 100.0, EAST), 0.0);
    stage.player().lamps.hazards = true;
    let trip = Trip::new(
        stage.spot(EAST * 40.0, EAST),
        stage.spot(EAST * 650.0, EAST),
    );
    let cyclist = stage.start(&trip.in_a("bicycle"));
    stage.until(90.0, |stage| stage.x_m(cyclist) > 120.0);
}

#[test]
fn a_bus_serves_its_stop() {
    let town = shipped_town("gb");
    let has_run_up = |stop: &LaneSpot| {
        stop.along_m > 40.0
            && stop.along_m + 40.0 < town.network[stop.lane].length_m()
            && town.network[stop.lane].is_for(UserClass::Car)
    };
    let stops = town
        .places
        .iter()
        .filter(|place| place.kind == PlaceKind::BusStop);
    let stop = stops
        .filter_map(|place| place.access)
        .find(has_run_up)
        .unwrap();
    let mut stage = Stage::with(SimulationOptions::new(town, 0));
    let along = |by_m: f32| LaneSpot {
        along_m: stop.along_m + by_m,
        ..stop
    };
    let bus = stage.start(&Trip::new(along(-27.0), along(30.0)).in_a("bus"));
    stage.run(3.0);
    stage.until(30.0, |stage| stage.user(bus).speed_mps == 0.0);
    assert!(stage.is_doing(bus, Manoeuvre::PullUp));
    assert!(stage.until(40.0, |stage| stage.have_arrived(&[bus])) > 12.0);
}

#[test]
fn people_cross_just_anywhere_only_where_no_cars_are_parked() {
    for has_bays in [false, true] {
        let plan = StreetPlan::straight(600.0).with_ways(|mut way| {
            (way.forward.lanes).splice(0..0, has_bays.then(|| PlanLane::new(LaneKind::Parking)));
            way
        });
        let mut options = SimulationOptions::new(town(plan, "gb"), 0);
        (options.traffic.pedestrians, options.traffic.lawful) = (11, false);
        let crossed = Stage::with(options).happens_within(600.0, |stage| {
            stage.users().iter().any(|(_, user)| {
                let place = user.pose.position;
                place.y.abs() < 1.0 && (30.0..270.0).contains(&place.x.abs())
            })
        });
        assert_eq!(crossed.is_some(), !has_bays);
    }
}

#[test]
fn traffic_stops_for_people_at_a_zebra() {
    let mut plan = StreetPlan::straight(300.0);
    plan.nodes[0].crossing = Some(CrossingStyle::Zebra);
    let mut options = SimulationOptions::new(town(plan, "gb"), 6);
    options.traffic.pedestrians = 11;
    let mut stage = Stage::with(options);
    stage.until(600.0, |stage| {
        let near = |class: UserClass, within_m: f32| {
            stage
                .users()
                .iter()
                .map(|(_, user)| user)
                .filter(move |user| user.class == class && user.pose.position.length() < within_m)
        };
        near(UserClass::Pedestrian, 2.0).count() > 0
            && near(UserClass::Car, 9.0).any(|car| car.speed_mps == 0.0)
    });
    stage.run(300.0);
}

#[test]
fn nobody_stays_waiting_at_a_zebra_that_a_car_is_left_on() {
    let mut plan = StreetPlan::straight(100.0);
    plan.nodes[0].crossing = Some(CrossingStyle::Zebra);
    let mut options = SimulationOptions::new(town(plan, "gb"), 0);
    options.traffic.pedestrians = 4;
    let mut stage = Stage::with(options);
    stage.place_player(stage.spot(Vec2::X, Vec2::X), 0.0);
    stage.run(30.0);
    let (mut passing, mut waiting) = (0, 0);
    for _ in 0..400 {
        stage.run(1.0);
        for (_, user) in stage.users().iter() {
            if user.class == UserClass::Pedestrian && user.pose.position.x.abs() < 2.0 {
                passing += 1;
                waiting += u32::from(user.speed_mps < 0.1);
            }
        }
    }
    assert!(
        passing > 10 && waiting < passing / 4,
        "{waiting} of {passing}"
    );
}

#[test]
fn demand_and_headlamps_follow_the_hour() {
    let at = |hour: f32| {
        let mut options = SimulationOptions::new(shipped_town("gb"), 100);
        (options.world.hour, options.traffic.follows_the_hour) = (hour, true);
        let mut stage = Stage::with(options);
        stage
            .simulation
            .world_mut()
            .resource_mut::<Clock>()
            .calendar_rate = 0.0;
        stage.run(5.0);
        let lit = stage
            .users()
            .iter()
            .filter(|(_, user)| user.lamps.headlamps != Headlamps::Off)
            .count();
        (stage.users().iter().count(), lit)
    };
    let ((night, lit_at_night), (noon, lit_at_noon), (rush, _)) = (at(2.0), at(12.0), at(8.0));
    assert!(
        night < noon / 5 && rush > noon + 20,
        "{night}, {noon}, {rush}"
    );
    assert!(lit_at_night == night && lit_at_noon < noon / 5);
}

#[test]
fn drivers_slow_down_in_snow() {
    let speed_mps = |sky: Sky| {
        let mut options = SimulationOptions::new(town(StreetPlan::straight(1400.0), "de"), 0);
        options.world.sky = sky;
        let mut stage = Stage::with(options);
        let car = stage.start(&Trip::new(
            stage.spot(EAST * 20.0, EAST),
            stage.spot(EAST * 650.0, EAST),
        ));
        stage.run(30.0);
        stage.user(car).speed_mps
    };
    assert!(speed_mps(Sky::Snow) < 0.8 * speed_mps(Sky::Clear));
}
