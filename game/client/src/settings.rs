//! The player's settings: their file, and putting them into effect.

use std::ops::RangeInclusive;
use std::path::Path;

use bevy::prelude::*;
use bevy::window::{PresentMode, PrimaryWindow, WindowMode};
use giveway_assets::{Checks, Document, Home, Result, within, write_atomically};
use giveway_devices::{
    ControlSettings, HeadTracking, MOUSE_SPEEDS, TelemetrySettings, WHEEL_RANGE_DEG,
};
use giveway_drive::DriveOptions;
use giveway_drive::home_file::{self, Unusable};
use giveway_roads::SpeedUnit;
use giveway_vehicle::{Assists, Gearbox};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::scene::{CameraMode, Graphics};
use crate::sound::Volume;
use crate::ui::{Notice, Screens};

const FORMAT: u32 = 2;
pub(crate) const INTERFACE_SCALES: RangeInclusive<f32> = 0.7..=1.3;
pub(crate) const FIELDS_OF_VIEW_DEG: RangeInclusive<f32> = 30.0..=100.0;
pub(crate) const SEAT_TRAVEL_M: RangeInclusive<f32> = -0.12..=0.12;
pub(crate) const MIRROR_TRAVEL_DEG: RangeInclusive<f32> = -15.0..=15.0;
pub(crate) const MOST_CARS: f32 = 2000.0;
pub(crate) const MOST_PEDESTRIANS: f32 = 1000.0;
const SHARES: RangeInclusive<f32> = 0.0..=1.0;

/// The folder of the player's settings, photographs and mods.
#[derive(Resource, Clone, Deref)]
pub(crate) struct PlayerHome(pub(crate) Home);

/// Everything that is remembered between runs. Screens edit this, and it takes effect at once.
#[derive(SmartDefault, Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    #[default(FORMAT)]
    format: u32,
    /// Whether the first-run questions have been answered.
    pub(crate) welcomed: bool,
    #[default("en")]
    pub(crate) language: String,
    pub(crate) units: Units,
    #[default(1.0)]
    pub(crate) interface_scale: f32,
    pub(crate) captions: bool,
    pub(crate) fullscreen: bool,
    #[default(true)]
    pub(crate) vsync: bool,
    pub(crate) camera: CameraMode,
    pub(crate) graphics: Graphics,
    /// Whether the preset is still to be chosen, by timing frames.
    pub(crate) measures_quality: bool,
    pub(crate) head_tracking: HeadTracking,
    pub(crate) volume: Volume,
    pub(crate) gearbox: Gearbox,
    pub(crate) assists: Assists,
    /// Whether exercises show the way on the ground.
    #[default(true)]
    pub(crate) guide_lines: bool,
    /// Whether the driving school marks mirrors and shoulder checks.
    #[default(true)]
    pub(crate) marks_looks: bool,
    /// The last free drive that was set up.
    #[default(DriveOptions { changing_weather: true, ..default() })]
    pub(crate) free_drive: DriveOptions,
    /// The files of the towns that have been imported.
    pub(crate) imported_towns: Vec<String>,
    /// Where towns are downloaded from.
    pub(crate) services: giveway_towns::Services,
    /// The drive that Continue takes up, with its place, hour and weather as they were left.
    pub(crate) last_drive: Option<DriveOptions>,
    /// The career that Continue takes up instead, if that was played since.
    pub(crate) last_career: Option<String>,
    /// The file names of installed mods that are switched off.
    pub(crate) mods_off: Vec<String>,
    pub(crate) telemetry: TelemetrySettings,
    pub(crate) controls: ControlSettings,
    /// Whether the file is a later release's, and so is not written.
    #[serde(skip)]
    is_for_this_run: bool,
}

/// The units of the instruments. Signs always keep their country's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Units {
    #[default]
    Local,
    Metric,
    Imperial,
}

impl Units {
    pub(crate) fn or_local(self, local: SpeedUnit) -> SpeedUnit {
        match self {
            Self::Local => local,
            Self::Metric => SpeedUnit::Kph,
            Self::Imperial => SpeedUnit::Mph,
        }
    }
}

