//! Hands and feet: turning a driver's line and acceleration into a vehicle's controls.
//!
//! They write the same [`Controls`] as a player's devices, and know only what the vehicle's readouts tell.

mod feet;
mod hands;
mod keys;
pub mod manoeuvring;
mod reversing;
mod sweep;
#[cfg(test)]
mod tests;
mod track;

use bevy::prelude::*;
use giveway_sim::vehicle::{Car, DriverControls, Towing};
use giveway_sim::{Cabin, Clock, Lamps, Obstacles, Pose, RoadUser, RoadUsers, UserId, Weather};
use giveway_vehicle::{Controls, GearLever, Vehicle};

use crate::atlas::Gauge;
use crate::driver::Driver;
use crate::moment::Moment;
use crate::traffic::Traffic;
use feet::{Demand, Feet};
use hands::Hands;
use keys::{Keys, REACTION_S};
use sweep::{Company, SQUEEZING_MPS, Sweep, Way};
use track::Course;

/// Braking is asked for this much harder, and more for each second of reaction.
const BRAKING_LEAD: f32 = 0.1;
const BRAKING_LEAD_PER_S: f32 = 0.5;
/// The extra fades below this speed, so that a stop ends gently.
const FULL_LEAD_MPS: f32 = 3.0;
/// Past this share of the vehicle's cornering, the driver stops gaining speed.
const EASY_CORNERING_SHARE: f32 = 0.55;
const SWINGING_LOCK_SHARE: f32 = 0.45;
/// Longer than a red light holds whoever is in its swing.
const PRESSES_ON_S: f32 = 75.0;
/// Whoever has not backed off by then has a queue behind them.
const SHUNTS_AFTER_S: f32 = 15.0;
const SWINGING_MPS: f32 = 3.0;
/// How far ahead of the bumper a narrower lane is allowed for.
const LANE_NOTICE_M: f32 = 6.0;
/// A driver who has been asking to move for this long without moving is caught on something.
const STUCK_S: f32 = 6.0;
const BACKING_OFF_S: f32 = 4.0;
const BACKING_STOPS_S: f32 = 1.0;
const BACKING_OFF_MPS: f32 = 1.0;

/// What the hands and feet remember between ticks.
#[derive(Component, Default)]
pub(crate) struct Pilot {
    /// The sat-nav destination that it is making for.
    pub goal: Option<Vec2>,
    pub keeps_getaway_until_s: f64,
    /// Whether it drives with on/off keys.
    pub on_keys: bool,
    hands: Hands,
    feet: Feet,
    keys: Keys,
    /// How far left of its line it has let the vehicle wander.
    pub wander_m: f32,
    /// Whether it is letting the clutch up with the brake still on.
    pub dumps_clutch: bool,
    is_hemmed_in: bool,
    way: Way,
    /// Whether it wants to go on, and would touch something fixed or has shut in whoever bars its way.
    needs_to_back: bool,
    cannot_back: bool,
    /// Whether it is backing off for another, and not to free itself.
    gives_ground: bool,
    stuck_s: f32,
    backing_off_s: f32,
}

