//! Steering a long vehicle and its trailer by the path that they will really sweep.

mod company;
mod drawn;

use giveway_sim::{Footprint, Obstacles, Pose};
use giveway_vehicle::Vehicle;

use super::hands::Hands;
use super::manoeuvring::Drawbar;
use super::track::{Course, Track};
use company::Coming;
pub(super) use company::Company;
use drawn::{Drawn, STRIDE_M, Wheels};

/// What is kept clear on every side: the first of these that it still has.
const MARGINS_M: [f32; 3] = [0.3, 0.12, 0.05];
/// At no more than this speed it does without the first.
pub(super) const SQUEEZING_MPS: f32 = 1.0;
/// It looks this far ahead, and as far again as it goes in this time, but no further than this.
const LOOK_M: f32 = 14.0;
const LOOK_S: f32 = 2.5;
const FURTHEST_M: f32 = 32.0;
/// How far off its track it will steer to clear something, the least first.
const ASIDE_M: [f32; 6] = [0.4, 0.8, 1.3, 1.8, 2.4, 3.0];
const CREEPING_MPS: f32 = 1.5;
const CORNERING_MPS: f32 = 8.0;
const TURNED_COSINE: f32 = 0.985;
const FACING_COSINE: f32 = -0.3;

/// How a vehicle gets by whatever stands in or near its path.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    /// How far left of its track it steers.
    pub left_m: f32,
    /// How far it can go, if it cannot get by.
    pub clear_m: Option<f32>,
    /// Whether what stops it will never move.
    pub is_walled_in: bool,
    /// Whether it gets by only at a crawl.
    pub is_tight: bool,
    /// Whether what stops it is a vehicle that stands.
    pub meets_waiting: bool,
    /// Whether it stands in the way of a vehicle that it is waiting for.
    pub shuts_in: bool,
}

/// A vehicle with any trailer, and what is round it.
pub(super) struct Sweep<'a> {
    pub car: &'a Vehicle,
    pub trailer: Option<Pose>,
    /// The height at which it stands.
    pub z_m: f32,
    /// The height of the road at a distance along the line.
    pub height_m: &'a dyn Fn(f32) -> f32,
    pub hands: &'a Hands,
    pub company: Company,
    /// Whether it has waited so long that it moves right up, for whoever is in the way to back off.
    pub presses_on: bool,
    pub obstacles: &'a Obstacles<'a, 'a>,
}

