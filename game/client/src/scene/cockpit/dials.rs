//! The instrument panel: its face, drawn as SVG, its needles and its tell-tales.

use std::fmt::Write;

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use giveway_roads::{Side, SpeedUnit};
use giveway_sim::vehicle::Car;
use giveway_sim::{Cabin, Headlamps, Lamps};
use giveway_vehicle::{Vehicle, VehicleClass, VehicleSheet};

use super::workshop::Workshop;
use crate::scene::Frame;
use crate::scene::models::Pane;
use crate::scene::set_shown;

/// The picture holds the face, and below it two rows of square symbols.
const PICTURE_PX: Vec2 = Vec2::new(1024.0, 512.0);
const FACE_PX: Vec2 = Vec2::new(1024.0, 384.0);
const SYMBOL_PX: f32 = 64.0;
const MIP_LEVELS: u32 = 4;
const BACKGROUND: &str = "#0a0c10";
const GEARS: [&str; 16] = [
    "R", "N", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reading {
    Speed(SpeedUnit),
    Revs,
    Fuel,
}

/// A dial, in the face's pixels.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Dial {
    reading: Reading,
    centre: Vec2,
    radius: f32,
    /// The angle from nothing to the top of the scale.
    sweep_rad: f32,
    top: f32,
    /// Between numerals.
    step: f32,
    /// The stretch of the scale that is marked red.
    red: (f32, f32),
}

impl Dial {
    fn all(sheet: &VehicleSheet, unit: SpeedUnit) -> [Self; 3] {
        let is_heavy = matches!(
            sheet.class,
            VehicleClass::Bus | VehicleClass::Truck | VehicleClass::Tracked
        );
        let (top, step) = match (unit, is_heavy) {
            (SpeedUnit::Kph, false) => (200.0, 20.0),
            (SpeedUnit::Mph, false) | (SpeedUnit::Kph, true) => (140.0, 20.0),
            (SpeedUnit::Mph, true) => (80.0, 10.0),
        };
        let redline = sheet
            .powertrain
            .as_ref()
            .map_or(6.0, |powertrain| powertrain.redline_rpm / 1000.0);
        let rev_step = (redline / 9.0).ceil();
        let rev_top = (redline / rev_step + 0.3).ceil() * rev_step;
        let large = |reading, x, top, step, red| Self {
            reading,
            centre: Vec2::new(x, 200.0),
            radius: 178.0,
            sweep_rad: 4.4,
            top,
            step,
            red,
        };
        [
            large(Reading::Revs, 200.0, rev_top, rev_step, (redline, rev_top)),
            large(Reading::Speed(unit), 824.0, top, step, (0.0, 0.0)),
            Self {
                centre: Vec2::new(512.0, 356.0),
                radius: 78.0,
                sweep_rad: 2.0,
                ..large(Reading::Fuel, 0.0, 1.0, 0.5, (0.0, 0.125))
            },
        ]
    }

    /// Clockwise from straight up.
    fn angle(&self, value: f32) -> f32 {
        ((value / self.top).clamp(0.0, 1.02) - 0.5) * self.sweep_rad
    }

    fn draw(&self, svg: &mut String) -> std::fmt::Result {
        let at = |value: f32, inset: f32| {
            self.centre
                + Vec2::from_angle(self.angle(value)).rotate(Vec2::NEG_Y) * (self.radius - inset)
        };
        let Vec2 { x, y } = self.centre;
        let (caption, size) = match self.reading {
            Reading::Speed(SpeedUnit::Kph) => ("km/h", 22),
            Reading::Speed(SpeedUnit::Mph) => ("mph", 33),
            Reading::Revs => ("×1000", 36),
            Reading::Fuel => ("", 0),
        };
        if size > 0 {
            write!(
                svg,
                r##"<circle cx="{x}" cy="{y}" r="{}" fill="#12161d" stroke="#7c8794" stroke-width="5"/>"##,
                self.radius + 2.0
            )?;
            write!(
                svg,
                r##"<text x="{x}" y="{}" font-size="26" fill="#93a0ad">{caption}</text>"##,
                y + 100.0
            )?;
        }
        for tick in 0..=(self.top / self.step * 4.0).round() as u32 {
            let value = tick as f32 * self.step / 4.0;
            let is_red = self.red.0 < self.red.1 && (self.red.0..=self.red.1).contains(&value);
            let colour = if is_red { "#ff4030" } else { "#f2f5f8" };
            let (length, width) = [(24.0, 6), (10.0, 3), (17.0, 4), (10.0, 3)][tick as usize % 4];
            let (from, to, label) = (at(value, 6.0), at(value, 6.0 + length), at(value, 58.0));
            write!(
                svg,
                r#"<path d="M{} {}L{} {}" stroke="{colour}" stroke-width="{width}"/>"#,
                from.x, from.y, to.x, to.y
            )?;
            if tick % 4 == 0 && size > 0 {
                write!(
                    svg,
                    r#"<text x="{}" y="{}" font-size="{size}" fill="{colour}">{value}</text>"#,
                    label.x,
                    label.y + 11.0
                )?;
            }
        }
        Ok(())
    }
}

