//! What instruments, sound, picture and autopilots can read.

use std::sync::Arc;

use glam::Vec3;

use super::Vehicle;
use crate::{Controls, Damage, Interventions, MassProperties, Payload, VehicleSheet, Wheel};

impl Vehicle {
    /// What it was built from.
    pub fn sheet(&self) -> &Arc<VehicleSheet> {
        &self.sheet
    }

    /// With its payload.
    pub fn mass(&self) -> &MassProperties {
        &self.mass
    }

    /// What it carries besides the driver.
    pub fn payload(&self) -> Payload {
        self.payload
    }

    /// Along the body; negative when going backwards.
    pub fn speed_mps(&self) -> f32 {
        self.motion.velocity.x
    }

    /// Positive when turning left.
    pub fn yaw_rate_rad_per_s(&self) -> f32 {
        self.motion.yaw_rate()
    }

    /// What an accelerometer at the centre of mass reads, in the body frame.
    pub fn acceleration_mps2(&self) -> Vec3 {
        self.acceleration
    }

    /// How far the body leans to its left.
    pub fn lean_rad(&self) -> f32 {
        -libm::atan2f(self.motion.sky.y, self.motion.sky.z)
    }

    /// Whether it lies on its side or roof, or has thrown its rider.
    pub fn is_overturned(&self) -> bool {
        self.motion.sky.z < 0.4 || self.rider.as_ref().is_some_and(|rider| rider.thrown_off)
    }

    /// The roll moment that a motorcycle's rider is supplying.
    pub fn rider_effort_nm(&self) -> f32 {
        self.rider.as_ref().map_or(0.0, |rider| rider.effort_nm)
    }

    /// By axle from the front, left before right.
    pub fn wheels(&self) -> &[Wheel] {
        &self.wheels
    }

    /// What is broken.
    pub fn damage(&self) -> &Damage {
        &self.damage
    }

    /// Which assists are acting.
    pub fn interventions(&self) -> Interventions {
        self.assist_state.acting
    }

    /// Steering and pedals where they really are, after keys have been ramped and sticks smoothed.
    pub fn applied_controls(&self) -> &Controls {
        &self.driver.applied
    }

    /// -1 to 1 of full lock.
    pub fn steer_position(&self) -> f32 {
        self.driver.applied.steer
    }

    /// How far the steering wheel is turned to the left.
    pub fn steering_wheel_rad(&self) -> f32 {
        self.steer_position() * self.sheet.steering.turns * std::f32::consts::PI
    }

    /// What the steering wheel does to the driver's hands; positive pulls left. A car gives up to about 6 N m.
    pub fn steering_torque_nm(&self) -> f32 {
        self.feel.torque_nm
    }

    /// Of the engine or motor.
    pub fn rpm(&self) -> f32 {
        self.drivetrain
            .as_ref()
            .map_or(0.0, |drivetrain| drivetrain.engine.rpm().abs())
    }

    /// The share of full torque that the engine is making.
    pub fn engine_load(&self) -> f32 {
        self.drivetrain
            .as_ref()
            .map_or(0.0, |drivetrain| drivetrain.engine.load)
    }

    /// Whether the engine is firing, or the motor is live.
    pub fn engine_running(&self) -> bool {
        self.drivetrain
            .as_ref()
            .is_some_and(|drivetrain| drivetrain.engine.running)
    }

    /// Whether the engine was dragged to a stop and has not been restarted.
    pub fn stalled(&self) -> bool {
        self.drivetrain
            .as_ref()
            .is_some_and(|drivetrain| drivetrain.engine.stalled)
    }

    /// Whether the starter is turning.
    pub fn cranking(&self) -> bool {
        self.drivetrain
            .as_ref()
            .is_some_and(|drivetrain| drivetrain.engine.cranking_s > 0.0)
    }

    /// The gear that is in: -1 for reverse, 0 for neutral.
    pub fn gear(&self) -> i8 {
        self.drivetrain
            .as_ref()
            .map_or(0, |drivetrain| drivetrain.gears.engaged)
    }

