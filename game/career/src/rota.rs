//! Where a driver is in the round of shifts.

use serde::{Deserialize, Serialize};

use crate::terms::CalendarTerms;

/// A driver's working days.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rota {
    /// The id of the shift that they wake for.
    pub shift: Option<String>,
    /// Jobs done in this one.
    pub jobs: u32,
    /// The days that pass at the next chance.
    pub(crate) days_owed: u32,
}

impl Rota {
    pub(crate) fn note_job(&mut self) {
        self.jobs = self.jobs.saturating_add(1);
    }

    /// They do not pile up without end, or an unpaid ticket could be used to skip years.
    pub(crate) fn owe(&mut self, days: u32, terms: &CalendarTerms) {
        let most = (2 * terms.days_between_shifts).max(days);
        self.days_owed = self.days_owed.saturating_add(days).min(most);
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.days_owed > 0
    }
}
