//! The passengers, the pupil or instructor, and the load in the player's vehicle.

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use giveway_drive::{Cargo, Company};
use giveway_school::Sitting;

use super::{Fitted, PlayerCab};
use crate::scene::actors::{Colours, Glow, Wardrobe};
use crate::scene::models::{Figure, Headwear, carton};
use crate::scene::view::INSIDE_MIRROR_ONLY;

const INSTRUCTORS_LOOKS: u32 = 41;
/// Whoever sits in front keeps this far back, so that the driver can look past them.
const SET_BACK_M: f32 = 0.17;
/// From the inside mirror's camera to a passenger's eyes: at its edge, so that the road behind is still seen.
const MIRRORED_M: Vec3 = Vec3::new(-1.6, 0.43, -0.04);
const CARTON_M: Vec3 = Vec3::new(0.34, 0.36, 0.2);
const MOST_CARTONS: u8 = 3;
/// From a seat's eyes to the middle of its cushion.
const TO_CUSHION_M: Vec3 = Vec3::new(0.16, 0.0, -0.7);

/// Who has been seated, in which cab.
#[derive(Default, PartialEq)]
pub(super) struct Seating {
    root: Option<Entity>,
    /// Each with their looks, where their eyes are, and whether they drive.
    people: Vec<(u32, Vec3, bool)>,
    cartons: u8,
}

#[derive(Component)]
pub(super) struct Rider;

/// With its place in the pile, from the bottom.
#[derive(Component)]
pub(super) struct Carton(u8);

pub(super) fn seat(
    (cab, company, sitting): (Res<PlayerCab>, Res<Company>, Option<Res<Sitting>>),
    old: Query<Entity, With<Rider>>,
    mut wardrobe: Wardrobe,
    mut seated: Local<Seating>,
    mut commands: Commands,
) {
    let Some(Fitted {
        root, cab, sheet, ..
    }) = &cab.0
    else {
        return;
    };
    let root = *root;
    let (has_seats, beside) = (cab.passenger_seats().next().is_some(), cab.beside_driver());
    let instructor = (sitting.is_some() && has_seats).then_some((INSTRUCTORS_LOOKS, beside, false));
    let passengers = (company.passengers.iter().zip(cab.passenger_seats()))
        .map(|(looks, eyes)| (*looks, eyes, false));
    let wanted = Seating {
        root: Some(root),
        people: (passengers
            .chain(instructor)
            .chain(company.pupil.map(|looks| (looks, cab.eye, true))))
        .collect(),
        cartons: (company
            .cargo
            .filter(|_| has_seats && company.passengers.is_empty()))
        .map_or(0, |cargo| cargo.pieces.min(MOST_CARTONS)),
    };
    if *seated == wanted {
        return;
    }
    old.iter()
        .for_each(|rider| commands.entity(rider).despawn_recursive());
    let coat = wardrobe.fittings.coat.clone();
    for &(looks, eyes, drives) in &wanted.people {
        let mesh = wardrobe
            .meshes
            .add(Figure::seated(drives, Headwear::hair(looks)).mesh());
        let place =
            Transform::from_translation(eyes - Vec3::X * SET_BACK_M * f32::from(eyes == beside));
        let tag = Colours::of_person(looks).tag(0, Glow::default());
        let rider = || {
            (
                Rider,
                Mesh3d(mesh.clone()),
                coat.clone(),
                tag,
                NotShadowCaster,
            )
        };
        commands.spawn((rider(), place)).set_parent(root);
        // The mirror's camera is at the tail, so it is given a double of each of the first two in the back.
        if (0.1..1.0).contains(&(cab.eye.x - eyes.x)) {
            let seen = MIRRORED_M.with_y(MIRRORED_M.y.copysign(eyes.y))
                + Vec3::new(-sheet.body.length_m / 2.0, 0.0, cab.eye.z);
            (commands.spawn((
                rider(),
                Transform::from_translation(seen),
                INSIDE_MIRROR_ONLY,
            )))
            .set_parent(root);
        }
    }
    for level in 0..wanted.cartons {
        let mesh = wardrobe
            .meshes
            .add(carton(CARTON_M * (1.0 - 0.12 * f32::from(level))).mesh());
        let tag = Colours::of_person(0).tag(0, Glow::default());
        (commands.spawn((
            Rider,
            Carton(level),
            Mesh3d(mesh),
            coat.clone(),
            tag,
            NotShadowCaster,
        )))
        .set_parent(root);
    }
    *seated = wanted;
}

/// The load is piled on the seat beside the driver. The top of the pile slides furthest, and a damaged one is crushed.
pub(super) fn shift_the_load(
    (cab, company): (Res<PlayerCab>, Res<Company>),
    mut cartons: Query<(&Carton, &mut Transform)>,
) {
    let Some((cab, Cargo { slid_m, damage, .. })) = cab.get().zip(company.cargo) else {
        return;
    };
    for (&Carton(level), mut transform) in &mut cartons {
        let (level, squash) = (f32::from(level), 1.0 - 0.4 * damage);
        let rise_m = CARTON_M.z * squash * level * (1.06 - 0.06 * level);
        *transform = Transform {
            translation: cab.beside_driver()
                + TO_CUSHION_M
                + (slid_m * (0.5 + 0.3 * level)).extend(rise_m),
            rotation: Quat::from_rotation_z(0.15 * level + 2.0 * slid_m.y)
                * Quat::from_rotation_y(0.4 * damage * level),
            scale: Vec3::ONE.with_z(squash),
        };
    }
}
