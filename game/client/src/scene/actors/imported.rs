//! A body that a mod supplies as a glTF file.

use std::f32::consts::FRAC_PI_2;
use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::utils::HashMap;

use crate::GameContent;

/// The scenes asked for so far, by their path in the content.
#[derive(Resource, Default)]
pub struct ImportedBodies(HashMap<String, Option<Handle<Scene>>>);

#[derive(SystemParam)]
pub struct Importer<'w> {
    bodies: ResMut<'w, ImportedBodies>,
    content: Res<'w, GameContent>,
    registry: Res<'w, EmbeddedAssetRegistry>,
    server: Res<'w, AssetServer>,
}

impl Importer<'_> {
    /// A model, turned into the body frame, once it has loaded. One that cannot be read never arrives.
    pub fn body(&mut self, path: &str) -> Option<(SceneRoot, Transform)> {
        let scene =
            self.bodies.0.entry_ref(path).or_insert_with(|| {
                let bytes = self
                    .content
                    .bytes(path)
                    .inspect_err(|problems| warn!("{problems}"))
                    .ok()?;
                self.registry.insert_asset(
                    PathBuf::new(),
                    &Path::new("giveway").join(path),
                    bytes.to_vec(),
                );
                Some(self.server.load(
                    GltfAssetLabel::Scene(0).from_asset(format!("embedded://giveway/{path}")),
                ))
            });
        let scene = scene
            .as_ref()
            .filter(|scene| self.server.is_loaded_with_dependencies(*scene))?;
        // In glTF y is up and a model faces +z.
        let rotation = Quat::from_rotation_z(FRAC_PI_2) * Quat::from_rotation_x(FRAC_PI_2);
        Some((SceneRoot(scene.clone()), Transform::from_rotation(rotation)))
    }
}
