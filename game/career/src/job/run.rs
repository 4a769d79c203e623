//! A job in the world: the kerb, the load and the trailer.

use bevy::prelude::*;
use giveway_drive::pose_on;
use giveway_roads::LaneSpot;
use giveway_sim::vehicle::VehicleAction;
use giveway_sim::{Pose, Prop, PropKind, TRAFFIC_STEP_S};
use giveway_vehicle::Payload;

use super::berth::NEAT_M;
use super::dock::{REVERSE_M, rig_length_m};
use super::{Dock, Failure, Sense, Turn, Upset};
use crate::watch::Happenings;
use crate::{CareerNews, Garage, JobKind, Office, Tenure, Work};

/// A driver who carries goods to a door takes this long for each metre beyond the first few.
const CARRYING_S_PER_M: f32 = 0.25;
const CARRIED_AT_ONCE_M: f32 = 15.0;
/// What it costs to make a call from the lane: a star.
const HARM_OF_STANDING_OUT: f32 = 0.15;

impl Office<'_, '_> {
    /// The job in hand, with its line of work.
    pub fn job(&self) -> Option<(&super::Job, &Work)> {
        let job = self.career.job.as_ref()?;
        Some((job, self.terms().work(&job.offer.work)?))
    }

    /// The dock that the trailer is next to be reversed into, and where the trailer is.
    pub fn docking(&self) -> Option<(Dock, Pose)> {
        let job = self.career.job.as_ref().filter(|job| job.is_docking())?;
        let (_, trailer) = self.trailers.get(self.player.3?.0).ok()?;
        Some((
            Dock::behind(
                job.call()?.kerb(&self.town)?,
                &self.car().sheet,
                &self.town.network,
            )?,
            Pose::of(trailer),
        ))
    }

    /// The kerb of the call that is next.
    pub(crate) fn next_kerb(&self) -> Option<LaneSpot> {
        self.career.job.as_ref()?.call()?.kerb(&self.town)
    }

    pub(crate) fn work(&mut self, happenings: Happenings) {
        self.carry_the_load();
        self.mark_the_dock();
        self.show_the_company();
        let terms = self.place.terms.clone();
        let Some((work, kerb)) = self
            .career
            .job
            .as_ref()
            .and_then(|job| terms.work(&job.offer.work))
            .zip(self.next_kerb())
        else {
            if self.career.job.is_none() {
                self.ply_for_hire();
            }
            return;
        };
        if self.sat_nav.destination().is_none() {
            self.guide_to(kerb);
        }
        let is_at_call = self.is_at_call(work);
        let told = self
            .career
            .job
            .as_ref()
            .map_or(0, |job| job.debrief.mishaps.len());
        let offences = match work.kind {
            JobKind::Lesson => self.instruct(happenings.offences),
            _ => self.unless_asked_for(happenings.offences),
        };
        let tolerance = self.client().map_or(1.0, |client| client.tolerance);
        let sense = Sense {
            t_s: self.clock.time_s(),
            place: self.position(),
            step_s: TRAFFIC_STEP_S,
            speed_mps: self.user().speed_mps,
            felt_mps2: happenings.felt_mps2,
            gentle_mps2: work.gentle_mps2.map(|gentle_mps2| gentle_mps2 * tolerance),
            held_up: self
                .held_up()
                .max(f32::from(self.is_wanted() || self.is_broken_down())),
            is_at_call,
            stop_s: self.stop_s(work),
            offences,
        };
        if happenings.caused_a_crash {
            self.upset(Upset::Crash, 0.0);
        }
        let turn = (self.mishap(happenings.caused_a_crash).map(Turn::Failed))
            .or(happenings
                .hit_the_client
                .then_some(Turn::Failed(Failure::Crash)))
            .or_else(|| self.play_twist(&sense, work))
            .or_else(|| self.career.job.as_mut()?.step(&sense, work));
        if let Some(Turn::Called(_) | Turn::Done) = turn {
            self.note_call(kerb, work);
        }
        self.react(told);
        self.chat();
        self.keep_clips(false);
        match turn {
            Some(Turn::Called(index)) => self.go_on(index, kerb, work),
            Some(Turn::Done) => self.finish_job(kerb, work),
            Some(Turn::Failed(failure)) => self.lose_job(failure),
            None => {}
        }
    }

    /// Enters something in the job's account, here and now.
    pub(crate) fn upset(&mut self, upset: Upset, harm: f32) {
        let now = (self.position(), self.clock.time_s());
        if let Some(job) = &mut self.career.job {
            job.suffer(upset, harm, now);
        }
    }

    /// How far the stop at the call has got, from 0 to 1.
    pub fn stop_share(&self) -> f32 {
        (self.job()).map_or(0.0, |(job, work)| {
            (job.stood_s / self.stop_s(work).max(0.1)).min(1.0)
        })
    }

    /// It takes longer the further off the driver has parked.
    fn stop_s(&self, work: &Work) -> f32 {
        let job = self.career.job.as_ref();
        let door = job
            .and_then(|job| job.call()?.door)
            .filter(|_| !work.kind.has_a_client());
        let carried_m = door.map_or(0.0, |door| {
            door.distance(self.position()) - CARRIED_AT_ONCE_M
        });
        let walk_s = self
            .place
            .walker
            .as_ref()
            .and_then(super::Walker::time_to_board_s);
        let ready_s = walk_s
            .zip(job)
            .map_or(0.0, |(walk_s, job)| job.stood_s + walk_s);
        (work.stop_s + CARRYING_S_PER_M * carried_m.max(0.0)).max(ready_s)
    }

