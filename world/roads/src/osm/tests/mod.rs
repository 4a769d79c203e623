use std::io::Write;

use giveway_assets::Content;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::*;

mod law;

fn code(pack: &str) -> RoadCode {
    RoadCode::load(&Content::shipped(), pack).unwrap()
}

/// From `key=value,key=value`.
fn tags(list: &str) -> String {
    let pairs = list.split(',').filter_map(|tag| tag.split_once('='));
    pairs
        .map(|(key, value)| format!("<tag k='{key}' v='{value}'/>"))
        .collect()
}

/// Placed in metres from latitude and longitude zero.
fn node(id: i64, east_m: f64, north_m: f64, list: &str) -> String {
    let (lat, lon) = (north_m / 110_574.0, east_m / 111_320.0);
    format!(
        "<node id='{id}' lat='{lat}' lon='{lon}'>{}</node>\n",
        tags(list)
    )
}

fn way(id: i64, nodes: &[i64], list: &str) -> String {
    let nodes: String = nodes.iter().map(|id| format!("<nd ref='{id}'/>")).collect();
    format!("<way id='{id}'>{nodes}{}</way>\n", tags(list))
}

fn map(elements: &[String]) -> String {
    format!("<?xml version='1.0'?>\n<osm>\n{}</osm>", elements.concat())
}

/// Ways 1 to 4 run to node 1 from the west, east, south and north. Node 6 is 12 m south of it.
fn crossroads(at_middle: &str, on_approach: &str, more: &[String]) -> String {
    let elements = [
        node(1, 0.0, 0.0, at_middle),
        node(2, -150.0, 0.0, ""),
        node(3, 150.0, 0.0, ""),
        node(4, 0.0, -150.0, ""),
        node(5, 0.0, 150.0, ""),
        node(6, 0.0, -12.0, on_approach),
        way(1, &[2, 1], "highway=secondary,name=Große Straße"),
        way(2, &[3, 1], "highway=secondary,name=Große Straße"),
        way(3, &[4, 6, 1], "highway=tertiary"),
        way(4, &[5, 1], "highway=tertiary"),
    ];
    map(&[&elements, more].concat())
}

fn import(bytes: impl AsRef<[u8]>, code: &RoadCode) -> Result<Town, String> {
    let read = read(std::path::Path::new("it"), bytes.as_ref(), code, &|_| ());
    let (plan, ..) = read.map_err(|problems| problems.to_string())?;
    Town::from_plan(plan, code).map_err(|problems| problems.to_string())
}

/// One street, drawn from west to east.
fn street(list: &str, pack: &str) -> Town {
    let elements = [
        node(1, -150.0, 0.0, ""),
        node(2, 150.0, 0.0, ""),
        way(1, &[1, 2], &format!("{list},highway=residential")),
    ];
    import(map(&elements), &code(pack)).unwrap()
}

/// A street's lanes from north to south, each as its kind's initial and its direction.
fn section(list: &str, pack: &str) -> String {
    let network = street(list, pack).network;
    let mut lanes: Vec<&Lane> = network.roads[0]
        .lanes
        .iter()
        .map(|id| &network[*id])
        .collect();
    lanes.sort_by_key(|lane| (-10.0 * lane.path.start().position.y) as i32);
    let written = lanes.iter().map(|lane| {
        let eastward = lane.path.start().direction.x > 0.0;
        let kind = format!("{:?}", lane.kind);
        format!("{}{}", &kind[..1], if eastward { '>' } else { '<' })
    });
    written.collect::<Vec<_>>().join(" ")
}

fn warns(town: &Town, words: &str) -> bool {
    town.warnings.iter().any(|warning| warning.contains(words))
}

fn middle(town: &Town) -> &Junction {
    let mut junctions = town.network.junctions.iter();
    junctions.find(|at| at.arms.len() == 4).unwrap()
}

