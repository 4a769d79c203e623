//! The driving school.

use crate::ui::Gui;

pub(super) fn show(mut gui: Gui) {
    gui.page("school", |menu| {
        menu.back_button();
    });
}
