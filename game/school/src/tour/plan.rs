//! Choosing a round trip that takes in certain kinds of road and junction, and lasts about so long.

use std::collections::BTreeSet;

use giveway_roads::{
    Control, CrossingKind, JunctionKind, LaneId, LaneKind, Movement, Profile, RoadClass,
    RouteSearch, Router, StretchId, Traveller,
};
use rand::Rng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

use giveway_ai::{Atlas, Gauge};

/// A choice is made among this many of the nearest places that would do.
const CHOICES: usize = 4;
/// Once the required features are in, the time is filled with legs of about this length.
const FILLER_M: std::ops::Range<f32> = 250.0..900.0;
/// A required feature is left out if it would make the trip this much too long.
const LONGEST_SHARE: f32 = 1.2;
const MOST_LEGS: usize = 120;

/// Something that a route can take in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Feature {
    /// A junction with traffic lights.
    Signals,
    /// A roundabout of any size.
    Roundabout,
    /// Coming out at a give-way or stop sign.
    Emerging,
    /// A junction with no signs, or with a stop sign on every arm.
    EqualJunction,
    /// A turn towards the kerb.
    KerbsideTurn,
    /// A turn across oncoming traffic.
    OffsideTurn,
    /// A zebra or signal crossing.
    Crossing,
    /// A road with several lanes each way.
    SeveralLanes,
    /// A long road with a limit above the town's.
    FastRoad,
    /// A road outside the town. A route that asks for this keeps to such roads for half its length, if it can.
    CountryRoad,
    /// A motorway. No route uses one unless it asks for this.
    Motorway,
}

/// One turn, with the stretches before and after it.
#[derive(Clone, Copy)]
struct Passage {
    from: StretchId,
    turn: LaneId,
    to: StretchId,
}

pub(super) struct Planner<'a> {
    atlas: &'a Atlas,
    router: &'a Router,
    /// A test outlasts many a closure, so its route is open at all hours.
    who: Traveller,
    takes_motorways: bool,
    is_long: bool,
    route: Vec<StretchId>,
}

impl<'a> Planner<'a> {
    pub fn new(
        start: StretchId,
        gauge: Gauge,
        who: Profile,
        features: &[Feature],
        atlas: &'a Atlas,
    ) -> Self {
        let takes_motorways = features.contains(&Feature::Motorway);
        Self {
            atlas,
            router: atlas.router(gauge),
            who: Traveller::at_any_time(who),
            takes_motorways,
            is_long: gauge.is_long(),
            route: vec![start],
        }
    }

    /// The route, which ends on the stretch that it starts on, the features that it has, and how long it takes.
    pub fn plan(
        mut self,
        features: &[Feature],
        duration_s: f32,
        rng: &mut ChaCha8Rng,
    ) -> (Vec<StretchId>, Vec<Feature>, f32) {
        let passages: Vec<Passage> = self
            .router
            .stretches()
            .flat_map(|(from, _)| self.passages_from(from))
            .filter(|passage| self.suits(passage.from) && self.suits(passage.to))
            .collect();
        // The first is what a lesson is about, so it is taken however far off it is.
        let mut wanted: Vec<Feature> = features.iter().rev().copied().collect();
        let last = wanted.len().saturating_sub(1);
        wanted[..last].shuffle(rng);
        let mut is_first = true;
        while let Some(feature) = wanted.pop() {
            let times = features.iter().filter(|other| **other == feature).count()
                - wanted.iter().filter(|other| **other == feature).count();
            if self
                .passages()
                .filter(|passage| self.has(*passage, feature))
                .count()
                < times
            {
                let fitting = passages
                    .iter()
                    .filter(|passage| self.has(**passage, feature));
                self.take_one_of(
                    fitting.copied().collect(),
                    0.0,
                    if is_first {
                        f32::INFINITY
                    } else {
                        LONGEST_SHARE * duration_s
                    },
                    rng,
                );
            }
            is_first = false;
        }
        let is_in_the_country = |passage: &Passage| self.has(*passage, Feature::CountryRoad);
        let country: Vec<Passage> = (passages.iter().copied())
            .filter(|passage| {
                features.contains(&Feature::CountryRoad) && is_in_the_country(passage)
            })
            .collect();
        let turns: Vec<Passage> = passages
            .into_iter()
            .filter(|passage| self.atlas[passage.turn].indicator.is_some())
            .collect();
        for _ in 0..MOST_LEGS {
            if self.time_s(&self.round_trip(&self.route)) > 0.95 * duration_s {
                break;
            }
            let (away_m, before) = (rng.gen_range(FILLER_M), self.route.len());
            if !country.is_empty() && self.country_share() < 0.5 {
                self.take_one_of(country.clone(), away_m, 1.1 * duration_s, rng);
            }
            if self.route.len() == before {
                self.take_one_of(turns.clone(), away_m, 1.1 * duration_s, rng);
            }
        }
        self.route = self.round_trip(&self.route);
        let covered: BTreeSet<Feature> = features
            .iter()
            .copied()
            .filter(|feature| self.passages().any(|passage| self.has(passage, *feature)))
            .collect();
        let time_s = self.time_s(&self.route);
        (self.route, covered.into_iter().collect(), time_s)
    }

