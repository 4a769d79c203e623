//! Everything about a town that traffic works out once.

mod lane_facts;
mod leeway;
mod rails;
mod sweep;

use std::ops::Index;
use std::sync::Arc;

use bevy::math::Vec2;
use giveway_roads::{LaneId, LaneSpot, Network, RoadClass, Router, StretchId, Town, UserClass};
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
    /// The traffic's buses and lorries, which need room to swing without leaving their lane.
    Long,
    /// The player's bus or lorry, which can be steered wide over other lanes.
    Steered,
    /// The player's lorry with a semi-trailer.
    Articulated,
}

impl Gauge {
    pub(crate) const ALL: [Self; 4] = [Self::Light, Self::Long, Self::Steered, Self::Articulated];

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
        Self::towing(user.size.length_m, user.towed_m)
    }

    /// As [`Self::for_vehicle`], for a body with a trailer that reaches so far behind it.
    pub fn towing(length_m: f32, towed_m: f32) -> Self {
        match (Self::of(length_m), Self::of(length_m + towed_m)) {
            (Self::Light, _) => Self::Light,
            (_, Self::Articulated) => Self::Articulated,
            _ => Self::Steered,
        }
    }

    /// Whether it needs room to swing.
    pub fn is_long(self) -> bool {
        self != Self::Light
    }

    /// The least kind of road that it has business in. Any lesser that it fits is only a way through.
    pub(crate) fn least_road(self) -> RoadClass {
        match self {
            Self::Light => RoadClass::LivingStreet,
            _ => RoadClass::Unclassified,
        }
    }

    /// This gauge, and then each that has more of the network, for a vehicle that has left its own.
    pub(crate) fn and_lesser(self) -> impl Iterator<Item = Self> {
        let all = Self::ALL.into_iter().take(self as usize + 1).rev();
        all.filter(move |gauge| *gauge == self || *gauge != Self::Long)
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
    steered_sweeps: Sweeps,
    articulated_sweeps: Sweeps,
    /// By gauge.
    routers: [Router; Gauge::ALL.len()],
}

impl Atlas {
    /// Surveys a town, which takes about as long as building it.
    pub fn new(town: Arc<Town>) -> Self {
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
        let takes_lorries = |lane| {
            is_open(network, lane, UserClass::Car) && is_open(network, lane, UserClass::Lorry)
        };
        let [steered_sweeps, articulated_sweeps] = [Outline::STEERED_BUS, Outline::ARTICULATED]
            .map(|outline| Sweeps::new(outline, &town, &facts, &details, takes_lorries));
        let [long, steered, articulated] =
            [&sweeps, &steered_sweeps, &articulated_sweeps].map(|sweeps| {
                let takes = without_traps(network, |lane| sweeps.fits(lane) && takes_lorries(lane));
                Router::new(network, |lane| takes[lane.index()])
            });
        Self {
            town,
            ring_berths,
            sweeps,
            has_timed_bans: light.has_timed_bans(),
            rails,
            facts,
            details,
            steered_sweeps,
            articulated_sweeps,
            routers: [light, long, steered, articulated],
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

    /// Whether a lane is in the main part of the town for vehicles of a gauge, which can leave it and come back.
    pub fn has_round_trip(&self, gauge: Gauge, lane: LaneId) -> bool {
        let router = self.router(gauge);
        (router.stretch_of(lane)).is_some_and(|stretch| router.is_central(stretch))
    }

    /// The nearest place to a point that can be reached from the main part of the town.
    pub(crate) fn destination_near(&self, gauge: Gauge, point: Vec2) -> Option<Destination> {
        let router = self.router(gauge);
        let is_central = |lane: LaneId| self.has_round_trip(gauge, lane);
        let (lane, place) = self
            .town
            .lane_index
            .nearest(self.network(), point, is_central)?;
        Some(Destination {
            stretch: router.stretch_of(lane)?,
            along_m: place.along_m,
        })
    }

    /// The middle of the nearest street that suits a vehicle to stand in, and from which it can make a round trip.
    pub fn start_near(&self, gauge: Gauge, point: Vec2) -> Option<LaneSpot> {
        const SHORTEST_LANE_M: f32 = 70.0;
        const FROM_CROSSINGS_M: f32 = 25.0;
        let (network, router) = (self.network(), self.router(gauge));
        let middle_m = |lane: LaneId| self[lane].length_m / 2.0;
        let is_quiet = |lane: LaneId| {
            let road = &network[network.road_of(lane)];
            router.stretch_of(lane).is_some_and(|stretch| {
                router.is_central(stretch) && router[stretch].lanes[0] == lane
            }) && self[lane].length_m > SHORTEST_LANE_M
                && (RoadClass::Primary..=RoadClass::Residential).contains(&road.class)
                && !(road.roundabout || road.slip)
                && (self.details(lane).crossings.iter())
                    .all(|(_, at_m)| (at_m.start - middle_m(lane)).abs() > FROM_CROSSINGS_M)
        };
        let (lane, _) = self.town.lane_index.nearest(network, point, is_quiet)?;
        let along_m = middle_m(lane);
        Some(LaneSpot { lane, along_m })
    }

    /// Where a drive starts: the town's own start, or for a long vehicle the nearest place on the roads that it fits.
    pub fn start_for(&self, gauge: Gauge) -> LaneSpot {
        self.start_by(self.town.start, gauge)
    }

    /// The same from another place.
    pub fn start_by(&self, start: LaneSpot, gauge: Gauge) -> LaneSpot {
        let fits = self.has_round_trip(gauge, start.lane);
        let point = self.network()[start.lane].path.position_at(start.along_m);
        (gauge.and_lesser())
            .filter(|gauge| gauge.is_long() && !fits)
            .find_map(|gauge| self.start_near(gauge, point.truncate()))
            .unwrap_or(start)
    }

    /// The part of the network that vehicles of a gauge can use.
    pub fn router(&self, gauge: Gauge) -> &Router {
        &self.routers[gauge as usize]
    }

    /// Whether a long vehicle with someone at its wheel leaves the corridor that a turn's conflicts allow for.
    pub(crate) fn is_steered_wide(&self, length_m: f32, turn: LaneId) -> bool {
        /// Round anything tighter it is swung out, whatever room its lane has.
        const ROOT_RADIUS: f32 = 4.0;
        self[turn].tightest < ROOT_RADIUS || !self.sweeps(length_m, turn).keeps_in_lane(turn)
    }

    /// What a long vehicle sweeps on a turn. Where its own outline does not fit, a bus's is all that is known.
    pub(crate) fn sweeps(&self, length_m: f32, turn: LaneId) -> &Sweeps {
        match Gauge::of(length_m) {
            Gauge::Articulated if self.articulated_sweeps.fits(turn) => &self.articulated_sweeps,
            _ if self.sweeps.fits(turn) => &self.sweeps,
            _ => &self.steered_sweeps,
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
