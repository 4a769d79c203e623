//! What others may read of the traffic.

use giveway_sim::UserId;

use super::state::Traffic;
use crate::manoeuvre::Manoeuvre;
use crate::street::Hold;
use crate::urges::CRUISE;

/// What is on one driver's mind.
#[derive(Clone, Debug)]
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
    /// What is on a road user's mind, if it is one of our drivers.
    pub fn view(&self, user: UserId) -> Option<DriverView> {
        let driver = self.roster.driver_of(user)?;
        let mut scores: Vec<(Manoeuvre, f32)> = Manoeuvre::ALL
            .into_iter()
            .zip(driver.scores.map_or(vec![CRUISE], Vec::from))
            .filter(|(_, score)| *score > 0.0)
            .collect();
        scores.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(DriverView {
            temperament: driver.temperament.id.clone(),
            manoeuvre: driver.chosen.manoeuvre,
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

    /// Every road user that one of our drivers or an autopilot is driving.
    pub fn drivers(&self) -> impl Iterator<Item = UserId> {
        let guests = self.roster.guests.iter().map(|guest| &guest.driver);
        guests
            .chain(self.roster.drivers())
            .map(|driver| driver.user)
    }

    /// Every road user that is on a trip, with the distance that is left of it.
    pub fn trips(&self) -> impl Iterator<Item = (UserId, f32)> {
        self.roster
            .drivers()
            .map(|driver| (driver.user, driver.to_go_m(&self.atlas)))
    }
}
