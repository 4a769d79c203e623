//! The driving school.

pub(super) mod exercises;

use bevy::prelude::*;

pub(super) mod theory;

use super::Screen;
use crate::ui::Gui;

pub(super) fn show(mut gui: Gui, mut commands: Commands) {
    gui.page("school", |menu| {
        exercises::offer(menu, &mut commands);
        menu.link("theory", Screen::Theory);
        menu.link("highway-code", Screen::HighwayCode);
        menu.back_button();
    });
}
