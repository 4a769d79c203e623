//! What a file of a drive holds, before it is put in order.

use giveway_roads::{Aspect, Side};
use giveway_sim::Glance;
use glam::DVec2;

use super::calendar::Dates;

/// Of latitude, near enough.
pub(super) const DEGREE_M: f64 = 111_200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coordinates {
    /// Longitude, then latitude.
    Degrees,
    /// East, then north, in the town's own frame.
    Metres,
}

impl Coordinates {
    pub fn holds(self, place: DVec2) -> bool {
        let furthest = match self {
            Self::Degrees => DVec2::new(180.0, 90.0),
            Self::Metres => DVec2::splat(1e7),
        };
        place.abs().cmple(furthest).all()
    }

    /// Roughly, for use before there is a town to measure in.
    pub fn distance_m(self, from: DVec2, to: DVec2) -> f64 {
        let metres = match self {
            Self::Degrees => DVec2::new(libm::cos(from.y.to_radians()), 1.0) * DEGREE_M,
            Self::Metres => DVec2::ONE,
        };
        ((to - from) * metres).length()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sample {
    pub time_s: f64,
    pub place: DVec2,
    /// Clockwise from north.
    pub heading_deg: Option<f64>,
    /// The receiver's own estimate of its error.
    pub accuracy_m: Option<f64>,
    pub indicator: Option<Side>,
    pub signal: Option<Aspect>,
    pub glance: Glance,
}

/// What a file holds.
pub(super) struct Log {
    pub samples: Vec<Sample>,
    pub frame: Coordinates,
    pub dates: Option<Dates>,
    pub has_indicator: bool,
    pub has_looks: bool,
    /// How many more points had no time, and how many no place.
    pub untimed: usize,
    pub unplaced: usize,
    pub notes: Vec<String>,
}

impl Log {
    /// An empty log in degrees and UTC, as receivers keep them.
    pub fn from_receiver() -> Self {
        Self {
            samples: Vec::new(),
            frame: Coordinates::Degrees,
            dates: Some(Dates::UTC),
            has_indicator: false,
            has_looks: false,
            untimed: 0,
            unplaced: 0,
            notes: Vec::new(),
        }
    }
}
