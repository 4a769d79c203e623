//! Turns a description of what is going on into stereo samples.

use std::f32::consts::FRAC_PI_4;

use super::engine::{Engine, EngineState};
use super::options::Volume;
use super::signal::{LowPass, Noise, Rate};
use super::voices::{Air, Knocks, Scrapes, TyreState, Tyres, Warnings};

/// How many other vehicles are heard at once.
pub const PASSERS_BY: usize = 6;

/// What one vehicle sounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VehicleState {
    pub engine: EngineState,
    pub tyres: TyreState,
    pub horn: bool,
    pub siren: bool,
    /// A lorry's horn is lower.
    pub is_heavy: bool,
}

/// Another vehicle, as it reaches the listener.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PasserBy {
    pub vehicle: VehicleState,
    /// 1 at arm's length.
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// How far its approach raises its pitch, as a share.
    pub doppler: f32,
}

/// Everything that can be heard at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Soundscape {
    /// False in a pause, and where there is no world.
    pub is_live: bool,
    pub volume: Volume,
    pub own: VehicleState,
    pub airspeed_mps: f32,
    /// 1 inside a closed cab, and 0 in the open.
    pub enclosure: f32,
    pub rain: f32,
    /// Each change makes a click.
    pub indicator_lit: bool,
    /// From 0 at rest to 1 in mid-sweep.
    pub wiper_speed: f32,
    pub grinding_gears: bool,
    /// How many blows there have been. Each new one is sounded.
    pub blows: u32,
    /// The strength of the latest, up to 1.
    pub blow_strength: f32,
    pub passers_by: [PasserBy; PASSERS_BY],
}

#[derive(Clone, Default)]
struct VehicleVoice {
    engine: Engine,
    tyres: Tyres,
    warnings: Warnings,
    gain: LowPass,
    pan: LowPass,
}

impl VehicleVoice {
    /// The engine, the tyres and the warnings.
    fn sample(
        &mut self,
        rate: Rate,
        state: &VehicleState,
        pitch: f32,
        noise: &mut Noise,
    ) -> [f32; 3] {
        let engine = EngineState {
            rpm: state.engine.rpm * pitch,
            ..state.engine
        };
        let horn = self.warnings.horn(
            rate,
            state.horn,
            pitch * if state.is_heavy { 0.55 } else { 1.0 },
        );
        [
            self.engine.sample(rate, &engine, noise),
            self.tyres.sample(rate, &state.tyres, noise),
            horn + self.warnings.siren(rate, state.siren, pitch),
        ]
    }
}

#[derive(Clone, Default)]
pub struct Mixer {
    scape: Soundscape,
    noise: Noise,
    own: VehicleVoice,
    others: [VehicleVoice; PASSERS_BY],
    air: [Air; 2],
    knocks: Knocks,
    scrapes: Scrapes,
    glazing: [LowPass; 2],
    enclosure: LowPass,
    master: LowPass,
}

impl Mixer {
    pub fn hear(&mut self, scape: Soundscape) {
        if scape.indicator_lit != self.scape.indicator_lit {
            self.knocks.click(scape.indicator_lit);
        }
        if scape.blows > self.scape.blows {
            self.knocks.blow(scape.blow_strength);
        }
        self.scape = scape;
    }

    /// The next sample for the left ear and the right.
    pub fn sample(&mut self, rate: Rate) -> [f32; 2] {
        let (scape, noise) = (&self.scape, &mut self.noise);
        let share = |volume: f32| if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        let master = self
            .master
            .glide(rate, share(scape.volume.master) * f32::from(scape.is_live));
        if master < 1e-5 {
            return [0.0; 2];
        }
        let effects = share(scape.volume.effects);
        let enclosure = self.enclosure.glide(rate, scape.enclosure);
        let [engine, tyres, warnings] = self.own.sample(rate, &scape.own, 1.0, noise);
        let mut outside = [engine * share(scape.volume.engine) + (tyres + warnings) * effects; 2];
        for (voice, other) in self.others.iter_mut().zip(&scape.passers_by) {
            let gain = voice.gain.glide(rate, other.gain) * share(scape.volume.traffic);
            if gain > 1e-4 {
                let [engine, tyres, warnings] =
                    voice.sample(rate, &other.vehicle, 1.0 + other.doppler, noise);
                let sound = (engine + tyres * 2.0 + warnings * 3.0) * gain;
                let (right, left) =
                    ((1.0 + 0.85 * voice.pan.glide(rate, other.pan)) * FRAC_PI_4).sin_cos();
                outside = [outside[0] + sound * left, outside[1] + sound * right];
            }
        }
        let inside = self.knocks.sample(rate, noise)
            + self.scrapes.sample(
                rate,
                scape.wiper_speed * enclosure,
                scape.grinding_gears,
                noise,
            );
        [0, 1].map(|ear| {
            // Each ear has its own wind and rain, which makes them sound all around.
            let open = outside[ear] + self.air[ear].wind(rate, scape.airspeed_mps, noise) * effects;
            let muffled = self.glazing[ear].filter(rate, open, 900.0) * 0.85;
            let near = inside + self.air[ear].rain(rate, scape.rain, enclosure, noise);
            ((open + (muffled - open) * enclosure + near * effects) * master).tanh()
        })
    }
}
