//! The one material of vehicles and people: a set of colours, and which lamps are lit.

use bevy::pbr::{ExtendedMaterial, MaterialExtension};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderRef};
use bevy::utils::HashMap;
use giveway_roads::Side;
use giveway_sim::{Headlamps, Lamps, Livery};
use giveway_vehicle::BodyStyle;

use crate::scene::models::Circuit;
use crate::scene::{Frame, scatter, shaders};

pub type CoatMaterial = ExtendedMaterial<StandardMaterial, Coat>;

/// See `coat.wgsl`.
#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub struct Coat {
    #[uniform(100)]
    tints: [Vec4; 5],
    #[uniform(101)]
    lamps: [Vec4; 3],
}

impl MaterialExtension for Coat {
    fn fragment_shader() -> ShaderRef {
        shaders::COAT.into()
    }
}

/// A colour as 0xRRGGBB in sRGB.
type Rgb = u32;

const WHITE: Rgb = 0xe4e5e3;
const SILVER: Rgb = 0xb4b9be;
const GRAPHITE: Rgb = 0x50565d;
const BLACK: Rgb = 0x17191d;
const RED: Rgb = 0xb3141c;
/// Greys come up more often, as they do on the road.
const PAINTS: [Rgb; 16] = [
    WHITE, WHITE, SILVER, SILVER, GRAPHITE, GRAPHITE, BLACK, BLACK, RED, 0x1c4f9c, 0x1a2c55,
    0x6f1622, 0x23503f, 0xb9a889, 0x5f8fb0, 0xcf6a1c,
];
const FLEET_PAINTS: [Rgb; 5] = [RED, 0x1c4f9c, 0x1d6b4a, 0xd99a16, 0x2a8296];
const TOPS: [Rgb; 8] = [
    0x27364f, 0xa8322d, 0xd9d4c7, 0x3f6b52, 0xcf9a2e, 0x2b2b30, 0x5b86b3, 0x8a5a7d,
];
const TROUSERS: [Rgb; 4] = [0x2c3b55, 0x232327, 0x7d705a, 0x4c6180];
const SKINS: [Rgb; 5] = [0xe6bb9f, 0xd9a583, 0xb57f59, 0x8a5a3c, 0x5c3a28];
const HAIRS: [Rgb; 5] = [0xa8834a, 0x4a3020, 0x8f8f8f, 0x2a1c14, 0x141110];

/// A paint and what its driver, rider or wearer looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colours {
    paint: Rgb,
    /// There are few outfits, so that people share materials.
    outfit: u8,
    /// The jacket of a uniform, worn over it.
    jacket: Option<Rgb>,
}

fn choose<T: Copy>(choices: &[T], seed: u32) -> T {
    choices[(scatter(seed) * choices.len() as f32) as usize]
}

impl Colours {
    /// The player's own.
    pub const PLAYER_SEED: u32 = u32::MAX;

    pub fn of_person(seed: u32) -> Self {
        let outfit = (scatter(seed) * 40.0) as u8;
        Self {
            paint: choose(&FLEET_PAINTS, outfit.into()),
            outfit,
            jacket: None,
        }
    }

    pub fn of_walker(livery: Livery, seed: u32) -> Self {
        let jacket = match livery {
            Livery::Police => Some(0xd4f014),
            Livery::ParkingWarden => Some(0xff6a10),
            _ => None,
        };
        Self {
            jacket,
            ..Self::of_person(seed)
        }
    }

    pub fn of_vehicle(style: BodyStyle, livery: Livery, seed: u32) -> Self {
        use BodyStyle::*;
        let paint = match (livery, style) {
            (Livery::Police | Livery::DrivingSchool, _) => WHITE,
            (Livery::Taxi, _) => 0xe8b414,
            (Livery::SchoolBus, _) => 0xf0a50a,
            (Livery::Ambulance, _) => 0xdfdc2a,
            (_, Tank | Armoured) => 0x59603f,
            _ if seed == Self::PLAYER_SEED => 0x1660c4,
            (_, Bus | BoxTruck | TractorUnit | BoxTrailer | SemiTrailer | Motorcycle) => {
                choose(&FLEET_PAINTS, seed)
            }
            (_, Van) if !seed.is_multiple_of(3) => WHITE,
            _ => choose(&PAINTS, seed),
        };
        Self {
            paint,
            outfit: (paint % 37) as u8,
            jacket: None,
        }
    }

