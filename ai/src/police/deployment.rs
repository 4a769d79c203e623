//! Putting police on the road round the player, and taking them off it, always out of sight.

use bevy::prelude::*;
use giveway_roads::{LaneId, LaneKind, LaneSpot, Network, Structure};
use giveway_sim::{Livery, Pose, RoadUser, UserId, observed};
use rand::Rng;

use super::beat::Beat;
use super::case::Case;
use super::force::Police;
use super::news::{Radio, Stage};
use super::orders::Level;
use super::routing::way_ahead;
use super::unit::{Post, Tactic, Unit};
use crate::atlas::Gauge;
use crate::driver::Duty;
use crate::routing::head_for;
use crate::traffic::{OUT_OF_SIGHT_M, Start};

/// Units come on duty up to this far from the player, and go off it beyond the second distance.
const ARRIVES_WITHIN_M: f32 = OUT_OF_SIGHT_M + 150.0;
const LEAVES_BEYOND_M: f32 = 750.0;
/// A roadblock holds everyone up, so it is lifted after this long.
const ROADBLOCK_S: f64 = 60.0;
const SPEED_TRAP_S: f64 = 600.0;
/// Room kept from the ends of a lane.
const MARGIN_M: f32 = 20.0;

impl Police {
    /// Takes wrecked units out of service, and sets those that were knocked off their line going again.
    pub(super) fn muster(&mut self, beat: &mut Beat) {
        for slot in &mut self.units {
            let Some(unit) =
                slot.take_if(|unit| unit.turning.is_none() && !is_fit(unit.user, beat))
            else {
                continue;
            };
            self.stranded
                .extend(unit.officer.map(|officer| officer.user));
            // Without a driver it stands as any wreck does, until it is towed out of sight.
            beat.traffic.roster.release(unit.user);
            if let Some(car) = beat.users.get_mut(unit.user) {
                (car.stop_signal, car.lamps.siren) = (None, false);
                if car.body.is_none() {
                    car.speed_mps = 0.0;
                    beat.traffic.wrecks.push(unit.user);
                }
            }
        }
        self.stranded.retain(|id| {
            let is_seen = beat.users.get_mut(*id).is_some_and(|officer| {
                (officer.speed_mps, officer.previous_pose) = (0.0, officer.pose);
                beat.traffic.is_in_sight(officer.pose.position)
            });
            if !is_seen {
                beat.users.remove(*id);
            }
            is_seen
        });
    }

    /// Keeps the ordered number of patrols and speed traps near the player, in a town that has traffic.
    pub(super) fn deploy(&mut self, player: UserId, beat: &mut Beat) {
        let Some(centre) = beat.users.get(player).map(|user| user.pose.position) else {
            return;
        };
        for slot in &mut self.units {
            let may_go = |unit: &mut Unit| {
                let reach_m = if unit.is_extra {
                    OUT_OF_SIGHT_M
                } else {
                    LEAVES_BEYOND_M
                };
                unit.is_free()
                    && beat.users.get(unit.user).is_some_and(|car| {
                        car.body.is_none() && car.pose.position.distance(centre) > reach_m
                    })
            };
            if let Some(unit) = slot.take_if(may_go) {
                beat.traffic.roster.release(unit.user);
                beat.users.remove(unit.user);
            }
        }
        if beat.traffic.options.cars == 0 {
            return;
        }
        let regulars = self.units.iter().flatten().filter(|unit| !unit.is_extra);
        let (all, traps) = (
            regulars.clone().count(),
            regulars.filter(|unit| unit.post.is_some()).count(),
        );
        let (patrols, wanted_traps) = (
            usize::from(beat.orders.patrols),
            usize::from(beat.orders.speed_traps),
        );
        if all - traps < patrols {
            self.call_in(centre, beat);
        } else if traps < wanted_traps
            && let Some(spot) = self
                .draw_spot(centre, beat)
                .filter(|spot| verge_m(spot.lane, beat.moment.network()).is_some())
        {
            self.set_speed_trap(spot, beat);
        }
    }

