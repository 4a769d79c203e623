//! What one road user shows of itself to the others.

use giveway_roads::{JunctionId, LaneId};
use giveway_sim::UserId;

use crate::atlas::RingId;
use crate::pace::{OTHERS_ACCELERATION_MPS2, Run, STANDING_GAP_M};

/// Why a driver may not cross a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    /// The light is not green.
    Light,
    /// It has yet to stop at the sign, or to come near enough to see.
    Sign,
    /// The vehicle ahead of it has not been let through.
    Queue,
    /// There is no room beyond the junction.
    Room,
    /// Other traffic is in the way or has priority.
    Gap,
    /// It is letting someone out.
    Courtesy,
}

impl Hold {
    /// Whether others can count on the driver stopping.
    pub fn will_last(self) -> bool {
        matches!(self, Self::Light | Self::Courtesy)
    }
}

/// How a body on a lane bears on the drivers behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// A driver of ours, going with the traffic.
    Traffic,
    /// The player, a pedestrian, or anything else whose intentions are unknown.
    Outsider,
    /// An outsider that faces the wrong way or is shunting, and so may come nearer.
    Manoeuvring,
    /// Not a body, but the room that a long vehicle needs to finish its turn.
    Sweep,
    /// A driver of ours who is making room for either.
    Backing,
    /// Something that will not keep up with the traffic and may be passed.
    Obstruction,
    /// A stretch that an oncoming driver is using to pass something.
    Borrowed,
    /// Not on the lane, but signalling to join it.
    Asking,
}

impl Presence {
    /// The gap that a driver leaves when it stands behind.
    pub fn standing_gap_m(self) -> f32 {
        match self {
            // Behind something that may have to be passed, it keeps room to pull out.
            Self::Obstruction => 8.0,
            Self::Manoeuvring | Self::Sweep => 10.0,
            Self::Outsider => 5.0,
            Self::Backing => 4.0,
            _ => STANDING_GAP_M,
        }
    }

    /// Whether it may do anything, so that no gap to it can be counted on.
    pub fn is_outsider(self) -> bool {
        matches!(self, Self::Outsider | Self::Manoeuvring | Self::Sweep)
    }

    /// Whether a driver who is too near it backs off.
    pub fn needs_room(self) -> bool {
        matches!(self, Self::Manoeuvring | Self::Sweep | Self::Backing)
    }
}

/// A body, or part of one, on a lane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Occupant {
    pub user: UserId,
    pub presence: Presence,
    pub tail_m: f32,
    pub front_m: f32,
    /// How far left of the lane's middle its two sides are, the right side first.
    pub sides_m: (f32, f32),
    pub speed_mps: f32,
    pub standing_s: f32,
    /// From its front to the first line that it has no claim to cross.
    pub open_m: f32,
}

impl Occupant {
    /// The same body, measured along a lane that starts at `start_m` of its present scale.
    pub fn measured_from(self, start_m: f32) -> Self {
        Self {
            tail_m: self.tail_m - start_m,
            front_m: self.front_m - start_m,
            ..self
        }
    }

    pub fn length_m(&self) -> f32 {
        self.front_m - self.tail_m
    }

    /// Whether it would touch a body between these leftward offsets.
    pub fn overlaps(&self, (right_m, left_m): (f32, f32)) -> bool {
        self.presence != Presence::Asking && self.sides_m.0 < left_m && right_m < self.sides_m.1
    }

    /// Whether any of those `further` on reaches back past its tail, as a bus may that is leaving the lane.
    pub fn is_beside(&self, further: &[Self]) -> bool {
        const LONGEST_VEHICLE_M: f32 = 20.0;
        further
            .iter()
            .take_while(|other| other.front_m < self.tail_m + LONGEST_VEHICLE_M)
            .any(|other| other.tail_m < self.tail_m)
    }

    /// Whether a car on the lane's middle could not get by.
    pub fn is_in_the_way(&self) -> bool {
        self.overlaps((-1.3, 1.3))
    }
}

