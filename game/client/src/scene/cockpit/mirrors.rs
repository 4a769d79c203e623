//! The three mirrors and the reversing camera. Each is a camera of its own that draws to a texture.

use std::f32::consts::PI;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::math::Affine2;
use bevy::pbr::{ClusterConfig, NotShadowCaster};
use bevy::prelude::*;
use bevy::render::primitives::{Aabb, CascadesFrusta};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};
use bevy::render::view::{RenderLayers, VisibleEntities};
use giveway_roads::Side;
use giveway_sim::vehicle::Car;
use giveway_sim::{Cabin, Glance};
use giveway_vehicle::BodySheet;

use super::workshop::Workshop;
use crate::scene::models::{Cab, Pane};
use crate::scene::set_shown;
use crate::scene::view::{INSIDE_MIRROR_ONLY, MAIN_VIEW_ONLY, aim};
use crate::scene::{CameraMode, Frame, Graphics, MainCamera, PhotoMode, Viewpoint};

const REVERSING_VIEW_ONLY: RenderLayers = RenderLayers::layer(2);
/// Mirrors leave out whatever is further away than this.
const MIRROR_REACH_M: f32 = 220.0;
const DOOR_MIRROR_SPAN_RAD: f32 = 0.56;
const INSIDE_MIRROR_SPAN_RAD: f32 = 0.62;
const REVERSING_SPAN_RAD: f32 = 1.9;
/// The filmic curve would otherwise crush the dark colours of a map.
const SCREEN_BRIGHTNESS: Color = Color::linear_rgb(2.4, 2.4, 2.4);
/// The copy of a mirror that is out of view floats this far before the eyes.
const INSET_DEPTH_M: f32 = 0.2;

/// The dashboard's screen, which shows whatever is drawn to this picture while the reversing camera is off.
#[derive(Resource)]
pub(crate) struct DashScreen {
    pub picture: Handle<Image>,
    /// Whether the player sits before it.
    pub is_in_view: bool,
}

impl FromWorld for DashScreen {
    fn from_world(world: &mut World) -> Self {
        Self {
            picture: world.add_asset(target(UVec2::new(384, 224))),
            is_in_view: false,
        }
    }
}

/// A camera that looks back, and the glass that shows what it sees.
#[derive(Component)]
pub(super) struct RearView {
    glass: Entity,
    /// Its turn among the mirrors; none for the reversing camera.
    turn: Option<u32>,
}

/// A copy, at the edge of the screen, of a door mirror that the screen is too narrow to take in.
#[derive(Component)]
pub(super) struct Inset(Pane);

/// The camera of a door mirror, with its rotation before the player adjusts it.
#[derive(Component)]
pub(super) struct DoorMirror(Quat);

pub(super) fn adjust(graphics: Res<Graphics>, mut mirrors: Query<(&DoorMirror, &mut Transform)>) {
    for (DoorMirror(as_taught), mut transform) in &mut mirrors {
        let outwards_rad =
            -graphics.mirrors_out_deg.to_radians() * transform.translation.y.signum();
        transform.rotation = Quat::from_rotation_z(outwards_rad)
            * *as_taught
            * Quat::from_rotation_x(graphics.mirrors_up_deg.to_radians());
    }
}

/// The door mirrors, then the inside mirror and the reversing screen if there are any: each one's
/// glass, and its camera's place, rotation and angle from side to side.
fn views(cab: &Cab, body: &BodySheet) -> Vec<(Pane, Vec3, Quat, f32)> {
    let tail = Vec3::X * (-body.length_m / 2.0 - 0.03);
    let doors = cab.door_mirrors.iter().map(|&pane| {
        // Set as instructors teach: a sliver of one's own flank at the inner edge.
        let heading = PI - DOOR_MIRROR_SPAN_RAD * 0.33 * pane.centre.y.signum();
        (
            pane,
            pane.centre - Vec3::X * 0.08,
            aim(heading, -0.03),
            DOOR_MIRROR_SPAN_RAD,
        )
    });
    let inside = cab.inside_mirror.map(|pane| {
        (
            pane,
            tail.with_z(cab.eye.z),
            aim(PI, -0.01),
            INSIDE_MIRROR_SPAN_RAD,
        )
    });
    let reversing = cab.screen.map(|pane| {
        (
            pane,
            tail.with_z(body.height_m * 0.65),
            aim(PI, -0.5),
            REVERSING_SPAN_RAD,
        )
    });

    doors.chain(inside).chain(reversing).collect()
}

