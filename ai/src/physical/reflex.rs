//! The stamp on the brake by a driver whose reading of the player has turned out wrong.
//!
//! In a junction traffic plans by where it takes the player to be going, and how fast. This looks only at the two bodies.

use bevy::prelude::*;
use giveway_sim::{Footprint, Player, RoadUser, RoadUsers, TRAFFIC_STEP_S, UserId};

use crate::traffic::Traffic;

const NEAR_M: f32 = 20.0;
/// Anyone faster is past stopping short in the time that is looked ahead.
const FASTEST_MPS: f32 = 6.0;
/// A body that stands is in every driver's plans already.
const MOVING_MPS: f32 = 0.5;
const MARGIN_M: f32 = 0.3;
const INSTANTS_S: [f32; 4] = [0.25, 0.5, 0.75, 1.0];

pub(super) fn brake_for_the_player(
    mut traffic: ResMut<Traffic>,
    users: Res<RoadUsers>,
    players: Query<&UserId, With<Player>>,
) {
    let Some((player_id, player)) = users.player(&players) else {
        return;
    };
    if player.speed_mps.abs() < MOVING_MPS {
        return;
    }
    for (id, user) in users.iter() {
        if user.pose.position.distance_squared(player.pose.position) < NEAR_M * NEAR_M
            && id != player_id
            && let Some(driver) = traffic.roster.driver_of_mut(id)
            && driver.leg().is_turn
            && driver.orders.duty.is_none_or(|duty| !duty.is_on_a_call)
            && drives_into(user, player)
        {
            driver.mood.flinching_s = 3.0 * TRAFFIC_STEP_S;
        }
    }
}

/// Whether a slow vehicle is about to touch another that would miss it if it stood still.
fn drives_into(user: &RoadUser, other: &RoadUser) -> bool {
    let after = |user: &RoadUser, time_s: f32, acceleration_mps2: f32| {
        let run_m = time_s * (user.speed_mps + acceleration_mps2 * time_s / 2.0);
        Footprint::of(user).moved(user.pose.direction() * run_m)
    };
    let other_after = |time_s: f32| after(other, time_s, 0.0);
    let gain_mps2 = user.acceleration_mps2.max(0.0);
    (0.0..FASTEST_MPS).contains(&user.speed_mps)
        && (INSTANTS_S.iter()).any(|time_s| {
            (after(user, *time_s, gain_mps2).grown(MARGIN_M)).overlaps(&other_after(*time_s))
        })
        && !(INSTANTS_S.iter()).any(|time_s| Footprint::of(user).overlaps(&other_after(*time_s)))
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
        assert!(drives_into(&me, &slow_to_cross));
        for other in [soon_gone, bound_for_its_tail, oncoming] {
            assert!(!drives_into(&me, &other));
        }
    }
}
