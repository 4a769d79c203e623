//! The player's route guidance.

use bevy::prelude::*;
use giveway_roads::{LaneSpot, Network, StretchId};
use giveway_sim::{Clock, Player, RoadUser, RoadUsers, UserId, Weather};

use crate::atlas::{Destination, Gauge};
use crate::directions::{Direction, Guidance};
use crate::moment::Moment;
use crate::traffic::Traffic;

const ARRIVED_M: f32 = 20.0;
/// A vehicle has pulled up at a kerb if it stands this near to it, along the street and across.
const AT_KERB_M: Vec2 = Vec2::new(14.0, 4.5);
/// The route is drawn afresh this often, and at once for a new destination.
const EVERY_STEPS: u64 = 5;
const STRETCHES_REMEMBERED: usize = 6;

/// Guides the player to a destination, finding a new route whenever they leave the old one.
#[derive(Resource, Clone, Debug, Default)]
pub struct SatNav {
    destination: Option<Vec2>,
    kerb: Option<LaneSpot>,
    /// Whether the route is one for long vehicles, whose stretches are numbered apart.
    gauge: Option<Gauge>,
    route: Vec<StretchId>,
    /// The last few stretches that the player was on, on which a ban on the next turn may depend.
    travelled: Vec<StretchId>,
    points: Vec<Vec3>,
    direction: Option<Direction>,
    manner: Manner,
}

/// How much the sat-nav gives away of its route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    /// It shows it and speaks.
    #[default]
    Spoken,
    /// It shows it, and someone else gives the directions.
    Shown,
    /// It keeps it to itself, as in a test.
    Dark,
}

impl SatNav {
    /// Shows a route that it did not find.
    pub fn show(&mut self, guidance: Guidance, manner: Manner) {
        *self = Self {
            manner,
            ..default()
        };
        self.draw(guidance);
    }

    /// Starts guidance to the road nearest a point.
    pub fn set_destination(&mut self, point: Vec2) {
        *self = Self {
            destination: Some(point),
            ..default()
        };
    }

    /// Starts guidance to a place to stop, such as [`Traffic::kerb_near`] gives. It does not end by itself:
    /// an autopilot pulls up there, and waits until it is cleared or sent somewhere else.
    pub fn pull_up_at(&mut self, kerb: LaneSpot, network: &Network) {
        if self.kerb != Some(kerb) {
            self.set_destination(network[kerb.lane].path.position_at(kerb.along_m).truncate());
            self.kerb = Some(kerb);
        }
    }

    /// The place that [`Self::pull_up_at`] named.
    pub fn kerb(&self) -> Option<LaneSpot> {
        self.kerb
    }

    /// Whether a vehicle is standing at a kerb, give or take a few car lengths.
    pub fn is_standing_at(kerb: LaneSpot, user: &RoadUser, network: &Network) -> bool {
        user.speed_mps.abs() < 0.1 && Self::is_beside(kerb, user, network)
    }

    /// Whether it is there, standing or not.
    pub fn is_beside(kerb: LaneSpot, user: &RoadUser, network: &Network) -> bool {
        let place = network[kerb.lane].path.at(kerb.along_m);
        let offset = user.pose.position - place.position;
        let apart_m = Vec2::new(
            place.direction.dot(offset.truncate()),
            place.direction.perp_dot(offset.truncate()),
        );
        apart_m.abs().cmple(AT_KERB_M).all() && offset.z.abs() < 3.0
    }

    /// Has it find its route afresh.
    pub fn think_again(&mut self) {
        self.route.clear();
    }

    /// The lanes of its route from the player onwards, one to a street.
    pub fn lanes_ahead<'a>(
        &'a self,
        traffic: &'a Traffic,
    ) -> impl Iterator<Item = giveway_roads::LaneId> + 'a {
        let router = traffic.atlas.router(self.gauge.unwrap_or(Gauge::Light));
        self.route.iter().map(|stretch| router[*stretch].lanes[0])
    }

    /// Ends guidance. Guidance to a point also ends by itself on arrival.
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

    /// How much of that the driver is to see and hear.
    pub fn manner(&self) -> Manner {
        self.manner
    }

    /// What comes next on it.
    pub fn direction(&self) -> Option<&Direction> {
        self.direction.as_ref()
    }

    fn draw(&mut self, guidance: Guidance) {
        (self.points, self.direction) = (guidance.points, Some(guidance.direction));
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
    let network = moment.network();
    // Inside a junction the player's way out is not yet known, so the old route stands.
    let Some(at) = player
        .on_lane
        .filter(|at| network[at.lane].turn().is_none())
    else {
        return;
    };
    if sat_nav
        .kerb
        .is_some_and(|kerb| SatNav::is_beside(kerb, player, network))
    {
        (sat_nav.points, sat_nav.direction) = (Vec::new(), None);
        sat_nav.route.clear();
        return;
    }
    // A long vehicle is kept to the streets that it fits, unless it has left them already.
    let ends_for = |gauge: Gauge| {
        let router = moment.atlas.router(gauge);
        let here = router
            .stretch_of(at.lane)
            .filter(|here| gauge == Gauge::Light || router.is_central(*here))?;
        let goal = match sat_nav.kerb {
            Some(kerb) => Destination {
                stretch: router.stretch_of(kerb.lane)?,
                along_m: kerb.along_m,
            },
            None => moment.atlas.destination_near(gauge, point)?,
        };
        Some((gauge, router, here, goal))
    };
    let Some((gauge, router, here, goal)) =
        Gauge::for_vehicle(player).and_lesser().find_map(ends_for)
    else {
        return;
    };
    let end = network[router[goal.stretch].lanes[0]]
        .path
        .position_at(goal.along_m);
    if sat_nav.kerb.is_none() && end.distance(player.pose.position) < ARRIVED_M {
        sat_nav.clear();
        return;
    }
    if sat_nav.gauge.replace(gauge) != Some(gauge) {
        sat_nav.route.clear();
        sat_nav.travelled.clear();
    }
    if sat_nav.travelled.last() != Some(&here) {
        let forgotten = sat_nav.travelled.len().saturating_sub(STRETCHES_REMEMBERED);
        sat_nav.travelled.drain(..forgotten);
        sat_nav.travelled.push(here);
    }
    let who = moment.traveller(player.profile());
    let is_open = |ahead: &[StretchId]| {
        (1..ahead.len()).all(|at| router.allows(&ahead[..at], ahead[at], &who))
    };
    let has_overshot = here == goal.stretch && goal.along_m < at.along_m;
    match sat_nav.route.iter().position(|stretch| *stretch == here) {
        Some(step)
            if !(has_overshot && step + 1 == sat_nav.route.len())
                && is_open(&sat_nav.route[step..]) =>
        {
            drop(sat_nav.route.drain(..step))
        }
        _ if here == goal.stretch && !has_overshot => sat_nav.route = vec![here],
        _ => {
            let exits = router.ways_on(network, here).map(|(_, onward)| onward);
            let onward = search.route(
                router,
                &who,
                &sat_nav.travelled,
                exits,
                goal.stretch,
                traffic.navigator.closure_s(router),
            );
            sat_nav.route = onward.map_or(Vec::new(), |onward| {
                std::iter::once(here).chain(onward).collect()
            });
        }
    }
    if sat_nav.route.is_empty() {
        (sat_nav.points, sat_nav.direction) = (Vec::new(), None);
    } else {
        let ends_m = (at.along_m, goal.along_m);
        let guidance = Guidance::along(&sat_nav.route, ends_m, f32::INFINITY, gauge, moment.atlas);
        sat_nav.draw(guidance);
    }
}
