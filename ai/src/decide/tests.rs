//! Decisions in scenes of two or three cars at a crossroads, with no app round them.

use std::sync::Arc;

use bevy::math::Vec2;
use giveway_assets::Content;
use giveway_roads::{CrossingStyle, LaneId, NodeControl, RoadCode, StreetPlan, Town, UserClass};
use giveway_sim::{BodySize, Clock, LanePosition, Pose, RoadUser, RoadUsers, TickRate, Weather};

use super::lane_change::slot;
use super::{Intent, Request, Situation, decide};
use crate::atlas::{Atlas, Destination, Gauge};
use crate::driver::{Activity, Claim, Driver, Itinerary, Leg, Pass, Shift, Stop, StopReason};
use crate::manoeuvre::Manoeuvre;
use crate::moment::Moment;
use crate::moving::{act, settle};
use crate::snapshot::{Sighting, Watched, show_body, show_driver};
use crate::street::{CrossingUse, Hold, Presence, Street};
use crate::temperament::Temperament;
use crate::urges::urge;

const CAR: BodySize = BodySize {
    length_m: 4.0,
    width_m: 1.7,
    height_m: 1.4,
};
const MAJOR: Vec2 = Vec2::X;
const MINOR: Vec2 = Vec2::Y;

struct Scene {
    atlas: Atlas,
    users: RoadUsers,
    drivers: Vec<Driver>,
}

fn moment(atlas: &Atlas) -> Moment<'_> {
    Moment::new(
        atlas,
        &Clock::new(TickRate::TrafficOnly, 12.0),
        &Weather::default(),
    )
}

impl Scene {
    fn new(control: NodeControl) -> Self {
        Self::of(StreetPlan::crossroads(200.0, control))
    }

    /// An all-way stop with a crossing on every arm.
    fn with_crossings() -> Self {
        let mut plan = StreetPlan::crossroads(200.0, NodeControl::AllWayStop);
        let middle = (plan.nodes.iter_mut()).find(|node| node.position == Vec2::ZERO);
        middle.unwrap().crossing = Some(CrossingStyle::Zebra);
        Self::of(plan)
    }

    fn of(plan: StreetPlan) -> Self {
        let code = RoadCode::load(&Content::shipped(), "gb").unwrap();
        let town = Town::from_plan(plan, &code).unwrap();
        Self {
            atlas: Atlas::new(Arc::new(town)),
            users: RoadUsers::default(),
            drivers: Vec::new(),
        }
    }

    fn lane_at(&self, point: Vec2, heading: Vec2) -> LaneId {
        let network = self.atlas.network();
        let runs_that_way = |lane: LaneId| {
            network[lane].kind.is_motor() && network[lane].path.at(1.0).direction.dot(heading) > 0.9
        };
        self.atlas
            .town
            .lane_index
            .nearest(network, point, runs_that_way)
            .unwrap()
            .0
    }

    /// Adds a car that is `short_m` from its line and means to go straight on.
    fn car(&mut self, heading: Vec2, short_m: f32, speed_mps: f32) -> usize {
        let [from, to] = [-100.0, 100.0].map(|at_m| self.lane_at(heading * at_m, heading));
        let route =
            [from, to].map(|lane| self.atlas.router(Gauge::Light).stretch_of(lane).unwrap());
        let (user, moment) = (
            RoadUser::new(UserClass::Car, CAR, Pose::default()),
            moment(&self.atlas),
        );
        let (who, destination) = (
            user.profile(),
            Destination {
                stretch: route[1],
                along_m: 100.0,
            },
        );
        let itinerary = Itinerary::new(
            Gauge::Light,
            route.into(),
            destination,
            Leg::new(from, 0.0, 0, who, &moment),
        );
        let mut temperaments = Temperament::load_all(&Content::shipped())
            .unwrap()
            .into_iter();
        let ordinary = Arc::new(temperaments.find(|one| one.id == "ordinary").unwrap());
        let front_m = self.atlas[from].length_m - short_m;
        let mut driver = Driver::new(
            self.users.insert(user),
            who,
            CAR,
            ordinary,
            itinerary,
            front_m,
        );
        (driver.speed_mps, driver.outlook.wanted_mps) = (speed_mps, speed_mps);
        driver.plan_ahead(&moment);
        self.drivers.push(driver);
        self.drivers.len() - 1
    }

