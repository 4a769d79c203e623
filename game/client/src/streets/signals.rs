//! The lit lamps of traffic lights.

use std::f32::consts::TAU;

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use bevy::render::primitives::Aabb;
use giveway_roads::{Aspect, Side};
use giveway_scenery::{
    self as scenery, CrossingLights, Finish, LENS_RADIUS_M, LENS_SPACING_M, SignalHead, SignalShape,
};
use giveway_sim::ActiveTown;

use super::halos::{self, Halo};
use super::kit::OnStreet;
use super::meshes;
use crate::scene::lit::Lit;
use crate::scene::set_shown;

/// Any brighter, and the camera would turn red to orange and amber to yellow.
const RED: u32 = 0xc40014;
const AMBER: u32 = 0xd06c00;
/// Bluish, as real ones are, so that it is not mistaken for the others without colour vision.
const GREEN: u32 = 0x00e08c;
const BRIGHTNESS: f32 = 3.5;
/// Each of two lamps that flash by turns is lit for this long.
const FLASH_S: f64 = 0.45;
const SHAPES: [SignalShape; 7] = [
    SignalShape::Round,
    SignalShape::Arrow(Side::Left),
    SignalShape::Arrow(Side::Right),
    SignalShape::Walker,
    SignalShape::Railway(CrossingLights::WigWag),
    SignalShape::Railway(CrossingLights::Column),
    SignalShape::Railway(CrossingLights::Pair),
];
const ASPECTS: [Aspect; 5] = [
    Aspect::FlashingAmber,
    Aspect::Green,
    Aspect::Amber,
    Aspect::Red,
    Aspect::RedAmber,
];

/// A head's lit lamps, or their glare.
#[derive(Component)]
pub(super) struct Light(SignalHead, Layer);

#[derive(Clone, Copy)]
enum Layer {
    Lamps,
    Glare,
}

/// What a head shows at one instant. `beat` says which of two flashing lamps is lit.
#[derive(Clone, Copy, PartialEq)]
struct Showing {
    shape: SignalShape,
    aspect: Aspect,
    beat: usize,
}

/// A mesh in each [`Layer`] for each thing that a head can show.
#[derive(Resource)]
pub(super) struct Lenses {
    meshes: Vec<(Showing, [Handle<Mesh>; 2])>,
    material: Handle<StandardMaterial>,
}

impl FromWorld for Lenses {
    fn from_world(world: &mut World) -> Self {
        let material = StandardMaterial {
            base_color: (LinearRgba::WHITE * BRIGHTNESS).with_alpha(1.0).into(),
            unlit: true,
            ..default()
        };
        let all = SHAPES.into_iter().flat_map(|shape| {
            ASPECTS.map(|aspect| {
                [0, 1].map(|beat| Showing {
                    shape,
                    aspect,
                    beat,
                })
            })
        });
        let meshes = all
            .flatten()
            .filter_map(|showing| {
                let layers = [meshes::surfaces(&lit(showing))?, glare(showing)];
                Some((showing, layers.map(|mesh| world.add_asset(mesh))))
            })
            .collect();
        Self {
            meshes,
            material: world.add_asset(material),
        }
    }
}

impl Lenses {
    /// There is none for a head that is dark.
    fn mesh(&self, showing: Showing, layer: Layer) -> Option<Mesh3d> {
        let found = self.meshes.iter().find(|mesh| mesh.0 == showing)?;
        Some(Mesh3d(found.1[layer as usize].clone()))
    }

    pub fn spawn(
        &self,
        head: SignalHead,
        halos: &Handle<Lit>,
        commands: &mut Commands,
    ) -> [Entity; 2] {
        let transform = Transform::from_translation(head.position)
            .with_rotation(Quat::from_rotation_z(head.facing.to_angle()));
        // The bounds must hold whichever lamp is lit later.
        let bounds = Aabb::from_min_max(Vec3::NEG_ONE, Vec3::ONE);
        let light = |layer| {
            let mesh = (self.mesh(
                Showing {
                    shape: head.shape,
                    aspect: Aspect::Red,
                    beat: 0,
                },
                layer,
            ))
            .unwrap_or_default();
            (
                Light(head, layer),
                OnStreet,
                NotShadowCaster,
                transform,
                bounds,
                mesh,
            )
        };
        let lit = MeshMaterial3d(self.material.clone());
        let glaring = MeshMaterial3d(halos.clone());
        [
            commands.spawn((light(Layer::Lamps), lit)).id(),
            commands.spawn((light(Layer::Glare), glaring)).id(),
        ]
    }
}

