//! Where traffic meets the physical player.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use giveway_ai::{Autopilot, Manoeuvre, Traffic, TrafficStats, Trip};
use giveway_drive::DriveOptions;
use giveway_roads::{LaneSpot, NodeControl, RoadClass, StreetPlan};
use giveway_sim::vehicle::{DriverControls, VehicleAction, VehicleRequest};
use giveway_sim::{PHYSICS_HZ, RoadUsers, UserId, run_ticks};
use giveway_vehicle::Controls;

use super::stage::{Described, SOUTH, WEST, spot, town};
use crate::drive::Drive;

fn empty_street() -> (Drive, LaneSpot) {
    let town = town(StreetPlan::straight(3000.0), "gb");
    let start = town.start;
    (
        Drive::in_town(
            &DriveOptions {
                cars: 0,
                pedestrians: 0,
                ..DriveOptions::default()
            },
            town,
        ),
        start,
    )
}

fn work(drive: &mut Drive, controls: Controls) {
    drive.vehicle().get_mut::<DriverControls>().unwrap().0 = controls;
}

#[test]
fn a_rammed_car_is_shoved_stops_and_then_drives_on() {
    let (mut drive, start) = empty_street();
    let ahead = |by_m: f32| LaneSpot {
        along_m: start.along_m + by_m,
        ..start
    };
    let car = Trip::new(ahead(25.0), ahead(600.0))
        .by("learner")
        .start(drive.app.world_mut())
        .unwrap();
    work(
        &mut drive,
        Controls {
            throttle: 1.0,
            ..Controls::default()
        },
    );
    assert!(drive.happens_within(25.0, |drive| drive.users().get(car).unwrap().body.is_some()));
    let before_mps = drive.users().get(car).unwrap().speed_mps;
    assert!(
        drive.happens_within(1.5, |drive| drive.users().get(car).unwrap().speed_mps
            > before_mps + 1.5),
        "it was not shoved"
    );
    work(&mut drive, Controls::parked());
    let is_shaken = |drive: &mut Drive| {
        let user = drive.users().get(car).unwrap();
        let view = drive.app.world().resource::<Traffic>().view(car);
        user.lamps.hazards
            && user.speed_mps.abs() < 0.1
            && view.is_some_and(|view| view.manoeuvre == Manoeuvre::StopAfterCrash)
    };
    assert!(drive.happens_within(10.0, is_shaken));
    assert!(drive.happens_within(40.0, |drive| {
        drive
            .users()
            .get(car)
            .is_some_and(|user| user.body.is_none() && user.speed_mps > 5.0)
    }));
    let report = drive.finish();
    assert_eq!((report.collisions, report.at_fault_collisions), (1, 1));
}

#[test]
fn a_car_that_cannot_stop_shoves_the_player() {
    let (mut drive, start) = empty_street();
    work(&mut drive, Controls::parked());
    drive.run(1.0);
    let behind = |by_m: f32| LaneSpot {
        along_m: start.along_m - by_m,
        ..start
    };
    Trip::new(behind(8.0), behind(-600.0))
        .at(14.0)
        .start(drive.app.world_mut())
        .unwrap();
    assert!(drive.happens_within(3.0, |drive| drive.player().speed_mps > 2.0));
    drive.run(3.0);
    let report = drive.finish();
    assert_eq!((report.collisions, report.at_fault_collisions), (1, 0));
}

#[test]
fn nothing_appears_or_vanishes_near_the_player() {
    const SEEN_M: f32 = 300.0;
    let mut drive = Drive::new(&DriveOptions {
        driver: Some(Autopilot::Careful),
        hazards: 1.0,
        ..DriveOptions::default()
    });
    drive.run(0.2);
    let places = |drive: &Drive| {
        drive
            .users()
            .iter()
            .map(|(id, user)| (id, user.pose.position))
            .collect::<BTreeMap<UserId, Vec3>>()
    };
    let (mut before, mut changes) = (places(&drive), 0);
    drive.happens_within(180.0, |drive| {
        let (now, player) = (places(drive), drive.player().pose.position);
        let gone = before.iter().filter(|(id, _)| !now.contains_key(id));
        for (id, place) in gone.chain(now.iter().filter(|(id, _)| !before.contains_key(id))) {
            assert!(
                place.distance(player) > SEEN_M,
                "{id:?} came or went at {place}, with the player at {player}"
            );
            changes += 1;
        }
        before = now;
        false
    });
    assert!(changes > 100, "only {changes} came or went");
}

#[test]
fn in_a_crowded_town_far_vehicles_move_later_in_the_step_and_none_is_missed() {
    let mut drive = Drive::new(&DriveOptions {
        cars: 900,
        pedestrians: 0,
        hour: 8.0,
        ..DriveOptions::default()
    });
    drive.run(2.0);
    let mut counts = Vec::new();
    for _ in 0..PHYSICS_HZ {
        run_ticks(&mut drive.app, 1);
        counts.push(drive.app.world().resource::<Traffic>().stats());
    }
    let traffic = drive.app.world().resource::<Traffic>();
    let drivers = traffic.drivers().count() as u64;
    let moved = |pair: &[TrafficStats]| pair[1].vehicle_updates - pair[0].vehicle_updates;
    assert!(drivers > 800, "only {drivers} are driving");
    assert!(counts.windows(2).all(|pair| moved(pair) < drivers * 3 / 4));
    let step_ends = counts
        .windows(2)
        .filter(|pair| pair[0].steps < pair[1].steps);
    let step_ends: Vec<TrafficStats> = step_ends.map(|pair| pair[0]).collect();
    for pair in step_ends.windows(2) {
        // A few trips end and begin in every second.
        assert!(moved(pair).abs_diff(drivers) < 10, "{pair:?} of {drivers}");
    }
    assert_eq!(traffic.stats().collisions, 0);
}

