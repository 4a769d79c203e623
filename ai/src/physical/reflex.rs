//! The stamp on the brake by a driver whose reading of the player has turned out wrong.
//!
//! In a junction traffic plans by where it takes the player to be going, and how fast. This looks only at the two bodies.

use bevy::prelude::*;
use giveway_roads::Network;
use giveway_sim::{Footprint, Player, RoadUser, RoadUsers, TRAFFIC_STEP_S, UserId};

use crate::driver::Driver;
use crate::traffic::Traffic;

const NEAR_M: f32 = 20.0;
/// Anyone faster is past stopping short in the time that is looked ahead.
const FASTEST_MPS: f32 = 6.0;
const MOVING_MPS: f32 = 0.5;
const MARGIN_M: f32 = 0.3;
/// A body that stands may be crept past with less, and is looked for this far beyond where brakes would stop the driver.
const STANDING_MARGIN_M: f32 = 0.05;
const SHORT_M: f32 = 0.6;
const INSTANTS_S: [f32; 4] = [0.25, 0.5, 0.75, 1.0];

pub(super) fn brake_for_the_player(
    mut traffic: ResMut<Traffic>,
    users: Res<RoadUsers>,
    players: Query<&UserId, With<Player>>,
) {
    let Some((player_id, player)) = users.player(&players) else {
        return;
    };
    let atlas = traffic.atlas.clone();
    for (id, user) in users.iter() {
        if user.pose.position.distance_squared(player.pose.position) < NEAR_M * NEAR_M
            && id != player_id
            && let Some(driver) = traffic.roster.driver_of_mut(id)
            && driver.is_in_a_turn()
            && driver.orders.duty.is_none_or(|duty| !duty.is_on_a_call)
            && drives_into(
                user,
                |run_m| where_it_will_be(driver, user, run_m, atlas.network()),
                player,
            )
        {
            driver.mood.flinching_s = 3.0 * TRAFFIC_STEP_S;
        }
    }
}

/// A vehicle with a body is never quite on its line, and keeps its error for as far as is looked ahead.
fn where_it_will_be(driver: &Driver, user: &RoadUser, run_m: f32, network: &Network) -> Footprint {
    let ahead = driver.outline_after(run_m, network);
    if driver.body.is_none() {
        return ahead;
    }
    let (meant, real) = (driver.outline_after(0.0, network), Footprint::of(user));
    let error = Vec2::new(
        meant.direction.dot(real.direction),
        meant.direction.perp_dot(real.direction),
    );
    Footprint {
        middle: real.middle + ahead.middle - meant.middle,
        direction: error.rotate(ahead.direction),
        ..ahead
    }
}

/// Whether a slow vehicle is about to touch another that would miss it if it stood still.
fn drives_into(
    user: &RoadUser,
    outline_after: impl Fn(f32) -> Footprint,
    other: &RoadUser,
) -> bool {
    const BRAKING_MPS2: f32 = 5.0;
    let other_after =
        |time_s: f32| Footprint::of(other).moved(other.pose.direction() * other.speed_mps * time_s);
    let meets_at = |time_s: &f32| {
        let (run_m, margin_m) = match other.speed_mps.abs() < MOVING_MPS {
            true => (
                time_s * (SHORT_M + user.speed_mps.powi(2) / (2.0 * BRAKING_MPS2)),
                STANDING_MARGIN_M,
            ),
            false => (
                time_s * (user.speed_mps + user.acceleration_mps2.max(0.0) * time_s / 2.0),
                MARGIN_M,
            ),
        };
        (outline_after(run_m).grown(margin_m)).overlaps(&other_after(*time_s))
    };
    // One that is as near as that to a standing body has to be able to drive clear of it.
    let is_met_anyway = |time_s: &f32| {
        (Footprint::of(user).grown(STANDING_MARGIN_M)).overlaps(&other_after(*time_s))
    };
    (0.0..FASTEST_MPS).contains(&user.speed_mps)
        && INSTANTS_S.iter().any(meets_at)
        && !INSTANTS_S.iter().any(is_met_anyway)
}

#[cfg(test)]
mod tests {
    use giveway_roads::UserClass;
    use giveway_sim::{BodySize, Pose};

    use super::*;

    fn car(x_m: f32, y_m: f32, heading_deg: f32, speed_mps: f32) -> RoadUser {
        let size = BodySize {
            length_m: 4.4,
            width_m: 1.8,
            height_m: 1.5,
        };
        let pose = Pose::level(Vec3::new(x_m, y_m, 0.0), heading_deg.to_radians());
        RoadUser {
            speed_mps,
            ..RoadUser::new(UserClass::Car, size, pose)
        }
    }

    #[test]
    fn it_brakes_only_where_that_keeps_it_clear() {
        let me = car(0.0, 0.0, 0.0, 2.0);
        let slow_to_cross = car(4.5, 0.0, 90.0, 2.0);
        let soon_gone = car(4.9, 1.0, 90.0, 8.0);
        let bound_for_its_tail = car(-1.0, -6.0, 90.0, 5.0);
        let oncoming = car(6.0, 3.0, 180.0, 5.0);
        let (over_the_centre, on_its_own_side) =
            (car(5.0, 1.6, 180.0, 0.0), car(5.0, 2.0, 180.0, 0.0));
        let ahead = |run_m: f32| Footprint::of(&me).moved(Vec2::X * run_m);
        for other in [slow_to_cross, over_the_centre] {
            assert!(drives_into(&me, ahead, &other));
        }
        for other in [soon_gone, bound_for_its_tail, oncoming, on_its_own_side] {
            assert!(!drives_into(&me, ahead, &other));
        }
    }
}
