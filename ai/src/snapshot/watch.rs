//! What anyone can tell of a road user by watching it for a while.

use giveway_sim::{RoadUser, TRAFFIC_STEP_S, UserId};

use crate::pace::{PROGRESS_M, STANDING_MPS};

/// After reversing, a driver is taken to be still at it for this long, unless it drives off at this speed.
const SHUNTING_S: f32 = 8.0;
const DRIVING_OFF_MPS: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Watched {
    pub standing_s: f32,
    /// How long it has taken over the last few car lengths.
    pub held_up_s: f32,
    progress_m: f32,
    shunting_s: f32,
}

impl Watched {
    pub fn standing_for(standing_s: f32) -> Self {
        Self {
            standing_s,
            ..Self::default()
        }
    }

    pub fn is_shunting(&self) -> bool {
        self.shunting_s > 0.0
    }

    fn note(&mut self, user: &RoadUser) {
        let is_standing = user.speed_mps.abs() < STANDING_MPS;
        self.standing_s = if is_standing {
            self.standing_s + TRAFFIC_STEP_S
        } else {
            0.0
        };
        self.held_up_s += TRAFFIC_STEP_S;
        self.progress_m += user.speed_mps * TRAFFIC_STEP_S;
        if self.progress_m.abs() > PROGRESS_M {
            (self.held_up_s, self.progress_m) = (0.0, 0.0);
        }
        self.shunting_s = if user.lamps.reverse || user.speed_mps < -0.5 {
            SHUNTING_S
        } else if user.speed_mps > DRIVING_OFF_MPS {
            0.0
        } else {
            self.shunting_s - TRAFFIC_STEP_S
        };
    }
}

/// By user slot: who was last looked at, and in which step.
#[derive(Default)]
pub(crate) struct Watches(Vec<Option<(UserId, u64, Watched)>>);

impl Watches {
    /// Whoever was not looked at in the step before is seen afresh.
    pub fn look_at(&mut self, id: UserId, user: &RoadUser, step: u64) -> Watched {
        if self.0.len() <= id.slot() {
            self.0.resize(id.slot() + 1, None);
        }
        let mut watched = match self.0[id.slot()] {
            Some((known, seen, watched)) if known == id && seen == step => return watched,
            Some((known, seen, watched)) if known == id && seen + 1 == step => watched,
            _ => Watched::default(),
        };
        watched.note(user);
        self.0[id.slot()] = Some((id, step, watched));
        watched
    }
}
