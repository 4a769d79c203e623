//! Eases ramps that have no room, by letting the roads above and below share the climb.

use super::strands::Strands;
use super::{Draft, End};

const STEEPEST: f32 = 0.08;
/// Roads that are still one carriageway may differ in height by this share of their distance.
const CROSSFALL: f32 = 0.03;
/// Roads further apart than this by road are not the two halves of one fork.
const FORK_M: f32 = 90.0;
const SWEEPS: usize = 2500;
const SETTLED_M: f32 = 0.0005;
/// How many links out from a ramp may be drawn into it.
const REACH: usize = 2;

/// `upper` may stand no more than `most_m` above `lower`. A negative figure demands headroom.
pub(super) struct Rise {
    pub lower: usize,
    pub upper: usize,
    pub most_m: f32,
}

impl Draft {
    /// Projects the beads' heights onto each limit in turn until all hold. Where they cannot,
    /// headroom wins, and the excess slope is shared evenly. The last height is the ground's.
    pub(super) fn grade(&self, strands: &Strands, headroom: Vec<Rise>, heights_m: &mut [f32]) {
        let ground = heights_m.len() - 1;
        let mut rises = self.slopes(strands, heights_m);
        rises.extend(headroom);
        // The beads at a vertex share one height.
        let mut shared: Vec<usize> = (0..heights_m.len()).collect();
        for vertex in &self.vertices {
            for end in &vertex.ends {
                shared[strands.at_end(*end)] = strands.at_end(vertex.ends[0]);
            }
        }
        for _ in 0..SWEEPS {
            let mut settled = true;
            for rise in &rises {
                let (lower, upper) = (shared[rise.lower], shared[rise.upper]);
                let excess_m = heights_m[upper] - heights_m[lower] - rise.most_m;
                if excess_m > SETTLED_M {
                    let share = if lower == ground || upper == ground {
                        1.0
                    } else {
                        0.5
                    };
                    heights_m[upper] -= excess_m * share;
                    heights_m[lower] += excess_m * share;
                    heights_m[ground] = 0.0;
                    settled = false;
                }
            }
            if settled {
                break;
            }
        }
        (0..ground).for_each(|bead| heights_m[bead] = heights_m[shared[bead]]);
    }

    /// The limits on slope, on and around the links that leave the ground.
    fn slopes(&self, strands: &Strands, heights_m: &[f32]) -> Vec<Rise> {
        let raised = |link| {
            heights_m[strands.of_link(link)]
                .iter()
                .any(|height_m| *height_m != 0.0)
        };
        let mut involved: Vec<bool> = (0..self.links.len()).map(raised).collect();
        for contact in &strands.contacts {
            involved[strands.beads[contact.own].link] |= heights_m[contact.other] != 0.0;
        }
        for _ in 0..REACH {
            let meets = |end: &End| {
                self.vertices[self.tip(*end).vertex]
                    .ends
                    .iter()
                    .any(|other| involved[other.link])
            };
            involved = (0..self.links.len())
                .map(|link| End::both(link).iter().any(meets))
                .collect();
        }
        let beads = &strands.beads;
        let steps = (0..self.links.len())
            .filter(|link| involved[*link])
            .flat_map(|link| strands.of_link(link).skip(1));
        let along = steps.map(|bead| {
            let step_m = beads[bead].along_m - beads[bead - 1].along_m;
            (
                bead - 1,
                bead,
                STEEPEST * step_m * self.slope_share(&beads[bead]),
            )
        });
        let forks = strands.contacts.iter().filter_map(|contact| {
            let (own, other) = (&beads[contact.own], &beads[contact.other]);
            let gap_m = own.position.distance(other.position);
            let kerbs_m = [own, other].map(|bead| self.links[bead.link].section.half_width_m());
            let touching = gap_m < kerbs_m[0] + kerbs_m[1] + 1.0 && contact.by_road_m < FORK_M;
            let tied = involved[own.link] && touching && !strands.cross(own.link, other.link);
            tied.then_some((contact.own, contact.other, CROSSFALL * gap_m))
        });
        let both_ways = |(one, other, most_m)| {
            [(one, other), (other, one)].map(|(lower, upper)| Rise {
                lower,
                upper,
                most_m,
            })
        };
        forks.chain(along).flat_map(both_ways).collect()
    }
}
