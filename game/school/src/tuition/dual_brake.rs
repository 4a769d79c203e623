//! The instructor's or examiner's own brake pedal, and a hand on the wheel.

use bevy::prelude::*;
use giveway_sim::vehicle::{Car, DriverControls, Towing};
use giveway_sim::{
    ActiveTown, Clock, Footprint, Obstacles, Player, Pose, RoadUser, RoadUsers, UserId, Weather,
};
use giveway_vehicle::{Controls, Device, VehicleClass};

use super::way_out::Predicament;
use super::{Course, Phase, Sitting};
use crate::practice::Attempt;

/// The instructor waits until it takes this much braking on a dry road, so the pupil has every chance first.
const LAST_MOMENT_MPS2: f32 = 5.5;
/// An examiner, whose brake fails the test, lets this much harm pass: a corner that may brush a kerb.
const EXAMINERS_PATIENCE: f32 = 3.0;
/// The brake is pressed this much harder than was counted on.
const IN_HAND: f32 = 1.3;
/// Until the next look, and then for the pedal to bite.
const DELAY_S: f32 = 0.4;
const BITING_S: f32 = 0.1;
const HOLDS_S: f32 = 1.0;
const WALKING_MPS: f32 = 2.5;
/// A pupil who has the pedal this far down has seen the danger too.
const BRAKING: f32 = 0.1;
/// What full throttle may give from rest.
const LAUNCH_MPS2: f32 = 4.0;
/// A longer vehicle, or one that tows a longer trailer, has to swing its nose over the kerb.
const OVERHANGING_M: f32 = 6.0;

pub(super) fn guard(
    mut sitting: ResMut<Sitting>,
    (users, town, clock, weather): (Res<RoadUsers>, Res<ActiveTown>, Res<Clock>, Res<Weather>),
    mut players: Query<
        (
            &UserId,
            &Car,
            Option<&Towing>,
            &Transform,
            &mut DriverControls,
        ),
        With<Player>,
    >,
    (trailers, obstacles, attempt): (Query<&Car>, Obstacles, Option<Res<Attempt>>),
    mut curvature: Local<f32>,
) {
    let Ok((id, car, towing, transform, mut controls)) = players.get_single_mut() else {
        return;
    };
    // In an exercise, or at a walk by a driver who has not yet had to be rescued, a touch is left to be marked.
    // Nobody rides beside a motorcyclist on test.
    let is_left_alone = sitting.phase() != Phase::Driving
        || attempt.is_some()
        || car.speed_mps().abs() < WALKING_MPS
            && sitting.braking_s == 0.0
            && sitting.rescued_s.is_empty()
        || car.sheet.class == VehicleClass::Motorcycle;
    let is_test = matches!(sitting.booking.course, Course::Test { .. });
    if is_left_alone && is_test {
        sitting.braking_s = 0.0;
        return;
    }
    sitting.braking_s = (sitting.braking_s - clock.step_s()).max(0.0);
    let grip = 1.0 - 0.25 * weather.wetness - 0.65 * weather.snow_cover;
    let braking_mps2 = LAST_MOMENT_MPS2 * grip;
    if let Some(user) = users.get(*id).filter(|_| clock.is_traffic_step()) {
        let (pose, speed_mps) = (Pose::of(transform), car.speed_mps());
        let touches_scenery = |outline: &Footprint| obstacles.touch(outline, pose.forward.z);
        let reach_m = 60.0 + speed_mps.powi(2) / braking_mps2;
        let is_near = |(other, user): &(UserId, &RoadUser)| {
            let apart = user.pose.position - pose.position;
            other != id && apart.length() < reach_m && apart.z.abs() < 2.5 + 0.1 * apart.length()
        };
        let trailer = towing.and_then(|towing| trailers.get(towing.0).ok());
        let mut units = trailer.into_iter().chain([car]);
        let mut predicament = Predicament {
            pupil: RoadUser {
                pose,
                speed_mps,
                ..user.clone()
            },
            curvature: pupils_curvature(car, &controls, grip),
            acceleration_mps2: pupils_acceleration_mps2(car, &controls, user),
            tightest_curvature: car.sheet.max_curvature(),
            pivot_m: car.sheet.pivot_x_m(),
            braking_mps2,
            // An examiner lets a driver who is braking for a bend find its line.
            may_overhang: units.any(|unit| unit.sheet.body.length_m >= OVERHANGING_M)
                || is_test && controls.brake > 0.0,
            others: users.iter().filter(is_near).map(|(_, user)| user).collect(),
            town: &town,
            touches_scenery: &touches_scenery,
        };
        if sitting.braking_s == 0.0 {
            predicament.forget_those_it_will_clear();
            if is_test {
                predicament.forget_all_but_the_certain();
            }
        }
        let later = predicament.way_out(DELAY_S);
        let is_held = speed_mps.abs() < 0.1 && controls.brake > BRAKING;
        if later.harm > EXAMINERS_PATIENCE * f32::from(is_test) && !is_held
            || sitting.braking_s > 0.0
        {
            let now = predicament.way_out(BITING_S);
            *curvature = now.curvature;
            if later.harm > now.harm || later.harm > 0.0 && sitting.braking_s > 0.0 {
                if sitting.braking_s == 0.0 {
                    sitting.interventions += 1;
                    let is_to_blame = is_test && controls.brake < BRAKING;
                    sitting
                        .rescued_s
                        .extend(is_to_blame.then_some(clock.time_s()));
                }
                sitting.braking_s = HOLDS_S;
            }
        }
    }
    if sitting.braking_s > 0.0 {
        let is_moving = car.speed_mps().abs() > 0.3;
        let (_, brake) = car.pedals_for_acceleration(-IN_HAND * braking_mps2);
        controls.0 = Controls {
            throttle: 0.0,
            brake: controls.brake.max(brake).max(0.5),
            clutch: 1.0,
            ..controls.0
        };
        // At rest the wheel is the pupil's again, to steer clear with.
        if is_moving {
            controls.steer = car.steer_for_curvature(*curvature, car.speed_mps().abs());
            (controls.handbrake, controls.device) = (0.0, Device::Wheel);
        }
    }
}

