//! What is kept of a driver.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use giveway_drive::{Money, Start};
use giveway_sim::Sky;
use serde::{Deserialize, Serialize};

use crate::clientele::Clientele;
use crate::dealer::ListingId;
use crate::finance::Cover;
use crate::firm::Firm;
use crate::garage::Garage;
use crate::job::{Job, PaySlip};
use crate::rota::Rota;
use crate::statistics::Statistics;

/// What is kept of a driver besides their [`Dossier`](giveway_drive::Dossier) and [`Progress`](giveway_school::Progress).
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    /// The driver's name.
    pub name: String,
    /// The id or file of the town where they live.
    pub town: String,
    /// The id of the pack that they drive under.
    pub pack: String,
    /// Their vehicles.
    pub garage: Garage,
    /// The insurance of those that they own.
    pub cover: Cover,
    /// What they owe the bank.
    pub debt: Money,
    /// What clients think of them.
    pub reputation: u32,
    /// From 0 when rested to 1, when nobody gives them work.
    pub fatigue: f32,
    /// Jobs since the last ticket.
    pub clean_jobs: u32,
    /// Crashes that an insurer has paid for.
    pub claims: u32,
    /// The job in hand.
    pub job: Option<Job>,
    /// How the last one ended.
    pub slip: Option<PaySlip>,
    /// The ids of the milestones that have been reached.
    pub milestones: BTreeSet<String>,
    /// Totals and history.
    pub statistics: Statistics,
    /// Hours since midnight before the first day.
    pub calendar_h: f64,
    /// Whether an autopilot may write it. It becomes a person's as soon as one plays it.
    #[serde(default)]
    pub belongs_to_autopilot: bool,
    pub(crate) seed: u64,
    pub(crate) sky: Sky,
    /// Where they last stood in each town.
    pub(crate) places: BTreeMap<String, Start>,
    pub(crate) jobs_since_claim: u32,
    pub(crate) tickets_counted: u32,
    pub(crate) offers_drawn: u32,
    pub(crate) sold: Vec<ListingId>,
    pub(crate) settled_day: u32,
    pub(crate) has_worked_today: bool,
    /// The missing vehicles that the driver has chosen to do without. They wait in the garage.
    #[serde(default)]
    pub(crate) goes_on_without: BTreeSet<String>,
    /// The id of the chapter that they are in. A career is given one when it first goes on.
    #[serde(default)]
    pub chapter: Option<String>,
    /// Their shifts, and the days between them.
    #[serde(default)]
    pub rota: Rota,
    /// The contract that they have signed.
    #[serde(default)]
    pub contract: Option<Contract>,
    /// Those whom they have carried.
    #[serde(default)]
    pub clientele: Clientele,
    /// Their premises and drivers.
    #[serde(default)]
    pub firm: Firm,
    /// Those whom they teach, by id.
    #[serde(default)]
    pub pupils: BTreeMap<String, Learning>,
    /// The town in which they will be when the career next goes on.
    #[serde(default)]
    pub(crate) moving_to: Option<String>,
}

impl Career {
    /// Its own dice for one purpose. They fall the same for the same `throw`, so that reloading changes nothing.
    pub(crate) fn dice(&self, purpose: &str, throw: u64) -> rand_chacha::ChaCha8Rng {
        giveway_sim::Seed(self.seed ^ throw.rotate_left(32)).stream(purpose)
    }
}

/// A contract that has been signed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contract {
    /// The id of its terms.
    pub id: String,
    /// The day of each job that has counted.
    pub done_days: Vec<u32>,
    /// The last day on which one can.
    pub last_day: u32,
}

/// How a pupil is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    /// From 0 to 1, when they are ready.
    pub skill: f32,
    /// How many lessons they have had since they began or last sat the test.
    pub lessons: u32,
    /// Whether they have their licence.
    pub has_passed: bool,
}
