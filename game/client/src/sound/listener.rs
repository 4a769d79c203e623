//! Works out from the world what there is to hear.

use bevy::prelude::*;
use giveway_sim::vehicle::Car;
use giveway_sim::{Collided, Lamps, Sky, Weather};
use giveway_vehicle::{BodyStyle, PowertrainSheet, Surface, Vehicle, VehicleClass, VehicleSheet};

use super::captions::{self, Caption};
use super::engine::EngineState;
use super::mixer::{PASSERS_BY, PasserBy, Soundscape, VehicleState};
use super::voices::TyreState;
use crate::scene::{ActorId, CameraMode, Cast, Frame, MainCamera, Shelter, Sighting, Wipers, ramp};

const SPEED_OF_SOUND_MPS: f32 = 343.0;
/// A sound is at full strength this near, and falls off with distance beyond.
const FULL_STRENGTH_M: f32 = 4.0;
/// A horn or a siren is captioned, and given a voice, from this many times as far as an engine is.
const WARNING_CARRY: f32 = 5.0;
const ENGINE_EARSHOT_M: f32 = 45.0;

/// What is being heard, and enough of the last frame to notice a sound starting.
#[derive(Resource, Default)]
pub(super) struct Hearing {
    pub scape: Soundscape,
    /// The soundscape that was last captioned.
    captioned: Soundscape,
    /// Who has each of the mixer's voices, so that they keep it.
    voices: [Option<ActorId>; PASSERS_BY],
    was_stalled: bool,
    was_on_kerb: bool,
}

impl Hearing {
    fn blow(&mut self, strength: f32) {
        self.scape.blows += 1;
        self.scape.blow_strength = strength;
    }
}

fn is_heavy(sheet: &VehicleSheet) -> bool {
    matches!(
        sheet.class,
        VehicleClass::Bus | VehicleClass::Truck | VehicleClass::Tracked
    )
}

fn tyres_of(vehicle: &Vehicle, weather: &Weather) -> TyreState {
    let mut state = TyreState {
        wetness: weather.wetness.max(weather.snow_cover),
        ..default()
    };
    for (wheel, contact) in vehicle
        .wheels()
        .iter()
        .filter_map(|wheel| Some((wheel, wheel.contact?)))
    {
        let is_loose = matches!(
            contact.surface,
            Surface::Cobbles | Surface::Gravel | Surface::Grass
        );
        state.speed_mps = vehicle.speed_mps();
        state.roughness = state.roughness.max(f32::from(
            is_loose || wheel.punctured || vehicle.sheet().steering.tracks.is_some(),
        ));
        state.slide = state
            .slide
            .max(ramp(wheel.slip, 0.75, 1.8) * ramp(contact.sliding_mps.length(), 0.6, 2.5));
    }
    state
}

/// Lane traffic has no gearbox, so it is given the highest gear that keeps the engine pulling.
fn likely_rpm(powertrain: &PowertrainSheet, wheel_radius_m: f32, speed_mps: f32) -> f32 {
    let shaft_rpm =
        speed_mps.abs() / wheel_radius_m * powertrain.final_drive * 60.0 / std::f32::consts::TAU;
    let in_gears = || powertrain.gears.iter().map(|ratio| shaft_rpm * ratio);
    let pulling = in_gears().rfind(|&rpm| rpm > powertrain.redline_rpm * 0.28);
    pulling
        .or_else(|| in_gears().next())
        .unwrap_or(0.0)
        .max(powertrain.idle_rpm)
}

pub(super) fn listen_to_player(
    (frame, weather, mode): (Res<Frame>, Res<Weather>, Res<CameraMode>),
    (wipers, shelter): (Res<Wipers>, Res<Shelter>),
    cars: Query<(&Car, &Lamps)>,
    mut hearing: ResMut<Hearing>,
    mut captions: EventWriter<Caption>,
) {
    hearing.scape.rain =
        weather.precipitation * f32::from(weather.sky != Sky::Snow) * (1.0 - shelter.0);
    let Some((car, lamps)) = frame.player.and_then(|(player, _)| cars.get(player).ok()) else {
        return;
    };
    let engine = car
        .sheet()
        .powertrain
        .as_ref()
        .map(|powertrain| EngineState {
            load: car.engine_load(),
            is_running: car.engine_running(),
            is_cranking: car.cranking(),
            ..EngineState::of(powertrain, car.rpm())
        });
    let is_open = matches!(
        car.sheet().body.style,
        BodyStyle::Motorcycle | BodyStyle::Tank
    );
    hearing.scape = Soundscape {
        own: VehicleState {
            engine: engine.unwrap_or_default(),
            tyres: tyres_of(car, &weather),
            horn: lamps.horn,
            siren: lamps.siren,
            is_heavy: is_heavy(car.sheet()),
        },
        airspeed_mps: car.speed_mps(),
        enclosure: f32::from(*mode == CameraMode::Cockpit && !is_open),
        indicator_lit: frame.indicators_lit() && (lamps.hazards || lamps.indicator.is_some()),
        wiper_speed: wipers
            .phase()
            .map_or(0.0, |phase| (phase * std::f32::consts::TAU).sin().abs()),
        grinding_gears: car.grinding_gears(),
        ..hearing.scape
    };

    let is_on_kerb = car
        .wheels()
        .iter()
        .any(|wheel| wheel.contact.is_some_and(|contact| contact.on_kerb));
    let has_stalled = !std::mem::replace(&mut hearing.was_stalled, car.stalled()) && car.stalled();
    let has_hit_kerb = !std::mem::replace(&mut hearing.was_on_kerb, is_on_kerb) && is_on_kerb;
    for (starts, message) in [
        (has_stalled, "caption-stall"),
        (has_hit_kerb, "caption-kerb"),
    ] {
        if starts {
            hearing.blow(0.2);
            captions.send(Caption::new(message, 0.0));
        }
    }
}

