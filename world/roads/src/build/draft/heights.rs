//! Gives links their heights: blended from an author's, or raised into ramps from their layers.

use std::collections::BinaryHeap;

use super::grading::Rise;
use super::graph::{Draft, End, Link, MarkKind, Vertex};
use super::smooth::SPACING_M;
use super::strands::{Bead, Strands};
use crate::{Path, Structure};

/// From one road's surface to that of the road above: 4.5 m of clearance, a deck, and what
/// rounding the crest takes off.
pub(super) const STOREY_M: f32 = 5.7;
const RAMP_GRADE: f32 = 0.07;
/// Within this distance of a junction's node, roads slope less.
const LANDING_M: f32 = 9.0;
const LANDING_SLOPE_SHARE: f32 = 0.5;
/// A tunnel is a full storey down from this far inside.
const PORTAL_M: f32 = 30.0;
/// Links this near by road are parts of one ramp, not one above the other.
const SAME_RAMP_M: f32 = 90.0;
const DEEPEST_LEVEL: i8 = 4;
/// How many links out from a ramp may be drawn into it.
const RAMP_REACH: usize = 2;

/// The tightest limit on one bead's height from below (or, negated, from above).
#[derive(Clone, Copy)]
struct Bound {
    /// The height demanded where it comes from.
    demand_m: f32,
    distance_m: f32,
}

impl Bound {
    const NONE: Self = Self::at(-STOREY_M * (DEEPEST_LEVEL as f32 + 1.0));

    const fn at(demand_m: f32) -> Self {
        Self {
            demand_m,
            distance_m: 0.0,
        }
    }

    fn height_m(self) -> f32 {
        self.demand_m - RAMP_GRADE * self.distance_m
    }

    fn demand(&mut self, height_m: f32) {
        self.demand_m = self.demand_m.max(height_m);
    }
}

impl Draft {
    pub(super) fn blend_heights(&mut self) {
        const SWEEPS: usize = 300;
        let knots: Vec<Vec<(f32, f32)>> = self.links.iter().map(given_heights).collect();
        let given = |vertex: &Vertex| vertex.planned.height_m;
        let mut heights: Vec<f32> = self
            .vertices
            .iter()
            .map(|vertex| given(vertex).unwrap_or(0.0))
            .collect();
        let free: Vec<usize> = (0..heights.len())
            .filter(|vertex| given(&self.vertices[*vertex]).is_none())
            .collect();
        for &vertex in (0..SWEEPS).flat_map(|_| &free) {
            let (mut sum, mut weight) = (0.0, f32::MIN_POSITIVE);
            for &end in &self.vertices[vertex].ends {
                let knot = if end.at_start {
                    knots[end.link].first()
                } else {
                    knots[end.link].last()
                };
                let (out_m, height_m) = match knot {
                    Some(&(along_m, height_m)) => (self.along_m(end, along_m), height_m),
                    None => (self.length_m(end), heights[self.tip(end.other()).vertex]),
                };
                sum += height_m / out_m.max(1.0);
                weight += 1.0 / out_m.max(1.0);
            }
            heights[vertex] = sum / weight;
        }
        for (link, inner) in knots.into_iter().enumerate() {
            let ends = End::both(link);
            let [first, last] =
                ends.map(|end| (self.along_m(end, 0.0), heights[self.tip(end).vertex]));
            let knots: Vec<_> = [first].into_iter().chain(inner).chain([last]).collect();
            let height_at = |along_m: &f32| {
                let after = knots
                    .partition_point(|knot| knot.0 < *along_m)
                    .clamp(1, knots.len() - 1);
                let ((from_m, low_m), (to_m, high_m)) = (knots[after - 1], knots[after]);
                let height_m =
                    low_m + (high_m - low_m) * (along_m - from_m) / (to_m - from_m).max(1e-3);
                let landing = |(end, knot): (End, (f32, f32))| {
                    (knot.1 - height_m) * self.landing(end, *along_m)
                };
                height_m
                    + ends
                        .into_iter()
                        .zip([first, last])
                        .map(landing)
                        .sum::<f32>()
            };
            let profile = self.links[link]
                .path
                .distances_m()
                .iter()
                .map(height_at)
                .collect();
            set_profile(&mut self.links[link], profile);
        }
    }

