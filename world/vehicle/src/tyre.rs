//! Tyre force from slip.
//!
//! Slip is a state, the twist of the carcass, and not a ratio of speeds:
//!
//! ```text
//! relaxation length × d(slip)/dt = sliding velocity − rolling speed × slip
//! ```
//!
//! On the move it settles at the usual slip ratio and slip angle. At rest it integrates the sliding velocity, so the
//! tyre is a spring and holds a slope without creeping. Both directions are scaled by their slip at peak grip and
//! limited together, which gives the friction ellipse.

use glam::Vec2;

use crate::{Grip, TyreSheet};

/// The curve's slope at zero slip over the slope of a straight line to its peak.
const SHARPNESS: f32 = 2.5;
/// A tyre is stiffer along its tread than across it.
const RELAXATION_SHARES: Vec2 = Vec2::new(0.6, 1.0);
/// Damping of the carcass at rest, as a time. It acts on changes of slip only, so it leaves steady forces alone.
const CARCASS_DAMPING_S: f32 = 0.03;
/// Grip is half way to its sliding value at this many peak slips past the peak.
const FALL_OFF_WIDTH: f32 = 3.0;
/// Below this speed, sliding is judged by its velocity instead of by a ratio that has no limit.
const SLIDING_REFERENCE_MPS: f32 = 4.0;
/// How far behind the middle of the patch a small side force acts, in wheel radii.
const PNEUMATIC_TRAIL: f32 = 0.1;

/// A tyre under one load on one surface.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Patch {
    /// Along and across the wheel.
    pub peak_n: Vec2,
    /// The slip ratio and the slip angle's tangent at which the peak comes.
    pub peak_slip: Vec2,
    relaxation_m: Vec2,
    sliding_share: f32,
    trail_m: f32,
}

/// What a tyre does at one sliding velocity.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Response {
    /// On the vehicle, along and across the wheel.
    pub force_n: Vec2,
    /// The ellipse that the force lies within.
    pub limit_n: Vec2,
    /// Of the force along the wheel against the tread's speed.
    pub slope_ns_per_m: f32,
    /// The state at the end of the step.
    pub slip: Vec2,
    /// 1 at peak grip, and more in a slide.
    pub usage: f32,
    /// How far behind the middle of the patch the side force acts.
    pub trail_m: f32,
}

impl Patch {
    pub fn new(sheet: &TyreSheet, nominal_load_n: f32, load_n: f32, grip: Grip) -> Self {
        let overload = load_n / nominal_load_n - 1.0;
        let load_factor = (1.0 - sheet.load_sensitivity * overload).max(0.5);
        let friction = Vec2::new(sheet.longitudinal_grip, sheet.lateral_grip) * grip.friction;
        let stiffness = Vec2::new(sheet.slip_stiffness, sheet.cornering_stiffness) * grip.stiffness;
        Self {
            peak_n: friction * load_factor * load_n,
            peak_slip: friction * SHARPNESS / stiffness,
            relaxation_m: RELAXATION_SHARES * sheet.relaxation_m,
            sliding_share: sheet.sliding_share,
            trail_m: PNEUMATIC_TRAIL * sheet.radius_m,
        }
    }

    /// One implicit step from `slip`. `sliding_mps` is the ground's velocity relative to the tread.
    pub fn respond(&self, slip: Vec2, sliding_mps: Vec2, rolling_mps: f32, dt: f32) -> Response {
        let rolling_mps = rolling_mps.abs();
        let scaled_sliding_mps = (sliding_mps / self.peak_slip).length();
        // Once the carcass is fully wound up the patch slides, which unwinds it as rolling does.
        let wound_up = (slip / self.peak_slip).length_squared().min(1.0);
        let unwinding_mps = rolling_mps.max(scaled_sliding_mps * wound_up * wound_up);
        let gain = dt / (self.relaxation_m + unwinding_mps * dt);
        let change = gain * (sliding_mps - slip * unwinding_mps);
        let lead = CARCASS_DAMPING_S
            / dt
            / (1.0 + 2.0 * CARCASS_DAMPING_S * unwinding_mps / self.relaxation_m);
        let scaled = (slip + change * (1.0 + lead)) / self.peak_slip;

        let slide = scaled_sliding_mps / rolling_mps.max(SLIDING_REFERENCE_MPS);
        let limit_n = self.peak_n * self.fall_off(slide);
        let amount = scaled.length();
        let secant = rise_over_slip(amount);
        Response {
            force_n: limit_n * scaled * secant,
            limit_n,
            slope_ns_per_m: limit_n.x * secant * gain.x * (1.0 + lead.x) / self.peak_slip.x,
            slip: ((slip + change) / self.peak_slip).clamp_length_max(1.0) * self.peak_slip,
            usage: amount.min(1.0).max(slide),
            trail_m: self.trail_m * (1.0 - amount).max(0.0).powi(2),
        }
    }

    fn fall_off(&self, slide: f32) -> f32 {
        let past_peak = (slide - 1.0).max(0.0) / FALL_OFF_WIDTH;
        self.sliding_share + (1.0 - self.sliding_share) / (1.0 + past_peak * past_peak)
    }
}

/// The share of peak force at `x` peak slips, divided by `x`. The share rises to exactly 1, with zero slope, at 1.
fn rise_over_slip(x: f32) -> f32 {
    if x >= 1.0 {
        return 1.0 / x;
    }
    let square = x * x;
    SHARPNESS / (1.0 + (SHARPNESS * SHARPNESS - 2.0) * square + square * square).sqrt()
}

#[cfg(test)]
impl TyreSheet {
    /// The force along and across the wheel, over the load, once a slip ratio and a slip angle have been held for a
    /// while at the nominal load.
    pub(crate) fn steady_grip(&self, slip_ratio: f32, slip_angle_rad: f32, grip: Grip) -> Vec2 {
        const SPEED_MPS: f32 = 20.0;
        let patch = Patch::new(self, 1.0, 1.0, grip);
        let slip = Vec2::new(slip_ratio, libm::tanf(slip_angle_rad));
        let settled = (slip / patch.peak_slip).clamp_length_max(1.0) * patch.peak_slip;
        patch
            .respond(settled, slip * SPEED_MPS, SPEED_MPS, crate::TICK_S)
            .force_n
    }
}
