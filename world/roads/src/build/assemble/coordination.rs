//! Keeps neighbouring lights in step, so that the short road between them empties as it is fed.

use std::collections::BTreeMap;

use super::signals;
use crate::build::sets::Sets;
use crate::{
    Control, CrossingId, JunctionId, JunctionKind, LaneId, Movement, Network, RoadClass, Turn,
};

/// A longer lane holds most of what one green sends into it.
const LONGEST_LINK_M: f32 = 70.0;
const PLATOON_MPS: f32 = 9.0;

/// Whether a road lane is short, and runs from one set of lights to another.
pub(super) fn links_lights(network: &Network, lane: LaneId) -> bool {
    let (from, to) = network.junctions_of(lane);
    let is_lit = |junction: JunctionId| network[junction].kind == JunctionKind::Signals;
    let is_short = network[lane].kind.is_motor() && network[lane].length_m() < LONGEST_LINK_M;
    from != to && is_lit(from) && is_lit(to) && is_short
}

/// Takes the crossings that each junction's lights govern.
pub(super) fn coordinate(network: &mut Network, crossings: &[Vec<CrossingId>]) {
    let mut links: Vec<LaneId> = network.lanes().map(|(id, _)| id).collect();
    links.retain(|lane| links_lights(network, *lane));
    let mut sets = Sets::new(network.junctions.len());
    for (from, to) in links.iter().map(|lane| network.junctions_of(*lane)) {
        sets.join(from.index(), to.index());
    }
    let mut groups: BTreeMap<usize, Vec<LaneId>> = BTreeMap::new();
    for lane in links {
        let root = sets.find(network.junctions_of(lane).0.index());
        groups.entry(root).or_default().push(lane);
    }
    for mut links in groups.into_values() {
        links.sort_by(|a, b| network[*a].length_m().total_cmp(&network[*b].length_m()));
        let ends = |lane: &LaneId| <[JunctionId; 2]>::from(network.junctions_of(*lane));
        let ends: Vec<[JunctionId; 2]> = links.iter().map(ends).collect();
        let plans = ends.iter().flatten().flat_map(|id| &network[*id].signals);
        let cycle_s = plans.map(|plan| plan.cycle_s).fold(0.0, f32::max);
        let mut placed: Vec<JunctionId> = Vec::new();
        // Each junction in turn is the nearest to those that already have their offsets.
        while let Some(&junction) = ends
            .iter()
            .filter(|pair| placed.is_empty() || pair.iter().any(|end| placed.contains(end)))
            .find_map(|pair| pair.iter().find(|end| !placed.contains(end)))
        {
            signals::plan(network, junction, &crossings[junction.index()], cycle_s);
            placed.push(junction);
            let joins = |pair: &[JunctionId; 2]| {
                pair.contains(&junction) && pair.iter().all(|end| placed.contains(end))
            };
            let own = links.iter().zip(&ends).filter(|(_, pair)| joins(pair));
            let own: Vec<LaneId> = own.map(|(lane, _)| *lane).collect();
            choose_offset(network, junction, &own, cycle_s);
        }
    }
}

fn choose_offset(network: &mut Network, junction: JunctionId, links: &[LaneId], cycle_s: f32) {
    let mut score_at = |second: u16| {
        if let Some(plan) = &mut network.junctions[junction.index()].signals {
            plan.offset_s = second.into();
        }
        links
            .iter()
            .map(|link| flow(network, *link, cycle_s))
            .sum::<f32>()
    };
    let scores: Vec<f32> = (0..cycle_s as u16).map(&mut score_at).collect();
    let best = (0..scores.len()).max_by(|a, b| scores[*a].total_cmp(&scores[*b]));
    score_at(best.unwrap_or(0) as u16);
}

/// The seconds of green into a link that meet green at its end, weighted by how much they matter.
fn flow(network: &Network, link: LaneId, cycle_s: f32) -> f32 {
    let lane = &network[link];
    let exit = lane.next.iter().find_map(|turn| network[*turn].turn());
    let Some((opens_s, open_s)) = exit.and_then(|turn| green(network, turn)) else {
        return 0.0;
    };
    let through = lane.previous.iter().filter_map(|feeder| {
        let turn = network[*feeder].turn()?;
        let (starts_s, lasts_s) = green(network, turn)?;
        let travel_s = (network[*feeder].length_m() + lane.length_m()) / PLATOON_MPS;
        let late_s = (starts_s + travel_s - opens_s).rem_euclid(cycle_s);
        let met_s = [late_s, late_s - cycle_s]
            .map(|from_s| ((from_s + lasts_s).min(open_s) - from_s.max(0.0)).max(0.0));
        let rank = RoadClass::Pedestrian as u8 - network[network.road_of(turn.from)].class as u8;
        let share = if turn.movement == Movement::Straight {
            1.0
        } else {
            0.4
        };
        Some((met_s[0] + met_s[1]) * f32::from(rank) * share)
    });
    through.sum::<f32>() / (lane.length_m() + 10.0)
}

/// A time at which a turn's green starts, and how long it lasts.
fn green(network: &Network, turn: &Turn) -> Option<(f32, f32)> {
    let (Control::Signal(group), Some(plan)) = (turn.control, &network[turn.junction].signals)
    else {
        return None;
    };
    let timing = plan.groups.get(usize::from(group.0))?;
    Some((timing.green_at_s - plan.offset_s, timing.green_s))
}
