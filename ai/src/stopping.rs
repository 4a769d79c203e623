//! Whether a place is one to stop at, to load or to let someone out.

use bevy::prelude::*;
use giveway_roads::{
    Effect, LaneId, LaneKind, LaneSpot, Marking, Profile, RoadClass, Structure, When,
};
use giveway_sim::RoadUser;
use serde::{Deserialize, Serialize};

use crate::traffic::Traffic;

/// A street of 40 mph or 60 km/h, and no faster.
const FASTEST_MPS: f32 = 18.5;
/// Between a vehicle and a junction or a crossing.
const CLEAR_M: f32 = 5.0;
/// Further out than this a vehicle has not pulled up: it stands in the traffic.
const FURTHEST_OUT_M: f32 = 1.3;
const ON_THE_PAVEMENT_M: f32 = 0.4;

/// What is wrong with a place to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoPlace {
    /// It is in a junction, or too near one.
    Junction,
    /// It is on a crossing, or too near one.
    Crossing,
    /// Signs or lines ban stopping.
    Banned,
    /// It is on a bridge or a ramp, or in a tunnel.
    Structure,
    /// The road is too fast.
    FastRoad,
    /// Traffic would have to cross a solid line to get past.
    SolidLine,
    /// It is in a lane that is kept for others.
    ReservedLane,
    /// The vehicle is not at the kerb.
    InTheLane,
    /// The vehicle is off the road.
    Pavement,
}

impl Traffic {
    /// The nearest place to `point` that is right at the kerb, and to which there is no objection at any hour.
    pub fn stopping_place_near(&self, point: Vec2, length_m: f32) -> Option<LaneSpot> {
        self.kerb_where(point, length_m, |lane| self.is_for_stopping(lane))
    }

    /// Whether a lane runs along the kerb of a street in which one may stop.
    pub fn is_for_stopping(&self, lane: LaneId) -> bool {
        let place = self.atlas.network()[lane].on_road();
        place.is_some_and(|place| place.kerbside.is_none())
            && self.objection_to_lane(lane).is_none()
    }

    /// How far a vehicle stands from the nearer kerb, or why it may not stand there.
    pub fn gap_to_kerb_m(&self, user: &RoadUser, when: When) -> Result<f32, NoPlace> {
        let (network, at) = (self.atlas.network(), user.on_lane.ok_or(NoPlace::Pavement)?);
        let spot = LaneSpot {
            lane: at.lane,
            along_m: at.along_m,
        };
        if let Some(objection) = self.objection_at(spot, user.size.length_m, user.profile(), when) {
            return Err(objection);
        }
        let road = &network[network.road_of(at.lane)];
        let out_m = road
            .centre
            .project(user.pose.position.truncate())
            .left_m
            .abs();
        match (road.width_m - user.size.width_m) / 2.0 - out_m {
            gap_m if gap_m < -ON_THE_PAVEMENT_M => Err(NoPlace::Pavement),
            gap_m if gap_m > FURTHEST_OUT_M => Err(NoPlace::InTheLane),
            gap_m => Ok(gap_m.max(0.0)),
        }
    }

    /// Why a vehicle of this length may not stop with its middle at a spot, however well it is parked.
    pub fn objection_at(
        &self,
        spot: LaneSpot,
        length_m: f32,
        who: Profile,
        when: When,
    ) -> Option<NoPlace> {
        let (network, LaneSpot { lane, along_m }) = (self.atlas.network(), spot);
        let reach_m = CLEAR_M + length_m / 2.0;
        let is_at_junction = along_m < reach_m || along_m > network[lane].length_m() - reach_m;
        let is_at_crossing = (self.atlas.details(lane).crossings.iter())
            .any(|(_, span_m)| (span_m.start - reach_m..span_m.end + reach_m).contains(&along_m));
        let is_banned = (network.restrictions_at(lane, along_m, who, when))
            .any(|ban| ban.effect == Effect::NoStopping);
        let is_in_a_bay = network[lane].kind == LaneKind::Parking;
        let here = [
            (is_at_crossing, NoPlace::Crossing),
            (is_banned, NoPlace::Banned),
            (is_at_junction && !is_in_a_bay, NoPlace::Junction),
        ];
        (self.objection_to_lane(lane).filter(|_| !is_in_a_bay)).or_else(|| {
            here.into_iter()
                .find_map(|(holds, why)| holds.then_some(why))
        })
    }

    fn objection_to_lane(&self, lane: LaneId) -> Option<NoPlace> {
        let network = self.atlas.network();
        let Some(place) = network[lane]
            .on_road()
            .filter(|place| !network[place.road].roundabout)
        else {
            return Some(NoPlace::Junction);
        };
        let road = &network[place.road];
        let is_fast = road.class == RoadClass::Motorway || network[lane].limit_mps > FASTEST_MPS;
        let is_walled_in = place.oncoming.is_some() && place.offside_marking == Marking::Solid;
        [
            (
                road.structure != Structure::Ground || road.slip,
                NoPlace::Structure,
            ),
            (is_fast, NoPlace::FastRoad),
            (is_walled_in, NoPlace::SolidLine),
            (
                network[lane].kind != LaneKind::General,
                NoPlace::ReservedLane,
            ),
        ]
        .into_iter()
        .find_map(|(holds, why)| holds.then_some(why))
    }
}
