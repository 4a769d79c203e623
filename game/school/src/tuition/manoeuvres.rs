//! A test's exercises: on the street where that has a place for them, and otherwise on the practice ground at its end.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_ai::{Autopilot, Manoeuvring, SatNav};
use giveway_drive::Recorder;
use giveway_rules::Law;
use giveway_sim::vehicle::Car;
use giveway_sim::{Clock, RoadUsers, Seed, UserId};
use rand::seq::SliceRandom;

use super::sites::View;
use super::syllabus::MANOEUVRE_FAULTS;
use super::{Booking, Course, Mark, Severity, Sitting, Syllabus};
use crate::practice::{
    Attempt, AttemptOptions, Exercise, Fault, FaultKind, Performer, begin_exercise,
    begin_on_the_street, end_exercise,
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

    fn attempt_options(&self) -> AttemptOptions {
        AttemptOptions {
            performer: self.manoeuvres.performer,
            marks_looks: self.booking.marks_looks,
            guides: false,
        }
    }

    /// One step of whatever the examiner asks for on the road.
    pub(super) fn follow_agenda(
        &mut self,
        player: UserId,
        vehicle: Entity,
        share: f32,
        world: &mut World,
    ) {
        let users = world.resource::<RoadUsers>();
        let Some(me) = users.get(player) else { return };
        let view = View {
            me: (player, me),
            users,
            traffic: world.resource(),
            tour: world.resource(),
        };
        let now_s = world.resource::<Clock>().time_s();
        if let Some((exercise, site)) = self.agenda.step(&view, share) {
            let kerb = view.kerb_at(&site);
            self.manoeuvring_s.push(now_s..f64::MAX);
            match begin_on_the_street(world, &exercise, self.attempt_options(), kerb) {
                Ok(()) => (self.manoeuvres.choices)
                    .retain(|choices| choices.first().is_none_or(|first| first.id != exercise.id)),
                Err(_) => self.leave_the_exercise(player, now_s, world),
            }
        } else if let Some(attempt) = world.get_resource::<Attempt>() {
            let holds = view.has_to_hold(me.lamps.reverse);
            if attempt.outcome().is_some() {
                self.mark_manoeuvre(attempt, world);
                self.leave_the_exercise(player, now_s, world);
            } else if let Some(mut autopilot) = world.get_mut::<Manoeuvring>(vehicle) {
                autopilot.is_held = holds;
            }
        }
    }

    fn leave_the_exercise(&mut self, player: UserId, now_s: f64, world: &mut World) {
        end_exercise(world);
        self.agenda.end_exercise();
        self.manoeuvring_s
            .last_mut()
            .into_iter()
            .for_each(|span_s| span_s.end = now_s);
        // What the law remembers of a reverse or the far side of the road is no part of the drive.
        world.resource_mut::<Law>().start_afresh(player);
    }

    /// A manoeuvre gets at most one mark for control and one for observation.
    fn mark_manoeuvre(&mut self, attempt: &Attempt, world: &World) {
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