    fn snapshot(&self) -> Street {
        let mut street = Street::new(&self.atlas);
        for driver in &self.drivers {
            street.show(|marks| show_driver(driver, marks, &moment(&self.atlas)));
        }
        street
    }

    fn decision(&self, car: usize) -> Result<Intent, Request> {
        decide(&Situation::new(
            &self.drivers[car],
            &self.snapshot(),
            &moment(&self.atlas),
        ))
    }

    fn would(&self, car: usize, manoeuvre: Manoeuvre) -> bool {
        let (driver, moment) = (&self.drivers[car], moment(&self.atlas));
        urge(manoeuvre, driver, &self.snapshot(), &moment).is_some()
    }

    /// Lets a standing driver decide and act for a time, while everyone else stays as they are.
    fn stand(&mut self, car: usize, seconds: f32) {
        for _ in 0..(seconds / giveway_sim::TRAFFIC_STEP_S) as u32 {
            let (street, intent) = (self.snapshot(), self.decision(car).unwrap());
            act(
                &mut self.drivers[car],
                &intent,
                &street,
                &moment(&self.atlas),
            );
        }
    }

    /// Has a driver pull up for a stop that is so far ahead.
    fn pull_up(&mut self, car: usize, reason: StopReason, ahead_m: f32) {
        let driver = &mut self.drivers[car];
        driver.errands.stop = Some(Stop {
            reason,
            lane: driver.leg().lane,
            along_m: driver.along_m() + ahead_m,
            kerbward_m: 0.0,
            wait_s: 1.0,
        });
        (driver.chosen.manoeuvre, driver.standing_s) = (Manoeuvre::PullUp, 30.0);
    }

    fn hold(&self, car: usize) -> Option<Hold> {
        self.decision(car).unwrap().outlook.hold
    }
}

#[test]
fn a_driver_follows_the_nearest_of_those_ahead() {
    let mut scene = Scene::new(NodeControl::GiveWay);
    let [last, middle, first] = [(150.0, 13.0), (130.0, 0.0), (100.0, 10.0)]
        .map(|(short_m, mps)| scene.car(MAJOR, short_m, mps));
    let outlook = scene.decision(last).unwrap().outlook;
    let leader = outlook.leader.unwrap();
    assert_eq!(leader.body.user, scene.drivers[middle].user);
    assert!(
        (leader.gap_m - 16.0).abs() < 0.01 && outlook.acceleration_mps2 < -5.0,
        "{outlook:?}"
    );
    assert!(scene.decision(middle).unwrap().outlook.acceleration_mps2 > 1.0);
    assert!(scene.decision(first).unwrap().outlook.leader.is_none());
}

#[test]
fn the_minor_road_asks_for_its_turn_only_if_the_gap_is_long_enough() {
    for (major_short_m, asks) in [(60.0, false), (180.0, true)] {
        let mut scene = Scene::new(NodeControl::GiveWay);
        let minor = scene.car(MINOR, 1.0, 0.0);
        scene.car(MAJOR, major_short_m, 13.0);
        match scene.decision(minor) {
            Err(request) => assert!(asks && matches!(request, Request::Turn(1, _))),
            Ok(intent) => assert!(!asks && intent.outlook.hold == Some(Hold::Gap)),
        }
    }
}

#[test]
fn nobody_enters_a_junction_whose_exit_is_full() {
    let mut scene = Scene::new(NodeControl::GiveWay);
    let [waiting, beyond] = [1.0, 0.0].map(|short_m| scene.car(MAJOR, short_m, 0.0));
    let exit_m = scene.drivers[beyond].itinerary.legs[2].start_m;
    scene.drivers[beyond].move_to(exit_m + CAR.length_m + 1.0, 0.0);
    assert_eq!(scene.hold(waiting), Some(Hold::Room));
}

