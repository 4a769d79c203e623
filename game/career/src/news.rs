//! What a career has to tell the player.

use bevy::prelude::*;
use giveway_drive::Money;
use giveway_roads::PlaceKind;
use giveway_school::Course;

/// Something that the player should be told.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum CareerNews {
    /// Someone ahead wants a taxi.
    Hailed,
    /// A call has been made, and there are more.
    Called,
    /// A job is over, as [`Career::slip`](crate::Career::slip) tells.
    JobEnded,
    /// The driver has pulled up at the place that they asked the way to.
    Arrived(PlaceKind),
    /// A lesson or a test is over, and was or was not passed.
    Examined(Course, bool),
    /// One could not be begun, for this reason, and its fee has been given back.
    CalledOff(String),
    /// The driver is in another vehicle.
    Seated,
    /// The milestone with this id has been reached, and brought this.
    Milestone(String, Money),
    /// A chapter has begun, or the last has ended.
    Chapter,
    /// The twist with this id has.
    Twist(String),
    /// The engine runs properly again.
    Mended,
    /// The client with this id has become a regular.
    Regular(String),
    /// The contract is fulfilled, and brought this.
    Fulfilled(Money),
    /// Its time has run out.
    ContractLost,
    /// So many days have passed since the last shift.
    DaysPassed(u32),
    /// A court has ruled on a ticket.
    Ruled(giveway_rules::TicketId),
    /// The pupil with this id has or has not passed their test.
    PupilTested(String, bool),
    /// The hired driver with this id has had a ticket under the rule with that one.
    StaffTicket(String, String),
    /// One is driving past.
    Met(String),
    /// The firm has lost its licence for a time.
    Suspended,
    /// The driver is leaving for another town, where the career goes on when it is next opened.
    Travelling,
    /// Midnight's bills came to this.
    Bills(Money),
    /// The other party to a crash has paid this for the damage.
    Compensated(Money),
    /// The career could not be saved, for this reason. It goes on, and is tried again.
    Unsaved(String),
}
