//! Paths made of straights and arcs, forwards or in reverse.

use std::f32::consts::TAU;

use bevy::math::Vec2;

/// An arc this close to a whole turn is a rounding of no turn at all.
const ROUNDING_RAD: f32 = 0.02;

/// A point in plan, and the way that a body there faces. It also serves as a frame, with x ahead and y to the left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The point.
    pub position: Vec2,
    /// A unit vector.
    pub direction: Vec2,
}

impl Placement {
    /// With the heading anticlockwise from x.
    pub fn new(position: Vec2, heading_rad: f32) -> Self {
        Self {
            position,
            direction: unit(heading_rad),
        }
    }

    /// Anticlockwise from x.
    pub fn heading_rad(self) -> f32 {
        libm::atan2f(self.direction.y, self.direction.x)
    }

    /// The point that is `local` in this frame.
    pub fn point(self, local: Vec2) -> Vec2 {
        self.position + self.direction.rotate(local)
    }

    /// A point as this frame sees it.
    pub fn local(self, point: Vec2) -> Vec2 {
        let offset = point - self.position;
        Vec2::new(self.direction.dot(offset), self.direction.perp_dot(offset))
    }

    /// The placement that is `local` in this frame.
    pub fn place(self, local: Self) -> Self {
        Self {
            position: self.point(local.position),
            direction: self.direction.rotate(local.direction),
        }
    }

    /// How far `other` is turned to the left of this.
    pub fn angle_to(self, other: Self) -> f32 {
        libm::atan2f(
            self.direction.perp_dot(other.direction),
            self.direction.dot(other.direction),
        )
    }

    /// Where it comes to after `distance_m` straight on, or back if that is negative.
    pub fn ahead(self, distance_m: f32) -> Self {
        self.rolled(distance_m, 0.0)
    }

    pub(super) fn rolled(self, distance_m: f32, curvature: f32) -> Self {
        let half_rad = curvature * distance_m / 2.0;
        let chord_m = if half_rad.abs() < 1e-4 {
            distance_m
        } else {
            distance_m * libm::sinf(half_rad) / half_rad
        };
        Self {
            position: self.point(unit(half_rad) * chord_m),
            direction: self.direction.rotate(unit(2.0 * half_rad)),
        }
    }
}

impl From<giveway_sim::Pose> for Placement {
    fn from(pose: giveway_sim::Pose) -> Self {
        Self {
            position: pose.position.truncate(),
            direction: pose.direction(),
        }
    }
}

fn unit(angle_rad: f32) -> Vec2 {
    Vec2::new(libm::cosf(angle_rad), libm::sinf(angle_rad))
}

/// The line on which a vehicle's last axle is to run, which is its trailer's if it has one.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    start: Placement,
    reversing: bool,
    /// Each one's length, and its curvature, which is positive under left lock.
    pieces: Vec<(f32, f32)>,
}

impl Path {
    /// A path of no length yet.
    pub fn new(start: Placement, reversing: bool) -> Self {
        Self {
            start,
            reversing,
            pieces: Vec::new(),
        }
    }

    /// Goes straight on.
    pub fn straight(self, length_m: f32) -> Self {
        self.with_piece(length_m, 0.0)
    }

    /// Bends towards the driver's left by `left_rad`, or to the right if that is negative.
    pub fn turn(self, left_rad: f32, radius_m: f32) -> Self {
        self.with_piece(left_rad.abs() * radius_m, left_rad.signum() / radius_m)
    }

    /// Moves over towards the driver's left in the gentlest S that is `along_m` long.
    pub fn shift(self, along_m: f32, left_m: f32) -> Self {
        if left_m.abs() < 1e-3 {
            return self.straight(along_m);
        }
        let radius_m = (along_m * along_m + left_m * left_m) / (4.0 * left_m.abs());
        let turn_rad = 2.0 * libm::atan2f(left_m, along_m);
        self.turn(turn_rad, radius_m).turn(-turn_rad, radius_m)
    }