#[test]
fn a_stop_sign_holds_a_driver_until_it_has_stood_there() {
    let mut scene = Scene::new(NodeControl::Stop);
    let car = scene.car(MINOR, 1.0, 0.0);
    assert_eq!(scene.hold(car), Some(Hold::Sign));
    scene.drivers[car].at_line_s = 1.0;
    assert!(matches!(scene.decision(car), Err(Request::Turn(..))));
}

#[test]
fn of_two_who_ask_for_crossing_turns_at_once_the_second_keeps_clear_of_the_first() {
    for order in [[0, 1], [1, 0]] {
        let mut scene = Scene::new(NodeControl::AllWayStop);
        for heading in [MAJOR, MINOR] {
            let car = scene.car(heading, 1.0, 0.0);
            scene.drivers[car].at_line_s = 1.0;
        }
        assert!(scene.decision(0).is_err() && scene.decision(1).is_err());
        let (mut street, moment) = (scene.snapshot(), moment(&scene.atlas));
        let [first, second] = order.map(|car| {
            settle(&mut scene.drivers[car], &mut street, &moment)
                .outlook
                .clear_m
        });
        assert!(
            first > 100.0 && second < 15.0,
            "{first} and {second} m are clear"
        );
    }
}

#[test]
fn a_stop_with_the_bumper_on_the_line_counts() {
    let mut scene = Scene::new(NodeControl::AllWayStop);
    let car = scene.car(MINOR, 1.0, 0.0);
    let line_m = scene.drivers[car].leg().end_m;
    scene.drivers[car].move_to(line_m + 0.05, 0.0);
    assert_eq!(scene.hold(car), Some(Hold::Sign));
    scene.drivers[car].standing_s = 1.0;
    assert!(matches!(scene.decision(car), Err(Request::Turn(..))));
}

#[test]
fn an_earlier_claim_that_has_long_stood_short_of_a_conflict_keeps_nobody_in_the_junction() {
    for (stood_s, goes) in [(2.0, false), (30.0, true)] {
        let mut scene = Scene::new(NodeControl::AllWayStop);
        for (order, heading) in [(1, MAJOR), (2, MINOR)] {
            let car = scene.car(heading, 1.0, 0.0);
            let driver = &mut scene.drivers[car];
            driver.itinerary.legs[1].claim = Some(Claim {
                order,
                ..Claim::WHOLE_TURN
            });
            driver.move_to(driver.leg().end_m + 0.3, 0.0);
        }
        scene.drivers[0].standing_s = stood_s;
        assert_eq!(
            scene.decision(1).unwrap().outlook.clear_m > 100.0,
            goes,
            "after {stood_s} s"
        );
    }
}

#[test]
fn a_fright_does_not_make_a_driver_at_the_kerb_drive_on() {
    let mut scene = Scene::new(NodeControl::Signals);
    let car = scene.car(MAJOR, 100.0, 2.0);
    scene.drivers[car].mood.alarmed_s = 1.0;
    assert!(scene.would(car, Manoeuvre::Evade));
    scene.drivers[car].activity = Activity::Aside;
    assert!(!scene.would(car, Manoeuvre::Evade));
}

#[test]
fn a_queue_at_the_lights_that_a_siren_cannot_pass_stops_pulling_in_for_it() {
    let mut scene = Scene::new(NodeControl::Signals);
    let cars = [10.0, 120.0].map(|short_m| scene.car(MAJOR, short_m, 0.0));
    for (made_way_s, expected) in [(5.0, [true, true]), (33.0, [false, true])] {
        for driver in &mut scene.drivers {
            (driver.mood.hears_siren_s, driver.mood.made_way_s) = (1.0, made_way_s);
        }
        assert_eq!(
            cars.map(|car| scene.would(car, Manoeuvre::MakeWay)),
            expected
        );
    }
}

