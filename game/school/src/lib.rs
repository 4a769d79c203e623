//! The driving school: the practice ground, street lessons, the theory and practical tests, and what a pupil has achieved.
//!
//! Add [`SchoolPlugin`] to an app that has `giveway_drive`'s plugins. [`Syllabus::load`] reads a pack's lessons and test.
//! [`Sitting::begin`] starts one in the running world, and that resource follows it to its [`Sheet`], until
//! [`Sitting::end`]. Faults are incidents under the pack's rules, as tickets are. What the instructor or the
//! examiner says comes as `giveway_drive`'s `Speech`.
#![warn(missing_docs)]

mod plugin;
pub mod practice;
mod progress;
mod pupil;
pub mod theory;
mod tour;
mod tuition;
mod voice;

pub use plugin::SchoolPlugin;
pub use progress::{LicenceClass, Progress};
pub use pupil::{Appointment, Pupil, QuestionAnswered, RecordUnsaved, TheorySat};
pub use tour::{Candidate, Drill, Feature, Mistake, Tour};
pub use tuition::{
    Booking, ClassTerms, Course, DualBrake, Grade, Mark, MarkedDrive, Phase, Readiness, Scenario,
    Severity, Sheet, Sitting, SkillTrend, Syllabus, Trend, save_moment,
};
