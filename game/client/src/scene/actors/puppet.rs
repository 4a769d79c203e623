//! The entities that stand for one road user, and how they move.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use giveway_roads::Side;
use giveway_sim::{Glance, InWorld, Livery};
use giveway_vehicle::{GRAVITY_MPS2, Vehicle, VehicleSheet};

use super::cast::Sighting;
use super::coat::{Colours, Glow};
use super::wardrobe::{Gait, Wardrobe};
use crate::scene::Frame;
use crate::scene::lit::Tag;
use crate::scene::look::Look;
use crate::scene::models::{Detail, FIGURE_HEIGHT_M, Headwear, PEDAL_TURN_M, STRIDE_M, WheelPlace};
use crate::scene::set_shown;
use crate::scene::view::SHADOWS_ONLY;

/// How far lane traffic, which has no springs, is made to pitch and roll.
const SWAY_RAD_PER_MPS2: f32 = 0.006;
/// Keeps the shade above the road's paint.
const SHADE_LIFT_M: f32 = 0.035;

/// The parts of puppets. They are kept apart from the simulation's entities, which drawing must not touch.
pub type Parts<'w, 's> = Query<
    'w,
    's,
    (
        &'static mut Transform,
        &'static mut Visibility,
        Option<&'static mut Mesh3d>,
        Option<&'static mut Tag>,
    ),
    With<Part>,
>;

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Part;

/// What a puppet remembers when it is rebuilt in more or less detail.
#[derive(Clone, Copy, Default)]
pub struct Movement {
    travelled_m: f32,
    heading: Option<Vec2>,
    yaw_rate: f32,
    acceleration_mps2: f32,
}

impl Movement {
    pub fn follow(&mut self, sighting: &Sighting, frame: &Frame) {
        /// A whole number of strides and of turns of the pedals.
        const WRAP_M: f32 = 10.0 * STRIDE_M * PEDAL_TURN_M * 10.0;
        let heading = (sighting.transform.rotation * Vec3::X).truncate();
        if let Some(before) = self
            .heading
            .replace(heading)
            .filter(|_| frame.delta_s > 0.0)
        {
            let turned = before.perp_dot(heading).atan2(before.dot(heading));
            self.yaw_rate = self
                .yaw_rate
                .lerp(turned / frame.delta_s, frame.easing(0.2));
        }
        self.acceleration_mps2 = self
            .acceleration_mps2
            .lerp(sighting.acceleration_mps2, frame.easing(0.25));
        self.travelled_m = (self.travelled_m + sighting.speed_mps * frame.delta_s) % WRAP_M;
    }

    fn lateral_mps2(&self, speed_mps: f32) -> f32 {
        (self.yaw_rate * speed_mps).clamp(-6.0, 6.0)
    }

    /// How something on two wheels leans into its turn.
    fn lean(&self, speed_mps: f32) -> Quat {
        Quat::from_rotation_x(-(self.lateral_mps2(speed_mps) / GRAVITY_MPS2).atan())
    }
}

pub struct Puppet {
    pub root: Entity,
    pub body: Entity,
    pub detail: Detail,
    pub driver: Option<Entity>,
    /// The shared mesh that `body` starts with.
    pub pristine: Handle<Mesh>,
    wheels: Vec<Entity>,
    shade: Option<Entity>,
    worn: Option<(Arc<VehicleSheet>, Livery)>,
    colours: Colours,
    paint: Option<u32>,
}

