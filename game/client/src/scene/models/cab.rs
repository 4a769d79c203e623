//! The inside of a vehicle, and where its driver's eyes, controls and mirrors are.

use bevy::prelude::*;
use giveway_roads::Side;

use super::figure::{Figure, Headwear};
use super::finish::*;
use super::greenhouse::Greenhouse;
use super::hull::Hull;
use super::proportions::Face;
use super::shape::{Point, Shape, steps};

/// From the eyes to the middle of the instruments.
const TO_DIALS: Vec3 = Vec3::new(0.68, 0.0, -0.25);
const TO_STEERING_HUB: Vec3 = Vec3::new(0.5, 0.0, -0.298);
const COLUMN_RAKE_RAD: f32 = 0.36;
/// The width and height of the instrument panel.
pub const DIALS_SIZE_M: Vec2 = Vec2::new(0.288, 0.108);
/// The width and height of the screen in the middle of the dashboard.
pub const SCREEN_SIZE_M: Vec2 = Vec2::new(0.228, 0.133);

/// From one row of seats to the next.
const ROW_M: f32 = 0.8;

/// A flat rectangle that faces the driver.
#[derive(Clone, Copy, Debug)]
pub struct Pane {
    pub centre: Vec3,
    /// Width and height.
    pub size: Vec2,
    /// Turns a rectangle in the xy plane, seen from +z, into place.
    pub rotation: Quat,
}

impl Pane {
    fn facing(centre: Vec3, size: Vec2, normal: Vec3) -> Self {
        Self {
            centre,
            size,
            rotation: Transform::IDENTITY.looking_to(-normal, Vec3::Z).rotation,
        }
    }

    /// A mirror, set so that from `eye` it shows what is behind.
    pub fn mirror(centre: Vec3, size: Vec2, eye: Vec3) -> Self {
        Self::facing(centre, size, (eye - centre).normalize() + Vec3::NEG_X)
    }

    pub fn transform(&self) -> Transform {
        Transform::from_translation(self.centre).with_rotation(self.rotation)
    }

    /// A case `depth` thick behind it, with a black face.
    pub fn encase(&self, shape: &mut Shape, depth: f32, finish: Finish) {
        let case = Shape::of(|case| {
            case.block(
                Vec3::Z * -0.009,
                (self.size + 0.016).extend(0.014),
                0.007,
                PLASTIC,
            );
            case.block(
                Vec3::Z * (-depth / 2.0 - 0.004),
                (self.size + 0.014).extend(depth),
                depth / 2.0,
                finish,
            );
        });
        shape.add(&case, self.rotation, self.centre);
    }
}

/// A windscreen, as a grid of points.
#[derive(Clone, Debug)]
pub struct Windscreen {
    /// From right to left, each from the foot up.
    pub columns: Vec<Vec<Point>>,
}

/// The driver's place, in the body frame.
#[derive(Clone, Debug)]
pub struct Cab {
    pub eye: Vec3,
    /// How many rows of two seats there are, with the driver's.
    rows: u8,
    /// The camera over the nose.
    pub bonnet_eye: Vec3,
    pub dials: Pane,
    /// The left and right door mirrors.
    pub door_mirrors: [Pane; 2],
    pub inside_mirror: Option<Pane>,
    pub screen: Option<Pane>,
    /// The steering wheel's hub; its x axis points down the column.
    pub steering: Option<Transform>,
    pub windscreen: Option<Windscreen>,
}

impl Cab {
    /// A seat in the open, with instruments and two mirrors on stalks.
    pub fn open(eye: Vec3, to_dials: Vec3, to_left_mirror: Vec3, shape: &mut Shape) -> Self {
        let dials = Pane::facing(eye + to_dials, DIALS_SIZE_M, -to_dials);
        dials.encase(shape, 0.06, PLASTIC);
        let door_mirrors = [1.0, -1.0].map(|leftward| {
            let centre = eye + to_left_mirror * Vec3::new(1.0, leftward, 1.0);
            let mirror = Pane::mirror(centre, Vec2::new(0.15, 0.09), eye);
            mirror.encase(shape, 0.04, PLASTIC);
            let foot = Vec3::new(centre.x, centre.y.lerp(eye.y, 0.35), dials.centre.z - 0.12);
            shape.rod(&[centre + Vec3::X * 0.03, foot], 0.008, PLASTIC);
            mirror
        });
        let bonnet_eye = eye + Vec3::X * (to_dials.x + 0.2);
        Self {
            eye,
            rows: 0,
            bonnet_eye,
            dials,
            door_mirrors,
            inside_mirror: None,
            screen: None,
            steering: None,
            windscreen: None,
        }
    }

