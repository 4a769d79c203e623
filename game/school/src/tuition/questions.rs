//! The questions on the vehicle that are answered in words, before the drive.

use bevy::math::Vec2;

use super::syllabus::WRONG_ANSWER;
use super::{Mark, Severity, Syllabus};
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

    pub fn hear(&mut self, item: &Item, syllabus: &Syllabus) {
        self.left = self.left.saturating_sub(1);
        if !item.is_right() {
            self.marks.push(Mark {
                explanation: Some(format!("{} {}", item.question.ask, item.question.why)),
                ..syllabus.mark(WRONG_ANSWER, Severity::Minor, 0.0, self.place)
            });
        }
    }
}
