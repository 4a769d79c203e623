//! The window's icon.

use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WinitWindows;
use winit::window::Icon;

use crate::svg;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_event::<WindowCreated>));
}

fn icon() -> Option<Icon> {
    let image = svg::texture(&svg::parse(include_str!("../icon.svg")).ok()?, 1)?;
    let size = image.size();
    Icon::from_rgba(image.data, size.x, size.y).ok()
}

fn set_icon(open: NonSend<WinitWindows>) {
    for window in open.windows.values() {
        window.set_window_icon(icon());
    }
}

#[test]
fn the_icon_can_be_drawn() {
    assert!(icon().is_some());
}
