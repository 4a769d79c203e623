//! What a frame costs.

use bevy::prelude::*;
use bevy::render::view::{VisibilitySystems, VisibleEntities};
use bevy::utils::HashMap;
use serde::Serialize;

use super::MainCamera;

/// The figures that the overlay shows.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize)]
pub struct FrameStats {
    /// From one frame to the next, smoothed.
    pub frame_ms: f32,
    /// In the window's view, after culling.
    pub meshes: usize,
    /// In those meshes.
    pub triangles: usize,
    /// The process's resident memory, where the system tells it.
    pub memory_mb: Option<f32>,
}

/// Each mesh's triangles. They are counted as it is added, because some are then kept only on the GPU.
#[derive(Resource, Default)]
struct Triangles(HashMap<AssetId<Mesh>, usize>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FrameStats>()
        .init_resource::<Triangles>()
        .add_systems(
            Last,
            (note_meshes.after(bevy::asset::AssetEvents), measure)
                .chain()
                .after(VisibilitySystems::CheckVisibility),
        );
}

fn note_meshes(
    mut events: EventReader<AssetEvent<Mesh>>,
    meshes: Res<Assets<Mesh>>,
    mut triangles: ResMut<Triangles>,
) {
    for event in events.read() {
        match *event {
            AssetEvent::Added { id } | AssetEvent::Modified { id } => {
                let corners = meshes.get(id).map(|mesh| {
                    mesh.indices()
                        .map_or_else(|| mesh.count_vertices(), |indices| indices.len())
                });
                triangles.0.extend(corners.map(|corners| (id, corners / 3)));
            }
            AssetEvent::Unused { id } => {
                triangles.0.remove(&id);
            }
            _ => {}
        }
    }
}

fn measure(
    (time, triangles): (Res<Time<Real>>, Res<Triangles>),
    view: Single<&VisibleEntities, With<MainCamera>>,
    meshes: Query<&Mesh3d>,
    mut stats: ResMut<FrameStats>,
    mut memory_read_s: Local<f32>,
) {
    let visible = view.get::<With<Mesh3d>>();
    stats.meshes = visible.len();
    stats.triangles = meshes
        .iter_many(visible)
        .filter_map(|mesh| triangles.0.get(&mesh.id()))
        .sum();
    stats.frame_ms = stats.frame_ms.lerp(
        time.delta_secs() * 1000.0,
        (time.delta_secs() * 3.0).min(1.0),
    );
    if time.elapsed_secs() > *memory_read_s + 0.5 {
        *memory_read_s = time.elapsed_secs();
        stats.memory_mb = resident_mb();
    }
}

fn resident_mb() -> Option<f32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f32>().ok()? / 1024.0)
}
