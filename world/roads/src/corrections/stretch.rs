//! The part of a plan's streets that runs from one junction to the next, cut out as whole ways.

use glam::Vec2;

use crate::polygon::nearest_on_segment;
use crate::{Flow, NodeControl, NodeId, StopLine, StreetPlan, TurnsOnRed, Way, WayId, ZoneExtent};

/// A way, and whether its nodes run with the stretch.
pub(super) type Piece = (WayId, bool);

impl StreetPlan {
    /// How many streets leave each node.
    pub(super) fn degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.nodes.len()];
        let ends = self
            .ways
            .iter()
            .flat_map(|way| way.nodes.windows(2))
            .flatten();
        ends.for_each(|node| degrees[node.0] += 1);
        degrees
    }

    /// Puts a node on the street that runs past a point in about some direction, and says which way that street runs.
    pub(super) fn pin(
        &mut self,
        point: Vec2,
        direction: Vec2,
        name: Option<&str>,
    ) -> Option<(NodeId, Piece)> {
        /// The builder moves a road by up to 6 m, and a mapper may have moved it since.
        const FURTHEST_M: f32 = 15.0;
        const ALIGNED: f32 = 0.7;
        const FROM_NODES_M: f32 = 0.5;
        let ways = (0..).map(WayId).zip(&self.ways);
        let named = ways.filter(|(_, way)| name.is_none() || way.name.as_deref() == name);
        let pieces = named.flat_map(|(id, way)| {
            way.nodes
                .windows(2)
                .enumerate()
                .map(move |piece| (id, piece))
        });
        let near = pieces.filter_map(|(id, (index, ends))| {
            let [from, to] = [ends[0], ends[1]].map(|node| self.nodes[node.0].position);
            let (along, nearest) = (
                (to - from).try_normalize()?,
                nearest_on_segment(from, to, point),
            );
            let inset = along * FROM_NODES_M.min(from.distance(to) / 2.0);
            (along.dot(direction).abs() > ALIGNED && nearest.distance(point) < FURTHEST_M).then(
                || {
                    (
                        id,
                        index,
                        nearest_on_segment(from + inset, to - inset, point),
                        along.dot(direction) > 0.0,
                    )
                },
            )
        });
        let (way, index, position, is_with) =
            near.min_by(|a, b| a.2.distance(point).total_cmp(&b.2.distance(point)))?;
        let node = self.add_node(position, NodeControl::Auto);
        self.ways[way.0].nodes.insert(index + 1, node);
        Some((node, (way, is_with)))
    }

    /// The stretch through a node that is inside a way, in order.
    pub(super) fn stretch_through(&mut self, node: NodeId, (way, is_with): Piece) -> Vec<Piece> {
        let degrees = self.degrees();
        let way = self.cut_out(way, node, &degrees);
        let mut pieces: Vec<Piece> = self
            .onward((way, !is_with), &degrees)
            .into_iter()
            .skip(1)
            .collect();
        pieces.reverse();
        pieces
            .iter_mut()
            .for_each(|(_, is_with)| *is_with = !*is_with);
        pieces.extend(self.onward((way, is_with), &degrees));
        pieces
    }

    /// A piece, and those that follow it up to the next junction.
    pub(super) fn onward(&mut self, first: Piece, degrees: &[u32]) -> Vec<Piece> {
        let mut pieces = vec![first];
        loop {
            let end = self.end_of(pieces[pieces.len() - 1]);
            let is_new = |way: &WayId| pieces.iter().all(|(known, _)| known != way);
            let mut ways = (0..self.ways.len()).map(WayId).filter(is_new);
            match ways.find(|way| degrees[end.0] == 2 && self.ways[way.0].nodes.contains(&end)) {
                Some(next) => {
                    let next = self.cut_out(next, end, degrees);
                    pieces.push((next, self.ways[next.0].nodes[0] == end));
                }
                None => return pieces,
            }
        }
    }

    pub(super) fn end_of(&self, (way, is_with): Piece) -> NodeId {
        let nodes = &self.ways[way.0].nodes;
        nodes[if is_with { nodes.len() - 1 } else { 0 }]
    }

    /// Cuts a way at every junction, and gives the part that has a node.
    pub(super) fn cut_out(&mut self, way: WayId, node: NodeId, degrees: &[u32]) -> WayId {
        let mut parts = vec![way];
        while let nodes = &self.ways[way.0].nodes
            && let Some(index) = (1..nodes.len() - 1).rfind(|index| degrees[nodes[*index].0] > 2)
        {
            parts.push(self.cut(way, index));
        }
        let holding = parts
            .into_iter()
            .find(|part| self.ways[part.0].nodes.contains(&node));
        holding.unwrap_or(way)
    }

    /// Gives what lies after one of a way's nodes to a new way.
    fn cut(&mut self, way: WayId, index: usize) -> WayId {
        let forget_its_end = |flow: &mut Flow| {
            flow.on_red = TurnsOnRed::default();
            flow.lanes.iter_mut().for_each(|lane| lane.arrows.clear());
        };
        let head = &mut self.ways[way.0];
        let mut tail = Way {
            nodes: head.nodes[index..].to_vec(),
            ..head.clone()
        };
        head.nodes.truncate(index + 1);
        forget_its_end(&mut head.forward);
        forget_its_end(&mut tail.backward);
        let rest = self.add_way(tail);

        let (ways, nodes) = (&self.ways, &self.ways[rest.0].nodes);
        let is_beyond = |line: &StopLine| {
            nodes[usize::from(line.forward != Some(false))..].contains(&line.node)
        };
        (self
            .lines
            .iter_mut()
            .filter(|line| line.way == way && is_beyond(line)))
        .for_each(|line| line.way = rest);
        let far_end = nodes[nodes.len() - 1];
        for turn in &mut self.turn_restrictions {
            let mut reached = turn.via;
            for link in std::mem::take(&mut turn.through) {
                let parts: &[WayId] = match (link == way, reached == far_end) {
                    (false, _) => &[link],
                    (true, false) => &[way, rest],
                    (true, true) => &[rest, way],
                };
                for part in parts {
                    let nodes = &ways[part.0].nodes;
                    reached = nodes[if nodes[0] == reached {
                        nodes.len() - 1
                    } else {
                        0
                    }];
                }
                turn.through.extend(parts);
            }
            for (end, node) in [(&mut turn.from, turn.via), (&mut turn.to, reached)] {
                if *end == way && nodes[1..].contains(&node) {
                    *end = rest;
                }
            }
        }
        for zone in &mut self.zones {
            if let ZoneExtent::Ways(covered) = &mut zone.extent
                && covered.contains(&way)
            {
                covered.push(rest);
            }
        }
        rest
    }
}
