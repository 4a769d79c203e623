//! The one ordered tick in which every outcome is decided.

use std::time::Duration;

use bevy::ecs::schedule::{ExecutorKind, LogLevel, ScheduleBuildSettings};
use bevy::prelude::*;

use crate::hash::hash_state;
use crate::{
    ActiveTown, Clock, Collided, Fleet, Props, RoadUsers, StateHash, WorldEnd, WorldStart,
};

/// Ticks per second where anything has a body.
pub const PHYSICS_HZ: u32 = 120;
/// Steps per second of lane traffic and of the rules.
pub const TRAFFIC_HZ: u32 = 10;
/// The length of one traffic step.
pub const TRAFFIC_STEP_S: f32 = 1.0 / TRAFFIC_HZ as f32;

/// The stages of a tick, in order. They run in `FixedUpdate` while there is a world.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TickSet {
    /// People and autopilots write the controls.
    Controls,
    /// Drivers look around.
    Perceive,
    /// Drivers choose manoeuvres.
    Decide,
    /// Lane traffic moves, and bodies come and go.
    Drive,
    /// Vehicles work out their forces.
    Forces,
    /// Rapier steps.
    Physics,
    /// Bodies are found on their lanes and [`RoadUsers`] is brought up to date.
    Locate,
    /// The law reads what was observed.
    Rules,
    /// Incidents are seen, or not.
    Witnesses,
    /// Consequences and statistics.
    Career,
}

/// How often the world ticks.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TickRate {
    /// [`PHYSICS_HZ`], for a world with bodies in it.
    #[default]
    Physics,
    /// [`TRAFFIC_HZ`], for lane traffic alone.
    TrafficOnly,
}

impl TickRate {
    /// Ticks per second.
    pub(crate) fn hz(self) -> u32 {
        match self {
            Self::Physics => PHYSICS_HZ,
            Self::TrafficOnly => TRAFFIC_HZ,
        }
    }

    /// The length of one tick.
    pub fn step(self) -> Duration {
        Duration::from_secs(1) / self.hz()
    }
}

/// Sets up the tick, the clock and the list of road users.
#[derive(Default)]
pub struct SimPlugin {
    /// How often to tick.
    pub rate: TickRate,
}

impl Plugin for SimPlugin {
    fn build(&self, app: &mut App) {
        use TickSet::*;
        let stages = (
            Controls, Perceive, Decide, Drive, Forces, Physics, Locate, Rules, Witnesses, Career,
        );
        app.insert_resource(self.rate)
            .insert_resource(Time::<Fixed>::from_duration(self.rate.step()))
            .init_resource::<RoadUsers>()
            .init_resource::<Fleet>()
            .init_resource::<Props>()
            .init_resource::<StateHash>()
            .add_systems(WorldStart, |mut hash: ResMut<StateHash>| {
                *hash = StateHash::default()
            })
            .add_systems(
                FixedUpdate,
                hash_state
                    .after(Career)
                    .run_if(resource_exists::<ActiveTown>.and(on_traffic_step)),
            )
            .add_event::<Collided>()
            .init_schedule(WorldStart)
            .init_schedule(WorldEnd)
            .configure_sets(
                FixedUpdate,
                stages.chain().run_if(resource_exists::<ActiveTown>),
            )
            .add_systems(
                FixedUpdate,
                (advance_clock, crate::weather::change_weather)
                    .chain()
                    .before(Controls)
                    .run_if(resource_exists::<ActiveTown>),
            )
            .edit_schedule(FixedUpdate, |schedule| {
                // A tick is too short to repay threads, and an undeclared order breaks replays.
                schedule.set_executor_kind(ExecutorKind::SingleThreaded);
                schedule.set_build_settings(ScheduleBuildSettings {
                    ambiguity_detection: LogLevel::Error,
                    ..default()
                });
            });
    }
}

/// A run condition: true on the ticks on which lane traffic steps and the rules look.
pub fn on_traffic_step(clock: Option<Res<Clock>>) -> bool {
    clock.is_some_and(|clock| clock.is_traffic_step())
}

fn advance_clock(mut clock: ResMut<Clock>) {
    clock.advance();
}
