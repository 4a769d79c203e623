//! A round trip that an instructor or an examiner directs.

use bevy::prelude::*;
use giveway_assets::{Problem, Result};
use giveway_roads::{JunctionKind, LaneId, LaneSpot, RouteSearch, Side, StretchId, Traveller};
use giveway_sim::{Clock, Player, RoadUser, RoadUsers, Seed, UserId, Weather};

use super::plan::{Feature, Planner};

use giveway_ai::{Atlas, Gauge, SatNav, Traffic, traveller};

/// A trip starts and ends on a lane with this much room, in its middle.
const START_LANE_M: f32 = 70.0;
/// The driver is asked to pull up this far before the end.
const ENDS_WITHIN_M: f32 = 25.0;
/// How much of the route the map shows, and the autopilot is told of.
const SHOWN_M: f32 = 600.0;
const EVERY_STEPS: u64 = 3;

/// What the driver is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// Turn at a junction.
    Turn(Side),
    /// Leave a roundabout by this exit, counting from 1.
    Exit(u8),
    /// Pull up: the trip is over.
    Finish,
}

/// An [`Instruction`], and where it applies.
#[derive(Clone, Debug, PartialEq)]
pub struct Direction {
    /// What to do.
    pub instruction: Instruction,
    /// How far ahead.
    pub distance_m: f32,
    /// The street that it leads into.
    pub street: Option<String>,
}

/// While this resource exists the player is directed along its route, and led back to it after a wrong turn.
#[derive(Resource)]
pub struct Tour {
    gauge: Gauge,
    /// What is left of it, from the stretch that the player is on.
    route: Vec<StretchId>,
    start: LaneSpot,
    covered: Vec<Feature>,
    expected_s: f32,
    direction: Option<Direction>,
    wrong_turns: u32,
    is_over: bool,
    search: RouteSearch,
}

impl Tour {
    /// Plans a trip for the player's vehicle, from the street nearest to a point and back, that has as many of
    /// `features` as the town and the time allow. A feature that is named twice is wanted twice.
    pub fn plan(
        world: &mut World,
        near: Vec2,
        features: &[Feature],
        duration_s: f32,
    ) -> Result<Self> {
        let refuse = || Problem::new("This town has no round trip that this vehicle can make.");
        let id = *world
            .query_filtered::<&UserId, With<Player>>()
            .get_single(world)
            .map_err(|_| refuse())?;
        let (traffic, player) = (
            world.resource::<Traffic>(),
            world.resource::<RoadUsers>().get(id).ok_or_else(refuse)?,
        );
        let (atlas, gauge) = (&*traffic.atlas, Gauge::for_vehicle(player));
        let (network, router) = (atlas.network(), atlas.router(gauge));
        let is_quiet = |lane: LaneId| {
            let road = &network[network.road_of(lane)];
            router.stretch_of(lane).is_some_and(|stretch| {
                router.is_central(stretch) && router[stretch].lanes[0] == lane
            }) && atlas[lane].length_m > START_LANE_M
                && (giveway_roads::RoadClass::Primary..=giveway_roads::RoadClass::Residential)
                    .contains(&road.class)
                && !(road.roundabout || road.slip)
                && atlas.details(lane).crossings.iter().all(|(_, at_m)| {
                    (at_m.start - atlas[lane].length_m / 2.0).abs() > ENDS_WITHIN_M
                })
        };
        let (lane, _) = atlas
            .town
            .lane_index
            .nearest(network, near, is_quiet)
            .ok_or_else(refuse)?;
        let first = router.stretch_of(lane).ok_or_else(refuse)?;

        let clock = world.resource::<Clock>();
        let mut rng = world
            .resource::<Seed>()
            .stream(&format!("tour {}", clock.tick()));
        let (route, covered, expected_s) =
            Planner::new(first, gauge, player.profile(), features, atlas)
                .plan(features, duration_s, &mut rng);
        if route.len() < 3 {
            return Err(refuse().into());
        }
        let start = LaneSpot {
            lane,
            along_m: atlas[lane].length_m / 2.0,
        };
        Ok(Self {
            gauge,
            route,
            start,
            covered,
            expected_s,
            direction: None,
            wrong_turns: 0,
            is_over: false,
            search: default(),
        })
    }

