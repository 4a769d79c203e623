//! What an autopilot spends its money on.

use giveway_drive::{DEFAULT_TOWN, Money};
use giveway_school::LicenceClass;
use giveway_sim::Livery;

use super::pursue;
use super::work::{can_do, is_untried};
use crate::{Coat, Deed, Feat, FirmOrder, KeptCar, Office, Order, Refusal, Tenure};

/// It buys something once it has this many times the price.
const PRUDENCE: f64 = 1.3;
const BETWEEN_COURSES_S: f64 = 7200.0;

/// Gives the first of its wishes that it can afford, or sets off to.
pub(super) fn invest(office: &mut Office) -> bool {
    let can_afford = |price: Money| price.times(PRUDENCE) <= office.balance().max(Money(0));
    let wishes = (for_the_firm(office).into_iter().map(Order::Firm))
        .filter(|order| office.quote(order).is_ok_and(can_afford))
        .chain(vehicle(office, &can_afford))
        .chain(fitting(office, &can_afford));
    let wish = { wishes }.next();
    office.is_licensed() && wish.is_some_and(|order| pursue(office, order))
}

fn wants(office: &Office, deed: Deed) -> bool {
    (office.milestones_ahead())
        .any(|it| it.chapter.is_some() && matches!(it.needs, Feat::Done(own, _) if own == deed))
}

/// The cheapest that opens new work, or else a first car, or else the best value for a driver who has none.
fn vehicle(office: &Office, can_afford: &dyn Fn(Money) -> bool) -> Option<Order> {
    let (garage, terms) = (&office.career.garage, office.terms());
    let own = || {
        garage
            .cars()
            .iter()
            .filter(|car| car.tenure != Tenure::Staffed)
    };
    let closed = Vec::from_iter(terms.work.iter().filter(|work| {
        office.qualifies_for(work).is_ok()
            && is_untried(office, work)
            && !own().any(|car| can_do(office, car, work))
    }));
    let is_first_car = |car: &KeptCar| {
        let lines = || {
            terms
                .work
                .iter()
                .filter(|work| can_do(office, garage.lent(), work))
        };
        !own().any(KeptCar::is_owned)
            && lines().all(|work| can_do(office, car, work) || work.comfort > 0)
    };
    let idle = office
        .career
        .firm
        .staff
        .iter()
        .find(|employee| employee.car.is_none());
    let stock = Vec::from_iter(
        office
            .forecourt()
            .into_iter()
            .filter(|listing| can_afford(listing.price)),
    );
    let for_itself = stock.iter().filter(|listing| {
        is_first_car(&listing.car) || closed.iter().any(|work| can_do(office, &listing.car, work))
    });
    let for_staff = stock.iter().filter(|listing| {
        let class = office
            .sheet(&listing.car.model)
            .map(|sheet| LicenceClass::for_vehicle(sheet));
        idle.zip(class)
            .is_some_and(|(employee, class)| employee.holds(class, terms))
    });
    let takings = |car: &KeptCar| terms.model(&car.model).map_or(0.0, |model| model.takings);
    let worth = |listing: &&crate::Listing| {
        (1e6 * takings(&listing.car).powi(3) / listing.price.major().max(1.0)) as i64
    };
    let chosen =
        (for_itself.min_by_key(|listing| listing.price)).or_else(|| for_staff.max_by_key(worth));
    let trial = Order::TestDrive(chosen.or(stock.first())?.id);
    let may_try = matches!(office.quote(&trial), Ok(_) | Err(Refusal::Elsewhere(_)));
    let tries = may_try
        && office.career.statistics.deeds(Deed::TestDrive) == 0
        && (chosen.is_some() || wants(office, Deed::TestDrive));
    let order = if tries { trial } else { Order::Buy(chosen?.id) };
    (tries || office.has_room_for_a_vehicle()).then_some(order)
}

