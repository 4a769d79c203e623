//! Turns what is written in an exercise into metres, the right way round.

use std::collections::BTreeMap;

use bevy::math::{Rect, Vec2};
use giveway_ai::{Outfit, Path, Placement};
use giveway_assets::Location;
use giveway_roads::Side;
use giveway_sim::Glance;
use giveway_vehicle::VehicleSheet;

use super::exercise::{Hand, Look, Piece, Point, Row, Stroke, TaskFile};
use super::layout::{SPACING_M, Unfit};
use super::size::Ruler;
use super::{Exercise, Layout, Leg, Step, Task, Tolerance};

const LONGEST_PATH_M: f32 = 300.0;
const SPEEDS_KPH: (f32, f32) = (2.0, 60.0);
const HARDEST_KICK_DEG_PER_S: f32 = 180.0;

impl Layout {
    /// `chance`, from 0 to 1, settles whatever the exercise leaves to it.
    pub fn new(
        exercise: &Exercise,
        sheet: &VehicleSheet,
        kerbside: Side,
        chance: f32,
    ) -> Result<Self, Unfit> {
        Self::drawn(exercise, sheet, kerbside, chance, None)
    }

    /// As [`Self::new`], on a street that is so wide. That has its own kerbs, paint and parked cars.
    pub(super) fn on_a_street(
        exercise: &Exercise,
        sheet: &VehicleSheet,
        kerbside: Side,
        road_m: f32,
    ) -> Result<Self, Unfit> {
        Ok(Self {
            lines: Vec::new(),
            cones: Vec::new(),
            is_on_a_street: true,
            ..Self::drawn(exercise, sheet, kerbside, 0.5, Some(road_m))?
        })
    }

    fn drawn(
        exercise: &Exercise,
        sheet: &VehicleSheet,
        kerbside: Side,
        chance: f32,
        road_m: Option<f32>,
    ) -> Result<Self, Unfit> {
        if !exercise.suits(sheet) {
            return Err(Unfit::WrongVehicle);
        }
        let outfit = Outfit::of(sheet, exercise.with_trailer);
        let sizes = exercise
            .sizes
            .iter()
            .chain(exercise.class_sizes.get(&sheet.class).into_iter().flatten());
        let ruler = Ruler::new(
            &outfit,
            chance,
            road_m,
            sizes.map(|(name, size)| (name.as_str(), size)).collect(),
        );
        let draught = Draught {
            ruler,
            outfit,
            kerbside,
            chance,
            sheet,
        };
        let layout = draught.draw(exercise);
        draught
            .ruler
            .into_problems()
            .into_result(layout)
            .map_err(Unfit::Faulty)
    }
}

struct Draught<'a> {
    ruler: Ruler<'a>,
    outfit: Outfit,
    kerbside: Side,
    chance: f32,
    sheet: &'a VehicleSheet,
}

