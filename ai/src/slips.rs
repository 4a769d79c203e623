//! The ways in which a learner goes wrong, and how often, as data.

use std::collections::BTreeMap;

use giveway_assets::{Checks, Content, Result};
use serde::{Deserialize, Serialize};

const FILE: &str = "traffic/learner.ron";

/// How far along a learner is: from 0 for a first lesson to 1 for ready for the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    percent: u8,
}

impl Skill {
    /// Ready for the test, though not perfect.
    pub const READY: Self = Self { percent: 100 };

    /// To the nearest hundredth, and within its range.
    pub fn new(share: f32) -> Self {
        Self {
            percent: (100.0 * share.clamp(0.0, 1.0)).round() as u8,
        }
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.percent.min(100)) / 100.0
    }
}

/// A way of driving badly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all(serialize = "snake_case"))]
#[non_exhaustive]
pub enum Slip {
    /// Braking later than it meant to.
    LateReaction,
    /// Drifting from the middle of the lane.
    Wander,
    /// Going over the limit.
    TooFast,
    /// Closing up on the vehicle ahead.
    TooClose,
    /// Taking a gap that is shorter than it thinks.
    MisjudgedGap,
    /// Leaving out a mirror or a look.
    ForgottenLook,
    /// Leaving out a signal.
    ForgottenSignal,
    /// Not quite stopping at a stop sign.
    RolledStop,
    /// Going on against a light.
    MissedLight,
    /// Letting the clutch up with the brake on.
    Stall,
    /// Standing when it could go.
    Hesitation,
    /// Taking another turn than it was told to.
    WrongTurn,
}

/// Each pair is at skill 0 and at skill 1.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct SlipTerms {
    per_hour: (f32, f32),
    pub lasts_s: f32,
    #[serde(default)]
    size: (f32, f32),
}

impl SlipTerms {
    pub fn load_all(content: &Content) -> Result<BTreeMap<Slip, Self>> {
        let document = content.document(FILE)?;
        let all: BTreeMap<Slip, Self> = document.read()?;
        let mut checks = Checks::of(&document);
        for (slip, terms) in &all {
            let most = match slip {
                Slip::LateReaction | Slip::Wander => 3.0,
                Slip::TooFast | Slip::TooClose => 0.9,
                _ => 60.0,
            };
            for (per_hour, size) in [
                (terms.per_hour.0, terms.size.0),
                (terms.per_hour.1, terms.size.1),
            ] {
                checks.within(&format!("{slip:?}.per_hour"), per_hour, 0.0..=3600.0);
                checks.within(&format!("{slip:?}.size"), size, 0.0..=most);
            }
            checks.within(&format!("{slip:?}.lasts_s"), terms.lasts_s, 1.0..=600.0);
        }
        checks.finish(all)
    }

    /// The first lessons cure the most, and the last few slips are the slowest to go.
    pub fn per_hour(&self, skill: Skill) -> f32 {
        let to_learn = 1.0 - skill.share();
        self.per_hour.1 + (self.per_hour.0 - self.per_hour.1) * to_learn * to_learn.sqrt()
    }

    pub fn size(&self, skill: Skill) -> f32 {
        self.size.0 + (self.size.1 - self.size.0) * skill.share()
    }
}
