//! Draws the town: ground, buildings, paint, signs, signals and trains, streamed round the camera.
//!
//! Nearly everything shares one material, whose vertices say which pattern or picture to show,
//! so that a chunk costs one draw call from afar and five from close by.

mod ground_map;
mod halos;
mod horizon;
mod kit;
mod lettering;
mod material;
mod meshes;
mod patterns;
mod pictures;
mod railway;
mod signals;
mod streaming;

use std::sync::Arc;

use bevy::prelude::*;
use giveway_sim::{ActiveScenery, WorldEnd};

use crate::GameContent;
use crate::scene::{Graphics, Locale, MainCamera, SceneSet};
pub use kit::StreetsLoading;
use kit::{Kit, OnStreet, Viewer};
use pictures::Pictures;
pub use pictures::broken_pictures;
pub use pictures::sign_picture;

/// Draws the running world's town.
pub struct StreetsPlugin;

impl Plugin for StreetsPlugin {
    fn build(&self, app: &mut App) {
        let restyled = not(resource_exists::<Kit>).or(resource_changed::<Locale>);
        let systems = (
            (take_down, unpack).chain().run_if(restyled),
            follow_viewer,
            streaming::stream,
            (
                horizon::redraw,
                ground_map::redraw,
                signals::show,
                railway::swing_barriers,
                railway::run_trains,
            ),
        );
        app.init_resource::<StreetsLoading>()
            .init_resource::<Viewer>()
            .add_systems(
                Update,
                systems
                    .chain()
                    .in_set(SceneSet::Draw)
                    .run_if(resource_exists::<ActiveScenery>),
            )
            .add_systems(WorldEnd, take_down);
    }
}

fn unpack(world: &mut World) {
    let content = world.resource::<GameContent>().0.clone();
    let scenery = world.resource::<ActiveScenery>().clone();
    let set = &scenery.town().network.code.signs;
    let Pictures { image, plates } =
        Pictures::draw(&content, set, scenery.sign_faces(), scenery.letters());
    let materials = material::Materials::new(world, image);
    railway::add_trains(world, &scenery, &materials.surfaces);
    let has_signs = !world.resource::<StreetsLoading>().leaves_out_signs;
    let style = world.resource::<Locale>().style.clone();
    world.init_resource::<signals::Lenses>();
    world.insert_resource(Kit {
        style,
        plates: Arc::new(if has_signs { plates } else { default() }),
        materials,
    });
    world.insert_resource(streaming::Chunks::default());
    world.insert_resource(horizon::Horizon::default());
    world.insert_resource(ground_map::Drawing::default());
}

fn take_down(world: &mut World) {
    let roots: Vec<Entity> = world
        .query_filtered::<Entity, With<OnStreet>>()
        .iter(world)
        .collect();
    roots
        .into_iter()
        .for_each(|root| world.entity_mut(root).despawn_recursive());
    world.remove_resource::<Kit>();
    world.remove_resource::<streaming::Chunks>();
}

fn follow_viewer(
    mut viewer: ResMut<Viewer>,
    camera: Single<&Transform, With<MainCamera>>,
    graphics: Res<Graphics>,
) {
    *viewer = Viewer {
        position: camera.translation.truncate(),
        draw_distance_m: graphics.quality.budget().draw_distance_m,
    };
}
