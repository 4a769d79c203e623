//! Steering a long vehicle and its trailer by the path that they will really sweep.

use bevy::math::Vec2;
use giveway_roads::UserClass;
use giveway_sim::{Footprint, Obstacles, Pose, RoadUser, RoadUsers, UserId};
use giveway_vehicle::{Vehicle, VehicleSheet};

use super::manoeuvring::Drawbar;
use super::track::{Course, Room, Track};

const STRIDE_M: f32 = 0.8;
/// What is kept clear on every side.
const MARGIN_M: f32 = 0.2;
/// The front axle is back on its track after this far.
const CLOSING_M: f32 = 10.0;
/// It looks this far ahead, and as far again as it goes in this time, but no further than this.
const LOOK_M: f32 = 14.0;
const LOOK_S: f32 = 2.5;
const FURTHEST_M: f32 = 32.0;
/// How far off its track it will steer to clear something, the least first.
const ASIDE_M: [f32; 6] = [0.4, 0.8, 1.3, 1.8, 2.4, 3.0];
const CREEPING_MPS: f32 = 1.5;
/// It steers nowhere that another vehicle will be within this time.
const COMING_S: f32 = 4.0;
const CORNERING_MPS: f32 = 7.0;
const TURNED_COSINE: f32 = 0.985;
const FACING_COSINE: f32 = -0.3;

/// A body that is drawn along by a point ahead of its axle.
#[derive(Clone, Copy)]
struct Drawn<'a> {
    sheet: &'a VehicleSheet,
    axle: Vec2,
    direction: Vec2,
    reach_m: f32,
}

impl<'a> Drawn<'a> {
    fn new(sheet: &'a VehicleSheet, middle: Vec2, direction: Vec2, reach_m: f32) -> Self {
        let axle = middle + direction * sheet.pivot_x_m();
        Self {
            sheet,
            axle,
            direction,
            reach_m,
        }
    }

    fn draw_to(&mut self, point: Vec2) {
        self.direction = (point - self.axle).normalize_or(self.direction);
        self.axle = point - self.direction * self.reach_m;
    }

    /// Moves the front axle towards a point, as far as full lock allows.
    fn steer_to(&mut self, point: Vec2) {
        let front = self.axle + self.direction * self.reach_m;
        let (ahead_m, left_m) = (
            self.direction.dot(point - front),
            self.direction.perp_dot(point - front),
        );
        let most_m = ahead_m.max(0.0) * self.sheet.max_curvature() * self.reach_m;
        self.draw_to(
            front
                + self.direction * ahead_m
                + self.direction.perp() * left_m.clamp(-most_m, most_m),
        );
    }

    fn footprint(&self, z_m: f32) -> Footprint {
        Footprint {
            middle: (self.axle - self.direction * self.sheet.pivot_x_m()).extend(z_m),
            direction: self.direction,
            half_m: Vec2::new(self.sheet.body.length_m, self.sheet.body.width_m) / 2.0,
        }
    }
}

/// How a vehicle gets by whatever stands in or near its path.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    /// How far left of its track it steers.
    pub left_m: f32,
    /// How far it can go, if it cannot get by.
    pub clear_m: Option<f32>,
    /// Whether what stops it will never move.
    pub is_walled_in: bool,
}

/// A vehicle with any trailer, and what is round it.
pub(super) struct Sweep<'a> {
    car: &'a Vehicle,
    trailer: Option<Pose>,
    /// The height of the road at a distance along the line.
    height_m: &'a dyn Fn(f32) -> f32,
    room: Room,
    standing: Vec<Footprint>,
    /// Stretched over the road that they are about to cover.
    coming: Vec<Footprint>,
    obstacles: &'a Obstacles<'a, 'a>,
}

