//! The instructor's own brake pedal.

use bevy::prelude::*;
use giveway_sim::vehicle::{Car, DriverControls};
use giveway_sim::{
    ActiveScenery, Clock, Footprint, Player, Pose, RoadUser, RoadUsers, UserId, Weather,
};
use giveway_vehicle::Controls;

use super::{Course, Sitting};

/// The instructor waits until it takes this much braking on a dry road, so the pupil has every chance first.
const LAST_MOMENT_MPS2: f32 = 5.5;
const PEDAL_S: f32 = 0.3;
const SPARE_M: f32 = 0.7;
const HOLDS_S: f32 = 1.0;

pub(super) fn guard(
    mut sitting: ResMut<Sitting>,
    (users, scenery, clock, weather): (
        Res<RoadUsers>,
        Res<ActiveScenery>,
        Res<Clock>,
        Res<Weather>,
    ),
    mut players: Query<(&UserId, &Car, &Transform, &mut DriverControls), With<Player>>,
) {
    let (Ok((id, car, transform, mut controls)), Course::Lesson(_)) =
        (players.get_single_mut(), &sitting.booking.course)
    else {
        return;
    };
    sitting.braking_s = (sitting.braking_s - clock.step_s()).max(0.0);
    let braking_mps2 =
        LAST_MOMENT_MPS2 * (1.0 - 0.25 * weather.wetness - 0.65 * weather.snow_cover);
    let pupil = users.get(*id).map(|user| RoadUser {
        pose: Pose::of(transform),
        speed_mps: car.speed_mps(),
        ..user.clone()
    });
    let others = users
        .iter()
        .filter(|(other, _)| other != id)
        .map(|(_, user)| user);
    if clock.is_traffic_step()
        && pupil.is_some_and(|pupil| {
            is_about_to_hit(
                &pupil,
                car.yaw_rate_rad_per_s(),
                braking_mps2,
                others,
                &scenery,
            )
        })
    {
        sitting.interventions += u32::from(sitting.braking_s == 0.0);
        sitting.braking_s = HOLDS_S;
    }
    if sitting.braking_s > 0.0 {
        controls.0 = Controls {
            throttle: 0.0,
            brake: 1.0,
            clutch: 1.0,
            ..controls.0
        };
    }
}

/// Whether the vehicle, going on as it is, would touch something before the brake could stop it.
fn is_about_to_hit<'a>(
    pupil: &RoadUser,
    yaw_rate: f32,
    braking_mps2: f32,
    others: impl Iterator<Item = &'a RoadUser>,
    scenery: &ActiveScenery,
) -> bool {
    const INSTANTS: u8 = 12;
    let speed_mps = pupil.speed_mps.abs();
    if speed_mps < 0.5 {
        return false;
    }
    let horizon_s = PEDAL_S + speed_mps / (2.0 * braking_mps2) + SPARE_M / speed_mps;
    let step_s = horizon_s / f32::from(INSTANTS);
    let path = (1..=INSTANTS).scan(Footprint::of(pupil), |outline, instant| {
        outline.direction = Vec2::from_angle(yaw_rate * step_s).rotate(outline.direction);
        *outline = outline.moved(outline.direction * pupil.speed_mps * step_s);
        Some((*outline, f32::from(instant) * step_s))
    });
    let path: Vec<(Footprint, f32)> = path.collect();
    let way = pupil.pose.forward * pupil.speed_mps.signum();
    // Braking helps only with what is in front. One that comes head-on is mostly about to turn away.
    let mut in_front = others.filter(|other| {
        let apart = other.pose.position - pupil.pose.position;
        apart.dot(way) > pupil.size.length_m / 2.0
            && apart.length() < 25.0 + 2.0 * speed_mps * horizon_s
    });
    let meets = |other: &RoadUser| {
        let velocity = other.pose.direction() * other.speed_mps;
        let velocity = if velocity.dot(way.truncate()) < -0.8 * velocity.length() {
            Vec2::ZERO
        } else {
            velocity
        };
        path.iter().any(|(outline, time_s)| {
            outline.overlaps(&Footprint::of(other).moved(velocity * *time_s))
        })
    };
    let nose = |(outline, _): &(Footprint, f32)| {
        outline.middle.truncate() + outline.direction * outline.half_m.x * pupil.speed_mps.signum()
    };
    let is_on_the_ground =
        pupil.pose.position.z > scenery.ground_height(pupil.pose.position.truncate()) - 1.0;
    in_front.any(meets)
        || (is_on_the_ground
            && path
                .last()
                .is_some_and(|last| scenery.inside_building(nose(last))))
}
