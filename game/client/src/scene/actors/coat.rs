//! The colours of vehicles and people and which of their lamps are lit, as `coat.wgsl` reads them.

use bevy::prelude::*;
use giveway_roads::Side;
use giveway_sim::{Headlamps, Lamps, Livery};
use giveway_vehicle::BodyStyle;

use crate::scene::lit::Tag;
use crate::scene::models::Circuit;
use crate::scene::{Frame, scatter};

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
/// The last two are uniforms.
const TOPS: [Rgb; 12] = [
    0x27364f, 0xa8322d, 0xd9d4c7, 0x3f6b52, 0xcf9a2e, 0x2b2b30, 0x5b86b3, 0x8a5a7d, 0x8a7358,
    0x77797d, 0xd4f014, 0xff6a10,
];
const POLICE_JACKET: u32 = 10;
const WARDENS_JACKET: u32 = 11;
const TROUSERS: [Rgb; 4] = [0x232327, 0x2c3b55, 0x7d705a, 0x4c6180];
const SKINS: [Rgb; 5] = [0xe6bb9f, 0xd9a583, 0xb57f59, 0x8a5a3c, 0x5c3a28];
const HAIRS: [Rgb; 5] = [0x141110, 0x2a1c14, 0x4a3020, 0x8f8f8f, 0xa8834a];

pub fn linear(rgb: Rgb) -> Vec4 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    LinearRgba::from(Srgba::rgb_u8(red, green, blue)).to_vec4()
}

/// The first rows of the coat's table, from which a [`Tag`] chooses.
pub fn wardrobe() -> impl Iterator<Item = Vec4> {
    [&TOPS[..], &TROUSERS, &SKINS, &HAIRS]
        .concat()
        .into_iter()
        .map(linear)
}

/// A paint, and what its driver, rider or wearer looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    paint: Rgb,
    /// Places in the lists above.
    top: u32,
    trousers: u32,
    skin: u32,
    hair: u32,
}

fn choose<T: Copy>(choices: &[T], seed: u32) -> T {
    choices[(scatter(seed) * choices.len() as f32) as usize]
}

impl Colours {
    /// The player's own.
    pub const PLAYER_SEED: u32 = u32::MAX;

    pub fn of_person(seed: u32) -> Self {
        let among = |count: u32, salt: u32| (scatter(seed ^ salt << 24) * count as f32) as u32;
        let skin = among(SKINS.len() as u32, 3);
        Self {
            paint: choose(&FLEET_PAINTS, seed),
            top: among(POLICE_JACKET, 1) * u32::from(seed != Self::PLAYER_SEED),
            trousers: among(TROUSERS.len() as u32, 2),
            skin,
            hair: among(HAIRS.len() as u32 - skin.min(3), 4),
        }
    }

    pub fn of_walker(livery: Livery, seed: u32) -> Self {
        let top = match livery {
            Livery::Police => POLICE_JACKET,
            Livery::ParkingWarden => WARDENS_JACKET,
            _ => return Self::of_person(seed),
        };
        Self {
            top,
            trousers: 0,
            ..Self::of_person(seed)
        }
    }

    pub fn of_vehicle(style: BodyStyle, livery: Livery, seed: u32, taxi: Rgb) -> Self {
        use BodyStyle::*;
        let paint = match (livery, style) {
            (Livery::Police | Livery::DrivingSchool, _) => WHITE,
            (Livery::Taxi, _) => taxi,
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
            ..Self::of_person(seed)
        }
    }

    pub fn painted(self, paint: Option<Rgb>) -> Self {
        Self {
            paint: paint.unwrap_or(self.paint),
            ..self
        }
    }

    /// With the number that is on the plate.
    pub fn tag(self, plate: u16, glow: Glow) -> Tag {
        // Light colours are solid; the rest have flake in them.
        let is_metallic = self.paint == SILVER || linear(self.paint).y <= 0.4;
        Tag(UVec2::new(
            self.paint | u32::from(is_metallic) << 24 | self.hair << 25,
            glow.0
                | u32::from(plate % 1000) << 12
                | self.top << 22
                | self.trousers << 26
                | self.skin << 28,
        ))
    }
}

/// A bit for each [`Circuit`] that is lit, and then for main beam and for braking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glow(u32);

const MAIN_BEAM: u32 = 10;
const BRAKING: u32 = 11;

impl Glow {
    pub fn of(lamps: Lamps, engine_running: bool, frame: &Frame) -> Self {
        const BEACON_PERIOD_S: f32 = 0.6;
        let flashing =
            |side| frame.indicators_lit() && (lamps.hazards || lamps.indicator == Some(side));
        let has_beacons = lamps.siren || lamps.beacons;
        let left_beacon = frame.cycle(BEACON_PERIOD_S) < 0.5;
        let circuits = [
            (Circuit::Head, lamps.headlamps != Headlamps::Off),
            (
                Circuit::Tail,
                lamps.headlamps != Headlamps::Off || lamps.brake,
            ),
            (Circuit::Brake, lamps.brake),
            (Circuit::Reverse, lamps.reverse),
            (Circuit::LeftIndicator, flashing(Side::Left)),
            (Circuit::RightIndicator, flashing(Side::Right)),
            (Circuit::LeftBeacon, has_beacons && left_beacon),
            (Circuit::RightBeacon, has_beacons && !left_beacon),
            (Circuit::Marker, engine_running),
            (Circuit::RearFog, lamps.fog),
        ];
        let bits = circuits
            .into_iter()
            .map(|(circuit, is_on)| (circuit as u32, is_on));
        let bits = bits.chain([
            (MAIN_BEAM, lamps.headlamps == Headlamps::Main),
            (BRAKING, lamps.brake),
        ]);
        Self(bits.map(|(bit, is_on)| u32::from(is_on) << bit).sum())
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
            let Glow(bits) = Glow::of(lamps, true, &frame);
            [Circuit::LeftIndicator, Circuit::RightIndicator]
                .map(|circuit| bits >> circuit as u32 & 1 == 1)
        };
        assert_eq!(glow_at(0.1), [false, true]);
        assert_eq!(glow_at(0.5), [false, false]);
    }

    #[test]
    fn a_tag_keeps_its_paint_its_plate_and_its_lamps_apart() {
        let colours = Colours::of_vehicle(BodyStyle::Saloon, Livery::Taxi, 7, 0xffffff);
        let lamps = Lamps {
            brake: true,
            ..default()
        };
        let Tag(bits) = colours.tag(999, Glow::of(lamps, false, &Frame::default()));
        assert_eq!((bits.x & 0x1ff_ffff, bits.y >> 12 & 0x3ff), (0xffffff, 999));
        assert_eq!(
            bits.y & 0xfff,
            1 << Circuit::Tail as u32 | 1 << Circuit::Brake as u32 | 1 << BRAKING
        );
    }
}