    /// How much of its rise from a junction a point gives up, so that the junction is flatter.
    fn landing(&self, end: End, along_m: f32) -> f32 {
        let fade_m = (self.length_m(end) / 2.0).min(6.0 * LANDING_M);
        let near = 1.0 - self.along_m(end, along_m) / fade_m;
        if self.degree(end) > 2 {
            LANDING_SLOPE_SHARE * near.max(0.0)
        } else {
            0.0
        }
    }

    /// Keeps every road on the ground but where it must pass over or under something.
    pub(super) fn raise_ramps(&mut self, strands: &Strands) {
        let [mut floors, mut ceilings] = self.railway_demands(strands);
        let stacked = self.stacked_beads(strands);
        let headroom = headroom(&floors, &ceilings, &stacked);
        self.demand_storeys(strands, &stacked, &mut floors, &mut ceilings);
        self.demand_tunnels(strands, &mut ceilings);
        self.spread_bounds(strands, &mut floors);
        self.spread_bounds(strands, &mut ceilings);
        let heights_m = floors
            .into_iter()
            .zip(ceilings)
            .map(|(floor, ceiling)| height_between(floor, ceiling));
        let mut heights_m: Vec<f32> = heights_m.chain([0.0]).collect();
        let raised = |link| {
            let mut own_m = heights_m[strands.of_link(link)].iter();
            own_m.any(|height_m| *height_m != 0.0)
        };
        let mut ramps: Vec<bool> = (0..self.links.len()).map(raised).collect();
        for contact in &strands.contacts {
            ramps[strands.beads[contact.own].link] |= heights_m[contact.other] != 0.0;
        }
        let involved = self.with_neighbours(ramps, RAMP_REACH);
        self.grade(strands, &involved, headroom, &mut heights_m);
        self.lay_on(strands, &heights_m);
    }

    /// Gives every link the heights of its beads.
    pub(super) fn lay_on(&mut self, strands: &Strands, heights_m: &[f32]) {
        for (index, link) in self.links.iter_mut().enumerate() {
            let profile = &heights_m[strands.of_link(index)];
            let before = link.path.points().iter().map(|point| point.z);
            if !before.eq(profile.iter().copied()) {
                set_profile(link, profile.to_vec());
            }
        }
    }

    /// The limits that keep roads clear of those above them, and of railways.
    pub(super) fn headroom(&self, strands: &Strands) -> Vec<Rise> {
        let [floors, ceilings] = self.railway_demands(strands);
        headroom(&floors, &ceilings, &self.stacked_beads(strands))
    }

    /// Pairs of beads, the lower first, where one road passes over another.
    fn stacked_beads(&self, strands: &Strands) -> Vec<[usize; 2]> {
        let link_of = |bead: usize| strands.beads[bead].link;
        let section = |bead: usize| &self.links[link_of(bead)].section;
        let mut stacked = Vec::new();
        for contact in strands.contacts.iter().filter(|contact| {
            contact.by_road_m > SAME_RAMP_M
                || strands.cross(link_of(contact.own), link_of(contact.other))
                    && contact.by_road_m > SAME_RAMP_M / 2.0
        }) {
            let mut pair = [contact.own, contact.other];
            pair.sort_by_key(|bead| section(*bead).layer);
            let [lower, upper] = pair.map(section);
            let gap_m = strands.beads[pair[0]]
                .position
                .distance(strands.beads[pair[1]].position);
            let overlap = gap_m < lower.half_width_m() + upper.half_width_m() + SPACING_M;
            let buried = lower.structure == Structure::Tunnel
                && gap_m < lower.half_width_m().max(upper.half_width_m());
            if lower.layer < upper.layer
                && overlap
                && (buried || strands.cross(link_of(pair[0]), link_of(pair[1])))
            {
                stacked.push(pair);
            }
        }
        stacked
    }

