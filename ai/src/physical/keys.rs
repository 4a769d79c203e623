//! Driving as someone at a keyboard must: late, and with nothing between off and on.

use std::collections::VecDeque;

use giveway_sim::Clock;
use giveway_sim::vehicle::Car;
use giveway_vehicle::{Controls, Device};

/// From seeing the road to moving a finger.
pub(super) const REACTION_S: f32 = 0.25;
/// No key is held or left for less than this.
const TAP_S: f32 = 0.05;

#[derive(Default)]
pub(super) struct Keys {
    /// What the driver wanted at each tick that it has not yet reacted to.
    in_mind: VecDeque<Controls>,
    held: Controls,
    /// How far the steering has fallen short of what was wanted, summed over time.
    owed: f32,
}

impl Keys {
    /// The keys to hold now, given what an ideal driver would do.
    pub fn press(&mut self, wanted: Controls, car: &Car, clock: &Clock) -> Controls {
        self.in_mind.push_back(wanted);
        if self.in_mind.len() as f32 * clock.step_s() <= REACTION_S {
            return Controls {
                brake: 1.0,
                device: Device::Keys,
                ..Controls::default()
            };
        }
        let Some(wanted) = self.in_mind.pop_front() else {
            return self.held;
        };
        let short = wanted.steer - car.steer_position();
        // Taps overshoot, so it is their average that has to be right.
        self.owed = 0.97 * self.owed + short * clock.step_s();
        if !clock
            .tick()
            .is_multiple_of((TAP_S / clock.step_s()).round() as u64)
        {
            return self.held;
        }
        let urge = short + self.owed / TAP_S;
        let worth_a_tap = 0.15
            * car
                .steer_for_curvature(1.0 / car.speed_mps().powi(2).max(10.0), car.speed_mps())
                .abs();
        let key = |is_down: bool| if is_down { 1.0 } else { 0.0 };
        let applied = car.applied_controls();
        // Letting go centres the wheel, so the opposite key is only for crossing the middle.
        let towards_middle =
            urge * car.steer_position() < 0.0 && wanted.steer * car.steer_position() > 0.0;
        self.held = Controls {
            steer: urge.signum() * key(urge.abs() > worth_a_tap && !towards_middle),
            throttle: key(wanted.throttle > applied.throttle + 0.02),
            brake: key(
                wanted.brake > 0.0 && (wanted.brake > applied.brake || car.speed_mps().abs() < 0.3)
            ),
            device: Device::Keys,
            ..wanted
        };
        self.held
    }
}
