//! Crashes, rollovers, recovery and random driving.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use giveway_sim::vehicle::{
    Car, Impact, RapierRig, Towing, Trailer, VehicleAction, VehicleRequest, VehicleSpawn,
    spawn_vehicle,
};
use giveway_vehicle::proving::{Block, Course, Rig, Setup};
use giveway_vehicle::{AssistPreset, Controls, Device, GearLever, Gearbox, Lamp, Payload};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::vehicles::{fleet, setup};

fn with_blocks(setup: Setup, blocks: Vec<Block>) -> Setup {
    Setup {
        course: Course {
            blocks,
            ..Course::default()
        },
        ..setup
    }
}

fn wall_at(x_m: f32) -> Block {
    Block {
        min: Vec3::new(x_m, -30.0, 0.0),
        max: Vec3::new(x_m + 1.0, 30.0, 4.0),
    }
}

fn impacts(rig: &mut RapierRig) -> Vec<Impact> {
    rig.world_mut()
        .resource_mut::<Events<Impact>>()
        .drain()
        .collect()
}

fn request(rig: &mut RapierRig, action: VehicleAction) {
    let vehicle = rig.entity();
    rig.world_mut()
        .send_event(VehicleRequest { vehicle, action });
    rig.hold(&Controls::parked(), 1.0);
}

fn coasting() -> Controls {
    Controls {
        gear: GearLever::Neutral,
        ..Controls::default()
    }
}

#[test]
fn hitting_a_wall_is_one_impact_that_damages_the_front() {
    let mut rig = RapierRig::new(&with_blocks(
        setup("hatch").at_speed(10.0),
        vec![wall_at(4.0)],
    ));
    rig.hold(&coasting(), 2.0);
    let [impact] = impacts(&mut rig)[..] else {
        panic!("not one impact")
    };
    assert!(
        (impact.closing_speed_mps - 10.0).abs() < 0.3 && (impact.point.x - 4.0).abs() < 0.1,
        "{impact:?}"
    );
    assert!(
        (0.9..1.3).contains(&(impact.impulse_ns / 12_259.0)),
        "{impact:?}"
    );
    let damage = rig.vehicle().damage();
    assert!(
        damage.power_loss > 0.2
            && damage.is_broken(Lamp::FrontLeft)
            && !damage.is_broken(Lamp::RearLeft),
        "{damage:?}"
    );
}

/// The gaps are spread over one tick's travel, so that the cars first meet at every depth of overlap.
#[test]
fn two_cars_that_meet_give_one_impact_and_both_suffer() {
    let setup = setup("hatch");
    for gap_mm in (0..75_u8).step_by(2) {
        let mut rig = RapierRig::new(&setup.at_speed(12.0));
        let mut ahead = VehicleSpawn::new(
            setup.sheet.clone(),
            Vec3::X * (5.0 + f32::from(gap_mm) / 1000.0),
            0.0,
        );
        (ahead.speed_mps, ahead.assists, ahead.gearbox) = (3.0, setup.assists, setup.gearbox);
        let other = spawn_vehicle(&mut rig.world_mut().commands(), ahead);
        rig.world_mut().flush();
        rig.hold(&coasting(), 0.4);
        let [impact] = impacts(&mut rig)[..] else {
            panic!("not one impact at {gap_mm} mm")
        };
        assert!((impact.closing_speed_mps - 9.0).abs() < 0.6, "{impact:?}");
        assert!(rig.vehicle().damage().is_broken(Lamp::FrontRight));
        let other = rig.world_mut().get::<Car>(other).unwrap();
        assert!(other.damage().is_broken(Lamp::RearRight));
    }
}