    /// The seat inside coachwork, on `side`.
    pub fn inside(hull: &Hull, greenhouse: &Greenhouse, side: Side) -> Self {
        let foot = greenhouse.windscreen(0.0, 0.0).0;
        let top = greenhouse.windscreen(0.0, 1.0).0;
        let half_width = hull.plan.half_width;
        let is_tall = matches!(hull.proportions.face, Face::Bus | Face::Lorry);
        let eye = Vec3::new(
            (top.x - 0.44).min(foot.x - 1.05),
            side.leftward() * (half_width * 0.41).max(half_width - 0.62),
            (top.z - 0.15).min(foot.z + if is_tall { 0.44 } else { 0.33 }),
        );
        let mirror_x = eye.x + 0.8;
        let door_mirrors = [1.0, -1.0].map(|leftward| {
            let (size, rise) = if is_tall {
                (Vec2::new(0.17, 0.24), 0.34)
            } else {
                (Vec2::new(0.165, 0.1), 0.075)
            };
            let centre = Vec3::new(
                mirror_x,
                leftward * (half_width + size.x * 0.35),
                hull.waist(mirror_x) + rise,
            );
            Pane::mirror(centre, size, eye)
        });
        let inside_centre = Vec3::new(
            eye.x + 0.54,
            eye.y - eye.y.clamp(-0.36, 0.36),
            (top.z - 0.06).min(eye.z + 0.17),
        );
        let screen_centre = Vec3::new(eye.x + 0.66, eye.y - side.leftward() * 0.36, eye.z - 0.268);
        let screen_normal = (eye - screen_centre).normalize() + Vec3::NEG_X;
        let columns = steps(-1.0, 1.0, 12).map(|across| {
            steps(0.0, 1.0, 5)
                .map(|up| greenhouse.windscreen(across, up))
                .collect()
        });
        let last_x = hull.x_at(hull.proportions.glass_end.1) - 0.12;
        Self {
            rows: ((eye.x - last_x) / ROW_M).ceil().clamp(1.0, 14.0) as u8,
            eye,
            bonnet_eye: foot + Vec3::new(0.12, 0.0, 0.26),
            dials: Pane::facing(eye + TO_DIALS, DIALS_SIZE_M, -TO_DIALS),
            door_mirrors,
            inside_mirror: Some(Pane::mirror(inside_centre, Vec2::new(0.19, 0.054), eye)),
            screen: Some(Pane::facing(screen_centre, SCREEN_SIZE_M, screen_normal)),
            steering: Some(
                Transform::from_translation(eye + TO_STEERING_HUB)
                    .with_rotation(Quat::from_rotation_y(COLUMN_RAKE_RAD)),
            ),
            windscreen: Some(Windscreen {
                columns: columns.collect(),
            }),
        }
    }

    /// The door mirrors' cases and arms.
    pub fn fit_door_mirrors(&self, hull: &Hull, shape: &mut Shape) {
        for mirror in &self.door_mirrors {
            mirror.encase(
                shape,
                0.075,
                if hull.proportions.cladding {
                    PLASTIC
                } else {
                    hull.paint
                },
            );
            let root = Vec3::new(
                mirror.centre.x + 0.06,
                hull.rim().half_width * mirror.centre.y.signum(),
                hull.waist(mirror.centre.x),
            );
            shape.rod(
                &[
                    root,
                    mirror.centre + Vec3::new(0.05, 0.0, -mirror.size.y * 0.35),
                ],
                0.02,
                PLASTIC,
            );
        }
    }

