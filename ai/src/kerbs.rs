//! Places to pull up at, and what it takes to get from one to the next.

use bevy::prelude::*;
use giveway_roads::{
    Effect, LaneId, LaneKind, LaneSpot, Profile, RoadClass, RouteSearch, Router, StretchId,
    Structure, Traveller, When,
};

use crate::atlas::{Atlas, Gauge};
use crate::directions::Guidance;
use crate::traffic::Traffic;

/// A vehicle at the kerb keeps this far from a junction or a crossing.
const KEEP_CLEAR_M: f32 = 18.0;
/// Kerbs are tried this far apart.
const STEP_M: f32 = 6.0;
/// A better kerb is not worth a longer walk than this.
const WORTH_WALKING_M: f32 = 150.0;
const FASTEST_STREET_MPS: f32 = 23.0;
/// How a steady driver takes a bend, gains speed and loses it.
const CORNERING_MPS2: f32 = 1.8;
const ACCELERATION_MPS2: f32 = 1.0;
const TOP_SPEED_MPS: f32 = 25.0;

/// The way from one kerb to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Journey {
    /// Its length.
    pub distance_m: f32,
    /// How long it takes within every limit, slowing for bends and junctions but never kept waiting.
    pub moving_s: f32,
}

impl Traffic {
    /// The nearest place to `point` where a vehicle of this length may pull up, and can drive to and away from.
    pub fn kerb_near(&self, point: Vec2, length_m: f32) -> Option<LaneSpot> {
        self.kerb_where(point, length_m, |_| true)
    }

    /// As [`Self::kerb_near`], on a lane that `accept` takes.
    pub fn kerb_where(
        &self,
        point: Vec2,
        length_m: f32,
        accept: impl Fn(LaneId) -> bool,
    ) -> Option<LaneSpot> {
        let atlas = &*self.atlas;
        let nearest = |must_be_plain: bool| {
            let spot_on = |lane: LaneId| {
                let is_fit = accept(lane)
                    && atlas.has_kerb(lane, length_m)
                    && (!must_be_plain || atlas.is_plain(lane));
                is_fit.then(|| atlas.clear_spot(lane, point, length_m))?
            };
            let (lane, place) = atlas
                .town
                .lane_index
                .nearest(atlas.network(), point, |lane| spot_on(lane).is_some())?;
            Some((spot_on(lane)?, place.distance_m))
        };
        let (any, any_m) = nearest(false)?;
        let plain = nearest(true).filter(|(_, plain_m)| *plain_m < any_m + WORTH_WALKING_M);
        Some(plain.map_or(any, |(spot, _)| spot))
    }

    /// The nearest such place to a distance along one lane, if that lane has any.
    pub fn kerb_on(&self, lane: LaneId, along_m: f32, length_m: f32) -> Option<LaneSpot> {
        let point = self.atlas.network()[lane]
            .path
            .position_at(along_m)
            .truncate();
        self.atlas
            .has_kerb(lane, length_m)
            .then(|| self.atlas.clear_spot(lane, point, length_m))?
    }

    /// The quickest way between two places for a vehicle of this length, if one is open to it at all hours.
    pub fn journey(
        &self,
        from: LaneSpot,
        to: LaneSpot,
        length_m: f32,
        who: Profile,
        when: When,
    ) -> Option<Journey> {
        let atlas = &*self.atlas;
        let (network, router) = (atlas.network(), atlas.router(Gauge::towing(length_m, 0.0)));
        let route = self.route_between(from, to, router, who)?;
        let mut journey = Journey::default();
        let mut cover = |lane: LaneId, distance_m: f32| {
            let limit_at = |along_m: f32| network.limit_mps(lane, along_m, who, when);
            let zones = network
                .zones_on(lane)
                .iter()
                .map(|zone| limit_at(zone.along_m.start.midpoint(zone.along_m.end)));
            let limit_mps = zones
                .fold(limit_at(0.0), f32::min)
                .clamp(1.0, TOP_SPEED_MPS);
            let slowest_mps = (atlas[lane].tightest * CORNERING_MPS2.sqrt()).clamp(1.0, limit_mps);
            let slowest_mps = if atlas[lane].gives_way {
                slowest_mps.min(2.0)
            } else {
                slowest_mps
            };
            let cruising_mps = if network[lane].turn().is_some() {
                slowest_mps.max(limit_mps.min(4.0))
            } else {
                limit_mps
            };
            let lost_s = (limit_mps - slowest_mps).powi(2) / (ACCELERATION_MPS2 * limit_mps);
            journey.distance_m += distance_m;
            journey.moving_s += distance_m / cruising_mps + lost_s;
        };
        for (step, stretch) in route.iter().enumerate() {
            let onward = route.get(step + 1);
            let start_m = if step == 0 { from.along_m } else { 0.0 };
            let end_m = onward.map_or(to.along_m, |_| router[*stretch].length_m);
            cover(router[*stretch].lanes[0], (end_m - start_m).max(0.0));
            let mut exits = router.ways_on(network, *stretch);
            if let Some((turn, _)) = exits.find(|(_, to)| Some(to) == onward) {
                cover(turn, atlas[turn].length_m);
            }
        }
        Some(journey)
    }