#[test]
fn a_tall_vehicle_rolls_over_and_can_be_recovered() {
    let laden = Setup {
        payload: Payload {
            passengers: 0,
            cargo_kg: 14_000.0,
        },
        assists: AssistPreset::Simulation.into(),
        ..setup("truck")
    };
    let mut rig = RapierRig::new(&laden.at_speed(22.0));
    rig.hold(
        &Controls {
            steer: -0.2,
            throttle: 1.0,
            ..Controls::default()
        },
        1.2,
    );
    rig.hold(
        &Controls {
            steer: 0.45,
            throttle: 1.0,
            ..Controls::default()
        },
        8.0,
    );
    assert!(rig.vehicle().is_overturned(), "{:?}", rig.sample(0.0));
    request(&mut rig, VehicleAction::Recover);
    assert!(
        rig.vehicle()
            .wheels()
            .iter()
            .all(|wheel| wheel.contact.is_some())
            && rig.body().velocity.length() < 0.05
    );
    rig.hold(
        &Controls {
            throttle: 1.0,
            ..Controls::default()
        },
        4.0,
    );
    assert!(rig.vehicle().speed_mps() > 1.5);
}

#[test]
fn a_thrown_rider_is_put_back_clear_of_the_wall() {
    let mut rig = RapierRig::new(&with_blocks(
        setup("motorcycle").at_speed(14.0),
        vec![wall_at(4.0)],
    ));
    rig.hold(&coasting(), 3.0);
    assert!(rig.vehicle().is_overturned());
    request(&mut rig, VehicleAction::Recover);
    assert!(
        !rig.vehicle().is_overturned()
            && rig.vehicle().lean_rad().abs() < 0.02
            && rig.body().position.x < 3.7,
        "{:?}",
        rig.body()
    );
}

#[test]
fn a_car_that_bottoms_out_still_steers() {
    let mut rig = RapierRig::new(&setup("hatch").at_speed(8.0));
    rig.press(55_000.0);
    rig.hold(
        &Controls {
            steer: 0.3,
            throttle: 0.7,
            ..Controls::default()
        },
        2.0,
    );
    assert!(
        rig.body().position.z < -0.13,
        "its floor is on the road: {:?}",
        rig.body()
    );
    let curvature = rig.vehicle().yaw_rate_rad_per_s() / rig.vehicle().speed_mps();
    assert!(
        curvature > 0.04 && rig.body().position.x > 5.0,
        "{curvature}, {:?}",
        rig.body()
    );
}

#[test]
fn trailers_come_and_go_and_a_vehicle_can_become_any_other() {
    let trailers = |rig: &mut RapierRig| {
        rig.world_mut()
            .query::<&Trailer>()
            .iter(rig.world_mut())
            .count()
    };
    let mut rig = RapierRig::new(&setup("family"));
    request(&mut rig, VehicleAction::Hitch);
    rig.hold(
        &Controls {
            throttle: 0.5,
            ..Controls::default()
        },
        3.0,
    );
    assert!(rig.trailer_body().unwrap().velocity.x > 3.0);
    request(&mut rig, VehicleAction::Unhitch);
    assert_eq!(trailers(&mut rig), 0);
    for setup in fleet().chain([setup("semi")]) {
        request(&mut rig, VehicleAction::Replace(setup.sheet.clone()));
        assert_eq!(trailers(&mut rig), usize::from(setup.hitched));
        assert!(
            rig.body().velocity.length() < 0.02
                && (rig.vehicle().wheels()[0].sag - 0.33).abs() < 0.05,
            "{}: {:?}",
            setup.sheet.id,
            rig.body()
        );
    }
    assert_eq!(impacts(&mut rig), []);
    let (vehicle, world) = (rig.entity(), rig.world_mut());
    let trailer = world.get::<Towing>(vehicle).unwrap().0;
    world.despawn(vehicle);
    world.run_schedule(FixedUpdate);
    assert!(world.get_entity(trailer).is_err());
}