    /// Goes on to `goal` by the shortest way that is a bend, a straight and a bend (Dubins, 1957).
    pub fn to(self, goal: Placement, radius_m: f32) -> Self {
        let (from, way) = (self.end(), self.way());
        let candidate = |(first, last): (f32, f32)| {
            let centre = |at: Placement, side: f32| at.point(Vec2::Y * side * radius_m);
            let between = centre(goal, last) - centre(from, first);
            let aside_m = (last - first) * radius_m;
            let spare_m2 = between.length_squared() - aside_m * aside_m;
            if spare_m2 < -1e-3 {
                return None;
            }
            let straight_m = spare_m2.max(0.0).sqrt();
            let heading_rad =
                libm::atan2f(between.y, between.x) - libm::atan2f(aside_m, way * straight_m);
            let sweep_rad = |turn_rad: f32, side: f32| {
                ((turn_rad * side * way + ROUNDING_RAD).rem_euclid(TAU) - ROUNDING_RAD).max(0.0)
            };
            Some(
                (self.clone())
                    .turn(
                        first * sweep_rad(heading_rad - from.heading_rad(), first),
                        radius_m,
                    )
                    .straight(straight_m)
                    .turn(
                        last * sweep_rad(goal.heading_rad() - heading_rad, last),
                        radius_m,
                    ),
            )
        };
        let sides = [(1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0)];
        let candidates = sides.into_iter().filter_map(candidate);
        let shortest = candidates.min_by(|a, b| a.length_m().total_cmp(&b.length_m()));
        shortest.unwrap_or(self)
    }

    /// Goes on in the shape of `next`.
    pub fn then(mut self, next: &Self) -> Self {
        self.pieces.extend(&next.pieces);
        self
    }

    /// The same path, taken to have been drawn in `frame`.
    pub fn placed(&self, frame: Placement) -> Self {
        Self {
            start: frame.place(self.start),
            ..self.clone()
        }
    }

    /// Whether it is driven in reverse.
    pub fn is_reversing(&self) -> bool {
        self.reversing
    }

    /// 1 forwards, and -1 in reverse.
    pub fn way(&self) -> f32 {
        if self.reversing { -1.0 } else { 1.0 }
    }

    /// From end to end.
    pub fn length_m(&self) -> f32 {
        self.pieces.iter().map(|(length_m, _)| length_m).sum()
    }

    /// The curvature of its tightest bend.
    pub fn tightest_curvature(&self) -> f32 {
        self.pieces
            .iter()
            .map(|(_, curvature)| curvature.abs())
            .fold(0.0, f32::max)
    }

    /// Where it ends.
    pub fn end(&self) -> Placement {
        self.at(self.length_m())
    }

    /// The placement this far along. Beyond either end, the path runs straight on.
    pub fn at(&self, mut along_m: f32) -> Placement {
        let mut at = self.start;
        for &(length_m, curvature) in &self.pieces {
            let covered_m = along_m.clamp(0.0, length_m);
            at = at.rolled(covered_m * self.way(), curvature);
            along_m -= covered_m;
        }
        at.ahead(along_m * self.way())
    }

    /// Placements from end to end, no further apart than `spacing_m`.
    pub fn samples(&self, spacing_m: f32) -> impl Iterator<Item = Placement> {
        let length_m = self.length_m();
        let steps = (length_m / spacing_m).ceil().max(1.0);
        (0..=steps as u32).map(move |step| self.at(length_m * step as f32 / steps))
    }

    /// How far along it the place nearest to `point` is, found by sliding from a guess.
    pub fn nearest_m(&self, point: Vec2, mut along_m: f32) -> f32 {
        // Whole strides would overshoot for a point that is far outside a bend.
        const STRIDE: f32 = 0.7;
        for _ in 0..3 {
            along_m += STRIDE * self.way() * self.at(along_m).local(point).x;
        }
        along_m
    }

    /// The mean curvature of as much of a stretch as lies on the path.
    pub(super) fn curvature_over(&self, from_m: f32, to_m: f32) -> f32 {
        const SHORTEST_M: f32 = 0.05;
        let from_m = from_m.min(self.length_m() - SHORTEST_M).max(0.0);
        let to_m = to_m.min(self.length_m()).max(from_m + SHORTEST_M);
        self.way() * self.at(from_m).angle_to(self.at(to_m)) / (to_m - from_m)
    }

    fn with_piece(mut self, length_m: f32, curvature: f32) -> Self {
        if length_m > 1e-3 {
            self.pieces.push((length_m, curvature));
        }
        self
    }
}
