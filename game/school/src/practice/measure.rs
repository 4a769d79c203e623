//! What is measured in an exercise, and how that comes to faults and a score.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

/// A pass scores at least this, and a fail less.
pub const PASS_SCORE: u8 = 50;
/// What a minor fault costs when it is barely one, and when it nearly fails.
const MINOR_POINTS: (f32, f32) = (4.0, 15.0);

/// Something that is measured. Less is always better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Measure {
    /// How far the leading bumper stopped short of the line.
    LineGap,
    /// How far it stopped over the line.
    OverLine,
    /// From the kerbside tyres to the kerb, when parked.
    KerbGap,
    /// How far the body stuck out of its bay.
    Outside,
    /// How far askew it was parked.
    Angle,
    /// The furthest that it was from the guide line.
    Stray,
    /// Gates that it did not go through.
    Gates,
    /// How far below the set speed it was.
    TooSlow,
    /// How far above it, at the most.
    TooFast,
    /// From the command to the brake.
    Reaction,
    /// From the brake to rest, as it would have been from the set speed on a dry road.
    BrakingDistance,
    /// The hardest braking.
    Harshness,
    /// The furthest that it pointed away from the guide line.
    Slide,
    /// The sharpest angle between vehicle and trailer.
    Fold,
    /// Shunts beyond those that the exercise has.
    Corrections,
    /// Cones knocked over.
    Cones,
    /// Times that a tyre touched a kerb.
    Kerbs,
    /// Looks that were not taken before moving.
    Looks,
    /// Signals that were not given before moving.
    Signal,
    /// Moving off without the seat belt.
    Belt,
    /// Parking without the handbrake.
    Handbrake,
    /// Times that the engine stalled.
    Stalls,
    /// The furthest that it rolled against its gear.
    RollBack,
    /// How long it all took. The attempt ends at the limit.
    Time,
    /// Leaving the exercise's ground, overturning, or changing vehicle. It always fails.
    Abandoned,
}

/// What a [`Measure`] is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Unit {
    Count,
    Metres,
    Degrees,
    Seconds,
    Kph,
    Mps2,
}

/// The heading under which an examiner would mark a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum FaultKind {
    Control,
    Accuracy,
    Observation,
    KerbOrCone,
    Stall,
    RollBack,
}

impl Measure {
    /// The heading of its faults.
    pub fn kind(self) -> FaultKind {
        use Measure::*;
        match self {
            LineGap | OverLine | KerbGap | Outside | Angle | Stray | Gates => FaultKind::Accuracy,
            Cones | Kerbs => FaultKind::KerbOrCone,
            Looks | Signal => FaultKind::Observation,
            Stalls => FaultKind::Stall,
            RollBack => FaultKind::RollBack,
            TooSlow | TooFast | Reaction | BrakingDistance | Harshness | Slide | Fold
            | Corrections | Belt | Handbrake | Time | Abandoned => FaultKind::Control,
        }
    }

    /// What its values and tolerances are in.
    pub fn unit(self) -> Unit {
        use Measure::*;
        match self {
            LineGap | OverLine | KerbGap | Outside | Stray | BrakingDistance | RollBack => {
                Unit::Metres
            }
            Angle | Slide | Fold => Unit::Degrees,
            Reaction | Time => Unit::Seconds,
            TooSlow | TooFast => Unit::Kph,
            Harshness => Unit::Mps2,
            Gates | Corrections | Cones | Kerbs | Looks | Signal | Belt | Handbrake | Stalls
            | Abandoned => Unit::Count,
        }
    }
}

/// How much of a [`Measure`] is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Tolerance {
    /// More is a fault.
    pub good: f32,
    /// More fails the exercise. Without one, the fault is always minor.
    pub limit: Option<f32>,
}

impl Tolerance {
    pub(super) const NONE: Self = Self {
        good: 0.0,
        limit: Some(0.0),
    };

    /// Whether a value fails the exercise.
    pub(crate) fn is_failed_by(self, value: f32) -> bool {
        self.limit.is_some_and(|limit| value > limit)
    }
}

/// A measure that was out of tolerance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    /// Its heading.
    pub kind: FaultKind,
    /// What was measured.
    pub measure: Measure,
    /// What that came to.
    pub value: f32,
    /// Whether it fails the exercise. Otherwise it is minor.
    pub fails: bool,
    /// What it takes off the score.
    pub points: u8,
    /// Where in the layout it was at its worst.
    pub at: Vec2,
}

impl Fault {
    pub(super) fn of(measure: Measure, value: f32, tolerance: Tolerance, at: Vec2) -> Option<Self> {
        let Tolerance { good, limit } = tolerance;
        let fails = tolerance.is_failed_by(value);
        let share = ((value - good) / limit.map_or(good.max(3.0), |limit| limit - good)).min(1.0);
        let minor_points = MINOR_POINTS.0 + (MINOR_POINTS.1 - MINOR_POINTS.0) * share;
        let points = if fails {
            101 - PASS_SCORE
        } else {
            minor_points.round() as u8
        };
        (value > good).then_some(Self {
            kind: measure.kind(),
            measure,
            value,
            fails,
            points,
            at,
        })
    }
}

/// How an attempt went.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Whether there was no failing fault.
    pub passed: bool,
    /// Out of 100.
    pub score: u8,
    /// The costliest first.
    pub faults: Vec<Fault>,
}

impl Outcome {
    pub(super) fn new(mut faults: Vec<Fault>) -> Self {
        faults.sort_by_key(|fault| std::cmp::Reverse(fault.points));
        let passed = faults.iter().all(|fault| !fault.fails);
        let left = faults
            .iter()
            .fold(100_u8, |left, fault| left.saturating_sub(fault.points));
        Self {
            passed,
            score: if passed { left.max(PASS_SCORE) } else { left },
            faults,
        }
    }
}