    fn note_call(&mut self, kerb: LaneSpot, work: &Work) {
        let here = self.position().round();
        self.career.statistics.calls.push(here);
        let Some(job) = &self.career.job else { return };
        let call = job.offer.calls[job.next - 1].clone();
        if work.kind.has_a_client() && job.next == job.offer.calls.len() {
            self.set_down_client(kerb, call.door);
        }
        if !self.pupil_drives()
            && self
                .berth_for(&call, work)
                .is_ok_and(|gap_m| gap_m > NEAT_M)
        {
            self.upset(Upset::StoodOut, HARM_OF_STANDING_OUT);
        }
    }

    fn mishap(&self, caused_a_crash: bool) -> Option<Failure> {
        let (kept, job) = (self.career.garage.driven(), self.career.job.as_ref()?);
        // A scrape is for the load and the passengers' stars to show; only real damage ends the job.
        let is_real_crash = caused_a_crash
            && job.is_laden()
            && (job.offer.kind.carries_people() && kept.damage.bodywork > 0.05
                || job.offer.kind == JobKind::Lesson
                || !kept.is_fit_for_work());
        if !self.is_licensed() || self.file(kept).impounded_until_day.is_some() {
            Some(Failure::Barred)
        } else {
            is_real_crash.then_some(Failure::Crash)
        }
    }

    fn is_at_call(&self, work: &Work) -> bool {
        let Some(job) = &self.career.job else {
            return false;
        };
        if job.is_docking() {
            return self.user().speed_mps.abs() < 0.1
                && job.reversed_m > REVERSE_M / 2.0
                && self
                    .docking()
                    .is_some_and(|(dock, trailer)| dock.holds(trailer));
        }
        let is_hemmed_in = || {
            !job.is_laden()
                && self.growth_m(work) > 0.0
                && self.is_anyone_within(0.0..self.growth_m(work) + self.user().size.length_m, 2.4)
        };
        self.user().speed_mps.abs() < 0.1 && self.berth().is_ok() && !is_hemmed_in()
    }

    /// How much longer the job's vehicle and trailer are than what the driver came in.
    fn growth_m(&self, work: &Work) -> f32 {
        self.sheet_for(work).map_or(0.0, |sheet| {
            rig_length_m(&sheet, work.kind == JobKind::Freight) - self.user().size.length_m
        })
    }

    fn go_on(&mut self, called: usize, kerb: LaneSpot, work: &Work) {
        let borrowed = work
            .vehicle
            .as_ref()
            .filter(|model| **model != self.career.garage.driven().model);
        if let Some(sheet) = self
            .sheet_for(work)
            .filter(|_| called == 0 && (borrowed.is_some() || work.kind == JobKind::Freight))
        {
            // The longer rig ends where the driver's own vehicle did, since traffic may be waiting behind.
            let (path, user) = (&self.town.network[kerb.lane].path, self.user());
            let tail_m = path.project(self.position()).along_m - user.size.length_m / 2.0;
            let at = path.at(tail_m + rig_length_m(&sheet, work.kind == JobKind::Freight)
                - sheet.body.length_m / 2.0);
            self.move_to(pose_on(at));
            if let Some(model) = borrowed {
                self.career
                    .garage
                    .add(Garage::showroom(model, Tenure::Borrowed));
                self.take_seat();
            }
        }
        self.next_kerb()
            .into_iter()
            .for_each(|next| self.guide_to(next));
        self.place.is_worth_saving = true;
        self.news.send(CareerNews::Called);
        if called == 0 {
            self.greet();
        }
    }

    /// Puts aboard what the job says, so that it weighs on the springs and the brakes.
    fn carry_the_load(&mut self) {
        let job = self.career.job.as_ref();
        let mut payload = job.map_or_else(default, super::Job::payload);
        let tows = job.is_some_and(|job| job.is_laden() && job.offer.kind == JobKind::Freight);
        if self.player.3.is_some() != (tows || self.car().sheet.standard_trailer().is_some())
            && self.car().sheet.trailer.is_some()
            && self.is_standing()
        {
            self.request(if self.player.3.is_some() {
                VehicleAction::Unhitch
            } else {
                VehicleAction::Hitch
            });
        }
        if let Some((mut trailer, _)) = self
            .player
            .3
            .and_then(|towing| self.trailers.get_mut(towing.0).ok())
        {
            let towed = trailer.sheet.load_space.fit(Payload {
                passengers: 0,
                ..payload
            });
            payload.cargo_kg -= towed.cargo_kg;
            if trailer.payload() != towed {
                trailer.set_payload(towed);
            }
        }
        if self.car().payload() != self.car().sheet.load_space.fit(payload) {
            self.player.2.set_payload(payload);
        }
    }

    /// Stands cones at the head of a dock.
    fn mark_the_dock(&mut self) {
        if let Some((dock, _)) = self.docking() {
            let cones = dock.corners().into_iter().skip(2).map(|position| Prop {
                kind: PropKind::Cone,
                pose: Pose {
                    position,
                    ..dock.pose
                },
                velocity: Vec3::ZERO,
            });
            self.props.0.extend(cones);
        }
    }
}
