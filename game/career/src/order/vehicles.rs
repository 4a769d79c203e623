//! Buying, renting, selling, letting and changing vehicles.

use giveway_drive::{Money, Purpose};
use giveway_roads::PlaceKind;

use super::bill::Bill;
use super::{Order, Refusal, require};
use crate::{CarId, Garage, KeptCar, Office, Tenure};

impl Office<'_, '_> {
    pub(super) fn vehicle_bill(&self, order: &Order) -> Result<Bill, Refusal> {
        self.require_free()?;
        let (garage, terms) = (&self.career.garage, self.terms());
        let at_hand = |id: &CarId| {
            let car = garage
                .car(*id)
                .filter(|car| self.sheet(&car.model).is_some())
                .ok_or(Refusal::Unavailable)?;
            require(
                self.file(car).impounded_until_day.is_none(),
                Refusal::Impounded,
            )
            .map(|()| car)
        };
        let acquire = |purpose, price| {
            self.require_at(PlaceKind::Dealer)?;
            require(self.has_room_for_a_vehicle(), Refusal::GarageFull)
                .map(|()| Bill::cash(purpose, price))
        };
        match order {
            Order::Buy(id) => acquire(
                Purpose::Vehicle,
                self.listing(*id).ok_or(Refusal::Unavailable)?.price,
            ),
            Order::Rent(model) => {
                require(
                    self.forecourt()
                        .iter()
                        .any(|listing| listing.car.model == *model),
                    Refusal::Unavailable,
                )?;
                acquire(Purpose::Rental, terms.rent(model))
            }
            Order::PartWith(id) => match at_hand(id)? {
                // The firm fetches its car from anywhere, or a driver without money could never stop the rent.
                car if car.tenure == Tenure::Rented => {
                    require(
                        self.is_standing() || garage.driven().id != *id,
                        Refusal::Moving,
                    )?;
                    Ok(Bill::on_account(
                        Purpose::Repairs,
                        car.repair_cost(terms)
                            .min(terms.money(terms.running.lent_excess)),
                    ))
                }
                car if car.is_owned() => self
                    .require_at(PlaceKind::Dealer)
                    .map(|()| Bill::cash(Purpose::Vehicle, -self.offer_for(car))),
                _ => Err(Refusal::NotOwned),
            },
            Order::Drive(id) => {
                let car = at_hand(id)?;
                require(garage.driven().id != *id, Refusal::Needless)?;
                require(self.is_standing(), Refusal::Moving)?;
                // The lender comes out to a driver who is stuck.
                let is_brought = car.tenure == Tenure::Lent && !self.is_fit(garage.driven());
                require(
                    is_brought
                        || self.career.firm.premises(terms).is_some()
                            && self.is_at(PlaceKind::Depot)
                        || [PlaceKind::Home, PlaceKind::Garage, PlaceKind::Dealer]
                            .into_iter()
                            .any(|kind| self.is_at(kind)),
                    Refusal::Elsewhere(PlaceKind::Home),
                )?;
                Ok(Bill::NONE)
            }
            Order::Let(id, lets) => {
                let car = at_hand(id)?;
                require(car.is_owned(), Refusal::NotOwned)?;
                require(
                    (car.tenure == Tenure::Let) != *lets && garage.driven().id != *id,
                    Refusal::Needless,
                )?;
                require(!lets || self.is_fit(car), Refusal::Unfit).map(|()| Bill::NONE)
            }
            Order::Reclaim(id) => {
                let car = garage
                    .car(*id)
                    .filter(|car| self.file(car).impounded_until_day.is_some())
                    .ok_or(Refusal::Needless)?;
                Ok(Bill {
                    is_on_account: !car.is_owned(),
                    ..Bill::cash(
                        Purpose::Impound,
                        Money::from_major(self.law.pack().enforcement.impound_fee),
                    )
                })
            }
            _ => Err(Refusal::Unavailable),
        }
    }

    pub(crate) fn has_room_for_a_vehicle(&self) -> bool {
        let (terms, firm) = (self.terms(), &self.career.firm);
        let at_premises = firm.premises(terms).map_or(0, |premises| premises.staff);
        self.career.garage.cars().len()
            <= usize::from(terms.dealer.garage_size) + usize::from(at_premises)
    }

    pub(super) fn listing(&self, id: crate::ListingId) -> Option<crate::Listing> {
        self.forecourt()
            .into_iter()
            .find(|listing| listing.id == id)
    }

    /// Whether a vehicle could be worked in as it stands.
    pub(crate) fn is_fit(&self, car: &KeptCar) -> bool {
        let is_insured = !car.is_owned() || self.career.cover != crate::Cover::Uninsured;
        is_insured
            && car.is_fit_for_work()
            && car.fuel_share > 0.0
            && self.file(car).impounded_until_day.is_none()
    }

    pub(super) fn change_vehicles(&mut self, order: Order) {
        match order {
            Order::Buy(id) => {
                if let Some(listing) = self.listing(id) {
                    self.career.statistics.meet("vehicle", &listing.car.model);
                    self.career.note_sale(id);
                    self.take_delivery(listing.car);
                }
            }
            Order::Rent(model) => self.take_delivery(Garage::showroom(&model, Tenure::Rented)),
            Order::PartWith(id) => {
                self.career.firm.take_back(id);
                self.career.garage.remove(id);
            }
            Order::Drive(id) => {
                self.set_let(id, false);
                self.career.garage.choose(id);
            }
            Order::Let(id, lets) => self.set_let(id, lets),
            Order::Reclaim(id) => {
                let released_day = self
                    .career
                    .garage
                    .car_mut(id)
                    .and_then(|car| car.file.impounded_until_day.take());
                self.skip_to_day(released_day.unwrap_or_default());
                self.write_vehicle();
            }
            _ => {}
        }
        // The board is drawn for the vehicle's length.
        self.place.board.clear();
    }

    fn set_let(&mut self, id: CarId, lets: bool) {
        self.career.firm.take_back(id);
        if let Some(car) = self.career.garage.car_mut(id).filter(|car| car.is_owned()) {
            car.tenure = if lets { Tenure::Let } else { Tenure::Owned };
        }
    }

    /// A driver who may drive the new vehicle leaves in it.
    fn take_delivery(&mut self, car: KeptCar) {
        let may_drive = self
            .sheet(&car.model)
            .is_some_and(|sheet| self.may_drive(sheet));
        let id = self.career.garage.add(car);
        if may_drive {
            self.career.garage.choose(id);
        }
    }
}