pub(super) fn fit(
    cab: &Cab,
    body: &BodySheet,
    (graphics, dash_screen): (&Graphics, &DashScreen),
    workshop: &mut Workshop,
    cockpit: &mut ChildBuilder,
) {
    let budget = graphics.quality.budget();
    for (index, (pane, eye, rotation, span_rad)) in views(cab, body).into_iter().enumerate() {
        let is_mirror = span_rad != REVERSING_SPAN_RAD;
        let size = (pane.size / pane.size.max_element() * budget.mirror_width_px as f32).as_uvec2();
        let picture = workshop.images.add(target(size));
        // The camera looks back the ordinary way, and its picture is turned over as a mirror's is.
        let material = MeshMaterial3d(workshop.materials.add(StandardMaterial {
            base_color: Color::linear_rgb(0.85, 0.88, 0.9),
            base_color_texture: Some(picture.clone()),
            uv_transform: Affine2::from_scale_angle_translation(Vec2::new(-1.0, 1.0), 0.0, Vec2::X),
            unlit: true,
            fog_enabled: false,
            ..default()
        }));
        let look = (
            Mesh3d(workshop.meshes.add(Rectangle::from_size(pane.size))),
            material,
            MAIN_VIEW_ONLY,
        );
        let glass = cockpit
            .spawn((
                look.clone(),
                NotShadowCaster,
                pane.transform(),
                Visibility::Hidden,
            ))
            .id();
        if index < cab.door_mirrors.len() {
            let rim = Mesh3d(workshop.meshes.add(Rectangle::from_size(pane.size + 0.008)));
            let rim = (
                rim,
                workshop.glowing(Color::BLACK, None),
                Transform::from_xyz(0.0, 0.0, -0.001),
                NotShadowCaster,
                MAIN_VIEW_ONLY,
            );
            cockpit
                .spawn((Inset(pane), look, NotShadowCaster, Visibility::Hidden))
                .with_child(rim);
        }
        let fov = 2.0 * ((span_rad / 2.0).tan() * pane.size.y / pane.size.x).atan();
        let mut camera = cockpit.spawn((
            RearView {
                glass,
                turn: is_mirror.then_some(index as u32),
            },
            Camera3d::default(),
            Camera {
                target: picture.into(),
                order: -1 - index as isize,
                is_active: false,
                ..default()
            },
            Projection::from(PerspectiveProjection {
                fov,
                near: 0.05,
                ..default()
            }),
            Transform::from_translation(eye).with_rotation(rotation),
            // The window's camera maps the tones of the glass with the rest, and shrinking the picture smooths its edges.
            (Tonemapping::None, DebandDither::Disabled, Msaa::Off),
            (DistanceFog::default(), ClusterConfig::None),
            if span_rad == INSIDE_MIRROR_SPAN_RAD {
                RenderLayers::default().union(&INSIDE_MIRROR_ONLY)
            } else if is_mirror {
                RenderLayers::default()
            } else {
                RenderLayers::default().union(&REVERSING_VIEW_ONLY)
            },
        ));
        camera.insert_if(DoorMirror(rotation), || index < cab.door_mirrors.len());
    }
    guide_lines(body, workshop, cockpit);
    if let Some(screen) = cab.screen {
        let picture = Some(dash_screen.picture.clone());
        let mesh = Mesh3d(workshop.meshes.add(Rectangle::from_size(screen.size)));
        let behind = screen.transform() * Transform::from_xyz(0.0, 0.0, -0.001);
        cockpit.spawn((
            mesh,
            workshop.glowing(SCREEN_BRIGHTNESS, picture),
            behind,
            (NotShadowCaster, MAIN_VIEW_ONLY),
        ));
    }
}

