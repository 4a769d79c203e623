//! Where the mouse has put the steering, since a mouse has no centre that the hand can feel.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use giveway_devices::{Cab, ControlSettings};

use crate::ui::{Gui, theme};

const REACH: f32 = 140.0;

pub(super) fn show(mut gui: Gui, cab: Option<Res<Cab>>, controls: Res<ControlSettings>) {
    let Some(cab) = cab.filter(|_| controls.mouse_steering) else {
        return;
    };
    let painter = gui.painter();
    let centre = painter.clip_rect().center_bottom() - vec2(0.0, 40.0);
    let track = Rect::from_center_size(centre, vec2(2.0 * REACH + 16.0, 16.0));
    painter.rect_filled(track, 8.0, theme::PANEL);
    painter.vline(centre.x, track.y_range(), (2.0, theme::MUTED));
    painter.circle_filled(
        centre - vec2(REACH * cab.mouse_share(), 0.0),
        6.0,
        theme::AMBER,
    );
}
