//! Hazards staged ahead of the player. Each shows a cue, and starts far enough off that a driver
//! who takes a second and a half to react can stop without skidding.

mod ahead;
mod animal;
mod by_drivers;
mod roadside;
mod scene;
mod target;

use bevy::prelude::*;
use giveway_roads::{CrossingId, LaneId, UserClass};
use giveway_sim::{ActiveScenery, Fleet, PropKind, Props, RoadUsers, TRAFFIC_STEP_S, UserId};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::driver::StopReason;
use crate::moment::Moment;
use crate::parking::Parking;
use crate::people::People;
use crate::street::Marks;
use crate::traffic::{Traffic, cyclist};
use ahead::{Waiting, jam_the_road, stop_a_school_bus};
use animal::Animal;
use by_drivers::{cut_in, pull_out, run_a_red, stop_the_leader};
use roadside::{dig_up_the_road, open_door, roll_ball};
use scene::Scene;
use target::Target;

/// The time between hazards with the slider at its top.
const SHORTEST_INTERVAL_S: f32 = 25.0;
const REACTION_S: f32 = 1.5;
const BRAKING_MPS2: f32 = 4.0;
/// How long the chosen kind of hazard is waited for, before another is chosen.
const PATIENCE_S: f32 = 8.0;

/// The kinds of hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Hazard {
    /// A ball rolls into the road, and a child follows.
    ChildAfterBall,
    /// A parked car's lights come on, and then its door opens.
    OpeningDoor,
    /// A car in the next lane signals and moves in close ahead.
    CutIn,
    /// The car ahead brakes hard.
    SuddenStop,
    /// A car on the cross street does not wait for green.
    RedLightRunner,
    /// A car ahead stops with its hazard lights on.
    Breakdown,
    /// Cones close a lane round a works van.
    Roadworks,
    /// A car comes out of a side road without giving way.
    CarFromSideRoad,
    /// A cyclist does.
    CyclistFromSideRoad,
    /// A dog runs into a street.
    Dog,
    /// A deer runs into a country road.
    Deer,
    /// A school bus stands ahead, and shows its lamps if the road code gives it any.
    SchoolBus,
    /// Traffic stands in every lane of a fast road.
    Jam,
}

impl Hazard {
    /// Every kind.
    pub const ALL: [Self; 13] = [
        Self::ChildAfterBall,
        Self::OpeningDoor,
        Self::CutIn,
        Self::SuddenStop,
        Self::RedLightRunner,
        Self::Breakdown,
        Self::Roadworks,
        Self::CarFromSideRoad,
        Self::CyclistFromSideRoad,
        Self::Dog,
        Self::Deer,
        Self::SchoolBus,
        Self::Jam,
    ];

    /// The thing that is its first sign, if that is no road user.
    pub fn prop(self) -> Option<PropKind> {
        match self {
            Self::ChildAfterBall => Some(PropKind::Ball),
            Self::OpeningDoor => Some(PropKind::OpenDoor),
            Self::Dog => Some(PropKind::Dog),
            Self::Deer => Some(PropKind::Deer),
            _ => None,
        }
    }

    /// The least time before it is staged again. Those that stop the player would otherwise never let them get on.
    fn rest_s(self) -> f64 {
        match self {
            Self::SchoolBus | Self::Jam => 300.0,
            _ => 0.0,
        }
    }
}

/// The hazards of the running world. It comes and goes with the [`Traffic`].
#[derive(Resource, Default)]
pub struct Hazards {
    /// The kind that is wanted next, and how long it has been waited for.
    wanted: Option<(Hazard, f32)>,
    quiet_s: f32,
    scenes: Vec<Scene>,
    waiting: Vec<Waiting>,
    staged: Vec<(Hazard, f64)>,
    culprit: Option<UserId>,
    awaited: Vec<(CrossingId, LaneId)>,
    route: Vec<LaneId>,
}

impl Hazards {
    /// Stages a hazard of this kind at the first chance, whatever the slider says.
    pub fn ask_for(&mut self, hazard: Hazard) {
        self.wanted = Some((hazard, f32::MIN));
    }

    /// For one step, puts hazards that are set up out of sight on these lanes, and not on the way straight on.
    pub fn expect_player_along(&mut self, route: Vec<LaneId>) {
        self.route = route;
    }

    /// Has someone want a crossing as the player comes up to it along a lane. It must be out of sight as yet.
    pub fn post_someone_at(&mut self, crossing: CrossingId, lane: LaneId) {
        self.awaited.push((crossing, lane));
    }

    /// The hazards staged so far, each with the time at which its cue showed.
    pub fn staged(&self) -> &[(Hazard, f64)] {
        &self.staged
    }

    /// Who makes the hazard that was staged last: the child, the driver or the works van. An animal is nobody.
    pub fn culprit(&self) -> Option<UserId> {
        self.culprit
    }

