//! Traffic copes with a person who crawls, shunts, stops in odd places or comes the wrong way. No step may see a touch.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use giveway_ai::{Manoeuvre, Trip};
use giveway_roads::{NodeControl, RoadClass, StreetPlan, UserClass, Way};
use giveway_sim::UserId;

use super::stage::{Described, EAST, NORTH, SOUTH, Stage, WEST};

fn street() -> Stage {
    Stage::new(
        StreetPlan::straight(1200.0).with_ways(|way| way.with_lanes(1, 1)),
        "de",
    )
}

fn along(stage: &mut Stage, way: Vec2, x_m: f32, speed_mps: f32) -> UserId {
    let trip = Trip::new(stage.spot(EAST * x_m, way), stage.spot(way * 300.0, way));
    stage.start(&trip.at(speed_mps))
}

fn clears_once_the_player_has_gone(stage: &mut Stage, cars: &[UserId]) {
    stage.remove_player();
    stage.until(120.0, |stage| stage.have_arrived(cars));
}

#[test]
fn a_car_that_crawls_is_passed() {
    let mut stage = street();
    let player = stage.place_player(stage.spot(EAST * -200.0, EAST), 2.0);
    let car = along(&mut stage, EAST, -250.0, 8.0);
    stage.until(60.0, |stage| stage.x_m(car) > stage.x_m(player) + 20.0);
}

#[test]
fn a_turn_in_the_road_is_waited_for_from_both_sides_with_room_to_finish_it() {
    let mut stage = street();
    stage.place_player(stage.spot(Vec2::ZERO, EAST), 0.0);
    stage.player().on_lane.as_mut().unwrap().left_m = 1.7;
    stage.player_turned_rad = FRAC_PI_2;
    let cars = [
        along(&mut stage, EAST, -70.0, 11.0),
        along(&mut stage, WEST, 70.0, 11.0),
    ];
    for shunt in 0..10 {
        let is_reversing = shunt % 2 == 0;
        (stage.player().lamps.reverse, stage.player().speed_mps) =
            (is_reversing, if is_reversing { -0.3 } else { 0.3 });
        let intrudes = |stage: &Stage| {
            cars.iter()
                .any(|car| stage.x_m(*car).abs() < 10.0 || stage.user(*car).lamps.horn)
        };
        assert_eq!(
            stage.happens_within(3.0, intrudes),
            None,
            "in shunt {shunt}"
        );
    }
    clears_once_the_player_has_gone(&mut stage, &cars);
}

#[test]
fn a_queue_backs_off_for_a_driver_who_reverses_to_park() {
    let mut stage = street();
    stage.place_player(stage.spot(Vec2::ZERO, EAST), 0.0);
    let cars = [-7.0, -13.5, -20.0].map(|x_m| along(&mut stage, EAST, x_m, 0.0));
    stage.run(2.0);
    stage.player().lamps.reverse = true;
    stage.until(8.0, |stage| stage.user(cars[0]).lamps.reverse);
    stage.run(4.0);
    stage.player().speed_mps = -0.7;
    stage.run(12.0);
    clears_once_the_player_has_gone(&mut stage, &cars);
}

#[test]
fn in_a_stand_off_the_other_driver_backs_off() {
    let mut stage = street();
    let player = stage.place_player(stage.spot(Vec2::ZERO, EAST), 0.0);
    // Across the middle of the road, it leaves no way by.
    stage.player().on_lane.as_mut().unwrap().left_m = 1.5;
    stage.player_turned_rad = PI;
    let car = along(&mut stage, EAST, -60.0, 10.0);
    stage.until(20.0, |stage| stage.user(car).speed_mps < 0.05);
    let stopped_at_m = stage.x_m(car);
    stage.player().speed_mps = 0.9;
    stage.until(30.0, |stage| stage.x_m(player) < stopped_at_m - 5.0);
    assert!(stage.is_doing(car, Manoeuvre::BackOff) || stage.x_m(car) < stopped_at_m - 10.0);
    clears_once_the_player_has_gone(&mut stage, &[car]);
}

#[test]
fn a_driver_who_has_just_left_a_junction_backs_into_it_in_a_stand_off() {
    let mut stage = Stage::new(StreetPlan::crossroads(200.0, NodeControl::GiveWay), "de");
    let car = stage.start(&stage.across(WEST, 25.0, EAST).at(7.0));
    let mut exit = stage.spot(EAST * 60.0, EAST);
    exit.along_m = 20.0;
    let player = stage.place_player(exit, 0.0);
    stage.player().on_lane.as_mut().unwrap().left_m = 1.0;
    stage.player_turned_rad = PI;
    stage.until(30.0, |stage| {
        stage.x_m(car) > 0.0 && stage.user(car).speed_mps < 0.05
    });
    let stopped = stage.user(car).on_lane.unwrap();
    assert!(
        stopped.lane == exit.lane && stopped.along_m > 2.5,
        "{stopped:?}"
    );
    stage.player().speed_mps = 0.6;
    stage.until(40.0, |stage| stage.x_m(car) < 0.0);
    assert!(stage.x_m(player) > stage.x_m(car) + 5.0);
    clears_once_the_player_has_gone(&mut stage, &[car]);
}

#[test]
fn a_driver_creeps_past_a_car_that_stands_facing_it_where_there_is_just_room() {
    let mut stage = street();
    stage.place_player(stage.spot(Vec2::ZERO, EAST), 0.0);
    stage.player().on_lane.as_mut().unwrap().left_m = 1.97;
    stage.player_turned_rad = PI;
    let car = along(&mut stage, EAST, -60.0, 10.0);
    stage.until(20.0, |stage| stage.user(car).speed_mps < 0.05);
    stage.until(60.0, |stage| stage.x_m(car) > 10.0);
}

