//! The light that the nearest vehicles and street lamps throw on the road.

use bevy::prelude::*;
use giveway_sim::{Headlamps, InWorld, Livery};

use super::cast::{Cast, Sighting};
use crate::scene::look::Look;
use crate::scene::sky::Lighting;
use crate::scene::{Frame, Graphics, MainCamera, ramp};
use crate::streets::StreetLamps;

const LAMP_COLOUR: Color = Color::linear_rgb(1.0, 0.93, 0.8);
const STREET_LAMP_COLOUR: Color = Color::linear_rgb(1.0, 0.8, 0.55);
const BEAM_REACH_M: f32 = 110.0;

/// One of a pool of lights that is shared out afresh in every frame.
#[derive(Component)]
pub(super) struct Beam;

fn light(
    colour: Color,
    lumens: f32,
    range: f32,
    (inner_angle, outer_angle): (f32, f32),
) -> SpotLight {
    SpotLight {
        color: colour,
        intensity: lumens,
        range,
        inner_angle,
        outer_angle,
        ..default()
    }
}

/// A vehicle's lights. The player's also has a narrow beam that reaches far, and a reversing lamp.
fn lights_of(
    sighting: &Sighting,
    is_player: bool,
    frame: &Frame,
) -> impl Iterator<Item = (SpotLight, Transform)> + use<> {
    let (nose, height) = sighting.sheet().map_or((0.0, 0.0), |sheet| {
        (sheet.body.length_m / 2.0, sheet.body.height_m)
    });
    // Beams start higher than the lamps do: light that only grazes the road would not show on it.
    let from = |x: f32, z: f32, direction: Vec3| {
        sighting.transform * Transform::from_xyz(x, 0.0, z).looking_to(direction, Vec3::Z)
    };
    let (lamps, working) = (sighting.lamps, sighting.headlamp_share);
    let is_lit = lamps.headlamps != Headlamps::Off && nose > 0.0 && working > 0.0;
    let (lumens, range, dip) = if lamps.headlamps == Headlamps::Main {
        (7e7, 180.0, -0.06)
    } else {
        (2e7, 90.0, -0.17)
    };
    let beacon = match sighting.look {
        Look::Vehicle(_, Livery::SchoolBus) => Color::linear_rgb(0.4, 0.005, 0.005),
        _ => Color::linear_rgb(0.05, 0.2, 1.0),
    };
    let sweep = Vec2::from_angle(frame.cycle(0.6) * std::f32::consts::TAU).extend(-0.2);
    [
        is_lit.then(|| {
            (
                light(LAMP_COLOUR, 2.6e6 * working, 40.0, (0.1, 0.68)),
                from(nose, 1.3, Vec3::new(1.0, 0.0, -0.14)),
            )
        }),
        (is_lit && is_player).then(|| {
            (
                light(LAMP_COLOUR, lumens * working, range, (0.05, 0.24)),
                from(nose - 2.0, 4.0, Vec3::new(1.0, 0.0, dip)),
            )
        }),
        (lamps.reverse && is_player).then(|| {
            (
                light(Color::WHITE, 3e5, 14.0, (0.3, 1.0)),
                from(-nose, 0.9, Vec3::new(-1.0, 0.0, -0.3)),
            )
        }),
        (lamps.siren || lamps.beacons).then(|| {
            (
                light(beacon, 2e6, 30.0, (0.3, 0.9)),
                from(0.0, height + 0.6, sweep),
            )
        }),
    ]
    .into_iter()
    .flatten()
}

/// The nearest street lamps. They fade with distance, as the town's painted pools of light take over.
fn street_lights(
    lamps: &[Vec3],
    camera: Vec3,
    most: usize,
) -> impl Iterator<Item = (SpotLight, Transform)> + use<> {
    const FADE_M: (f32, f32) = (25.0, 70.0);
    let mut near: Vec<(f32, Vec3)> = lamps
        .iter()
        .map(|&lamp| (lamp.distance(camera), lamp))
        .filter(|&(distance_m, _)| distance_m < FADE_M.1)
        .collect();
    near.sort_by(|a, b| a.0.total_cmp(&b.0));
    // Where lamps are thick, the fade ends at the first that is left out, so that none pops on.
    let edge_m = near
        .get(most)
        .map_or(FADE_M.1, |&(distance_m, _)| distance_m);
    near.into_iter().take(most).map(move |(distance_m, lamp)| {
        let lumens = 1.3e6 * ramp(distance_m, edge_m + 0.01, edge_m * FADE_M.0 / FADE_M.1);
        (
            light(STREET_LAMP_COLOUR, lumens, 26.0, (0.7, 1.35)),
            Transform::from_translation(lamp).looking_to(Vec3::NEG_Z, Vec3::X),
        )
    })
}

pub(super) fn shine(
    (street_lamps, camera): (
        Option<Res<StreetLamps>>,
        Single<&Transform, (With<MainCamera>, Without<Beam>)>,
    ),
    (cast, frame, graphics, lighting): (Res<Cast>, Res<Frame>, Res<Graphics>, Res<Lighting>),
    mut pool: Query<(&mut SpotLight, &mut Transform, &mut Visibility), With<Beam>>,
    mut commands: Commands,
) {
    // The exposure never changes, so beams fade by day as they would to an eye that had adapted.
    let strength = (0.15 / lighting.ambient.y).min(1.0).powi(2);
    let player = frame.player.map(|(entity, _)| entity);
    let is_player = |sighting: &&Sighting| sighting.body.is_some() && sighting.body == player;
    let others = cast
        .0
        .iter()
        .filter(|sighting| !is_player(sighting) && sighting.distance_m < BEAM_REACH_M);
    let lights = (cast
        .0
        .iter()
        .filter(is_player)
        .flat_map(|sighting| lights_of(sighting, true, &frame)))
    .chain(
        others
            .flat_map(|sighting| lights_of(sighting, false, &frame))
            .take(graphics.quality.budget().headlight_beams),
    )
    .filter(|_| strength > 0.12)
    .map(|(light, transform)| {
        (
            SpotLight {
                intensity: light.intensity * strength,
                ..light
            },
            transform,
        )
    });
    let lamps = street_lamps
        .as_ref()
        .filter(|_| lighting.night > 0.0)
        .map_or(&[][..], |lamps| &lamps.0);
    let lamps = street_lights(
        lamps,
        camera.translation,
        graphics.quality.budget().street_lights,
    );
    let mut lights = lights.chain(lamps.map(|(light, at)| {
        (
            SpotLight {
                intensity: light.intensity * lighting.night,
                ..light
            },
            at,
        )
    }));
    for (mut light, mut transform, mut visibility) in &mut pool {
        let next = lights.next();
        visibility.set_if_neq(if next.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(next) = next {
            (*light, *transform) = next;
        }
    }
    for light in lights {
        commands.spawn((light, Beam, InWorld));
    }
}
