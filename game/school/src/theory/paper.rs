//! The questions of one sitting, the answers so far, and their marking.

use serde::Serialize;

use super::{FatalErrors, PassRule, Question, TestFormat, Ticks};

/// Questions to answer, in any order, until the time is up or they are handed in.
#[derive(Clone, Debug, PartialEq)]
pub struct Paper {
    items: Vec<Item>,
    ticks: Ticks,
    pass: PassRule,
    fatal: Option<FatalErrors>,
    time_left_s: Option<f64>,
    is_handed_in: bool,
    is_withdrawn: bool,
}

/// One question of a paper, and its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// The question, with the choices that it shows and the points that it counts for here.
    pub question: Question,
    /// For each choice, whether it is ticked.
    pub ticked: Vec<bool>,
    /// Whether the candidate means to come back to it.
    pub is_flagged: bool,
}

/// How one part of a test went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Marks {
    /// The points won.
    pub score: u32,
    /// The most that could have been.
    pub total: u32,
    /// What was needed.
    pub pass: PassRule,
    /// Whether it had the errors that fail whatever the total.
    pub has_fatal_errors: bool,
    /// Whether it is a pass.
    pub passed: bool,
}

impl Marks {
    pub(super) fn new(score: u32, total: u32, pass: PassRule, has_fatal_errors: bool) -> Self {
        let is_enough = match pass {
            PassRule::Score(least) => score >= least,
            PassRule::Errors(most) => total.saturating_sub(score) <= most,
        };
        Self {
            score,
            total,
            pass,
            has_fatal_errors,
            passed: is_enough && !has_fatal_errors,
        }
    }
}

impl Item {
    /// Whether anything is ticked.
    pub fn is_answered(&self) -> bool {
        self.ticked.contains(&true)
    }

    /// Whether the right choices are ticked, and no others.
    pub fn is_right(&self) -> bool {
        self.question
            .choices
            .iter()
            .map(|choice| choice.is_right)
            .eq(self.ticked.iter().copied())
    }
}

impl Paper {
    pub(super) fn new(questions: Vec<Question>, format: &TestFormat, minutes: Option<f32>) -> Self {
        let blank = |question: Question| Item {
            ticked: vec![false; question.choices.len()],
            question,
            is_flagged: false,
        };
        Self {
            items: questions.into_iter().map(blank).collect(),
            ticks: format.ticks,
            pass: format.pass,
            fatal: format.fatal,
            time_left_s: minutes.map(|minutes| f64::from(minutes) * 60.0),
            is_handed_in: false,
            is_withdrawn: false,
        }
    }

    /// The questions, in order.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// With its first questions only.
    pub fn cut_to(mut self, count: usize) -> Self {
        self.items.truncate(count);
        self
    }

    /// Whether more than one choice of a question can be ticked.
    pub fn takes_several(&self, item: usize) -> bool {
        self.ticks == Ticks::Several
            && self
                .items
                .get(item)
                .is_some_and(|item| !item.question.is_scale)
    }

    /// Ticks a choice. Where several can be, a second tick takes it back; elsewhere it replaces the last.
    pub fn tick(&mut self, item: usize, choice: usize) {
        let (takes_several, is_over) = (self.takes_several(item), self.is_over());
        let Some(item) = self
            .items
            .get_mut(item)
            .filter(|item| choice < item.ticked.len() && !is_over)
        else {
            return;
        };
        if !takes_several {
            item.ticked.fill(false);
        }
        item.ticked[choice] ^= true;
    }

    /// Marks a question as one to come back to, or no longer.
    pub fn flag(&mut self, item: usize, is_flagged: bool) {
        if let Some(item) = self.items.get_mut(item) {
            item.is_flagged = is_flagged;
        }
    }

    /// Runs the clock.
    pub fn pass_time(&mut self, seconds: f64) {
        if let Some(left_s) = self.time_left_s.as_mut().filter(|_| !self.is_handed_in) {
            *left_s = (*left_s - seconds).max(0.0);
        }
    }

    /// The time that is left, if it is limited.
    pub fn time_left_s(&self) -> Option<f64> {
        self.time_left_s
    }

    /// Ends the answering.
    pub fn hand_in(&mut self) {
        self.is_handed_in = true;
    }

    /// Gives the sitting up, which fails it however much was right.
    pub fn withdraw(&mut self) {
        (self.is_handed_in, self.is_withdrawn) = (true, true);
    }

    /// Whether the sitting was given up.
    pub fn is_withdrawn(&self) -> bool {
        self.is_withdrawn
    }

    /// Whether it is too late to answer.
    pub fn is_over(&self) -> bool {
        self.is_handed_in || self.time_left_s.is_some_and(|left_s| left_s <= 0.0)
    }

    /// Marks the answers as they stand. No answer is a wrong one.
    pub fn mark(&self) -> Marks {
        let points = |item: &Item| u32::from(item.question.points);
        let wrong = || self.items.iter().filter(|item| !item.is_right());
        let total: u32 = self.items.iter().map(points).sum();
        let has_fatal_errors = self.fatal.is_some_and(|fatal| {
            wrong()
                .filter(|item| item.question.points >= fatal.points)
                .count()
                >= fatal.wrong.into()
        });
        Marks::new(
            total - wrong().map(points).sum::<u32>(),
            total,
            self.pass,
            has_fatal_errors,
        )
    }
}
