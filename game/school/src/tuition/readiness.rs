//! How near a pupil is to passing, and how each skill is coming on.

use std::collections::BTreeMap;

use super::Syllabus;
use crate::Progress;

/// How many drives a trend is taken over.
const RECENT: usize = 10;

/// What a pupil's recent lessons and tests under one pack show.
#[derive(Clone, Debug, PartialEq)]
pub struct Readiness {
    /// How many drives it rests on.
    pub drives: usize,
    /// How many of the latest tests were passed without a break.
    pub passes_running: usize,
    /// One for each lesson, in their order.
    pub skills: Vec<SkillTrend>,
}

/// The faults that one lesson cures.
#[derive(Clone, Debug, PartialEq)]
pub struct SkillTrend {
    /// The lesson's id.
    pub lesson: String,
    /// What they counted for in each drive, oldest first: 1 for a minor fault and 3 for any other.
    pub faults: Vec<u32>,
    /// The id of the rule that counted for most.
    pub commonest: Option<String>,
}

/// Which way a skill is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Trend {
    Clean,
    Better,
    Same,
    Worse,
}

impl Readiness {
    /// So many passes running show that a pupil is ready.
    pub const PASSES_NEEDED: usize = 3;
}

impl SkillTrend {
    /// The later half of the drives against the earlier.
    pub fn trend(&self) -> Trend {
        let half = self.faults.len() / 2;
        let sum = |drives: &[u32]| drives.iter().sum::<u32>();
        match sum(&self.faults[self.faults.len() - half..]).cmp(&sum(&self.faults[..half])) {
            _ if self.commonest.is_none() => Trend::Clean,
            std::cmp::Ordering::Less => Trend::Better,
            std::cmp::Ordering::Equal => Trend::Same,
            std::cmp::Ordering::Greater => Trend::Worse,
        }
    }
}

impl Syllabus {
    /// What a pupil's record shows under this pack.
    pub fn readiness(&self, progress: &Progress) -> Readiness {
        let outings: Vec<_> = (progress.outings.iter())
            .filter(|outing| outing.pack == self.law.id)
            .collect();
        let tests = outings.iter().rev().filter(|outing| outing.is_test);
        let recent = &outings[outings.len().saturating_sub(RECENT)..];
        let skill = |lesson: &String| {
            let cures = |rule: &str| {
                (self.terms(rule).and_then(|terms| terms.lesson.as_ref()))
                    .is_some_and(|cure| cure.value == *lesson)
            };
            let (mut totals, mut faults) =
                (BTreeMap::<&String, u32>::new(), vec![0_u32; recent.len()]);
            for (outing, sum) in recent.iter().zip(&mut faults) {
                for (rule, count) in outing.faults.iter().filter(|(rule, _)| cures(rule)) {
                    let count = (*count).min(u16::MAX.into());
                    *totals.entry(rule).or_default() += count;
                    *sum += count;
                }
            }
            let commonest = totals.into_iter().max_by_key(|(_, total)| *total);
            SkillTrend {
                lesson: lesson.clone(),
                faults,
                commonest: commonest.map(|(rule, _)| rule.clone()),
            }
        };
        Readiness {
            drives: recent.len(),
            passes_running: tests.take_while(|test| test.passed).count(),
            skills: self
                .lessons()
                .iter()
                .map(|lesson| skill(&lesson.id))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use giveway_assets::Content;
    use giveway_vehicle::Gearbox;

    use super::*;
    use crate::{Booking, Course, LicenceClass, Severity, Sheet};

    fn sit(course: Course, rules: &[&str], syllabus: &Syllabus, progress: &mut Progress) {
        let marks: Vec<_> = (rules.iter())
            .map(|rule| {
                syllabus.mark(
                    rule,
                    syllabus
                        .terms(rule)
                        .map_or(Severity::Minor, |terms| terms.severity),
                    0.0,
                    Default::default(),
                )
            })
            .collect();
        let mut sheet = Sheet::blank(course, Gearbox::Manual, syllabus);
        sheet.passed = sheet.add_up(&marks, syllabus);
        sheet.enter_in(progress, syllabus, 0.0);
    }

    #[test]
    fn a_fail_breaks_the_run_and_each_skill_shows_which_way_it_is_going() {
        let (syllabus, mut progress) = (
            Syllabus::load(&Content::shipped(), "gb").unwrap(),
            Progress::default(),
        );
        for rules in [
            &["weaving"][..],
            &["red_light", "weaving"],
            &["kerb"],
            &["kerb", "cut_corner"],
        ] {
            sit(
                Booking::test(LicenceClass::Car).course,
                rules,
                &syllabus,
                &mut progress,
            );
        }
        let readiness = syllabus.readiness(&progress);
        assert_eq!((readiness.drives, readiness.passes_running), (4, 2));
        let skill = |id| {
            readiness
                .skills
                .iter()
                .find(|skill| skill.lesson == id)
                .unwrap()
        };
        assert_eq!(skill("signals").faults, [0, 3, 0, 0]);
        assert_eq!(
            ["lanes", "turns", "night"].map(|id| skill(id).trend()),
            [Trend::Better, Trend::Worse, Trend::Clean]
        );
        assert_eq!(skill("turns").commonest.as_deref(), Some("kerb"));
        assert_eq!(
            Syllabus::load(&Content::shipped(), "de")
                .unwrap()
                .readiness(&progress)
                .drives,
            0
        );
    }

    #[test]
    fn a_beginner_is_not_sent_ahead_for_a_fault_but_one_who_failed_a_test_is() {
        let (syllabus, mut progress) = (
            Syllabus::load(&Content::shipped(), "gb").unwrap(),
            Progress::default(),
        );
        sit(
            Course::Lesson("moving_off".into()),
            &["horn"],
            &syllabus,
            &mut progress,
        );
        assert_eq!(syllabus.next_lesson(&progress).unwrap().id, "turns");
        sit(
            Booking::test(LicenceClass::Car).course,
            &["careless_collision"],
            &syllabus,
            &mut progress,
        );
        assert_eq!(syllabus.next_lesson(&progress).unwrap().id, "hazards");
    }
}
