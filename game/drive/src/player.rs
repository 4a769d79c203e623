//! What can be done to the player's vehicle besides driving it.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_ai::{Gauge, Traffic};
use giveway_roads::{LaneId, LaneSpot, PathPoint};
use giveway_sim::vehicle::{Car, VehicleAction, VehicleRequest};
use giveway_sim::{ActiveTown, Player, Pose, RoadUsers, UserId};
use giveway_vehicle::{Assists, Gearbox, VehicleSheet};

/// Makes the player's vehicle another, where it stands.
pub fn switch_vehicle(world: &mut World, sheet: Arc<VehicleSheet>) {
    if let Ok(vehicle) = world
        .query_filtered::<Entity, With<Player>>()
        .get_single(world)
    {
        world.send_event(VehicleRequest {
            vehicle,
            action: VehicleAction::Replace(sheet),
        });
    }
}

/// Changes the assists of the player's vehicle, and its gearbox if one is given.
pub fn fit_vehicle(world: &mut World, gearbox: Option<Gearbox>, assists: Assists) {
    let mut players = world.query_filtered::<&mut Car, With<Player>>();
    for mut car in players.iter_mut(world) {
        (car.gearbox, car.assists) = (gearbox.unwrap_or(car.gearbox), assists);
    }
}

/// How far a vehicle is put from other road users and from the ends of a lane.
const CLEAR_M: f32 = 10.0;
/// A long vehicle is taken this far to find a street that it fits.
const FURTHEST_TOW_M: f32 = 400.0;

/// Stands the player's vehicle on the nearest free piece of lane that leads somewhere.
pub fn recover_vehicle(world: &mut World) {
    let Ok((vehicle, transform, &id)) = world
        .query_filtered::<(Entity, &Transform, &UserId), With<Player>>()
        .get_single(world)
    else {
        return;
    };
    let town = world.resource::<ActiveTown>();
    let is_fit = |lane| {
        let lane: &giveway_roads::Lane = &town.network[lane];
        lane.on_road().is_some()
            && lane.is_for(giveway_roads::UserClass::Car)
            && !lane.next.is_empty()
            && lane.length_m() > 2.0 * CLEAR_M
    };
    let nearest = |accept: &dyn Fn(LaneId) -> bool| {
        let here = transform.translation.truncate();
        (town.lane_index).nearest(&town.network, here, |lane| is_fit(lane) && accept(lane))
    };
    // Put back in the close that it was wedged in, a bus would be no better off.
    let roomy = (world.resource::<RoadUsers>().get(id))
        .map(Gauge::for_vehicle)
        .filter(|gauge| gauge.is_long())
        .zip(world.get_resource::<Traffic>())
        .and_then(|(gauge, traffic)| nearest(&|lane| traffic.atlas.has_round_trip(gauge, lane)))
        .filter(|(_, place)| place.distance_m < FURTHEST_TOW_M);
    let spot = roomy
        .or_else(|| nearest(&|_| true))
        .map_or(town.start, |(lane, place)| LaneSpot {
            lane,
            along_m: place.along_m,
        });
    put_on_lane(world, vehicle, spot);
}

/// Stands a vehicle on a lane, at the free place that is nearest to a spot.
pub fn put_on_lane(world: &mut World, vehicle: Entity, LaneSpot { lane, along_m }: LaneSpot) {
    let path = &world.resource::<ActiveTown>().network[lane].path;
    let users = world.resource::<RoadUsers>();
    let at = |steps: i8| {
        path.at((along_m + f32::from(steps) * CLEAR_M)
            .min(path.length_m() - CLEAR_M)
            .max(CLEAR_M))
    };
    let is_free = |position: Vec3| is_clear_for(vehicle, position, users);
    let place = [0, -1, 1, -2, 2, -3, 3, -4, 4]
        .into_iter()
        .map(at)
        .find(|place| is_free(place.position))
        .unwrap_or(at(0));
    let heading_rad = pose_on(place).heading_rad();
    world.send_event(VehicleRequest {
        vehicle,
        action: VehicleAction::MoveTo {
            position: place.position,
            heading_rad,
        },
    });
}

/// Whether a vehicle could be stood at a place: nobody is there, and whoever is coming has time to stop.
pub fn is_clear_for(vehicle: Entity, position: Vec3, users: &RoadUsers) -> bool {
    const REACTION_S: f32 = 1.0;
    const BRAKING_MPS2: f32 = 3.0;
    let own = users.iter().find(|(_, user)| user.body == Some(vehicle));
    let room_m = CLEAR_M + own.map_or(0.0, |(_, user)| user.towed_m);
    let mut others =
        (users.iter()).filter(|(_, user)| user.body != Some(vehicle) && user.model.is_some());
    others.all(|(_, user)| {
        let (way, speed_mps) = (position - user.pose.position, user.speed_mps);
        let is_coming = way.normalize_or_zero().dot(user.pose.forward) > 0.95;
        let braking_m = f32::from(is_coming) * speed_mps.powi(2) / (2.0 * BRAKING_MPS2);
        way.length() >= room_m + REACTION_S * speed_mps + braking_m
    })
}

/// The level pose of something that stands on a path and faces along it.
pub fn pose_on(place: PathPoint) -> Pose {
    Pose {
        position: place.position,
        forward: place.direction.extend(0.0),
    }
}
