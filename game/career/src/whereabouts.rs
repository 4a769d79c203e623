//! Where the driver is, and the way to the places that a career needs.

use bevy::prelude::*;
use giveway_drive::pose_on;
use giveway_roads::{LaneSpot, Place, PlaceKind, UserClass};
use giveway_sim::vehicle::VehicleAction;
use giveway_sim::{Footprint, Pose, RoadUser};

use crate::{CareerNews, Office};

/// A driver is at a place within this distance of its middle, or half of it from its kerb.
const AT_PLACE_M: f32 = 45.0;
const STANDING_MPS: f32 = 0.5;
/// A vehicle that is set down at a kerb is this far from it.
const TYRE_GAP_M: f32 = 0.3;
/// The places at which something can be done, from the one that matters most.
const SERVICES: [PlaceKind; 5] = [
    PlaceKind::Fuel,
    PlaceKind::Garage,
    PlaceKind::Dealer,
    PlaceKind::Home,
    PlaceKind::Parking,
];

impl Office<'_, '_> {
    /// Whether the vehicle stands at a place of this kind.
    pub fn is_at(&self, kind: PlaceKind) -> bool {
        let is_near =
            |kerb: LaneSpot| self.point_of(kerb).distance(self.position()) < AT_PLACE_M / 2.0;
        let is_here = |place: &Place| {
            place.kind == kind
                && (place.position.distance(self.position()) < AT_PLACE_M
                    || place.access.is_some_and(is_near))
        };
        self.is_standing()
            && (self
                .place
                .errand
                .is_some_and(|(wanted, kerb)| wanted == kind && is_near(kerb))
                || self.town.own_places().any(is_here))
    }

    /// The kind of place that the vehicle stands at, if anything can be done there.
    pub fn service_here(&self) -> Option<PlaceKind> {
        SERVICES.into_iter().find(|kind| self.is_at(*kind))
    }

    /// The nearest place of a kind, and how far off it is as the crow flies.
    pub fn nearest(&self, kind: PlaceKind) -> Option<(&Place, f32)> {
        let places = self.town.own_places().filter(|place| place.kind == kind);
        places
            .map(|place| (place, place.position.distance(self.position())))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The kerb that the sat-nav is guiding to.
    pub fn guided_to(&self) -> Option<Vec3> {
        self.sat_nav
            .kerb()
            .map(|kerb| self.town.network[kerb.lane].path.position_at(kerb.along_m))
    }

    /// The middle of the vehicle, in plan.
    pub fn position(&self) -> Vec2 {
        self.user().pose.position.truncate()
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.car().speed_mps().abs() < STANDING_MPS
    }

    fn point_of(&self, kerb: LaneSpot) -> Vec2 {
        self.town.network[kerb.lane]
            .path
            .position_at(kerb.along_m)
            .truncate()
    }

    pub(crate) fn kerb_for(&self, kind: PlaceKind) -> Option<LaneSpot> {
        let (place, _) = self.nearest(kind)?;
        self.traffic
            .kerb_near(place.position, self.user().size.length_m)
            .or(place.access)
    }

    pub(crate) fn guide_to(&mut self, kerb: LaneSpot) {
        self.sat_nav.pull_up_at(kerb, &self.town.network);
    }

    /// Ends the guidance to a place once the driver stands there.
    pub(crate) fn notice_arrival(&mut self) {
        let errand = self
            .place
            .errand
            .filter(|(_, kerb)| self.sat_nav.kerb() == Some(*kerb));
        if let Some((kind, _)) =
            errand.filter(|(kind, _)| self.car().speed_mps().abs() < 0.1 && self.is_at(*kind))
        {
            self.sat_nav.clear();
            self.news.send(CareerNews::Arrived(kind));
        }
    }

    /// Stands the vehicle at a kerb, or as near to it as there is room.
    pub(crate) fn set_down_at(&mut self, kerb: LaneSpot) {
        let lane = &self.town.network[kerb.lane];
        let clear_m = self.user().size.length_m + 4.0;
        let at = |step: f32| {
            lane.path
                .at((kerb.along_m + step * 6.0).clamp(0.0, lane.length_m()))
        };
        let is_free = |position: Vec3| {
            self.others().all(|other| {
                other.model.is_none() || other.pose.position.distance(position) > clear_m
            })
        };
        let place = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0]
            .map(at)
            .into_iter()
            .find(|place| is_free(place.position))
            .unwrap_or(at(0.0));
        let room_m = (lane.width_m - self.user().size.width_m) / 2.0 - TYRE_GAP_M;
        let kerbward_m = room_m.max(0.0) * f32::from(self.traffic.is_for_stopping(kerb.lane));
        let mut pose = pose_on(place);
        pose.position +=
            (place.direction.perp() * kerbward_m * self.town.network.code.driving_side.leftward())
                .extend(0.0);
        self.move_to(pose);
    }

    pub(crate) fn move_to(&mut self, pose: Pose) {
        self.request(VehicleAction::MoveTo {
            position: pose.position,
            heading_rad: pose.heading_rad(),
        });
    }

    fn others(&self) -> impl Iterator<Item = &RoadUser> {
        self.users
            .iter()
            .filter(|(id, _)| !self.is_client(*id) && id != self.player.1)
            .map(|(_, user)| user)
    }

    /// Whether any part of anyone is in a strip along the vehicle's line, measured from its middle.
    pub(crate) fn is_anyone_within(&self, ahead_m: std::ops::Range<f32>, beside_m: f32) -> bool {
        let pose = self.user().pose;
        self.others()
            .filter(|other| other.cabin.occupied || other.class == UserClass::Pedestrian)
            .any(|other| {
                let offset = other.pose.position - pose.position;
                let reach_m = Footprint::of(other).half_m.x;
                let along_m = pose.direction().dot(offset.truncate());
                (ahead_m.start - reach_m..ahead_m.end + reach_m).contains(&along_m)
                    && pose.direction().perp_dot(offset.truncate()).abs() < beside_m
                    && offset.z.abs() < 4.0
            })
    }

    /// The share of this moment that the driver loses to traffic, lights or the police.
    pub(crate) fn held_up(&self) -> f32 {
        const CRAWL_MPS: f32 = 2.0;
        const AT_THE_LINE_M: f32 = 20.0;
        let user = self.user();
        let Some(at) = user.on_lane else { return 0.0 };
        let lane = &self.town.network[at.lane];
        let speed_mps = user.speed_mps.abs();
        let nose_m = user.size.length_m / 2.0;
        let is_at_junction =
            lane.turn().is_some() || lane.length_m() - at.along_m < AT_THE_LINE_M + nose_m;
        if speed_mps < CRAWL_MPS
            && (is_at_junction || self.is_anyone_within(nose_m..nose_m + 14.0, 5.0))
        {
            1.0
        } else if self.is_anyone_within(nose_m..nose_m + 12.0 + 2.5 * speed_mps, 2.0) {
            (1.0 - speed_mps / lane.limit_mps.min(25.0)).clamp(0.0, 1.0)
        } else {
            0.0
        }
    }
}
