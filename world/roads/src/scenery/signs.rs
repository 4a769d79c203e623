//! Signs, read off the lane graph and the road code so that they show what the law enforces.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};

use super::furniture::{GALVANISED, roadside};
use super::site::Site;
use super::structures::island_m;
use super::{Chunk, Scenery, StreetStyle};
use crate::{
    Control, CrossingKind, Effect, Junction, JunctionKind, Lane, LaneId, LaneKind, Network,
    PathPoint, PlaceKind, Restriction, Road, RoadClass, RoadId, Town, Within, zone_tags,
};

/// The side of the square on which a sign is drawn.
const SIGN_M: f32 = 0.9;
const FAST_ROAD_SIGN_M: f32 = 1.4;
const HEAD_CLEARANCE_M: f32 = 2.1;
/// Signs nearer to each other than this share a post.
const SHARED_POST_M: f32 = 7.0;
const MOST_ON_A_POST: usize = 3;
/// How far into a road its first sign stands, and how far ahead of a hazard its warning.
const ENTRY_M: f32 = 7.0;
const WARNING_M: f32 = 40.0;
const STEEP_GRADE: f32 = 0.09;
const PRIORITY: &str = "priority";

/// The picture on a sign: `signs/<set>/<name>.svg`, with a figure in place of `{figure}`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SignFace {
    /// The file's name, without its extension.
    pub name: String,
    /// A speed or a gradient.
    pub figure: Option<u16>,
}

/// One plate.
#[derive(Clone, Debug, PartialEq)]
pub struct Sign {
    /// What it shows.
    pub face: SignFace,
    /// The middle of its face.
    pub position: Vec3,
    /// The unit direction towards those who read it.
    pub facing: Vec2,
    /// The side of the square on which it is drawn.
    pub size_m: f32,
}

/// A sign that is due beside a lane.
struct Notice {
    along_m: f32,
    face: SignFace,
    /// Whether it faces anyone coming the wrong way.
    reversed: bool,
}

/// The signs for one direction of one road.
struct Notices<'a> {
    town: &'a Town,
    network: &'a Network,
    road: &'a Road,
    /// The lanes of this direction that carry motor traffic.
    lanes: Vec<LaneId>,
    due: Vec<Notice>,
}

impl Scenery {
    /// Every picture that any sign of the town shows.
    pub fn sign_faces(&self) -> BTreeSet<SignFace> {
        due(self).map(|(_, face)| face).collect()
    }
}

/// Every sign of the town, and the point of a lane beside which it belongs.
pub(super) fn due(scenery: &Scenery) -> impl Iterator<Item = (PathPoint, SignFace)> {
    let network = &scenery.town.network;
    let directions =
        (0..network.roads.len() as u32).flat_map(|road| notices(scenery, RoadId(road)));
    directions.flat_map(move |(lane, due)| {
        due.into_iter()
            .map(move |notice| (network[lane].path.at(notice.along_m), notice.face))
    })
}

pub(super) fn lay(site: &Site, style: Option<&StreetStyle>, chunk: &mut Chunk) {
    for (id, road) in site.roads() {
        for (lane, mut due) in notices(site.scenery, id) {
            due.sort_by(|a, b| {
                a.reversed
                    .cmp(&b.reversed)
                    .then(a.along_m.total_cmp(&b.along_m))
            });
            let together = due
                .chunk_by(|a, b| a.reversed == b.reversed && b.along_m - a.along_m < SHARED_POST_M);
            for (index, post) in together.flat_map(|all| all.chunks(MOST_ON_A_POST).enumerate()) {
                put_up(
                    site,
                    road,
                    lane,
                    post[0].along_m + 3.0 * index as f32,
                    post,
                    style,
                    chunk,
                );
            }
        }
    }
}

