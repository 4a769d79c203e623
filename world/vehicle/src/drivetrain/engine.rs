//! The engine or motor, and its fuel.

use super::Hub;
use crate::{Controls, Energy, PowertrainSheet, RAD_PER_S_PER_RPM, follow, ramp};

/// As a share of the idle speed.
const STALL_SHARE: f32 = 0.5;
const CRANKING_SHARE: f32 = 0.4;
/// How long the starter turns before the engine fires, and how long it then has to reach its idle.
const CRANKING_S: f32 = 0.5;
const CATCHING_S: f32 = 0.8;
/// The starter's torque at rest, as a share of the engine's peak.
const STARTER_TORQUE: f32 = 0.5;
/// The idle governor opens fully when the engine is this share below its idle.
const GOVERNOR_DROOP: f32 = 0.2;
/// The share of full torque that is there at once. The rest builds over the sheet's response time, and lingers.
const UNBOOSTED: f32 = 0.6;
const BOOST_DECAY_S: f32 = 0.8;
const THROTTLE_LAG_S: f32 = 0.04;
/// The limiter closes over this last share of the red line.
const LIMITER_BAND: f32 = 0.02;
/// Friction and pumping as shares of peak torque: at rest, and more at the red line.
const FRICTION: (f32, f32) = (0.07, 0.13);
/// A motor's braking with the pedal up, as a share of its torque.
const REGENERATION: f32 = 0.25;
const MOTOR_EFFICIENCY: f32 = 0.9;
/// Work done on the pistons per litre: heating value times indicated efficiency.
const PETROL_J_PER_LITRE: f32 = 32.0e6 * 0.38;
const DIESEL_J_PER_LITRE: f32 = 36.0e6 * 0.44;
const J_PER_KWH: f32 = 3.6e6;

#[derive(Debug, Clone)]
pub(crate) struct Engine {
    pub hub: Hub,
    pub running: bool,
    pub stalled: bool,
    pub cranking_s: f32,
    /// The share of full torque that it is making.
    pub load: f32,
    /// Litres or kilowatt-hours. One tick uses too little for an `f32` to notice.
    pub fuel: f64,
    pub fuel_used: f64,
    pub peak_nm: f32,
    opening: f32,
    /// The most that the opening can be for now.
    boost: f32,
    catching_s: f32,
}

impl Engine {
    pub fn new(sheet: &PowertrainSheet) -> Self {
        Self {
            hub: Hub {
                inertia_kgm2: sheet.inertia_kgm2,
                speed: sheet.idle_rpm * RAD_PER_S_PER_RPM,
                ..Hub::default()
            },
            running: true,
            stalled: false,
            cranking_s: 0.0,
            load: 0.0,
            fuel: sheet.energy.capacity().into(),
            fuel_used: 0.0,
            peak_nm: sheet.peak_torque_nm(),
            opening: 0.0,
            boost: UNBOOSTED,
            catching_s: 0.0,
        }
    }

    pub fn rpm(&self) -> f32 {
        self.hub.speed / RAD_PER_S_PER_RPM
    }

    /// What it takes to turn it with the pedal up.
    pub fn braking_nm(&self, sheet: &PowertrainSheet) -> f32 {
        let speed_share = self.rpm().abs() / sheet.redline_rpm;
        if sheet.is_electric() {
            return REGENERATION * sheet.torque_nm(self.rpm()) * ramp(speed_share, 0.03, 0.1);
        }
        self.peak_nm * (FRICTION.0 + FRICTION.1 * speed_share)
    }

    /// A part-open throttle fills a slow engine better than a fast one. Below 1, the pedal does more early on.
    fn pedal_bend(&self, sheet: &PowertrainSheet) -> f32 {
        if sheet.is_electric() {
            1.0
        } else {
            0.35 + 1.25 * self.rpm().abs() / sheet.redline_rpm
        }
    }

