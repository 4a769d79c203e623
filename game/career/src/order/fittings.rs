//! Tyres, brakes, springs, paint, plates and liveries.

use giveway_school::LicenceClass;
use giveway_sim::Livery;

use super::upkeep::NEGLIGIBLE;
use super::{Bill, Order, Refusal, require};
use crate::{Coat, Deed, JobKind, Office};

impl Coat {
    /// Those that a driver can have.
    pub const LIVERIES: [Livery; 3] = [Livery::Private, Livery::Taxi, Livery::Firm];
}

impl Office<'_, '_> {
    pub(super) fn fitting_bill(&self, order: &Order) -> Result<Bill, Refusal> {
        let (kept, terms) = (self.career.garage.driven(), self.terms());
        let (is_a_change, price) = match order {
            Order::FitTyres(id) => {
                let set =
                    (terms.tyres.iter().find(|set| set.id == *id)).ok_or(Refusal::Unavailable)?;
                (set.id != kept.tyre_set(terms).id, set.price)
            }
            Order::FitBrakes(id) => {
                let price =
                    (terms.brakes.iter().find(|set| set.id == *id)).and_then(|set| set.price);
                (
                    *id != kept.brake_set(terms).id,
                    price.ok_or(Refusal::Unavailable)?,
                )
            }
            Order::Tune(suspension) => (*suspension != kept.suspension, terms.running.tuning_fee),
            Order::Recoat(coat) => (*coat != kept.coat, self.price_of(*coat)?),
            _ => return Err(Refusal::Unavailable),
        };
        let renews_tyres = matches!(order, Order::FitTyres(_)) && kept.tyre_wear > NEGLIGIBLE;
        require(is_a_change || renews_tyres, Refusal::Needless)?;
        require(!is_a_change || kept.is_owned(), Refusal::NotOwned)?;
        self.require_free()?;
        self.workshop_bill(terms.money(price))
    }

    fn price_of(&self, coat: Coat) -> Result<f64, Refusal> {
        let (own, terms) = (self.career.garage.driven().coat, self.terms());
        let is_stocked = coat.paint == own.paint
            || terms
                .paints
                .iter()
                .any(|paint| Some(paint.colour) == coat.paint);
        require(
            is_stocked && coat.plate.is_none_or(|plate| plate < 1000),
            Refusal::Unavailable,
        )?;
        match coat.livery {
            livery if livery == own.livery || livery == Livery::Private => {}
            Livery::Taxi => {
                require(
                    self.progress.holds(LicenceClass::Taxi),
                    Refusal::Unlicensed(LicenceClass::Taxi),
                )?;
                require(
                    LicenceClass::for_vehicle(&self.car().sheet) == LicenceClass::Car,
                    Refusal::NotACar,
                )?;
            }
            Livery::Firm => require(
                self.career.firm.premises(terms).is_some(),
                Refusal::NoPremises,
            )?,
            _ => return Err(Refusal::Unavailable),
        }
        let fees = [
            (coat.paint != own.paint, terms.running.respray_fee),
            (coat.plate != own.plate, terms.running.plate_fee),
            (coat.livery != own.livery, terms.running.livery_fee),
        ];
        Ok(fees
            .into_iter()
            .filter_map(|(is_due, fee)| is_due.then_some(fee))
            .sum())
    }

    pub(super) fn fit(&mut self, order: Order) {
        let (terms, career) = (&self.place.terms, &mut *self.career);
        let kept = career.garage.driven_mut();
        let part = match order {
            Order::FitTyres(id) => {
                let is_a_change = id != kept.tyre_set(terms).id;
                (kept.tyres, kept.tyre_wear, kept.punctures) = (Some(id), 0.0, Vec::new());
                is_a_change.then_some("tyres")
            }
            Order::FitBrakes(id) => {
                kept.brakes = Some(id);
                Some("brakes")
            }
            Order::Tune(suspension) => {
                kept.suspension = suspension;
                Some("springs")
            }
            Order::Recoat(coat) => {
                let old = std::mem::replace(&mut kept.coat, coat);
                Some(if old.livery == coat.livery {
                    "paint"
                } else {
                    "livery"
                })
            }
            _ => None,
        };
        if let Some(part) = part {
            career.statistics.count(Deed::Fitting);
            career.statistics.meet("fitting", part);
        }
        self.place.watch.refit();
    }

    /// Gives the vehicle on the road its colour and plate, and the sign that its work calls for.
    pub(crate) fn wear_the_coat(&mut self) {
        let (coat, job) = (self.career.garage.driven().coat, self.career.job.as_ref());
        let is_a_car = LicenceClass::for_vehicle(&self.car().sheet) == LicenceClass::Car;
        let livery = match job.map(|job| job.offer.kind) {
            Some(JobKind::Taxi) => Livery::Taxi,
            Some(JobKind::Lesson) => Livery::DrivingSchool,
            None if self.sitting.is_some() && is_a_car => Livery::DrivingSchool,
            _ => coat.livery,
        };
        let plate = coat
            .plate
            .unwrap_or(giveway_roads::Particulars::default().plate);
        self.dossier.set_plate(plate);
        if let Some(user) = self.users.get_mut(*self.player.1) {
            (user.livery, user.paint) = (livery, coat.paint);
        }
    }
}
