//! How drivers answer what the player does.

use bevy::prelude::*;
use giveway_ai::{Manoeuvre, Trip};
use giveway_roads::{Aspect, LaneSpot, NodeControl, RoadClass, Side, StreetPlan, Way};
use giveway_sim::{Headlamps, UserId};

use super::stage::{Described, EAST, NORTH, SOUTH, Stage, WEST};

/// A long street with this many lanes each way, in right-hand traffic.
fn street(lanes: usize) -> Stage {
    Stage::new(
        StreetPlan::straight(2000.0).with_ways(|way| way.with_lanes(lanes, lanes)),
        "us-ca",
    )
}

fn eastwards(stage: &Stage, x_m: f32) -> Trip {
    Trip::new(stage.spot(EAST * x_m, EAST), stage.spot(EAST * 950.0, EAST))
}

fn in_the_outside_lane(stage: &Stage, x_m: f32) -> Trip {
    let trip = eastwards(stage, x_m);
    Trip::new(stage.outside(trip.from), trip.to)
}

fn gap_m(stage: &Stage, behind: UserId, ahead: UserId) -> f32 {
    stage.x_m(ahead) - stage.x_m(behind) - 4.2
}

#[test]
fn a_driver_follows_the_player_and_shows_brake_lamps_when_they_stop() {
    let mut stage = street(1);
    let player = stage.place_player(stage.spot(EAST * 60.0, EAST), 8.0);
    let car = stage.start(&eastwards(&stage, 20.0).at(11.0));
    stage.run(30.0);
    assert_eq!(stage.view(car).following, Some(player));
    assert!((stage.user(car).speed_mps - 8.0).abs() < 0.3 && !stage.user(car).lamps.brake);
    while stage.player().speed_mps > 0.0 {
        stage.player().speed_mps = (stage.player().speed_mps - 0.7).max(0.0);
        stage.step();
    }
    assert!(stage.user(car).lamps.brake);
    stage.until(5.0, |stage| stage.user(car).speed_mps < 0.1);
}

#[test]
fn in_a_hundred_runs_nobody_hits_a_player_who_brakes_and_stays_in_or_half_in_the_lane() {
    let temperaments = ["careful", "ordinary", "hurried", "distracted", "learner"];
    for run in 0..100 {
        let (speed_mps, left_m) = (4.0 + (run / 20) as f32 * 2.0, (run / 5 % 4) as f32 * -0.6);
        let mut stage = street(1);
        let player = stage.place_player(stage.spot(EAST * 80.0, EAST), speed_mps);
        stage.player().on_lane.as_mut().unwrap().left_m = left_m;
        let cars = [55.0, 30.0].map(|x_m| {
            let trip = eastwards(&stage, x_m).at(speed_mps);
            stage.start(&trip.by(temperaments[run % 5]))
        });
        stage.run(5.0);
        while stage.player().speed_mps > 0.0 {
            stage.player().speed_mps = (stage.player().speed_mps - 0.3).max(0.0);
            stage.step();
        }
        stage.until(90.0, |stage| {
            cars.iter().all(|car| gap_m(stage, player, *car) > 0.0)
        });
    }
}

#[test]
fn a_driver_waits_then_hoots_then_passes_a_stalled_car() {
    for lanes in [1, 2] {
        let mut stage = street(lanes);
        let player = stage.place_player(stage.spot(EAST * 300.0, EAST), 0.0);
        let car = stage.start(&eastwards(&stage, 288.0));
        if lanes == 1 {
            assert!(stage.until(20.0, |stage| stage.user(car).lamps.horn) > 3.0);
        }
        stage.until(20.0, |stage| {
            stage.user(car).lamps.indicator == Some(Side::Left)
        });
        stage.until(30.0, |stage| gap_m(stage, player, car) > 30.0);
        stage.until(30.0, |stage| {
            stage
                .user(car)
                .on_lane
                .is_some_and(|at| at.left_m.abs() < 0.1)
        });
    }
}

#[test]
fn nobody_passes_a_stalled_car_into_oncoming_traffic() {
    let mut stage = street(1);
    let player = stage.place_player(stage.spot(EAST * 300.0, EAST), 0.0);
    let car = stage.start(&eastwards(&stage, 288.0));
    let oncoming: Vec<UserId> = (0..14)
        .map(|place| {
            stage.start(
                &Trip::new(
                    stage.spot(EAST * (340.0 + 35.0 * place as f32), WEST),
                    stage.spot(EAST * 20.0, WEST),
                )
                .at(11.0),
            )
        })
        .collect();
    stage.until(100.0, |stage| stage.x_m(oncoming[13]) < 300.0);
    assert!(stage.x_m(car) < stage.x_m(player));
    stage.until(30.0, |stage| gap_m(stage, player, car) > 30.0);
}

