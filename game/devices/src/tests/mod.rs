//! The whole input path, from a device to a car on Rapier and back.

mod cab;
mod force;
#[cfg(feature = "sdl")]
mod sdl;
mod telemetry;

use std::time::Duration;

use bevy::prelude::*;
use giveway_assets::Content;
use giveway_sim::vehicle::{Car, RapierRig};
use giveway_sim::{Cabin, Lamps, Player};
use giveway_vehicle::proving::{Rig, Setup};
use giveway_vehicle::{TICK_S, VehicleSheet};

use crate::*;

fn hatch() -> Setup {
    Setup::new(VehicleSheet::load(&Content::shipped(), "hatch").unwrap())
}

/// A car on the proving ground with a person in its seat. Every frame is one tick.
struct Bench {
    app: App,
    car: Entity,
}

impl Bench {
    fn new(setup: &Setup) -> Self {
        let mut rig = RapierRig::new(setup);
        let (mut app, car) = (App::new(), rig.entity());
        std::mem::swap(app.world_mut(), rig.world_mut());
        app.add_plugins(DevicesPlugin)
            .init_resource::<Time<Virtual>>()
            .init_resource::<Time<Fixed>>()
            .init_resource::<ButtonInput<KeyCode>>()
            .insert_resource(Cab::new(setup.gearbox, setup.assists));
        app.world_mut()
            .entity_mut(car)
            .insert((Player, Lamps::default(), Cabin::default()));
        let mut bench = Self { app, car };
        // Lets the parking brake off.
        bench.tap(KeyCode::Space);
        bench
    }

    fn attach(&mut self, hardware: Box<dyn Hardware>) {
        self.app
            .insert_non_send_resource(AttachedHardware(hardware));
    }

    fn frame(&mut self) {
        let (world, step) = (self.app.world_mut(), Duration::from_secs_f32(TICK_S));
        world.resource_mut::<Time<Virtual>>().advance_by(step);
        world.resource_mut::<Time<Fixed>>().advance_by(step);
        world.run_schedule(PreUpdate);
        world.run_schedule(FixedUpdate);
        world.run_schedule(Last);
        self.resource::<ButtonInput<KeyCode>>().clear();
    }

    fn run(&mut self, seconds: f32) {
        (0..(seconds / TICK_S).round() as u32).for_each(|_| self.frame());
    }

    fn hold(&mut self, key: KeyCode, seconds: f32) {
        self.resource::<ButtonInput<KeyCode>>().press(key);
        self.run(seconds);
        self.resource::<ButtonInput<KeyCode>>().release(key);
        self.frame();
    }

    fn tap(&mut self, key: KeyCode) {
        self.hold(key, TICK_S);
    }

    fn resource<R: Resource>(&mut self) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    fn get<C: Component>(&self) -> &C {
        self.app.world().get(self.car).unwrap()
    }

    fn speed_mps(&self) -> f32 {
        self.get::<Car>().speed_mps()
    }
}
