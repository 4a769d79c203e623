//! Parked cars. They exist only round the player, and now and then one parks or pulls out.

use std::collections::BTreeMap;

use bevy::prelude::*;
use giveway_roads::{LaneId, LaneKind, LaneSpot, Network, UserClass};
use giveway_sim::{Cabin, Fleet, Lamps, Livery, Pose, RoadUser, RoadUsers, UserId};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::atlas::{Destination, Gauge};
use crate::driver::{Stop, StopReason};
use crate::moment::Moment;
use crate::traffic::{OUT_OF_SIGHT_M, Role, Roster, Start, Traffic};

const BAY_M: f32 = 6.0;
/// Nobody parks this near a junction or a crossing.
const KEEP_CLEAR_M: f32 = 12.0;
const BAYS_TAKEN: f64 = 0.55;
/// Rows are filled this far out, so that it is never seen happening.
const FILLED_WITHIN_M: f32 = OUT_OF_SIGHT_M + 60.0;
/// The chance in each second that a car near the player pulls out, and that one parks.
const MOVE_CHANCE: f64 = 0.04;

/// The bays along one parking lane, and who is in each.
struct Row {
    /// The traffic lane beside it.
    beside: LaneId,
    bays: Vec<Option<UserId>>,
}

impl Row {
    /// Whether a car is parking or pulling out. Two at once could block each other.
    fn has_a_mover(&self, roster: &Roster) -> bool {
        self.bays
            .iter()
            .flatten()
            .any(|id| roster.driver_of(*id).is_some())
    }
}

#[derive(Resource)]
pub(crate) struct Parking {
    lanes: Vec<LaneId>,
    rows: BTreeMap<LaneId, Row>,
    seed: u64,
}

impl Parking {
    pub fn new(network: &Network, seed: u64) -> Self {
        let lanes = network.lanes().filter(|(_, lane)| {
            lane.kind == LaneKind::Parking && lane.length_m() > 2.0 * KEEP_CLEAR_M + BAY_M
        });
        Self {
            lanes: lanes.map(|(id, _)| id).collect(),
            rows: BTreeMap::new(),
            seed,
        }
    }

    /// Every car that stands in a bay, with the traffic lane beside it.
    pub fn cars(&self) -> impl Iterator<Item = (UserId, LaneId)> {
        self.rows
            .values()
            .flat_map(|row| row.bays.iter().flatten().map(|id| (*id, row.beside)))
    }
}

fn bay_middle_m(bay: usize) -> f32 {
    KEEP_CLEAR_M + (bay as f32 + 0.5) * BAY_M
}

/// Whether a bay is too near a crossing or a bus stop on the lane beside it.
fn is_kept_clear(bay: usize, beside: LaneId, moment: &Moment) -> bool {
    let facts = moment.atlas.details(beside);
    let crossings_m = facts.crossings.iter().map(|(_, along_m)| along_m.start);
    (crossings_m.chain(facts.bus_stop_m))
        .any(|along_m| (along_m - bay_middle_m(bay)).abs() < KEEP_CLEAR_M)
}

impl Parking {
    /// Runs once a second while there is a player.
    pub fn tend(
        &mut self,
        traffic: &mut Traffic,
        player: Vec3,
        users: &mut RoadUsers,
        fleet: &mut Fleet,
        moment: &Moment,
    ) {
        for index in 0..self.lanes.len() {
            let lane = self.lanes[index];
            let path = &moment.network()[lane].path;
            let away_m =
                path.position_at(path.length_m() / 2.0).distance(player) - path.length_m() / 2.0;
            match self.rows.contains_key(&lane) {
                false if away_m < FILLED_WITHIN_M => {
                    self.fill_row(traffic, lane, users, fleet, moment)
                }
                true if away_m > FILLED_WITHIN_M + 50.0 => self.empty_row(traffic, lane, users),
                _ => {}
            }
        }
        self.settle_arrivals(traffic, users);
        if traffic.options.cars > 0 && traffic.rng.gen_bool(MOVE_CHANCE) {
            self.pull_one_out(traffic, player, users, moment);
        }
        if traffic.options.cars > 0 && traffic.rng.gen_bool(4.0 * MOVE_CHANCE) {
            self.send_one_to_park(traffic, moment);
        }
    }

