//! Where each camera goes. Plain geometry, with the little memory that smoothing needs.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use giveway_devices::Head;
use giveway_roads::{Side, wrap_angle};
use giveway_sim::Glance;
use smart_default::SmartDefault;

use crate::scene::models::Cab;
use crate::scene::view::aim;
use crate::scene::{CameraInput, Frame};

/// A driver looks a little below the horizon.
const RESTING_PITCH_RAD: f32 = -0.085;
const FLYING_SPEED_MPS: f32 = 7.0;

/// The vehicle that the camera follows.
pub struct Subject {
    pub transform: Transform,
    /// Its length, with any trailer, and its height.
    pub length_m: f32,
    pub height_m: f32,
    pub speed_mps: f32,
    /// In its own frame.
    pub acceleration_mps2: Vec3,
    /// Whether the view should be to the rear.
    pub reversing: bool,
}

impl Subject {
    fn heading(&self) -> f32 {
        (self.transform.rotation * Vec3::X).truncate().to_angle()
    }
}

/// The heading and pitch of a direction.
fn angles(direction: Vec3) -> Vec2 {
    Vec2::new(
        direction.truncate().to_angle(),
        direction.z.atan2(direction.truncate().length()),
    )
}

/// The smoothed state of all the cameras.
#[derive(SmartDefault, Resource)]
pub struct Rig {
    /// The heading that the chase and top views lag towards; none until there is a subject.
    heading_rad: Option<f32>,
    slope_rad: f32,
    speed_mps: f32,
    /// How far the player has turned the view.
    turned: Vec2,
    untouched_s: f32,
    /// How far the view is turned by a glance, or to look behind.
    glance: Vec2,
    head: Vec3,
    #[default(1.0)]
    distance_scale: f32,
    /// The share of the chase camera's boom that no wall is in the way of.
    #[default(1.0)]
    boom_share: f32,
}

impl Rig {
    /// Takes in the player's input and the vehicle's motion.
    pub fn follow(&mut self, subject: &Subject, input: &CameraInput, frame: &Frame) {
        const HOLD_S: f32 = 1.2;
        let heading = self.heading_rad.get_or_insert(subject.heading());
        *heading += wrap_angle(subject.heading() - *heading) * frame.easing(0.28);
        self.slope_rad = self.slope_rad.lerp(
            angles(subject.transform.rotation * Vec3::X).y,
            frame.easing(0.5),
        );
        self.speed_mps = self
            .speed_mps
            .lerp(subject.speed_mps.abs(), frame.easing(0.9));
        self.distance_scale = (self.distance_scale * 0.9_f32.powf(input.zoom)).clamp(0.6, 3.0);
        self.untouched_s = if input.turn_rad == Vec2::ZERO {
            self.untouched_s + frame.delta_s
        } else {
            0.0
        };
        self.turned =
            (self.turned + input.turn_rad).clamp(Vec2::new(-PI, -0.9), Vec2::new(PI, 0.6));
        if self.untouched_s > HOLD_S {
            self.turned *= 1.0 - frame.easing(0.3);
        }
    }

    /// Behind and above. `clear_share` says how much of the way between two points is free of walls.
    pub fn chase(
        &mut self,
        subject: &Subject,
        frame: &Frame,
        clear_share: impl Fn(Vec3, Vec3) -> f32,
    ) -> Transform {
        self.glance = self.glance.lerp(
            Vec2::X * if subject.reversing { PI } else { 0.0 },
            frame.easing(0.22),
        );
        let heading = self.heading_rad.unwrap_or_default() + self.turned.x + self.glance.x;
        let slope = self.slope_rad.clamp(-0.3, 0.3) * (self.turned.x + self.glance.x).cos();
        let pitch = (-0.15 + slope * 0.8 + self.turned.y).clamp(-1.3, 0.12);
        let pivot = subject.transform.translation + Vec3::Z * (subject.height_m * 1.3 - 0.35);
        let boom_m = (2.6 + 0.75 * subject.length_m + 0.018 * self.speed_mps) * self.distance_scale;
        let boom = aim(heading, pitch) * Vec3::Z * boom_m;
        // The camera jumps in front of a wall, and backs away again slowly.
        let clear = (clear_share(pivot, pivot + boom * 1.08) * 1.08 - 0.08).clamp(0.1, 1.0);
        self.boom_share = self.boom_share.lerp(clear, frame.easing(0.5)).min(clear);
        Transform::from_translation(pivot + boom * self.boom_share)
            .with_rotation(aim(heading, pitch + 0.035))
    }

    /// Straight down, with the way ahead at the top.
    pub fn top(&self, subject: &Subject) -> Transform {
        let heading = self.heading_rad.unwrap_or_default();
        let height = (38.0 + subject.length_m + self.speed_mps) * self.distance_scale;
        let above = (Vec2::from_angle(heading) * height * 0.16).extend(height);
        Transform::from_translation(subject.transform.translation + above)
            .with_rotation(aim(heading, -FRAC_PI_2))
    }