    /// Whether a gear is being refused because the clutch is not down.
    pub fn grinding_gears(&self) -> bool {
        self.drivetrain
            .as_ref()
            .is_some_and(|drivetrain| drivetrain.gears.grinding)
    }

    /// The forward gear that an automatic would choose now.
    pub fn suggested_gear(&self) -> u8 {
        let parts = self.drivetrain.as_ref().zip(self.sheet.powertrain.as_ref());
        parts.map_or(0, |(drivetrain, powertrain)| {
            drivetrain.gears.best(powertrain, self.speed_mps()) as u8
        })
    }

    /// What is left in the tank or the battery, 0 to 1.
    pub fn fuel_share(&self) -> f32 {
        let parts = self.drivetrain.as_ref().zip(self.sheet.powertrain.as_ref());
        parts.map_or(0.0, |(drivetrain, powertrain)| {
            drivetrain.engine.fuel as f32 / powertrain.energy.capacity()
        })
    }

    /// Since it was made, in litres, or in kilowatt-hours for a battery.
    pub fn fuel_used(&self) -> f32 {
        self.drivetrain
            .as_ref()
            .map_or(0.0, |drivetrain| drivetrain.engine.fuel_used as f32)
    }

    /// The most that it can corner on a dry road without sliding or tipping.
    pub fn safe_lateral_mps2(&self) -> f32 {
        self.map.safe_lateral_mps2
    }

    /// The [`Controls::steer`] that holds the pivot on a path of this curvature (per metre, positive to the left).
    pub fn steer_for_curvature(&self, curvature: f32, speed_mps: f32) -> f32 {
        self.map.steer_for(curvature, speed_mps).clamp(-1.0, 1.0)
    }

    /// The throttle and brake that give about this acceleration in the direction of the gear, allowing for slope and drag.
    pub fn pedals_for_acceleration(&self, acceleration_mps2: f32) -> (f32, f32) {
        /// Enough to tell hill hold that the driver means to go.
        const LIGHTEST_TOUCH: f32 = 0.005;
        let (Some(drivetrain), Some(powertrain)) = (&self.drivetrain, &self.sheet.powertrain)
        else {
            return (0.0, 0.0);
        };
        let direction = if self.gear() < 0 { -1.0 } else { 1.0 };
        let mass_kg = self.mass.mass_kg + self.towed_kg;
        let rolling_mps2 = self.sheet.axles[0].tyre.rolling_resistance * crate::GRAVITY_MPS2;
        let needed_n = mass_kg * (acceleration_mps2 + rolling_mps2)
            + self.drag_n()
            + self.slope_n() * direction;

        let n_per_nm = drivetrain.leverage.abs() / drivetrain.gears.wheel_radius_m;
        let clutched = crate::ramp(
            self.rpm(),
            1.05 * powertrain.idle_rpm,
            1.3 * powertrain.idle_rpm + 1.0,
        );
        let idle_n = drivetrain.creep_nm.abs() / drivetrain.gears.wheel_radius_m;
        let pedal_up_n = idle_n - drivetrain.engine.braking_nm(powertrain) * n_per_nm * clutched;
        if needed_n < pedal_up_n {
            // A trailer brakes its own mass.
            let own_share = self.mass.mass_kg / mass_kg;
            let braked_kg: f32 = self
                .wheels
                .iter()
                .map(|wheel| wheel.strut.static_load_n / crate::GRAVITY_MPS2)
                .sum();
            let share = own_share.max(braked_kg / mass_kg).min(1.0);
            return (
                0.0,
                ((pedal_up_n - needed_n) * share / self.full_brake_n()).min(1.0),
            );
        }
        if n_per_nm == 0.0 {
            return (0.0, 0.0);
        }
        let spin_up_nm = powertrain.inertia_kgm2 * acceleration_mps2 * n_per_nm;
        (
            drivetrain
                .engine
                .pedal_for(powertrain, needed_n / n_per_nm + spin_up_nm)
                .max(LIGHTEST_TOUCH),
            0.0,
        )
    }
}
