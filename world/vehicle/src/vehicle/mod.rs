//! A vehicle in motion.

mod brakes;
mod pedals;
mod placing;
mod readouts;
mod step;

use std::sync::Arc;

use glam::{Vec2, Vec3};

pub use pedals::Pedals;

use crate::assists::AssistState;
use crate::balance::Rider;
use crate::body::Motion;
use crate::driver::Driver;
use crate::drivetrain::{Drivetrain, Hub};
use crate::steering::{self, SteeringFeel, SteeringMap, TrackSplit};
use crate::{
    Assists, Controls, Damage, GRAVITY_MPS2, GearLever, Gearbox, MassProperties, Payload,
    VehicleSheet, Wheel, calibration,
};

/// The changing state of one vehicle or trailer, apart from its rigid body.
#[derive(Debug, Clone)]
pub struct Vehicle {
    /// The driving aids in use. They may change at any time.
    pub assists: Assists,
    /// Who works the clutch. It may change at any time.
    pub gearbox: Gearbox,
    /// The mass of a hitched trailer, which hill hold and [`Vehicle::pedals_for_acceleration`] allow for.
    pub towed_kg: f32,
    sheet: Arc<VehicleSheet>,
    payload: Payload,
    mass: MassProperties,
    /// The mean load on a wheel at rest.
    nominal_load_n: f32,
    wheels: Vec<Wheel>,
    hubs: Vec<Hub>,
    drivetrain: Option<Drivetrain>,
    map: SteeringMap,
    driver: Driver,
    feel: SteeringFeel,
    track_split: TrackSplit,
    assist_state: AssistState,
    rider: Option<Rider>,
    damage: Damage,
    motion: Motion,
    /// From everything but gravity, in the body frame.
    acceleration: Vec3,
    /// In the world; `None` after the vehicle has been put somewhere.
    last_velocity: Option<Vec3>,
    /// The foot brake, with whatever hill hold adds.
    service_brake: f32,
    /// Put down at rest, and no pedal has been touched since.
    waiting: bool,
}

impl Vehicle {
    /// A vehicle at rest with its engine running and its tank full. The sheet must have no
    /// [faults](VehicleSheet::faults), which holds for any that was loaded.
    pub fn new(sheet: Arc<VehicleSheet>, assists: Assists, gearbox: Gearbox) -> Self {
        let axle_loads_kg = sheet.axle_loads_kg();
        let (wheels, hubs) = build_wheels(&sheet);
        let nominal_load_n = axle_loads_kg.iter().sum::<f32>() * GRAVITY_MPS2 / wheels.len() as f32;
        let mut vehicle = Self {
            assists,
            gearbox,
            towed_kg: 0.0,
            payload: Payload::default(),
            mass: sheet.mass_properties(Payload::default()),
            nominal_load_n,
            drivetrain: sheet
                .powertrain
                .as_ref()
                .map(|powertrain| Drivetrain::new(&sheet, powertrain, &wheels)),
            wheels,
            hubs,
            map: SteeringMap::new(&sheet, &axle_loads_kg, nominal_load_n),
            driver: Driver::default(),
            feel: SteeringFeel::default(),
            track_split: TrackSplit::default(),
            assist_state: AssistState::default(),
            rider: sheet.leans().then(Rider::default),
            damage: Damage::default(),
            motion: Motion {
                sky: Vec3::Z,
                ..Motion::default()
            },
            acceleration: Vec3::Z * GRAVITY_MPS2,
            last_velocity: None,
            service_brake: 0.0,
            waiting: true,
            sheet,
        };
        vehicle.set_rolling(0.0);
        vehicle
    }

    /// Takes on as much of a payload as there is room for. The body then needs the new [`Vehicle::mass`].
    pub fn set_payload(&mut self, payload: Payload) {
        self.payload = self.sheet.load_space.fit(payload);
        self.mass = self.sheet.mass_properties(self.payload);
        self.map.safe_lateral_mps2 = steering::safe_lateral_mps2(&self.sheet, self.payload);
    }

