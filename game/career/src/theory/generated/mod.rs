//! Questions that are made from the pack's own law, and so stay true under a mod.

pub(super) mod limits;
mod penalties;
pub(super) mod priority;
pub(super) mod signs;

use super::{Choice, Question, TestFormat, Topic, Words};

pub(super) fn questions(words: Words, format: &TestFormat, signs: &[signs::Sign]) -> Vec<Question> {
    [
        limits::questions(words, format),
        penalties::questions(words),
        priority::questions(words),
        signs::questions(words, signs),
    ]
    .concat()
}

/// A question with one right answer. Wrong ones that read like it, or like each other, are left out.
fn question(
    (id, topic, points): (String, Topic, u8),
    ask: String,
    right: String,
    wrong: impl IntoIterator<Item = String>,
    why: String,
) -> Question {
    let mut choices = vec![Choice {
        words: right,
        is_right: true,
    }];
    for words in wrong {
        if choices.iter().all(|choice| choice.words != words) {
            choices.push(Choice {
                words,
                is_right: false,
            });
        }
    }
    Question {
        id,
        topic,
        points,
        ask,
        choices,
        is_scale: false,
        why,
        picture: None,
    }
}

/// The positive figures within three steps of this one. A paper shows a random few of them, so
/// the middle one is no safe guess.
fn figures_near(figure: f32, step: f32) -> impl Iterator<Item = f32> {
    [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0]
        .into_iter()
        .map(move |steps| figure + steps * step)
        .filter(|near| *near > 0.0)
}