impl Settings {
    /// The saved settings or, if they cannot be used, the defaults and the reason.
    pub(crate) fn load(home: &Home) -> (Self, Option<Notice>) {
        let fresh = Self {
            language: language_of(&sys_locale::get_locale().unwrap_or_default()),
            measures_quality: true,
            ..default()
        };
        match home_file::open(home, &home.settings_file(), FORMAT, Self::from_document) {
            Ok(settings) => (settings.unwrap_or(fresh), None),
            Err(damaged @ Unusable::Damaged(_)) => (fresh, Some(damaged.into())),
            Err(newer @ Unusable::Newer(_)) => {
                let for_now = Self {
                    welcomed: true,
                    mods_off: home.mods_off(),
                    is_for_this_run: true,
                    ..fresh
                };
                (for_now, Some(newer.into()))
            }
        }
    }

    /// Makes a map the free drive's town, and keeps it in the list of towns.
    pub(crate) fn import_town(&mut self, file: &Path) {
        let file = std::path::absolute(file).unwrap_or_default();
        self.free_drive.town = file.display().to_string();
        self.remember_town();
    }

    pub(crate) fn remember_town(&mut self) {
        let town = &self.free_drive.town;
        if Path::new(town).is_absolute() && !self.imported_towns.contains(town) {
            self.imported_towns.push(town.clone());
        }
    }

    fn from_document(document: &Document) -> Result<Self> {
        let mut settings: Self = document.read()?;
        settings.remember_town();
        let mut checks = Checks::of(document);
        within!(checks, "", settings, { format: 1..=FORMAT, interface_scale: INTERFACE_SCALES });
        within!(checks, "graphics.", settings.graphics, {
            field_of_view_deg: FIELDS_OF_VIEW_DEG,
            seat_height_m: SEAT_TRAVEL_M,
            seat_forward_m: SEAT_TRAVEL_M,
            mirrors_out_deg: MIRROR_TRAVEL_DEG,
            mirrors_up_deg: MIRROR_TRAVEL_DEG,
        });
        within!(checks, "controls.", settings.controls, {
            wheel_range_deg: WHEEL_RANGE_DEG,
            force: SHARES,
            rumble: SHARES,
            mouse_speed: MOUSE_SPEEDS,
        });
        within!(checks, "volume.", settings.volume, { master: SHARES, engine: SHARES, effects: SHARES, traffic: SHARES, voice: SHARES });
        within!(checks, "free_drive.", settings.free_drive, {
            hour: 0..=24,
            cars: 0.0..=MOST_CARS,
            pedestrians: 0.0..=MOST_PEDESTRIANS,
            aggression: SHARES,
            hazards: SHARES,
        });
        settings.format = FORMAT;
        checks.finish(settings)
    }

    fn save(&self, home: &Home) -> Result<()> {
        if self.is_for_this_run {
            return Ok(());
        }
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().depth_limit(3))
            .expect("settings are plain data");
        write_atomically(home.settings_file(), text + "\n")
    }

    /// `drive` with the player at the wheel.
    pub(crate) fn drive_options(&self, drive: &DriveOptions, seed: u64) -> DriveOptions {
        DriveOptions {
            gearbox: Some(self.gearbox),
            seed,
            driver: None,
            ..drive.clone()
        }
    }
}

/// The language of a locale such as `de-AT`. English stands in if it is not installed.
fn language_of(locale: &str) -> String {
    match locale.split('-').next() {
        Some(code) if code.len() == 2 => code.to_owned(),
        _ => "en".to_owned(),
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(First, apply.run_if(resource_changed::<Settings>))
        .add_systems(
            Last,
            save_changes.run_if(resource_changed::<Settings>.or(on_event::<AppExit>)),
        );
}

/// What the command line asked for in this run. It overrules the settings until the player changes them.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct Overrides {
    pub(crate) quality: Option<crate::scene::Quality>,
    pub(crate) hide_hud: bool,
    /// Whether frames are timed, if that is not left to the first run's menu.
    pub(crate) times_frames: Option<bool>,
}

fn apply(
    settings: Res<Settings>,
    overrides: Res<Overrides>,
    mut graphics: ResMut<Graphics>,
    mut volume: ResMut<Volume>,
    mut controls: ResMut<ControlSettings>,
    (mut telemetry, mut head_tracking): (ResMut<TelemetrySettings>, ResMut<HeadTracking>),
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
) {
    graphics.set_if_neq(Graphics {
        quality: overrides.quality.unwrap_or(settings.graphics.quality),
        ..settings.graphics
    });
    volume.set_if_neq(settings.volume);
    controls.set_if_neq(settings.controls.clone());
    telemetry.set_if_neq(settings.telemetry);
    head_tracking.set_if_neq(settings.head_tracking);
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    // Frames that wait for the screen cannot be timed.
    let is_timed = overrides.times_frames.unwrap_or(settings.measures_quality);
    let present_mode = if settings.vsync && !is_timed {
        PresentMode::AutoVsync
    } else {
        PresentMode::AutoNoVsync
    };
    for mut window in windows
        .iter_mut()
        .filter(|window| (window.mode, window.present_mode) != (mode, present_mode))
    {
        (window.mode, window.present_mode) = (mode, present_mode);
    }
}

