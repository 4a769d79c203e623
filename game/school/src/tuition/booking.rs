//! What is to be sat, and the route that it calls for.

use bevy::prelude::*;
use giveway_assets::{Problem, Result};
use giveway_roads::PlaceKind;
use giveway_sim::ActiveTown;

use super::Syllabus;
use super::course::Course;
use crate::LicenceClass;
use crate::tour::{Feature, Mistake, Tour};

/// A [`Course`], and how it is to be run.
#[derive(Clone, Debug)]
pub struct Booking {
    /// What is being sat.
    pub course: Course,
    /// Whether mirrors and shoulder checks are marked.
    pub marks_looks: bool,
    /// Whether a test has its checks, stops and exercises, or is only a drive.
    pub sets_exercises: bool,
    /// What an autopilot does wrong, once.
    pub mistake: Option<Mistake>,
}

impl Booking {
    /// With looks marked and exercises set.
    pub fn new(course: Course) -> Self {
        Self {
            course,
            marks_looks: true,
            sets_exercises: true,
            mistake: None,
        }
    }

    /// The test for a class, at the game's length.
    pub fn test(class: LicenceClass) -> Self {
        Self::new(Course::Test {
            class,
            real_length: false,
        })
    }
}

/// A round trip from the test centre, and the seconds that are allowed for it.
pub(super) fn plan_route(
    world: &mut World,
    booking: &Booking,
    syllabus: &Syllabus,
) -> Result<(Tour, f64)> {
    let (features, minutes) = route_for(booking, syllabus)?;
    let centre = world
        .resource::<ActiveTown>()
        .places
        .iter()
        .find(|place| place.kind == PlaceKind::TestCentre)
        .map_or(Vec2::ZERO, |place| place.position);
    let tour = Tour::plan(world, centre, &features, 60.0 * minutes)?;
    let planned_s = tour.expected_s().max(60.0 * minutes);
    Ok((tour, f64::from(planned_s)))
}

/// The features and minutes of the route. A mistake needs chances to be made.
fn route_for(booking: &Booking, syllabus: &Syllabus) -> Result<(Vec<Feature>, f32)> {
    let file = &syllabus.file;
    let (features, minutes) = match (&booking.course, syllabus.lesson(&booking.course)) {
        (Course::Test { real_length, .. }, _) => (
            &file.features,
            if *real_length {
                file.real_minutes
            } else {
                file.minutes
            },
        ),
        (_, Some(lesson)) => (&lesson.features, lesson.minutes),
        (Course::Lesson(id), None) => {
            return Err(Problem::new(format!("there is no lesson `{id}`"))
                .with_suggestion(id, syllabus.lessons().iter().map(|lesson| &lesson.id))
                .into());
        }
    };
    let chances = booking
        .mistake
        .and_then(Mistake::chance)
        .map_or(Vec::new(), |(feature, times)| vec![feature; times]);
    Ok(([&chances[..], features].concat(), minutes))
}
