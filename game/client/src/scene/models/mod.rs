//! Meshes of vehicles and people, shaped from vehicle sheets. Nothing here touches the ECS.

mod animal;
mod cab;
mod detail;
mod figure;
mod finish;
mod greenhouse;
mod haulage;
mod hull;
mod livery;
mod motorcycle;
mod prop;
mod proportions;
mod shape;
pub mod steering;
mod tank;
#[cfg(test)]
mod tests;
mod trim;
mod wheel;

use std::f32::consts::PI;

use bevy::prelude::*;
use giveway_roads::Side;
use giveway_sim::Livery;
use giveway_vehicle::{BodyStyle, VehicleSheet};

pub use cab::{Cab, Pane, Windscreen};
pub use detail::Detail;
pub use figure::{FIGURE_HEIGHT_M, Figure, Headwear, PEDAL_TURN_M, STRIDE_M, cyclist};
pub use finish::{Circuit, FIRST_LAMP_CODE};
use finish::{MATT_PAINT, PAINT};
use greenhouse::Greenhouse;
use hull::{Arch, Hull, Plan};
pub use prop::{BALL_RADIUS_M, carton, prop};
use proportions::{Face, Proportions};
pub use shape::Shape;
pub use wheel::wheel;

/// Where a wheel rests, in the order of the sheet's axles, left first.
#[derive(Clone, Copy, Debug)]
pub struct WheelPlace {
    pub axle: usize,
    pub hub: Vec3,
}

impl WheelPlace {
    pub fn all(sheet: &VehicleSheet) -> impl Iterator<Item = Self> {
        sheet.axles.iter().enumerate().flat_map(|(index, axle)| {
            axle.wheel_offsets_m().map(move |y| Self {
                axle: index,
                hub: Vec3::new(axle.x_m, y, axle.tyre.radius_m),
            })
        })
    }

    /// Turns a wheel's mesh so that its face is outwards.
    pub fn facing(&self) -> Quat {
        Quat::from_rotation_z(if self.hub.y < 0.0 { PI } else { 0.0 })
    }
}

/// A vehicle's parts, in its body frame.
#[derive(Default)]
pub struct VehicleShapes {
    pub body: Shape,
    pub glass: Shape,
    pub driver: Shape,
    /// None for a trailer.
    pub cab: Option<Cab>,
}

impl VehicleShapes {
    /// Shapes a vehicle whose driver sits on `seat`.
    pub fn new(sheet: &VehicleSheet, livery: Livery, seat: Side, detail: Detail) -> Self {
        let mut shapes = Self::default();
        match sheet.body.style {
            BodyStyle::Motorcycle => {
                shapes.cab = Some(motorcycle::motorcycle(
                    sheet,
                    detail,
                    &mut shapes.body,
                    &mut shapes.driver,
                ));
            }
            BodyStyle::Tank => shapes.cab = Some(tank::tank(sheet, detail, &mut shapes.body)),
            BodyStyle::BoxTrailer | BodyStyle::SemiTrailer => {
                haulage::trailer(sheet, detail, &mut shapes.body)
            }
            _ => shapes.coachwork(sheet, livery, seat, detail),
        }
        if detail == Detail::Far {
            shapes.body.merge(&std::mem::take(&mut shapes.driver));
            for place in WheelPlace::all(sheet) {
                let wheel = wheel(&sheet.axles[place.axle].tyre, sheet.body.style, detail);
                shapes.body.add(&wheel, place.facing(), place.hub);
            }
        }
        shapes
    }

    fn coachwork(&mut self, sheet: &VehicleSheet, livery: Livery, seat: Side, detail: Detail) {
        let hull = hull_of(sheet, detail);
        let greenhouse = Greenhouse::on(&hull);
        let Self {
            body,
            glass,
            driver,
            ..
        } = self;
        glass.both_sides(|glass| {
            body.both_sides(|half| {
                hull.build(&greenhouse.base, half);
                greenhouse.build(half, glass);
                trim::fit(&hull, &greenhouse, half);
            });
        });
        trim::fit_plates(&hull, body);
        livery::apply(livery, &hull, &greenhouse, body);
        match hull.proportions.face {
            Face::Lorry => haulage::chassis(sheet, hull.plan.rear, hull.height, detail, body),
            Face::Armour => {
                let foot = Vec3::new(hull.x_at(0.62), 0.0, hull.height - 0.03);
                let size = Vec3::new(1.5, 1.25, (sheet.body.height_m - hull.height) * 0.85);
                tank::turret(body, foot, size, hull.x_at(0.25), detail);
            }
            _ => {}
        }
        let cab = Cab::inside(&hull, &greenhouse, seat);
        if detail == Detail::Near {
            cab.fit_door_mirrors(&hull, body);
            cab.furnish(&hull, &greenhouse, body);
            *driver = cab.driver();
        }
        self.cab = Some(cab);
    }
}

/// The panelled part of a vehicle: all of a car, or the cab of a lorry.
fn hull_of(sheet: &VehicleSheet, detail: Detail) -> Hull {
    let body = &sheet.body;
    let proportions = Proportions::of(body.style);
    let (front, half_width) = (body.length_m / 2.0, body.width_m / 2.0);
    let (rear, height) = match proportions.face {
        Face::Lorry => (
            front - (body.length_m * 0.5).min(2.25),
            body.height_m * 0.84,
        ),
        Face::Armour => (-front, body.height_m * 0.82),
        _ => (-front, body.height_m),
    };
    let under_hull = sheet.axles.iter().filter(|axle| axle.x_m > rear);
    let arches = under_hull.map(|axle| Arch {
        hub: Vec2::new(axle.x_m, axle.tyre.radius_m),
        radius: axle.tyre.radius_m * 1.15,
        inner_y: (axle.track_m / 2.0 - axle.tyre.width_m / 2.0 - 0.12).max(0.05),
    });
    let end = (2.2 / proportions.squareness).min((front - rear) / 4.0);
    let lowest = body
        .ground_clearance_m
        .max(sheet.axles[0].tyre.radius_m * 0.6);
    Hull {
        plan: Plan {
            front,
            rear,
            half_width,
            nose: end,
            tail: end * 0.75,
            squareness: proportions.squareness,
        },
        floor: lowest.min(height * 0.3),
        height,
        arches: arches.collect(),
        proportions,
        paint: if proportions.face == Face::Armour {
            MATT_PAINT
        } else {
            PAINT
        },
        detail,
    }
}
