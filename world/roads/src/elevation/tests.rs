use std::io::Write;

use giveway_assets::{Content, Home, write_atomically};

use super::*;
use crate::*;

const ORIGIN: Projection = Projection {
    latitude_deg: 49.5,
    longitude_deg: 11.0,
};

/// A tile at 49° north whose ground rises by a metre for each sample east of 10°, with a void in every hundred.
fn tile(west_deg: i16) -> Vec<u8> {
    let metres = |index: i32| match index % 100 {
        37 => i16::MIN,
        _ => (index % 1201) as i16 + 1200 * (west_deg - 10),
    };
    (0..1201 * 1201)
        .flat_map(|index| metres(index).to_be_bytes())
        .collect()
}

#[test]
fn tiles_in_any_wrapping_join_up_and_survive_being_kept() {
    let folder = Home::throwaway().unwrap();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    packed.write_all(&tile(11)).unwrap();
    for (name, bytes) in [
        ("n49e010.HGT", tile(10)),
        ("N49E011.hgt.gz", packed.finish().unwrap()),
        ("S01W001.hgt", vec![0]),
    ] {
        write_atomically(folder.path().join(name), bytes).unwrap();
    }
    let span = Span::around(&ORIGIN, 2000.0);
    let read = Heights::read(folder.path(), span).unwrap();
    let kept = Heights::parse("kept", &read.to_geotiff(), span).unwrap();
    for (heights, east_deg) in [
        (&read, -0.0203),
        (&read, 0.0004),
        (&kept, -0.0101),
        (&kept, 0.0202),
    ] {
        let height_m = heights.at(49.5031, 11.0 + east_deg).unwrap();
        assert!(
            (f64::from(height_m) - 1200.0 * (1.0 + east_deg)).abs() < 0.6,
            "{height_m} at {east_deg}"
        );
    }
    assert_eq!(kept.at(49.6, 11.0), None);
}

#[test]
fn a_file_that_will_not_do_says_why() {
    let span = Span::around(&ORIGIN, 500.0);
    let whole = Heights::parse("N49E011.hgt", &tile(11), span)
        .unwrap()
        .to_geotiff();
    for (name, bytes, cause) in [
        ("N49E011.hgt", &tile(11)[..5000], "cut short"),
        ("heights.hgt", &tile(11)[..], "has lost the name"),
        ("N10E011.hgt", &tile(11)[..], "Its SRTM tile is N49E01"),
        ("notes.txt", b"hills", "neither"),
        ("half.tif", &whole[..whole.len() / 2], "GeoTIFF"),
    ] {
        let message = Heights::parse(name, bytes, span).unwrap_err().to_string();
        assert!(
            message.contains(name) && message.contains(cause),
            "{message}"
        );
    }
}

fn built_on(mut plan: StreetPlan, ground_m: impl Fn(Vec2) -> f32) -> Town {
    let lattice = Lattice {
        north_deg: 49.52,
        west_deg: 10.97,
        row_deg: 0.0001,
        column_deg: 0.00015,
        rows: 400,
        columns: 400,
    };
    let place = |index: i32| {
        ORIGIN.to_local(
            49.52 - 0.0001 * f64::from(index / 400),
            10.97 + 0.00015 * f64::from(index % 400),
        )
    };
    let heights = Heights::new(lattice, (0..400 * 400).map(place).map(ground_m));
    plan.relief = Relief::surveyed(&heights, &ORIGIN, Bounds::around(Vec2::ZERO, 1500.0));
    let town = Town::from_plan(plan, &RoadCode::load(&Content::shipped(), "de").unwrap()).unwrap();
    assert!(
        town.network.faults().is_empty(),
        "{:?}",
        town.network.faults()
    );
    town
}

fn places(lane: &Lane) -> impl Iterator<Item = PathPoint> {
    (0..lane.length_m() as u32).map(|along_m| lane.path.at(along_m as f32))
}

