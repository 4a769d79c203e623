//! An exercise worked out for one vehicle and one side of the road, with x ahead and y to the left.

use std::collections::BTreeMap;

use bevy::math::{Rect, Vec2};
use giveway_ai::{Order, Outfit, Path, Placement};
use giveway_assets::Problems;
use giveway_roads::Side;
use giveway_sim::Glance;

use super::{Halt, Measure, Tolerance};

/// The spacing of the points of kerbs and lines.
pub(super) const SPACING_M: f32 = 0.5;

/// Why an exercise cannot be begun.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Unfit {
    #[error("the exercise is not meant for this vehicle")]
    WrongVehicle,
    #[error("this town has no practice ground")]
    NoGround,
    #[error("this town's practice ground is too small for the exercise in this vehicle")]
    GroundTooSmall,
    #[error(transparent)]
    Faulty(Problems),
}

/// Everything that stands on the ground for an exercise, and what is to be done there.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The vehicle that it is for.
    pub outfit: Outfit,
    /// The side of the road that is driven on.
    pub kerbside: Side,
    /// Where the last axle starts.
    pub start: Placement,
    /// What to do, in order.
    pub steps: Vec<Step>,
    /// The faces of kerbs. The stones lie on the kerbside of each.
    pub kerbs: Vec<Vec<Placement>>,
    /// Painted lines.
    pub lines: Vec<Vec<Vec2>>,
    /// Cones.
    pub cones: Vec<Vec2>,
    /// Lines that the last axle must cross.
    pub gates: Vec<[Vec2; 2]>,
    /// A patch with little grip.
    pub slippery: Option<Rect>,
    /// Whether its kerbs are a real street's, so that nothing is to be built or painted.
    pub is_on_a_street: bool,
    /// What is marked.
    pub tolerances: BTreeMap<Measure, Tolerance>,
    /// Holds all of it, and all the ground that the vehicle sweeps.
    pub bounds: Rect,
}

/// One prompt's worth of an exercise.
#[derive(Clone, Debug)]
pub struct Step {
    /// The message `exercise-<exercise>-<id>` is its prompt, if there is one.
    pub id: String,
    /// What is to be done.
    pub task: Task,
}

/// What a [`Step`] asks for.
#[derive(Clone, Debug)]
pub enum Task {
    /// The seat belt.
    FastenBelt,
    /// A running engine.
    StartEngine,
    /// The gear for the next leg.
    SelectGear,
    /// Each of these looks.
    Look(Vec<Glance>),
    /// This indicator.
    Signal(Side),
    /// A stretch of driving.
    Drive(Leg),
    /// An emergency stop, somewhere on this path.
    StopAtOnce(Path),
}

/// A stretch of driving in one direction.
#[derive(Clone, Debug)]
pub struct Leg {
    /// The guide line of the last axle.
    pub path: Path,
    /// The speed that it is demonstrated at.
    pub speed_mps: f32,
    /// How it ends.
    pub then: Halt,
    /// The middle of the line that the front bumper is to stop at.
    pub line: Option<Placement>,
    /// What the last body is to be parked in.
    pub bay: Option<Rect>,
    /// The leftward spin with which a plate throws the vehicle as it begins.
    pub kick_rad_per_s: f32,
}

impl Leg {
    /// Whether the vehicle is at rest at its end.
    pub fn stops(&self) -> bool {
        matches!(self.then, Halt::Stop | Halt::Park)
    }
}

impl Step {
    /// Its leg, if it is a stretch of driving.
    pub fn leg(&self) -> Option<&Leg> {
        match &self.task {
            Task::Drive(leg) => Some(leg),
            _ => None,
        }
    }

    /// Its guide line, if the vehicle moves in it.
    pub fn path(&self) -> Option<&Path> {
        match &self.task {
            Task::Drive(Leg { path, .. }) | Task::StopAtOnce(path) => Some(path),
            _ => None,
        }
    }
}

