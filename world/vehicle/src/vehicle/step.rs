//! One tick of the model.

use super::Vehicle;
use crate::assists::Correction;
use crate::body::Motion;
use crate::driver::Seat;
use crate::drivetrain::DriveInput;
use crate::wheel::WheelInput;
use crate::{
    AIR_DENSITY_KG_PER_M3, BodyState, Controls, GRAVITY_MPS2, Ground, Wrench, balance, steering,
};

/// What [`Assists::extra_grip`](crate::Assists::extra_grip) multiplies friction by.
const EXTRA_GRIP: f32 = 1.1;

impl Vehicle {
    /// Advances by `dt` seconds and returns what to put on the body for that time, in the world frame and without gravity.
    pub fn step(
        &mut self,
        controls: &Controls,
        body: &BodyState,
        ground: &(impl Ground + ?Sized),
        dt: f32,
    ) -> Wrench {
        self.motion = Motion::of(body, self.mass.centre);
        let gained = body.velocity
            - self
                .last_velocity
                .replace(body.velocity)
                .unwrap_or(body.velocity);
        self.acceleration = body.rotation.inverse() * gained / dt + self.motion.sky * GRAVITY_MPS2;
        self.assist_state.begin_step(dt);
        self.take_controls(controls, dt);
        self.stand_wheels(body, ground, dt);
        let correction = self.stability_correction(dt);
        self.apply_brakes(correction, dt);
        self.drive(correction, dt);

        let mut wrench = self.roll_wheels(body, dt);
        if let Some(rider) = &mut self.rider {
            let asked_mps2 = self
                .map
                .lateral_mps2(self.driver.applied.steer, self.motion.velocity.x);
            wrench.torque += rider.balance(&self.motion, &self.mass, wrench.torque, asked_mps2, dt);
        }
        wrench.force -= self.motion.velocity.normalize_or_zero() * self.drag_n();

        let angle_rad = self.driver.applied.steer * self.sheet.max_steer_rad();
        let powered = self.engine_running();
        self.feel.step(
            &self.sheet,
            &self.wheels,
            angle_rad,
            self.motion.velocity.x,
            powered,
            dt,
        );
        Wrench {
            force: body.rotation * wrench.force,
            torque: body.rotation * wrench.torque,
        }
    }

    pub(super) fn drag_n(&self) -> f32 {
        self.sheet
            .body
            .drag_n(AIR_DENSITY_KG_PER_M3, self.motion.velocity.length())
    }

    fn take_controls(&mut self, controls: &Controls, dt: f32) {
        let controls = match &self.rider {
            Some(rider) if rider.thrown_off => Controls::parked(),
            _ => controls.sanitised(),
        };
        let seat = Seat {
            map: &self.map,
            motion: &self.motion,
            assists: self.assists,
            leans: self.rider.is_some(),
            acceleration_mps2: self.acceleration.truncate().length(),
        };
        self.driver.step(controls, &seat, dt);
    }