#[test]
fn streets_climb_a_rough_hillside_smoothly_and_level_out_at_junctions() {
    let ground_m = |point: Vec2| {
        400.0 + 0.1 * point.x + 1.5 * libm::sinf(point.x / 7.0) * libm::cosf(point.y / 9.0)
    };
    let town = built_on(
        StreetPlan::grid(4, 3, 160.0, NodeControl::GiveWay),
        ground_m,
    );
    for lane in &town.network.lanes {
        let is_in_a_junction = lane
            .turn()
            .is_some_and(|turn| town.network[turn.junction].arms.len() > 2);
        for (at, later) in places(lane).zip(places(lane).skip(6)) {
            assert!(
                at.grade.abs() < if is_in_a_junction { 0.1 } else { 0.2 },
                "{at:?}"
            );
            assert!(
                (at.position.z - ground_m(at.position.truncate())).abs() < 4.0,
                "{at:?}"
            );
            assert!(
                (at.position.z - town.relief.height_m(at.position.truncate())).abs() < 1.0,
                "{at:?}"
            );
            assert!(
                is_in_a_junction || (at.grade - later.grade).abs() < 0.08,
                "{at:?}"
            );
        }
    }
}

/// A road from west to east, whose middle 300 m are on a structure, and a street that passes it at the origin.
fn crossing_on(structure: Structure, layer: i8) -> StreetPlan {
    let mut plan = StreetPlan::default();
    let mut node = |x: f32, y: f32| plan.add_node(Vec2::new(x, y), NodeControl::Auto);
    let main = [-600.0, -150.0, 150.0, 600.0].map(|x| node(x, 0.0));
    let across = [-300.0, 300.0].map(|y| node(0.0, y));
    plan.add_way(Way::new(RoadClass::Residential, across));
    for (ends, is_special) in main.windows(2).zip([false, true, false]) {
        let way = Way::new(RoadClass::Secondary, ends.iter().copied());
        plan.add_way(if is_special {
            Way {
                structure,
                layer,
                ..way
            }
        } else {
            way
        });
    }
    plan
}

#[test]
fn a_bridge_spans_its_valley_a_tunnel_runs_under_its_hill_and_both_clear_the_street() {
    for (structure, layer, hill_m) in [
        (Structure::Bridge, 1, -30.0),
        (Structure::Tunnel, -1, 40.0),
        (Structure::Bridge, 1, 0.0),
    ] {
        let town = built_on(crossing_on(structure, layer), |point| {
            200.0 + hill_m * ease(1.0 - point.x.abs() / 120.0)
        });
        let height_m = |class: RoadClass| {
            let roads = town.network.roads.iter().filter(|road| road.class == class);
            let nearest = roads
                .map(|road| road.centre.project(Vec2::ZERO))
                .find(|place| place.distance_m < 1.0);
            nearest.unwrap().on_path.position.z
        };
        let (main_m, street_m) = (
            height_m(RoadClass::Secondary),
            height_m(RoadClass::Residential),
        );
        assert!(
            (main_m - street_m) * f32::from(layer) > HEADROOM_M + 0.5,
            "{main_m} and {street_m}"
        );
        assert!(
            (street_m - 200.0 - hill_m).abs() < 4.0 && (main_m - 200.0).abs() < 7.0,
            "{main_m} and {street_m}"
        );
    }
}

#[test]
fn a_river_falls_in_reaches_and_a_lake_stays_whole() {
    let mut plan = StreetPlan::straight(600.0);
    let water = |y: f32| {
        Area::new(
            AreaKind::Water,
            Bounds::of([Vec2::new(-400.0, y), Vec2::new(400.0, y + 12.0)])
                .corners()
                .to_vec(),
        )
    };
    plan.areas = vec![
        water(-80.0),
        Area {
            flows: true,
            ..water(80.0)
        },
    ];
    let town = built_on(plan, |point| 300.0 + 0.03 * point.x);
    let (reaches, lakes): (Vec<&Area>, Vec<&Area>) = town.areas.iter().partition(|area| area.flows);
    let area_m2: f32 = reaches
        .iter()
        .map(|reach| polygon::signed_area_m2(&reach.outline))
        .sum();
    assert_eq!(
        (reaches.len(), lakes.len(), area_m2.round()),
        (16, 1, 9600.0)
    );
}
