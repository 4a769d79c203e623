//! What a unit can choose to do, how much it wants each, and what that asks of its driver.

use bevy::prelude::*;
use giveway_sim::{Pose, Prop, PropKind, RoadUser};
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::bearing::{BOXING_M, Bearing};
use super::beat::Beat;
use super::case::Case;
use super::news::Stage;
use super::routing::forecast;
use super::turning::lane_to_turn_into;
use super::unit::{Post, Tactic, Turning, Unit};
use crate::atlas::{Atlas, Gauge};
use crate::driver::{Driver, Duty, Stop, StopReason};
use crate::routing::head_for;

/// From middle to middle, at a standstill.
const TAILING_M: f32 = 10.0;
/// An officer will walk this far.
const ON_FOOT_M: f32 = 35.0;
/// From a car that can get no nearer, to a suspect who is going nowhere.
const LONG_WALK_M: f32 = 130.0;
const HELD_UP_S: f32 = 8.0;
const SEEN_LATELY_S: f32 = 15.0;
const OFF_ROAD_FLIGHT_MPS: f32 = 9.0;

impl Unit {
    pub(super) fn is_free(&self) -> bool {
        self.suspect.is_none() && self.officer.is_none()
    }

    pub(super) fn weigh_tactics(&mut self, case: Option<&Case>, beat: &Beat) {
        self.post.take_if(|post| {
            beat.moment.time_s > post.until_s || post.is_roadblock != case.is_some()
        });
        let mut scores = [0.0; Tactic::ALL.len()];
        let mut want = |tactic: Tactic, score: f32, applies: bool| {
            scores[tactic as usize] = score * f32::from(applies)
        };
        want(Tactic::Patrol, 0.1, true);
        want(
            Tactic::Watch,
            0.3,
            self.post.is_some_and(|post| !post.is_roadblock),
        );
        want(
            Tactic::Block,
            0.8,
            self.post.is_some_and(|post| post.is_roadblock),
        );
        want(Tactic::Attend, 1.0, self.officer.is_some());
        if let Some((case, car)) = case.zip(beat.users.get(self.user)) {
            let bearing = Bearing::of(&case.seen, car);
            let is_lead = case.lead == Some(self.user);
            let driver = beat.traffic.roster.driver_of(self.user);
            let is_held_up = driver.is_some_and(|driver| driver.standing_s > HELD_UP_S);
            let is_off_the_road = case.seen.on_lane.is_none();
            let walks_m = if case.is_going_nowhere() && (is_held_up || is_off_the_road) {
                LONG_WALK_M
            } else if car.speed_mps.abs() < 0.5 || is_off_the_road {
                ON_FOOT_M
            } else {
                TAILING_M + 3.0
            };
            let can_walk = bearing.distance_m < walks_m;
            want(Tactic::Follow, if is_lead { 0.6 } else { 0.4 }, true);
            let can_turn = driver
                .and_then(|driver| lane_to_turn_into(driver, beat))
                .is_some();
            want(
                Tactic::TurnRound,
                0.62,
                can_turn
                    && bearing.has_left_it_behind()
                    && case.unseen_s < SEEN_LATELY_S
                    && !(case.has_pulled_up() && can_walk),
            );
            want(
                Tactic::Intercept,
                0.5,
                case.has_fled() && !bearing.is_behind() || bearing.distance_m > 2.0 * BOXING_M,
            );
            want(Tactic::Search, 0.65, case.stage == Stage::Search);
            want(
                Tactic::BoxIn,
                0.7,
                case.unseen_s < 6.0
                    && bearing.is_in_front()
                    && (bearing.goes_its_way() || case.has_fled() || case.standing_s > 0.0),
            );
            want(
                Tactic::Attend,
                0.9,
                self.officer.is_some() || (self.sees_suspect && case.has_pulled_up() && can_walk),
            );
        }
        self.scores = scores;
    }

