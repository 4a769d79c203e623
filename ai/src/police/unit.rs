//! A police car and its crew.

use giveway_roads::{LaneId, LaneSpot};
use giveway_sim::UserId;

/// A car and its crew.
pub(super) struct Unit {
    pub user: UserId,
    pub suspect: Option<UserId>,
    pub post: Option<Post>,
    /// Whether it was called in, and goes again afterwards.
    pub is_extra: bool,
    pub sees_suspect: bool,
    pub tactic: Tactic,
    pub scores: [f32; Tactic::ALL.len()],
    /// Where it is looking, in a search.
    pub search_goal: Option<giveway_roads::StretchId>,
    pub officer: Option<Officer>,
    pub turning: Option<Turning>,
}

/// A place at which a unit stands.
#[derive(Clone, Copy)]
pub(super) struct Post {
    /// Of the front bumper.
    pub spot: LaneSpot,
    pub is_roadblock: bool,
    pub until_s: f64,
}

/// What a police unit is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// Driving about.
    Patrol,
    /// Standing beside the road with a speed gun.
    Watch,
    /// Getting behind the suspect, and staying there.
    Follow,
    /// Turning in the road, to go after a suspect who went the other way.
    TurnRound,
    /// Making for a place that the suspect has yet to reach.
    Intercept,
    /// Slowing in front of the suspect, or closing the other lane.
    BoxIn,
    /// Standing in a roadblock.
    Block,
    /// Combing the streets round the last sighting.
    Search,
    /// Standing while its officer deals with the suspect.
    Attend,
}

impl Tactic {
    pub(crate) const ALL: [Self; 9] = [
        Self::Patrol,
        Self::Watch,
        Self::Follow,
        Self::TurnRound,
        Self::Intercept,
        Self::BoxIn,
        Self::Block,
        Self::Search,
        Self::Attend,
    ];
}

pub(super) struct Officer {
    pub user: UserId,
    pub at_window_s: f32,
}

/// A turn in the road.
#[derive(Clone, Copy)]
pub(super) struct Turning {
    /// The lane that it came by, and the one that it leaves by.
    pub lanes: [LaneId; 2],
    pub is_reversing: bool,
    pub pause_s: f32,
}
