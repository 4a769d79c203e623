//! What a driver is in the middle of, what it means to do, and what it has been told.

use giveway_roads::{LaneId, LaneSpot};
use giveway_sim::UserId;

/// How long a school bus stands, and for how much of any bus's wait it signals to pull away.
pub(crate) const SCHOOL_STOP_S: f32 = 22.0;
pub(crate) const LEAVING_SIGNAL_S: f32 = 3.0;

/// What a driver is in the middle of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Activity {
    #[default]
    Driving,
    /// Signalling for the next lane. If it `needs_it`, those there are asked to let it in.
    MovingOver {
        to: LaneId,
        needs_it: bool,
        signalled_s: f32,
    },
    /// Staying out of a turn, for someone else to go.
    LettingOut {
        turn: LaneId,
        stood_s: f32,
    },
    Passing(Pass),
    /// At the kerb, where traffic can get by.
    Aside,
    /// Still there, and signalling to leave.
    Rejoining {
        signalled_s: f32,
    },
}

impl Activity {
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Aside | Self::Rejoining { .. })
    }

    pub fn is_passing(self) -> bool {
        matches!(self, Self::Passing(_))
    }

    /// Whether the driver is beside the line of traffic, and so may not go into a junction.
    pub fn is_out_of_line(self) -> bool {
        self.is_aside() || self.is_passing()
    }

    /// How long the indicator has shown for a move across.
    pub fn signalled_s(self) -> f32 {
        match self {
            Self::MovingOver { signalled_s, .. } | Self::Rejoining { signalled_s } => signalled_s,
            _ => 0.0,
        }
    }
}

/// Going round something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pass {
    pub obstacle: UserId,
    pub left_m: f32,
    /// The place on the driver's own lane by which it will be back in line.
    pub end_m: f32,
    /// The oncoming lane, and the part of it that the driver has to itself.
    pub borrowed: Option<(LaneId, [f32; 2])>,
    pub pulling_in: bool,
}

/// Why a driver stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopReason {
    BusStop,
    /// An autopilot has been sent there.
    Call,
    Parking,
    Breakdown,
    /// Because the police say so, or as the police.
    Police,
    /// For no reason that the driver behind could have known of.
    Sudden,
}

/// A stop that a driver means to make.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub reason: StopReason,
    pub lane: LaneId,
    /// Where the front bumper comes to rest.
    pub along_m: f32,
    /// How far towards the kerb of the lane's middle.
    pub kerbward_m: f32,
    pub wait_s: f32,
}

/// The stops that a driver has in hand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Errands {
    pub stop: Option<Stop>,
    /// The place at the kerb that it has been sent to.
    pub call: Option<LaneSpot>,
    /// The last lane whose bus stop it has planned for.
    pub served: Option<LaneId>,
    pub has_parked: bool,
}

impl Errands {
    pub fn stops_for(&self, reason: StopReason) -> bool {
        self.stop.is_some_and(|stop| stop.reason == reason)
    }

    pub fn call_off(&mut self, reason: StopReason) {
        self.stop.take_if(|stop| stop.reason == reason);
    }
}

/// What keeps a driver from trying the same thing again and again.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    /// How much longer it keeps its lane, and its route, before it thinks of another.
    pub settling_in_lane_s: f32,
    pub settling_on_route_s: f32,
    /// How much longer a bus signals to leave its stop.
    pub leaving_stop_s: f32,
    /// The last turn at which it waited for someone in vain, or has let its one driver in.
    pub gave_up_at: Option<LaneId>,
    /// The last turn beyond which it found no room.
    pub shut_out_of: Option<LaneId>,
    /// The last lane on which it gave up the turn that it had planned.
    pub gave_up_lane: Option<LaneId>,
}

/// What the police, a staged hazard or an autopilot's goal asks of a driver.
#[derive(Clone, Debug, Default)]
pub(crate) struct Orders {
    pub duty: Option<Duty>,
    pub siren: bool,
    /// Whether the police are signalling it to stop.
    pub is_wanted: bool,
    /// The most that it may accelerate.
    pub most_mps2: Option<f32>,
    /// A lane that it will take whether or not the gap is polite.
    pub cuts_into: Option<LaneId>,
    /// Its speed over the limit, in place of its temperament's.
    pub speed_factor: Option<f32>,
    pub runs_next_red: bool,
    /// Whether it leaves its side road in front of the player.
    pub pulls_out: bool,
    pub forgets_to_signal: bool,
    /// Whether it drives past people who wait to cross.
    pub ignores_waiting: bool,
    /// How far left of its line an autopilot lets the vehicle run.
    pub strays_left_m: f32,
    /// The kerb that an examiner has asked it to pull up at, and whether in the parking lane.
    pub pulls_up_at: Option<(LaneSpot, bool)>,
}

/// What a police driver's tactic asks of it at this step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Duty {
    /// The speed that keeps it in position; zero to stand.
    pub top_mps: Option<f32>,
    /// The vehicle that it stays behind, however slowly that goes.
    pub tails: Option<UserId>,
    pub beacons: bool,
    /// Whether it is on a case, and so runs on the full vehicle model near the player.
    pub is_on_a_call: bool,
}