    pub(super) fn carry_out(&mut self, case: Option<&Case>, rng: &mut ChaCha8Rng, beat: &mut Beat) {
        // The thinker has yet to hear that the tactic is spent.
        if self.scores[self.tactic as usize] == 0.0 {
            self.tactic = Tactic::Patrol;
        }
        if self.tactic == Tactic::TurnRound && self.turning.is_none() {
            self.turning = Turning::begin(self.user, beat);
        }
        self.turning
            .take_if(|turning| !turning.go_on(self.user, beat));
        let Some(car) = beat.users.get_mut(self.user) else {
            return;
        };
        if car.body.is_none() {
            car.cabin.handbrake = self.post.is_some();
        }
        let bearing = case.map(|case| Bearing::of(&case.seen, car));
        let is_hurrying = matches!(
            self.tactic,
            Tactic::Follow | Tactic::TurnRound | Tactic::Intercept | Tactic::BoxIn
        );
        let temperament = beat.traffic.mix.temperament(if is_hurrying {
            "police_on_a_call"
        } else {
            "police"
        });
        let reroutes = beat.is_due(5);
        let traffic = &mut *beat.traffic;
        let Some(driver) = traffic.roster.driver_of_mut(self.user) else {
            return;
        };
        if let Some(temperament) = temperament {
            driver.temperament = temperament;
        }
        let mut duty = Duty {
            beacons: case.is_some() || self.officer.is_some(),
            is_on_a_call: case.is_some() && self.tactic != Tactic::TurnRound,
            tails: self.suspect,
            top_mps: None,
        };
        let mut goals = Vec::new();
        match (self.tactic, case.zip(bearing)) {
            (Tactic::Attend | Tactic::TurnRound, _) => duty.top_mps = Some(0.0),
            (Tactic::Follow, Some((case, bearing))) => {
                if self.sees_suspect && case.seen.on_lane.is_none() {
                    // The road may lead no nearer, so it stays abreast.
                    let spare_m = bearing.distance_m - ON_FOOT_M / 2.0;
                    let closing_mps = tailing_mps(spare_m, case.seen.speed_mps.max(0.0));
                    let is_past = !bearing.is_heading_for && bearing.distance_m < LONG_WALK_M;
                    let is_fleeing = case.seen.speed_mps.abs() > OFF_ROAD_FLIGHT_MPS;
                    duty.top_mps = (!is_fleeing).then_some(closing_mps * f32::from(!is_past));
                } else if self.sees_suspect && bearing.is_behind() {
                    duty.top_mps = Some(tailing_mps(
                        bearing.distance_m,
                        case.seen.speed_mps.max(0.0),
                    ));
                    take_lane_of(&case.seen, bearing, driver, beat.moment.network());
                }
                goals = forecast(&case.seen, 0.0, beat.moment.atlas);
            }
            (Tactic::Intercept, Some((case, bearing))) => {
                goals = forecast(
                    &case.seen,
                    bearing.distance_m.min(12.0 * case.seen.speed_mps),
                    beat.moment.atlas,
                );
            }
            (Tactic::BoxIn, Some((case, bearing))) => {
                const SLOWER_MPS: f32 = 2.5;
                let own_mps = (case.seen.speed_mps - SLOWER_MPS)
                    .min(driver.speed_mps)
                    .max(0.0);
                duty.top_mps = Some(if bearing.goes_its_way() { own_mps } else { 0.0 });
                take_lane_of(&case.seen, bearing, driver, beat.moment.network());
            }
            (Tactic::Search, Some((case, _))) => {
                goals.extend(self.search_goal(case, driver, rng, beat.moment.atlas))
            }
            _ => {}
        }
        driver.orders.siren = is_hurrying && case.is_some_and(|case| !case.has_pulled_up());
        driver.orders.duty = Some(duty);
        stand_at(self.post, driver);
        if reroutes && !goals.is_empty() {
            let must_go_round = bearing.is_some_and(|bearing| !bearing.is_heading_for)
                && self.tactic == Tactic::Follow
                && case.is_some_and(|case| case.seen.speed_mps < 1.0);
            head_for(
                driver,
                &goals,
                must_go_round,
                &mut traffic.navigator,
                beat.moment,
            );
        }
    }

