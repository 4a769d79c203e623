//! The junctions at which traffic is known to lock up or crash.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_ai::Trip;
use giveway_assets::Content;
use giveway_drive::SimulationOptions;
use giveway_roads::{Aspect, LaneSpot, NodeControl, RoadClass, StreetPlan, Way};
use giveway_rules::RulePack;
use giveway_sim::UserId;

use super::stage::{Described, EAST, NORTH, SOUTH, Stage, WEST, town};

const ARMS: [Vec2; 4] = [WEST, SOUTH, EAST, NORTH];
const PACKS: [&str; 3] = ["gb", "de", "us-ca"];

fn unmarked() -> Stage {
    let plan = StreetPlan::crossroads(150.0, NodeControl::Unmarked);
    Stage::new(
        plan.with_ways(|way| Way {
            class: RoadClass::Residential,
            ..way
        }),
        "de",
    )
}

#[test]
fn four_cars_that_reach_priority_to_the_right_together_all_clear() {
    // Each goes left, ahead or right: every one of the 81 ways.
    for choices in 0..81 {
        let mut stage = unmarked();
        let cars: Vec<UserId> = (0..4)
            .map(|arm| {
                let to = ARMS[(arm + 1 + choices / 3_usize.pow(arm as u32) % 3) % 4];
                stage.start(&stage.across(ARMS[arm], 30.0, to).at(8.0))
            })
            .collect();
        stage.until(60.0, |stage| stage.have_arrived(&cars));
    }
}

#[test]
fn opposed_turners_at_stop_signs_do_not_wait_for_the_queues_behind_each_other() {
    let mut plan = StreetPlan::crossroads(150.0, NodeControl::Stop);
    for arm in plan.ways.iter_mut() {
        let is_side_road = arm
            .nodes
            .iter()
            .any(|node| plan.nodes[node.0].position.x.abs() > 1.0);
        arm.class = if is_side_road {
            RoadClass::Residential
        } else {
            RoadClass::Secondary
        };
    }
    let mut stage = Stage::new(plan, "us-ca");
    let trips = [
        (WEST, 10.0, NORTH),
        (EAST, 10.0, SOUTH),
        (WEST, 18.0, EAST),
        (EAST, 18.0, WEST),
    ];
    let cars = trips.map(|(from, short_m, to)| stage.start(&stage.across(from, short_m, to)));
    stage.until(70.0, |stage| stage.have_arrived(&cars));
}

#[test]
fn priority_to_the_right_is_given() {
    let mut stage = unmarked();
    let [yields, goes] =
        [WEST, SOUTH].map(|from| stage.start(&stage.across(from, 30.0, -from).at(8.0)));
    stage.until(20.0, |stage| stage.user(goes).pose.position.y > 0.0);
    assert!(stage.x_m(yields) < -4.0);
}

#[test]
fn three_clear_when_the_fourth_is_a_player_who_will_not_move() {
    let mut stage = unmarked();
    stage.place_player(stage.before_line(SOUTH, 3.0), 0.0);
    let cars =
        [WEST, EAST, NORTH].map(|from| stage.start(&stage.across(from, 30.0, -from).at(8.0)));
    stage.until(60.0, |stage| stage.have_arrived(&cars));
}

#[test]
fn a_driver_waits_at_the_line_and_not_across_the_near_lane_for_a_car_in_the_far_one() {
    let mut plan = StreetPlan::default();
    let junction = plan.add_node(Vec2::ZERO, NodeControl::Stop);
    let [west, east, south] =
        [WEST, EAST, SOUTH].map(|arm| plan.add_node(arm * 400.0, NodeControl::MapEdge));
    plan.add_way(Way::new(RoadClass::Primary, [west, junction, east]));
    plan.add_way(Way::new(RoadClass::Tertiary, [south, junction]));
    for short_m in (60..240).step_by(10) {
        let mut stage = Stage::new(plan.clone(), "us-ca");
        stage.start(&stage.across(EAST, short_m as f32, WEST).at(24.0));
        let van = stage.start(&stage.across(SOUTH, 3.0, WEST).in_a("van"));
        let mut fastest_mps: f32 = 0.0;
        stage.until(40.0, |stage| {
            let speed_mps = stage.user(van).speed_mps;
            fastest_mps = fastest_mps.max(speed_mps);
            assert!(
                fastest_mps < 3.0 || speed_mps > fastest_mps / 2.0,
                "it slowed from {fastest_mps} m/s for a car that began {short_m} m away"
            );
            stage.x_m(van) < -15.0
        });
    }
}

