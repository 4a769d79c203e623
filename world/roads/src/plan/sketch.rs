//! Small plans drawn in code, for tests, benchmarks and rules' examples.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::{NodeControl, NodeId, PlanNode, RoadClass, StreetPlan, Way, WayId};

/// The corners of a ring drawn by [`StreetPlan::roundabout`]; a multiple of its four arms.
const RING_CORNERS: usize = 24;
/// West, east, south and north: the order of every sketch's arms.
const COMPASS: [Vec2; 4] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y];

impl StreetPlan {
    /// Adds a node.
    pub fn add_node(&mut self, position: Vec2, control: NodeControl) -> NodeId {
        self.nodes.push(PlanNode {
            position,
            control,
            ..PlanNode::default()
        });
        NodeId(self.nodes.len() - 1)
    }

    /// Adds a way.
    pub fn add_way(&mut self, way: Way) -> WayId {
        self.ways.push(way);
        WayId(self.ways.len() - 1)
    }

    /// The same plan, with every way changed by `change`.
    pub fn with_ways(mut self, change: impl FnMut(Way) -> Way) -> Self {
        self.ways = self.ways.into_iter().map(change).collect();
        self
    }

    /// One street from west to east between map edges, through node 0 at the origin.
    pub fn straight(length_m: f32) -> Self {
        let mut plan = Self::default();
        let middle = plan.add_node(Vec2::ZERO, NodeControl::Auto);
        let west = plan.add_node(Vec2::NEG_X * length_m / 2.0, NodeControl::MapEdge);
        let east = plan.add_node(Vec2::X * length_m / 2.0, NodeControl::MapEdge);
        plan.add_way(Way::new(RoadClass::Tertiary, [west, middle, east]));
        plan
    }

    /// Four arms from map edges to node 0 at the origin: ways 0 to 3 come from the west, east,
    /// south and north. West to east is the major road.
    pub fn crossroads(arm_m: f32, control: NodeControl) -> Self {
        Self::star(4, arm_m, control)
    }

    /// As [`Self::crossroads`], without the northern arm.
    pub fn t_junction(arm_m: f32, control: NodeControl) -> Self {
        Self::star(3, arm_m, control)
    }

    /// A one-lane ring round the origin (way 4), with arms as in [`Self::crossroads`].
    pub fn roundabout(radius_m: f32, arm_m: f32) -> Self {
        let mut plan = Self::default();
        let corner = |index| Vec2::from_angle(TAU * index as f32 / RING_CORNERS as f32) * radius_m;
        let ring: Vec<NodeId> = (0..RING_CORNERS)
            .map(|index| plan.add_node(corner(index), NodeControl::Auto))
            .collect();
        for (outward, quarter) in COMPASS.into_iter().zip([2, 0, 3, 1]) {
            let edge = plan.add_node(outward * (radius_m + arm_m), NodeControl::MapEdge);
            let entry = ring[quarter * RING_CORNERS / 4];
            plan.add_way(Way::new(RoadClass::Tertiary, [edge, entry]));
        }
        let closed = ring.iter().chain(&ring[..1]).copied();
        let mut way = Way::new(RoadClass::Tertiary, closed).with_lanes(1, 0);
        way.roundabout = true;
        plan.add_way(way);
        plan
    }

    /// `columns` by `rows` junctions round the origin, every street running on to a map edge.
    pub fn grid(columns: usize, rows: usize, block_m: f32, control: NodeControl) -> Self {
        let mut plan = Self::default();
        let middle = Vec2::new(columns as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        for index in 0..columns * rows {
            let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
            plan.add_node((cell - middle) * block_m, control);
        }
        for row in 0..rows {
            let junctions = (0..columns).map(|column| NodeId(row * columns + column));
            plan.add_through_street(junctions.collect(), Vec2::X * block_m);
        }
        for column in 0..columns {
            let junctions = (0..rows).map(|row| NodeId(row * columns + column));
            plan.add_through_street(junctions.collect(), Vec2::Y * block_m);
        }
        plan
    }

    fn add_through_street(&mut self, mut nodes: Vec<NodeId>, overrun: Vec2) {
        let (Some(first), Some(last)) = (nodes.first(), nodes.last()) else {
            return;
        };
        let (first, last) = (self.nodes[first.0].position, self.nodes[last.0].position);
        nodes.insert(0, self.add_node(first - overrun, NodeControl::MapEdge));
        nodes.push(self.add_node(last + overrun, NodeControl::MapEdge));
        self.add_way(Way::new(RoadClass::Tertiary, nodes));
    }

    fn star(arms: usize, arm_m: f32, control: NodeControl) -> Self {
        let mut plan = Self::default();
        let middle = plan.add_node(Vec2::ZERO, control);
        for outward in &COMPASS[..arms] {
            let edge = plan.add_node(*outward * arm_m, NodeControl::MapEdge);
            let class = if outward.y == 0.0 {
                RoadClass::Secondary
            } else {
                RoadClass::Tertiary
            };
            plan.add_way(Way::new(class, [edge, middle]));
        }
        plan
    }
}
