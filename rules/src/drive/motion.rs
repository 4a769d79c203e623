//! Recovers a smooth motion from recorded points, and how far it can be trusted.

use glam::{DMat3, DVec2, DVec3};

/// A track is good to a lane's width if a second's points average to this scatter and are no further apart.
const PRECISE_SCATTER_M: f64 = 0.08;
const PRECISE_INTERVAL_S: f64 = 1.05;
/// A phone's drift is smooth, so its scatter understates its error.
const LEAST_GPS_SCATTER_M: f64 = 0.6;
/// The fit reaches far enough for scatter to leave this much error in the speed, within bounds.
const SPEED_ERROR_MPS: f64 = 0.03;
const REACH_S: (f64, f64) = (0.15, 4.0);
/// Between two points a vehicle may have braked and pulled away again at about this rate.
const UNSEEN_BRAKING_MPS2: f64 = 1.0;
/// Over a longer gap than this, and than several intervals, nothing is known.
const LONGEST_GAP_S: f64 = 3.0;
/// No road vehicle is faster, or gains speed faster.
const FASTEST_MPS: f64 = 120.0;
const HARDEST_MPS2: f64 = 15.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fix {
    pub time_s: f64,
    pub position: DVec2,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub position: DVec2,
    pub velocity: DVec2,
    pub acceleration: DVec2,
    /// The speed that the vehicle cannot have been much below.
    pub least_speed_mps: f64,
}

pub(super) struct Motion {
    fixes: Vec<Fix>,
    interval_s: f64,
    scatter_m: f64,
    reach_s: f64,
    pub is_precise: bool,
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

impl Motion {
    pub fn new(fixes: Vec<Fix>, is_gps: bool) -> Self {
        let interval_s = median(fixes.windows(2).map(|pair| pair[1].time_s - pair[0].time_s));
        let fixes = without_held_fixes(fixes);
        let mut scatter_m = scatter_m(&fixes);
        let interval_s = interval_s.max(median(
            fixes.windows(2).map(|pair| pair[1].time_s - pair[0].time_s),
        ));
        let is_precise = !is_gps
            && scatter_m * interval_s.max(0.1).sqrt() < PRECISE_SCATTER_M
            && interval_s < PRECISE_INTERVAL_S;
        if !is_precise {
            scatter_m = scatter_m.max(LEAST_GPS_SCATTER_M);
        }
        // The slope of a fit through points within ±reach has an error of scatter × √(1.5 interval / reach³).
        let wanted_s = libm::cbrt(1.5 * interval_s * (scatter_m / SPEED_ERROR_MPS).powi(2));
        let reach_s = wanted_s.clamp(REACH_S.0, REACH_S.1).max(1.6 * interval_s);
        Self {
            fixes: without_outliers(&fixes, scatter_m),
            interval_s,
            scatter_m,
            reach_s,
            is_precise,
        }
    }

    /// The motion at one time, from a parabola through the points around it.
    pub fn at(&self, time_s: f64) -> Option<State> {
        let window = self.window(time_s)?;
        let origin = window[0].position;
        let (mut normal, mut sums) = (DMat3::ZERO, [DVec3::ZERO; 2]);
        for fix in window {
            let ahead_s = fix.time_s - time_s;
            let powers = DVec3::new(1.0, ahead_s, ahead_s * ahead_s / 2.0);
            // Tapered, so that the fit does not jump as points enter and leave it.
            let weighted = powers * (1.0 - (ahead_s / self.reach_s).powi(2)).max(0.01);
            normal += DMat3::from_cols(
                weighted * powers.x,
                weighted * powers.y,
                weighted * powers.z,
            );
            sums[0] += weighted * (fix.position.x - origin.x);
            sums[1] += weighted * (fix.position.y - origin.y);
        }
        if window.len() < 3 {
            normal.z_axis.z += 1e6;
        }
        let inverse = normal.inverse();
        let [east, north] = sums.map(|sum| inverse * sum);
        let velocity = DVec2::new(east.y, north.y);
        let speed_error_mps = self.scatter_m * inverse.y_axis.y.sqrt();
        let doubt_mps = if self.is_precise {
            self.doubt_near_rest_mps(velocity.length(), speed_error_mps)
        } else {
            1.0 + 4.0 * speed_error_mps
        };
        let state = State {
            position: origin + DVec2::new(east.x, north.x),
            velocity,
            acceleration: DVec2::new(east.z, north.z),
            least_speed_mps: (velocity.length() - doubt_mps).max(0.0),
        };
        (velocity.length() < FASTEST_MPS && state.position.is_finite()).then_some(state)
    }

