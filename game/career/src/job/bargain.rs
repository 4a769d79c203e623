//! What is offered for a job, before it is driven.

use giveway_drive::Money;

use super::pay::Bargain;
use super::{Job, Offer, PayItem, PaySlip};
use crate::terms::{JobKind, Model, Work};
use crate::{KeptCar, Office, Tenure};

impl Office<'_, '_> {
    pub(super) fn bargain(&self, offer: &Offer, work: &Work) -> Bargain {
        let (terms, career) = (self.terms(), &self.career);
        let (pay, car): (_, KeptCar) = (&terms.pay, self.vehicle_for(work));
        let client = offer.client.as_deref();
        let grades =
            f64::from(car.comfort(terms)) - f64::from(work.comfort.max(Model::PLAIN_COMFORT));
        let premiums = [
            (PayItem::Demand, true, offer.demand),
            (
                PayItem::Chain,
                true,
                pay.chain_premium * f64::from(offer.link),
            ),
            (
                PayItem::Regular,
                client.is_some_and(|id| career.clientele.is_regular(id)),
                pay.regular_premium,
            ),
            (
                PayItem::Comfort,
                work.kind.has_a_client(),
                pay.premium_per_comfort * grades,
            ),
            (
                PayItem::LowEmissions,
                car.emits_at_most(pay.clean_co2_g_per_km, terms),
                pay.clean_premium,
            ),
            (
                PayItem::Livery,
                car.coat.livery == giveway_sim::Livery::Firm,
                pay.livery_premium,
            ),
            (
                PayItem::PassRate,
                work.kind == JobKind::Lesson,
                self.name_premium(),
            ),
        ];
        Bargain {
            premiums: (premiums.into_iter())
                .filter_map(|(item, applies, share)| applies.then_some((item, share)))
                .collect(),
            is_in_own_vehicle: !matches!(car.tenure, Tenure::Lent | Tenure::Borrowed),
            tips: (client.and_then(|id| terms.person(id))).map_or(1.0, |person| person.tips),
        }
    }

    /// What an offer pays if it is driven smoothly and on time.
    pub fn best_pay(&self, offer: &Offer) -> Money {
        self.best_slip(offer).map_or(Money(0), |slip| slip.total())
    }

    /// The same, item by item.
    pub fn best_slip(&self, offer: &Offer) -> Option<PaySlip> {
        let (terms, work) = (self.terms(), self.terms().work(&offer.work)?);
        Some(match offer.kind {
            JobKind::TimedRun => PaySlip::raced(work, 1.0, terms),
            _ => (Job::new(offer.clone(), 0.0).flawless()).pay(
                work,
                &self.bargain(offer, work),
                terms,
            ),
        })
    }
}
