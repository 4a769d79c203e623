//! What hired drivers earn, cost and get up to. They work while the player does, so that waiting pays nothing.

use giveway_drive::{Money, Purpose};
use giveway_school::LicenceClass;
use rand::Rng;
use rand::seq::SliceRandom;

use super::Employee;
use crate::{CareerNews, Habit, KeptCar, Office};

/// A job that is dragged out counts for no longer.
const LONGEST_JOB_S: f32 = 1200.0;
const SERVICED_AT_WEAR: f32 = 0.8;

impl Office<'_, '_> {
    /// How an employee drives.
    pub fn habit_of(&self, employee: &Employee) -> Option<&Habit> {
        let (terms, applicant) = (self.terms(), employee.applicant(self.terms())?);
        terms
            .firm
            .habits
            .iter()
            .find(|habit| habit.id == applicant.habit)
    }

    /// The vehicle that an employee is out in, if they are at work.
    pub fn at_work_in(&self, employee: &Employee) -> Option<&KeptCar> {
        let car = self.career.garage.car(employee.car?)?;
        let is_licensed = employee.holds(
            LicenceClass::for_vehicle(self.sheet(&car.model)?),
            self.terms(),
        );
        let is_trading = self.career.firm.suspended_until_day(self.day()).is_none();
        (is_licensed && is_trading && self.is_fit(car)).then_some(car)
    }

    /// What an employee takes in an hour, and what they are paid for it. They are paid even when they cannot work.
    pub fn hourly(&self, employee: &Employee) -> (Money, Money) {
        let (terms, staff) = (self.terms(), &self.career.firm.staff);
        let rivals = staff.iter().filter(|other| {
            other.town == employee.town && other.id != employee.id && other.car.is_some()
        });
        let model = self
            .at_work_in(employee)
            .and_then(|car| terms.model(&car.model));
        let takings = terms.firm.takings_per_hour
            * model.map_or(0.0, |model| model.takings)
            * self.habit_of(employee).map_or(1.0, |habit| habit.takings)
            * employee
                .courses(terms)
                .map(|course| course.takings)
                .product::<f64>()
            * terms.firm.crowding.powi(rivals.count() as i32);
        let wage = employee
            .applicant(terms)
            .map_or(0.0, |applicant| applicant.wage_per_hour);
        (terms.money(takings), terms.money(wage))
    }

    /// Books what the firm did during one of the player's jobs.
    pub(crate) fn run_the_firm(&mut self, took_s: f32) {
        let (terms, hours) = (
            self.place.terms.clone(),
            f64::from(took_s.min(LONGEST_JOB_S)) / 3600.0,
        );
        let mut rng = self
            .career
            .dice("firm", self.career.statistics.worked.len() as u64);
        let mut sums =
            [Purpose::Takings, Purpose::Staff, Purpose::Repairs].map(|purpose| (purpose, Money(0)));
        for (number, mut employee) in self.career.firm.staff.clone().into_iter().enumerate() {
            let (takings, wage) = self.hourly(&employee);
            let (mut fine, mut upkeep) = (Money(0), Money(0));
            let car = self.at_work_in(&employee).map(|car| car.id);
            let care: f64 = employee
                .courses(&terms)
                .map(|course| course.tickets)
                .product();
            let habit = self.habit_of(&employee).filter(|habit| {
                car.is_some() && rng.r#gen::<f64>() < habit.tickets_per_hour * care * hours
            });
            if let Some(rule) = habit
                .and_then(|habit| habit.offences.choose(&mut rng))
                .cloned()
            {
                fine = terms.money(terms.firm.fine);
                employee.tickets.push(rule.clone());
                self.career.statistics.meet("event", "staff-ticket");
                self.news
                    .send(CareerNews::StaffTicket(employee.id.clone(), rule));
                self.mark_the_operator();
            }
            if let Some(car) = car.and_then(|id| self.career.garage.car_mut(id)) {
                if car.wear.max(car.tyre_wear) > SERVICED_AT_WEAR {
                    upkeep = car.service_cost(&terms)
                        + terms
                            .money(car.tyre_set(&terms).price)
                            .times(car.tyre_wear.into());
                    (car.wear, car.tyre_wear) = (0.0, 0.0);
                }
                car.wear_by(terms.firm.km_per_hour * hours as f32, &terms);
            }
            for ((_, sum), amount) in
                sums.iter_mut()
                    .zip([takings.times(hours), -wage.times(hours) - fine, -upkeep])
            {
                (*sum, employee.profit) = (*sum + amount, employee.profit + amount);
            }
            self.career.firm.staff[number] = employee;
        }
        sums.into_iter()
            .for_each(|(purpose, sum)| self.book(purpose, sum));
    }

    /// Puts a ticket on the operator's record, if there is a firm.
    pub(crate) fn mark_the_operator(&mut self) {
        let (terms, day) = (self.place.terms.clone(), self.day());
        if self.career.firm.premises(&terms).is_some() && self.career.firm.mark(day, &terms) {
            self.career.statistics.meet("event", "suspension");
            self.news.send(CareerNews::Suspended);
        }
    }
}
