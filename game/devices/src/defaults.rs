//! The bindings that the game ships with.

use crate::Action::{self, *};
use crate::{Bindings, FIRST_HAT_BUTTON, Input, SECOND_FUNCTION, Source, Travel};

/// A pad's buttons, in SDL's order.
pub const PAD_BUTTONS: [&str; 15] = [
    "A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB", "↑", "↓", "←", "→",
];
/// A pad's axes, in SDL's order.
pub const PAD_AXES: [&str; 6] = ["LX", "LY", "RX", "RY", "LT", "RT"];

/// The dead zone and curve of a stick that steers.
pub(crate) const STICK: (f32, f32) = (0.1, 1.7);

const KEYS: &[(Action, &str)] = &[
    (SteerLeft, "KeyA ArrowLeft"),
    (SteerRight, "KeyD ArrowRight"),
    (Throttle, "KeyW ArrowUp"),
    (Brake, "KeyS ArrowDown"),
    (Clutch, "ShiftLeft"),
    (Handbrake, "Space"),
    (Cruise, "KeyT"),
    (CruiseFaster, "PageUp"),
    (CruiseSlower, "PageDown"),
    (ShiftUp, "KeyF"),
    (ShiftDown, "KeyV"),
    (Reverse, "KeyR"),
    (Neutral, "KeyN"),
    (Gear1, "Digit1"),
    (Gear2, "Digit2"),
    (Gear3, "Digit3"),
    (Gear4, "Digit4"),
    (Gear5, "Digit5"),
    (Gear6, "Digit6"),
    (IndicateLeft, "KeyQ"),
    (IndicateRight, "KeyE"),
    (Hazards, "KeyG"),
    (Headlamps, "KeyL"),
    (MainBeam, "KeyK"),
    (Flash, "KeyJ"),
    (FogLamps, "KeyO"),
    (Wipers, "KeyU"),
    (Horn, "KeyH"),
    (Ignition, "KeyI"),
    (Belt, "KeyB"),
    (LookLeft, "Comma"),
    (LookRight, "Period"),
    (MirrorLeft, "Digit7"),
    (MirrorInside, "Digit8"),
    (MirrorRight, "Digit9"),
    (ShoulderLeft, "KeyZ"),
    (ShoulderRight, "KeyX"),
    (LookBack, "Tab"),
    (Pause, "Escape"),
    (Camera, "KeyC"),
    (Map, "KeyM"),
    (Recover, "Backspace"),
    (KeyGuide, "F1"),
    (Photo, "KeyP"),
    (Inspector, "F3"),
    (TrafficOverlay, "F4"),
    (MenuUp, "ArrowUp"),
    (MenuDown, "ArrowDown"),
    (MenuLeft, "ArrowLeft"),
    (MenuRight, "ArrowRight"),
    (MenuSelect, "Enter NumpadEnter"),
    (MenuBack, "Escape"),
    (MenuClear, "Delete"),
];

const BUTTONS: &[(Action, &str)] = &[
    (ShiftUp, "A"),
    (ShiftDown, "X"),
    (Handbrake, "B"),
    (SecondFunction, "Y"),
    (Camera, "Back"),
    (Pause, "Start"),
    (Horn, "L3"),
    (Clutch, "R3"),
    (IndicateLeft, "LB"),
    (IndicateRight, "RB"),
    (Headlamps, "↑"),
    (Hazards, "↓"),
    (Wipers, "←"),
    (Ignition, "→"),
    (MenuUp, "↑"),
    (MenuDown, "↓"),
    (MenuLeft, "←"),
    (MenuRight, "→"),
    (MenuSelect, "A"),
    (MenuBack, "B"),
    (MenuClear, "X"),
];

/// With Y held, so all of these are on the left hand or a bumper.
const SECOND_FUNCTIONS: &[(Action, &str)] = &[
    (MainBeam, "↑"),
    (FogLamps, "↓"),
    (Flash, "←"),
    (Belt, "→"),
    (Cruise, "L3"),
    (CruiseSlower, "LB"),
    (CruiseFaster, "RB"),
    (Map, "Back"),
    (KeyGuide, "Start"),
];

/// The action, its axis, the reading that works it fully, the dead zone and the curve.
const AXES: &[(Action, &str, f32, f32, f32)] = &[
    (SteerLeft, "LX", -1.0, STICK.0, STICK.1),
    (SteerRight, "LX", 1.0, STICK.0, STICK.1),
    (Throttle, "RT", 1.0, 0.03, 1.3),
    (Brake, "LT", 1.0, 0.03, 1.6),
    (ShoulderLeft, "RX", -1.0, 0.2, 1.0),
    (ShoulderRight, "RX", 1.0, 0.2, 1.0),
    (MirrorInside, "RY", -1.0, 0.2, 1.0),
    (LookBack, "RY", 1.0, 0.2, 1.0),
    (MenuLeft, "LX", -1.0, 0.2, 1.0),
    (MenuRight, "LX", 1.0, 0.2, 1.0),
    (MenuUp, "LY", -1.0, 0.2, 1.0),
    (MenuDown, "LY", 1.0, 0.2, 1.0),
];

const WHEEL_BUTTONS: &[(Action, u16)] = &[
    (MenuUp, FIRST_HAT_BUTTON),
    (MenuRight, FIRST_HAT_BUTTON + 1),
    (MenuDown, FIRST_HAT_BUTTON + 2),
    (MenuLeft, FIRST_HAT_BUTTON + 3),
    (MenuSelect, 0),
    (MenuBack, 1),
    (MenuClear, 2),
];

impl Default for Bindings {
    fn default() -> Self {
        let index_in = |names: &[&str], name: &str| {
            names
                .iter()
                .position(|known| *known == name)
                .expect("the tables use listed names") as u16
        };
        let keys = KEYS.iter().flat_map(|&(action, names)| {
            names
                .split(' ')
                .map(move |name| (action, Input::Key(name.to_owned())))
        });
        let layers = [(BUTTONS, 0), (SECOND_FUNCTIONS, SECOND_FUNCTION)];
        let buttons = layers.into_iter().flat_map(|(table, first)| {
            table.iter().map(move |&(action, name)| {
                let index = first + index_in(&PAD_BUTTONS, name);
                (action, Input::Button(Source::Pad, index))
            })
        });
        let axes = AXES.iter().map(|&(action, name, full, dead_zone, curve)| {
            (
                action,
                Input::Axis(
                    Source::Pad,
                    index_in(&PAD_AXES, name),
                    Travel {
                        rest: 0.0,
                        full,
                        dead_zone,
                        curve,
                    },
                ),
            )
        });
        let wheel = WHEEL_BUTTONS
            .iter()
            .map(|&(action, index)| (action, Input::Button(Source::AnyWheel, index)));
        Self::new(keys.chain(buttons).chain(axes).chain(wheel))
    }
}
