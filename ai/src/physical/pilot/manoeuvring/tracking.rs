//! Keeping the last axle on a [`Path`], and stopping at its end.

use giveway_vehicle::Vehicle;

use super::outfit::Drawbar;
use super::{Path, Placement};

/// The slowest that feet can hold a vehicle at.
const CREEP_MPS: f32 = 0.5;
/// The last of every path is taken at a creep.
const CREEP_M: f32 = 0.4;
const LAST_BRAKING_MPS2: f32 = 0.9;
const HARDEST_PULL_MPS2: f32 = 2.4;
const SPEED_GAIN_PER_S: f32 = 1.6;
/// From a wish to the road wheels.
const ANSWER_S: f32 = 0.1;
/// About how long a change of lock takes.
const WINDING_S: f32 = 0.7;
/// More cornering than this is asked for only to catch a slide.
const MOST_CORNERING_MPS2: f32 = 3.0;
/// A trailer is never asked to fold further.
const MOST_FOLD_RAD: f32 = 0.75;

/// A vehicle as its driver sees and feels it.
pub(super) struct Seat<'a> {
    pub car: &'a Vehicle,
    /// The last axle.
    pub axle: Placement,
    /// How far the vehicle has turned to the left of its trailer, if it has one.
    pub fold_rad: Option<f32>,
    /// From seeing to acting.
    pub delay_s: f32,
}

impl<'a> Seat<'a> {
    /// From where the middles of the vehicle and of any trailer are.
    pub fn new(
        car: &'a Vehicle,
        middle: Placement,
        trailer: Option<Placement>,
        delay_s: f32,
    ) -> Self {
        let (sheet, last) = car
            .sheet()
            .trailer
            .as_ref()
            .zip(trailer)
            .unwrap_or((car.sheet(), middle));
        Self {
            car,
            axle: last.ahead(sheet.pivot_x_m()),
            fold_rad: trailer.map(|trailer| trailer.angle_to(middle)),
            delay_s,
        }
    }

    /// The steering position for a path on which the axle has come `along_m`.
    pub fn steer(&self, path: &Path, along_m: f32) -> f32 {
        let (car, way) = (self.car, path.way());
        let (speed_mps, lead_s) = (car.speed_mps().abs(), self.delay_s + ANSWER_S);
        let towed = self.fold_rad.zip(Drawbar::of(car.sheet()));
        let last_yaw_rate = towed.map_or(car.yaw_rate_rad_per_s(), |(fold_rad, bar)| {
            bar.trailer_yaw_rate(car, fold_rad)
        });
        let lead_m = speed_mps * lead_s;
        let felt_curvature = way * last_yaw_rate / speed_mps.max(CREEP_MPS / 2.0);
        let soon = self.axle.rolled(way * lead_m, felt_curvature);
        let along_m = path.nearest_m(soon.position, along_m + lead_m);
        let wanted = path.at(along_m);

        // A trailer turns only once it has been folded, which takes this far.
        let folding_m = towed.map_or(0.0, |(_, bar)| {
            0.25 * bar.reach_m + 0.5 + 2.0 * speed_mps * self.delay_s
        });
        let settling_m = (0.4 * car.sheet().wheelbase_m())
            .max(1.1)
            .max(2.4 * folding_m)
            + speed_mps * (0.35 + 2.0 * self.delay_s);
        let half_span_m = speed_mps * (WINDING_S + self.delay_s) / 2.0 + folding_m / 2.0;
        let bend = path.curvature_over(
            along_m + folding_m - half_span_m,
            along_m + folding_m + half_span_m,
        );
        let closing_rad = -way * libm::atanf(wanted.local(soon.position).y / (2.0 * settling_m));
        let curvature = bend + way * 2.0 * (closing_rad - wanted.angle_to(soon)) / settling_m;

        let curvature = match towed {
            Some((fold_rad, bar)) => {
                let folding_rad = (car.yaw_rate_rad_per_s() - last_yaw_rate) * lead_s;
                bar.tower_curvature(curvature, fold_rad + folding_rad, way * folding_m)
            }
            None => curvature,
        };
        let slide_rad = car.sideways_mps().abs() / speed_mps.max(1.0);
        let most = MOST_CORNERING_MPS2 / speed_mps.max(1.0).powi(2)
            + slide_rad / car.sheet().wheelbase_m();
        car.steer_for_curvature(curvature.clamp(-most, most), speed_mps)
    }

    /// The speed at which the hands can keep up with the changes of lock just ahead.
    pub fn steerable_mps(&self, path: &Path, along_m: f32, speed_mps: f32) -> f32 {
        let lock = |from_m: f32| {
            let curvature = path.curvature_over(along_m + from_m, along_m + from_m + 0.1);
            curvature / self.car.sheet().max_curvature()
        };
        let change = (lock(1.3 * speed_mps) - lock(-0.4 * speed_mps)).abs();
        (speed_mps / (1.0 + change + 2.0 * self.delay_s * change)).max(CREEP_MPS)
    }

    /// The acceleration that holds a speed, and brings the vehicle to rest `left_m` on. `None` once it is time to halt.
    pub fn acceleration_mps2(&self, way: f32, wanted_mps: f32, left_m: f32) -> Option<f32> {
        let speed_mps = (self.car.speed_mps() * way).max(0.0);
        let left_m = left_m - speed_mps * (self.delay_s + ANSWER_S);
        if left_m < speed_mps.min(1.5 * CREEP_MPS).powi(2) / (2.0 * LAST_BRAKING_MPS2) {
            return None;
        }
        let easy_mps2 = (0.25 * wanted_mps).clamp(0.4, 2.2);
        let room_m = (left_m - CREEP_M).max(0.05);
        let needed_mps2 = (speed_mps.powi(2) - CREEP_MPS.powi(2)) / (2.0 * room_m);
        let allowed_mps = (CREEP_MPS.powi(2) + 1.6 * easy_mps2 * room_m).sqrt();
        let pull_mps2 = (SPEED_GAIN_PER_S * (wanted_mps.min(allowed_mps) - speed_mps))
            .min(HARDEST_PULL_MPS2.min(0.5 + 0.3 * wanted_mps));
        Some(if needed_mps2 > easy_mps2 {
            pull_mps2.min(-needed_mps2.min(5.0))
        } else {
            pull_mps2
        })
    }
}

impl Drawbar {
    fn trailer_yaw_rate(self, tower: &Vehicle, fold_rad: f32) -> f32 {
        let swinging_mps = self.hitch_m * tower.yaw_rate_rad_per_s();
        (tower.speed_mps() * libm::sinf(fold_rad) + swinging_mps * libm::cosf(fold_rad))
            / self.reach_m
    }

    /// The tower's curvature that, within `folding_m`, folds the trailer to the angle at which it runs on `curvature`.
    fn tower_curvature(self, curvature: f32, fold_rad: f32, folding_m: f32) -> f32 {
        let Self { hitch_m, reach_m } = self;
        let steady_rad = libm::atanf(curvature * reach_m)
            - libm::asinf(
                (hitch_m * curvature / libm::hypotf(1.0, curvature * reach_m)).clamp(-1.0, 1.0),
            );
        let short_rad = steady_rad.clamp(-MOST_FOLD_RAD, MOST_FOLD_RAD) - fold_rad;
        (libm::sinf(fold_rad) / reach_m + short_rad / folding_m)
            / (1.0 - hitch_m * libm::cosf(fold_rad) / reach_m)
    }
}
