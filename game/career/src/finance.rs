//! Insurance, loans, and the bills that come each midnight.

use giveway_drive::{Ledger, Money, Purpose};
use giveway_rules::Record;
use serde::{Deserialize, Serialize};

use crate::{Career, CareerTerms, KeptCar, Tenure};

/// Waiting out a ban must not ruin a driver, so no more days than this are charged at once.
const MOST_DAYS_CHARGED: u32 = 3;

/// The insurance of the vehicles that a driver owns. Any other comes insured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    /// None, which is an offence.
    Uninsured,
    /// What the law asks.
    #[default]
    ThirdParty,
    /// The driver's own repairs too, above an excess.
    Comprehensive,
}

impl Cover {
    /// From the least.
    pub const ALL: [Self; 3] = [Self::Uninsured, Self::ThirdParty, Self::Comprehensive];
}

impl Career {
    /// What insurers multiply their prices by, for this driver's points, claims and years without either.
    pub fn risk(&self, record: &Record, day: f64, terms: &CareerTerms) -> f64 {
        let terms = &terms.insurance;
        let loading = 1.0
            + terms.per_point * f64::from(record.points(day))
            + terms.per_claim * f64::from(self.claims.min(10));
        loading
            * (1.0
                - (terms.discount_per_job * f64::from(self.jobs_since_claim))
                    .min(terms.most_discount))
    }

    /// What one vehicle costs to insure for a day.
    pub fn premium(
        &self,
        car: &KeptCar,
        cover: Cover,
        record: &Record,
        day: f64,
        terms: &CareerTerms,
    ) -> Money {
        let third_party = terms.money(terms.insurance.per_day);
        let plain = match cover {
            Cover::Uninsured => Money(0),
            Cover::ThirdParty => third_party,
            Cover::Comprehensive => {
                third_party
                    + terms
                        .new_price(&car.model)
                        .times(terms.insurance.comprehensive_share_per_day)
            }
        };
        plain.times(self.risk(record, day, terms))
    }

    /// The most that the bank would let this driver owe.
    pub fn credit_limit(&self, terms: &CareerTerms) -> Money {
        terms.money(
            terms.bank.credit
                + terms.bank.credit_per_reputation * f64::from(self.reputation.min(100_000)),
        )
    }

    /// What each midnight costs.
    pub fn daily_bills(
        &self,
        record: &Record,
        day: f64,
        terms: &CareerTerms,
    ) -> [(Purpose, Money); 5] {
        let cars = || self.garage.cars().iter();
        let insurance = cars()
            .filter(|car| car.is_owned())
            .map(|car| self.premium(car, self.cover, record, day, terms))
            .sum();
        let rent = cars()
            .filter(|car| car.tenure == Tenure::Rented)
            .map(|car| terms.rent(&car.model))
            .sum();
        let premises = self.firm.premises(terms);
        // One stands at home for nothing, and the rest do at a firm's premises.
        let garaged = cars()
            .filter(|car| car.tenure == Tenure::Owned && premises.is_none())
            .count()
            .saturating_sub(1);
        [
            (Purpose::Insurance, insurance),
            (Purpose::Rental, rent),
            (
                Purpose::Premises,
                terms.money(premises.map_or(0.0, |premises| premises.rent_per_day)),
            ),
            (
                Purpose::Parking,
                terms.money(terms.running.garaging_per_day * garaged as f64),
            ),
            (
                Purpose::Interest,
                self.debt.times(terms.bank.interest_per_day),
            ),
        ]
    }

    /// Books the bills of the midnights since the last call, and gives their sum less what let vehicles earned.
    pub(crate) fn settle_days(
        &mut self,
        ledger: &mut Ledger,
        record: &Record,
        day: f64,
        terms: &CareerTerms,
    ) -> Option<Money> {
        let days = (day as u32)
            .checked_sub(self.settled_day)
            .filter(|days| *days > 0)?;
        self.settled_day = day as u32;
        let before = ledger.balance();
        for (purpose, bill) in self.daily_bills(record, day, terms) {
            ledger.book(
                day,
                purpose,
                -bill.times(days.min(MOST_DAYS_CHARGED).into()),
            );
        }
        // Otherwise letting the days go by would be the best-paid job of all.
        if std::mem::take(&mut self.has_worked_today) {
            for car in self
                .garage
                .cars_mut()
                .iter_mut()
                .filter(|car| car.tenure == Tenure::Let && car.is_fit_for_work())
            {
                ledger.book(day, Purpose::Letting, terms.letting_income(&car.model));
                car.wear_by(terms.dealer.letting_km_per_day, terms);
            }
        }
        Some(before - ledger.balance())
    }
}

impl CareerTerms {
    /// What a model costs to rent for a day.
    pub fn rent(&self, model: &str) -> Money {
        self.new_price(model).times(self.dealer.rent_share_per_day)
    }

    /// What another driver pays for a day with a model.
    pub fn letting_income(&self, model: &str) -> Money {
        self.new_price(model)
            .times(self.dealer.letting_share_per_day)
    }
}
