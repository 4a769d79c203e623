//! A rig that needs no physics engine.

use glam::{Mat3, Vec3};

use super::{Course, Rig, Setup};
use crate::{BodyState, Controls, TICK_S, Vehicle, Wrench, hitch_torque};

/// As many as Rapier's solver takes, so that the two rigs integrate alike.
const SUBSTEPS: u8 = 4;

/// Integrates a vehicle and its trailer as free rigid bodies. Only the wheels touch the ground.
#[derive(Debug, Clone)]
pub struct PlainRig {
    course: Course,
    tower: Unit,
    trailer: Option<Unit>,
    pressed_n: f32,
}

#[derive(Debug, Clone)]
struct Unit {
    vehicle: Vehicle,
    body: BodyState,
    wrench: Wrench,
}

impl Unit {
    fn new(vehicle: Vehicle, body: BodyState) -> Self {
        Self {
            vehicle,
            body,
            wrench: Wrench::default(),
        }
    }

    fn arm_to(&self, point: Vec3) -> Vec3 {
        self.body.rotation * (point - self.vehicle.mass().centre)
    }

    /// How much an impulse at `arm` changes the velocity there.
    fn give(&self, arm: Vec3, impulse: Vec3) -> Vec3 {
        impulse / self.vehicle.mass().mass_kg
            + self
                .body
                .turn_from(self.vehicle.mass(), arm.cross(impulse))
                .cross(arm)
    }

    fn strike(&mut self, arm: Vec3, impulse: Vec3) {
        self.body.velocity += impulse / self.vehicle.mass().mass_kg;
        self.body.angular_velocity += self.body.turn_from(self.vehicle.mass(), arm.cross(impulse));
    }
}

/// Applies the impulse that keeps a ball joint together.
fn join(tower: &mut Unit, hitch: Vec3, trailer: &mut Unit, coupling: Vec3) {
    const CLOSING_PER_S: f32 = 20.0;
    let (tower_arm, trailer_arm) = (tower.arm_to(hitch), trailer.arm_to(coupling));
    let velocity_at =
        |unit: &Unit, arm: Vec3| unit.body.velocity + unit.body.angular_velocity.cross(arm);
    let gap = tower.body.point(hitch) - trailer.body.point(coupling);
    let parting =
        velocity_at(tower, tower_arm) - velocity_at(trailer, trailer_arm) + gap * CLOSING_PER_S;
    let [x, y, z] = Vec3::AXES
        .map(|axis| (tower.give(tower_arm, axis) + trailer.give(trailer_arm, axis)) * 1e3);
    let impulse = Mat3::from_cols(x, y, z).inverse() * parting * 1e3;
    tower.strike(tower_arm, -impulse);
    trailer.strike(trailer_arm, impulse);
}

impl Rig for PlainRig {
    fn new(setup: &Setup) -> Self {
        let build = |sheet| Vehicle::new(sheet, setup.assists, setup.gearbox);
        let mut vehicle = build(setup.sheet.clone());
        vehicle.set_payload(setup.payload);
        let trailer = setup
            .sheet
            .trailer
            .clone()
            .filter(|_| setup.hitched)
            .map(build);
        vehicle.towed_kg = trailer
            .as_ref()
            .map_or(0.0, |trailer| trailer.mass().mass_kg);
        let body = vehicle
            .place(
                &setup.course,
                Vec3::ZERO,
                setup.heading_rad,
                setup.speed_mps,
                trailer.as_ref(),
            )
            .unwrap_or_default();
        let trailer = trailer.and_then(|mut trailer| {
            let state = trailer.place_behind(&setup.course, &vehicle, &body)?;
            Some(Unit::new(trailer, state))
        });
        Self {
            course: setup.course.clone(),
            tower: Unit::new(vehicle, body),
            trailer,
            pressed_n: 0.0,
        }
    }

    fn tick(&mut self, controls: &Controls) {
        let Self {
            course,
            tower,
            trailer,
            pressed_n,
        } = self;
        tower.wrench = tower.vehicle.step(controls, &tower.body, course, TICK_S);
        tower.wrench.force.z -= *pressed_n;
        let hitch = tower
            .vehicle
            .sheet()
            .hitch
            .as_ref()
            .map_or(Vec3::ZERO, |hitch| hitch.point());
        let coupling = trailer
            .as_ref()
            .and_then(|trailer| trailer.vehicle.sheet().coupling);
        if let (Some(trailer), Some(coupling)) = (trailer.as_mut(), coupling) {
            trailer.wrench = trailer.vehicle.step(
                &tower.vehicle.trailer_controls(),
                &trailer.body,
                course,
                TICK_S,
            );
            let torque = hitch_torque(
                coupling.kind,
                (&tower.body, tower.vehicle.mass()),
                (&trailer.body, trailer.vehicle.mass()),
            );
            trailer.wrench.torque += torque;
            tower.wrench.torque -= torque;
        }
        let dt = TICK_S / f32::from(SUBSTEPS);
        for _ in 0..SUBSTEPS {
            tower
                .body
                .accelerate(tower.vehicle.mass(), tower.wrench, dt);
            if let (Some(trailer), Some(coupling)) = (trailer.as_mut(), coupling) {
                trailer
                    .body
                    .accelerate(trailer.vehicle.mass(), trailer.wrench, dt);
                join(tower, hitch, trailer, coupling.point());
                trailer.body.coast(trailer.vehicle.mass(), dt);
            }
            tower.body.coast(tower.vehicle.mass(), dt);
        }
    }

    fn press(&mut self, force_n: f32) {
        self.pressed_n = force_n;
    }

    fn vehicle(&self) -> &Vehicle {
        &self.tower.vehicle
    }

    fn vehicle_mut(&mut self) -> &mut Vehicle {
        &mut self.tower.vehicle
    }

    fn body(&self) -> BodyState {
        self.tower.body
    }

    fn trailer_body(&self) -> Option<BodyState> {
        self.trailer.as_ref().map(|trailer| trailer.body)
    }
}
