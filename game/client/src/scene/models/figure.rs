//! People: standing, walking, pedalling and driving.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::detail::Detail;
use super::finish::*;
use super::shape::Shape;

/// The height of the figure as modelled.
pub const FIGURE_HEIGHT_M: f32 = 1.75;
/// The ground covered by two steps.
pub const STRIDE_M: f32 = 1.4;
/// The ground covered by one turn of the pedals.
pub const PEDAL_TURN_M: f32 = 4.6;

const LEG_BONE_M: f32 = 0.43;
const ARM_BONE_M: f32 = 0.29;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Headwear {
    ShortHair,
    LongHair,
    CycleHelmet,
    CrashHelmet,
}

impl Headwear {
    /// The bare head of the person with this seed.
    pub fn hair(seed: u32) -> Self {
        [Self::ShortHair, Self::LongHair][seed as usize % 2]
    }
}

/// A pose, given by its ends. Knees and elbows fall into place. Left comes first.
pub struct Figure {
    pub hips: Vec3,
    pub neck: Vec3,
    pub hands: [Vec3; 2],
    pub feet: [Vec3; 2],
    pub headwear: Headwear,
    /// How far its head is turned to the left.
    pub look_rad: f32,
}

/// The joint between two bones of one length, bent towards `bend`.
fn joint(root: Vec3, end: Vec3, bone_m: f32, bend: Vec3) -> Vec3 {
    let slack = (bone_m * bone_m - root.distance_squared(end) / 4.0)
        .max(0.0)
        .sqrt();
    root.midpoint(end) + bend.reject_from(end - root).normalize_or_zero() * slack
}

impl Figure {
    /// Walking, `phase` of the way through two steps; standing still for none.
    pub fn walking(phase: Option<f32>, headwear: Headwear) -> Self {
        let (angle, reach) = phase.map_or((0.0, 0.0), |phase| (phase * TAU, 1.0));
        let swing = |side: f32| Vec2::from_angle(angle) * side * reach;
        let height = 0.935 - 0.055 * swing(1.0).x.powi(2);
        Self {
            hips: Vec3::Z * height,
            neck: Vec3::new(0.03 * reach, 0.0, height + 0.55),
            hands: [1.0, -1.0].map(|side| {
                Vec3::new(
                    0.05 - 0.2 * swing(side).x,
                    side * 0.235,
                    height - 0.06 + 0.05 * swing(side).x.powi(2),
                )
            }),
            feet: [1.0, -1.0].map(|side| {
                Vec3::new(
                    STRIDE_M * 0.22 * swing(side).x,
                    side * 0.09,
                    0.08 + 0.11 * (-swing(side).y).max(0.0),
                )
            }),
            headwear,
            look_rad: 0.0,
        }
    }

    /// Someone whose eyes are at the origin, with their hands on a wheel or in their lap.
    pub fn seated(drives: bool, headwear: Headwear) -> Shape {
        let (hand, reach_m) = match drives {
            true => (Vec3::new(0.46, 0.16, -0.3), 0.72),
            false => (Vec3::new(0.25, 0.1, -0.54), 0.5),
        };
        let figure = Self {
            hips: Vec3::new(-0.01, 0.0, -0.66),
            neck: Vec3::new(-0.1, 0.0, -0.15),
            hands: [1.0, -1.0].map(|side| hand.with_y(side * hand.y)),
            feet: [1.0, -1.0]
                .map(|side| Vec3::new(reach_m, side * 0.12, -0.8 - 0.5 * (0.72 - reach_m))),
            headwear,
            look_rad: 0.0,
        };
        Shape::of(|shape| figure.build(shape, Detail::Near))
    }

    pub fn build(&self, shape: &mut Shape, detail: Detail) {
        let sides = detail.pick(8, 4);
        let spine = self.neck - self.hips;
        let lean = Quat::from_rotation_arc(Vec3::Z, spine.normalize());
        self.torso(shape, lean, spine.length(), detail);
        for (index, side) in [1.0, -1.0].into_iter().enumerate() {
            let (hip, foot) = (self.hips + Vec3::Y * side * 0.085, self.feet[index]);
            let knee = joint(hip, foot, LEG_BONE_M, Vec3::new(1.0, side * 0.15, 0.3));
            shape.cone((hip, 0.088), (knee, 0.062), sides, TROUSERS);
            shape.cone((knee, 0.062), (foot, 0.045), sides, TROUSERS);
            let shoulder = self.neck + lean * Vec3::new(0.0, side * 0.19, -0.075);
            let hand = self.hands[index];
            let elbow = joint(
                shoulder,
                hand,
                ARM_BONE_M,
                Vec3::new(-1.0, side * 0.3, -0.6),
            );
            shape.cone((shoulder, 0.054), (elbow, 0.044), sides, TOP);
            shape.cone((elbow, 0.044), (hand.lerp(elbow, 0.12), 0.034), sides, TOP);
            shape.ball(
                foot + Vec3::new(0.05, 0.0, -0.035),
                Vec3::new(0.135, 0.052, 0.048),
                sides,
                RUBBER,
            );
            if detail == Detail::Near {
                shape.ball(knee, Vec3::splat(0.062), 6, TROUSERS);
                shape.ball(shoulder, Vec3::splat(0.056), 6, TOP);
                shape.ball(elbow, Vec3::splat(0.044), 6, TOP);
                shape.ball(hand, Vec3::new(0.042, 0.03, 0.052), 6, SKIN);
            }
        }
        let head = Shape::of(|head| self.head(head, detail));
        shape.add(&head, Quat::from_rotation_z(self.look_rad), self.neck);
    }

