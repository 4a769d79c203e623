//! Judges a recorded drive: a CSV table or a GPX track, laid over a town.

mod gpx;
mod motion;
mod replay;
mod table;
#[cfg(test)]
mod tests;
mod time;

use std::path::Path;

use giveway_assets::{Problem, Result, read_text_file};
use giveway_roads::{Aspect, Side};

pub use replay::{DriveSetup, Unjudged, Verdict, judge_drive};

const LARGEST_FILE_BYTES: u64 = 64 * 1024 * 1024;
const LONGEST_DRIVE_S: f64 = 24.0 * 3600.0;

/// Where a vehicle went, and whatever else was recorded on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Drive {
    /// In order of time, no two at once.
    samples: Vec<Sample>,
    frame: Coordinates,
    has_indicator: bool,
    has_signal: bool,
    /// From a satellite receiver, whose slow drift cannot be told from driving.
    is_gps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Coordinates {
    /// Longitude, then latitude.
    Degrees,
    /// East, then north, in the town's own frame.
    Metres,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Sample {
    time_s: f64,
    place: [f64; 2],
    /// Clockwise from north.
    heading_deg: Option<f64>,
    indicator: Option<Side>,
    signal: Option<Aspect>,
}

impl Drive {
    /// Reads a file in any encoding, telling GPX from CSV by what it holds.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::parse(
            &path.display().to_string(),
            &read_text_file(path, LARGEST_FILE_BYTES)?,
        )
    }

    /// As [`Self::read`], from text that messages will call `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let mut drive = if text.trim_start().starts_with('<') {
            gpx::read(name, text)?
        } else {
            table::read(name, text)?
        };
        drive.samples.sort_by(|a, b| a.time_s.total_cmp(&b.time_s));
        drive
            .samples
            .dedup_by(|later, earlier| later.time_s - earlier.time_s < 1e-3);
        let fault = match drive.samples[..] {
            [] | [_] => "a drive needs at least two points, at different times",
            [first, .., last] if last.time_s - first.time_s > LONGEST_DRIVE_S => {
                "a drive may last at most 24 hours; are its times in seconds?"
            }
            _ => return Ok(drive),
        };
        Err(Problem::new(format!("{name}: {fault}")).into())
    }
}

/// Whether a longitude and a latitude are on the globe.
fn is_on_earth([longitude, latitude]: [f64; 2]) -> bool {
    longitude.abs() <= 180.0 && latitude.abs() <= 90.0
}
