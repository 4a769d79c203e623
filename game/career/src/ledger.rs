//! Money, and the account of where it went.

use giveway_rules::Currency;

/// A sum in hundredths of the pack's currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

    /// As people write it.
    pub fn written(self, currency: &Currency) -> String {
        format!(
            "{}{}",
            if self.0 < 0 { "−" } else { "" },
            currency.format(self.major().abs())
        )
    }
}

/// Why money moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Purpose {
    Opening,
    Fine,
    Course,
    TestFee,
    Impound,
}

/// One movement of money.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LedgerEntry {
    /// The day on the calendar.
    pub day: f64,
    /// Why.
    pub purpose: Purpose,
    /// Negative when it was spent.
    pub amount: Money,
}

/// A driver's account. The balance is not kept apart from the entries, so the two cannot disagree.
#[derive(Clone, Debug, Default)]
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

    /// Books a sum, even one that overdraws the account.
    pub(crate) fn book(&mut self, day: f64, purpose: Purpose, amount: Money) {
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
    pub(crate) fn spend(&mut self, day: f64, purpose: Purpose, price: Money) -> bool {
        let is_covered = price.0 == 0 || price <= self.balance();
        if is_covered {
            self.book(day, purpose, Money(-price.0));
        }
        is_covered
    }
}