    /// A fit rounds off a short stop, so a speed near nothing is given the benefit of the doubt.
    fn doubt_near_rest_mps(&self, speed_mps: f64, speed_error_mps: f64) -> f64 {
        let rounded_off_mps = UNSEEN_BRAKING_MPS2 * self.reach_s / 2.0;
        if speed_mps < rounded_off_mps + 0.3 {
            speed_mps
        } else {
            speed_error_mps
        }
    }

    /// The points to fit at one time: none from across a gap, and at least three where there are.
    fn window(&self, time_s: f64) -> Option<&[Fix]> {
        let fixes = &self.fixes;
        let is_joined = |earlier: usize| {
            let (from, to) = (fixes[earlier], fixes[earlier + 1]);
            let gap_s = to.time_s - from.time_s;
            gap_s <= LONGEST_GAP_S.max(4.0 * self.interval_s)
                && from.position.distance(to.position) < FASTEST_MPS * gap_s + 6.0 * self.scatter_m
        };
        let mut last = fixes
            .partition_point(|fix| fix.time_s < time_s)
            .clamp(1, fixes.len().checked_sub(1).filter(|last| *last > 0)?);
        let mut first = last - 1;
        if !is_joined(first) {
            return None;
        }
        while first > 0
            && is_joined(first - 1)
            && (time_s - fixes[first - 1].time_s <= self.reach_s || last - first < 2)
        {
            first -= 1;
        }
        while last + 1 < fixes.len()
            && is_joined(last)
            && (fixes[last + 1].time_s - time_s <= self.reach_s || last - first < 2)
        {
            last += 1;
        }
        Some(&fixes[first..=last])
    }
}

/// How far a fix lies from the line between its neighbours in time.
fn deviation(before: Fix, fix: Fix, after: Fix) -> DVec2 {
    fix.position
        - before.position.lerp(
            after.position,
            (fix.time_s - before.time_s) / (after.time_s - before.time_s),
        )
}

/// The standard deviation of a coordinate's error. A change in deviation cancels steady acceleration.
fn scatter_m(fixes: &[Fix]) -> f64 {
    /// The median length of that change, for independent errors of 1 m in each coordinate.
    const MEDIAN_CHANGE_M: f64 = 2.63;
    let moving = fixes
        .windows(4)
        .filter(|four| four[0].position != four[3].position);
    median(moving.map(|four| {
        deviation(four[0], four[1], four[2]).distance(deviation(four[1], four[2], four[3]))
    })) / MEDIAN_CHANGE_M
}

/// A logger that writes faster than its receiver repeats each position, and then leaps.
fn without_held_fixes(fixes: Vec<Fix>) -> Vec<Fix> {
    /// Nothing starts from rest at this speed.
    const LEAP_MPS: f64 = 3.0;
    const LONGEST_HOLD_S: f64 = 2.0;
    let runs: Vec<&[Fix]> = fixes.chunk_by(|a, b| a.position == b.position).collect();
    let kept = runs.iter().enumerate().map(|(index, run)| {
        let (first, last) = (run[0], run[run.len() - 1]);
        let leaps = runs.get(index + 1).is_some_and(|next| {
            last.position.distance(next[0].position) > LEAP_MPS * (next[0].time_s - last.time_s)
        });
        if leaps && last.time_s - first.time_s < LONGEST_HOLD_S {
            &run[..1]
        } else {
            run
        }
    });
    kept.flatten().copied().collect()
}

/// Drops each fix that lies further from its neighbours' line than any vehicle could swerve.
fn without_outliers(fixes: &[Fix], scatter_m: f64) -> Vec<Fix> {
    let excess_m = |index: usize| {
        let [before, fix, after] = *fixes.get(index.checked_sub(1)?..index + 2)? else {
            return None;
        };
        let possible_m =
            HARDEST_MPS2 * (fix.time_s - before.time_s) * (after.time_s - fix.time_s) / 2.0;
        Some(deviation(before, fix, after).length() - possible_m.min(6.0) - 6.0 * scatter_m - 0.05)
    };
    let is_outlier = |index: usize| {
        excess_m(index).is_some_and(|own_m| {
            own_m > 0.0
                && [index - 1, index + 1]
                    .into_iter()
                    .filter_map(excess_m)
                    .all(|other_m| other_m < own_m)
        })
    };
    (0..fixes.len())
        .filter(|index| !is_outlier(*index))
        .map(|index| fixes[index])
        .collect()
}
