//! An autopilot for yards and car parks, which follows [`Path`]s instead of lanes and looks out for nothing.

mod outfit;
mod path;
#[cfg(test)]
mod tests;
mod tracking;

use std::collections::VecDeque;

use bevy::prelude::*;
use giveway_roads::Side;
use giveway_sim::vehicle::{Car, DriverControls, Towing};
use giveway_sim::{Cabin, Clock, Glance, Lamps, Pose};
use giveway_vehicle::Controls;
pub(super) use outfit::Drawbar;
pub use outfit::Outfit;
pub use path::{Path, Placement};
use tracking::Seat;

use super::feet::{Demand, Feet};
use super::keys::{Keys, REACTION_S};

/// How long a look, or any other small thing, takes.
const MOMENT_S: f32 = 0.7;
/// From a command to stop to the foot's moving.
const ALARM_S: f32 = 0.35;
const STANDING_MPS: f32 = 0.03;
const LOCKS_PER_S: f32 = 1.6;
/// The vehicle waits for the wheel to come this near to the lock that it sets off on.
const READY_LOCK: f32 = 0.3;
const HOLDING_MPS2: f32 = -1.0;
/// A signal for moving off is cancelled after this far.
const SIGNALLED_M: f32 = 6.0;

/// One thing for a [`Manoeuvring`] driver to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Fastens the seat belt.
    FastenBelt,
    /// Starts the engine, unless it is running.
    StartEngine,
    /// Takes one look.
    Look(Glance),
    /// Signals until it is under way.
    Signal(Side),
    /// Selects reverse and stands, so that its lamps show what it means to do.
    SelectReverse,
    /// Drives a path at no more than a speed in m/s. It stops at the end, unless [`Order::StopAtOnce`] comes next.
    Follow(Path, f32),
    /// Brakes as hard as it can.
    StopAtOnce,
    /// Puts the handbrake on until it next moves off.
    Secure,
}

/// On a vehicle, carries out [`Order`]s through its controls, and then holds it still.
///
/// An [`Autopilot`](crate::Autopilot) on the same vehicle is set aside until this is removed.
#[derive(Component, Default)]
pub struct Manoeuvring {
    /// Whether it has to stand for now, as whoever looks out for it says.
    pub is_held: bool,
    orders: VecDeque<Order>,
    progress: Progress,
    steer: f32,
    is_secured: bool,
    feet: Feet,
    keys: Option<Keys>,
}

/// How far the present order has got.
#[derive(Default)]
struct Progress {
    spent_s: f32,
    along_m: f32,
    has_set_off: bool,
    is_halting: bool,
}

impl Manoeuvring {
    /// A driver with these orders.
    pub fn new(orders: impl IntoIterator<Item = Order>) -> Self {
        Self {
            orders: orders.into_iter().collect(),
            ..default()
        }
    }

    /// The same driver, with on/off keys and a quarter of a second's reaction.
    pub fn on_keys(self) -> Self {
        Self {
            keys: Some(Keys::default()),
            ..self
        }
    }

    /// Whether every order has been carried out.
    pub fn is_done(&self) -> bool {
        self.orders.is_empty()
    }

    fn delay_s(&self) -> f32 {
        if self.keys.is_some() { REACTION_S } else { 0.0 }
    }

