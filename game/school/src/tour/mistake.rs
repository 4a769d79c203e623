//! The mistakes that an autopilot can be told to make.

use super::plan::Feature;

/// Something that a [`Candidate`](super::Candidate) does wrong on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Drives through a red light.
    RedLight,
    /// Goes well over the limit.
    Speeding,
    /// Turns without signalling.
    NoIndicator,
    /// Turns without a look in a mirror.
    NoMirror,
    /// Lets the clutch up with the brake on. It needs a manual gearbox without auto-clutch.
    Stall,
    /// Brushes the kerb.
    Kerb,
    /// Pulls out in front of someone who has priority.
    GiveWay,
    /// Keeps an eighth over the limit.
    SlightlyFast,
    /// Follows at less than a second.
    CloseFollowing,
    /// Keeps far under the limit on a clear road.
    Dawdling,
    /// Stops in its lane on a clear road.
    NeedlessStop,
    /// Swings from side to side in its lane.
    Weaving,
    /// Comes out of a side road without looking along the other.
    NoLookEmerging,
    /// Leaves its braking for a turn to the last few lengths.
    FastApproach,
    /// Turns across the road into the other side of the next.
    CutCorner,
    /// Shaves past parked cars.
    CloseToParked,
    /// Turns across the road from the kerb.
    WrongPosition,
    /// Leaves a roundabout without signalling.
    RoundaboutSignal,
    /// Rolls along out of gear.
    Coasting,
    /// Drives past someone who waits to cross.
    IgnoreWaiting,
}

impl Mistake {
    /// Each with its name on the command line.
    pub const NAMED: &[(&str, Self)] = &[
        ("red_light", Self::RedLight),
        ("speeding", Self::Speeding),
        ("no_indicator", Self::NoIndicator),
        ("no_mirror", Self::NoMirror),
        ("stall", Self::Stall),
        ("kerb", Self::Kerb),
        ("give_way", Self::GiveWay),
        ("slightly_fast", Self::SlightlyFast),
        ("close_following", Self::CloseFollowing),
        ("dawdling", Self::Dawdling),
        ("needless_stop", Self::NeedlessStop),
        ("weaving", Self::Weaving),
        ("no_look_emerging", Self::NoLookEmerging),
        ("fast_approach", Self::FastApproach),
        ("cut_corner", Self::CutCorner),
        ("close_to_parked", Self::CloseToParked),
        ("wrong_position", Self::WrongPosition),
        ("roundabout_signal", Self::RoundaboutSignal),
        ("coasting", Self::Coasting),
        ("ignore_waiting", Self::IgnoreWaiting),
    ];

    /// The rules under which a pack may mark it.
    pub fn rules(self) -> &'static [&'static str] {
        match self {
            Self::RedLight => &["red_light"],
            Self::Speeding => &["speeding"],
            Self::NoIndicator => &["no_indicator"],
            Self::NoMirror => &[
                "no_mirror_turning",
                "signal_before_mirrors",
                "no_mirror_slowing",
            ],
            Self::Stall => &["stall"],
            Self::Kerb => &["kerb"],
            Self::GiveWay => &["give_way"],
            Self::SlightlyFast => &["over_the_limit", "speeding"],
            Self::CloseFollowing => &["following_distance", "tailgating"],
            Self::Dawdling => &["too_slow"],
            Self::NeedlessStop => &["needless_stop"],
            Self::Weaving => &["weaving"],
            Self::NoLookEmerging => &["no_look_emerging"],
            Self::FastApproach => &["approach_speed"],
            Self::CutCorner => &["cut_corner"],
            Self::CloseToParked => &["close_to_parked"],
            Self::WrongPosition => &["turn_position"],
            Self::RoundaboutSignal => &["no_indicator"],
            Self::Coasting => &["coasting"],
            Self::IgnoreWaiting => &["pedestrian_waiting", "pedestrian_crossing"],
        }
    }

    /// If it depends on luck: where it can be made, and how many such places a route should have.
    pub(crate) fn chance(self) -> Option<(Feature, usize)> {
        match self {
            Self::RedLight => Some((Feature::Signals, 8)),
            Self::GiveWay => Some((Feature::Emerging, 16)),
            Self::IgnoreWaiting => Some((Feature::Crossing, 10)),
            Self::CloseFollowing => Some((Feature::SeveralLanes, 2)),
            Self::FastApproach | Self::CloseToParked => Some((Feature::KerbsideTurn, 6)),
            Self::CutCorner | Self::WrongPosition => Some((Feature::OffsideTurn, 6)),
            Self::Weaving => Some((Feature::FastRoad, 2)),
            Self::RoundaboutSignal => Some((Feature::Roundabout, 2)),
            _ => None,
        }
    }
}
