//! What the file of a recording holds: lines of JSON inside gzip, whose checksum shows any damage.

use std::sync::Arc;

use giveway_rules::Statement;
use serde::{Deserialize, Serialize};

use super::input::Input;
use super::{Model, Snapshot};
use crate::DriveOptions;

pub(super) const FORMAT: u32 = 2;

/// The first line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Header {
    /// The format's version.
    pub giveway_recording: u32,
    pub game_version: String,
    pub town_name: String,
    pub mods: Vec<String>,
    /// Whether its figures say where their drivers looked.
    #[serde(default)]
    pub shows_looks: bool,
    /// In a file, a town or a vehicle that was itself a file is known by its name alone.
    pub options: DriveOptions,
}

/// Each line after the header.
#[derive(Serialize, Deserialize)]
pub(super) enum Line {
    /// The next piece of a file that the drive was made from, in base64.
    Enclosed(Enclosure, String),
    Model(Model),
    Snapshot(Arc<Snapshot>),
    Offence(Box<Statement>),
    /// Only this many of the offences so far still stand as they were written.
    OffencesStanding(usize),
    /// After this many ticks.
    Input(u64, Input),
    Hash(u64, String),
}

/// What a drive may take from a file of the player's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Enclosure {
    Town,
    Vehicle,
}

impl Enclosure {
    pub const ALL: [Self; 2] = [Self::Town, Self::Vehicle];

    /// Its id or path.
    pub fn in_options(self, options: &mut DriveOptions) -> &mut String {
        match self {
            Self::Town => &mut options.town,
            Self::Vehicle => &mut options.vehicle,
        }
    }

    pub fn folder(self) -> &'static str {
        match self {
            Self::Town => "towns",
            Self::Vehicle => "vehicles",
        }
    }
}

/// The last part of a path, whichever system wrote it.
pub(super) fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\', ':']).next().unwrap_or(path)
}
