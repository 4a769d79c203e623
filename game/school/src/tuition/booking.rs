//! What is to be sat, and the route that it calls for.

use bevy::prelude::*;
use giveway_ai::{Place, Traffic};
use giveway_assets::{Problem, Result};
use giveway_roads::{LaneSpot, PlaceKind};
use giveway_sim::{ActiveTown, Player, RoadUsers, UserId};

use super::Syllabus;
use super::course::Course;
use crate::LicenceClass;
use crate::tour::{Drill, Feature, Mistake, Tour};

/// A [`Course`], and how it is to be run.
#[derive(Clone, Debug)]
pub struct Booking {
    /// What is being sat.
    pub course: Course,
    /// Whether mirrors and shoulder checks are marked.
    pub marks_looks: bool,
    /// Whether a test has its checks, stops and exercises, or is only a drive.
    pub sets_exercises: bool,
    pub(super) has_screen: bool,
    /// What an autopilot does wrong, once.
    pub mistake: Option<Mistake>,
    /// Where a round trip starts, if not at the town's test centre.
    pub centre: Option<Vec2>,
    /// The most minutes that a round trip is planned for. It has as many fewer features.
    pub most_minutes: Option<f32>,
    /// The points of a route to be driven in place of a round trip.
    pub route: Option<Vec<Vec2>>,
    /// Whether a test has independent driving by the direction signs, whatever its pack would draw.
    pub follows_signs: bool,
    /// A junction to go through in place of a round trip, and how many goes at it there have been.
    pub drill: Option<(Drill, usize)>,
    /// A way that has been driven before, to be driven again in place of a round trip.
    pub(super) retry: Option<Vec<LaneSpot>>,
}

impl Booking {
    /// With looks marked and exercises set.
    pub fn new(course: Course) -> Self {
        Self {
            course,
            marks_looks: true,
            sets_exercises: true,
            has_screen: false,
            mistake: None,
            centre: None,
            most_minutes: None,
            route: None,
            follows_signs: false,
            drill: None,
            retry: None,
        }
    }

    /// For a driver to whom a screen will put the examiner's questions. Any other is asked for more controls.
    pub fn with_screen(self) -> Self {
        Self {
            has_screen: true,
            ..self
        }
    }

    /// Whether it is only a go at one place: a drill, or one from [`Sheet::retry`](super::Sheet::retry).
    pub fn is_a_retry(&self) -> bool {
        self.retry.is_some() || self.drill.is_some()
    }

    /// The first go at a junction, in the lesson that teaches its kind.
    pub fn drill(drill: Drill, syllabus: &Syllabus) -> Result<Self> {
        let lessons = syllabus.lessons().iter();
        let own = lessons
            .clone()
            .find(|lesson| lesson.features.first() == Some(&drill.feature));
        let lesson = own
            .or(lessons.into_iter().next())
            .ok_or_else(|| Problem::new("This pack has no lessons."))?;
        Ok(Self {
            drill: Some((drill, 0)),
            ..Self::new(Course::Lesson(lesson.id.clone()))
        })
    }

    /// The same junction from its next arm, if this is a drill.
    pub fn next_go(&self) -> Option<Self> {
        let (drill, goes) = self.drill.clone()?;
        Some(Self {
            drill: Some((drill, goes + 1)),
            retry: None,
            ..self.clone()
        })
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
    let drilled = || {
        (booking.drill.as_ref())
            .map(|(drill, goes)| drill.way(*goes, &world.resource::<Traffic>().atlas))
    };
    if let Some(way) = &booking.retry.clone().or_else(drilled) {
        // It may have to sit out a red light.
        const RETRY_S: f64 = 150.0;
        let player = (world.query_filtered::<&UserId, With<Player>>())
            .get_single(world)
            .ok();
        let player = player.and_then(|id| world.resource::<RoadUsers>().get(*id));
        let tour = player
            .and_then(|player| Tour::retrace(way, player, &world.resource::<Traffic>().atlas));
        return Ok((
            tour.ok_or_else(|| Problem::new("That place is on no route for this vehicle."))?,
            RETRY_S,
        ));
    }
    let (features, minutes) = route_for(booking, syllabus)?;
    let (town, lesson) = (
        world.resource::<ActiveTown>(),
        syllabus.lesson(&booking.course),
    );
    lesson.map_or(Ok(()), |lesson| lesson.check_places(town))?;
    let found = |place: &Place| place.find(town).ok();
    let usual = (town.places.iter())
        .find(|place| place.kind == PlaceKind::TestCentre)
        .map(|place| place.position);
    let own_start = lesson.and_then(|lesson| found(lesson.start.as_ref()?));
    let own_route: Vec<_> = (lesson.iter().flat_map(|lesson| &lesson.route))
        .filter_map(found)
        .collect();
    let centre = own_start.or(booking.centre).or(usual).unwrap_or_default();
    let tour = match Some(&own_route)
        .filter(|route| !route.is_empty())
        .or(booking.route.as_ref())
    {
        Some(points) => Tour::trace(world, points)?,
        None => Tour::plan(world, centre, &features, 60.0 * minutes)?,
    };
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
        (Course::Scenario(scenario), None) => (&scenario.features, scenario.minutes),
        (Course::Lesson(id), None) => {
            return Err(Problem::new(format!("there is no lesson `{id}`")).into());
        }
    };
    let share = booking
        .most_minutes
        .map_or(1.0, |most| (most / minutes).min(1.0));
    let (features, minutes) = (
        &features[..(features.len() as f32 * share).ceil() as usize],
        minutes * share,
    );
    let chances = booking
        .mistake
        .and_then(Mistake::chance)
        .map_or(Vec::new(), |(feature, times)| vec![feature; times]);
    // With nothing to seek out, a short trip would go nowhere.
    let features = if features.is_empty() {
        &[Feature::KerbsideTurn; 2][..]
    } else {
        features
    };
    Ok(([&chances[..], features].concat(), minutes))
}