pub(super) fn caption(mut hearing: ResMut<Hearing>, mut events: EventWriter<Caption>) {
    events.send_batch(captions::starting(&hearing.captioned, &hearing.scape));
    hearing.captioned = hearing.scape;
}

/// How a sound from `source` reaches a listener.
pub(super) fn placed(listener: (&Transform, Vec3), source: (Vec3, Vec3)) -> PasserBy {
    let offset = source.0 - listener.0.translation;
    let direction = offset.normalize_or_zero();
    PasserBy {
        gain: FULL_STRENGTH_M / offset.length().max(FULL_STRENGTH_M),
        pan: listener.0.right().dot(direction),
        doppler: ((listener.1 - source.1).dot(direction) / SPEED_OF_SOUND_MPS).clamp(-0.3, 0.3),
        ..default()
    }
}

fn sounds_of(sighting: &Sighting, weather: &Weather) -> Option<VehicleState> {
    let sheet = sighting.sheet()?;
    let powertrain = sheet.powertrain.as_ref()?;
    let rpm = likely_rpm(powertrain, sheet.axles[0].tyre.radius_m, sighting.speed_mps)
        * f32::from(sighting.cabin.engine_running);
    Some(VehicleState {
        engine: EngineState {
            load: ramp(sighting.acceleration_mps2, -0.5, 2.5),
            ..EngineState::of(powertrain, rpm)
        },
        tyres: TyreState {
            speed_mps: sighting.speed_mps,
            wetness: weather.wetness,
            roughness: 0.0,
            slide: ramp(-sighting.acceleration_mps2, 6.0, 9.0),
        },
        horn: sighting.lamps.horn,
        siren: sighting.lamps.siren,
        is_heavy: is_heavy(sheet),
    })
}

pub(super) fn listen_to_traffic(
    (frame, weather, cast): (Res<Frame>, Res<Weather>, Res<Cast>),
    camera: Single<(&Transform, &MainCamera)>,
    mut collisions: EventReader<Collided>,
    mut hearing: ResMut<Hearing>,
    mut captions: EventWriter<Caption>,
) {
    let listener = (camera.0, camera.1.velocity);
    let remoteness = |sighting: &Sighting| {
        sighting.distance_m
            / if sighting.lamps.horn || sighting.lamps.siren {
                WARNING_CARRY
            } else {
                1.0
            }
    };
    let is_player = |sighting: &Sighting| {
        frame
            .player
            .is_some_and(|(player, _)| sighting.body == Some(player))
    };
    let is_audible = |sighting: &&Sighting| {
        sighting.sheet().is_some()
            && sighting.cabin.engine_running
            && remoteness(sighting) < ENGINE_EARSHOT_M
    };
    let mut loudest: Vec<&Sighting> = cast
        .0
        .iter()
        .filter(is_audible)
        .filter(|sighting| !is_player(sighting))
        .collect();
    loudest.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    loudest.truncate(PASSERS_BY);

    let Hearing { scape, voices, .. } = &mut *hearing;
    for (voice, heard) in voices.iter_mut().zip(&mut scape.passers_by) {
        if voice
            .take_if(|id| loudest.iter().all(|sighting| sighting.id != *id))
            .is_some()
        {
            *heard = PasserBy {
                gain: 0.0,
                vehicle: VehicleState {
                    horn: false,
                    siren: false,
                    ..heard.vehicle
                },
                ..*heard
            };
        }
    }
    for sighting in loudest {
        let slot = [Some(sighting.id), None]
            .into_iter()
            .find_map(|holder| voices.iter().position(|voice| *voice == holder));
        let (Some(slot), Some(vehicle)) = (slot, sounds_of(sighting, &weather)) else {
            continue;
        };
        let velocity = sighting.transform.rotation * Vec3::X * sighting.speed_mps;
        let mut heard = PasserBy {
            vehicle,
            ..placed(listener, (sighting.transform.translation, velocity))
        };
        heard.gain *= ramp(
            remoteness(sighting),
            ENGINE_EARSHOT_M,
            ENGINE_EARSHOT_M * 0.6,
        );
        (scape.passers_by[slot], voices[slot]) = (heard, Some(sighting.id));
    }
    for collision in collisions.read() {
        let heard = placed(listener, (collision.point, Vec3::ZERO));
        let strength = (0.1 + 0.9 * ramp(collision.closing_speed_mps, 0.0, 12.0))
            * (heard.gain * 2.5).min(1.0);
        if strength > 0.05 {
            hearing.blow(strength);
            captions.send(Caption::new("caption-crash", heard.pan));
        }
    }
}
