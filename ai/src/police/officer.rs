//! The officer who gets out and walks to the suspect's window. Nobody is checked or arrested from further off.

use giveway_sim::{BRISK_WALK_MPS, Footprint, Livery, RoadUser, TRAFFIC_STEP_S};

use super::beat::Beat;
use super::case::Case;
use super::unit::{Officer, Tactic, Unit};

const RUNNING_MPS: f32 = 4.5;
const RUNS_BEYOND_M: f32 = 30.0;
const ARRIVED_M: f32 = 0.4;
/// How long the officer stands at the window before it counts.
const KNOCKING_S: f32 = 1.0;

impl Officer {
    pub fn is_at_window(&self) -> bool {
        self.at_window_s >= KNOCKING_S
    }
}

impl Unit {
    /// Lets the officer out when the suspect has pulled up, and back in afterwards.
    pub(super) fn send_officer(&mut self, case: Option<&Case>, beat: &mut Beat) {
        let Some(car) = beat.users.get(self.user).cloned() else {
            return;
        };
        let kerb_leftward = beat.moment.kerbside().leftward();
        let own_door = car.kerbside_door(kerb_leftward);
        let wanted = case.filter(|case| {
            case.has_pulled_up()
                && (case.has_fled() || case.lead == Some(self.user) || self.officer.is_some())
        });
        if self.officer.is_none()
            && wanted.is_some()
            && self.tactic == Tactic::Attend
            && car.speed_mps.abs() < 0.1
        {
            let on_foot = RoadUser {
                livery: Livery::Police,
                ..RoadUser::on_foot(own_door)
            };
            self.officer = Some(Officer {
                user: beat.users.insert(on_foot),
                at_window_s: 0.0,
            });
        }
        let Some((officer, user)) = self.officer.as_mut().and_then(|officer| {
            let user = beat.users.get_mut(officer.user)?;
            Some((officer, user))
        }) else {
            return;
        };

        let goal = wanted.map_or(own_door, |case| case.seen.kerbside_door(kerb_leftward));
        let speed_mps = if case.is_some_and(Case::has_fled)
            || user.pose.position.distance(goal) > RUNS_BEYOND_M
        {
            RUNNING_MPS
        } else {
            BRISK_WALK_MPS
        };
        let vehicles: Vec<Footprint> = [Some(&car), case.map(|case| &case.seen)]
            .into_iter()
            .flatten()
            .map(Footprint::of)
            .collect();
        let has_arrived = user.pose.position.distance(goal) < ARRIVED_M;
        user.walk_towards(goal, speed_mps, &vehicles);
        if let Some(case) = wanted.filter(|_| has_arrived) {
            user.face(case.seen.pose.position);
        }
        officer.at_window_s = if has_arrived && wanted.is_some() {
            officer.at_window_s + TRAFFIC_STEP_S
        } else {
            0.0
        };
        if has_arrived && wanted.is_none() {
            beat.users.remove(officer.user);
            self.officer = None;
        }
        if let Some(car) = beat.users.get_mut(self.user) {
            car.cabin.occupied = self.officer.is_none();
        }
    }
}