impl Layout {
    /// For a driver with no controls to look round with.
    pub fn leave_out_looks(&mut self) {
        self.tolerances.remove(&Measure::Looks);
        self.steps
            .retain(|step| !matches!(step.task, Task::Look(_)));
    }

    /// The corners of the whole outfit, standing in line with its last axle at `axle`: anticlockwise from the rear right.
    pub fn outline(&self, axle: Placement) -> [Vec2; 4] {
        let Outfit {
            front_m,
            rear_m,
            width_m,
            ..
        } = self.outfit;
        [
            (-rear_m, -0.5),
            (front_m, -0.5),
            (front_m, 0.5),
            (-rear_m, 0.5),
        ]
        .map(|(ahead_m, side)| axle.point(Vec2::new(ahead_m, side * width_m)))
    }

    /// The ends of a leg's stop line.
    pub fn line_ends(&self, leg: &Leg) -> Option<[Vec2; 2]> {
        let half_m = self.outfit.width_m / 2.0 + 0.7;
        leg.line
            .map(|line| [-half_m, half_m].map(|left_m| line.point(Vec2::Y * left_m)))
    }

    /// The model answer, for a layout that lies in `frame`.
    pub fn orders(&self, frame: Placement) -> Vec<Order> {
        let mut orders = Vec::new();
        let mut run: Option<(Path, f32)> = None;
        for step in &self.steps {
            match &step.task {
                Task::FastenBelt => orders.push(Order::FastenBelt),
                Task::StartEngine => orders.push(Order::StartEngine),
                Task::SelectGear => {}
                Task::Look(glances) => orders.extend(glances.iter().copied().map(Order::Look)),
                Task::Signal(side) => orders.push(Order::Signal(*side)),
                Task::Drive(leg) => {
                    run = Some(match run {
                        Some((path, speed_mps)) => {
                            (path.then(&leg.path), speed_mps.min(leg.speed_mps))
                        }
                        None => (leg.path.placed(frame), leg.speed_mps),
                    });
                    orders.extend(
                        run.take_if(|_| leg.stops())
                            .map(|(path, speed_mps)| Order::Follow(path, speed_mps)),
                    );
                    orders.extend((leg.then == Halt::Park).then_some(Order::Secure));
                }
                Task::StopAtOnce(_) => {
                    orders.extend(
                        run.take()
                            .map(|(path, speed_mps)| Order::Follow(path, speed_mps)),
                    );
                    orders.extend([Order::StopAtOnce, Order::Secure]);
                }
            }
        }
        orders
    }

    /// Whether there is anything in the layout for a measure to be taken of.
    pub(super) fn calls_for(&self, measure: Measure) -> bool {
        let has = |wanted: fn(&Task) -> bool| self.steps.iter().any(|step| wanted(&step.task));
        match measure {
            Measure::Cones => !self.cones.is_empty(),
            Measure::Kerbs | Measure::KerbGap => !self.kerbs.is_empty(),
            Measure::Looks => has(|task| matches!(task, Task::Look(_))),
            Measure::Signal => has(|task| matches!(task, Task::Signal(_))),
            Measure::Belt => has(|task| matches!(task, Task::FastenBelt)),
            Measure::Handbrake => {
                has(|task| matches!(task, Task::Drive(leg) if leg.then == Halt::Park))
            }
            _ => true,
        }
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Vec2> {
        let swept = self
            .steps
            .iter()
            .filter_map(Step::path)
            .flat_map(|path| path.samples(SPACING_M));
        let patches = self
            .steps
            .iter()
            .filter_map(|step| step.leg()?.bay)
            .chain(self.slippery);
        (swept.flat_map(|axle| self.outline(axle)))
            .chain(patches.flat_map(|patch| [patch.min, patch.max]))
            .chain(self.kerbs.iter().flatten().map(|stone| stone.position))
            .chain(self.lines.iter().flatten().chain(&self.cones).copied())
    }
}
