//! Choosing a file: in the system's dialog, by its path, or by dropping it on the window.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on, poll_once};
use rfd::{AsyncFileDialog, FileHandle};

use super::school::recorded;
use crate::GameContent;
use crate::session::{Resumption, StrandedCareer, resume_career};
use crate::settings::{PlayerHome, Settings};
use crate::town_desk::TownDesk;
use crate::ui::{Gui, Screen, Screens, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Map,
    Drive,
    Route,
    Heights,
}

impl Wanted {
    fn by(screens: &Screens) -> Self {
        let pages = [
            (Screen::HeightsPicker, Self::Heights),
            (Screen::TownRoutes, Self::Route),
            (Screen::MarkDrive, Self::Drive),
        ];
        pages
            .into_iter()
            .find(|(screen, _)| screens.is_open(*screen))
            .map_or(Self::Map, |(_, wanted)| wanted)
    }

    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Map => &[".osm", ".pbf", ".osm.gz", ".osm.bz2", ".ron"],
            Self::Drive => &[".csv", ".gpx", ".tcx", ".kml", ".kmz", ".fit", ".gwr"],
            Self::Route => &[".gpx", ".tcx", ".kml", ".kmz"],
            Self::Heights => &[".tif", ".tiff", ".hgt", ".hgt.zip", ".hgt.gz"],
        }
    }

    /// The messages for the page's title, for such a file and for how to come by one.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Map => ["import-town", "picker-map", "picker-advice"],
            Self::Drive => ["mark-drive", "sheet-recorded", "mark-drive-advice"],
            Self::Route => ["town-route-load", "town-route", "town-route-load-help"],
            Self::Heights => ["town-heights", "map-services-terrain", "town-heights-help"],
        }
    }

    /// A command that puts the file to use.
    fn take(self, file: PathBuf) -> impl FnOnce(&mut World) {
        move |world| {
            let mut screens = world.resource_mut::<Screens>();
            screens.close(Screen::FilePicker);
            screens.close(Screen::HeightsPicker);
            match self {
                Self::Map if screens.is_open(Screen::Missing) => {
                    let career = world.resource::<StrandedCareer>().id.clone();
                    resume_career(career, Resumption::WithTownAt(file))(world)
                }
                Self::Map => world.resource_mut::<Settings>().import_town(&file),
                Self::Drive => world.insert_resource(recorded::Marking::of(file)),
                Self::Heights => world.resource_mut::<TownDesk>().add_heights(file),
                Self::Route => {
                    let content = world.resource::<GameContent>().0.clone();
                    match world.resource_mut::<TownDesk>().load_route(&file, &content) {
                        Ok(()) => world.resource_mut::<Screens>().open(Screen::TownRoute),
                        Err(problems) => crate::ui::notify(world, "notice-route-unread", problems),
                    }
                }
            }
        }
    }
}

fn ends_in(name: &str, endings: &[&str]) -> bool {
    (endings.iter()).any(|ending| name.to_lowercase().ends_with(ending))
}

/// Beside the last map that was imported, or else where a browser would have saved one.
fn first_folder(last_town: &str, own_towns: &Path) -> PathBuf {
    let beside_last = Path::new(last_town)
        .parent()
        .filter(|folder| !folder.starts_with(own_towns))
        .map(Path::to_owned);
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

/// What the page remembers.
#[derive(Default)]
pub(super) struct Choice {
    dialog: Option<Task<Option<FileHandle>>>,
    typed: String,
}

pub(super) fn show(
    mut gui: Gui,
    mut commands: Commands,
    (settings, home): (Res<Settings>, Res<PlayerHome>),
    mut choice: Local<Choice>,
) {
    let wanted = Wanted::by(&gui.screens);
    let [title, kind, advice] = wanted.words();
    if gui.screens.is_new() {
        choice.dialog = None;
    }
    let answer = choice
        .dialog
        .as_mut()
        .and_then(|dialog| block_on(poll_once(dialog)));
    choice.dialog.take_if(|_| answer.is_some());
    let mut chosen = answer.flatten().map(PathBuf::from);
    gui.page(title, |menu| {
        if menu.button("picker-browse") && choice.dialog.is_none() {
            let mut dialog = AsyncFileDialog::new()
                .set_title(menu.text.get(title))
                .set_directory(first_folder(
                    &settings.free_drive.town,
                    &home.path().join("towns"),
                ));
            // A download from Overpass is called `map`, with no ending.
            if wanted != Wanted::Map {
                let extensions: Vec<_> = wanted
                    .endings()
                    .iter()
                    .filter_map(|ending| ending.rsplit('.').next())
                    .collect();
                dialog = dialog
                    .add_filter(menu.text.get(kind), &extensions)
                    .add_filter(menu.text.get("picker-any"), &["*"]);
            }
            choice.dialog = Some(IoTaskPool::get().spawn(dialog.pick_file()));
        }
        menu.paragraph(theme::muted(menu.text.get("picker-otherwise")));
        menu.long_field("picker-path", &mut choice.typed);
        if menu.button("picker-open") {
            // Windows copies a path with quotation marks round it.
            let path = Path::new(choice.typed.trim().trim_matches('"'));
            match path.is_file() {
                true => chosen = Some(path.to_owned()),
                false => menu.screens.notify("notice-no-file", path.display()),
            }
        }
        menu.back_button();
    });
    let advice = gui.text.get(advice);
    gui.aside(|ui, _| {
        ui.label(advice);
    });
    if let Some(file) = chosen {
        commands.queue(wanted.take(file));
    }
}

/// A file that is dropped on the window is taken for what is being asked for, or else for what its name says.
pub(super) fn take_dropped_file(
    mut commands: Commands,
    mut drops: EventReader<FileDragAndDrop>,
    mut screens: ResMut<Screens>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else {
            continue;
        };
        if screens.is_open(Screen::FilePicker) || screens.is_open(Screen::HeightsPicker) {
            commands.queue(Wanted::by(&screens).take(path_buf.clone()));
            continue;
        }
        let is_a = |kind: Wanted| ends_in(&path_buf.to_string_lossy(), kind.endings());
        let (wanted, page) = match screens.is_open(Screen::Towns) {
            true if is_a(Wanted::Route) => (Wanted::Route, Screen::TownRoutes),
            true if is_a(Wanted::Heights) => (Wanted::Heights, Screen::Towns),
            _ if is_a(Wanted::Drive) => (Wanted::Drive, Screen::MarkDrive),
            true => (Wanted::Map, Screen::Towns),
            false if screens.is_open(Screen::MarkDrive) => (Wanted::Map, Screen::MarkDrive),
            false if screens.is_open(Screen::Missing) => (Wanted::Map, Screen::Missing),
            false => (Wanted::Map, Screen::FreeDrive),
        };
        if !screens.is_open(page) {
            screens.open(page);
        }
        commands.queue(wanted.take(path_buf.clone()));
    }
}
