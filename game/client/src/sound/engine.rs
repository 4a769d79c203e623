//! An engine or an electric motor, with its starter.

use giveway_vehicle::{Energy, PowertrainSheet};

use super::signal::{BandPass, LowPass, Noise, Oscillator, Rate};

/// What an engine is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EngineState {
    /// None for an electric motor.
    pub cylinders: u8,
    pub is_diesel: bool,
    pub rpm: f32,
    pub redline_rpm: f32,
    /// The share of full torque.
    pub load: f32,
    pub is_running: bool,
    pub is_cranking: bool,
}

impl EngineState {
    /// Running off load at `rpm`.
    pub fn of(powertrain: &PowertrainSheet, rpm: f32) -> Self {
        Self {
            cylinders: if powertrain.is_electric() {
                0
            } else {
                powertrain.cylinders.max(1)
            },
            is_diesel: matches!(powertrain.energy, Energy::Diesel { .. }),
            rpm,
            redline_rpm: powertrain.redline_rpm,
            is_running: true,
            ..Self::default()
        }
    }
}

#[derive(Clone, Default)]
pub struct Engine {
    rpm: LowPass,
    load: LowPass,
    firing: LowPass,
    cranking: LowPass,
    exhaust: Oscillator,
    combustion: Oscillator,
    starter: Oscillator,
    intake: BandPass,
    clatter: BandPass,
}

impl Engine {
    pub fn sample(&mut self, rate: Rate, state: &EngineState, noise: &mut Noise) -> f32 {
        let rpm = self.rpm.glide(rate, state.rpm);
        let load = self.load.glide(rate, state.load.clamp(0.0, 1.0));
        let revs = (rpm / state.redline_rpm.max(1.0)).min(1.2);
        if state.cylinders == 0 {
            let whine = self.exhaust.harmonics(rate, rpm / 60.0 * 4.0, 3, |number| {
                [0.5, 1.0, 0.25][usize::from(number) - 1]
            });
            return whine * (revs * 12.0).min(1.0) * (0.012 + 0.03 * load);
        }
        // A four-stroke fires each cylinder once in two turns; the ear takes that rate as its pitch.
        let firing_hz = rpm / 120.0 * f32::from(state.cylinders);
        let firing = self.firing.glide(rate, f32::from(state.is_running));
        // Load opens up the higher harmonics. The odd ones, between the firing orders, are its roughness.
        let (brightness, mut level) = (0.82 + 0.1 * load, 1.0);
        let tone = self.exhaust.harmonics(rate, firing_hz / 2.0, 24, |number| {
            level *= brightness;
            level
                * if number % 2 == 0 {
                    1.0
                } else {
                    0.16 + 0.12 * load
                }
        });
        let beat = self.combustion.pulse(rate, firing_hz);
        let breath = self
            .intake
            .filter(rate, noise.sample() * beat, 260.0 + 900.0 * revs, 1.5)
            * (0.5 + 2.0 * load);
        let knock = self
            .clatter
            .filter(rate, noise.sample() * beat * beat, 2100.0, 3.0)
            * if state.is_diesel { 1.6 } else { 0.3 };
        let turning = (rpm / 350.0).min(1.0);
        let loudness = turning * (0.45 + 0.55 * firing) * (0.05 + 0.05 * revs + 0.04 * load);

        // The starter labours against each compression.
        let cranking = self.cranking.glide(rate, f32::from(state.is_cranking));
        let starter = if cranking > 1e-3 {
            self.starter
                .harmonics(rate, 215.0 - 70.0 * beat, 9, |number| {
                    1.0 / f32::from(number)
                })
        } else {
            0.0
        };
        (tone + breath + knock * firing) * loudness + starter * cranking * (0.05 + 0.09 * beat)
    }
}
