//! The lit lamps of traffic lights.

use std::f32::consts::TAU;

use bevy::prelude::*;
use giveway_roads::Aspect;
use giveway_roads::Side;
use giveway_roads::scenery::{
    self, Finish, LENS_RADIUS_M, LENS_SPACING_M, SignalHead, SignalShape,
};
use giveway_sim::{ActiveTown, Clock};

use super::{Kit, meshes};

const RED: u32 = 0xff1408;
const AMBER: u32 = 0xff8a00;
/// Bluish, as real ones are, so that it is not mistaken for the others without colour vision.
const GREEN: u32 = 0x00e08c;
const BRIGHTNESS: f32 = 3.5;
const SHAPES: [SignalShape; 4] = [
    SignalShape::Round,
    SignalShape::Arrow(Side::Left),
    SignalShape::Arrow(Side::Right),
    SignalShape::Walker,
];
const ASPECTS: [Aspect; 4] = [Aspect::Green, Aspect::Amber, Aspect::Red, Aspect::RedAmber];

#[derive(Component)]
pub(super) struct Light(SignalHead);

/// One mesh for each thing that a head can show.
pub(super) struct Lenses {
    meshes: Vec<(SignalShape, Aspect, Handle<Mesh>)>,
    material: Handle<StandardMaterial>,
}

impl Lenses {
    pub fn new(world: &mut World) -> Self {
        let material = StandardMaterial {
            base_color: (LinearRgba::WHITE * BRIGHTNESS).with_alpha(1.0).into(),
            unlit: true,
            ..default()
        };
        let all = SHAPES
            .into_iter()
            .flat_map(|shape| ASPECTS.map(|aspect| (shape, aspect)));
        let meshes = all
            .filter_map(|(shape, aspect)| {
                Some((
                    shape,
                    aspect,
                    world.add_asset(meshes::surfaces(&lit(shape, aspect))?),
                ))
            })
            .collect();
        Self {
            meshes,
            material: world.add_asset(material),
        }
    }

    fn showing(&self, shape: SignalShape, aspect: Aspect) -> Mesh3d {
        let found = self
            .meshes
            .iter()
            .find(|mesh| (mesh.0, mesh.1) == (shape, aspect));
        Mesh3d(found.map(|mesh| mesh.2.clone()).unwrap_or_default())
    }

    pub fn bundle(&self, head: SignalHead) -> impl Bundle + use<> {
        let transform = Transform::from_translation(head.position)
            .with_rotation(Quat::from_rotation_z(head.facing.to_angle()));
        // The bounds must hold whichever lamp is lit later.
        let bounds =
            bevy::render::primitives::Aabb::from_min_max(Vec3::splat(-0.5), Vec3::splat(0.5));
        (
            Light(head),
            transform,
            bounds,
            self.showing(head.shape, Aspect::Red),
            MeshMaterial3d(self.material.clone()),
        )
    }
}

pub(super) fn show(
    mut lights: Query<(&Light, &mut Mesh3d)>,
    kit: Res<Kit>,
    town: Res<ActiveTown>,
    clock: Res<Clock>,
) {
    for (Light(head), mut mesh) in &mut lights {
        if let Some(plan) = &town.network[head.junction].signals {
            mesh.set_if_neq(
                kit.lenses
                    .showing(head.shape, plan.state(head.group, clock.time_s()).aspect),
            );
        }
    }
}

/// The lit lamps of a head that faces along x.
fn lit(shape: SignalShape, aspect: Aspect) -> scenery::Mesh {
    let lamps: &[(f32, u32)] = match (shape, aspect) {
        (SignalShape::Walker, Aspect::Green) => &[(-0.5, GREEN)],
        (SignalShape::Walker, _) => &[(0.5, RED)],
        (_, Aspect::Green) => &[(-1.0, GREEN)],
        (_, Aspect::Amber) => &[(0.0, AMBER)],
        (_, Aspect::Red) => &[(1.0, RED)],
        (_, Aspect::RedAmber) => &[(1.0, RED), (0.0, AMBER)],
    };
    let mut mesh = scenery::Mesh::default();
    for &(slot, colour) in lamps {
        for polygon in figure(shape, aspect) {
            let corners: Vec<Vec3> = polygon
                .iter()
                .map(|corner| {
                    Vec3::new(
                        0.0,
                        corner.x * LENS_RADIUS_M,
                        corner.y * LENS_RADIUS_M + slot * LENS_SPACING_M,
                    )
                })
                .collect();
            mesh.face(&corners, Finish::Plain.tinted(colour));
        }
    }
    mesh
}

/// Convex anticlockwise polygons inside the unit circle, with x to the viewer's right.
fn figure(shape: SignalShape, aspect: Aspect) -> Vec<Vec<Vec2>> {
    let disc = |middle: Vec2, radius: f32| {
        (0..14)
            .map(|corner| middle + Vec2::from_angle(TAU * corner as f32 / 14.0) * radius)
            .collect()
    };
    let bar = |from: Vec2, to: Vec2, half: f32| {
        let left = (to - from).normalize().perp() * half;
        vec![from - left, to - left, to + left, from + left]
    };
    match shape {
        SignalShape::Round => vec![disc(Vec2::ZERO, 1.0)],
        SignalShape::Arrow(side) => {
            let tip = Vec2::NEG_X * side.leftward();
            vec![
                bar(-tip * 0.95, tip * 0.1, 0.28),
                vec![
                    tip * 0.1 - tip.perp() * 0.85,
                    tip * 1.05,
                    tip * 0.1 + tip.perp() * 0.85,
                ],
            ]
        }
        SignalShape::Walker => {
            let stride = if aspect == Aspect::Green { 0.5 } else { 0.12 };
            let limbs = [-stride, stride].into_iter().flat_map(|out| {
                [
                    bar(Vec2::ZERO, Vec2::new(out, -0.9), 0.13),
                    bar(
                        Vec2::Y * 0.45,
                        Vec2::new(out + out.signum() * 0.15, -0.1),
                        0.09,
                    ),
                ]
            });
            limbs
                .chain([
                    disc(Vec2::Y * 0.75, 0.2),
                    bar(Vec2::NEG_Y * 0.1, Vec2::Y * 0.5, 0.22),
                ])
                .collect()
        }
    }
}
