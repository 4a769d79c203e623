//! The result of a lesson or a test.

use bevy::prelude::*;
use giveway_assets::Text;
use giveway_vehicle::Gearbox;
use serde::Serialize;

use super::mark::Mark;
use super::{Course, Severity, Syllabus};
use crate::Progress;

/// How a lesson or a test went. That of the last one to finish in the running world is a resource.
#[derive(Resource, Clone, Debug, Serialize)]
pub struct Sheet {
    /// Whether it was passed.
    pub passed: bool,
    /// How long it took.
    pub duration_s: f64,
    /// In order of time.
    pub faults: Vec<Mark>,
    /// What the faults count for together.
    pub weight: u16,
    /// The highest count that passes.
    pub most_weight: u16,
    /// How many of the faults fail by themselves.
    pub failing_faults: usize,
    /// Whether the route was driven to its end.
    pub completed: bool,
    /// How far it went.
    pub distance_m: f32,
    /// How often the route was left, which is no fault.
    pub wrong_turns: u32,
    /// What a learner autopilot knows that it did wrong, whether or not that was marked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub slips: Vec<giveway_ai::Slipped>,
    /// What it was.
    #[serde(skip)]
    pub course: Course,
    /// The gearbox that it was taken with.
    #[serde(skip)]
    pub gearbox: Gearbox,
    /// The way that was driven.
    #[serde(skip)]
    pub route: Vec<Vec2>,
}

impl Sheet {
    /// The name of the lesson or the test.
    pub fn title(&self, text: &Text) -> String {
        self.course.title(text)
    }

    /// What the faults come to, against what passes.
    pub fn summary(&self, text: &Text) -> String {
        let figures = [
            ("count", self.weight.into()),
            ("most", self.most_weight.into()),
            ("failing", self.failing_faults.into()),
        ];
        match (self.faults.len(), self.failing_faults) {
            (0, _) => text.get("sheet-clean"),
            (_, 0) => text.with("sheet-count", &figures),
            _ => text.with("sheet-failing", &figures),
        }
    }

    /// Enters it in a pupil's history.
    pub fn enter_in(&self, progress: &mut Progress, syllabus: &Syllabus, day: f64) {
        match &self.course {
            Course::Test { class, .. } => progress.note_practical(
                *class,
                self.gearbox,
                self.passed,
                day,
                syllabus.retest_wait_days(),
            ),
            Course::Lesson(id) if self.passed => {
                progress.faults_by_lesson.remove(id);
                progress.lessons_passed.retain(|passed| passed != id);
                progress.lessons_passed.push(id.clone());
            }
            Course::Lesson(_) => {}
        }
        let is_cured =
            |lesson: &String| self.passed && self.course == Course::Lesson(lesson.clone());
        for (mark, lesson) in self
            .faults
            .iter()
            .filter_map(|mark| Some((mark, mark.lesson.as_ref()?)))
            .filter(|(_, lesson)| !is_cured(lesson))
        {
            *progress.faults_by_lesson.entry(lesson.clone()).or_default() +=
                if mark.severity == Severity::Minor {
                    1
                } else {
                    3
                };
        }
    }
}
