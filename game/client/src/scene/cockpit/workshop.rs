//! What the cab's fittings are made with.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The stores that the cab's parts are made from.
#[derive(SystemParam)]
pub(super) struct Workshop<'w> {
    pub(super) meshes: ResMut<'w, Assets<Mesh>>,
    pub(super) images: ResMut<'w, Assets<Image>>,
    pub(super) materials: ResMut<'w, Assets<StandardMaterial>>,
}

impl Workshop<'_> {
    /// A material that looks the same in any light.
    pub(super) fn glowing(
        &mut self,
        base_color: Color,
        base_color_texture: Option<Handle<Image>>,
    ) -> MeshMaterial3d<StandardMaterial> {
        MeshMaterial3d(self.materials.add(StandardMaterial {
            base_color,
            base_color_texture,
            unlit: true,
            ..default()
        }))
    }
}
