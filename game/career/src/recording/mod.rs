//! Recordings. Each stores what happened, which any later version can show, and the inputs and hashes
//! with which the same build can run the drive again.

mod file;
mod input;
mod recorder;
mod snapshot;
mod verify;

use std::sync::Arc;

use bevy::prelude::*;
use giveway_rules::Statement;
use giveway_sim::{WorldEnd, on_traffic_step};
pub use recorder::Recorder;
use serde::{Deserialize, Serialize};
pub use snapshot::{Figure, Light, Model, Snapshot};
pub use verify::Verification;

use crate::DriveOptions;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPreUpdate,
        recorder::note_inputs.run_if(resource_exists::<Recorder>),
    )
    .add_systems(
        FixedPostUpdate,
        recorder::take_snapshot.run_if(resource_exists::<Recorder>.and(on_traffic_step)),
    )
    .add_systems(WorldEnd, |mut commands: Commands| {
        commands.remove_resource::<Recorder>()
    });
}

/// The first line of a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Header {
    /// The format's version.
    giveway_recording: u32,
    game_version: String,
    town_name: String,
    mods: Vec<String>,
    options: DriveOptions,
}

/// A whole drive, or the clip of one offence.
#[derive(Clone, Debug)]
pub struct Recording {
    header: Header,
    models: Vec<Model>,
    snapshots: Vec<Arc<Snapshot>>,
    offences: Vec<Statement>,
    inputs: Vec<(u64, input::Input)>,
    hashes: Vec<(u64, String)>,
    is_cut_short: bool,
}

impl Recording {
    /// The ending of a recording's file name.
    pub const EXTENSION: &str = "gwr";

    fn empty(header: Header) -> Self {
        Self {
            header,
            models: Vec::new(),
            snapshots: Vec::new(),
            offences: Vec::new(),
            inputs: Vec::new(),
            hashes: Vec::new(),
            is_cut_short: true,
        }
    }

    /// What the drive was made from.
    pub fn options(&self) -> &DriveOptions {
        &self.header.options
    }

    /// An empty drive in the same town, to show it in.
    pub fn stage(&self) -> DriveOptions {
        let DriveOptions { town, pack, .. } = self.header.options.clone();
        let sky = self
            .snapshots
            .first()
            .map_or(default(), |snapshot| snapshot.weather.sky);
        DriveOptions {
            town,
            pack,
            sky,
            cars: 0,
            pedestrians: 0,
            enforcement: giveway_rules::Enforcement::Off,
            ..default()
        }
    }

    /// What its figures look like.
    pub fn models(&self) -> &[Model] {
        &self.models
    }

    /// The player's offences in it.
    pub fn offences(&self) -> &[Statement] {
        &self.offences
    }

    /// The driving times of its first and last moments.
    pub fn span_s(&self) -> std::ops::RangeInclusive<f64> {
        let time_s =
            |snapshot: Option<&Arc<Snapshot>>| snapshot.map_or(0.0, |snapshot| snapshot.t_s);
        time_s(self.snapshots.first())..=time_s(self.snapshots.last())
    }

    /// The snapshots on either side of a moment, and how far it is from the one to the other.
    pub fn around(&self, t_s: f64) -> Option<(&Snapshot, &Snapshot, f32)> {
        let later = self
            .snapshots
            .partition_point(|snapshot| snapshot.t_s <= t_s);
        let before = self.snapshots.get(later.saturating_sub(1))?;
        let after = self.snapshots.get(later).unwrap_or(before);
        let share = if after.t_s > before.t_s {
            (t_s - before.t_s) / (after.t_s - before.t_s)
        } else {
            0.0
        };
        Some((before, after, share as f32))
    }

    /// Whether a clip is still waiting for its last seconds.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }
}
