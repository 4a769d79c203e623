//! Giving lessons: the pupil drives, and the player has a brake and a voice.

use bevy::prelude::*;
use giveway_ai::{Autopilot, Skill, change_driver};
use giveway_drive::UnderInstruction;
use giveway_rules::Statement;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::dual_controls::{DualControls, Tuition};
use crate::order::require;
use crate::{CareerNews, Deed, Job, JobKind, Learning, Office, Refusal, Upset};

/// A slip can be spoken of for this long after it.
const STILL_FRESH_S: f64 = 6.0;
/// A word covers whatever comes to light within this time, and is not repeated in it.
const COVERS_S: f64 = 8.0;
const HARM_OF_A_FALSE_ALARM: f32 = 0.07;

impl Office<'_, '_> {
    /// Whether a pupil is at the wheel.
    pub fn pupil_drives(&self) -> bool {
        self.place.tuition.is_some()
    }

    /// The share of the driver's pupils' tests that were passed.
    pub fn pass_rate(&self) -> Option<f32> {
        let [passed, failed] =
            [Deed::PupilPassed, Deed::PupilFailed].map(|deed| self.career.statistics.deeds(deed));
        (passed + failed > 0).then(|| passed as f32 / (passed + failed) as f32)
    }

    /// What that adds to a lesson's fee, as a share.
    pub(crate) fn name_premium(&self) -> f64 {
        let rate = self.pass_rate().map_or(0.5, f64::from);
        self.terms().teaching.name_premium * (2.0 * rate - 1.0)
    }

    /// One of those who are learning. New ones come as others pass, and once all have, the list begins again.
    pub(crate) fn draw_pupil(&mut self, rng: &mut impl Rng) -> Option<String> {
        let (terms, roll) = (&self.place.terms.teaching, &mut self.career.pupils);
        let has_passed = |id: &String| roll.get(id).is_some_and(|pupil| pupil.has_passed);
        if terms.pupils.iter().all(|pupil| has_passed(&pupil.id)) {
            roll.clear();
        }
        let learning = (terms.pupils.iter())
            .filter(|pupil| roll.get(&pupil.id).is_none_or(|pupil| !pupil.has_passed));
        let id = Vec::from_iter(learning.take(terms.at_once.into()))
            .choose(rng)?
            .id
            .clone();
        roll.entry(id.clone()).or_insert(Learning {
            skill: rng.gen_range(terms.first_skill.0..=terms.first_skill.1),
            lessons: 0,
            has_passed: false,
        });
        Some(id)
    }

    /// Has the pupil at the wheel for as long as a lesson is under way, and no longer.
    pub(crate) fn seat_the_pupil(&mut self) {
        let job = (self.career.job.as_ref())
            .filter(|job| job.offer.kind == JobKind::Lesson && job.is_laden());
        let pupil = job.and_then(|job| self.career.pupils.get(job.offer.client.as_ref()?));
        let (skill, vehicle) = (pupil.map(|pupil| Skill::new(pupil.skill)), self.player.0);
        let driver = match (skill, &self.place.tuition) {
            (Some(skill), None) => Some(Autopilot::Learner(skill)),
            (None, Some(tuition)) => tuition.instructor,
            _ => return,
        };
        self.place.tuition = skill.map(|_| Tuition {
            instructor: self.player.4.copied(),
            spoke_s: f64::MIN,
            unspoken: Vec::new(),
        });
        self.commands.queue(move |world: &mut World| {
            change_driver(world, vehicle, driver);
            if skill.is_some() {
                world.insert_resource(UnderInstruction);
                world.init_resource::<DualControls>();
            } else {
                world.remove_resource::<UnderInstruction>();
                world.remove_resource::<DualControls>();
            }
        });
        self.news.send(CareerNews::Seated);
    }

    /// Whether the pupil has done something wrong since the instructor last spoke, and not long ago.
    pub(crate) fn has_slipped(&self) -> bool {
        let (now_s, slips) = (
            self.clock.time_s(),
            self.player.5.map_or(&[][..], |pupil| pupil.slips()),
        );
        self.place.tuition.as_ref().is_some_and(|tuition| {
            let is_fresh = slips
                .iter()
                .any(|slip| now_s < slip.until_s + STILL_FRESH_S);
            now_s > tuition.spoke_s + COVERS_S && (is_fresh || !tuition.unspoken.is_empty())
        })
    }

