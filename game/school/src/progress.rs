//! What a pupil has learnt and passed. Times are days on the calendar.

use std::collections::BTreeMap;

use bevy::prelude::*;
use giveway_vehicle::{Gearbox, VehicleClass, VehicleSheet};
use serde::{Deserialize, Serialize};

use crate::theory::Revision;

/// What a practical test can be taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum LicenceClass {
    Car,
    Motorcycle,
    Lorry,
    Bus,
    /// A permit to carry fares in a car.
    Taxi,
}

impl LicenceClass {
    /// Every class.
    pub const ALL: [Self; 5] = [
        Self::Car,
        Self::Motorcycle,
        Self::Lorry,
        Self::Bus,
        Self::Taxi,
    ];

    /// The class that a vehicle needs.
    pub fn for_vehicle(sheet: &VehicleSheet) -> Self {
        match sheet.class {
            VehicleClass::Car | VehicleClass::Van => Self::Car,
            VehicleClass::Motorcycle => Self::Motorcycle,
            VehicleClass::Bus => Self::Bus,
            _ => Self::Lorry,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Pass {
    day: f64,
    automatic_only: bool,
}

/// One lesson or test that was taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outing {
    pub pack: String,
    pub is_test: bool,
    pub passed: bool,
    /// What each rule's faults counted for.
    pub faults: BTreeMap<String, u32>,
}

/// One pupil's history.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The best score out of 100 in each exercise, by its id.
    pub exercise_scores: BTreeMap<String, u8>,
    /// The ids of the lessons that have been passed.
    pub lessons_passed: Vec<String>,
    /// For each lesson, the faults that it cures which have been made since it was last passed.
    pub(crate) faults_by_lesson: BTreeMap<String, u32>,
    /// By pack: the day of the last pass, and how often it has been sat.
    theory: BTreeMap<String, (Option<f64>, u32)>,
    /// By pack.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    revision: BTreeMap<String, Revision>,
    passes: BTreeMap<LicenceClass, Pass>,
    retest_days: BTreeMap<LicenceClass, f64>,
    /// The latest, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) outings: Vec<Outing>,
}

impl Progress {
    pub(crate) fn note_outing(&mut self, outing: Outing) {
        const KEPT: usize = 40;
        self.outings.push(outing);
        self.outings
            .drain(..self.outings.len().saturating_sub(KEPT));
    }

    /// Whether any practical test has been taken.
    pub(crate) fn has_been_tested(&self) -> bool {
        !(self.passes.is_empty() && self.retest_days.is_empty())
    }

    /// Notes a sitting of a pack's theory test.
    pub fn note_theory(&mut self, pack: &str, passed: bool, day: f64) {
        let (passed_day, sittings) = self.theory.entry(pack.to_owned()).or_default();
        *passed_day = passed.then_some(day).or(*passed_day);
        *sittings = sittings.saturating_add(1);
    }

    /// The answers so far to a pack's questions.
    pub fn revision(&self, pack: &str) -> &Revision {
        self.revision.get(pack).unwrap_or(Revision::NONE)
    }

    pub(crate) fn revision_mut(&mut self, pack: &str) -> &mut Revision {
        self.revision.entry(pack.to_owned()).or_default()
    }

    /// The day on which a pack's theory test was last passed.
    pub fn theory_passed_day(&self, pack: &str) -> Option<f64> {
        self.theory.get(pack)?.0
    }

    /// How often a pack's theory test has been sat, since the start or since the licence was withdrawn.
    pub fn theory_sittings(&self, pack: &str) -> u32 {
        self.theory.get(pack).map_or(0, |(_, sittings)| *sittings)
    }

    /// Notes a practical test. After a failure the next may be taken in `wait_days`.
    pub fn note_practical(
        &mut self,
        class: LicenceClass,
        gearbox: Gearbox,
        passed: bool,
        day: f64,
        wait_days: f64,
    ) {
        if passed {
            let automatic_only = class == LicenceClass::Car
                && gearbox == Gearbox::Automatic
                && !self.may_drive(class, Gearbox::Manual);
            self.passes.insert(
                class,
                Pass {
                    day,
                    automatic_only,
                },
            );
            self.retest_days.remove(&class);
        } else {
            self.retest_days.insert(class, day + wait_days);
        }
    }

    /// Whether the test for a class has been passed.
    pub fn holds(&self, class: LicenceClass) -> bool {
        self.passes.contains_key(&class)
    }

    /// Whether the licence covers a class with this gearbox.
    pub fn may_drive(&self, class: LicenceClass, gearbox: Gearbox) -> bool {
        self.passes
            .get(&class)
            .is_some_and(|pass| !pass.automatic_only || gearbox == Gearbox::Automatic)
    }

    /// The day from which a failed test may be taken again, if that is after `day`.
    pub fn retest_day(&self, class: LicenceClass, day: f64) -> Option<f64> {
        self.retest_days
            .get(&class)
            .copied()
            .filter(|retest_day| day < *retest_day)
    }

    /// Takes every licence away, with the theory passes.
    pub fn withdraw(&mut self) {
        self.passes.clear();
        self.theory.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_in_an_automatic_covers_only_automatics_and_takes_nothing_away() {
        let mut progress = Progress::default();
        for (gearbox, covers_manual) in [
            (Gearbox::Automatic, false),
            (Gearbox::Manual, true),
            (Gearbox::Automatic, true),
        ] {
            progress.note_practical(LicenceClass::Car, gearbox, true, 0.0, 10.0);
            assert!(
                progress.may_drive(LicenceClass::Car, Gearbox::Automatic)
                    && !progress.holds(LicenceClass::Bus)
            );
            assert_eq!(
                progress.may_drive(LicenceClass::Car, Gearbox::Manual),
                covers_manual
            );
        }
    }

    #[test]
    fn a_failure_brings_a_wait_for_that_class_alone() {
        let mut progress = Progress::default();
        progress.note_practical(LicenceClass::Bus, Gearbox::Automatic, false, 3.0, 14.0);
        assert_eq!(
            [16.9, 17.0].map(|day| progress.retest_day(LicenceClass::Bus, day)),
            [Some(17.0), None]
        );
        assert_eq!(progress.retest_day(LicenceClass::Car, 3.0), None);
    }
}