#[test]
fn no_way_is_owed_to_a_car_whose_trip_ends_short_of_the_junction() {
    let mut plan = StreetPlan::default();
    let junction = plan.add_node(Vec2::ZERO, NodeControl::GiveWay);
    let [west, east, north] =
        [WEST, EAST, NORTH].map(|arm| plan.add_node(arm * 200.0, NodeControl::MapEdge));
    plan.add_way(Way::new(RoadClass::Secondary, [west, junction, east]));
    plan.add_way(Way::new(RoadClass::Tertiary, [north, junction]).with_lanes(1, 0));
    let pack = Arc::new(RulePack::load(&Content::shipped(), "gb").unwrap());
    for short_m in (40..100).step_by(10) {
        let mut options = SimulationOptions::new(town(plan.clone(), "gb"), 0);
        options.judge = Some(Arc::clone(&pack));
        let mut stage = Stage::with(options);
        let [from, to] = [short_m as f32, 5.0].map(|short_m| stage.before_line(WEST, short_m));
        let cars = [Trip::new(from, to).at(13.0), stage.across(NORTH, 4.0, WEST)]
            .map(|trip| stage.start(&trip));
        stage.until(60.0, |stage| stage.have_arrived(&cars));
        let offences = stage.simulation.finish().offences;
        let rules: Vec<_> = offences.iter().map(|offence| &offence.rule).collect();
        assert!(rules.is_empty(), "{rules:?} from {short_m} m");
    }
}

/// A main road with a side road to the south and, `apart_m` further east, one to the north.
fn staggered(apart_m: f32) -> StreetPlan {
    let mut plan = StreetPlan::default();
    let [first, second] =
        [WEST, EAST].map(|side| plan.add_node(side * apart_m / 2.0, NodeControl::GiveWay));
    let ends = [
        WEST * 200.0,
        EAST * 200.0,
        SOUTH * 200.0 + WEST * apart_m / 2.0,
        NORTH * 200.0 + EAST * apart_m / 2.0,
    ];
    let [west, east, south, north] = ends.map(|end| plan.add_node(end, NodeControl::MapEdge));
    plan.add_way(Way::new(RoadClass::Secondary, [west, first, second, east]));
    plan.add_way(Way::new(RoadClass::Tertiary, [south, first]));
    plan.add_way(Way::new(RoadClass::Tertiary, [north, second]));
    plan
}

#[test]
fn opposed_turners_and_a_bus_clear_two_junctions_close_together() {
    for (apart_m, pack) in [6.0, 18.0, 24.0, 32.0]
        .into_iter()
        .flat_map(|apart_m| PACKS.map(|pack| (apart_m, pack)))
    {
        let mut stage = Stage::new(staggered(apart_m), pack);
        let trips = [
            stage.across(WEST, 10.0, NORTH),
            stage.across(EAST, 10.0, SOUTH),
            stage.across(WEST, 20.0, EAST).in_a("bus"),
            stage.across(EAST, 20.0, NORTH),
            stage.across(WEST, 40.0, SOUTH),
            stage.across(EAST, 30.0, WEST).in_a("bus"),
            stage.across(SOUTH, 2.0, NORTH),
            stage.across(NORTH, 2.0, SOUTH),
        ];
        let all = trips.map(|trip| stage.start(&trip));
        stage.until(120.0, |stage| stage.have_arrived(&all));
    }
}