    /// Of the round trip's length.
    fn country_share(&self) -> f32 {
        let (mut country_m, mut all_m) = (0.0, f32::EPSILON);
        for passage in self.passages_along(&self.round_trip(&self.route)) {
            let length_m = self.atlas[self.router[passage.to].lanes[0]].length_m;
            country_m += length_m * f32::from(self.has(passage, Feature::CountryRoad));
            all_m += length_m;
        }
        country_m / all_m
    }

    /// Goes on through one of the unused passages that are nearest to `away_m` off, if time allows.
    fn take_one_of(
        &mut self,
        mut passages: Vec<Passage>,
        away_m: f32,
        longest_s: f32,
        rng: &mut ChaCha8Rng,
    ) {
        let end_of = |stretch: StretchId| {
            self.atlas.network()[self.router[stretch].lanes[0]]
                .path
                .end()
                .position
        };
        let here = end_of(self.route[self.route.len() - 1]);
        passages.retain(|passage| !self.route.contains(&passage.to));
        passages.sort_by_cached_key(|passage| {
            (end_of(passage.from).distance(here) - away_m).abs() as u32
        });
        passages.truncate(CHOICES);
        passages.shuffle(rng);
        for passage in passages {
            let Some(mut longer) = self.onward(&self.route, passage.from) else {
                continue;
            };
            if !self.router.allows(&longer, passage.to, &self.who) {
                continue;
            }
            longer.push(passage.to);
            let whole = self.round_trip(&longer);
            if whole.last() == whole.first() && self.time_s(&whole) < longest_s {
                self.route = longer;
                return;
            }
        }
    }

    fn round_trip(&self, route: &[StretchId]) -> Vec<StretchId> {
        self.onward(route, route[0])
            .unwrap_or_else(|| route.to_vec())
    }

    /// `route`, and on from its end to `goal` by streets that suit a test and have not been used yet.
    fn onward(&self, route: &[StretchId], goal: StretchId) -> Option<Vec<StretchId>> {
        const UNSUITABLE_S: f32 = 300.0;
        const USED_S: f32 = 20.0;
        let last = *route.last()?;
        if last == goal {
            return Some(route.to_vec());
        }
        let delay_s = |stretch: StretchId| {
            UNSUITABLE_S * f32::from(!self.suits(stretch))
                + USED_S * f32::from(route.contains(&stretch))
        };
        let exits = self.passages_from(last).map(|passage| passage.to);
        let mut search = RouteSearch::default();
        let found = search.route(self.router, &self.who, route, exits, goal, delay_s)?;
        Some([route, &found].concat())
    }

    fn passages_from(&self, from: StretchId) -> impl Iterator<Item = Passage> {
        let exits = self.router[from]
            .lanes
            .iter()
            .flat_map(|lane| self.router.exits(self.atlas.network(), *lane));
        exits.map(move |(turn, to)| Passage { from, turn, to })
    }

    fn passages_along(&self, route: &[StretchId]) -> impl Iterator<Item = Passage> {
        route.windows(2).filter_map(|pair| {
            self.passages_from(pair[0])
                .find(|passage| passage.to == pair[1])
        })
    }

