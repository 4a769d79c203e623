//! Sound is tested by rendering it to samples and measuring them.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::engine::EngineState;
use super::listener::placed;
use super::mixer::{Mixer, PasserBy, Soundscape, VehicleState};
use super::signal::Rate;
use super::voices::TyreState;
use super::{Broadcast, Volume};

const RATE: Rate = Rate(44_100);
const QUARTER_S: usize = RATE.0 as usize / 4;

fn quiet() -> Soundscape {
    Soundscape {
        is_live: true,
        ..default()
    }
}

fn own(vehicle: VehicleState) -> Soundscape {
    Soundscape {
        own: vehicle,
        ..quiet()
    }
}

fn four_cylinders(rpm: f32, load: f32) -> EngineState {
    EngineState {
        cylinders: 4,
        rpm,
        load,
        redline_rpm: 6500.0,
        is_running: true,
        ..default()
    }
}

fn engine(state: EngineState) -> Soundscape {
    own(VehicleState {
        engine: state,
        ..default()
    })
}

/// A quarter of a second for each ear.
fn play(mixer: &mut Mixer, scape: Soundscape) -> [Vec<f32>; 2] {
    mixer.hear(scape);
    let (left, right) = (0..QUARTER_S).map(|_| mixer.sample(RATE).into()).unzip();
    [left, right]
}

fn settled_ears(scape: Soundscape) -> [Vec<f32>; 2] {
    let mut mixer = Mixer::default();
    play(&mut mixer, scape);
    play(&mut mixer, scape)
}