fn put_up(
    site: &Site,
    road: &Road,
    lane: LaneId,
    along_m: f32,
    post: &[Notice],
    style: Option<&StreetStyle>,
    chunk: &mut Chunk,
) {
    let at = site.network[lane].path.at(along_m);
    let shown: Vec<&Notice> = post
        .iter()
        .filter(|notice| {
            notice.face.name != PRIORITY || style.is_some_and(|style| style.priority_signs)
        })
        .collect();
    if shown.is_empty() || !site.owns(at.position) {
        return;
    }
    let size_m = if road.urban { SIGN_M } else { FAST_ROAD_SIGN_M };
    let room = roadside(site, lane, along_m, size_m * 0.3);
    let foot = room.unwrap_or_else(|| bracket(site.network, road, at, size_m, chunk));
    let height_m = HEAD_CLEARANCE_M + size_m * (shown.len() as f32 - 0.3);
    // Solids are the same in every style, so a post that only some styles have is not one.
    if room.is_none() {
        let [bottom, top] = [HEAD_CLEARANCE_M, height_m].map(|up_m| foot + Vec3::Z * up_m);
        chunk.details.beam(bottom, top, 0.05, 0.05, GALVANISED);
    } else if post.iter().all(|notice| notice.face.name == PRIORITY) {
        chunk
            .details
            .turned(foot, &[(-0.3, 0.04), (height_m, 0.03)], 6, GALVANISED);
    } else {
        chunk.post(foot, height_m.max(3.0), 0.04, GALVANISED);
    }
    let facing = if post[0].reversed {
        at.direction
    } else {
        -at.direction
    };
    chunk
        .signs
        .extend(shown.iter().rev().enumerate().map(|(slot, notice)| Sign {
            face: notice.face.clone(),
            position: foot
                + (facing * 0.06).extend(HEAD_CLEARANCE_M + size_m * (slot as f32 + 0.5)),
            facing,
            size_m,
        }));
}

/// With no room for a post, signs hang from the wall beside the road. Gives where a post's foot
/// would be for them to hang there.
fn bracket(network: &Network, road: &Road, at: PathPoint, size_m: f32, chunk: &mut Chunk) -> Vec3 {
    const BRACKET_M: f32 = 3.4;
    let kerbward = (at.direction.perp() * network.code.driving_side.leftward()).extend(0.0);
    let middle = road.centre.project(at.position.truncate()).on_path.position;
    let tip = middle + kerbward * (road.width_m - size_m) / 2.0 + Vec3::Z * BRACKET_M;
    let wall = tip + kerbward * 2.0;
    chunk.details.beam(wall, tip, 0.05, 0.05, GALVANISED);
    tip - Vec3::Z * HEAD_CLEARANCE_M
}

fn notices(scenery: &Scenery, id: RoadId) -> Vec<(LaneId, Vec<Notice>)> {
    let (town, network) = (&*scenery.town, &scenery.town.network);
    let road = &network[id];
    let direction = |forward: bool| {
        let runs_this_way = |lane: &LaneId| {
            network[*lane].kind.is_motor()
                && network[*lane]
                    .on_road()
                    .is_some_and(|place| place.forward == forward)
        };
        let lanes: Vec<LaneId> = road.lanes.iter().copied().filter(runs_this_way).collect();
        let lane = *lanes.first()?;
        let mut notices = Notices {
            town,
            network,
            road,
            lanes,
            due: Vec::new(),
        };
        let (from, to) = if forward {
            (road.from, road.to)
        } else {
            (road.to, road.from)
        };
        notices.at_entry(&network[from]);
        if road.class != RoadClass::Pedestrian {
            notices.at_exit(id, &network[to]);
            notices.of_restrictions();
            notices.on_the_way(id, forward);
        }
        Some((lane, notices.due))
    };
    [true, false].into_iter().filter_map(direction).collect()
}

