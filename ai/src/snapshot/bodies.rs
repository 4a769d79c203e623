//! Puts a road user of whom only the outside is known on every lane that it covers, or is about to.

use bevy::math::Vec2;
use giveway_roads::{Projected, UserClass};
use giveway_sim::{Footprint, RoadUser, UserId};

use super::watch::Watched;
use crate::atlas::Gauge;
use crate::moment::Moment;
use crate::street::{Marks, Occupant, Presence};

/// How far ahead in time drivers read another's path.
const FORESIGHT_S: f32 = 1.2;
/// Someone who is crossing will go on across, and a driver needs all of this to stop for them.
const WALKER_FORESIGHT_S: f32 = 3.0;
/// Anything nearer than this to a lane's middle is noted, since a driver may be passing out there.
const BESIDE_M: f32 = 5.0;
/// How long something has to stand with nobody in it, or with its hazards on, to count as parked.
const PARKED_S: f32 = 2.0;
/// Within this cosine of a lane's direction, a vehicle is going along it.
const ALONG: f32 = 0.9;

/// Shows a body that may do anything.
pub(crate) fn show_body(
    marks: &mut Marks,
    id: UserId,
    user: &RoadUser,
    watched: Watched,
    moment: &Moment,
) {
    show_body_as(Presence::Outsider, marks, id, user, watched, moment);
}

/// Shows a body, which is taken for `ordinary` where it goes along a lane and does nothing odd.
pub(crate) fn show_body_as(
    ordinary: Presence,
    marks: &mut Marks,
    id: UserId,
    user: &RoadUser,
    watched: Watched,
    moment: &Moment,
) {
    let (town, footprint) = (&moment.atlas.town, Footprint::of(user));
    let is_vehicle = user.class != UserClass::Pedestrian;
    let is_parked = watched.standing_s > PARKED_S && (user.lamps.hazards || !user.cabin.occupied);
    let own_way = way_of_its_lane(user, moment);
    let travel = travel(user, own_way);
    let radius_m = footprint.half_m.x + BESIDE_M + travel.length();
    for (lane, place) in town
        .lane_index
        .near(&town.network, footprint.middle.truncate(), radius_m)
    {
        let cosine = place.on_path.direction.dot(footprint.direction);
        // Where turns cross, one that keeps to its own is reckoned with as a crosser, who will be gone in time.
        let is_going_by = own_way.is_some()
            && user.speed_mps > 2.0
            && cosine.abs() < 0.5
            && moment.atlas[lane].junction.is_some();
        if is_going_by
            || (place.on_path.position.z - footprint.middle.z).abs() > 2.5 + 0.1 * place.distance_m
        {
            continue;
        }
        let mut body = Occupant {
            standing_s: watched.standing_s,
            ..on_lane(id, user, travel, &place)
        };
        if Gauge::of(user.size.length_m).is_long() && moment.atlas[lane].junction.is_none() {
            body.sides_m = with_its_ends(body.sides_m, &footprint, &town.network[lane].path);
        }
        body.presence = match () {
            () if is_parked => Presence::Obstruction,
            () if is_vehicle && (watched.is_shunting() || cosine < -0.3) => Presence::Manoeuvring,
            () if cosine > ALONG => ordinary,
            () => Presence::Outsider,
        };
        if body.presence == Presence::Traffic {
            body.open_m = sure_to_go_m(body.speed_mps);
        }
        let is_beside = body.sides_m.0 < BESIDE_M && body.sides_m.1 > -BESIDE_M;
        if is_beside && body.front_m > 0.2 && body.tail_m < moment.atlas[lane].length_m {
            marks.occupants.push((lane, body));
        }
    }
}

/// Widens what a long body takes of a lane by its corners, since on a bend the lane curves away from its ends.
fn with_its_ends(
    sides_m: (f32, f32),
    footprint: &Footprint,
    path: &giveway_roads::Path,
) -> (f32, f32) {
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|corner| {
        footprint.middle.truncate()
            + footprint
                .direction
                .rotate(footprint.half_m * Vec2::from(corner))
    });
    let beside = (corners.into_iter().map(|corner| path.project(corner)))
        .filter(|seen| seen.distance_m < seen.left_m.abs() + 0.1);
    beside.fold(sides_m, |(right_m, left_m), seen| {
        (right_m.min(seen.left_m), left_m.max(seen.left_m))
    })
}

