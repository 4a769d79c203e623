use giveway_assets::{Content, Document};

use super::*;
use crate::NodeControl;

const VILLAGE: &str = r#"(
    format: 1,
    name: "Village",
    styles: {"lane": (class: Tertiary), "ring": (lane_width_m: 5)},
    nodes: {"cross": (at: (0, 0), control: Signals)},
    roundabouts: {"green": (at: (200, 0), radius_m: 15, style: "ring")},
    streets: [
        (style: "lane", through: [(-200, 40), (-100, 0), "cross", "green", (400, 0)]),
        (style: "lane", through: [(0, -200), "cross", (0, 100, 5), (0, 140, 5)],
            parts: [(from: (0, 100, 5), to: (0, 140, 5), structure: Bridge)]),
        (style: "lane", through: [(-100, 0), (-100, -150)]),
    ],
)"#;

fn plan_of(text: &str) -> Result<StreetPlan> {
    read(&Document::parse("village.ron", text)?)
}

fn fault(from: &str, to: &str) -> String {
    assert!(VILLAGE.contains(from));
    let problems = plan_of(&VILLAGE.replacen(from, to, 1)).unwrap_err();
    problems.iter().next().unwrap().summary()
}

#[test]
fn streets_meet_where_they_share_a_point() {
    let plan = plan_of(VILLAGE).unwrap();
    let ways_through = |position: Vec2| {
        plan.ways
            .iter()
            .filter(|way| {
                way.nodes
                    .iter()
                    .any(|node| plan.nodes[node.0].position == position)
            })
            .count()
    };
    assert_eq!(ways_through(Vec2::ZERO), 2);
    assert_eq!(ways_through(Vec2::new(-100.0, 0.0)), 2);
    assert_eq!(
        ways_through(Vec2::new(185.0, 0.0)),
        2,
        "the street ends on the ring"
    );
    assert_eq!(
        plan.nodes
            .iter()
            .filter(|node| node.control == NodeControl::Signals)
            .count(),
        1
    );
    let ring = plan.ways.iter().find(|way| way.roundabout).unwrap();
    assert_eq!(ring.nodes.first(), ring.nodes.last());
}

#[test]
fn a_part_becomes_a_way_of_its_own_at_its_height() {
    let plan = plan_of(VILLAGE).unwrap();
    let bridge = plan
        .ways
        .iter()
        .find(|way| way.structure == Structure::Bridge)
        .unwrap();
    assert!(
        bridge
            .nodes
            .iter()
            .all(|node| plan.nodes[node.0].height_m == Some(5.0))
    );
}

#[test]
fn faults_are_located_and_explained() {
    for (from, to, place, cause) in [
        ("format: 1", "format: 2", "village.ron:2:", "format 1"),
        (
            r#""cross", "green""#,
            r#""cros", "green""#,
            "village.ron:8:",
            "\"cross\"",
        ),
        (
            r#"style: "ring""#,
            r#"style: "rung""#,
            "village.ron:6:",
            "no style",
        ),
        (
            "(-100, -150)",
            "(-100, -1e30)",
            "village.ron:11:",
            "at most",
        ),
        ("(-100, -150)", "(-100, 0)", "village.ron:11:", "too near"),
        (
            "(-100, -150)",
            "(100, -150)",
            "village.ron:11:",
            "without meeting",
        ),
        (
            "(-100, -150)",
            "(1, 2, 3, 4)",
            "village.ron:11:",
            "(east, north)",
        ),
        (
            "to: (0, 140, 5)",
            "to: (0, 141, 5)",
            "village.ron:10:",
            "street's points",
        ),
        (
            "class: Tertiary",
            "lanes: []",
            "village.ron:4:",
            "needs a General",
        ),
        ("radius_m: 15", "radius_m: NaN", "village.ron:6:", ""),
    ] {
        let fault = fault(from, to).replace('`', "\"");
        assert!(
            fault.starts_with(place) && fault.contains(cause),
            "{to}: {fault}"
        );
    }
}

#[test]
fn the_shipped_town_reads() {
    let document = Content::shipped().document("towns/millbrook.ron").unwrap();
    assert_eq!(read(&document).unwrap().name, "Millbrook");
}