#[test]
fn a_driver_closes_up_on_a_car_that_stands_beyond_a_junction_to_get_its_tail_out() {
    let mut stage = Stage::new(StreetPlan::crossroads(200.0, NodeControl::GiveWay), "de");
    let car = stage.start(&stage.across(WEST, 25.0, EAST).at(7.0));
    let mut exit = stage.spot(EAST * 60.0, EAST);
    exit.along_m = 10.0;
    stage.until(10.0, |stage| stage.x_m(car) > -12.0);
    stage.place_player(exit, 0.0);
    stage.run(12.0);
    let (user, at) = (stage.user(car), stage.user(car).on_lane.unwrap());
    assert!(
        at.lane == exit.lane && at.along_m > user.size.length_m / 2.0 - 0.1,
        "{at:?}"
    );
}

#[test]
fn nobody_drives_into_a_car_that_reverses_or_comes_the_wrong_way_slowly() {
    for (turned_rad, speed_mps) in [(0.0, -2.0), (PI, 2.0), (PI, 4.0)] {
        for temperament in ["careful", "ordinary", "aggressive"] {
            let mut stage = street();
            let player = stage.place_player(stage.spot(Vec2::ZERO, EAST), speed_mps);
            stage.player_turned_rad = turned_rad;
            let trip = Trip::new(
                stage.spot(EAST * -120.0, EAST),
                stage.spot(EAST * 300.0, EAST),
            );
            let car = stage.start(&trip.at(12.0).by(temperament));
            stage.until(30.0, |stage| stage.user(car).speed_mps < 0.1);
            assert!(
                stage.x_m(player) - stage.x_m(car) > 7.0,
                "{temperament} at {speed_mps} m/s"
            );
            clears_once_the_player_has_gone(&mut stage, &[car]);
        }
    }
}

#[test]
fn nobody_drives_into_a_car_that_stops_half_in_a_junction() {
    for over_m in [1.0, 3.0, 5.0, 7.0] {
        let mut stage = Stage::new(StreetPlan::crossroads(200.0, NodeControl::GiveWay), "gb");
        stage.place_player(stage.before_line(SOUTH, 2.1 - over_m), 0.0);
        let ways = [
            (WEST, EAST),
            (EAST, WEST),
            (WEST, SOUTH),
            (EAST, SOUTH),
            (NORTH, WEST),
        ];
        let cars: Vec<UserId> = (ways.into_iter().zip([40.0, 40.0, 80.0, 80.0, 30.0]))
            .map(|((from, to), short_m)| stage.start(&stage.across(from, short_m, to).at(8.0)))
            .collect();
        stage.run(60.0);
        clears_once_the_player_has_gone(&mut stage, &cars);
    }
}

#[test]
fn a_bus_that_is_turning_does_not_swing_into_a_car_that_creeps_over_its_line() {
    for (from, over_m) in [(WEST, 2.0), (WEST, 4.0), (EAST, 2.0), (EAST, 4.0)] {
        let plan = StreetPlan::crossroads(200.0, NodeControl::GiveWay).with_ways(|way| Way {
            class: RoadClass::Secondary,
            ..way
        });
        let mut stage = Stage::new(plan, "gb");
        stage.place_player(stage.before_line(SOUTH, 3.0), 0.0);
        let Ok(bus) = stage
            .across(from, 30.0, SOUTH)
            .in_a("bus")
            .start(stage.simulation.world_mut())
        else {
            assert_eq!(
                from, EAST,
                "only the tighter turn may be too tight for a bus"
            );
            continue;
        };
        stage.until(30.0, |stage| stage.x_m(bus).abs() < 16.0);
        stage.place_player(stage.before_line(SOUTH, 2.1 - over_m), 0.0);
        stage.run(30.0);
        clears_once_the_player_has_gone(&mut stage, &[bus]);
    }
}

#[test]
fn a_driver_who_waits_to_cross_two_unbroken_streams_is_let_out_in_the_end() {
    const NEEDED_S: f32 = 5.0;
    let mut stage = Stage::new(StreetPlan::crossroads(300.0, NodeControl::GiveWay), "gb");
    let (mut cars, mut clear_s) = (Vec::new(), 0.0);
    for step in 0..1500 {
        if step == 300 {
            stage.place_player(stage.before_line(SOUTH, 3.0), 0.0);
        }
        if step % 25 == 0 {
            cars.extend(
                [WEST, EAST].map(|from| stage.start(&stage.across(from, 280.0, -from).at(12.0))),
            );
        }
        stage.step();
        let is_coming = |user: &giveway_sim::RoadUser| {
            user.speed_mps > 0.5 && (-6.0..8.0).contains(&user.pose.position.dot(user.pose.forward))
        };
        clear_s = if step < 300 || stage.users().iter().any(|(_, user)| is_coming(user)) {
            0.0
        } else {
            clear_s + 0.1
        };
        if clear_s > NEEDED_S {
            return clears_once_the_player_has_gone(&mut stage, &cars);
        }
    }
    panic!("nobody stopped in two minutes");
}

#[test]
fn someone_who_walks_across_from_the_far_kerb_is_stopped_for() {
    for away_m in [30.0, 35.0, 40.0, 45.0, 50.0, 55.0] {
        let mut stage = street();
        stage.place_player(stage.spot(Vec2::ZERO, EAST), 1.5);
        stage.player_turned_rad = -FRAC_PI_2;
        let walker = stage.player();
        (walker.class, walker.size.length_m, walker.size.width_m) =
            (UserClass::Pedestrian, 0.4, 0.5);
        walker.on_lane.as_mut().unwrap().left_m = 5.0;
        let car = along(&mut stage, EAST, -away_m, 13.0);
        stage.until(20.0, |stage| stage.x_m(car) > 10.0);
    }
}
