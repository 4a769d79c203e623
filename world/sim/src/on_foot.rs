//! Someone who walks to a vehicle or away from it, such as a police officer or a fare.

use bevy::prelude::*;
use giveway_roads::UserClass;

use crate::{BodySize, Footprint, Pose, RoadUser, TRAFFIC_STEP_S};

/// The pace of someone with an errand.
pub const BRISK_WALK_MPS: f32 = 1.7;
/// How far from the side of a vehicle they keep.
const ELBOW_ROOM_M: f32 = 0.45;

impl RoadUser {
    /// An adult who stands here.
    pub fn on_foot(position: Vec3) -> Self {
        let size = BodySize {
            length_m: 0.4,
            width_m: 0.5,
            height_m: 1.78,
        };
        Self::new(UserClass::Pedestrian, size, Pose::level(position, 0.0))
    }

    /// Where to stand beside a vehicle's front door, out of the way of the traffic.
    pub fn kerbside_door(&self, kerb_leftward: f32) -> Vec3 {
        const BEHIND_THE_NOSE_M: f32 = 2.0;
        let aside =
            self.pose.direction().perp() * kerb_leftward * (self.size.width_m / 2.0 + ELBOW_ROOM_M);
        self.pose.position
            + self.pose.forward * (self.size.length_m / 2.0 - BEHIND_THE_NOSE_M).max(0.0)
            + aside.extend(0.0)
    }

    /// Walks for one traffic step, round any of these vehicles that is in the way.
    pub fn walk_towards(&mut self, goal: Vec3, speed_mps: f32, vehicles: &[Footprint]) {
        let from = self.pose.position;
        let position = stride(from, goal, speed_mps * TRAFFIC_STEP_S, vehicles);
        self.previous_pose = self.pose;
        self.face(position);
        self.pose.position = position;
        self.speed_mps = position.distance(from) / TRAFFIC_STEP_S;
    }

    /// Turns on the spot.
    pub fn face(&mut self, point: Vec3) {
        self.pose.forward = (point - self.pose.position)
            .with_z(0.0)
            .normalize_or(self.pose.forward);
    }
}

/// One stride towards a place, along the side of any vehicle that is in the way.
fn stride(from: Vec3, to: Vec3, stride_m: f32, vehicles: &[Footprint]) -> Vec3 {
    vehicles
        .iter()
        .fold(from.move_towards(to, stride_m), |next, vehicle| {
            let local = |point: Vec3| {
                let apart = (point - vehicle.middle).truncate();
                Vec2::new(
                    vehicle.direction.dot(apart),
                    vehicle.direction.perp_dot(apart),
                )
            };
            let (mut at, was, goal) = (local(next), local(from), local(to));
            let room = vehicle.half_m + ELBOW_ROOM_M - 0.05;
            let depth = room - at.abs();
            if depth.min_element() <= 0.0 {
                return next;
            }
            if depth.x < depth.y {
                at = Vec2::new(room.x.copysign(at.x), was.y + stride_m.copysign(goal.y));
            } else {
                // A goal on the far side is reached round the nearer end.
                let onward = if goal.y * at.y < 0.0 && goal.x.abs() < room.x {
                    at.x
                } else {
                    goal.x - at.x
                };
                at = Vec2::new(was.x + stride_m.copysign(onward), room.y.copysign(at.y));
            }
            (vehicle.middle.truncate() + vehicle.direction.rotate(at)).extend(next.z)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_walks_round_a_car_to_its_door_from_any_side() {
        let size = BodySize {
            length_m: 4.4,
            width_m: 1.8,
            height_m: 1.4,
        };
        let car = RoadUser::new(
            UserClass::Car,
            size,
            Pose::level(Vec3::new(50.0, -20.0, 0.0), 0.7),
        );
        let (outline, goal) = (Footprint::of(&car), car.kerbside_door(1.0));
        for degrees in (0..360_u16).step_by(10) {
            let start = car.pose.position
                + Vec2::from_angle(f32::from(degrees).to_radians()).extend(0.0) * 8.0;
            let mut path =
                std::iter::successors(Some(start), |at| Some(stride(*at, goal, 0.17, &[outline])))
                    .take(120);
            let arrives = path.any(|at| {
                let person = RoadUser::on_foot(at);
                assert!(
                    !Footprint::of(&person).overlaps(&outline),
                    "from {degrees}°, at {at}"
                );
                at.distance(goal) < 0.4
            });
            assert!(arrives, "from {degrees}°");
        }
    }
}
