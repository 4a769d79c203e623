//! What a crash and tiredness do to the driver's sight, and a photograph's depth of field.

use bevy::core_pipeline::dof::{DepthOfField, DepthOfFieldMode};
use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use giveway_sim::{Collided, RoadUsers};

use crate::scene::set_shown;
use crate::scene::sky::ramp;
use crate::scene::view::{MAIN_VIEW_ONLY, MainCamera, NEAR_M};
use crate::scene::{Drowsiness, Frame, Graphics, PhotoMode};

/// How dazed the driver is, from 0 to 1.
#[derive(Resource, Default)]
pub(super) struct Daze(f32);

/// An eyelid: 1 for the upper and -1 for the lower.
#[derive(Component)]
pub(super) struct Lid(f32);

pub(super) fn spawn_lids(
    camera: Single<Entity, With<MainCamera>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<StandardMaterial>>),
    mut commands: Commands,
) {
    // A strip that is clear along the x axis and black above it, in half-heights of the screen.
    let mut mesh = Plane3d::new(Vec3::Z, Vec2::ONE)
        .mesh()
        .subdivisions(7)
        .build();
    let grid = mesh
        .attribute(Mesh::ATTRIBUTE_POSITION)
        .and_then(|positions| positions.as_float3())
        .unwrap_or_default()
        .to_vec();
    let colours: Vec<Vec4> = grid
        .iter()
        .map(|&[_, y, _]| Vec4::W * ramp(y, -1.0, -0.75))
        .collect();
    let curved: Vec<Vec3> = grid
        .iter()
        .map(|&[x, y, _]| Vec3::new(x * 4.0, (y + 1.0) * 2.0 - 1.2 * x * x, 0.0))
        .collect();
    mesh.insert_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    mesh.insert_attribute(Mesh::ATTRIBUTE_POSITION, curved);
    let material = StandardMaterial {
        unlit: true,
        alpha_mode: AlphaMode::Blend,
        fog_enabled: false,
        ..default()
    };
    let look = (
        Mesh3d(meshes.add(mesh)),
        MeshMaterial3d(materials.add(material)),
        Visibility::Hidden,
        MAIN_VIEW_ONLY,
    );
    commands
        .entity(*camera)
        .with_child((Lid(1.0), look.clone(), NotShadowCaster))
        .with_child((Lid(-1.0), look, NotShadowCaster));
}

/// How far the eyes are shut: a steady droop, and a slow blink that deepens with tiredness.
fn closure(drowsiness: f32, blink_phase: f32) -> f32 {
    let blink = (1.0 - (blink_phase - 0.5).abs() * 9.0).max(0.0);
    ramp(drowsiness, 0.5, 1.0) * (0.4 + 0.6 * blink * blink * (3.0 - 2.0 * blink))
}

pub(super) fn droop(
    (frame, graphics, drowsiness): (Res<Frame>, Res<Graphics>, Res<Drowsiness>),
    photo: Option<Res<PhotoMode>>,
    projection: Single<&Projection, With<MainCamera>>,
    mut lids: Query<(&Lid, &mut Transform, &mut Visibility)>,
) {
    const BLINK_PERIOD_S: f32 = 7.0;
    let Projection::Perspective(lens) = *projection else {
        return;
    };
    let shut = if graphics.drooping_lids && photo.is_none() {
        closure(drowsiness.0, frame.cycle(BLINK_PERIOD_S))
    } else {
        0.0
    };
    let depth = NEAR_M * 1.1;
    let half_height = depth * (lens.fov / 2.0).tan();
    for (&Lid(side), mut transform, mut visibility) in &mut lids {
        set_shown(&mut visibility, shut > 0.0);
        let edge = if side > 0.0 {
            1.2 - 2.0 * shut
        } else {
            1.2 - 1.3 * shut
        };
        *transform = Transform::from_xyz(0.0, side * edge * half_height, -depth)
            .with_scale(Vec3::new(side, side, 1.0) * half_height);
    }
}

pub(super) fn blur(
    (frame, graphics, users, photo): (
        Res<Frame>,
        Res<Graphics>,
        Res<RoadUsers>,
        Option<Res<PhotoMode>>,
    ),
    camera: Single<(Entity, &mut Transform, Has<DepthOfField>), With<MainCamera>>,
    mut collisions: EventReader<Collided>,
    mut daze: ResMut<Daze>,
    mut commands: Commands,
) {
    const RECOVERY_S: f32 = 2.5;
    let (camera, mut transform, is_blurred) = camera.into_inner();
    let player = frame.player.map(|(entity, _)| entity);
    let is_player = |id| {
        users
            .get(id)
            .is_some_and(|user| user.body.is_some() && user.body == player)
    };
    daze.0 = (daze.0 - frame.delta_s / RECOVERY_S).max(0.0);
    for collision in collisions.read().filter(|hit| {
        graphics.crash_blur && (is_player(hit.user) || hit.other.is_some_and(is_player))
    }) {
        daze.0 = daze.0.max(ramp(collision.closing_speed_mps, 2.0, 14.0));
    }

    let lens = DepthOfField {
        mode: DepthOfFieldMode::Gaussian,
        max_depth: 500.0,
        ..default()
    };
    let lens = match photo {
        Some(photo) => (photo.blur > 0.0).then(|| DepthOfField {
            focal_distance: frame
                .player
                .map_or(20.0, |(_, at)| {
                    at.translation.distance(transform.translation)
                })
                .max(1.0),
            aperture_f_stops: 0.04 / photo.blur,
            max_circle_of_confusion_diameter: 24.0,
            ..lens
        }),
        None => (daze.0 > 0.0).then(|| {
            let shake = |period_s| {
                (frame.cycle(period_s) * std::f32::consts::TAU).sin() * 0.012 * daze.0.powi(4)
            };
            transform.rotation *=
                Quat::from_rotation_x(shake(0.11)) * Quat::from_rotation_z(shake(0.17));
            DepthOfField {
                focal_distance: 0.15,
                aperture_f_stops: 0.5,
                max_circle_of_confusion_diameter: 22.0 * daze.0,
                ..lens
            }
        }),
    };
    if let Some(lens) = lens {
        commands.entity(camera).insert(lens);
    } else if is_blurred {
        commands.entity(camera).remove::<DepthOfField>();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_tired_drivers_eyes_close() {
        assert_eq!(closure(0.4, 0.5), 0.0);
        assert!(closure(1.0, 0.1) < 0.5 && closure(1.0, 0.5) > 0.95);
    }
}