impl Puppet {
    /// Spawns the parts. They are put in place by [`Self::pose`].
    pub fn spawn(
        sighting: &Sighting,
        (detail, is_player): (Detail, bool),
        wardrobe: &mut Wardrobe,
        commands: &mut Commands,
    ) -> Self {
        let root = commands.spawn((Part, InWorld, sighting.transform)).id();
        let colours = sighting.colours(&wardrobe.locale);
        let coat = (
            wardrobe.fittings.coat.clone(),
            colours.tag(sighting.plate, Glow::default()),
        );
        // The shadow of a vehicle is cast by its plain model, but the player sits in that of their own.
        let has_stand_in = detail == Detail::Near && !is_player && sighting.sheet().is_some();
        let casts_shadow = !has_stand_in && (detail == Detail::Near || sighting.sheet().is_some());
        let mut part = |mesh: &Handle<Mesh>, parent: Entity| {
            let mut part = commands.spawn((Part, Mesh3d(mesh.clone()), coat.clone()));
            part.insert_if(NotShadowCaster, || !casts_shadow)
                .set_parent(parent)
                .id()
        };
        let bare = |body: Entity, pristine: Handle<Mesh>| Self {
            root,
            body,
            detail,
            pristine,
            colours,
            paint: sighting.paint,
            driver: None,
            wheels: Vec::new(),
            shade: None,
            worn: None,
        };
        let Look::Vehicle(sheet, livery) = &sighting.look else {
            // The bounds are taken from the first mesh, so it is the widest pose.
            let widest = if matches!(sighting.look, Look::Cyclist) {
                Gait::Cycling
            } else {
                Gait::Walking(Headwear::LongHair)
            };
            let mesh = wardrobe.person(widest, 0.0, detail);
            let body = part(&mesh, root);
            if detail == Detail::Near && !matches!(sighting.look, Look::Cyclist) {
                let underfoot = Transform::from_xyz(0.0, 0.0, SHADE_LIFT_M)
                    .with_scale(Vec3::new(0.45, 0.35, 1.0));
                commands
                    .spawn((wardrobe.fittings.shade.clone(), underfoot, NotShadowCaster))
                    .set_parent(root);
            }
            return bare(body, mesh);
        };
        let model = wardrobe.vehicle(sheet, *livery, detail);
        let body = part(&model.body, root);
        let driver = model.driver.as_ref().map(|mesh| part(mesh, body));
        let wheels = WheelPlace::all(sheet)
            .filter_map(|place| Some(part(model.wheels.get(place.axle)?, root)))
            .collect();
        if let Some(glass) = &model.glass {
            let material = wardrobe.fittings.glass.clone();
            commands
                .spawn((Mesh3d(glass.clone()), material, NotShadowCaster))
                .set_parent(body);
        }
        if has_stand_in && sheet.body.gltf.is_none() {
            let plain = Mesh3d(wardrobe.vehicle(sheet, *livery, Detail::Far).body.clone());
            let within = Transform::from_scale(Vec3::splat(0.97));
            commands
                .spawn((plain, coat.0, within, SHADOWS_ONLY))
                .set_parent(root);
        }
        let shade = (!sheet.leans()).then(|| {
            commands
                .spawn((Part, wardrobe.fittings.shade.clone(), NotShadowCaster))
                .set_parent(root)
                .id()
        });
        Self {
            driver,
            wheels,
            shade,
            worn: Some((sheet.clone(), *livery)),
            ..bare(body, model.body.clone())
        }
    }

    /// Whether it still looks like the one it stands for, who may have changed vehicles.
    pub fn resembles(&self, sighting: &Sighting) -> bool {
        match (&self.worn, &sighting.look) {
            (Some((worn, worn_livery)), Look::Vehicle(sheet, livery)) => {
                worn.id == sheet.id && worn_livery == livery && self.paint == sighting.paint
            }
            (worn, _) => worn.is_none() && sighting.sheet().is_none(),
        }
    }

    pub fn pose(
        &mut self,
        (sighting, movement, vehicle): (&Sighting, &Movement, Option<&Vehicle>),
        (frame, presence): (&Frame, f32),
        wardrobe: &mut Wardrobe,
        parts: &mut Parts,
    ) {
        let mut root = sighting.transform;
        let mut stride = |gait: Gait, cycle_m: f32| {
            let pose = wardrobe.person(
                gait,
                movement.travelled_m / cycle_m + sighting.seed as f32 * 0.37,
                self.detail,
            );
            if let Ok((_, _, Some(mut mesh), _)) = parts.get_mut(self.body) {
                mesh.set_if_neq(Mesh3d(pose));
            }
        };
        match &sighting.look {
            Look::Walker { height_m, .. } => {
                let headwear = Headwear::hair(sighting.seed);
                let scale = height_m / FIGURE_HEIGHT_M;
                let looks_left = match sighting.cabin.glance {
                    Glance::Window(side) => Some(side == Side::Left),
                    _ => None,
                };
                let is_walking = sighting.speed_mps.abs() > 0.1;
                stride(
                    if is_walking {
                        Gait::Walking(headwear)
                    } else {
                        Gait::Standing(headwear, looks_left)
                    },
                    STRIDE_M * scale,
                );
                root.scale = Vec3::splat(scale);
            }
            Look::Cyclist => {
                stride(Gait::Cycling, PEDAL_TURN_M);
                root.rotation *= movement.lean(sighting.speed_mps);
            }
            Look::Vehicle(sheet, _) => match vehicle {
                Some(vehicle) => self.ride_on_springs(vehicle, parts),
                None if sheet.leans() => {
                    root.rotation *= movement.lean(sighting.speed_mps);
                    self.roll_along(sheet, sighting.speed_mps, movement, parts);
                }
                None => self.roll_along(sheet, sighting.speed_mps, movement, parts),
            },
        }
        root.scale *= presence.max(0.01);
        place(parts, self.root, root);

        let glow = Glow::of(
            sighting.lamps,
            sighting.cabin.engine_running && self.worn.is_some(),
            frame,
        );
        if let Ok((.., Some(mut tag))) = parts.get_mut(self.body) {
            *tag = self.colours.tag(sighting.plate, glow);
        }
    }

