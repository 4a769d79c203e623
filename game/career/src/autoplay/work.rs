//! Which job an autopilot takes, and in what.

use giveway_vehicle::Payload;

use super::pursue;
use crate::{Deed, Feat, JobKind, KeptCar, Offer, Office, Order, Tenure, Work};

/// A pupil of this skill is sent to the test.
const READY_SKILL: f32 = 0.8;

/// Whether a vehicle could do any job of a line of work.
pub(super) fn can_do(office: &Office, car: &KeptCar, work: &Work) -> bool {
    let most = Payload {
        passengers: work.passengers.1,
        cargo_kg: work.cargo_kg.1,
    };
    let may_drive = office
        .sheet(&car.model)
        .is_some_and(|sheet| office.may_drive(sheet));
    work.vehicle.is_some() || may_drive && office.suits(car, work, most).is_ok()
}

pub(super) fn is_untried(office: &Office, work: &Work) -> bool {
    !office.career.statistics.jobs.contains_key(&work.id)
}

/// Changes to a vehicle of its own for work that it has never done, or that it has promised, and otherwise to its best.
pub(super) fn fetch_vehicle(office: &mut Office, fetched_after: &mut Option<usize>) -> bool {
    let (garage, jobs) = (&office.career.garage, office.career.statistics.worked.len());
    let wanted = Vec::from_iter(office.terms().work.iter().filter(|work| {
        office.is_on_offer(work)
            && (is_untried(office, work) || office.counts_for_contract(&work.id))
    }));
    let open = Vec::from_iter(
        office
            .terms()
            .work
            .iter()
            .filter(|work| office.qualifies_for(work).is_ok()),
    );
    let merit = |car: &KeptCar| {
        let count = |lines: &[&Work]| {
            lines
                .iter()
                .filter(|work| can_do(office, car, work))
                .count()
        };
        (count(&wanted), car.is_owned(), count(&open))
    };
    let spare = garage
        .cars()
        .iter()
        .filter(|car| matches!(car.tenure, Tenure::Owned | Tenure::Lent) && office.is_fit(car));
    let Some(best) = spare
        .max_by_key(|car| merit(car))
        .filter(|best| merit(best) > merit(garage.driven()))
    else {
        return false;
    };
    // It makes a journey only for work that it could not do otherwise.
    let order = Order::Drive(best.id);
    let is_needed = merit(best).0 > merit(garage.driven()).0 || !garage.driven().is_owned();
    let goes = *fetched_after != Some(jobs) && (is_needed || office.quote(&order).is_ok());
    if goes && office.quote(&order).is_ok() {
        *fetched_after = Some(jobs);
    }
    goes && pursue(office, order)
}

/// Takes what is new or promised, and otherwise whatever it has left longest, so that it does every kind of work in turn.
pub(super) fn find(office: &mut Office) -> bool {
    let terms = office.place.terms.clone();
    let ready = office
        .career
        .pupils
        .iter()
        .filter(|(_, pupil)| pupil.skill >= READY_SKILL);
    let tests = Vec::from_iter(ready.map(|(id, _)| Order::EnterPupil(id.clone())));
    let wants_one =
        (office.milestones_ahead()).any(|it| matches!(it.needs, Feat::Done(Deed::Contract, _)));
    let contracts = terms.contracts.iter().rev().filter(|contract| {
        (wants_one || !office.career.statistics.has_met("contract", &contract.id))
            && (terms.work(&contract.work))
                .is_some_and(|work| can_do(office, office.career.garage.driven(), work))
    });
    let contracts = Vec::from_iter(contracts.map(|contract| Order::Sign(contract.id.clone())));
    for order in tests.into_iter().chain(contracts) {
        let _ = office.order(order);
    }

    office.look_at_board();
    let statistics = &office.career.statistics;
    let wants_regulars =
        (office.milestones_ahead()).any(|it| matches!(it.needs, Feat::Regulars(_)));
    let rank = |offer: &Offer| {
        let last = statistics
            .worked
            .iter()
            .rposition(|job| job.work == offer.work);
        let rested = last.is_none_or(|last| last + 2 < statistics.worked.len());
        let is_called_for = office.counts_for_contract(&offer.work)
            || rested
                && (offer.kind == JobKind::Lesson || wants_regulars && offer.kind.has_a_client())
            || offer.link == 1 && !statistics.has_met("event", "chain");
        (
            offer.kind == JobKind::TimedRun && last.is_some(),
            last.is_some(),
            !is_called_for,
            last,
            -office.best_pay(offer),
        )
    };
    let open =
        (office.offers().iter()).filter(|offer| office.quote(&Order::TakeJob(offer.id)).is_ok());
    let chosen = open.min_by_key(|offer| rank(offer)).map(|offer| offer.id);
    chosen.is_some_and(|id| pursue(office, Order::TakeJob(id)))
}

/// Beside a pupil, it speaks of each slip and brakes for whoever is too close ahead.
pub(super) fn instruct(office: &mut Office) {
    const BRAKING_MPS2: f32 = 6.0;
    let (speed_mps, size) = (office.user().speed_mps, office.user().size);
    let needed_m = size.length_m / 2.0 + 1.0 + speed_mps.powi(2) / (2.0 * BRAKING_MPS2);
    let is_too_close = speed_mps > 1.0
        && office.is_anyone_within(size.length_m / 2.0..needed_m, size.width_m * 0.75);
    let speaks_up = office.has_slipped();
    if let Some(dual) = &mut office.dual {
        (dual.brake, dual.speaks_up) = (f32::from(is_too_close), speaks_up);
    }
}
