//! How faults are graded, and when they add up to a fail.

use std::collections::BTreeMap;

use giveway_assets::Spanned;
use giveway_rules::{Incident, Outcome, Reading};
use serde::Deserialize;

use super::mark::Severity;
use super::{Mark, Syllabus};

/// The rule under which the examiner's taking over is marked.
pub(super) const INTERVENTION: &str = "intervention";

/// What a pack calls a [`Severity`], and what it costs.
#[derive(Clone, Debug, Deserialize)]
pub struct Grade {
    /// The message `grade-<id>` is its name.
    pub id: String,
    /// What it adds to the count.
    #[serde(default)]
    pub weight: u16,
    /// Whether one is enough to fail.
    #[serde(default)]
    pub fails: bool,
}

impl Grade {
    /// Its name.
    pub fn name_in(&self, text: &giveway_assets::Text) -> String {
        super::names::named(text, "grade", &self.id)
    }
}

#[derive(Debug, Deserialize)]
pub(super) struct Grades {
    minor: Grade,
    serious: Grade,
    dangerous: Grade,
}

impl Grades {
    pub fn of(&self, severity: Severity) -> &Grade {
        match severity {
            Severity::Minor => &self.minor,
            Severity::Serious => &self.serious,
            Severity::Dangerous => &self.dangerous,
        }
    }
}

/// How the breach of one rule is marked.
#[derive(Debug, Deserialize)]
pub(super) struct FaultTerms {
    pub severity: Severity,
    /// The lesson that cures it.
    pub lesson: Option<Spanned<String>>,
    /// Whether it is marked even where the law has no penalty for it.
    #[serde(default)]
    pub always: bool,
    /// Whether it is about where the driver looked, which a player may have left unmarked.
    #[serde(default)]
    pub look: bool,
    /// One of the rule's values, the figure in SI units from which the fault is graver, and what it then is.
    graver: Option<(String, f32, Severity)>,
    gravest: Option<(String, f32, Severity)>,
}

impl FaultTerms {
    /// Whatever the act, making someone brake is serious, and worse than that is dangerous.
    pub fn severity_of(terms: Option<&Self>, incident: &Incident) -> Severity {
        let by_outcome = match incident.outcome {
            Outcome::Harmless => Severity::Minor,
            Outcome::Hindered => Severity::Serious,
            _ => Severity::Dangerous,
        };
        let steps = terms
            .into_iter()
            .flat_map(|terms| terms.graver.iter().chain(&terms.gravest));
        let reached = steps.filter(|(name, least, _)| {
            incident.values.iter().any(|value| {
                value.name == *name
                    && matches!(value.reading, Reading::Number { si, .. } if si >= *least)
            })
        });
        let own = terms.map_or(Severity::Serious, |terms| terms.severity);
        reached
            .map(|(.., severity)| *severity)
            .fold(own.max(by_outcome), Severity::max)
    }
}

/// A fault that is made so many times counts as a graver one from then on.
#[derive(Debug, Deserialize)]
pub(super) struct Habit {
    /// The only rule that it holds for, if there is one.
    rule: Option<String>,
    severity: Severity,
    times: usize,
    becomes: Severity,
}

/// Raises the marks that have become a habit.
pub(super) fn note_habits(marks: &mut [Mark], habits: &[Habit], grades: &Grades) {
    let mut counts: BTreeMap<(String, Severity), usize> = BTreeMap::new();
    for mark in marks {
        let count = counts
            .entry((mark.rule.clone(), mark.severity))
            .or_default();
        *count += 1;
        if let Some(habit) = habits
            .iter()
            .filter(|habit| habit.rule.as_ref().is_none_or(|rule| *rule == mark.rule))
            .find(|habit| habit.severity == mark.severity && *count >= habit.times)
        {
            (mark.severity, mark.grade) = (habit.becomes, grades.of(habit.becomes).id.clone());
        }
    }
}

/// An intervention is no fault of its own if another led to it. That one is then as grave.
pub(super) fn blame_interventions(marks: &mut Vec<Mark>, syllabus: &Syllabus) {
    const SAME_ACT_S: f64 = 5.0;
    for intervention in marks
        .extract_if(.., |mark| mark.rule == INTERVENTION)
        .collect::<Vec<_>>()
    {
        let is_its_cause = |mark: &&mut Mark| (mark.t_s - intervention.t_s).abs() < SAME_ACT_S;
        match marks
            .iter_mut()
            .filter(is_its_cause)
            .max_by_key(|mark| mark.severity)
        {
            Some(cause) => {
                cause.severity = cause.severity.max(intervention.severity);
                cause.grade.clone_from(&syllabus.grade(cause.severity).id);
            }
            None => marks.push(intervention),
        }
    }
}

/// The count, and whether these marks pass under a limit.
pub(super) fn tally(marks: &[Mark], most_weight: u16, grades: &Grades) -> (u16, bool) {
    let weight = marks.iter().fold(0, |sum: u16, mark| {
        sum.saturating_add(grades.of(mark.severity).weight)
    });
    (
        weight,
        weight <= most_weight && !marks.iter().any(|mark| grades.of(mark.severity).fails),
    )
}

#[cfg(test)]
mod tests {
    use giveway_assets::Content;

    use super::Severity::*;
    use super::*;
    use crate::LicenceClass;

    /// Whether a car test passes with these faults, each of a rule of its own unless they are `alike`.
    fn passes(pack: &str, faults: &[(usize, Severity)], alike: bool) -> bool {
        let syllabus = Syllabus::load(&Content::shipped(), pack).unwrap();
        let severities = faults
            .iter()
            .flat_map(|(count, severity)| std::iter::repeat_n(*severity, *count));
        let mark = |(index, severity)| {
            syllabus.mark(
                &format!("rule {}", if alike { 0 } else { index }),
                severity,
                0.0,
                Default::default(),
            )
        };
        let mut marks: Vec<Mark> = severities.enumerate().map(mark).collect();
        note_habits(&mut marks, &syllabus.file.habits, &syllabus.file.grades);
        tally(
            &marks,
            syllabus.most_weight(LicenceClass::Car),
            &syllabus.file.grades,
        )
        .1
    }

    #[test]
    fn britain_allows_fifteen_driving_faults_and_nothing_worse() {
        assert_eq!(
            [15, 16].map(|count| passes("gb", &[(count, Minor)], false)),
            [true, false]
        );
        assert!(!passes("gb", &[(1, Serious)], false) && !passes("gb", &[(1, Dangerous)], false));
        assert_eq!(
            [4, 5].map(|count| passes("gb", &[(count, Minor)], true)),
            [true, false]
        );
    }

    #[test]
    fn germany_adds_errors_up_and_forgives_no_serious_one_twice() {
        assert_eq!(
            [9, 10].map(|count| passes("de", &[(count, Minor)], false)),
            [true, false]
        );
        assert_eq!(
            [0, 1].map(|light| passes("de", &[(3, Serious), (light, Minor)], false)),
            [true, false]
        );
        assert_eq!(
            [1, 2].map(|count| passes("de", &[(count, Serious)], true)),
            [true, false]
        );
        assert!(!passes("de", &[(1, Dangerous)], false));
    }

    #[test]
    fn california_allows_fifteen_errors_and_no_critical_one() {
        assert_eq!(
            [15, 16].map(|count| passes("us-ca", &[(count, Minor)], true)),
            [true, false]
        );
        assert!(
            !passes("us-ca", &[(1, Serious)], false) && !passes("us-ca", &[(1, Dangerous)], false)
        );
    }
}
