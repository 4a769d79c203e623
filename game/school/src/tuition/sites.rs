//! Where on the road ahead an examiner can ask for a stop, and whether the driver has made it.

use bevy::prelude::*;
use giveway_ai::{Placement, Traffic};
use giveway_roads::{LaneId, LaneKind, LaneSpot, Network, RoadClass, UserClass};
use giveway_sim::{RoadUser, RoadUsers, UserId};

use crate::tour::{Control, Tour};

/// A place is named far enough ahead to hear the request and signal, and near enough to be seen.
const NOTICE_M: std::ops::Range<f32> = 85.0..150.0;
const STEP_M: f32 = 10.0;
const FASTEST_MPS: f32 = 14.0;
const LEAST_HILL: f32 = 0.035;
/// How much of a parking lane has to be empty behind a car: to pull in, and to reverse in.
const PULLING_IN_M: f32 = 22.0;
const REVERSING_IN_M: f32 = 14.0;
/// An exercise at a bare kerb may use this much of the street, from where it begins.
const EXERCISE_M: std::ops::Range<f32> = -25.0..60.0;

/// The kind of place that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Kerb,
    Hill,
    /// A quiet straight with bare kerbs.
    Straight,
    /// In a parking lane, with a car ahead to steer round.
    BehindParked,
    /// In the road, short of a parked car that has room behind it.
    BeforeParked,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub ground: Ground,
    /// For the middle of the vehicle.
    pub spot: LaneSpot,
    /// The parked car that goes with it.
    pub parked: Option<UserId>,
}

/// What the examiner sees.
pub(super) struct View<'a> {
    pub me: (UserId, &'a RoadUser),
    pub users: &'a RoadUsers,
    pub traffic: &'a Traffic,
    pub tour: &'a Tour,
}

