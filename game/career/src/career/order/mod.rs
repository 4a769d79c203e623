//! Everything that a driver can ask for, what it costs, and why it may be refused.

mod upkeep;
mod vehicles;

use giveway_roads::PlaceKind;
use giveway_vehicle::SuspensionSheet;

use super::{CarId, Cover, Failure, ListingId, OfferId, Office};
use crate::school::{Course, LicenceClass};
use crate::{Money, Purpose};

/// Something that is done from a menu.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Order {
    /// Takes a job from the board, or answers a hail.
    TakeJob(OfferId),
    /// Gives up the job in hand.
    AbandonJob,
    /// Has the sat-nav guide to the nearest place of a kind.
    GoTo(PlaceKind),
    /// Fills the tank or the battery, as far as the money goes.
    Refuel,
    /// Mends what is broken.
    Repair,
    /// Takes the wear away.
    Service,
    /// Fits new tyres with this id.
    FitTyres(String),
    /// Fits this suspension to each axle; none for the vehicle's own.
    Tune(Vec<SuspensionSheet>),
    /// Has the vehicle taken to a garage or, if it only lacks fuel, to a station.
    Tow,
    /// Sleeps: at home, in a car park, or badly at the roadside.
    Rest,
    /// Buys a vehicle from the forecourt.
    Buy(ListingId),
    /// Rents a model by the day.
    Rent(String),
    /// Sells a vehicle, or returns a rented one.
    PartWith(CarId),
    /// Gets into another vehicle.
    Drive(CarId),
    /// Lets a vehicle to another driver, or takes it back.
    Let(CarId, bool),
    /// Waits for an impounded vehicle, and pays to get it back.
    Reclaim(CarId),
    /// Changes the insurance.
    Insure(Cover),
    /// Borrows one step more from the bank.
    Borrow,
    /// Pays one step back, or what is left.
    Repay,
    /// Pays for a sitting of the theory test.
    EnterForTheory,
    /// Pays for a lesson or a practical test, waits for its time if need be, and starts it.
    Sit {
        /// Which.
        course: Course,
        /// Whether mirrors and shoulder checks are marked.
        marks_looks: bool,
    },
}

/// Why an [`Order`] cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It costs this, which is more than there is.
    TooDear(Money),
    /// It is done at such a place.
    Elsewhere(PlaceKind),
    /// The vehicle has to stand.
    Moving,
    /// A job, lesson or test is under way.
    Busy,
    /// The police are not done with the driver.
    Wanted,
    /// It takes this class of licence.
    Unlicensed(LicenceClass),
    /// The theory test comes first.
    NoTheory,
    /// The driver is banned, or has to wait for a retest.
    Banned,
    /// It takes this much reputation.
    Reputation(u32),
    /// It takes a licence with no more points than this.
    Points(u16),
    /// It can be done again in this many seconds of play.
    Later(u32),
    /// The driver is too tired.
    Tired,
    /// The vehicle has no room for the passengers or the load.
    NoRoom,
    /// The vehicle is damaged or uninsured.
    Unfit,
    /// The vehicle is impounded.
    Impounded,
    /// The vehicle is not the driver's own.
    NotOwned,
    /// The garage is full.
    GarageFull,
    /// The bank lends no more.
    NoCredit,
    /// There is nothing to be done.
    Needless,
    /// It is no longer to be had, or not in this town.
    Unavailable,
}

/// What an order does to the account.
#[derive(Clone, Copy)]
struct Bill {
    purpose: Purpose,
    price: Money,
    /// What a driver cannot work without is never refused for lack of money: it overdraws the account.
    is_on_account: bool,
}

impl Bill {
    const NONE: Self = Self::cash(Purpose::Opening, Money(0));

    const fn cash(purpose: Purpose, price: Money) -> Self {
        Self {
            purpose,
            price,
            is_on_account: false,
        }
    }

    const fn on_account(purpose: Purpose, price: Money) -> Self {
        Self {
            purpose,
            price,
            is_on_account: true,
        }
    }
}

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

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
            Order::Refuel
            | Order::Repair
            | Order::Service
            | Order::FitTyres(_)
            | Order::Tune(_)
            | Order::Tow
            | Order::Rest => self.upkeep_bill(order),
            Order::Buy(_)
            | Order::Rent(_)
            | Order::PartWith(_)
            | Order::Drive(_)
            | Order::Let(..)
            | Order::Reclaim(_) => self.vehicle_bill(order),
            Order::Insure(cover) => {
                require(*cover != self.career.cover, Refusal::Needless)?;
                // The rest of today is paid for at once, so that cover cannot be taken out for the daytime only.
                let premiums = |cover| {
                    self.career
                        .garage
                        .cars()
                        .iter()
                        .filter(|car| car.is_owned())
                        .map(|car| {
                            self.career
                                .premium(car, cover, &self.dossier.record, self.day(), terms)
                        })
                        .sum::<Money>()
                };
                require(
                    *cover != Cover::Comprehensive
                        || self
                            .career
                            .garage
                            .cars()
                            .iter()
                            .all(|car| !car.is_owned() || car.is_fit_for_work()),
                    Refusal::Unfit,
                )?;
                Ok(Bill::on_account(
                    Purpose::Insurance,
                    (premiums(*cover) - premiums(self.career.cover)).max(Money(0)),
                ))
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
                Course::Lesson(_) => Bill::cash(Purpose::Lesson, fee),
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
                self.place
                    .errand
                    .into_iter()
                    .for_each(|(_, kerb)| self.guide_to(kerb));
            }
            Order::Refuel
            | Order::Repair
            | Order::Service
            | Order::FitTyres(_)
            | Order::Tune(_)
            | Order::Tow
            | Order::Rest => self.keep_up(order),
            Order::Buy(_)
            | Order::Rent(_)
            | Order::PartWith(_)
            | Order::Drive(_)
            | Order::Let(..)
            | Order::Reclaim(_) => self.change_vehicles(order),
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
    pub(super) fn require_free(&self) -> Result<(), Refusal> {
        require(
            self.career.job.is_none() && !self.is_at_school() && self.place.appointment.is_none(),
            Refusal::Busy,
        )?;
        require(!self.is_wanted(), Refusal::Wanted)
    }

    fn require_at(&self, kind: PlaceKind) -> Result<(), Refusal> {
        require(!self.is_at_school(), Refusal::Busy)?;
        require(self.is_at(kind), Refusal::Elsewhere(kind))
    }
}
