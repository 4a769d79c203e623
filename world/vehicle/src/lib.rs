//! Give Way's vehicle model, in plain Rust.
//!
//! A [`VehicleSheet`] describes a vehicle and a [`Vehicle`] is one in motion. The body itself belongs to a rigid-body
//! engine: each tick, [`Vehicle::step`] takes the body's state, the driver's [`Controls`] and the [`Ground`], and
//! returns the force and torque to put on the body.
//!
//! The world frame is x east, y north, z up. The body frame is x forward, y left, z up, from the point on the ground
//! under the middle of the body when it stands at its normal height.

#![warn(missing_docs)]

mod assists;
mod balance;
mod body;
pub mod calibration;
mod contact;
mod controls;
mod damage;
mod driver;
mod drivetrain;
pub mod proving;
mod sheet;
mod steering;
mod surface;
mod suspension;
mod towing;
mod tyre;
mod vehicle;
mod wheel;

#[cfg(test)]
mod tests;

pub use assists::Interventions;
pub use body::{BodyState, Wrench};
pub use controls::{AssistPreset, Assists, Controls, Device, GearLever, Gearbox};
pub use damage::{Damage, Lamp};
pub use sheet::*;
pub use surface::{Grip, Ground, GroundHit, RoadConditions, Surface};
pub use towing::{articulation_rad, hitch_torque};
pub use vehicle::{Pedals, Vehicle};
pub use wheel::{Contact, Wheel};

/// The gravity that the rigid-body engine must apply, down the z axis.
pub const GRAVITY_MPS2: f32 = 9.81;
/// At sea level and 15 °C.
pub const AIR_DENSITY_KG_PER_M3: f32 = 1.225;
/// The tick that the model is tuned and tested at. Shorter ones work too.
pub const TICK_S: f32 = 1.0 / 120.0;

const RAD_PER_S_PER_RPM: f32 = std::f32::consts::TAU / 60.0;

/// Moves `value` towards `target` by no more than `most`.
fn approach(value: f32, target: f32, most: f32) -> f32 {
    value + (target - value).clamp(-most, most)
}

/// One implicit step of a first-order lag, which is stable however short `lag_s` is.
fn follow(value: f32, target: f32, lag_s: f32, dt: f32) -> f32 {
    let next = value + (target - value) * dt / (lag_s + dt);
    // Arithmetic on the subnormal numbers that a lag decays into is slow.
    if (next - target).abs() < 1e-9 {
        target
    } else {
        next
    }
}

/// 0 at `from`, 1 at `to`, and held at those beyond them.
fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