    fn passages(&self) -> impl Iterator<Item = Passage> {
        self.passages_along(&self.route)
    }

    /// A through street of the main part of the town.
    fn suits(&self, stretch: StretchId) -> bool {
        let network = self.atlas.network();
        let road = &network[network.road_of(self.router[stretch].lanes[0])];
        let is_dead_end = [road.from, road.to].iter().any(|end| {
            matches!(
                network[*end].kind,
                JunctionKind::DeadEnd | JunctionKind::MapEdge
            )
        });
        // A bus or a lorry swings its nose over whatever is parked at a corner.
        let has_parking = || {
            let mut lanes = std::iter::successors(Some(self.router[stretch].lanes[0]), |lane| {
                network[*lane].on_road()?.kerbside
            });
            lanes.any(|lane| network[lane].kind == LaneKind::Parking)
        };
        let is_cramped = self.is_long && (road.class > RoadClass::Tertiary || has_parking());
        self.router.is_central(stretch)
            && !is_dead_end
            && !is_cramped
            && road.class <= RoadClass::Residential
            && (self.takes_motorways || road.class != RoadClass::Motorway)
    }

    fn has(&self, passage: Passage, feature: Feature) -> bool {
        const LONG_M: f32 = 120.0;
        let (atlas, network) = (self.atlas, self.atlas.network());
        let Some(turn) = network[passage.turn].turn() else {
            return false;
        };
        let (junction, road, facts) = (
            &network[turn.junction],
            &network[network.road_of(turn.to)],
            &atlas[passage.turn],
        );
        let (is_meeting, is_long) = (
            junction.arms.len() > 2 && !road.roundabout && !facts.leaves_ring,
            atlas[turn.to].length_m > LONG_M,
        );
        match feature {
            Feature::Signals => is_meeting && junction.kind == JunctionKind::Signals,
            Feature::Roundabout => {
                facts.joins_ring.is_some() || junction.kind == JunctionKind::MiniRoundabout
            }
            Feature::Emerging => {
                is_meeting
                    && matches!(turn.control, Control::GiveWay | Control::Stop)
                    && junction.kind == JunctionKind::Priority
            }
            Feature::EqualJunction => {
                is_meeting && matches!(turn.control, Control::Unmarked | Control::AllWayStop)
            }
            Feature::KerbsideTurn => is_meeting && turn.movement == Movement::Kerbside,
            Feature::OffsideTurn => is_meeting && turn.movement == Movement::Offside,
            Feature::Crossing => atlas
                .details(turn.to)
                .crossings
                .iter()
                .any(|(id, _)| network[*id].kind != CrossingKind::Unmarked),
            Feature::SeveralLanes => is_long && self.router[passage.to].lanes.len() > 1,
            Feature::FastRoad => {
                is_long
                    && network[turn.to].limit_mps
                        > 1.2 * network.code.to_mps(network.code.limits.urban)
            }
            Feature::CountryRoad => !road.urban,
            Feature::Motorway => road.class == RoadClass::Motorway && !road.slip,
        }
    }

    /// How long a careful driver takes over a route in light traffic.
    pub fn time_s(&self, route: &[StretchId]) -> f32 {
        const OF_THE_LIMIT: f32 = 0.82;
        const FASTEST_MPS: f32 = 30.0;
        let (atlas, network) = (self.atlas, self.atlas.network());
        let time_s = |passage: Passage| {
            let turn = network[passage.turn].turn()?;
            let waiting_s = match turn.control {
                Control::Signal(_) => 24.0,
                Control::Priority => 5.0 * f32::from(turn.movement != Movement::Straight),
                _ => 9.0,
            };
            Some(
                waiting_s
                    + (atlas[passage.turn].length_m + atlas[turn.to].length_m)
                        / (OF_THE_LIMIT * network[turn.to].limit_mps.min(FASTEST_MPS)),
            )
        };
        // A long vehicle corners slowly, and waits for a junction to empty.
        self.passages_along(route).filter_map(time_s).sum::<f32>()
            * if self.is_long { 1.5 } else { 1.0 }
    }
}
