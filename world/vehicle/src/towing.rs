//! What passes between a vehicle and its trailer, besides the force in the ball joint that joins them.

use glam::Vec3;

use crate::{BodyState, HitchKind, MassProperties};

/// The natural frequency of the lighter body against a stop: stiff, yet well within what the tick can follow.
const STOP_RAD_PER_S: f32 = 30.0;

/// How far the towing vehicle has turned left of its trailer.
pub fn articulation_rad(tower: &BodyState, trailer: &BodyState) -> f32 {
    let ahead = trailer.rotation.inverse() * (tower.rotation * Vec3::X);
    libm::atan2f(ahead.y, ahead.x)
}

/// The torque on the trailer; the towing vehicle gets the opposite.
///
/// A fifth wheel ties the two in roll, and a ball lets go after a while. Past a jack-knife, the bodies meet.
pub fn hitch_torque(
    kind: HitchKind,
    tower: (&BodyState, &MassProperties),
    trailer: (&BodyState, &MassProperties),
) -> Vec3 {
    let (free_roll_rad, free_yaw_rad) = match kind {
        HitchKind::Ball => (0.45, 1.3),
        HitchKind::FifthWheel => (0.0, 1.75),
    };
    let inertia = tower.1.inertia_kgm2.min(trailer.1.inertia_kgm2);
    let turning = trailer.0.angular_velocity - tower.0.angular_velocity;
    let stop = |angle_rad: f32, free_rad: f32, axis: Vec3, inertia_kgm2: f32| {
        let beyond_rad = angle_rad - angle_rad.clamp(-free_rad, free_rad);
        if beyond_rad == 0.0 {
            return Vec3::ZERO;
        }
        -axis * inertia_kgm2 * STOP_RAD_PER_S * (STOP_RAD_PER_S * beyond_rad + turning.dot(axis))
    };
    // The plate pitches about the tower's y axis and the kingpin turns about the trailer's z, so these stay square.
    let (pitch_axis, kingpin) = (tower.0.rotation * Vec3::Y, trailer.0.rotation * Vec3::Z);
    stop(
        -pitch_axis.dot(kingpin),
        free_roll_rad,
        pitch_axis.cross(kingpin),
        inertia.x,
    ) + stop(
        -articulation_rad(tower.0, trailer.0),
        free_yaw_rad,
        kingpin,
        inertia.z / 4.0,
    )
}
