//! An exercise's kerbs, lines and guides, on the ground.

use std::sync::Arc;

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use giveway_school::practice::{Attempt, Layout, Pitch, Step};
use giveway_sim::InWorld;

use super::plan::guide_colour;
use crate::blanks;
use crate::ui::theme;

/// The patch lies over the ground's own paint, lines over the patch, and guides over those.
const LIFTS_M: [f32; 3] = [0.02, 0.028, 0.036];
const LINE_M: f32 = 0.1;
const STOP_LINE_M: f32 = 0.3;
/// Paint is cut into pieces this long, to follow the ground.
const PIECE_M: f32 = 1.0;
const ARROWS_APART_M: f32 = 0.8;
const ARROW_M: Vec2 = Vec2::new(0.22, 0.24);
const TARGET_MARGIN_M: f32 = 0.25;
const POST_M: Vec2 = Vec2::new(0.06, 1.1);
const PAINT: Color32 = Color32::from_rgb(222, 222, 214);
const STONES: [Color32; 2] = [
    Color32::from_rgb(200, 198, 190),
    Color32::from_rgb(170, 60, 50),
];
const ICE: Color32 = Color32::from_rgb(150, 184, 208);

#[derive(Component)]
pub(super) struct Painted;

/// Flat-shaded quadrilaterals on a pitch.
struct Canvas<'a> {
    pitch: &'a Pitch,
    corners: Vec<(Vec3, Vec3, Vec4)>,
}

impl<'a> Canvas<'a> {
    fn new(pitch: &'a Pitch) -> Self {
        Self {
            pitch,
            corners: Vec::new(),
        }
    }

    /// Each corner is a point of the layout and a height above the ground.
    fn face(&mut self, corners: [(Vec2, f32); 4], colour: Color32) {
        let [a, b, c, d] = corners.map(|(point, up_m)| self.pitch.point(point) + Vec3::Z * up_m);
        let normal = (c - a).cross(d - b).normalize_or(Vec3::Z);
        let colour = Color::srgb_u8(colour.r(), colour.g(), colour.b())
            .to_linear()
            .to_vec4();
        self.corners
            .extend([a, b, c, a, c, d].map(|corner| (corner, normal, colour)));
    }

    fn line(&mut self, [from, to]: [Vec2; 2], width_m: f32, lift_m: f32, colour: Color32) {
        let half = (to - from).normalize_or_zero().perp() * width_m / 2.0;
        let pieces = (from.distance(to) / PIECE_M).ceil();
        for piece in 0..pieces as u32 {
            let [near, far] = [piece, piece + 1].map(|end| from.lerp(to, end as f32 / pieces));
            self.face(
                [near - half, far - half, far + half, near + half].map(|point| (point, lift_m)),
                colour,
            );
        }
    }

    fn ring(&mut self, corners: [Vec2; 4], lift_m: f32, colour: Color32) {
        for side in 0..4 {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            let overlap = (to - from).normalize_or_zero() * LINE_M / 2.0;
            self.line([from - overlap, to + overlap], LINE_M, lift_m, colour);
        }
    }

    /// Paint far ahead cannot be seen from a low seat, and this can.
    fn post(&mut self, foot: Vec2, colour: Color32) {
        for half in [Vec2::X, Vec2::Y].map(|across| across * POST_M.x / 2.0) {
            self.face(
                [
                    (foot - half, 0.0),
                    (foot + half, 0.0),
                    (foot + half, POST_M.y),
                    (foot - half, POST_M.y),
                ],
                colour,
            );
        }
    }

    fn into_mesh(self) -> Option<Mesh> {
        let positions: Vec<_> = self.corners.iter().map(|corner| corner.0).collect();
        let normals: Vec<_> = self.corners.iter().map(|corner| corner.1).collect();
        let colours: Vec<_> = self.corners.iter().map(|corner| corner.2).collect();
        (!positions.is_empty()).then(|| {
            blanks::triangles(positions)
                .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
                .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        })
    }
}

