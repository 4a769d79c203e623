//! When a sitting is conducted in the tick.

use bevy::prelude::*;
use giveway_sim::{TickSet, WorldEnd, forget, on_traffic_step};

use super::sheet::Sheet;
use super::sitting::Sitting;

/// Where the instructor's own pedal overrides the driver's.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DualBrake;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPostUpdate,
        super::sitting::conduct.run_if(resource_exists::<Sitting>.and(on_traffic_step)),
    )
    .add_systems(
        FixedUpdate,
        super::dual_brake::guard
            .in_set(DualBrake)
            .after(TickSet::Perceive)
            .before(TickSet::Decide)
            .run_if(resource_exists::<Sitting>),
    )
    .add_systems(WorldEnd, (forget::<Sitting>, forget::<Sheet>));
}