    /// The pedal position that gives `torque_nm` at the present speed, with the share of power that damage has left.
    pub fn pedal_for(&self, sheet: &PowertrainSheet, torque_nm: f32, health: f32) -> f32 {
        let braking_nm = self.braking_nm(sheet);
        let opening = ramp(torque_nm, -braking_nm, sheet.torque_nm(self.rpm()) * health);
        let bend = self.pedal_bend(sheet);
        opening * bend / (1.0 - opening + opening * bend)
    }

    /// Sets the hub's torque and friction for this step. `health` is the share of power that damage has left.
    pub fn burn(
        &mut self,
        sheet: &PowertrainSheet,
        controls: &Controls,
        pedal: f32,
        health: f32,
        dt: f32,
    ) {
        self.start_or_stop(sheet, controls, dt);
        let rpm = self.rpm();
        let wanted = pedal / (pedal + (1.0 - pedal) * self.pedal_bend(sheet));
        let boost_lag_s = if wanted > self.boost {
            sheet.response_s
        } else {
            BOOST_DECAY_S
        };
        self.boost = follow(self.boost, wanted.max(UNBOOSTED), boost_lag_s, dt);
        self.opening = follow(self.opening, wanted.min(self.boost), THROTTLE_LAG_S, dt);

        let braking_nm = self.braking_nm(sheet);
        let lugging = if sheet.is_electric() {
            1.0
        } else {
            (rpm / sheet.idle_rpm).clamp(0.5, 1.0)
        };
        let full_nm = sheet.torque_nm(rpm) * lugging * health + braking_nm;
        let governor = match sheet.is_electric() {
            true => 0.0,
            false => (braking_nm / full_nm + (1.0 - rpm / sheet.idle_rpm) / GOVERNOR_DROOP)
                .clamp(0.0, 1.0),
        };
        let limiter = 1.0 - ramp(rpm / sheet.redline_rpm, 1.0 - LIMITER_BAND, 1.0);
        self.load = if self.running {
            (governor + self.opening * (1.0 - governor)) * limiter
        } else {
            0.0
        };
        self.hub.drive_nm = self.load * full_nm;
        self.hub.friction_nm = braking_nm;
        self.consume(sheet.energy, dt);
        if self.cranking_s > 0.0 {
            self.hub.drive_nm +=
                STARTER_TORQUE * self.peak_nm * ramp(rpm / sheet.idle_rpm, CRANKING_SHARE, 0.0);
        }
    }

    fn start_or_stop(&mut self, sheet: &PowertrainSheet, controls: &Controls, dt: f32) {
        let live = controls.ignition && self.fuel > 0.0;
        if sheet.is_electric() {
            self.running = live;
            return;
        }
        let idle_share = self.rpm() / sheet.idle_rpm;
        let cranking = controls.starter && controls.ignition && !self.running;
        self.cranking_s = if cranking { self.cranking_s + dt } else { 0.0 };
        self.catching_s = (self.catching_s - dt).max(0.0);
        if self.cranking_s > CRANKING_S && idle_share > CRANKING_SHARE / 2.0 {
            self.catching_s = CATCHING_S;
        }
        // Anything that turns it fast enough starts it, so it can be bump-started.
        let running = live && (idle_share > STALL_SHARE || self.catching_s > 0.0);
        self.stalled = live && !running && (self.stalled || self.running);
        self.running = running;
    }

    fn consume(&mut self, energy: Energy, dt: f32) {
        let turned_rad = self.hub.speed.abs() * dt;
        let used = match energy {
            Energy::Petrol { .. } => self.hub.drive_nm * turned_rad / PETROL_J_PER_LITRE,
            Energy::Diesel { .. } => self.hub.drive_nm * turned_rad / DIESEL_J_PER_LITRE,
            Energy::Battery { .. } if !self.running => 0.0,
            Energy::Battery { .. } => {
                let work_j = (self.hub.drive_nm - self.hub.friction_nm) * turned_rad;
                (work_j / MOTOR_EFFICIENCY).max(work_j * MOTOR_EFFICIENCY) / J_PER_KWH
            }
        };
        let left = (self.fuel - f64::from(used)).clamp(0.0, energy.capacity().into());
        self.fuel_used += self.fuel - left;
        self.fuel = left;
    }
}
