//! Words for exercises and for what is measured in them.

use giveway_assets::Text;
use giveway_drive::quantities::speed;
use giveway_drive::say;
use giveway_roads::SpeedUnit;
use giveway_school::practice::{Exercise, Fault, Measure, Outcome, Unit};

use crate::ui::{Wording, labels};

pub(crate) fn title(text: &Text, exercise: &Exercise) -> String {
    text.get(&format!("exercise-{}", exercise.id))
}

pub(crate) fn description(text: &Text, exercise: &Exercise) -> String {
    let id = format!("exercise-{}-help", exercise.id);
    if text.has(&id) {
        text.get(&id)
    } else {
        String::new()
    }
}

pub(crate) fn measure(text: &Text, measure: Measure) -> String {
    text.variant("measure", measure)
}

/// How to do better.
pub(crate) fn advice(text: &Text, measure: Measure) -> String {
    text.get(&(labels::variant_id("measure", measure) + "-help"))
}

pub(crate) fn value(text: &Text, measure: Measure, value: f32, unit: SpeedUnit) -> String {
    let (id, places) = match measure.unit() {
        Unit::Count => return format!("{value:.0}"),
        Unit::Kph => return speed(text, value * SpeedUnit::Kph.in_mps(), unit),
        Unit::Metres => ("practice-metres", if value < 5.0 { 2 } else { 1 }),
        Unit::Degrees => ("practice-degrees", 0),
        Unit::Seconds => ("practice-seconds", if value < 10.0 { 2 } else { 0 }),
        Unit::Mps2 => ("practice-braking", 1),
    };
    say!(text, id, value = labels::decimal(text, value, places))
}

pub(crate) fn fault(text: &Text, fault: &Fault, unit: SpeedUnit) -> String {
    let name = measure(text, fault.measure);
    if matches!(
        fault.measure,
        Measure::Abandoned | Measure::Belt | Measure::Handbrake
    ) {
        return name;
    }
    let value = value(text, fault.measure, fault.value, unit);
    say!(text, "practice-fault", measure = name, value = value)
}

pub(crate) fn verdict(text: &Text, outcome: &Outcome) -> String {
    let id = if outcome.passed {
        "practice-passed"
    } else {
        "practice-failed"
    };
    say!(text, id, score = outcome.score)
}
