//! Makes vehicles with Rapier bodies observable as road users.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;
use giveway_roads::{Fuel, LaneTracker, UserClass};
use giveway_vehicle::Gearbox;
use giveway_vehicle::{Energy, VehicleClass, VehicleSheet};

use crate::vehicle::{Car, Impact, Towing, Trailer};
use crate::{
    ActiveTown, BodySize, Cabin, Collided, Fleet, Focus, Lamps, LanePosition, Player, Pose,
    RoadUser, RoadUsers, TRAFFIC_STEP_S, TickSet, UserId, on_traffic_step,
};

/// A vehicle with more damage than this is out of action.
const WRECKED_BODYWORK: f32 = 0.4;
/// Past this share of its travel a clutch carries nothing.
const CLUTCH_DOWN: f32 = 0.85;

/// Keeps [`RoadUsers`] and [`Focus`] up to date for every [`Car`] with a [`UserId`], and turns their
/// impacts into [`Collided`] events.
pub struct BodiesPlugin;

impl Plugin for BodiesPlugin {
    fn build(&self, app: &mut App) {
        app.register_required_components::<UserId, Tracked>()
            .add_systems(
                FixedUpdate,
                (show_pedals, report_impacts, observe.run_if(on_traffic_step))
                    .chain()
                    .in_set(TickSet::Locate),
            );
    }
}

#[derive(Component, Default)]
struct Tracked {
    lanes: LaneTracker,
    sheet: Option<Arc<VehicleSheet>>,
    kerbed: bool,
}

/// What an onlooker makes of a vehicle that stands at `pose`. Its `model` is left for the caller.
pub fn observed(sheet: &VehicleSheet, pose: Pose) -> RoadUser {
    let class = match sheet.class {
        VehicleClass::Car => UserClass::Car,
        VehicleClass::Van => UserClass::Van,
        VehicleClass::Bus => UserClass::Bus,
        VehicleClass::Motorcycle => UserClass::Motorcycle,
        _ => UserClass::Lorry,
    };
    let mut user = RoadUser::new(class, size_of(sheet), pose);
    user.mass_kg = sheet.mass_kg();
    user.fuel = match sheet
        .powertrain
        .as_ref()
        .map(|powertrain| powertrain.energy)
    {
        Some(Energy::Petrol { .. }) => Fuel::Petrol,
        Some(Energy::Diesel { .. }) => Fuel::Diesel,
        Some(Energy::Battery { .. }) => Fuel::Electric,
        None => Fuel::Muscle,
    };
    user.hitch(sheet, sheet.standard_trailer().is_some());
    user
}

fn size_of(sheet: &VehicleSheet) -> BodySize {
    BodySize {
        length_m: sheet.body.length_m,
        width_m: sheet.body.width_m,
        height_m: sheet.body.height_m,
    }
}

impl RoadUser {
    /// Puts on or takes off the trailer that its sheet names.
    pub fn hitch(&mut self, sheet: &VehicleSheet, is_hitched: bool) {
        let trailer = sheet.trailer.as_deref().filter(|_| is_hitched);
        self.trailer = trailer.map(|trailer| (size_of(trailer), trailer.mass_kg()));
        self.towed_m = trailer.map_or(0.0, |_| sheet.towed_m());
    }
}

/// Makes a [`Car`] a road user, with [`Lamps`] and a [`Cabin`] for its driver to work.
/// Returns `None` if the entity is no car.
pub fn enrol(world: &mut World, vehicle: Entity) -> Option<UserId> {
    let (sheet, speed_mps) = world
        .get::<Car>(vehicle)
        .map(|car| (car.sheet.clone(), car.speed_mps()))?;
    let pose = Pose::of(world.get::<Transform>(vehicle)?);
    let model = Some(world.resource_mut::<Fleet>().add(&sheet));
    let user = RoadUser {
        model,
        speed_mps,
        body: Some(vehicle),
        ..observed(&sheet, pose)
    };
    let id = world.resource_mut::<RoadUsers>().insert(user);
    world
        .entity_mut(vehicle)
        .insert((id, Lamps::default(), Cabin::default()));
    Some(id)
}

