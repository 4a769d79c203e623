//! How a vehicle's bodies move on when it is steered along a track at low speed.

use bevy::math::Vec2;
use giveway_sim::Footprint;
use giveway_vehicle::{Vehicle, VehicleSheet};

use super::super::hands::{LOCKS_PER_S, SHORTEST_CLOSING_M, SPAN_REACHES};
use super::super::track::Track;
use super::CREEPING_MPS;

pub(super) const STRIDE_M: f32 = 0.8;
/// With lock on, the nose moves sideways, and a long stride would step its corner over whatever is there.
const STRIDE_AT_LOCK_M: f32 = 0.2;

/// A body that is drawn along by a point ahead of its axle.
#[derive(Clone, Copy)]
pub(super) struct Drawn<'a> {
    sheet: &'a VehicleSheet,
    pub axle: Vec2,
    pub direction: Vec2,
    reach_m: f32,
}

impl<'a> Drawn<'a> {
    pub fn new(sheet: &'a VehicleSheet, middle: Vec2, direction: Vec2, reach_m: f32) -> Self {
        let axle = middle + direction * sheet.pivot_x_m();
        Self {
            sheet,
            axle,
            direction,
            reach_m,
        }
    }

    pub fn draw_to(&mut self, point: Vec2) {
        self.direction = (point - self.axle).normalize_or(self.direction);
        self.axle = point - self.direction * self.reach_m;
    }

    pub fn front(&self) -> Vec2 {
        self.axle + self.direction * self.reach_m
    }

    pub fn footprint(&self, z_m: f32) -> Footprint {
        Footprint {
            middle: (self.axle - self.direction * self.sheet.pivot_x_m()).extend(z_m),
            direction: self.direction,
            half_m: Vec2::new(self.sheet.body.length_m, self.sheet.body.width_m) / 2.0,
        }
    }
}

/// The front wheels, wound as the driver's hands will wind them.
pub(super) struct Wheels {
    angle_rad: f32,
    lock_rad: f32,
    winding_rad_per_m: f32,
}

impl Wheels {
    pub fn new(car: &Vehicle, curvature: f32) -> Self {
        let angle_rad = |curvature: f32| libm::atanf(curvature * car.sheet().wheelbase_m());
        let lock_rad = angle_rad(car.sheet().max_curvature());
        Self {
            angle_rad: angle_rad(curvature),
            lock_rad,
            winding_rad_per_m: LOCKS_PER_S * lock_rad / car.speed_mps().max(CREEPING_MPS),
        }
    }

    /// The next stride that they roll. `at_m` is moved along the track with them.
    pub fn follow(&mut self, track: &Track, at_m: &mut f32, body: &Drawn) -> Vec2 {
        let span_m = SPAN_REACHES * track.reach_m;
        let (wanted, offset) = (
            track.direction(*at_m, span_m),
            body.front() - track.point(*at_m),
        );
        let lock_share = (2.0 * self.angle_rad.abs() / self.lock_rad).min(1.0);
        let stride_m = STRIDE_M + (STRIDE_AT_LOCK_M - STRIDE_M) * lock_share;
        *at_m += stride_m + wanted.dot(offset).clamp(-2.0 * stride_m, stride_m) / 2.0;
        let turn_rad = libm::atan2f(body.direction.perp_dot(wanted), body.direction.dot(wanted))
            - libm::atanf(wanted.perp_dot(offset) / SHORTEST_CLOSING_M);
        let wind_rad = turn_rad.clamp(-self.lock_rad, self.lock_rad) - self.angle_rad;
        let most_rad = self.winding_rad_per_m * stride_m;
        self.angle_rad += wind_rad.clamp(-most_rad, most_rad);
        let (sine, cosine) = libm::sincosf(self.angle_rad);
        body.direction.rotate(Vec2::new(cosine, sine)) * stride_m
    }
}
