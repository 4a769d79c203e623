//! Work that is to be had.

use bevy::prelude::*;
use giveway_roads::{LaneSpot, Town};
use giveway_vehicle::Payload;
use serde::{Deserialize, Serialize};

use super::pay::Rate;
use crate::terms::JobKind;

/// Names an offer within one career.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OfferId(pub(super) u32);

/// One place at which a job stops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// The name of the place or of its street, if it has one.
    pub name: Option<String>,
    /// The doorstep. A bus stop and a dock have none, and are called at just where they are.
    #[serde(default)]
    pub door: Option<Vec2>,
    /// The middle of the lane at a lawful place to stop, a short walk from that.
    pub position: Vec3,
    /// The way that its traffic runs.
    pub direction: Vec2,
    /// When it is due, on the job's clock, which starts at the first call.
    pub due_s: f32,
    /// What is carried from it.
    pub payload: Payload,
}

impl Call {
    /// Its place on the lanes of this build of the town, unless the town has changed there.
    pub fn kerb(&self, town: &Town) -> Option<LaneSpot> {
        /// A later release may lay a street out a little differently.
        const REACH_M: f32 = 6.0;
        let near = town
            .lane_index
            .near(&town.network, self.position.truncate(), REACH_M)
            .into_iter();
        let fitting = near.filter(|(lane, place)| {
            town.network[*lane].on_road().is_some()
                && place.on_path.direction.dot(self.direction) > 0.9
                && (place.on_path.position.z - self.position.z).abs() < 1.0
        });
        let nearest = fitting.min_by(|(_, a), (_, b)| a.distance_m.total_cmp(&b.distance_m));
        nearest.map(|(lane, place)| LaneSpot {
            lane,
            along_m: place.along_m,
        })
    }
}

/// A job that is to be had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// What to take it by.
    pub id: OfferId,
    /// The id of its line of work.
    pub work: String,
    /// How it is played.
    pub kind: JobKind,
    /// Where it starts, and each place that it goes to.
    pub calls: Vec<Call>,
    /// From the first to the last, by the quickest way.
    pub distance_m: f32,
    /// The rate of the hour at which it was offered.
    pub rate: Rate,
    /// The id of whoever rides, if they have a name.
    #[serde(default)]
    pub client: Option<String>,
    /// The id of the load.
    #[serde(default)]
    pub goods: Option<String>,
    /// The share that is added because such work is in demand today.
    #[serde(default)]
    pub demand: f64,
    /// How many jobs it follows on from, without a break.
    #[serde(default)]
    pub link: u8,
}

impl Offer {
    /// How long it may take from its first call.
    pub fn allowed_s(&self) -> f32 {
        self.calls.last().map_or(0.0, |call| call.due_s)
    }
}

/// What is on offer.
#[derive(Default)]
pub(crate) struct Board {
    pub(super) offers: Vec<Offer>,
    /// When and where they were drawn.
    pub(super) drawn: Option<(f64, Vec2)>,
    pub(super) hail: Option<Offer>,
    pub(super) next_hail_s: f64,
    /// The job that has just been done well, and where it ended.
    pub(super) lead: Option<(Offer, LaneSpot)>,
}

impl Board {
    pub fn clear(&mut self) {
        (self.offers, self.drawn, self.hail) = (Vec::new(), None, None);
    }
}