    /// Brings a case up to strength: the nearest free units first, and then new ones.
    pub(super) fn reinforce(&mut self, case: &mut Case, level: Option<Level>, beat: &mut Beat) {
        let is_on_it = |unit: &&Unit| unit.suspect == Some(case.suspect) && unit.post.is_none();
        // The one who saw may be facing the other way, so a second is sent until somebody has caught up.
        let wanted = level.map_or(
            if case.stage == Stage::Following { 2 } else { 1 },
            |level| level.units.into(),
        );
        if self.units.iter().flatten().filter(is_on_it).count() < wanted {
            let scene = case.seen.pose.position;
            let away_m = |unit: &Unit| {
                beat.users
                    .get(unit.user)
                    .map_or(f32::MAX, |car| car.pose.position.distance(scene))
            };
            let free = self
                .units
                .iter_mut()
                .flatten()
                .filter(|unit| unit.is_free() && away_m(unit) < ARRIVES_WITHIN_M);
            if let Some(unit) = free.min_by(|a, b| away_m(a).total_cmp(&away_m(b))) {
                (unit.suspect, unit.sees_suspect) = (Some(case.suspect), false);
            } else if let Some(unit) = self.call_in(scene, beat) {
                (unit.suspect, unit.is_extra) = (Some(case.suspect), true);
            }
        }
        let wants_roadblock =
            level.is_some_and(|level| level.roadblocks) && case.stage == Stage::Pursuit;
        if wants_roadblock
            && beat.moment.time_s >= case.next_roadblock_s
            && let Some(lane) = self.block_road(case, beat)
        {
            case.next_roadblock_s = beat.moment.time_s + ROADBLOCK_S;
            beat.say(case.suspect, Radio::Roadblock, Some(lane));
        }
    }

    /// A new unit that drives towards a place from just out of sight.
    fn call_in(&mut self, centre: Vec3, beat: &mut Beat) -> Option<&mut Unit> {
        const TRIES: usize = 4;
        let car = beat.patrol_car();
        let (spot, speed_mps) = (0..TRIES).find_map(|_| {
            let spot = self.draw_spot(centre, beat)?;
            Some((spot, beat.traffic.safe_entry_mps(spot, &car, beat.moment)?))
        })?;
        let unit = self.put_on_road(spot, speed_mps, None, beat)?;
        let traffic = &mut *beat.traffic;
        if let Some((driver, goal)) = traffic.roster.driver_of_mut(unit.user).zip(
            beat.moment
                .atlas
                .destination_near(Gauge::Light, centre.truncate()),
        ) {
            head_for(
                driver,
                &[goal.stretch],
                false,
                &mut traffic.navigator,
                beat.moment,
            );
        }
        Some(unit)
    }

    fn draw_spot(&mut self, centre: Vec3, beat: &Beat) -> Option<LaneSpot> {
        let way = Vec2::from_angle(self.rng.gen_range(0.0..std::f32::consts::TAU));
        let point = centre.truncate() + way * self.rng.gen_range(OUT_OF_SIGHT_M..ARRIVES_WITHIN_M);
        let place = beat.moment.atlas.destination_near(Gauge::Light, point)?;
        let lane = beat.moment.atlas.router(Gauge::Light)[place.stretch].lanes[0];
        beat.hidden_spot(lane, place.along_m).filter(|spot| {
            beat.moment.network()[lane]
                .path
                .position_at(spot.along_m)
                .distance(centre)
                < LEAVES_BEYOND_M
        })
    }

    pub(super) fn set_speed_trap(&mut self, spot: LaneSpot, beat: &mut Beat) -> Option<UserId> {
        let network = beat.moment.network();
        let aside_m = verge_m(spot.lane, network).unwrap_or(network[spot.lane].width_m)
            * beat.moment.kerbside().leftward();
        let is_taken = beat.traffic.street.on(spot.lane).iter().any(|body| {
            body.overlaps((aside_m - 1.0, aside_m + 1.0))
                && (body.front_m - spot.along_m).abs() < MARGIN_M
        });
        if is_taken {
            return None;
        }
        let until_s = beat.moment.time_s + SPEED_TRAP_S;
        let unit = self.put_on_road(spot, 0.0, Some(aside_m), beat)?;
        unit.post = Some(Post {
            spot,
            is_roadblock: false,
            until_s,
        });
        Some(unit.user)
    }

    /// Stands a car in every lane of a road that the suspect is heading for.
    fn block_road(&mut self, case: &Case, beat: &mut Beat) -> Option<LaneId> {
        const FARTHEST_M: f32 = 900.0;
        const MOST_LANES: usize = 4;
        let (atlas, car) = (beat.moment.atlas, beat.patrol_car());
        let (network, router) = (atlas.network(), atlas.router(Gauge::Light));
        let mut way = way_ahead(&case.seen, atlas)
            .take_while(|(stretch, to_end_m)| to_end_m - router[*stretch].length_m < FARTHEST_M);
        let spots = way.find_map(|(stretch, to_end_m)| {
            let own = router[stretch].lanes[0];
            let middle = network[own].path.position_at(
                router[stretch].length_m - (to_end_m - ARRIVES_WITHIN_M).max(MARGIN_M),
            );
            let lanes = network[network.road_of(own)]
                .lanes
                .iter()
                .filter(|lane| router.stretch_of(**lane).is_some());
            let spots: Option<Vec<LaneSpot>> = lanes
                .map(|lane| {
                    let spot = beat.hidden_spot(
                        *lane,
                        network[*lane].path.project(middle.truncate()).along_m
                            + car.size.length_m / 2.0,
                    )?;
                    beat.traffic
                        .safe_entry_mps(spot, &car, beat.moment)
                        .map(|_| spot)
                })
                .collect();
            spots.filter(|spots| spots.len() <= MOST_LANES)
        })?;
        let until_s = beat.moment.time_s + ROADBLOCK_S;
        for &spot in &spots {
            let unit = self.put_on_road(spot, 0.0, None, beat)?;
            (unit.suspect, unit.is_extra, unit.post) = (
                Some(case.suspect),
                true,
                Some(Post {
                    spot,
                    is_roadblock: true,
                    until_s,
                }),
            );
        }
        spots.first().map(|spot| spot.lane)
    }

