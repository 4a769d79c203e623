//! The player's route guidance.

use bevy::prelude::*;
use giveway_roads::{LaneId, Side, StretchId};
use giveway_sim::{Clock, Player, RoadUsers, UserId, Weather};

use crate::Traffic;
use crate::driver::Moment;
use crate::traffic::{Atlas, Gauge};

const ARRIVED_M: f32 = 20.0;
/// The route is drawn afresh this often, and at once for a new destination.
const EVERY_STEPS: u64 = 5;

/// The next place where the route does anything but carry on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NextTurn {
    /// How far ahead it is.
    pub distance_m: f32,
    /// Which way to turn; none at the destination.
    pub side: Option<Side>,
    /// The street to turn into, if it has a name.
    pub street: Option<String>,
}

/// Guides the player to a destination, finding a new route whenever they leave the old one.
#[derive(Resource, Clone, Debug, Default)]
pub struct SatNav {
    destination: Option<Vec2>,
    route: Vec<StretchId>,
    points: Vec<Vec3>,
    next_turn: Option<NextTurn>,
}

impl SatNav {
    /// Starts guidance to the road nearest a point.
    pub fn set_destination(&mut self, point: Vec2) {
        *self = Self {
            destination: Some(point),
            ..default()
        };
    }

    /// Ends guidance. It also ends by itself on arrival.
    pub fn clear(&mut self) {
        *self = default();
    }

    /// Where it is guiding to.
    pub fn destination(&self) -> Option<Vec2> {
        self.destination
    }

    /// The route from the player onwards; empty if there is none.
    pub fn route_points(&self) -> &[Vec3] {
        &self.points
    }

    /// The next instruction.
    pub fn next_turn(&self) -> Option<&NextTurn> {
        self.next_turn.as_ref()
    }

    /// Lays the route out from `along_m` on its first stretch to `end_m` on its last.
    fn draw(&mut self, mut along_m: f32, end_m: f32, atlas: &Atlas) {
        let (network, router) = (atlas.network(), atlas.router(Gauge::Light));
        self.points.clear();
        self.next_turn = None;
        let mut distance_m = 0.0;
        for (step, stretch) in self.route.iter().enumerate() {
            let lanes = &router[*stretch].lanes;
            let onward = self.route.get(step + 1);
            let turn = lanes.iter().find_map(|lane| {
                Some((
                    *lane,
                    router
                        .exits(network, *lane)
                        .find(|(_, to)| Some(to) == onward)?
                        .0,
                ))
            });
            let path = &network[turn.map_or(lanes[0], |(lane, _)| lane)].path;
            if let Some(part) = path.slice(
                along_m,
                if onward.is_some() {
                    path.length_m()
                } else {
                    end_m
                },
            ) {
                self.points.extend(part.points());
                distance_m += part.length_m();
            }
            along_m = 0.0;
            let Some((_, turn)) = turn else { continue };
            if let (None, Some(side)) = (&self.next_turn, atlas[turn].indicator) {
                let street = network[turn]
                    .turn()
                    .and_then(|turn| network[network.road_of(turn.to)].name.clone());
                self.next_turn = Some(NextTurn {
                    distance_m,
                    side: Some(side),
                    street,
                });
            }
            self.points.extend(network[turn].path.points());
            distance_m += atlas[turn].length_m;
        }
        self.next_turn.get_or_insert(NextTurn {
            distance_m,
            side: None,
            street: None,
        });
    }
}

pub(crate) fn guide(
    mut sat_nav: ResMut<SatNav>,
    traffic: Res<Traffic>,
    users: Res<RoadUsers>,
    clock: Res<Clock>,
    weather: Res<Weather>,
    players: Query<&UserId, With<Player>>,
    mut search: Local<giveway_roads::RouteSearch>,
) {
    let (Some(point), Some(player)) = (
        sat_nav.destination,
        players.get_single().ok().and_then(|id| users.get(*id)),
    ) else {
        return;
    };
    if !sat_nav.points.is_empty() && !traffic.stats().steps.is_multiple_of(EVERY_STEPS) {
        return;
    }
    let moment = Moment::new(&traffic.atlas, &clock, &weather);
    let (network, router) = (moment.atlas.network(), moment.atlas.router(Gauge::Light));
    // Inside a junction the player's way out is not yet known, so the old route stands.
    let Some(at) = player
        .on_lane
        .filter(|at| network[at.lane].turn().is_none())
    else {
        return;
    };
    let (Some(here), Some(goal)) = (
        router.stretch_of(at.lane),
        moment.atlas.destination_near(Gauge::Light, point),
    ) else {
        return;
    };
    if network[router[goal.stretch].lanes[0]]
        .path
        .position_at(goal.along_m)
        .distance(player.pose.position)
        < ARRIVED_M
    {
        sat_nav.clear();
        return;
    }
    let has_overshot = here == goal.stretch && goal.along_m < at.along_m;
    match sat_nav.route.iter().position(|stretch| *stretch == here) {
        Some(step) if !(has_overshot && step + 1 == sat_nav.route.len()) => {
            drop(sat_nav.route.drain(..step))
        }
        _ if here == goal.stretch && !has_overshot => sat_nav.route = vec![here],
        _ => {
            let exits = |lane: &LaneId| router.exits(network, *lane).map(|(_, onward)| onward);
            let closed = |stretch: StretchId| {
                if crate::traffic::is_closed(
                    network,
                    router[stretch].lanes[0],
                    player.class,
                    moment.when,
                ) {
                    f32::INFINITY
                } else {
                    0.0
                }
            };
            let onward = search.route(
                router,
                router[here].lanes.iter().flat_map(exits),
                goal.stretch,
                closed,
            );
            sat_nav.route = onward.map_or(Vec::new(), |onward| {
                std::iter::once(here).chain(onward).collect()
            });
        }
    }
    if sat_nav.route.is_empty() {
        (sat_nav.points, sat_nav.next_turn) = (Vec::new(), None);
    } else {
        sat_nav.draw(at.along_m, goal.along_m, moment.atlas);
    }
}