impl<'a> Notices<'a> {
    fn lane(&self) -> &'a Lane {
        &self.network[self.lanes[0]]
    }

    fn add_figure(&mut self, along_m: f32, name: &str, figure: Option<f32>) {
        let face = SignFace {
            name: name.to_owned(),
            figure: figure.map(|figure| figure.round() as u16),
        };
        let along_m = along_m.clamp(0.0, self.lane().length_m());
        if !self
            .due
            .iter()
            .any(|notice| notice.face == face && (notice.along_m - along_m).abs() < 2.0 * WARNING_M)
        {
            self.due.push(Notice {
                along_m,
                face,
                reversed: false,
            });
        }
    }

    fn add(&mut self, along_m: f32, name: &str) {
        self.add_figure(along_m, name, None);
    }

    /// The road lanes from which traffic arrives.
    fn feeders(&self) -> Vec<LaneId> {
        let turns = self
            .lanes
            .iter()
            .flat_map(|lane| &self.network[*lane].previous);
        turns
            .filter_map(|turn| self.network[*turn].turn())
            .map(|turn| turn.from)
            .collect()
    }

    fn entry_m(&self) -> f32 {
        ENTRY_M.min(self.lane().length_m() / 3.0)
    }

    fn at_entry(&mut self, junction: &Junction) {
        let (network, road, entry_m) = (self.network, self.road, self.entry_m());
        let feeders = self.feeders();
        let any_feeder = |differs: &dyn Fn(&Road) -> bool| {
            feeders
                .iter()
                .any(|lane| differs(&network[network.road_of(*lane)]))
        };
        if road.class == RoadClass::Pedestrian {
            if junction
                .arms
                .iter()
                .any(|arm| network[arm.road].class < RoadClass::Service)
            {
                self.add(1.0, "pedestrian_zone");
            }
            return;
        }
        let limit_mps = self.lane().limit_mps;
        // Whoever leaves a driveway is taken to know the street, unless the street is slower.
        let changes = |lane: &LaneId| {
            let rise_mps = limit_mps - network[*lane].limit_mps;
            rise_mps < -0.1
                || rise_mps > 0.1 && network[network.road_of(*lane)].class != RoadClass::Service
        };
        if feeders.iter().any(changes)
            || junction.kind == JunctionKind::MapEdge && road.class != RoadClass::Service
        {
            match limit_mps.is_finite() {
                true => self.add_figure(
                    entry_m,
                    "speed_limit",
                    Some(limit_mps / network.code.speed_unit.in_mps()),
                ),
                false => self.add(entry_m, "no_limit"),
            }
        }
        let is_motorway = road.class == RoadClass::Motorway;
        if any_feeder(&|feeder| (feeder.class == RoadClass::Motorway) != is_motorway) {
            self.add(
                entry_m,
                if is_motorway {
                    "motorway"
                } else {
                    "motorway_end"
                },
            );
        }
        if is_one_way_street(road) && any_feeder(&|feeder| !feeder.one_way) {
            self.add(entry_m, "one_way");
        }
        let has = |road: &Road, kind| road.lanes.iter().any(|lane| network[*lane].kind == kind);
        for (kind, name) in [(LaneKind::Bus, "bus_lane"), (LaneKind::Cycle, "cycle_lane")] {
            let kerbside = self
                .lanes
                .iter()
                .filter_map(|lane| network[*lane].on_road()?.kerbside);
            if kerbside
                .chain(self.lanes.iter().copied())
                .any(|lane| network[lane].kind == kind)
                && any_feeder(&|feeder| !has(feeder, kind))
                && self.lane().length_m() > WARNING_M
            {
                self.add(entry_m + 12.0, name);
            }
        }
    }

    fn at_exit(&mut self, id: RoadId, junction: &Junction) {
        let (network, end_m) = (self.network, self.lane().length_m());
        let turns: Vec<_> = self
            .lanes
            .iter()
            .flat_map(|lane| &network[*lane].next)
            .filter_map(|turn| network[*turn].turn())
            .collect();
        let faces = |control| turns.iter().any(|turn| turn.control == control);
        let is_street = self.road.class != RoadClass::Service;
        let others = || {
            junction
                .arms
                .iter()
                .filter(|arm| arm.road != id)
                .map(|arm| &network[arm.road])
        };
        if faces(Control::Stop) || faces(Control::AllWayStop) {
            self.add(end_m - 1.0, "stop");
        } else if faces(Control::GiveWay) && is_street {
            self.add(end_m - 1.5, "give_way");
        } else if faces(Control::Priority)
            && junction.kind == JunctionKind::Priority
            && !self.road.one_way
            && end_m > WARNING_M
            && others()
                .filter(|road| road.class < RoadClass::Service)
                .count()
                > 1
        {
            self.add(end_m - 15.0, PRIORITY);
        }
        match junction.kind {
            JunctionKind::AllWayStop => self.add(end_m - 1.0, "all_way"),
            JunctionKind::MiniRoundabout if island_m(network, junction).is_some() => {
                self.add(end_m - 1.5, "roundabout")
            }
            JunctionKind::MiniRoundabout => self.add(end_m - 1.5, "mini_roundabout"),
            JunctionKind::LevelCrossing => self.add(end_m - WARNING_M, "level_crossing"),
            JunctionKind::DeadEnd if is_street && end_m > WARNING_M => {
                self.add(self.entry_m(), "dead_end")
            }
            _ if !self.road.roundabout && is_street && others().any(|road| road.roundabout) => {
                self.add(end_m - 1.5, "roundabout")
            }
            _ => {}
        }
        let heading = self.lane().path.end().direction;
        for &(_, to) in junction.banned.iter().filter(|(from, _)| *from == id) {
            let Some(arm) = junction.arms.iter().find(|arm| arm.road == to) else {
                continue;
            };
            let away = if arm.at_start {
                network[to].centre.start().direction
            } else {
                -network[to].centre.end().direction
            };
            match heading.angle_to(away).to_degrees() {
                turn if turn.abs() > 150.0 => self.add(end_m - 12.0, "no_u_turn"),
                turn if turn > 30.0 => self.add(end_m - 12.0, "no_left_turn"),
                turn if turn < -30.0 => self.add(end_m - 12.0, "no_right_turn"),
                _ => {}
            }
        }
        let tempts = |road: &Road| !road.one_way && road.class < RoadClass::Service;
        if self.road.one_way
            && !self.road.roundabout
            && is_street
            && (others().any(tempts) || is_one_way_street(self.road) && junction.arms.len() > 2)
        {
            let face = SignFace {
                name: "no_entry".to_owned(),
                figure: None,
            };
            self.due.push(Notice {
                along_m: (end_m - 3.0).max(0.0),
                face,
                reversed: true,
            });
        }
    }

    fn of_restrictions(&mut self) {
        let (network, entry_m) = (self.network, self.entry_m());
        for restriction in &self.road.restrictions {
            self.add_restriction(entry_m, restriction);
        }
        let feeders = self.feeders();
        for zone in &self.lane().zones {
            let enters = zone.along_m.start > 0.5
                || feeders
                    .iter()
                    .any(|lane| !network.in_zone(*lane, f32::MAX, &zone.tag));
            if !enters || [zone_tags::ZIGZAG, zone_tags::BUS_STOP].contains(&zone.tag.as_str()) {
                continue;
            }
            let along_m = zone.along_m.start.max(entry_m);
            if zone.tag == zone_tags::SCHOOL {
                self.add(along_m, "school");
            }
            for restriction in network
                .code
                .restrictions
                .values()
                .filter(|rule| matches!(&rule.within, Within::Zone(tag) if *tag == zone.tag))
            {
                self.add_restriction(along_m, restriction);
            }
        }
    }

    fn add_restriction(&mut self, along_m: f32, restriction: &Restriction) {
        let (usual, figure) = match restriction.effect {
            Effect::Speed(speed) if restriction.is_timed() => ("timed_speed_limit", Some(speed)),
            Effect::Speed(speed) => ("speed_limit", Some(speed)),
            Effect::NoEntry => ("no_vehicles", None),
            Effect::NoStopping => ("no_stopping", None),
            Effect::NoParking => ("no_parking", None),
            Effect::NoOvertaking => ("no_overtaking", None),
            Effect::Headlights => ("headlights", None),
            Effect::NoHorn => ("no_horn", None),
        };
        self.add_figure(
            along_m,
            restriction.sign.as_deref().unwrap_or(usual),
            figure,
        );
    }

    fn on_the_way(&mut self, id: RoadId, forward: bool) {
        let (network, path) = (self.network, &self.lane().path);
        let humps_m = self.road.humps_m.iter().map(|at_m| {
            if forward {
                *at_m
            } else {
                path.length_m() - at_m
            }
        });
        if let Some(first_m) = humps_m.reduce(f32::min) {
            self.add((first_m - WARNING_M / 2.0).max(self.entry_m()), "hump");
        }
        let steepest = path
            .distances_m()
            .iter()
            .map(|at_m| path.at(*at_m).grade.abs())
            .fold(0.0, f32::max);
        if steepest > STEEP_GRADE && (path.end().position.z - path.start().position.z).abs() > 10.0
        {
            self.add_figure(self.entry_m() + 20.0, "steep_hill", Some(steepest * 100.0));
        }
        for crossing in network
            .crossings
            .iter()
            .filter(|crossing| crossing.kind == CrossingKind::Zebra)
        {
            if let Some((_, at_m)) = crossing
                .lanes
                .iter()
                .find(|(lane, _)| *lane == self.lanes[0])
            {
                self.add(at_m - crossing.width_m / 2.0 - 1.5, "crossing");
            }
        }
        for place in &self.town.places {
            if let Some(access) = place.access
                && network[access.lane].on_road().is_some_and(|at| {
                    at.road == id && (at.forward == forward || place.kind != PlaceKind::BusStop)
                })
                && let Some(name) = place_sign(place.kind)
            {
                self.add(
                    path.project(
                        network[access.lane]
                            .path
                            .position_at(access.along_m)
                            .truncate(),
                    )
                    .along_m,
                    name,
                );
            }
        }
    }
}

fn is_one_way_street(road: &Road) -> bool {
    road.one_way
        && road.urban
        && !(road.roundabout || road.slip || road.divided)
        && road.class != RoadClass::Service
        && road.centre.length_m() > 25.0
}

fn place_sign(kind: PlaceKind) -> Option<&'static str> {
    Some(match kind {
        PlaceKind::Fuel => "fuel",
        PlaceKind::Parking => "parking",
        PlaceKind::BusStop => "bus_stop",
        PlaceKind::Garage => "garage",
        PlaceKind::Dealer => "dealer",
        PlaceKind::Police => "police",
        PlaceKind::TestCentre => "test_centre",
        PlaceKind::Hospital => "hospital",
        _ => return None,
    })
}
