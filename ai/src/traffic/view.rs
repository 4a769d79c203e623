//! What others may read of the traffic.

use giveway_sim::{TRAFFIC_STEP_S, UserId};

use super::Traffic;
use crate::Manoeuvre;
use crate::driver::Driver;
use crate::junction::Hold;

/// Running totals since the traffic started.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TrafficStats {
    /// Traffic steps taken.
    pub steps: u64,
    /// One for each vehicle in each step.
    pub vehicle_updates: u64,
    /// The distance that all vehicles have covered.
    pub distance_m: f64,
    /// Trips that reached their destination.
    pub trips_finished: u32,
    /// Times that two bodies without physics came to overlap.
    pub collisions: u32,
    /// Vehicles taken away short of their destination. Only a wreck ever is.
    pub removed_stuck: u32,
    /// The longest that any vehicle has stood still.
    pub longest_standstill_s: f32,
}

impl TrafficStats {
    pub(super) fn count(&mut self, driver: &Driver) {
        self.vehicle_updates += 1;
        self.distance_m += f64::from(driver.speed_mps * TRAFFIC_STEP_S);
        self.longest_standstill_s = self.longest_standstill_s.max(driver.standing_s);
    }
}

/// What is on one driver's mind.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DriverView {
    /// The id of its temperament.
    pub temperament: String,
    /// What it chose.
    pub manoeuvre: Manoeuvre,
    /// Each manoeuvre that it scored above zero, strongest first.
    pub scores: Vec<(Manoeuvre, f32)>,
    /// The id in the game's text of what keeps it behind a line, if anything does.
    pub waiting_for: Option<&'static str>,
    /// Who it is following.
    pub following: Option<UserId>,
    /// How long it has taken over its last 20 m.
    pub held_up_s: f32,
    /// Whether a near miss has left it driving more cautiously.
    pub rattled: bool,
}

impl Traffic {
    /// The totals so far.
    pub fn stats(&self) -> TrafficStats {
        self.stats
    }

    pub(crate) fn count_wreck_removed(&mut self) {
        self.stats.removed_stuck += 1;
    }

    /// What is on a road user's mind, if it is one of our drivers.
    pub fn view(&self, user: UserId) -> Option<DriverView> {
        let driver = self.roster.driver_of(user)?;
        let mut scores: Vec<(Manoeuvre, f32)> = Manoeuvre::ALL
            .into_iter()
            .zip(driver.urges.scores)
            .filter(|(_, score)| *score > 0.0)
            .collect();
        scores.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(DriverView {
            temperament: driver.temperament.id.clone(),
            manoeuvre: driver.manoeuvre,
            scores,
            waiting_for: driver.outlook.hold.map(|hold| match hold {
                Hold::Light => "waiting-for-light",
                Hold::Sign => "waiting-for-sign",
                Hold::Queue => "waiting-for-queue",
                Hold::Room => "waiting-for-room",
                Hold::Gap => "waiting-for-gap",
                Hold::Courtesy => "waiting-for-courtesy",
            }),
            following: driver.outlook.leader.map(|leader| leader.body.user),
            held_up_s: driver.held_up_s,
            rattled: driver.mood.rattled_s > 0.0,
        })
    }

    /// Every road user that one of our drivers is driving.
    pub fn drivers(&self) -> impl Iterator<Item = UserId> {
        self.roster.drivers().map(|driver| driver.user)
    }

    /// Every road user that is on a trip, with the distance that is left of it.
    pub fn trips(&self) -> impl Iterator<Item = (UserId, f32)> {
        self.roster
            .drivers()
            .map(|driver| (driver.user, driver.to_go_m(&self.atlas)))
    }
}
