//! Shifts, and the months that pass between those that are played.

use giveway_drive::ChargeState;

use crate::{CareerNews, Deed, Office, Rota, Shift};

impl Office<'_, '_> {
    /// The shift that the driver wakes for.
    pub fn shift(&self) -> Option<&Shift> {
        let shifts = &self.terms().shifts;
        (shifts
            .iter()
            .find(|shift| Some(&shift.id) == self.career.rota.shift.as_ref()))
        .or(shifts.first())
    }

    /// How many days would pass, besides the night, if the driver went to bed now.
    pub fn days_to_pass(&self) -> u32 {
        // Time would make a fine dearer, or run a contract out, with no chance to do anything about it.
        let is_open = |state: ChargeState| {
            matches!(state, ChargeState::InThePost(_) | ChargeState::Unpaid(_))
        };
        let is_held = self.career.contract.is_some()
            || self
                .dossier
                .charges()
                .iter()
                .any(|charge| is_open(charge.state));
        self.rota_after_shift().days_owed * u32::from(!is_held)
    }

    fn has_worked_a_shift(&self) -> bool {
        self.career.rota.jobs >= self.terms().calendar.jobs_in_a_shift
    }

    fn rota_after_shift(&self) -> Rota {
        let (mut rota, terms) = (self.career.rota.clone(), &self.terms().calendar);
        if self.has_worked_a_shift() {
            rota.jobs = 0;
            rota.owe(terms.days_between_shifts, terms);
        }
        rota
    }

    /// Sleeps until the next shift.
    pub(crate) fn end_shift(&mut self) {
        let days = self.days_to_pass();
        if self.has_worked_a_shift() {
            self.career.statistics.count(Deed::Shift);
        }
        self.career.rota = self.rota_after_shift();
        self.career.rota.days_owed -= days;
        let rested_day = self.day() + f64::from(days) + self.terms().rest.sleep_h / 24.0;
        let wait = self.shift().map_or(0.0, |shift| {
            (f64::from(shift.hour) / 24.0 - rested_day).rem_euclid(1.0)
        });
        self.skip_to_day(rested_day + wait);
        if days > 0 {
            self.news.send(CareerNews::DaysPassed(days));
        }
    }
}
