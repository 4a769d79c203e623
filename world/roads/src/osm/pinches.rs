//! Gives a way without a lane count as many lanes as the road on each side of it.
//!
//! Mappers often skip a short piece of a wide road, which would otherwise throttle all of it.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::{Flow, LaneKind, NodeId, PlanLane, StreetPlan};

/// A longer run of ways without counts may really be narrower, unless it is on a ring.
const LONGEST_PINCH_M: f32 = 150.0;
const MOST_WAYS: usize = 12;
/// The cosine of the sharpest bend at which a road still carries on.
const STRAIGHT_ON: f32 = 0.6;

/// A way, and whether it is travelled in the order of its nodes.
type Travel = (usize, bool);

struct Roads<'a> {
    plan: &'a StreetPlan,
    guessed: &'a [bool],
    /// What starts from each node, whether or not traffic may go that way.
    starting: BTreeMap<NodeId, Vec<Travel>>,
}

/// `guessed` says for each way whether its count is absent.
pub(super) fn widen_pinches(plan: &mut StreetPlan, guessed: &[bool]) {
    let drawn = (0..plan.ways.len()).filter(|way| plan.ways[*way].nodes.len() > 1);
    let travels = drawn.flat_map(|way| [(way, true), (way, false)]);
    let mut roads = Roads {
        plan,
        guessed,
        starting: BTreeMap::new(),
    };
    for travel in travels.clone() {
        let (node, _) = roads.start(travel);
        roads.starting.entry(node).or_default().push(travel);
    }
    let pinches = travels.filter(|travel| guessed[travel.0] && roads.lanes(*travel) > 0);
    let missing: Vec<(Travel, usize)> = pinches
        .filter_map(|travel| Some((travel, roads.missing_lanes(travel)?)))
        .collect();
    for ((way, forward), count) in missing {
        let way = &mut plan.ways[way];
        let flow = if forward {
            &mut way.forward
        } else {
            &mut way.backward
        };
        flow.lanes.extend(Flow::general(count).lanes);
    }
}

fn reversed((way, forward): Travel) -> Travel {
    (way, !forward)
}

impl Roads<'_> {
    fn lanes(&self, (way, forward): Travel) -> usize {
        let way = &self.plan.ways[way];
        let flow = if forward { &way.forward } else { &way.backward };
        let general = |lane: &&PlanLane| lane.kind == LaneKind::General;
        flow.lanes.iter().filter(general).count()
    }

    /// The first node, and the direction in which it is left.
    fn start(&self, (way, forward): Travel) -> (NodeId, Vec2) {
        let nodes = &self.plan.ways[way].nodes;
        let last = nodes.len() - 1;
        let [first, second] = if forward { [0, 1] } else { [last, last - 1] }.map(|at| nodes[at]);
        let step = self.plan.nodes[second.0].position - self.plan.nodes[first.0].position;
        (first, step.normalize_or_zero())
    }

    fn missing_lanes(&self, travel: Travel) -> Option<usize> {
        let (ahead, ahead_m) = self.next_counted(travel);
        let (behind, behind_m) = self.next_counted(reversed(travel));
        let way = &self.plan.ways[travel.0];
        let pinch_m = behind_m + self.plan.length_m(way) + ahead_m;
        let lanes = match [ahead, behind.map(reversed)].map(|next| Some(self.lanes(next?))) {
            [Some(ahead), Some(behind)] => ahead.min(behind),
            // The road ends or divides on one side. More lanes on the other are for turning.
            [ahead, behind] => ahead.or(behind)?.min(2),
        };
        lanes
            .checked_sub(self.lanes(travel))
            .filter(|_| way.roundabout || pinch_m < LONGEST_PINCH_M)
    }

    /// The first way further along the same road that has a count, and the distance to it or to
    /// the road's end.
    fn next_counted(&self, mut travel: Travel) -> (Option<Travel>, f32) {
        let character = |travel: Travel| {
            let way = &self.plan.ways[travel.0];
            let flows = [travel, reversed(travel)].map(|travel| self.lanes(travel) > 0);
            let rank = (!way.roundabout).then_some((way.class, way.slip));
            (flows, rank)
        };
        let mut distance_m = 0.0;
        for _ in 0..MOST_WAYS {
            let (node, back) = self.start(reversed(travel));
            let straightness = |next: &Travel| -back.dot(self.start(*next).1);
            let alike = self.starting[&node].iter().copied().filter(|next| {
                character(*next) == character(travel) && straightness(next) > STRAIGHT_ON
            });
            match alike.max_by(|a, b| straightness(a).total_cmp(&straightness(b))) {
                Some(next) if self.guessed[next.0] => travel = next,
                next => return (next, distance_m),
            }
            distance_m += self.plan.length_m(&self.plan.ways[travel.0]);
        }
        (None, f32::INFINITY)
    }
}