/// A lamp on the panel.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum TellTale {
    Indicator(Side),
    Headlamps(Headlamps),
    Handbrake,
    Belt,
    Battery,
    Skid,
    Fuel,
    Gear(i8),
}

const GREEN: &str = "#35e06a";
const RED: &str = "#ff4030";
const AMBER: &str = "#ffb020";

/// Each lamp, its place on the face, its colour and its outline in a square of 64.
const TELL_TALES: [(TellTale, [f32; 2], &str, &str); 9] = [
    (
        TellTale::Indicator(Side::Left),
        [440.0, 48.0],
        GREEN,
        "M8 32 30 12V25H56V39H30V52ZM18 32H52M25 24V40",
    ),
    (
        TellTale::Indicator(Side::Right),
        [584.0, 48.0],
        GREEN,
        "M56 32 34 12V25H8V39H34V52ZM46 32H12M39 24V40",
    ),
    (
        TellTale::Headlamps(Headlamps::Dipped),
        [512.0, 48.0],
        GREEN,
        "M32 16C62 16 62 48 32 48ZM24 19 8 25M24 31 8 37M24 43 8 49",
    ),
    (
        TellTale::Headlamps(Headlamps::Main),
        [512.0, 48.0],
        "#4a8cff",
        "M32 16C62 16 62 48 32 48ZM24 20H8M24 32H8M24 44H8",
    ),
    (
        TellTale::Handbrake,
        [448.0, 228.0],
        RED,
        "M32 13A19 19 0 1 0 32.1 13M27 43V22H34C42 22 42 34 34 34H27M9 18Q1 32 9 46M55 18Q63 32 55 46",
    ),
    (
        TellTale::Belt,
        [576.0, 228.0],
        RED,
        "M32 8A6 6 0 1 0 32.1 8M20 56V30Q32 22 44 30V56M50 20 14 48H50",
    ),
    (
        TellTale::Battery,
        [512.0, 228.0],
        RED,
        "M8 20H56V50H8ZM16 15H24M40 15H48M16 34H26M38 34H48M43 29V39",
    ),
    (
        TellTale::Skid,
        [200.0, 340.0],
        AMBER,
        "M14 30V22L21 10H43L50 22V30ZM22 38C8 46 32 48 18 57M46 38C32 46 56 48 42 57",
    ),
    (
        TellTale::Fuel,
        [824.0, 340.0],
        AMBER,
        "M14 54V10H38V54ZM14 27H38M38 34H44V48H53V22L46 14",
    ),
];

impl TellTale {
    fn is_lit(self, vehicle: &Vehicle, lamps: &Lamps, cabin: &Cabin, frame: &Frame) -> bool {
        match self {
            Self::Indicator(side) => {
                frame.indicators_lit() && (lamps.hazards || lamps.indicator == Some(side))
            }
            Self::Headlamps(setting) => lamps.headlamps == setting,
            Self::Handbrake => cabin.handbrake,
            Self::Belt => !cabin.belt,
            Self::Battery => !vehicle.engine_running(),
            Self::Skid => vehicle.interventions() != default(),
            Self::Fuel => vehicle.fuel_share() < 0.125,
            Self::Gear(gear) => vehicle.gear() == gear,
        }
    }
}

fn symbol_corner(index: usize) -> Vec2 {
    Vec2::new((index % 16) as f32, (index / 16) as f32) * SYMBOL_PX + Vec2::Y * FACE_PX.y
}

fn drawing(dials: &[Dial]) -> Result<String, std::fmt::Error> {
    let Vec2 {
        x: width,
        y: height,
    } = PICTURE_PX;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="DejaVu Sans"
        font-weight="bold" text-anchor="middle"><rect width="{width}" height="{height}" fill="{BACKGROUND}"/>"#
    );
    dials.iter().try_for_each(|dial| dial.draw(&mut svg))?;
    for (index, (_, _, colour, outline)) in TELL_TALES.iter().enumerate() {
        let Vec2 { x, y } = symbol_corner(index);
        write!(
            svg,
            r#"<path transform="translate({x} {y})" d="{outline}" fill="none" stroke="{colour}" stroke-width="5.5" stroke-linejoin="round"/>"#
        )?;
    }
    for (index, gear) in GEARS.iter().enumerate() {
        let Vec2 { x, y } = symbol_corner(16 + index) + Vec2::new(32.0, 48.0);
        write!(
            svg,
            r##"<text x="{x}" y="{y}" font-size="42" fill="#f2f5f8">{gear}</text>"##
        )?;
    }
    Ok(svg + "</svg>")
}

