//! Finds the kerb for each place, invents the places that a career needs, and picks the start.

use glam::Vec2;

use crate::tally::Tally;
use crate::{
    LaneId, LaneIndex, LaneKind, LaneSpot, Network, Place, PlaceKind, PlanStart, RoadClass,
    Structure, Town,
};

/// Every town has at least one of each, in the order in which they are invented.
const ESSENTIAL: [PlaceKind; 10] = [
    PlaceKind::Home,
    PlaceKind::TestCentre,
    PlaceKind::Fuel,
    PlaceKind::Garage,
    PlaceKind::Dealer,
    PlaceKind::Police,
    PlaceKind::Parking,
    PlaceKind::Shop,
    PlaceKind::Depot,
    PlaceKind::Hospital,
];
/// A car that pulls up keeps this far from either end of its lane.
const FROM_JUNCTION_M: f32 = 14.0;
/// From a lane's middle to an invented place beside it.
const SETBACK_M: f32 = 12.0;
/// Invented places are spread out, but no further than this from the start.
const NEIGHBOURHOOD_M: f32 = 900.0;

/// How good each lane is to pull up in, from 0 (no car can) to 3: a long, quiet lane at the kerb
/// that can be reached and left.
fn ratings(network: &Network) -> Vec<u8> {
    let routable = network.routable_lanes();
    let rating = |(id, lane): (LaneId, &crate::Lane)| {
        let place = lane.on_road().filter(|_| lane.kind == LaneKind::General)?;
        let road = &network[place.road];
        let at_kerb = place
            .kerbside
            .is_none_or(|beside| network[beside].kind != LaneKind::General);
        let street = road.class > RoadClass::Motorway
            && road.structure == Structure::Ground
            && !road.slip
            && !road.roundabout;
        let roomy = at_kerb && street && lane.length_m() > 3.0 * FROM_JUNCTION_M;
        Some(1 + u8::from(roomy) + u8::from(roomy && routable[id.index()]))
    };
    network
        .lanes()
        .map(|lane| rating(lane).unwrap_or(0))
        .collect()
}

fn best_lanes(network: &Network) -> Vec<bool> {
    let ratings = ratings(network);
    let best = ratings.iter().copied().max().unwrap_or(0).max(1);
    ratings.into_iter().map(|rating| rating == best).collect()
}

fn spot(network: &Network, lane: LaneId, along_m: f32) -> LaneSpot {
    let length_m = network[lane].length_m();
    let margin_m = FROM_JUNCTION_M.min(length_m / 2.0);
    LaneSpot {
        lane,
        along_m: along_m.clamp(margin_m, length_m - margin_m),
    }
}

pub(in crate::build) fn choose_start(
    network: &Network,
    index: &LaneIndex,
    planned: Option<PlanStart>,
) -> Option<LaneSpot> {
    const CLEAR_RUN_M: f32 = 90.0;
    let general =
        |lane: LaneId| network[lane].kind == LaneKind::General && network[lane].on_road().is_some();
    let planned = planned.and_then(|start| {
        let facing = |lane: LaneId| {
            let direction = network[lane].path.project(start.position).on_path.direction;
            start
                .heading_rad
                .is_none_or(|heading_rad| direction.dot(Vec2::from_angle(heading_rad)) > 0.0)
        };
        index.nearest(network, start.position, |lane| {
            general(lane) && facing(lane)
        })
    });
    if let Some((lane, found)) = planned {
        return Some(spot(network, lane, found.along_m));
    }
    let best = best_lanes(network);
    let pleasant = |lane: LaneId| {
        let class = network[network.road_of(lane)].class;
        network[lane].length_m() > CLEAR_RUN_M
            && (RoadClass::Primary..=RoadClass::Residential).contains(&class)
    };
    let found = index.nearest(network, Vec2::ZERO, |lane| {
        best[lane.index()] && pleasant(lane)
    });
    let (lane, _) =
        found.or_else(|| index.nearest(network, Vec2::ZERO, |lane| best[lane.index()]))?;
    Some(spot(network, lane, 0.0))
}

pub(in crate::build) fn own_home(network: &Network, index: &LaneIndex, position: Vec2) -> Place {
    let planned = PlanStart {
        position,
        heading_rad: None,
    };
    Place {
        kind: PlaceKind::Home,
        name: None,
        position,
        access: choose_start(network, index, Some(planned)),
    }
}

pub(in crate::build) fn connect_places(
    network: &Network,
    index: &LaneIndex,
    mut places: Vec<Place>,
    start: LaneSpot,
    notes: &mut Tally,
) -> Vec<Place> {
    let best = best_lanes(network);
    places.retain_mut(|place| {
        let any_kerb =
            |lane: LaneId| network[lane].kind.is_motor() && network[lane].on_road().is_some();
        let accept = |lane: LaneId| {
            if place.kind == PlaceKind::BusStop {
                any_kerb(lane)
            } else {
                best[lane.index()]
            }
        };
        let found = index
            .nearest(network, place.position, accept)
            .filter(|(_, found)| found.distance_m < Town::FURTHEST_KERB_M);
        place.access = found.map(|(lane, found)| spot(network, lane, found.along_m));
        if found.is_none() {
            notes.count("places too far from any road, left out");
        }
        place.access.is_some()
    });
    let position = |spot: &LaneSpot| network[spot.lane].path.position_at(spot.along_m).truncate();
    let lanes = network.lanes().filter(|(id, _)| best[id.index()]);
    let spots: Vec<LaneSpot> = lanes
        .map(|(id, lane)| spot(network, id, lane.length_m() / 2.0))
        .collect();
    let mut taken = vec![position(&start)];
    for kind in ESSENTIAL {
        if places.iter().any(|place| place.kind == kind) {
            continue;
        }
        let appeal = |spot: &&LaneSpot| {
            let apart_m = taken
                .iter()
                .map(|other| other.distance(position(spot)))
                .fold(f32::MAX, f32::min);
            let too_far_m = (taken[0].distance(position(spot)) - NEIGHBOURHOOD_M).max(0.0);
            let street = network[network.road_of(spot.lane)].class;
            (
                (RoadClass::Secondary..=RoadClass::Residential).contains(&street),
                (apart_m - 2.0 * too_far_m) as i32,
            )
        };
        let chosen = spots
            .iter()
            .max_by_key(appeal)
            .filter(|_| kind != PlaceKind::Home);
        let access = chosen.copied().unwrap_or(start);
        let kerbward = network[access.lane]
            .path
            .at(access.along_m)
            .direction
            .perp()
            * network.code.driving_side.leftward();
        taken.push(position(&access));
        places.push(Place {
            kind,
            name: None,
            position: position(&access) + kerbward * SETBACK_M,
            access: Some(access),
        });
    }
    places
}
