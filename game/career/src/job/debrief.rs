//! What went wrong on a job, and where.

use bevy::prelude::*;
use giveway_drive::Money;
use giveway_rules::Statement;
use serde::{Deserialize, Serialize};

/// The route is noted this often.
const NOTED_EVERY_M: f32 = 20.0;
/// Jolts of one kind within this time are one.
const SAME_JOLT_S: f64 = 4.0;
/// A job that is left running must not fill the save.
const MOST_NOTES: usize = 1000;

/// The account of one job.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Debrief {
    /// The way that was driven with the passengers or the load.
    pub route: Vec<Vec2>,
    /// In order.
    pub mishaps: Vec<Mishap>,
    /// What the job would have paid without them, and on time.
    pub best_pay: Money,
    /// The id of whoever rode.
    pub client: Option<String>,
    /// The id of the load.
    pub goods: Option<String>,
}

/// One thing that went wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mishap {
    /// What.
    pub upset: Upset,
    /// Where.
    pub place: Vec2,
    /// When, in driving seconds.
    pub t_s: f64,
    /// The share of the comfort or of the load that it cost.
    pub harm: f32,
    /// The rule that was broken, if it was an offence.
    pub offence: Option<Statement>,
}

/// What passengers or a load can be put through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Upset {
    Braking,
    Accelerating,
    Cornering,
    Bump,
    Crash,
    Offence,
    /// A call was made from the lane, and not from the kerb.
    StoodOut,
    /// A passenger was let out where stopping is banned.
    BadStop,
    /// The driver went into a street that was closed.
    ClosedStreet,
    /// The driver went on with a failing engine.
    DroveOn,
    /// An instructor spoke up when the pupil had done nothing wrong.
    FalseAlarm,
}

impl Upset {
    /// What an acceleration in the vehicle's own frame is felt as.
    pub(super) fn of_jolt(felt_mps2: Vec3) -> Self {
        match felt_mps2.abs().max_element() {
            most if most == felt_mps2.z.abs() => Self::Bump,
            most if most == felt_mps2.y.abs() => Self::Cornering,
            _ if felt_mps2.x < 0.0 => Self::Braking,
            _ => Self::Accelerating,
        }
    }
}

impl Debrief {
    /// What did the most harm.
    pub fn worst(&self) -> Option<&Mishap> {
        self.mishaps.iter().max_by(|a, b| a.harm.total_cmp(&b.harm))
    }

    pub(super) fn pass_through(&mut self, place: Vec2) {
        let is_new = (self.route.last()).is_none_or(|last| last.distance(place) > NOTED_EVERY_M);
        if is_new && self.route.len() < MOST_NOTES {
            self.route.push(place.round());
        }
    }

    pub(super) fn note(&mut self, mishap: Mishap) {
        let mut lately =
            (self.mishaps.iter_mut().rev()).take_while(|last| mishap.t_s < last.t_s + SAME_JOLT_S);
        if let Some(last) =
            lately.find(|last| last.upset == mishap.upset && mishap.offence.is_none())
        {
            last.harm += mishap.harm;
        } else if self.mishaps.len() < MOST_NOTES {
            self.mishaps.push(mishap);
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let places = self.mishaps.iter().map(|mishap| &mishap.place);
        self.best_pay.is_plausible()
            && (self.route.iter().chain(places)).all(|place| place.length() < 1e6)
    }
}
