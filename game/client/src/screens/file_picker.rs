//! Choosing a map, or a drive to be marked. It is a menu like any other, so a pad or a wheel can work it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::school::recorded;
use crate::session::{Resumption, StrandedCareer, resume_career};
use crate::settings::Settings;
use crate::ui::{Gui, Screen, Wording, theme};

const MAP_ENDINGS: [&str; 5] = [".osm", ".pbf", ".osm.gz", ".osm.bz2", ".ron"];
/// Every row is laid out in every frame, so a huge folder is cut short. Maps are listed first.
const MOST_ENTRIES: usize = 300;

pub(super) struct Listing {
    folder: PathBuf,
    /// Each entry's name, and whether it is a folder.
    entries: Vec<(String, bool)>,
}

impl Listing {
    fn of(folder: PathBuf, endings: &[&str]) -> Self {
        let found = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let named = found.filter_map(|entry| {
            Some((entry.file_name().into_string().ok()?, entry.path().is_dir()))
        });
        let mut entries: Vec<_> = named
            .filter(|(name, is_folder)| {
                !name.starts_with('.') && (*is_folder || ends_in(name, endings))
            })
            .collect();
        entries.sort_by_cached_key(|(name, is_folder)| (*is_folder, name.to_lowercase()));
        entries.truncate(MOST_ENTRIES);
        Self { folder, entries }
    }
}

pub(super) fn ends_in(name: &str, endings: &[&str]) -> bool {
    (endings.iter()).any(|ending| name.to_lowercase().ends_with(ending))
}

/// Beside the last map, or else where a browser would have saved one.
fn first_folder(last_town: &str) -> PathBuf {
    let beside_last = Path::new(last_town).parent().map(Path::to_owned);
    let home = std::env::home_dir();
    let candidates = [
        beside_last,
        home.as_ref().map(|home| home.join("Downloads")),
        home,
        std::env::current_dir().ok(),
    ];
    candidates
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .unwrap_or_default()
}

pub(super) fn show(
    mut gui: Gui,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    stranded: Res<StrandedCareer>,
    mut listing: Local<Option<Listing>>,
) {
    let wants_a_drive = gui.screens.is_open(Screen::MarkDrive);
    let (endings, [title, kind, advice]) = match wants_a_drive {
        true => (
            &recorded::ENDINGS[..],
            ["mark-drive", "sheet-recorded", "mark-drive-advice"],
        ),
        false => (
            &MAP_ENDINGS[..],
            ["import-town", "picker-map", "picker-advice"],
        ),
    };
    listing.take_if(|_| gui.screens.is_new());
    let listing = listing
        .get_or_insert_with(|| Listing::of(first_folder(&settings.free_drive.town), endings));
    let mut chosen = None;
    gui.page(title, |menu| {
        menu.paragraph(theme::muted(listing.folder.display().to_string()));
        if let Some(parent) = listing.folder.parent()
            && menu.button("picker-up")
        {
            chosen = Some(parent.to_owned());
        }
        for (name, is_folder) in &listing.entries {
            if menu.entry(
                name,
                &menu.text.either(*is_folder, "picker-folder", kind),
                false,
            ) {
                chosen = Some(listing.folder.join(name));
            }
        }
        menu.back_button();
    });
    let advice = gui.text.get(advice);
    gui.aside(|ui, _| {
        ui.label(advice);
    });
    match chosen {
        Some(folder) if folder.is_dir() => {
            *listing = Listing::of(folder, endings);
            gui.screens.cursor().selected = 0;
        }
        Some(file) => {
            gui.screens.close(Screen::FilePicker);
            if wants_a_drive {
                commands.insert_resource(recorded::Marking::of(file));
            } else if gui.screens.is_open(Screen::Missing) {
                commands.queue(resume_career(
                    stranded.id.clone(),
                    Resumption::WithTownAt(file),
                ));
            } else {
                settings.import_town(&file);
            }
        }
        None => {}
    }
}
