//! The window's camera.

mod rig;
mod senses;

use bevy::core_pipeline::bloom::Bloom;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::pbr::ClusterConfig;
use bevy::prelude::*;
use bevy::render::view::{ColorGrading, RenderLayers};
use bevy_rapier3d::prelude::{QueryFilter, ReadRapierContext};
use giveway_devices::Tracker;
use giveway_sim::vehicle::{Car, Towing};
use giveway_sim::{Cabin, Focus, Glance, WorldEnd, reset};

use super::cockpit::PlayerCab;
use super::view::aim;
use super::view::{MAIN_VIEW_ONLY, MainCamera, NEAR_M, Shelter, Viewpoint};
use super::{CameraInput, CameraMode, Frame, Graphics, PhotoMode, SceneSet};
use rig::{Rig, Subject};

/// The filmic curve is dark in the middle; this brings a sunlit street back up.
const EXPOSURE_EV: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rig>()
        .init_resource::<Shelter>()
        .init_resource::<senses::Daze>()
        .add_systems(Startup, (spawn, senses::spawn_lids).chain())
        .add_systems(WorldEnd, (reset::<Rig>, reset::<senses::Daze>))
        .add_systems(
            Update,
            (
                (aim_camera, senses::blur, senses::droop)
                    .chain()
                    .in_set(SceneSet::Aim),
                fit_lens,
                apply_preset,
            ),
        );
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        MainCamera::default(),
        Camera3d::default(),
        Tonemapping::AcesFitted,
        (DebandDither::Disabled, ClusterConfig::None),
        Projection::from(PerspectiveProjection {
            near: NEAR_M,
            ..default()
        }),
        Transform::from_xyz(0.0, 0.0, 30.0).with_rotation(aim(2.4, 0.3)),
        DistanceFog::default(),
        RenderLayers::default().union(&MAIN_VIEW_ONLY),
    ));
}

fn apply_preset(
    graphics: Res<Graphics>,
    camera: Single<(Entity, &mut Camera, &mut Msaa), With<MainCamera>>,
    mut commands: Commands,
) {
    if !graphics.is_changed() {
        return;
    }
    let ((entity, mut camera, mut msaa), budget) = (camera.into_inner(), graphics.quality.budget());
    *msaa = if budget.smooth_edges {
        Msaa::Sample4
    } else {
        Msaa::Off
    };
    camera.hdr = budget.bloom;
    let bloom = Bloom {
        intensity: 0.09,
        ..Bloom::NATURAL
    };
    commands
        .entity(entity)
        .remove::<Bloom>()
        .insert_if(bloom, || budget.bloom);
}

fn fit_lens(
    (graphics, photo): (Res<Graphics>, Option<Res<PhotoMode>>),
    playback: Option<Res<super::Playback>>,
    camera: Single<(&mut Projection, &mut ColorGrading), With<MainCamera>>,
) {
    let (mut projection, mut grading) = camera.into_inner();
    let usual_deg = playback
        .and_then(|playback| playback.field_of_view_deg())
        .unwrap_or(graphics.field_of_view_deg);
    let degrees = photo
        .as_ref()
        .map_or(usual_deg, |photo| photo.field_of_view_deg);
    if let Projection::Perspective(lens) = &mut *projection {
        // Unlike `clamp`, this also mends a setting that is not a number.
        lens.fov = 10.0_f32.max(degrees).min(120.0).to_radians();
    }
    grading.global.exposure = EXPOSURE_EV + photo.map_or(0.0, |photo| photo.exposure_ev);
}

