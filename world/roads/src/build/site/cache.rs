//! Keeps sites from one round of building to the next, since a repair changes few of them.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Site;
use crate::NodeControl;
use crate::build::draft::{Draft, End};

/// All that a repair can change about a link at a site.
#[derive(PartialEq)]
struct EndState {
    end: End,
    control: NodeControl,
    is_inner: bool,
    takes_cars: [bool; 2],
    least_trim_m: f32,
    /// It stands for the link's shape.
    length_m: f32,
}

/// By their vertices.
#[derive(Default)]
pub(in crate::build) struct SiteCache(BTreeMap<Vec<usize>, (Vec<EndState>, Site)>);

impl SiteCache {
    /// A site for each group of vertices.
    pub(super) fn sites(
        &mut self,
        draft: &Draft,
        groups: Vec<Vec<usize>>,
        is_inner: &[bool],
    ) -> Vec<Site> {
        let state = |&end: &End| EndState {
            end,
            control: draft.vertices[draft.tip(end).vertex].planned.control,
            is_inner: is_inner[end.link],
            takes_cars: [draft.arriving(end), draft.leaving(end)].map(|lanes| lanes.takes_cars()),
            least_trim_m: draft.tip(end).least_trim_m,
            length_m: draft.length_m(end),
        };
        let afresh = |vertices: &Vec<usize>| {
            let ends = vertices.iter().flat_map(|at| &draft.vertices[*at].ends);
            let states: Vec<EndState> = ends.map(state).collect();
            let is_kept = self.0.get(vertices).is_some_and(|kept| kept.0 == states);
            (!is_kept).then(|| {
                let site = Site::new(draft, vertices.clone(), is_inner);
                (vertices.clone(), (states, site))
            })
        };
        let fresh: Vec<_> = groups.par_iter().filter_map(afresh).collect();
        self.0.extend(fresh);
        groups.iter().map(|group| self.0[group].1.clone()).collect()
    }
}
