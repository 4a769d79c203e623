//! The ground and everything solid on it, as static colliders in a bubble round the [`Focus`].
//!
//! Chunks are made on other threads well before they are needed. The tick on which one enters
//! the world depends only on where the focus is, so outcomes never depend on those threads.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use giveway_scenery::{Chunk, ChunkId, Footing, Mesh, Scenery};
use giveway_vehicle::Surface;

use crate::touching_props::{FallenCones, plant_poles, topple_cones};
use crate::trains::{Trains, list_trains, run_trains};
use crate::vehicle::GroundSurface;
use crate::{ActiveTown, Focus, InWorld, TickSet, WorldEnd, WorldStart, on_traffic_step};

/// Ground and solids exist at least this far round the [`Focus`].
pub const SOLID_RADIUS_M: f32 = 80.0;
/// The bubble is looked at again each time that the focus has moved this far.
const STRIDE_M: f32 = 2.0;
const NEEDED_M: f32 = SOLID_RADIUS_M + Chunk::OVERHANG_M + STRIDE_M;
const PREPARED_M: f32 = NEEDED_M + 50.0;
const DROPPED_M: f32 = PREPARED_M + 20.0;

/// The scenery of the running world. It exists from [`ScenerySet`] of [`WorldStart`] on.
#[derive(Resource, Clone, Deref)]
pub struct ActiveScenery(pub Arc<Scenery>);

impl ActiveScenery {
    /// Whether one road user can make another out, at up to `range_m` in clear weather.
    pub fn is_in_view(&self, from: Vec3, to: Vec3, range_m: f32, weather: &crate::Weather) -> bool {
        // A shape shows in fog well before its number plate or its driver does.
        from.distance(to) < range_m.min(weather.visibility_m / 2.0) && self.has_sight_line(from, to)
    }
}

/// On each piece of scenery that has a collider.
#[derive(Component)]
pub struct Solid {
    /// Otherwise it is ground, a kerb or a road.
    pub(crate) is_obstacle: bool,
}

/// The walls, poles and trees round the [`Focus`].
#[derive(bevy::ecs::system::SystemParam)]
pub struct Obstacles<'w, 's>(Query<'w, 's, (&'static Solid, &'static Collider)>);

impl Obstacles<'_, '_> {
    /// Whether a vehicle's body would touch any, standing here on a road that climbs at `grade`.
    pub fn touch(&self, footprint: &crate::Footprint, grade: f32) -> bool {
        use bevy_rapier3d::parry::{math::Isometry, query::intersection_test, shape::Cuboid};
        /// The body is taken to reach this far above and below this height.
        const HALF_HEIGHT_M: f32 = 0.7;
        const MIDDLE_M: f32 = 1.2;
        let body = Cuboid::new(footprint.half_m.extend(HALF_HEIGHT_M).into());
        let heading_rad = libm::atan2f(footprint.direction.y, footprint.direction.x);
        // Held level, a long body would dip into the walls that carry a ramp.
        let attitude =
            Quat::from_rotation_z(heading_rad) * Quat::from_rotation_y(-libm::atanf(grade));
        let place: Isometry<f32> = (footprint.middle + Vec3::Z * MIDDLE_M, attitude).into();
        let mut obstacles = self.0.iter().filter(|(solid, _)| solid.is_obstacle);
        obstacles.any(|(_, collider)| {
            intersection_test(&Isometry::identity(), &*collider.raw, &place, &body).unwrap_or(false)
        })
    }
}

/// Where colliders come and go: in [`WorldStart`], and in [`TickSet::Drive`] of each tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScenerySet;

/// Streams the town's colliders, its trains' and its props' round the [`Focus`].
pub struct SceneryPlugin;

