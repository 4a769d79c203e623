use std::sync::Arc;

use giveway_assets::Content;
use giveway_roads::{RoadCode, RoadId, Side, StreetPlan, UserClass};
use giveway_sim::{BodySize, Clock, RoadUser, RoadUsers, TickRate, Weather};

use super::*;
use crate::atlas::Atlas;
use crate::street::{Occupant, Presence};

fn someone() -> Walker {
    let size = BodySize {
        length_m: 0.4,
        width_m: 0.5,
        height_m: 1.7,
    };
    let user = RoadUser::new(UserClass::Pedestrian, size, Pose::default());
    Walker {
        user: RoadUsers::default().insert(user),
        pavement: Pavement {
            road: RoadId(0),
            side: Side::Left,
        },
        along_m: 0.0,
        forwards: true,
        share: 0.5,
        pace_mps: 1.3,
        errand: None,
        position: Vec3::ZERO,
        facing: Vec2::X,
        dodge: Vec2::ZERO,
        crossing_s: 0.0,
        dashes_in_s: None,
    }
}

/// What a walker in the middle of a street makes of a car that is 5 m short of them, in the lane that they face.
fn judged(
    sides_m: (f32, f32),
    speed_mps: f32,
    judge: fn(&Walker, &Passage, &Surroundings) -> bool,
) -> bool {
    let code = RoadCode::load(&Content::shipped(), "gb").unwrap();
    let town = Town::from_plan(StreetPlan::straight(200.0), &code).unwrap();
    let atlas = Atlas::new(Arc::new(town));
    let clock = Clock::new(TickRate::TrafficOnly, 12.0);
    let (moment, mut walker) = (Moment::new(&atlas, &clock, &Weather::default()), someone());
    let passage = Passage::unmarked(walker.pavement, 50.0, atlas.network());
    let (lane, at_m) = passage.lanes[0];
    walker.position = passage.kerbs[0].midpoint(passage.kerbs[1]);
    walker.facing = (atlas.network()[lane].path.position_at(at_m) - walker.position)
        .truncate()
        .normalize();
    let car = Occupant {
        user: walker.user,
        presence: Presence::Traffic,
        tail_m: at_m - 9.0,
        front_m: at_m - 5.0,
        sides_m,
        speed_mps,
        standing_s: 0.0,
        open_m: 0.0,
    };
    let mut street = Street::new(&atlas);
    street.show(|marks| marks.occupants.push((lane, car)));
    let around = Surroundings {
        moment: &moment,
        street: &street,
        crossings: &[],
        has_shops: &[],
        dangers: &[],
        lawful: true,
        player: None,
    };
    judge(&walker, &passage, &around)
}

#[test]
fn nobody_steps_out_in_front_of_a_car_that_is_pulling_in() {
    let crosses = |speed_mps| judged((1.7, 3.5), speed_mps, Walker::may_cross);
    assert!(crosses(0.0) && !crosses(3.5));
}

#[test]
fn someone_in_the_middle_of_the_road_lets_a_car_by_that_could_not_stop() {
    let waits = |speed_mps| judged((-0.9, 0.9), speed_mps, Walker::has_to_wait);
    assert!(waits(8.0) && !waits(1.5) && !waits(0.0));
}

#[test]
fn someone_who_cannot_get_round_a_car_turns_back() {
    let mut walker = someone();
    let across_its_way = [Danger {
        footprint: giveway_sim::Footprint {
            middle: 3.0 * Vec3::X,
            direction: Vec2::Y,
            half_m: Vec2::new(2.2, 0.9),
        },
        speed_mps: 0.0,
        bend_per_m: 0.0,
    }];
    for _ in 0..200 {
        if !walker.jump_clear(&across_its_way) {
            walker.walk_to(Vec3::X * if walker.forwards { 100.0 } else { -100.0 });
        }
    }
    assert!(walker.position.x < -5.0 && walker.dodge == Vec2::ZERO);
}
