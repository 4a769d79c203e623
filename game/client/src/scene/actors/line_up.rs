//! Every installed vehicle, parked in rows to be looked at.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_drive::installed_vehicles;
use giveway_sim::{Cabin, Headlamps, Lamps, Livery};
use giveway_vehicle::{BodyStyle, VehicleSheet};

use super::cast::{ActorId, Cast, Sighting};
use crate::GameContent;
use crate::scene::Viewpoint;
use crate::scene::look::Look;

const ROW_LENGTH_M: f32 = 21.0;
const GAP_M: f32 = 1.25;

/// While this resource exists, the installed vehicles and the liveries are shown instead of the traffic.
#[derive(Resource, Default)]
pub struct LineUp {
    exhibits: Vec<Sighting>,
}

/// Rows of vehicles that face +x, from the lowest in front to the tallest behind.
fn arrange(mut looks: Vec<(Arc<VehicleSheet>, Livery)>) -> Vec<(Look, Vec3)> {
    let is_large = |sheet: &VehicleSheet| sheet.body.length_m > 5.2;
    looks.sort_by_key(|(sheet, livery)| {
        (
            is_large(sheet),
            *livery != Livery::Private,
            (sheet.body.height_m * 100.0) as u32,
        )
    });
    let (mut placed, mut cursor, mut row_depth) = (Vec::new(), Vec2::ZERO, 0.0_f32);
    let mut in_back_row = false;
    for (sheet, livery) in looks {
        if cursor.y + sheet.body.width_m > ROW_LENGTH_M || is_large(&sheet) != in_back_row {
            cursor = Vec2::new(cursor.x - row_depth - 2.2, 0.0);
            row_depth = 0.0;
            in_back_row = is_large(&sheet);
        }
        let at = Vec3::new(
            cursor.x - sheet.body.length_m / 2.0,
            cursor.y + sheet.body.width_m / 2.0,
            0.0,
        );
        if let (Some(hitch), Some(trailer)) = (&sheet.hitch, sheet.standard_trailer()) {
            let behind = hitch.x_m - trailer.coupling.map_or(0.0, |coupling| coupling.x_m);
            placed.push((
                Look::Vehicle(trailer.clone(), livery),
                at + Vec3::X * behind,
            ));
        }
        cursor.y += sheet.body.width_m + GAP_M;
        row_depth = row_depth.max(sheet.body.length_m);
        placed.push((Look::Vehicle(sheet, livery), at));
    }
    placed
}

fn exhibits(content: &GameContent, site: Transform) -> Vec<Sighting> {
    let mut looks: Vec<_> = installed_vehicles(content)
        .map(|(_, sheet)| (sheet, Livery::Private))
        .collect();
    for (style, livery) in [
        (BodyStyle::Hatchback, Livery::DrivingSchool),
        (BodyStyle::Saloon, Livery::Taxi),
        (BodyStyle::Suv, Livery::Police),
        (BodyStyle::Van, Livery::Ambulance),
        (BodyStyle::Bus, Livery::SchoolBus),
    ] {
        let sheet = looks
            .iter()
            .find(|(sheet, _)| sheet.body.style == style)
            .map(|(sheet, _)| sheet.clone());
        looks.extend(sheet.map(|sheet| (sheet, livery)));
    }
    let people = [
        (Look::Cyclist, -1.2),
        (
            Look::Walker {
                height_m: 1.78,
                livery: Livery::Private,
            },
            -2.4,
        ),
        (
            Look::Walker {
                height_m: 1.65,
                livery: Livery::Police,
            },
            -3.2,
        ),
    ];
    let placed = arrange(looks)
        .into_iter()
        .chain(people.map(|(look, y)| (look, Vec3::new(-4.5, y, 0.0))));
    let exhibit = |(index, (look, at)): (usize, (Look, Vec3))| Sighting {
        lamps: Lamps {
            headlamps: Headlamps::Off,
            siren: true,
            ..default()
        },
        cabin: Cabin::default(),
        ..Sighting::new(
            ActorId::Exhibit(index),
            look,
            index as u32 + 8,
            site * Transform::from_translation(at),
        )
    };
    placed.enumerate().map(exhibit).collect()
}

/// High above any town, where nothing else is in the picture.
const SITE: Vec3 = Vec3::new(0.0, 0.0, 4000.0);

pub(super) fn exhibit(
    mut line_up: ResMut<LineUp>,
    (content, viewpoint): (Res<GameContent>, Option<Res<Viewpoint>>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<StandardMaterial>>),
    mut cast: ResMut<Cast>,
    mut commands: Commands,
) {
    if line_up.exhibits.is_empty() {
        let site = Transform::from_translation(SITE);
        line_up.exhibits = exhibits(&content, site);
        let floor = StandardMaterial {
            base_color: Color::srgb(0.33, 0.33, 0.34),
            perceptual_roughness: 0.9,
            ..default()
        };
        commands.spawn((
            Mesh3d(meshes.add(Circle::new(5000.0))),
            MeshMaterial3d(materials.add(floor)),
            site,
            giveway_sim::InWorld,
        ));
        // A viewpoint that was asked for is taken from the front row's first corner.
        let view = viewpoint.map_or(
            Viewpoint {
                eye: Vec3::new(6.0, -3.5, 5.2),
                target: Vec3::new(-6.0, 6.2, 0.0),
            },
            |view| *view,
        );
        commands.insert_resource(Viewpoint {
            eye: SITE + view.eye,
            target: SITE + view.target,
        });
    }
    cast.0.clone_from(&line_up.exhibits);
}
