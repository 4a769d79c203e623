//! Steering the front axle along a [`Track`].

use bevy::math::Vec2;
use giveway_vehicle::{GRAVITY_MPS2, Vehicle};

use super::track::{Course, Room, Track};

/// Winding lock on by key adds this share to the reaction time, and less above this speed.
const WINDING_SHARE: f32 = 0.5;
const WINDING_MPS: f32 = 5.0;
/// From a wish to the wheel.
const HANDS_LAG_S: f32 = 0.02;
/// The track's bend is read over this much time, and at least this share of the vehicle's reach.
const SPAN_S: f32 = 0.25;
pub(super) const SPAN_REACHES: f32 = 0.5;
/// The bend is read this many slip lengths ahead of a point this many wheelbases behind the front axle.
const SLIP_LEAD: f32 = 1.8;
const BEND_WHEELBASES: f32 = 0.5;
/// The heading settles in this time, and in this share of any reaction time more.
const SETTLING_S: f32 = 0.25;
const SETTLING_DELAY_SHARE: f32 = 0.2;
/// An offset closes over this many settling distances, and no less than this.
const CLOSING_LAGS: f32 = 3.0;
pub(super) const SHORTEST_CLOSING_M: f32 = 4.0;
/// Steering that has not yet taken effect is averaged over this share of the delay.
const PENDING_SHARE: f32 = 0.5;
/// The vehicle answers the wheel within this many slip lengths.
const ANSWER_SLIPS: f32 = 0.5;
/// How long it takes to feel too little turn, and a sideways drift.
const SHORTFALL_FELT_S: f32 = 0.4;
const DRIFT_FELT_S: f32 = 3.0;
/// How far the wheel can be wound in a second, in full locks.
pub(super) const LOCKS_PER_S: f32 = 1.6;

#[derive(Default)]
pub(super) struct Hands {
    steer: f32,
    /// Whether the wheel is taken to be where it is first wanted, with no winding.
    is_already_steering: bool,
    /// The mean of what has been asked for and has not yet taken effect.
    pub curvature: f32,
    pub room: Room,
    feel: Feel,
}

impl Hands {
    pub fn already_steering() -> Self {
        Self {
            is_already_steering: true,
            ..Self::default()
        }
    }

    /// The steering position that will be right once `delay_s` has passed.
    pub fn steer(&mut self, car: &Vehicle, course: &Course, delay_s: f32, step_s: f32) -> f32 {
        let (sheet, speed_mps) = (car.sheet(), car.speed_mps().max(0.0));
        let wheelbase_m = sheet.wheelbase_m();
        // Keys take a while to wind on as much lock as a slow turn needs.
        let winding_s = WINDING_SHARE * delay_s * (WINDING_MPS / speed_mps).min(1.0).powi(2);
        let ahead_s = delay_s + winding_s + HANDS_LAG_S;
        let yaw_rate = (car.yaw_rate_rad_per_s() + self.curvature * speed_mps) / 2.0;
        let half_turn = Vec2::from_angle(yaw_rate * ahead_s / 2.0);
        let heading = half_turn.rotate(half_turn.rotate(course.direction));
        let front = course.position
            + course.direction * sheet.pivot_x_m()
            + half_turn.rotate(course.direction) * speed_mps * ahead_s
            + heading * wheelbase_m;

        self.room.follow(car, course, speed_mps * step_s);
        let track = Track::new(car, course, self.room);
        let (at_m, left_m) = track.nearest(
            front,
            course.near_m + sheet.axles[0].x_m + speed_mps * ahead_s,
        );
        // Tyres only turn a vehicle by slipping, so its body points along the track this far ahead of where it is.
        let rear_tyre = &sheet.axles[sheet.axles.len() - 1].tyre;
        let slip_m = speed_mps.powi(2) / (rear_tyre.cornering_stiffness * GRAVITY_MPS2);
        self.feel.update(car, slip_m, step_s);
        let span_m = (SPAN_S * speed_mps)
            .max(1.5)
            .max(SPAN_REACHES * track.reach_m);
        let wanted = track.direction(at_m + slip_m, span_m);
        let bend = track.curvature(
            at_m + SLIP_LEAD * slip_m - BEND_WHEELBASES * wheelbase_m,
            span_m,
        );

        // The heading settles over a distance that outlasts every lag, and an offset closes over several of those.
        let lag_m = (SETTLING_S + delay_s * SETTLING_DELAY_SHARE) * speed_mps + slip_m;
        let (settling_m, closing_m) = (
            lag_m.max(wheelbase_m),
            (CLOSING_LAGS * lag_m).max(SHORTEST_CLOSING_M),
        );
        let turn_rad = libm::atan2f(heading.perp_dot(wanted), heading.dot(wanted))
            - self.feel.drift_rad
            - libm::atanf(left_m / closing_m);
        // At a crawl this points the front wheels along the track. At speed, the bend ahead supplies most of the turn.
        let curvature = libm::tanf(turn_rad.clamp(-1.2, 1.2)) / settling_m
            + bend * (1.0 - wheelbase_m / settling_m);
        let curvature = curvature.clamp(-sheet.max_curvature(), sheet.max_curvature());
        self.curvature +=
            (curvature - self.curvature) * step_s / (PENDING_SHARE * ahead_s + step_s);
        let steer =
            (car.steer_for_curvature(curvature, speed_mps) + self.feel.shortfall).clamp(-1.0, 1.0);
        self.wind_towards(steer, step_s)
    }