/// A walled yard of kerbs, humps and posts, on a triangle mesh as a town's ground is.
fn yard(rng: &mut ChaCha8Rng) -> Vec<Block> {
    const HALF_M: f32 = 45.0;
    let block = |middle: Vec2, half: Vec2, height_m: f32| Block {
        min: (middle - half).extend(-1.0),
        max: (middle + half).extend(height_m),
    };
    let walls = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
        .map(|side| block(side * HALF_M, side.perp().abs() * HALF_M + 1.0, 12.0));
    let obstacles = (0..40).filter_map(|_| {
        let middle = Vec2::new(
            rng.gen_range(-HALF_M..HALF_M),
            rng.gen_range(-HALF_M..HALF_M),
        );
        let (half_m, height_m) = [
            (4.0, 0.12),
            (4.0, 0.15),
            (0.8, 0.3),
            (0.15, 3.0),
            (1.0, 0.7),
        ][rng.gen_range(0..5)];
        (middle.x.abs() > 20.0 || middle.y.abs() > 7.0)
            .then(|| block(middle, Vec2::splat(half_m), height_m))
    });
    obstacles.chain(walls).collect()
}

fn as_triangles(block: Block) -> impl Bundle {
    let (points, triangles) =
        bevy_rapier3d::parry::shape::Cuboid::new(((block.max - block.min) / 2.0).into())
            .to_trimesh();
    let mesh = Collider::trimesh_with_flags(
        points.into_iter().map(Vec3::from).collect(),
        triangles,
        TriMeshFlags::FIX_INTERNAL_EDGES,
    );
    (
        mesh.unwrap(),
        Transform::from_translation((block.min + block.max) / 2.0),
    )
}

