//! The picture of everything that is not the town itself: sky, vehicles, people and cameras.
//!
//! It reads the simulation and never writes it. What is drawn has entities of its own, so a world's
//! state is the same with and without a window.

mod actors;
mod camera;
mod cockpit;
mod frame;
mod marks;
mod models;
mod options;
mod playback;
pub(crate) mod shaders;
mod sky;
mod stats;

use bevy::prelude::*;
use giveway_sim::{ActiveTown, WorldEnd};

pub use actors::LineUp;
pub(crate) use actors::{ActorId, Cast, Sighting};
pub(crate) use camera::Shelter;
pub use camera::{MainCamera, Viewpoint};
pub(crate) use cockpit::Wipers;
pub(crate) use frame::Frame;
pub use options::{CameraInput, CameraMode, Drowsiness, Graphics, PhotoMode, Quality};
pub(crate) use playback::{Angle, Playback, ShownWeather};
pub use sky::Daylight;
pub(crate) use sky::ramp;
pub use stats::{FrameStats, PeaksByMinute};

/// The stages of drawing a frame, in order. They run in `Update` while there is a world.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SceneSet {
    /// The moment between two ticks is found.
    Time,
    /// The player's cab is built.
    Fit,
    /// The camera moves.
    Aim,
    /// Everything else moves.
    Draw,
}

/// Draws the sky, the weather and every road user, and runs the cameras.
pub struct ScenePlugin;

impl Plugin for ScenePlugin {
    fn build(&self, app: &mut App) {
        let stages = (SceneSet::Time, SceneSet::Fit, SceneSet::Aim, SceneSet::Draw);
        app.init_resource::<CameraMode>()
            .init_resource::<CameraInput>()
            .init_resource::<Graphics>()
            .init_resource::<Drowsiness>()
            .init_resource::<Frame>()
            .configure_sets(Update, stages.chain().run_if(resource_exists::<ActiveTown>))
            .add_systems(FixedFirst, frame::remember_bodies)
            .add_systems(
                Update,
                (
                    playback::advance.run_if(resource_exists::<Playback>),
                    frame::advance,
                )
                    .chain()
                    .in_set(SceneSet::Time),
            )
            .add_systems(WorldEnd, reset::<Frame>)
            .add_plugins((
                shaders::plugin,
                sky::plugin,
                actors::plugin,
                camera::plugin,
                cockpit::plugin,
                marks::plugin,
                stats::plugin,
            ));
    }
}

pub(crate) fn reset<R: Resource + Default>(mut resource: ResMut<R>) {
    *resource = R::default();
}

/// A number from 0 up to 1 that looks random but follows from `seed`. The world's chance is not drawn on.
pub(crate) fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ 0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35);
    ((mixed ^ (mixed >> 13)).wrapping_mul(0x27d4_eb2f) >> 8) as f32 / (1 << 24) as f32
}
