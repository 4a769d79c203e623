//! Headless Bevy plugins that run Give Way's world on one fixed tick.
//!
//! Add [`SimPlugin`], and [`PhysicsPlugin`] if anything is to have a body, then call
//! [`start_world`]. Later layers put their systems in a [`TickSet`] of `FixedUpdate`.
#![warn(missing_docs)]

mod bodies;
mod clock;
mod fleet;
mod footprint;
mod hash;
mod headless;
mod lifecycle;
mod on_foot;
mod physics;
mod plugin;
mod props;
mod road_user;
mod scenery;
mod seed;
mod tick;
mod touching_props;
mod trains;
pub mod vehicle;
mod weather;

pub use bodies::{BodiesPlugin, enrol, observed};
pub use clock::{Clock, on_traffic_step};
pub use fleet::Fleet;
pub use footprint::Footprint;
pub use giveway_roads::{Livery, Sky};
pub use hash::StateHash;
pub use headless::{headless_app, run_ticks};
pub use lifecycle::{
    ActiveTown, Focus, InWorld, WorldEnd, WorldSetup, WorldStart, end_world, forget, reset,
    start_world,
};
pub use on_foot::BRISK_WALK_MPS;
pub use physics::PhysicsPlugin;
pub use plugin::SimPlugin;
pub use props::{Prop, PropKind, Props};
pub use road_user::*;
pub use scenery::{ActiveScenery, Obstacles, SOLID_RADIUS_M, SceneryPlugin, ScenerySet};
pub use seed::Seed;
pub use tick::{PHYSICS_HZ, TRAFFIC_HZ, TRAFFIC_STEP_S, TickRate, TickSet};
pub use weather::{ChangingWeather, Weather};
