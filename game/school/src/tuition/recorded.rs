//! The examiner's sheet for a drive that was recorded, on a real street or in the game.

use std::sync::Arc;

use bevy::ecs::event::EventCursor;
use bevy::prelude::*;
use giveway_assets::{Content, Result};
use giveway_drive::Recording;
use giveway_roads::Town;
use giveway_rules::{Drive, DriveSetup, Law, Offence, Scene, Unjudged, judge_drive};
use giveway_sim::{
    ActiveTown, Clock, Collided, Player, Pose, Props, RoadUser, RoadUsers, UserId, Weather,
    observed,
};
use giveway_vehicle::{Gearbox, VehicleSheet};

use super::{Booking, Sheet, Syllabus};
use crate::LicenceClass;

/// A recorded drive, marked.
#[derive(Clone, Debug, serde::Serialize)]
pub struct MarkedDrive {
    /// What an examiner would have written.
    #[serde(flatten)]
    pub sheet: Sheet,
    /// What was left out, mended or assumed.
    pub warnings: Vec<String>,
}

impl Syllabus {
    /// Marks a track. `hour` is on a Monday, for one that has no dates.
    pub fn mark_track(
        &self,
        drive: &Drive,
        town: &Arc<Town>,
        vehicle: &VehicleSheet,
        hour: f32,
    ) -> Result<MarkedDrive> {
        let setup = DriveSetup::new(observed(vehicle, Pose::default()), hour);
        let verdict = judge_drive(drive, town, &self.law, &setup)?;
        let mut sheet = self.sheet_for(vehicle, &verdict.offences);
        (sheet.duration_s, sheet.distance_m) = (
            verdict.coverage.duration_s.round(),
            verdict.coverage.distance_m as f32,
        );
        verdict
            .route
            .iter()
            .for_each(|place| sheet.pass_through(*place));
        let marked = verdict
            .not_judged
            .into_iter()
            .map(|Unjudged { needs, mut rules }| {
                rules.retain(|rule| self.marks(rule, true));
                Unjudged { needs, rules }
            });
        sheet.not_judged = marked
            .filter(|unjudged| !unjudged.rules.is_empty())
            .collect();
        Ok(MarkedDrive {
            sheet,
            warnings: verdict.warnings,
        })
    }

    /// Marks one of the game's own recordings, made in `town`. One that this build can run again is marked in full.
    /// Of any other, only the track is. `progress` hears of shares from 0 to 1.
    pub fn mark_recording(
        &self,
        recording: &Recording,
        town: &Arc<Town>,
        content: &Content,
        progress: &dyn Fn(f32),
    ) -> Result<MarkedDrive> {
        let vehicle = VehicleSheet::load(content, &recording.options().vehicle)?;
        let mut examiner = Examiner::new(self);
        let rerun = recording.run_again(content, progress, &mut |world| examiner.watch(world));
        if rerun.is_ok_and(|rerun| rerun.matches) {
            examiner.law.finish();
            let mut sheet = self.sheet_for(&vehicle, examiner.law.offences());
            (sheet.duration_s, sheet.distance_m) =
                (recording.span_s().end().round(), examiner.distance_m);
            examiner
                .route
                .iter()
                .for_each(|place| sheet.pass_through(*place));
            return Ok(MarkedDrive {
                sheet,
                warnings: Vec::new(),
            });
        }
        let moments = recording.player().map(|(t_s, figure)| {
            let user = RoadUser {
                lamps: figure.lamps(),
                cabin: figure.cabin(),
                ..observed(&vehicle, Pose::of(&figure.transform()))
            };
            (t_s, user)
        });
        let track = Drive::seen("the recording", moments, recording.shows_looks())?;
        let mut marked = self.mark_track(&track, town, &vehicle, recording.options().hour)?;
        marked.warnings.push("it is a clip, or was made with another build or other mods, so only its track was marked".into());
        Ok(marked)
    }

    fn sheet_for(&self, vehicle: &VehicleSheet, offences: &[Offence]) -> Sheet {
        let course = Booking::test(LicenceClass::for_vehicle(vehicle)).course;
        let marked = offences
            .iter()
            .filter(|offence| self.marks(&offence.rule, true));
        let marks: Vec<_> = marked
            .map(|offence| self.mark_offence(offence, 0.0))
            .collect();
        let mut sheet = Sheet::blank(course, Gearbox::Automatic, self);
        (sheet.passed, sheet.completed) = (sheet.add_up(&marks, self), true);
        sheet
    }
}

/// Watches a drive that is being run again, and changes nothing in it.
struct Examiner {
    law: Law,
    collisions: EventCursor<Collided>,
    since_last_step: Vec<Collided>,
    route: Vec<Vec2>,
    distance_m: f32,
}

impl Examiner {
    fn new(syllabus: &Syllabus) -> Self {
        Self {
            law: Law::new(syllabus.law.clone()),
            collisions: default(),
            since_last_step: Vec::new(),
            route: Vec::new(),
            distance_m: 0.0,
        }
    }

    fn watch(&mut self, world: &mut World) {
        self.since_last_step
            .extend(self.collisions.read(world.resource()));
        if !world.resource::<Clock>().is_traffic_step() {
            return;
        }
        let Ok(&id) = (world.query_filtered::<&UserId, With<Player>>()).get_single(world) else {
            return;
        };
        let (town, users) = (
            world.resource::<ActiveTown>(),
            world.resource::<RoadUsers>(),
        );
        let (collisions, weather) = (
            std::mem::take(&mut self.since_last_step),
            *world.resource::<Weather>(),
        );
        self.law.watch(id);
        self.law.step(
            &Scene::new(&town.0, users, &collisions, world.resource(), weather)
                .with_props(&world.resource::<Props>().0),
        );
        if let Some(player) = users.get(id) {
            self.route.push(player.pose.position.truncate());
            self.distance_m += player.speed_mps.abs() * giveway_sim::TRAFFIC_STEP_S;
        }
    }
}
