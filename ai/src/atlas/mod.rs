//! Everything about a town that traffic works out once.

mod lane_facts;
mod rails;
mod sweep;

use std::ops::Index;
use std::sync::Arc;

use bevy::math::Vec2;
use giveway_roads::{LaneId, Network, Router, StretchId, Town, UserClass};
use giveway_sim::RoadUser;

pub use lane_facts::{LaneDetails, LaneFacts, RingId};
pub(crate) use rails::Rail;
pub(crate) use sweep::{AXLE_INSET, LONGEST_M};
use sweep::{Outline, Sweeps};

/// Where a trip ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Destination {
    pub stretch: StretchId,
    pub along_m: f32,
}

/// Which part of the network a vehicle can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    /// Cars, vans and anything smaller.
    Light,
    /// Buses and lorries, which need room to swing.
    Long,
    /// A lorry with a semi-trailer, which needs more than any vehicle in traffic.
    Articulated,
}

impl Gauge {
    pub(crate) const ALL: [Self; 3] = [Self::Light, Self::Long, Self::Articulated];

    /// A longer body leaves the corridor that a junction's conflicts allow for.
    const LONGEST_LIGHT_M: f32 = 5.6;

    /// The gauge of a body of this length.
    pub fn of(length_m: f32) -> Self {
        match length_m {
            ..=Self::LONGEST_LIGHT_M => Self::Light,
            ..=LONGEST_M => Self::Long,
            _ => Self::Articulated,
        }
    }

    /// The gauge that a vehicle is routed by. A car's trailer follows it closely enough to go wherever the car can.
    pub fn for_vehicle(user: &RoadUser) -> Self {
        match Self::of(user.size.length_m) {
            Self::Light => Self::Light,
            _ => Self::of(user.overall_length_m()),
        }
    }

    /// Whether it needs room to swing.
    pub fn is_long(self) -> bool {
        self != Self::Light
    }

    /// This gauge, and then each that has more of the network, for a vehicle that has left its own.
    pub(crate) fn and_lesser(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().take(self as usize + 1).rev()
    }
}

/// A town as its drivers know it. Indexed by a lane, it gives that lane's [`LaneFacts`].
pub struct Atlas {
    /// The town itself.
    pub town: Arc<Town>,
    pub(crate) ring_berths: Vec<u32>,
    pub(crate) sweeps: Sweeps,
    pub(crate) has_timed_bans: bool,
    pub(crate) rails: Vec<Rail>,
    facts: Vec<LaneFacts>,
    details: Vec<LaneDetails>,
    articulated_sweeps: Sweeps,
    /// By gauge.
    routers: [Router; 3],
}

impl Atlas {
    pub(crate) fn new(town: Arc<Town>) -> Self {
        let (mut facts, details, ring_berths) = lane_facts::survey(&town);
        let sweeps = Sweeps::new(Outline::BUS, &town, &facts, &details, |_| true);
        let network = &town.network;
        sweeps.guard_tight_places(network, &mut facts);
        let mut rails = Vec::new();
        for (id, lane) in network.lanes() {
            facts[id.index()].first_rail = rails.len() as u32;
            rails.extend(Rail::along(&lane.path));
        }
        let light = Router::new(network, |lane| is_open(network, lane, UserClass::Car));
        let takes_long = without_traps(network, |lane| {
            sweeps.fits(lane)
                && is_open(network, lane, UserClass::Car)
                && is_open(network, lane, UserClass::Lorry)
        });
        let articulated_sweeps =
            Sweeps::new(Outline::ARTICULATED, &town, &facts, &details, |lane| {
                takes_long[lane.index()]
            });
        let takes_articulated = without_traps(network, |lane| articulated_sweeps.fits(lane));
        let [long, articulated] = [takes_long, takes_articulated]
            .map(|takes| Router::new(network, |lane| takes[lane.index()]));
        Self {
            town,
            ring_berths,
            sweeps,
            has_timed_bans: light.has_timed_bans(),
            rails,
            facts,
            details,
            articulated_sweeps,
            routers: [light, long, articulated],
        }
    }

    /// What lies at places along a lane.
    pub fn details(&self, lane: LaneId) -> &LaneDetails {
        &self.details[lane.index()]
    }

    /// The town's lane graph.
    pub fn network(&self) -> &Network {
        &self.town.network
    }

    /// The nearest place to a point that can be reached from the main part of the town.
    pub(crate) fn destination_near(&self, gauge: Gauge, point: Vec2) -> Option<Destination> {
        let router = self.router(gauge);
        let is_central = |lane: LaneId| {
            router
                .stretch_of(lane)
                .is_some_and(|stretch| router.is_central(stretch))
        };
        let (lane, place) = self
            .town
            .lane_index
            .nearest(self.network(), point, is_central)?;
        Some(Destination {
            stretch: router.stretch_of(lane)?,
            along_m: place.along_m,
        })
    }

    /// The part of the network that vehicles of a gauge can use.
    pub fn router(&self, gauge: Gauge) -> &Router {
        &self.routers[gauge as usize]
    }

    /// What a long vehicle sweeps on a turn. Where its own outline does not fit, a bus's is all that is known.
    pub(crate) fn sweeps(&self, length_m: f32, turn: LaneId) -> &Sweeps {
        match Gauge::of(length_m) {
            Gauge::Articulated if self.articulated_sweeps.fits(turn) => &self.articulated_sweeps,
            _ => &self.sweeps,
        }
    }
}

impl Index<LaneId> for Atlas {
    type Output = LaneFacts;

    fn index(&self, lane: LaneId) -> &LaneFacts {
        &self.facts[lane.index()]
    }
}

/// The `usable` lanes, less those from which no usable lane leads on.
fn without_traps(network: &Network, usable: impl Fn(LaneId) -> bool) -> Vec<bool> {
    let mut suspects: Vec<LaneId> = network.lanes().map(|(lane, _)| lane).collect();
    let mut usable: Vec<bool> = suspects.iter().copied().map(usable).collect();
    while let Some(lane) = suspects.pop() {
        let leads_on = network[lane].next.iter().any(|next| usable[next.index()])
            || (network[lane].on_road().is_some() && network.leaves_map(lane));
        if !leads_on && std::mem::take(&mut usable[lane.index()]) {
            suspects.extend(&network[lane].previous);
        }
    }
    usable
}

/// Whether a lane is ever open to vehicles of this class.
fn is_open(network: &Network, lane: LaneId, class: UserClass) -> bool {
    // A turn may leave a bus lane or join one; it is the road lanes at its ends that count.
    (network[lane].is_for(class) || network[lane].turn().is_some())
        && !network
            .restrictions_on(lane)
            .any(|ban| ban.always_bars(class.into()))
}