/// Each kind once: when the story asks for it, or when it is at the garage anyway.
fn fitting(office: &Office, can_afford: &dyn Fn(Money) -> bool) -> Option<Order> {
    let (terms, coat) = (office.terms(), office.career.garage.driven().coat);
    let paint = terms
        .paints
        .iter()
        .map(|paint| Some(paint.colour))
        .find(|paint| *paint != coat.paint);
    let orders = [
        (
            "tyres",
            terms
                .tyres
                .get(1)
                .map(|set| Order::FitTyres(set.id.clone())),
        ),
        (
            "brakes",
            terms
                .brakes
                .last()
                .map(|set| Order::FitBrakes(set.id.clone())),
        ),
        (
            "paint",
            paint.map(|paint| Order::Recoat(Coat { paint, ..coat })),
        ),
        (
            "livery",
            Some(Order::Recoat(Coat {
                livery: Livery::Firm,
                ..coat
            })),
        ),
    ];
    let is_asked = wants(office, Deed::Fitting) && can_afford(terms.loan_step());
    let is_rich = can_afford(terms.loan_step().times(4.0));
    let mut untried = (orders.into_iter()).filter_map(|(part, order)| {
        order.filter(|_| !office.career.statistics.has_met("fitting", part))
    });
    untried.find(|order| match office.quote(order) {
        Ok(_) => is_asked || is_rich,
        Err(refusal) => is_asked && matches!(refusal, Refusal::Elsewhere(_)),
    })
}

/// In the order in which they matter.
fn for_the_firm(office: &Office) -> Vec<FirmOrder> {
    let (firm, garage, terms) = (&office.career.firm, &office.career.garage, office.terms());
    let idle = firm.staff.iter().find(|employee| employee.car.is_none());
    let has_car_of_its_own = garage
        .cars()
        .iter()
        .filter(|car| car.tenure == Tenure::Owned)
        .count()
        > 1;
    let spare = garage
        .cars()
        .iter()
        .filter(|car| car.tenure == Tenure::Owned && has_car_of_its_own);
    let mut orders = Vec::from_iter(idle.into_iter().flat_map(|it| {
        spare
            .clone()
            .map(|car| FirmOrder::Assign(it.id.clone(), car.id))
    }));
    if idle.is_some() {
        return orders;
    }
    let mut applicants = Vec::from_iter(&terms.firm.applicants);
    let risk = |habit: &String| {
        terms
            .firm
            .habits
            .iter()
            .find(|it| it.id == *habit)
            .map_or(0.0, |it| it.tickets_per_hour)
    };
    applicants.sort_by(|a, b| risk(&a.habit).total_cmp(&risk(&b.habit)));
    orders.extend(
        applicants
            .iter()
            .map(|applicant| FirmOrder::Hire(applicant.id.clone())),
    );
    // It spaces courses out, so that it saves for the rest too.
    let statistics = &office.career.statistics;
    let last = (statistics.firsts.iter()).rfind(|first| first.what.starts_with("training:"));
    let is_due = last.is_none_or(|first| statistics.played_s > first.t_s + BETWEEN_COURSES_S);
    for course in terms
        .firm
        .training
        .iter()
        .filter(|course| is_due && !office.career.statistics.has_met("training", &course.id))
    {
        orders.extend(
            firm.staff
                .iter()
                .map(|employee| FirmOrder::Train(employee.id.clone(), course.id.clone())),
        );
    }
    orders.extend(
        terms
            .firm
            .premises
            .iter()
            .map(|premises| FirmOrder::MoveInto(premises.id.clone())),
    );
    if let Some(last) = firm.staff.iter().skip(2).next_back() {
        orders.push(FirmOrder::OpenBranch(DEFAULT_TOWN.into()));
        orders.extend(
            (firm.staff.len() % 2 == 1)
                .then(|| FirmOrder::Post(last.id.clone(), DEFAULT_TOWN.into())),
        );
    }
    orders
}