    /// The dashboard, door trim and seats.
    pub fn furnish(&self, hull: &Hull, greenhouse: &Greenhouse, shape: &mut Shape) {
        let floor = (self.eye.z - 1.0).max(hull.floor + 0.06);
        shape.both_sides(|half| {
            self.dashboard(hull, greenhouse, floor, half);
            line_cabin(hull, greenhouse, floor, half);
            self.seats(hull, greenhouse, half);
        });
        self.dials.encase(shape, 0.05, DASHBOARD);
        let hood = Shape::of(|hood| {
            hood.block(
                Vec3::new(0.0, 0.06, -0.055),
                Vec3::new(0.31, 0.014, 0.15),
                0.007,
                DASHBOARD,
            );
            hood.block(
                Vec3::new(0.0, -0.05, -0.085),
                Vec3::new(0.35, 0.23, 0.15),
                0.05,
                DASHBOARD,
            );
        });
        shape.add(&hood, self.dials.rotation, self.dials.centre);
        if let Some(screen) = &self.screen {
            screen.encase(shape, 0.025, PIANO_BLACK);
            shape.block(
                screen.centre + Vec3::new(0.05, 0.0, -0.14),
                Vec3::new(0.07, 0.14, 0.26),
                0.02,
                DASHBOARD,
            );
        }
        if let Some(mirror) = &self.inside_mirror {
            mirror.encase(shape, 0.03, PLASTIC);
            let stem = mirror.centre + Vec3::X * 0.03;
            let on_glass = steps(0.5, 1.0, 20).map(|up| greenhouse.windscreen(0.0, up).0);
            let above = stem.with_z(greenhouse.roof_height(stem.truncate()) - 0.01);
            let on_roof = (stem.x < greenhouse.roof.front).then_some(above);
            let anchor = on_glass
                .chain(on_roof)
                .min_by(|a, b| a.distance(stem).total_cmp(&b.distance(stem)))
                .unwrap_or(stem);
            shape.rod(&[stem, anchor.with_x(anchor.x.max(stem.x))], 0.008, PLASTIC);
        }
        if let Some(steering) = &self.steering {
            let along = |x: f32, y: f32| steering.transform_point(Vec3::new(x, y, 0.0));
            shape.cone(
                (along(0.03, 0.0), 0.034),
                (along(0.3, 0.0), 0.036),
                16,
                PLASTIC,
            );
            shape.rod(
                &[along(0.07, 0.16), along(0.1, 0.0), along(0.07, -0.16)],
                0.008,
                PLASTIC,
            );
        }
    }

    fn dashboard(&self, hull: &Hull, greenhouse: &Greenhouse, floor: f32, shape: &mut Shape) {
        let edge_x = self.eye.x + 0.68;
        let edge_z = (self.eye.z - 0.3).min(hull.waist(edge_x) + 0.01);
        let stations: Vec<f32> = steps(0.0, 1.0, 10).collect();
        let section = [
            (0.06, 0.0, 0.1),
            (0.0, -0.02, 0.9),
            (-0.012, -0.07, 1.5),
            (-0.012, -0.078, 1.5),
            (0.0, -0.2, 1.8),
            (0.3, -0.36, 2.4),
        ];
        let point = |column: usize, row: usize| {
            let foot = greenhouse.wall(stations[column], 0.02).0;
            let Some(&(forward, up, tilt)) = row.checked_sub(1).and_then(|row| section.get(row))
            else {
                return if row == 0 {
                    (foot, Vec3::Z)
                } else {
                    (Vec3::new(edge_x + 0.5, foot.y, floor), Vec3::NEG_X)
                };
            };
            (
                Vec3::new(edge_x + forward, foot.y, edge_z + up),
                Quat::from_rotation_y(-tilt) * Vec3::Z,
            )
        };
        let finishes = [
            DASHBOARD, DASHBOARD, LEATHER, SATIN, CABIN_TRIM, DASHBOARD, SHADOW,
        ];
        shape.grid((stations.len(), section.len() + 2), point, |_, row| {
            Some(finishes[row])
        });
        for y in [0.085, greenhouse.base.half_width - 0.13] {
            let vent = Vec3::new(edge_x - 0.008, y, edge_z - 0.115);
            shape.block(vent, Vec3::new(0.02, 0.135, 0.056), 0.01, SHADOW);
            for up in [-0.014, 0.0, 0.014] {
                let slat = Vec3::new(0.014, 0.06, 0.002);
                shape.cuboid(
                    vent + Vec3::Z * up - slat,
                    vent + Vec3::Z * up + slat,
                    CABIN_TRIM,
                );
            }
        }
        let knob = Vec3::new(edge_x, 0.075, edge_z - 0.18);
        shape.cone((knob, 0.02), (knob - Vec3::X * 0.025, 0.017), 12, SATIN);
        let console = Vec3::new(self.eye.x + 0.4, 0.0, self.eye.z - 0.78);
        shape.block(console, Vec3::new(0.95, 0.2, 0.3), 0.04, DASHBOARD);
    }

