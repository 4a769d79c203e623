//! Passing states of mind.

use giveway_sim::TRAFFIC_STEP_S;

use crate::temperament::Temperament;

const RATTLED_S: f32 = 25.0;
const HOOT_S: f32 = 0.6;

/// Each state of mind, as the time that it has left.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mood {
    pub rattled_s: f32,
    pub alarmed_s: f32,
    /// It is about to drive into the player.
    pub flinching_s: f32,
    /// Someone behind has hooted or flashed.
    pub prompted_s: f32,
    pub closing_gap_s: f32,
    pub hooting_s: f32,
    pub flashing_s: f32,
    /// How long it has been kept behind a dawdler, and how much of that since it last hooted.
    pub kept_waiting_s: f32,
    pub since_hoot_s: f32,
    /// It has changed its mind at a line, and lets others see that before it goes.
    pub hesitating_s: f32,
    /// It stays where a crash left it.
    pub shaken_s: f32,
    /// It heeds a siren behind it; and how long it has done so.
    pub hears_siren_s: f32,
    pub made_way_s: f32,
}

impl Mood {
    pub fn speed_factor(&self, temperament: &Temperament) -> f32 {
        if self.rattled_s > 0.0 {
            0.85
        } else if self.closing_gap_s > 0.0 && temperament.speed_factor > 1.0 {
            1.15
        } else {
            1.0
        }
    }

    pub fn headway_factor(&self) -> f32 {
        match (self.rattled_s > 0.0, self.closing_gap_s > 0.0) {
            (true, _) => 1.5,
            (false, true) => 0.7,
            (false, false) => 1.0,
        }
    }

    /// How long it takes to notice a green light. A horn wakes it.
    pub fn slow_start_s(&self, temperament: &Temperament) -> f32 {
        if self.prompted_s > 0.0 {
            0.0
        } else {
            temperament.slow_start_s
        }
    }

    pub fn hoot(&mut self) {
        self.hooting_s = HOOT_S;
    }

    /// Someone close behind has sounded the horn or shown main beam.
    pub fn be_prompted(&mut self, temperament: &Temperament) {
        if self.prompted_s == 0.0 {
            if temperament.aggression >= 1.0 {
                self.hoot();
            } else if temperament.speed_factor < 0.9 {
                self.rattled_s = RATTLED_S;
            }
        }
        self.prompted_s = 6.0;
    }

    /// It has had a near miss.
    pub fn be_alarmed(&mut self) {
        // A second blast, hard on the first, would be leaning on the horn.
        if self.alarmed_s == 0.0 && self.rattled_s < RATTLED_S - 5.0 {
            self.hooting_s = 2.0 * HOOT_S;
        }
        (self.alarmed_s, self.rattled_s) = (1.5, RATTLED_S);
    }

    /// Lets one step go by.
    pub fn wear_off(&mut self) {
        for timer_s in [
            &mut self.rattled_s,
            &mut self.alarmed_s,
            &mut self.flinching_s,
            &mut self.prompted_s,
            &mut self.closing_gap_s,
            &mut self.hooting_s,
            &mut self.flashing_s,
            &mut self.hesitating_s,
            &mut self.shaken_s,
            &mut self.hears_siren_s,
        ] {
            *timer_s = (*timer_s - TRAFFIC_STEP_S).max(0.0);
        }
        self.made_way_s = if self.hears_siren_s > 0.0 {
            self.made_way_s + TRAFFIC_STEP_S
        } else {
            0.0
        };
    }
}
