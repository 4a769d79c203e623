//! Cars that park and pull out round the player never close the street.

use giveway_ai::Traffic;
use giveway_drive::DriveOptions;
use giveway_roads::{CrossingStyle, LaneKind, PlanLane, StreetPlan};
use giveway_sim::{Livery, RoadUser, RoadUsers, UserId};

use super::stage::town;
use crate::drive::Drive;

/// A street with parked cars, and a second lane each way for getting round the standing player.
fn street(cars: u32, crossing: Option<CrossingStyle>) -> Drive {
    let mut plan = StreetPlan::straight(1600.0).with_ways(|way| {
        let mut way = way.with_lanes(2, 2);
        for flow in [&mut way.forward, &mut way.backward] {
            flow.lanes.insert(0, PlanLane::new(LaneKind::Parking));
        }
        way
    });
    plan.nodes[0].crossing = crossing;
    let options = DriveOptions {
        cars,
        pedestrians: 0,
        ..DriveOptions::default()
    };
    Drive::in_town(&options, town(plan, "gb"))
}

fn traffic(drive: &Drive) -> &Traffic {
    drive.app.world().resource()
}

fn is_patrol(user: &RoadUser) -> bool {
    user.livery == Livery::Police
}

#[test]
fn a_patrol_is_never_left_in_a_bay() {
    let mut drive = street(3, None);
    let mut has_patrolled = false;
    let is_left = drive.happens_within(400.0, |drive| {
        let patrols = || drive.users().iter().filter(|(_, user)| is_patrol(user));
        has_patrolled |= patrols().any(|(_, user)| user.speed_mps > 5.0);
        patrols().any(|(_, user)| !user.cabin.occupied)
    });
    assert!(has_patrolled, "there was no patrol");
    assert!(!is_left);
}

#[test]
fn a_car_that_is_boxed_in_holds_nobody_up_and_leaves_when_it_can() {
    let mut drive = street(20, None);
    drive.run(2.0);
    let parked = drive
        .users()
        .iter()
        .filter(|(_, user)| !user.cabin.occupied);
    let parked: Vec<UserId> = parked.map(|(id, _)| id).collect();
    let mut leaving = None;
    drive.happens_within(300.0, |drive| {
        leaving = traffic(drive).drivers().find(|id| parked.contains(id));
        leaving.is_some()
    });
    let car = leaving.expect("nobody pulled out");

    let mut blocker = drive.users().get(car).unwrap().clone();
    let bay = blocker.pose.position;
    blocker.pose.position += blocker.pose.forward * (blocker.size.length_m + 1.3);
    blocker.cabin.occupied = false;
    let blocker = drive
        .app
        .world_mut()
        .resource_mut::<RoadUsers>()
        .insert(blocker);
    let holds_anyone_up = |drive: &mut Drive| {
        let mut views = traffic(drive)
            .drivers()
            .filter_map(|id| traffic(drive).view(id));
        views.any(|view| view.following == Some(car))
    };
    assert!(!drive.happens_within(180.0, holds_anyone_up));

    drive
        .app
        .world_mut()
        .resource_mut::<RoadUsers>()
        .remove(blocker);
    let has_left =
        |drive: &mut Drive| drive.users().get(car).unwrap().pose.position.distance(bay) > 20.0;
    assert!(drive.happens_within(60.0, has_left));
}

#[test]
fn nobody_parks_on_a_crossing() {
    let mut drive = street(30, Some(CrossingStyle::Zebra));
    let (mut driven, mut has_parked) = (std::collections::BTreeSet::new(), false);
    let is_on_it = drive.happens_within(600.0, |drive| {
        driven.extend(traffic(drive).drivers());
        let mut parked = drive
            .users()
            .iter()
            .filter(|(_, user)| !user.cabin.occupied);
        parked.any(|(id, user)| {
            has_parked |= driven.contains(&id);
            user.pose.position.x.abs() < 9.0
        })
    });
    assert!(has_parked && !is_on_it);
}
