//! Which gear is in, and when an automatic changes it.

use crate::{GearLever, PowertrainSheet, RAD_PER_S_PER_RPM, follow};

/// A gear in the opposite direction engages below this speed.
const REVERSING_MPS: f32 = 2.0;
/// An automatic stays in a gear at least this long, unless the engine would over-rev or labour.
const SHORTEST_HOLD_S: f32 = 1.0;
/// How long an automatic remembers a heavy foot.
const DEMAND_MEMORY_S: f32 = 1.0;
/// Without the clutch, a gear goes in only when the speeds differ by less than this.
const SYNCHRO_RPM: f32 = 250.0;

/// What the gearbox can sense.
pub(crate) struct ShiftInput {
    pub lever: GearLever,
    pub speed_mps: f32,
    pub throttle: f32,
    pub engine_rpm: f32,
    /// The driver works the clutch, and has not pressed it.
    pub clutch_engaged: bool,
    /// The vehicle works the clutch.
    pub automated: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Gears {
    /// Negative for reverse, 0 for neutral.
    pub engaged: i8,
    /// What is left of an automated change.
    pub changing_s: f32,
    /// The lever is being forced without the clutch.
    pub grinding: bool,
    pub wheel_radius_m: f32,
    /// Since the last change.
    pub held_s: f32,
    demand: f32,
}

/// Engine speed over wheel speed in a gear.
pub(crate) fn ratio(sheet: &PowertrainSheet, gear: i8) -> f32 {
    sheet.final_drive
        * match gear {
            0 => 0.0,
            ..0 => -sheet.reverse,
            1.. => sheet.gears[gear as usize - 1],
        }
}

impl Gears {
    pub fn new(wheel_radius_m: f32) -> Self {
        Self {
            wheel_radius_m,
            held_s: f32::INFINITY,
            ..Self::default()
        }
    }

    pub fn rpm_in(&self, sheet: &PowertrainSheet, gear: i8, speed_mps: f32) -> f32 {
        ratio(sheet, gear) * speed_mps / self.wheel_radius_m / RAD_PER_S_PER_RPM
    }

    /// The forward gear that suits this speed and the way the throttle is being used.
    pub fn best(&self, sheet: &PowertrainSheet, speed_mps: f32) -> i8 {
        let (idle, redline, top) = (sheet.idle_rpm, sheet.redline_rpm, sheet.gears.len() as i8);
        let urge = self.demand * self.demand;
        let gentle = (idle + 0.27 * (redline - idle))
            .max(2.3 * idle)
            .min(0.9 * redline);
        let up_rpm = gentle + (0.97 * redline - gentle) * urge;
        let rpm = |gear| self.rpm_in(sheet, gear, speed_mps);
        let mut gear = self.engaged.max(1);
        while gear < top && rpm(gear) > up_rpm && rpm(gear + 1) > 1.4 * idle {
            gear += 1;
        }
        while gear > 1 && (rpm(gear - 1) < (0.72 + 0.1 * urge) * up_rpm || rpm(gear) < 1.2 * idle) {
            gear -= 1;
        }
        gear
    }

    pub fn shift(&mut self, sheet: &PowertrainSheet, input: &ShiftInput, dt: f32) {
        let lag_s = if input.throttle > self.demand {
            0.15
        } else {
            DEMAND_MEMORY_S
        };
        self.demand = follow(self.demand, input.throttle, lag_s, dt);
        self.changing_s = (self.changing_s - dt).max(0.0);
        self.held_s += dt;
        self.grinding = false;
        let wanted = self.wanted(sheet, input);
        if wanted == self.engaged {
            return;
        }
        let mismatch_rpm = (self.rpm_in(sheet, wanted, input.speed_mps) - input.engine_rpm).abs();
        let by_hand = input.lever != GearLever::Drive || self.engaged <= 0;
        if wanted != 0 && input.clutch_engaged && by_hand && mismatch_rpm > SYNCHRO_RPM {
            (self.engaged, self.grinding) = (0, true);
            return;
        }
        let on_the_move = wanted != 0 && input.speed_mps.abs() > REVERSING_MPS;
        self.changing_s = if input.automated && on_the_move {
            sheet.shift_s
        } else {
            0.0
        };
        (self.engaged, self.held_s) = (wanted, 0.0);
    }

    fn wanted(&self, sheet: &PowertrainSheet, input: &ShiftInput) -> i8 {
        let rpm = |gear| self.rpm_in(sheet, gear, input.speed_mps);
        let gear = match input.lever {
            GearLever::Park | GearLever::Neutral | GearLever::Gear(0) => 0,
            GearLever::Reverse => -1,
            GearLever::Gear(gear) => usize::from(gear).min(sheet.gears.len()) as i8,
            GearLever::Drive => {
                let comfortable =
                    (sheet.idle_rpm..0.95 * sheet.redline_rpm).contains(&rpm(self.engaged));
                let settling = self.engaged > 0
                    && self.held_s < SHORTEST_HOLD_S + sheet.shift_s
                    && comfortable;
                if settling {
                    self.engaged
                } else {
                    self.best(sheet, input.speed_mps)
                }
            }
        };
        if gear.signum() != self.engaged.signum()
            && f32::from(gear.signum()) * input.speed_mps < -REVERSING_MPS
        {
            return 0;
        }
        if input.automated && rpm(gear) > sheet.redline_rpm {
            self.engaged
        } else {
            gear
        }
    }
}