pub(super) fn work_controls(
    traffic: Res<Traffic>,
    clock: Res<Clock>,
    weather: Res<Weather>,
    users: Res<RoadUsers>,
    (towing, bodies, obstacles): (Query<&Towing>, Query<&Transform>, Obstacles),
    mut vehicles: Query<
        (
            &UserId,
            &Car,
            &Transform,
            &mut Pilot,
            &mut DriverControls,
            &mut Lamps,
            &mut Cabin,
        ),
        Without<manoeuvring::Manoeuvring>,
    >,
) {
    let moment = Moment::new(&traffic.atlas, &clock, &weather);
    for (id, car, transform, mut pilot, mut controls, mut lamps, mut cabin) in &mut vehicles {
        let Some(driver) = traffic.roster.driver_of(*id) else {
            controls.0 = Controls::parked();
            continue;
        };
        let (pose, network) = (Pose::of(transform), moment.network());
        let width_at = |at_m: f32| network[driver.leg_at(at_m).lane].width_m;
        if clock.is_traffic_step() {
            pilot.is_hemmed_in = Gauge::of(driver.size.length_m).is_long()
                && driver.has_company_on_the_offside(pose, &users, &moment);
        }
        let presses_on = driver.held_up_s > PRESSES_ON_S && driver.outlook.hold.is_none();
        let course = Course {
            is_hemmed_in: pilot.is_hemmed_in,
            line: &|at_m| driver.point_at(at_m, network).truncate(),
            left_m: pilot.wander_m + driver.orders.strays_left_m + pilot.way.left_m,
            lane_width_m: width_at(driver.front_m + LANE_NOTICE_M)
                .min(width_at(driver.front_m - car.sheet.body.length_m)),
            kerb_leftward: moment.kerbside().leftward(),
            near_m: driver.front_m - car.sheet.body.length_m / 2.0
                + car.speed_mps() * clock.since_traffic_step_s(),
            position: pose.position.truncate(),
            direction: pose.direction(),
        };
        if clock.is_traffic_step() && Gauge::of(driver.size.length_m).is_long() {
            let trailer = (driver.body).and_then(|body| bodies.get(towing.get(body).ok()?.0).ok());
            let height_m = |at_m: f32| driver.point_at(at_m, network).z;
            let shares_its_lane = |user: &RoadUser| driver.shares_lane_with(user, pose, &moment);
            let sweep = Sweep {
                car,
                trailer: trailer.map(Pose::of),
                z_m: pose.position.z,
                height_m: &height_m,
                hands: &pilot.hands,
                company: Company::round((*id, pose), &users, network, shares_its_lane),
                presses_on,
                obstacles: &obstacles,
            };
            pilot.way = sweep.find_way(&course, pilot.way);
        } else if clock.is_traffic_step() {
            pilot.way = Way::default();
        }
        if clock.is_traffic_step() && pilot.backing_off_s > 0.0 {
            let others = users
                .iter()
                .filter(|(other, _)| other != id)
                .map(|(_, user)| user);
            // Its own trailer is among the trailers.
            let trailers = traffic
                .street
                .trailers
                .iter()
                .filter(|_| car.towed_kg == 0.0);
            let curvature = car.steer_position() * car.sheet.max_curvature();
            pilot.cannot_back = reversing::is_anything_behind(*id, &users, &obstacles)
                || users.get(*id).is_some_and(|own| {
                    reversing::would_scrape(own, curvature, others.chain(trailers))
                });
        }
        let pace = driver.pace(&moment);
        let swept_mps2 = (pilot.way.clear_m).map_or(f32::MAX, |clear_m| {
            pace.stop_in(clear_m - 0.3).max(-2.0 * pace.braking_mps2)
        });
        let is_barred = pilot.way.is_walled_in
            || (presses_on && pilot.way.meets_waiting && driver.standing_s > SHUNTS_AFTER_S);
        pilot.needs_to_back =
            (is_barred && driver.outlook.acceleration_mps2 > 0.5) || pilot.way.shuts_in;
        // With lock on, a long vehicle's corners go where they were expected to only at a walk.
        let is_swinging = Gauge::of(driver.size.length_m).is_long()
            && pilot.hands.curvature.abs() > car.sheet.max_curvature() * SWINGING_LOCK_SHARE;
        let swinging_mps2 = match () {
            () if pilot.way.is_tight => SQUEEZING_MPS - car.speed_mps(),
            () if is_swinging => (SWINGING_MPS - car.speed_mps()).max(-0.5),
            () => f32::MAX,
        };
        let acceleration_mps2 =
            (driver.outlook.acceleration_mps2).min(swept_mps2.min(swinging_mps2));
        if driver.outlook.is_backing {
            pilot.backing_off_s = BACKING_STOPS_S + clock.step_s() * 2.0;
            pilot.gives_ground = true;
        }
        let on_keys = pilot.on_keys;
        controls.0 = pilot.drive(car, &course, acceleration_mps2, on_keys, clock.step_s());
        if pilot.dumps_clutch && car.engine_running() {
            let (clutch, gear) = (f32::from(car.gear() != 1), GearLever::Gear(1));
            controls.0 = Controls {
                brake: 1.0,
                clutch,
                gear,
                ..default()
            };
        }
        *lamps = Lamps {
            brake: lamps.brake,
            reverse: lamps.reverse,
            ..driver.lamps(&moment)
        };
        cabin.wipers = moment.needs_wipers();
    }
}

impl Driver {
    /// How far along the driver's line something is, how far left of it, and which way the line runs there.
    fn place_of(&self, user: &RoadUser, pose: Pose, moment: &Moment) -> (f32, f32, Vec2) {
        let offset = user.pose.position - pose.position;
        let guess_m = self.front_m + offset.length() * offset.dot(pose.forward).signum();
        self.nearest_on_line(user.pose.position.truncate(), guess_m, moment.atlas)
    }