fn target(size: UVec2) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new_fill(
        extent,
        TextureDimension::D2,
        &[0, 0, 0, 255],
        TextureFormat::Rgba8UnormSrgb,
        default(),
    );
    image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
    image
}

/// Lines on the reversing screen that show the vehicle's width, a half, one and a half and three metres back.
fn guide_lines(body: &BodySheet, workshop: &mut Workshop, cockpit: &mut ChildBuilder) {
    let bands = [
        (0.0, 0.5, Color::srgb(1.0, 0.1, 0.1)),
        (0.5, 1.5, Color::srgb(1.0, 0.8, 0.1)),
        (1.5, 3.0, Color::srgb(0.1, 0.9, 0.3)),
    ];
    let square = Mesh3d(workshop.meshes.add(Rectangle::from_length(1.0)));
    for (near_m, far_m, colour) in bands {
        let look = (
            square.clone(),
            workshop.glowing(colour, None),
            REVERSING_VIEW_ONLY,
        );
        let rail = |y: f32| {
            (
                f32::midpoint(near_m, far_m),
                y,
                Vec3::new(far_m - near_m, 0.05, 1.0),
            )
        };
        for (back_m, y, size) in [
            rail(body.width_m / 2.0),
            rail(-body.width_m / 2.0),
            (
                far_m,
                0.0,
                Vec3::new(0.04 + far_m * 0.02, body.width_m, 1.0),
            ),
        ] {
            cockpit.spawn((
                look.clone(),
                NotShadowCaster,
                Transform::from_xyz(-body.length_m / 2.0 - back_m, y, 0.08).with_scale(size),
            ));
        }
    }
}

/// Whether the window shows the view from the driver's seat.
pub(super) fn is_seated(
    mode: Res<CameraMode>,
    photo: Option<Res<PhotoMode>>,
    viewpoint: Option<Res<Viewpoint>>,
) -> bool {
    *mode == CameraMode::Cockpit && photo.is_none() && viewpoint.is_none()
}

/// Runs the cameras that can be seen, and no others.
pub(super) fn switch(
    In(is_seated): In<bool>,
    (frame, graphics): (Res<Frame>, Res<Graphics>),
    cars: Query<(&Car, &Cabin)>,
    mut screen: ResMut<DashScreen>,
    window: Single<&Camera, With<MainCamera>>,
    mut views: Query<(&RearView, &mut Camera), Without<MainCamera>>,
    mut glasses: Query<&mut Visibility>,
    mut turn: Local<u32>,
) {
    let driving = frame.player.and_then(|(player, _)| cars.get(player).ok());
    let in_reverse = driving.is_some_and(|(car, _)| car.gear() < 0);
    // The one that is looked at has every other frame.
    *turn = (*turn + 1) % 6;
    let due = match driving.map(|(_, cabin)| cabin.glance) {
        Some(Glance::DoorMirror(side)) if turn.is_multiple_of(2) => u32::from(side == Side::Right),
        Some(Glance::InsideMirror) if turn.is_multiple_of(2) => 2,
        _ => *turn % 3,
    };
    screen.is_in_view = is_seated && views.iter().any(|(view, _)| view.turn.is_none());
    for (view, mut camera) in &mut views {
        let is_on = is_seated
            && if view.turn.is_some() {
                graphics.mirrors
            } else {
                in_reverse && graphics.reversing_view
            };
        let is_waiting =
            graphics.quality.budget().mirrors_take_turns && view.turn.is_some_and(|own| own != due);
        camera.is_active = window.is_active && is_on && !is_waiting;
        if let Ok(mut glass) = glasses.get_mut(view.glass) {
            set_shown(&mut glass, is_on);
        }
    }
}

