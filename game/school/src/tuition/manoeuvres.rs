//! A test's exercises. Those that found no place on the street are set on the practice ground at its end.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_ai::{Autopilot, SatNav};
use giveway_drive::Recorder;
use giveway_sim::vehicle::Car;
use giveway_sim::{Clock, Seed};
use rand::seq::SliceRandom;

use super::syllabus::MANOEUVRE_FAULTS;
use super::{Booking, Course, Mark, Severity, Sitting, Syllabus};
use crate::practice::{
    Attempt, AttemptOptions, Exercise, Fault, FaultKind, Performer, begin_exercise, end_exercise,
};
use crate::tour::Tour;

/// Those that are still to be done.
pub(super) struct Manoeuvres {
    /// From the last. Of each list, the first that fits on the town's ground is set.
    choices: Vec<Vec<Arc<Exercise>>>,
    performer: Performer,
}

impl Manoeuvres {
    pub fn draw(world: &World, vehicle: Entity, booking: &Booking, syllabus: &Syllabus) -> Self {
        let lists = match booking.course {
            Course::Test { class, .. } if booking.sets_exercises => syllabus
                .class(class)
                .map_or(&[][..], |terms| &terms.manoeuvres),
            _ => &[],
        };
        let mut rng = world
            .resource::<Seed>()
            .stream(&format!("manoeuvres {}", world.resource::<Clock>().tick()));
        let suits = |exercise: &&Arc<Exercise>| {
            world
                .get::<Car>(vehicle)
                .is_some_and(|car| exercise.suits(&car.sheet))
        };
        let choices = lists.iter().rev().map(|ids| {
            let mut exercises: Vec<_> = ids
                .iter()
                .filter_map(|id| syllabus.exercises.get(id))
                .filter(suits)
                .cloned()
                .collect();
            exercises.shuffle(&mut rng);
            exercises
        });
        let performer = match world.get::<Autopilot>(vehicle) {
            Some(Autopilot::Keyboard) => Performer::AutopilotOnKeys,
            Some(_) => Performer::Autopilot,
            None => Performer::Player,
        };
        Self {
            choices: choices.collect(),
            performer,
        }
    }

    /// Strikes off the list that an exercise was drawn from.
    pub fn strike_off(&mut self, id: &str) {
        (self.choices).retain(|choices| choices.first().is_none_or(|first| first.id != id));
    }

    /// Those that would be set if there were room for all.
    pub fn first_choices(&self) -> impl Iterator<Item = Arc<Exercise>> {
        self.choices
            .iter()
            .filter_map(|choices| choices.first().cloned())
    }
}

impl Sitting {
    /// Marks the exercise that has just ended and sets the next. False once there are none left.
    pub(super) fn examine_manoeuvres(&mut self, world: &mut World) -> bool {
        match world.get_resource::<Attempt>() {
            Some(attempt) if attempt.outcome().is_none() => return true,
            Some(attempt) => self.mark_manoeuvre(attempt, world),
            None => {
                world.remove_resource::<Tour>();
                world.resource_mut::<SatNav>().clear();
            }
        }
        end_exercise(world);
        let options = self.attempt_options();
        while let Some(choices) = self.manoeuvres.choices.pop() {
            if choices
                .iter()
                .any(|exercise| begin_exercise(world, exercise, options).is_ok())
            {
                return true;
            }
        }
        false
    }

    pub(super) fn attempt_options(&self) -> AttemptOptions {
        AttemptOptions {
            performer: self.manoeuvres.performer,
            marks_looks: self.booking.marks_looks,
            guides: false,
        }
    }

    /// A manoeuvre gets at most one mark for control and one for observation.
    pub(super) fn mark_manoeuvre(&mut self, attempt: &Attempt, world: &World) {
        let faults = attempt.outcome().map_or(&[][..], |outcome| &outcome.faults);
        self.agenda.note(&attempt.exercise().id);
        let place = world.resource::<giveway_sim::Focus>().0.truncate();
        for (rule, is_observation) in MANOEUVRE_FAULTS.into_iter().zip([false, true]) {
            let is_own = |fault: &&Fault| (fault.kind == FaultKind::Observation) == is_observation;
            if let Some(fails) = faults.iter().filter(is_own).map(|fault| fault.fails).max() {
                let severity = if fails {
                    Severity::Serious
                } else {
                    Severity::Minor
                };
                let clip = world
                    .get_resource::<Recorder>()
                    .map(|recorder| Arc::new(recorder.film(None, f64::MIN)));
                let mark = self.syllabus.mark(rule, severity, self.elapsed_s(), place);
                self.manoeuvre_marks.push(Mark {
                    exercise: Some(attempt.exercise().id.clone()),
                    clip,
                    ..mark
                });
            }
        }
    }
}
