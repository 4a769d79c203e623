//! What the head of a firm can decide.

use bevy::prelude::default;
use giveway_drive::{Money, Purpose};
use giveway_school::LicenceClass;

use super::Employee;
use crate::order::{Bill, require};
use crate::{CarId, CareerNews, Deed, Office, Refusal, Tenure};

/// An [`Order`](crate::Order) that concerns the firm. Drivers, premises and courses are named by their ids.
#[derive(Clone, Debug, PartialEq)]
pub enum FirmOrder {
    /// Moves into larger premises.
    MoveInto(String),
    /// Takes an applicant on.
    Hire(String),
    /// Lets a driver go.
    Dismiss(String),
    /// Gives a driver a vehicle.
    Assign(String, CarId),
    /// Sends a driver on a course.
    Train(String, String),
    /// Opens a branch in the town with this id or file.
    OpenBranch(String),
    /// Sends a driver to work in one of the firm's towns.
    Post(String, String),
    /// Goes to work in one of them oneself.
    Travel(String),
}

impl Office<'_, '_> {
    /// One of the firm's drivers.
    pub fn employee(&self, id: &str) -> Option<&Employee> {
        self.career
            .firm
            .staff
            .iter()
            .find(|employee| employee.id == id)
    }

    pub(crate) fn firm_bill(&self, order: &FirmOrder) -> Result<Bill, Refusal> {
        let (terms, firm) = (self.terms(), &self.career.firm);
        self.require_chapter(Some(&terms.firm.chapter))?;
        let room = firm.premises(terms).map(|premises| premises.staff);
        let employee = |id: &str| self.employee(id).ok_or(Refusal::Unavailable);
        let cash = |purpose, price| Ok(Bill::cash(purpose, terms.money(price)));
        require(
            room.is_some() || matches!(order, FirmOrder::MoveInto(_)),
            Refusal::NoPremises,
        )?;
        match order {
            FirmOrder::MoveInto(id) => {
                let mut all = terms.firm.premises.iter();
                let premises = all
                    .find(|premises| premises.id == *id)
                    .ok_or(Refusal::Unavailable)?;
                require(room < Some(premises.staff), Refusal::Needless)?;
                require(
                    self.career.reputation >= premises.reputation,
                    Refusal::Reputation(premises.reputation),
                )?;
                cash(Purpose::Premises, premises.price)
            }
            FirmOrder::Hire(id) => {
                require(
                    terms
                        .firm
                        .applicants
                        .iter()
                        .any(|applicant| applicant.id == *id),
                    Refusal::Unavailable,
                )?;
                require(self.employee(id).is_none(), Refusal::Needless)?;
                require(
                    firm.staff.len() < room.unwrap_or(0).into(),
                    Refusal::NoPremises,
                )?;
                cash(Purpose::Staff, terms.firm.hiring_fee)
            }
            FirmOrder::Dismiss(id) => employee(id).map(|_| Bill::NONE),
            FirmOrder::Assign(id, car) => {
                let (garage, employee) = (&self.career.garage, employee(id)?);
                let kept = garage.car(*car).ok_or(Refusal::Unavailable)?;
                let class =
                    LicenceClass::for_vehicle(self.sheet(&kept.model).ok_or(Refusal::Unavailable)?);
                require(kept.is_owned(), Refusal::NotOwned)?;
                require(employee.car != Some(*car), Refusal::Needless)?;
                require(!garage.is_chosen(*car), Refusal::InUse)?;
                require(
                    employee.holds(class, terms),
                    Refusal::StaffUnlicensed(class),
                )?;
                require(self.is_fit(kept), Refusal::Unfit).map(|()| Bill::NONE)
            }
            FirmOrder::Train(id, course) => {
                let (employee, mut courses) = (employee(id)?, terms.firm.training.iter());
                let course = courses
                    .find(|it| it.id == *course)
                    .ok_or(Refusal::Unavailable)?;
                let is_held = course
                    .licence
                    .is_some_and(|class| employee.holds(class, terms));
                require(
                    !is_held && !employee.training.contains(&course.id),
                    Refusal::Needless,
                )?;
                cash(Purpose::Training, course.price)
            }
            FirmOrder::OpenBranch(town) => {
                require(!firm.towns.contains(town), Refusal::Needless)?;
                cash(Purpose::Premises, terms.firm.branch_price)
            }
            FirmOrder::Post(id, town) => {
                require(firm.towns.contains(town), Refusal::Unavailable)?;
                require(employee(id)?.town != *town, Refusal::Needless).map(|()| Bill::NONE)
            }
            FirmOrder::Travel(town) => {
                require(firm.towns.contains(town), Refusal::Unavailable)?;
                require(self.career.town != *town, Refusal::Needless)?;
                self.require_free()?;
                require(self.is_standing(), Refusal::Moving)?;
                Ok(Bill::on_account(
                    Purpose::Fuel,
                    terms.money(terms.firm.fare_between_towns),
                ))
            }
        }
    }

    pub(crate) fn manage(&mut self, order: FirmOrder) {
        let career = &mut *self.career;
        let (firm, statistics) = (&mut career.firm, &mut career.statistics);
        if let FirmOrder::Assign(_, car) = order {
            firm.take_back(car);
        }
        let mut change = |id: &str, change: &dyn Fn(&mut Employee)| {
            firm.staff
                .iter_mut()
                .filter(|employee| employee.id == id)
                .for_each(change)
        };
        match order {
            FirmOrder::Assign(id, car) => change(&id, &|employee| employee.car = Some(car)),
            FirmOrder::Post(id, town) => change(&id, &|employee| employee.town.clone_from(&town)),
            FirmOrder::Train(id, course) => {
                change(&id, &|employee| {
                    _ = employee.training.insert(course.clone())
                });
                statistics.count(Deed::Training);
                statistics.meet("training", &course);
            }
            FirmOrder::MoveInto(id) => {
                statistics.count(Deed::Premises);
                statistics.meet("premises", &id);
                firm.towns.extend(
                    firm.premises
                        .replace(id)
                        .is_none()
                        .then(|| career.town.clone()),
                );
            }
            FirmOrder::Hire(id) => {
                statistics.meet("event", "hiring");
                firm.staff.push(Employee {
                    id,
                    car: None,
                    town: career.town.clone(),
                    training: default(),
                    tickets: Vec::new(),
                    profit: Money(0),
                });
            }
            FirmOrder::Dismiss(id) => firm.staff.retain(|employee| employee.id != id),
            FirmOrder::OpenBranch(town) => {
                statistics.meet("premises", "branch");
                firm.towns.push(town);
            }
            FirmOrder::Travel(town) => {
                career.moving_to = Some(town);
                self.news.send(CareerNews::Travelling);
            }
        }
        for car in career.garage.cars_mut() {
            match career
                .firm
                .staff
                .iter()
                .any(|employee| employee.car == Some(car.id))
            {
                true => car.tenure = Tenure::Staffed,
                false if car.tenure == Tenure::Staffed => car.tenure = Tenure::Owned,
                false => {}
            }
        }
    }
}
