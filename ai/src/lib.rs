//! Give Way's traffic and autopilots.
//!
//! Add [`TrafficPlugin`] to an app that has `giveway_sim`'s tick, start a world, and put traffic in
//! it with a [`TrafficSetup`]. Where vehicles have bodies, add [`PhysicalTrafficPlugin`] too,
//! and for patrols and pursuits [`PolicePlugin`]. [`Scorers`] lets you weigh in on what drivers choose.
#![warn(missing_docs)]

mod atlas;
mod decide;
mod directions;
mod driver;
mod hazards;
mod kerbs;
mod manoeuvre;
mod mind;
mod moment;
mod moving;
mod navigator;
mod pace;
mod parking;
mod people;
mod physical;
mod plugin;
mod police;
mod reins;
mod routing;
mod sat_nav;
mod schedule;
mod setup;
mod slips;
mod snapshot;
mod stopping;
mod street;
mod temperament;
mod traffic;
mod urges;

pub use atlas::{Atlas, Gauge, LaneDetails, LaneFacts, RingId};
pub use directions::{Direction, Guidance, Instruction, Landmark};
pub use hazards::{
    Cue, FirstSign, Hazard, HazardUse, Hazards, Part, Place, Remark, Site, Step, Who,
};
pub use kerbs::Journey;
pub use manoeuvre::Manoeuvre;
pub use mind::{Choice, Scorers};
pub use moment::traveller;
pub use physical::{Autopilot, Learner, PhysicalTrafficPlugin, Slipped, change_driver};
pub use physical::{Manoeuvring, Order, Outfit, Path, Placement};
pub use plugin::TrafficPlugin;
pub use police::{CaseView, Police, PoliceNews, PolicePlugin, Radio, Stage, Tactic, UnitView};
pub use reins::{Reins, RoadAhead};
pub use sat_nav::{Manner, SatNav};
pub use schedule::TrafficSet;
pub use setup::TrafficSetup;
pub use slips::{Skill, Slip};
pub use stopping::NoPlace;
pub use traffic::{DriverView, Traffic, TrafficOptions, TrafficStats, Trip};
