//! Picks the questions of a paper, and the choices that each shows.

use std::collections::BTreeMap;

use rand::prelude::*;

use super::{Draw, Part, Question, Revision, TestFormat, Ticks, Topic};

/// How many questions a round of practice asks.
const ROUND: usize = 20;

/// The bank must hold as many questions as the format asks.
pub(super) fn paper(bank: &[Question], format: &TestFormat, rng: &mut impl Rng) -> Vec<Question> {
    let mut unasked = spread_over_topics(bank, rng);
    let fine = (unasked.iter().copied())
        .find(|question| question.topic == Topic::Fines)
        .filter(|_| rng.gen_bool(format.fine_share));
    let is_spare = |question: &Question| {
        question.topic == Topic::Fines && fine.is_none_or(|fine| fine.id != question.id)
    };
    let covers = |part: &Part, topic: Topic| match part.topics.is_empty() {
        true => !format
            .parts
            .values()
            .any(|other| other.topics.contains(&topic)),
        false => part.topics.contains(&topic),
    };
    let mut paper = Vec::new();
    for part in format.parts.values() {
        let start = paper.len();
        for Draw { points, .. } in part
            .draws
            .iter()
            .flat_map(|draw| std::iter::repeat_n(*draw, draw.questions.into()))
        {
            // Where a mod has left too few of a kind, the nearest kind stands in.
            let misfit = |question: &Question| {
                (
                    is_spare(question),
                    !covers(part, question.topic),
                    points.map_or(0, |points| points.abs_diff(question.points)),
                )
            };
            if let Some(best) = (0..unasked.len()).min_by_key(|index| misfit(unasked[*index])) {
                paper.push(pose(unasked.remove(best), points.unwrap_or(1), format, rng));
            }
        }
        paper[start..].shuffle(rng);
    }
    paper
}

pub(super) fn practice(
    bank: &[Question],
    topic: Option<Topic>,
    revision: &Revision,
    format: &TestFormat,
    rng: &mut impl Rng,
) -> Vec<Question> {
    let mut wanted = spread_over_topics(bank, rng);
    wanted.retain(|question| question.is_about(topic));
    revision.sort(&mut wanted);
    wanted.truncate(ROUND);
    wanted.shuffle(rng);
    let points = |question: &Question| {
        if format.is_weighted() {
            question.points
        } else {
            1
        }
    };
    wanted
        .into_iter()
        .map(|question| pose(question, points(question), format, rng))
        .collect()
}

/// A random order in which a topic's share grows only with the root of its size, so that the many
/// questions about signs do not crowd out the rest.
fn spread_over_topics<'a>(bank: &'a [Question], rng: &mut impl Rng) -> Vec<&'a Question> {
    let mut topics: BTreeMap<Topic, Vec<&Question>> = BTreeMap::new();
    for question in bank {
        topics.entry(question.topic).or_default().push(question);
    }
    let mut placed = Vec::new();
    for mut questions in topics.into_values() {
        questions.shuffle(rng);
        let share = (questions.len() as f64).sqrt();
        for (rank, question) in questions.into_iter().enumerate() {
            placed.push(((rank as f64 + rng.r#gen::<f64>()) / share, question));
        }
    }
    placed.sort_by(|a, b| a.0.total_cmp(&b.0));
    placed.into_iter().map(|(_, question)| question).collect()
}

/// A question with only the choices that are shown, in the order in which they are.
fn pose(question: &Question, points: u8, format: &TestFormat, rng: &mut impl Rng) -> Question {
    let mut posed = Question {
        points,
        ..question.clone()
    };
    if posed.is_scale {
        return posed;
    }
    posed.choices.shuffle(rng);
    let (mut right, wrong): (Vec<_>, Vec<_>) = posed
        .choices
        .into_iter()
        .partition(|choice| choice.is_right);
    if format.ticks == Ticks::One {
        right.truncate(1);
    }
    posed.choices = right
        .into_iter()
        .chain(wrong)
        .take(format.choices.into())
        .collect();
    posed.choices.shuffle(rng);
    posed
}