#[test]
fn lanes_follow_their_tags() {
    for (list, pack, lanes) in [
        ("", "gb", "G> G<"),
        ("", "de", "G< G>"),
        ("oneway=yes,lanes=2", "de", "G> G>"),
        ("oneway=-1", "de", "G<"),
        ("highway=motorway", "de", "G> G>"),
        ("highway=motorway,oneway=no,lanes=2", "de", "G< G>"),
        ("lanes=3,lanes:backward=2", "de", "G< G< G>"),
        ("oneway=yes,turn:lanes=left|through|right", "de", "G> G> G>"),
        ("oneway=yes,lanes=2,bus:lanes=|designated", "de", "G> B>"),
        ("lanes=3,lanes:psv:forward=1", "gb", "B> G> G<"),
        ("cycleway:right=lane", "de", "G< G> C>"),
        ("parking:lane:left=parallel", "gb", "P> G> G<"),
    ] {
        assert_eq!(section(list, pack), lanes, "{list}");
    }
}

#[test]
fn a_short_way_without_a_lane_count_is_as_wide_as_its_neighbours() {
    for (gap_m, fewest) in [(60.0, 3), (400.0, 1)] {
        let ends_m = [-200.0, 0.0, gap_m, gap_m + 200.0];
        let nodes = (0..)
            .zip(ends_m)
            .map(|(id, east_m)| node(id, east_m, 0.0, ""));
        let ways = (0..).zip(["lanes=3", "", "lanes=3"]).map(|(id, lanes)| {
            way(
                id,
                &[id, id + 1],
                &format!("highway=tertiary,oneway=yes,{lanes}"),
            )
        });
        let town = import(map(&nodes.chain(ways).collect::<Vec<_>>()), &code("gb")).unwrap();
        let counts = town.network.roads.iter().map(|road| road.lanes.len());
        assert_eq!(counts.min(), Some(fewest));
    }
}

#[test]
fn limits_follow_their_tags_or_else_the_pack() {
    for (list, pack, eastward, westward) in [
        ("", "de", 50.0, 50.0),
        ("", "us-ca", 25.0, 25.0),
        ("maxspeed=20 mph", "gb", 20.0, 20.0),
        ("maxspeed=30 km/h", "de", 30.0, 30.0),
        ("maxspeed=DE:zone30", "de", 30.0, 30.0),
        ("zone:maxspeed=DE:30", "de", 30.0, 30.0),
        ("maxspeed=DE:rural", "de", 100.0, 100.0),
        ("maxspeed:type=GB:nsl_dual", "gb", 70.0, 70.0),
        ("maxspeed=walk", "de", 10.0, 10.0),
        ("maxspeed=70,maxspeed:backward=40", "de", 70.0, 40.0),
        ("maxspeed=fast", "de", 50.0, 50.0),
        ("maxspeed=-5", "de", 50.0, 50.0),
    ] {
        let network = street(list, pack).network;
        for lane in network.roads[0].lanes.iter().map(|id| &network[*id]) {
            let east = lane.path.start().direction.x > 0.0;
            let wanted_mps = network.code.to_mps(if east { eastward } else { westward });
            assert!((lane.limit_mps - wanted_mps).abs() < 0.01, "{list}");
        }
    }
}

#[test]
fn a_conditional_limit_holds_in_its_hours() {
    let network = street("maxspeed:conditional=30 @ (Mo-Fr 07:00-17:00)", "de").network;
    let kph = |(weekday, hour)| {
        let when = When::new(weekday, hour);
        (network.limit_mps(LaneId(0), 9.0, UserClass::Car.into(), when) * 3.6).round()
    };
    assert_eq!([(0, 8.0), (0, 18.0), (5, 8.0)].map(kph), [30.0, 50.0, 50.0]);
}