    /// Hears the instructor out, and gives the pupil's offences that they have let pass.
    pub(crate) fn instruct(&mut self, offences: Vec<Statement>) -> Vec<Statement> {
        let (now_s, has_slipped) = (self.clock.time_s(), self.has_slipped());
        let speaks_up =
            (self.dual.as_mut()).is_some_and(|dual| std::mem::take(&mut dual.speaks_up));
        let Some(tuition) = &mut self.place.tuition else {
            return offences;
        };
        let is_new_word = speaks_up && now_s > tuition.spoke_s + COVERS_S;
        if is_new_word && has_slipped {
            tuition.spoke_s = now_s;
        }
        tuition
            .unspoken
            .extend(offences.into_iter().map(|offence| (now_s, offence)));
        if now_s <= tuition.spoke_s + COVERS_S {
            tuition.unspoken.clear();
        }
        let stale =
            (tuition.unspoken).partition_point(|(seen_s, _)| now_s > seen_s + STILL_FRESH_S);
        let missed = tuition
            .unspoken
            .drain(..stale)
            .map(|(_, offence)| offence)
            .collect();
        match self.career.job.as_mut().filter(|_| is_new_word) {
            Some(job) if has_slipped => {
                job.corrections = job.corrections.saturating_add(1);
                self.remark("corrected");
            }
            Some(_) => {
                self.upset(Upset::FalseAlarm, HARM_OF_A_FALSE_ALARM);
                self.remark("puzzled");
            }
            None => {}
        }
        missed
    }

    pub(crate) fn end_lesson(&mut self, job: &Job) {
        let (terms, career) = (&self.place.terms.teaching, &mut *self.career);
        let id = job
            .offer
            .client
            .as_ref()
            .filter(|_| job.offer.kind == JobKind::Lesson);
        if let Some(pupil) = id.and_then(|id| career.pupils.get_mut(id)) {
            let corrections = f32::from(job.corrections.min(terms.most_corrections));
            let gain =
                job.care * (terms.skill_per_lesson + terms.skill_per_correction * corrections);
            (pupil.skill, pupil.lessons) = (
                (pupil.skill + gain).min(1.0),
                pupil.lessons.saturating_add(1),
            );
            career.statistics.count(Deed::LessonGiven);
        }
    }

    pub(crate) fn may_enter_pupil(&self, id: &str) -> Result<(), Refusal> {
        self.require_free()?;
        let pupil = self.career.pupils.get(id).ok_or(Refusal::Unavailable)?;
        require(!pupil.has_passed, Refusal::Needless)?;
        require(pupil.lessons > 0, Refusal::NoLesson)
    }

    pub(crate) fn enter_pupil(&mut self, id: String) {
        let (terms, career) = (&self.place.terms.teaching, &mut *self.career);
        let luck: f32 = career
            .dice(&id, career.statistics.deeds(Deed::LessonGiven).into())
            .r#gen();
        let Some(pupil) = career.pupils.get_mut(&id) else {
            return;
        };
        let (chances, grade) = (terms.pass_chances, pupil.skill * 5.0);
        let chance =
            chances[grade as usize].lerp(chances[(grade as usize + 1).min(5)], grade.fract());
        let has_passed = luck < chance;
        (pupil.has_passed, pupil.lessons) = (has_passed, 0);
        let (deed, result, reputation) = match has_passed {
            true => (
                Deed::PupilPassed,
                "pupil-passed",
                career
                    .reputation
                    .saturating_add(terms.reputation_per_result),
            ),
            false => (
                Deed::PupilFailed,
                "pupil-failed",
                career
                    .reputation
                    .saturating_sub(terms.reputation_per_result),
            ),
        };
        career.reputation = reputation;
        career.statistics.count(deed);
        career.statistics.meet("event", result);
        self.place.board.clear();
        self.news.send(CareerNews::PupilTested(id, has_passed));
    }
}
