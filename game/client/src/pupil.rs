//! Keeps the driving school's [`Progress`] outside a career, in a file of its own.

use bevy::prelude::*;
use giveway_assets::{Document, Home, Problem, Result, read_text_file, write_atomically};
use giveway_career::school::Progress;
use serde::{Deserialize, Serialize};

use crate::screens::Screens;
use crate::settings::{PlayerHome, unused_path};

const FILE: &str = "school.ron";
const FORMAT: u32 = 1;
const LARGEST_BYTES: u64 = 1 << 20;

/// The pupil of the main menu's school. While a career has put its own [`Progress`] in the world, this one waits.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pupil {
    format: u32,
    /// The school's own calendar, which moves only while the pupil waits for a retest.
    pub(crate) day: f64,
    /// In pounds, euros or dollars, by pack.
    pub(crate) fees_paid: std::collections::BTreeMap<String, f64>,
    /// How many lessons and tests have been booked.
    pub(crate) sittings: u32,
    progress: Progress,
    /// Set this while the world's [`Progress`] is a career's, and clear it to have the pupil's put back.
    #[serde(skip)]
    pub(crate) is_away: bool,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .init_resource::<Pupil>()
        .add_systems(Startup, enrol)
        .add_systems(Last, keep);
}

fn load(home: &Home) -> Result<Pupil> {
    let path = home.path().join(FILE);
    if !path.exists() {
        return Ok(Pupil::default());
    }
    let pupil: Pupil = Document::parse(
        path.display().to_string(),
        &read_text_file(&path, LARGEST_BYTES)?,
    )?
    .read()?;
    match pupil.format > FORMAT {
        true => Err(Problem::new(format!(
            "{} was written by a newer version of the game",
            path.display()
        ))
        .into()),
        false => Ok(pupil),
    }
}

fn enrol(home: Res<PlayerHome>, mut pupil: ResMut<Pupil>, mut progress: ResMut<Progress>) {
    match load(&home) {
        Ok(loaded) => (*progress, *pupil) = (loaded.progress.clone(), loaded),
        Err(problems) => {
            let kept = unused_path(&home, "school-damaged", "ron");
            let moved = std::fs::rename(home.path().join(FILE), &kept).map_or_else(
                |cause| cause.to_string(),
                |()| format!("It is kept as {}.", kept.display()),
            );
            warn!("{problems}\n{moved}");
        }
    }
}

fn keep(
    home: Res<PlayerHome>,
    mut pupil: ResMut<Pupil>,
    mut progress: ResMut<Progress>,
    mut screens: ResMut<Screens>,
    mut saved: Local<Option<Pupil>>,
) {
    let last = saved.get_or_insert_with(|| pupil.clone());
    match (last.is_away, pupil.is_away) {
        (true, false) => progress.clone_from(&pupil.progress),
        (_, false) if pupil.progress != *progress => pupil.progress.clone_from(&progress),
        _ => {}
    }
    last.is_away = pupil.is_away;
    if *last != *pupil {
        last.clone_from(&pupil);
        let text = ron::ser::to_string_pretty(
            &Pupil {
                format: FORMAT,
                ..pupil.clone()
            },
            default(),
        );
        let text = text.map_err(|cause| Problem::new(cause.to_string()).into());
        if let Err(problems) = text.and_then(|text| write_atomically(home.path().join(FILE), text))
        {
            screens.notify("notice-settings-unsaved", problems);
        }
    }
}
