//! The declarative half of a country's law, from which towns are built and which traffic obeys.

use serde::Deserialize;

/// Left or right, as the driver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Side {
    /// The driver's left.
    Left,
    /// The driver's right.
    Right,
}

impl Side {
    /// The other side.
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// 1 for left and -1 for right, to multiply leftward offsets by.
    pub fn leftward(self) -> f32 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }
}

/// The unit that signs and speedometers show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum SpeedUnit {
    /// Kilometres per hour.
    Kph,
    /// Miles per hour.
    Mph,
}

impl SpeedUnit {
    /// One of this unit, in metres per second.
    pub fn in_mps(self) -> f32 {
        match self {
            Self::Kph => 1.0 / 3.6,
            Self::Mph => 0.44704,
        }
    }
}

/// The kinds of road user that the law tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[allow(missing_docs)]
pub enum UserClass {
    Car,
    Van,
    Lorry,
    Bus,
    Motorcycle,
    Bicycle,
    Emergency,
    Pedestrian,
}

/// A country's road code.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoadCode {
    /// The side that traffic keeps to, which is the kerbside.
    pub driving_side: Side,
    /// The unit on signs.
    pub speed_unit: SpeedUnit,
    /// Whether a kerbside turn is allowed on red, after stopping and giving way.
    pub turn_on_red: bool,
    /// The time gap that drivers are told to keep at speed.
    pub advised_headway_s: f32,
    /// How long a driver must signal before turning or changing lane.
    pub signal_ahead_s: f32,
    /// How far ahead of a turn a driver must signal.
    pub signal_ahead_m: f32,
    /// Whether slower traffic may be passed on its kerbside outside queues and towns.
    pub kerbside_passing: bool,
}