pub(crate) fn save_changes(
    settings: Res<Settings>,
    home: Res<PlayerHome>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut screens: ResMut<Screens>,
    mut saved: Local<Option<Settings>>,
    mut has_complained: Local<bool>,
) {
    let saved = saved.get_or_insert_with(|| settings.clone());
    // Wait for a dragged slider to be let go.
    if *saved == *settings || mouse.pressed(MouseButton::Left) {
        return;
    }
    saved.clone_from(&settings);
    if let Err(problems) = settings.save(&home)
        && !std::mem::replace(&mut *has_complained, true)
    {
        screens.notify("notice-settings-unsaved", problems);
    }
}

#[cfg(test)]
mod tests {
    use giveway_devices::{Action, Input, Source, Travel};

    use super::*;

    #[test]
    fn a_file_of_the_first_format_still_opens() {
        let path = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../tests/fixtures/formats/1/settings.ron"
        );
        let settings = Settings::from_document(&Document::from_file(path).unwrap()).unwrap();
        assert!(settings.welcomed && settings.last_career.is_some());
    }

    #[test]
    fn settings_and_bindings_survive_a_restart() {
        let home = Home::throwaway().unwrap();
        let mut settings = Settings {
            language: "de".into(),
            interface_scale: 1.3,
            last_drive: Some(DriveOptions {
                town: "C:\\Maps\\Köln \"Süd\".osm".into(),
                ..default()
            }),
            ..default()
        };
        let travel = Travel {
            rest: 1.0,
            full: -0.96,
            dead_zone: 0.02,
            curve: 1.5,
        };
        settings.controls.rebind(
            Action::Brake,
            Input::Axis(Source::Named("Pedals \"Pro\"".into()), 2, travel),
        );
        settings.save(&home).unwrap();
        assert_eq!(Settings::load(&home).0, settings);
    }

    #[test]
    fn a_first_run_speaks_the_language_of_the_system() {
        for (locale, language) in [("de-AT", "de"), ("C", "en"), ("", "en")] {
            assert_eq!(language_of(locale), language);
        }
    }

    #[test]
    fn a_file_of_a_newer_release_is_left_as_it_is() {
        let (home, newer) = (Home::throwaway().unwrap(), "(format: 3, colour: #fff)");
        write_atomically(home.settings_file(), newer).unwrap();
        let (settings, notice) = Settings::load(&home);
        assert_eq!(notice.unwrap().title, "notice-file-newer");
        settings.save(&home).unwrap();
        assert_eq!(
            std::fs::read_to_string(home.settings_file()).unwrap(),
            newer
        );
    }

    #[test]
    fn imported_towns_stay_in_the_list_when_another_is_chosen_and_after_a_restart() {
        let (home, mut settings) = (Home::throwaway().unwrap(), Settings::default());
        for name in ["a.osm", "b.osm", "a.osm"] {
            write_atomically(home.path().join(name), "").unwrap();
            settings.import_town(&home.path().join(name));
        }
        settings.free_drive.town = "millbrook".into();
        settings.save(&home).unwrap();
        let towns = crate::catalogue::Catalogue::default().towns(&Settings::load(&home).0);
        let names: Vec<_> = towns.iter().map(|(_, name)| name).collect();
        assert_eq!(names, ["a.osm", "b.osm", "millbrook"]);
    }

    #[test]
    fn a_damaged_file_is_kept_and_reported() {
        for damaged in [
            "(language: \"de\", volume: (",
            "(interface_scale: 0)",
            "(volume: (engine: 40))",
            "(controls: (rumble: NaN))",
            "(free_drive: (cars: 4000000000))",
            "\0\0\0\u{1}",
        ] {
            let home = Home::throwaway().unwrap();
            write_atomically(home.settings_file(), damaged).unwrap();
            let (settings, complaint) = Settings::load(&home);
            assert_eq!(settings, Settings::load(&home).0);
            assert!(
                complaint
                    .unwrap()
                    .details
                    .contains("settings-damaged-1.ron")
            );
            settings.save(&home).unwrap();
            assert_eq!(
                std::fs::read_to_string(home.path().join("settings-damaged-1.ron")).unwrap(),
                damaged
            );
        }
    }
}
