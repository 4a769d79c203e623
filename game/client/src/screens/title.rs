//! The first-run questions, the main menu, and notices.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use giveway_devices::Snapshot;

use super::{career, free_drive, settings, wizard};
use crate::catalogue::Catalogue;
use crate::session::{self, Session};
use crate::settings::{PlayerHome, Settings};
use crate::ui::{Gui, Screen, labels, theme};

pub(super) fn welcome(
    mut gui: Gui,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    (catalogue, home): (Res<Catalogue>, Res<PlayerHome>),
    snapshot: Res<Snapshot>,
) {
    let towns = catalogue.towns(&settings);
    gui.page("welcome", |menu| {
        menu.paragraph(menu.text.get("welcome-body"));
        menu.choice("language", &mut settings.language, &catalogue.languages);
        menu.choice("country", &mut settings.free_drive.pack, &catalogue.packs);
        menu.choice("town", &mut settings.free_drive.town, &towns);
        menu.link("towns", Screen::Towns);
        settings::gearbox(menu, &mut settings);
        menu.link("welcome-controls", Screen::Controls);
        wizard::offer(menu, &settings, &snapshot);
        let starts = menu.button("welcome-start");
        if starts {
            commands.queue(career::begin(career::default_name(menu.text, &home), false));
        }
        if menu.button("welcome-done") || starts {
            settings.welcomed = true;
            menu.screens.close(Screen::Welcome);
        }
        menu.paragraph(
            RichText::new(menu.text.get("law-notice"))
                .small()
                .color(theme::MUTED),
        );
    });
    gui.aside(|ui, text| free_drive::describe_law(ui, text, &catalogue, &settings.free_drive.pack));
}

pub(super) fn main_menu(
    mut gui: Gui,
    mut commands: Commands,
    settings: Res<Settings>,
    session: Res<Session>,
    catalogue: Res<Catalogue>,
    snapshot: Res<Snapshot>,
    mut profiles: career::Profiles,
    mut exit: EventWriter<AppExit>,
) {
    gui.title_page("tagline", |menu| {
        if !career::continue_row(menu, &mut commands, &mut profiles, &settings, &catalogue) {
            continue_drive(menu, &mut commands, &settings, &catalogue, session.seed);
        }
        wizard::offer(menu, &settings, &snapshot);
        menu.link("profiles", Screen::Profiles);
        menu.link("school", Screen::School);
        menu.link("free-drive", Screen::FreeDrive);
        menu.link("towns", Screen::Towns);
        menu.link("garage", Screen::Garage);
        menu.link("replays", Screen::Replays);
        menu.link("mods", Screen::Mods);
        menu.link("settings", Screen::Settings);
        menu.link("key-guide", Screen::KeyGuide);
        if menu.button("menu-quit") {
            exit.send(AppExit::Success);
        }
    });
}

fn continue_drive(
    menu: &mut crate::ui::Menu,
    commands: &mut Commands,
    settings: &Settings,
    catalogue: &Catalogue,
    seed: u64,
) {
    let (label, drive) = match &settings.last_drive {
        Some(last) => ("menu-continue", last),
        None => ("menu-drive", &settings.free_drive),
    };
    if menu.button(label) {
        commands.queue(session::load_drive(settings.drive_options(drive, seed)));
    }
    let vehicle = catalogue.vehicle(&drive.vehicle);
    let vehicle = vehicle.map_or(&drive.vehicle, |sheet| &sheet.name);
    let town = catalogue.town_name(&drive.town);
    let hour = labels::time_of_day(drive.hour);
    menu.explain(format!("{town} · {vehicle} · {hour}"));
}
