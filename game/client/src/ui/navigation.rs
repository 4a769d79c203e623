//! The menu actions, with the repeat of a held key.

use bevy::prelude::*;
use giveway_devices::{Action, Actions};

const FIRST_REPEAT_S: f32 = 0.4;
const REPEAT_S: f32 = 0.08;

/// What the player asks of a menu in this frame.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct Navigation {
    /// -1, 0 or 1 rows down.
    pub(crate) down: i32,
    /// -1, 0 or 1 steps to the right.
    pub(crate) right: i32,
    pub(crate) select: bool,
    pub(crate) back: bool,
    pub(crate) clear: bool,
}

pub(super) fn read(
    actions: Res<Actions>,
    time: Res<Time<Real>>,
    mut until_repeat_s: Local<f32>,
    mut navigation: ResMut<Navigation>,
) {
    let directions = [
        Action::MenuUp,
        Action::MenuDown,
        Action::MenuLeft,
        Action::MenuRight,
    ];
    // A slow frame must not turn one press into two.
    *until_repeat_s -= time.delta_secs().min(REPEAT_S);
    let repeats = *until_repeat_s <= 0.0;
    if directions
        .iter()
        .any(|&direction| actions.just_pressed(direction))
    {
        *until_repeat_s = FIRST_REPEAT_S;
    } else if repeats {
        *until_repeat_s = REPEAT_S;
    }
    let [up, down, left, right] = directions
        .map(|action| i32::from(actions.just_pressed(action) || (repeats && actions.held(action))));
    *navigation = Navigation {
        down: down - up,
        right: right - left,
        select: actions.just_pressed(Action::MenuSelect),
        back: actions.just_pressed(Action::MenuBack),
        clear: actions.just_pressed(Action::MenuClear),
    };
}
