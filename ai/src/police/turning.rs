//! Turning round in the road, by as many shunts as its width takes.
//!
//! The car has no driver meanwhile, so traffic sees it as it would a player who did the same, and keeps back.

use bevy::math::Vec2;
use giveway_roads::{LaneId, LaneSpot, Network};
use giveway_sim::{Footprint, Pose, RoadUser, TRAFFIC_STEP_S, UserId};

use super::beat::Beat;
use super::unit::Turning;
use crate::atlas::Gauge;
use crate::driver::{Driver, Shift};
use crate::traffic::Start;

const SPEED_MPS: f32 = 3.0;
const RADIUS_M: f32 = 4.3;
/// From the middle of the car to its rear axle, as a share of its length.
const AXLE_SHARE: f32 = 0.3;
/// Between one shunt and the next.
const PAUSE_S: f32 = 0.5;
/// A bumper may hang this far over a kerb.
const OVERHANG_M: f32 = 0.4;
/// It does not turn this near a junction, nor with anyone else this near.
const ROOM_M: f32 = 12.0;
/// One who is coming must be this many seconds off.
const GAP_S: f32 = 3.0;

/// The lane that runs the other way, if a driver is beside one and will have room to turn once it has stopped.
pub(super) fn lane_to_turn_into(driver: &Driver, beat: &Beat) -> Option<LaneId> {
    const BRAKING_MPS2: f32 = 4.0;
    let oncoming = beat.moment.network()[driver.leg().lane]
        .on_road()?
        .oncoming?;
    let stopping_m = driver.speed_mps.powi(2) / (2.0 * BRAKING_MPS2);
    let is_open = beat
        .moment
        .atlas
        .router(Gauge::Light)
        .stretch_of(oncoming)
        .is_some();
    (is_open
        && driver.along_m() + stopping_m > ROOM_M
        && driver.to_lane_end_m() - stopping_m > ROOM_M)
        .then_some(oncoming)
}

impl Turning {
    /// Takes the car from its driver, if it has stopped and the road is clear.
    pub fn begin(id: UserId, beat: &mut Beat) -> Option<Self> {
        let (driver, car) = (beat.traffic.roster.driver_of(id)?, beat.users.get(id)?);
        let lanes = [driver.leg().lane, lane_to_turn_into(driver, beat)?];
        let is_in_the_way = |other: &RoadUser| {
            let apart = car.pose.position - other.pose.position;
            let closing_mps = other.speed_mps * other.pose.forward.dot(apart.normalize_or_zero());
            other.on_lane.is_some() && apart.length() < ROOM_M / 2.0 + GAP_S * closing_mps.max(0.0)
        };
        if driver.speed_mps > 0.3
            || car.body.is_some()
            || beat
                .users
                .iter()
                .any(|(other, user)| other != id && is_in_the_way(user))
        {
            return None;
        }
        beat.traffic.roster.release(id);
        Some(Self {
            lanes,
            is_reversing: false,
            pause_s: 0.0,
        })
    }

    /// One step of it. False once the car has a driver again, or has been struck.
    pub fn go_on(&mut self, id: UserId, beat: &mut Beat) -> bool {
        const ROUND: f32 = 0.995;
        let network = beat.moment.network();
        let Some(car) = beat.users.get(id).filter(|car| car.body.is_none()) else {
            return false;
        };
        let there = network[self.lanes[1]]
            .path
            .project(car.pose.position.truncate());
        if there.on_path.direction.dot(car.pose.direction()) > ROUND {
            let spot = LaneSpot {
                lane: self.lanes[1],
                along_m: there.along_m + car.size.length_m / 2.0,
            };
            if let Some(start) = Start::aimless(
                Gauge::Light,
                spot,
                car.speed_mps.max(0.0),
                beat.moment.atlas,
            ) {
                let temperament = beat.patrol_temperament();
                beat.traffic
                    .seat_driver(id, car, temperament, start, beat.moment)
                    .shift = Shift::steady(there.left_m);
            }
            return false;
        }
        self.pause_s -= TRAFFIC_STEP_S;
        let speed_mps = if self.is_reversing {
            -SPEED_MPS
        } else {
            SPEED_MPS
        };
        let moved = RoadUser {
            pose: moved(
                car,
                speed_mps,
                -beat.moment.kerbside().leftward(),
                there.on_path.position.z,
            ),
            ..car.clone()
        };
        let outline = Footprint::of(&moved);
        let end = outline.moved(outline.direction * speed_mps.signum() * 0.5);
        let is_free = self.keeps_on_the_road(&outline, network)
            && beat
                .users
                .iter()
                .all(|(other, user)| other == id || !end.overlaps(&Footprint::of(user)));
        if self.pause_s <= 0.0 && !is_free {
            (self.is_reversing, self.pause_s) = (!self.is_reversing, PAUSE_S);
        }
        if let Some(car) = beat.users.get_mut(id) {
            let moves = self.pause_s <= 0.0;
            car.previous_pose = car.pose;
            (car.pose, car.speed_mps) = if moves {
                (moved.pose, speed_mps)
            } else {
                (car.pose, 0.0)
            };
            (car.lamps.reverse, car.lamps.brake, car.on_lane) = (self.is_reversing, !moves, None);
        }
        true
    }

    /// Whether the end that leads is between the kerbside edges of the two lanes.
    fn keeps_on_the_road(&self, outline: &Footprint, network: &Network) -> bool {
        let lead =
            outline.direction * outline.half_m.x * if self.is_reversing { -1.0 } else { 1.0 };
        let corners = [-1.0, 1.0].map(|side| {
            outline.middle.truncate() + lead + outline.direction.perp() * side * outline.half_m.y
        });
        self.lanes.iter().all(|lane| {
            let kerbward_m = |corner: &Vec2| {
                network[*lane].path.project(*corner).left_m * network.code.driving_side.leftward()
            };
            corners
                .iter()
                .all(|corner| kerbward_m(corner) < network[*lane].width_m / 2.0 + OVERHANG_M)
        })
    }
}

/// Where a step on full lock leaves a car. The lock is reversed with the gear, so it always turns the same way.
fn moved(car: &RoadUser, speed_mps: f32, leftward: f32, z_m: f32) -> Pose {
    let (to_axle_m, run_m) = (AXLE_SHARE * car.size.length_m, speed_mps * TRAFFIC_STEP_S);
    let axle = car.pose.position.truncate() + car.pose.direction() * (run_m - to_axle_m);
    let turn_rad = leftward * run_m.abs() / RADIUS_M;
    let direction =
        Vec2::new(libm::cosf(turn_rad), libm::sinf(turn_rad)).rotate(car.pose.direction());
    Pose {
        position: (axle + direction * to_axle_m).extend(z_m),
        forward: direction.extend(0.0),
    }
}