    fn seats(&self, hull: &Hull, greenhouse: &Greenhouse, shape: &mut Shape) {
        let seat = Shape::of(|seat| {
            seat.block(
                Vec3::new(0.1, 0.0, -0.78),
                Vec3::new(0.52, 0.48, 0.14),
                0.06,
                SEAT,
            );
            let back = Shape::of(|back| {
                back.block(Vec3::Z * 0.28, Vec3::new(0.12, 0.46, 0.58), 0.06, SEAT);
                back.block(Vec3::Z * 0.67, Vec3::new(0.1, 0.23, 0.17), 0.05, SEAT);
            });
            seat.add(
                &back,
                Quat::from_rotation_y(-0.2),
                Vec3::new(-0.13, 0.0, -0.76),
            );
        });
        for row in 0..self.rows {
            shape.add(&seat, Quat::IDENTITY, self.seat_in(row, self.eye.y.abs()));
        }
        // A parcel shelf, or the floor of the load space.
        let shelf_x = greenhouse.base.rear + greenhouse.base.tail + 0.1;
        let outline =
            steps(2.0, 3.0, 6).map(|station| greenhouse.wall(station, 0.0).0 - Vec3::Z * 0.01);
        let z = hull.waist(shelf_x) - 0.01;
        let front = [
            Vec3::new(shelf_x, 0.0, z),
            Vec3::new(shelf_x, greenhouse.base.half_width, z),
        ];
        shape.face(
            &front.into_iter().chain(outline).collect::<Vec<_>>(),
            Vec3::Z,
            DASHBOARD,
        );
    }

    fn seat_in(&self, row: u8, y: f32) -> Vec3 {
        let sink = if row == 0 { 0.0 } else { 0.06 };
        Vec3::new(self.eye.x - f32::from(row) * ROW_M, y, self.eye.z - sink)
    }

    /// Where the eyes are of whoever sits beside the driver.
    pub fn beside_driver(&self) -> Vec3 {
        self.seat_in(0, -self.eye.y)
    }

    /// The same for each passenger, in the order in which they sit down: in the back first, by the kerb.
    pub fn passenger_seats(&self) -> impl Iterator<Item = Vec3> {
        let back = (1..self.rows)
            .flat_map(|row| [-1.0, 1.0].map(|side| self.seat_in(row, side * self.eye.y)));
        back.chain((self.rows > 0).then(|| self.beside_driver()))
    }

    /// The driver, with both hands on the wheel.
    pub fn driver(&self) -> Shape {
        let seated = Figure::seated(true, Headwear::ShortHair);
        Shape::of(|shape| shape.add(&seated, Quat::IDENTITY, self.eye))
    }
}

/// The door cards and the carpet.
fn line_cabin(hull: &Hull, greenhouse: &Greenhouse, floor: f32, shape: &mut Shape) {
    let stations: Vec<f32> = steps(0.5, 3.0, 25).collect();
    let point = |column: usize, row: usize| {
        let (sill, normal) = greenhouse.wall(stations[column], 0.02);
        let inward = -normal.with_z(0.0).normalize_or(Vec3::Y);
        let over_wheel = hull
            .arches
            .iter()
            .filter(|arch| (sill.x - arch.hub.x).abs() < arch.radius + 0.15);
        let low = over_wheel
            .map(|arch| arch.hub.y + arch.radius + 0.01)
            .fold(floor, f32::max)
            .min(sill.z - 0.1);
        match row {
            0 => (sill, Vec3::Z),
            1 => (
                sill + inward * 0.045 - Vec3::Z * 0.015,
                (inward + Vec3::Z).normalize(),
            ),
            2 => (sill + inward * 0.055 - Vec3::Z * 0.09, inward),
            3 => ((sill + inward * 0.055).with_z(low), inward),
            _ => (Vec3::new(sill.x, 0.0, low), Vec3::Z),
        }
    };
    shape.grid((stations.len(), 5), point, |_, row| {
        Some([DASHBOARD, LEATHER, CABIN_TRIM, SEAT][row])
    });
}
