//! Exercises on the practice ground.
//!
//! [`Exercises::load`] reads a pack's. [`begin_exercise`] lays one out in the running world and puts the player's
//! vehicle on its mark. The [`Attempt`] resource then follows it to an [`Outcome`], until [`end_exercise`].

mod attempt;
mod draught;
mod exercise;
mod fixtures;
mod layout;
mod marking;
mod measure;
mod pitch;
mod sight;
mod size;

pub use attempt::{Attempt, AttemptOptions, Performer, begin_exercise, end_exercise};
pub(crate) use attempt::{begin_on_the_street, plugin};
pub(crate) use exercise::Setting;
pub use exercise::{Exercise, Exercises, Halt};
pub use fixtures::KERB_WIDTH_M;
pub use layout::{Layout, Leg, Step, Task, Unfit};
pub use marking::Marking;
pub use measure::{Fault, FaultKind, Measure, Outcome, PASS_SCORE, Tolerance, Unit};
pub use pitch::Pitch;
