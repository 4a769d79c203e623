//! What a crash breaks.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{VehicleSheet, Wheel, ramp};

/// Bumpers shrug off a change of speed below the first; the second wrecks the vehicle.
const HARMLESS_MPS: f32 = 1.2;
const WRECKING_MPS: f32 = 16.0;
const LAMP_BREAKING_MPS: f32 = 2.5;
const TYRE_CUTTING_MPS: f32 = 6.0;
/// A kerb's edge bends the steering from this closing speed, and bursts the tyre from the next.
const KERB_BENDING_MPS: f32 = 6.0;
const KERB_BURSTING_MPS: f32 = 12.0;
/// The figures above are for a wheel of this radius; a larger one takes more.
const CAR_WHEEL_RADIUS_M: f32 = 0.3;
const WORST_PULL_RAD: f32 = 0.03;
/// Even a wreck can limp home.
const WORST_POWER_LOSS: f32 = 0.7;

/// A corner's cluster of lamps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Lamp {
    FrontLeft,
    FrontRight,
    RearLeft,
    RearRight,
}

/// What is broken. Punctures are on each [`Wheel`].
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Damage {
    /// 0 is as new and 1 is a wreck.
    pub bodywork: f32,
    /// The share of the engine's torque that is gone.
    pub power_loss: f32,
    /// How far the road wheels point left with the steering centred.
    pub steering_pull_rad: f32,
    /// In the order of [`Lamp`].
    pub broken_lamps: [bool; 4],
}

impl Damage {
    /// The share of its power that the engine has left.
    pub(crate) fn health(&self) -> f32 {
        1.0 - self.power_loss
    }

    /// Whether a corner's lamps are out.
    pub fn is_broken(&self, lamp: Lamp) -> bool {
        self.broken_lamps[lamp as usize]
    }

    /// A blow at `point` of the body that changed the vehicle's velocity by `change_mps`.
    pub(crate) fn crash(
        &mut self,
        sheet: &VehicleSheet,
        wheels: &mut [Wheel],
        point: Vec3,
        change_mps: f32,
    ) {
        let severity = ramp(change_mps, HARMLESS_MPS, WRECKING_MPS);
        let along = 2.0 * point.x / sheet.body.length_m;
        let across = 2.0 * point.y / sheet.body.width_m;
        self.bodywork = (self.bodywork + severity).min(1.0);
        if along > 0.3 {
            self.power_loss = (self.power_loss + severity * severity).min(WORST_POWER_LOSS);
            self.bend_steering(severity, point.y);
        }
        if change_mps > LAMP_BREAKING_MPS && along.abs() > 0.7 {
            let (left, right) = if along > 0.0 {
                (Lamp::FrontLeft, Lamp::FrontRight)
            } else {
                (Lamp::RearLeft, Lamp::RearRight)
            };
            self.broken_lamps[left as usize] |= across > -0.3;
            self.broken_lamps[right as usize] |= across < 0.3;
        }
        if change_mps > TYRE_CUTTING_MPS && sheet.steering.tracks.is_none() {
            for wheel in wheels {
                wheel.punctured |=
                    wheel.centre.truncate().distance(point.truncate()) < 2.0 * wheel.radius_m;
            }
        }
    }

    /// A wheel has met a kerb's edge at `closing_mps`.
    pub(crate) fn strike_kerb(
        &mut self,
        sheet: &VehicleSheet,
        wheel: &mut Wheel,
        closing_mps: f32,
    ) {
        let felt_mps = closing_mps * CAR_WHEEL_RADIUS_M / wheel.radius_m;
        if felt_mps <= KERB_BENDING_MPS || sheet.steering.tracks.is_some() {
            return;
        }
        wheel.punctured |= felt_mps > KERB_BURSTING_MPS;
        if sheet.axles[wheel.axle].steer_ratio != 0.0 {
            self.bend_steering(
                0.2 * ramp(felt_mps, KERB_BENDING_MPS, KERB_BURSTING_MPS),
                wheel.centre.y,
            );
        }
    }

    /// A wheel that is knocked back pulls the vehicle towards its own side.
    fn bend_steering(&mut self, severity: f32, side: f32) {
        let pull_rad = self.steering_pull_rad + (severity * WORST_PULL_RAD).copysign(side);
        self.steering_pull_rad = pull_rad.clamp(-WORST_PULL_RAD, WORST_PULL_RAD);
    }
}
