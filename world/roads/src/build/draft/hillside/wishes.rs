//! Finds the heights that best meet many wishes, each about a weighted sum of a few of them.
//!
//! The cost is a sum of squares, so it is lowered by conjugate gradients. Limits are an augmented Lagrangian: after each
//! round, one that is still broken pushes harder. Most of a town settles in two rounds, and the rest are spent on what has not.

use std::ops::RangeInclusive;

const ROUNDS: usize = 16;
const STEPS_A_ROUND: usize = 20;
/// How hard a limit pushes at first, how much harder in each round after that, and at most.
const FIRMNESS: f32 = 1000.0;
const FIRMER: f32 = 1.7;
const FIRMEST: f32 = 100_000.0;
/// A height is left alone once it has moved less than the first in a round, its limits hold to the second, and the same
/// goes for all within so many wishes of it.
const STILL_M: f32 = 0.25;
const SETTLED_M: f32 = 0.02;
const NEIGHBOURS_FREED: usize = 2;
const FAR_M: f32 = 1.0;

/// Up to four heights, by their places in the list, each with its weight.
pub(super) type Sum = [(u32, f32); 4];

#[derive(Clone, Copy)]
struct Wish {
    sum: Sum,
    /// What the sum should be, and the cost of each square metre that it is out by.
    aim_m: f32,
    pull: f32,
    /// What it must be.
    least_m: f32,
    most_m: f32,
    /// How far those have been drawn in, to make up for what they give.
    drawn_in_m: f32,
}

impl Wish {
    fn of(&self, heights_m: &[f32]) -> f32 {
        (self.sum.iter())
            .map(|(index, weight)| heights_m[*index as usize] * weight)
            .sum()
    }

    fn touches(&self, is_free: &[bool]) -> bool {
        self.sum.iter().any(|(index, _)| is_free[*index as usize])
    }

    fn set_free(&self, is_free: &mut [bool]) {
        self.sum
            .iter()
            .for_each(|(index, _)| is_free[*index as usize] = true);
    }

    fn excess_m(&self, sum_m: f32) -> f32 {
        let sum_m = sum_m + self.drawn_in_m;
        (sum_m - self.most_m).max(0.0) + (sum_m - self.least_m).min(0.0)
    }

    /// The slope and the curvature of its cost.
    fn cost_at(&self, sum_m: f32, firmness: f32) -> (f32, f32) {
        let excess_m = self.excess_m(sum_m);
        (
            self.pull * (sum_m - self.aim_m) + firmness * excess_m,
            self.pull + if excess_m == 0.0 { 0.0 } else { firmness },
        )
    }
}

#[derive(Default)]
pub(super) struct Wishes(Vec<Wish>);

impl Wishes {
    pub const ANY: RangeInclusive<f32> = f32::MIN..=f32::MAX;

    pub fn add(
        &mut self,
        parts: &[(u32, f32)],
        (aim_m, pull): (f32, f32),
        limits_m: RangeInclusive<f32>,
    ) {
        let mut sum = [(parts[0].0, 0.0); 4];
        sum[..parts.len()].copy_from_slice(parts);
        self.0.push(Wish {
            sum,
            aim_m,
            pull,
            least_m: *limits_m.start(),
            most_m: *limits_m.end(),
            drawn_in_m: 0.0,
        });
    }

    /// Moves the heights from a first guess to the best.
    pub fn grant(mut self, heights_m: &mut [f32]) {
        let (mut firmness, mut is_free) = (FIRMNESS, vec![true; heights_m.len()]);
        for _ in 0..ROUNDS {
            let before_m = heights_m.to_vec();
            self.part_with(&is_free, heights_m)
                .descend(heights_m, &is_free, firmness);
            for ((is_free, now_m), before_m) in is_free.iter_mut().zip(&*heights_m).zip(before_m) {
                *is_free = (now_m - before_m).abs() > STILL_M;
            }
            let firmer = FIRMER.min(FIRMEST / firmness);
            for wish in &mut self.0 {
                let excess_m = wish.excess_m(wish.of(heights_m));
                if (excess_m - wish.drawn_in_m).abs() > SETTLED_M {
                    wish.set_free(&mut is_free);
                }
                wish.drawn_in_m = excess_m / firmer;
            }
            firmness *= firmer;
            if !is_free.contains(&true) {
                break;
            }
            for _ in 0..NEIGHBOURS_FREED {
                let was_free = is_free.clone();
                let touched = self
                    .0
                    .iter()
                    .filter(|wish| wish.pull > 0.0 && wish.touches(&was_free));
                touched.for_each(|wish| wish.set_free(&mut is_free));
            }
        }
    }

