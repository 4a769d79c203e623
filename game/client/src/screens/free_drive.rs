//! Setting up a free drive, and changing vehicle during one.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use giveway_assets::Text;
use giveway_sim::Sky;
use giveway_vehicle::VehicleSheet;

use super::{Screen, Screens, settings};
use crate::catalogue::Catalogue;
use crate::session::{self, Session};
use crate::settings::Settings;
use crate::ui::{Gui, labels, theme};

const MOST_CARS: f32 = 2000.0;
const MOST_PEDESTRIANS: f32 = 1000.0;

pub(super) fn set_up(
    mut gui: Gui,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    catalogue: Res<Catalogue>,
    session: Res<Session>,
    mut imported: Local<Option<String>>,
) {
    let mut towns = catalogue.towns.clone();
    if Path::new(&settings.free_drive.town).is_file() {
        *imported = Some(settings.free_drive.town.clone());
    }
    towns.extend(imported.iter().map(|path| {
        (
            path.clone(),
            Path::new(path)
                .file_name()
                .unwrap_or_default()
                .display()
                .to_string(),
        )
    }));
    let vehicles: Vec<_> = catalogue
        .vehicles
        .iter()
        .map(|(id, sheet)| (id.clone(), sheet.name.clone()))
        .collect();

    gui.page("free-drive", |menu| {
        if menu.button("free-drive-start") {
            commands.queue(session::load_drive(settings.drive_options(session.seed)));
        }
        let drive = &mut settings.free_drive;
        menu.choice("town", &mut drive.town, &towns);
        menu.link("import-town", Screen::FilePicker);
        menu.choice("country", &mut drive.pack, &catalogue.packs);
        menu.explain(menu.text.get("law-notice"));
        menu.choice("vehicle", &mut drive.vehicle, &vehicles);
        settings::gearbox(menu, &mut settings);
        let drive = &mut settings.free_drive;
        menu.slider(
            "hour",
            &mut drive.hour,
            0.0..=23.5,
            0.5,
            labels::time_of_day,
        );
        menu.variants(
            "weather",
            &mut drive.sky,
            &[Sky::Clear, Sky::Rain, Sky::Fog, Sky::Snow],
        );
        menu.toggle("changing-weather", &mut drive.changing_weather);
        for (id, count, most) in [
            ("traffic", &mut drive.cars, MOST_CARS),
            ("pedestrians", &mut drive.pedestrians, MOST_PEDESTRIANS),
        ] {
            let mut value = *count as f32;
            menu.slider(id, &mut value, 0.0..=most, 50.0, |value| {
                format!("{value:.0}")
            });
            *count = value as u32;
        }
        menu.share("aggression", &mut drive.aggression);
        menu.share("hazards", &mut drive.hazards);
        menu.back_button();
    });
    if let Some((_, sheet)) = catalogue
        .vehicles
        .iter()
        .find(|(id, _)| *id == settings.free_drive.vehicle)
    {
        let text = gui.text.clone();
        gui.aside(|ui| describe_vehicle(ui, &text, sheet));
    }
}

pub(super) fn change_vehicle(mut gui: Gui, mut commands: Commands, catalogue: Res<Catalogue>) {
    let mut described = None;
    gui.page("change-vehicle", |menu| {
        for (_, sheet) in &catalogue.vehicles {
            if menu.entry(&sheet.name, &class_name(menu.text, sheet), false) {
                commands.queue(session::change_vehicle(Arc::clone(sheet)));
                menu.screens.close_all();
            }
            described = described.or(menu.last_is_selected().then_some(sheet));
        }
        menu.back_button();
    });
    if let Some(sheet) = described {
        let text = gui.text.clone();
        gui.aside(|ui| describe_vehicle(ui, &text, sheet));
    }
}

fn class_name(text: &Text, sheet: &VehicleSheet) -> String {
    text.get(&labels::variant_id("body-style", sheet.body.style))
}

fn describe_vehicle(ui: &mut Ui, text: &Text, sheet: &VehicleSheet) {
    ui.heading(&sheet.name);
    ui.label(RichText::new(class_name(text, sheet)).color(theme::AMBER));
    ui.add_space(6.0);
    let figures = [
        ("figure-mass", format!("{:.0} kg", sheet.mass_kg())),
        (
            "figure-length",
            labels::decimal(text, sheet.body.length_m, 2) + " m",
        ),
        (
            "figure-width",
            labels::decimal(text, sheet.body.width_m, 2) + " m",
        ),
        ("figure-gears", sheet.forward_gears().to_string()),
    ];
    ui.columns(figures.len(), |columns| {
        for (column, (id, figure)) in columns.iter_mut().zip(figures) {
            column.add(
                egui::Label::new(RichText::new(text.get(id)).small().color(theme::MUTED))
                    .truncate(),
            );
            column.label(figure);
        }
    });
}

/// A map dropped on the window becomes the free drive's town.
pub(super) fn take_dropped_file(
    mut drops: EventReader<FileDragAndDrop>,
    mut settings: ResMut<Settings>,
    mut screens: ResMut<Screens>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            settings.free_drive.town = path_buf.display().to_string();
            screens.close(Screen::FilePicker);
            screens.open(Screen::FreeDrive);
        }
    }
}
