//! The driving school.

pub(super) mod exercises;

use bevy::prelude::*;

use crate::ui::Gui;

pub(super) fn show(mut gui: Gui, mut commands: Commands) {
    gui.page("school", |menu| {
        exercises::offer(menu, &mut commands);
        menu.back_button();
    });
}