#[test]
fn a_pass_that_stands_while_pulling_in_keeps_the_road_that_it_needs_to_finish() {
    let mut scene = Scene::new(NodeControl::Signals);
    let car = scene.car(MAJOR, 100.0, 0.0);
    let oncoming = scene.lane_at(MAJOR * -100.0, -MAJOR);
    let driver = &mut scene.drivers[car];
    driver.shift = Shift::steady(-2.5);
    (driver.shift, driver.standing_s) = (driver.shift_to(0.0, 9.0), 2.0);
    driver.activity = Activity::Passing(Pass {
        obstacle: driver.user,
        left_m: -2.5,
        end_m: driver.front_m + 30.0,
        borrowed: Some((oncoming, [60.0, 105.0])),
        pulling_in: true,
    });
    let Activity::Passing(pass) = scene.decision(car).unwrap().activity else {
        panic!("it has not finished");
    };
    let [start_m, _] = pass.borrowed.unwrap().1;
    let [own, other] =
        [scene.drivers[car].leg().lane, oncoming].map(|lane| &scene.atlas.network()[lane].path);
    let in_line = own.position_at(scene.drivers[car].shift.end_m);
    assert!((other.position_at(start_m).x - in_line.x).abs() < 0.01);
}

#[test]
fn a_driver_who_keeps_pace_in_a_blind_spot_drops_back_for_a_signal() {
    let acceleration_mps2 = |own_mps: f32| {
        let mut scene = Scene::new(NodeControl::GiveWay);
        let [me, asker] =
            [(185.0, own_mps), (178.0, 12.1)].map(|(short_m, mps)| scene.car(MAJOR, short_m, mps));
        let (mut street, moment) = (Street::new(&scene.atlas), moment(&scene.atlas));
        street.show(|marks| {
            show_driver(&scene.drivers[asker], marks, &moment);
            (marks.occupants.iter_mut()).for_each(|(_, body)| body.presence = Presence::Asking);
        });
        let me = Situation::new(&scene.drivers[me], &street, &moment);
        decide(&me).unwrap().outlook.acceleration_mps2
    };
    assert!((-1.5..-0.5).contains(&acceleration_mps2(12.1)));
    // One who is about to go by does better to get on with it.
    assert!(acceleration_mps2(13.3) > -0.5);
}

#[test]
fn nobody_leaves_a_stop_while_someone_is_going_round_them_on_the_far_side() {
    let stays = |is_passed: bool, seconds: f32| {
        let mut scene = Scene::new(NodeControl::Signals);
        let [bus, car] = [100.0, 110.0].map(|short_m| scene.car(MAJOR, short_m, 0.0));
        let oncoming = scene.lane_at(MAJOR * -100.0, -MAJOR);
        scene.pull_up(bus, StopReason::BusStop, 0.0);
        if is_passed {
            scene.drivers[car].activity = Activity::Passing(Pass {
                obstacle: scene.drivers[bus].user,
                left_m: -2.5,
                end_m: scene.drivers[car].front_m + 40.0,
                borrowed: Some((oncoming, [60.0, 115.0])),
                pulling_in: false,
            });
        }
        scene.stand(bus, seconds);
        scene.drivers[bus].errands.stop.is_some()
    };
    assert!(stays(true, 5.0) && !stays(false, 5.0) && !stays(true, 20.0));
}

#[test]
fn a_car_that_has_not_got_into_its_bay_is_not_left_in_the_lane() {
    const BAY_LEFT_M: f32 = 2.5;
    let is_left = |short_m: f32, shift: fn(&Driver) -> Shift| {
        let mut scene = Scene::new(NodeControl::Signals);
        let car = scene.car(MAJOR, 100.0, 0.0);
        scene.pull_up(car, StopReason::Parking, short_m);
        let driver = &mut scene.drivers[car];
        driver.errands.stop.as_mut().unwrap().kerbward_m = BAY_LEFT_M;
        (driver.shift, driver.activity) = (shift(driver), Activity::Aside);
        scene.stand(car, 0.15);
        let errands = &scene.drivers[car].errands;
        assert_eq!(errands.stop.is_some(), errands.has_parked);
        errands.has_parked
    };
    for short_m in [0.0, 4.0] {
        assert!(is_left(short_m, |_| Shift::steady(BAY_LEFT_M)));
        assert!(!is_left(short_m, |driver| driver.shift_to(BAY_LEFT_M, 8.0)));
        assert!(!is_left(short_m, |_| Shift::steady(0.3)));
    }
}