#[test]
fn a_car_that_waits_up_the_road_does_not_hide_one_that_is_coming() {
    for (apart_m, short_m) in [30.0, 40.0]
        .into_iter()
        .flat_map(|apart_m| (20..110).step_by(10).map(move |short_m| (apart_m, short_m)))
    {
        let mut stage = Stage::new(staggered(apart_m), "gb");
        let coming = stage.start(&stage.across(WEST, short_m as f32, EAST).at(12.0));
        stage.start(&stage.across(SOUTH, 3.0, EAST));
        stage.start(&stage.across(NORTH, 3.0, WEST));
        stage.until(40.0, |stage| {
            let speed_mps = stage.user(coming).speed_mps;
            assert!(
                speed_mps > 8.0,
                "it slowed to {speed_mps} m/s, having begun {short_m} m from junctions {apart_m} m apart"
            );
            stage.x_m(coming) > apart_m / 2.0
        });
    }
}

#[test]
fn a_signal_for_a_late_change_of_lane_does_not_come_back_on_at_the_line() {
    let plan = StreetPlan::crossroads(150.0, NodeControl::Unmarked);
    for short_m in [2.0, 2.5, 3.0, 4.0] {
        let mut stage = Stage::new(plan.clone().with_ways(|way| way.with_lanes(2, 2)), "de");
        stage.place_player(stage.before_line(WEST, short_m), 0.0);
        let car = stage.start(&stage.across(WEST, short_m + 9.0, EAST).at(3.0));
        let mut signals = Vec::new();
        stage.happens_within(40.0, |stage| {
            signals.push(stage.user(car).lamps.indicator);
            stage.x_m(car) > -5.0
        });
        signals.dedup();
        signals.retain(|signal| *signal == Some(giveway_roads::Side::Left));
        assert_eq!(signals.len(), 1, "{short_m} m short");
    }
}

#[test]
fn a_blocked_exit_does_not_lock_a_roundabout() {
    for pack in PACKS {
        let mut stage = Stage::new(StreetPlan::roundabout(16.0, 200.0), pack);
        let exit = stage.spot(EAST * 60.0, EAST).lane;
        stage.place_player(
            LaneSpot {
                lane: exit,
                along_m: 3.0,
            },
            0.0,
        );
        let (mut blocked, mut others) = (Vec::new(), Vec::new());
        for row in 0..4 {
            let short_m = 10.0 + 12.0 * row as f32;
            blocked.push(stage.start(&stage.across(WEST, short_m, EAST)));
            others.extend(
                [SOUTH, NORTH].map(|from| stage.start(&stage.across(from, short_m, -from))),
            );
        }
        stage.until(200.0, |stage| stage.have_arrived(&others));
        stage.remove_player();
        stage.until(200.0, |stage| stage.have_arrived(&blocked));
    }
}

#[test]
fn a_driver_whose_detour_leads_back_to_the_same_full_road_waits_there() {
    let mut plan = StreetPlan::default();
    let [before, junction] =
        [SOUTH * 50.0, Vec2::ZERO].map(|at| plan.add_node(at, NodeControl::GiveWay));
    let [south, east] = [SOUTH, EAST].map(|arm| plan.add_node(arm * 200.0, NodeControl::MapEdge));
    let [corner, far_corner] =
        [WEST * 50.0, (WEST + SOUTH) * 50.0].map(|at| plan.add_node(at, NodeControl::Unmarked));
    for nodes in [
        vec![south, before, junction],
        vec![junction, east],
        vec![junction, corner, far_corner, before],
    ] {
        plan.add_way(Way::new(RoadClass::Tertiary, nodes));
    }
    let mut stage = Stage::new(plan, "gb");
    let lane = stage.spot(EAST * 60.0, EAST).lane;
    stage.place_player(LaneSpot { lane, along_m: 3.0 }, 0.0);
    let car = stage.start(&Trip::new(
        stage.spot(SOUTH * 30.0, NORTH),
        stage.spot(EAST * 80.0, EAST),
    ));
    let is_on_the_detour = |stage: &Stage| stage.x_m(car) < -30.0;
    stage.until(60.0, is_on_the_detour);
    stage.until(60.0, |stage| !is_on_the_detour(stage));
    assert_eq!(stage.happens_within(100.0, is_on_the_detour), None);
    stage.remove_player();
    stage.until(30.0, |stage| stage.have_arrived(&[car]));
}