impl View<'_> {
    pub fn network(&self) -> &Network {
        self.traffic.atlas.network()
    }

    fn at(&self) -> Option<LaneSpot> {
        (self.me.1.on_lane).map(|at| LaneSpot {
            lane: at.lane,
            along_m: at.along_m,
        })
    }

    /// Everyone else, with how far ahead and to the left they are.
    fn others(&self) -> impl Iterator<Item = (&RoadUser, Vec2)> {
        let seat = Placement::from(self.me.1.pose);
        let others = self.users.iter().filter(|(id, _)| *id != self.me.0);
        others.map(move |(_, user)| (user, seat.local(user.pose.position.truncate())))
    }

    /// Whether anyone who could move is in a strip along the vehicle's way.
    fn has_company(&self, ahead_m: std::ops::Range<f32>, aside_m: f32) -> bool {
        self.others().any(|(user, at)| {
            let reach_m = if user.class == UserClass::Pedestrian {
                aside_m.min(2.0)
            } else {
                aside_m
            };
            (user.cabin.occupied || user.class == UserClass::Pedestrian)
                && ahead_m.contains(&at.x)
                && at.y.abs() < reach_m
        })
    }

    pub fn site(&self, ground: Ground) -> Option<Site> {
        let lanes = self.tour.lanes_ahead(self.at()?, &self.traffic.atlas);
        let mut streets = lanes
            .into_iter()
            .filter(|(lane, _)| self.is_a_street(*lane));
        streets.find_map(|(lane, start_m)| {
            let in_notice = |site: &Site| NOTICE_M.contains(&(start_m + site.spot.along_m));
            if matches!(ground, Ground::BehindParked | Ground::BeforeParked) {
                return self.sites_by_parked_cars(ground, lane).find(in_notice);
            }
            let steps = 0..((NOTICE_M.end - NOTICE_M.start) / STEP_M) as u8;
            let spots = steps.filter_map(|step| {
                self.kerb(lane, NOTICE_M.start + STEP_M * f32::from(step) - start_m)
            });
            (spots.filter(|spot| self.suits(ground, *spot)))
                .map(|spot| Site {
                    ground,
                    spot,
                    parked: None,
                })
                .find(in_notice)
        })
    }

    fn kerb(&self, lane: LaneId, along_m: f32) -> Option<LaneSpot> {
        self.traffic.kerb_on(lane, along_m, self.me.1.size.length_m)
    }

    /// One lane each way, so that traffic can get round.
    fn is_a_street(&self, lane: LaneId) -> bool {
        let lane = &self.network()[lane];
        lane.limit_mps < FASTEST_MPS
            && lane.on_road().is_some_and(|place| {
                place.oncoming.is_some()
                    && (RoadClass::Secondary..=RoadClass::Residential)
                        .contains(&self.network()[place.road].class)
            })
    }

    fn is_straight(
        &self,
        LaneSpot { lane, along_m }: LaneSpot,
        span_m: std::ops::Range<f32>,
    ) -> bool {
        const OFF_LINE_M: f32 = 0.12;
        let path = &self.network()[lane].path;
        let (here, ends_m) = (
            path.at(along_m),
            [along_m + span_m.start, along_m + span_m.end],
        );
        ends_m.into_iter().all(|at_m| {
            (0.0..path.length_m()).contains(&at_m)
                && here
                    .direction
                    .perp_dot((path.position_at(at_m) - here.position).truncate())
                    .abs()
                    < OFF_LINE_M
        })
    }

    fn suits(&self, ground: Ground, spot: LaneSpot) -> bool {
        let (network, lane) = (self.network(), &self.network()[spot.lane]);
        let road = &network[network.road_of(spot.lane)];
        let rise_m =
            lane.path.position_at(spot.along_m + STEP_M).z - lane.path.position_at(spot.along_m).z;
        let mut crossings = self.traffic.atlas.details(spot.lane).crossings.iter();
        lane.on_road().is_some_and(|place| place.kerbside.is_none())
            && match ground {
                Ground::Hill => rise_m > LEAST_HILL * STEP_M,
                Ground::Straight => {
                    road.lanes.len() == 2
                        && road.class > RoadClass::Secondary
                        && rise_m.abs() < LEAST_HILL * STEP_M
                        && self.is_straight(spot, EXERCISE_M)
                        && crossings
                            .all(|(_, at_m)| !EXERCISE_M.contains(&(at_m.start - spot.along_m)))
                }
                _ => true,
            }
    }

    fn sites_by_parked_cars(&self, ground: Ground, lane: LaneId) -> impl Iterator<Item = Site> {
        let (network, length_m) = (self.network(), self.me.1.size.length_m);
        let bays = (network[lane].on_road().and_then(|place| place.kerbside))
            .filter(|beside| network[*beside].kind == LaneKind::Parking);
        let is_parked = |user: &RoadUser| {
            let place = user.pose.position;
            user.model.is_some()
                && place.distance(self.me.1.pose.position) < NOTICE_M.end + PULLING_IN_M
                && bays.is_some_and(|bays| {
                    network[bays].path.project(place.truncate()).distance_m
                        < network[bays].width_m / 2.0
                })
        };
        let tail_m = |user: &RoadUser| {
            network[lane]
                .path
                .project(user.pose.position.truncate())
                .along_m
                - user.size.length_m / 2.0
        };
        let mut row: Vec<_> = (self
            .users
            .iter()
            .filter(|(id, user)| *id != self.me.0 && is_parked(user)))
        .map(|(id, user)| (tail_m(user), id, user))
        .collect();
        row.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (free_m, short_m) = match ground {
            Ground::BehindParked => (PULLING_IN_M, 2.2 * length_m),
            _ => (REVERSING_IN_M, 2.0 * length_m),
        };
        let mut nose_m = 0.0;
        row.into_iter().filter_map(move |(tail_m, id, user)| {
            let room_m = tail_m - std::mem::replace(&mut nose_m, tail_m + user.size.length_m);
            let spot = LaneSpot {
                lane,
                along_m: tail_m - short_m,
            };
            let is_lawful = || {
                self.kerb(lane, spot.along_m)
                    .is_some_and(|kerb| (kerb.along_m - spot.along_m).abs() < STEP_M)
            };
            (room_m > free_m
                && user.class == UserClass::Car
                && !user.cabin.occupied
                && self.is_straight(spot, -10.0..20.0)
                && is_lawful())
            .then_some(Site {
                ground,
                spot,
                parked: Some(id),
            })
        })
    }

    /// Whether the driver has a stretch with nothing to attend to, and nobody near behind.
    pub fn is_open_road(&self) -> bool {
        const LEAST_MPS: f32 = 8.0;
        const CLEAR_M: f32 = 70.0;
        self.at().is_some_and(|at| {
            let lane = &self.network()[at.lane];
            lane.on_road().is_some()
                && lane.limit_mps < FASTEST_MPS
                && lane.length_m() - at.along_m > CLEAR_M
        }) && self.me.1.speed_mps > LEAST_MPS
            && self.me.1.lamps.indicator.is_none()
            && !self.has_company(-CLEAR_M..CLEAR_M / 2.0, 2.5)
    }

    /// A control to ask for. One that is on already would show nothing, so the horn takes its place.
    pub fn unless_on(&self, control: Control) -> Control {
        let (me, kerbside) = (self.me.1, self.network().code.driving_side);
        match control.is_on(me.lamps, me.cabin, kerbside) {
            true => Control::Horn,
            false => control,
        }
    }

    pub fn has_queue_behind(&self) -> bool {
        self.has_company(-35.0..0.0, 2.0)
    }

    /// How far ahead the next direction is.
    pub fn undirected_m(&self) -> f32 {
        self.tour.direction().map_or(0.0, |next| next.distance_m)
    }

    /// Whether a vehicle that has stood so long has pulled up, and is not merely waiting for someone.
    pub fn has_pulled_up(&self, stood_s: f32) -> bool {
        const TUCKED_IN_M: f32 = 0.3;
        let Some(at) = self
            .me
            .1
            .on_lane
            .filter(|at| self.network()[at.lane].on_road().is_some())
        else {
            return false;
        };
        let lane = &self.network()[at.lane];
        let is_tucked_in = lane.kind == LaneKind::Parking
            || at.left_m * self.network().code.driving_side.leftward() > TUCKED_IN_M;
        let is_waiting = self.has_company(0.0..15.0, 2.0) || lane.length_m() - at.along_m < 10.0;
        stood_s > if is_tucked_in { 1.0 } else { 3.0 }
            && (!is_waiting || is_tucked_in && stood_s > 8.0)
    }

    /// Whether the room by a parked car has been taken, or the car has gone, while the driver is still on the way.
    pub fn is_taken(&self, site: &Site) -> bool {
        const ON_THE_WAY_MPS: f32 = 2.0;
        site.parked.is_some()
            && self.me.1.speed_mps > ON_THE_WAY_MPS
            && (self.sites_by_parked_cars(site.ground, site.spot.lane))
                .all(|now| now.parked != site.parked)
    }

    pub fn has_passed(&self, site: &Site) -> bool {
        const PAST_M: f32 = 50.0;
        let place = self.network()[site.spot.lane].path.at(site.spot.along_m);
        (self.me.1.pose.position - place.position)
            .truncate()
            .dot(place.direction)
            > PAST_M
    }

    /// Whether the vehicle has stopped where it was meant to, and not merely somewhere safe.
    pub fn stands_at(&self, site: &Site) -> bool {
        const NEAR_M: f32 = 12.0;
        let (network, me) = (self.network(), self.me.1);
        let place = network[site.spot.lane]
            .path
            .project(me.pose.position.truncate());
        let here = LaneSpot {
            along_m: place.along_m,
            ..site.spot
        };
        let is_short_of_it =
            (-NEAR_M..me.size.length_m).contains(&(here.along_m - site.spot.along_m));
        let is_still_parked = site
            .parked
            .and_then(|id| self.users.get(id))
            .is_some_and(|car| !car.cabin.occupied);
        place.distance_m < network[here.lane].width_m
            && match site.ground {
                Ground::BehindParked | Ground::BeforeParked => is_short_of_it && is_still_parked,
                ground => self.suits(ground, here),
            }
    }

    /// The face of the kerb beside the vehicle, or beside the tail of the parked car, and the road's width.
    pub fn kerb_at(&self, site: &Site) -> (Placement, f32) {
        let network = self.network();
        let beside = site
            .parked
            .and_then(|id| self.users.get(id))
            .map_or(self.me.1.pose.position.truncate(), |car| {
                car.pose.position.truncate() - car.pose.direction() * car.size.length_m / 2.0
            });
        let road = &network[network.road_of(site.spot.lane)];
        let middle = road.centre.project(beside).on_path;
        let direction =
            middle.direction * middle.direction.dot(self.me.1.pose.direction()).signum();
        let position = middle.position.truncate()
            + direction.perp() * network.code.driving_side.leftward() * road.width_m / 2.0;
        (
            Placement {
                position,
                direction,
            },
            road.width_m,
        )
    }

    /// Whether a careful driver who is manoeuvring would stand still for someone.
    pub fn has_to_hold(&self, is_reversing: bool) -> bool {
        const SOON_S: f32 = 7.0;
        let (me, reach_m) = (self.me.1, self.me.1.size.length_m + 2.0);
        let is_coming = |(user, at): (&RoadUser, Vec2)| {
            let closing_mps =
                -user.speed_mps * user.pose.direction().dot(me.pose.direction()) * at.x.signum();
            user.class != UserClass::Pedestrian
                && user.speed_mps > 0.5
                && at.y.abs() < 8.0
                && at.x.abs() < reach_m + SOON_S * closing_mps.max(0.0)
        };
        self.is_blocked(is_reversing) || me.speed_mps.abs() < 0.3 && self.others().any(is_coming)
    }

    /// Whether someone is close, the way that the vehicle is going.
    pub fn is_blocked(&self, is_reversing: bool) -> bool {
        let size = self.me.1.size;
        let reach_m = size.length_m + 2.0;
        self.has_company(
            if is_reversing {
                -reach_m..0.0
            } else {
                0.0..reach_m
            },
            size.width_m,
        )
    }

    /// For a vehicle in a parking lane: how far it is from the middle of the lane beside that.
    pub fn out_to_the_lane_m(&self) -> Option<f32> {
        let (network, at) = (self.network(), self.me.1.on_lane?);
        let bays = Some(&network[at.lane]).filter(|lane| lane.kind == LaneKind::Parking)?;
        let lane = &network[bays.on_road()?.offside?];
        Some(
            lane.path
                .project(self.me.1.pose.position.truncate())
                .distance_m,
        )
    }
}
