//! A firm: premises, hired drivers, branches, and the operator's record.

mod colleagues;
mod on_the_road;
mod orders;
mod takings;

use std::collections::BTreeSet;

use giveway_drive::Money;
use giveway_school::LicenceClass;
use serde::{Deserialize, Serialize};

use crate::{Applicant, CarId, CareerTerms, Premises, Training};
pub(crate) use colleagues::Colleagues;
pub use orders::FirmOrder;

/// What a driver has built up besides their own work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Firm {
    premises: Option<String>,
    /// In the order in which they were hired.
    pub staff: Vec<Employee>,
    /// The ids or files of the towns that it works in, from the first.
    pub towns: Vec<String>,
    /// The day of each ticket on the operator's record.
    marks: Vec<f64>,
    suspended_until_day: Option<f64>,
}

/// A hired driver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Employee {
    /// The id that they applied under.
    pub id: String,
    /// What they drive.
    pub car: Option<CarId>,
    /// Where.
    pub town: String,
    /// The ids of the courses that they have taken.
    pub training: BTreeSet<String>,
    /// The id of the rule of each ticket that they have had.
    pub tickets: Vec<String>,
    /// Their takings, less their wages, their fines and their vehicle's upkeep.
    pub profit: Money,
}

impl Firm {
    /// Where it is run from. Without premises there is no firm.
    pub fn premises<'a>(&self, terms: &'a CareerTerms) -> Option<&'a Premises> {
        let (all, id) = (&terms.firm.premises, self.premises.as_ref()?);
        (all.iter().find(|premises| premises.id == *id)).or(all.first())
    }

    /// How many tickets count on the operator's record.
    pub fn marks(&self, day: f64, terms: &CareerTerms) -> usize {
        (self.marks.iter())
            .filter(|then| day < *then + f64::from(terms.firm.mark_days))
            .count()
    }

    /// The day on which its drivers may work again, while they may not.
    pub fn suspended_until_day(&self, day: f64) -> Option<f64> {
        self.suspended_until_day
            .filter(|until_day| day < *until_day)
    }

    /// Enters a ticket. True if that costs the firm its licence.
    fn mark(&mut self, day: f64, terms: &CareerTerms) -> bool {
        self.marks.push(day);
        let is_too_many = self.marks(day, terms) >= terms.firm.most_marks.into();
        if is_too_many {
            self.marks.clear();
            self.suspended_until_day = Some(day + f64::from(terms.firm.suspension_days));
        }
        is_too_many
    }

    /// Leaves whoever drove a vehicle without one.
    pub(crate) fn take_back(&mut self, car: CarId) {
        for employee in &mut self.staff {
            employee.car.take_if(|own| *own == car);
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.staff.len() < 256
            && self
                .staff
                .iter()
                .all(|employee| employee.profit.is_plausible())
    }
}

impl Employee {
    /// Who they are, unless the mod that brought them has gone.
    pub fn applicant<'a>(&self, terms: &'a CareerTerms) -> Option<&'a Applicant> {
        (terms.firm.applicants.iter()).find(|applicant| applicant.id == self.id)
    }

    /// Whether they have a licence of a class.
    pub fn holds(&self, class: LicenceClass, terms: &CareerTerms) -> bool {
        class == LicenceClass::Car
            || (self.applicant(terms)).is_some_and(|applicant| applicant.licences.contains(&class))
            || self
                .courses(terms)
                .any(|course| course.licence == Some(class))
    }

    fn courses<'a>(&'a self, terms: &'a CareerTerms) -> impl Iterator<Item = &'a Training> {
        (terms.firm.training.iter()).filter(|course| self.training.contains(&course.id))
    }
}