    fn demand_storeys(
        &self,
        strands: &Strands,
        stacked: &[[usize; 2]],
        floors: &mut [Bound],
        ceilings: &mut [Bound],
    ) {
        let link_of = |bead: usize| strands.beads[bead].link;
        let section = |bead: usize| &self.links[link_of(bead)].section;
        let mut levels = vec![0_i8; self.links.len()];
        for &[lower, upper] in (0..DEEPEST_LEVEL).flat_map(|_| stacked) {
            let (below, above) = (link_of(lower), link_of(upper));
            if section(lower).layer < 0
                && (section(upper).layer <= 0 || section(lower).structure == Structure::Tunnel)
            {
                levels[below] = levels[below]
                    .min(levels[above].min(0) - 1)
                    .max(-DEEPEST_LEVEL);
            } else {
                levels[above] = levels[above]
                    .max(levels[below].max(0) + 1)
                    .min(DEEPEST_LEVEL);
            }
        }
        for &[lower, upper] in stacked {
            floors[upper].demand(f32::from(levels[link_of(upper)]) * STOREY_M);
            ceilings[lower].demand(-f32::from(levels[link_of(lower)]) * STOREY_M);
        }
    }

    fn demand_tunnels(&self, strands: &Strands, ceilings: &mut [Bound]) {
        let in_tunnel = |link: usize| self.links[link].section.structure == Structure::Tunnel;
        let mut daylight: Vec<Bound> = strands
            .beads
            .iter()
            .map(|bead| {
                if in_tunnel(bead.link) {
                    Bound::NONE
                } else {
                    Bound::at(0.0)
                }
            })
            .collect();
        if (0..self.links.len()).any(in_tunnel) {
            self.spread_bounds(strands, &mut daylight);
        }
        for (ceiling, daylight) in ceilings.iter_mut().zip(daylight) {
            if daylight.height_m() < -RAMP_GRADE * PORTAL_M {
                ceiling.demand(STOREY_M);
            }
        }
    }

    /// Railways stay on the ground, so the road does the climbing or the dipping.
    fn railway_demands(&self, strands: &Strands) -> [Vec<Bound>; 2] {
        const HALF_TRACK_BEADS: usize = 3;
        let [mut floors, mut ceilings] = [(); 2].map(|()| vec![Bound::NONE; strands.beads.len()]);
        for railway in self
            .railways
            .as_deref()
            .unwrap_or_default()
            .iter()
            .filter(|railway| !railway.tram && railway.structure != Structure::Tunnel)
        {
            let Some(track) = Path::new(railway.points.iter().copied()) else {
                continue;
            };
            for step in 0..=(track.length_m() / SPACING_M) as usize {
                let point = track.position_at(step as f32 * SPACING_M).truncate();
                for bead in strands
                    .around(point)
                    .filter(|bead| strands.beads[*bead].position.distance(point) < SPACING_M)
                {
                    let link = strands.beads[bead].link;
                    let bounds = match (self.links[link].section.structure, railway.structure) {
                        (Structure::Bridge, Structure::Ground) => &mut floors,
                        (Structure::Tunnel, _) | (Structure::Ground, Structure::Bridge) => {
                            &mut ceilings
                        }
                        _ => continue,
                    };
                    let over = strands
                        .of_link(link)
                        .filter(|near| near.abs_diff(bead) <= HALF_TRACK_BEADS);
                    over.for_each(|near| bounds[near].demand(STOREY_M));
                }
            }
        }
        [floors, ceilings]
    }

    /// The share of the usual slope that a road may have at a bead.
    pub(super) fn slope_share(&self, bead: &Bead) -> f32 {
        let on_landing =
            |end: &End| self.degree(*end) > 2 && self.along_m(*end, bead.along_m) < LANDING_M;
        if End::both(bead.link).iter().any(on_landing) {
            LANDING_SLOPE_SHARE
        } else {
            1.0
        }
    }

