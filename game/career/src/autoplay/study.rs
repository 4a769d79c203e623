//! An autopilot goes in for its tests.

use std::sync::Arc;

use giveway_ai::Autopilot;
use giveway_assets::Result;
use giveway_drive::DEFAULT_TOWN;
use giveway_roads::Town;
use giveway_school::theory::{Candidate, Clip, Studio};
use giveway_school::{Course, LicenceClass};

use crate::{CareerNews, Deed, Feat, Office, Order};

/// The classes that it goes in for, each with how often at most in one run.
const AMBITIONS: [(LicenceClass, u32); 4] = [
    (LicenceClass::Car, 50),
    (LicenceClass::Taxi, 6),
    (LicenceClass::Bus, 3),
    (LicenceClass::Lorry, 3),
];
const MOST_THEORY_SITTINGS: u32 = 30;
const MOST_LESSONS: u32 = 5;

#[derive(Default)]
pub(super) struct Studies {
    tests_taken: [u32; AMBITIONS.len()],
    theory_sittings: u32,
    lessons_booked: u32,
    /// Filming takes long, and a candidate that cannot learn from a clip may as well see it again.
    clips: Vec<Clip>,
}

impl Studies {
    /// Sits whatever is next, if anything can be sat.
    pub fn go_on(&mut self, office: &mut Office) -> bool {
        let next = office
            .milestones_ahead()
            .next()
            .map(|milestone| milestone.needs);
        if let Some(Feat::Done(Deed::Lesson, _)) = next
            && self.lessons_booked < MOST_LESSONS
            && (office.next_lesson(true)).is_some_and(|lesson| office.order(lesson).is_ok())
        {
            self.lessons_booked += 1;
            return true;
        }
        if self.theory_sittings < MOST_THEORY_SITTINGS
            && office.order(Order::EnterForTheory).is_ok()
        {
            self.theory_sittings += 1;
            let (pack, day) = (office.law.pack().id.clone(), office.day());
            match self.sit_theory(office) {
                Ok(passed) => office.progress.note_theory(&pack, passed, day),
                Err(problems) => {
                    self.theory_sittings = MOST_THEORY_SITTINGS;
                    office
                        .news
                        .send(CareerNews::CalledOff(problems.to_string()));
                }
            }
            return true;
        }
        for ((class, most), taken) in AMBITIONS.into_iter().zip(&mut self.tests_taken) {
            let test = Order::Sit {
                course: Course::Test {
                    class,
                    real_length: false,
                },
                marks_looks: true,
            };
            if *taken < most && office.order(test).is_ok() {
                *taken += 1;
                return true;
            }
        }
        false
    }

    fn sit_theory(&mut self, office: &Office) -> Result<bool> {
        let (theory, content) = (&office.place.theory, &office.place.content);
        let seed = office
            .career
            .seed
            .wrapping_add(u64::from(self.theory_sittings) << 32)
            .wrapping_add(office.day() as u64);
        let mut candidate = Candidate::new(Autopilot::Careful, seed);
        let mut paper = theory.paper(seed);
        let mut scores = Vec::new();
        candidate.answer(&mut paper);
        if let Some(terms) = &theory.format.hazard_perception {
            let film = |town: &Arc<Town>| {
                Studio::new(content, &theory.pack, town, terms, seed).collect::<Result<Vec<Clip>>>()
            };
            if self.clips.is_empty() {
                // Not every town has room for hazards.
                self.clips = film(&office.town).or_else(|_| {
                    film(&Arc::new(Town::load(
                        content,
                        DEFAULT_TOWN,
                        &theory.pack.code,
                        &|_| {},
                    )?))
                })?;
            }
            scores.extend(
                self.clips.iter().map(|clip| {
                    terms.score(&clip.hazards, clip.length_s(), &candidate.watch(clip))
                }),
            );
        }
        Ok(theory.result(&paper, &scores).passed)
    }
}
