//! Vehicles, cyclists and pedestrians on the screen.
//!
//! Each frame [`Cast`] lists who is near the camera, and each of them gets a puppet to move.

mod beams;
mod cast;
mod coat;
mod dents;
mod footing;
mod imported;
mod line_up;
mod plates;
mod props;
mod puppet;
mod replayed;
mod showroom;
mod wardrobe;

use bevy::prelude::*;
use bevy::utils::HashMap;
use giveway_drive::Company;
use giveway_sim::vehicle::Car;
use giveway_sim::{Collided, WorldEnd, reset};

use super::models::Detail;
use super::{CameraMode, Frame, Graphics, Locale, SceneSet};
pub(crate) use cast::{ActorId, Cast, Sighting};
pub(super) use coat::{Colours, Glow};
use dents::Dents;
pub use line_up::LineUp;
use puppet::{Movement, Parts, Puppet, show};
pub(crate) use showroom::Showroom;
pub(super) use wardrobe::Wardrobe;

/// Beyond this nobody is drawn in detail.
const DETAIL_DISTANCE_M: f32 = 70.0;
/// Once in detail, an actor keeps it this much further, so that it does not flicker at the edge.
const DETAIL_STICKINESS: f32 = 1.2;

/// Whoever comes or goes further off than this grows from nothing or dwindles to it, which the eye takes for distance.
const UNNOTICED_M: f32 = 100.0;
const GROWING_S: f32 = 1.5;

/// On a puppet whose actor has gone.
#[derive(Component)]
struct Dwindling {
    speed_mps: f32,
}

struct Actor {
    puppet: Puppet,
    movement: Movement,
    dents: Dents,
    /// The dents that the puppet's mesh has.
    shown_dents: Dents,
    is_imported: bool,
    is_new: bool,
    /// From 0 as it comes into the picture to 1.
    presence: f32,
    /// As last seen.
    distance_m: f32,
    speed_mps: f32,
}

#[derive(Resource, Default)]
struct Actors(HashMap<ActorId, Actor>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.init_resource::<wardrobe::Fittings>()
    })
    .init_resource::<Actors>()
    .init_resource::<Cast>()
    .init_resource::<wardrobe::Models>()
    .init_resource::<imported::ImportedBodies>()
    .add_systems(
        WorldEnd,
        (
            reset::<Actors>,
            reset::<Cast>,
            reset::<wardrobe::Models>,
            reset::<imported::ImportedBodies>,
        ),
    )
    .add_systems(
        Update,
        (wardrobe::register.run_if(resource_exists_and_changed::<Locale>))
            .after(SceneSet::Time)
            .before(SceneSet::Fit),
    )
    .add_systems(
        Update,
        (
            cast::gather,
            cast::dress_the_client.run_if(resource_exists::<Company>),
            showroom::exhibit,
            line_up::exhibit.run_if(resource_exists::<LineUp>),
            replayed::recast.run_if(resource_exists::<super::Playback>),
            cast::add_cars_on_drives,
            cast::shortlist,
            footing::set_walkers_down,
            recruit,
            (
                animate,
                dwindle,
                dent,
                import_bodies,
                beams::shine,
                props::show,
            ),
        )
            .chain()
            .in_set(SceneSet::Draw),
    );
}

/// Gives everyone in the cast a puppet in the right detail, and takes away the rest.
fn recruit(
    (cast, graphics, frame): (Res<Cast>, Res<Graphics>, Res<Frame>),
    mut actors: ResMut<Actors>,
    mut wardrobe: Wardrobe,
    mut commands: Commands,
) {
    let mut leaving = std::mem::take(&mut actors.0);
    let most = graphics.quality.budget().detailed_vehicles as f32;
    let (mut nearer_vehicles, is_under_way) = (0.0, !leaving.is_empty() && frame.delta_s > 0.0);
    for sighting in &cast.0 {
        let old = leaving.remove(&sighting.id);
        let slack = if old
            .as_ref()
            .is_some_and(|old| old.puppet.detail == Detail::Near)
        {
            DETAIL_STICKINESS
        } else {
            1.0
        };
        let is_player =
            sighting.body.is_some() && sighting.body == frame.player.map(|(entity, _)| entity);
        let is_near =
            sighting.distance_m < DETAIL_DISTANCE_M * slack && nearer_vehicles < most * slack;
        let is_imported = sighting
            .sheet()
            .is_some_and(|sheet| sheet.body.gltf.is_some());
        let detail = if is_near || is_player || is_imported {
            Detail::Near
        } else {
            Detail::Far
        };
        nearer_vehicles += f32::from(sighting.sheet().is_some());

        let actor = match old {
            Some(actor) if actor.puppet.detail == detail && actor.puppet.resembles(sighting) => {
                actor
            }
            _ => {
                let kept = old.and_then(|old| {
                    commands.entity(old.puppet.root).despawn_recursive();
                    old.puppet.resembles(sighting).then_some((
                        old.movement,
                        old.dents,
                        old.presence,
                    ))
                });
                let is_new = kept.is_none();
                let grows = is_under_way && sighting.distance_m > UNNOTICED_M;
                let (movement, dents, presence) =
                    kept.unwrap_or((default(), default(), f32::from(!grows)));
                let puppet =
                    Puppet::spawn(sighting, (detail, is_player), &mut wardrobe, &mut commands);
                Actor {
                    puppet,
                    movement,
                    dents,
                    shown_dents: Dents::default(),
                    is_imported: false,
                    is_new,
                    presence,
                    distance_m: 0.0,
                    speed_mps: 0.0,
                }
            }
        };
        let (distance_m, speed_mps) = (sighting.distance_m, sighting.speed_mps);
        let presence = (actor.presence + frame.delta_s / GROWING_S).min(1.0);
        actors.0.insert(
            sighting.id,
            Actor {
                presence,
                distance_m,
                speed_mps,
                ..actor
            },
        );
    }
    for Actor {
        puppet,
        distance_m,
        speed_mps,
        ..
    } in leaving.into_values()
    {
        let mut root = commands.entity(puppet.root);
        match is_under_way && distance_m > UNNOTICED_M {
            true => _ = root.insert(Dwindling { speed_mps }),
            false => root.despawn_recursive(),
        }
    }
}

