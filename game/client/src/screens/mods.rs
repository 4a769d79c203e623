//! The list of mods.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use crate::installed::{ModLibrary, file_name};
use crate::settings::{PlayerHome, Settings};
use crate::ui::{Gui, theme};

pub(super) fn show(
    mut gui: Gui,
    mut settings: ResMut<Settings>,
    library: Res<ModLibrary>,
    home: Res<PlayerHome>,
) {
    let mut described = None;
    gui.page("mods", |menu| {
        if library.found.is_empty() {
            menu.paragraph(menu.text.get("mods-none"));
        }
        for found in &library.found {
            let file = file_name(&found.path);
            let label = found
                .manifest
                .as_ref()
                .map_or_else(|_| format!("⚠ {file}"), |manifest| manifest.name.clone());
            if found.is_named {
                menu.entry(&label, &menu.text.get("mods-named"), false);
            } else {
                let mut on = !settings.mods_off.contains(&file);
                menu.named_toggle(&label, &mut on);
                if on == settings.mods_off.contains(&file) {
                    settings.mods_off.retain(|off| *off != file);
                    settings.mods_off.extend((!on).then_some(file));
                }
            }
            described = described.or(menu.last_is_selected().then_some(found));
        }
        menu.back_button();
    });
    let text = gui.text.clone();
    gui.aside(|ui| {
        if let Some(manifest) = described.and_then(|found| found.manifest.as_ref().ok()) {
            ui.heading(&manifest.name);
            let byline: Vec<&str> = [&manifest.id, &manifest.version]
                .into_iter()
                .chain(&manifest.authors)
                .map(String::as_str)
                .collect();
            ui.label(RichText::new(byline.join(" · ")).color(theme::AMBER));
            ui.label(&manifest.description);
            ui.separator();
        }
        if let Some(problems) = &library.problems {
            ui.label(RichText::new(text.get("mods-broken")).color(theme::ALERT));
            ui.monospace(problems.to_string());
            ui.separator();
        }
        ui.label(RichText::new(text.get("mods-advice")).color(theme::MUTED));
        ui.monospace(home.mods_folder().display().to_string());
    });
}
