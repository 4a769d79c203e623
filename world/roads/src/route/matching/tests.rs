use giveway_assets::Content;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::*;

const CORNERS: [Vec2; 5] = [
    Vec2::new(40.0, 0.0),
    Vec2::new(450.0, 0.0),
    Vec2::new(450.0, 300.0),
    Vec2::new(150.0, 300.0),
    Vec2::new(150.0, 100.0),
];

/// Five streets each way, 150 m apart from the origin, each block a way named after its ends, such as `0,0-1,0`.
fn town(change: impl FnOnce(&mut StreetPlan)) -> Town {
    let mut plan = StreetPlan::default();
    let places: Vec<(usize, usize)> = (0..25).map(|index| (index % 5, index / 5)).collect();
    for (x, y) in &places {
        plan.add_node(Vec2::new(*x as f32, *y as f32) * 150.0, NodeControl::Auto);
    }
    for &(x, y) in &places {
        for (to_x, to_y) in [(x + 1, y), (x, y + 1)]
            .into_iter()
            .filter(|to| to.0.max(to.1) < 5)
        {
            plan.add_way(Way {
                name: Some(format!("{x},{y}-{to_x},{to_y}")),
                ..Way::new(
                    RoadClass::Residential,
                    [NodeId(5 * y + x), NodeId(5 * to_y + to_x)],
                )
            });
        }
    }
    change(&mut plan);
    Town::from_plan(plan, &RoadCode::load(&Content::shipped(), "de").unwrap()).unwrap()
}

fn way(plan: &StreetPlan, name: &str) -> WayId {
    WayId(
        plan.ways
            .iter()
            .position(|way| way.name.as_deref() == Some(name))
            .unwrap(),
    )
}

fn trace(town: &Town, points: &[Vec2]) -> Result<Vec<String>, RouteFault> {
    let network = &town.network;
    let router = Router::new(network, |lane| network[lane].kind == LaneKind::General);
    let course = router.trace(town, &Traveller::at_any_time(UserClass::Car.into()), points)?;
    let name = |stretch: &StretchId| network[router[*stretch].road].name.clone().unwrap();
    Ok(course.stretches.iter().map(name).collect())
}

/// A point every 5 m, out by up to so much each way.
fn dense(noise_m: f32, seed: u64) -> Vec<Vec2> {
    let (path, mut rng) = (
        Path::new(CORNERS.map(|corner| corner.extend(0.0))).unwrap(),
        ChaCha8Rng::seed_from_u64(seed),
    );
    let mut off_m = || rng.gen_range(-noise_m..=noise_m);
    (0..=path.length_m() as u32 / 5)
        .map(|step| path.position_at(5.0 * step as f32).truncate() + Vec2::new(off_m(), off_m()))
        .collect()
}

#[test]
fn sparse_rough_and_spiked_points_give_the_same_streets() {
    let town = town(|_| ());
    let streets = trace(&town, &dense(0.0, 0)).unwrap();
    assert_eq!(
        streets[1..],
        [
            "1,0-2,0", "2,0-3,0", "3,0-3,1", "3,1-3,2", "2,2-3,2", "1,2-2,2", "1,1-1,2", "1,0-1,1"
        ]
    );
    assert_eq!(trace(&town, &CORNERS).unwrap(), streets);
    for seed in 0..20 {
        let mut points = dense(15.0, seed);
        points[40 + 7 * seed as usize] += Vec2::new(140.0, 150.0);
        assert_eq!(trace(&town, &points).unwrap(), streets, "seed {seed}");
    }
}

#[test]
fn what_the_law_forbids_is_explained_where_it_is() {
    let one_way = town(|plan| {
        let street = way(plan, "2,2-3,2");
        plan.ways[street.0].backward.lanes.clear();
    });
    let banned = town(|plan| {
        let ban = TurnRestriction::ban(way(plan, "3,1-3,2"), NodeId(13), way(plan, "2,2-3,2"));
        plan.turn_restrictions.push(ban);
    });
    for (town, obstacle) in [(one_way, Obstacle::WrongWay), (banned, Obstacle::NoTurn)] {
        let fault = trace(&town, &dense(5.0, 1)).unwrap_err();
        assert_eq!(
            (fault.obstacle, fault.street.as_deref()),
            (obstacle, Some("2,2-3,2"))
        );
        assert!(fault.position.distance(CORNERS[2]) < 20.0);
        // Between two far points, nothing says that it takes that street.
        assert!(trace(&town, &[CORNERS[0], Vec2::new(75.0, 600.0)]).is_ok());
    }
}

#[test]
fn a_route_that_is_elsewhere_or_goes_nowhere_is_refused() {
    let (town, away) = (town(|_| ()), Vec2::splat(5000.0));
    let obstacle = |points: &[Vec2]| trace(&town, points).unwrap_err().obstacle;
    assert_eq!(obstacle(&[away, away * 2.0]), Obstacle::OffTheMap);
    assert_eq!(
        obstacle(&[CORNERS[0], away, CORNERS[2]]),
        Obstacle::OffTheMap
    );
    assert_eq!(
        obstacle(&[CORNERS[0], CORNERS[2], away]),
        Obstacle::OffTheMap
    );
    assert_eq!(obstacle(&[CORNERS[0]]), Obstacle::TooShort);
    assert_eq!(obstacle(&[]), Obstacle::TooShort);
}
