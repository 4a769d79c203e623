//! How much torque passes from the engine to the gearbox: by pedal, or by itself.

use crate::{PowertrainSheet, TorqueConverter, approach, ramp};

/// A fully engaged clutch holds this many times the engine's peak torque.
pub(crate) const CLUTCH_RESERVE: f32 = 1.6;
/// The pedal position at which the plates touch, and that at which they are fully clamped.
pub(crate) const BITE_POINT: f32 = 0.8;
const CLAMPED_POINT: f32 = 0.02;
/// How long the lock-up takes to close.
const LOCK_UP_S: f32 = 0.3;
/// The speed ratio at which a converter stops multiplying.
const COUPLING_POINT: f32 = 0.85;

/// The share of its capacity that a clutch has at a pedal position. The cushion spring makes the start gentle.
pub(crate) fn engagement(pedal: f32) -> f32 {
    let closed = ramp(pedal, BITE_POINT, CLAMPED_POINT);
    0.25 * closed + 0.75 * closed.powi(8)
}

/// The pedal position that gives a share of the capacity: the inverse of [`engagement`].
pub(crate) fn pedal_for(share: f32) -> f32 {
    let (mut pressed, mut released) = (BITE_POINT, CLAMPED_POINT);
    for _ in 0..12 {
        let middle = (pressed + released) / 2.0;
        if engagement(middle) < share {
            pressed = middle;
        } else {
            released = middle;
        }
    }
    pressed
}

/// What an automatic coupling senses.
pub(crate) struct CouplingInput {
    pub converter: Option<TorqueConverter>,
    pub engine_rpm: f32,
    pub gearbox_rpm: f32,
    pub in_starting_gear: bool,
    /// What it should pass at idle.
    pub creep_nm: f32,
    pub clutch_nm: f32,
}

/// A torque converter or an automated clutch. Either takes up the drive as the engine speeds up, then locks.
#[derive(Debug, Clone, Default)]
pub(crate) struct AutomaticCoupling {
    pub locked: f32,
}

impl AutomaticCoupling {
    /// Its capacity, and how much it multiplies the torque.
    pub fn step(&mut self, sheet: &PowertrainSheet, input: &CouplingInput, dt: f32) -> (f32, f32) {
        let idle = sheet.idle_rpm;
        let speed_ratio = (input.gearbox_rpm / input.engine_rpm.max(1.0)).clamp(0.0, 1.0);
        if input.gearbox_rpm < 1.15 * idle {
            self.locked = 0.0;
        } else if input.gearbox_rpm > 1.3 * idle && (!input.in_starting_gear || speed_ratio > 0.95)
        {
            self.locked = approach(self.locked, 1.0, dt / LOCK_UP_S);
        }
        let TorqueConverter {
            stall_ratio,
            stall_rpm,
        } = input.converter.unwrap_or(TorqueConverter {
            stall_ratio: 1.0,
            stall_rpm: idle + 0.35 * (sheet.redline_rpm - idle),
        });
        let creep_nm =
            input.creep_nm / stall_ratio * ramp(input.engine_rpm, 0.75 * idle, 0.95 * idle);
        let take_up = ((input.engine_rpm - idle) / (stall_rpm - idle)).max(0.0);
        let slipping_nm = creep_nm + sheet.torque_nm(stall_rpm) * take_up * take_up;
        let multiplication = 1.0
            + (stall_ratio - 1.0) * ramp(speed_ratio, COUPLING_POINT, 0.0) * (1.0 - self.locked);
        (
            slipping_nm
                .max(self.locked * input.clutch_nm)
                .min(input.clutch_nm),
            multiplication,
        )
    }
}
