//! Telling a driver where physics has put its vehicle.

use bevy::prelude::*;
use giveway_sim::vehicle::Car;
use giveway_sim::{Pose, RoadUsers, UserId};

use super::pilot::Pilot;
use super::pilot::manoeuvring::Manoeuvring;
use crate::atlas::{AXLE_INSET, Atlas};
use crate::driver::Driver;
use crate::traffic::Traffic;

/// A driver this far from its line, or facing this far from it, has lost its way.
const LOST_M: f32 = 4.5;
const LOST_COSINE: f32 = 0.0;

pub(super) fn locate_drivers(
    mut traffic: ResMut<Traffic>,
    users: Res<RoadUsers>,
    bodies: Query<(&UserId, &Car, &Transform, Has<Manoeuvring>), With<Pilot>>,
) {
    let atlas = traffic.atlas.clone();
    let mut bodies: Vec<_> = bodies.iter().collect();
    bodies.sort_by_key(|(id, ..)| **id);
    for (id, car, transform, is_manoeuvring) in bodies {
        let Some(driver) = traffic.roster.driver_of_mut(*id) else {
            continue;
        };
        let is_same_vehicle = driver.size.width_m == car.sheet.body.width_m
            && users
                .get(*id)
                .is_some_and(|user| user.overall_length_m() == driver.size.length_m);
        if is_manoeuvring
            || !(is_same_vehicle && driver.follow_body(car, Pose::of(transform), &atlas))
        {
            traffic.roster.release(*id);
        }
    }
}

impl Driver {
    /// Takes on the limits of a physical vehicle.
    pub(super) fn fit_to(&mut self, car: &Car) {
        self.cornering_limit_mps2 = self.cornering_limit_mps2.min(0.5 * car.safe_lateral_mps2());
    }

    /// The place on the driver's line nearest to `point`, found by sliding from a guess; how far
    /// left of the line the point lies; and the line's direction there.
    pub(super) fn nearest_on_line(
        &self,
        point: Vec2,
        mut at_m: f32,
        atlas: &Atlas,
    ) -> (f32, f32, Vec2) {
        let (mut left_m, mut direction) = (0.0, Vec2::X);
        for _ in 0..3 {
            direction = self.direction_at(at_m, atlas);
            let offset = point - self.point_at(at_m, atlas.network()).truncate();
            at_m += direction.dot(offset);
            left_m = direction.perp_dot(offset);
        }
        (at_m, left_m, direction)
    }

    pub(super) fn direction_at(&self, at_m: f32, atlas: &Atlas) -> Vec2 {
        let point = |at_m: f32| self.point_at(at_m, atlas.network()).truncate();
        (point(at_m + 1.0) - point(at_m - 1.0)).normalize_or(Vec2::X)
    }

    /// False if the body is no longer anywhere near the driver's line.
    fn follow_body(&mut self, car: &Car, pose: Pose, atlas: &Atlas) -> bool {
        let length_m = car.sheet.body.length_m;
        let inset_m = AXLE_INSET * length_m;
        let nose = pose.position.truncate() + pose.direction() * (length_m / 2.0 - inset_m);
        let (at_m, left_m, direction) = self.nearest_on_line(nose, self.front_m - inset_m, atlas);
        let has_jumped = (at_m + inset_m - self.front_m).abs() > 15.0
            || at_m < self.itinerary.legs[0].start_m - 30.0;
        self.strayed_m = left_m;
        self.move_to(at_m + inset_m, car.speed_mps().max(0.0));
        !has_jumped && left_m.abs() < LOST_M && direction.dot(pose.direction()) > LOST_COSINE
    }
}
