//! What a job pays, item by item.

use giveway_drive::Money;
use serde::{Deserialize, Serialize};

use super::{Debrief, Failure, Job};
use crate::terms::{CareerTerms, JobKind, Work, is_within};

/// A meter runs for no more than this many times the quickest way.
const LONGEST_WAY_ROUND: f32 = 1.2;
/// No knock that costs less care than this is charged for.
const UNHARMED: f32 = 0.95;

/// The rate of an hour of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Rate {
    Day,
    RushHour,
    Night,
}

impl CareerTerms {
    /// The rate for jobs that are offered at an hour.
    pub fn rate_at(&self, hour: f32) -> Rate {
        let within = |spans: &[(f32, f32)]| is_within(spans, hour);
        match (within(&self.pay.night_hours), within(&self.pay.rush_hours)) {
            (true, _) => Rate::Night,
            (false, true) => Rate::RushHour,
            (false, false) => Rate::Day,
        }
    }
}

/// A line of a [`PaySlip`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum PayItem {
    Fee,
    Distance,
    Waiting,
    OnTime,
    RushHour,
    Night,
    Late,
    Damage,
    LendersShare,
    Tip,
    Prize,
    CleanRecord,
    Demand,
    Chain,
    Regular,
    Comfort,
    LowEmissions,
    Livery,
    PassRate,
    Bribe,
}

/// What the driver, their vehicle and the client do to a job's pay.
pub(super) struct Bargain {
    /// Shares of the fare.
    pub(super) premiums: Vec<(PayItem, f64)>,
    pub(super) is_in_own_vehicle: bool,
    /// Times the usual tip.
    pub(super) tips: f64,
}

/// How a job ended, and what it paid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PaySlip {
    /// The id of its line of work.
    pub work: String,
    /// Why it was lost, if it was.
    pub failure: Option<Failure>,
    /// Out of five; none for a lost job.
    pub stars: u8,
    /// What was added and taken off.
    pub items: Vec<(PayItem, Money)>,
    /// What went straight to the bank out of the total.
    pub repaid: Money,
    /// What it did for the driver's reputation.
    pub reputation: i32,
    /// How the job went.
    #[serde(default)]
    pub debrief: Debrief,
}

impl PaySlip {
    /// The sum of the items.
    pub fn total(&self) -> Money {
        self.items.iter().map(|(_, amount)| *amount).sum()
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.items.iter().all(|(_, amount)| amount.is_plausible()) && self.debrief.is_sound()
    }

    pub(crate) fn lost(work: &Work, failure: Failure) -> Self {
        let share = if failure == Failure::Abandoned { 2 } else { 1 };
        let reputation = -(work.earns_reputation.div_ceil(share) as i32);
        Self {
            work: work.id.clone(),
            failure: Some(failure),
            stars: 0,
            items: Vec::new(),
            repaid: Money(0),
            reputation,
            debrief: Debrief::default(),
        }
    }

    /// For a timed run that earned this share of its prize.
    pub(crate) fn raced(work: &Work, share: f32, terms: &CareerTerms) -> Self {
        let mut slip = Self::rated(work, 1 + (4.0 * share).round() as u8);
        slip.add(PayItem::Fee, terms.money(work.fee));
        slip.add(
            PayItem::Prize,
            terms.money(work.fee * work.tip_share * f64::from(share)),
        );
        slip
    }

    fn rated(work: &Work, stars: u8) -> Self {
        let reputation = work.earns_reputation as i32 * (i32::from(stars) - 2) / 3;
        Self {
            work: work.id.clone(),
            failure: None,
            stars,
            items: Vec::new(),
            repaid: Money(0),
            reputation,
            debrief: Debrief::default(),
        }
    }

    pub(super) fn add(&mut self, item: PayItem, amount: Money) {
        self.items
            .extend((amount != Money(0)).then_some((item, amount)));
    }
}

impl Job {
    /// What the fare has come to so far, as a taxi's meter shows it.
    pub fn meter(&self, work: &Work, terms: &CareerTerms) -> Money {
        self.fare(work, terms).total()
    }

    fn fare(&self, work: &Work, terms: &CareerTerms) -> PaySlip {
        let paid_m = match self.offer.kind {
            JobKind::Taxi => self.driven_m.min(LONGEST_WAY_ROUND * self.offer.distance_m),
            _ => self.offer.distance_m,
        };
        let mut slip = PaySlip::rated(work, self.stars(work));
        slip.add(PayItem::Fee, terms.money(work.fee));
        slip.add(
            PayItem::Distance,
            terms.money(work.per_km * f64::from(paid_m) / 1000.0),
        );
        slip.add(
            PayItem::Waiting,
            terms.money(work.per_waiting_minute * f64::from(self.waited_s) / 60.0),
        );
        slip.add(
            PayItem::OnTime,
            terms.money(work.per_stop * f64::from(self.on_time)),
        );
        match self.offer.rate {
            Rate::Day => {}
            Rate::RushHour => slip.add(
                PayItem::RushHour,
                slip.total().times(terms.pay.rush_premium),
            ),
            Rate::Night => slip.add(PayItem::Night, slip.total().times(terms.pay.night_premium)),
        }
        slip
    }

    fn lateness(&self, work: &Work) -> f32 {
        (self.late_s / work.patience_s.max(1.0)).min(1.0)
    }

    fn stars(&self, work: &Work) -> u8 {
        let late = if self.late_s > 0.0 {
            1.0 + 2.0 * self.lateness(work)
        } else {
            0.0
        };
        (5.0 - 5.0 * (1.0 - self.care) - late)
            .round()
            .clamp(1.0, 5.0) as u8
    }

    /// The slip of the finished job.
    pub(super) fn pay(&self, work: &Work, bargain: &Bargain, terms: &CareerTerms) -> PaySlip {
        let mut slip = self.fare(work, terms);
        let fare = slip.total();
        for (item, share) in &bargain.premiums {
            slip.add(*item, fare.times(*share));
        }
        slip.add(
            PayItem::Late,
            -fare.times(terms.pay.late_loss * f64::from(self.lateness(work))),
        );
        if !self.offer.kind.carries_people() && work.kind != JobKind::Lesson && self.care < UNHARMED
        {
            slip.add(
                PayItem::Damage,
                -slip.total().times((1.0 - self.care).into()),
            );
        }
        if !bargain.is_in_own_vehicle {
            slip.add(
                PayItem::LendersShare,
                -slip.total().times(terms.pay.lender_share),
            );
        }
        slip.add(
            PayItem::Tip,
            fare.times(
                bargain.tips * work.tip_share * f64::from(slip.stars.saturating_sub(3)) / 2.0,
            ),
        );
        if self.was_bribed {
            slip.add(PayItem::Bribe, fare.times(terms.pay.bribe_share));
            // Word gets round.
            slip.reputation = slip.reputation.min(0);
        }
        slip
    }

    /// The same job, driven to its end smoothly, lawfully and on time.
    pub(super) fn flawless(&self) -> Self {
        Self {
            on_time: self.offer.calls.len().saturating_sub(1) as u8,
            driven_m: self.driven_m.max(self.offer.distance_m),
            care: 1.0,
            late_s: 0.0,
            was_bribed: false,
            ..self.clone()
        }
    }
}
