//! Setting up a wheel, step by step.

use crate::capture::JITTER;
use crate::{Action, Capture, ControlSettings, Family, Input, Snapshot, Travel};

/// How long the wheel must be held at a quarter turn.
const HOLD_S: f32 = 1.5;
/// The narrowest and widest wheels that are made, from stop to stop.
pub const WHEEL_RANGE_DEG: std::ops::RangeInclusive<f32> = 180.0..=2520.0;

/// What the wizard is asking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WizardStep {
    /// Turn the wheel left, then back.
    Steering,
    /// Hold it a quarter turn to the left.
    Range,
    /// Press a pedal to the floor and let go.
    Pedal(Action),
    /// Press a button or move a lever.
    Control(Action),
}

use WizardStep::{Control, Pedal, Range, Steering};

const STEPS: [WizardStep; 19] = [
    Steering,
    Range,
    Pedal(Action::Throttle),
    Pedal(Action::Brake),
    Pedal(Action::Clutch),
    Control(Action::Handbrake),
    Control(Action::Gear1),
    Control(Action::Gear2),
    Control(Action::Gear3),
    Control(Action::Gear4),
    Control(Action::Gear5),
    Control(Action::Gear6),
    Control(Action::Reverse),
    Control(Action::ShiftUp),
    Control(Action::ShiftDown),
    Control(Action::IndicateLeft),
    Control(Action::IndicateRight),
    Control(Action::Camera),
    Control(Action::Pause),
];

/// Asks for each control in turn and binds what the player moves.
#[derive(Clone, Debug)]
pub struct Wizard {
    index: usize,
    capture: Capture,
    held_at: f32,
    held_s: f32,
}

impl Default for Wizard {
    fn default() -> Self {
        Self::at(0)
    }
}

impl Wizard {
    fn at(index: usize) -> Self {
        let capture = Capture::new(Family::Wheel);
        let capture = if matches!(STEPS.get(index), Some(Control(_))) {
            capture
        } else {
            capture.axes_only()
        };
        Self {
            index,
            capture,
            held_at: 0.0,
            held_s: 0.0,
        }
    }

    /// What is being asked for; none when it has finished.
    pub fn step(&self) -> Option<WizardStep> {
        STEPS.get(self.index).copied()
    }

    /// How far through it is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.index as f32 / STEPS.len() as f32
    }

    /// Leaves this control as it is, along with the steps that make no sense without it.
    pub fn skip(&mut self) {
        let skipped = match self.step() {
            Some(Steering) => 2,
            Some(Control(Action::Gear1)) => Action::GEARS.len() + 1,
            _ => 1,
        };
        *self = Self::at((self.index + skipped).min(STEPS.len()));
    }

    /// Looks at one more frame, and moves on when the step has been done.
    pub fn watch(&mut self, snapshot: &Snapshot, step_s: f32, settings: &mut ControlSettings) {
        let done = match self.step() {
            None => None,
            Some(Range) => self
                .measure_range(snapshot, step_s, settings)
                .map(|range_deg| settings.wheel_range_deg = range_deg),
            Some(Steering) => self
                .capture
                .watch(snapshot, step_s)
                .map(|input| settings.rebind(Action::SteerLeft, input)),
            Some(Pedal(action) | Control(action)) => match self.capture.watch(snapshot, step_s) {
                // The wheel is still swinging back from the step before.
                Some(input) if is_steering_axis(&input, settings) => {
                    return *self = Self::at(self.index);
                }
                found => found.map(|input| settings.rebind(action, input)),
            },
        };
        if done.is_some() {
            *self = Self::at(self.index + 1);
        }
    }

    fn measure_range(
        &mut self,
        snapshot: &Snapshot,
        step_s: f32,
        settings: &ControlSettings,
    ) -> Option<f32> {
        let share = settings
            .bindings
            .of(Action::SteerLeft, Family::Wheel)
            .next()?
            .value(snapshot);
        self.held_s += step_s;
        if (share - self.held_at).abs() > JITTER {
            (self.held_at, self.held_s) = (share, 0.0);
        }
        // A quarter turn is 90 degrees of the half range; wheels are sold in steps of 30.
        let range_deg = (180.0 / share / 30.0).round() * 30.0;
        (self.held_s >= HOLD_S && WHEEL_RANGE_DEG.contains(&range_deg)).then_some(range_deg)
    }
}

fn is_steering_axis(input: &Input, settings: &ControlSettings) -> bool {
    settings
        .bindings
        .of(Action::SteerLeft, Family::Wheel)
        .any(|steering| match (steering, input) {
            (Input::Axis(wheel, axis, _), Input::Axis(source, index, _)) => {
                (wheel, axis) == (source, index)
            }
            _ => false,
        })
}

impl ControlSettings {
    /// Binds a captured input. An axis that steers one way is also bound to steer the other.
    pub fn rebind(&mut self, action: Action, input: Input) {
        let opposite = match action {
            Action::SteerLeft => Some(Action::SteerRight),
            Action::SteerRight => Some(Action::SteerLeft),
            _ => None,
        };
        let (Some(opposite), Input::Axis(source, index, stroke)) = (opposite, &input) else {
            return self.bindings.bind(action, input);
        };
        // A wheel's centre and stops are exact, and no hand finds them better. A stick needs slack.
        let (dead_zone, curve) = if input.family() == Family::Pad {
            crate::defaults::STICK
        } else {
            (0.0, 1.0)
        };
        let side = (stroke.full - stroke.rest).signum();
        for (action, full) in [(action, side), (opposite, -side)] {
            self.bindings.bind(
                action,
                Input::Axis(
                    source.clone(),
                    *index,
                    Travel {
                        rest: 0.0,
                        full,
                        dead_zone,
                        curve,
                    },
                ),
            );
        }
    }
}
