//! Level-crossing barriers and the trains for which they come down.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use bevy::prelude::*;
use giveway_roads::Aspect;
use giveway_scenery::{self as scenery, Barrier, Finish, Passage, Scenery};
use giveway_sim::ActiveScenery;

use super::kit::{OnStreet, Viewer};
use super::meshes;
use crate::scene::lit::Lit;
use crate::scene::set_shown;

/// How long a boom takes to fall or rise, and how long after red it waits for the road to clear.
const SWING_S: f32 = 4.0;
const DELAY_S: f32 = 2.0;

#[derive(Component)]
pub(super) struct Boom(Barrier);

#[derive(Component)]
pub(super) struct Carriage {
    passage: Arc<Passage>,
    place: u8,
}

pub(super) fn boom(barrier: Barrier, meshes: &mut Assets<Mesh>) -> impl Bundle + use<> {
    let length_m = barrier.reach.length();
    let (mut mesh, bands) = (scenery::Mesh::default(), (length_m / 0.6).ceil().max(1.0));
    for (band, colour) in (0..bands as u32).zip([0xe8e8e8, 0xc4201c].into_iter().cycle()) {
        let [from, to] = [band, band + 1].map(|end| Vec3::X * length_m * end as f32 / bands);
        mesh.beam(from, to, 0.08, 0.16, Finish::Plain.tinted(colour));
    }
    (
        Boom(barrier),
        Mesh3d(
            meshes::surfaces(&mesh)
                .map(|mesh| meshes.add(mesh))
                .unwrap_or_default(),
        ),
        Transform::from_translation(barrier.hinge),
    )
}

pub(super) fn swing_barriers(
    mut booms: Query<(&Boom, &mut Transform)>,
    scenery: Res<ActiveScenery>,
    frame: Res<crate::scene::Frame>,
) {
    for (Boom(barrier), mut transform) in &mut booms {
        let Some(plan) = &scenery.town().network[barrier.junction].signals else {
            continue;
        };
        let state = plan.state(barrier.group, frame.time_s);
        let lowered = if state.aspect == Aspect::Red {
            ((state.age_s - DELAY_S).min(state.remaining_s) / SWING_S).clamp(0.0, 1.0)
        } else {
            0.0
        };
        transform.rotation = Quat::from_rotation_z(barrier.reach.to_angle())
            * Quat::from_rotation_y(-FRAC_PI_2 * 0.95 * (1.0 - lowered));
    }
}

pub(super) fn add_trains(world: &mut World, scenery: &Scenery, material: &Handle<Lit>) {
    let mesh = meshes::surfaces(&carriage())
        .map(|mesh| world.add_asset(mesh))
        .unwrap_or_default();
    for passage in scenery.passages().into_iter().map(Arc::new) {
        for place in 0..Passage::CARRIAGES {
            let carriage = Carriage {
                passage: passage.clone(),
                place,
            };
            world.spawn((
                OnStreet,
                carriage,
                Mesh3d(mesh.clone()),
                MeshMaterial3d(material.clone()),
                Visibility::Hidden,
            ));
        }
    }
}

pub(super) fn run_trains(
    mut carriages: Query<(&Carriage, &mut Transform, &mut Visibility)>,
    scenery: Res<ActiveScenery>,
    viewer: Res<Viewer>,
    frame: Res<crate::scene::Frame>,
) {
    for (Carriage { passage, place }, mut transform, mut visibility) in &mut carriages {
        let along_m = passage.carriage_m(*place, &scenery, frame.time_s);
        let at = along_m.map(|along_m| passage.track.at(along_m));
        let in_view = at
            .filter(|at| at.position.truncate().distance(viewer.position) < viewer.draw_distance_m);
        set_shown(&mut visibility, in_view.is_some());
        if let Some(at) = in_view {
            *transform = Transform::from_translation(at.position).with_rotation(
                Quat::from_rotation_z(at.direction.to_angle()) * Quat::from_rotation_y(-at.grade),
            );
        }
    }
}

fn carriage() -> scenery::Mesh {
    let (mut mesh, half_m) = (scenery::Mesh::default(), Passage::CARRIAGE_M.x / 2.0);
    let mut slab = |from_m: f32, to_m: f32, width_m: f32, [bottom_m, top_m]: [f32; 2], look| {
        let middle_m = bottom_m.midpoint(top_m);
        mesh.beam(
            Vec3::new(from_m, 0.0, middle_m),
            Vec3::new(to_m, 0.0, middle_m),
            width_m,
            top_m - bottom_m,
            look,
        );
    };
    let body = Finish::Plain.tinted(0x27555e);
    let dark = Finish::Plain.tinted(0x232426);
    let glass = Finish::Glass.tinted(0x1c2428);
    slab(-half_m, half_m, 2.75, [0.95, 3.45], body);
    slab(
        -half_m + 0.1,
        half_m - 0.1,
        2.3,
        [3.45, 3.72],
        Finish::Plain.tinted(0x8f9397),
    );
    slab(
        -half_m - 0.03,
        half_m + 0.03,
        2.78,
        [1.5, 1.75],
        Finish::Plain.tinted(0xd9b13b),
    );
    slab(-half_m - 0.04, half_m + 0.04, 2.2, [2.2, 3.1], glass);
    slab(-3.5, 3.5, 2.4, [0.4, 0.95], dark);
    for end in [-1.0, 1.0] {
        slab(end * 7.0 - 1.6, end * 7.0 + 1.6, 2.1, [0.14, 0.95], dark);
        slab(
            end * 8.6 - 0.6,
            end * 8.6 + 0.6,
            2.8,
            [1.0, 3.1],
            Finish::Plain.tinted(0xd8d8d2),
        );
    }
    for window in -4..=4 {
        slab(
            window as f32 * 1.7 - 0.68,
            window as f32 * 1.7 + 0.68,
            2.79,
            [2.05, 2.95],
            glass,
        );
    }
    mesh
}