    /// Those that bear on the free heights, less limits that are far from being met.
    fn part_with(&self, is_free: &[bool], heights_m: &[f32]) -> Self {
        let matters = |wish: &&Wish| {
            let sum_m = wish.of(heights_m);
            wish.pull > 0.0
                || [-FAR_M, FAR_M]
                    .iter()
                    .any(|off_m| wish.excess_m(sum_m + off_m) != 0.0)
        };
        Self(
            self.0
                .iter()
                .filter(|wish| wish.touches(is_free))
                .filter(matters)
                .copied()
                .collect(),
        )
    }

    /// One round.
    fn descend(&self, heights_m: &mut [f32], is_free: &[bool], firmness: f32) {
        let count = heights_m.len();
        let free: Vec<usize> = (0..count).filter(|index| is_free[*index]).collect();
        let mut sums_m: Vec<f32> = self.0.iter().map(|wish| wish.of(heights_m)).collect();
        let mut stiffness = vec![1.0; count];
        for (wish, sum_m) in self.0.iter().zip(&sums_m) {
            let curvature = wish.cost_at(*sum_m, firmness).1;
            (wish.sum.iter()).for_each(|(index, weight)| {
                stiffness[*index as usize] += curvature * weight * weight
            });
        }
        let [mut slope, mut last_slope, mut way] = [(); 3].map(|()| vec![0.0_f32; count]);
        let (mut rates, mut last_size) = (vec![0.0; sums_m.len()], f64::MAX);
        for _ in 0..STEPS_A_ROUND {
            for (wish, sum_m) in self.0.iter().zip(&sums_m) {
                let force = wish.cost_at(*sum_m, firmness).0;
                (wish.sum.iter())
                    .for_each(|(index, weight)| slope[*index as usize] += force * weight);
            }
            let (mut size, mut change) = (0.0, 0.0);
            for &index in &free {
                let eased = slope[index] / stiffness[index];
                size += f64::from(eased * slope[index]);
                change += f64::from(eased * (slope[index] - last_slope[index]));
            }
            let kept = (change / std::mem::replace(&mut last_size, size)).max(0.0) as f32;
            for &index in &free {
                way[index] = kept * way[index] - slope[index] / stiffness[index];
                last_slope[index] = std::mem::take(&mut slope[index]);
            }
            (rates.iter_mut().zip(&self.0)).for_each(|(rate, wish)| *rate = wish.of(&way));
            let Some(step) = self.best_step(&sums_m, &rates, firmness) else {
                break;
            };
            free.iter()
                .for_each(|index| heights_m[*index] += step * way[*index]);
            (sums_m.iter_mut().zip(&rates)).for_each(|(sum_m, rate)| *sum_m += step * rate);
        }
    }

    /// By Newton's method, which is exact until a limit is met or left.
    fn best_step(&self, sums_m: &[f32], rates: &[f32], firmness: f32) -> Option<f32> {
        const MOST_TRIES: usize = 6;
        let mut step = 0.0_f32;
        for _ in 0..MOST_TRIES {
            let (mut slope, mut curvature) = (0.0, 0.0);
            for ((wish, sum_m), rate) in self.0.iter().zip(sums_m).zip(rates) {
                let cost = wish.cost_at(sum_m + step * rate, firmness);
                slope += f64::from(cost.0 * rate);
                curvature += f64::from(cost.1 * rate * rate);
            }
            let change = Some((slope / curvature) as f32).filter(|change| change.is_finite())?;
            step -= change;
            if change.abs() < 0.2 * step.abs() {
                break;
            }
        }
        Some(step)
    }
}
