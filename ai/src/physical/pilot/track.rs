//! Where the front axle must run for the rest of the vehicle to stay off the kerb.

use bevy::math::Vec2;
use giveway_vehicle::Vehicle;

/// What is kept clear of the lane's edge.
const LANE_MARGIN_M: f32 = 0.2;
/// Beside another vehicle, the tail cuts this far over the kerb before the front swings out, by no more than the second.
const KERB_CUT_M: f32 = 1.5;
const HEMMED_SWING_M: f32 = 1.0;
/// The nose may hang this far over a kerb, since poles stand further back.
const OVER_THE_PAVEMENT_M: f32 = 0.2;
/// How far the front may swing into a free lane.
const WIDEST_SWING_M: f32 = 1.5;
/// The line's direction at the last axle is taken over this share of the vehicle's reach.
const SMOOTHING_REACHES: f32 = 0.4;

/// Where a vehicle stands in relation to the line that it is to follow.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    /// The point of the line at a distance along it.
    pub line: &'a dyn Fn(f32) -> Vec2,
    /// How far left of that the vehicle is being steered.
    pub left_m: f32,
    /// Roughly where on the line the middle of the body is.
    pub near_m: f32,
    /// The narrowest that the lane is, under the vehicle and just ahead.
    pub lane_width_m: f32,
    /// 1 if the kerb is on the left, and -1 if it is on the right.
    pub kerb_leftward: f32,
    /// Whether another vehicle is close by on the offside.
    pub is_hemmed_in: bool,
    /// The middle of the body.
    pub position: Vec2,
    pub direction: Vec2,
}

/// How far the vehicle may stray from the line. It changes gradually, so that the track has no steps.
#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    /// Between its side and the edge of its lane.
    lane_m: f32,
    /// 1 while the road on the offside is taken, and 0 while it is free.
    hemmed_in: f32,
}

impl Room {
    pub fn follow(&mut self, car: &Vehicle, course: &Course, moved_m: f32) {
        const CHANGING_OVER_M: f32 = 4.0;
        let share = (moved_m / CHANGING_OVER_M).min(1.0);
        let lane_m = (course.lane_width_m - car.sheet().body.width_m) / 2.0 - LANE_MARGIN_M;
        self.lane_m += (lane_m.max(0.0) - self.lane_m) * share;
        self.hemmed_in += (f32::from(course.is_hemmed_in) - self.hemmed_in) * share;
    }

    /// How far to swing the front axle out of a bend whose sweep is this wide, and where the nose runs `nose_m` wider still.
    fn swing_m(self, sweep_m: f32, nose_m: f32, towards_kerb: bool) -> f32 {
        let front_in_lane_m = (sweep_m / 2.0).min(self.lane_m);
        let tail_in_lane_m = (sweep_m / 2.0).max(sweep_m - self.lane_m);
        // A kerb is better to run over than a car.
        if towards_kerb {
            let wanted_m = front_in_lane_m
                + self.hemmed_in
                    * (tail_in_lane_m - front_in_lane_m - KERB_CUT_M).clamp(0.0, HEMMED_SWING_M);
            wanted_m
                .min(self.lane_m + OVER_THE_PAVEMENT_M - nose_m)
                .max(0.0)
        } else {
            front_in_lane_m
                + (1.0 - self.hemmed_in) * (tail_in_lane_m - front_in_lane_m).min(WIDEST_SWING_M)
        }
    }
}

/// The line, swung wide in bends.
///
/// The last axle runs inside the first. The two share that sweep evenly while both fit in the lane, and past that,
/// whichever is on the offside takes the rest, if the road there is free.
pub(super) struct Track<'a> {
    course: &'a Course<'a>,
    /// The wheelbase of a rigid vehicle that would cut corners as much as this one, with any trailer.
    pub reach_m: f32,
    /// How much wider than the front axle the nose runs, as a share of the sweep.
    nose_share: f32,
    room: Room,
}

impl<'a> Track<'a> {
    pub fn new(car: &Vehicle, course: &'a Course<'a>, room: Room) -> Self {
        let trailer = car.sheet().trailer.as_ref().filter(|_| car.towed_kg > 0.0);
        let towed_m = trailer.map_or(0.0, |trailer| trailer.wheelbase_m());
        let (sheet, reach_m) = (
            car.sheet(),
            libm::hypotf(car.sheet().wheelbase_m(), towed_m),
        );
        let to_nose_m = sheet.body.length_m / 2.0 - sheet.pivot_x_m();
        Self {
            course,
            reach_m,
            nose_share: (to_nose_m.powi(2) - sheet.wheelbase_m().powi(2)).max(0.0)
                / reach_m.powi(2),
            room,
        }
    }

    pub fn point(&self, at_m: f32) -> Vec2 {
        let line = self.course.line;
        let along = |at_m: f32, half_m: f32| {
            (line(at_m + half_m) - line(at_m - half_m)).normalize_or_zero()
        };
        let (here, tail_m) = (line(at_m), at_m - self.reach_m);
        // How far left of the line the front would run if the last axle were on it.
        let sweep_m =
            -along(tail_m, SMOOTHING_REACHES * self.reach_m).perp_dot(here - line(tail_m));
        let leftward = sweep_m.signum();
        let swing_m = self.room.swing_m(
            sweep_m.abs(),
            self.nose_share * sweep_m.abs(),
            leftward == self.course.kerb_leftward,
        );
        here + along(at_m, 1.0).perp() * (leftward * swing_m + self.course.left_m)
    }

    pub fn direction(&self, at_m: f32, span_m: f32) -> Vec2 {
        (self.point(at_m + span_m / 2.0) - self.point(at_m - span_m / 2.0)).normalize_or(Vec2::X)
    }

    pub fn curvature(&self, at_m: f32, span_m: f32) -> f32 {
        let middle = self.point(at_m);
        let (before, after) = (
            middle - self.point(at_m - span_m),
            self.point(at_m + span_m) - middle,
        );
        2.0 * libm::atan2f(before.perp_dot(after), before.dot(after))
            / (before.length() + after.length()).max(0.1)
    }

    /// The place nearest to `point`, found by sliding from a guess, and how far left of it the point lies.
    pub fn nearest(&self, point: Vec2, mut at_m: f32) -> (f32, f32) {
        let mut left_m = 0.0;
        for _ in 0..3 {
            let (behind, ahead) = (self.point(at_m - 0.5), self.point(at_m + 0.5));
            let (direction, offset) = (
                (ahead - behind).normalize_or(Vec2::X),
                point - (behind + ahead) / 2.0,
            );
            // Swung wide, the track is longer than the line.
            at_m += direction.dot(offset) / ahead.distance(behind).max(1.0);
            left_m = direction.perp_dot(offset);
        }
        (at_m, left_m)
    }
}
