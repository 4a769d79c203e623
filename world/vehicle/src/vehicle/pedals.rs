//! What a practised driver knows of a vehicle's pedals. Nothing here changes the vehicle.

use super::Vehicle;
use crate::drivetrain::Drivetrain;
use crate::drivetrain::clutch::{self, CLUTCH_RESERVE};
use crate::{GRAVITY_MPS2, PowertrainSheet, RAD_PER_S_PER_RPM, ramp};

/// Positions of the three pedals, each 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[allow(missing_docs)]
pub struct Pedals {
    pub throttle: f32,
    pub brake: f32,
    pub clutch: f32,
}

/// Enough throttle to tell hill hold that the driver means to go.
const LIGHTEST_TOUCH: f32 = 0.005;
/// In idle speeds: the clutch goes down below the first, and may come right up above the second.
const LUGGING: (f32, f32) = (1.05, 1.25);
/// The engine has met the gearbox when they differ by less than this many idle speeds.
const MATCHED: f32 = 0.2;
/// How quickly the throttle brings a free engine to the speed that it is wanted at.
const REVVING_S: f32 = 0.4;

impl Vehicle {
    /// The throttle and brake that give about this acceleration in the direction of the gear, allowing for slope and drag.
    pub fn pedals_for_acceleration(&self, acceleration_mps2: f32) -> (f32, f32) {
        let Some((drivetrain, powertrain)) = self.drive_parts() else {
            return (0.0, 0.0);
        };
        let (needed_n, n_per_nm) = (self.needed_n(acceleration_mps2), drivetrain.n_per_nm());
        let idle_rpm = powertrain.idle_rpm;
        let clutched = ramp(self.rpm(), 1.05 * idle_rpm, 1.3 * idle_rpm + 1.0);
        let idle_n = drivetrain.creep_nm.abs() / drivetrain.gears.wheel_radius_m;
        let pedal_up_n = idle_n - drivetrain.engine.braking_nm(powertrain) * n_per_nm * clutched;
        if needed_n < pedal_up_n || n_per_nm == 0.0 {
            return (0.0, self.brake_for(pedal_up_n - needed_n));
        }
        let spin_up_nm = powertrain.inertia_kgm2 * acceleration_mps2 * n_per_nm;
        let torque_nm = needed_n / n_per_nm + spin_up_nm;
        let throttle = drivetrain
            .engine
            .pedal_for(powertrain, torque_nm, self.damage.health());
        (throttle.max(LIGHTEST_TOUCH), 0.0)
    }

    /// The same for a driver who may have a clutch to work, which slips until the engine and the gearbox meet.
    pub fn pedals_with_clutch(&self, acceleration_mps2: f32) -> Pedals {
        match self.drive_parts() {
            Some((drivetrain, powertrain))
                if !self.is_automated() && !self.clutch_may_close(drivetrain, powertrain) =>
            {
                let needed_n = self.needed_n(acceleration_mps2);
                let needed_nm = if self.gear() == 0 {
                    0.0
                } else {
                    needed_n / drivetrain.n_per_nm().max(1.0)
                };
                Pedals {
                    brake: self.brake_for(-needed_n),
                    ..self.slip_clutch(drivetrain, powertrain, needed_nm)
                }
            }
            _ => {
                let (throttle, brake) = self.pedals_for_acceleration(acceleration_mps2);
                Pedals {
                    throttle,
                    brake,
                    clutch: 0.0,
                }
            }
        }
    }

    /// How fast it would start to roll against its gear with the brakes off. Below zero, the engine has taken the weight.
    pub fn roll_back_mps2(&self) -> f32 {
        let drive_n = self.drivetrain.as_ref().map_or(0.0, |drivetrain| {
            drivetrain.output_nm / drivetrain.gears.wheel_radius_m
        });
        (self.slope_n() - drive_n) * self.gear_direction() / self.whole_mass_kg()
    }

    pub(super) fn whole_mass_kg(&self) -> f32 {
        self.mass.mass_kg + self.towed_kg
    }

