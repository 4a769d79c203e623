//! Someone on foot between a door and the vehicle.

use bevy::prelude::*;
use giveway_roads::{LaneSpot, Network, UserClass};
use giveway_sim::{BodySize, Pose, RoadUser, TRAFFIC_STEP_S};

const PERSON: BodySize = BodySize {
    length_m: 0.4,
    width_m: 0.5,
    height_m: 1.75,
};
const WALKING_MPS: f32 = 1.7;
/// The way along a pavement has a point this often.
const PACE_M: f32 = 4.0;
/// A client waits this far back from the kerb.
const ON_THE_PAVEMENT_M: f32 = 1.0;

/// The pavement beside a place in a lane.
pub(super) fn pavement_at(kerb: LaneSpot, network: &Network) -> Vec3 {
    let road = &network[network.road_of(kerb.lane)];
    let at = network[kerb.lane].path.at(kerb.along_m);
    let kerbward = at.direction.perp() * network.code.driving_side.leftward();
    let middle = road.centre.project(at.position.truncate()).on_path.position;
    middle + (kerbward * (road.width_m / 2.0 + ON_THE_PAVEMENT_M)).extend(0.1)
}

/// Someone on foot between a door and the vehicle. They are only seen: no driver has to mind them.
pub(crate) struct Walker {
    pub(super) looks: u32,
    pub(super) body: RoadUser,
    /// The points still to be reached, the next one last.
    pub(super) way: Vec<Vec3>,
    pub(super) errand: Errand,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Errand {
    /// For the call at this kerb.
    Waiting(LaneSpot),
    Boarding(LaneSpot),
    Leaving,
}

impl Walker {
    pub(super) fn new(looks: u32, position: Vec3, errand: Errand) -> Self {
        Self {
            looks,
            body: RoadUser::new(UserClass::Pedestrian, PERSON, Pose::level(position, 0.0)),
            way: Vec::new(),
            errand,
        }
    }

    /// Sets off for a point by the pavement of a lane.
    pub(super) fn head_for(&mut self, goal: Vec3, kerb: LaneSpot, network: &Network) {
        let along_m = |point: Vec3| network[kerb.lane].path.project(point.truncate()).along_m;
        let (from_m, to_m) = (along_m(self.body.pose.position), along_m(goal));
        let paces = ((to_m - from_m).abs() / PACE_M).ceil().max(1.0);
        let pavement = (0..=paces as u16).rev().map(|pace| {
            let along_m = from_m.lerp(to_m, f32::from(pace) / paces);
            pavement_at(LaneSpot { along_m, ..kerb }, network)
        });
        self.way = std::iter::once(goal).chain(pavement).collect();
    }

    pub(super) fn step(&mut self, watched: Vec3) {
        let Pose { position, .. } = self.body.pose;
        let goal = self.way.last().copied();
        let moved = position.move_towards(goal.unwrap_or(position), WALKING_MPS * TRAFFIC_STEP_S);
        self.way.pop_if(|goal| goal.distance(moved) < 0.01);
        let forward = (goal.unwrap_or(watched) - position)
            .with_z(0.0)
            .normalize_or(self.body.pose.forward);
        self.body.speed_mps = WALKING_MPS * f32::from(goal.is_some());
        self.body.previous_pose = std::mem::replace(
            &mut self.body.pose,
            Pose {
                position: moved,
                forward,
            },
        );
    }

    /// How long until they are in, if they are on their way to the vehicle.
    pub(super) fn time_to_board_s(&self) -> Option<f32> {
        let points = self.way.iter().copied().chain([self.body.pose.position]);
        let left_m: f32 = points
            .clone()
            .zip(points.skip(1))
            .map(|(a, b)| a.distance(b))
            .sum();
        (self.errand != Errand::Leaving && !self.way.is_empty())
            .then_some(left_m / WALKING_MPS + TRAFFIC_STEP_S)
    }
}
