//! Regrades the ramps round a junction whose mouths are too far apart in height to pave between.

use glam::Vec2;

use super::grading::{Rise, STEEPEST};
use super::graph::{Draft, Link, Mouth};
use super::strands::Strands;
use crate::polygon::nearest_on_segment;
use crate::{Path, ease};

/// How many links out from a junction may be regraded.
const REACH: usize = 4;
/// Two mouths may differ by this much more than they should, before anything is done about it.
const SLACK_M: f32 = 0.12;
const SLACK_GRADE: f32 = 0.03;
/// Bending roads by more than half of this could take the headroom from under them.
const LARGEST_CLOSED_M: f32 = 0.5;

impl Draft {
    /// Takes the mouths of each junction.
    pub fn level_junctions(&mut self, junctions: &[Vec<Mouth>]) {
        if self.has_authors_heights() {
            return;
        }
        let pairs = junctions.iter().flat_map(|mouths| {
            (0..mouths.len())
                .flat_map(move |one| (0..one).map(move |other| [mouths[one], mouths[other]]))
        });
        let mut uneven = vec![false; self.links.len()];
        for pair in pairs.clone() {
            // One more try makes up for what levelling its neighbours has done to it.
            if self.is_a_step(pair)
                && self.levelled.iter().filter(|tried| **tried == pair).count() < 2
            {
                self.levelled.push(pair);
                pair.iter().for_each(|(end, _)| uneven[end.link] = true);
            }
        }
        if !uneven.contains(&true) {
            return;
        }
        let involved = self.with_neighbours(uneven, REACH);
        let strands = Strands::new(self, |link| involved[link]);
        let bead = |(end, out_m): Mouth| {
            let distances_m = self.links[end.link].path.distances_m();
            let along_m = self.along_m(end, out_m);
            let after = distances_m.partition_point(|at_m| *at_m < along_m);
            let after = after.clamp(1, distances_m.len() - 1);
            let nearer_before = along_m < distances_m[after - 1].midpoint(distances_m[after]);
            strands.of_link(end.link).start + after - usize::from(nearer_before)
        };
        let ties = (pairs.clone())
            .filter(|pair| pair.iter().any(|(end, _)| involved[end.link]))
            .map(|pair| (bead(pair[0]), bead(pair[1]), STEEPEST * self.gap_m(pair)));
        let mut limits = self.headroom(&strands);
        limits.extend(ties.flat_map(Rise::both_ways));
        let points = self.links.iter().flat_map(|link| link.path.points());
        let mut heights_m: Vec<f32> = points.map(|point| point.z).chain([0.0]).collect();
        self.grade(&strands, &involved, limits, &mut heights_m);
        let mut wanted = vec![[(0.0, 0.0); 2]; self.links.len()];
        for &(end, out_m) in junctions.iter().flatten() {
            let along_m = self.along_m(end, out_m);
            wanted[end.link][end.index()] = (along_m, heights_m[bead((end, out_m))]);
        }
        self.lay_on(&strands, &heights_m);
        for (index, link) in self.links.iter_mut().enumerate() {
            if involved[index] && wanted[index][0].0 < wanted[index][1].0 {
                meet_mouths(link, wanted[index]);
            }
        }
        pairs.for_each(|pair| self.close_step(pair));
    }

    fn is_a_step(&self, pair: [Mouth; 2]) -> bool {
        let step_m = (self.height_m(pair[0]) - self.height_m(pair[1])).abs() - SLACK_M;
        step_m > 0.0 && step_m > (STEEPEST + SLACK_GRADE) * self.gap_m(pair)
    }

    /// Where grading has left a small step, on which a bumper would catch, each road is bent by half of it.
    fn close_step(&mut self, pair: [Mouth; 2]) {
        let heights_m = pair.map(|mouth| self.height_m(mouth));
        let rise_m = heights_m[1] - heights_m[0];
        if !self.is_a_step(pair) || rise_m.abs() > LARGEST_CLOSED_M {
            return;
        }
        let half_m = (rise_m - rise_m.signum() * STEEPEST * self.gap_m(pair)) / 2.0;
        let wanted_m = [heights_m[0] + half_m, heights_m[1] - half_m];
        for ((end, out_m), height_m) in pair.into_iter().zip(wanted_m) {
            let middle_m = out_m.midpoint(self.length_m(end));
            let mut mouths = [
                (self.along_m(end, out_m), height_m),
                (self.along_m(end, middle_m), self.height_m((end, middle_m))),
            ];
            mouths.sort_by(|a, b| a.0.total_cmp(&b.0));
            if middle_m - out_m > half_m.abs() / STEEPEST {
                meet_mouths(&mut self.links[end.link], mouths);
            }
        }
    }

    pub(super) fn height_m(&self, (end, out_m): Mouth) -> f32 {
        self.links[end.link].frame(self.along_m(end, out_m)).0.z
    }

    /// Between the nearest parts of two mouths.
    pub(super) fn gap_m(&self, mouths: [Mouth; 2]) -> f32 {
        let [own, theirs] = mouths.map(|(end, out_m)| {
            let half_width_m = self.section(end).half_width_m();
            [-1.0, 1.0].map(|side| {
                self.outward(end, out_m)
                    .shifted(side * half_width_m)
                    .position
            })
        });
        let gaps_m = |kerbs: [Vec2; 2], [right, left]: [Vec2; 2]| {
            kerbs.map(|kerb| nearest_on_segment(right, left, kerb).distance(kerb))
        };
        let gaps_m = gaps_m(own, theirs).into_iter().chain(gaps_m(theirs, own));
        gaps_m.fold(f32::MAX, f32::min)
    }
}

/// Rounding a profile moves its mouths, so this bends it back. Each is a distance and a height.
fn meet_mouths(link: &mut Link, mouths: [(f32, f32); 2]) {
    const BLEND_M: f32 = 20.0;
    let [first, last] =
        mouths.map(|(along_m, height_m)| (along_m, height_m - link.frame(along_m).0.z));
    let blend_m = BLEND_M.min(last.0 - first.0);
    let points = link.path.points().iter().zip(link.path.distances_m());
    let bent = points.map(|(point, along_m)| {
        let lift_m = first.1 * ease(1.0 - (along_m - first.0) / blend_m)
            + last.1 * ease(1.0 - (last.0 - along_m) / blend_m);
        point.with_z(point.z + lift_m)
    });
    if let Some(path) = Path::new(bent) {
        link.path = path;
    }
}
