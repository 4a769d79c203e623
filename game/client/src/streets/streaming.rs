//! Keeps the chunks round the camera in the picture, and makes each once, on another thread.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use bevy::render::mesh::MeshAabb;
use bevy::render::primitives::Aabb;
use bevy::tasks::{AsyncComputeTaskPool, Task, block_on};
use giveway_scenery::{Barrier, ChunkId, SignalHead};
use giveway_sim::ActiveScenery;

use super::ground_map::{Nearby, Standing};
use super::halos::{self, Halo};
use super::kit::{Kit, OnStreet, StreetsLoading, Viewer};
use super::signals::Lenses;
use super::{meshes, railway};
use crate::scene::lit::Lit;

/// Details are drawn out to this share of the draw distance.
const DETAIL_SHARE: f32 = 0.3;
/// After a jump, a frame waits for anything nearer than this rather than show a hole.
const ESSENTIAL_M: f32 = 90.0;
/// A chunk stays until it is this far out of range, so that turning round remakes nothing.
const LINGER_M: f32 = 40.0;
/// What is in range is looked at again when the camera has gone this far.
const STRIDE_M: f32 = 8.0;
const LAMP_COLOUR: LinearRgba = LinearRgba::rgb(1.0, 0.76, 0.45);
const MOST_IN_THE_MAKING: usize = 8;
const MOST_ADDED_IN_A_FRAME: usize = 4;

/// A mesh that goes to the GPU when it is first shown.
struct Part {
    mesh: Option<Mesh>,
    handle: Handle<Mesh>,
    bounds: Aabb,
    material: Handle<Lit>,
    casts_shadows: bool,
}

impl Part {
    fn new(mesh: Option<Mesh>, material: &Handle<Lit>, casts_shadows: bool) -> Option<Self> {
        Some(Self {
            bounds: mesh.as_ref()?.compute_aabb()?,
            mesh,
            handle: default(),
            material: material.clone(),
            casts_shadows,
        })
    }

    fn spawn(&mut self, meshes: &mut Assets<Mesh>, commands: &mut Commands) -> Entity {
        if let Some(mesh) = self.mesh.take() {
            self.handle = meshes.add(mesh);
        }
        let look = (
            Mesh3d(self.handle.clone()),
            MeshMaterial3d(self.material.clone()),
        );
        let mut entity = commands.spawn((OnStreet, self.bounds, look));
        entity
            .insert_if(NotShadowCaster, || !self.casts_shadows)
            .id()
    }
}

struct Made {
    landscape: Option<Part>,
    details: Vec<Part>,
    signals: Vec<SignalHead>,
    barriers: Vec<Barrier>,
    standing: Arc<Standing>,
}

struct Shown {
    made: Made,
    landscape: Option<Entity>,
    /// Empty while it is too far off for them.
    details: Vec<Entity>,
}

#[derive(Resource, Default)]
pub(super) struct Chunks {
    /// The place and the draw distance that `wanted` was listed for.
    listed_for: Option<(Vec2, f32)>,
    /// The nearest last.
    wanted: Vec<ChunkId>,
    making: BTreeMap<ChunkId, Task<Made>>,
    shown: BTreeMap<ChunkId, Shown>,
}