    fn fill_row(
        &mut self,
        traffic: &mut Traffic,
        lane: LaneId,
        users: &mut RoadUsers,
        fleet: &mut Fleet,
        moment: &Moment,
    ) {
        let network = moment.network();
        let mut outwards =
            std::iter::successors(Some(lane), |lane| network[*lane].on_road()?.offside);
        let beside = outwards
            .find(|lane| network[*lane].kind.is_motor())
            .unwrap_or(lane);
        // A street has the same cars in it whenever the player comes back.
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed ^ (u64::from(lane.0) << 32));
        let count = ((network[lane].length_m() - 2.0 * KEEP_CLEAR_M) / BAY_M) as usize;
        let bays = (0..count).map(|bay| {
            let (at_m, kind) = (bay_middle_m(bay), traffic.mix.draw_kind(&mut rng));
            let user = kind.road_user(fleet);
            let fits = user.class == UserClass::Car
                && user.livery == Livery::Private
                && user.size.width_m < network[lane].width_m + 0.1;
            (rng.gen_bool(BAYS_TAKEN)
                && fits
                && !is_kept_clear(bay, beside, moment)
                && traffic.options.cars > 0)
                .then(|| {
                    let place = network[lane].path.at(at_m + rng.gen_range(-0.3..0.3));
                    let pose = Pose {
                        position: place.position,
                        forward: place.direction.extend(place.grade).normalize(),
                    };
                    let mut user = RoadUser {
                        pose,
                        previous_pose: pose,
                        ..user
                    };
                    leave_parked(&mut user);
                    let id = users.insert(user);
                    traffic.roster.assign(id, Role::Bystander);
                    id
                })
        });
        let bays = bays.collect();
        self.rows.insert(lane, Row { beside, bays });
    }

    fn empty_row(&mut self, traffic: &mut Traffic, lane: LaneId, users: &mut RoadUsers) {
        for id in self
            .rows
            .remove(&lane)
            .into_iter()
            .flat_map(|row| row.bays)
            .flatten()
        {
            // One that is still in its bay goes with the rest, or the next fill would put a car on top of it.
            let is_in_its_bay = traffic
                .roster
                .driver_of(id)
                .is_some_and(|driver| driver.activity.is_aside() && driver.body.is_none());
            if is_in_its_bay || traffic.roster.role(id) == Some(Role::Bystander) {
                traffic.roster.release(id);
                users.remove(id);
            } else if let Some(driver) = traffic.roster.driver_of_mut(id) {
                // Its bay may be taken when the row is next filled.
                driver.errands.call_off(StopReason::Parking);
            }
        }
    }

    /// Those who have finished parking get out, and bays whose car has gone are freed.
    fn settle_arrivals(&mut self, traffic: &mut Traffic, users: &mut RoadUsers) {
        for bay in self.rows.values_mut().flat_map(|row| &mut row.bays) {
            let Some(id) = *bay else { continue };
            match traffic.roster.driver_of(id) {
                Some(driver) if driver.errands.has_parked && driver.body.is_none() => {
                    traffic.roster.assign(id, Role::Bystander);
                    users.get_mut(id).into_iter().for_each(leave_parked);
                }
                Some(driver)
                    if driver.errands.stop.is_none()
                        && !driver.activity.is_aside()
                        && !driver.is_shifting() =>
                {
                    *bay = None
                }
                _ if users.get(id).is_none() => *bay = None,
                _ => {}
            }
        }
    }

    fn pull_one_out(
        &mut self,
        traffic: &mut Traffic,
        player: Vec3,
        users: &mut RoadUsers,
        moment: &Moment,
    ) -> Option<()> {
        let network = moment.network();
        let router = moment.atlas.router(Gauge::Light);
        let (lane, id) = self.rows.iter().find_map(|(lane, row)| {
            let can_leave = |bay: &usize| {
                row.bays[*bay].is_some()
                    && !row.has_a_mover(&traffic.roster)
                    && row.bays[bay + 1..].iter().take(2).all(Option::is_none)
            };
            let ready = (0..row.bays.len())
                .filter(can_leave)
                .filter_map(|bay| Some((*lane, row.bays[bay]?)));
            ready.into_iter().find(|(_, id)| {
                let is_placed = users.get(*id).is_some_and(|user| {
                    user.body.is_none()
                        && (50.0..130.0).contains(&user.pose.position.distance(player))
                });
                is_placed
                    && traffic.roster.role(*id) == Some(Role::Bystander)
                    && router
                        .stretch_of(row.beside)
                        .is_some_and(|stretch| router.is_central(stretch))
            })
        })?;
        let row = self.rows.get_mut(&lane)?;
        let (beside, user) = (row.beside, users.get_mut(id)?);

        user.cabin = Cabin::default();
        let (place, stretch) = (
            network[beside].path.project(user.pose.position.truncate()),
            router.stretch_of(beside)?,
        );
        let spot = LaneSpot {
            lane: beside,
            along_m: place.along_m + user.size.length_m / 2.0,
        };
        let destination = Destination {
            stretch,
            along_m: network[beside].length_m(),
        };
        let start = Start {
            gauge: Gauge::Light,
            spot,
            speed_mps: 0.0,
            aside_left_m: Some(place.left_m),
            route: vec![stretch],
            destination,
        };
        let temperament = traffic.mix.draw_temperament(&mut traffic.rng);
        traffic.seat_driver(id, user, temperament, start, moment);
        Some(())
    }

    fn send_one_to_park(&mut self, traffic: &mut Traffic, moment: &Moment) {
        /// Driving in forwards takes this many free bays, and room to stop takes the one after.
        const BAYS_NEEDED: usize = 3;
        let network = moment.network();
        for (lane, row) in &mut self.rows {
            if row.has_a_mover(&traffic.roster) {
                continue;
            }
            for body in traffic.street.on(row.beside) {
                let Some(driver) = traffic
                    .roster
                    .driver_of_mut(body.user)
                    .filter(|driver| driver.class == UserClass::Car && driver.body.is_none())
                else {
                    continue;
                };
                let is_free = driver.leg().lane == row.beside
                    && driver.errands.stop.is_none()
                    && driver.orders.duty.is_none()
                    && !driver.activity.is_out_of_line();
                let reachable =
                    |bay: &usize| bay_middle_m(*bay) > body.front_m + 20.0 + 3.0 * body.speed_mps;
                let Some(bay) = (BAYS_NEEDED - 1..row.bays.len())
                    .filter(reachable)
                    .find(|bay| {
                        is_free
                            && !is_kept_clear(*bay, row.beside, moment)
                            && row.bays[bay + 1 - BAYS_NEEDED..]
                                .iter()
                                .take(BAYS_NEEDED + 1)
                                .all(Option::is_none)
                    })
                else {
                    continue;
                };
                let place = network[row.beside].path.project(
                    network[*lane]
                        .path
                        .position_at(bay_middle_m(bay))
                        .truncate(),
                );
                // A car can stand outside the bay that is its own.
                let needed_m =
                    place.along_m - (BAYS_NEEDED as f32 - 0.5) * BAY_M..place.along_m + 1.5 * BAY_M;
                let is_taken = traffic.street.on(row.beside).iter().any(|other| {
                    other.user != body.user
                        && other.speed_mps < 1.0
                        && other.tail_m < needed_m.end
                        && other.front_m > needed_m.start
                });
                if place.left_m * moment.kerbside().leftward() > 0.0 && !is_taken {
                    let along_m = place.along_m + driver.size.length_m / 2.0;
                    driver.errands.stop = Some(Stop {
                        reason: StopReason::Parking,
                        lane: row.beside,
                        along_m,
                        kerbward_m: place.distance_m,
                        wait_s: 6.0,
                    });
                    row.bays[bay] = Some(driver.user);
                    return;
                }
            }
        }
    }
}

fn leave_parked(user: &mut RoadUser) {
    user.cabin = Cabin {
        occupied: false,
        belt: false,
        engine_running: false,
        handbrake: true,
        ..Cabin::default()
    };
    (user.lamps, user.on_lane, user.speed_mps, user.previous_pose) =
        (Lamps::default(), None, 0.0, user.pose);
}