impl<'a> Sweep<'a> {
    pub fn new(
        (id, pose, car): (UserId, Pose, &'a Vehicle),
        trailer: Option<Pose>,
        (room, height_m): (Room, &'a dyn Fn(f32) -> f32),
        (users, obstacles): (&RoadUsers, &'a Obstacles<'a, 'a>),
    ) -> Self {
        const OTHER_LEVEL_M: f32 = 3.0;
        let near = users.iter().filter(|(other, user)| {
            let offset = user.pose.position - pose.position;
            let reach_m = FURTHEST_M + user.size.length_m + COMING_S * user.speed_mps;
            *other != id && offset.length() < reach_m && offset.z.abs() < OTHER_LEVEL_M
        });
        let (standing, moving): (Vec<&RoadUser>, _) = near
            .map(|(_, user)| user)
            .partition(|user| user.speed_mps < CREEPING_MPS || user.class == UserClass::Pedestrian);
        let stretched = |user: &RoadUser| Footprint::of(user).stretched(COMING_S * user.speed_mps);
        // Whoever follows it or leads it in its own lane keeps their distance.
        let is_in_line = |user: &RoadUser| {
            user.class != UserClass::Pedestrian
                && user.pose.forward.dot(pose.forward) > 0.7
                && pose
                    .direction()
                    .perp_dot((user.pose.position - pose.position).truncate())
                    .abs()
                    < 2.0
        };
        Self {
            car,
            trailer,
            height_m,
            room,
            standing: standing
                .into_iter()
                .filter(|user| !is_in_line(user))
                .map(Footprint::of)
                .collect(),
            coming: moving
                .into_iter()
                .filter(|user| !is_in_line(user))
                .map(stretched)
                .collect(),
            obstacles,
        }
    }

    /// Its own track if that is clear, or else the nearest line that is. With none, the one that gets furthest.
    pub fn find_way(&self, course: &Course, before: Way) -> Way {
        let on_track = self.try_line(course, 0.0);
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
            .map(|left_m| self.try_line(course, left_m))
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

    fn try_line(&self, course: &Course, left_m: f32) -> Way {
        let (sheet, course) = (self.car.sheet(), Course { left_m, ..*course });
        let track = Track::new(self.car, &course, self.room);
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
            let z_m = (self.height_m)(course.near_m + run_m);
            [Some(tractor), trailer].map(|body| body.map(|body| body.footprint(z_m)))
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
        let swings_at = |outline: &Footprint, other: &Footprint| {
            self.car.speed_mps() < CORNERING_MPS
                && outline.direction.dot(course.direction) < TURNED_COSINE
                && outline.direction.dot(other.direction) < FACING_COSINE
        };
        let by_traffic = |outline: &Footprint| {
            let coming =
                (self.coming.iter()).filter(|other| left_m != 0.0 || swings_at(outline, other));
            self.standing
                .iter()
                .chain(coming)
                .any(|other| outline.overlaps(other))
        };
        let by_scenery = |outline: &Footprint| self.obstacles.touch(outline);
        // What is that near already has to be got past, so only touching it counts.
        let now = outlines(tractor, trailer, 0.0);
        let margin_m = |touches: &dyn Fn(&Footprint) -> bool| {
            if is_touched(&now, MARGIN_M, touches) {
                0.0
            } else {
                MARGIN_M
            }
        };
        let margins_m = [margin_m(&by_traffic), margin_m(&by_scenery)];

        let front = tractor.axle + tractor.direction * tractor.reach_m;
        let (at_m, _) = track.nearest(front, course.near_m + sheet.axles[0].x_m);
        let off_track = front - track.point(at_m);
        let look_m = (LOOK_M + LOOK_S * self.car.speed_mps()).min(FURTHEST_M);
        for run_m in (1..=(look_m / STRIDE_M) as u32).map(|stride| stride as f32 * STRIDE_M) {
            let share = (run_m / CLOSING_M).min(1.0);
            tractor.steer_to(
                track.point(at_m + run_m) + off_track * (1.0 - share * share * (3.0 - 2.0 * share)),
            );
            if let Some((trailer, bar)) = trailer.as_mut().zip(bar) {
                trailer.draw_to(tractor.axle + tractor.direction * bar.hitch_m);
            }
            let then = outlines(tractor, trailer, run_m);
            let is_walled_in = is_touched(&then, margins_m[1], &by_scenery);
            if is_walled_in || is_touched(&then, margins_m[0], &by_traffic) {
                return Way {
                    left_m,
                    clear_m: Some(run_m - STRIDE_M),
                    is_walled_in,
                };
            }
        }
        Way {
            left_m,
            ..Way::default()
        }
    }
}
