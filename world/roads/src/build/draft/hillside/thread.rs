//! A road or a railway as a row of evenly spaced heights.

use std::ops::RangeInclusive;

use glam::Vec3;

use super::wishes::Wishes;
use crate::{Path, Relief, Structure};

/// The upward or downward pull that a crest or a dip may give at the limit.
const MOST_HEAVE_MPS2: f32 = 1.6;
/// A profile ignores what the ground does within so many seconds' drive, and within this distance anyway.
const SMOOTHED_S: f32 = 1.6;
const SMOOTHED_M: f32 = 16.0;
/// The same for its wish to be level, which is all that shapes a bridge or a tunnel.
const LEVELLED_M: f32 = 12.0;
const KNOTS_PER_SMOOTHING: f32 = 2.2;
/// A tunnel is this far under the ground, once it is as far from its ends as the second.
const COVER_M: f32 = 7.5;
const PORTAL_M: f32 = 40.0;

#[derive(Clone)]
pub(super) struct Thread {
    first: u32,
    steps: u32,
    /// The part of its path that it covers.
    pub from_m: f32,
    pub step_m: f32,
    pub speed_mps: f32,
}

impl Thread {
    /// Adds its knots to a list of heights, at zero.
    pub fn new(span_m: RangeInclusive<f32>, speed_mps: f32, heights_m: &mut Vec<f32>) -> Self {
        const SHORTEST_M: f32 = 0.5;
        let length_m = (span_m.end() - span_m.start()).max(SHORTEST_M);
        let steps = (length_m * KNOTS_PER_SMOOTHING / smoothed_m(speed_mps))
            .round()
            .max(1.0);
        let first = heights_m.len() as u32;
        heights_m.resize(heights_m.len() + steps as usize + 1, 0.0);
        Self {
            first,
            steps: steps as u32,
            from_m: *span_m.start(),
            step_m: length_m / steps,
            speed_mps,
        }
    }

    pub fn length_m(&self) -> f32 {
        self.steps as f32 * self.step_m
    }

    /// Each knot, and how far along the path it is.
    pub fn knots(&self) -> impl Iterator<Item = (u32, f32)> {
        (0..=self.steps).map(|step| (self.first + step, self.from_m + step as f32 * self.step_m))
    }

    /// The knot at one end, and the one next to it.
    pub fn end(&self, at_start: bool) -> [u32; 2] {
        match at_start {
            true => [self.first, self.first + 1],
            false => [self.first + self.steps, self.first + self.steps - 1],
        }
    }

    pub fn covers(&self, along_m: f32) -> bool {
        (0.0..=self.length_m()).contains(&(along_m - self.from_m))
    }

    /// The knots on each side of a place, with the share of each.
    pub fn at(&self, along_m: f32) -> [(u32, f32); 2] {
        let place = ((along_m - self.from_m) / self.step_m).clamp(0.0, self.steps as f32);
        let before = (place as u32).min(self.steps - 1);
        let share = place - before as f32;
        [
            (self.first + before, 1.0 - share),
            (self.first + before + 1, share),
        ]
    }

    /// What it costs to change its grade over one step, and the most by which it may.
    pub fn bending(&self) -> (f32, f32) {
        const SLOWEST_MPS: f32 = 10.0;
        let smoothed_m = smoothed_m(self.speed_mps);
        let step_m = self.step_m.max(smoothed_m / KNOTS_PER_SMOOTHING);
        let most = MOST_HEAVE_MPS2 / self.speed_mps.max(SLOWEST_MPS).powi(2) * self.step_m;
        (smoothed_m.powi(4) / step_m, most)
    }

    /// Wishes it smooth, and on, over or under the ground. It is no steeper than a grade, up to so far from its middle.
    pub fn wish(
        &self,
        path: &Path,
        structure: Structure,
        (steepest, aside_m): (f32, f32),
        relief: &Relief,
        wishes: &mut Wishes,
    ) {
        /// Against a road's wish to be on the ground, this is a tunnel's to be only just under it.
        const SHALLOW_SHARE: f32 = 0.001;
        let (bending, most_change) = self.bending();
        let most_sag_m = most_change * self.step_m;
        for (knot, along_m) in self.knots() {
            let ground_m = relief.height_m(path.position_at(along_m).truncate());
            let inside_m = (along_m - self.from_m).min(self.from_m + self.length_m() - along_m);
            let aim = match structure {
                Structure::Ground => Some((ground_m, self.step_m)),
                Structure::Tunnel if inside_m > PORTAL_M => {
                    Some((ground_m - COVER_M, SHALLOW_SHARE * self.step_m))
                }
                Structure::Tunnel | Structure::Bridge => None,
            };
            if let Some(aim) = aim {
                wishes.add(&[(knot, 1.0)], aim, Wishes::ANY);
            }
            if knot > self.first {
                // The inside of a bend is the shorter way, and so the steeper.
                let ways =
                    [0.0, 0.5, 1.0].map(|back| path.at(along_m - back * self.step_m).direction);
                let turn_rad = 2.0 * ways[0].distance(ways[1]).max(ways[1].distance(ways[2]));
                let most_rise_m =
                    steepest * (self.step_m - turn_rad * aside_m).max(self.step_m / 3.0);
                let levelling = (0.0, LEVELLED_M.powi(2) / self.step_m);
                wishes.add(
                    &[(knot - 1, -1.0), (knot, 1.0)],
                    levelling,
                    -most_rise_m..=most_rise_m,
                );
            }
            if knot > self.first + 1 {
                let sag = [(knot - 2, 1.0), (knot - 1, -2.0), (knot, 1.0)];
                wishes.add(
                    &sag,
                    (0.0, bending / self.step_m.powi(2)),
                    -most_sag_m..=most_sag_m,
                );
            }
        }
    }

    /// The points of a path at its heights, on a curve through the knots. Beyond its ends it runs straight on.
    pub fn lift<'a>(
        &'a self,
        path: &'a Path,
        heights_m: &'a [f32],
    ) -> impl Iterator<Item = Vec3> + 'a {
        let own_m = &heights_m[self.first as usize..][..=self.steps as usize];
        let last = self.steps as usize;
        let rise_m = move |knot: usize| {
            let (before, after) = (knot.saturating_sub(1), last.min(knot + 1));
            (own_m[after] - own_m[before]) / (after - before) as f32
        };
        path.points()
            .iter()
            .zip(path.distances_m())
            .map(move |(point, along_m)| {
                let place = (along_m - self.from_m) / self.step_m;
                let knot = (place as usize).min(last - 1);
                let (share, chord_m) = (place - knot as f32, own_m[knot + 1] - own_m[knot]);
                let inside = share.clamp(0.0, 1.0);
                let bow_m = (1.0 - inside) * (rise_m(knot) - chord_m)
                    - inside * (rise_m(knot + 1) - chord_m);
                point.with_z(own_m[knot] + share * chord_m + inside * (1.0 - inside) * bow_m)
            })
    }
}

fn smoothed_m(speed_mps: f32) -> f32 {
    SMOOTHED_M.max(SMOOTHED_S * speed_mps)
}
