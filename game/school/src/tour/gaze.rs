//! Where an autopilot on test is seen to look.

use giveway_ai::{Atlas, RoadAhead};
use giveway_roads::{Control, LaneId, Side};
use giveway_sim::Glance;

const GLANCE_S: f32 = 0.35;
/// The side roads are looked along from this far before a line.
const LOOKS_FROM_M: f32 = 20.0;

/// What it is looking out for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Watch {
    #[default]
    MovingOff,
    Signalling(Side),
    /// With the side that it signals, if any.
    Emerging(Option<Side>),
    Road,
}

impl Watch {
    pub fn under_way(ahead: &RoadAhead, indicator: Option<Side>, atlas: &Atlas) -> Self {
        // One who forgets to signal for a turn still looks out for it.
        let near = ahead
            .turns
            .iter()
            .filter(|(_, distance_m)| *distance_m < 2.0 * LOOKS_FROM_M);
        let mut lanes = [ahead.lane].into_iter().chain(near.map(|(lane, _)| *lane));
        let indicator = indicator.or_else(|| lanes.find_map(|lane| atlas[lane].indicator));
        let network = atlas.network();
        let must_look = |lane: LaneId| {
            (network[lane].turn())
                .is_some_and(|turn| !matches!(turn.control, Control::Priority | Control::Signal(_)))
        };
        let is_emerging = must_look(ahead.lane)
            || (ahead.turns.iter())
                .any(|(lane, distance_m)| *distance_m < LOOKS_FROM_M && must_look(*lane));
        match indicator {
            _ if is_emerging && !ahead.is_changing_lane => Self::Emerging(indicator),
            Some(side) => Self::Signalling(side),
            None if is_emerging => Self::Emerging(None),
            None => Self::Road,
        }
    }
}

/// A round of glances, which starts again whenever there is something else to look out for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gaze {
    watch: Watch,
    watched_s: f32,
}

impl Gaze {
    pub fn next(&mut self, watch: Watch, kerbside: Side, step_s: f32) -> Glance {
        use Glance::*;
        let is_same = std::mem::replace(&mut self.watch, watch) == watch;
        self.watched_s = if is_same {
            self.watched_s + step_s
        } else {
            0.0
        };
        let offside = kerbside.opposite();
        let (round, glances): (usize, &[Glance]) = match watch {
            Watch::MovingOff => (4, &[InsideMirror, DoorMirror(offside), Shoulder(offside)]),
            Watch::Signalling(side) => (10, &[DoorMirror(side), Shoulder(side), InsideMirror]),
            Watch::Emerging(None) => (8, &[Window(offside), Window(kerbside), InsideMirror]),
            Watch::Emerging(Some(side)) => (
                8,
                &[
                    Window(offside),
                    Window(kerbside),
                    DoorMirror(side),
                    Shoulder(side),
                    InsideMirror,
                ],
            ),
            Watch::Road => (18, &[InsideMirror]),
        };
        let place = (self.watched_s / GLANCE_S) as usize % round;
        glances.get(place).copied().unwrap_or(Ahead)
    }
}
