//! Rapier, stepped once in every tick.

use bevy::prelude::*;
use bevy_rapier3d::dynamics::MassModifiedEvent;
use bevy_rapier3d::plugin::RapierContextInitialization;
use bevy_rapier3d::prelude::*;

use crate::{PHYSICS_HZ, TickSet};

const GRAVITY_MPS2: f32 = 9.81;

/// Puts Rapier in [`TickSet::Physics`], with gravity down the z axis.
pub struct PhysicsPlugin;

impl Plugin for PhysicsPlugin {
    fn build(&self, app: &mut App) {
        // Rapier never clears its event queues unless they are registered before it is.
        app.add_event::<CollisionEvent>()
            .add_event::<ContactForceEvent>()
            .add_event::<MassModifiedEvent>()
            .insert_resource(TimestepMode::Fixed {
                dt: 1.0 / PHYSICS_HZ as f32,
                substeps: 1,
            })
            .add_plugins(
                RapierPhysicsPlugin::<NoUserData>::default()
                    .with_custom_initialization(
                        RapierContextInitialization::NoAutomaticRapierContext,
                    )
                    .in_fixed_schedule(),
            )
            .configure_sets(
                FixedUpdate,
                (
                    PhysicsSet::SyncBackend,
                    PhysicsSet::StepSimulation,
                    PhysicsSet::Writeback,
                )
                    .in_set(TickSet::Physics),
            );
        let configuration = RapierConfiguration {
            gravity: Vec3::NEG_Z * GRAVITY_MPS2,
            ..RapierConfiguration::new(1.0)
        };
        app.world_mut().spawn((
            RapierContextSimulation::default(),
            configuration,
            DefaultRapierContext,
        ));
    }
}