    /// From `eye` in the vehicle, turned towards whatever the driver glances at.
    pub fn aboard(
        &mut self,
        subject: &Subject,
        (cab, eye): (&Cab, Vec3),
        (glance, tracked): (Glance, Option<Head>),
        lean: bool,
        frame: &Frame,
    ) -> Transform {
        const HEAD_M_PER_MPS2: f32 = 0.007;
        let towards = |point: Vec3, share: f32| {
            (angles(point - cab.eye) - Vec2::Y * RESTING_PITCH_RAD) * share
        };
        let seat = if cab.eye.y > 0.0 {
            Side::Left
        } else {
            Side::Right
        };
        let turn = match glance {
            // Looking behind is done between the seats.
            _ if subject.reversing => Vec2::new(-2.95 * cab.eye.y.signum(), 0.05),
            // The head has made that look itself.
            _ if tracked.is_some_and(|head| head.glance(seat) == glance) => Vec2::ZERO,
            Glance::Ahead => Vec2::ZERO,
            Glance::Window(side) => Vec2::X * 1.15 * side.leftward(),
            Glance::Shoulder(side) => Vec2::X * 2.1 * side.leftward(),
            Glance::DoorMirror(side) => towards(
                cab.door_mirrors[usize::from(side == Side::Right)].centre,
                0.75,
            ),
            Glance::InsideMirror => cab
                .inside_mirror
                .map_or(Vec2::ZERO, |mirror| towards(mirror.centre, 0.6)),
        };
        self.glance = self.glance.lerp(turn, frame.easing(0.09));
        let tracked = tracked.unwrap_or_default();
        let look = self.glance + self.turned + tracked.turn_rad;
        let thrown = if lean {
            -subject.acceleration_mps2.with_z(0.0).clamp_length_max(9.0) * HEAD_M_PER_MPS2
        } else {
            Vec3::ZERO
        };
        self.head = self.head.lerp(thrown, frame.easing(0.18));
        // The eyes swing round the neck, which also clears the head restraint.
        let twist = (look.x / PI).clamp(-1.0, 1.0);
        let swing = Vec3::new(
            0.1 * twist.abs(),
            0.16 * twist * twist.abs() + 0.14 * twist.powi(5),
            0.0,
        );
        let rotation = Quat::from_rotation_x(tracked.roll_rad - self.head.y * 0.5)
            * aim(look.x, RESTING_PITCH_RAD + look.y - self.head.x * 0.2);
        subject.transform
            * Transform::from_translation(eye + self.head + swing + tracked.shift_m)
                .with_rotation(rotation)
    }
}

/// Flies a free camera for `seconds`.
pub fn fly(from: &Transform, input: &CameraInput, seconds: f32) -> Transform {
    // The camera's right-hand side gives the heading even when it looks straight down.
    let heading =
        from.rotation.mul_vec3(Vec3::X).truncate().to_angle() + FRAC_PI_2 + input.turn_rad.x;
    let rotation = aim(
        heading,
        (angles(*from.forward()).y + input.turn_rad.y).clamp(-1.55, 1.55),
    );
    let velocity = rotation * Vec3::new(-input.fly.y, 0.0, -input.fly.x) + Vec3::Z * input.fly.z;
    let step = velocity * FLYING_SPEED_MPS * seconds + rotation * Vec3::NEG_Z * input.zoom;
    Transform::from_translation(from.translation + step).with_rotation(rotation)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn northbound(reversing: bool) -> Subject {
        Subject {
            transform: Transform::from_rotation(Quat::from_rotation_z(FRAC_PI_2)),
            length_m: 4.0,
            height_m: 1.4,
            speed_mps: 0.0,
            acceleration_mps2: Vec3::ZERO,
            reversing,
        }
    }

    fn settled_chase(subject: &Subject, clear_share: f32) -> Transform {
        let (mut rig, mut frame) = (Rig::default(), Frame::default());
        frame.delta_s = 10.0;
        rig.follow(subject, &CameraInput::default(), &frame);
        rig.chase(subject, &frame, |_, _| clear_share)
    }

    #[test]
    fn the_chase_camera_is_behind_above_and_upright() {
        let camera = settled_chase(&northbound(false), 1.0);
        assert!(camera.translation.y < -4.0 && camera.translation.z > 1.8);
        assert!(camera.forward().y > 0.95 && camera.up().z > 0.95);
    }

    #[test]
    fn it_turns_round_to_reverse_and_stays_in_front_of_a_wall() {
        assert!(settled_chase(&northbound(true), 1.0).forward().y < -0.95);
        assert!(settled_chase(&northbound(false), 0.5).translation.y > -2.9);
    }

    #[test]
    fn a_free_camera_that_is_left_alone_stays_put() {
        let start = Transform::from_xyz(1.0, 2.0, 3.0).with_rotation(aim(2.0, -0.4));
        let end = fly(&start, &CameraInput::default(), 1.0);
        assert!(
            end.translation == start.translation && end.forward().distance(*start.forward()) < 1e-5
        );
    }
}