#[test]
fn nobody_hoots_at_a_player_who_waits_at_red() {
    let mut stage = Stage::new(StreetPlan::crossroads(200.0, NodeControl::Signals), "us-ca");
    stage.until(200.0, |stage| stage.light(WEST) == Aspect::Amber);
    stage.place_player(stage.before_line(WEST, 3.0), 0.0);
    let car = stage.start(&stage.across(WEST, 12.0, EAST).by("aggressive"));
    stage.until(200.0, |stage| {
        assert!(!stage.user(car).lamps.horn);
        stage.light(WEST) == Aspect::Green
    });
    stage.until(5.0, |stage| stage.user(car).lamps.horn);
}

/// How the gap from a driver in the next lane to the player changes once the player indicates.
fn gap_gained_m(temperament: &str, indicates: bool) -> f32 {
    let mut stage = street(2);
    let player = stage.place_player(stage.spot(EAST * 108.0, EAST), 8.0);
    let car = stage.start(&in_the_outside_lane(&stage, 100.0).at(8.0).by(temperament));
    stage.player().lamps.indicator = indicates.then_some(Side::Left);
    let before_m = gap_m(&stage, car, player);
    stage.run(5.0);
    gap_m(&stage, car, player) - before_m
}

#[test]
fn the_courteous_leave_a_gap_for_an_indicator_and_the_aggressive_close_it() {
    assert!(gap_gained_m("careful", true) > 2.0);
    assert!(gap_gained_m("careful", false) < -2.0);
    assert!(gap_gained_m("aggressive", true) < gap_gained_m("aggressive", false) - 0.5);
}

#[test]
fn a_driver_flashes_to_let_the_player_out_and_stays_stopped() {
    let mut stage = Stage::new(StreetPlan::t_junction(900.0, NodeControl::GiveWay), "us-ca");
    stage.place_player(stage.before_line(SOUTH, 3.0), 0.0);
    stage.player().lamps.indicator = Some(Side::Right);
    let cars: Vec<UserId> = (0..25)
        .map(|place| {
            stage.start(
                &stage
                    .across(WEST, 30.0 + 30.0 * place as f32, EAST)
                    .at(11.0)
                    .by("careful"),
            )
        })
        .collect();
    let flashing = |stage: &Stage| {
        cars.iter().copied().find(|car| {
            stage
                .users()
                .get(*car)
                .is_some_and(|user| user.lamps.headlamps == Headlamps::Main)
        })
    };
    stage.until(45.0, |stage| flashing(stage).is_some());
    let car = flashing(&stage).unwrap();
    stage.until(15.0, |stage| stage.user(car).speed_mps < 0.1);
    assert!(stage.is_doing(car, Manoeuvre::LetOut));
    assert_eq!(
        stage.happens_within(5.0, |stage| stage.user(car).speed_mps > 0.1),
        None
    );
    stage.until(15.0, |stage| stage.x_m(car) > 10.0);
}

#[test]
fn a_driver_who_is_cut_up_brakes_swerves_hoots_and_is_rattled() {
    let mut stage = street(2);
    let car = stage.start(&eastwards(&stage, 100.0).at(11.0));
    stage.run(3.0);
    let calm_mps = stage.user(car).speed_mps;
    stage.place_player(stage.spot(EAST * (stage.x_m(car) + 6.3), EAST), 8.0);
    stage.player().on_lane.as_mut().unwrap().left_m = 1.4;
    let (mut braked, mut hooted, mut swerved) = (false, false, false);
    stage.until(2.5, |stage| {
        let user = stage.user(car);
        braked |= user.acceleration_mps2 < -4.0;
        hooted |= user.lamps.horn;
        swerved |= user.on_lane.is_some_and(|at| at.left_m < -0.25);
        braked && hooted && swerved
    });
    stage.remove_player();
    stage.run(15.0);
    assert!(stage.view(car).rattled && stage.user(car).speed_mps < 0.9 * calm_mps);
    stage.until(30.0, |stage| {
        !stage.view(car).rattled && stage.user(car).speed_mps > 0.97 * calm_mps
    });
}