    fn tints(self) -> [Vec4; 5] {
        let linear = |rgb: Rgb| {
            let [_, red, green, blue] = rgb.to_be_bytes();
            LinearRgba::from(Srgba::rgb_u8(red, green, blue)).to_vec3()
        };
        let outfit = usize::from(self.outfit);
        let paint = linear(self.paint);
        // Light colours are solid; the rest have flake in them.
        let metallic = if self.paint != SILVER && paint.y > 0.4 {
            0.0
        } else {
            0.45
        };
        let [top, trousers, skin, hair] = [
            self.jacket.unwrap_or(TOPS[outfit % 8]),
            self.jacket.map_or(TROUSERS[outfit / 8 % 4], |_| BLACK),
            SKINS[outfit % 5],
            HAIRS[outfit % 5],
        ]
        .map(|rgb| linear(rgb).extend(0.0));
        [paint.extend(metallic), top, trousers, skin, hair]
    }
}

/// How bright each [`Circuit`] is, in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Glow([u8; 12]);

impl Glow {
    pub fn of(lamps: Lamps, engine_running: bool, frame: &Frame) -> Self {
        const BEACON_PERIOD_S: f32 = 0.6;
        let flashing =
            |side| frame.indicators_lit() && (lamps.hazards || lamps.indicator == Some(side));
        let has_beacons = lamps.siren || lamps.beacons;
        let left_beacon = frame.cycle(BEACON_PERIOD_S) < 0.5;
        let mut glow = Self::default();
        for (circuit, is_on, tenths) in [
            (Circuit::Head, lamps.headlamps == Headlamps::Dipped, 90),
            (Circuit::Head, lamps.headlamps == Headlamps::Main, 220),
            (Circuit::Tail, lamps.headlamps != Headlamps::Off, 4),
            (Circuit::Tail, lamps.brake, 15),
            (Circuit::Brake, lamps.brake, 15),
            (Circuit::Reverse, lamps.reverse, 40),
            (Circuit::LeftIndicator, flashing(Side::Left), 28),
            (Circuit::RightIndicator, flashing(Side::Right), 28),
            (Circuit::LeftBeacon, has_beacons && left_beacon, 140),
            (Circuit::RightBeacon, has_beacons && !left_beacon, 140),
            (Circuit::Marker, engine_running, 14),
            (Circuit::RearFog, lamps.fog, 20),
        ] {
            if is_on {
                glow.0[circuit as usize] = tenths;
            }
        }
        glow
    }

    /// Red that is as bright as a patrol's blue would burn out to white.
    pub fn dim_beacons(&mut self) {
        for circuit in [Circuit::LeftBeacon, Circuit::RightBeacon] {
            self.0[circuit as usize] /= 8;
        }
    }
}

/// Every coat that has been needed so far.
#[derive(Resource, Default)]
pub struct Coats(HashMap<(Colours, Glow), Handle<CoatMaterial>>);

impl Coats {
    pub fn get(
        &mut self,
        colours: Colours,
        glow: Glow,
        materials: &mut Assets<CoatMaterial>,
    ) -> Handle<CoatMaterial> {
        /// Past this many the cache starts again; coats in use live on through their handles.
        const MOST: usize = 1500;
        if self.0.len() > MOST {
            self.0.clear();
        }
        let make = || {
            let levels = glow.0.map(|tenths| f32::from(tenths) / 10.0);
            materials.add(CoatMaterial {
                base: StandardMaterial {
                    clearcoat: 1.0,
                    clearcoat_perceptual_roughness: 0.09,
                    ..default()
                },
                extension: Coat {
                    tints: colours.tints(),
                    lamps: [0, 4, 8].map(|first| Vec4::from_slice(&levels[first..])),
                },
            })
        };
        self.0.entry((colours, glow)).or_insert_with(make).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_indicator_flashes_on_its_own_side_only() {
        let lamps = Lamps {
            indicator: Some(Side::Right),
            ..default()
        };
        let glow_at = |time_s| {
            let mut frame = Frame::default();
            frame.time_s = time_s;
            let Glow(levels) = Glow::of(lamps, true, &frame);
            [Circuit::LeftIndicator, Circuit::RightIndicator]
                .map(|circuit| levels[circuit as usize] > 0)
        };
        assert_eq!(glow_at(0.1), [false, true]);
        assert_eq!(glow_at(0.5), [false, false]);
    }

    #[test]
    fn brake_lamps_outshine_tail_lamps() {
        let tail = |brake| {
            let lamps = Lamps {
                brake,
                headlamps: Headlamps::Dipped,
                ..default()
            };
            Glow::of(lamps, true, &Frame::default()).0[Circuit::Tail as usize]
        };
        assert!(tail(false) > 0 && tail(true) >= 3 * tail(false));
    }
}
