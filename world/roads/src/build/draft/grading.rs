//! Eases ramps that have no room, by letting the roads above and below share the climb.

use super::graph::{Draft, End};
use super::strands::Strands;

pub(super) const STEEPEST: f32 = 0.08;
/// Roads that are still one carriageway may differ in height by this share of their distance.
pub(super) const CROSSFALL: f32 = 0.03;
/// Roads further apart than this by road are not the two halves of one fork.
const FORK_M: f32 = 90.0;
const SWEEPS: usize = 2500;
/// After these, a slope that is still strained gives a little every so often, so that what cannot
/// be avoided is spread along the whole ramp.
const FIRM_SWEEPS: usize = 1000;
const SWEEPS_TO_GIVE: usize = 75;
const STRAIN: f32 = 0.05;
const GIVE: f32 = 0.05;
const SETTLED_M: f32 = 0.0005;

/// `upper` may stand no more than `most_m` above `lower`. A negative figure demands headroom.
pub(super) struct Rise {
    pub lower: usize,
    pub upper: usize,
    pub most_m: f32,
}

impl Rise {
    /// Keeps two beads within `most_m` of each other.
    pub fn both_ways((one, other, most_m): (usize, usize, f32)) -> [Self; 2] {
        [(one, other), (other, one)].map(|(lower, upper)| Self {
            lower,
            upper,
            most_m,
        })
    }
}

impl Draft {
    /// Projects the heights of the `involved` links' beads onto each limit in turn until all hold.
    /// Where they cannot, slopes give way to headroom.
    /// The last height is the ground's.
    pub(super) fn grade(
        &self,
        strands: &Strands,
        involved: &[bool],
        limits: Vec<Rise>,
        heights_m: &mut [f32],
    ) {
        let ground = heights_m.len() - 1;
        // The beads at a vertex share one height, which any link that is not involved holds still.
        let mut shared: Vec<usize> = (0..heights_m.len()).collect();
        let beads = strands.beads.iter();
        let mut free: Vec<bool> = beads.map(|bead| involved[bead.link]).collect();
        free.push(false);
        for vertex in &self.vertices {
            for end in &vertex.ends {
                let first = strands.at_end(vertex.ends[0]);
                shared[strands.at_end(*end)] = first;
                free[first] &= involved[end.link];
            }
        }
        let mut rises = self.slopes(strands, involved);
        rises.extend(limits);
        for rise in &mut rises {
            (rise.lower, rise.upper) = (shared[rise.lower], shared[rise.upper]);
        }
        rises.retain(|rise| free[rise.lower] || free[rise.upper]);
        for sweep in 0..SWEEPS {
            let mut settled = true;
            let gives = sweep >= FIRM_SWEEPS && sweep % SWEEPS_TO_GIVE == 0;
            for rise in &mut rises {
                let excess_m = heights_m[rise.upper] - heights_m[rise.lower] - rise.most_m;
                if excess_m > SETTLED_M {
                    let [lower, upper] = [rise.lower, rise.upper].map(|bead| f32::from(free[bead]));
                    heights_m[rise.upper] -= excess_m * upper / (lower + upper);
                    heights_m[rise.lower] += excess_m * lower / (lower + upper);
                    settled = false;
                    if gives && rise.most_m > 0.0 && excess_m > STRAIN * rise.most_m {
                        rise.most_m *= 1.0 + GIVE;
                    }
                }
            }
            if settled {
                break;
            }
        }
        (0..ground).for_each(|bead| heights_m[bead] = heights_m[shared[bead]]);
    }

    /// Some links, and all that lie within `reach` links of them.
    pub(super) fn with_neighbours(&self, mut links: Vec<bool>, reach: usize) -> Vec<bool> {
        for _ in 0..reach {
            let meets = |end: &End| {
                let mut ends = self.vertices[self.tip(*end).vertex].ends.iter();
                !self.links[end.link].removed && ends.any(|other| links[other.link])
            };
            links = (0..self.links.len())
                .map(|link| End::both(link).iter().any(meets))
                .collect();
        }
        links
    }

    fn slopes(&self, strands: &Strands, involved: &[bool]) -> Vec<Rise> {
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
        forks.chain(along).flat_map(Rise::both_ways).collect()
    }
}