    /// Where it starts and ends.
    pub fn start(&self) -> LaneSpot {
        self.start
    }

    /// Those of the features that were asked for which it has.
    pub fn covered(&self) -> &[Feature] {
        &self.covered
    }

    /// How long it takes a careful driver. That is more than was asked for if the first feature is far off.
    pub fn expected_s(&self) -> f32 {
        self.expected_s
    }

    /// What comes next.
    pub fn direction(&self) -> Option<&Direction> {
        self.direction.as_ref()
    }

    /// How far ahead that is.
    pub fn ahead_m(&self) -> f32 {
        self.direction()
            .map_or(0.0, |next| next.distance_m.max(0.0))
    }

    /// What is left of the route, in the stretches of the vehicle's gauge.
    pub fn route(&self) -> &[StretchId] {
        &self.route
    }

    /// How often the driver has left the route.
    pub fn wrong_turns(&self) -> u32 {
        self.wrong_turns
    }

    /// Whether the driver has come to its end.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Drops what is left of the route, for the quickest way back.
    pub fn cut_short(&mut self) {
        if self.route.len() > 2 {
            self.route.drain(..self.route.len() - 1);
            self.wrong_turns = self.wrong_turns.wrapping_sub(1);
        }
    }

    /// Moves on to the stretch that the driver is on, joining it to the route if it is not part of it.
    fn catch_up(&mut self, here: StretchId, who: &Traveller, atlas: &Atlas) {
        const SKIPPED: usize = 6;
        if let Some(step) = self
            .route
            .iter()
            .take(SKIPPED)
            .position(|stretch| *stretch == here)
        {
            self.route.drain(..step);
            return;
        }
        let (network, router) = (atlas.network(), atlas.router(self.gauge));
        let rejoins = SKIPPED.min(self.route.len() - 1);
        let exits = router.ways_on(network, here).map(|(_, onward)| onward);
        if let Some(way_back) =
            self.search
                .route(router, who, &[here], exits, self.route[rejoins], |_| 0.0)
        {
            self.route = [&[here], &way_back[..], &self.route[rejoins + 1..]].concat();
            self.wrong_turns = self.wrong_turns.wrapping_add(1);
        }
    }

    /// Each lane of the route with the turn at its end.
    fn lanes(&self, atlas: &Atlas) -> impl Iterator<Item = (LaneId, Option<LaneId>)> {
        let (network, router) = (atlas.network(), atlas.router(self.gauge));
        self.route.iter().enumerate().map(move |(step, stretch)| {
            let lanes = &router[*stretch].lanes;
            let leads_on = |lane: &LaneId| {
                Some((
                    *lane,
                    router
                        .exits(network, *lane)
                        .find(|(_, to)| Some(to) == self.route.get(step + 1))?
                        .0,
                ))
            };
            lanes
                .iter()
                .find_map(leads_on)
                .map_or((lanes[0], None), |(lane, turn)| (lane, Some(turn)))
        })
    }