#[test]
fn a_horn_wakes_a_driver_who_has_missed_the_green() {
    let start_s = |hoots: bool| {
        let mut stage = Stage::new(StreetPlan::crossroads(200.0, NodeControl::Signals), "us-ca");
        stage.until(200.0, |stage| stage.light(WEST) == Aspect::Amber);
        let car = stage.start(&stage.across(WEST, 1.0, EAST).by("distracted"));
        stage.place_player(stage.before_line(WEST, 10.0), 0.0);
        stage.until(200.0, |stage| stage.light(WEST) == Aspect::Green);
        stage.player().lamps.horn = hoots;
        stage.until(10.0, |stage| stage.user(car).speed_mps > 0.5)
    };
    assert!(start_s(true) + 1.0 < start_s(false));
}

#[test]
fn main_beam_moves_a_driver_out_of_the_fast_lane() {
    let stays_out = |flashes: bool| {
        let mut stage = street(2);
        stage.start(&eastwards(&stage, 150.0).at(9.0).by("learner"));
        let trip = in_the_outside_lane(&stage, 125.0).at(11.0);
        let car = stage.start(&trip);
        stage.place_player(stage.outside(stage.spot(EAST * 100.0, EAST)), 10.5);
        stage.player().lamps.headlamps = if flashes {
            Headlamps::Main
        } else {
            Headlamps::Off
        };
        stage
            .happens_within(5.0, |stage| {
                stage
                    .user(car)
                    .on_lane
                    .is_some_and(|at| at.lane != trip.from.lane)
            })
            .is_none()
    };
    assert!(stays_out(false) && !stays_out(true));
}

#[test]
fn nobody_passes_the_player_on_the_inside_just_beyond_a_slip_road() {
    let mut plan = StreetPlan::default();
    let fork = plan.add_node(Vec2::ZERO, NodeControl::Unmarked);
    let [west, east, exit] = [WEST * 500.0, EAST * 1000.0, EAST * 300.0 + NORTH * 50.0]
        .map(|at| plan.add_node(at, NodeControl::MapEdge));
    for (nodes, lanes) in [(vec![west, fork, east], 2), (vec![fork, exit], 1)] {
        plan.add_way(Way {
            urban: false,
            slip: lanes == 1,
            ..Way::new(RoadClass::Motorway, nodes).with_lanes(lanes, 0)
        });
    }
    let mut stage = Stage::new(plan, "gb");
    let to = stage.spot(EAST * 900.0, EAST);
    let player = stage.place_player(stage.outside(LaneSpot { along_m: 3.0, ..to }), 16.0);
    let car = stage.start(&Trip::new(stage.before_line(WEST, 5.0), to).at(29.0));
    let passes = stage.happens_within(20.0, |stage| stage.x_m(car) > stage.x_m(player));
    assert_eq!(passes, None);
}

#[test]
fn traffic_makes_way_for_a_siren_and_then_drives_on() {
    let mut stage = street(1);
    let cars =
        [200.0, 240.0].map(|x_m| stage.start(&eastwards(&stage, x_m).at(10.0).by("learner")));
    let mut call = eastwards(&stage, 150.0)
        .at(11.0)
        .in_a("ambulance")
        .by("hurried");
    call.siren = true;
    let ambulance = stage.start(&call);
    stage.until(20.0, |stage| stage.is_doing(cars[0], Manoeuvre::MakeWay));
    stage.until(60.0, |stage| gap_m(stage, cars[1], ambulance) > 20.0);
    stage.until(30.0, |stage| {
        cars.iter().all(|car| stage.user(*car).speed_mps > 8.0)
    });
}

#[test]
fn a_driver_edges_past_a_car_that_stands_close_alongside() {
    let mut stage = street(1);
    let car = stage.start(&eastwards(&stage, 100.0));
    let player = stage.place_player(stage.spot(EAST * 100.0, EAST), 0.0);
    let apart_m = (stage.user(car).size.width_m + stage.user(player).size.width_m) / 2.0 + 0.1;
    let ahead_m = stage.x_m(car) + 2.0 - stage.x_m(player);
    let at = stage.player().on_lane.as_mut().unwrap();
    (at.along_m, at.left_m) = (at.along_m + ahead_m, -apart_m);
    stage.until(15.0, |stage| gap_m(stage, player, car) > 5.0);
}
