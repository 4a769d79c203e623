//! Catches lane traffic running into itself. It should find nothing, and is here so that
//! "no collisions" is a measurement.

use giveway_sim::{Collided, Footprint, RoadUsers, UserId};

use super::Roster;

/// Twice a second is often enough that cars crossing at town speeds cannot pass through each other unseen.
const EVERY_STEPS: u64 = 5;
/// Bodies are rounded at the corners, and boxes are not.
const CORNER_M: f32 = 0.1;
/// Bodies are sorted into strips of this height, which is more than the longest.
const STRIP_M: f32 = 64.0;

#[derive(Default)]
pub(super) struct Overlaps {
    /// Each body once for each strip that it reaches into, keyed by strip and then by its western edge.
    bodies: Vec<(i32, f32, UserId, Footprint)>,
    touching: Vec<(UserId, UserId)>,
}

impl Overlaps {
    /// The pairs that have come to overlap since it last looked.
    pub fn find(&mut self, step: u64, roster: &Roster, users: &RoadUsers) -> Vec<Collided> {
        if !step.is_multiple_of(EVERY_STEPS) {
            return Vec::new();
        }
        self.bodies.clear();
        for driver in roster.drivers().filter(|driver| driver.body.is_none()) {
            let Some(footprint) = users
                .get(driver.user)
                .map(|user| Footprint::of(user).grown(-CORNER_M))
            else {
                continue;
            };
            let radius_m = footprint.half_m.element_sum();
            let strip = |y_m: f32| ((y_m + 1e5) / STRIP_M) as i32;
            for strip in strip(footprint.middle.y - radius_m)..=strip(footprint.middle.y + radius_m)
            {
                self.bodies
                    .push((strip, footprint.middle.x - radius_m, driver.user, footprint));
            }
        }
        self.bodies
            .sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut touching = Vec::new();
        for (index, (strip, west_m, id, footprint)) in self.bodies.iter().enumerate() {
            let east_m = west_m + 2.0 * footprint.half_m.element_sum();
            let near = self.bodies[index + 1..]
                .iter()
                .take_while(|other| other.0 == *strip && other.1 < east_m);
            touching.extend(
                near.filter(|other| footprint.overlaps(&other.3))
                    .map(|other| (*id.min(&other.2), *id.max(&other.2))),
            );
        }
        touching.sort_unstable();
        touching.dedup();
        let before = std::mem::replace(&mut self.touching, touching);
        let new = self.touching.iter().filter(|pair| !before.contains(pair));
        new.filter_map(|(id, other_id)| {
            let (user, other) = (users.get(*id)?, users.get(*other_id)?);
            let closing_speed_mps =
                (user.pose.forward * user.speed_mps).distance(other.pose.forward * other.speed_mps);
            Some(Collided {
                user: *id,
                other: Some(*other_id),
                point: user.pose.position.midpoint(other.pose.position),
                closing_speed_mps,
            })
        })
        .collect()
    }
}
