//! `theory.ron`: how many questions are asked, how they are answered and what passes.

use std::collections::BTreeMap;

use giveway_assets::{Checks, Document, Result, Spanned, within};
use serde::{Deserialize, Serialize};

use super::{HazardTerms, Topic};

/// No fee or span of days is larger.
const MOST: f64 = 1e6;

/// The form of a pack's theory test.
#[derive(Clone, Debug, Deserialize)]
pub struct TestFormat {
    /// The parts of the paper, which are asked in the order of their ids.
    pub parts: BTreeMap<String, Part>,
    /// The time allowed for the questions, if it is limited.
    pub minutes: Option<f32>,
    /// How many choices a question shows.
    pub choices: u8,
    /// How many of them may be right.
    pub ticks: Ticks,
    /// Whether a speed limit is answered by setting the figure, with no choices to see.
    pub asks_figures: bool,
    /// The share of papers that ask about a fine. None asks about two.
    pub fine_share: f64,
    /// What passes.
    pub pass: PassRule,
    /// The errors that fail whatever the total.
    pub fatal: Option<FatalErrors>,
    /// The second half of the test, if it has one.
    pub hazard_perception: Option<HazardTerms>,
    /// What it costs, in the pack's currency.
    pub fee: f64,
    /// How many sittings one fee pays for.
    pub sittings_per_fee: u32,
    /// The wait after a failure.
    pub retake_days: u32,
    /// How long a pass entitles a learner to take the practical test.
    pub valid_days: u32,
    pub(super) signs: BTreeMap<Spanned<String>, SignFile>,
}

/// A run of questions.
#[derive(Clone, Debug, Deserialize)]
pub struct Part {
    /// What they are about. With none, they are about whatever no other part names.
    #[serde(default)]
    pub topics: Vec<Topic>,
    /// How many there are, of each weight.
    pub draws: Vec<Draw>,
}

/// Some questions of one weight.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Draw {
    /// How many.
    pub questions: u8,
    /// Questions of this weight are drawn, and count as much. Without it, any are drawn and count 1.
    pub points: Option<u8>,
}

/// How a question is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ticks {
    /// One choice is right.
    One,
    /// One or more are right, and exactly those must be ticked.
    Several,
}

/// What passes, as the country itself puts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PassRule {
    /// At least this many points won.
    Score(u32),
    /// At most this many points lost.
    Errors(u32),
}

/// So many wrong answers to questions of so many points, or more, fail the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct FatalErrors {
    /// The weight from which an error counts.
    pub points: u8,
    /// How many fail.
    pub wrong: u8,
}

impl TestFormat {
    /// How many questions are asked.
    pub fn question_count(&self) -> usize {
        self.draws().map(|draw| usize::from(draw.questions)).sum()
    }

    /// What they are worth together.
    pub fn total_points(&self) -> u32 {
        self.draws()
            .map(|draw| u32::from(draw.questions) * u32::from(draw.points.unwrap_or(1)))
            .sum()
    }

    /// Whether some questions count for more than others.
    pub fn is_weighted(&self) -> bool {
        self.draws().any(|draw| draw.points.is_some())
    }

    /// What is due for a sitting by someone who has failed this many.
    pub fn fee_after(&self, failures: u32) -> f64 {
        if failures.is_multiple_of(self.sittings_per_fee) {
            self.fee
        } else {
            0.0
        }
    }

    fn draws(&self) -> impl Iterator<Item = &Draw> {
        self.parts.values().flat_map(|part| &part.draws)
    }

    pub(super) fn read(document: &Document) -> Result<Self> {
        let format: Self = document.read()?;
        let mut checks = Checks::of(document);
        if format.question_count() == 0 {
            checks.require("parts", false, "the test must ask at least one question");
            return checks.finish(format);
        }
        let (PassRule::Score(pass) | PassRule::Errors(pass)) = format.pass;
        checks.within(
            "minutes",
            format.minutes.map_or(1.0, f64::from),
            0.1..=600.0,
        );
        checks.within("pass", pass, 0..=format.total_points());
        let fatal = format.fatal.map_or(1, |fatal| fatal.wrong);
        checks.within("fatal.wrong", fatal, 1..=255);
        within!(checks, "", format, {
            choices: 2..=6,
            fine_share: 0.0..=1.0,
            fee: 0.0..=MOST,
            sittings_per_fee: 1.0..=MOST,
            retake_days: 0.0..=MOST,
            valid_days: 1.0..=MOST,
        });
        for (id, part) in &format.parts {
            for (index, draw) in part.draws.iter().enumerate() {
                let path = format!("parts.{id}.draws.{index}.points");
                checks.within(&path, draw.points.unwrap_or(1), 1..=255);
            }
        }
        if let Some(hazards) = &format.hazard_perception {
            let clips = f64::from(hazards.clips);
            within!(checks, "hazard_perception.", hazards, {
                clips: 1..=50,
                hazards: clips..=2.0 * clips,
                top_score: 1..=10,
                pass: 0..=hazards.total(),
                most_responses_a_minute: 6..=600,
                rhythm: 3..=255,
            });
        }
        checks.finish(format)
    }
}

/// One entry of a format's `signs`.
#[derive(Clone, Debug, Deserialize)]
pub(in crate::theory) struct SignFile {
    pub(super) kind: SignKind,
    /// The town's speed limit if it is left out.
    pub(super) figure: Option<u16>,
    /// A sign that spells out its meaning makes no question.
    #[serde(default)]
    pub(super) obvious: bool,
}

/// Wrong answers are the meanings of other signs of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(in crate::theory) enum SignKind {
    Order,
    Ban,
    Warning,
    Information,
}