    /// Moves on what hazards have put in the road, and lists it to be drawn.
    pub(crate) fn play(&mut self, player: Vec3, users: &mut RoadUsers, props: &mut Props) {
        props.0.clear();
        self.scenes
            .retain_mut(|scene| scene.play(player, users, props));
    }

    pub(crate) fn show(&self, marks: &mut Marks, moment: &Moment) {
        self.scenes
            .iter()
            .for_each(|scene| scene.show(marks, moment));
    }

    pub(crate) fn stage(
        &mut self,
        player: UserId,
        traffic: &mut Traffic,
        (people, parking, scenery): (&mut People, &Parking, Option<&ActiveScenery>),
        users: &mut RoadUsers,
        fleet: &mut Fleet,
        moment: &Moment,
    ) {
        let route = std::mem::take(&mut self.route);
        for place in self.awaited.drain(..) {
            people.post_at(place, traffic, users, moment);
        }
        if let Some(player) = users.get(player) {
            (self.waiting).retain_mut(|waiting| waiting.go_on(player, traffic, users));
        }
        self.quiet_s += TRAFFIC_STEP_S * traffic.options.hazards;
        if self.quiet_s > SHORTEST_INTERVAL_S
            && self
                .wanted
                .is_none_or(|(_, waited_s)| waited_s > PATIENCE_S)
        {
            // These appear near the player, behind a building, so they come only when asked for.
            let appears_near = |hazard: &Hazard| {
                matches!(
                    hazard,
                    Hazard::CarFromSideRoad | Hazard::CyclistFromSideRoad
                )
            };
            let kinds = Hazard::ALL
                .into_iter()
                .filter(|hazard| !appears_near(hazard));
            self.wanted = kinds.choose(&mut traffic.rng).map(|hazard| (hazard, 0.0));
        }
        let Some((hazard, waited_s)) = self.wanted else {
            return;
        };
        self.wanted = Some((hazard, waited_s + TRAFFIC_STEP_S));
        let is_resting = (self.staged.iter())
            .any(|(kind, then_s)| *kind == hazard && moment.time_s - then_s < hazard.rest_s());
        let Some(user) = users
            .get(player)
            .filter(|user| user.speed_mps > 4.0 && !is_resting)
            .cloned()
        else {
            return;
        };
        let Some(at) = user
            .on_lane
            .filter(|at| moment.network()[at.lane].turn().is_none())
        else {
            return;
        };
        let stopping_m = user.speed_mps * REACTION_S
            + user.speed_mps.powi(2) / (2.0 * BRAKING_MPS2 * moment.grip);
        let target = Target {
            user: &user,
            at,
            front_m: at.along_m + user.size.length_m / 2.0,
            route: &route,
            stopping_m,
        };
        let mut set = |(culprit, scene): (UserId, Scene)| {
            self.scenes.push(scene);
            culprit
        };
        let mut keep = |(culprit, waiting): (UserId, Waiting)| {
            self.waiting.push(waiting);
            culprit
        };
        let staged = match hazard {
            Hazard::ChildAfterBall => roll_ball(people, &target, users, moment).map(&mut set),
            Hazard::OpeningDoor => open_door(parking, &target, users).map(&mut set),
            Hazard::CutIn => cut_in(traffic, &target, moment),
            Hazard::SuddenStop => stop_the_leader(traffic, StopReason::Sudden, &target, moment),
            Hazard::RedLightRunner => run_a_red(traffic, &target, moment),
            Hazard::Breakdown => stop_the_leader(traffic, StopReason::Breakdown, &target, moment),
            Hazard::Roadworks => {
                dig_up_the_road(traffic, &target, users, fleet, moment).map(&mut set)
            }
            Hazard::CarFromSideRoad | Hazard::CyclistFromSideRoad => match hazard {
                Hazard::CarFromSideRoad => traffic.mix.first_of(UserClass::Car, fleet),
                _ => Some(cyclist()),
            }
            .zip(scenery)
            .and_then(|(user, scenery)| pull_out(traffic, user, &target, (users, scenery), moment)),
            Hazard::Dog | Hazard::Deer => (hazard.prop())
                .and_then(|kind| Animal::let_loose(kind, &target, moment))
                .map(|animal| set((UserId::NOBODY, Scene::Animal(animal)))),
            Hazard::SchoolBus => {
                stop_a_school_bus(traffic, &target, (users, fleet), moment).map(&mut keep)
            }
            Hazard::Jam => jam_the_road(traffic, &target, (users, fleet), moment).map(&mut keep),
        };
        if staged.is_some() {
            self.culprit = staged;
            (self.wanted, self.quiet_s) = (None, traffic.rng.gen_range(-SHORTEST_INTERVAL_S..0.0));
            self.staged.push((hazard, moment.time_s));
        }
    }
}