fn aim_camera(
    (frame, real_time, graphics, mode): (
        Res<Frame>,
        Res<Time<Real>>,
        Res<Graphics>,
        Res<CameraMode>,
    ),
    (viewpoint, photo, cab, focus): (
        Option<Res<Viewpoint>>,
        Option<Res<PhotoMode>>,
        Res<PlayerCab>,
        Res<Focus>,
    ),
    cars: Query<(&Car, Option<&Cabin>, Option<&Towing>)>,
    (physics, tracker, company): (
        ReadRapierContext,
        Option<Res<Tracker>>,
        Option<Res<giveway_drive::Company>>,
    ),
    camera: Single<(&mut Transform, &mut MainCamera)>,
    (mut rig, mut input, mut shelter): (ResMut<Rig>, ResMut<CameraInput>, ResMut<Shelter>),
) {
    let (mut transform, mut camera) = camera.into_inner();
    let (input, physics) = (std::mem::take(&mut *input), physics.single());
    let clear_share = |from: Vec3, to: Vec3| {
        physics
            .cast_ray(from, to - from, 1.0, true, QueryFilter::only_fixed())
            .map_or(1.0, |(_, share)| share)
    };
    let player = frame
        .player
        .and_then(|(entity, at)| Some((cars.get(entity).ok()?, at)));

    let view = if let Some(viewpoint) = viewpoint {
        let direction = viewpoint.target - viewpoint.eye;
        let up = if direction.truncate().length() < 0.01 {
            Vec3::Y
        } else {
            Vec3::Z
        };
        Transform::from_translation(viewpoint.eye).looking_to(direction, up)
    } else if photo.is_some() || *mode == CameraMode::Free {
        // The roll is taken out by flying and put back here, so it never accumulates.
        let level = transform.looking_to(transform.forward(), Vec3::Z);
        let mut view = rig::fly(
            if photo.is_some() && transform.forward().z > -0.999 {
                &level
            } else {
                &transform
            },
            &input,
            real_time.delta_secs(),
        );
        view.rotate_local_z(photo.map_or(0.0, |photo| photo.roll_deg.to_radians()));
        view
    } else if let Some(((car, cabin, towing), at)) = player {
        let trailer = towing
            .and_then(|towing| cars.get(towing.0).ok())
            .map(|(trailer, ..)| &trailer.sheet().body);
        let backing_up = graphics.reversing_view
            && *mode == CameraMode::Chase
            && car.gear() < 0
            && car.speed_mps() < -0.4;
        let subject = Subject {
            transform: at,
            length_m: car.sheet().body.length_m + trailer.map_or(0.0, |body| body.length_m * 1.6),
            height_m: car
                .sheet()
                .body
                .height_m
                .max(trailer.map_or(1.4, |body| body.height_m)),
            speed_mps: car.speed_mps(),
            acceleration_mps2: car.acceleration_mps2(),
            reversing: input.look_back || backing_up,
        };
        rig.follow(&subject, &input, &frame);
        let glance = cabin.map_or(Glance::Ahead, |cabin| cabin.glance);
        match (*mode, cab.get()) {
            (CameraMode::Cockpit, Some(cab)) => rig.aboard(
                &subject,
                (
                    cab,
                    graphics.seat_offset()
                        + match company.is_some_and(|company| company.pupil.is_some()) {
                            true => cab.beside_driver(),
                            false => cab.eye,
                        },
                ),
                (glance, tracker.and_then(|tracker| tracker.head())),
                graphics.head_lean,
                &frame,
            ),
            (CameraMode::Bonnet, Some(cab)) => rig.aboard(
                &subject,
                (cab, cab.bonnet_eye),
                (glance, None),
                false,
                &frame,
            ),
            (CameraMode::Top, _) => rig.top(&subject),
            // A lamp post is too thin to block both rays, so it does not make the camera jump.
            _ => rig.chase(&subject, &frame, |from, to| {
                let aside = (to - from).cross(Vec3::Z).normalize_or_zero() * 0.3;
                clear_share(from + aside, to + aside).max(clear_share(from - aside, to - aside))
            }),
        }
    } else {
        // With nobody to follow, as behind the menu, the camera circles the town.
        let heading = frame.cycle(400.0) * std::f32::consts::TAU;
        Transform::from_translation(focus.0 + aim(heading, -0.42) * Vec3::Z * 90.0)
            .with_rotation(aim(heading, -0.3))
    };

    let moved = (view.translation - transform.translation) / frame.delta_s;
    camera.velocity = if moved.length() < 100.0 {
        moved
    } else {
        Vec3::ZERO
    };
    *transform = view;
    let is_covered = clear_share(view.translation, view.translation + Vec3::Z * 12.0) < 1.0;
    shelter.0 = shelter.0.lerp(f32::from(is_covered), frame.easing(0.3));
}
