//! Hazards staged ahead of the player. Each shows a cue, and starts far enough off that a driver
//! who takes a second and a half to react can stop without skidding.

mod by_drivers;
mod roadside;
mod scene;
mod target;

use bevy::prelude::*;
use giveway_roads::{CrossingId, LaneId};
use giveway_sim::{Fleet, Props, RoadUsers, TRAFFIC_STEP_S, UserId};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::driver::StopReason;
use crate::moment::Moment;
use crate::parking::Parking;
use crate::people::People;
use crate::street::Marks;
use crate::traffic::Traffic;
use by_drivers::{cut_in, run_a_red, stop_the_leader};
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
}

impl Hazard {
    /// Every kind.
    pub const ALL: [Self; 7] = [
        Self::ChildAfterBall,
        Self::OpeningDoor,
        Self::CutIn,
        Self::SuddenStop,
        Self::RedLightRunner,
        Self::Breakdown,
        Self::Roadworks,
    ];
}

/// The hazards of the running world. It comes and goes with the [`Traffic`].
#[derive(Resource, Default)]
pub struct Hazards {
    /// The kind that is wanted next, and how long it has been waited for.
    wanted: Option<(Hazard, f32)>,
    quiet_s: f32,
    scenes: Vec<Scene>,
    staged: Vec<(Hazard, f64)>,
    culprit: Option<UserId>,
    awaited: Vec<(CrossingId, LaneId)>,
}

impl Hazards {
    /// Stages a hazard of this kind at the first chance, whatever the slider says.
    pub fn ask_for(&mut self, hazard: Hazard) {
        self.wanted = Some((hazard, f32::MIN));
    }

    /// Has someone want a crossing as the player comes up to it along a lane. It must be out of sight as yet.
    pub fn post_someone_at(&mut self, crossing: CrossingId, lane: LaneId) {
        self.awaited.push((crossing, lane));
    }

    /// The hazards staged so far, each with the time at which its cue showed.
    pub fn staged(&self) -> &[(Hazard, f64)] {
        &self.staged
    }

    /// Who makes the hazard that was staged last: the child, the driver or the works van.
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
        (people, parking): (&mut People, &Parking),
        users: &mut RoadUsers,
        fleet: &mut Fleet,
        moment: &Moment,
    ) {
        for place in self.awaited.drain(..) {
            people.post_at(place, traffic, users, moment);
        }
        self.quiet_s += TRAFFIC_STEP_S * traffic.options.hazards;
        if self.quiet_s > SHORTEST_INTERVAL_S
            && self
                .wanted
                .is_none_or(|(_, waited_s)| waited_s > PATIENCE_S)
        {
            self.wanted = Hazard::ALL
                .choose(&mut traffic.rng)
                .map(|hazard| (*hazard, 0.0));
        }
        let Some((hazard, waited_s)) = self.wanted else {
            return;
        };
        self.wanted = Some((hazard, waited_s + TRAFFIC_STEP_S));
        let Some(user) = users
            .get(player)
            .filter(|user| user.speed_mps > 4.0)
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
            stopping_m,
        };
        let mut set = |(culprit, scene): (UserId, Scene)| {
            self.scenes.push(scene);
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
        };
        if staged.is_some() {
            self.culprit = staged;
            (self.wanted, self.quiet_s) = (None, traffic.rng.gen_range(-SHORTEST_INTERVAL_S..0.0));
            self.staged.push((hazard, moment.time_s));
        }
    }
}
