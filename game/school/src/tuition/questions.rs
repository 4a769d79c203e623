//! The questions on the vehicle that are answered in words, before the drive.

use bevy::math::Vec2;

use super::element::VEHICLE_QUESTIONS;
use super::syllabus::WRONG_ANSWER;
use super::{Mark, Severity, Sitting};
use crate::theory::Item;

/// The rule for a control that was not shown.
const CONTROL_CHECK: &str = "vehicle_check";

#[derive(Default)]
pub(super) struct Questions {
    pub left: usize,
    /// Whether they and the controls count as one fault at most.
    pub are_marked_once: bool,
    /// Where the vehicle stands meanwhile.
    pub place: Vec2,
    pub marks: Vec<Mark>,
}

impl Questions {
    /// Those of its marks that count beside the drive's.
    pub fn marks_beside(&self, drive: &[Mark]) -> &[Mark] {
        let most = match self.are_marked_once {
            true => usize::from(drive.iter().all(|mark| mark.rule != CONTROL_CHECK)),
            false => usize::MAX,
        };
        &self.marks[..self.marks.len().min(most)]
    }
}

impl Sitting {
    /// How many questions on the vehicle a screen has yet to put.
    pub fn questions_left(&self) -> usize {
        self.questions.left
    }

    /// Marks the answer to one.
    pub fn hear_answer(&mut self, item: &Item) {
        self.questions.left = self.questions.left.saturating_sub(1);
        self.agenda.note(VEHICLE_QUESTIONS);
        if !item.is_right() {
            let explanation = format!("{} {}", item.question.ask, item.question.why);
            self.questions.marks.push(Mark {
                explanation: Some(explanation),
                ..(self.syllabus).mark(WRONG_ANSWER, Severity::Minor, 0.0, self.questions.place)
            });
        }
    }

    /// Goes on without the rest, as when the pack has none to ask.
    pub fn waive_questions(&mut self) {
        self.questions.left = 0;
    }
}