fn dwindle(
    frame: Res<Frame>,
    mut gone: Query<(Entity, &Dwindling, &mut Transform)>,
    mut commands: Commands,
) {
    for (entity, Dwindling { speed_mps }, mut transform) in &mut gone {
        let step = transform.rotation * Vec3::X * *speed_mps * frame.delta_s;
        transform.translation += step;
        transform.scale -= frame.delta_s / GROWING_S;
        if transform.scale.x <= 0.0 {
            commands.entity(entity).despawn_recursive();
        }
    }
}

fn animate(
    (cast, frame, mode): (Res<Cast>, Res<Frame>, Res<CameraMode>),
    (cars, company): (Query<&Car>, Option<Res<Company>>),
    mut actors: ResMut<Actors>,
    mut wardrobe: Wardrobe,
    mut parts: Parts,
) {
    for sighting in &cast.0 {
        let Some(Actor {
            puppet,
            movement,
            presence,
            ..
        }) = actors.0.get_mut(&sighting.id)
        else {
            continue;
        };
        let vehicle = sighting
            .body
            .and_then(|body| cars.get(body).ok())
            .map(|car| &**car);
        movement.follow(sighting, &frame);
        puppet.pose(
            (sighting, movement, vehicle),
            (&frame, *presence),
            &mut wardrobe,
            &mut parts,
        );
        if let Some(driver) = puppet.driver {
            let is_aboard = matches!(*mode, CameraMode::Cockpit | CameraMode::Bonnet);
            // A pupil is drawn with the rest of the company.
            let is_viewer = (is_aboard || company.as_ref().is_some_and(|it| it.pupil.is_some()))
                && frame
                    .player
                    .is_some_and(|(player, _)| Some(player) == sighting.body);
            show(&mut parts, driver, sighting.cabin.occupied && !is_viewer);
        }
    }
}

fn dent(
    cast: Res<Cast>,
    cars: Query<&Car>,
    mut collisions: EventReader<Collided>,
    mut actors: ResMut<Actors>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let collisions: Vec<&Collided> = collisions.read().collect();
    for sighting in &cast.0 {
        let (Some(actor), Some(sheet)) = (actors.0.get_mut(&sighting.id), sighting.sheet()) else {
            continue;
        };
        for collision in &collisions {
            if [Some(collision.user), collision.other]
                .into_iter()
                .flatten()
                .any(|user| ActorId::User(user) == sighting.id)
            {
                let point = sighting.transform.rotation.inverse()
                    * (collision.point - sighting.transform.translation);
                actor.dents.strike(point, collision.closing_speed_mps);
            }
        }
        let is_new = std::mem::take(&mut actor.is_new);
        if let Some(car) = sighting.body.and_then(|body| cars.get(body).ok()) {
            actor.dents.reconcile(car.damage(), &sheet.body, is_new);
        }
        if actor.dents != actor.shown_dents && !actor.is_imported {
            actor.shown_dents.clone_from(&actor.dents);
            let pristine = meshes
                .get(&actor.puppet.pristine)
                .filter(|_| !actor.dents.is_pristine());
            let dented = pristine
                .map(|pristine| actor.dents.apply(pristine))
                .map(|mesh| meshes.add(mesh));
            commands.entity(actor.puppet.body).insert(Mesh3d(
                dented.unwrap_or_else(|| actor.puppet.pristine.clone()),
            ));
        }
    }
}

/// Swaps a generated body for a mod's own, once that has loaded.
fn import_bodies(
    cast: Res<Cast>,
    mut actors: ResMut<Actors>,
    mut importer: imported::Importer,
    mut commands: Commands,
) {
    for sighting in &cast.0 {
        let path = sighting
            .sheet()
            .and_then(|sheet| sheet.body.gltf.as_deref());
        let actor = path
            .and_then(|_| actors.0.get_mut(&sighting.id))
            .filter(|actor| !actor.is_imported);
        if let Some((actor, model)) = actor.and_then(|actor| Some((actor, importer.body(path?)?))) {
            commands
                .entity(actor.puppet.body)
                .despawn_descendants()
                .remove::<Mesh3d>()
                .with_child(model);
            actor.is_imported = true;
        }
    }
}
