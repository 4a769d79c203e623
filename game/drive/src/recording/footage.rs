//! A recording, as it is held in memory and shown.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::Home;
use giveway_rules::Statement;

use super::line::Header;
use super::snapshot::{Figure, Model, Snapshot};
use crate::DriveOptions;

/// A whole drive, or the clip of one offence.
#[derive(Clone, Debug)]
pub struct Recording {
    pub(super) header: Header,
    pub(super) models: Vec<Model>,
    pub(super) snapshots: Vec<Arc<Snapshot>>,
    pub(super) offences: Vec<Statement>,
    pub(super) inputs: Vec<(u64, super::input::Input)>,
    pub(super) hashes: Vec<(u64, String)>,
    pub(super) is_cut_short: bool,
    /// Holds the files that were enclosed in it, for as long as it is open.
    pub(super) unpacked: Option<Home>,
}

impl Recording {
    /// The ending of a recording's file name.
    pub const EXTENSION: &str = "gwr";

    /// Whether a file's name says that it is one.
    pub fn is_named(path: &Path) -> bool {
        (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case(Self::EXTENSION))
    }

    pub(super) fn empty(header: Header) -> Self {
        Self {
            header,
            models: Vec::new(),
            snapshots: Vec::new(),
            offences: Vec::new(),
            inputs: Vec::new(),
            hashes: Vec::new(),
            is_cut_short: true,
            unpacked: None,
        }
    }

    /// The clips of one drive, one after another.
    pub fn joined<'a>(clips: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let mut clips = clips.into_iter();
        let mut all = clips.next()?.clone();
        for clip in clips {
            // The models of a drive only ever grow.
            let known = all.models.len();
            all.models.extend(clip.models.iter().skip(known).cloned());
            all.snapshots.extend_from_slice(&clip.snapshots);
            all.offences.extend_from_slice(&clip.offences);
        }
        all.snapshots.sort_by(|a, b| a.t_s.total_cmp(&b.t_s));
        all.snapshots.dedup_by_key(|snapshot| snapshot.t_s);
        Some(all)
    }

    /// Tells a clip that was saved without its town where that is.
    pub fn with_town_at(mut self, file: &Path) -> Self {
        let file = std::path::absolute(file).unwrap_or_default();
        self.header.options.town = file.display().to_string();
        self
    }

    /// The file of its town, if that was enclosed in it. The file lasts only as long as the recording is open.
    pub fn enclosed_town(&self) -> Option<&Path> {
        let town = Path::new(&self.header.options.town);
        (town.starts_with(self.unpacked.as_ref()?.path())).then_some(town)
    }

    /// The name of the town that it was made in.
    pub fn town_name(&self) -> &str {
        &self.header.town_name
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

    /// The player's vehicle at each moment.
    pub fn player(&self) -> impl Iterator<Item = (f64, Figure)> {
        (self.snapshots.iter())
            .filter_map(|snapshot| Some((snapshot.t_s, *snapshot.figures.first()?)))
    }

    /// Whether it shows where the player looked.
    pub fn shows_looks(&self) -> bool {
        self.header.shows_looks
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

    /// The first moment from `t_s` on that it shows: between two clips there is nothing.
    pub fn next_shown_s(&self, t_s: f64) -> f64 {
        const GAP_S: f64 = 1.0;
        let is_of_clips = self.hashes.is_empty();
        self.around(t_s)
            .filter(|(before, after, _)| is_of_clips && after.t_s - before.t_s > GAP_S)
            .map_or(t_s, |(_, after, _)| after.t_s)
    }

    /// Whether it ends early: a file that was cut off, or a clip that is waiting for its last seconds.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }
}
