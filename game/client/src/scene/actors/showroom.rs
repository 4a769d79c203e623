//! One vehicle on a turntable, for the pages on which it is bought or painted.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_career::Coat;
use giveway_vehicle::VehicleSheet;

use super::cast::{ActorId, Cast, Sighting};
use super::coat::Colours;
use crate::scene::look::Look;
use crate::scene::{Frame, Viewpoint};

/// High above the player, where nothing else is in the picture and the town need not be streamed afresh.
const ABOVE_M: f32 = 3000.0;
const TURN_RAD_PER_S: f32 = 0.25;

/// While this resource exists, its vehicle is shown by daylight in place of the town.
#[derive(Resource)]
pub(crate) struct Showroom {
    pub(crate) sheet: Arc<VehicleSheet>,
    pub(crate) coat: Coat,
}

impl Showroom {
    pub(crate) const HOUR: f32 = 10.5;
}

#[derive(Component)]
pub(super) struct Floor;

pub(super) fn exhibit(
    (showroom, frame, time): (Option<Res<Showroom>>, Res<Frame>, Res<Time<Real>>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<StandardMaterial>>),
    floors: Query<Entity, With<Floor>>,
    mut cast: ResMut<Cast>,
    mut commands: Commands,
) {
    let Some((showroom, (_, player))) = showroom.zip(frame.player) else {
        for floor in &floors {
            commands.entity(floor).despawn();
            commands.remove_resource::<Viewpoint>();
        }
        return;
    };
    let site = player.translation + Vec3::Z * ABOVE_M;
    if floors.is_empty() {
        let floor = StandardMaterial {
            base_color: Color::srgb(0.5, 0.5, 0.52),
            perceptual_roughness: 0.7,
            ..default()
        };
        commands.spawn((
            (
                Floor,
                giveway_sim::InWorld,
                Transform::from_translation(site),
            ),
            Mesh3d(meshes.add(Circle::new(5000.0))),
            MeshMaterial3d(materials.add(floor)),
        ));
    }
    // The page has the left of the picture and the card its top, so the vehicle stands low and to the right.
    let (
        body,
        Coat {
            paint,
            plate,
            livery,
        },
    ) = (&showroom.sheet.body, showroom.coat);
    let size_m = body.length_m.max(2.2 * body.height_m);
    commands.insert_resource(Viewpoint {
        eye: site + size_m * Vec3::new(1.65, 0.0, 0.45),
        target: site + size_m * Vec3::new(0.0, -0.68, 0.42),
    });
    let turned = Quat::from_rotation_z(-0.9 + TURN_RAD_PER_S * time.elapsed_secs_wrapped());
    let (look, place) = (
        Look::Vehicle(showroom.sheet.clone(), livery),
        Transform::from_translation(site).with_rotation(turned),
    );
    let mut sighting = Sighting::new(ActorId::Exhibit(0), look, Colours::PLAYER_SEED, place);
    (sighting.paint, sighting.cabin.occupied) = (paint, false);
    sighting.plate = plate.unwrap_or(giveway_roads::Particulars::default().plate);
    cast.0 = vec![sighting];
}
