//! Drawing a job's calls in any town, with deadlines that a lawful driver can keep.

use bevy::prelude::*;
use giveway_ai::{Journey, Traffic};
use giveway_roads::{LaneSpot, Place, PlaceKind, Profile, RoadClass, Town, When};
use giveway_sim::ActiveScenery;
use giveway_vehicle::Payload;
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::Call;
use super::berth::WALK_M;
use super::walker::pavement_at;
use crate::terms::{JobKind, Work};

/// The way to the first call is about this long.
const TO_FIRST_CALL_M: (f32, f32) = (80.0, 700.0);
const TRIES: usize = 16;
/// A door is looked for this far from a point.
const DOOR_REACH_M: f32 = 90.0;
/// Each earlier call at a kerb counts against it as much as a leg that is this much too long.
const STALENESS_M: f32 = 120.0;
const SAME_KERB_M: f32 = 25.0;
/// Calls of one job are no nearer to each other.
const APART_M: f32 = 70.0;
/// For moving off and pulling up, on each leg.
const SLACK_S: f32 = 30.0;
const DOCKING_S: f32 = 120.0;

/// What a route is drawn for.
pub(super) struct Planner<'a> {
    pub town: &'a Town,
    pub traffic: &'a Traffic,
    pub scenery: &'a ActiveScenery,
    /// Where the driver has called lately.
    pub visited: &'a [Vec2],
    /// With any trailer.
    pub length_m: f32,
    pub profile: Profile,
    pub when: When,
    pub deadline_margin: f32,
}

#[derive(Clone)]
struct Stop {
    kerb: LaneSpot,
    door: Option<Vec2>,
    name: Option<String>,
}

struct Leg {
    stop: Stop,
    journey: Journey,
}