    fn torso(&self, shape: &mut Shape, lean: Quat, length: f32, detail: Detail) {
        // Up the spine, then half the depth and half the width.
        const SECTIONS: [(f32, f32, f32); 7] = [
            (-0.18, 0.0, 0.0),
            (-0.06, 0.11, 0.17),
            (0.1, 0.115, 0.172),
            (0.38, 0.105, 0.155),
            (0.72, 0.12, 0.185),
            (0.93, 0.085, 0.18),
            (1.02, 0.0, 0.0),
        ];
        let sides = detail.pick(10, 6);
        let point = |column: usize, row: usize| {
            let (up, depth, width) = SECTIONS[row];
            let round = Vec2::from_angle(column as f32 / sides as f32 * TAU);
            let at = (round * Vec2::new(depth, width)).extend(up * length);
            let normal = round.extend((up - 0.42).powi(3) * 6.0).normalize();
            (self.hips + lean * at, lean * normal)
        };
        shape.grid((sides + 1, SECTIONS.len()), point, |_, row| {
            Some(if row < 2 { TROUSERS } else { TOP })
        });
    }

    fn head(&self, shape: &mut Shape, detail: Detail) {
        let sides = detail.pick(10, 5);
        let head = Vec3::new(0.02, 0.0, 0.145);
        let mut ball = |offset: [f32; 3], radii: [f32; 3], finish| {
            shape.ball(head + Vec3::from(offset), radii.into(), sides, finish)
        };
        ball([0.0; 3], [0.095, 0.078, 0.112], SKIN);
        ball([-0.02, 0.0, -0.11], [0.048, 0.048, 0.08], SKIN);
        if detail == Detail::Near {
            ball([0.092, 0.0, -0.012], [0.018, 0.013, 0.024], SKIN);
            for y in [-0.031, 0.031] {
                ball([0.08, y, 0.016], [0.009, 0.015, 0.008], SHADOW);
            }
        }
        match self.headwear {
            Headwear::ShortHair => ball([-0.018, 0.0, 0.032], [0.097, 0.084, 0.09], HAIR),
            Headwear::LongHair => {
                ball([-0.014, 0.0, 0.034], [0.1, 0.088, 0.09], HAIR);
                ball([-0.052, 0.0, -0.06], [0.075, 0.094, 0.15], HAIR);
            }
            Headwear::CycleHelmet => ball([-0.01, 0.0, 0.062], [0.13, 0.098, 0.074], WHITE_PANEL),
            Headwear::CrashHelmet => {
                ball([0.0, 0.0, 0.005], [0.14, 0.122, 0.14], WHITE_PANEL);
                ball([0.052, 0.0, 0.012], [0.1, 0.105, 0.062], DARK_GLASS);
            }
        }
    }
}

/// A bicycle and its rider, `phase` of the way through a turn of the pedals.
pub fn cyclist(phase: f32, detail: Detail) -> Shape {
    const WHEEL_M: f32 = 0.34;
    let side_view = |x: f32, z: f32| Vec3::new(x, 0.0, z);
    let [rear, front] = [-0.52, 0.54].map(|x| side_view(x, WHEEL_M));
    let crank = side_view(-0.1, 0.29);
    let saddle = side_view(-0.29, 0.93);
    let head = side_view(0.36, 0.88);
    let pedal = |side: f32| {
        let arm = Vec2::from_angle(-phase * TAU) * 0.17 * side;
        crank + Vec3::new(arm.x, side * 0.11, arm.y)
    };
    let grip = |side: f32| Vec3::new(0.36, side * 0.25, 1.04);
    Shape::of(|shape| {
        for hub in [rear, front] {
            shape.torus(
                hub,
                Vec3::Y,
                (WHEEL_M - 0.02, 0.022),
                detail.pick(20, 10),
                RUBBER,
            );
            for spoke in 0..detail.pick(4, 0) {
                let reach = Quat::from_rotation_y(spoke as f32 * PI / 4.0 + 2.0 * phase * TAU)
                    * Vec3::X
                    * (WHEEL_M - 0.03);
                shape.cone((hub - reach, 0.004), (hub + reach, 0.004), 3, ALLOY);
            }
        }
        let seat_post = crank.lerp(saddle, 0.78);
        shape.rod(&[saddle, crank, head, seat_post, rear, crank], 0.018, PAINT);
        shape.rod(&[front, head, grip(0.0)], 0.016, PAINT);
        shape.rod(&[grip(1.0), grip(-1.0)], 0.014, PLASTIC);
        shape.rod(&[pedal(1.0), crank, pedal(-1.0)], 0.012, STEEL);
        shape.ball(saddle, Vec3::new(0.13, 0.07, 0.03), 6, PLASTIC);
        shape.ball(seat_post - Vec3::X * 0.06, Vec3::splat(0.03), 4, TAIL_LAMP);
        shape.ball(
            head + Vec3::new(0.06, 0.0, 0.08),
            Vec3::splat(0.03),
            4,
            HEADLAMP,
        );
        let rider = Figure {
            hips: saddle + Vec3::Z * 0.08,
            neck: side_view(0.02, 1.45),
            hands: [1.0, -1.0].map(grip),
            feet: [1.0, -1.0].map(|side| pedal(side) + Vec3::new(-0.06, 0.0, 0.08)),
            headwear: Headwear::CycleHelmet,
            look_rad: 0.0,
        };
        rider.build(shape, detail);
    })
}