#[test]
fn what_is_not_understood_is_counted() {
    for (list, words) in [
        ("maxspeed=fast", "`fast`"),
        ("layer=top", "`layer=top`"),
        ("lanes=900", "`900`"),
        ("oneway=sometimes", "`sometimes`"),
        ("maxspeed:conditional=30 @ wet", "`30 @ wet`"),
        ("oneway=yes,lanes=1,turn:lanes=left|right", "turn arrows"),
    ] {
        assert!(warns(&street(list, "de"), words), "{list}");
    }
    assert_eq!(street("", "de").warnings, [] as [&str; 0]);
}

#[test]
fn nodes_control_their_junction() {
    for (at_middle, on_approach, kind) in [
        ("", "", JunctionKind::Priority),
        ("highway=traffic_signals", "", JunctionKind::Signals),
        ("", "highway=traffic_signals", JunctionKind::Signals),
        ("highway=stop", "", JunctionKind::AllWayStop),
        ("highway=mini_roundabout", "", JunctionKind::MiniRoundabout),
    ] {
        let town = import(crossroads(at_middle, on_approach, &[]), &code("de")).unwrap();
        assert_eq!(middle(&town).kind, kind, "{at_middle}{on_approach}");
    }
}

#[test]
fn a_stop_node_on_an_approach_marks_the_line() {
    let town = import(crossroads("", "highway=stop", &[]), &code("de")).unwrap();
    let turns = middle(&town).turns.iter().map(|id| &town.network[*id]);
    let stopping: Vec<&Lane> = turns
        .filter(|lane| lane.turn().unwrap().control == Control::Stop)
        .collect();
    assert_eq!(stopping.len(), 3);
    assert!((stopping[0].path.start().position.y + 12.0).abs() < 0.1);
}

#[test]
fn a_restriction_removes_its_turn() {
    let relation = format!(
        "<relation id='1'><member type='way' ref='1' role='from'/><member type='node' ref='1' role='via'/><member type='way' ref='4' role='to'/>{}</relation>",
        tags("type=restriction,restriction=no_left_turn")
    );
    let town = import(crossroads("", "", &[relation]), &code("de")).unwrap();
    assert_eq!(middle(&town).turns.len(), 11);
    assert_eq!(middle(&town).rules.len(), 1);
}

#[test]
fn buildings_water_and_places_are_kept_and_the_map_is_credited() {
    let corners = [(30.0, 30.0), (50.0, 30.0), (50.0, 45.0)];
    let mut more: Vec<String> = (10..)
        .zip(corners)
        .map(|(id, (east_m, north_m))| node(id, east_m, north_m, ""))
        .collect();
    more.push(way(10, &[10, 11, 12, 10], "building=yes,height=40 ft"));
    more.push(way(11, &[10, 11, 12, 10], "natural=water"));
    more.push(node(20, 70.0, 15.0, "amenity=fuel,name=Pump &amp; Go"));
    let town = import(crossroads("", "", &more), &code("gb")).unwrap();
    assert!((town.buildings[0].height_m.unwrap() - 12.19).abs() < 0.01);
    assert_eq!(town.areas[0].kind, AreaKind::Water);
    assert_eq!(town.places[0].name.as_deref(), Some("Pump & Go"));
    assert!(town.attribution.unwrap().contains("OpenStreetMap"));
}

