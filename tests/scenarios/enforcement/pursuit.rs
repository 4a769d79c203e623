//! What happens to a driver who does not stop.

use bevy::prelude::*;
use giveway_ai::{Autopilot, Police, Radio, Stage, Traffic};
use giveway_drive::{Bulletin, DriveOptions, Errand, run_errand};
use giveway_roads::{LaneSpot, StreetPlan};
use giveway_sim::{Footprint, UserId};

use super::street::{MPH, Street, empty};
use crate::drive::Drive;
use crate::traffic::stage::EAST;

fn long_road() -> Street {
    Street::on(
        StreetPlan::straight(9000.0),
        &empty("gb"),
        Vec2::new(-4000.0, 0.0),
        EAST,
    )
}

fn start_a_pursuit(street: &mut Street) -> UserId {
    street.radio.clear();
    let behind_m = street.player().pose.position.x - 25.0;
    let patrol = street.station(street.at(behind_m), false);
    street.speed_mps = Some(46.0 * MPH);
    street.until(80.0, |street| street.stage() == Some(Stage::Pursuit));
    patrol
}

/// Checks that the officer who has just made an arrest is within arm's reach, and says whether one has.
fn is_arrested(street: &mut Street) -> bool {
    const REACH_M: f32 = 0.9;
    let Some(Radio::Arrested(officer)) = street.radio.last().map(|news| news.radio) else {
        return false;
    };
    let player = street.player().clone();
    assert!(
        Footprint::of(&player)
            .grown(REACH_M)
            .overlaps(&Footprint::of(street.user(officer)))
            && player.speed_mps.abs() < 0.5
    );
    true
}

#[test]
fn fleeing_escalates_to_more_units_and_a_roadblock() {
    let mut street = long_road();
    let patrol = start_a_pursuit(&mut street);
    street.step();
    assert!(street.user(patrol).body.is_some() && street.user(patrol).lamps.siren);
    street.until(90.0, |street| street.has_heard(Radio::Roadblock));
    let player = street.id();
    assert_eq!(street.police().case(player).unwrap().level, 3);
    assert!(
        street
            .police()
            .units()
            .filter(|unit| unit.suspect == Some(player))
            .count()
            >= 5
    );
    assert!(
        street
            .charges()
            .iter()
            .any(|charge| charge.statement.rule == "failing_to_stop")
    );
}

#[test]
fn the_third_arrest_impounds_the_car_until_it_is_paid_for() {
    let mut street = long_road();
    for strike in 1..=3 {
        assert!(!street.bulletins.contains(&Bulletin::Impounded));
        start_a_pursuit(&mut street);
        street.speed_mps = Some(0.0);
        street.until(60.0, is_arrested);
        street.until(4.0, |street| {
            street.bulletins.contains(&Bulletin::Strike(strike))
        });
        street.drive_at(10.0, 5.0);
        assert!(street.player().speed_mps.abs() < 0.1, "the drive went on");
        assert!(run_errand(street.app.world_mut(), &Errand::AwaitRelease));
        run_errand(street.app.world_mut(), &Errand::SitOut);
        // The next pursuit starts clear of this one's cars.
        let position = street.player().pose.position + Vec3::X * 1500.0;
        street.ask(giveway_sim::vehicle::VehicleAction::MoveTo {
            position,
            heading_rad: 0.0,
        });
        street.drive_at(0.0, 10.0);
    }
    street.drive_at(10.0, 3.0);
    assert!(
        street.bulletins.contains(&Bulletin::Impounded) && street.player().speed_mps.abs() < 0.1
    );
    assert!(run_errand(
        street.app.world_mut(),
        &Errand::Reclaim("hatch".into())
    ));
    street.until(8.0, |street| street.player().speed_mps > 5.0);
}

