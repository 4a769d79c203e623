//! Fines, and how they are written.

use std::cmp::Ordering;

use serde::Deserialize;

/// A pack's money.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Currency {
    /// Its ISO 4217 code.
    pub code: String,
    /// An amount as it is written, with `{}` for the figure.
    pub written: giveway_assets::Spanned<String>,
    /// What stands between the units and the hundredths. A point, unless given.
    #[serde(default = "point")]
    pub decimal_mark: String,
}

fn point() -> String {
    ".".to_owned()
}

impl Currency {
    /// An amount in major units as people write it, with hundredths only if there are any.
    pub fn format(&self, amount: f64) -> String {
        let is_whole = (amount - amount.round()).abs() < 0.005;
        let figure = format!(
            "{amount:.decimals$}",
            decimals = if is_whole { 0 } else { 2 }
        );
        let digits = figure.find('.').unwrap_or(figure.len());
        let mut figure = figure.replace('.', &self.decimal_mark);
        // Four digits are read at a glance.
        if amount >= 10_000.0 {
            let mark = if self.decimal_mark == "," { '.' } else { ',' };
            for at in (1..digits).rev().skip(2).step_by(3) {
                figure.insert(at, mark);
            }
        }
        self.written.replacen("{}", &figure, 1)
    }
}

/// What the law adds to every fine.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Surcharges {
    /// A share of the fine.
    share: f64,
    /// So much for each `step` of the fine, or part of one.
    per_step: f64,
    step: f64,
    fixed: f64,
    /// A further share of a fine that a court sets.
    court_share: f64,
}

impl Surcharges {
    pub fn total(self, fine: f64, by_court: bool) -> f64 {
        if fine <= 0.0 {
            return 0.0;
        }
        let steps = if self.step > 0.0 {
            (fine / self.step).ceil()
        } else {
            0.0
        };
        let share = self.share + if by_court { self.court_share } else { 0.0 };
        let total = fine * (1.0 + share) + steps * self.per_step + self.fixed;
        (total * 100.0).round() / 100.0
    }
}

/// What an offence costs a driver with a clean record.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, Deserialize)]
pub struct Penalty {
    /// The total in the pack's currency, with surcharges.
    pub fine: f64,
    /// Points on the licence.
    pub points: u8,
    /// The length of a driving ban.
    pub ban_days: u16,
    /// Whether a court sets it, so that the figures are only typical.
    pub court: bool,
    /// Whether a course may be taken instead.
    pub course: bool,
}

impl Penalty {
    /// A ban weighs most, since it may stand in for points; then points, then money.
    pub fn weigh(&self, other: &Self) -> Ordering {
        (self.ban_days, self.points)
            .cmp(&(other.ban_days, other.points))
            .then(self.fine.total_cmp(&other.fine))
            .then(other.course.cmp(&self.course))
    }
}

#[cfg(test)]
mod tests {
    use giveway_assets::Content;

    use crate::RulePack;

    #[test]
    fn a_large_sum_is_grouped_in_thousands() {
        let written = |pack, amount| {
            RulePack::load(&Content::shipped(), pack)
                .unwrap()
                .currency
                .format(amount)
        };
        assert_eq!(written("gb", 1848.0), "£1848");
        assert_eq!(written("gb", 123_456.0), "£123,456");
        assert_eq!(written("de", 1_234_567.5), "1.234.567,50 €");
    }
}
