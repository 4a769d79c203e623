//! A driver's licence record. Times are days on the calendar.

mod priors;
mod terms;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use priors::Antecedents;
pub use priors::Prior;
pub use terms::{CourseTerms, Limit, NewDriver, RecordTerms, Relief, Repeat, Sanction, Stage};

use crate::{Incident, Penalty, Reading};

/// Names a ticket on one driver's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TicketId(pub u32);

/// Whether someone may drive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// They may.
    Valid,
    /// Not until this day.
    Banned(f64),
    /// Not until they pass the tests again, which they may take from this day.
    Withdrawn(f64),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Entry {
    ticket: TicketId,
    day: f64,
    points: u8,
    expires_day: f64,
}

/// The points and sanctions of one driver. The default is an experienced driver's clean one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    entries: Vec<Entry>,
    passed_day: Option<f64>,
    banned_until_day: Option<f64>,
    may_retest_day: Option<f64>,
    course_day: Option<f64>,
    /// The last ticket that counts if it is repeated, and its day.
    repeatable: Option<(TicketId, f64)>,
    /// The last ticket that cost the licence, and the entries that it wiped out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sanctioned: Option<(TicketId, Vec<Entry>)>,
}

impl Record {
    /// The points that count on a day.
    pub fn points(&self, day: f64) -> u16 {
        self.points_since(f64::NEG_INFINITY, day)
    }

    /// The points that its licence shows, and the total that costs it. Where they count down, that is what it began with.
    pub fn shown_points(&self, day: f64, terms: &RecordTerms) -> (u16, Option<u16>) {
        let probation = (terms.new_driver.zip(self.passed_day))
            .filter(|(limit, passed_day)| day < passed_day + f64::from(limit.days));
        let most = probation
            .and_then(|(limit, _)| limit.points)
            .or(terms.lowest_limit());
        match most.filter(|_| terms.counts_down) {
            Some(_) if matches!(self.standing(day), Standing::Withdrawn(_)) => (0, most),
            Some(capital) => (capital.saturating_sub(self.points(day)), most),
            None => (self.points(day), most),
        }
    }

    /// How long ago the driver passed the test, if that is on record.
    pub fn licence_years(&self, day: f64) -> Option<f32> {
        self.passed_day
            .map(|passed_day| ((day - passed_day) / 365.0) as f32)
    }

    /// The day on which points next stop counting.
    pub fn next_expiry_day(&self, day: f64) -> Option<f64> {
        self.live(day)
            .map(|entry| entry.expires_day)
            .min_by(f64::total_cmp)
    }

    /// Whether the driver may drive on a day.
    pub fn standing(&self, day: f64) -> Standing {
        let banned_until_day = self.banned_until_day.filter(|until_day| day < *until_day);
        match (self.may_retest_day, banned_until_day) {
            (Some(retest_day), ban) => {
                Standing::Withdrawn(ban.map_or(retest_day, |ban| ban.max(retest_day)))
            }
            (None, Some(until_day)) => Standing::Banned(until_day),
            (None, None) => Standing::Valid,
        }
    }

    /// Enters a ticket, in place of any earlier form of it, and gives the sanction that it brings.
    pub fn endorse(
        &mut self,
        ticket: TicketId,
        penalty: &Penalty,
        day: f64,
        terms: &RecordTerms,
    ) -> Option<Sanction> {
        self.strike_out(ticket);
        let before = self.points(day);
        let caps = terms
            .stages
            .iter()
            .filter(|stage| before < stage.from)
            .map(|stage| stage.to.saturating_sub(before));
        let points = caps.fold(u16::from(penalty.points), u16::min) as u8;
        if points > 0 {
            self.entries.push(Entry {
                ticket,
                day,
                points,
                expires_day: day + terms.lifetime_days(penalty.points),
            });
        }
        let own_ban = terms.sanction_of(penalty);
        let for_points = self.limit_reached(day, terms).filter(|_| points > 0);
        if own_ban.or(for_points).is_some() && self.standing(day) == Standing::Valid {
            let wiped = self.entries.iter().filter(|_| for_points.is_some());
            self.sanctioned = Some((ticket, wiped.copied().collect()));
        } else if own_ban.or(for_points).is_some() {
            self.sanctioned = None;
        }
        if for_points.is_some() {
            self.entries.clear();
        }
        own_ban
            .into_iter()
            .chain(for_points)
            .for_each(|sanction| self.impose(sanction, day));
        let withdrawal = own_ban.filter(|own| matches!(own, Sanction::Withdrawal(_)));
        withdrawal.or(for_points).or(own_ban)
    }

    /// Notes a ticket that [counts as a repeat](RecordTerms::counts_as_repeat), and gives the sanction if it is one.
    pub fn note_repeat(
        &mut self,
        ticket: TicketId,
        day: f64,
        terms: &RecordTerms,
    ) -> Option<Sanction> {
        let repeat = terms.repeat.as_ref()?;
        let (earlier, earlier_day) = self.repeatable.replace((ticket, day))?;
        (earlier != ticket && day - earlier_day < f64::from(repeat.within_days)).then(|| {
            if self.standing(day) == Standing::Valid {
                self.sanctioned = Some((ticket, Vec::new()));
            }
            self.impose(repeat.sanction, day);
            repeat.sanction
        })
    }