    /// Lets each demand slope away along the roads.
    fn spread_bounds(&self, strands: &Strands, bounds: &mut [Bound]) {
        let key = |bound: Bound| (bound.height_m() * 1000.0) as i32;
        let demands = (0..bounds.len()).filter(|bead| key(bounds[*bead]) > key(Bound::NONE));
        let mut frontier: BinaryHeap<(i32, usize)> =
            demands.map(|bead| (key(bounds[bead]), bead)).collect();
        while let Some((_, bead)) = frontier.pop() {
            let (here, link) = (&strands.beads[bead], strands.beads[bead].link);
            let share = self.slope_share(here);
            let along = strands.flanks(bead).map(|next| {
                (
                    next,
                    share * (strands.beads[next].along_m - here.along_m).abs(),
                )
            });
            let tips = End::both(link)
                .into_iter()
                .filter(|end| strands.at_end(*end) == bead);
            let across = tips.flat_map(|end| &self.vertices[self.tip(end).vertex].ends);
            for (next, step_m) in along
                .into_iter()
                .chain(across.map(|end| (strands.at_end(*end), 0.0)))
            {
                let reached = Bound {
                    distance_m: bounds[bead].distance_m + step_m,
                    ..bounds[bead]
                };
                if reached.height_m() > bounds[next].height_m() {
                    bounds[next] = reached;
                    frontier.push((key(reached), next));
                }
            }
        }
    }
}

/// The ground comes after the last bead.
fn headroom(floors: &[Bound], ceilings: &[Bound], stacked: &[[usize; 2]]) -> Vec<Rise> {
    let ground = floors.len();
    let over_rails = (0..ground).filter(|bead| floors[*bead].demand_m > 0.0);
    let under_rails = (0..ground).filter(|bead| ceilings[*bead].demand_m > 0.0);
    let pairs = over_rails
        .map(|bead| [ground, bead])
        .chain(under_rails.map(|bead| [bead, ground]))
        .chain(stacked.iter().copied());
    let storey = |[lower, upper]: [usize; 2]| Rise {
        lower: upper,
        upper: lower,
        most_m: -STOREY_M,
    };
    pairs.map(storey).collect()
}

/// As near the ground as the bounds allow; where they clash, on the straight slope between them.
fn height_between(floor: Bound, ceiling: Bound) -> f32 {
    let (lowest_m, highest_m) = (floor.height_m(), -ceiling.height_m());
    if lowest_m <= highest_m {
        return 0.0_f32.clamp(lowest_m, highest_m);
    }
    let share = (floor.distance_m + 1e-3) / (floor.distance_m + ceiling.distance_m + 2e-3);
    floor.demand_m + (-ceiling.demand_m - floor.demand_m) * share
}

fn given_heights(link: &Link) -> Vec<(f32, f32)> {
    let knots = link.marks.iter().filter_map(|mark| match mark.kind {
        MarkKind::Height(height_m) => Some((link.along_m(mark), height_m)),
        _ => None,
    });
    let inside = 1.0..link.path.length_m() - 1.0;
    let mut knots: Vec<_> = knots.filter(|knot| inside.contains(&knot.0)).collect();
    knots.sort_by(|a, b| a.0.total_cmp(&b.0));
    knots
}

/// Rounds the crests and dips of a profile, and lays the link on it.
fn set_profile(link: &mut Link, mut profile: Vec<f32>) {
    const PASSES: usize = 12;
    for _ in 0..PASSES {
        let mut before = profile[0];
        for index in 1..profile.len() - 1 {
            let here = profile[index];
            profile[index] = (before + here + profile[index + 1]) / 3.0;
            before = here;
        }
    }
    let points = link.path.points().iter().zip(profile);
    if let Some(path) = Path::new(points.map(|(point, height_m)| point.with_z(height_m))) {
        link.path = path;
    }
}
