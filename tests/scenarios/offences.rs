//! Every offence is provoked by a real vehicle, driven through its controls along the rule's example.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::Content;
use giveway_roads::{Path, UserClass};
use giveway_rules::{Law, Offence, Rehearsal, RulePack, RulesPlugin};
use giveway_sim::vehicle::{Car, DriverControls, VehiclePlugin, VehicleSpawn, spawn_vehicle};
use giveway_sim::{
    BodiesPlugin, Clock, PHYSICS_HZ, PhysicsPlugin, Player, Pose, RoadUser, RoadUsers,
    SceneryPlugin, TRAFFIC_HZ, TRAFFIC_STEP_S, TickRate, UserId, WorldSetup, enrol, headless_app,
    run_ticks, start_world,
};
use giveway_vehicle::{Controls, GearLever, VehicleSheet};

/// The steering is corrected this many times in each traffic step.
const CORRECTIONS: u32 = 3;

/// Drives an example's car on Rapier and the town's scenery. Gives its offences, and how far from
/// the script's end it came to be.
pub fn drive(rehearsal: &Rehearsal, pack: &Arc<RulePack>) -> (Vec<Offence>, Vec2) {
    let mut app = headless_app(TickRate::Physics);
    app.add_plugins((
        PhysicsPlugin,
        SceneryPlugin,
        VehiclePlugin,
        BodiesPlugin,
        RulesPlugin,
    ));
    let (id, _) = rehearsal.steps[0].iter().next().unwrap();
    let script: Vec<&RoadUser> = rehearsal
        .steps
        .iter()
        .map(|users| users.get(id).unwrap())
        .collect();
    let world = app.world_mut();
    let mut setup = WorldSetup::new(Arc::clone(&rehearsal.town));
    (setup.sky, setup.focus) = (rehearsal.sky, script[0].pose.position);
    start_world(world, setup);
    let mut clock = world.resource_mut::<Clock>();
    (clock.calendar_h, clock.calendar_rate) = (rehearsal.calendar_h, 0.0);
    let car = embody(world, script[0]);
    world.entity_mut(car).insert(Player);
    for (_, other) in rehearsal.steps[0].iter().skip(1) {
        if rehearsal.has_crash && other.speed_mps == 0.0 && other.class != UserClass::Pedestrian {
            let obstacle = embody(world, other);
            world
                .entity_mut(obstacle)
                .insert((DriverControls(Controls::parked()), other.cabin));
        } else {
            world.resource_mut::<RoadUsers>().insert(other.clone());
        }
    }
    let mut law = Law::new(Arc::clone(pack));
    law.watch(id);
    world.insert_resource(law);

    for (step, users) in rehearsal.steps.iter().enumerate().skip(1) {
        place_extras(app.world_mut(), users);
        for correction in 0..CORRECTIONS {
            let world = app.world_mut();
            let pose = Pose::of(world.get::<Transform>(car).unwrap());
            let early_s = TRAFFIC_STEP_S * (CORRECTIONS - correction) as f32 / CORRECTIONS as f32;
            let controls = follow(
                &script[step..],
                early_s,
                pose,
                world.get::<Car>(car).unwrap(),
            );
            let cue = script[step];
            world
                .entity_mut(car)
                .insert((DriverControls(controls), cue.lamps, cue.cabin));
            run_ticks(&mut app, u64::from(PHYSICS_HZ / TRAFFIC_HZ / CORRECTIONS));
        }
    }
    let end = app.world().get::<Transform>(car).unwrap().translation;
    let mut law = app.world_mut().resource_mut::<Law>();
    law.finish();
    (
        law.offences().to_vec(),
        (end - script[script.len() - 1].pose.position).truncate(),
    )
}

fn embody(world: &mut World, user: &RoadUser) -> Entity {
    let id = match user.class {
        UserClass::Bus => "bus",
        UserClass::Van => "van",
        _ => "hatch",
    };
    let sheet = Arc::new(VehicleSheet::load(&Content::shipped(), id).unwrap());
    let mut spawn = VehicleSpawn::new(sheet, user.pose.position, user.pose.heading_rad());
    spawn.speed_mps = user.speed_mps;
    let vehicle = spawn_vehicle(&mut world.commands(), spawn);
    world.flush();
    enrol(world, vehicle).unwrap();
    vehicle
}

/// Those without a body keep to the script. They arrived in the same order, so their ids agree.
fn place_extras(world: &mut World, scripted: &RoadUsers) {
    let mut users = world.resource_mut::<RoadUsers>();
    let place = |(id, cue): (UserId, &RoadUser)| {
        let user = users.get_mut(id).unwrap();
        if user.body.is_some() {
            user.papers = cue.papers;
        } else {
            *user = cue.clone();
        }
    };
    scripted.iter().for_each(place);
}

