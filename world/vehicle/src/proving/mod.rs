//! The proving ground: road tests that drive a vehicle through its controls and measure what it does.
//!
//! The tests run on any [`Rig`]. The game supplies one on Rapier; [`PlainRig`] is a bare integrator without collisions,
//! for unit tests and quick previews.

mod course;
mod handling;
mod plain;
mod plot;
mod report;
mod rig;
mod standing;
mod straight;

pub(crate) use course::Plane;
pub use course::{Block, Course};
pub use handling::{Circle, Skidpad, skidpad, step_steer, turning_circle_m};
pub use plain::PlainRig;
pub use report::{Report, Test};
pub use rig::{Rig, Sample, Setup};
pub use standing::{Ride, bounce, ride, slope_creep_m};
pub use straight::{Acceleration, acceleration, braking};
