//! The seam between the game and whatever is plugged in.

use std::collections::BTreeSet;

/// A joystick's hats are numbered as buttons from here, four to a hat: up, right, down, left.
pub const FIRST_HAT_BUTTON: u16 = 256;

/// One plugged-in device at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeviceState {
    /// Its name, which is the same after a replug or a restart.
    pub name: String,
    /// Whether it is a pad, whose axes and buttons are in SDL's standard order.
    pub is_pad: bool,
    /// Whether it has a hat, as wheels do and pedals and shifters do not.
    pub has_hat: bool,
    /// From -1 to 1; none until the axis has moved, as many pedals report half way until then.
    pub axes: Vec<Option<f32>>,
    /// The buttons that are down.
    pub buttons: BTreeSet<u16>,
}

/// A source of devices and a sink for forces.
pub trait Hardware {
    /// Reads everything that is plugged in now.
    fn poll(&mut self) -> Vec<DeviceState>;

    /// Turns a wheel with `level` of its strength, positive to the left, or gives why its motor does not answer.
    ///
    /// The force must lapse by itself within [`FORCE_LIFETIME_MS`], so that a hang cannot leave it on.
    fn push(&mut self, device: &str, level: f32) -> Result<(), String>;

    /// Shakes every pad, for no longer than [`FORCE_LIFETIME_MS`].
    fn rumble(&mut self, level: f32);
}

/// How long a force lasts unless it is renewed.
pub const FORCE_LIFETIME_MS: u32 = 100;
