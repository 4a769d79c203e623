//! The steering wheel, and the driver's hands and arms.

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use giveway_sim::vehicle::Car;

use crate::scene::Frame;
use crate::scene::lit::{Lit, Tag};
use crate::scene::models::steering;
use crate::scene::set_shown;
use crate::scene::view::MAIN_VIEW_ONLY;

/// From the top of the wheel to each hand.
const GRIP_RAD: f32 = 1.32;
/// The hands go round with the wheel by about this much, and then it slides through them.
const FURTHEST_RAD: f32 = 0.8;
/// The left elbow, from the hub.
const ELBOW: Vec3 = Vec3::new(-0.24, 0.21, -0.3);

/// Each is in the frame of the wheel's hub. The number is 1 for the left and -1 for the right.
#[derive(Component, Clone, Copy)]
pub(super) enum Turning {
    Wheel,
    Hand(f32),
    Arm(f32),
}

pub(super) fn fit(
    hub: Transform,
    coat: (MeshMaterial3d<Lit>, Tag),
    meshes: &mut Assets<Mesh>,
    cockpit: &mut ChildBuilder,
) {
    cockpit
        .spawn((hub, Visibility::default()))
        .with_children(|hub| {
            hub.spawn((
                Turning::Wheel,
                Mesh3d(meshes.add(steering::steering_wheel().mesh())),
                coat.clone(),
            ));
            for side in [1.0, -1.0] {
                for (part, shape) in [
                    (Turning::Hand(side), steering::hand(side)),
                    (Turning::Arm(side), steering::forearm()),
                ] {
                    hub.spawn((
                        part,
                        Mesh3d(meshes.add(shape.mesh())),
                        coat.clone(),
                        MAIN_VIEW_ONLY,
                        NotShadowCaster,
                    ));
                }
            }
        });
}

fn placed(part: Turning, wheel_rad: f32) -> Transform {
    let grip = |side: f32| {
        Quat::from_rotation_x(-side * GRIP_RAD - FURTHEST_RAD * (wheel_rad / FURTHEST_RAD).tanh())
    };
    match part {
        Turning::Wheel => Transform::from_rotation(Quat::from_rotation_x(-wheel_rad)),
        Turning::Hand(side) => Transform::from_rotation(grip(side)),
        Turning::Arm(side) => {
            let wrist = grip(side) * steering::wrist(side);
            let to_elbow = ELBOW * Vec3::new(1.0, side, 1.0) - wrist;
            Transform {
                translation: wrist,
                rotation: Quat::from_rotation_arc(Vec3::X, to_elbow.normalize()),
                scale: Vec3::new(to_elbow.length(), 1.0, 1.0),
            }
        }
    }
}

/// From outside, the driver's own figure has the hands.
pub(super) fn steer(
    In(is_seated): In<bool>,
    (frame, company): (Res<Frame>, Option<Res<giveway_drive::Company>>),
    cars: Query<&Car>,
    mut parts: Query<(&Turning, &mut Transform, &mut Visibility)>,
) {
    let is_seated = is_seated && company.is_none_or(|company| company.pupil.is_none());
    let car = frame.player.and_then(|(player, _)| cars.get(player).ok());
    for (part, mut transform, mut visibility) in &mut parts {
        *transform = placed(*part, car.map_or(0.0, |car| car.steering_wheel_rad()));
        set_shown(&mut visibility, is_seated || matches!(part, Turning::Wheel));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hands_follow_a_small_turn_and_never_cross_at_full_lock() {
        let hand = |side, wheel_rad| placed(Turning::Hand(side), wheel_rad).rotation;
        let followed = placed(Turning::Wheel, 0.1).rotation * hand(1.0, 0.0);
        assert!(hand(1.0, 0.1).angle_between(followed) < 0.01);
        for wheel_rad in [-9.0, 0.0, 9.0] {
            assert!(
                (hand(1.0, wheel_rad) * Vec3::Z).y > 0.0
                    && (hand(-1.0, wheel_rad) * Vec3::Z).y < 0.0
            );
        }
    }
}
