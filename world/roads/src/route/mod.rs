//! Routes through the lane graph.

mod matching;
mod search;
mod stretch;
mod traveller;

use std::ops::Index;

pub use matching::{Course, Obstacle, RouteFault};
pub use search::RouteSearch;
pub use stretch::{Stretch, StretchId};
pub use traveller::Traveller;

use crate::{LaneId, Network};
use search::Landmarks;

/// The part of a network that one kind of vehicle can use, prepared for finding routes.
#[derive(Clone, Debug)]
pub struct Router {
    stretches: Vec<Stretch>,
    stretch_of_lane: Vec<Option<StretchId>>,
    usable: Vec<bool>,
    landmarks: Landmarks,
}

impl Router {
    /// Prepares the lanes and turns that `usable` accepts.
    pub fn new(network: &Network, usable: impl Fn(LaneId) -> bool) -> Self {
        let usable: Vec<bool> = network.lanes().map(|(id, _)| usable(id)).collect();
        let (stretches, stretch_of_lane) = stretch::group_lanes(network, &usable);
        let landmarks = Landmarks::new(&stretches);
        Self {
            stretches,
            stretch_of_lane,
            usable,
            landmarks,
        }
    }

    /// Every stretch with its id.
    pub fn stretches(&self) -> impl Iterator<Item = (StretchId, &Stretch)> {
        (0..).map(StretchId).zip(&self.stretches)
    }

    /// The stretch that a road lane belongs to, if it is usable.
    pub fn stretch_of(&self, lane: LaneId) -> Option<StretchId> {
        self.stretch_of_lane[lane.index()]
    }

    /// The usable turns at the end of a road lane, each with the stretch that it leads to.
    pub fn exits<'a>(
        &'a self,
        network: &'a Network,
        lane: LaneId,
    ) -> impl Iterator<Item = (LaneId, StretchId)> + 'a {
        let turns = network[lane]
            .next
            .iter()
            .filter(|turn| self.usable[turn.index()]);
        turns.filter_map(|turn| Some((*turn, self.stretch_of(network[*turn].turn()?.to)?)))
    }

    /// As [`Self::exits`], from any lane of a stretch.
    pub fn ways_on<'a>(
        &'a self,
        network: &'a Network,
        stretch: StretchId,
    ) -> impl Iterator<Item = (LaneId, StretchId)> + 'a {
        (self[stretch].lanes.iter()).flat_map(|lane| self.exits(network, *lane))
    }

    /// Whether a stretch lies in the largest part of the map in which everywhere reaches everywhere.
    pub fn is_central(&self, stretch: StretchId) -> bool {
        self.landmarks.is_central(stretch)
    }
}

impl Index<StretchId> for Router {
    type Output = Stretch;

    fn index(&self, id: StretchId) -> &Stretch {
        &self.stretches[id.index()]
    }
}
