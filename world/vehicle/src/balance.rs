//! The rider of a single-track vehicle.
//!
//! A rider balances by counter-steering and by shifting weight, faster than a player could with keys. Here that skill
//! is a roll moment which leans the machine to match its turn. In a steady turn the tyre forces balance the machine by
//! themselves and the moment is next to nothing; at rest it is the rider's foot.

use glam::Vec3;

use crate::body::Motion;
use crate::{GRAVITY_MPS2, MassProperties, Wheel, follow, ramp};

const DEEPEST_LEAN_RAD: f32 = 0.85;
/// The machine is down once its z axis is this far from the vertical, as a cosine.
const FALLEN_COSINE: f32 = 0.4;
const LEAN_RAD_PER_S: f32 = 12.0;
/// A rider ends a wheelie or a stoppie at this angle.
const STEEPEST_PITCH_RAD: f32 = 0.12;
/// A rider leans for the turn that they steer, and corrects for the one that they get over this time.
const CORRECTING_S: f32 = 0.6;

#[derive(Debug, Clone, Default)]
pub(crate) struct Rider {
    pub thrown_off: bool,
    /// The roll moment that the rider supplies.
    pub effort_nm: f32,
    misjudged_mps2: f32,
}

impl Rider {
    /// The rider's torque in the body frame, given that of the tyres and the lateral acceleration being steered for.
    pub fn balance(
        &mut self,
        motion: &Motion,
        mass: &MassProperties,
        tyre_torque: Vec3,
        asked_mps2: f32,
        dt: f32,
    ) -> Vec3 {
        self.thrown_off |= motion.sky.z < FALLEN_COSINE;
        if self.thrown_off {
            self.effort_nm = 0.0;
            return Vec3::ZERO;
        }
        self.misjudged_mps2 = follow(
            self.misjudged_mps2,
            motion.velocity.x * motion.yaw_rate() - asked_mps2,
            CORRECTING_S,
            dt,
        );
        let wanted_roll = -libm::atanf((asked_mps2 + self.misjudged_mps2) / GRAVITY_MPS2)
            .clamp(-DEEPEST_LEAN_RAD, DEEPEST_LEAN_RAD);
        let roll = libm::atan2f(motion.sky.y, motion.sky.z);
        let roll_rate = motion.angular_velocity.x - motion.yaw_rate() * motion.sky.x;
        let acceleration =
            LEAN_RAD_PER_S * (LEAN_RAD_PER_S * (wanted_roll - roll) - 2.0 * roll_rate);
        self.effort_nm = mass.inertia_kgm2.x * acceleration - tyre_torque.x;
        Vec3::X * self.effort_nm
    }
}

/// The share of throttle or brake that a rider keeps as the `light` wheel lifts and the `planted` one takes its load.
pub(crate) fn keep_down(light: &Wheel, planted: &Wheel) -> f32 {
    let pitch_rad = planted
        .stance()
        .map_or(0.0, |stance| stance.ground_pitch_rad().abs());
    let easing = 0.7 + 0.3 * ramp(light.load_n() / light.strut.static_load_n, 0.0, 0.2);
    if light.contact.is_some() {
        easing
    } else {
        easing * ramp(pitch_rad, STEEPEST_PITCH_RAD, STEEPEST_PITCH_RAD / 2.0)
    }
}

/// The angle by which the bars swing into a slide of the rear tyre, as the front wheel's trail makes them do.
pub(crate) fn steer_into_slide(motion: &Motion, tail: Vec3) -> f32 {
    const GRIPPING_SLIP: f32 = 0.05;
    const MOST_RAD: f32 = 0.3;
    let velocity = motion.velocity_at(tail);
    let slip = velocity.y / velocity.x.max(5.0);
    (1.5 * (slip - slip.clamp(-GRIPPING_SLIP, GRIPPING_SLIP))).clamp(-MOST_RAD, MOST_RAD)
}