fn lay_fixtures(canvas: &mut Canvas, layout: &Layout) {
    if layout.is_on_a_street {
        return;
    }
    if let Some(patch) = layout.slippery {
        let middle = patch.center().y;
        canvas.line(
            [patch.min.with_y(middle), patch.max.with_y(middle)],
            patch.height(),
            LIFTS_M[0],
            ICE,
        );
    }
    for pair in layout.lines.iter().flat_map(|line| line.windows(2)) {
        canvas.line([pair[0], pair[1]], LINE_M, LIFTS_M[1], PAINT);
    }
    for leg in layout.steps.iter().filter_map(Step::leg) {
        if let Some((line, ends)) = leg.line.zip(layout.line_ends(leg)) {
            canvas.line(
                ends.map(|end| end + line.direction * STOP_LINE_M / 2.0),
                STOP_LINE_M,
                LIFTS_M[1],
                PAINT,
            );
        }
        if let Some(Rect { min, max }) = leg.bay {
            canvas.ring(
                [min, min.with_x(max.x), max, max.with_x(min.x)],
                LIFTS_M[1],
                PAINT,
            );
        }
    }
    let section = layout.kerb_section();
    for (index, pair) in layout
        .kerbs
        .iter()
        .flat_map(|kerb| kerb.windows(2).enumerate())
    {
        let [near, far] = [pair[0], pair[1]]
            .map(|stone| section.map(|(left_m, up_m)| (stone.point(Vec2::Y * left_m), up_m)));
        let colour = STONES[index / 2 % 2];
        for side in 0..3 {
            canvas.face(
                [near[side], far[side], far[side + 1], near[side + 1]],
                colour,
            );
        }
        canvas.face(near, colour);
        canvas.face(far, colour);
    }
}

/// Shows the way as far as the next stop, and where to make that.
fn lay_guides(canvas: &mut Canvas, layout: &Layout, steps: &[Step], with_arrows: bool) {
    for step in steps {
        let Some(path) = step.path() else { continue };
        let axles: Vec<_> = path
            .samples(ARROWS_APART_M)
            .filter(|_| with_arrows)
            .collect();
        for (before, axle) in axles.iter().zip(axles.iter().skip(1)) {
            for side in [-1.0, 1.0] {
                // The vehicle hides the arrows from its driver, but these show in the door mirrors.
                let flank = Vec2::Y * side * layout.outfit.width_m / 2.0;
                canvas.line(
                    [before.point(flank), axle.point(flank)],
                    LINE_M,
                    LIFTS_M[2],
                    guide_colour(path),
                );
                let barb = axle.point(ARROW_M * Vec2::new(-path.way(), side));
                canvas.line(
                    [barb, axle.position],
                    LINE_M * 0.8,
                    LIFTS_M[2],
                    guide_colour(path),
                );
            }
        }
        let Some(leg) = step.leg().filter(|leg| leg.stops()) else {
            continue;
        };
        // A line or a bay is target enough.
        if leg.line.is_none() && leg.bay.is_none() {
            let (outline, end) = (layout.outline(path.end()), path.end());
            let grown = |corner: Vec2| {
                corner + end.direction.rotate(end.local(corner).signum()) * TARGET_MARGIN_M
            };
            canvas.ring(outline.map(grown), LIFTS_M[2], theme::GREEN);
            for corner in outline {
                canvas.post(grown(corner), theme::GREEN);
            }
        }
        return;
    }
}

pub(super) fn draw(
    mut commands: Commands,
    attempt: Option<Res<Attempt>>,
    painted: Query<Entity, With<Painted>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<StandardMaterial>>),
    mut shown: Local<Option<(Arc<Layout>, usize)>>,
    mut coats: Local<Option<[Handle<StandardMaterial>; 2]>>,
) {
    let wanted = attempt
        .as_ref()
        .map(|attempt| (attempt.layout().clone(), attempt.marking().step()));
    let key = |shown: &Option<(Arc<Layout>, usize)>| {
        shown
            .as_ref()
            .map(|(layout, step)| (Arc::as_ptr(layout), *step))
    };
    if key(&shown) == key(&wanted) {
        return;
    }
    *shown = wanted;
    painted
        .iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let Some(attempt) = attempt else { return };
    let (layout, pitch) = (attempt.layout(), attempt.pitch());
    let (mut fixtures, mut guides) = (Canvas::new(pitch), Canvas::new(pitch));
    lay_fixtures(&mut fixtures, layout);
    lay_guides(
        &mut guides,
        layout,
        &layout.steps[attempt.marking().step()..],
        attempt.options().guides,
    );
    // Guides are no part of the world, so they show as well at night.
    let coats = coats.get_or_insert_with(|| {
        [false, true].map(|unlit| {
            materials.add(StandardMaterial {
                unlit,
                double_sided: true,
                cull_mode: None,
                perceptual_roughness: 0.9,
                ..default()
            })
        })
    });
    for (canvas, coat) in [fixtures, guides].into_iter().zip(coats) {
        if let Some(mesh) = canvas.into_mesh() {
            commands.spawn((
                Painted,
                InWorld,
                NotShadowCaster,
                Mesh3d(meshes.add(mesh)),
                MeshMaterial3d(coat.clone()),
            ));
        }
    }
}
