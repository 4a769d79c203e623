//! Keyboard, mouse, pads, wheels, pedals and shifters in; force feedback and telemetry out.
//!
//! Each frame, [`DevicesPlugin`] takes a [`Snapshot`] of the [`Hardware`], turns it into
//! [`Actions`] through the player's [`Bindings`], and lets the [`Cab`] work the controls of the
//! player's vehicle. None of it needs a window.
#![warn(missing_docs)]

mod action;
mod actions;
mod binding;
mod cab;
mod capture;
mod defaults;
mod force;
mod hardware;
mod head;
mod plugin;
#[cfg(feature = "sdl")]
mod sdl;
mod second_function;
mod settings;
mod telemetry;
#[cfg(test)]
mod tests;
mod wizard;

pub use action::{Action, Group};
pub use actions::Actions;
pub use binding::{Bindings, Family, Input, Snapshot, Source, Travel};
pub use cab::Cab;
pub use capture::Capture;
pub use defaults::{PAD_AXES, PAD_BUTTONS};
pub use force::MotorFailed;
pub use hardware::{DeviceState, FIRST_HAT_BUTTON, FORCE_LIFETIME_MS, Hardware};
pub use head::{Head, HeadTracking, Tracker};
pub use plugin::open_hardware;
pub use plugin::{AttachedHardware, DeviceLost, DevicesPlugin, ReadDevices, WindowInput};
pub use second_function::SECOND_FUNCTION;
pub use settings::{ControlSettings, MOUSE_SPEEDS};
pub use telemetry::{TelemetrySettings, TelemetryStream};
pub use wizard::{WHEEL_RANGE_DEG, Wizard, WizardStep};
