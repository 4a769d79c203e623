//! What a way's tags say about the street.

use super::Tags;
use super::lanes::LaneTags;
use super::speed::{Speed, conditions, speed};
use crate::tally::Tally;
use crate::{
    Effect, LaneKind, Limit, Marking, Paving, Restriction, RoadClass, RoadCode, Sides, SpeedUnit,
    Structure, UserClass, Way,
};

/// From the most specific to the most general.
const CAR_ACCESS: [&str; 4] = ["motorcar", "motor_vehicle", "vehicle", "access"];
const NOT_FOR_CARS: [&str; 9] = [
    "footway",
    "path",
    "cycleway",
    "steps",
    "pedestrian",
    "bridleway",
    "track",
    "corridor",
    "platform",
];
const PAVEMENT_M: f32 = 2.0;
/// A street signed at this or less is taken to be in a built-up area.
const URBAN_LIMIT_MPS: f32 = 14.0;

/// A way as its tags describe it, without nodes yet.
pub(super) struct Street {
    pub way: Way,
    /// Whether it is built up, if the tags tell.
    pub urban: Option<bool>,
    /// Whether its traffic runs against the map's order of nodes.
    pub reversed: bool,
    /// Whether its tags say nothing of how many lanes it has.
    pub lanes_guessed: bool,
}

pub(super) fn class_of(tags: &Tags) -> Option<RoadClass> {
    Some(match tags.get("highway")?.trim_end_matches("_link") {
        _ if tags.is("area", &["yes"]) => return None,
        "motorway" => RoadClass::Motorway,
        "trunk" => RoadClass::Trunk,
        "primary" => RoadClass::Primary,
        "secondary" => RoadClass::Secondary,
        "tertiary" => RoadClass::Tertiary,
        "unclassified" | "road" | "busway" => RoadClass::Unclassified,
        "residential" => RoadClass::Residential,
        "living_street" => RoadClass::LivingStreet,
        "service" => RoadClass::Service,
        _ => return None,
    })
}

pub(super) fn structure_of(tags: &Tags) -> Structure {
    if tags.has("bridge") {
        Structure::Bridge
    } else if tags.has("tunnel") && !tags.is("tunnel", &["building_passage", "covered"]) {
        Structure::Tunnel
    } else {
        Structure::Ground
    }
}

/// `None` for a way that is no street of the town; `notes` then says why, if it is a highway.
pub(super) fn street(tags: &Tags, code: &RoadCode, notes: &mut Tally) -> Option<Street> {
    let highway = tags.get("highway")?;
    let Some(class) = class_of(tags) else {
        if NOT_FOR_CARS.contains(&highway) || tags.is("area", &["yes"]) {
            notes.count("paths, tracks and pedestrian streets, left out");
        } else {
            notes.count_example("highways of other kinds, left out", || {
                format!("`{highway}`")
            });
        }
        return None;
    };
    let access = tags
        .first(&CAR_ACCESS)
        .unwrap_or(if highway == "busway" { "no" } else { "yes" });
    let closed = ["no", "agricultural", "forestry", "emergency", "psv", "bus"].contains(&access);
    let for_buses = highway == "busway"
        || ["psv", "bus"]
            .iter()
            .any(|key| tags.has(key) || *key == access);
    let private = ["private", "delivery", "permit", "service"].contains(&access);
    let yard = tags.is(
        "service",
        &[
            "driveway",
            "parking_aisle",
            "drive-through",
            "emergency_access",
        ],
    );
    if closed && !for_buses || class == RoadClass::Service && (private || yard) {
        notes.count("driveways, parking aisles and roads closed to cars, left out");
        return None;
    } else if class == RoadClass::Service && structure_of(tags) == Structure::Tunnel {
        // These lead to car parks and loading bays, and their ramps would drag the street down.
        notes.count("underground service roads, left out");
        return None;
    } else if private {
        notes.count("private streets, left open");
    }
    let mut street = open_street(tags, class, code, notes);
    if closed {
        let lanes = street
            .way
            .forward
            .lanes
            .iter_mut()
            .chain(&mut street.way.backward.lanes);
        lanes
            .filter(|lane| lane.kind.is_motor())
            .for_each(|lane| lane.kind = LaneKind::Bus);
    }
    Some(street)
}

