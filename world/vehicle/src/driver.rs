//! The driver's hands and feet: what keys and sticks become by the time they reach the vehicle.

use crate::body::Motion;
use crate::steering::SteeringMap;
use crate::{Assists, Controls, Device, approach, follow, ramp};

/// How long a held key takes to wind on all the useful lock, when parking and on a motorway.
const KEY_STEER_S: (f32, f32) = (1.0, 1.8);
/// Steering unwinds this much faster on release, and faster again under the opposite key.
const KEY_RELEASE_PACE: f32 = 1.3;
const KEY_REVERSAL_PACE: f32 = 2.5;
/// How long a key takes to press each pedal fully, and to release it.
const KEY_THROTTLE_S: (f32, f32) = (0.5, 0.2);
const KEY_BRAKE_S: (f32, f32) = (0.7, 0.15);
const KEY_CLUTCH_S: (f32, f32) = (0.1, 2.5);
const PAD_LAG_S: f32 = 0.08;
/// How long a rider takes to go from upright to the deepest lean.
const RIDER_TIP_IN_S: f32 = 0.7;
/// Strain starts at this acceleration and is complete at the next.
const STRAINING_MPS2: (f32, f32) = (5.0, 12.0);
const STRAINED_LAG_S: f32 = 0.3;
/// A fully strained driver's wander, as a share of the useful lock.
const STRAINED_WANDER: f32 = 0.05;
/// How long on the move tires a driver out, and how long a break with the engine off undoes that.
const TIRING_S: f32 = 2400.0;
const RESTING_S: f32 = 120.0;

#[derive(Debug, Clone, Default)]
pub(crate) struct Driver {
    /// As they reach the vehicle.
    pub applied: Controls,
    /// 0 to 1.
    pub fatigue: f32,
    hands: f32,
    g_strain: f32,
    awake_s: f32,
}

/// What the driver feels.
pub(crate) struct Seat<'a> {
    pub map: &'a SteeringMap,
    pub motion: &'a Motion,
    pub assists: Assists,
    pub leans: bool,
    pub acceleration_mps2: f32,
}

impl Driver {
    pub fn step(&mut self, controls: Controls, seat: &Seat, dt: f32) {
        let before = self.applied;
        self.applied = controls;
        if controls.device == Device::Keys {
            let pedal = |now: f32, key: f32, (press_s, release_s): (f32, f32)| {
                approach(now, key, dt / if key > now { press_s } else { release_s })
            };
            self.applied.throttle = pedal(before.throttle, controls.throttle, KEY_THROTTLE_S);
            self.applied.brake = pedal(before.brake, controls.brake, KEY_BRAKE_S);
            self.applied.clutch = pedal(before.clutch, controls.clutch, KEY_CLUTCH_S);
        }
        if seat.assists.driver_strain {
            self.tire(controls.ignition, seat.motion.velocity.x.abs() > 1.0, dt);
        }
        let useful = seat.map.useful_lock(seat.motion.velocity.x);
        self.hands = self.move_hands(&controls, seat, useful, dt);
        self.applied.steer = if seat.leans {
            // A rider cannot turn the bars any faster or further than the machine can lean.
            approach(
                before.steer,
                self.hands.clamp(-useful, useful),
                useful * dt / RIDER_TIP_IN_S,
            )
        } else if seat.assists.driver_strain {
            self.strained(before.steer, seat, useful, dt)
        } else {
            self.hands
        };
    }

    fn tire(&mut self, ignition: bool, is_moving: bool, dt: f32) {
        if is_moving {
            self.fatigue = approach(self.fatigue, 1.0, dt / TIRING_S);
        } else if !ignition {
            self.fatigue = approach(self.fatigue, 0.0, dt / RESTING_S);
        }
    }

    fn move_hands(&self, controls: &Controls, seat: &Seat, useful: f32, dt: f32) -> f32 {
        let velocity = seat.motion.velocity;
        let reach = if seat.assists.speed_sensitive_steering || seat.leans {
            // Catching a slide takes more lock than cornering does.
            let slide = velocity.y * controls.steer.signum() / velocity.x.abs().max(5.0);
            (useful + 1.5 * slide.max(0.0)).min(1.0)
        } else {
            1.0
        };
        let target = controls.steer * reach;
        match controls.device {
            Device::Wheel => controls.steer,
            Device::Pad => follow(self.hands, target, PAD_LAG_S, dt),
            Device::Keys => {
                let wind_s =
                    KEY_STEER_S.0 + (KEY_STEER_S.1 - KEY_STEER_S.0) * ramp(velocity.x, 5.0, 30.0);
                let pace = match (target * self.hands < 0.0, target.abs() < self.hands.abs()) {
                    (true, _) => KEY_REVERSAL_PACE,
                    (_, true) => KEY_RELEASE_PACE,
                    _ => 1.0,
                };
                approach(
                    self.hands,
                    target,
                    reach.max(self.hands.abs()) * pace * dt / wind_s,
                )
            }
        }
    }

    fn strained(&mut self, steer: f32, seat: &Seat, useful: f32, dt: f32) -> f32 {
        let felt = ramp(seat.acceleration_mps2, STRAINING_MPS2.0, STRAINING_MPS2.1);
        self.g_strain = follow(self.g_strain, felt, 1.5, dt);
        self.awake_s = (self.awake_s + dt) % 3600.0;
        let strain = (self.g_strain + self.fatigue).min(1.0);
        // Two slow waves that never line up stand in for noise, and need no random numbers.
        let wander = (libm::sinf(0.9 * self.awake_s) + libm::sinf(2.3 * self.awake_s)) / 2.0;
        let moving = ramp(seat.motion.velocity.x.abs(), 0.0, 10.0);
        let aim = self.hands + wander * strain * STRAINED_WANDER * useful * moving;
        follow(steer, aim.clamp(-1.0, 1.0), strain * STRAINED_LAG_S, dt)
    }
}
