//! Reads a route as a passenger would: the line that it takes, and what the driver must do next.

use bevy::math::{Vec2, Vec3};
use giveway_roads::{
    Arm, JunctionKind, LaneId, Movement, Network, RoadClass, Side, StretchId, Turn,
};

use crate::atlas::{Atlas, Gauge};

/// A road that leaves within about 30° of straight on is on neither side.
const LEAST_SIDEWAYS: f32 = 0.5;
/// One within about 45° carries the road on.
const LEAST_ONWARDS: f32 = 0.7;

/// What the driver is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// Turn at a junction.
    Turn(Side, Landmark),
    /// Go back the other way.
    TurnRound,
    /// Leave the roundabout ahead by this exit, counting from 1.
    Roundabout(u8),
    /// Leave the roundabout or the fast road that the driver is on by this exit, counting from the next.
    Exit(u8),
    /// The route ends.
    Finish,
}

/// How a driver can tell the junction that is meant from those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// It is this road on that side, counting from 1.
    Road(u8),
    /// The road goes no further.
    EndOfRoad,
    /// It has the next traffic lights.
    Lights,
}

/// An [`Instruction`], and where it applies.
#[derive(Clone, Debug, PartialEq)]
pub struct Direction {
    /// What to do.
    pub instruction: Instruction,
    /// How far ahead.
    pub distance_m: f32,
    /// The street that it leads into.
    pub street: Option<String>,
}

/// A route as it is shown and told.
pub struct Guidance {
    /// What comes first.
    pub direction: Direction,
    /// The line that it takes.
    pub points: Vec<Vec3>,
    /// How many stretches that covers.
    pub stretches: usize,
}

impl Guidance {
    /// Along a route from `from_m` on its first stretch to `end_m` on its last. Once it has a direction,
    /// it looks no further than `sight_m`.
    pub fn along(
        route: &[StretchId],
        (from_m, end_m): (f32, f32),
        sight_m: f32,
        gauge: Gauge,
        atlas: &Atlas,
    ) -> Self {
        let (network, router) = (atlas.network(), atlas.router(gauge));
        let (mut points, mut distance_m, mut stretches) = (Vec::new(), -from_m, 0);
        let (mut direction, mut passed) = (None, Passed::default());
        for (step, stretch) in route.iter().enumerate() {
            if distance_m > sight_m && direction.is_some() {
                break;
            }
            let (lanes, onward) = (&router[*stretch].lanes, route.get(step + 1));
            let way_on = lanes.iter().find_map(|lane| {
                let mut exits = router.exits(network, *lane);
                Some((*lane, exits.find(|(_, to)| Some(to) == onward)?.0))
            });
            let path = &network[way_on.map_or(lanes[0], |(lane, _)| lane)].path;
            let until_m = onward.map_or(end_m, |_| path.length_m());
            let part = path.slice(if step == 0 { from_m } else { 0.0 }, until_m);
            points.extend(part.iter().flat_map(|part| part.points()));
            (distance_m, stretches) = (distance_m + until_m, step + 1);
            let Some((_, turn)) = way_on else { break };
            direction = direction.or_else(|| passed.meet(turn, distance_m, atlas));
            points.extend(network[turn].path.points());
            distance_m += atlas[turn].length_m;
        }
        let finish = Direction {
            instruction: Instruction::Finish,
            distance_m,
            street: None,
        };
        Self {
            direction: direction.unwrap_or(finish),
            points,
            stretches,
        }
    }
}

/// What the route has gone straight past, and the driver could take for the place that is meant.
#[derive(Default)]
struct Passed {
    roads_left: u8,
    roads_right: u8,
    has_lights: bool,
    ring_exits: u8,
    /// How far ahead it has joined a roundabout.
    ring_m: Option<f32>,
}

impl Passed {
    /// The direction for the route's next way through a junction, if that needs one.
    fn meet(&mut self, id: LaneId, distance_m: f32, atlas: &Atlas) -> Option<Direction> {
        let network = atlas.network();
        let turn = network[id].turn()?;
        let junction = &network[turn.junction];
        let onto = &network[network.road_of(turn.to)];
        let is_on_ring = network[network.road_of(turn.from)].roundabout;
        let instruction = match atlas[id].indicator {
            _ if atlas[id].leaves_ring => match self.ring_m {
                Some(_) => Instruction::Roundabout(self.ring_exits.saturating_add(1)),
                None => Instruction::Exit(self.ring_exits.saturating_add(1)),
            },
            _ if is_on_ring => {
                let has_exit = junction.turns.iter().any(|other| atlas[*other].leaves_ring);
                self.ring_exits = self.ring_exits.saturating_add(has_exit.into());
                return None;
            }
            _ if atlas[id].joins_ring.is_some() => {
                self.ring_m = Some(distance_m);
                return None;
            }
            _ if junction.kind == JunctionKind::Continuation => return None,
            _ if turn.movement == Movement::UTurn => Instruction::TurnRound,
            _ if leaves_fast_road(turn, network) => Instruction::Exit(1),
            Some(side) => Instruction::Turn(side, self.landmark(turn, side, network)),
            None => {
                self.go_past(turn, network);
                return None;
            }
        };
        Some(Direction {
            instruction,
            distance_m: self.ring_m.unwrap_or(distance_m),
            street: onto.name.clone(),
        })
    }

    fn go_past(&mut self, turn: &Turn, network: &Network) {
        self.has_lights |= network[turn.junction].kind == JunctionKind::Signals;
        let has_road = |side: Side| {
            other_roads(turn, network).any(|way| way.y * side.leftward() > LEAST_SIDEWAYS)
        };
        self.roads_left = self.roads_left.saturating_add(has_road(Side::Left).into());
        self.roads_right = (self.roads_right).saturating_add(has_road(Side::Right).into());
    }

    fn landmark(&self, turn: &Turn, side: Side, network: &Network) -> Landmark {
        let before = match side {
            Side::Left => self.roads_left,
            Side::Right => self.roads_right,
        };
        if network[turn.junction].kind == JunctionKind::Signals && !self.has_lights {
            Landmark::Lights
        } else if other_roads(turn, network).all(|way| way.x < LEAST_ONWARDS) {
            Landmark::EndOfRoad
        } else {
            Landmark::Road(before.saturating_add(1))
        }
    }
}

fn leaves_fast_road(turn: &Turn, network: &Network) -> bool {
    let [from, to] = [turn.from, turn.to].map(|lane| &network[network.road_of(lane)]);
    from.class <= RoadClass::Trunk && !from.slip && to.slip
}

/// The way that each road leaves which a turn does not use, ahead and to the left of the driver. Nobody counts driveways.
fn other_roads<'a>(turn: &'a Turn, network: &'a Network) -> impl Iterator<Item = Vec2> + 'a {
    let approach = &network[turn.from].path;
    let ahead = approach.at(approach.length_m()).direction;
    let used = [turn.from, turn.to].map(|lane| network.road_of(lane));
    let counts =
        move |arm: &&Arm| !used.contains(&arm.road) && network[arm.road].class < RoadClass::Service;
    let arms = network[turn.junction].arms.iter();
    arms.filter(counts).map(move |arm| {
        let centre = &network[arm.road].centre;
        let outward = match arm.at_start {
            true => centre.at(0.0).direction,
            false => -centre.at(centre.length_m()).direction,
        };
        Vec2::new(ahead.dot(outward), ahead.perp_dot(outward))
    })
}