#[test]
fn a_driver_who_has_made_way_for_a_siren_goes_on_into_its_bay() {
    let mut scene = Scene::new(NodeControl::Signals);
    let car = scene.car(MAJOR, 100.0, 0.0);
    scene.pull_up(car, StopReason::Parking, 12.0);
    let driver = &mut scene.drivers[car];
    driver.errands.stop.as_mut().unwrap().kerbward_m = 2.5;
    (driver.shift, driver.activity) = (Shift::steady(0.3), Activity::Aside);
    assert_eq!(scene.decision(car).unwrap().shift.to_left_m, 2.5);
}

/// A queue beyond the crossroads, whose second car has its tail in it by so much. It is the one given.
fn queue_with_a_tail_in(scene: &mut Scene, inside_m: f32, standing_s: f32) -> usize {
    let [first, second] = [0.0; 2].map(|short_m| scene.car(MAJOR, short_m, 0.0));
    let front_m = scene.drivers[first].itinerary.legs[2].start_m + CAR.length_m - inside_m;
    for (car, front_m) in [(first, front_m + CAR.length_m + 2.0), (second, front_m)] {
        let driver = &mut scene.drivers[car];
        driver.itinerary.legs[1].claim = Some(Claim::WHOLE_TURN);
        driver.move_to(front_m, 0.0);
        (driver.standing_s, driver.held_up_s) = (standing_s, standing_s);
    }
    second
}

#[test]
fn a_driver_whose_tail_is_long_left_in_a_junction_closes_up() {
    for (standing_s, closes_up) in [(5.0, false), (40.0, true)] {
        let mut scene = Scene::new(NodeControl::GiveWay);
        let car = queue_with_a_tail_in(&mut scene, 1.0, standing_s);
        let outlook = scene.decision(car).unwrap().outlook;
        assert_eq!(outlook.acceleration_mps2 > 0.5, closes_up, "{outlook:?}");
    }
}

#[test]
fn a_driver_gives_up_its_claim_on_a_turn_that_another_has_long_stood_across() {
    for (standing_s, hold) in [(5.0, None), (50.0, Some(Hold::Gap))] {
        let mut scene = Scene::new(NodeControl::GiveWay);
        queue_with_a_tail_in(&mut scene, 7.0, standing_s);
        let car = scene.car(-MINOR, 0.5, 0.0);
        let driver = &mut scene.drivers[car];
        driver.itinerary.legs[1].claim = Some(Claim {
            order: 9,
            ..Claim::WHOLE_TURN
        });
        driver.standing_s = standing_s;
        assert_eq!(scene.hold(car), hold);
    }
}

#[test]
fn an_outsider_who_is_just_leaving_a_junction_is_never_lost_sight_of() {
    let mut scene = Scene::new(NodeControl::GiveWay);
    let car = scene.car(MAJOR, 0.0, 8.0);
    let [turn, exit] = [1, 2].map(|leg| scene.drivers[car].itinerary.legs[leg].lane);
    let (moment, path) = (moment(&scene.atlas), &scene.atlas.network()[turn].path);
    let id = (scene.users).insert(RoadUser::new(UserClass::Car, CAR, Pose::default()));
    for tenths in -10..10_i8 {
        let along_m = path.length_m() - CAR.length_m / 2.0 + f32::from(tenths) / 10.0;
        let pose = Pose::level(path.position_at(along_m), 0.0);
        let user = RoadUser {
            speed_mps: 15.0,
            on_lane: Some(LanePosition {
                lane: turn,
                along_m,
                left_m: 0.0,
            }),
            ..RoadUser::new(UserClass::Car, CAR, pose)
        };
        let mut street = Street::new(&scene.atlas);
        street.show(|marks| {
            let watched = Watched::default();
            show_body(marks, id, &user, watched, &moment);
            let sighting = Sighting {
                id,
                user: &user,
                watched,
                is_pitied: false,
                moment: &moment,
            };
            sighting.show_intentions(marks);
        });
        let me = Situation::new(&scene.drivers[car], &street, &moment);
        assert!(!slot(&me, exit, 10.0).is_safe, "{tenths}");
    }
}

