//! Coarse fields and hills beyond the chunks, so that the ground always meets the sky.

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use giveway_scenery::{self as scenery, CHUNK_M, ChunkId, Finish, Scenery, Vertex};
use giveway_sim::ActiveScenery;

use super::kit::{Kit, OnStreet, Viewer};
use super::meshes;
use super::patterns::chance;

const REACH_M: f32 = 3600.0;
/// It runs on under the outermost chunks, this far down, so that no crack shows between them.
const SUNK_M: f32 = 9.0;
const FIELD_COLOURS: [u32; 6] = [0x667f45, 0x5e7a42, 0x70844a, 0x8e8c54, 0x4c6439, 0x627c46];

/// What the horizon was last drawn round.
#[derive(Resource, Default)]
pub(super) struct Horizon(Option<(ChunkId, f32, Entity)>);

pub(super) fn redraw(
    mut commands: Commands,
    mut horizon: ResMut<Horizon>,
    mut meshes: ResMut<Assets<Mesh>>,
    viewer: Res<Viewer>,
    kit: Res<Kit>,
    scenery: Res<ActiveScenery>,
) {
    let chunk = ChunkId::at(viewer.position);
    if let Some((around, draw_distance_m, entity)) = horizon.0 {
        if around == chunk && draw_distance_m == viewer.draw_distance_m {
            return;
        }
        commands.entity(entity).despawn();
    }
    horizon.0 = meshes::surfaces(&fields(&scenery, &viewer)).map(|mesh| {
        let entity = commands.spawn((
            OnStreet,
            NotShadowCaster,
            Mesh3d(meshes.add(mesh)),
            MeshMaterial3d(kit.surfaces.clone()),
        ));
        (chunk, viewer.draw_distance_m, entity.id())
    });
}

fn fields(scenery: &Scenery, viewer: &Viewer) -> scenery::Mesh {
    const CELL_M: f32 = 1.5 * CHUNK_M;
    let middle = (viewer.position / CELL_M).round().as_ivec2();
    let reach = (REACH_M / CELL_M) as i32;
    let mut mesh = scenery::Mesh::default();
    for cell in
        (-reach..reach).flat_map(|y| (-reach..reach).map(move |x| middle + IVec2::new(x, y)))
    {
        let middle_of = |cell: IVec2| (cell.as_vec2() + 0.5) * CELL_M;
        // A river that happens to cross a cell's middle does not make a lake of it.
        let look = match [cell, cell + 1]
            .into_iter()
            .all(|cell| scenery.is_wet(middle_of(cell)))
        {
            true => scenery::WATER,
            false => Finish::Grass
                .tinted(FIELD_COLOURS[(chance(cell, 0) * FIELD_COLOURS.len() as f32) as usize]),
        };
        let corners = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y]
            .map(|corner| (cell + corner).as_vec2() * CELL_M);
        if corners
            .iter()
            .all(|corner| corner.distance(viewer.position) < viewer.draw_distance_m - 1.5 * CHUNK_M)
        {
            continue;
        }
        mesh.fan(corners.map(|corner| {
            let height_m = scenery.natural_height(corner);
            let fall = Vec2::new(
                height_m - scenery.natural_height(corner + Vec2::X),
                height_m - scenery.natural_height(corner + Vec2::Y),
            );
            let is_under_chunks =
                corner.distance(viewer.position) < viewer.draw_distance_m + 2.0 * CELL_M;
            Vertex {
                position: corner.extend(height_m - if is_under_chunks { SUNK_M } else { 0.0 }),
                normal: fall.extend(1.0).normalize(),
                texture_m: corner,
                look,
            }
        }));
    }
    mesh
}