fn varint(mut number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number > 0x7f {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

/// A protocol buffer's field that holds bytes.
fn field(number: u8, bytes: &[u8]) -> Vec<u8> {
    [&[number << 3 | 2], &*varint(bytes.len() as u64), bytes].concat()
}

/// A street of 223 m along the equator, as an uncompressed PBF.
fn pbf() -> Vec<u8> {
    let strings = [&b""[..], b"highway", b"residential"].map(|text| field(1, text));
    // Ids, references and coordinates are doubled, because they are signed.
    let node = |id: u8, lon: u64| field(1, &[&[8, 2 * id, 64, 0, 72], &*varint(2 * lon)].concat());
    let way = [
        vec![8, 1],
        field(2, &[1]),
        field(3, &[2]),
        field(8, &[2, 2]),
    ];
    let block = [
        field(1, &strings.concat()),
        field(2, &[node(1, 0), node(2, 20_000)].concat()),
        field(2, &field(3, &way.concat())),
    ];
    let blob = field(1, &block.concat());
    let header = [field(1, b"OSMData"), vec![24], varint(blob.len() as u64)].concat();
    [&(header.len() as u32).to_be_bytes(), &*header, &blob].concat()
}

fn every_format() -> [Vec<u8>; 4] {
    let xml = crossroads("highway=traffic_signals", "", &[]).into_bytes();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut bzip2 = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    gzip.write_all(&xml).unwrap();
    bzip2.write_all(&xml).unwrap();
    [xml, gzip.finish().unwrap(), bzip2.finish().unwrap(), pbf()]
}

#[test]
fn every_format_and_encoding_is_read() {
    let code = code("de");
    let [xml, gzip, bzip2, pbf] = every_format();
    let text = String::from_utf8(xml.clone()).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [xml, gzip, bzip2, utf16, windows.into_bytes()] {
        let roads = import(bytes, &code).unwrap().network.roads;
        assert_eq!(roads.len(), 4);
        assert_eq!(roads[0].name.as_deref(), Some("Große Straße"));
    }
    let roads = import(pbf, &code).unwrap().network.roads;
    assert!((roads[0].centre.length_m() - 222.6).abs() < 0.5);
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    let code = code("de");
    for bytes in every_format() {
        for length in 0..bytes.len() {
            assert!(import(&bytes[..length], &code).is_err(), "{length}");
        }
        let refusal = import(&bytes[..bytes.len() - 9], &code).unwrap_err();
        assert!(refusal.contains("cut short"), "{refusal}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_built_soundly() {
    let (code, mut random) = (code("de"), ChaCha8Rng::seed_from_u64(1));
    for whole in every_format() {
        for _ in 0..150 {
            let mut bytes = whole.clone();
            *bytes.choose_mut(&mut random).unwrap() = random.r#gen();
            match import(&bytes, &code) {
                Ok(town) => assert!(town.network.faults().is_empty()),
                Err(refusal) => assert!(refusal.len() > 20),
            }
        }
    }
}

#[test]
fn refusals_name_their_cause() {
    let ends = |east_m| [node(1, 0.0, 0.0, ""), node(2, east_m, 0.0, "")].concat();
    let nation = (0..40).map(|id| {
        let first = node(2 * id, 9000.0 * id as f64, 0.0, "");
        let second = node(2 * id + 1, 9000.0 * id as f64, 99.0, "");
        first + &second + &way(id, &[2 * id, 2 * id + 1], "highway=primary")
    });
    for (text, cause) in [
        (
            map(&[ends(99.0), way(1, &[1, 2], "highway=path")]),
            "no roads",
        ),
        (map(&[way(1, &[1, 2], "highway=primary")]), "no roads"),
        (
            map(&[ends(0.0), way(1, &[1, 2], "highway=primary")]),
            "no road",
        ),
        ("<gpx></gpx>".to_owned(), "not an OpenStreetMap file"),
        (map(&nation.collect::<Vec<_>>()), "osmium extract"),
    ] {
        let refusal = import(text, &code("gb")).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_country_sized_file_is_refused_by_its_size() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&pbf()).unwrap();
    file.as_file().set_len(200 << 20).unwrap();
    let refusal = read_file(file.path()).unwrap_err();
    let refusal = refusal.to_string();
    assert!(refusal.contains("24 MB") && refusal.contains("osmium extract"));
}

#[test]
fn absent_nodes_and_ways_of_no_length_earn_warnings() {
    let more = [
        node(7, 150.0, 0.0, ""),
        way(5, &[3, 99, 5], "highway=residential"),
        way(6, &[3, 7], "highway=residential"),
    ];
    let town = import(crossroads("", "", &more), &code("gb")).unwrap();
    assert!(warns(&town, "not in the file") && warns(&town, "no length"));
    assert_eq!(middle(&town).turns.len(), 12);
}
