//! Vehicles as Rapier bodies.
//!
//! Each tick, [`TickSet::Forces`] steps every [`Car`]'s model with its [`DriverControls`] and hands the result to Rapier.
//! After Rapier's step, its contacts become [`Impact`]s and damage. The plugin needs only [`PhysicsPlugin`](crate::PhysicsPlugin).

mod forces;
mod ground;
mod impact;
mod placing;
mod request;
mod rig;
mod rounding;
mod spawn;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use giveway_vehicle::{BodyState, Controls, Surface, Vehicle, VehicleSheet};

pub use impact::Impact;
pub use request::{VehicleAction, VehicleRequest};
pub use rig::RapierRig;
pub use spawn::{VehicleSpawn, spawn_vehicle};

use crate::TickSet;

/// Runs the vehicle model on every [`Car`].
pub struct VehiclePlugin;

/// The plugin's systems. Order your own against these if they touch a [`Car`] in the same [`TickSet`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VehicleSet {
    /// Requests, placing and the model's step, in [`TickSet::Forces`].
    Forces,
    /// Impacts and damage, at the end of [`TickSet::Physics`].
    Impacts,
}

impl Plugin for VehiclePlugin {
    fn build(&self, app: &mut App) {
        let forces = (
            request::remove_orphaned_trailers,
            request::serve_requests,
            placing::place_vehicles,
            forces::follow_mass,
            forces::push_vehicles,
        );
        let sets = (
            VehicleSet::Forces
                .in_set(TickSet::Forces)
                .before(PhysicsSet::SyncBackend),
            VehicleSet::Impacts
                .in_set(TickSet::Physics)
                .after(PhysicsSet::Writeback),
        );
        app.add_event::<Impact>()
            .add_event::<VehicleRequest>()
            .configure_sets(FixedUpdate, sets)
            .add_systems(FixedUpdate, forces.chain().in_set(VehicleSet::Forces))
            .add_systems(
                FixedUpdate,
                rounding::undo_rounding
                    .in_set(TickSet::Physics)
                    .after(PhysicsSet::StepSimulation)
                    .before(PhysicsSet::Writeback),
            )
            .add_systems(
                FixedUpdate,
                impact::feel_impacts.in_set(VehicleSet::Impacts),
            );
    }
}

/// A vehicle or a trailer with a body. Its `Transform` is the model's body frame.
#[derive(Component, Clone, Debug, Deref, DerefMut)]
pub struct Car {
    /// The model's state.
    #[deref]
    pub vehicle: Vehicle,
    /// What it was built from.
    pub sheet: Arc<VehicleSheet>,
    /// The body as it went into Rapier's last step.
    before_step: BodyState,
}

impl Car {
    fn new(vehicle: Vehicle) -> Self {
        Self {
            sheet: vehicle.sheet().clone(),
            vehicle,
            before_step: BodyState::default(),
        }
    }
}

/// What the driver of a [`Car`] is doing. A trailer has none.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct DriverControls(pub Controls);

/// On a [`Car`] that is a trailer. It is despawned when its towing vehicle is.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Trailer {
    /// The vehicle that it is hitched to.
    pub towed_by: Entity,
}

/// On a [`Car`] with a trailer: the trailer's entity.
#[derive(Component, Clone, Copy, Debug)]
pub struct Towing(pub Entity);

/// What a static collider is made of. One without this is asphalt.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GroundSurface(pub Surface);

/// The point on the ground under the middle of a [`Car`]'s body, and its heading anticlockwise from east.
pub fn ground_pose(transform: &Transform) -> (Vec3, f32) {
    (
        transform.translation,
        body_state(transform, &Velocity::zero()).heading_rad(),
    )
}

/// A [`Car`]'s body as the model sees it.
pub fn body_state(transform: &Transform, velocity: &Velocity) -> BodyState {
    BodyState {
        position: transform.translation,
        rotation: transform.rotation,
        velocity: velocity.linvel,
        angular_velocity: velocity.angvel,
    }
}