fn open_street(tags: &Tags, class: RoadClass, code: &RoadCode, notes: &mut Tally) -> Street {
    let roundabout = tags.is("junction", &["roundabout", "circular"]);
    let slip = tags
        .get("highway")
        .is_some_and(|highway| highway.ends_with("_link"));
    let flows = directions(tags, roundabout || class == RoadClass::Motorway, notes);
    let mut streams = LaneTags {
        tags,
        side: code.driving_side,
        flows,
    }
    .flows(class, slip, notes);
    let speeds = ["maxspeed:forward", "maxspeed:backward"].map(|key| speed_of(tags, key, notes));
    streams
        .iter_mut()
        .zip(speeds)
        .for_each(|(stream, speed)| stream.limit = speed.limit);
    let reversed = !flows[0];
    if reversed {
        streams.reverse();
    }
    let [forward, backward] = streams;
    let one_way = flows[0] != flows[1];
    let dual = class <= RoadClass::Primary || tags.has("dual_carriageway");
    let way = Way {
        name: tags.name().or_else(|| {
            tags.get("ref")
                .map(|number| number.replace(char::is_control, " "))
        }),
        forward,
        backward,
        centre_line: centre_line(tags).filter(|_| !one_way),
        pavement_m: pavements_m(tags, reversed),
        structure: structure_of(tags),
        layer: understood(tags, "layer", notes, |layer| layer.parse().ok()).unwrap_or(0),
        paving: understood(tags, "surface", notes, paving).unwrap_or_default(),
        roundabout: roundabout && one_way,
        slip,
        divided: speeds[0].divided || one_way && dual && !roundabout,
        handed: one_way,
        restrictions: restrictions(tags, code, notes),
        ..Way::new(class, [])
    };
    let slow = way.forward.limit != Limit::Default
        && code.limit_mps(way.forward.limit, &way) < URBAN_LIMIT_MPS;
    let lit_street =
        tags.has("lit") && way.forward.limit == Limit::Default && class > RoadClass::Trunk;
    let urban = match class {
        RoadClass::Motorway => Some(false),
        _ => speeds[0]
            .urban
            .or((slow || lit_street || class >= RoadClass::Residential).then_some(true)),
    };
    Street {
        way,
        urban,
        reversed,
        lanes_guessed: !tags.0.iter().any(|(key, _)| counts_lanes(key)),
    }
}

fn counts_lanes(key: &str) -> bool {
    key.split(':').any(|part| part == "lanes")
}

fn directions(tags: &Tags, implied: bool, notes: &mut Tally) -> [bool; 2] {
    let barred = |direction| tags.is(&format!("motor_vehicle:{direction}"), &["no"]);
    match tags.first(&["oneway:motorcar", "oneway:motor_vehicle", "oneway"]) {
        Some("yes" | "true" | "1") => [true, false],
        Some("-1" | "reverse") => [false, true],
        _ if barred("forward") != barred("backward") => [barred("backward"), barred("forward")],
        Some("no" | "false" | "0" | "alternating") => [true, true],
        other => {
            if let Some(value) = other {
                notes.count_example("one-way tags not understood, ignored", || {
                    format!("`{value}`")
                });
            }
            [true, !implied]
        }
    }
}

fn speed_of(tags: &Tags, directed_key: &str, notes: &mut Tally) -> Speed {
    let grounds = [
        "maxspeed:type",
        "zone:maxspeed",
        "source:maxspeed",
        "zone:traffic",
    ];
    let grounds = grounds
        .iter()
        .filter_map(|key| tags.get(key))
        .filter(|value| value.contains(':'));
    let implied = grounds.filter_map(speed).next().unwrap_or_default();
    let Some(value) = tags.first(&[directed_key, "maxspeed"]) else {
        return implied;
    };
    let Some(signed) = speed(value) else {
        if directed_key.ends_with("forward") || tags.has(directed_key) {
            notes.count_example(
                "speed limits not understood, replaced by the default",
                || format!("`{value}`"),
            );
        }
        return implied;
    };
    Speed {
        limit: signed.limit,
        urban: signed.urban.or(implied.urban),
        divided: signed.divided || implied.divided,
    }
}

