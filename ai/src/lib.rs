//! Give Way's traffic and autopilots.
//!
//! Add [`TrafficPlugin`] to an app that has `giveway_sim`'s tick, start a world, and put traffic in
//! it with a [`TrafficSetup`]. Where vehicles have bodies, add [`PhysicalTrafficPlugin`] too,
//! and for patrols and pursuits [`PolicePlugin`]. [`Scorers`] lets you weigh in on what drivers choose.
#![warn(missing_docs)]

mod calling;
mod driver;
mod hazards;
mod junction;
mod mind;
mod parking;
mod people;
mod physical;
mod plugin;
mod police;
mod sat_nav;
mod temperament;
mod tour;
mod traffic;

pub use calling::Journey;
pub use hazards::Hazard;
pub use mind::{Choice, Manoeuvre, Scorers};
pub use physical::{Autopilot, PhysicalTrafficPlugin};
pub use physical::{Manoeuvring, Order, Outfit, Path, Placement};
pub use plugin::TrafficPlugin;
pub use police::{CaseView, Police, PoliceNews, PolicePlugin, Radio, Stage, Tactic, UnitView};
pub use sat_nav::{NextTurn, SatNav};
pub use tour::{Candidate, Direction, Feature, Instruction, Mistake, Tour};
pub use traffic::{DriverView, Traffic, TrafficOptions, TrafficSetup, TrafficStats, Trip};
