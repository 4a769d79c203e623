//! The streets round the player, and how many vehicles are due on them.

use bevy::prelude::*;
use giveway_roads::RoadClass;

use crate::atlas::{Atlas, Gauge};
use crate::navigator::Lottery;

pub(super) const REACH_M: f32 = 560.0;
/// The neighbourhood is looked at again when the player has gone this far.
const STRIDE_M: f32 = 100.0;
/// For each kilometre of main-road lane, this share of the town's vehicles is about: 11 of the usual 350.
const SHARE_PER_LANE_KM: f32 = 11.0 / 350.0;
/// More than this would stop the traffic.
const MOST_PER_LANE_KM: f32 = 24.0;
/// The rest are left to the rest of the town.
const LARGEST_SHARE: f32 = 0.75;

/// The streets within [`REACH_M`] of where the player lately was.
#[derive(Default)]
pub(super) struct Neighbourhood {
    centre: Option<Vec3>,
    /// By gauge, each as likely as its length of lane and the traffic that its class carries.
    pub streets: [Lottery; Gauge::ALL.len()],
    /// How many vehicles it lacks.
    pub short: u32,
}

fn busyness(class: RoadClass) -> f32 {
    match class {
        _ if class <= RoadClass::Secondary => 1.0,
        RoadClass::Tertiary => 0.6,
        _ => 0.12,
    }
}

impl Neighbourhood {
    pub fn move_to(&mut self, player: Vec3, atlas: &Atlas) {
        if self
            .centre
            .is_some_and(|centre| centre.distance(player) < STRIDE_M)
        {
            return;
        }
        let network = atlas.network();
        self.centre = Some(player);
        self.streets = Gauge::ALL.map(|gauge| {
            let router = atlas.router(gauge);
            Lottery::new(router.stretches().filter_map(|(id, stretch)| {
                let lane = stretch.lanes[0];
                let path = &network[lane].path;
                let ends = [path.points()[0], path.points()[path.points().len() - 1]];
                if ends[0].midpoint(ends[1]).distance(player) > REACH_M || !router.is_central(id) {
                    return None;
                }
                let class = network[network.road_of(lane)].class;
                let lane_m = stretch.length_m * stretch.lanes.len() as f32;
                (class <= gauge.least_road()).then_some((id, lane_m * busyness(class)))
            }))
        });
    }

    pub fn due(&self, cars: u32) -> u32 {
        let lane_km = self.streets[Gauge::Light as usize].length_m() / 1000.0;
        let per_lane_km = (cars as f32 * SHARE_PER_LANE_KM).min(MOST_PER_LANE_KM);
        (lane_km * per_lane_km).min(cars as f32 * LARGEST_SHARE) as u32
    }
}