fn settled(scape: Soundscape) -> Vec<f32> {
    let [left, _] = settled_ears(scape);
    left
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The strongest frequency in a range, to the nearest 4 Hz.
fn pitch(samples: &[f32], range: std::ops::Range<u16>) -> f32 {
    let strength = |hz: f32| {
        let step = Vec2::from_angle(TAU * hz * RATE.sample_s());
        samples
            .iter()
            .fold(Vec2::ZERO, |sum, &sample| {
                step.rotate(sum) + Vec2::X * sample
            })
            .length()
    };
    range
        .step_by(4)
        .map(f32::from)
        .map(|hz| (hz, strength(hz)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap()
        .0
}

#[test]
fn an_engines_pitch_is_its_firing_rate() {
    for (cylinders, rpm, firing_hz) in [
        (4, 840.0, 28.0),
        (4, 3000.0, 100.0),
        (4, 6000.0, 200.0),
        (6, 2400.0, 120.0),
    ] {
        for load in [0.0, 1.0] {
            let samples = settled(engine(EngineState {
                cylinders,
                ..four_cylinders(rpm, load)
            }));
            assert_eq!(
                pitch(&samples, 12..700),
                firing_hz,
                "{cylinders} cylinders at {rpm} rpm, load {load}"
            );
        }
    }
}

#[test]
fn an_engine_is_louder_with_revs_and_with_load() {
    let at = |rpm, load| loudness(&settled(engine(four_cylinders(rpm, load))));
    assert!(at(5000.0, 0.0) > 1.3 * at(900.0, 0.0));
    assert!(at(3000.0, 1.0) > 1.7 * at(3000.0, 0.0));
}

#[test]
fn a_stopped_engine_is_silent_until_the_starter_turns() {
    let stopped = EngineState {
        is_running: false,
        ..four_cylinders(0.0, 0.0)
    };
    assert!(loudness(&settled(engine(stopped))) < 0.004);
    assert!(
        loudness(&settled(engine(EngineState {
            is_cranking: true,
            rpm: 220.0,
            ..stopped
        }))) > 0.03
    );
}

#[test]
fn an_electric_motor_whines_only_on_the_move() {
    let at = |rpm| {
        settled(engine(EngineState {
            cylinders: 0,
            ..four_cylinders(rpm, 0.5)
        }))
    };
    assert!(loudness(&at(0.0)) < 0.004);
    assert_eq!(pitch(&at(6000.0), 100..1400), 800.0);
}

#[test]
fn tyres_roar_with_speed_and_squeal_in_a_dry_slide() {
    let tyres = |speed_mps, slide, wetness| {
        settled(own(VehicleState {
            tyres: TyreState {
                speed_mps,
                slide,
                wetness,
                roughness: 0.0,
            },
            ..default()
        }))
    };
    assert!(loudness(&tyres(30.0, 0.0, 0.0)) > 2.0 * loudness(&tyres(10.0, 0.0, 0.0)));
    assert!((700.0..1100.0).contains(&pitch(&tyres(10.0, 1.0, 0.0), 40..1600)));
    assert!(loudness(&tyres(10.0, 1.0, 0.0)) > 1.5 * loudness(&tyres(10.0, 1.0, 0.8)));
}

#[test]
fn wind_rain_wipers_and_gears_are_heard() {
    let silence = loudness(&settled(quiet()));
    for scape in [
        Soundscape {
            airspeed_mps: 30.0,
            ..quiet()
        },
        Soundscape {
            rain: 1.0,
            ..quiet()
        },
        Soundscape {
            wiper_speed: 1.0,
            enclosure: 1.0,
            ..quiet()
        },
        Soundscape {
            grinding_gears: true,
            ..quiet()
        },
    ] {
        assert!(loudness(&settled(scape)) > 5.0 * silence, "{scape:?}");
    }
}

#[test]
fn ticks_and_blows_sound_once_and_die_away() {
    for scape in [
        Soundscape {
            indicator_lit: true,
            ..quiet()
        },
        Soundscape {
            blows: 1,
            blow_strength: 0.2,
            ..quiet()
        },
    ] {
        let mut mixer = Mixer::default();
        play(&mut mixer, quiet());
        let ([first, _], [later, _]) = (play(&mut mixer, scape), play(&mut mixer, scape));
        assert!(loudness(&first[..400]) > 8.0 * loudness(&later));
    }
}

#[test]
fn a_siren_on_the_left_is_in_the_left_ear_and_fades_with_distance() {
    let listener = Transform::IDENTITY.looking_to(Vec3::X, Vec3::Z);
    let heard = |leftward_m: f32| {
        let mut scape = quiet();
        let vehicle = VehicleState {
            siren: true,
            ..default()
        };
        scape.passers_by[0] = PasserBy {
            vehicle,
            ..placed((&listener, Vec3::ZERO), (Vec3::Y * leftward_m, Vec3::ZERO))
        };
        settled_ears(scape).map(|ear| loudness(&ear))
    };
    let ([left, right], [far_left, _]) = (heard(20.0), heard(80.0));
    assert!(left > 4.0 * right && left > 3.0 * far_left && far_left > 0.01);
}

#[test]
fn a_horn_drops_in_pitch_as_it_passes() {
    let heard = |velocity: Vec3| {
        let mut scape = quiet();
        let vehicle = VehicleState {
            horn: true,
            ..default()
        };
        scape.passers_by[0] = PasserBy {
            vehicle,
            ..placed(
                (&Transform::IDENTITY, Vec3::ZERO),
                (Vec3::Y * 20.0, velocity),
            )
        };
        pitch(&settled(scape), 360..460)
    };
    assert!(
        (heard(Vec3::NEG_Y * 20.0) - 434.0).abs() <= 4.0
            && (heard(Vec3::Y * 20.0) - 386.0).abs() <= 4.0
    );
}

#[test]
fn everything_at_once_never_clips_and_a_pause_or_a_bad_volume_is_silent() {
    let tyres = TyreState {
        speed_mps: 90.0,
        roughness: 1.0,
        wetness: 1.0,
        slide: 1.0,
    };
    let vehicle = VehicleState {
        engine: four_cylinders(9000.0, 1.0),
        tyres,
        horn: true,
        siren: true,
        is_heavy: true,
    };
    let passers_by = [PasserBy {
        vehicle,
        gain: 1.0,
        pan: 0.0,
        doppler: 0.3,
    }; _];
    let din = Soundscape {
        passers_by,
        airspeed_mps: 90.0,
        rain: 1.0,
        blows: 1,
        blow_strength: 1.0,
        ..own(vehicle)
    };
    assert!(settled(din).iter().all(|sample| sample.abs() <= 1.0));
    assert_eq!(
        loudness(&settled(Soundscape {
            is_live: false,
            ..din
        })),
        0.0
    );
    assert_eq!(
        loudness(&settled(Soundscape {
            volume: Volume {
                master: f32::NAN,
                ..default()
            },
            ..din
        })),
        0.0
    );
}

#[test]
fn any_device_plays_what_the_game_publishes_at_the_same_pitch() {
    for (rate, channels) in [(16_000, 1), (44_100, 2), (48_000, 6), (192_000, 2)] {
        let (broadcast, mut mixer) = (Broadcast::default(), Mixer::default());
        let mut listen = || {
            let mut samples = vec![1.0_f32; rate as usize / 2 * usize::from(channels)];
            broadcast.fill(&mut samples, channels, Rate(rate), &mut mixer);
            samples
                .into_iter()
                .step_by(channels.into())
                .collect::<Vec<_>>()
        };
        assert_eq!(loudness(&listen()), 0.0);
        *broadcast.0.lock().unwrap() = Soundscape {
            rain: 1.0,
            ..engine(four_cylinders(3000.0, 1.0))
        };
        listen();
        let heard = listen();
        let strength = |hz: f32| {
            let turned = |(index, sample): (usize, &f32)| {
                Vec2::from_angle(TAU * hz * index as f32 / rate as f32) * *sample
            };
            heard.iter().enumerate().map(turned).sum::<Vec2>().length()
        };
        assert!((0.03..0.3).contains(&loudness(&heard)), "{rate}");
        assert!(
            strength(100.0) > 5.0 * strength(92.0).max(strength(108.0)),
            "{rate}"
        );
    }
}
