//! Questions about fines and points.

use giveway_drive::say;
use giveway_rules::{Penalty, Rule};

use super::choices::{figures_near, question};
use crate::theory::{Question, Topic, Words};

/// How many of the pack's other penalties are offered as wrong answers.
const NEIGHBOURS: usize = 5;

pub(super) fn questions(words: Words) -> Vec<Question> {
    // A figure that nobody has checked is not one to learn, and a court's is only typical.
    let checked = words
        .pack
        .rules()
        .iter()
        .filter(|rule| rule.unverified.is_none());
    let fines = checked.filter_map(|rule| {
        Some(fine(
            rule,
            rule.penalties().next().filter(|least| !least.court)?,
            words,
        ))
    });
    fines.chain(points(words)).collect()
}

fn fine(rule: &Rule, least: Penalty, words: Words) -> Question {
    let mut others: Vec<Penalty> = words
        .pack
        .rules()
        .iter()
        .flat_map(Rule::penalties)
        .filter(|other| !other.court)
        .collect();
    // A pack with few penalties still needs wrong answers.
    others.extend([2.0, 3.0, 5.0].map(|times| Penalty {
        fine: (least.fine * times).max(10.0 * times),
        ..least
    }));
    let remoteness = |other: &Penalty| {
        (other.fine + 1.0).max(least.fine + 1.0) / (other.fine + 1.0).min(least.fine + 1.0)
    };
    others.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)).then(a.weigh(b)));
    let title = rule.title(words.text);
    let values = [
        ("offence", title.into()),
        ("penalty", words.penalty(least).into()),
        ("law", rule.law.as_str().into()),
    ];
    let why = match rule
        .penalties()
        .last()
        .filter(|most| words.penalty(*most) != words.penalty(least))
    {
        Some(most) => words.with(
            "why-penalty-range",
            &[&values[..], &[("most", words.penalty(most).into())]].concat(),
        ),
        None => words.with("why-penalty", &values),
    };
    let heading = (format!("penalty/{}", rule.id), Topic::Fines, 2);
    let wrong = others.into_iter().map(|other| words.penalty(other));
    let mut question = question(
        heading,
        words.with("ask-penalty", &values),
        words.penalty(least),
        wrong,
        why,
    );
    question.choices.truncate(1 + NEIGHBOURS);
    question
}

fn points(words: Words) -> Vec<Question> {
    let record = &words.pack.enforcement.record;
    let about = |id: String, ask: String, points: u16, sanction| {
        let wrong = figures_near(points.into(), 2.0).map(|near| words.points(near as u16));
        let values = [
            ("points", words.points(points).into()),
            ("sanction", words.sanction(sanction).into()),
        ];
        question(
            (id, Topic::Law, 2),
            ask,
            words.points(points),
            wrong,
            words.with("why-points", &values),
        )
    };
    let limits = record.limits.iter().enumerate().map(|(index, limit)| {
        let ask = match limit.within_days {
            Some(days) => say!(words, "ask-points-within", period = words.period(days)),
            None => words.get("ask-points"),
        };
        about(format!("points/{index}"), ask, limit.points, limit.sanction)
    });
    let new_driver = record.new_driver.iter().flat_map(|terms| {
        let period = words.period(terms.days);
        let values = [("period", period.as_str().into())];
        let wrong = [0.25, 0.5, 1.5, 2.5]
            .map(|share| words.period((f64::from(terms.days) * share).round() as u32));
        let heading = ("points/probation".to_owned(), Topic::Law, 2);
        let length = question(
            heading,
            words.get("ask-probation"),
            period.clone(),
            wrong,
            words.with("why-probation", &values),
        );
        let total = terms.points.map(|points| {
            about(
                "points/new".to_owned(),
                words.with("ask-points-new", &values),
                points,
                terms.sanction,
            )
        });
        [
            Some(length).filter(|length| length.choices.len() > 1),
            total,
        ]
        .into_iter()
        .flatten()
    });
    limits.chain(new_driver).collect()
}