pub(super) fn stream(
    mut commands: Commands,
    mut chunks: ResMut<Chunks>,
    mut loading: ResMut<StreetsLoading>,
    mut meshes: ResMut<Assets<Mesh>>,
    (viewer, scenery): (Res<Viewer>, Res<ActiveScenery>),
    (kit, lenses): (Res<Kit>, Res<Lenses>),
) {
    let Chunks {
        listed_for,
        wanted,
        making,
        shown,
    } = &mut *chunks;
    let (distance_m, range_m) = (
        |chunk: &ChunkId| chunk.distance_m(viewer.position),
        viewer.draw_distance_m,
    );
    let has_moved = listed_for.is_none_or(|(place, was_m)| {
        place.distance(viewer.position) > STRIDE_M || was_m != range_m
    });
    if has_moved {
        *listed_for = Some((viewer.position, range_m));
        making.retain(|chunk, _| distance_m(chunk) <= range_m + LINGER_M);
        for (_, gone) in shown.extract_if(.., |chunk, _| distance_m(chunk) > range_m + LINGER_M) {
            (gone.details.into_iter().chain(gone.landscape))
                .for_each(|entity| commands.entity(entity).despawn());
        }
        *wanted = ChunkId::within(viewer.position, range_m);
        wanted.retain(|chunk| !shown.contains_key(chunk) && !making.contains_key(chunk));
        wanted.reverse();
    }

    let all_at_once = loading.all_at_once;
    let is_urgent = |chunk: &ChunkId| all_at_once || distance_m(chunk) < ESSENTIAL_M;
    while let Some(chunk) =
        wanted.pop_if(|chunk| making.len() < MOST_IN_THE_MAKING || is_urgent(chunk))
    {
        making.insert(chunk, make(&scenery, &kit, chunk));
    }
    loading.pending = wanted.len() + making.len();
    loading.waits += u32::from(
        !all_at_once
            && making
                .iter()
                .any(|(chunk, task)| is_urgent(chunk) && !task.is_finished()),
    );
    let mut added = 0;
    let is_due = |chunk: &ChunkId, task: &mut Task<Made>| {
        let is_due = is_urgent(chunk) || task.is_finished() && added < MOST_ADDED_IN_A_FRAME;
        added += usize::from(is_due);
        is_due
    };
    for (chunk, task) in making.extract_if(.., is_due) {
        let mut made = block_on(task);
        let landscape = made
            .landscape
            .as_mut()
            .map(|part| part.spawn(&mut meshes, &mut commands));
        shown.insert(
            chunk,
            Shown {
                made,
                landscape,
                details: Vec::new(),
            },
        );
    }
    for (chunk, Shown { made, details, .. }) in shown.iter_mut().filter(|_| has_moved || added > 0)
    {
        let beyond_m = distance_m(chunk) - range_m * DETAIL_SHARE;
        if beyond_m > LINGER_M / 2.0 {
            details
                .drain(..)
                .for_each(|entity| commands.entity(entity).despawn());
        } else if beyond_m <= 0.0 && details.is_empty() {
            *details = show_details(made, (&kit, &lenses), &mut meshes, &mut commands);
        }
    }
}

fn make(scenery: &ActiveScenery, kit: &Kit, id: ChunkId) -> Task<Made> {
    let (scenery, style, plates) = (scenery.clone(), kit.style.clone(), kit.plates.clone());
    let materials = kit.materials.clone();
    AsyncComputeTaskPool::get().spawn(async move {
        let chunk = scenery.chunk(id, &style);
        let halo = |&position: &Vec3| Halo {
            position,
            facing: Vec3::ZERO,
            colour: LAMP_COLOUR,
        };
        let halos = Vec::from_iter(chunk.lamps.iter().map(halo));
        let details = [
            Part::new(meshes::surfaces(&chunk.details), &materials.surfaces, true),
            Part::new(meshes::surfaces(&chunk.foliage), &materials.foliage, true),
            Part::new(
                meshes::signs(&chunk.signs, &chunk.boards, &plates),
                &materials.signs,
                false,
            ),
            Part::new(
                (!halos.is_empty()).then(|| halos::mesh(&halos)),
                &materials.halos,
                false,
            ),
        ];
        Made {
            landscape: Part::new(
                meshes::surfaces(&chunk.landscape),
                &materials.surfaces,
                true,
            ),
            details: details.into_iter().flatten().collect(),
            signals: chunk.signals,
            barriers: chunk.barriers,
            standing: Arc::new(Standing {
                lamps: chunk.lamps,
                shades: chunk.shades,
                cars: chunk.cars,
            }),
        }
    })
}

fn show_details(
    made: &mut Made,
    (kit, lenses): (&Kit, &Lenses),
    meshes: &mut Assets<Mesh>,
    commands: &mut Commands,
) -> Vec<Entity> {
    let mut entities = vec![
        commands
            .spawn((OnStreet, Nearby(made.standing.clone())))
            .id(),
    ];
    entities.extend(
        made.details
            .iter_mut()
            .map(|part| part.spawn(meshes, commands)),
    );
    for head in &made.signals {
        entities.extend(lenses.spawn(*head, &kit.materials.halos, commands));
    }
    entities.extend(made.barriers.iter().map(|barrier| {
        let material = MeshMaterial3d(kit.materials.surfaces.clone());
        commands
            .spawn((OnStreet, railway::boom(*barrier, meshes), material))
            .id()
    }));
    entities
}
