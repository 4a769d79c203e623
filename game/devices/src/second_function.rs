//! Doubles the buttons of a pad or a wheel, which has fewer of them than a car has switches.

use std::collections::BTreeMap;

use crate::{Action, Bindings, DeviceState, Input};

/// Added to the number of a button that is pressed while [`Action::SecondFunction`] is held on its device.
pub const SECOND_FUNCTION: u16 = 512;

/// For each button that is down, the number that it was given when it went down.
///
/// It keeps that number until it is let go, so the order of letting go does not matter.
#[derive(Default)]
pub(crate) struct HeldButtons(BTreeMap<(String, u16), u16>);

impl HeldButtons {
    pub(crate) fn renumber(&mut self, devices: &mut [DeviceState], bindings: &Bindings) {
        let before = std::mem::take(&mut self.0);
        for device in devices {
            let modifier = bindings.iter().find_map(|(action, input)| match input {
                Input::Button(source, index)
                    if action == Action::SecondFunction && source.includes(device) =>
                {
                    device.buttons.get(index).copied()
                }
                _ => None,
            });
            for button in std::mem::take(&mut device.buttons) {
                let key = (device.name.clone(), button);
                let number = before.get(&key).copied().unwrap_or(match modifier {
                    Some(modifier) if modifier != button => button + SECOND_FUNCTION,
                    _ => button,
                });
                device.buttons.insert(number);
                self.0.insert(key, number);
            }
        }
    }
}