fn signals(arm_m: f32, pack: &str) -> Stage {
    Stage::new(StreetPlan::crossroads(arm_m, NodeControl::Signals), pack)
}

/// Runs on to the moment at which a light comes to show `aspect`.
fn until_it_turns(stage: &mut Stage, from: Vec2, aspect: Aspect) {
    stage.until(200.0, |stage| stage.light(from) != aspect);
    stage.until(200.0, |stage| stage.light(from) == aspect);
}

#[test]
fn nobody_hesitates_at_a_fresh_green_for_cars_that_stand_at_red() {
    for from in ARMS {
        let crossing_s = |cross_arms: &[Vec2]| {
            let mut stage = signals(200.0, "gb");
            until_it_turns(&mut stage, from, Aspect::Red);
            let car = stage.start(&stage.across(from, 3.0, -from).by("hurried"));
            until_it_turns(&mut stage, from.perp(), Aspect::Red);
            for arm in cross_arms {
                stage.start(&stage.across(*arm, 3.0, -*arm));
            }
            until_it_turns(&mut stage, from, Aspect::Green);
            stage.until(20.0, |stage| {
                stage.user(car).pose.position.truncate().dot(from) < -20.0
            })
        };
        let (alone_s, watched_s) = (crossing_s(&[]), crossing_s(&[from.perp(), -from.perp()]));
        assert!(
            watched_s < alone_s + 0.25,
            "{watched_s} s against {alone_s} s from {from}"
        );
    }
}

#[test]
fn cross_traffic_waits_for_a_car_stranded_in_the_box() {
    for pack in PACKS {
        let mut stage = signals(200.0, pack);
        until_it_turns(&mut stage, WEST, Aspect::Amber);
        let network = &stage.town.network;
        let beyond = stage.spot(EAST * 60.0, EAST).lane;
        let mut turns = network[stage.before_line(WEST, 0.0).lane]
            .next
            .iter()
            .copied();
        let lane = turns
            .find(|turn| network[*turn].turn().unwrap().to == beyond)
            .unwrap();
        let middle = LaneSpot {
            lane,
            along_m: network[lane].length_m() / 2.0,
        };
        stage.place_player(middle, 0.0);
        let cars = [(SOUTH, 2.0), (NORTH, 2.0), (SOUTH, 80.0), (NORTH, 80.0)]
            .map(|(from, short_m)| stage.start(&stage.across(from, short_m, -from)));
        until_it_turns(&mut stage, SOUTH, Aspect::Green);
        stage.run(10.0);
        stage.player().speed_mps = 4.0;
        stage.run(6.0);
        stage.remove_player();
        stage.until(150.0, |stage| stage.have_arrived(&cars));
    }
}

#[test]
fn a_turner_waiting_inside_clears_when_the_lights_change() {
    let mut stage = signals(600.0, "de");
    until_it_turns(&mut stage, WEST, Aspect::Red);
    let turner = stage.start(&stage.across(WEST, 2.0, NORTH));
    for place in 0..40 {
        stage.start(&stage.across(EAST, 2.0 + 7.0 * place as f32, WEST));
    }
    let crossing = [SOUTH, NORTH].map(|from| stage.start(&stage.across(from, 500.0, -from)));
    until_it_turns(&mut stage, WEST, Aspect::Green);
    until_it_turns(&mut stage, WEST, Aspect::Amber);
    stage.until(25.0, |stage| stage.have_arrived(&[turner]));
    stage.until(150.0, |stage| stage.have_arrived(&crossing));
}

