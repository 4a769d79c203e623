//! The orders, and the reasons for refusing one.

use giveway_drive::Money;
use giveway_roads::PlaceKind;
use giveway_rules::TicketId;
use giveway_school::{Course, LicenceClass};
use giveway_vehicle::SuspensionSheet;

use crate::{CarId, Coat, Cover, FirmOrder, ListingId, OfferId};

/// Something that is done from a menu.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Takes a job from the board, or answers a hail.
    TakeJob(OfferId),
    /// Gives up the job in hand.
    AbandonJob,
    /// Signs the contract with this id.
    Sign(String),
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
    /// Fits brakes with this id.
    FitBrakes(String),
    /// Changes the paint, the plate or the livery.
    Recoat(Coat),
    /// Fits this suspension to each axle; none for the vehicle's own.
    Tune(Vec<SuspensionSheet>),
    /// Has the vehicle taken to a garage or, if it only lacks fuel, to a station.
    Tow,
    /// Sleeps until the next shift at home or in a car park, or naps at the roadside.
    Rest,
    /// Chooses the shift with this id to wake for.
    ChooseShift(String),
    /// Takes a vehicle from the forecourt out for a few minutes.
    TestDrive(ListingId),
    /// Brings it back early.
    EndTestDrive,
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
    /// Runs the firm.
    Firm(FirmOrder),
    /// Sends the pupil with this id to their test.
    EnterPupil(String),
    /// Takes a ticket to court, with the plea that has this id.
    Contest(TicketId, String),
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
    /// It takes a vehicle with seats for so many.
    Seats(u8),
    /// It takes one that carries so many kilograms.
    Load(u32),
    /// It takes one with this much comfort.
    Comfort(u8),
    /// It takes one that emits no more than so many grams in a kilometre.
    Emissions(u32),
    /// It takes a car.
    NotACar,
    /// The story has yet to reach the chapter with this number, from 0.
    Chapter(usize),
    /// It can be done once a shift has ended and the calendar has moved on.
    NextShift,
    /// It takes premises, or larger ones.
    NoPremises,
    /// The driver is using that vehicle.
    InUse,
    /// The hired driver lacks this class of licence.
    StaffUnlicensed(LicenceClass),
    /// The pupil has to have a lesson first.
    NoLesson,
    /// That plea is no answer to this offence.
    NoDefence,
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

pub(crate) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
