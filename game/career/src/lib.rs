//! A career: its story, jobs, money, vehicles, firm and saves.
//!
//! A [`SaveSlot`] gives a [`SavedCareer`], and [`prepare_career`] a drive in which it goes on. From then on the
//! [`Office`] answers every question and takes every [`Order`]. [`GamePlugins`] is the whole game without a window.
#![warn(missing_docs)]

mod arrival;
mod autoplay;
mod calendar;
mod career;
mod clientele;
mod clients;
mod contract;
mod court;
mod dealer;
mod dual_controls;
mod finance;
mod firm;
mod garage;
mod goal;
mod job;
mod kept_car;
mod missing;
mod news;
mod office;
mod order;
mod plugin;
mod road_test;
mod rota;
mod running;
mod save;
mod schooling;
mod statistics;
mod story;
mod teaching;
mod terms;
#[cfg(test)]
mod tests;
mod watch;
mod whereabouts;

pub use arrival::{prepare_career, start_in_running_world};
pub use autoplay::Autoplay;
pub use career::{Career, Contract, Learning};
pub use clientele::{Clientele, Review};
pub use dealer::{Listing, ListingId};
pub use dual_controls::DualControls;
pub use finance::Cover;
pub use firm::{Employee, Firm, FirmOrder};
pub use garage::{CarId, Garage};
pub use goal::Goal;
pub use job::{
    Call, Debrief, Dock, Failure, Hindrance, Job, Mishap, Offer, OfferId, PayItem, PaySlip, Rate,
    Upset,
};
pub use kept_car::{Coat, KeptCar, Tenure};
pub use missing::IfMissing;
pub use news::CareerNews;
pub use office::{Office, with_office};
pub use order::{Order, Refusal};
pub use plugin::{CareerPlugin, GamePlugins, headless_game};
pub use road_test::RoadTest;
pub use rota::Rota;
pub use save::{Opened, SaveSlot, SavedCareer, fetch_clip, leave, profiles, save_now};
pub use statistics::{First, Sample, Statistics, Tally, Worked};
pub use terms::{
    Applicant, BankTerms, BrakeSet, CareerTerms, Chapter, ContractTerms, CourtTerms, DealerTerms,
    Deed, Feat, FirmTerms, Ground, Habit, JobKind, LicenceTerms, Milestone, Model, Paint, Past,
    Person, Plea, Premises, Shift, Training, Twist, TwistKind, TyreSet, Work,
};
