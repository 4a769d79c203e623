//! The road that other users take up round a long vehicle, or soon will.

use bevy::math::Vec2;
use giveway_roads::{Network, UserClass};
use giveway_sim::{Footprint, Pose, RoadUser, RoadUsers, UserId};

use super::{CREEPING_MPS, FURTHEST_M};

/// It steers nowhere that another vehicle will be within this time.
const COMING_S: f32 = 4.0;
const WALKS_ON_S: f32 = 2.0;
const ALONGSIDE_COSINE: f32 = 0.7;

/// A piece of road that a moving vehicle is about to cover.
pub(super) struct Coming {
    pub footprint: Footprint,
    /// When it will have left it again.
    pub gone_s: f32,
    /// Whether the vehicle is in the junction ahead, where it may count on lanes that a swing takes up.
    pub is_turning_ahead: bool,
}

#[derive(Default)]
pub(in super::super) struct Company {
    /// Vehicles that stand or creep.
    standing: Vec<Footprint>,
    /// People, each with the steps that they are about to take.
    walking: Vec<Footprint>,
    coming: Vec<Coming>,
}

impl Company {
    /// Leaves out whoever follows or leads the vehicle in its own lane, since they keep their distance.
    pub fn round(
        (id, pose): (UserId, Pose),
        users: &RoadUsers,
        network: &Network,
        shares_its_lane: impl Fn(&RoadUser) -> bool,
    ) -> Self {
        const OTHER_LEVEL_M: f32 = 3.0;
        let mut company = Self::default();
        for (other, user) in users.iter() {
            let offset = user.pose.position - pose.position;
            let reach_m = FURTHEST_M + user.size.length_m + COMING_S * user.speed_mps;
            if other == id || offset.length() > reach_m || offset.z.abs() > OTHER_LEVEL_M {
                continue;
            }
            let is_ahead = offset.dot(pose.forward) > 0.0;
            if user.class == UserClass::Pedestrian {
                // Its nose swings over the pavement, where people walk on regardless.
                let walks_m = f32::from(is_ahead) * WALKS_ON_S * user.speed_mps.min(CREEPING_MPS);
                company.walking.push(Footprint::of(user).stretched(walks_m));
            } else if user.cabin.occupied && shares_its_lane(user) {
                continue;
            } else if user.speed_mps < CREEPING_MPS {
                company.standing.push(Footprint::of(user));
            } else {
                let is_turning = (user.on_lane).is_some_and(|at| network[at.lane].turn().is_some());
                let pieces = road_ahead_of(user, network).enumerate();
                company
                    .coming
                    .extend(pieces.map(|(piece, footprint)| Coming {
                        footprint,
                        gone_s: (piece + 1) as f32 * user.size.length_m / user.speed_mps,
                        is_turning_ahead: is_turning && is_ahead,
                    }));
            }
        }
        company
    }

    /// Whether an outline touches anyone, or a piece of road that `counts`.
    pub(super) fn touches(&self, outline: &Footprint, counts: impl Fn(&Coming) -> bool) -> bool {
        let coming = self.coming.iter().filter(|piece| counts(piece));
        (self.standing.iter().chain(&self.walking))
            .chain(coming.map(|piece| &piece.footprint))
            .any(|other| outline.overlaps(other))
    }

    pub(super) fn touches_a_waiting_vehicle(&self, outline: &Footprint) -> bool {
        self.standing.iter().any(|other| outline.overlaps(other))
    }

    /// Gives each standing vehicle that does not point this way the road that it needs to drive out.
    pub(super) fn leave_ways_out(&mut self, direction: Vec2) {
        const DRIVES_OUT_M: f32 = 8.0;
        (self.standing.iter_mut())
            .filter(|other| other.direction.dot(direction) < ALONGSIDE_COSINE)
            .for_each(|other| *other = other.stretched(DRIVES_OUT_M));
    }
}

/// The road that a moving vehicle is about to cover, if it keeps to its lane and goes straight on at the end of that.
fn road_ahead_of(user: &RoadUser, network: &Network) -> impl Iterator<Item = Footprint> {
    let (now, reach_m) = (Footprint::of(user), COMING_S * user.speed_mps);
    let lane = (user.on_lane.map(|at| (&network[at.lane].path, at)))
        .filter(|(path, at)| path.at(at.along_m).direction.dot(now.direction) > ALONGSIDE_COSINE);
    (0..=(reach_m / user.size.length_m) as u32).map(move |lengths| {
        let run_m = lengths as f32 * user.size.length_m;
        let Some((path, at)) = lane else {
            return now.moved(now.direction * run_m);
        };
        let on_path_m = (at.along_m + run_m).min(path.length_m());
        let place = path.at(on_path_m);
        let beyond = place.direction * (at.along_m + run_m - on_path_m);
        Footprint {
            middle: place.position + (beyond + place.direction.perp() * at.left_m).extend(0.0),
            direction: place.direction,
            ..now
        }
    })
}
