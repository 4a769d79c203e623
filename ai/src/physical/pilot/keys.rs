//! Driving as someone at a keyboard must: late, and with nothing between off and on.

use std::collections::VecDeque;

use giveway_vehicle::{Controls, Device, Vehicle};

/// How long a finger remembers a shortfall, and how much weight it gives it.
const MEMORY_S: f32 = 0.3;
const OWED_WEIGHT: f32 = 2.0;
/// Less cornering than this is not worth a tap.
const LEAST_TAP_MPS2: f32 = 0.1;
/// The clutch key goes down again when the pedal is this much too high.
const CLUTCH_SLACK: f32 = 0.4;
/// From seeing the road to moving a finger.
pub(super) const REACTION_S: f32 = 0.25;
/// No key is held or left for less than this.
const TAP_S: f32 = 0.05;

#[derive(Default)]
pub(super) struct Keys {
    /// What the driver wanted at each tick that it has not yet reacted to.
    in_mind: VecDeque<Controls>,
    held: Controls,
    held_s: f32,
    steer: Finger,
    throttle: Finger,
    brake: Finger,
}

/// Taps overshoot, so it is their average that has to be right.
#[derive(Default)]
struct Finger {
    /// How far its control has lately fallen short of what was wanted, on average.
    owed: f32,
}

impl Finger {
    /// How much further the control should go.
    fn urge(&mut self, wanted: f32, applied: f32, step_s: f32) -> f32 {
        self.owed += (wanted - applied - self.owed) * step_s / MEMORY_S;
        wanted - applied + OWED_WEIGHT * self.owed
    }
}

impl Keys {
    /// The keys to hold now, given what an ideal driver would do.
    pub fn press(&mut self, wanted: Controls, car: &Vehicle, step_s: f32) -> Controls {
        self.in_mind.push_back(wanted);
        let has_reacted = self.in_mind.len() as f32 * step_s > REACTION_S;
        let Some(wanted) = self.in_mind.pop_front_if(|_| has_reacted) else {
            return Controls {
                device: Device::Keys,
                ..Controls::parked()
            };
        };
        let applied = car.applied_controls();
        let steer = self.steer.urge(wanted.steer, applied.steer, step_s);
        let throttle = self
            .throttle
            .urge(wanted.throttle, applied.throttle, step_s);
        let brake = self.brake.urge(wanted.brake, applied.brake, step_s);
        self.held_s -= step_s;
        if self.held_s > step_s / 2.0 {
            return self.held;
        }
        self.held_s = TAP_S;

        let speed_mps = car.speed_mps();
        let worth_a_tap =
            car.steer_for_curvature(LEAST_TAP_MPS2 / speed_mps.powi(2).max(10.0), speed_mps);
        // Letting go centres the wheel, so the opposite key is only for crossing the middle.
        let is_unwinding = steer * applied.steer < 0.0 && wanted.steer * applied.steer > 0.0;
        let is_centred = applied.steer.abs() < worth_a_tap && steer.abs() < worth_a_tap;
        self.held = Controls {
            steer: steer.signum() * f32::from(!is_unwinding && !is_centred),
            throttle: f32::from(wanted.throttle > 0.0 && throttle > 0.0),
            brake: f32::from(wanted.brake > 0.0 && (brake > 0.0 || speed_mps.abs() < 0.05)),
            // The key lets the clutch up slowly enough by itself.
            clutch: f32::from(wanted.clutch > 0.9 || wanted.clutch > applied.clutch + CLUTCH_SLACK),
            device: Device::Keys,
            ..wanted
        };
        self.held
    }
}