pub(super) fn place_insets(
    In(is_seated): In<bool>,
    (frame, graphics): (Res<Frame>, Res<Graphics>),
    camera: Single<(&Transform, &Projection), With<MainCamera>>,
    mut insets: Query<(&Inset, &mut Transform, &mut Visibility), Without<MainCamera>>,
) {
    let ((eye, Projection::Perspective(lens)), Some((_, vehicle))) = (*camera, frame.player) else {
        return;
    };
    let eye = Transform::from_matrix(vehicle.compute_matrix().inverse())
        .with_translation(Vec3::ZERO)
        * eye.with_translation(eye.translation - vehicle.translation);
    let half_screen = Vec2::new(lens.aspect_ratio, 1.0) * (lens.fov / 2.0).tan();
    for (Inset(pane), mut transform, mut visibility) in &mut insets {
        let seen = eye.rotation.inverse() * (pane.centre - eye.translation);
        let is_in_view = seen.x.abs() < -seen.z * half_screen.x * 0.96;
        set_shown(
            &mut visibility,
            is_seated && graphics.mirrors && !is_in_view && eye.forward().x > 0.9,
        );
        let scale = half_screen.y * 0.5 / pane.size.max_element();
        let x = (half_screen.x * 0.985 - pane.size.x * scale / 2.0) * -pane.centre.y.signum();
        let placed =
            Transform::from_translation(Vec3::new(x, -0.08 * half_screen.y, -1.0) * INSET_DEPTH_M);
        *transform = eye * placed.with_scale(Vec3::splat(scale * INSET_DEPTH_M));
    }
}

pub(super) fn leave_out_distant_things(
    mut views: Query<(&GlobalTransform, &mut VisibleEntities), With<RearView>>,
    bounds: Query<(&GlobalTransform, &Aabb)>,
) {
    for (eye, mut visible) in &mut views {
        visible.get_mut::<With<Mesh3d>>().retain(|&entity| {
            bounds.get(entity).ok().is_none_or(|(transform, aabb)| {
                let distance = transform
                    .transform_point(aabb.center.into())
                    .distance(eye.translation());
                distance - transform.radius_vec3a(aabb.half_extents) < MIRROR_REACH_M
            })
        });
    }
}

/// A mirror's shadows would cost as much as the window's. With no frusta, Bevy neither culls nor draws for them.
pub(super) fn look_for_no_shadows(
    views: Query<Entity, With<RearView>>,
    mut suns: Query<&mut CascadesFrusta>,
) {
    for mut sun in &mut suns {
        for view in &views {
            sun.frusta.entry(view).and_modify(Vec::clear);
        }
    }
}

#[cfg(test)]
mod tests {
    use giveway_assets::Content;
    use giveway_sim::Livery;
    use giveway_vehicle::VehicleSheet;

    use super::*;
    use crate::scene::Quality;
    use crate::scene::models::{Detail, VehicleShapes};

    #[test]
    fn every_mirror_of_every_vehicle_shows_a_car_50_m_behind_in_its_lane() {
        const CAR_WIDTH_M: f32 = 1.75;
        let content = Content::shipped();
        for id in content.ids("vehicles") {
            let sheet = VehicleSheet::load(&content, &id).unwrap();
            for seat in [Side::Left, Side::Right] {
                let shapes = VehicleShapes::new(&sheet, Livery::Private, seat, Detail::Far);
                let views = views(&shapes.cab.unwrap(), &sheet.body).into_iter();
                let mirrors = views.filter(|view| view.3 != REVERSING_SPAN_RAD);
                for ((pane, eye, rotation, span_rad), left_m) in mirrors.zip([3.5, -3.5, 0.0]) {
                    let car = Vec3::new(-50.0 - sheet.body.length_m / 2.0, left_m, 0.7);
                    let seen = rotation.inverse() * (car - eye);
                    let half_m = pane.size / pane.size.x * (span_rad / 2.0).tan() * -seen.z;
                    assert!(seen.truncate().abs().cmplt(half_m - 0.9).all(), "{id}");
                    let width_px = pane.size.x / pane.size.max_element()
                        * Quality::Low.budget().mirror_width_px as f32;
                    assert!(CAR_WIDTH_M / (2.0 * half_m.x) * width_px > 8.0, "{id}");
                }
            }
        }
    }
}
