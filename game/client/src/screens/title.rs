//! The first-run questions, the main and pause menus, and notices.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use giveway_devices::{Action, Snapshot};

use super::{Screen, settings};
use crate::catalogue::Catalogue;
use crate::session::{self, Session};
use crate::settings::Settings;
use crate::ui::{Gui, theme};

pub(super) fn welcome(
    mut gui: Gui,
    mut settings: ResMut<Settings>,
    catalogue: Res<Catalogue>,
    snapshot: Res<Snapshot>,
) {
    gui.page("welcome", |menu| {
        menu.paragraph(menu.text.get("welcome-body"));
        menu.choice("language", &mut settings.language, &catalogue.languages);
        menu.choice("country", &mut settings.free_drive.pack, &catalogue.packs);
        settings::gearbox_and_assists(menu, &mut settings);
        if snapshot.devices.iter().any(|device| !device.is_pad) {
            menu.link("wizard", Screen::Wizard);
        }
        if menu.button("welcome-done") {
            settings.welcomed = true;
            menu.screens.close(Screen::Welcome);
        }
        menu.paragraph(
            RichText::new(menu.text.get("law-notice"))
                .small()
                .color(theme::MUTED),
        );
    });
}

pub(super) fn main_menu(
    mut gui: Gui,
    mut commands: Commands,
    settings: Res<Settings>,
    session: Res<Session>,
    mut exit: EventWriter<AppExit>,
) {
    gui.title_page("tagline", |menu| {
        if menu.button("menu-drive") {
            commands.queue(session::load_drive(settings.drive_options(session.seed)));
        }
        menu.link("free-drive", Screen::FreeDrive);
        menu.link("mods", Screen::Mods);
        menu.link("settings", Screen::Settings);
        menu.link("key-guide", Screen::KeyGuide);
        if menu.button("menu-quit") {
            exit.send(AppExit::Success);
        }
    });
}

pub(super) fn pause(mut gui: Gui, mut commands: Commands, mut exit: EventWriter<AppExit>) {
    let pressed_again = gui.actions.just_pressed(Action::Pause);
    gui.title_page("paused", |menu| {
        if menu.button("menu-resume") || pressed_again {
            menu.screens.close(Screen::Pause);
        }
        menu.link("action-map", Screen::Map);
        menu.link("change-vehicle", Screen::ChangeVehicle);
        if menu.button("action-recover") {
            commands.queue(giveway_career::recover_vehicle);
            menu.screens.close(Screen::Pause);
        }
        menu.link("action-photo", Screen::Photo);
        menu.link("settings", Screen::Settings);
        menu.link("mods", Screen::Mods);
        menu.link("key-guide", Screen::KeyGuide);
        if menu.button("menu-end-drive") {
            commands.queue(session::return_to_menu);
        }
        if menu.button("menu-quit") {
            exit.send(AppExit::Success);
        }
    });
}

pub(super) fn notice(mut gui: Gui) {
    let (title, details) = gui.screens.notice.clone();
    gui.page(title, |menu| {
        menu.paragraph(menu.text.get(&format!("{title}-body")));
        if menu.button("menu-ok") {
            menu.screens.close(Screen::Notice);
        }
    });
    gui.aside(|ui| {
        ui.monospace(details);
    });
}