    /// A street within the distance that the suspect could have gone, kept until the unit is in it.
    fn search_goal(
        &mut self,
        case: &Case,
        driver: &Driver,
        rng: &mut ChaCha8Rng,
        atlas: &Atlas,
    ) -> Option<giveway_roads::StretchId> {
        const SPREADS_MPS: f32 = 8.0;
        self.search_goal
            .take_if(|goal| *goal == driver.itinerary.route[driver.leg().step]);
        if self.search_goal.is_none() {
            let way = case
                .seen
                .pose
                .direction()
                .rotate(Vec2::from_angle(rng.gen_range(-1.5..1.5)));
            let point = case.seen.pose.position.truncate()
                + way * SPREADS_MPS * case.unseen_s * rng.gen_range(0.5..1.5);
            self.search_goal = atlas
                .destination_near(Gauge::Light, point)
                .map(|place| place.stretch);
        }
        self.search_goal
    }

    /// The cones behind and before a car in a roadblock.
    pub(super) fn cones(&self, beat: &Beat) -> Vec<Prop> {
        let Some(car) = beat
            .users
            .get(self.user)
            .filter(|_| self.tactic == Tactic::Block)
        else {
            return Vec::new();
        };
        let (along, across) = (
            car.pose.forward * (car.size.length_m / 2.0 + 2.0),
            car.pose.direction().perp().extend(0.0),
        );
        let places = [-1.0, 1.0].into_iter().flat_map(|end| {
            [-1.2, 0.0, 1.2].map(|aside_m| car.pose.position + along * end + across * aside_m)
        });
        places
            .map(|place| Prop {
                kind: PropKind::Cone,
                pose: Pose::level(place, 0.0),
                velocity: Vec3::ZERO,
            })
            .collect()
    }
}

/// The speed that closes up to a following distance, and can still be lost in time.
fn tailing_mps(distance_m: f32, suspect_mps: f32) -> f32 {
    const HEADWAY_S: f32 = 1.1;
    const CLOSING_S: f32 = 1.5;
    const BRAKING_MPS2: f32 = 3.0;
    let closing_mps = suspect_mps + (distance_m - TAILING_M - HEADWAY_S * suspect_mps) / CLOSING_S;
    let stoppable_mps =
        (suspect_mps.powi(2) + 2.0 * BRAKING_MPS2 * (distance_m - TAILING_M).max(0.0)).sqrt();
    closing_mps.min(stoppable_mps).max(0.0)
}

/// Moves over to the suspect's lane once it is near, if that is the next one.
fn take_lane_of(
    suspect: &RoadUser,
    bearing: Bearing,
    driver: &mut Driver,
    network: &giveway_roads::Network,
) {
    let theirs = suspect
        .on_lane
        .map(|at| at.lane)
        .filter(|lane| network[*lane].kind == giveway_roads::LaneKind::General);
    let is_beside = |lane| {
        network[driver.leg().lane]
            .on_road()
            .is_some_and(|place| [place.kerbside, place.offside].contains(&Some(lane)))
    };
    driver.orders.cuts_into = theirs
        .filter(|lane| is_beside(*lane) && bearing.distance_m < BOXING_M / 2.0 + driver.speed_mps);
}

fn stand_at(post: Option<Post>, driver: &mut Driver) {
    driver.errands.call_off(StopReason::Police);
    if let Some(Post { spot, .. }) = post {
        driver.errands.stop = Some(Stop {
            reason: StopReason::Police,
            lane: spot.lane,
            along_m: spot.along_m,
            kerbward_m: 0.0,
            wait_s: f32::MAX,
        });
    }
}