#[test]
fn a_car_that_got_away_is_searched_for_where_it_was_and_recognised_later() {
    let mut street = long_road();
    start_a_pursuit(&mut street);
    let (player, last_seen) = (street.id(), street.player().pose.position);
    street.ask(giveway_sim::vehicle::VehicleAction::MoveTo {
        position: last_seen + Vec3::X * 3000.0,
        heading_rad: 0.0,
    });
    street.speed_mps = Some(0.0);
    street.until(12.0, |street| street.stage() == Some(Stage::Search));
    assert!(
        street
            .police()
            .case(player)
            .unwrap()
            .last_seen
            .distance(last_seen)
            < 30.0
    );
    street.until(40.0, |street| street.has_heard(Radio::Escaped));
    assert_eq!(street.dossier().tickets().count(), 0);

    let behind_m = street.player().pose.position.x - 60.0;
    street.station(street.at(behind_m), false);
    street.until(60.0, |street| street.has_heard(Radio::Released));
    street.step();
    assert!(
        street.has_heard(Radio::Recognised)
            && street
                .dossier()
                .tickets()
                .any(|charge| charge.statement.rule == "speeding")
    );
}

/// Puts a patrol on the player's tail, if there is room and it can keep up from a standing start.
fn send_a_patrol(street: &mut Street) -> Option<()> {
    const BEHIND_M: f32 = 15.0;
    const SLOW_MPS: f32 = 10.0;
    let (id, player) = (street.id(), street.player().clone());
    let at = player
        .on_lane
        .filter(|at| at.along_m > BEHIND_M && player.speed_mps < SLOW_MPS)?;
    let spot = LaneSpot {
        lane: at.lane,
        along_m: at.along_m - BEHIND_M,
    };
    let world = street.app.world_mut();
    let patrol = Police::station(world, spot, false).ok()?;
    world.resource_mut::<Police>().stop(id, patrol);
    Some(())
}

/// Sets the police on the reckless autopilot in the shipped town until it flees, and says whether they catch it.
fn chase(seed: u64) -> bool {
    let mut street = Street::round(Drive::new(&DriveOptions {
        seed,
        driver: Some(Autopilot::Reckless),
        cars: 250,
        pedestrians: 0,
        ..default()
    }));
    street.within(20.0, |_| false);
    street.until(600.0, |street| {
        if street.stage().is_none() {
            send_a_patrol(street);
        }
        street.stage() == Some(Stage::Pursuit)
    });
    street.radio.clear();
    street.until(900.0, |street| {
        is_arrested(street) || street.has_heard(Radio::Escaped)
    });
    let is_caught = !street.has_heard(Radio::Escaped);
    let pursuit_ended_s = street.app.world().resource::<giveway_sim::Clock>().time_s();

    street
        .vehicle()
        .remove::<Autopilot>()
        .insert(Autopilot::Careful);
    street.within(3.0, |_| false);
    run_errand(street.app.world_mut(), &Errand::AwaitRelease);
    street.within(120.0, |_| false);
    let traffic = street.app.world().resource::<Traffic>();
    let is_posted = |id: &UserId| {
        street
            .police()
            .units()
            .any(|unit| unit.user == *id && unit.tactic == giveway_ai::Tactic::Watch)
    };
    let stuck = traffic
        .drivers()
        .filter(|id| !is_posted(id) && traffic.view(*id).unwrap().held_up_s > 180.0);
    let stuck: Vec<_> = stuck.filter_map(|id| traffic.explain(id)).collect();
    assert!(stuck.is_empty(), "seed {seed}: {stuck:#?}");
    eprintln!(
        "seed {seed}: caught {is_caught} at {pursuit_ended_s:.0} s, {} collisions",
        street.finish().collisions
    );
    is_caught
}

#[test]
#[ignore = "takes minutes; .ci/checks/pursuits runs it"]
fn over_twenty_seeds_a_fleeing_autopilot_is_sometimes_caught_and_sometimes_escapes() {
    let caught = (1..=20).filter(|seed| chase(*seed)).count();
    println!("Caught in {caught} of 20");
    assert!((2..=18).contains(&caught));
}

#[test]
fn a_patrol_that_meets_a_speeder_turns_round_in_the_road_and_gives_chase() {
    let mut street = long_road();
    let ahead = street.oncoming_at(-3500.0);
    let patrol = street.station(ahead, false);
    street.speed_mps = Some(46.0 * MPH);
    street.until(60.0, |street| street.user(patrol).lamps.reverse);
    street.speed_mps = Some(10.0);
    street.until(20.0, |street| {
        assert!(street.user(patrol).pose.position.y.abs() < 3.0);
        street.user(patrol).pose.forward.x > 0.99 && street.user(patrol).speed_mps > 5.0
    });
    street.until(90.0, |street| {
        street.player().pose.position.x - street.user(patrol).pose.position.x < 50.0
    });
}
