//! Where buses and lorries fit, and what else they block as they swing through a junction.
//!
//! A junction's conflicts allow for cars. A long body cuts corners, so its real outline is carried
//! along each lane and tried against everything near.

use bevy::math::{Vec2, Vec3};
use giveway_roads::{LaneId, Movement, Network, RoadClass, Town, Turn};

use super::lane_facts::{LaneDetails, LaneFacts};
use super::leeway::Chassis;

/// The share of a body's length that overhangs each of the two points that ride on the lane.
pub(crate) const AXLE_INSET: f32 = 0.17;
/// The largest body in traffic.
pub(crate) const LONGEST_M: f32 = 12.2;
/// Half the width of whatever is on the other lane, which may be as large and cut the bend too.
const OTHERS_M: f32 = 1.5;
/// On a wider bend than this the body keeps to its lane.
const STRAIGHT_ROOT_RADIUS: f32 = 11.0;
const SAMPLE_M: f32 = 2.0;
/// The radius on which a bus's front axle runs at full lock. A corner can be opened out, but not a loop.
const TIGHTEST_LOOP_M: f32 = 9.0;
/// On a wider bend than this, any body stays in the room that its own lane keeps clear.
const ROOMY_ROOT_RADIUS: f32 = 5.0;

/// The body that is tried.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    length_m: f32,
    half_width_m: f32,
    /// If it is steered wide over other lanes, and not carried along its own as traffic is.
    steered: Option<Chassis>,
}

impl Outline {
    pub const BUS: Self = Self {
        length_m: LONGEST_M,
        half_width_m: 1.3,
        steered: None,
    };
    pub const STEERED_BUS: Self = Self {
        steered: Some(Chassis {
            wheelbase_m: 5.9,
            overhang_m: 2.7,
            trailer_m: None,
        }),
        ..Self::BUS
    };
    /// Steered wide, a tractor and trailer cover much the same as one body of their length.
    pub const ARTICULATED: Self = Self {
        length_m: 16.5,
        half_width_m: 1.3,
        steered: Some(Chassis {
            wheelbase_m: 3.6,
            overhang_m: 1.5,
            trailer_m: Some(7.8),
        }),
    };
}

#[derive(Clone, Debug, Default)]
enum Sweep {
    #[default]
    TooTight,
    /// It fits, if these turns are empty.
    Fits(Vec<Swing>),
}

/// Where a long body on one turn could touch a car on another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swing {
    other: LaneId,
    /// It is over once the long vehicle's front is this far along its turn, or the car's tail this far along the other.
    pub own_end_m: f32,
    pub theirs_end_m: f32,
}

pub(crate) struct Sweeps(Vec<Sweep>);

impl Sweeps {
    /// Tries an outline on the lanes that `may_fit`.
    pub(super) fn new(
        outline: Outline,
        town: &Town,
        facts: &[LaneFacts],
        details: &[LaneDetails],
        may_fit: impl Fn(LaneId) -> bool,
    ) -> Self {
        let tried = town.network.lanes().map(|(lane, _)| match may_fit(lane) {
            true => sweep(outline, town, facts, &details[lane.index()], lane),
            false => Sweep::TooTight,
        });
        Self(tried.collect())
    }

    pub fn fits(&self, lane: LaneId) -> bool {
        matches!(self.0[lane.index()], Sweep::Fits(_))
    }

    /// Guards the turns that long vehicles swing through or over, next to a short lane. Two such vehicles that stood
    /// there, or their followers, would each be in the other's way for good.
    pub fn guard_tight_places(&self, network: &Network, facts: &mut [LaneFacts]) {
        for ((id, _), sweep) in network.lanes().zip(&self.0) {
            let Sweep::Fits(covered) = sweep else {
                continue;
            };
            for turn in covered.iter().flat_map(|swing| [id, swing.other]) {
                let Some(Turn { from, to, .. }) = network[turn].turn() else {
                    continue;
                };
                if facts[from.index()].length_m.min(facts[to.index()].length_m) < 2.0 * LONGEST_M {
                    (facts[turn.index()].guarded, facts[from.index()].guarded) = (true, true);
                }
            }
        }
    }

    pub fn swing(&self, turn: LaneId, other: LaneId) -> Option<&Swing> {
        let Sweep::Fits(covered) = &self.0[turn.index()] else {
            return None;
        };
        covered.iter().find(|swing| swing.other == other)
    }

    /// Whether a long vehicle on `turn` stays inside the corridor that conflicts allow for.
    pub fn keeps_in_lane(&self, turn: LaneId) -> bool {
        matches!(&self.0[turn.index()], Sweep::Fits(covered) if covered.is_empty())
    }
}