    /// The steering position that keeps the rear axle to the line in reverse.
    pub fn steer_back(&mut self, car: &Vehicle, course: &Course, step_s: f32) -> f32 {
        const AIM_M: f32 = 6.0;
        let sheet = car.sheet();
        let axle = course.position + course.direction * sheet.pivot_x_m();
        let aim = (course.line)(course.near_m + sheet.pivot_x_m() - AIM_M) - axle;
        let curvature = 2.0 * course.direction.perp_dot(aim) / aim.length_squared().max(1.0);
        self.wind_towards(
            car.steer_for_curvature(curvature, 0.0).clamp(-1.0, 1.0),
            step_s,
        )
    }

    fn wind_towards(&mut self, steer: f32, step_s: f32) -> f32 {
        if std::mem::take(&mut self.is_already_steering) {
            self.steer = steer;
        }
        self.steer += (steer - self.steer).clamp(-LOCKS_PER_S * step_s, LOCKS_PER_S * step_s);
        self.steer
    }
}

/// How the vehicle's answer to the wheel differs from what was expected, as it does under a load, on snow or after a crash.
#[derive(Default)]
struct Feel {
    /// The steering position, delayed as the answer is.
    answered: f32,
    /// The part of it that has failed to turn the vehicle.
    shortfall: f32,
    /// How far left of the expected way the vehicle is travelling.
    drift_rad: f32,
}

impl Feel {
    fn update(&mut self, car: &Vehicle, slip_m: f32, step_s: f32) {
        /// A turn is too slight to feel below this speed.
        const SLOWEST_MPS: f32 = 2.0;
        /// More lock than this much cornering takes would only scrub the tyres.
        const MOST_MPS2: f32 = 3.0;
        let speed_mps = car.speed_mps().max(SLOWEST_MPS);
        let answer_s =
            (ANSWER_SLIPS * slip_m + car.sheet().axles[0].tyre.relaxation_m) / speed_mps + step_s;
        self.answered += (car.steer_position() - self.answered) * step_s / answer_s;
        let curvature = car.yaw_rate_rad_per_s() / speed_mps;
        let most = car
            .steer_for_curvature(MOST_MPS2 / speed_mps.powi(2), speed_mps)
            .min(0.2);
        let is_felt = f32::from(speed_mps > SLOWEST_MPS);
        let shortfall =
            (self.answered - car.steer_for_curvature(curvature, speed_mps)).clamp(-most, most);
        self.shortfall += (is_felt * shortfall - self.shortfall) * step_s / SHORTFALL_FELT_S;
        let drift_rad = (car.sideways_mps() / speed_mps + slip_m * curvature).clamp(-0.1, 0.1);
        self.drift_rad += (is_felt * drift_rad - self.drift_rad) * step_s / DRIFT_FELT_S;
    }
}
