//! The player's bus or lorry is routed where it fits, and steered round what is there.

use bevy::prelude::*;
use giveway_ai::{Autopilot, Gauge, SatNav, Traffic, Trip};
use giveway_drive::{DriveOptions, Start, put_on_lane, recover_vehicle};
use giveway_roads::{NodeControl, NodeId, PlanStart, RoadClass, StreetPlan, Way};
use giveway_sim::Player;

use super::stage::{Described, EAST, NORTH, SOUTH, WEST, spot, town};
use crate::drive::Drive;

const BLOCK_M: f32 = 140.0;

fn options(vehicle: &str) -> DriveOptions {
    DriveOptions {
        vehicle: vehicle.into(),
        cars: 0,
        pedestrians: 0,
        driver: Some(Autopilot::Careful),
        ..default()
    }
}

fn block() -> StreetPlan {
    StreetPlan::grid(2, 2, BLOCK_M, NodeControl::GiveWay).with_ways(|way| way.with_lanes(1, 1))
}

/// A block with a close that runs north-east from its north-eastern corner, and has the town's start.
fn block_with_a_close() -> StreetPlan {
    let mut plan = block();
    let end = plan.add_node(Vec2::splat(BLOCK_M / 2.0 + 90.0), NodeControl::Auto);
    plan.add_way(Way::new(RoadClass::Residential, [NodeId(3), end]));
    plan.start = Some(PlanStart {
        position: Vec2::splat(BLOCK_M / 2.0 + 40.0),
        heading_rad: Some(0.8),
    });
    plan
}

#[test]
fn only_a_car_starts_in_a_close_or_is_ever_sent_up_one() {
    let town = town(block_with_a_close(), "gb");
    for (vehicle, fits) in [("hatch", true), ("bus", false), ("semi", false)] {
        let mut drive = Drive::in_town(&options(vehicle), town.clone());
        drive.run(0.2);
        let player = drive.player().clone();
        let is_in_the_close = player.pose.position.truncate().min_element() > BLOCK_M / 2.0 + 10.0;
        assert_eq!(is_in_the_close, fits, "{vehicle}");
        let traffic = drive.app.world().resource::<Traffic>();
        let router = traffic.atlas.router(Gauge::for_vehicle(&player));
        assert_eq!(router.stretch_of(town.start.lane).is_some(), fits);
    }
}

#[test]
fn a_bus_is_recovered_out_of_a_close_and_a_car_where_it_is() {
    let town = town(block_with_a_close(), "gb");
    for (vehicle, stays) in [("hatch", true), ("bus", false)] {
        let options = DriveOptions {
            driver: None,
            ..options(vehicle)
        };
        let mut drive = Drive::in_town(&options, town.clone());
        drive.run(0.2);
        let world = drive.app.world_mut();
        let body = (world.query_filtered::<Entity, With<Player>>()).single(world);
        put_on_lane(world, body, town.start);
        drive.run(1.0);
        recover_vehicle(drive.app.world_mut());
        drive.run(1.0);
        let is_in_the_close =
            drive.player().pose.position.truncate().min_element() > BLOCK_M / 2.0 + 10.0;
        assert_eq!(is_in_the_close, stays, "{vehicle}");
    }
}

#[test]
fn side_streets_let_a_steered_bus_turn_round_a_block() {
    let mut classes = [RoadClass::Secondary, RoadClass::Residential]
        .into_iter()
        .cycle();
    let plan = block().with_ways(|way| Way {
        class: classes.next().unwrap(),
        ..way
    });
    let mut drive = Drive::in_town(&options("bus"), town(plan, "gb"));
    let atlas = drive.app.world().resource::<Traffic>().atlas.clone();
    let round_trip_m = |gauge: Gauge| -> f32 {
        let router = atlas.router(gauge);
        let central = router.stretches().filter(|(id, _)| router.is_central(*id));
        central.map(|(_, stretch)| stretch.length_m).sum()
    };
    assert!(round_trip_m(Gauge::Long) < 2.0 * BLOCK_M);
    assert!(round_trip_m(Gauge::Steered) > 3.0 * BLOCK_M);
    drive.run(120.0);
    let report = drive.finish();
    assert!(report.distance_m > 4.0 * f64::from(BLOCK_M) && report.collisions == 0);
}

#[test]
fn it_turns_into_a_street_without_touching_a_car_that_comes_out_of_it_at_any_moment() {
    let town = town(block(), "gb");
    let corner = Vec2::new(BLOCK_M, -BLOCK_M) / 2.0;
    for vehicle in ["bus", "semi"] {
        for lead_s in [0.0, 2.0, 4.0, 6.0, 8.0] {
            let start = corner + WEST * 50.0;
            let mut drive = Drive::in_town(
                &DriveOptions {
                    start: Some(Start {
                        x_m: start.x,
                        y_m: start.y,
                        heading_rad: 0.0,
                    }),
                    ..options(vehicle)
                },
                town.clone(),
            );
            let kerb = spot(&town, corner + NORTH * 80.0, NORTH);
            (drive.app.world_mut().resource_mut::<SatNav>()).pull_up_at(kerb, &town.network);
            drive.run(lead_s);
            let coming = Trip::new(
                spot(&town, corner + NORTH * 70.0, SOUTH),
                spot(&town, corner + EAST * 60.0, EAST),
            );
            coming.at(8.0).start(drive.app.world_mut()).unwrap();
            let is_round = |drive: &mut Drive| drive.player().pose.position.y > corner.y + 30.0;
            assert!(
                drive.happens_within(90.0, is_round),
                "{vehicle}, {lead_s} s"
            );
            assert_eq!(drive.finish().collisions, 0, "{vehicle}, {lead_s} s");
        }
    }
}
