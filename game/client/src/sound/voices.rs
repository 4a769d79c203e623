//! Tyres, air, weather, warnings, switches and blows.

use super::signal::{BandPass, Decay, LowPass, Noise, Oscillator, Rate};

/// What a vehicle's tyres are doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TyreState {
    /// Nothing while in the air.
    pub speed_mps: f32,
    /// From 0 on asphalt to 1 on cobbles or gravel, or for tracks.
    pub roughness: f32,
    pub wetness: f32,
    /// From 0 within the limit of grip to 1 in a full slide.
    pub slide: f32,
}

#[derive(Clone, Default)]
pub struct Tyres {
    speed: LowPass,
    slide: LowPass,
    rumble: BandPass,
    roar: BandPass,
    spray: BandPass,
    joints: Oscillator,
    waver: LowPass,
    squeal: Oscillator,
}

impl Tyres {
    pub fn sample(&mut self, rate: Rate, state: &TyreState, noise: &mut Noise) -> f32 {
        const JOINTS_PER_M: f32 = 3.0;
        let speed = self.speed.glide(rate, state.speed_mps.abs());
        let slide = self.slide.glide(rate, state.slide);
        let pace = (speed / 30.0).min(1.5);
        let bumps = 1.0 + 9.0 * state.roughness * self.joints.pulse(rate, speed * JOINTS_PER_M);
        let rolling = self
            .rumble
            .filter(rate, noise.sample() * bumps, 90.0 + 2.0 * speed, 1.2)
            * 0.16
            + self.roar.filter(
                rate,
                noise.sample() * bumps.sqrt(),
                500.0 + 12.0 * speed,
                0.9,
            ) * (0.07 + 0.2 * slide)
            + self.spray.filter(rate, noise.sample(), 3800.0, 0.9) * 0.11 * state.wetness;
        // Only dry, hard ground makes rubber sing; on anything else a slide just roars.
        let singing = slide * (1.0 - state.roughness) * (1.0 - state.wetness).powi(2);
        let waver = self.waver.filter(rate, noise.sample(), 25.0) * 1500.0;
        let squeal = self
            .squeal
            .harmonics(rate, 1050.0 - 200.0 * slide + waver, 3, |number| {
                1.0 / f32::from(number * number)
            });
        rolling * pace.max(slide * 0.4) + squeal * singing * 0.16
    }
}

#[derive(Clone, Default)]
pub struct Air {
    speed: LowPass,
    gust: LowPass,
    rush: BandPass,
    hiss: BandPass,
    drop: Decay,
    patter: BandPass,
}

impl Air {
    pub fn wind(&mut self, rate: Rate, speed_mps: f32, noise: &mut Noise) -> f32 {
        let speed = self.speed.glide(rate, speed_mps.abs());
        let gust = 1.0 + self.gust.filter(rate, noise.sample(), 0.8) * 35.0;
        self.rush
            .filter(rate, noise.sample(), 250.0 + 14.0 * speed, 0.7)
            * gust
            * (0.004 + 0.16 * (speed / 40.0).powi(2).min(1.6))
    }

    /// A hiss outside, and drops on the roof inside.
    pub fn rain(&mut self, rate: Rate, rain: f32, enclosure: f32, noise: &mut Noise) -> f32 {
        if noise.sample() > 1.0 - 220.0 * rate.sample_s() * rain {
            self.drop.strike(noise.sample().abs());
        }
        let patter = self.patter.filter(
            rate,
            noise.sample() * self.drop.level(rate, 0.003),
            1300.0,
            2.0,
        );
        self.hiss.filter(rate, noise.sample(), 4500.0, 0.8) * rain * 0.05 * (1.0 - 0.7 * enclosure)
            + patter * (0.08 + 0.2 * enclosure)
    }
}

/// A horn and a siren.
#[derive(Clone, Default)]
pub struct Warnings {
    horn: LowPass,
    notes: [Oscillator; 2],
    siren: LowPass,
    wail: Oscillator,
    speaker: Oscillator,
}

