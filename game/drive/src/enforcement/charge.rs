//! One witnessed offence, from the witness's notebook to the receipt.

use giveway_rules::{EnforcementTerms, ReportId, Statement, TicketId, WitnessKind};

use crate::{Clip, Money};

/// How far a [`Charge`] has got.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum ChargeState {
    /// An officer saw it, and has yet to stop the driver.
    Noted,
    /// A letter will come on this day.
    InThePost(f64),
    /// It was served on this day, and its fine is unpaid.
    Unpaid(f64),
    /// Nothing more is owed.
    Paid,
    /// The officer gave a warning.
    Warned,
    /// A course was taken instead.
    Excused,
    /// The driver got away, and has been forgotten.
    Lapsed,
    /// A court has thrown it out.
    Quashed,
}

/// An offence that somebody saw, with its evidence.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Charge {
    /// Its name on the record.
    pub id: TicketId,
    /// The rule, the place, what was measured and the penalty.
    pub statement: Statement,
    /// Who saw it.
    pub witness: WitnessKind,
    /// The day on which it happened.
    pub day: f64,
    /// How far it has got.
    pub state: ChargeState,
    /// Whether a second offence like it costs the licence.
    #[serde(default)]
    pub(super) counts_as_repeat: bool,
    /// What a court has multiplied its fine by, once it has been contested.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<f64>,
    /// The ten seconds round it. A career keeps those of earlier days with its save.
    #[serde(skip)]
    pub clip: Option<Clip>,
    /// None if it happened in an earlier world, whose reports were numbered apart.
    #[serde(skip)]
    pub(super) report: Option<ReportId>,
}

impl Charge {
    /// Whether it has become a ticket, or will when the post comes.
    pub(crate) fn is_ticket(&self) -> bool {
        !matches!(
            self.state,
            ChargeState::Noted | ChargeState::Warned | ChargeState::Lapsed | ChargeState::Quashed
        )
    }

    /// Whether it happened in the world that is running.
    pub fn is_of_this_drive(&self) -> bool {
        self.report.is_some()
    }

    /// What it would cost to pay on a day, if it is unpaid.
    pub fn owed(&self, day: f64, terms: &EnforcementTerms) -> Option<Money> {
        let ChargeState::Unpaid(served_day) = self.state else {
            return None;
        };
        Some(Money::from_major(terms.payment(self.witness).amount(
            self.statement.penalty.fine * self.ruling.unwrap_or(1.0),
            day - served_day,
        )))
    }

    /// The day after which it costs more than it does on `day`, if there is one.
    pub fn rises_after(&self, day: f64, terms: &EnforcementTerms) -> Option<f64> {
        let ChargeState::Unpaid(served_day) = self.state else {
            return None;
        };
        let payment = terms.payment(self.witness);
        [payment.early_days, payment.due_days]
            .map(|days| served_day + days)
            .into_iter()
            .find(|last_day| day < *last_day)
    }
}