impl Planner<'_> {
    /// The calls of a job near `here`, and the distance from the first to the last. A hail starts at `first`.
    pub fn draw(
        &self,
        work: &Work,
        here: Vec2,
        first: Option<LaneSpot>,
        rng: &mut ChaCha8Rng,
    ) -> Option<(Vec<Call>, f32)> {
        let mut from = match first {
            Some(kerb) => Stop {
                kerb,
                door: Some(pavement_at(kerb, &self.town.network).truncate()),
                name: None,
            },
            None => {
                let start = self.traffic.kerb_near(here, self.length_m)?;
                self.leg(start, TO_FIRST_CALL_M, &work.from, false, &[], rng)?
                    .stop
            }
        };
        let stops = rng.gen_range(work.stops.0..=work.stops.1);
        let cargo_kg = rng.gen_range(work.cargo_kg.0..=work.cargo_kg.1).round();
        let (mut calls, mut distance_m, mut due_s) = (Vec::new(), 0.0, 0.0);
        let mut passengers = rng.gen_range(work.passengers.0..=work.passengers.1);
        for made in 0..stops {
            calls.push(self.call(
                &from,
                due_s,
                Payload {
                    passengers,
                    cargo_kg: cargo_kg * f32::from(stops - made) / f32::from(stops),
                },
            ));
            let is_dock = work.kind == JobKind::Freight && made + 1 == stops;
            let Leg { stop, journey } =
                self.leg(from.kerb, work.leg_m, &work.to, is_dock, &calls, rng)?;
            from = stop;
            distance_m += journey.distance_m;
            due_s += self.allowed_s(journey) + if is_dock { DOCKING_S } else { 0.0 };
            if work.kind == JobKind::Bus {
                passengers = rng.gen_range(work.passengers.0..=work.passengers.1);
            }
        }
        calls.push(self.call(&from, due_s, Payload::default()));
        Some((calls, distance_m))
    }

    /// One more call, half a usual leg from a place and apart from those that there are, and how far that is.
    pub fn call_after(
        &self,
        from: LaneSpot,
        work: &Work,
        taken: &[Call],
        rng: &mut ChaCha8Rng,
    ) -> Option<(Call, f32)> {
        let span_m = (work.leg_m.0 / 2.0, work.leg_m.1 / 2.0);
        let Leg { stop, journey } = self.leg(from, span_m, &work.to, false, taken, rng)?;
        Some((
            self.call(&stop, self.allowed_s(journey), Payload::default()),
            journey.distance_m,
        ))
    }

    pub fn journey(&self, from: LaneSpot, to: LaneSpot) -> Option<Journey> {
        self.traffic
            .journey(from, to, self.length_m, self.profile, self.when)
    }

    pub fn allowed_s(&self, journey: Journey) -> f32 {
        (journey.moving_s * self.deadline_margin + SLACK_S).ceil()
    }

    fn call(&self, stop: &Stop, due_s: f32, payload: Payload) -> Call {
        let network = &self.town.network;
        let at = network[stop.kerb.lane].path.at(stop.kerb.along_m);
        let street = &network[network.road_of(stop.kerb.lane)].name;
        Call {
            name: stop.name.clone().or_else(|| street.clone()),
            door: stop.door,
            position: at.position,
            direction: at.direction,
            due_s,
            payload,
        }
    }

    /// A named place or else an address whose distance by road is within `span_m`, or the nearest to that of those tried.
    fn leg(
        &self,
        from: LaneSpot,
        span_m: (f32, f32),
        kinds: &[PlaceKind],
        is_dock: bool,
        taken: &[Call],
        rng: &mut ChaCha8Rng,
    ) -> Option<Leg> {
        let position = |kerb: LaneSpot| self.town.network[kerb.lane].path.position_at(kerb.along_m);
        let origin = position(from).truncate();
        let places: Vec<&Place> = self
            .town
            .places
            .iter()
            .filter(|place| {
                kinds.contains(&place.kind) && place.position.distance(origin) < span_m.1
            })
            .collect();
        let place_tries = if kinds == [PlaceKind::BusStop] {
            TRIES - 3
        } else {
            rng.gen_range(0..3)
        };
        let miss_m = |leg: &Leg| {
            let (distance_m, here) = (leg.journey.distance_m, position(leg.stop.kerb).truncate());
            let visits = (self.visited.iter()).filter(|call| call.distance(here) < SAME_KERB_M);
            (span_m.0 - distance_m).max(distance_m - span_m.1).max(0.0)
                + STALENESS_M * visits.count() as f32
        };
        let mut best: Option<Leg> = None;
        for tried in 0..TRIES {
            let place = (tried < place_tries && !places.is_empty())
                .then(|| places[rng.gen_range(0..places.len())]);
            let way =
                Vec2::new(rng.gen_range(-1.0..1.0), rng.gen_range(-1.0..1.0)).normalize_or(Vec2::X);
            let point = place.map_or(
                origin + way * 0.6 * rng.gen_range(span_m.0..=span_m.1),
                |place| place.position,
            );
            let is_apart = |stop: &Stop| {
                (taken.iter()).all(|call| call.position.distance(position(stop.kerb)) > APART_M)
            };
            let stop = match is_dock {
                true => self.dock(point),
                false => (place.and_then(|place| self.bus_stop(place)))
                    .or_else(|| self.doorstep(point, place)),
            };
            let leg = stop.filter(is_apart).and_then(|stop| {
                let journey = self.journey(from, stop.kerb)?;
                Some(Leg { stop, journey })
            });
            best = best
                .into_iter()
                .chain(leg)
                .min_by(|a, b| miss_m(a).total_cmp(&miss_m(b)));
            if best.as_ref().is_some_and(|best| miss_m(best) == 0.0) {
                break;
            }
        }
        best
    }

    /// The door nearest to a point with a lawful place on its own side of the street, or else the nearest such place's door.
    fn doorstep(&self, point: Vec2, place: Option<&Place>) -> Option<Stop> {
        /// Part of the walk is left for a driver who stops short of the place.
        const NEAR_M: f32 = 0.75 * WALK_M;
        let network = &self.town.network;
        let wanted = self.scenery.door_near(point, DOOR_REACH_M);
        let near = wanted.as_ref().map_or(point, |door| door.position);
        let kerb = self.traffic.stopping_place_near(near, self.length_m)?;
        let (lane, pavement) = (
            &network[kerb.lane].path,
            pavement_at(kerb, network).truncate(),
        );
        let is_served = |door: Vec2| {
            let (seen, kerbward) = (lane.project(door), network.code.driving_side.leftward());
            door.distance(pavement) < NEAR_M && seen.left_m * kerbward > 0.9 * seen.distance_m
        };
        let behind = pavement + 3.0 * (pavement - lane.position_at(kerb.along_m).truncate());
        let door = (wanted.filter(|door| is_served(door.position))).or_else(|| {
            (self.scenery.door_near(behind, NEAR_M)).filter(|door| is_served(door.position))
        })?;
        let place = place.filter(|place| place.position.distance(door.position) < APART_M);
        Some(Stop {
            kerb,
            door: Some(door.position),
            name: place.and_then(|place| place.name.clone()).or(door.name),
        })
    }

    fn bus_stop(&self, place: &Place) -> Option<Stop> {
        let has_room = |stop: &LaneSpot| {
            let length_m = self.town.network[stop.lane].length_m();
            (2.0 * self.length_m..length_m - 2.0 * self.length_m).contains(&stop.along_m)
                && (self.traffic.kerb_on(stop.lane, stop.along_m, self.length_m)).is_some()
        };
        Some(Stop {
            kerb: (place.access.filter(|_| place.kind == PlaceKind::BusStop)).filter(has_room)?,
            door: None,
            name: place.name.clone(),
        })
    }

    /// Reversing takes a straight side street, with no parked cars, on which little traffic has to wait.
    fn dock(&self, point: Vec2) -> Option<Stop> {
        let network = &self.town.network;
        let suits = |lane, class| {
            let (road, path) = (&network[network.road_of(lane)], &network[lane].path);
            let is_straight =
                path.start().position.distance(path.end().position) > 0.995 * path.length_m();
            is_straight
                && road.class >= class
                && road.humps_m.is_empty()
                && self.traffic.is_for_stopping(lane)
                && network[lane]
                    .on_road()
                    .is_some_and(|place| place.oncoming.is_some())
        };
        let near =
            |class| (self.traffic).kerb_where(point, self.length_m, |lane| suits(lane, class));
        Some(Stop {
            kerb: near(RoadClass::Unclassified).or_else(|| near(RoadClass::Primary))?,
            door: None,
            name: None,
        })
    }
}
