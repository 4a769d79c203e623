//! The picture of everything that is not the town itself: sky, vehicles, people and cameras.
//!
//! It reads the simulation and never writes it. What is drawn has entities of its own, so a world's
//! state is the same with and without a window.

mod actors;
mod camera;
mod cockpit;
mod frame;
pub(crate) mod lit;
mod locale;
mod look;
mod marks;
mod models;
mod options;
mod playback;
mod plugin;
mod scatter;
pub(crate) mod shaders;
mod sky;
mod stages;
mod stats;
mod view;

pub use actors::LineUp;
pub(crate) use actors::{ActorId, Cast, Showroom, Sighting};
pub(crate) use cockpit::{DashScreen, Wipers};
pub(crate) use frame::Frame;
pub(crate) use locale::{Locale, Roadside};
pub use options::{CameraInput, CameraMode, Drowsiness, Graphics, PhotoMode, Quality};
pub(crate) use playback::{Angle, Playback, ShownWeather};
pub use plugin::ScenePlugin;
pub(crate) use scatter::scatter;
pub(crate) use sky::ramp;
pub(crate) use stages::SceneSet;
pub use stats::{FrameStats, PeaksByMinute};
pub(crate) use view::Shelter;
pub(crate) use view::set_shown;
pub use view::{MainCamera, Viewpoint};