fn random_controls(rng: &mut ChaCha8Rng) -> Controls {
    let mut pedal = |chance| {
        if rng.gen_bool(chance) {
            [1.0, 1.0, 0.4, 7.0, f32::NAN][rng.gen_range(0..5)]
        } else {
            0.0
        }
    };
    let (throttle, brake, clutch, handbrake) = (pedal(0.9), pedal(0.1), pedal(0.2), pedal(0.1));
    let gears = [
        GearLever::Drive,
        GearLever::Drive,
        GearLever::Drive,
        GearLever::Reverse,
        GearLever::Park,
        GearLever::Gear(rng.r#gen()),
    ];
    Controls {
        steer: rng.gen_range(-1.1f32..1.1).powi(3),
        throttle,
        brake,
        clutch,
        handbrake,
        gear: gears[rng.gen_range(0..gears.len())],
        ignition: rng.gen_bool(0.97),
        starter: true,
        device: [Device::Wheel, Device::Pad, Device::Keys][rng.gen_range(0..3)],
    }
}

/// Set `GIVEWAY_SEEDS` for a longer soak.
#[test]
fn random_driving_never_breaks_the_physics() {
    let seeds = std::env::var("GIVEWAY_SEEDS").map_or(2, |seeds| seeds.parse().unwrap());
    for (index, setup) in fleet().enumerate() {
        for seed in 0..seeds {
            let mut rng = ChaCha8Rng::seed_from_u64(seed * 100 + index as u64);
            let (preset, gearbox) = [
                (AssistPreset::Normal, Gearbox::Automatic),
                (AssistPreset::Simulation, Gearbox::Manual),
            ][seed as usize % 2];
            let setup = Setup {
                assists: preset.into(),
                gearbox,
                hitched: setup.hitched || seed % 2 == 1,
                ..setup.at_speed(rng.gen_range(8.0..28.0))
            };
            drive_at_random(
                &setup,
                &mut rng,
                &format!("{} with seed {seed}", setup.sheet.id),
            );
        }
    }
}

fn drive_at_random(setup: &Setup, rng: &mut ChaCha8Rng, case: &str) {
    let mut rig = RapierRig::new(setup);
    let world = rig.world_mut();
    let plane = world
        .query_filtered::<Entity, (With<Collider>, Without<Car>)>()
        .single(world);
    world.despawn(plane);
    world.spawn(as_triangles(Block {
        min: Vec3::new(-50.0, -50.0, -30.0),
        max: Vec3::new(50.0, 50.0, 0.0),
    }));
    for block in yard(rng) {
        world.spawn(as_triangles(block));
    }
    let mut fastest_mps = setup.speed_mps;
    for _ in 0..12 {
        let controls = random_controls(rng);
        for _ in 0..rng.gen_range(20..180) {
            rig.tick(&controls);
            let (body, vehicle) = (rig.body(), rig.vehicle());
            let centre = body.point(vehicle.mass().centre);
            let readouts = [
                vehicle.rpm(),
                vehicle.steering_torque_nm(),
                vehicle.fuel_share(),
                body.angular_velocity.length(),
            ];
            assert!(
                centre.is_finite() && readouts.iter().all(|value| value.is_finite()),
                "{case}: {body:?}"
            );
            assert!(centre.z > 0.05, "{case} fell through the ground: {body:?}");
            // Hitting something can throw a vehicle up, but only by turning a part of its speed into climb.
            assert!(
                body.velocity.z < 2.0 + 0.35 * fastest_mps
                    && body.velocity.length() < fastest_mps + 1.0,
                "{case} was launched: {body:?}"
            );
            fastest_mps = fastest_mps.max(body.velocity.length());
        }
    }
}

/// At the edge of the largest town, one step of an `f32` is half a millimetre.
#[test]
fn far_from_the_origin_a_parked_vehicle_stays_put_and_a_slow_one_moves() {
    let place = Vec3::new(4700.0, -3100.0, 35.0);
    for id in ["hatch", "semi", "motorcycle"] {
        let mut rig = RapierRig::new(&setup(id));
        let tilt = Quat::from_rotation_y(-0.12);
        rig.world_mut().spawn((
            Collider::cuboid(60.0, 60.0, 1.0),
            Transform::from_translation(place - Vec3::Z).with_rotation(tilt),
        ));
        rig.hold(&Controls::parked(), 0.1);
        request(
            &mut rig,
            VehicleAction::MoveTo {
                position: place,
                heading_rad: 0.7,
            },
        );
        rig.hold(&Controls::parked(), 2.0);
        let start = rig.body().position;
        rig.hold(&Controls::parked(), 60.0);
        assert!(
            rig.body().position.distance(start) < 0.002,
            "{id} crept from {start} to {:?}",
            rig.body()
        );

        let (start, mut expected) = (rig.body().position, Vec3::ZERO);
        for _ in 0..1200 {
            rig.tick(&Controls {
                brake: if rig.vehicle().speed_mps() < -0.08 {
                    0.2
                } else {
                    0.0
                },
                ..coasting()
            });
            expected += rig.body().velocity / 120.0;
        }
        let moved = rig.body().position - start;
        assert!(
            moved.length() > 0.5 && moved.distance(expected) < 0.02,
            "{id} moved {moved}, not {expected}"
        );
    }
}

#[test]
fn a_crashed_car_can_be_mended_filled_and_loaded() {
    let mut rig = RapierRig::new(&with_blocks(
        setup("van").at_speed(12.0),
        vec![wall_at(4.0)],
    ));
    rig.vehicle_mut().set_fuel_share(0.1);
    rig.vehicle_mut().puncture(0);
    rig.hold(&coasting(), 1.0);
    assert!(rig.vehicle().damage().power_loss > 0.0);
    request(&mut rig, VehicleAction::Service);
    let van = rig.vehicle();
    assert!(*van.damage() == default() && !van.wheels()[0].punctured && van.fuel_share() > 0.99);
    let unladen_sag = van.wheels()[3].sag;
    let payload = Payload {
        passengers: 1,
        cargo_kg: 400.0,
    };
    request(&mut rig, VehicleAction::Load(payload));
    assert!(
        rig.vehicle().wheels()[3].sag > unladen_sag + 0.1 && rig.body().velocity.length() < 0.02
    );
}
