//! An animal that runs into the road, freezes in the player's lane, and goes on.

use bevy::prelude::*;
use giveway_roads::{RoadClass, Structure};
use giveway_sim::{Pose, Prop, PropKind, TRAFFIC_STEP_S};

use super::target::Target;
use crate::moment::Moment;

/// It is seen for about this long before it reaches the lane.
const RUN_IN_S: f32 = 2.0;
const FROZEN_S: f32 = 2.5;
/// It bolts from a vehicle that is this near.
const BOLTS_M: f32 = 9.0;

pub(super) struct Animal {
    kind: PropKind,
    position: Vec3,
    way: Vec3,
    pace_mps: f32,
    /// How far it has yet to go to the middle of the lane, and then to be out of the way.
    to_lane_m: f32,
    onward_m: f32,
    frozen_s: f32,
}

impl Animal {
    /// A dog in town, or a deer outside it.
    pub fn let_loose(kind: PropKind, target: &Target, moment: &Moment) -> Option<Self> {
        let (lane, is_dog) = (&moment.network()[target.at.lane], kind == PropKind::Dog);
        let road = &moment.network()[lane.on_road()?.road];
        let along_m = target.front_m + target.stopping_m + RUN_IN_S * target.user.speed_mps;
        let is_fenced = road.structure != Structure::Ground || road.class == RoadClass::Motorway;
        if road.urban != is_dog || is_fenced || along_m > lane.length_m() {
            return None;
        }
        let (place, pace_mps) = (lane.path.at(along_m), if is_dog { 3.5 } else { 5.5 });
        let way = (place.direction.perp() * -moment.kerbside().leftward()).extend(0.0);
        let to_lane_m = RUN_IN_S * pace_mps;
        Some(Self {
            kind,
            position: place.position - way * to_lane_m,
            way,
            pace_mps,
            to_lane_m,
            onward_m: road.width_m + to_lane_m,
            frozen_s: 0.0,
        })
    }

    /// Moves it on by a step, unless it has gone.
    pub fn run(&mut self, player: Vec3) -> Option<Prop> {
        if self.position.distance(player) < BOLTS_M {
            self.frozen_s = FROZEN_S;
        }
        let prop = Prop {
            kind: self.kind,
            pose: self.pose(),
            velocity: self.way * self.speed_mps(),
        };
        let step_m = self.speed_mps() * TRAFFIC_STEP_S;
        self.position += self.way * step_m;
        if self.to_lane_m > 0.0 {
            self.to_lane_m -= step_m;
        } else {
            self.frozen_s += TRAFFIC_STEP_S;
            self.onward_m -= step_m;
        }
        (self.onward_m > 0.0).then_some(prop)
    }

    pub fn pose(&self) -> Pose {
        Pose {
            position: self.position,
            forward: self.way,
        }
    }

    pub fn speed_mps(&self) -> f32 {
        self.pace_mps * f32::from(self.to_lane_m > 0.0 || self.frozen_s >= FROZEN_S)
    }
}
