//! The vehicle plugin in a bare Bevy app: a car on a flat floor, at full throttle for eight seconds.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_rapier3d::prelude::Collider;
use giveway_assets::{Content, Result};
use giveway_sim::vehicle::{Car, DriverControls, VehiclePlugin, VehicleSpawn, spawn_vehicle};
use giveway_sim::{PHYSICS_HZ, PhysicsPlugin, TickRate};
use giveway_vehicle::VehicleSheet;

fn main() -> Result<()> {
    let sheet = Arc::new(VehicleSheet::load(&Content::shipped(), "hatch")?);
    let tick = TickRate::Physics.step();
    App::new()
        .add_plugins((
            MinimalPlugins,
            TransformPlugin,
            PhysicsPlugin,
            VehiclePlugin,
        ))
        .insert_resource(Time::<Fixed>::from_duration(tick))
        // One tick in each frame, without waiting. Leave this out to run in real time.
        .insert_resource(TimeUpdateStrategy::ManualDuration(tick))
        .add_systems(Startup, move |mut commands: Commands| {
            // Up is z.
            commands.spawn((
                Collider::cuboid(500.0, 500.0, 1.0),
                Transform::from_xyz(0.0, 0.0, -1.0),
            ));
            spawn_vehicle(
                &mut commands,
                VehicleSpawn::new(sheet.clone(), Vec3::ZERO, 0.0),
            );
        })
        .add_systems(FixedPreUpdate, drive)
        .run();
    Ok(())
}

fn drive(
    car: Single<(&Car, &Transform, &mut DriverControls)>,
    mut ticks: Local<u32>,
    mut exit: EventWriter<AppExit>,
) {
    let (car, transform, mut controls) = car.into_inner();
    controls.throttle = 1.0;
    *ticks += 1;
    if ticks.is_multiple_of(PHYSICS_HZ) {
        println!(
            "{} s: {:.0} km/h, {:.0} m",
            *ticks / PHYSICS_HZ,
            car.speed_mps() * 3.6,
            transform.translation.x
        );
    }
    if *ticks == 8 * PHYSICS_HZ {
        exit.send(AppExit::Success);
    }
}