#[test]
fn a_driver_who_is_brushed_while_passing_still_pulls_back_in() {
    for step in 1..=8 {
        passes_though_brushed_until(0.5 * step as f32);
    }
}

/// The player is so close that the passing car has a body until its nose is this far beyond a wreck's.
fn passes_though_brushed_until(left_alone_m: f32) {
    let (mut drive, start) = empty_street();
    let ahead = |by_m: f32| LaneSpot {
        along_m: start.along_m + by_m,
        ..start
    };
    let (from, forward) = (drive.player().pose.position, drive.player().pose.forward);
    let mut wreck = drive.player().clone();
    (wreck.body, wreck.on_lane, wreck.cabin.occupied) = (None, None, false);
    wreck.pose.position += forward * 100.0;
    let wreck_m = 100.0 + wreck.size.length_m / 2.0;
    drive
        .app
        .world_mut()
        .resource_mut::<RoadUsers>()
        .insert(wreck);
    let car = Trip::new(ahead(25.0), ahead(900.0))
        .start(drive.app.world_mut())
        .unwrap();
    let has_reached = |beyond_m: f32| {
        move |drive: &mut Drive| {
            let user = drive.users().get(car).unwrap();
            (user.pose.position - from).dot(forward) + user.size.length_m / 2.0 > wreck_m + beyond_m
        }
    };
    let move_player = |drive: &mut Drive, position: Vec3| {
        let (heading_rad, vehicle) = (drive.player().pose.heading_rad(), drive.vehicle().id());
        let action = VehicleAction::MoveTo {
            position,
            heading_rad,
        };
        drive
            .app
            .world_mut()
            .send_event(VehicleRequest { vehicle, action });
    };

    assert!(drive.happens_within(60.0, has_reached(-1.0)));
    let passer = drive.users().get(car).unwrap().clone();
    let apart_m = (passer.size.width_m + drive.player().size.width_m) / 2.0 + 0.2;
    move_player(
        &mut drive,
        passer.pose.position + forward * 2.0 + forward.cross(Vec3::Z) * apart_m,
    );
    assert!(drive.happens_within(10.0, has_reached(left_alone_m)));
    assert!(drive.users().get(car).unwrap().body.is_some());
    move_player(&mut drive, from);
    assert!(
        drive.happens_within(30.0, has_reached(100.0)),
        "{left_alone_m} m"
    );
}

#[test]
fn a_car_that_turns_in_beside_a_waiting_player_does_not_run_wide_into_them() {
    let mut got_by = 0;
    for over_dm in 4..=14_u8 {
        let mut plan = StreetPlan::t_junction(200.0, NodeControl::GiveWay);
        (plan.ways.iter_mut()).for_each(|way| way.class = RoadClass::Residential);
        let town = town(plan, "de");
        let options = DriveOptions {
            cars: 0,
            pedestrians: 0,
            ..DriveOptions::default()
        };
        let mut drive = Drive::in_town(&options, town.clone());
        let lane = &town.network[spot(&town, SOUTH * 60.0, -SOUTH).lane];
        let line = lane.path.at(lane.length_m() - 2.5);
        let (position, vehicle) = (
            line.position + WEST.extend(0.0) * f32::from(over_dm) / 10.0,
            drive.vehicle().id(),
        );
        let action = VehicleAction::MoveTo {
            position,
            heading_rad: FRAC_PI_2,
        };
        (drive.app.world_mut()).send_event(VehicleRequest { vehicle, action });
        work(&mut drive, Controls::parked());
        drive.run(1.0);
        let trip = Trip::new(
            spot(&town, WEST * 40.0, -WEST),
            spot(&town, SOUTH * 80.0, SOUTH),
        );
        let car = (trip.at(8.0).by("aggressive").start(drive.app.world_mut())).unwrap();
        let is_by = |drive: &mut Drive| drive.users().get(car).unwrap().pose.position.y < -30.0;
        got_by += u8::from(drive.happens_within(20.0, is_by));
        assert_eq!(drive.finish().collisions, 0, "{over_dm} dm over");
    }
    assert!(got_by >= 3, "{got_by}");
}

#[test]
fn a_trip_that_ends_at_a_line_is_over_before_it_is_too_late_to_stop_there() {
    let town = town(StreetPlan::crossroads(600.0, NodeControl::Signals), "gb");
    let options = DriveOptions {
        cars: 0,
        pedestrians: 0,
        ..DriveOptions::default()
    };
    let mut drive = Drive::in_town(&options, town.clone());
    let action = VehicleAction::MoveTo {
        position: Vec3::Y * 550.0,
        heading_rad: FRAC_PI_2,
    };
    let vehicle = drive.vehicle().id();
    (drive.app.world_mut()).send_event(VehicleRequest { vehicle, action });
    drive.run(1.0);
    let from = spot(&town, WEST * 200.0, -WEST);
    let line = town.network[from.lane]
        .path
        .points()
        .last()
        .copied()
        .unwrap();
    let to = spot(&town, line.truncate(), -WEST);
    let car = (Trip::new(from, to).at(13.0).start(drive.app.world_mut())).unwrap();
    let mut short_m = 0.0;
    assert!(drive.happens_within(30.0, |drive| {
        let seen = drive
            .users()
            .get(car)
            .map(|user| user.pose.position.distance(line));
        short_m = seen.unwrap_or(short_m);
        seen.is_none()
    }));
    assert!((30.0..100.0).contains(&short_m), "{short_m}");
}