impl Plugin for SceneryPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Bubble>()
            .init_resource::<Trains>()
            .init_resource::<FallenCones>()
            .configure_sets(FixedUpdate, ScenerySet.in_set(TickSet::Drive))
            .add_systems(
                WorldStart,
                (index_town, stream, list_trains).chain().in_set(ScenerySet),
            )
            .add_systems(FixedUpdate, (stream, run_trains).chain().in_set(ScenerySet))
            .add_systems(
                FixedPostUpdate,
                (plant_poles, topple_cones)
                    .run_if(resource_exists::<ActiveScenery>.and(on_traffic_step)),
            )
            .add_systems(WorldEnd, forget_town);
    }
}

type Colliders = Vec<(Footing, Collider)>;

#[derive(Resource, Default)]
struct Bubble {
    centre: Option<Vec2>,
    preparing: BTreeMap<ChunkId, JoinHandle<Colliders>>,
    present: BTreeMap<ChunkId, Vec<Entity>>,
}

fn index_town(world: &mut World) {
    let scenery = Scenery::new(world.resource::<ActiveTown>().0.clone());
    world.insert_resource(ActiveScenery(Arc::new(scenery)));
}

fn forget_town(world: &mut World) {
    world.insert_resource(Bubble::default());
    world.remove_resource::<ActiveScenery>();
}

fn stream(
    mut commands: Commands,
    mut bubble: ResMut<Bubble>,
    scenery: Res<ActiveScenery>,
    focus: Res<Focus>,
) {
    let centre = focus.0.truncate();
    if !centre.is_finite()
        || bubble
            .centre
            .is_some_and(|last| last.distance(centre) < STRIDE_M)
    {
        return;
    }
    let Bubble {
        preparing, present, ..
    } = &mut *bubble;
    preparing.retain(|chunk, _| chunk.distance_m(centre) < DROPPED_M);
    for (_, entities) in present.extract_if(.., |chunk, _| chunk.distance_m(centre) >= DROPPED_M) {
        entities
            .into_iter()
            .for_each(|entity| commands.entity(entity).despawn());
    }
    for chunk in ChunkId::within(centre, PREPARED_M) {
        if present.contains_key(&chunk) {
            continue;
        }
        if chunk.distance_m(centre) <= NEEDED_M {
            let prepared = preparing
                .remove(&chunk)
                .and_then(|thread| thread.join().ok());
            let colliders = prepared.unwrap_or_else(|| colliders_of(&scenery, chunk));
            present.insert(
                chunk,
                colliders
                    .into_iter()
                    .map(|solid| commands.spawn(bundle(solid)).id())
                    .collect(),
            );
        } else if !preparing.contains_key(&chunk) {
            let scenery = scenery.clone();
            // If the system has no thread to spare, the chunk is made when it is needed.
            let thread = std::thread::Builder::new().spawn(move || colliders_of(&scenery, chunk));
            preparing.extend(thread.ok().map(|thread| (chunk, thread)));
        }
    }
    bubble.centre = Some(centre);
}

fn colliders_of(scenery: &Scenery, chunk: ChunkId) -> Colliders {
    let collider = |mesh: Mesh| {
        let corners = mesh.vertices.iter().map(|vertex| vertex.position).collect();
        Collider::trimesh_with_flags(corners, mesh.triangles, TriMeshFlags::FIX_INTERNAL_EDGES).ok()
    };
    scenery
        .solids(chunk)
        .into_iter()
        .filter_map(|(footing, mesh)| Some((footing, collider(mesh)?)))
        .collect()
}

fn bundle((footing, collider): (Footing, Collider)) -> impl Bundle {
    let surface = match footing {
        Footing::Asphalt => Surface::Asphalt,
        Footing::Paving | Footing::Obstacle => Surface::Concrete,
        Footing::Setts => Surface::Cobbles,
        Footing::Gravel => Surface::Gravel,
        Footing::Grass => Surface::Grass,
        Footing::Water => Surface::StandingWater,
    };
    (
        collider,
        GroundSurface(surface),
        Solid {
            is_obstacle: footing == Footing::Obstacle,
        },
        Transform::IDENTITY,
        InWorld,
    )
}
