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
const SENSING_S: f32 = 0.08;

#[derive(Debug, Clone, Default)]
pub(crate) struct Rider {
    pub thrown_off: bool,
    /// The roll moment that the rider supplies.
    pub effort_nm: f32,
    turn_mps2: f32,
}

impl Rider {
    /// The rider's torque, given that of the tyres. Both are in the body frame.
    pub fn balance(
        &mut self,
        motion: &Motion,
        mass: &MassProperties,
        tyre_torque: Vec3,
        dt: f32,
    ) -> Vec3 {
        self.thrown_off |= motion.sky.z < FALLEN_COSINE;
        if self.thrown_off {
            self.effort_nm = 0.0;
            return Vec3::ZERO;
        }
        self.turn_mps2 = follow(
            self.turn_mps2,
            motion.velocity.x * motion.yaw_rate(),
            SENSING_S,
            dt,
        );
        let wanted_roll =
            -libm::atanf(self.turn_mps2 / GRAVITY_MPS2).clamp(-DEEPEST_LEAN_RAD, DEEPEST_LEAN_RAD);
        let roll = libm::atan2f(motion.sky.y, motion.sky.z);
        let roll_rate = motion.angular_velocity.x - motion.yaw_rate() * motion.sky.x;
        let acceleration =
            LEAN_RAD_PER_S * (LEAN_RAD_PER_S * (wanted_roll - roll) - 2.0 * roll_rate);
        self.effort_nm = mass.inertia_kgm2.x * acceleration - tyre_torque.x;
        Vec3::X * self.effort_nm
    }
}

/// The share of throttle or brake that a rider keeps as `wheel` is about to lift.
pub(crate) fn keep_down(wheel: &Wheel) -> f32 {
    ramp(wheel.load_n() / wheel.strut.static_load_n, 0.0, 0.3)
}
