//! What police work changes about driving.

use giveway_sim::UserId;

use super::{Driver, Moment};

/// What a police driver's tactic asks of it at this step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Duty {
    /// The speed that keeps it in position; zero to stand.
    pub top_mps: Option<f32>,
    /// The vehicle that it stays behind, however slowly that goes.
    pub tails: Option<UserId>,
    pub beacons: bool,
    /// Whether it is on a case, and so runs on the full vehicle model near the player.
    pub is_on_a_call: bool,
}

impl Driver {
    pub(super) fn keep_to_duty(&mut self, moment: &Moment) {
        let Some(duty) = self.conduct.duty else {
            return;
        };
        if let Some(top_mps) = duty.top_mps {
            let pace = self.pace(moment);
            self.outlook.allow(if top_mps < 0.3 {
                -1.3 * pace.braking_mps2
            } else {
                pace.cruise(top_mps)
            });
        }
        if self.is_tailing() {
            (
                self.mood.kept_waiting_s,
                self.mood.hooting_s,
                self.mood.rattled_s,
            ) = (0.0, 0.0, 0.0);
        }
    }

    /// Whether the vehicle ahead is one that it must not pass.
    pub(super) fn is_tailing(&self) -> bool {
        let tails = self.conduct.duty.and_then(|duty| duty.tails);
        tails.is_some() && tails == self.outlook.leader.map(|leader| leader.body.user)
    }

    pub(super) fn shows_beacons(&self) -> bool {
        self.conduct.duty.is_some_and(|duty| duty.beacons)
    }

    /// Whether it pulls in for a siren behind it. One that the police are stopping picks its own place.
    pub fn heeds_sirens(&self) -> bool {
        !(self.conduct.siren
            || self.conduct.is_wanted
            || self.shows_beacons()
            || self.temperament.flees)
    }
}
