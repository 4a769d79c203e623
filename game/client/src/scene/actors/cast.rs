//! Who is to be drawn in this frame, and where.

use std::sync::Arc;

use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;
use giveway_drive::Company;
use giveway_roads::UserClass;
use giveway_sim::vehicle::Car;
use giveway_sim::{Cabin, Fleet, Lamps, Livery, Pose, RoadUser, RoadUsers, UserId};
use giveway_vehicle::VehicleSheet;

use super::coat::Colours;
use crate::scene::look::Look;
use crate::scene::{Frame, Graphics, Locale, MainCamera, Roadside};

/// People are too small to see from further than this share of the distance that vehicles are drawn to.
const PEOPLE_DISTANCE_SHARE: f32 = 0.4;

/// Names an actor from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActorId {
    User(UserId),
    /// A body that is no road user in its own right, such as a trailer.
    Body(Entity),
    Exhibit(usize),
    /// A figure in a recording.
    Recorded(u32),
    /// A car on a drive, by its seed.
    Parked(u32),
}

/// One actor, as of this frame.
#[derive(Clone)]
pub struct Sighting {
    pub id: ActorId,
    pub look: Look,
    /// Its colours follow from this.
    pub seed: u32,
    /// The colour that its owner chose, in place of that.
    pub paint: Option<u32>,
    /// The number on its plate.
    pub plate: u16,
    pub transform: Transform,
    /// From the camera.
    pub distance_m: f32,
    pub speed_mps: f32,
    pub acceleration_mps2: f32,
    pub lamps: Lamps,
    pub cabin: Cabin,
    /// The share of its headlamps that are not broken.
    pub headlamp_share: f32,
    /// The entity that has its [`Car`], if it runs on the full vehicle model.
    pub body: Option<Entity>,
}

impl Sighting {
    /// Standing still with no lamps lit.
    pub fn new(id: ActorId, look: Look, seed: u32, transform: Transform) -> Self {
        Self {
            id,
            look,
            seed,
            paint: None,
            plate: (seed % 1000) as u16,
            transform,
            distance_m: 0.0,
            speed_mps: 0.0,
            acceleration_mps2: 0.0,
            lamps: Lamps::default(),
            cabin: Cabin::default(),
            headlamp_share: 1.0,
            body: None,
        }
    }

    pub fn colours(&self, locale: &Locale) -> Colours {
        match &self.look {
            Look::Vehicle(sheet, livery) => Colours::of_vehicle(
                sheet.body.style,
                *livery,
                self.seed,
                locale.style.region.taxi_colour,
            )
            .painted(self.paint),
            Look::Walker { livery, .. } => Colours::of_walker(*livery, self.seed),
            Look::Cyclist => Colours::of_person(self.seed),
        }
    }

    pub fn sheet(&self) -> Option<&Arc<VehicleSheet>> {
        match &self.look {
            Look::Vehicle(sheet, _) => Some(sheet),
            _ => None,
        }
    }
}

/// Everyone near the camera, from the nearest.
#[derive(Resource, Default)]
pub struct Cast(pub Vec<Sighting>);

fn look_of(user: &RoadUser, fleet: &Fleet) -> Option<Look> {
    match (user.model, user.class) {
        (Some(model), _) => Some(Look::Vehicle(fleet.sheet(model).clone(), user.livery)),
        (None, UserClass::Pedestrian) => Some(Look::Walker {
            height_m: user.size.height_m,
            livery: user.livery,
        }),
        (None, UserClass::Bicycle) => Some(Look::Cyclist),
        _ => None,
    }
}

pub(super) fn gather(
    (frame, graphics): (Res<Frame>, Res<Graphics>),
    (users, fleet): (Res<RoadUsers>, Res<Fleet>),
    bodies: Query<(Entity, &Car, &Transform, Option<&Lamps>, Option<&Cabin>)>,
    camera: Single<&Transform, With<MainCamera>>,
    mut cast: ResMut<Cast>,
) {
    let budget = graphics.quality.budget();
    let player = frame.player.map(|(entity, _)| entity);
    let embodied = |entity: Entity, id: ActorId, livery: Livery, seed: u32| {
        let (_, car, transform, lamps, cabin) = bodies.get(entity).ok()?;
        let seed = if Some(entity) == player {
            Colours::PLAYER_SEED
        } else {
            seed
        };
        let [left, right, ..] = car.damage().broken_lamps;
        Some(Sighting {
            headlamp_share: f32::midpoint(f32::from(!left), f32::from(!right)),
            speed_mps: car.speed_mps(),
            lamps: lamps.copied().unwrap_or_default(),
            cabin: cabin.copied().unwrap_or_default(),
            body: Some(entity),
            ..Sighting::new(
                id,
                Look::Vehicle(car.sheet().clone(), livery),
                seed,
                frame.body(entity, transform),
            )
        })
    };
    let on_lane = |id: UserId, user: &RoadUser| {
        Some(Sighting {
            speed_mps: user.speed_mps,
            acceleration_mps2: user.acceleration_mps2,
            lamps: user.lamps,
            cabin: user.cabin,
            ..Sighting::new(
                ActorId::User(id),
                look_of(user, &fleet)?,
                id.serial(),
                frame.lane_user(user),
            )
        })
    };

    cast.0.clear();
    let mut accounted = EntityHashSet::default();
    for (id, user) in users.iter() {
        accounted.extend(user.body);
        let reach_m = budget.traffic_distance_m
            * if user.model.is_some() {
                1.0
            } else {
                PEOPLE_DISTANCE_SHARE
            };
        if user.body.is_some()
            || user.pose.position.distance_squared(camera.translation) < reach_m * reach_m
        {
            let body = user
                .body
                .and_then(|body| embodied(body, ActorId::User(id), user.livery, id.serial()));
            let sighting = body.or_else(|| on_lane(id, user));
            // A car that was placed in its bay has no number of its own.
            let own = Some(user.particulars)
                .filter(|it| *it != default() || user.body.is_some() && user.body == player);
            cast.0.extend(sighting.map(|it| Sighting {
                paint: user.paint,
                plate: own.map_or(it.plate, |own| own.plate),
                ..it
            }));
        }
    }
    let others = bodies
        .iter()
        .map(|(entity, ..)| entity)
        .filter(|entity| !accounted.contains(entity));
    cast.0.extend(others.filter_map(|entity| {
        embodied(
            entity,
            ActorId::Body(entity),
            Livery::Private,
            Colours::PLAYER_SEED,
        )
    }));
}