    /// Puts the wheels where the vehicle model has them. The body is the root.
    fn ride_on_springs(&self, vehicle: &Vehicle, parts: &mut Parts) {
        let sheet = vehicle.sheet();
        place(parts, self.body, Transform::IDENTITY);
        for ((&entity, wheel), rest) in self
            .wheels
            .iter()
            .zip(vehicle.wheels())
            .zip(WheelPlace::all(sheet))
        {
            place(
                parts,
                entity,
                wheel_transform(wheel.centre, wheel.steer_rad, wheel.spin_rad, &rest),
            );
        }
        let (Some(shade), [front_left, front_right, .., rear_left, rear_right]) =
            (self.shade, vehicle.wheels())
        else {
            return self.lay_shade(sheet, parts);
        };
        let corners = [front_left, front_right, rear_left, rear_right];
        let [a, b, c, d] = corners.map(|wheel| wheel.centre - Vec3::Z * wheel.radius_m);
        let up = (b - c).cross(a - d).normalize_or(Vec3::Z);
        let middle = (a + b + c + d) / 4.0;
        let is_grounded = corners
            .iter()
            .filter(|wheel| wheel.contact.is_some())
            .count()
            > 2;
        let transform = Transform {
            translation: Vec3::Z * (middle.dot(up) / up.z + SHADE_LIFT_M),
            rotation: Quat::from_rotation_arc(Vec3::Z, up),
            scale: if is_grounded {
                footprint(sheet)
            } else {
                Vec3::splat(1e-3)
            },
        };
        place(parts, shade, transform);
    }

    /// Makes up the steering, spin and sway that lane traffic does not have. The root is on the road.
    fn roll_along(
        &self,
        sheet: &VehicleSheet,
        speed_mps: f32,
        movement: &Movement,
        parts: &mut Parts,
    ) {
        if self.detail == Detail::Far {
            return self.lay_shade(sheet, parts);
        }
        let sway = if sheet.leans() {
            0.0
        } else {
            SWAY_RAD_PER_MPS2
        };
        let pitch = -movement.acceleration_mps2.clamp(-8.0, 4.0) * sway * 1.3 / sheet.wheelbase_m();
        let rotation = Quat::from_rotation_y(pitch)
            * Quat::from_rotation_x(movement.lateral_mps2(speed_mps) * sway);
        place(parts, self.body, Transform::from_rotation(rotation));
        let lock = sheet.max_steer_rad();
        let steer = (movement.yaw_rate * sheet.wheelbase_m() / speed_mps.max(0.5))
            .atan()
            .clamp(-lock, lock);
        for (&entity, rest) in self.wheels.iter().zip(WheelPlace::all(sheet)) {
            let spin = (movement.travelled_m / rest.hub.z) % TAU;
            place(
                parts,
                entity,
                wheel_transform(
                    rest.hub,
                    steer * sheet.axles[rest.axle].steer_ratio,
                    spin,
                    &rest,
                ),
            );
        }
        self.lay_shade(sheet, parts);
    }

    fn lay_shade(&self, sheet: &VehicleSheet, parts: &mut Parts) {
        if let Some(shade) = self.shade {
            place(
                parts,
                shade,
                Transform::from_xyz(0.0, 0.0, SHADE_LIFT_M).with_scale(footprint(sheet)),
            );
        }
    }
}

fn footprint(sheet: &VehicleSheet) -> Vec3 {
    Vec3::new(sheet.body.length_m, sheet.body.width_m, 1.0)
}

fn wheel_transform(hub: Vec3, steer_rad: f32, spin_rad: f32, rest: &WheelPlace) -> Transform {
    Transform::from_translation(hub).with_rotation(
        Quat::from_rotation_z(steer_rad) * Quat::from_rotation_y(spin_rad) * rest.facing(),
    )
}

/// Moves a part. One that stands still is not marked as changed, so parked cars cost nothing.
pub fn place(parts: &mut Parts, entity: Entity, to: Transform) {
    if let Ok((mut transform, ..)) = parts.get_mut(entity) {
        transform.set_if_neq(to);
    }
}

pub fn show(parts: &mut Parts, entity: Entity, shown: bool) {
    if let Ok((_, mut visibility, ..)) = parts.get_mut(entity) {
        set_shown(&mut visibility, shown);
    }
}
