//! Chapters, milestones, people and the calendar.

use giveway_school::LicenceClass;
use serde::{Deserialize, Serialize};

use super::vehicles::one;

/// A stage of a driver's life. It ends when all its milestones are reached.
#[derive(Clone, Debug, Deserialize)]
pub struct Chapter {
    /// Its title is the message `chapter-<id>`, and its opening words `chapter-<id>-opening`.
    pub id: String,
    /// The name of whoever leads the driver through it.
    pub guide: String,
    /// So many days pass before it.
    #[serde(default)]
    pub(crate) after_days: u32,
    /// A career that has no chapter yet is put in the last for which it has done all these.
    #[serde(default)]
    pub(crate) fits: Vec<Feat>,
}

/// Something to work towards.
#[derive(Clone, Debug, Deserialize)]
pub struct Milestone {
    /// Its name is the message `milestone-<id>`, and the guide's advice `milestone-<id>-advice`.
    pub id: String,
    /// The chapter that it is part of, if any.
    pub chapter: Option<String>,
    /// What it takes.
    pub needs: Feat,
    pub(crate) reward: f64,
}

/// What a [`Milestone`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Feat {
    /// A theory test passed.
    Theory,
    /// A licence of this class.
    Licence(LicenceClass),
    /// A car licence held for so many years.
    LicenceYears(u32),
    /// So many jobs done.
    Jobs(u32),
    /// So many kinds of job done.
    Kinds(u32),
    /// So many jobs in a row without a ticket.
    CleanJobs(u32),
    /// So much reputation.
    Reputation(u32),
    /// So many clients who ask for the driver.
    Regulars(u32),
    /// So many vehicles owned at once.
    Vehicles(u32),
    /// So many drivers employed at once.
    Staff(u32),
    /// So many kilometres driven.
    Kilometres(u32),
    /// Something else done so many times.
    Done(Deed, u32),
}

/// Something that is only counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Deed {
    /// A driving lesson taken.
    Lesson,
    /// A shift worked.
    Shift,
    /// A contract fulfilled.
    Contract,
    /// A test drive taken.
    TestDrive,
    /// A vehicle given other tyres, brakes, springs, paint, plate or livery.
    Fitting,
    /// A move into premises.
    Premises,
    /// A hired driver trained.
    Training,
    /// A lesson given.
    LessonGiven,
    /// A pupil's test passed.
    PupilPassed,
    /// A pupil's test failed.
    PupilFailed,
}

/// A client or a pupil.
#[derive(Clone, Debug, Deserialize)]
pub struct Person {
    /// By which a save knows them.
    pub id: String,
    /// What they are called.
    pub name: String,
    /// Times the acceleration that passengers stand.
    #[serde(default = "one")]
    pub(crate) tolerance: f32,
    /// Times the usual tip.
    #[serde(default = "one")]
    pub(crate) tips: f64,
}

impl Person {
    /// The number from which their looks follow.
    pub(crate) fn looks(&self) -> u32 {
        (self.id.bytes()).fold(0, |sum: u32, byte| {
            sum.wrapping_mul(31).wrapping_add(byte.into())
        }) >> 8
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct TeachingTerms {
    pub pupils: Vec<Person>,
    pub at_once: u8,
    pub first_skill: (f32, f32),
    pub skill_per_lesson: f32,
    pub skill_per_correction: f32,
    pub most_corrections: u8,
    /// At skills of 0, 0.2 and so on to 1.
    pub pass_chances: [f32; 6],
    pub reputation_per_result: u32,
    /// What a pass rate of 1 adds to the fee, and one of 0 takes off.
    pub name_premium: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct CalendarTerms {
    /// Hours on the calendar in an hour of play.
    pub rate: f64,
    pub days_between_shifts: u32,
    pub jobs_in_a_shift: u32,
}

/// When a day's work begins.
#[derive(Clone, Debug, Deserialize)]
pub struct Shift {
    /// Its name is the message `shift-<id>`.
    pub id: String,
    /// The hour.
    pub hour: f32,
}
