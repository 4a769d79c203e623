//! What a learner has answered so far, and from it what they know and should be asked next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Question, Topic};

/// One right answer to a question that was missed may be a guess, or the explanation still fresh.
const RIGHT_RUNNING_AFTER_A_MISS: u32 = 2;

/// A learner's answers to one pack's questions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Revision {
    answers: u32,
    /// By the question's id. One that a mod has taken away keeps its tally.
    questions: BTreeMap<String, Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    right: u32,
    wrong: u32,
    right_running: u32,
    /// Which of all the learner's answers was the last to this question.
    last_answer: u32,
}

/// How well a question is known, from the most to the least in need of asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Grasp {
    Missed,
    Unseen,
    Known,
}

/// How many of some questions a learner knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mastery {
    /// Answered rightly at the first try, or twice running since the last miss.
    pub known: usize,
    /// Answered wrongly, and not yet made up for.
    pub missed: usize,
    /// Not yet answered.
    pub unseen: usize,
}

impl Mastery {
    /// How many questions there are.
    pub fn total(self) -> usize {
        self.known + self.missed + self.unseen
    }

    /// The share that is known, from 0 to 1.
    pub fn share(self) -> f32 {
        self.known as f32 / self.total().max(1) as f32
    }
}

impl Revision {
    /// Nothing answered yet.
    pub(crate) const NONE: &Self = &Self {
        answers: 0,
        questions: BTreeMap::new(),
    };

    /// Keeps an answer.
    pub fn note(&mut self, question: &str, is_right: bool) {
        self.answers = self.answers.saturating_add(1);
        let tally = self.questions.entry(question.to_owned()).or_default();
        tally.last_answer = self.answers;
        if is_right {
            tally.right = tally.right.saturating_add(1);
            tally.right_running = tally.right_running.saturating_add(1);
        } else {
            (tally.wrong, tally.right_running) = (tally.wrong.saturating_add(1), 0);
        }
    }

    /// How well the questions on a topic are known, or with none those of the whole syllabus.
    pub fn mastery(&self, bank: &[Question], topic: Option<Topic>) -> Mastery {
        let mut mastery = Mastery::default();
        for question in bank.iter().filter(|question| question.is_about(topic)) {
            *match self.urgency(question).0 {
                Grasp::Missed => &mut mastery.missed,
                Grasp::Unseen => &mut mastery.unseen,
                Grasp::Known => &mut mastery.known,
            } += 1;
        }
        mastery
    }

    /// Puts the missed questions first and the known ones last, each from the longest unasked.
    pub(super) fn sort(&self, questions: &mut [&Question]) {
        questions.sort_by_cached_key(|question| self.urgency(question));
    }

    fn urgency(&self, question: &Question) -> (Grasp, u32) {
        match self.questions.get(&question.id) {
            None => (Grasp::Unseen, 0),
            Some(tally) if tally.wrong > 0 && tally.right_running < RIGHT_RUNNING_AFTER_A_MISS => {
                (Grasp::Missed, tally.last_answer)
            }
            Some(tally) => (Grasp::Known, tally.last_answer),
        }
    }
}
