//! The things that a driver can choose to do.

use giveway_roads::LaneId;

/// What a driver is doing, beyond following the road and keeping clear of others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manoeuvre {
    /// Nothing more.
    #[default]
    Cruise,
    /// Waiting at a junction for a comfortable gap.
    GiveWay,
    /// Out of patience, and taking the first gap that is safe.
    PushIn,
    /// Moving to the lane that its route needs.
    ChangeLane,
    /// Moving to a faster lane.
    Overtake,
    /// Moving back towards the kerb.
    KeepIn,
    /// Holding back for someone who has waited long.
    LetOut,
    /// Passing an obstruction or a cyclist.
    GoRound,
    /// Reversing, to make room for someone who is manoeuvring or cannot get by.
    BackOff,
    /// Taking another way, having missed its lane or found a road full.
    Reroute,
    /// Stopping at a bus stop, to park, or broken down.
    PullUp,
    /// Pulling in for a siren.
    MakeWay,
    /// Swerving from a collision.
    Evade,
    /// Standing where a crash left it.
    StopAfterCrash,
}

impl Manoeuvre {
    pub(crate) const ALL: [Self; 14] = [
        Self::Cruise,
        Self::GiveWay,
        Self::PushIn,
        Self::ChangeLane,
        Self::Overtake,
        Self::KeepIn,
        Self::LetOut,
        Self::GoRound,
        Self::BackOff,
        Self::Reroute,
        Self::PullUp,
        Self::MakeWay,
        Self::Evade,
        Self::StopAfterCrash,
    ];

    /// The id of its name in the game's text.
    pub fn text_id(self) -> &'static str {
        match self {
            Self::Cruise => "manoeuvre-cruise",
            Self::GiveWay => "manoeuvre-give-way",
            Self::PushIn => "manoeuvre-push-in",
            Self::ChangeLane => "manoeuvre-change-lane",
            Self::Overtake => "manoeuvre-overtake",
            Self::KeepIn => "manoeuvre-keep-in",
            Self::LetOut => "manoeuvre-let-out",
            Self::GoRound => "manoeuvre-go-round",
            Self::BackOff => "manoeuvre-back-off",
            Self::Reroute => "manoeuvre-reroute",
            Self::PullUp => "manoeuvre-pull-up",
            Self::MakeWay => "manoeuvre-make-way",
            Self::Evade => "manoeuvre-evade",
            Self::StopAfterCrash => "manoeuvre-stop-after-crash",
        }
    }
}

/// What a driver's thinker chose.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chosen {
    pub manoeuvre: Manoeuvre,
    /// The lane that it makes for, or the turn at which it holds back.
    pub target: Option<LaneId>,
    /// The lane that the driver was on at the time.
    pub on: Option<LaneId>,
}