impl Sweep<'_> {
    /// The best line. If a waiting vehicle bars them all, it stops where that one can still drive out.
    pub fn find_way(mut self, course: &Course, before: Way) -> Way {
        let mut way = self.best_line(course, before, &MARGINS_M);
        if way.clear_m.is_some() && self.car.speed_mps() < 1.3 * SQUEEZING_MPS {
            way = Way {
                is_tight: true,
                ..self.best_line(course, before, &MARGINS_M[1..])
            };
        }
        let Some(touching_m) = way
            .clear_m
            .filter(|_| way.meets_waiting && !self.presses_on)
        else {
            return way;
        };
        self.company.leave_ways_out(course.direction);
        let clear_m = self.try_line(course, way.left_m, &MARGINS_M[1..]).clear_m;
        let (sheet, middle) = (self.car.sheet(), course.position);
        let outline = Drawn::new(sheet, middle, course.direction, 0.0).footprint(self.z_m);
        Way {
            clear_m: Some(clear_m.unwrap_or(touching_m).min(touching_m)),
            shuts_in: self.company.touches_a_waiting_vehicle(&outline),
            ..way
        }
    }

    /// Its own track if that is clear, or else the nearest line that is. With none, the one that gets furthest.
    fn best_line(&self, course: &Course, before: Way, margins_m: &[f32]) -> Way {
        let on_track = self.try_line(course, 0.0, margins_m);
        if on_track.clear_m.is_none() {
            return on_track;
        }
        // It keeps to the side that it has begun to steer to.
        let first = if before.left_m < 0.0 { -1.0 } else { 1.0 };
        let lines_m = [before.left_m].into_iter().chain(
            ASIDE_M
                .into_iter()
                .flat_map(|aside_m| [first * aside_m, -first * aside_m]),
        );
        let mut best = on_track;
        for way in lines_m
            .filter(|left_m| *left_m != 0.0)
            .map(|left_m| self.try_line(course, left_m, margins_m))
        {
            match way.clear_m.zip(best.clear_m) {
                None => return way,
                Some((its_m, best_m)) if best.is_walled_in && its_m > best_m + STRIDE_M => {
                    best = way
                }
                Some(_) => {}
            }
        }
        best
    }

    fn try_line(&self, course: &Course, left_m: f32, margins_m: &[f32]) -> Way {
        let (sheet, course) = (self.car.sheet(), Course { left_m, ..*course });
        let track = Track::new(self.car, &course, self.hands.room);
        let mut tractor = Drawn::new(
            sheet,
            course.position,
            course.direction,
            sheet.wheelbase_m(),
        );
        let bar = Drawbar::of(sheet);
        let mut trailer =
            (self.trailer.zip(sheet.trailer.as_deref()).zip(bar)).map(|((pose, sheet), bar)| {
                Drawn::new(
                    sheet,
                    pose.position.truncate(),
                    pose.direction(),
                    bar.reach_m,
                )
            });
        let outlines = |tractor: Drawn, trailer: Option<Drawn>, run_m: f32| {
            let rise_m = |from_m: f32| (self.height_m)(from_m + run_m) - (self.height_m)(from_m);
            let towed = trailer.zip(self.trailer).map(|(body, pose)| {
                let back_m = pose.position.truncate().distance(course.position);
                body.footprint(pose.position.z + rise_m(course.near_m - back_m))
            });
            [
                Some(tractor.footprint(self.z_m + rise_m(course.near_m))),
                towed,
            ]
        };
        let is_touched = |outlines: &[Option<Footprint>; 2],
                          margin_m: f32,
                          touches: &dyn Fn(&Footprint) -> bool| {
            outlines
                .iter()
                .flatten()
                .any(|outline| touches(&outline.grown(margin_m)))
        };
        // On its own track it has the road, until a corner swings it out into the face of others.
        let speed_mps = self.car.speed_mps();
        let swings_at = |outline: &Footprint, other: &Coming, run_m: f32| {
            let is_met_in_the_turn = other.is_turning_ahead
                && outline.direction.dot(course.direction) < TURNED_COSINE
                && run_m < speed_mps.max(CREEPING_MPS) * (other.gone_s + 1.0);
            speed_mps < CORNERING_MPS
                && (is_met_in_the_turn
                    || outline.direction.dot(other.footprint.direction) < FACING_COSINE)
        };
        let by_traffic = |outline: &Footprint, run_m: f32| {
            (self.company).touches(outline, |other| {
                left_m != 0.0 || swings_at(outline, other, run_m)
            })
        };
        let by_scenery = |outline: &Footprint| {
            let apart = outline.middle.truncate() - course.position;
            let at_m = course.near_m + apart.length().copysign(apart.dot(course.direction));
            let [tail_m, nose_m] =
                [-1.0, 1.0].map(|end| (self.height_m)(at_m + end * outline.half_m.x));
            self.obstacles
                .touch(outline, (nose_m - tail_m) / (2.0 * outline.half_m.x))
        };
        // What is that near already has to be got past, so only coming nearer counts.
        let now = outlines(tractor, trailer, 0.0);
        let margin_m = |touches: &dyn Fn(&Footprint) -> bool| {
            let is_kept = |margin_m: &f32| !is_touched(&now, *margin_m, touches);
            margins_m.iter().copied().find(is_kept).unwrap_or(0.0)
        };
        let margins_m = [
            margin_m(&|outline| by_traffic(outline, 0.0)),
            margin_m(&by_scenery),
        ];

        let mut wheels = Wheels::new(self.car, self.hands.curvature);
        let (mut at_m, _) = track.nearest(tractor.front(), course.near_m + sheet.axles[0].x_m);
        let look_m = (LOOK_M + LOOK_S * self.car.speed_mps()).min(FURTHEST_M);
        let mut run_m = 0.0;
        while run_m < look_m {
            let stride = wheels.follow(&track, &mut at_m, &tractor);
            run_m += stride.length();
            tractor.draw_to(tractor.front() + stride);
            if let Some((trailer, bar)) = trailer.as_mut().zip(bar) {
                trailer.draw_to(tractor.axle + tractor.direction * bar.hitch_m);
            }
            let then = outlines(tractor, trailer, run_m);
            let is_walled_in = is_touched(&then, margins_m[1], &by_scenery);
            if is_walled_in
                || is_touched(&then, margins_m[0], &|outline| by_traffic(outline, run_m))
            {
                return Way {
                    left_m,
                    clear_m: Some(run_m - stride.length()),
                    is_walled_in,
                    meets_waiting: is_touched(&then, margins_m[0], &|outline| {
                        self.company.touches_a_waiting_vehicle(outline)
                    }),
                    ..Way::default()
                };
            }
        }
        Way {
            left_m,
            ..Way::default()
        }
    }
}