    pub(super) fn put_on_road(
        &mut self,
        spot: LaneSpot,
        speed_mps: f32,
        aside_left_m: Option<f32>,
        beat: &mut Beat,
    ) -> Option<&mut Unit> {
        let mut start = Start::aimless(Gauge::Light, spot, speed_mps, beat.moment.atlas)?;
        start.aside_left_m = aside_left_m;
        let (car, temperament) = (beat.patrol_car(), beat.patrol_temperament());
        let driver = beat
            .traffic
            .launch(car, temperament, start, beat.users, beat.moment);
        driver.orders.duty = Some(Duty::default());
        let unit = Unit {
            user: driver.user,
            suspect: None,
            post: None,
            is_extra: false,
            sees_suspect: false,
            tactic: Tactic::Patrol,
            scores: default(),
            search_goal: None,
            officer: None,
            turning: None,
        };
        let call_sign = self
            .units
            .iter()
            .position(Option::is_none)
            .unwrap_or_else(|| {
                self.units.push(None);
                self.units.len() - 1
            });
        Some(self.units[call_sign].insert(unit))
    }
}

impl Beat<'_> {
    fn patrol_car(&mut self) -> RoadUser {
        let sheet = &self.orders.sheet;
        RoadUser {
            model: Some(self.fleet.add(sheet)),
            livery: Livery::Police,
            ..observed(sheet, Pose::default())
        }
    }

    pub(super) fn patrol_temperament(&self) -> std::sync::Arc<crate::temperament::Temperament> {
        self.traffic
            .mix
            .temperament("police")
            .unwrap_or_else(|| self.traffic.mix.first_temperament())
    }

    /// A place near `along_m` that is clear of junctions and out of the player's sight.
    fn hidden_spot(&self, lane: LaneId, along_m: f32) -> Option<LaneSpot> {
        let facts = &self.moment.atlas[lane];
        let along_m = along_m.min(facts.length_m - MARGIN_M).max(MARGIN_M);
        let position = self.moment.network()[lane].path.position_at(along_m);
        let is_hidden = self
            .traffic
            .watched_from
            .is_some_and(|player| player.distance(position) > OUT_OF_SIGHT_M + MARGIN_M);
        (facts.length_m > 2.0 * MARGIN_M && facts.ring.is_none() && is_hidden)
            .then_some(LaneSpot { lane, along_m })
    }
}

/// Whether a car is still in service. One that has only lost its line is given a driver again.
fn is_fit(id: UserId, beat: &mut Beat) -> bool {
    let Some(car) = beat.users.get(id).filter(|car| !car.wrecked) else {
        return false;
    };
    if beat.traffic.roster.driver_of(id).is_some() {
        return true;
    }
    let temperament = beat.patrol_temperament();
    let start = car
        .body
        .and_then(|_| beat.traffic.start_from_here(car, beat.moment));
    start
        .map(|start| {
            beat.traffic
                .seat_driver(id, car, temperament, start, beat.moment)
        })
        .is_some()
}

/// How far from a lane's middle a car can stand on the shoulder or the verge, if the road has one.
fn verge_m(lane: LaneId, network: &Network) -> Option<f32> {
    const ON_THE_VERGE_M: f32 = 1.3;
    let place = network[lane].on_road()?;
    let (road, half_m) = (&network[place.road], network[lane].width_m / 2.0);
    let has_verge =
        road.structure == Structure::Ground && road.pavement_m.left + road.pavement_m.right == 0.0;
    match place.kerbside.map(|beside| &network[beside]) {
        Some(beside) => (beside.kind == LaneKind::Shoulder).then(|| half_m + beside.width_m / 2.0),
        None => has_verge.then_some(half_m + ON_THE_VERGE_M),
    }
}