fn picture(dials: &[Dial]) -> Option<Image> {
    crate::svg::texture(&crate::svg::parse(&drawing(dials).ok()?).ok()?, MIP_LEVELS)
}

/// A rectangle of `size` that shows the part of the picture from `corner` to `corner + span`.
fn cutting(size: Vec2, corner: Vec2, span: Vec2) -> Mesh {
    let uvs =
        [Vec2::X, Vec2::ZERO, Vec2::Y, Vec2::ONE].map(|share| (corner + span * share) / PICTURE_PX);
    Mesh::from(Rectangle::from_size(size))
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs.to_vec())
}

pub(super) fn fit(
    pane: &Pane,
    (sheet, unit): (&VehicleSheet, SpeedUnit),
    workshop: &mut Workshop,
    cockpit: &mut ChildBuilder,
) {
    let dials = Dial::all(sheet, unit);
    let picture = picture(&dials).map(|picture| workshop.images.add(picture));
    let face = workshop.glowing(Color::linear_rgb(1.3, 1.3, 1.3), picture);
    let needle = workshop.glowing(Color::linear_rgb(1.6, 0.12, 0.03), None);
    let hub = workshop.glowing(Color::srgb(0.2, 0.22, 0.25), None);
    // Inside the panel, lengths are in the face's pixels.
    let scaled = pane
        .transform()
        .with_scale(Vec3::splat(pane.size.x / FACE_PX.x));
    let at = |pixel: Vec2, proud: f32| {
        Transform::from_translation(((pixel - FACE_PX / 2.0) * Vec2::new(1.0, -1.0)).extend(proud))
    };
    let mut mesh = |mesh: Mesh| (Mesh3d(workshop.meshes.add(mesh)), NotShadowCaster);
    cockpit
        .spawn((
            mesh(cutting(FACE_PX, Vec2::ZERO, FACE_PX)),
            face.clone(),
            scaled,
        ))
        .with_children(|panel| {
            for dial in dials {
                let pointer = Triangle2d::new(
                    Vec2::Y * (dial.radius - 6.0),
                    Vec2::new(-9.0, -20.0),
                    Vec2::new(9.0, -20.0),
                );
                panel.spawn((
                    dial,
                    mesh(pointer.into()),
                    needle.clone(),
                    at(dial.centre, 8.0),
                ));
                panel.spawn((
                    mesh(Circle::new(dial.radius * 0.14).into()),
                    hub.clone(),
                    at(dial.centre, 12.0),
                ));
            }
            let lamps = TELL_TALES
                .iter()
                .enumerate()
                .map(|(index, &(lamp, place, ..))| (lamp, index, place, 58.0));
            let gears = (0..GEARS.len()).map(|index| {
                (
                    TellTale::Gear(index as i8 - 1),
                    16 + index,
                    [512.0, 138.0],
                    112.0,
                )
            });
            for (lamp, index, place, size) in lamps.chain(gears) {
                let symbol = cutting(
                    Vec2::splat(size),
                    symbol_corner(index) + 2.0,
                    Vec2::splat(SYMBOL_PX - 4.0),
                );
                panel.spawn((
                    lamp,
                    mesh(symbol),
                    face.clone(),
                    at(place.into(), 4.0),
                    Visibility::Hidden,
                ));
            }
        });
}

pub(super) fn read(
    frame: Res<Frame>,
    cars: Query<(&Car, &Lamps, &Cabin)>,
    mut needles: Query<(&Dial, &mut Transform)>,
    mut tell_tales: Query<(&TellTale, &mut Visibility)>,
) {
    let Some((car, lamps, cabin)) = frame.player.and_then(|(player, _)| cars.get(player).ok())
    else {
        return;
    };
    for (dial, mut transform) in &mut needles {
        let value = match dial.reading {
            Reading::Speed(unit) => car.speed_mps().abs() / unit.in_mps(),
            Reading::Revs => car.rpm() / 1000.0,
            Reading::Fuel => car.fuel_share(),
        };
        transform.rotation = Quat::from_rotation_z(-dial.angle(value));
    }
    for (tell_tale, mut visibility) in &mut tell_tales {
        set_shown(&mut visibility, tell_tale.is_lit(car, lamps, cabin, &frame));
    }
}
