//! What stops a vehicle with a body from backing any further.

use bevy::prelude::*;
use giveway_sim::{Footprint, Obstacles, RoadUser, RoadUsers, UserId};

pub(super) fn is_anything_behind(id: UserId, users: &RoadUsers, obstacles: &Obstacles) -> bool {
    const CLEAR_M: f32 = 1.0;
    users.get(id).is_some_and(|own| {
        let outline = Footprint::of(own);
        let half_m = Vec2::new(CLEAR_M / 2.0, outline.half_m.y);
        let back_m = outline.half_m.x + own.towed_m + half_m.x;
        let behind = Footprint {
            half_m,
            ..outline.moved(outline.direction * -back_m)
        };
        obstacles.touch(&behind, own.pose.forward.z)
            || users.iter().any(|(other, user)| {
                let closing = user.pose.direction() * user.speed_mps.max(0.0);
                other != id
                    && [0.0, 1.0, 2.0].iter().any(|time_s| {
                        behind.overlaps(&Footprint::of(user).moved(closing * *time_s))
                    })
            })
    })
}

/// Whether one more step back, on this curvature, would bring a flank or the swinging nose against another.
pub(super) fn would_scrape<'a>(
    own: &RoadUser,
    curvature: f32,
    others: impl Iterator<Item = &'a RoadUser>,
) -> bool {
    const STEP_M: f32 = 0.5;
    /// What is kept clear: the first of these that it still has.
    const MARGINS_M: [f32; 3] = [0.12, 0.05, 0.0];
    let now = Footprint::of(own);
    // It turns about its rear axle, which is about half-way to its tail.
    let (to_axle_m, direction) = (
        now.half_m.x / 2.0,
        Vec2::from_angle(-curvature * STEP_M).rotate(now.direction),
    );
    let then = Footprint {
        direction,
        ..now.moved(direction * to_axle_m - now.direction * (to_axle_m + STEP_M))
    };
    others.map(Footprint::of).any(|other| {
        let is_kept = |margin_m: &f32| !now.grown(*margin_m).overlaps(&other);
        (MARGINS_M.into_iter().find(is_kept))
            .is_some_and(|margin_m| then.grown(margin_m).overlaps(&other))
    })
}

#[cfg(test)]
mod tests {
    use giveway_roads::UserClass;
    use giveway_sim::{BodySize, Pose};

    use super::*;

    #[test]
    fn backing_on_lock_swings_the_nose_into_a_car_alongside() {
        let size = BodySize {
            length_m: 4.4,
            width_m: 1.8,
            height_m: 1.4,
        };
        let car = |x_m, y_m| {
            RoadUser::new(
                UserClass::Car,
                size,
                Pose::level(Vec3::new(x_m, y_m, 0.0), 0.0),
            )
        };
        let scrapes = |curvature, other: RoadUser| {
            would_scrape(&car(0.0, 0.0), curvature, [&other].into_iter())
        };
        assert!(scrapes(-0.2, car(3.0, 2.0)));
        assert!(!scrapes(0.2, car(3.0, 2.0)) && !scrapes(0.0, car(3.0, 2.0)));
        assert!(
            !scrapes(0.2, car(4.45, 0.0)),
            "it backs away from what is at its bumper"
        );
    }
}
