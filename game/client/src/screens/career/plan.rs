//! The map beside the job board and the debrief, with a card under it.

use bevy::prelude::*;
use bevy_egui::egui::Painter;

use crate::map::{MapView, TownMap, bounds_of};
use crate::ui::Gui;

pub(super) const CARD_HEIGHT: f32 = 262.0;
const MARGIN_M: f32 = 130.0;

/// Draws the part of the town that holds some places.
pub(super) fn draw(
    gui: &mut Gui,
    map: &TownMap,
    places: &[Vec2],
    credit: Option<&str>,
    unit: giveway_roads::SpeedUnit,
) -> (Painter, MapView) {
    let painter = gui.map_painter();
    let frame = painter
        .clip_rect()
        .with_max_y(painter.clip_rect().bottom() - CARD_HEIGHT - 12.0);
    let view = MapView::fitting(bounds_of(places).inflate(MARGIN_M), frame);
    map.draw(&painter, &view);
    view.draw_scale_and_credit(&painter, frame, &gui.text, unit, credit);
    (painter.with_clip_rect(frame), view)
}
