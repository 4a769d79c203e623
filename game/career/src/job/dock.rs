//! The loading dock at the kerb into which freight is reversed.

use bevy::prelude::*;
use giveway_roads::{LaneSpot, Network};
use giveway_sim::Pose;
use giveway_vehicle::VehicleSheet;

/// The trailer is reversed from where the rig pulls up by this far, and by at least half of it.
pub(super) const REVERSE_M: f32 = 9.0;
/// How far from its place the trailer may stand, along the street and across.
const TOLERANCE_M: Vec2 = Vec2::new(1.2, 0.7);
const TOLERANCE_SINE: f32 = 0.17;
const FROM_KERB_M: f32 = 0.45;

/// Where a trailer has to stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dock {
    /// The middle of the trailer's body.
    pub pose: Pose,
    /// Half the length and half the width of the box that it has to stand in.
    pub half_m: Vec2,
}

impl Dock {
    pub(super) fn behind(kerb: LaneSpot, tower: &VehicleSheet, network: &Network) -> Option<Self> {
        let (trailer, lane) = (tower.trailer.as_ref()?, &network[kerb.lane]);
        let at = lane
            .path
            .at(kerb.along_m + tower.hitch.as_ref()?.x_m - trailer.coupling?.x_m - REVERSE_M);
        let kerbward_m = ((lane.width_m - trailer.body.width_m) / 2.0 - FROM_KERB_M).max(0.0);
        let position = at.position
            + (at.direction.perp() * network.code.driving_side.leftward() * kerbward_m).extend(0.0);
        let half_m = Vec2::new(trailer.body.length_m, trailer.body.width_m) / 2.0 + TOLERANCE_M;
        Some(Self {
            pose: Pose {
                position,
                forward: at.direction.extend(0.0),
            },
            half_m,
        })
    }

    /// How far ahead of its place a trailer stands, and how far to the left.
    pub fn error_m(&self, trailer: Pose) -> Vec2 {
        let offset = (trailer.position - self.pose.position).truncate();
        let direction = self.pose.direction();
        Vec2::new(direction.dot(offset), direction.perp_dot(offset))
    }

    /// Whether a trailer stands in it, and straight.
    pub fn holds(&self, trailer: Pose) -> bool {
        let (own, theirs) = (self.pose.direction(), trailer.direction());
        self.error_m(trailer).abs().cmple(TOLERANCE_M).all()
            && own.dot(theirs) > 0.0
            && own.perp_dot(theirs).abs() < TOLERANCE_SINE
    }

    /// The corners of its box, in order round it.
    pub fn corners(&self) -> [Vec3; 4] {
        [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(|(along, left)| {
            self.pose.position
                + self
                    .pose
                    .direction()
                    .rotate(self.half_m * Vec2::new(along, left))
                    .extend(0.0)
        })
    }
}

/// From the front bumper to the end of the trailer, if it is hitched.
pub(super) fn rig_length_m(sheet: &VehicleSheet, is_hitched: bool) -> f32 {
    sheet.body.length_m + if is_hitched { sheet.towed_m() } else { 0.0 }
}
