mod imported;
mod regions;

use std::sync::Arc;

use giveway_assets::Content;
use giveway_roads::polygon::{Bounds, signed_area_m2};
use giveway_roads::{
    Area, AreaKind, Building, BuildingUse, KERB_HEIGHT_M, Limit, NodeControl, Place, PlaceKind,
    RoadClass, RoadCode, StreetPlan, Structure, Town, Way,
};
use glam::{Vec2, Vec3};

use super::*;
use crate::corridors::Corridors;

const PACKS: [&str; 3] = ["gb", "de", "us-ca"];

fn built(plan: StreetPlan, pack: &str) -> (Scenery, StreetStyle) {
    let content = Content::shipped();
    let code = RoadCode::load(&content, pack).unwrap();
    (
        Scenery::new(Arc::new(Town::from_plan(plan, &code).unwrap())),
        StreetStyle::load(&content, &code.signs).unwrap(),
    )
}

fn millbrook() -> StreetPlan {
    giveway_roads::authored::read(&Content::shipped().document("towns/millbrook.ron").unwrap())
        .unwrap()
}

fn square(centre: Vec2, half_m: f32) -> Vec<Vec2> {
    Bounds::around(centre, half_m).corners().to_vec()
}

/// A street from west to east, and one that passes over or under it.
fn flyover(structure: Structure, layer: i8) -> StreetPlan {
    let mut plan = StreetPlan::straight(400.0);
    let nodes = [
        (-250.0, NodeControl::MapEdge),
        (-40.0, NodeControl::Auto),
        (40.0, NodeControl::Auto),
        (250.0, NodeControl::MapEdge),
    ];
    let nodes = nodes.map(|(north_m, control)| plan.add_node(Vec2::new(10.0, north_m), control));
    for (index, pair) in nodes.windows(2).enumerate() {
        let way = Way::new(RoadClass::Secondary, pair.to_vec());
        plan.add_way(if index == 1 {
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

fn assert_flawless(plan: StreetPlan, pack: &str) -> Survey {
    let (scenery, style) = built(plan, pack);
    let survey = scenery.survey(&style);
    assert!(survey.lane_points > 100);
    assert!(
        survey.flaws.is_empty(),
        "{pack}: {} flaws, first {:?}",
        survey.flaws.len(),
        &survey.flaws[..survey.flaws.len().min(8)]
    );
    survey
}

#[test]
fn every_kind_of_junction_can_be_driven_and_read() {
    use NodeControl::*;
    for pack in PACKS {
        for control in [Signals, GiveWay, Stop, AllWayStop, MiniRoundabout] {
            assert!(
                assert_flawless(StreetPlan::crossroads(90.0, control), pack).signals_and_signs >= 4
            );
        }
        assert_flawless(
            StreetPlan::t_junction(90.0, Signals).with_ways(|way| way.with_lanes(3, 2)),
            pack,
        );
        assert_flawless(StreetPlan::roundabout(16.0, 80.0), pack);
    }
}

#[test]
fn bridges_and_tunnels_leave_both_roads_open() {
    assert_flawless(flyover(Structure::Bridge, 1), "gb");
    assert_flawless(flyover(Structure::Tunnel, -1), "de");
}

#[test]
fn the_shipped_town_is_flawless_keeping_left() {
    assert_flawless(millbrook(), "gb");
}

#[test]
fn the_shipped_town_is_flawless_keeping_right() {
    assert_flawless(millbrook(), "us-ca");
}

#[test]
fn the_survey_notices_a_missing_road() {
    let (mut scenery, style) = built(flyover(Structure::Bridge, 1), "gb");
    scenery.corridors = Corridors::new(&built(StreetPlan::straight(10.0), "gb").0.town);
    assert!(
        scenery
            .survey(&style)
            .flaws
            .iter()
            .any(|(flaw, _)| *flaw == Flaw::Hole)
    );
}

#[test]
fn the_ground_covers_a_chunk_exactly_once() {
    let (scenery, _) = built(StreetPlan::roundabout(16.0, 80.0), "gb");
    let solids = scenery.solids(ChunkId::at(Vec2::ONE));
    let ground = solids
        .iter()
        .filter(|(footing, _)| **footing != Footing::Obstacle);
    let areas_m2 = ground.flat_map(|(_, mesh)| {
        mesh.triangles.iter().map(|corners| {
            signed_area_m2(
                &corners.map(|corner| mesh.vertices[corner as usize].position.truncate()),
            )
        })
    });
    assert!((areas_m2.sum::<f32>() - CHUNK_M * CHUNK_M).abs() < 0.5);
}

#[test]
fn chunks_repeat_and_their_solids_do_not_depend_on_style() {
    let id = ChunkId::at(Vec2::ONE);
    let [(first, style), (second, _)] =
        [(); 2].map(|()| built(StreetPlan::crossroads(150.0, NodeControl::GiveWay), "de"));
    second.chunk(ChunkId::at(Vec2::NEG_ONE), &style);
    assert!(first.chunk(id, &style) == second.chunk(id, &style));
    assert!(first.chunk(id, &style).solids == first.solids(id));
}

#[test]
fn streets_and_shops_show_their_names_in_each_countrys_way() {
    let mut plan = StreetPlan::crossroads(150.0, NodeControl::GiveWay);
    for (way, name) in plan.ways.iter_mut().zip(["Mill Lane", "Gartenstraße"]) {
        way.name = Some(name.into());
    }
    let position = Vec2::new(40.0, 20.0);
    plan.buildings.push(Building {
        outline: square(position, 8.0),
        height_m: None,
        usage: BuildingUse::Flats,
        fabric: Default::default(),
        name: None,
    });
    plan.labels.push(giveway_roads::Label {
        kind: giveway_roads::LabelKind::Shop,
        name: "Crumbs".into(),
        position,
    });
    for (pack, expected) in [
        ("gb", ["Crumbs", "GARTENSTRASSE", "MILL LANE"]),
        ("de", ["Crumbs", "Gartenstraße", "Mill Lane"]),
    ] {
        let (scenery, style) = built(plan.clone(), pack);
        let chunks = ChunkId::within(Vec2::ZERO, 50.0)
            .into_iter()
            .map(|id| scenery.chunk(id, &style));
        let words: std::collections::BTreeSet<String> = chunks
            .flat_map(|chunk| chunk.boards)
            .flat_map(|board| board.lines)
            .collect();
        assert_eq!(Vec::from_iter(words), expected);
        assert!(
            expected
                .concat()
                .chars()
                .all(|letter| scenery.letters().contains(&letter))
        );
    }
}

#[test]
fn a_road_on_a_brink_has_a_barrier_and_one_on_level_ground_has_none() {
    let rails = |height_m: f32| {
        let mut plan = StreetPlan::straight(300.0);
        let nodes = [-150.0, 150.0]
            .map(|east_m| plan.add_node(Vec2::new(east_m, 9.0), NodeControl::MapEdge));
        plan.add_way(Way::new(RoadClass::Secondary, nodes));
        let mut plan = plan.with_ways(|way| Way {
            pavement_m: Some(Default::default()),
            urban: false,
            ..way
        });
        for node in &mut plan.nodes {
            node.height_m = Some(if node.position.y > 5.0 { height_m } else { 0.0 });
        }
        let solids = built(plan, "gb")
            .0
            .solids(ChunkId::at(Vec2::new(10.0, 6.0)));
        let corners = solids
            .get(&Footing::Obstacle)
            .into_iter()
            .flat_map(|mesh| &mesh.vertices);
        corners
            .filter(|corner| {
                (4.0..9.0).contains(&corner.position.y)
                    && (0.7..0.9).contains(&(corner.position.z - height_m))
            })
            .count()
    };
    assert!(
        rails(3.5) > 10 && rails(0.0) == 0,
        "{} and {}",
        rails(3.5),
        rails(0.0)
    );
}

#[test]
fn a_pavement_goes_on_over_a_road_beneath() {
    let mut plan = flyover(Structure::Ground, 0);
    for node in &mut plan.nodes {
        node.height_m = Some(if node.position.y == 0.0 { 0.0 } else { 6.0 });
    }
    let scenery = built(plan, "gb").0;
    let upper = (scenery.town.network.roads.iter())
        .find(|road| road.class == RoadClass::Secondary && road.centre.start().position.z > 5.0);
    let point = Vec2::new(10.5 + upper.unwrap().width_m / 2.0, 0.3);
    let site = crate::site::Site::new(
        &scenery,
        giveway_roads::polygon::Bounds::around(point, 10.0),
    );
    let heights_m: Vec<f32> = site
        .layers(point)
        .iter()
        .map(|patch| patch.height_m(point).round())
        .collect();
    assert_eq!(heights_m, [0.0, 6.0]);
}

#[test]
fn a_building_across_the_road_is_cut_back() {
    let mut plan = StreetPlan::straight(300.0);
    plan.buildings.push(Building {
        outline: square(Vec2::new(50.0, 0.0), 15.0),
        height_m: None,
        usage: BuildingUse::Office,
        fabric: Default::default(),
        name: None,
    });
    let (scenery, _) = built(plan.clone(), "gb");
    assert!(!scenery.inside_building(Vec2::new(50.0, 2.5)));
    assert!(
        scenery.inside_building(Vec2::new(50.0, 10.0))
            && scenery.inside_building(Vec2::new(50.0, -10.0))
    );
    assert_flawless(plan, "gb");
}

#[test]
fn bare_town_streets_get_buildings_but_parks_and_country_roads_do_not() {
    let frontage = |plan: StreetPlan| {
        let (scenery, _) = built(plan, "gb");
        (-100..100)
            .filter(|east_m| scenery.inside_building(Vec2::new(*east_m as f32, 15.0)))
            .count()
    };
    let mut park = StreetPlan::straight(300.0);
    assert!(frontage(park.clone()) > 60);
    assert_eq!(
        frontage(park.clone().with_ways(|way| Way {
            urban: false,
            ..way
        })),
        0
    );
    park.areas
        .push(Area::new(AreaKind::Grass, square(Vec2::ZERO, 200.0)));
    assert_eq!(frontage(park), 0);
}

#[test]
fn pavements_stand_a_kerb_above_the_road_and_water_lies_below() {
    let mut plan = StreetPlan::straight(300.0);
    let mut lake = Area::new(AreaKind::Water, square(Vec2::new(0.0, 150.0), 20.0));
    lake.height_m = Some(-2.0);
    plan.areas.push(lake);
    let (scenery, _) = built(plan, "gb");
    let kerb_m = scenery.town.network.roads[0].width_m / 2.0;
    let height_m = |north_m| scenery.ground_height(Vec2::new(-120.0, north_m));
    assert_eq!(
        (height_m(kerb_m - 0.1), height_m(kerb_m + 0.1)),
        (0.0, KERB_HEIGHT_M)
    );
    assert_eq!(scenery.ground_height(Vec2::new(0.0, 150.0)), -2.0);
}

#[test]
fn a_change_of_limit_is_signed_in_each_direction() {
    let mut plan = StreetPlan::default();
    let nodes = [-200.0, 0.0, 200.0].map(|east_m| {
        plan.add_node(
            Vec2::X * east_m,
            if east_m == 0.0 {
                NodeControl::Auto
            } else {
                NodeControl::MapEdge
            },
        )
    });
    plan.add_way(Way::new(RoadClass::Tertiary, [nodes[0], nodes[1]]).with_limit(Limit::Kph(70.0)));
    plan.add_way(Way::new(RoadClass::Tertiary, [nodes[1], nodes[2]]).with_limit(Limit::Kph(30.0)));
    let (scenery, style) = built(plan, "de");
    let signs = ChunkId::within(Vec2::ZERO, 30.0)
        .into_iter()
        .flat_map(|id| scenery.chunk(id, &style).signs);
    let limits =
        signs.filter(|sign| sign.face.name == "speed_limit" && sign.position.x.abs() < 30.0);
    let mut found: Vec<_> = limits
        .map(|sign| (sign.face.figure, sign.facing.x < 0.0, sign.position.y < 0.0))
        .collect();
    found.sort_unstable();
    assert_eq!(
        found,
        [
            (Some("30".into()), true, true),
            (Some("70".into()), false, false)
        ],
        "each faces its own traffic from the right"
    );
}

#[test]
fn a_town_without_a_practice_ground_gets_one_with_a_ramp() {
    let mut plan = StreetPlan::straight(400.0);
    plan.places.push(Place {
        kind: PlaceKind::TestCentre,
        name: None,
        position: Vec2::new(60.0, 10.0),
        access: None,
    });
    let (scenery, _) = built(plan, "gb");
    let ground = scenery.practice_ground().unwrap();
    assert!(ground.centre.distance(Vec3::X * 60.0) < 40.0);
    assert!(
        ground
            .bays()
            .all(|bay| !scenery.inside_building(bay.truncate()))
    );
    let (foot, top) = ground.ramp();
    assert!((0.1..0.15).contains(&((top.z - foot.z) / top.truncate().distance(foot.truncate()))));
    let solids = scenery.solids(ChunkId::at(foot.midpoint(top).truncate()));
    assert!(
        solids[&Footing::Asphalt]
            .vertices
            .iter()
            .any(|vertex| vertex.position.z == top.z)
    );
}

#[test]
fn every_sign_of_the_shipped_town_has_a_picture() {
    let content = Content::shipped();
    for face in PACKS
        .into_iter()
        .flat_map(|pack| built(millbrook(), pack).0.sign_faces())
    {
        assert!(
            content.has(&format!("signs/common/{}.svg", face.name)),
            "{face:?}"
        );
    }
}