    /// Takes a ticket's points off.
    pub(crate) fn strike_out(&mut self, ticket: TicketId) {
        self.entries.retain(|entry| entry.ticket != ticket);
    }

    /// Undoes a ticket: its points, and the loss of the licence if that was its doing alone.
    pub fn quash(&mut self, ticket: TicketId) {
        if let Some((_, wiped)) = self.sanctioned.take_if(|(cause, _)| *cause == ticket) {
            self.entries.splice(0..0, wiped);
            (self.banned_until_day, self.may_retest_day) = (None, None);
        }
        self.repeatable.take_if(|(last, _)| *last == ticket);
        self.strike_out(ticket);
    }

    /// Grants a licence, which starts the years of a new driver.
    pub fn pass_test(&mut self, day: f64) {
        (self.passed_day, self.may_retest_day) = (Some(day), None);
    }

    /// Whether the course is open to this driver, and would take points off. `ticket` is the one that it would be for.
    pub fn may_take_course(
        &self,
        ticket: Option<(TicketId, &Penalty)>,
        day: f64,
        course: &CourseTerms,
    ) -> bool {
        let is_rested = self
            .course_day
            .is_none_or(|last_day| day >= last_day + f64::from(course.every_days));
        let counts = |ticket: TicketId| self.live(day).any(|entry| entry.ticket == ticket);
        let helps = match (course.relief, ticket) {
            (Relief::InsteadOfTicket, Some((ticket, penalty))) => penalty.course && counts(ticket),
            (Relief::MasksTicket(most), Some((ticket, penalty))) => {
                penalty.points <= most && !penalty.court && counts(ticket)
            }
            (Relief::RemovesPoint(most), None) => (1..=most).contains(&self.points(day)),
            _ => false,
        };
        is_rested && helps && self.standing(day) == Standing::Valid
    }

    /// Takes a course that [`Self::may_take_course`] allows.
    pub fn take_course(&mut self, ticket: Option<TicketId>, day: f64) {
        self.course_day = Some(day);
        if let Some(ticket) = ticket {
            self.strike_out(ticket);
        } else if let Some(oldest) = self.entries.iter_mut().find(|entry| entry.counts_on(day)) {
            oldest.points -= 1;
        }
    }

    fn live(&self, day: f64) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.counts_on(day))
    }

    fn points_since(&self, from_day: f64, day: f64) -> u16 {
        let recent = self.live(day).filter(|entry| entry.day > from_day);
        recent.fold(0, |sum, entry| sum.saturating_add(entry.points.into()))
    }

    fn limit_reached(&self, day: f64, terms: &RecordTerms) -> Option<Sanction> {
        let as_new_driver = terms
            .new_driver
            .zip(self.passed_day)
            .filter(|(limit, passed_day)| {
                let own: Vec<&Entry> = self
                    .entries
                    .iter()
                    .filter(|entry| entry.day >= *passed_day)
                    .collect();
                let ends_day = passed_day + f64::from(limit.days);
                let is_on_probation = own.first().is_some_and(|first| first.day < ends_day)
                    && day < ends_day + f64::from(limit.extended_days);
                is_on_probation
                    && (limit.points.is_some_and(|most| self.points(day) >= most)
                        || limit.entries.is_some_and(|most| own.len() >= most.into()))
            });
        let is_reached = |limit: &&terms::Limit| {
            self.points_since(
                day - limit.within_days.map_or(f64::INFINITY, f64::from),
                day,
            ) >= limit.points
        };
        let as_anyone = terms
            .limits
            .iter()
            .find(is_reached)
            .map(|limit| limit.sanction);
        as_anyone.or(as_new_driver.map(|(limit, _)| limit.sanction))
    }

    fn impose(&mut self, sanction: Sanction, day: f64) {
        let (until_day, days) = match sanction {
            Sanction::Ban(days) => (&mut self.banned_until_day, days),
            Sanction::Withdrawal(days) => (&mut self.may_retest_day, days),
        };
        *until_day = Some(until_day.unwrap_or(day).max(day + f64::from(days)));
    }
}

impl Entry {
    fn counts_on(&self, day: f64) -> bool {
        self.points > 0 && day < self.expires_day
    }
}

impl RecordTerms {
    /// Whether an incident is one that [`Self::repeat`] counts.
    pub fn counts_as_repeat(&self, incident: &Incident) -> bool {
        self.repeat.as_ref().is_some_and(|repeat| {
            incident.rule == repeat.rule.value
                && incident.values.iter().any(|value| {
                    value.name == repeat.value
                        && matches!(value.reading, Reading::Number { si, .. } if si >= repeat.from)
                })
        })
    }
}
