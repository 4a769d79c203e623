//! The animals that run into the road. They face along x.

use bevy::prelude::*;

use super::finish::{Finish, WHITE_PANEL};
use super::shape::Shape;

const NOSE: Finish = Finish::plain(0.01, 0.008, 0.007, 0.5);

pub fn dog(shape: &mut Shape) {
    const COAT: Finish = Finish::plain(0.5, 0.3, 0.09, 0.9);
    let head = four_legs(shape, 0.58, Vec3::new(0.46, 0.0, 0.66), COAT);
    let tail = [(-0.32, 0.5), (-0.48, 0.55), (-0.58, 0.68)].map(|(x, z)| Vec3::new(x, 0.0, z));
    shape.rod(&tail, 0.025, COAT);
    shape.both_sides(|half| {
        let ear = head + Vec3::new(-0.03, 0.085, -0.02);
        half.ball(ear, Vec3::new(0.04, 0.015, 0.07), 6, COAT);
    });
}

pub fn deer(shape: &mut Shape) {
    const COAT: Finish = Finish::plain(0.24, 0.11, 0.04, 0.9);
    let head = four_legs(shape, 1.0, Vec3::new(0.72, 0.0, 1.35), COAT);
    let rump = Vec3::new(-0.54, 0.0, 0.8);
    shape.ball(rump, Vec3::new(0.07, 0.11, 0.12), 8, WHITE_PANEL);
    shape.both_sides(|half| {
        let ear = head + Vec3::new(-0.09, 0.1, 0.15);
        half.ball(ear, Vec3::new(0.025, 0.045, 0.1), 6, COAT);
    });
}

/// A body that is so high at the shoulder, in mid-stride, with its head at a point, which it returns.
fn four_legs(shape: &mut Shape, height_m: f32, head: Vec3, coat: Finish) -> Vec3 {
    let at = |x: f32, y: f32, z: f32| Vec3::new(x, y, z) * height_m;
    shape.ball(at(0.0, 0.0, 0.78), at(0.6, 0.19, 0.22), 10, coat);
    let neck = (at(0.42, 0.0, 0.82), 0.14 * height_m);
    shape.cone(neck, (head, 0.09 * height_m), 8, coat);
    shape.ball(head, at(0.16, 0.12, 0.13), 8, coat);
    let muzzle = head + at(0.32, 0.0, -0.07);
    shape.cone((head, 0.1 * height_m), (muzzle, 0.05 * height_m), 8, coat);
    shape.ball(muzzle, Vec3::splat(0.05 * height_m), 6, NOSE);
    for (x, y, stride) in [
        (0.38, 0.1, 0.2),
        (0.38, -0.1, -0.1),
        (-0.4, 0.1, -0.25),
        (-0.4, -0.1, 0.1),
    ] {
        let (hip, knee) = (at(x, y, 0.75), at(x + stride / 3.0, y, 0.38));
        shape.cone((hip, 0.09 * height_m), (knee, 0.04 * height_m), 6, coat);
        shape.rod(&[knee, at(x + stride, y, 0.02)], 0.035 * height_m, coat);
    }
    head
}