/// A driver's right to go through a junction, and how far it has got.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crosser {
    pub user: UserId,
    pub turn: LaneId,
    /// Lower goes first.
    pub order: u64,
    /// How much of the turn is claimed; all of it unless the driver waits inside the junction.
    pub reach_m: f32,
    /// Along the turn; negative before the line.
    pub front_m: f32,
    pub length_m: f32,
    pub speed_mps: f32,
    pub standing_s: f32,
    pub open_m: f32,
    /// Whether its body swings outside the corridor that conflicts allow for.
    pub swings_wide: bool,
    /// Whether it has only booked the next turn, and is still waiting at the line.
    pub is_booking: bool,
}

impl Crosser {
    /// The order of one who holds no claim, and is only seen to be going.
    pub const GUESSED: u64 = 0;

    pub fn is_guessed(&self) -> bool {
        self.order == Self::GUESSED
    }

    pub fn tail_m(&self) -> f32 {
        self.front_m - self.length_m
    }

    pub fn as_approach(&self) -> Approach {
        Approach {
            user: self.user,
            distance_m: -self.front_m,
            speed_mps: self.speed_mps,
            wanted_mps: self.speed_mps,
            standing_s: 0.0,
            hold: None,
            pleading_s: 0.0,
            found_no_room: false,
            is_long: self.swings_wide,
            is_guessed: self.is_guessed(),
        }
    }

    pub fn is_waiting_inside(&self) -> bool {
        self.reach_m.is_finite()
    }

    /// Whether it may not yet be shown on the lane that starts at this place on its turn.
    pub fn is_short_of(&self, at_m: f32) -> bool {
        /// An outsider's place is measured on each lane afresh, and it must not fall between two.
        const DOUBT_M: f32 = 1.5;
        self.front_m <= at_m + if self.is_guessed() { DOUBT_M } else { 0.0 }
    }
}

/// Of the drivers heading for a turn without a claim on it, the one who could be there first.
/// The nearest may be waiting in a side road, with a faster one about to go by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    pub user: UserId,
    /// From its front to the line.
    pub distance_m: f32,
    pub speed_mps: f32,
    /// The speed that it will pick up to.
    pub wanted_mps: f32,
    pub standing_s: f32,
    pub hold: Option<Hold>,
    /// How long it has been held up, if it is first at the line.
    pub pleading_s: f32,
    /// Whether it has stood at the line for want of room beyond.
    pub found_no_room: bool,
    pub is_long: bool,
    /// Whether all this is read from the outside.
    pub is_guessed: bool,
}

impl Approach {
    /// How it would go on if nothing held it.
    pub fn run(&self) -> Run {
        Run::new(
            self.speed_mps,
            self.wanted_mps.max(self.speed_mps),
            OTHERS_ACCELERATION_MPS2,
        )
    }

    /// The same, with what orders it among others: its time to the line, or how far over that it is.
    pub fn ranked(self) -> (f32, Self) {
        (
            if self.distance_m > 0.0 {
                self.run().time_over_s(self.distance_m)
            } else {
                self.distance_m
            },
            self,
        )
    }
}

/// What people are doing at a crossing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CrossingUse {
    #[default]
    Empty,
    Awaited,
    InUse,
}

/// What some road users show of themselves, ready to be put into the street.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    pub occupants: Vec<(LaneId, Occupant)>,
    pub crossers: Vec<(JunctionId, Crosser)>,
    pub approaches: Vec<(JunctionId, LaneId, (f32, Approach))>,
    /// One for each who is on, or let onto, a ring.
    pub rings: Vec<RingId>,
    /// Who has someone behind them, and how long that one has been held up.
    pub pressures_s: Vec<(UserId, f32)>,
}

impl Marks {
    pub fn clear(&mut self) {
        self.occupants.clear();
        self.crossers.clear();
        self.approaches.clear();
        self.rings.clear();
        self.pressures_s.clear();
    }
}