impl Draught<'_> {
    fn draw(&self, exercise: &Exercise) -> Layout {
        let start = Placement::new(self.point(&exercise.start), 0.0);
        let mut at = Path::new(start, false);
        let steps = exercise.steps.iter().map(|step| {
            let step = Step {
                id: step.id.value.clone(),
                task: self.task(&step.task, &at, &step.id.at),
            };
            step.path().into_iter().for_each(|path| at = path.clone());
            step
        });
        let stroke = |stroke| self.stroke(stroke, &exercise.at);
        let tolerances = exercise.tolerances.iter().map(|(measure, tolerance)| {
            let good = self.ruler.at_least(&tolerance.good, 0.0);
            (
                *measure,
                Tolerance {
                    good,
                    limit: tolerance
                        .limit
                        .as_ref()
                        .map(|limit| self.ruler.at_least(limit, good)),
                },
            )
        });
        let mut layout = Layout {
            outfit: self.outfit,
            kerbside: self.kerbside,
            start,
            steps: steps.collect(),
            kerbs: exercise.kerbs.iter().map(stroke).collect(),
            lines: (exercise.lines.iter())
                .map(|line| stroke(line).iter().map(|at| at.position).collect())
                .collect(),
            cones: exercise
                .cones
                .iter()
                .flat_map(|row| self.row(row))
                .collect(),
            gates: exercise
                .gates
                .iter()
                .map(|(from, to)| [from, to].map(|end| self.point(end)))
                .collect(),
            slippery: exercise.slippery.as_ref().map(|corners| self.rect(corners)),
            is_on_a_street: false,
            tolerances: BTreeMap::new(),
            bounds: Rect::EMPTY,
        };
        layout.tolerances = tolerances
            .filter(|(measure, _)| layout.calls_for(*measure))
            .collect();
        layout.bounds = layout
            .points()
            .fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
        layout
    }

    fn task(&self, task: &TaskFile, before: &Path, at: &Location) -> Task {
        match task {
            TaskFile::FastenBelt => Task::FastenBelt,
            TaskFile::StartEngine => Task::StartEngine,
            TaskFile::SelectGear => Task::SelectGear,
            TaskFile::Look(looks) => {
                Task::Look(looks.iter().map(|look| self.glance(*look)).collect())
            }
            TaskFile::Signal(hand) => Task::Signal(self.side(*hand)),
            TaskFile::StopAtOnce { room_m } => Task::StopAtOnce(
                Path::new(before.end(), before.is_reversing()).straight(self.ruler.within(
                    room_m,
                    1.0,
                    LONGEST_PATH_M,
                )),
            ),
            TaskFile::Drive {
                path,
                speed_kph,
                reverse,
                then,
                line_m,
                bay,
                kick_deg_per_s,
            } => {
                let path = self.path(Path::new(before.end(), *reverse), path, at);
                if path.tightest_curvature() * self.outfit.radius_m > 1.001 {
                    let message = format!(
                        "this path bends more tightly than `radius` for the vehicle `{}`",
                        self.sheet.id
                    );
                    self.ruler.object(at, message);
                }
                // Any digit far down in the chance serves as a second toss.
                let side = if (self.chance * 1000.0).fract() < 0.5 {
                    1.0
                } else {
                    -1.0
                };
                let kick = kick_deg_per_s
                    .as_ref()
                    .map(|kick| self.ruler.within(kick, 0.0, HARDEST_KICK_DEG_PER_S));
                Task::Drive(Leg {
                    speed_mps: self.ruler.within(speed_kph, SPEEDS_KPH.0, SPEEDS_KPH.1) / 3.6,
                    then: *then,
                    line: (line_m.as_ref()).map(|gap| self.line_beyond(&path, self.ruler.get(gap))),
                    bay: bay.as_deref().map(|corners| self.rect(corners)),
                    kick_rad_per_s: side * kick.unwrap_or(0.0).to_radians(),
                    path,
                })
            }
        }
    }

    fn path(&self, empty: Path, pieces: &[Piece], at: &Location) -> Path {
        let ruler = &self.ruler;
        let path = pieces
            .iter()
            .fold(empty.clone(), |path, piece| match piece {
                Piece::Straight(length) => path.straight(ruler.get(length)),
                Piece::Turn(angle, radius) => path.turn(
                    self.leftward(ruler.get(angle)).to_radians(),
                    ruler.at_least(radius, 0.1),
                ),
                Piece::Shift(along, across) => {
                    path.shift(ruler.at_least(along, 0.1), self.leftward(ruler.get(across)))
                }
                Piece::To(point, heading) => {
                    let heading_rad = self.leftward(ruler.get(heading)).to_radians();
                    path.to(
                        Placement::new(self.point(point), heading_rad),
                        self.outfit.radius_m,
                    )
                }
            });
        if (SPACING_M..=LONGEST_PATH_M).contains(&path.length_m()) {
            return path;
        }
        ruler.object(
            at,
            format!(
                "a path must be from {SPACING_M} to {LONGEST_PATH_M} m long, and one here is {} m",
                path.length_m()
            ),
        );
        empty
    }

    fn stroke(&self, stroke: &Stroke, at: &Location) -> Vec<Placement> {
        let heading_rad = self
            .leftward(self.ruler.get(&stroke.heading_deg))
            .to_radians();
        let empty = Path::new(Placement::new(self.point(&stroke.from), heading_rad), false);
        self.path(empty, &stroke.path, at)
            .samples(SPACING_M)
            .collect()
    }

    fn row(&self, row: &Row) -> impl Iterator<Item = Vec2> + use<> {
        let from = self.point(&row.from);
        let to = self.point(&row.to);
        let gaps = row.count.max(2) - 1;
        (0..row.count).map(move |index| from.lerp(to, f32::from(index) / f32::from(gaps)))
    }

    /// A line so far beyond the leading bumper at a path's end, which faces the way that the vehicle goes.
    fn line_beyond(&self, path: &Path, gap_m: f32) -> Placement {
        let bumper_m = match path.way() > 0.0 {
            true => self.outfit.front_m,
            false => self.outfit.rear_m,
        };
        let end = path.end();
        let direction = end.direction * path.way();
        Placement { direction, ..end }.ahead(bumper_m + gap_m)
    }

    fn rect(&self, (one, other): &(Point, Point)) -> Rect {
        Rect::from_corners(self.point(one), self.point(other))
    }

    fn point(&self, (x, y): &Point) -> Vec2 {
        Vec2::new(self.ruler.get(x), self.leftward(self.ruler.get(y)))
    }

    fn leftward(&self, to_offside: f32) -> f32 {
        -to_offside * self.kerbside.leftward()
    }

    fn side(&self, hand: Hand) -> Side {
        match hand {
            Hand::Kerbside => self.kerbside,
            Hand::Offside => self.kerbside.opposite(),
        }
    }

    fn glance(&self, look: Look) -> Glance {
        match look {
            Look::InsideMirror => Glance::InsideMirror,
            Look::DoorMirror(hand) => Glance::DoorMirror(self.side(hand)),
            Look::Window(hand) => Glance::Window(self.side(hand)),
            Look::Shoulder(hand) => Glance::Shoulder(self.side(hand)),
        }
    }
}