    /// The next direction, the line to show, and how many stretches that covers.
    fn survey(&self, along_m: f32, atlas: &Atlas) -> (Direction, Vec<Vec3>, usize) {
        let network = atlas.network();
        let (mut points, mut distance_m, mut steps) = (Vec::new(), -along_m, 0);
        let (mut direction, mut ring) = (None, None);
        for (lane, turn) in self.lanes(atlas) {
            if distance_m > SHOWN_M && direction.is_some() {
                break;
            }
            let end_m = if turn.is_some() {
                atlas[lane].length_m
            } else {
                self.start.along_m
            };
            points.extend(
                network[lane]
                    .path
                    .slice(if steps == 0 { along_m } else { 0.0 }, end_m)
                    .iter()
                    .flat_map(|part| part.points()),
            );
            (distance_m, steps) = (distance_m + end_m, steps + 1);
            let Some((id, turn)) = turn.and_then(|id| Some((id, network[id].turn()?))) else {
                break;
            };
            let street = || network[network.road_of(turn.to)].name.clone();
            let has_exit = || {
                network[turn.junction]
                    .turns
                    .iter()
                    .any(|other| atlas[*other].leaves_ring)
            };
            let instruction = match (&mut ring, atlas[id].indicator) {
                (None, _) if atlas[id].joins_ring.is_some() => {
                    ring = Some((distance_m, 1));
                    None
                }
                (Some((at_m, exit)), _) if atlas[id].leaves_ring => {
                    Some((Instruction::Exit(*exit), *at_m))
                }
                (Some((_, exit)), _) => {
                    *exit += u8::from(has_exit());
                    None
                }
                (None, Some(side))
                    if !matches!(network[turn.junction].kind, JunctionKind::Continuation) =>
                {
                    Some((Instruction::Turn(side), distance_m))
                }
                (None, _) => None,
            };
            direction = direction.or(instruction.map(|(instruction, distance_m)| Direction {
                instruction,
                distance_m,
                street: street(),
            }));
            points.extend(network[id].path.points());
            distance_m += atlas[id].length_m;
        }
        (
            direction.unwrap_or(Direction {
                instruction: Instruction::Finish,
                distance_m,
                street: None,
            }),
            points,
            steps,
        )
    }

    fn follow(
        &mut self,
        player: &RoadUser,
        atlas: &Atlas,
        clock: &Clock,
    ) -> Option<(Vec<Vec3>, usize)> {
        // Inside a junction the way out is not yet known, so the last direction stands.
        let (network, router) = (atlas.network(), atlas.router(self.gauge));
        let at = player.on_lane.filter(|at| {
            network[at.lane]
                .path
                .at(at.along_m)
                .direction
                .dot(player.pose.direction())
                > 0.5
        })?;
        let mut beside =
            std::iter::successors(Some(at.lane), |lane| network[*lane].on_road()?.offside);
        self.catch_up(
            beside.find_map(|lane| router.stretch_of(lane))?,
            &traveller(player.profile(), clock),
            atlas,
        );
        let (direction, points, steps) = self.survey(at.along_m, atlas);
        self.is_over |= self.route.len() == 1 && direction.distance_m < ENDS_WITHIN_M;
        self.direction = Some(direction);
        Some((points, steps))
    }
}

pub(super) fn direct(
    mut tour: ResMut<Tour>,
    mut traffic: ResMut<Traffic>,
    mut sat_nav: ResMut<SatNav>,
    (users, clock, weather): (Res<RoadUsers>, Res<Clock>, Res<Weather>),
    players: Query<&UserId, With<Player>>,
) {
    let Some((id, player)) = users.player(&players) else {
        return;
    };
    let atlas = traffic.atlas.clone();
    let is_due = traffic.stats().steps.is_multiple_of(EVERY_STEPS) && !tour.is_over;
    let Some(((points, steps), direction)) = is_due
        .then(|| tour.follow(player, &atlas, &clock))
        .flatten()
        .zip(tour.direction.clone())
    else {
        return;
    };
    let side = match direction.instruction {
        Instruction::Turn(side) => Some(side),
        Instruction::Exit(_) => Some(atlas.network().code.driving_side),
        Instruction::Finish => None,
    };
    sat_nav.show(points, direction.distance_m, side, direction.street);

    if let Some(mut reins) = traffic.reins(id, &clock, &weather) {
        let router = atlas.router(tour.gauge);
        reins.follow(
            tour.route[..steps]
                .iter()
                .map(|stretch| router[*stretch].lanes[0]),
        );
    }
}