    fn stand_wheels(&mut self, body: &BodyState, ground: &(impl Ground + ?Sized), dt: f32) {
        let sheet = &*self.sheet;
        let tail = self.wheels[self.wheels.len() - 1].centre.with_z(0.0);
        let reflex_rad = self
            .rider
            .as_ref()
            .map_or(0.0, |_| balance::steer_into_slide(&self.motion, tail));
        let tangent = libm::tanf(
            self.driver.applied.steer * sheet.max_steer_rad()
                + self.damage.steering_pull_rad
                + reflex_rad,
        );
        let (wheelbase_m, conditions) = (sheet.wheelbase_m(), ground.conditions());
        for wheels in self.wheels.chunk_by_mut(|a, b| a.axle == b.axle) {
            let axle = &sheet.axles[wheels[0].axle];
            let static_load_n = wheels[0].strut.static_load_n * wheels.len() as f32;
            let side_force_n: f32 = wheels.iter().map(|wheel| wheel.side_force_n()).sum();
            let compliance =
                axle.compliance_steer_deg_per_g.to_radians() * side_force_n / static_load_n;
            // The side force that reaches the body through the links, and that of the wheels' own mass, moves load
            // across the axle without passing through the springs.
            let unsprung_n = axle.unsprung_kg * GRAVITY_MPS2;
            let roll_centre_m = axle.suspension.roll_centre_m;
            let link_height_m =
                roll_centre_m + (axle.tyre.radius_m - roll_centre_m) * unsprung_n / static_load_n;
            let link_n = if axle.is_single_wheel() {
                0.0
            } else {
                side_force_n * link_height_m / axle.track_m
            };
            let weight_n = unsprung_n * self.motion.sky.z / wheels.len() as f32;
            let other_sides_m = [
                wheels[wheels.len() - 1].compression_m,
                wheels[0].compression_m,
            ];
            for (wheel, other_side_m) in wheels.iter_mut().zip(other_sides_m) {
                let input = WheelInput {
                    body,
                    motion: &self.motion,
                    tyre: &axle.tyre,
                    nominal_load_n: axle.tyre.nominal_load_n.unwrap_or(self.nominal_load_n),
                    conditions,
                    grip_scale: if self.assists.extra_grip {
                        EXTRA_GRIP
                    } else {
                        1.0
                    },
                    steer_tangent: steering::wheel_tangent(sheet, wheel, tangent, wheelbase_m)
                        - compliance,
                    beside_spring_n: weight_n - link_n * wheel.centre.y.signum(),
                    other_side_m,
                    dt,
                };
                let kerb_strike_mps = wheel.stand(ground, &input);
                self.damage.strike_kerb(sheet, wheel, kerb_strike_mps);
            }
        }
        for hub in &mut self.hubs {
            hub.unload();
        }
        for wheel in &self.wheels {
            wheel.load_hub(&mut self.hubs[wheel.hub]);
        }
    }

    fn stability_correction(&mut self, dt: f32) -> Correction {
        let has_it = self.drivetrain.is_some()
            && self.rider.is_none()
            && self.sheet.steering.tracks.is_none();
        // Pulling the handbrake is asking for a slide.
        if !has_it || !self.assists.stability_control || self.driver.applied.handbrake > 0.5 {
            return Correction::default();
        }
        self.assist_state.stabilise(
            &self.map,
            &self.wheels,
            &self.motion,
            self.driver.applied.steer,
            dt,
        )
    }

    fn drive(&mut self, correction: Correction, dt: f32) {
        let (Some(drivetrain), Some(powertrain)) = (&mut self.drivetrain, &self.sheet.powertrain)
        else {
            return;
        };
        let (controls, speed_mps) = (&self.driver.applied, self.motion.velocity.x);
        let tracked = self.sheet.steering.tracks.is_some();
        let mut throttle = controls.throttle * (1.0 - correction.power_cut);
        if self.assists.traction_control && !tracked {
            let direction = f32::from(drivetrain.gears.engaged.signum());
            throttle *= 1.0
                - self
                    .assist_state
                    .traction_cut(&self.sheet, &self.wheels, direction, dt);
        }
        if self.rider.is_some() {
            let spare_n =
                self.mass.mass_kg * self.map.spare_grip_mps2(controls.steer, &self.motion);
            let spare_nm =
                spare_n * drivetrain.gears.wheel_radius_m / drivetrain.leverage.abs().max(1.0);
            throttle = throttle.min(drivetrain.engine.pedal_for(
                powertrain,
                spare_nm,
                self.damage.health(),
            ));
            throttle *= balance::keep_down(&self.wheels[0], &self.wheels[self.wheels.len() - 1]);
        }
        let input = DriveInput {
            controls,
            throttle,
            gearbox: self.gearbox,
            auto_clutch: self.assists.auto_clutch,
            speed_mps,
            creep_kg: if tracked {
                0.0
            } else {
                self.mass.mass_kg + self.towed_kg
            },
            health: self.damage.health(),
            track_split: self.track_split.step(
                &self.sheet,
                controls.steer,
                controls.brake.max(controls.handbrake),
                speed_mps,
                self.motion.yaw_rate(),
                dt,
            ),
            dt,
        };
        drivetrain.step(powertrain, &mut self.hubs, &input);
    }

    fn roll_wheels(&mut self, body: &BodyState, dt: f32) -> Wrench {
        for hub in &mut self.hubs {
            hub.speed = hub.next_speed(0.0, dt).0;
        }
        let mut wrench = Wrench::default();
        for wheel in &mut self.wheels {
            wheel.roll(
                self.hubs[wheel.hub].speed,
                body,
                self.mass.centre,
                &mut wrench,
                dt,
            );
        }
        wrench
    }
}
