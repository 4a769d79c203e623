//! One drive, whatever its purpose: its set-up, the player's vehicle, tickets, recording and what is said aloud.
//!
//! Add [`DrivePlugins`] to an app that has `giveway_sim`'s tick, make a [`PreparedDrive`] from some
//! [`DriveOptions`], and start it. [`Simulation`] runs traffic alone.
#![warn(missing_docs)]

mod company;
mod comparison;
mod enforcement;
pub mod home_file;
mod installation;
mod ledger;
mod options;
mod outside;
mod player;
mod plugin;
mod prepared;
pub mod quantities;
mod recording;
mod report;
mod simulation;
mod speech;
mod track;
mod words;

pub use company::{Cargo, Company};
pub use comparison::{Change, Comparison, Measure, PlaceChange, Spread, Trial};
pub use enforcement::{
    Bulletin, Charge, ChargeState, Dossier, Entitlement, Errand, UnderInstruction, VehicleFile,
    run_errand,
};
pub use installation::{Installation, installed_vehicles};
pub use ledger::{Ledger, LedgerEntry, Money, Purpose};
pub use options::{DEFAULT_PACK, DEFAULT_TOWN, DEFAULT_VEHICLE, DriveOptions, Start};
pub use outside::{OutsideDriver, Sight};
pub use player::{
    fit_vehicle, is_clear_for, pose_on, put_on_lane, recover_vehicle, switch_vehicle,
};
pub use plugin::{DrivePlugins, headless_drive};
pub use prepared::{BeforeDrive, PreparedDrive};
pub use recording::{Clip, Figure, Light, Model, Recorder, Recording, Snapshot, Verification};
pub use report::{Crash, DriveReport, drive_report};
pub use simulation::{Simulation, SimulationOptions, SimulationReport};
pub use speech::{Line, Speaker, Speech, StepValues, Utterance, Utterances, message_or_words};
pub use track::Track;