    /// Whether a vehicle goes the driver's way in its lane, ahead or behind.
    fn shares_lane_with(&self, user: &RoadUser, pose: Pose, moment: &Moment) -> bool {
        const HALF_LANE_M: f32 = 1.5;
        let (at_m, left_m, way) = self.place_of(user, pose, moment);
        left_m.abs() < HALF_LANE_M
            && way.dot(user.pose.direction()) > 0.7
            && !(self.tail_m()..self.front_m).contains(&at_m)
    }

    /// Whether any vehicle is in the next lane, from beside the tail to the far side of a junction.
    fn has_company_on_the_offside(&self, pose: Pose, users: &RoadUsers, moment: &Moment) -> bool {
        const AHEAD_M: f32 = 30.0;
        const BESIDE_M: std::ops::Range<f32> = 2.0..6.0;
        const OTHER_LEVEL_M: f32 = 3.0;
        let kerb_leftward = moment.kerbside().leftward();
        users.iter().any(|(id, user)| {
            let offset = user.pose.position - pose.position;
            if id == self.user
                || user.model.is_none()
                || offset.length() > AHEAD_M
                || offset.z.abs() > OTHER_LEVEL_M
            {
                return false;
            }
            let (at_m, left_m, _) = self.place_of(user, pose, moment);
            at_m > self.tail_m() && BESIDE_M.contains(&(-left_m * kerb_leftward))
        })
    }
}

impl Pilot {
    /// For a vehicle that gets its body as it goes, perhaps halfway round a corner.
    pub(super) fn under_way() -> Self {
        Self {
            hands: Hands::already_steering(),
            ..default()
        }
    }

    fn drive(
        &mut self,
        car: &Vehicle,
        course: &Course,
        acceleration_mps2: f32,
        on_keys: bool,
        step_s: f32,
    ) -> Controls {
        let delay_s = if on_keys { REACTION_S } else { 0.0 };
        // Brakes that come on late must come on harder, or the end of every stop is a jolt.
        let early_mps2 = acceleration_mps2.clamp(-2.0, 0.0)
            * (BRAKING_LEAD + BRAKING_LEAD_PER_S * delay_s)
            * (car.speed_mps() / FULL_LEAD_MPS).clamp(0.0, 1.0);
        // A long vehicle is still turning after its nose has left the bend.
        let cornering_mps2 = (car.yaw_rate_rad_per_s() * car.speed_mps()).abs();
        let spare_mps2 =
            2.0 * (EASY_CORNERING_SHARE * car.safe_lateral_mps2() - cornering_mps2).max(0.0);
        let demand = self.demand(
            car,
            acceleration_mps2.clamp(-12.0, spare_mps2) + early_mps2,
            step_s,
        );
        let steer = match (demand.reversing, car.towed_kg > 0.0) {
            (false, _) => self.hands.steer(car, course, delay_s, step_s),
            (true, false) if self.gives_ground => self.hands.steer_back(car, course, step_s),
            // Opposite lock in reverse goes on turning the nose the same way, but would fold a trailer.
            (true, false) => -self.hands.steer(car, course, delay_s, step_s),
            (true, true) => 0.0,
        };
        let controls = Controls {
            steer,
            ..self.feet.work(car, demand, step_s)
        };
        if on_keys {
            self.keys.press(controls, car, step_s)
        } else {
            controls
        }
    }

    /// What the driver asks for, or a short way backwards if the vehicle is caught on something.
    fn demand(&mut self, car: &Vehicle, acceleration_mps2: f32, step_s: f32) -> Demand {
        let is_caught =
            (acceleration_mps2 > 0.5 || self.needs_to_back) && car.speed_mps().abs() < 0.15;
        self.stuck_s = if is_caught {
            self.stuck_s + step_s
        } else {
            0.0
        };
        if self.stuck_s > STUCK_S {
            (self.backing_off_s, self.stuck_s, self.gives_ground) = (BACKING_OFF_S, 0.0, false);
        }
        self.backing_off_s = (self.backing_off_s - step_s).max(0.0);
        Demand {
            acceleration_mps2: match self.backing_off_s {
                0.0 => acceleration_mps2,
                ..BACKING_STOPS_S => -2.0,
                _ if self.cannot_back => -2.0,
                _ => 1.5 * (BACKING_OFF_MPS + car.speed_mps()),
            },
            reversing: self.backing_off_s > 0.0,
        }
    }
}
