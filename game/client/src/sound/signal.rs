//! The oscillators and filters that every sound is built from.

use std::f32::consts::{PI, TAU};

/// How many samples the device plays in a second. They are made at that rate, since resampling buzzes.
#[derive(Clone, Copy)]
pub struct Rate(pub u32);

impl Rate {
    pub fn sample_s(self) -> f32 {
        1.0 / self.0 as f32
    }
}

/// Arithmetic on the subnormal numbers that silence decays into is slow.
fn flushed(value: f32) -> f32 {
    if value.abs() < 1e-12 { 0.0 } else { value }
}

/// White noise between -1 and 1.
#[derive(Clone, Default)]
pub struct Noise(u32);

impl Noise {
    pub fn sample(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}

/// An oscillator whose pitch can glide without clicks.
#[derive(Clone, Default)]
pub struct Oscillator {
    turns: f32,
}

impl Oscillator {
    pub fn sine(&mut self, rate: Rate, hz: f32) -> f32 {
        self.advance(rate, hz).sin()
    }

    /// The sum of the first `count` harmonics, each as loud as `weight` says for its number.
    pub fn harmonics(
        &mut self,
        rate: Rate,
        hz: f32,
        count: u8,
        mut weight: impl FnMut(u8) -> f32,
    ) -> f32 {
        let (sine, cosine) = self.advance(rate, hz).sin_cos();
        // Each harmonic follows from the two before it, which saves a sine apiece.
        let (mut before, mut now, mut sum) = (0.0, sine, 0.0);
        for number in 1..=count {
            sum += now * weight(number);
            (before, now) = (now, 2.0 * cosine * now - before);
        }
        sum
    }

    /// From 1 down to 0, once a cycle.
    pub fn pulse(&mut self, rate: Rate, hz: f32) -> f32 {
        (1.0 - self.advance(rate, hz) / TAU).powi(4)
    }

    fn advance(&mut self, rate: Rate, hz: f32) -> f32 {
        self.turns = (self.turns + hz * rate.sample_s()).fract();
        self.turns * TAU
    }
}

/// A one-pole low-pass filter, which also smooths the steps in a control that changes once a frame.
#[derive(Clone, Default)]
pub struct LowPass(f32);

impl LowPass {
    pub fn filter(&mut self, rate: Rate, input: f32, cutoff_hz: f32) -> f32 {
        self.0 = flushed(self.0 + (input - self.0) * (TAU * cutoff_hz * rate.sample_s()).min(1.0));
        self.0
    }

    pub fn glide(&mut self, rate: Rate, target: f32) -> f32 {
        self.filter(rate, target, 9.0)
    }
}

/// A state-variable band-pass filter, for frequencies up to about an eighth of the rate.
#[derive(Clone, Default)]
pub struct BandPass {
    low: f32,
    band: f32,
}

impl BandPass {
    /// A greater `sharpness` rings for longer. White noise comes out about as loud whatever it is.
    pub fn filter(&mut self, rate: Rate, input: f32, hz: f32, sharpness: f32) -> f32 {
        // A longer step is unstable, which matters at the low rate of a headset.
        let step = (2.0 * PI * hz * rate.sample_s()).min(0.855);
        self.low = flushed(self.low + step * self.band);
        self.band = flushed(self.band + step * (input - self.low - self.band / sharpness));
        self.band / (step * sharpness).sqrt()
    }
}

/// The envelope of something struck.
#[derive(Clone, Default)]
pub struct Decay(f32);

impl Decay {
    pub fn strike(&mut self, strength: f32) {
        self.0 = self.0.max(strength);
    }

    pub fn level(&mut self, rate: Rate, lasts_s: f32) -> f32 {
        self.0 = flushed(self.0 * (1.0 - rate.sample_s() / lasts_s));
        self.0
    }
}
