//! What a career has come to, in figures.

use std::collections::BTreeMap;

use bevy::math::Vec2;
use giveway_drive::Money;
use serde::{Deserialize, Serialize};

use crate::terms::{Deed, JobKind};

/// Past this many, every other sample is dropped and they are taken half as often.
const MOST_SAMPLES: usize = 600;
const FIRST_INTERVAL_S: f64 = 60.0;

/// The jobs of one line of work.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// How it is played.
    pub kind: JobKind,
    /// Those that were finished.
    pub done: u32,
    /// Those of them that were late.
    pub late: u32,
    /// Those that were lost.
    pub failed: u32,
    /// Those that were given up.
    pub abandoned: u32,
    /// The sum of their ratings.
    pub stars: u32,
    /// Their pay, after the lender's share.
    pub earned: Money,
    pub(crate) last_done_s: Option<f64>,
}

/// One point of the charts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// How long had been played.
    pub played_s: f64,
    /// What was in the account.
    pub balance: Money,
    /// That and the vehicles, less the loan and unpaid fines.
    pub worth: Money,
    /// The reputation.
    pub reputation: u32,
}

/// A kind of job, event, purchase or rank, when it was first met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct First {
    /// How long had been played.
    pub t_s: f64,
    /// Its kind and its id, such as `work:taxi`.
    pub what: String,
}

/// One job that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worked {
    /// How long had been played.
    pub t_s: f64,
    /// The id of its line of work.
    pub work: String,
    /// The model that it was done in.
    pub vehicle: String,
    /// From taking it to its end.
    pub took_s: f32,
    /// What it paid.
    pub pay: Money,
}

/// The totals and the history of a career.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    /// Time at the wheel.
    pub played_s: f64,
    /// How far has been driven.
    pub distance_m: f64,
    /// By the id of the work.
    pub jobs: BTreeMap<String, Tally>,
    /// From the start.
    pub samples: Vec<Sample>,
    thinnings: u8,
    /// How long had been played when the vehicle first moved.
    #[serde(default)]
    pub first_drive_s: Option<f64>,
    /// In order.
    #[serde(default)]
    pub firsts: Vec<First>,
    /// Every stop that has been made for a job.
    #[serde(default)]
    pub calls: Vec<Vec2>,
    /// Every job, in order.
    #[serde(default)]
    pub worked: Vec<Worked>,
    #[serde(default)]
    deeds: BTreeMap<Deed, u32>,
}

impl Statistics {
    /// How many jobs have been finished.
    pub fn jobs_done(&self) -> u32 {
        self.jobs.values().map(|tally| tally.done).sum()
    }

    /// How many kinds of job have been.
    pub fn kinds_done(&self) -> u32 {
        let kinds = self
            .jobs
            .values()
            .filter(|tally| tally.done > 0)
            .map(|tally| tally.kind);
        kinds.collect::<std::collections::BTreeSet<_>>().len() as u32
    }

    /// The pay of them all.
    pub fn earned(&self) -> Money {
        self.jobs.values().map(|tally| tally.earned).sum()
    }

    /// Their mean rating, out of five.
    pub fn rating(&self) -> Option<f32> {
        let stars: u32 = self.jobs.values().map(|tally| tally.stars).sum();
        (self.jobs_done() > 0).then(|| stars as f32 / self.jobs_done() as f32)
    }

    /// How often something has been done.
    pub fn deeds(&self, deed: Deed) -> u32 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    pub(crate) fn count(&mut self, deed: Deed) {
        self.deeds.insert(deed, self.deeds(deed).saturating_add(1));
    }

    pub(crate) fn has_met(&self, kind: &str, id: &str) -> bool {
        (self.firsts.iter()).any(|first| first.what.split_once(':') == Some((kind, id)))
    }

    pub(crate) fn meet(&mut self, kind: &str, id: &str) {
        if !self.has_met(kind, id) {
            self.firsts.push(First {
                t_s: self.played_s.round(),
                what: format!("{kind}:{id}"),
            });
        }
    }

    pub(crate) fn tally(&mut self, work: &str, kind: JobKind) -> &mut Tally {
        self.jobs.entry(work.to_owned()).or_insert(Tally {
            kind,
            done: 0,
            late: 0,
            failed: 0,
            abandoned: 0,
            stars: 0,
            earned: Money(0),
            last_done_s: None,
        })
    }

    pub(crate) fn wants_a_sample(&self) -> bool {
        let interval_s = FIRST_INTERVAL_S * 2_f64.powi(self.thinnings.into());
        self.samples
            .last()
            .is_none_or(|last| self.played_s >= last.played_s + interval_s)
    }

    pub(crate) fn sample(&mut self, balance: Money, worth: Money, reputation: u32) {
        self.samples.push(Sample {
            played_s: self.played_s,
            balance,
            worth,
            reputation,
        });
        if self.samples.len() > MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.thinnings = self.thinnings.saturating_add(1);
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let is_sound = |tally: &Tally| {
            tally.earned.is_plausible()
                && [
                    tally.done,
                    tally.late,
                    tally.failed,
                    tally.abandoned,
                    tally.stars,
                ]
                .iter()
                .all(|count| *count < 10_000_000)
        };
        [self.played_s, self.distance_m]
            .iter()
            .all(|figure| (0.0..1e12).contains(figure))
            && self.deeds.values().all(|count| *count < 10_000_000)
            && self.worked.iter().all(|job| job.pay.is_plausible())
            && self.jobs.len() < 400
            && self.jobs.values().all(is_sound)
    }
}
