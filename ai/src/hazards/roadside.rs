//! Hazards that come from the side of the road.

use giveway_roads::UserClass;
use giveway_sim::{Cabin, Fleet, Pose, RoadUser, RoadUsers, UserId};

use super::ahead::{is_passable_street, site_ahead};
use super::scene::Scene;
use super::target::Target;
use crate::moment::Moment;
use crate::parking::Parking;
use crate::people::People;
use crate::traffic::Traffic;

pub(super) fn roll_ball(
    people: &mut People,
    target: &Target,
    users: &RoadUsers,
    moment: &Moment,
) -> Option<(UserId, Scene)> {
    const HEAD_START_S: f32 = 1.2;
    let (road, nearest_m) = (
        moment.network().road_of(target.at.lane),
        target.stopping_m + HEAD_START_S * target.user.speed_mps,
    );
    let (child, [position, to]) = people.send_child_across(
        &target.user.pose,
        road,
        nearest_m,
        nearest_m + 15.0,
        HEAD_START_S,
        users,
        moment,
    )?;
    Some((child, Scene::Ball { position, to }))
}

pub(super) fn open_door(
    parking: &Parking,
    target: &Target,
    users: &mut RoadUsers,
) -> Option<(UserId, Scene)> {
    let (pose, nearest_m) = (
        target.user.pose,
        target.stopping_m + 2.0 * target.user.speed_mps,
    );
    let is_placed = |user: &RoadUser| {
        !user.cabin.occupied
            && (nearest_m..nearest_m + 20.0)
                .contains(&(user.pose.position - pose.position).dot(pose.forward))
    };
    let (car, _) = parking
        .cars()
        .find(|(id, beside)| *beside == target.at.lane && users.get(*id).is_some_and(is_placed))?;
    let user = users.get_mut(car)?;
    let side = user.pose.direction().perp();
    let outward = side
        * side
            .dot((pose.position - user.pose.position).truncate())
            .signum();
    let hinge = user.pose.position
        + user.pose.forward * 0.2 * user.size.length_m
        + (outward * user.size.width_m / 2.0).extend(0.0);
    (user.lamps.brake, user.cabin.occupied) = (true, true);
    Some((
        car,
        Scene::Door {
            car,
            hinge: Pose {
                position: hinge,
                forward: outward.extend(0.0),
            },
            age_s: 0.0,
        },
    ))
}

pub(super) fn dig_up_the_road(
    traffic: &Traffic,
    target: &Target,
    users: &mut RoadUsers,
    fleet: &mut Fleet,
    moment: &Moment,
) -> Option<(UserId, Scene)> {
    const TAPER_M: f32 = 7.0;
    const CONES: u8 = 5;
    let network = moment.network();
    let spot = site_ahead(target, |lane| is_passable_street(lane, moment), moment)?;
    let mut van = traffic.mix.first_of(UserClass::Van, fleet)?;
    traffic.safe_entry_mps(spot, &van, moment)?;
    let (path, kerbward) = (&network[spot.lane].path, moment.kerbside().leftward());
    let point = |along_m: f32, kerbward_m: f32| {
        path.position_at(along_m)
            + (path.at(along_m).direction.perp() * kerbward * kerbward_m).extend(0.0)
    };
    let (middle_m, half_lane_m) = (
        spot.along_m - van.size.length_m / 2.0,
        network[spot.lane].width_m / 2.0,
    );
    let place = path.at(middle_m);
    van.pose = Pose {
        position: point(middle_m, half_lane_m - van.size.width_m / 2.0),
        forward: place.direction.extend(place.grade).normalize(),
    };
    (van.previous_pose, van.lamps.hazards, van.cabin) = (
        van.pose,
        true,
        Cabin {
            occupied: false,
            ..Cabin::default()
        },
    );
    let tail_m = spot.along_m - van.size.length_m;
    let shares = (0..CONES).map(|cone| f32::from(cone) / f32::from(CONES - 1));
    let cones = shares
        .map(|share| {
            point(
                tail_m - 0.5 - TAPER_M * (1.0 - share),
                half_lane_m - 0.2 - share * van.size.width_m,
            )
        })
        .collect();
    let van = users.insert(van);
    Some((van, Scene::Works { van, cones }))
}
