//! Drivers in vehicles that have bodies: the autopilots, and traffic that is about to be touched.

mod autopilot;
mod contact;
mod learner;
mod pilot;
mod reflex;
mod whereabouts;

use bevy::prelude::*;
use giveway_sim::{TickSet, reset};

pub use autopilot::{Autopilot, change_driver};
pub use learner::{Learner, Slipped};
pub use pilot::manoeuvring::{Manoeuvring, Order, Outfit, Path, Placement};

use crate::sat_nav;
use crate::schedule::TrafficSet;
use crate::traffic::Traffic;

/// Lets drivers work physical vehicles, makes traffic physical before anything touches it, and keeps
/// the player's [`SatNav`](crate::SatNav). It needs [`TrafficPlugin`](crate::TrafficPlugin) and the vehicle plugins.
pub struct PhysicalTrafficPlugin;

impl Plugin for PhysicalTrafficPlugin {
    fn build(&self, app: &mut App) {
        let bodies = (
            whereabouts::locate_drivers,
            autopilot::take_the_wheel,
            contact::give_and_take_bodies,
            reflex::brake_for_the_player,
        )
            .chain();
        app.init_resource::<sat_nav::SatNav>()
            .add_systems(giveway_sim::WorldStart, reset::<sat_nav::SatNav>)
            .add_systems(
                FixedUpdate,
                (
                    bodies.in_set(TrafficSet::Bodies),
                    (learner::learn, sat_nav::guide)
                        .chain()
                        .in_set(TrafficSet::After),
                ),
            )
            .add_systems(
                FixedUpdate,
                (
                    contact::feel_crashes,
                    pilot::work_controls,
                    pilot::manoeuvring::work_controls,
                )
                    .chain()
                    .in_set(TickSet::Controls)
                    .run_if(resource_exists::<Traffic>),
            );
    }
}
