//! The working graph: a plan's ways cut and joined into links between vertices, then shaped.

mod edges;
mod gates;
mod grading;
mod graph;
mod heights;
mod hillside;
mod levelling;
mod marks;
mod read;
mod section;
mod simplify;
mod smooth;
mod spread;
mod strands;
mod tidy;

use glam::Vec2;

pub(super) use graph::{Draft, End, Link, MarkKind, Mouth};
pub(super) use section::{Section, Stream};
pub(super) use smooth::thinned;

use crate::tally::Tally;
use crate::{RoadCode, StreetPlan};

impl Draft {
    /// Smooth, separated links with heights, each knowing the signs at its ends.
    pub fn new(plan: &mut StreetPlan, code: &RoadCode) -> Self {
        let mut notes = Tally::default();
        tidy::tidy(plan, code.driving_side, &mut notes);
        let mut draft = Self::read(plan, code, notes);
        draft.simplify();
        draft.round_corners();
        let strands = strands::Strands::new(&draft, |_| true);
        if plan.nodes.iter().any(|node| node.height_m.is_some()) {
            draft.blend_heights();
        } else {
            draft.railways = Some(plan.railways.clone());
            draft.raise_ramps(&strands);
        }
        draft.spread(&strands);
        draft.close_at_gates(&plan.gates);
        draft.claim_marks();
        draft.pair_edge_roads();
        draft
    }

    fn round_corners(&mut self) {
        /// Rounding alone takes less than this, and less than the share after it, off a road.
        const ROUNDING: (f32, f32) = (30.0, 0.1);
        for link in &mut self.links {
            let drawn_m = link.path.length_m();
            smooth::round_corners(link);
            if drawn_m - link.path.length_m() > ROUNDING.0.max(ROUNDING.1 * drawn_m)
                && !link.removed
            {
                self.notes.count_example(
                    "hairpins with no room between their legs, cut short",
                    || link.description(),
                );
            }
        }
    }

    pub fn widen_hairpin(&mut self, link: usize, apex: Vec2) {
        smooth::widen_hairpin(&mut self.links[link], apex);
    }
}
