//! A recorded drive, read and put in order.

use std::path::Path;

use giveway_assets::{Result, read_file};
use giveway_sim::RoadUser;
use glam::DVec2;

use super::calendar::Dates;
use super::log::{Coordinates, Log, Sample};
use super::read::LARGEST_FILE_BYTES;
use super::remarks::{counted, refusal};
use super::timeline::Trip;
use super::{read, timeline};

/// A receiver that owns to a larger error is guessing from masts and networks.
const WORST_FIX_M: f64 = 50.0;

/// Where a vehicle went, and whatever else was recorded on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Drive {
    /// In order of time. There is at least one.
    pub(super) trips: Vec<Trip>,
    pub(super) frame: Coordinates,
    pub(super) dates: Option<Dates>,
    pub(super) has_indicator: bool,
    pub(super) has_signal: bool,
    pub(super) has_looks: bool,
    /// What was left out or assumed in reading it.
    pub(super) notes: Vec<String>,
}

impl Drive {
    /// Reads a table or a GPX, TCX, KML or FIT track, plain or packed, telling them apart by what they hold.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::parse(
            &path.display().to_string(),
            read_file(path, LARGEST_FILE_BYTES)?,
        )
    }

    /// As [`Self::read`], from the contents of a file that messages will call `name`.
    pub fn parse(name: &str, contents: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_log(name, read::log(name, contents.as_ref())?)
    }

    /// A drive from what was seen of a vehicle at these times, in a town's own frame.
    pub fn seen(
        name: &str,
        moments: impl Iterator<Item = (f64, RoadUser)>,
        has_looks: bool,
    ) -> Result<Self> {
        let sample = |(time_s, user): (f64, RoadUser)| Sample {
            time_s,
            place: user.pose.position.truncate().as_dvec2(),
            heading_deg: Some((90.0 - user.pose.heading_rad().to_degrees()).into()),
            indicator: user.lamps.indicator,
            glance: user.cabin.glance,
            ..Sample::default()
        };
        let log = Log {
            samples: moments.map(sample).collect(),
            frame: Coordinates::Metres,
            dates: None,
            has_indicator: true,
            has_looks,
            ..Log::from_receiver()
        };
        Self::from_log(name, log)
    }

    /// Whether it has a date and time of its own.
    pub fn is_dated(&self) -> bool {
        self.dates.is_some()
    }

    fn from_log(name: &str, mut log: Log) -> Result<Self> {
        let recorded = log.samples.len();
        log.samples.retain(|sample| {
            let is_blank = log.frame == Coordinates::Degrees && sample.place == DVec2::ZERO;
            !is_blank
                && sample
                    .accuracy_m
                    .is_none_or(|error_m| error_m <= WORST_FIX_M)
        });
        log.unplaced += recorded - log.samples.len();
        for (points, lack) in [(log.untimed, "time"), (log.unplaced, "satellite fix")] {
            if points > 0 {
                let points = counted(points, "point");
                log.notes.push(format!("left out {points} with no {lack}"));
            }
        }
        let trips = timeline::trips(&mut log).map_err(|fault| {
            let causes: Vec<&str> = [fault]
                .into_iter()
                .chain(log.notes.iter().map(String::as_str))
                .collect();
            refusal(name, causes.join("; "))
        })?;
        let mut drive = Self {
            trips,
            frame: log.frame,
            dates: log.dates,
            has_indicator: log.has_indicator,
            has_signal: false,
            has_looks: log.has_looks,
            notes: log.notes,
        };
        let has_signal = drive.samples().any(|sample| sample.signal.is_some());
        drive.has_signal = has_signal;
        Ok(drive)
    }

    pub(super) fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.trips.iter().flat_map(|trip| &trip.samples)
    }
}