pub(super) fn show(
    mut lights: Query<(&Light, &mut Mesh3d, &mut Visibility)>,
    lenses: Res<Lenses>,
    town: Res<ActiveTown>,
    (frame, clock): (Res<crate::scene::Frame>, Res<giveway_sim::Clock>),
    playback: Option<Res<crate::scene::Playback>>,
) {
    for (Light(head, layer), mut mesh, mut visibility) in &mut lights {
        if let Some(plan) = &town.network[head.junction].signals {
            let recorded = playback
                .as_ref()
                .and_then(|playback| playback.light(head.junction, head.group));
            let aspect = recorded.unwrap_or_else(|| {
                plan.showing(head.group, clock.instant().at(frame.time_s))
                    .shown()
            });
            let flashes =
                matches!(head.shape, SignalShape::Railway(_)) || aspect == Aspect::FlashingAmber;
            let beat = usize::from(flashes) * ((frame.time_s / FLASH_S) as usize % 2);
            let lit = lenses.mesh(
                Showing {
                    shape: head.shape,
                    aspect,
                    beat,
                },
                *layer,
            );
            set_shown(&mut visibility, lit.is_some());
            if let Some(lit) = lit {
                mesh.set_if_neq(lit);
            }
        }
    }
}

/// Which lamps are lit, each as its place in a head that faces along x, and its colour.
fn lamps(
    Showing {
        shape,
        aspect,
        beat,
    }: Showing,
) -> Vec<(Vec3, u32)> {
    use CrossingLights::*;
    use SignalShape::{Railway, Walker};
    let lit: &[(usize, u32)] = match (shape, aspect) {
        (Railway(_), Aspect::Green) | (Walker, Aspect::FlashingAmber) => &[],
        (_, Aspect::FlashingAmber) if beat == 1 => &[],
        (Railway(WigWag), Aspect::Amber) => &[(2, AMBER)],
        (Railway(WigWag | Pair), _) => &[(beat, RED)],
        (Walker, Aspect::Green) => &[(1, GREEN)],
        (Walker, _) | (_, Aspect::Red) => &[(0, RED)],
        (_, Aspect::Green) => &[(2, GREEN)],
        (_, Aspect::Amber | Aspect::FlashingAmber) => &[(1, AMBER)],
        (_, Aspect::RedAmber) => &[(0, RED), (1, AMBER)],
    };
    let placed = |&(lamp, colour): &(usize, u32)| {
        let [aside, up] = shape.lamp_places()[lamp];
        (Vec3::new(0.0, aside, up) * LENS_SPACING_M, colour)
    };
    lit.iter().map(placed).collect()
}

fn glare(showing: Showing) -> Mesh {
    // A driver must not take a walking figure for their own light.
    let strength = if showing.shape == SignalShape::Walker {
        0.15
    } else {
        1.0
    };
    let halo = |&(position, colour): &(Vec3, u32)| Halo {
        position,
        facing: Vec3::X,
        colour: meshes::linear(colour) * strength,
    };
    halos::mesh(&lamps(showing).iter().map(halo).collect::<Vec<_>>())
}

/// The lit lamps of a head that faces along x.
fn lit(showing: Showing) -> scenery::Mesh {
    let mut mesh = scenery::Mesh::default();
    for (middle, colour) in lamps(showing) {
        for polygon in figure(showing.shape, showing.aspect) {
            let corners: Vec<Vec3> = polygon
                .iter()
                .map(|corner| middle + Vec3::new(0.0, corner.x, corner.y) * LENS_RADIUS_M)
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
        SignalShape::Round | SignalShape::Railway(_) => vec![disc(Vec2::ZERO, 1.0)],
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_aspect_can_be_told_by_the_place_of_its_lamps_alone() {
        let places = ASPECTS.map(|aspect| {
            let lit = lamps(Showing {
                shape: SignalShape::Round,
                aspect,
                beat: 0,
            });
            lit.iter()
                .map(|(place, _)| (place.z / LENS_SPACING_M).round() as i8)
                .collect::<Vec<_>>()
        });
        // The two ambers differ in that one flashes.
        assert_eq!(places, [vec![0], vec![-1], vec![0], vec![1], vec![1, 0]]);
    }

    #[test]
    fn a_crossing_is_dark_until_a_train_is_near_and_then_shows_its_countrys_reds() {
        for (lights, flashes) in [
            (CrossingLights::WigWag, true),
            (CrossingLights::Column, false),
            (CrossingLights::Pair, true),
        ] {
            let lit = |aspect, beat| {
                lamps(Showing {
                    shape: SignalShape::Railway(lights),
                    aspect,
                    beat,
                })
            };
            assert!(lit(Aspect::Green, 0).is_empty());
            assert_eq!(lit(Aspect::Red, 0)[0].1, RED);
            assert_eq!(lit(Aspect::Red, 0) != lit(Aspect::Red, 1), flashes);
            assert_eq!(
                lit(Aspect::Amber, 0)[0].1 == AMBER,
                lights != CrossingLights::Pair
            );
        }
    }
}
