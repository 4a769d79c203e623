//! Hands and feet: turning a driver's line and acceleration into a vehicle's controls.

use bevy::prelude::*;
use giveway_sim::vehicle::{Car, DriverControls};
use giveway_sim::{Cabin, Clock, Lamps, Pose, UserId, Weather};
use giveway_vehicle::{Controls, GearLever};

use super::Autopilot;
use super::keys::{Keys, REACTION_S};
use crate::Traffic;
use crate::driver::{Driver, Moment};
use crate::traffic::Atlas;

/// The heading settles onto the line over this much travel, which must outlast the tyres' lag.
const SETTLING_S: f32 = 0.45;
/// An offset from the line closes over this many settling lengths; four is critically damped.
const CLOSING_LENGTHS: f32 = 3.5;
/// A driver who has been asking to move for this long without moving is caught on something.
const STUCK_S: f32 = 5.0;
const BACKING_OFF_S: f32 = 3.0;

/// What the hands and feet remember between ticks.
#[derive(Component, Default)]
pub(crate) struct Pilot {
    /// The sat-nav destination that it is making for.
    pub goal: Option<Vec2>,
    /// How much more acceleration it has learnt to ask for than it wants.
    trim_mps2: f32,
    last_speed_mps: f32,
    stuck_s: f32,
    backing_off_s: f32,
    keys: Keys,
}

pub(super) fn work_controls(
    traffic: Res<Traffic>,
    clock: Res<Clock>,
    weather: Res<Weather>,
    mut vehicles: Query<(
        &UserId,
        &Car,
        &Transform,
        Option<&Autopilot>,
        &mut Pilot,
        &mut DriverControls,
        &mut Lamps,
        &mut Cabin,
    )>,
) {
    let moment = Moment::new(&traffic.atlas, &clock, &weather);
    for (id, car, transform, autopilot, mut pilot, mut controls, mut lamps, mut cabin) in
        &mut vehicles
    {
        let Some(driver) = traffic.roster.driver_of(*id) else {
            controls.0 = Controls::parked();
            continue;
        };
        let on_keys = autopilot == Some(&Autopilot::Keyboard);
        let steer = steer(
            driver,
            car,
            Pose::of(transform),
            if on_keys { REACTION_S } else { 0.0 },
            &clock,
            moment.atlas,
        );
        let wanted = pilot.pedals(driver, car, steer, clock.step_s());
        controls.0 = if on_keys {
            pilot.keys.press(wanted, car, &clock)
        } else {
            wanted
        };
        *lamps = Lamps {
            brake: lamps.brake,
            reverse: lamps.reverse,
            ..driver.lamps(&moment)
        };
        cabin.wipers = moment.needs_wipers();
    }
}

/// Steers for where the vehicle will be after `delay_s`.
///
/// The curvature asked for is the one that brings the pivot's heading round to the line's, one
/// settling length ahead. On a steady bend that is exactly the bend's own, so no corner is cut.
fn steer(
    driver: &Driver,
    car: &Car,
    pose: Pose,
    delay_s: f32,
    clock: &Clock,
    atlas: &Atlas,
) -> f32 {
    let (sheet, speed_mps) = (&car.sheet, car.speed_mps().max(0.0));
    let turned = Vec2::from_angle(car.yaw_rate_rad_per_s() * delay_s / 2.0);
    let pivot = pose.position.truncate()
        + pose.direction() * sheet.pivot_x_m()
        + turned.rotate(pose.direction()) * speed_mps * delay_s;
    let heading = turned.rotate(turned.rotate(pose.direction()));
    // The point held on the line lies ahead of the pivot, so the nose swings out as much as the tail cuts in.
    let towing = car.sheet.standard_trailer().is_some();
    let lead_m = if towing {
        0.0
    } else {
        0.55 * sheet.wheelbase_m()
    };
    let held = pivot + heading * lead_m;
    let guess_m = driver.front_m - sheet.body.length_m / 2.0
        + speed_mps * (clock.since_traffic_step_s() + delay_s);
    let (at_m, left_m, _) = driver.nearest_on_line(held, guess_m, atlas);
    let lag_s = if sheet.leans() {
        2.0 * SETTLING_S
    } else {
        SETTLING_S + delay_s / 2.0
    };
    let settling_m = (lag_s * speed_mps).max(lead_m).max(1.3);
    let wanted = driver.direction_at(at_m - lead_m + settling_m + 0.1 * speed_mps, atlas);
    let turn_rad = libm::atan2f(heading.perp_dot(wanted), heading.dot(wanted))
        - libm::atanf(left_m / (CLOSING_LENGTHS * settling_m));
    car.steer_for_curvature(
        libm::tanf(turn_rad.clamp(-1.2, 1.2)) / settling_m,
        speed_mps,
    )
}

impl Pilot {
    fn pedals(&mut self, driver: &Driver, car: &Car, steer: f32, step_s: f32) -> Controls {
        /// The share of any shortfall in acceleration that the feet make up each second.
        const LEARNING_PER_S: f32 = 1.5;
        let (speed_mps, wanted_mps2) =
            (car.speed_mps(), driver.outlook.acceleration_mps2.max(-10.0));
        let actual_mps2 =
            (speed_mps - std::mem::replace(&mut self.last_speed_mps, speed_mps)) / step_s;
        let base = Controls {
            steer,
            starter: !car.engine_running(),
            ..Controls::default()
        };
        self.stuck_s = if wanted_mps2 > 0.5 && speed_mps < 0.15 {
            self.stuck_s + step_s
        } else {
            0.0
        };
        if self.stuck_s > STUCK_S {
            self.backing_off_s = BACKING_OFF_S;
        }
        if self.backing_off_s > 0.0 {
            (self.backing_off_s, self.stuck_s) = (self.backing_off_s - step_s, 0.0);
            let (throttle, brake) = if self.backing_off_s < 0.6 {
                (0.0, 0.6)
            } else {
                (if speed_mps > -1.2 { 0.3 } else { 0.0 }, 0.0)
            };
            return Controls {
                steer: -steer,
                throttle,
                brake,
                gear: GearLever::Reverse,
                ..base
            };
        }
        if speed_mps < 0.3 && wanted_mps2 < 0.25 {
            self.trim_mps2 = 0.0;
            return Controls { brake: 0.5, ..base };
        }
        let most_mps2 = if speed_mps < 1.0 { 3.0 } else { 0.6 };
        self.trim_mps2 = (self.trim_mps2
            + (wanted_mps2 - actual_mps2).clamp(-2.0, 2.0) * LEARNING_PER_S * step_s)
            .clamp(-1.0, most_mps2);
        let (throttle, brake) = car.pedals_for_acceleration(
            wanted_mps2
                + if wanted_mps2 < -0.5 {
                    self.trim_mps2.min(0.0)
                } else {
                    self.trim_mps2
                },
        );
        Controls {
            throttle,
            brake,
            ..base
        }
    }
}