impl Pose {
    /// The transform of a body that stands in this pose and does not lean.
    pub fn transform(&self) -> Transform {
        let climb = Quat::from_rotation_y(-libm::asinf(self.forward.z.clamp(-1.0, 1.0)));
        Transform::from_translation(self.position)
            .with_rotation(Quat::from_rotation_z(self.heading_rad()) * climb)
    }

    /// The pose of a [`Car`] with this transform.
    pub fn of(transform: &Transform) -> Self {
        Self {
            position: transform.translation,
            forward: transform.rotation * Vec3::X,
        }
    }
}

fn show_pedals(mut cars: Query<(&Car, &mut Lamps, &mut Cabin, Option<&mut Tracked>)>) {
    const SWITCH_TRAVEL: f32 = 0.03;
    for (car, mut lamps, mut cabin, tracked) in &mut cars {
        if let Some(mut tracked) = tracked {
            tracked.kerbed |= car
                .wheels()
                .iter()
                .any(|wheel| wheel.contact.is_some_and(|contact| contact.on_kerb));
        }
        let controls = car.applied_controls();
        (lamps.brake, lamps.reverse) = (controls.brake > SWITCH_TRAVEL, car.gear() < 0);
        (cabin.engine_running, cabin.handbrake) = (car.engine_running(), controls.handbrake > 0.5);
    }
}

fn report_impacts(
    mut impacts: EventReader<Impact>,
    mut collided: EventWriter<Collided>,
    ids: Query<&UserId>,
    trailers: Query<&Trailer>,
) {
    let user_of = |entity: Entity| {
        ids.get(
            trailers
                .get(entity)
                .map_or(entity, |trailer| trailer.towed_by),
        )
        .ok()
        .copied()
    };
    for &Impact {
        vehicle,
        other,
        point,
        closing_speed_mps,
        ..
    } in impacts.read()
    {
        let mut parties = [user_of(vehicle), user_of(other)].into_iter().flatten();
        if let Some(user) = parties.next() {
            collided.send(Collided {
                user,
                other: parties.find(|other| *other != user),
                point,
                closing_speed_mps,
            });
        }
    }
}

fn observe(
    town: Res<ActiveTown>,
    mut users: ResMut<RoadUsers>,
    mut fleet: ResMut<Fleet>,
    mut focus: ResMut<Focus>,
    mut cars: Query<(
        &UserId,
        &Car,
        &Transform,
        &Velocity,
        &Lamps,
        &Cabin,
        &mut Tracked,
        Has<Player>,
        Has<Towing>,
    )>,
) {
    for (id, car, transform, velocity, lamps, cabin, mut tracked, is_player, is_towing) in &mut cars
    {
        let Some(user) = users.get_mut(*id) else {
            continue;
        };
        let pose = Pose::of(transform);
        if tracked
            .sheet
            .as_ref()
            .is_none_or(|sheet| !Arc::ptr_eq(sheet, &car.sheet))
        {
            let seen = observed(&car.sheet, pose);
            (user.size, user.model) = (seen.size, Some(fleet.add(&car.sheet)));
            (user.mass_kg, user.fuel) = (seen.mass_kg, seen.fuel);
            if user.class != UserClass::Emergency {
                user.class = seen.class;
            }
            tracked.sheet = Some(car.sheet.clone());
        }
        user.hitch(&car.sheet, is_towing);
        let speed_mps = velocity.linvel.dot(pose.forward);
        user.on_lane = LanePosition::track(&mut tracked.lanes, &town, pose);
        user.acceleration_mps2 = (speed_mps - user.speed_mps) / TRAFFIC_STEP_S;
        (user.previous_pose, user.pose, user.speed_mps) = (user.pose, pose, speed_mps);
        (user.lamps, user.cabin) = (*lamps, *cabin);
        (user.stalled, user.kerbed) = (car.stalled(), std::mem::take(&mut tracked.kerbed));
        let is_declutched = car.gear() == 0 || car.applied_controls().clutch > CLUTCH_DOWN;
        user.coasting = car.engine_running() && is_declutched;
        user.gears_to_spare = match (car.gearbox, car.gear()) {
            (Gearbox::Manual, gear @ 1..) => car.suggested_gear().saturating_sub(gear as u8),
            _ => 0,
        };
        user.wrecked = car.is_overturned() || car.damage().bodywork > WRECKED_BODYWORK;
        if is_player {
            focus.0 = pose.position;
        }
    }
}