/// The controls that keep a vehicle to a script whose first step is due in `early_s`.
fn follow(script: &[&RoadUser], early_s: f32, pose: Pose, car: &Car) -> Controls {
    let (cue, soon) = (script[0], script[2.min(script.len() - 1)]);
    let speed_mps = car.speed_mps();
    let late_m = (cue.pose.position - pose.position)
        .truncate()
        .dot(pose.direction())
        - cue.speed_mps * early_s;
    let base = Controls {
        ignition: cue.cabin.engine_running,
        starter: cue.cabin.engine_running && !car.engine_running(),
        handbrake: f32::from(cue.cabin.handbrake),
        ..Controls::default()
    };
    if cue.speed_mps == 0.0 && soon.speed_mps == 0.0 && (late_m < 0.3 || !cue.cabin.occupied) {
        return Controls { brake: 0.7, ..base };
    }
    let is_reversing = cue.speed_mps + soon.speed_mps < 0.0;
    let wanted_mps2 = soon.acceleration_mps2.clamp(-4.0, 2.5)
        + 3.0 * (cue.speed_mps - speed_mps)
        + 2.0 * late_m.clamp(-1.0, 1.0);
    let (throttle, brake) = car.pedals_for_acceleration(if is_reversing {
        -wanted_mps2
    } else {
        wanted_mps2
    });
    Controls {
        steer: if is_reversing {
            0.0
        } else {
            steer(script, pose, car)
        },
        throttle,
        brake,
        gear: if is_reversing {
            GearLever::Reverse
        } else {
            GearLever::Drive
        },
        ..base
    }
}

/// Pure pursuit of the script's line.
fn steer(script: &[&RoadUser], pose: Pose, car: &Car) -> f32 {
    let ahead = &script[..script.len().min(30)];
    let last = ahead[ahead.len() - 1].pose;
    let points = ahead.iter().map(|cue| cue.pose.position);
    let start = ahead[0].pose.position - ahead[0].pose.forward * 20.0;
    let line = Path::new(
        [start]
            .into_iter()
            .chain(points)
            .chain([last.position + last.forward]),
    )
    .unwrap();
    let pivot = pose.position.truncate() + pose.direction() * car.sheet.pivot_x_m();
    let speed_mps = car.speed_mps().max(0.0);
    let aim = line
        .position_at(line.project(pivot).along_m + (0.7 * speed_mps).max(3.5))
        .truncate()
        - pivot;
    car.steer_for_curvature(
        2.0 * pose.direction().perp_dot(aim) / aim.length_squared(),
        speed_mps,
    )
}

fn pack(id: &str) -> Arc<RulePack> {
    Arc::new(RulePack::load(&Content::shipped(), id).unwrap())
}

#[test]
fn a_real_car_provokes_every_offence() {
    let (mut provoked, mut missed) = (BTreeSet::new(), Vec::new());
    for pack in ["de", "us-ca", "gb"].map(pack) {
        for rule in pack.rules() {
            if !provoked.insert(rule.id.clone()) {
                continue;
            }
            let mut attempts = Vec::new();
            let earns_one_ticket = |(name, _)| {
                let (offences, strayed_m) = drive(&pack.rehearse(rule, name).unwrap(), &pack);
                let rules: Vec<_> = offences.into_iter().map(|offence| offence.rule).collect();
                attempts.push(format!(
                    "\"{name}\" got {rules:?}, and ended {strayed_m:.1} m off its script"
                ));
                rules.iter().filter(|id| **id == rule.id).count() == 1
            };
            if !rule
                .examples()
                .filter(|(_, fires)| *fires)
                .any(earns_one_ticket)
            {
                missed.push(format!("{}: {}: {}", pack.id, rule.id, attempts.join("; ")));
            }
        }
    }
    assert!(missed.is_empty() && provoked.len() > 50, "{missed:#?}");
}

#[test]
#[ignore = "takes a minute; .ci/checks/near-misses runs it"]
fn a_real_car_gets_no_ticket_for_a_near_miss() {
    let (mut tried, mut ticketed) = (BTreeSet::new(), Vec::new());
    for pack in ["gb", "us-ca", "de"].map(pack) {
        for rule in pack.rules() {
            for (name, _) in rule.examples().filter(|(_, fires)| !fires) {
                if !tried.insert((rule.id.clone(), name.to_owned())) {
                    continue;
                }
                let (offences, _) = drive(&pack.rehearse(rule, name).unwrap(), &pack);
                let own = offences.iter().filter(|offence| offence.rule == rule.id);
                ticketed.extend(
                    own.map(|offence| format!("{}: \"{name}\": {}", pack.id, offence.explanation)),
                );
            }
        }
    }
    assert!(ticketed.is_empty(), "{ticketed:#?}");
}
