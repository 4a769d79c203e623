//! What an instructor has beside a pupil who drives.

use bevy::prelude::*;
use giveway_ai::Autopilot;
use giveway_rules::Statement;
use giveway_sim::Player;
use giveway_sim::vehicle::DriverControls;

/// What the instructor is doing, while a pupil drives.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct DualControls {
    /// Their own pedal, from 0 to 1.
    pub brake: f32,
    /// Set to point out a slip. It is cleared once that has been heard.
    pub speaks_up: bool,
}

/// A lesson that is being driven.
pub(crate) struct Tuition {
    /// Whoever has the wheel back afterwards; none for a person.
    pub(crate) instructor: Option<Autopilot>,
    pub(crate) spoke_s: f64,
    /// The pupil's offences that have yet to be spoken of, each with when it was seen.
    pub(crate) unspoken: Vec<(f64, Statement)>,
}

/// Puts the instructor's foot before the pupil's.
pub(crate) fn brake(
    dual: Res<DualControls>,
    mut players: Query<&mut DriverControls, With<Player>>,
) {
    for mut controls in players.iter_mut().filter(|_| dual.brake > 0.05) {
        (controls.0.throttle, controls.0.clutch) = (0.0, 1.0);
        controls.0.brake = controls.brake.max(dual.brake);
    }
}