    fn work(&mut self, seat: &Seat, lamps: &mut Lamps, cabin: &mut Cabin, step_s: f32) -> Controls {
        let car = seat.car;
        let next_path = self.orders.iter().find_map(|order| match order {
            Order::Follow(path, _) => Some(path),
            _ => None,
        });
        let is_moving = car.speed_mps().abs() > STANDING_MPS;
        let mut demand = Demand {
            acceleration_mps2: HOLDING_MPS2,
            reversing: next_path.map_or(car.gear() < 0, Path::is_reversing),
        };
        let mut wanted_steer = self.steer;
        self.progress.spent_s += step_s;
        let (spent_s, mut is_alarmed) = (self.progress.spent_s, false);
        let is_over = spent_s > MOMENT_S;
        cabin.glance = Glance::Ahead;
        let is_done = match self.orders.front() {
            None => false,
            Some(Order::FastenBelt) => {
                cabin.belt |= is_over;
                is_over
            }
            Some(Order::StartEngine) => is_over && car.engine_running(),
            Some(&Order::Look(glance)) => {
                cabin.glance = glance;
                is_over
            }
            Some(&Order::Signal(side)) => {
                lamps.indicator = Some(side);
                is_over
            }
            Some(Order::SelectReverse) => {
                demand.reversing = true;
                is_over && car.gear() < 0
            }
            Some(Order::Secure) => {
                self.is_secured = true;
                spent_s > 2.0 * MOMENT_S
            }
            Some(Order::StopAtOnce) => {
                (demand.acceleration_mps2, wanted_steer, is_alarmed) =
                    (0.0, 0.0, spent_s > ALARM_S);
                is_alarmed && !is_moving
            }
            Some(Order::Follow(path, speed_mps)) => {
                let runs_on = self.orders.get(1) == Some(&Order::StopAtOnce);
                (wanted_steer, demand.acceleration_mps2) =
                    self.progress.follow(seat, path, *speed_mps, runs_on);
                if self.is_held {
                    demand.acceleration_mps2 = 2.0 * HOLDING_MPS2;
                }
                let Progress {
                    along_m,
                    is_halting,
                    has_set_off,
                    ..
                } = self.progress;
                self.is_secured &= !has_set_off;
                lamps.indicator = lamps
                    .indicator
                    .filter(|_| along_m < SIGNALLED_M && !is_halting);
                if path.is_reversing() || self.is_held {
                    cabin.glance = rearward_glance(spent_s);
                }
                if runs_on {
                    along_m >= path.length_m()
                } else {
                    is_halting && !is_moving
                }
            }
        };
        let may_start = !self.orders.contains(&Order::StartEngine)
            || self.orders.front() == Some(&Order::StartEngine);
        if is_done {
            self.orders.pop_front();
            self.progress = default();
        }
        self.steer +=
            (wanted_steer - self.steer).clamp(-LOCKS_PER_S * step_s, LOCKS_PER_S * step_s);
        let mut controls = Controls {
            steer: self.steer,
            ..self.feet.work(car, demand, step_s)
        };
        controls.handbrake = controls.handbrake.max(f32::from(self.is_secured));
        (controls.ignition, controls.starter) = (
            may_start || car.engine_running(),
            may_start && controls.starter,
        );
        if is_alarmed {
            (controls.throttle, controls.brake, controls.clutch) =
                (0.0, 1.0, f32::from(!car.is_automated()));
        }
        match &mut self.keys {
            Some(keys) => keys.press(controls, car, step_s),
            None => controls,
        }
    }
}

impl Progress {
    /// The steering position and the acceleration that a path calls for.
    fn follow(&mut self, seat: &Seat, path: &Path, speed_mps: f32, runs_on: bool) -> (f32, f32) {
        self.along_m = path.nearest_m(seat.axle.position, self.along_m);
        let steer = seat.steer(path, self.along_m);
        let is_in_gear = f32::from(seat.car.gear().signum()) == path.way();
        self.has_set_off |= is_in_gear && (steer - seat.car.steer_position()).abs() < READY_LOCK;
        let left_m = if runs_on {
            f32::INFINITY
        } else {
            path.length_m() - self.along_m
        };
        let speed_mps = seat.steerable_mps(path, self.along_m, speed_mps);
        let acceleration_mps2 = seat.acceleration_mps2(path.way(), speed_mps, left_m);
        self.is_halting |= acceleration_mps2.is_none();
        let halting_mps2 = HOLDING_MPS2 * (2.0 * seat.car.speed_mps().abs()).clamp(1.0, 4.0);
        (
            steer,
            acceleration_mps2
                .filter(|_| self.has_set_off && !self.is_halting)
                .unwrap_or(halting_mps2),
        )
    }
}

/// Mostly behind, and by turns to each side.
fn rearward_glance(spent_s: f32) -> Glance {
    const ROUND: [Glance; 4] = [
        Glance::InsideMirror,
        Glance::Shoulder(Side::Left),
        Glance::InsideMirror,
        Glance::Shoulder(Side::Right),
    ];
    ROUND[(spent_s / (2.0 * MOMENT_S)) as usize % ROUND.len()]
}

pub(in crate::physical) fn work_controls(
    clock: Res<Clock>,
    mut drivers: Query<(
        Entity,
        Option<&Towing>,
        &mut Manoeuvring,
        &mut DriverControls,
        &mut Lamps,
        &mut Cabin,
    )>,
    bodies: Query<(&Car, &Transform)>,
) {
    let body = |entity| {
        let (car, transform) = bodies.get(entity).ok()?;
        Some((&car.vehicle, Pose::of(transform).into()))
    };
    for (vehicle, towing, mut driver, mut controls, mut lamps, mut cabin) in &mut drivers {
        if let Some((car, middle)) = body(vehicle) {
            let trailer = towing
                .and_then(|towing| body(towing.0))
                .map(|(_, middle)| middle);
            let seat = Seat::new(car, middle, trailer, driver.delay_s());
            controls.0 = driver.work(&seat, &mut lamps, &mut cabin, clock.step_s());
        }
    }
}
