//! The theory test, hazard perception and the highway code of a pack.
//!
//! [`Theory::load`] gathers a pack's written questions, and makes more from its road code and its
//! offences. [`Theory::paper`] draws a [`Paper`] to answer, a [`Studio`] films the [`Clip`]s of a pack
//! that tests hazard perception, and [`Theory::result`] marks both. A [`Candidate`] answers and watches
//! for an autopilot.

mod candidate;
mod code;
mod draw;
mod files;
mod format;
mod generated;
mod hazard;
mod paper;
mod question;
mod words;
mod written;

use crate::pack_file;
use std::sync::Arc;

use giveway_assets::{Content, Problems, Result, Text};
use giveway_rules::RulePack;
use giveway_sim::Seed;

pub use candidate::Candidate;
pub use code::{Article, Chapter};
pub use format::{Draw, FatalErrors, Part, PassRule, TestFormat, Ticks};
pub use hazard::{Clip, ClipScore, DevelopingHazard, HazardTerms, Studio};
pub use paper::{Item, Marks, Paper};
pub use question::{Arm, Choice, Diagram, Layout, Lights, Picture, Question, Topic};
pub use words::Words;

/// All that a pack's learners are taught and asked, in one language.
#[derive(Debug)]
pub struct Theory {
    /// The law that it is about.
    pub pack: Arc<RulePack>,
    /// The form of the test.
    pub format: TestFormat,
    questions: Vec<Question>,
    code: Vec<Chapter>,
}

/// The outcome of one sitting.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct TheoryResult {
    /// How the questions went.
    pub questions: Marks,
    /// How hazard perception went, where the pack tests it.
    pub hazards: Option<Marks>,
    /// Whether every part was passed.
    pub passed: bool,
}

impl Theory {
    /// Loads a pack's theory in the language of `text`, reporting everything that is wrong with it.
    ///
    /// The language changes only the words: one seed draws the same paper in all.
    pub fn load(content: &Content, pack: Arc<RulePack>, text: &Text) -> Result<Self> {
        let (format_file, questions_file) = (
            pack_file::layered(content, &pack.id, "theory")?,
            pack_file::layered(content, &pack.id, "questions")?,
        );
        let words = Words::new(&pack, text);
        let mut problems = Problems::new();
        let written = written::read(&questions_file, content, words, &mut problems);
        let Some(format) = problems.collect(TestFormat::read(&format_file)) else {
            return Err(problems);
        };
        let signs = generated::signs::read(&format, content, words, &mut problems);
        let questions = [written, generated::questions(words, &format, &signs)].concat();
        if problems.is_empty() && questions.len() < format.question_count() {
            let (wanted, found) = (format.question_count(), questions.len());
            let message = format!(
                "the test asks {wanted} questions, but the pack `{}` has only {found}",
                pack.id
            );
            problems.push(format_file.problem_at("parts", message));
        }
        let code = code::chapters(words, &signs);
        problems.into_result(Self {
            pack,
            format,
            questions,
            code,
        })
    }

    /// Checks a pack's theory in every installed language.
    pub fn check(content: &Content, pack: &Arc<RulePack>) -> Result<()> {
        let english = Self::load(content, Arc::clone(pack), &Text::new(content, "en")?)?;
        let mut problems = Problems::new();
        for language in content.ids("text").iter().filter(|id| *id != "en") {
            let translated = Text::new(content, language)
                .and_then(|text| Self::load(content, Arc::clone(pack), &text));
            if let Some(translated) = problems.collect(translated) {
                problems.extend(written::mismatches(
                    &english.questions,
                    &translated.questions,
                    language,
                ));
            }
        }
        problems.into_result(())
    }

    /// Every question that can be asked, with all its choices.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The highway code.
    pub fn code(&self) -> &[Chapter] {
        &self.code
    }

    /// The questions of one sitting.
    pub fn paper(&self, seed: u64) -> Paper {
        let mut rng = Seed(seed).stream("theory paper");
        let drawn = draw::paper(&self.questions, &self.format, &mut rng);
        Paper::new(drawn, &self.format, self.format.minutes)
    }

    /// Every question on a topic, or on all, in a random order and without a time limit.
    pub fn practice(&self, topic: Option<Topic>, seed: u64) -> Paper {
        let mut rng = Seed(seed).stream("theory practice");
        Paper::new(
            draw::practice(&self.questions, topic, &self.format, &mut rng),
            &self.format,
            None,
        )
    }

    /// Marks a sitting. A clip that is missing from `clips` scores nothing.
    pub fn result(&self, paper: &Paper, clips: &[ClipScore]) -> TheoryResult {
        let questions = paper.mark();
        let hazards = self
            .format
            .hazard_perception
            .as_ref()
            .map(|terms| terms.mark(clips));
        let passed = !paper.is_withdrawn()
            && questions.passed
            && hazards.is_none_or(|hazards| hazards.passed);
        TheoryResult {
            questions,
            hazards,
            passed,
        }
    }
}