fn restrictions(tags: &Tags, code: &RoadCode, notes: &mut Tally) -> Vec<Restriction> {
    let speed_effect = |value: &str| match speed(value)?.limit {
        Limit::Kph(figure) => Some(Effect::Speed(code.signed(figure, SpeedUnit::Kph))),
        Limit::Mph(figure) => Some(Effect::Speed(code.signed(figure, SpeedUnit::Mph))),
        _ => None,
    };
    let no_entry = |value: &str| (value == "no").then_some(Effect::NoEntry);
    let for_lorries = |effect| Restriction {
        vehicles: vec![UserClass::Lorry],
        ..Restriction::new(effect)
    };
    let mut found = Vec::new();
    found.extend(
        tags.get("maxspeed:hgv")
            .and_then(speed_effect)
            .map(for_lorries),
    );
    found.extend(tags.get("hgv").and_then(no_entry).map(for_lorries));
    found.extend(
        tags.is("overtaking", &["no"])
            .then(|| Restriction::new(Effect::NoOvertaking)),
    );
    let bans_stopping = |key: &&str| tags.is(key, &["no_stopping"]);
    let no_stopping = [
        "parking:lane:both",
        "parking:condition:both",
        "parking:both:restriction",
    ]
    .iter()
    .any(bans_stopping);
    found.extend(no_stopping.then(|| Restriction::new(Effect::NoStopping)));
    for key in CAR_ACCESS.iter().chain(&["maxspeed"]) {
        let Some(text) = tags.get(&format!("{key}:conditional")) else {
            continue;
        };
        for (value, times) in conditions(text) {
            let effect = if *key == "maxspeed" {
                speed_effect(value)
            } else {
                no_entry(value)
            };
            match effect.zip(times) {
                Some((effect, (days, hours))) => found.push(Restriction {
                    days,
                    hours,
                    ..Restriction::new(effect)
                }),
                None => notes
                    .count_example("conditions not understood, ignored", || format!("`{text}`")),
            }
        }
    }
    found
}

fn centre_line(tags: &Tags) -> Option<Marking> {
    if tags.is("overtaking", &["no"]) || tags.is("divider", &["solid_line", "double_solid_line"]) {
        Some(Marking::Solid)
    } else {
        tags.is("lane_markings", &["no"]).then_some(Marking::None)
    }
}

fn pavements_m(tags: &Tags, reversed: bool) -> Option<Sides<f32>> {
    let (left, right) = match (tags.get("sidewalk")?, reversed) {
        ("no" | "none", _) => (0.0, 0.0),
        ("left", false) | ("right", true) => (PAVEMENT_M, 0.0),
        ("right", false) | ("left", true) => (0.0, PAVEMENT_M),
        _ => return None,
    };
    Some(Sides { left, right })
}

/// A tag's value as `read` takes it. One that it does not take is counted.
pub(super) fn understood<T>(
    tags: &Tags,
    key: &str,
    notes: &mut Tally,
    read: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let value = tags.get(key)?;
    read(value).or_else(|| {
        notes.count_example("other values not understood, ignored", || {
            format!("`{key}={value}`")
        });
        None
    })
}

fn paving(surface: &str) -> Option<Paving> {
    Some(match surface {
        "asphalt" | "paved" | "chipseal" | "tarmac" => Paving::Asphalt,
        "concrete" | "concrete:plates" | "concrete:lanes" => Paving::Concrete,
        "sett" | "cobblestone" | "unhewn_cobblestone" | "paving_stones" | "bricks" => {
            Paving::Cobbles
        }
        "gravel" | "fine_gravel" | "compacted" | "pebblestone" | "unpaved" => Paving::Gravel,
        "dirt" | "earth" | "ground" | "grass" | "sand" | "mud" => Paving::Dirt,
        _ => return None,
    })
}
