//! Quotes for an order and carries it out.

use giveway_drive::{Money, Purpose};
use giveway_roads::PlaceKind;
use giveway_school::{Course, LicenceClass};

use super::bill::Bill;
use super::kinds::{Order, Refusal, require};
use crate::{Cover, Failure, KeptCar, Office};

impl Office<'_, '_> {
    /// What an order would cost here and now; below zero if it brings money in.
    pub fn quote(&self, order: &Order) -> Result<Money, Refusal> {
        self.checked_bill(order).map(|bill| bill.price)
    }

    /// Carries an order out. One that is refused changes nothing.
    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.read_vehicle();
        let bill = self.checked_bill(&order)?;
        self.carry_out(order, bill.price);
        self.book(bill.purpose, -bill.price);
        Ok(())
    }

    fn checked_bill(&self, order: &Order) -> Result<Bill, Refusal> {
        let bill = self.bill(order)?;
        require(
            bill.is_on_account || bill.price <= self.balance().max(Money(0)),
            Refusal::TooDear(bill.price),
        )?;
        Ok(bill)
    }

    fn bill(&self, order: &Order) -> Result<Bill, Refusal> {
        let terms = self.terms();
        match order {
            Order::TakeJob(id) => self.may_take(*id).map(|()| Bill::NONE),
            Order::AbandonJob => {
                require(self.career.job.is_some(), Refusal::Needless).map(|()| Bill::NONE)
            }
            Order::GoTo(kind) => {
                require(!self.is_at_school(), Refusal::Busy)?;
                self.nearest(*kind)
                    .map(|_| Bill::NONE)
                    .ok_or(Refusal::Unavailable)
            }
            Order::Refuel | Order::Repair | Order::Service | Order::Tow | Order::Rest => {
                self.upkeep_bill(order)
            }
            Order::Buy(_)
            | Order::Rent(_)
            | Order::PartWith(_)
            | Order::Drive(_)
            | Order::Let(..)
            | Order::Reclaim(_) => self.vehicle_bill(order),
            Order::FitTyres(_) | Order::FitBrakes(_) | Order::Tune(_) | Order::Recoat(_) => {
                self.fitting_bill(order)
            }
            Order::TestDrive(id) => self.may_test_drive(*id).map(|()| Bill::NONE),
            Order::EndTestDrive => require(self.test_drive_left_s().is_some(), Refusal::Needless)
                .and(require(!self.is_wanted(), Refusal::Wanted))
                .map(|()| Bill::NONE),
            Order::Sign(id) => self.may_sign(id).map(|()| Bill::NONE),
            Order::ChooseShift(id) => require(
                terms.shifts.iter().any(|shift| shift.id == *id),
                Refusal::Unavailable,
            )
            .map(|()| Bill::NONE),
            Order::Firm(order) => self.firm_bill(order),
            Order::EnterPupil(id) => self.may_enter_pupil(id).map(|()| Bill::NONE),
            Order::Contest(ticket, plea) => self.may_contest(*ticket, plea).map(|()| Bill::NONE),
            Order::Insure(cover) => {
                require(*cover != self.career.cover, Refusal::Needless)?;
                let is_fit = self.owned().all(KeptCar::is_fit_for_work);
                require(*cover != Cover::Comprehensive || is_fit, Refusal::Unfit)?;
                // The rest of today is paid for at once, so that cover cannot be taken out for the daytime only.
                let extra = self.premiums(*cover) - self.premiums(self.career.cover);
                Ok(Bill::on_account(Purpose::Insurance, extra.max(Money(0))))
            }
            Order::Borrow => require(
                self.career.debt + terms.loan_step() <= self.career.credit_limit(terms),
                Refusal::NoCredit,
            )
            .map(|()| Bill::cash(Purpose::Loan, -terms.loan_step())),
            Order::Repay => require(self.career.debt > Money(0), Refusal::Needless)
                .map(|()| Bill::cash(Purpose::Loan, self.career.debt.min(terms.loan_step()))),
            Order::EnterForTheory => self
                .theory_fee()
                .map(|fee| Bill::on_account(Purpose::TestFee, fee)),
            Order::Sit { course, .. } => self.course_fee(course).map(|fee| match course {
                Course::Lesson(_) | Course::Scenario(_) => Bill::cash(Purpose::Lesson, fee),
                Course::Test {
                    class: LicenceClass::Car,
                    ..
                } => Bill::on_account(Purpose::TestFee, fee),
                Course::Test { .. } => Bill::cash(Purpose::TestFee, fee),
            }),
        }
    }

    fn carry_out(&mut self, order: Order, price: Money) {
        match order {
            Order::TakeJob(id) => self.take(id),
            Order::AbandonJob => self.lose_job(Failure::Abandoned),
            Order::GoTo(kind) => {
                self.place.errand = self.kerb_for(kind).map(|kerb| (kind, kerb));
                if let Some((_, kerb)) = self.place.errand {
                    self.guide_to(kerb);
                }
            }
            Order::Refuel | Order::Repair | Order::Service | Order::Tow | Order::Rest => {
                self.keep_up(order)
            }
            Order::Buy(_)
            | Order::Rent(_)
            | Order::PartWith(_)
            | Order::Drive(_)
            | Order::Let(..)
            | Order::Reclaim(_) => self.change_vehicles(order),
            Order::FitTyres(_) | Order::FitBrakes(_) | Order::Tune(_) | Order::Recoat(_) => {
                self.fit(order)
            }
            Order::TestDrive(id) => self.begin_test_drive(id),
            Order::EndTestDrive => self.end_test_drive(),
            Order::Sign(id) => self.sign(id),
            Order::ChooseShift(id) => self.career.rota.shift = Some(id),
            Order::Firm(order) => self.manage(order),
            Order::EnterPupil(id) => self.enter_pupil(id),
            Order::Contest(ticket, plea) => self.contest(ticket, &plea),
            Order::Insure(cover) => self.career.cover = cover,
            Order::Borrow | Order::Repay => self.career.debt = self.career.debt - price,
            Order::EnterForTheory => {}
            Order::Sit {
                course,
                marks_looks,
            } => self.go_to_school(course, marks_looks, price),
        }
    }

    /// Refuses what would cut a job, a test or a police stop short.
    pub(crate) fn require_free(&self) -> Result<(), Refusal> {
        require(
            self.career.job.is_none()
                && !self.is_at_school()
                && self.place.appointment.is_none()
                && self.place.test_drive.is_none(),
            Refusal::Busy,
        )?;
        require(!self.is_wanted(), Refusal::Wanted)
    }

    pub(super) fn require_at(&self, kind: PlaceKind) -> Result<(), Refusal> {
        require(
            !self.is_at_school() && self.place.test_drive.is_none(),
            Refusal::Busy,
        )?;
        require(self.is_at(kind), Refusal::Elsewhere(kind))
    }
}
