//! Where the road code has drivers make room for others without any sign.

use crate::{JunctionKind, LaneId, LaneKind, Movement, Network, RoadId, Side, Turn};

impl Network {
    /// The lanes whose traffic has to stop or slow for a school bus that stands in this one.
    pub fn lanes_held_by_school_bus(&self, its_lane: LaneId) -> impl Iterator<Item = LaneId> {
        let terms = self.code.school_bus.as_ref().zip(self[its_lane].on_road());
        terms.into_iter().flat_map(move |(law, bus)| {
            let spares_oncoming = law.spares_several_lanes_oncoming
                && self.general_lanes(bus.road, !bus.forward).count() > 1;
            let is_held = move |lane: &LaneId| {
                (self[*lane].on_road())
                    .is_some_and(|place| place.forward == bus.forward || !spares_oncoming)
            };
            self[bus.road].lanes.iter().copied().filter(is_held)
        })
    }

    /// The general lanes that run abreast of a lane out of town, itself included, if there are several.
    pub fn country_lanes_abreast(&self, lane: LaneId) -> Option<Vec<LaneId>> {
        let place = self[lane].on_road()?;
        let road = &self[place.road];
        let lanes: Vec<_> = self.general_lanes(place.road, place.forward).collect();
        (lanes.len() > 1 && lanes.contains(&lane) && !road.urban && !road.roundabout)
            .then_some(lanes)
    }

    /// The side that a queue in a lane keeps to, to leave a corridor for emergency vehicles.
    pub fn side_from_rescue_corridor(&self, lane: LaneId) -> Option<Side> {
        if !self.code.rescue_corridor {
            return None;
        }
        let lane = match self[lane].turn() {
            Some(turn) => (turn.movement == Movement::Straight).then_some(turn.from)?,
            None => lane,
        };
        let abreast = self.country_lanes_abreast(lane)?;
        let offside = self[lane].on_road()?.offside;
        Some(match offside.is_some_and(|next| abreast.contains(&next)) {
            true => self.code.driving_side,
            false => self.code.driving_side.opposite(),
        })
    }

    /// Whether a turn leads past the end of a lane, where drivers merge by turns.
    pub fn is_zipped(&self, turn: &Turn) -> bool {
        self.code.merges_in_turn && self[turn.junction].kind == JunctionKind::Continuation
    }

    fn general_lanes(&self, road: RoadId, forward: bool) -> impl Iterator<Item = LaneId> {
        self[road].lanes.iter().copied().filter(move |lane| {
            self[*lane].kind == LaneKind::General
                && (self[*lane].on_road()).is_some_and(|place| place.forward == forward)
        })
    }
}
