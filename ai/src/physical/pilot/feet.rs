//! Pedals, gear lever and handbrake.

use giveway_vehicle::{Controls, GearLever, Gearbox, Pedals, Vehicle};

/// How quickly a shortfall in acceleration is made up for.
const LEARNING_PER_S: f32 = 0.8;
/// Below this speed a driver who wants less than this acceleration stops, and stays stopped.
const CRAWL_MPS: f32 = 0.3;
const MOVING_OFF_MPS2: f32 = 0.25;
const HOLDING_BRAKE: f32 = 0.5;
/// The last of a stop is this gentle, or as hard as was asked for.
const LAST_BRAKING_MPS2: f32 = 0.8;
/// The clutch is down far enough to change gear.
const CLUTCH_DOWN: f32 = 0.85;
/// How long the clutch takes to go down, and to come up at the quickest.
const CLUTCH_S: (f32, f32) = (0.12, 0.5);
const SHORTEST_GEAR_S: f32 = 1.5;

/// What the driver wants of the vehicle.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    /// In the direction of travel.
    pub acceleration_mps2: f32,
    pub reversing: bool,
}

#[derive(Default)]
pub(super) struct Feet {
    /// What has been asked for, delayed as the vehicle's answer is.
    expected_mps2: f32,
    /// How much more acceleration it has learnt to ask for than it wants.
    trim_mps2: f32,
    last_speed_mps: f32,
    last: Pedals,
    gear: i8,
    in_gear_s: f32,
}

impl Feet {
    /// Every control but the steering.
    pub fn work(&mut self, car: &Vehicle, demand: Demand, step_s: f32) -> Controls {
        let speed_mps = car.speed_mps() * if demand.reversing { -1.0 } else { 1.0 };
        let gained_mps2 =
            (speed_mps - std::mem::replace(&mut self.last_speed_mps, speed_mps)) / step_s;
        let wanted_mps2 = demand.acceleration_mps2;
        let is_stopping =
            (speed_mps < CRAWL_MPS && wanted_mps2 < MOVING_OFF_MPS2) || speed_mps < -CRAWL_MPS;
        let mut pedals = if is_stopping {
            self.stop(car, speed_mps, wanted_mps2, step_s)
        } else {
            let trim_mps2 = self.learn(wanted_mps2, gained_mps2, speed_mps, step_s);
            car.pedals_with_clutch(wanted_mps2 + trim_mps2)
        };
        let gear = self.choose_gear(car, demand.reversing, step_s);
        let lever = if car.is_automated() {
            pedals.clutch = 0.0;
            lever_for(car, gear)
        } else {
            self.work_clutch(car, gear, &mut pedals, step_s)
        };
        self.last = pedals;
        // The handbrake takes over from the foot brake until the engine can hold the hill.
        let would_roll_back = !is_stopping && speed_mps < 0.1 && car.roll_back_mps2() > 0.05;
        Controls {
            throttle: pedals.throttle,
            brake: pedals.brake,
            clutch: pedals.clutch,
            handbrake: f32::from(would_roll_back && !car.assists.hill_hold),
            gear: lever,
            starter: !car.engine_running(),
            ..Controls::default()
        }
    }

    fn stop(&mut self, car: &Vehicle, speed_mps: f32, wanted_mps2: f32, step_s: f32) -> Pedals {
        /// The foot presses down to its holding pressure over this long.
        const SETTLING_S: f32 = 0.2;
        (self.trim_mps2, self.expected_mps2) = (0.0, 0.0);
        let easing = car
            .pedals_with_clutch(wanted_mps2.min(-LAST_BRAKING_MPS2))
            .brake;
        let brake = if speed_mps > 0.05 {
            // Any pressure at all ends an automatic's creep.
            easing.max(0.03)
        } else {
            (self.last.brake + step_s / SETTLING_S)
                .min(HOLDING_BRAKE)
                .max(easing)
        };
        Pedals {
            throttle: 0.0,
            brake,
            clutch: 1.0,
        }
    }

    /// What to add to the acceleration that is asked for, to make up for what the vehicle has failed to give.
    fn learn(&mut self, wanted_mps2: f32, gained_mps2: f32, speed_mps: f32, step_s: f32) -> f32 {
        const ANSWER_S: f32 = 0.3;
        self.expected_mps2 += (wanted_mps2 - self.expected_mps2) * step_s / ANSWER_S;
        // Standing against a kerb takes much more than any slope or load does.
        let most_mps2 = if speed_mps < CRAWL_MPS { 3.0 } else { 0.4 };
        let short_mps2 = (self.expected_mps2 - gained_mps2).clamp(-1.0, 1.0);
        self.trim_mps2 =
            (self.trim_mps2 + short_mps2 * LEARNING_PER_S * step_s).clamp(-1.5, most_mps2);
        // A weak engine is no reason to brake less.
        if wanted_mps2 < -0.5 {
            self.trim_mps2 = self.trim_mps2.min(0.0);
        }
        self.trim_mps2
    }

    fn choose_gear(&mut self, car: &Vehicle, reversing: bool, step_s: f32) -> i8 {
        self.in_gear_s += step_s;
        let best = if reversing {
            -1
        } else {
            car.suggested_gear() as i8
        };
        let must_change =
            best.signum() != self.gear.signum() || car.speed_mps().abs() < 1.0 && best < self.gear;
        if best != self.gear && (must_change || self.in_gear_s > SHORTEST_GEAR_S) {
            (self.gear, self.in_gear_s) = (best, 0.0);
        }
        self.gear
    }

    /// Moves the lever only with the clutch down, and the clutch no faster than a foot can.
    fn work_clutch(&self, car: &Vehicle, gear: i8, pedals: &mut Pedals, step_s: f32) -> GearLever {
        if gear != car.gear() || !car.engine_running() {
            (pedals.throttle, pedals.clutch) = (0.0, 1.0);
        }
        pedals.clutch = pedals.clutch.clamp(
            self.last.clutch - step_s / CLUTCH_S.1,
            self.last.clutch + step_s / CLUTCH_S.0,
        );
        let is_down = car.applied_controls().clutch > CLUTCH_DOWN;
        lever_for(car, if is_down { gear } else { car.gear() })
    }
}

fn lever_for(car: &Vehicle, gear: i8) -> GearLever {
    match (gear, car.gearbox) {
        (..0, _) => GearLever::Reverse,
        (0, _) => GearLever::Neutral,
        (_, Gearbox::Automatic) => GearLever::Drive,
        (_, Gearbox::Manual) => GearLever::Gear(gear as u8),
    }
}
