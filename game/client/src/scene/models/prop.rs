//! What hazards leave in the road, and the cameras beside it.

use bevy::prelude::*;
use giveway_sim::PropKind;

use super::animal;
use super::finish::*;
use super::shape::Shape;

pub const BALL_RADIUS_M: f32 = 0.11;
const ORANGE: Finish = Finish::plain(0.9, 0.13, 0.01, 0.6);

/// A prop on the ground at the origin, bar the ball, which is round it so that it can roll.
pub fn prop(kind: PropKind) -> Shape {
    Shape::of(|shape| match kind {
        PropKind::Ball => ball(shape),
        PropKind::OpenDoor => door(shape),
        PropKind::Camera => camera(shape),
        PropKind::Cone => cone(shape),
        PropKind::Dog => animal::dog(shape),
        PropKind::Deer => animal::deer(shape),
    })
}

/// A taped box that stands on the origin.
pub fn carton(size_m: Vec3) -> Shape {
    const CARDBOARD: Finish = Finish::plain(0.42, 0.26, 0.11, 0.9);
    let middle = Vec3::Z * size_m.z / 2.0;
    Shape::of(|shape| {
        shape.block(middle, size_m, 0.008, CARDBOARD);
        shape.block(middle, size_m.with_y(0.05) + 0.004, 0.002, WHITE_PANEL);
    })
}

fn ball(shape: &mut Shape) {
    shape.ball(Vec3::ZERO, Vec3::splat(BALL_RADIUS_M), 12, WHITE_PANEL);
    for axis in Vec3::AXES {
        shape.torus(Vec3::ZERO, axis, (BALL_RADIUS_M - 0.02, 0.024), 16, ORANGE);
    }
}

fn cone(shape: &mut Shape) {
    let ring = |z: f32| (Vec3::Z * z, 0.15 - 0.16 * z);
    shape.block(Vec3::Z * 0.02, Vec3::new(0.42, 0.42, 0.04), 0.02, RUBBER);
    for (from, to, finish) in [
        (0.04, 0.3, ORANGE),
        (0.3, 0.54, WHITE_PANEL),
        (0.54, 0.75, ORANGE),
    ] {
        shape.cone(ring(from), ring(to), 12, finish);
    }
}

/// It looks along x. The housing is yellow and bare, so that a driver coming from behind sees it in time.
fn camera(shape: &mut Shape) {
    const YELLOW: Finish = Finish::plain(0.85, 0.62, 0.01, 0.45);
    const POLE: Finish = Finish::plain(0.25, 0.26, 0.27, 0.6);
    shape.cone((Vec3::Z * -0.6, 0.07), (Vec3::Z * 2.7, 0.07), 10, POLE);
    shape.block(Vec3::Z * 3.0, Vec3::new(0.55, 0.7, 0.7), 0.04, YELLOW);
    shape.block(Vec3::Z * 3.37, Vec3::new(0.7, 0.76, 0.05), 0.02, POLE);
    for (aside, height, finish) in [(0.15, 3.15, DARK_GLASS), (-0.15, 2.85, WHITE_PANEL)] {
        shape.block(
            Vec3::new(0.27, aside, height),
            Vec3::new(0.04, 0.24, 0.22),
            0.015,
            finish,
        );
    }
}

/// It stands out along x from its hinge, and looks the same from both sides.
fn door(shape: &mut Shape) {
    let at = |x: f32, z: f32| Vec3::new(x, 0.0, z);
    shape.block(at(0.45, 0.6), Vec3::new(1.05, 0.07, 0.68), 0.035, PAINT);
    shape.block(at(0.42, 0.62), Vec3::new(0.7, 0.11, 0.4), 0.04, CABIN_TRIM);
    shape.block(at(0.9, 0.42), Vec3::new(0.08, 0.08, 0.14), 0.01, TAIL_LAMP);
    let window = [at(0.0, 0.92), at(0.42, 1.34), at(0.9, 1.37), at(0.95, 0.92)];
    shape.rod(&window, 0.02, GLOSS_BLACK);
    for outward in [Vec3::Y, Vec3::NEG_Y] {
        shape.face(&window, outward, DARK_GLASS);
    }
}
