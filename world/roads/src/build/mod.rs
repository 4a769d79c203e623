//! Builds a town from its plan.
//!
//! 1. [`draft`] cuts the plan into smooth links with heights, pushed apart where they overlap.
//! 2. [`site`] gathers vertices into junctions, and trims the links until every turn fits.
//! 3. [`assemble`] draws the lanes. While any is at fault, [`repair`] changes the draft and step 2 runs
//!    again. A town with surveyed heights is then laid on its hills. Last come outlines, conflicts, priorities,
//!    crossings and signal plans.
//! 4. [`fittings`] adds zones, places and the start.
//!
//! Work that is spread over the cores is gathered in order, so a town is the same on any machine.

mod assemble;
mod curve;
mod draft;
mod fittings;
mod repair;
mod sets;
mod site;
#[cfg(test)]
mod tests;

use giveway_assets::{Problem, Result};

use crate::{LaneIndex, MappedWays, RoadCode, StreetPlan, Town};
use assemble::Assembly;
use draft::Draft;
use repair::Repair;
use site::{Layout, SiteCache, Standing};

/// After this many rounds, roads that are still at fault are closed.
const GENTLE_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 16;
/// No land by the sea is lower than this.
const SHORE_M: f32 = 1.5;

/// `progress` hears of shares from 0 to 1.
pub(crate) fn build(mut plan: StreetPlan, code: &RoadCode, progress: &dyn Fn(f32)) -> Result<Town> {
    let code = &code.in_regions(&plan.regions);
    let mut draft = Draft::new(&mut plan, code);
    progress(0.3);
    let (layout, mut assembly) = lay_out(&mut draft, code, &|share| progress(0.3 + 0.6 * share));
    if plan.relief.is_surveyed() {
        if plan.has_sea {
            plan.relief.raise_to(SHORE_M);
        }
        draft.lay_on_hills(
            &layout.mouths(),
            &assembly.network,
            &mut plan.railways,
            &plan.relief,
        );
        assembly = Assembly::new(&draft, &layout, code);
    }
    for _ in 0..assembly.add_spanning_rules(&draft, &layout) {
        (draft.notes).count("turn restrictions whose ways do not join up, ignored");
    }
    note_compromises(&mut draft, &layout);
    let mut network = assembly.finish(&draft, &layout);
    if plan.relief.is_surveyed() {
        fittings::fit_ground(&mut plan, &network);
    }
    let lane_index = LaneIndex::new(&network);
    fittings::tidy_features(&mut plan, &mut draft.notes);
    let start = fittings::choose_start(&network, &lane_index, plan.start).ok_or_else(|| {
        Problem::new(format!(
            "{} has no road that a car can drive along",
            plan.name
        ))
    })?;
    let places = fittings::connect_places(
        &network,
        &lane_index,
        std::mem::take(&mut plan.places),
        start,
        &mut draft.notes,
    );
    let home = plan
        .home
        .map(|position| fittings::own_home(&network, &lane_index, position));
    fittings::add_zones(&mut network, &lane_index, &plan, &places);
    fittings::set_flashing(&mut network);
    progress(1.0);
    Ok(Town {
        mapped: MappedWays::of(&plan, code),
        name: plan.name,
        network,
        lane_index,
        places,
        labels: plan.labels,
        signposts: Default::default(),
        buildings: plan.buildings,
        furnishings: plan.furnishings,
        areas: plan.areas,
        railways: plan.railways,
        gates: plan.gates,
        cameras: plan.cameras,
        relief: plan.relief,
        projection: plan.projection,
        attribution: plan.attribution,
        start,
        home,
        warnings: plan
            .warnings
            .into_iter()
            .chain(draft.notes.into_warnings())
            .chain(
                (plan.misfits.iter())
                    .map(|what| format!("a correction no longer fits the map: {what}")),
            )
            .collect(),
        misfits: plan.misfits,
    })
}

fn lay_out(draft: &mut Draft, code: &RoadCode, progress: &dyn Fn(f32)) -> (Layout, Assembly) {
    let (mut round, mut cache) = (0, SiteCache::default());
    loop {
        round += 1;
        let layout = Layout::new(draft, &mut cache);
        draft.level_junctions(&layout.mouths());
        let assembly = Assembly::new(draft, &layout, code);
        let overlaps = assembly.network.overlaps();
        // Curing an overlap moves lanes, so their other faults wait until none is left.
        let faults = match overlaps.is_empty() {
            true => assembly.network.course_faults(),
            false => Vec::new(),
        };
        progress(1.0 - 1.0 / (1 + round) as f32);
        let repair = Repair {
            layout: &layout,
            assembly: &assembly,
            only_close: round > GENTLE_ROUNDS,
        };
        if round == MOST_ROUNDS || !repair.apply(draft, &overlaps, &faults) {
            for _ in 0..overlaps.len() + faults.len() {
                draft.notes.count("faults that could not be repaired");
            }
            return (layout, assembly);
        }
    }
}

fn note_compromises(draft: &mut Draft, layout: &Layout) {
    for site in &layout.sites {
        for _ in site
            .routes
            .iter()
            .filter(|route| route.standing == Standing::TooSharp)
        {
            let place = || format!("one at ({:.0}, {:.0})", site.centre.x, site.centre.y);
            draft
                .notes
                .count_example("turns too sharp for a car, left out", place);
        }
    }
}