    /// The same if the street of a lane were closed, unless there is no way but through it.
    pub fn journey_round(
        &mut self,
        lane: LaneId,
        (from, to): (LaneSpot, LaneSpot),
        length_m: f32,
        who: Profile,
        when: When,
    ) -> Option<Journey> {
        let closed = self.navigator.closed.replace(lane);
        let router = self.atlas.router(Gauge::towing(length_m, 0.0));
        let route = self.route_between(from, to, router, who);
        let goes_round = route
            .zip(router.stretch_of(lane))
            .is_some_and(|(route, own)| !route.contains(&own));
        let journey = goes_round.then(|| self.journey(from, to, length_m, who, when));
        self.navigator.closed = closed;
        journey?
    }

    /// The way of [`Self::journey`] as a line to draw.
    pub fn way(&self, from: LaneSpot, to: LaneSpot, length_m: f32, who: Profile) -> Vec<Vec3> {
        let gauge = Gauge::towing(length_m, 0.0);
        let route = self.route_between(from, to, self.atlas.router(gauge), who);
        route.map_or(Vec::new(), |route| {
            Guidance::along(
                &route,
                (from.along_m, to.along_m),
                f32::INFINITY,
                gauge,
                &self.atlas,
            )
            .points
        })
    }

    fn route_between(
        &self,
        from: LaneSpot,
        to: LaneSpot,
        router: &Router,
        who: Profile,
    ) -> Option<Vec<StretchId>> {
        let (here, goal) = (router.stretch_of(from.lane)?, router.stretch_of(to.lane)?);
        let mut route = vec![here];
        if here != goal || to.along_m < from.along_m {
            let exits = router.ways_on(self.atlas.network(), here);
            route.extend(RouteSearch::default().route(
                router,
                &Traveller::at_any_time(who),
                &[here],
                exits.map(|(_, onward)| onward),
                goal,
                self.navigator.closure_s(router),
            )?);
        }
        Some(route)
    }
}

impl Atlas {
    /// Whether a lane is the kerbside one of an ordinary street in the main part of the town.
    fn has_kerb(&self, lane: LaneId, length_m: f32) -> bool {
        let gauge = Gauge::towing(length_m, 0.0);
        let (network, router) = (self.network(), self.router(gauge));
        let Some(place) = network[lane].on_road() else {
            return false;
        };
        let road = &network[place.road];
        let is_street = road.class > RoadClass::Motorway
            && (road.class <= gauge.least_road() || !gauge.is_long())
            && road.structure == Structure::Ground
            && !road.slip
            && !road.roundabout;
        is_street
            && network[lane].limit_mps < FASTEST_STREET_MPS
            && place
                .kerbside
                .is_none_or(|beside| !network[beside].kind.is_motor())
            && router
                .stretch_of(lane)
                .is_some_and(|stretch| router.is_central(stretch))
            && !network
                .restrictions_on(lane)
                .any(|ban| ban.effect.bars_the_way() && ban.is_timed())
    }

    /// Whether a lane runs right beside the kerb, and traffic can get round a vehicle that stands in it.
    fn is_plain(&self, lane: LaneId) -> bool {
        let network = self.network();
        network[lane].on_road().is_some_and(|place| {
            network[place.road].class < RoadClass::Service
                && place
                    .kerbside
                    .is_none_or(|beside| network[beside].kind == LaneKind::Shoulder)
                && place.oncoming.is_some()
        })
    }

    /// The place on a lane nearest to `point` that is clear of junctions, crossings and bans on stopping.
    fn clear_spot(&self, lane: LaneId, point: Vec2, length_m: f32) -> Option<LaneSpot> {
        let (network, facts) = (self.network(), &self[lane]);
        let margin_m = KEEP_CLEAR_M + length_m;
        let is_clear = |along_m: &f32| {
            let is_near = |span_m: &std::ops::Range<f32>| {
                (span_m.start - margin_m..span_m.end + margin_m).contains(along_m)
            };
            let bans_stopping = |ban: &giveway_roads::Restriction| {
                ban.effect == Effect::NoStopping
                    && match &ban.within {
                        giveway_roads::Within::Zone(tag) => network
                            .zones_on(lane)
                            .iter()
                            .any(|zone| zone.tag == *tag && is_near(&zone.along_m)),
                        _ => true,
                    }
            };
            !self
                .details(lane)
                .crossings
                .iter()
                .any(|(_, span_m)| is_near(span_m))
                && !network.restrictions_on(lane).any(bans_stopping)
        };
        let usable_m = facts.length_m - 2.0 * margin_m;
        if usable_m < 0.0 {
            return None;
        }
        let wanted_m = network[lane].path.project(point).along_m;
        let tried = (0..=(usable_m / STEP_M) as u32).map(|step| margin_m + step as f32 * STEP_M);
        let along_m = tried
            .filter(is_clear)
            .min_by(|a, b| (a - wanted_m).abs().total_cmp(&(b - wanted_m).abs()))?;
        Some(LaneSpot { lane, along_m })
    }
}
