use giveway_assets::{Content, Text};
use giveway_roads::{LaneTracker, Limit, StreetPlan};
use giveway_sim::{BodySize, Clock, LanePosition, Pose, RoadUsers, TickRate, Weather};
use glam::{Vec2, Vec3};

use super::*;

/// One car heading east along a German street with a limit of 50 km/h.
struct Street {
    town: Arc<Town>,
    users: RoadUsers,
    car: UserId,
    law: Law,
    steps: u32,
}

fn pack(id: &str) -> Arc<RulePack> {
    Arc::new(RulePack::load(&Content::shipped(), id).unwrap())
}

impl Street {
    fn new() -> Self {
        let pack = pack("de");
        let town = Arc::new(
            Town::from_plan(
                StreetPlan::straight(4000.0).with_ways(|way| way.with_limit(Limit::Kph(50.0))),
                &pack.code,
            )
            .unwrap(),
        );
        let mut users = RoadUsers::default();
        let size = BodySize {
            length_m: 4.0,
            width_m: 1.7,
            height_m: 1.4,
        };
        let car = users.insert(RoadUser::new(
            UserClass::Car,
            size,
            Pose::level(Vec3::new(-1900.0, -1.6, 0.0), 0.0),
        ));
        let mut law = Law::new(pack);
        law.watch(car);
        Self {
            town,
            users,
            car,
            law,
            steps: 0,
        }
    }

    fn drive(&mut self, speed_kph: f32, seconds: u32) {
        for _ in 0..seconds * 10 {
            let user = self.users.get_mut(self.car).unwrap();
            user.speed_mps = speed_kph / 3.6;
            user.pose.position.x += user.speed_mps / 10.0;
            let found = LaneTracker::default().update(
                &self.town.network,
                &self.town.lane_index,
                user.pose.position,
                Vec2::X,
            );
            user.on_lane = found.map(|(lane, place)| LanePosition {
                lane,
                along_m: place.along_m,
                left_m: place.left_m,
            });
            self.steps += 1;
            let scene = Scene::new(
                &self.town,
                &self.users,
                &[],
                &Clock::new(TickRate::TrafficOnly, 12.0),
                Weather::default(),
            );
            self.law.step(&Scene {
                time_s: f64::from(self.steps) / 10.0,
                ..scene
            });
        }
    }

    fn status_of(&self, rule: &str) -> RuleStatus {
        self.law
            .inspect(self.car)
            .unwrap()
            .rules
            .iter()
            .find(|report| report.rule.id == rule)
            .unwrap()
            .status
    }
}

#[test]
fn a_ticket_comes_within_seconds_and_is_replaced_if_the_act_gets_worse() {
    let mut street = Street::new();
    street.drive(60.0, 3);
    let first = street.law.take_new_offences();
    assert_eq!((first.len(), first[0].fine), (1, 30.0));
    street.drive(62.0, 10);
    assert_eq!(street.law.take_new_offences(), []);
    street.drive(77.0, 3);
    let second = street.law.take_new_offences();
    assert_eq!(
        (
            second.len(),
            second[0].number,
            second[0].fine,
            second[0].t_s
        ),
        (1, first[0].number, 115.0, first[0].t_s)
    );
    assert_eq!(street.law.offences().len(), 1);

    street.drive(45.0, 6);
    assert_eq!(street.law.take_new_incidents().len(), 1);
    street.drive(60.0, 3);
    assert_eq!(street.law.offences().len(), 2);
}

#[test]
fn an_act_within_the_tolerance_is_an_incident_but_no_offence() {
    let mut street = Street::new();
    street.drive(53.0, 5);
    street.law.finish();
    let incidents = street.law.take_new_incidents();
    assert_eq!(
        (incidents[0].rule.as_str(), incidents[0].penalty),
        ("speeding", None)
    );
    assert_eq!(street.law.offences(), []);
}

#[test]
fn a_ticket_reads_in_the_players_language_and_serialises_for_tools() {
    let mut street = Street::new();
    street.drive(77.0, 3);
    let offence = &street.law.offences()[0];
    let ticket = offence.ticket(&Text::new(&Content::shipped(), "de").unwrap());
    assert_eq!(
        (ticket.explanation.as_str(), ticket.penalty.as_str()),
        (
            "Sie fuhren 77 km/h, erlaubt sind 50 km/h.",
            "115 €, 1 Punkt"
        )
    );
    let json = serde_json::to_string(offence).unwrap();
    assert!(json.starts_with(r#"{"rule":"speeding","t_s":0.1,"fine":115,"points":1,"explanation":"You reached 77 km/h"#), "{json}");
}

#[test]
fn the_inspector_says_why_a_rule_has_not_fired() {
    let mut street = Street::new();
    street.users.get_mut(street.car).unwrap().cabin.belt = false;
    street.drive(5.0, 1);
    let inspection = street.law.inspect(street.car).unwrap();
    let belt = inspection
        .rules
        .iter()
        .find(|report| report.rule.id == "seat_belt")
        .unwrap();
    assert_eq!(
        belt.clauses[..2],
        [("not belt", true), ("speed > 10 km/h", false)]
    );
    assert!(
        inspection
            .facts
            .iter()
            .any(|(_, name, reading)| *name == "limit" && reading.to_string() == "50 km/h")
    );
    street.drive(30.0, 2);
    assert!(
        matches!(street.status_of("seat_belt"), RuleStatus::Holding { left_s } if (left_s - 6.1).abs() < 0.01)
    );
    street.drive(30.0, 7);
    assert_eq!(street.status_of("seat_belt"), RuleStatus::Firing);
}

#[test]
fn a_new_pack_keeps_the_record_and_judges_from_then_on() {
    let mut street = Street::new();
    street.drive(77.0, 3);
    street.drive(40.0, 3);
    street.law.replace_pack(pack("gb"));
    street.drive(70.0, 3);
    let fines: Vec<_> = street
        .law
        .offences()
        .iter()
        .map(|offence| offence.fine_text.as_str())
        .collect();
    assert_eq!(fines, ["115 €", "£100"]);
}

#[test]
fn being_put_somewhere_else_starts_afresh() {
    let mut street = Street::new();
    street.users.get_mut(street.car).unwrap().cabin.belt = false;
    for _ in 0..3 {
        street.drive(30.0, 5);
        street.users.get_mut(street.car).unwrap().pose.position.x += 100.0;
    }
    street.law.finish();
    assert_eq!(street.law.offences(), []);
}
