//! Someone on foot between a door and the vehicle.

use bevy::prelude::*;
use giveway_roads::{LaneSpot, Network};
use giveway_sim::{BRISK_WALK_MPS, Footprint, RoadUser, RoadUsers, TRAFFIC_STEP_S, UserId};

/// The way along a pavement has a point this often.
const PACE_M: f32 = 4.0;
/// A client waits this far back from the kerb.
const ON_THE_PAVEMENT_M: f32 = 1.0;
/// A point of the way counts as reached from here, since the vehicle may stand close to it.
const REACHED_M: f32 = 0.3;
/// People step out of the way of a vehicle only if it is slower than this.
const CREEPING_MPS: f32 = 1.0;

/// The pavement beside a place in a lane.
pub(super) fn pavement_at(kerb: LaneSpot, network: &Network) -> Vec3 {
    let road = &network[network.road_of(kerb.lane)];
    let at = network[kerb.lane].path.at(kerb.along_m);
    let kerbward = at.direction.perp() * network.code.driving_side.leftward();
    let middle = road.centre.project(at.position.truncate()).on_path.position;
    middle + (kerbward * (road.width_m / 2.0 + ON_THE_PAVEMENT_M)).extend(0.1)
}

/// Someone on foot between a door and the vehicle. They are a road user like any other, and can be run over.
pub(crate) struct Walker {
    pub(super) looks: u32,
    pub(super) user: UserId,
    position: Vec3,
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
    pub(super) fn new(looks: u32, position: Vec3, errand: Errand, users: &mut RoadUsers) -> Self {
        Self {
            looks,
            user: users.insert(RoadUser::on_foot(position)),
            position,
            way: Vec::new(),
            errand,
        }
    }

    /// Sets off for a point by the pavement of a lane.
    pub(super) fn head_for(&mut self, goal: Vec3, kerb: LaneSpot, network: &Network) {
        let along_m = |point: Vec3| network[kerb.lane].path.project(point.truncate()).along_m;
        let (from_m, to_m) = (along_m(self.position), along_m(goal));
        let paces = ((to_m - from_m).abs() / PACE_M).ceil().max(1.0);
        let pavement = (0..=paces as u16).rev().map(|pace| {
            let along_m = from_m.lerp(to_m, f32::from(pace) / paces);
            pavement_at(LaneSpot { along_m, ..kerb }, network)
        });
        self.way = std::iter::once(goal).chain(pavement).collect();
    }

    pub(super) fn step(&mut self, vehicle: &RoadUser, users: &mut RoadUsers) {
        let Some(body) = users.get_mut(self.user) else {
            return;
        };
        let outline = Footprint::of(vehicle);
        let avoided = (vehicle.speed_mps.abs() < CREEPING_MPS).then_some(outline);
        let goal = self.way.last().copied();
        body.walk_towards(
            goal.unwrap_or(self.position),
            BRISK_WALK_MPS,
            avoided.as_slice(),
        );
        if goal.is_none() {
            body.face(vehicle.pose.position);
        }
        self.position = body.pose.position;
        // A vehicle that has mounted the pavement covers some of the way.
        let is_covered = |point: Vec3| {
            avoided.is_some_and(|it| it.overlaps(&Footprint::of(&RoadUser::on_foot(point))))
        };
        self.way
            .pop_if(|goal| goal.xy().distance(self.position.xy()) < REACHED_M || is_covered(*goal));
    }

    /// Whether they have reached the vehicle's door.
    pub(super) fn is_in(&self) -> bool {
        matches!(self.errand, Errand::Boarding(_)) && self.way.is_empty()
    }

    /// How long until they are in, if they are on their way to the vehicle.
    pub(super) fn time_to_board_s(&self) -> Option<f32> {
        let points = self.way.iter().copied().chain([self.position]);
        let left_m: f32 = points
            .clone()
            .zip(points.skip(1))
            .map(|(a, b)| a.distance(b))
            .sum();
        (self.errand != Errand::Leaving && !self.way.is_empty())
            .then_some(left_m / BRISK_WALK_MPS + TRAFFIC_STEP_S)
    }
}
