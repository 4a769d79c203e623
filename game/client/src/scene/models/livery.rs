//! The markings and roof furniture that say what a vehicle is for.

use bevy::prelude::*;
use giveway_sim::Livery;

use super::finish::*;
use super::greenhouse::Greenhouse;
use super::hull::Hull;
use super::shape::{Shape, steps};

const BLUE: Finish = Finish::plain(0.01, 0.07, 0.42, 0.35);
const YELLOW: Finish = Finish::plain(0.72, 0.78, 0.02, 0.35);
const GREEN: Finish = Finish::plain(0.005, 0.2, 0.05, 0.35);
const RED: Finish = Finish::plain(0.55, 0.012, 0.012, 0.35);

pub fn apply(livery: Livery, hull: &Hull, greenhouse: &Greenhouse, shape: &mut Shape) {
    let x = greenhouse.roof.front - 0.65;
    let roof = Vec3::new(x, 0.0, greenhouse.roof_height(Vec2::X * x));
    match livery {
        Livery::Police | Livery::Ambulance => {
            let dark = if livery == Livery::Police {
                BLUE
            } else {
                GREEN
            };
            shape.both_sides(|half| {
                chequer(hull, half, 0.55, (0.26, 0.76), [dark, YELLOW]);
                light_bar(half, roof, greenhouse.roof.half_width * 0.82);
                hull.band(half, 0.1..0.2, 0.72..0.79, 3, BEACON);
                for (stripe, station) in steps(2.44, 2.92, 6).enumerate() {
                    hull.band(
                        half,
                        station..station + 0.08,
                        0.33..0.46,
                        1,
                        [RED, YELLOW][stripe % 2],
                    );
                }
            });
        }
        Livery::Taxi => {
            shape.both_sides(|half| {
                chequer(hull, half, 0.11, (0.58, 0.76), [GLOSS_BLACK, WHITE_PANEL])
            });
            shape.block(roof, Vec3::new(0.17, 0.46, 0.04), 0.015, PLASTIC);
            shape.block(
                roof + Vec3::Z * 0.07,
                Vec3::new(0.12, 0.42, 0.12),
                0.03,
                LIT_SIGN,
            );
        }
        Livery::DrivingSchool => {
            shape.both_sides(|half| hull.patch(half, 1.0..2.2, [0.5..0.54, 0.5..0.76], 2, RED));
            learner_sign(shape, roof);
        }
        Livery::Firm => shape.both_sides(|half| {
            hull.band(half, 0.7..2.4, 0.56..0.7, 6, WHITE_PANEL);
            hull.band(half, 0.7..2.4, 0.48..0.55, 6, YELLOW);
        }),
        Livery::SchoolBus => shape.both_sides(|half| {
            for level in [0.45, 0.7] {
                hull.band(half, 0.7..2.4, level..level + 0.07, 6, GLOSS_BLACK);
            }
            // High up at both ends, where they show over a queue.
            for x in [greenhouse.roof.front + 0.04, greenhouse.roof.rear - 0.04] {
                let centre = Vec3::new(x, greenhouse.roof.half_width * 0.62, roof.z - 0.2);
                half.block(centre, Vec3::new(0.1, 0.5, 0.4), 0.03, GLOSS_BLACK);
                half.ball(centre, Vec3::new(0.1, 0.17, 0.16), 10, RED_BEACON);
            }
        }),
        _ => {}
    }
}

/// Two rows of alternating blocks along the side.
fn chequer(
    hull: &Hull,
    shape: &mut Shape,
    block_m: f32,
    (low, high): (f32, f32),
    colours: [Finish; 2],
) {
    let (front, rear) = (hull.x_at(0.1), hull.x_at(0.93));
    let blocks = (((front - rear) / block_m) as usize).clamp(2, 40);
    let edges: Vec<f32> = steps(front, rear, blocks).collect();
    let middle = f32::midpoint(low, high);
    for (block, ends) in edges.windows(2).enumerate() {
        for (row, levels) in [low..middle, middle..high].into_iter().enumerate() {
            hull.band(
                shape,
                hull.between(ends[0], ends[1]),
                levels,
                2,
                colours[(block + row) % 2],
            );
        }
    }
}

fn light_bar(shape: &mut Shape, roof: Vec3, half_width: f32) {
    let at = |y: f32, z: f32| roof + Vec3::new(0.0, y * half_width, z);
    shape.block(
        at(0.5, 0.0),
        Vec3::new(0.24, half_width, 0.07),
        0.02,
        PLASTIC,
    );
    shape.block(
        at(0.12, 0.07),
        Vec3::new(0.22, half_width * 0.3, 0.08),
        0.02,
        WHITE_PANEL,
    );
    shape.block(
        at(0.63, 0.07),
        Vec3::new(0.24, half_width * 0.72, 0.09),
        0.035,
        BEACON,
    );
}

/// A roof box with a red L to the front and the back.
fn learner_sign(shape: &mut Shape, roof: Vec3) {
    shape.block(
        roof + Vec3::Z * 0.11,
        Vec3::new(0.14, 0.6, 0.25),
        0.025,
        WHITE_PANEL,
    );
    let letter = Shape::of(|letter| {
        letter.cuboid(
            Vec3::new(0.06, -0.06, 0.04),
            Vec3::new(0.076, -0.02, 0.2),
            RED,
        );
        letter.cuboid(
            Vec3::new(0.06, -0.02, 0.04),
            Vec3::new(0.076, 0.07, 0.08),
            RED,
        );
    });
    for turn in [0.0, std::f32::consts::PI] {
        shape.add(&letter, Quat::from_rotation_z(turn), roof);
    }
}
