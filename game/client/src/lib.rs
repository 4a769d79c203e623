//! Give Way's picture, sound, input and screens.
//!
//! It reads the simulation and writes only controls and commands. [`run`] opens the window.
#![warn(missing_docs)]

mod blanks;
mod catalogue;
mod content;
mod drawing;
mod errand;
mod evidence;
mod heard;
mod hud;
mod icon;
mod input;
mod installed;
mod launch;
mod map;
mod outcome;
mod practice;
mod scene;
mod screens;
mod screenshot;
mod session;
mod settings;
mod sound;
mod streets;
mod svg;
mod textures;
mod timing;
mod town_desk;
mod tuition;
mod ui;

pub use content::{GameContent, GameText};
pub use launch::{DirectDrive, Launch, View, run};
pub use outcome::WindowReport;
pub use scene::{CameraMode, FrameStats, Graphics, PeaksByMinute, Quality, ScenePlugin, Viewpoint};
pub use screens::tour::{ScreenFault, Tour, TourReport, tour};
pub use sound::SoundPlugin;
pub use streets::{StreetsPlugin, broken_pictures};
pub use timing::FrameCosts;