/// Has a client look the same on foot as in their seat.
pub(super) fn dress_the_client(company: Res<Company>, mut cast: ResMut<Cast>) {
    if let Some((looks, user)) = company.afoot
        && let Some(client) = cast.0.iter_mut().find(|it| it.id == ActorId::User(user))
    {
        client.seed = looks;
    }
}

pub(super) fn add_cars_on_drives(
    (roadside, locale, graphics): (Res<Roadside>, Res<Locale>, Res<Graphics>),
    camera: Single<&Transform, With<MainCamera>>,
    mut cast: ResMut<Cast>,
) {
    let reach_m = graphics.quality.budget().traffic_distance_m * PEOPLE_DISTANCE_SHARE;
    let near = roadside
        .cars
        .iter()
        .filter(|car| car.position.distance(camera.translation) < reach_m);
    cast.0.extend(near.filter_map(|car| {
        let sheet = locale
            .parked
            .get((car.seed as usize >> 16) % locale.parked.len().max(1))?;
        let pose = Pose {
            position: car.position,
            forward: car.forward,
        };
        let look = Look::Vehicle(sheet.clone(), Livery::Private);
        Some(Sighting {
            cabin: Cabin {
                occupied: false,
                engine_running: false,
                ..default()
            },
            ..Sighting::new(ActorId::Parked(car.seed), look, car.seed, pose.transform())
        })
    }));
}

/// Keeps the nearest, as many as the preset allows.
pub(super) fn shortlist(
    graphics: Res<Graphics>,
    camera: Single<&Transform, With<MainCamera>>,
    mut cast: ResMut<Cast>,
) {
    for sighting in &mut cast.0 {
        sighting.distance_m = sighting.transform.translation.distance(camera.translation);
    }
    // A parked car gives way to a moving one at twice its distance.
    let rank =
        |sighting: &Sighting| sighting.distance_m * if sighting.cabin.occupied { 1.0 } else { 2.0 };
    let most = graphics.quality.budget().road_users;
    if cast.0.len() > most {
        cast.0
            .select_nth_unstable_by(most, |a, b| rank(a).total_cmp(&rank(b)));
        cast.0.truncate(most);
    }
    cast.0
        .sort_unstable_by(|a, b| a.distance_m.total_cmp(&b.distance_m));
}

#[cfg(test)]
mod tests {
    use giveway_assets::Content;
    use giveway_sim::observed;

    use super::*;

    #[test]
    fn lane_traffic_is_cast_as_its_own_model_unless_it_is_out_of_sight() {
        let (mut fleet, mut users) = (Fleet::default(), RoadUsers::default());
        for (id, east_m) in [("bus", 30.0), ("hatch", 60.0), ("van", 3000.0)] {
            let sheet = Arc::new(VehicleSheet::load(&Content::shipped(), id).unwrap());
            users.insert(RoadUser {
                model: Some(fleet.add(&sheet)),
                ..observed(&sheet, Pose::level(Vec3::X * east_m, 0.0))
            });
        }
        let mut app = App::new();
        app.init_resource::<Frame>()
            .init_resource::<Graphics>()
            .init_resource::<Cast>()
            .insert_resource(fleet)
            .insert_resource(users)
            .add_systems(Update, (gather, shortlist).chain());
        app.world_mut()
            .spawn((MainCamera::default(), Transform::IDENTITY));
        app.update();
        let cast = app.world().resource::<Cast>().0.iter();
        let seen: Vec<_> = cast
            .map(|seen| (seen.sheet().unwrap().id.as_str(), seen.distance_m))
            .collect();
        assert_eq!(seen, [("bus", 30.0), ("hatch", 60.0)]);
    }
}