    pub(super) fn drive_parts(&self) -> Option<(&Drivetrain, &PowertrainSheet)> {
        self.drivetrain.as_ref().zip(self.sheet.powertrain.as_ref())
    }

    fn needed_n(&self, acceleration_mps2: f32) -> f32 {
        let rolling_mps2 = self.sheet.axles[0].tyre.rolling_resistance * GRAVITY_MPS2;
        self.whole_mass_kg() * (acceleration_mps2 + rolling_mps2)
            + self.drag_n()
            + self.slope_n() * self.gear_direction()
    }

    fn gear_direction(&self) -> f32 {
        if self.gear() < 0 { -1.0 } else { 1.0 }
    }

    fn brake_for(&self, force_n: f32) -> f32 {
        // A trailer brakes whatever of its mass stands on its own wheels.
        let on_own_wheels_n: f32 = self
            .wheels
            .iter()
            .map(|wheel| wheel.strut.static_load_n)
            .sum();
        let share = self.mass.mass_kg.max(on_own_wheels_n / GRAVITY_MPS2) / self.whole_mass_kg();
        (force_n * share.min(1.0) / self.full_brake_n()).clamp(0.0, 1.0)
    }

    fn geared_rpm(&self, drivetrain: &Drivetrain, powertrain: &PowertrainSheet) -> f32 {
        (drivetrain.gears).rpm_in(powertrain, self.gear(), self.speed_mps())
    }

    fn clutch_may_close(&self, drivetrain: &Drivetrain, powertrain: &PowertrainSheet) -> bool {
        let geared_rpm = self.geared_rpm(drivetrain, powertrain);
        let is_closed = self.driver.applied.clutch < 0.2;
        let (slowest, slip) = if is_closed {
            // The tyres' own slip must not open it again.
            (LUGGING.0, MATCHED + 0.15 * geared_rpm / powertrain.idle_rpm)
        } else {
            (LUGGING.1, MATCHED)
        };
        geared_rpm > slowest * powertrain.idle_rpm
            && (self.rpm() - geared_rpm).abs() < slip * powertrain.idle_rpm
    }

    /// The clutch passes `needed_nm`, and the throttle holds the engine at the speed that suits.
    fn slip_clutch(
        &self,
        drivetrain: &Drivetrain,
        powertrain: &PowertrainSheet,
        needed_nm: f32,
    ) -> Pedals {
        let (engine, idle_rpm, rpm) = (&drivetrain.engine, powertrain.idle_rpm, self.rpm());
        let geared_rpm = self.geared_rpm(drivetrain, powertrain);
        let is_rolling = geared_rpm > LUGGING.1 * idle_rpm;
        if needed_nm <= 0.0 && !is_rolling {
            return Pedals {
                clutch: 1.0,
                ..Pedals::default()
            };
        }
        let effort = ramp(needed_nm, 0.0, engine.peak_nm * self.damage.health());
        let launch_rpm = 1.4 * idle_rpm + 0.25 * effort * (powertrain.redline_rpm - idle_rpm);
        let wanted_rpm = if is_rolling && self.gear() > 1 {
            geared_rpm
        } else {
            geared_rpm.max(launch_rpm)
        };
        let spare_nm = powertrain.torque_nm(rpm)
            * self.damage.health()
            * ramp(rpm, 0.9 * idle_rpm, wanted_rpm.min(launch_rpm));
        let least_nm = if is_rolling {
            0.1 * engine.peak_nm
        } else {
            0.0
        };
        let capacity_nm = CLUTCH_RESERVE * engine.peak_nm;
        let passing_nm = capacity_nm * clutch::engagement(self.driver.applied.clutch);
        let revving_nm =
            powertrain.inertia_kgm2 * (wanted_rpm - rpm) * RAD_PER_S_PER_RPM / REVVING_S;
        let load_nm = passing_nm.min(needed_nm.max(0.0));
        Pedals {
            throttle: engine
                .pedal_for(powertrain, load_nm + revving_nm, self.damage.health())
                .max(LIGHTEST_TOUCH),
            brake: 0.0,
            clutch: clutch::pedal_for(needed_nm.min(spare_nm).max(least_nm) / capacity_nm),
        }
    }
}
