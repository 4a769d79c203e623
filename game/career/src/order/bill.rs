//! What an order does to the account.

use giveway_drive::{Money, Purpose};

/// What an order does to the account.
#[derive(Clone, Copy)]
pub(crate) struct Bill {
    pub(super) purpose: Purpose,
    pub(super) price: Money,
    /// What a driver cannot work without is never refused for lack of money: it overdraws the account.
    pub(super) is_on_account: bool,
}

impl Bill {
    pub(crate) const NONE: Self = Self::cash(Purpose::Opening, Money(0));

    pub(crate) const fn cash(purpose: Purpose, price: Money) -> Self {
        Self {
            purpose,
            price,
            is_on_account: false,
        }
    }

    pub(crate) const fn on_account(purpose: Purpose, price: Money) -> Self {
        Self {
            purpose,
            price,
            is_on_account: true,
        }
    }
}