#[test]
fn twenty_cars_queue_behind_a_player_at_red_without_a_touch() {
    let mut stage = signals(900.0, "gb");
    let player = stage.place_player(stage.before_line(WEST, 3.0), 0.0);
    let temperaments = ["ordinary", "aggressive", "distracted", "hurried", "learner"];
    let trips: Vec<Trip> = (0..20)
        .map(|place| {
            stage
                .across(WEST, 60.0 + 25.0 * place as f32, EAST)
                .at(13.0)
                .by(temperaments[place % 5])
        })
        .collect();
    let cars: Vec<UserId> = trips.iter().map(|trip| stage.start(trip)).collect();
    stage.until(90.0, |stage| {
        cars.iter().all(|car| stage.user(*car).speed_mps < 0.1)
    });
    let queue_m = stage.x_m(player) - stage.x_m(cars[19]);
    assert!(
        (110.0..150.0).contains(&queue_m),
        "the queue is {queue_m} m long"
    );
}

#[test]
fn a_queue_discharges_at_a_real_rate() {
    // In about the shares of the shipped temperaments.
    let temperaments = [
        "ordinary",
        "hurried",
        "ordinary",
        "careful",
        "ordinary",
        "distracted",
        "ordinary",
        "hurried",
        "careful",
        "ordinary",
    ];
    for pack in PACKS {
        let mut stage = signals(900.0, pack);
        until_it_turns(&mut stage, WEST, Aspect::Red);
        let goal = stage.spot(EAST * 400.0, EAST);
        let cars: Vec<UserId> = (0..60)
            .map(|place| {
                stage.start(
                    &Trip::new(stage.before_line(WEST, 1.0 + 6.3 * place as f32), goal)
                        .by(temperaments[place % 10]),
                )
            })
            .collect();
        let line_x_m = stage.town.network[stage.before_line(WEST, 0.0).lane]
            .path
            .end()
            .position
            .x;
        let crossed = |stage: &Stage| {
            cars.iter()
                .filter(|car| {
                    stage.users().get(**car).is_none_or(|user| {
                        user.pose.position.x + user.size.length_m / 2.0 > line_x_m
                    })
                })
                .count()
        };
        let (mut served, mut green_s) = (0, 0.0);
        for _ in 0..3 {
            until_it_turns(&mut stage, WEST, Aspect::Green);
            let before = crossed(&stage);
            green_s += stage.until(200.0, |stage| stage.light(WEST) != Aspect::Green);
            stage.until(20.0, |stage| stage.light(WEST) == Aspect::Red);
            served += crossed(&stage) - before;
        }
        let per_hour = served as f32 / green_s * 3600.0;
        assert!(
            served < 60 && (1700.0..=2000.0).contains(&per_hour),
            "{pack}: {per_hour} an hour, {served} in {green_s} s"
        );
    }
}

#[test]
fn two_lanes_that_turn_round_at_a_dead_end_take_turns() {
    for lead_m in [-8.0, -5.0, -2.0, 0.0, 2.0, 5.0, 8.0] {
        let mut plan = StreetPlan::straight(400.0).with_ways(|way| way.with_lanes(2, 1));
        plan.nodes
            .iter_mut()
            .for_each(|node| node.control = NodeControl::Auto);
        let mut stage = Stage::new(plan, "de");
        let back = stage.spot(EAST * 100.0, WEST);
        let starts = [
            stage.spot(EAST * (170.0 + lead_m), EAST),
            stage.outside(stage.spot(EAST * 170.0, EAST)),
        ];
        let cars = starts.map(|from| stage.start(&Trip::new(from, back).at(6.0)));
        stage.until(90.0, |stage| stage.have_arrived(&cars));
    }
}