#[test]
fn a_driver_in_a_queue_finishes_one_change_of_lane_before_the_next() {
    let may_change = |short_m: f32| {
        let mut scene = Scene::new(NodeControl::GiveWay);
        let car = scene.car(MAJOR, short_m, 0.0);
        let driver = &mut scene.drivers[car];
        (driver.standing_s, driver.itinerary.end) = (20.0, crate::driver::PlanEnd::WrongLane);
        driver.shift = Shift {
            start_m: driver.front_m,
            end_m: driver.front_m + 7.0,
            from_left_m: 3.2,
            to_left_m: 0.0,
        };
        let (street, moment) = (scene.snapshot(), moment(&scene.atlas));
        super::lane_change::room_to_change_m(&Situation::new(&scene.drivers[car], &street, &moment))
            .is_some()
    };
    assert!(!may_change(32.0) && may_change(2.0));
}

#[test]
fn nobody_starts_to_pass_a_cyclist_just_short_of_a_queue() {
    let mut scene = Scene::new(NodeControl::GiveWay);
    let [car, cyclist] = [(180.0, 5.5), (165.0, 5.5)].map(|(at, mps)| scene.car(MAJOR, at, mps));
    let rider = &mut scene.drivers[cyclist];
    (rider.class, rider.size.length_m, rider.size.width_m) = (UserClass::Bicycle, 1.8, 0.6);
    let planned = |scene: &Scene| {
        let leader = scene.decision(car).unwrap().outlook.leader.unwrap();
        let (street, moment) = (scene.snapshot(), moment(&scene.atlas));
        let me = Situation::new(&scene.drivers[car], &street, &moment);
        super::plan_pass(&me, &leader)
    };
    let end_m = planned(&scene).unwrap().end_m;
    let queue = scene.car(MAJOR, 0.0, 0.0);
    for (beyond_m, passes) in [(5.0, false), (30.0, true)] {
        scene.drivers[queue].move_to(end_m + beyond_m + CAR.length_m, 0.0);
        assert_eq!(planned(&scene).is_some(), passes, "{beyond_m} m");
    }
}

#[test]
fn a_driver_who_is_kept_at_a_crossing_goes_after_those_who_have_claimed_since() {
    let mut scene = Scene::with_crossings();
    let [kept, later] = [MAJOR, MINOR].map(|heading| scene.car(heading, 0.5, 0.0));
    for (car, order) in [(kept, 1), (later, 2)] {
        scene.drivers[car].itinerary.legs[1].claim = Some(Claim {
            order,
            ..Claim::WHOLE_TURN
        });
    }
    scene.drivers[kept].standing_s = 15.0;
    for (usage, asks_again) in [(CrossingUse::Empty, false), (CrossingUse::InUse, true)] {
        let (mut street, moment) = (scene.snapshot(), moment(&scene.atlas));
        street.crossings.fill(usage);
        let decision = decide(&Situation::new(&scene.drivers[kept], &street, &moment));
        assert_eq!(matches!(decision, Err(Request::Turn(1, _))), asks_again);
    }
}

#[test]
fn a_driver_keeps_a_crossing_clear_from_inside_a_junction_only_for_so_long() {
    for (held_up_s, moves_up) in [(20.0, false), (100.0, true)] {
        let mut scene = Scene::with_crossings();
        let [ahead, car] = [0.0; 2].map(|short_m| scene.car(MAJOR, short_m, 0.0));
        let turn = &scene.drivers[car].itinerary.legs[1];
        let (_, far) = scene
            .atlas
            .details(turn.lane)
            .crossings
            .iter()
            .max_by(|a, b| a.1.start.total_cmp(&b.1.start))
            .unwrap();
        let places_m =
            [far.end + 2.0 * CAR.length_m, far.start - 0.5].map(|at_m| turn.start_m + at_m);
        for (car, front_m) in [ahead, car].into_iter().zip(places_m) {
            scene.drivers[car].itinerary.legs[1].claim = Some(Claim::WHOLE_TURN);
            scene.drivers[car].move_to(front_m, 0.0);
        }
        scene.drivers[car].held_up_s = held_up_s;
        let outlook = scene.decision(car).unwrap().outlook;
        assert_eq!(outlook.acceleration_mps2 > 0.5, moves_up, "{outlook:?}");
    }
}