fn sweep(
    outline: Outline,
    town: &Town,
    facts: &[LaneFacts],
    details: &LaneDetails,
    id: LaneId,
) -> Sweep {
    let network = &town.network;
    let turn = network[id].turn();
    let line = turn.map_or(vec![id], |turn| vec![turn.from, id, turn.to]);
    // A side street lets a steered vehicle turn round a block, where the main roads alone have no loop.
    let least = (outline.steered).map_or(RoadClass::Unclassified, |_| RoadClass::Residential);
    let is_main = |lane: LaneId| {
        let ends = network[lane]
            .turn()
            .map_or([lane; 2], |turn| [turn.from, turn.to]);
        ends.into_iter().chain([lane]).all(|lane| {
            network[network.road_of(lane)].class <= least && network[lane].kind.is_motor()
        })
    };
    let tightest = |lane: &LaneId| facts[lane.index()].tightest;
    let is_too_tight_a_loop = turn.is_some_and(|turn| turn.movement == Movement::UTurn)
        && tightest(&id).powi(2) < TIGHTEST_LOOP_M;
    let has_room = || match outline.steered {
        Some(chassis) => tightest(&id) > ROOMY_ROOT_RADIUS || chassis.can_take(id, town, is_main),
        // Waiting at the end of a short lane, its tail would block the junction behind.
        None => !turn.is_some_and(|turn| {
            facts[id.index()].guarded
                && facts[turn.from.index()].length_m < outline.length_m + 2.0
                && !has_priority(network, facts, id)
        }),
    };
    if is_too_tight_a_loop || !is_main(id) || !has_room() {
        return Sweep::TooTight;
    }
    let mut covered: Vec<Swing> = Vec::new();
    for front_m in bent_places(outline, facts[id.index()].length_m, details, turn.is_some()) {
        let point = |along_m: f32| point_on(network, id, along_m);
        let (nose, tail) = (
            point(front_m - AXLE_INSET * outline.length_m),
            point(front_m - (1.0 - AXLE_INSET) * outline.length_m),
        );
        for (other, theirs_m) in touched(
            outline,
            town,
            (nose + tail) / 2.0,
            (nose - tail).truncate().normalize_or(Vec2::X),
        ) {
            let other_turn = network[other].turn();
            let follows_on = other_turn
                .is_some_and(|theirs| line.contains(&theirs.from) || line.contains(&theirs.to));
            match (turn, other_turn) {
                _ if line.contains(&other) => {}
                (Some(own), Some(theirs)) if own.junction == theirs.junction => {
                    let earlier_m = covered
                        .iter()
                        .find(|swing| swing.other == other)
                        .map_or(0.0, |swing| swing.theirs_end_m);
                    covered.retain(|swing| swing.other != other);
                    covered.push(Swing {
                        other,
                        own_end_m: front_m + 2.0 * SAMPLE_M,
                        theirs_end_m: earlier_m.max(theirs_m + 2.0 * SAMPLE_M),
                    });
                }
                _ if follows_on || outline.steered.is_some() || !network[other].kind.is_motor() => {
                }
                _ => return Sweep::TooTight,
            }
        }
    }
    Sweep::Fits(covered)
}

fn has_priority(network: &Network, facts: &[LaneFacts], turn: LaneId) -> bool {
    !facts[turn.index()].gives_way
        && network[turn]
            .turn()
            .is_some_and(|turn| turn.control == giveway_roads::Control::Priority)
}

/// The places of the front bumper at which some of the body is on a tight bend.
fn bent_places(
    outline: Outline,
    length_m: f32,
    own: &LaneDetails,
    is_turn: bool,
) -> impl Iterator<Item = f32> {
    let last_m = length_m + if is_turn { outline.length_m } else { 0.0 };
    let places = (0..=(last_m / SAMPLE_M) as u32).map(|sample| sample as f32 * SAMPLE_M);
    places.filter(move |front_m| {
        let mut under = own.bends.iter().filter(|bend| {
            bend.along_m.start < *front_m && front_m - outline.length_m < bend.along_m.end
        });
        (is_turn || *front_m >= outline.length_m)
            && under.any(|bend| bend.root_radius < STRAIGHT_ROOT_RADIUS)
    })
}

/// A point along a lane; before and after a turn it lies on the road lanes at its ends.
fn point_on(network: &Network, id: LaneId, along_m: f32) -> Vec3 {
    let lane = &network[id];
    match lane.turn() {
        Some(turn) if along_m < 0.0 => network[turn.from]
            .path
            .position_at(network[turn.from].length_m() + along_m),
        Some(turn) if along_m > lane.length_m() => {
            network[turn.to].path.position_at(along_m - lane.length_m())
        }
        _ => lane.path.position_at(along_m),
    }
}

/// The lanes on which a body could touch the outline, standing here, and where along them.
fn touched(outline: Outline, town: &Town, middle: Vec3, direction: Vec2) -> Vec<(LaneId, f32)> {
    const PROBES: i32 = 3;
    const OTHER_LEVEL_M: f32 = 3.0;
    let spine_m = outline.length_m / 2.0 - outline.half_width_m / 2.0;
    let probes = (-PROBES..=PROBES)
        .map(|probe| middle.truncate() + direction * spine_m * probe as f32 / PROBES as f32);
    let near = probes.flat_map(|probe| {
        town.lane_index
            .near(&town.network, probe, outline.half_width_m + OTHERS_M)
    });
    near.filter(|(_, place)| (place.on_path.position.z - middle.z).abs() < OTHER_LEVEL_M)
        .map(|(lane, place)| (lane, place.along_m))
        .collect()
}
