//! Fuel, repairs, towing and sleep.

use giveway_drive::{Money, Purpose};
use giveway_roads::PlaceKind;

use super::bill::Bill;
use super::{Order, Refusal, require};
use crate::kept_car::tank_price;
use crate::{Cover, Failure, Office, Tenure};

/// A driver without money is sold this much of a tank on account.
const ON_ACCOUNT_SHARE: f32 = 0.3;
/// Less wear or thirst than this is not worth a visit.
pub(super) const NEGLIGIBLE: f32 = 0.01;

impl Office<'_, '_> {
    /// What the driver's own share of mending the driven vehicle would be.
    pub(crate) fn repair_bill(&self) -> Money {
        let (kept, terms) = (self.career.garage.driven(), self.terms());
        let most = match (kept.is_owned(), self.career.cover) {
            (false, _) => terms.money(terms.running.lent_excess),
            (true, Cover::Comprehensive) => terms.money(terms.insurance.excess),
            (true, _) => Money(i64::MAX),
        };
        kept.repair_cost(terms).min(most)
    }

    /// How full the money would make the tank, and what that costs.
    pub fn fill(&self) -> (f32, Money) {
        let kept = self.career.garage.driven();
        let tank = self
            .sheet(&kept.model)
            .filter(|_| kept.tenure != Tenure::Borrowed)
            .map_or(Money(0), |sheet| tank_price(sheet, self.terms()));
        let price_of = |share: f32| tank.times((share - kept.fuel_share).max(0.0).into());
        let price = price_of(1.0)
            .min(self.balance())
            .max(price_of(ON_ACCOUNT_SHARE));
        if price == price_of(1.0) {
            (1.0, price)
        } else {
            (
                kept.fuel_share + (price.major() / tank.major()) as f32,
                price,
            )
        }
    }

    pub(super) fn workshop_bill(&self, price: Money) -> Result<Bill, Refusal> {
        self.require_at(PlaceKind::Garage).map(|()| Bill {
            is_on_account: !self.career.garage.driven().is_owned(),
            ..Bill::cash(Purpose::Repairs, price)
        })
    }

    pub(super) fn upkeep_bill(&self, order: &Order) -> Result<Bill, Refusal> {
        let (kept, terms) = (self.career.garage.driven(), self.terms());
        match order {
            Order::Refuel => {
                self.require_at(PlaceKind::Fuel)?;
                require(kept.fuel_share < 1.0 - NEGLIGIBLE, Refusal::Needless)?;
                let (share, price) = self.fill();
                require(
                    share > kept.fuel_share,
                    Refusal::TooDear(self.sheet(&kept.model).map_or(price, |sheet| {
                        tank_price(sheet, terms).times((1.0 - kept.fuel_share).into())
                    })),
                )?;
                Ok(Bill::on_account(Purpose::Fuel, price))
            }
            Order::Repair => require(kept.is_damaged(), Refusal::Needless)
                .and_then(|()| self.workshop_bill(self.repair_bill())),
            Order::Service => require(kept.wear > NEGLIGIBLE, Refusal::Needless)
                .and_then(|()| self.workshop_bill(kept.service_cost(terms))),
            Order::Tow => {
                require(!self.is_at_school(), Refusal::Busy)?;
                require(!self.is_wanted(), Refusal::Wanted)?;
                require(
                    self.file(kept).impounded_until_day.is_none(),
                    Refusal::Impounded,
                )?;
                self.nearest(self.tow_goal()).ok_or(Refusal::Unavailable)?;
                Ok(Bill::on_account(
                    Purpose::Towing,
                    terms.money(terms.running.tow_fee),
                ))
            }
            _ => {
                self.require_free()?;
                require(self.is_standing(), Refusal::Moving)?;
                require(self.career.fatigue > NEGLIGIBLE, Refusal::Needless)?;
                let is_charged = self.is_at(PlaceKind::Parking) && !self.is_at(PlaceKind::Home);
                Ok(Bill::on_account(
                    Purpose::Parking,
                    if is_charged {
                        terms.money(terms.running.parking_fee)
                    } else {
                        Money(0)
                    },
                ))
            }
        }
    }

    /// Where a tow would take the vehicle.
    pub fn tow_goal(&self) -> PlaceKind {
        let kept = self.career.garage.driven();
        if kept.fuel_share < crate::goal::LOW_FUEL && kept.is_fit_for_work() {
            PlaceKind::Fuel
        } else {
            PlaceKind::Garage
        }
    }

    /// Whether a night here would be a full one.
    pub fn can_sleep_well(&self) -> bool {
        self.is_at(PlaceKind::Home) || self.is_at(PlaceKind::Parking)
    }

    pub(super) fn keep_up(&mut self, order: Order) {
        let (terms, (share, _), bill) = (self.place.terms.clone(), self.fill(), self.repair_bill());
        let career = &mut *self.career;
        let kept = career.garage.driven_mut();
        match order {
            Order::Refuel => kept.fuel_share = share,
            Order::Repair => {
                if kept.is_owned() && bill < kept.repair_cost(&terms) {
                    (career.claims, career.jobs_since_claim) = (career.claims.saturating_add(1), 0);
                }
                kept.repair();
            }
            Order::Service => {
                kept.wear = 0.0;
                kept.damage.power_loss = kept.damage.power_loss.min(kept.damage.bodywork);
            }
            Order::Tow => return self.tow(),
            _ => return self.sleep(),
        }
        self.write_vehicle();
    }

    fn tow(&mut self) {
        self.lose_job(Failure::Crash);
        self.end_test_drive();
        let kind = self.tow_goal();
        self.take_seat();
        if let Some(kerb) = self.kerb_for(kind) {
            self.place.errand = Some((kind, kerb));
            self.set_down_at(kerb);
            self.guide_to(kerb);
        }
    }

    fn sleep(&mut self) {
        if self.can_sleep_well() {
            self.career.fatigue = 0.0;
            return self.end_shift();
        }
        let rest = self.terms().rest;
        self.career.fatigue = (self.career.fatigue - rest.nap_recovers).max(0.0);
        self.skip_to_day(self.day() + rest.sleep_h * f64::from(rest.nap_recovers) / 24.0);
    }
}