/// Whether a long vehicle has stopped part of the way round a turn.
pub(crate) fn is_stuck_in_its_swing(user: &RoadUser, watched: Watched, moment: &Moment) -> bool {
    const STUCK_S: f32 = 1.5;
    /// If keeping back has not freed it in this time, those who can get by do so for as long.
    const SPELL_S: f32 = 25.0;
    const STRAIGHT_ROOT_RADIUS: f32 = 8.0;
    const IN_LINE_COSINE: f32 = 0.999;
    let is_in_a_junction = user.on_lane.is_none_or(|at| {
        let (facts, lane) = (&moment.atlas[at.lane], &moment.network()[at.lane]);
        let is_straight = facts.tightest > STRAIGHT_ROOT_RADIUS
            && (lane.path.at(at.along_m).direction).dot(user.pose.direction()) > IN_LINE_COSINE
            && user.towed_m == 0.0;
        (facts.junction.is_some() || at.along_m < user.overall_length_m()) && !is_straight
    });
    Gauge::of(user.overall_length_m()).is_long()
        && (STUCK_S..SPELL_S).contains(&(watched.standing_s % (2.0 * SPELL_S)))
        && is_in_a_junction
}

/// Asks those whose lanes run towards a body, or across it, to keep well back from it.
pub(crate) fn show_room_wanted(marks: &mut Marks, id: UserId, user: &RoadUser, moment: &Moment) {
    const ROOM_M: f32 = 1.5;
    let mut grown = RoadUser {
        on_lane: None,
        ..user.clone()
    };
    (grown.size.length_m, grown.size.width_m) = (
        user.size.length_m + 2.0 * ROOM_M,
        user.size.width_m + 2.0 * ROOM_M,
    );
    let mut wanted = Marks::default();
    show_body_as(
        Presence::Traffic,
        &mut wanted,
        id,
        &grown,
        Watched::default(),
        moment,
    );
    let facing = wanted
        .occupants
        .into_iter()
        .filter(|(_, body)| body.presence != Presence::Traffic);
    marks.occupants.extend(facing.map(|(lane, body)| {
        (
            lane,
            Occupant {
                presence: Presence::Sweep,
                ..body
            },
        )
    }));
}

/// How far an ordinary driver will get, even if it has just thought of stopping.
pub(super) fn sure_to_go_m(speed_mps: f32) -> f32 {
    const GENTLY_MPS2: f32 = 1.5;
    0.1 + speed_mps + speed_mps.powi(2) / (2.0 * GENTLY_MPS2)
}

/// The direction of the lane that a vehicle is keeping to, if it is.
fn way_of_its_lane(user: &RoadUser, moment: &Moment) -> Option<Vec2> {
    const OFF_THE_MIDDLE_M: f32 = 1.2;
    let at = user
        .on_lane
        .filter(|at| at.left_m.abs() < OFF_THE_MIDDLE_M && user.speed_mps >= 0.0)?;
    let way = moment.network()[at.lane].path.at(at.along_m).direction;
    (user.class != UserClass::Pedestrian && way.dot(user.pose.direction()) > ALONG).then_some(way)
}

/// Where it will have got to in a moment. One that keeps to a lane follows its bends, so only its drift across counts.
fn travel(user: &RoadUser, own_way: Option<Vec2>) -> Vec2 {
    /// Any driver wanders a little, and on a bend always points slightly out of its lane.
    const WANDER: f32 = 0.07;
    let is_slowing = user.acceleration_mps2 * user.speed_mps < 0.0;
    let foresight_s = match is_slowing {
        _ if user.class == UserClass::Pedestrian => WALKER_FORESIGHT_S,
        true => FORESIGHT_S.min(0.5 * (user.speed_mps / user.acceleration_mps2).abs()),
        false => FORESIGHT_S,
    };
    let heading = own_way.map_or(user.pose.direction(), |way| {
        let leftward = way.perp_dot(user.pose.direction());
        way.perp() * (leftward - leftward.clamp(-WANDER, WANDER))
    });
    heading * user.speed_mps * foresight_s
}

/// A body in the terms of a lane that passes near it, stretched to cover where it is heading.
pub(super) fn on_lane(id: UserId, user: &RoadUser, travel: Vec2, place: &Projected) -> Occupant {
    let (along, footprint) = (place.on_path.direction, Footprint::of(user));
    let middle_m =
        place.along_m + along.dot(footprint.middle.truncate() - place.on_path.position.truncate());
    let (half_length_m, half_width_m) = (footprint.reach_m(along), footprint.reach_m(along.perp()));
    let (onward_m, mut leftward_m) = (along.dot(travel), along.perp_dot(travel));
    leftward_m -= leftward_m.clamp(-0.05 * onward_m.abs(), 0.05 * onward_m.abs());
    Occupant {
        user: id,
        presence: Presence::Outsider,
        tail_m: middle_m - half_length_m + 1.5 * onward_m.min(0.0),
        front_m: middle_m + half_length_m,
        sides_m: (
            place.left_m - half_width_m + leftward_m.min(0.0),
            place.left_m + half_width_m + leftward_m.max(0.0),
        ),
        speed_mps: (user.speed_mps * footprint.direction.dot(along)).max(0.0),
        standing_s: 0.0,
        open_m: 0.0,
    }
}