    /// Sets what is in the tank or the battery, 0 to 1.
    pub fn set_fuel_share(&mut self, share: f32) {
        if let (Some(drivetrain), Some(powertrain)) = (&mut self.drivetrain, &self.sheet.powertrain)
        {
            drivetrain.engine.fuel =
                (crate::ramp(share.max(0.0), 0.0, 1.0) * powertrain.energy.capacity()).into();
        }
    }

    /// Stops the engine, as if it had been left off. It needs the starter to run again.
    pub fn stop_engine(&mut self) {
        if let Some(drivetrain) = &mut self.drivetrain {
            (drivetrain.engine.running, drivetrain.engine.hub.speed) = (false, 0.0);
        }
    }

    /// How tired the driver is, 0 to 1. It matters only with [`Assists::driver_strain`].
    pub fn set_fatigue(&mut self, fatigue: f32) {
        self.driver.fatigue = crate::ramp(fatigue.max(0.0), 0.0, 1.0);
    }

    /// Takes a blow at a point of the body frame.
    pub fn suffer_impact(&mut self, point: Vec3, impulse_ns: f32) {
        const UNSEATING_MPS: f32 = 5.0;
        let change_mps = impulse_ns / self.mass.mass_kg;
        self.damage
            .crash(&self.sheet, &mut self.wheels, point, change_mps);
        if let Some(rider) = &mut self.rider {
            rider.thrown_off |= change_mps > UNSEATING_MPS;
        }
    }

    /// Sets what is broken, as from a saved game, and mends every tyre. The default is a full repair.
    pub fn set_damage(&mut self, damage: Damage) {
        self.damage = damage;
        for wheel in &mut self.wheels {
            wheel.punctured = false;
        }
    }

    /// Flattens the tyre with this index in [`Vehicle::wheels`], if there is one.
    pub fn puncture(&mut self, wheel: usize) {
        if let Some(wheel) = self.wheels.get_mut(wheel) {
            wheel.punctured = true;
        }
    }

    /// What to step this vehicle's trailer with: its brakes follow the towing vehicle's.
    pub fn trailer_controls(&self) -> Controls {
        let applied = self.driver.applied;
        let handbrake = if applied.gear == GearLever::Park && self.speed_mps().abs() < 1.0 {
            1.0
        } else {
            applied.handbrake
        };
        Controls {
            brake: self.service_brake,
            handbrake,
            ..Controls::default()
        }
    }

    /// Whether it works its own clutch, or has none.
    pub fn is_automated(&self) -> bool {
        let electric = self
            .sheet
            .powertrain
            .as_ref()
            .is_some_and(|powertrain| powertrain.is_electric());
        self.gearbox == Gearbox::Automatic || self.assists.auto_clutch || electric
    }
}

/// Each wheel spins on a hub of its own, except that a track turns all of one side as hub 0 (left) or 1 (right).
fn build_wheels(sheet: &VehicleSheet) -> (Vec<Wheel>, Vec<Hub>) {
    let (mut wheels, mut hubs) = (Vec::new(), Vec::<Hub>::new());
    for (index, (axle, strut)) in sheet
        .axles
        .iter()
        .zip(calibration::struts(sheet))
        .enumerate()
    {
        for (side, y_m) in axle.wheel_offsets_m().enumerate() {
            let hub = if sheet.steering.tracks.is_some() {
                side
            } else {
                wheels.len()
            };
            hubs.resize(hubs.len().max(hub + 1), Hub::default());
            hubs[hub].inertia_kgm2 += axle.tyre.spin_inertia_kgm2;
            wheels.push(Wheel::new(
                index,
                Vec2::new(axle.x_m, y_m),
                axle.tyre.radius_m,
                strut,
                hub,
            ));
        }
    }
    (wheels, hubs)
}
