//! Hazards staged ahead of the player. Each shows a cue, and starts far enough off that a driver
//! who takes a second and a half to react can stop without skidding.

mod by_drivers;
mod roadside;
mod scene;

use giveway_sim::{Fleet, LanePosition, RoadUser, RoadUsers, TRAFFIC_STEP_S, UserId};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::Traffic;
use crate::driver::{Moment, StopReason};
use scene::Scene;

/// The time between hazards with the slider at its top.
const SHORTEST_INTERVAL_S: f32 = 25.0;
const REACTION_S: f32 = 1.5;
const BRAKING_MPS2: f32 = 4.0;
/// How long the chosen kind of hazard is waited for, before another is chosen.
const PATIENCE_S: f32 = 8.0;

/// The kinds of hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[non_exhaustive]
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

#[derive(Default)]
pub(crate) struct Hazards {
    /// The kind that is wanted next, and how long it has been waited for.
    wanted: Option<(Hazard, f32)>,
    quiet_s: f32,
    scenes: Vec<Scene>,
    staged: Vec<(Hazard, f64)>,
    culprit: Option<UserId>,
}

/// The player, as hazards are placed round them.
struct Target<'a> {
    user: &'a RoadUser,
    at: LanePosition,
    front_m: f32,
    /// How far off a hazard has to be.
    stopping_m: f32,
}

impl Traffic {
    /// Stages a hazard of this kind at the first chance, whatever the slider says.
    pub fn ask_for_hazard(&mut self, hazard: Hazard) {
        self.hazards.wanted = Some((hazard, f32::MIN));
    }

    /// The hazards staged so far, each with the time at which its cue showed.
    pub fn staged_hazards(&self) -> &[(Hazard, f64)] {
        &self.hazards.staged
    }

    /// Who makes the hazard that was staged last: the child, the driver or the works van.
    pub fn hazard_culprit(&self) -> Option<UserId> {
        self.hazards.culprit
    }

    pub(crate) fn stage_hazards(
        &mut self,
        player: UserId,
        users: &mut RoadUsers,
        fleet: &mut Fleet,
        moment: &Moment,
    ) {
        self.hazards.quiet_s += TRAFFIC_STEP_S * self.options.hazards;
        if self.hazards.quiet_s > SHORTEST_INTERVAL_S
            && self
                .hazards
                .wanted
                .is_none_or(|(_, waited_s)| waited_s > PATIENCE_S)
        {
            self.hazards.wanted = Hazard::ALL
                .choose(&mut self.rng)
                .map(|hazard| (*hazard, 0.0));
        }
        let Some((hazard, waited_s)) = self.hazards.wanted else {
            return;
        };
        self.hazards.wanted = Some((hazard, waited_s + TRAFFIC_STEP_S));
        let Some(user) = users
            .get(player)
            .filter(|user| user.speed_mps > 4.0)
            .cloned()
        else {
            return;
        };
        let Some(at) = user
            .on_lane
            .filter(|at| moment.atlas.network()[at.lane].turn().is_none())
        else {
            return;
        };
        let stopping_m = user.speed_mps * REACTION_S
            + user.speed_mps.powi(2) / (2.0 * BRAKING_MPS2 * moment.grip());
        let target = Target {
            user: &user,
            at,
            front_m: at.along_m + user.size.length_m / 2.0,
            stopping_m,
        };
        let staged = match hazard {
            Hazard::ChildAfterBall => self.roll_ball(&target, users, moment),
            Hazard::OpeningDoor => self.open_door(&target, users),
            Hazard::CutIn => self.cut_in(&target, moment),
            Hazard::SuddenStop => self.stop_the_leader(StopReason::Sudden, &target, moment),
            Hazard::RedLightRunner => self.run_a_red(&target, moment),
            Hazard::Breakdown => self.stop_the_leader(StopReason::Breakdown, &target, moment),
            Hazard::Roadworks => self.dig_up_the_road(&target, users, fleet, moment),
        };
        if staged.is_some() {
            self.hazards.culprit = staged;
            (self.hazards.wanted, self.hazards.quiet_s) =
                (None, self.rng.gen_range(-SHORTEST_INTERVAL_S..0.0));
            self.hazards.staged.push((hazard, moment.time_s));
        }
    }
}
