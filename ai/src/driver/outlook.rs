//! What a driver makes of the road ahead.

use giveway_roads::LaneId;

use crate::pace::Pace;
use crate::street::{Hold, Occupant};

/// How far short of a line the front bumper stops.
pub(crate) const LINE_GAP_M: f32 = 0.9;

/// The body that a driver is following.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leader {
    pub body: Occupant,
    pub lane: LaneId,
    pub gap_m: f32,
}

/// The least of what each thing ahead allows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    pub acceleration_mps2: f32,
    /// How far it can move in this step without touching other traffic or crossing a barred line.
    pub clear_m: f32,
    /// Its chosen speed here, traffic aside.
    pub wanted_mps: f32,
    pub leader: Option<Leader>,
    /// The first turn that it has no claim on, and how far off that is.
    pub line: Option<(LaneId, f32)>,
    pub hold: Option<Hold>,
    /// Whether it is reversing, at a walking pace.
    pub is_backing: bool,
}

impl Outlook {
    pub fn allow(&mut self, acceleration_mps2: f32) {
        self.acceleration_mps2 = self.acceleration_mps2.min(acceleration_mps2);
    }

    /// Stops short of something `distance_m` ahead that must not be passed.
    pub fn stop_before(&mut self, distance_m: f32, pace: &Pace) {
        self.allow(pace.stop_in(distance_m - LINE_GAP_M));
        self.clear_m = self.clear_m.min(distance_m - 0.05);
    }
}

/// What the road allowed at a driver's last look, traffic ahead aside. It stands for a few steps if it was not the limit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leeway {
    pub acceleration_mps2: f32,
    pub steps: u8,
}