impl Warnings {
    /// `pitch` is 1 for a car that is standing still.
    pub fn horn(&mut self, rate: Rate, is_on: bool, pitch: f32) -> f32 {
        let level = self.horn.filter(rate, f32::from(is_on), 30.0);
        if level < 1e-4 {
            return 0.0;
        }
        // Two reeds a third apart, loudest in the harmonics that the ear hears best.
        let reed = |note: &mut Oscillator, hz: f32| {
            note.harmonics(rate, hz * pitch, 8, |number| {
                [1.0, 0.6, 0.5, 0.5, 0.55, 0.5, 0.3, 0.15][usize::from(number) - 1]
            })
        };
        (reed(&mut self.notes[0], 410.0) + reed(&mut self.notes[1], 510.0)) * level * 0.1
    }

    pub fn siren(&mut self, rate: Rate, is_on: bool, pitch: f32) -> f32 {
        let level = self.siren.glide(rate, f32::from(is_on));
        if level < 1e-4 {
            return 0.0;
        }
        let hz = (1050.0 + 380.0 * self.wail.sine(rate, 0.3)) * pitch;
        self.speaker.harmonics(rate, hz, 5, |number| {
            f32::from(number % 2) / f32::from(number)
        }) * level
            * 0.3
    }
}

/// Short sounds that are set off, and then die away.
#[derive(Clone, Default)]
pub struct Knocks {
    click: Decay,
    click_hz: f32,
    relay: BandPass,
    thud: Decay,
    body: Oscillator,
    crunch: Decay,
    metal: [BandPass; 3],
    shard: Decay,
    glass: BandPass,
}

impl Knocks {
    /// The indicator's relay, which sounds higher closing than opening.
    pub fn click(&mut self, is_closing: bool) {
        self.click.strike(1.0);
        self.click_hz = if is_closing { 2300.0 } else { 1500.0 };
    }

    /// From 0.2 for a kerb or a stall to 1 for a bad crash.
    pub fn blow(&mut self, strength: f32) {
        self.thud.strike(strength.sqrt());
        self.crunch.strike(((strength - 0.2) / 0.8).max(0.0).sqrt());
    }

    pub fn sample(&mut self, rate: Rate, noise: &mut Noise) -> f32 {
        let click = self.relay.filter(
            rate,
            noise.sample() * self.click.level(rate, 0.003),
            self.click_hz.max(100.0),
            9.0,
        ) * 0.5;
        let (thud, crunch) = (self.thud.level(rate, 0.09), self.crunch.level(rate, 0.2));
        let boom = self.body.harmonics(rate, 45.0 + 50.0 * thud, 3, |number| {
            1.0 / f32::from(number)
        }) * thud
            * 0.45;
        if noise.sample() > 1.0 - 176.0 * rate.sample_s() * (crunch - 0.02) {
            self.shard.strike(crunch.sqrt());
        }
        let shard = self.shard.level(rate, 0.004);
        let tearing = noise.sample() * (crunch * crunch * 0.6 + shard * 0.5);
        let panels: f32 = self
            .metal
            .iter_mut()
            .zip([310.0, 740.0, 1630.0])
            .map(|(panel, hz)| panel.filter(rate, tearing, hz, 5.0))
            .sum();
        click
            + boom
            + panels * 0.6
            + self
                .glass
                .filter(rate, noise.sample() * shard, 5200.0, 25.0)
                * 0.3
    }
}

/// Rubber on glass, and gears that will not mesh.
#[derive(Clone, Default)]
pub struct Scrapes {
    wiping: LowPass,
    rubber: BandPass,
    grinding: LowPass,
    teeth: Oscillator,
    casing: BandPass,
}

impl Scrapes {
    pub fn sample(
        &mut self,
        rate: Rate,
        wiper_speed: f32,
        is_grinding: bool,
        noise: &mut Noise,
    ) -> f32 {
        let wiping = self.wiping.glide(rate, wiper_speed);
        let grinding = self.grinding.glide(rate, f32::from(is_grinding));
        self.rubber
            .filter(rate, noise.sample(), 450.0 + 450.0 * wiping, 4.0)
            * wiping
            * 0.05
            + self.casing.filter(
                rate,
                noise.sample() * self.teeth.pulse(rate, 85.0),
                1900.0,
                4.0,
            ) * grinding
                * 0.6
    }
}
