//! A body that a mod supplies as a glTF file.

use std::f32::consts::FRAC_PI_2;
use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::ecs::system::SystemParam;
use bevy::gltf::GltfLoaderSettings;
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
        let scene = self.bodies.0.entry_ref(path).or_insert_with(|| {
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
            Some(self.server.load_with_settings(
                GltfAssetLabel::Scene(0).from_asset(format!("embedded://giveway/{path}")),
                // Blender exports its camera and lamp by default, and the camera would draw to the window.
                |settings: &mut GltfLoaderSettings| {
                    (settings.load_cameras, settings.load_lights) = (false, false)
                },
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

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;
    use giveway_assets::{Content, Home, write_atomically};

    use super::*;

    #[test]
    fn a_camera_in_a_model_is_left_out() {
        let model = r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "Camera", "camera": 0}],
            "cameras": [{"type": "perspective", "perspective": {"yfov": 0.7, "znear": 0.1}}]}"#;
        let home = Home::throwaway().unwrap();
        write_atomically(
            home.path().join("mod.ron"),
            r#"(format: 1, id: "buggy", name: "Buggy", version: "1.0.0")"#,
        )
        .unwrap();
        write_atomically(home.path().join("buggy.gltf"), model).unwrap();
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            AssetPlugin::default(),
            bevy::scene::ScenePlugin,
            bevy::gltf::GltfPlugin::default(),
        ))
        .init_resource::<ImportedBodies>()
        .insert_resource(GameContent(
            Content::with_mods(&[home.path().to_owned()]).unwrap(),
        ))
        .finish();
        let loaded = (0..5000).find_map(|_| {
            app.update();
            std::thread::sleep(std::time::Duration::from_millis(2));
            let body = |mut importer: Importer| importer.body("buggy.gltf");
            app.world_mut().run_system_once(body).unwrap()
        });
        let scenes = app.world().resource::<Assets<Scene>>();
        let mut nodes = scenes
            .get(&loaded.unwrap().0.0)
            .unwrap()
            .world
            .iter_entities();
        assert!(
            !nodes
                .find(|node| node.contains::<Name>())
                .unwrap()
                .contains::<Camera>()
        );
    }
}