/// Between how the vehicle is turning and how the wheel is about to turn it.
fn pupils_curvature(car: &Car, controls: &Controls, grip: f32) -> f32 {
    const CORNERING_MPS2: f32 = 8.0;
    let speed_mps = car.speed_mps().abs().max(0.1);
    let most = (CORNERING_MPS2 * grip / speed_mps.powi(2)).min(car.sheet.max_curvature());
    // Keys and pads ask for a share of what suits the speed, and the wheel follows slowly.
    let steer = match controls.device {
        Device::Wheel => controls.steer,
        _ => car.steer_position(),
    };
    let steered = most * (steer / car.steer_for_curvature(most, speed_mps)).clamp(-1.0, 1.0);
    match speed_mps {
        ..2.0 => steered,
        _ => steered.midpoint(car.yaw_rate_rad_per_s() / car.speed_mps()),
    }
}

fn pupils_acceleration_mps2(car: &Car, controls: &Controls, user: &RoadUser) -> f32 {
    /// An automatic creeps once the brake is off.
    const CREEPING_MPS2: f32 = 0.6;
    if controls.brake > 0.05 || controls.handbrake > 0.5 {
        let is_slowing = car.speed_mps() > 1.0 && user.acceleration_mps2 < 0.0;
        return if is_slowing {
            user.acceleration_mps2
        } else {
            0.0
        };
    }
    let way = f32::from(car.gear().signum());
    let pull_mps2 = match car.speed_mps().abs() {
        ..2.0 => CREEPING_MPS2 + LAUNCH_MPS2 * controls.throttle,
        _ => (user.acceleration_mps2 * way).max(controls.throttle),
    };
    way * pull_mps2
}
