//! Money, and the account of where it went.

use giveway_rules::Currency;
use serde::{Deserialize, Serialize};

/// A sum in hundredths of the pack's currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Money(pub i64);

impl Money {
    /// The nearest sum to so many pounds, euros or dollars.
    pub fn from_major(amount: f64) -> Self {
        Self((amount * 100.0).round() as i64)
    }

    /// In pounds, euros or dollars.
    pub fn major(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// The nearest sum to so many times this.
    #[must_use]
    pub fn times(self, factor: f64) -> Self {
        Self((self.0 as f64 * factor).round() as i64)
    }

    /// To a whole pound, euro or dollar.
    #[must_use]
    pub fn rounded(self) -> Self {
        Self::from_major(self.major().round())
    }

    /// Whether a million such sums could be added up without overflowing.
    pub fn is_plausible(self) -> bool {
        self.0.unsigned_abs() < 1 << 40
    }

    /// As people write it.
    pub fn written(self, currency: &Currency) -> String {
        format!(
            "{}{}",
            if self.0 < 0 { "−" } else { "" },
            currency.format(self.major().abs())
        )
    }
}

impl std::ops::Add for Money {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl std::ops::Sub for Money {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl std::ops::Neg for Money {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl std::iter::Sum for Money {
    fn sum<I: Iterator<Item = Self>>(sums: I) -> Self {
        Self(sums.map(|sum| sum.0).sum())
    }
}

/// Why money moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Purpose {
    Opening,
    Fine,
    Course,
    TestFee,
    Impound,
    Wages,
    Reward,
    Fuel,
    Repairs,
    Towing,
    Insurance,
    Parking,
    Lesson,
    Rental,
    Letting,
    Vehicle,
    Loan,
    Interest,
    Toll,
    Takings,
    Staff,
    Premises,
    Training,
}

/// One movement of money.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LedgerEntry {
    /// The day on the calendar.
    pub day: f64,
    /// Why.
    pub purpose: Purpose,
    /// Negative when it was spent.
    pub amount: Money,
}

/// A driver's account. The balance is not kept apart from the entries, so the two cannot disagree.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ledger {
    entries: Vec<LedgerEntry>,
}

impl Ledger {
    /// The sum of the entries.
    pub fn balance(&self) -> Money {
        Money(self.entries.iter().map(|entry| entry.amount.0).sum())
    }

    /// Every entry, from the first.
    pub fn entries(&self) -> &[LedgerEntry] {
        &self.entries
    }

    /// What has come in for one purpose, less what has gone out for it.
    pub fn total(&self, purpose: Purpose) -> Money {
        self.entries
            .iter()
            .filter(|entry| entry.purpose == purpose)
            .map(|entry| entry.amount)
            .sum()
    }

    /// Books a sum, even one that overdraws the account.
    pub fn book(&mut self, day: f64, purpose: Purpose, amount: Money) {
        if amount.0 != 0 {
            self.entries.push(LedgerEntry {
                day,
                purpose,
                amount,
            });
        }
    }

    /// Pays a price if the balance covers it, and otherwise takes nothing.
    #[must_use]
    pub fn spend(&mut self, day: f64, purpose: Purpose, price: Money) -> bool {
        let is_covered = price.0 == 0 || price <= self.balance();
        if is_covered {
            self.book(day, purpose, Money(-price.0));
        }
        is_covered
    }
}
