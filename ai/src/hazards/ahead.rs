//! Hazards that are set up out of sight, and wait for the player to come.

use giveway_roads::{Lane, LaneId, LaneSpot, UserClass};
use giveway_sim::{Fleet, Livery, RoadUser, RoadUsers, TRAFFIC_STEP_S, UserId};

use super::target::Target;
use crate::atlas::Gauge;
use crate::driver::{SCHOOL_STOP_S, Stop, StopReason};
use crate::moment::Moment;
use crate::traffic::{OUT_OF_SIGHT_M, Start, Traffic};

/// After this long the player has gone another way.
const LONGEST_WAIT_S: f32 = 90.0;

/// Drivers who stand until the player has met them.
pub(super) enum Waiting {
    SchoolBus(UserId),
    /// The first in each lane of a jam, and how much longer they stand.
    Jam(Vec<UserId>, f32),
}

impl Waiting {
    /// One step. False once they have been let go.
    pub fn go_on(&mut self, player: &RoadUser, traffic: &mut Traffic, users: &RoadUsers) -> bool {
        const NOTICE_S: f32 = 6.0;
        const NEAR_M: f32 = 40.0;
        const JAM_M: f32 = 150.0;
        const STOOD_IN_JAM_S: f32 = 25.0;
        let apart_m = |id: UserId| {
            (users.get(id)).map_or(0.0, |user| {
                user.pose.position.distance(player.pose.position)
            })
        };
        match self {
            Self::SchoolBus(bus) => {
                let is_due = apart_m(*bus) < NEAR_M + NOTICE_S * player.speed_mps;
                let driver = traffic.roster.driver_of_mut(*bus).filter(|_| is_due);
                if let Some(stop) = driver.and_then(|driver| driver.errands.stop.as_mut()) {
                    stop.wait_s = stop.wait_s.min(SCHOOL_STOP_S);
                }
                !is_due
            }
            Self::Jam(firsts, left_s) => {
                *left_s -= TRAFFIC_STEP_S;
                if player.speed_mps < 1.0 && firsts.iter().any(|id| apart_m(*id) < JAM_M) {
                    *left_s = left_s.min(STOOD_IN_JAM_S);
                }
                for id in firsts {
                    if let Some(driver) = traffic.roster.driver_of_mut(*id) {
                        driver.orders.most_mps2 = (*left_s > 0.0).then_some(-1.0);
                    }
                }
                *left_s > 0.0
            }
        }
    }
}

/// A place just out of sight on the player's way, on a lane that `suits`.
pub(super) fn site_ahead(
    target: &Target,
    suits: impl Fn(LaneId) -> bool,
    moment: &Moment,
) -> Option<LaneSpot> {
    const CLEAR_M: f32 = 60.0;
    let network = moment.network();
    let straight_on = |lane: &LaneId| {
        let mut next = network[*lane].next.iter().copied();
        next.find(|next| moment.atlas[*next].indicator.is_none())
    };
    let place_on = |lane: LaneId| {
        let is_placed = |along_m: &f32| {
            let position = network[lane].path.position_at(*along_m);
            (OUT_OF_SIGHT_M + 15.0..OUT_OF_SIGHT_M + 150.0)
                .contains(&position.distance(target.user.pose.position))
        };
        let along_m = (0..)
            .map(|step| CLEAR_M + 10.0 * step as f32)
            .take_while(|along_m| along_m + CLEAR_M < network[lane].length_m())
            .filter(|along_m| lane != target.at.lane || *along_m > target.front_m)
            .find(is_placed)?;
        Some(LaneSpot { lane, along_m })
    };
    let guessed = std::iter::successors(Some(target.at.lane), straight_on);
    (target.route.iter().copied())
        .chain(guessed.take(if target.route.is_empty() { 16 } else { 0 }))
        .filter(|lane| !moment.atlas[*lane].has_crossings && suits(*lane))
        .find_map(place_on)
}

/// Whether a lane is in town, with a way round something that stands in it.
pub(super) fn is_passable_street(lane: LaneId, moment: &Moment) -> bool {
    let network = moment.network();
    let is_motor = |beside: LaneId| network[beside].kind.is_motor();
    network[lane].on_road().is_some_and(|place| {
        network[place.road].urban
            && (place.oncoming.is_some() || place.offside.is_some_and(is_motor))
    })
}

pub(super) fn stop_a_school_bus(
    traffic: &mut Traffic,
    target: &Target,
    (users, fleet): (&mut RoadUsers, &mut Fleet),
    moment: &Moment,
) -> Option<(UserId, Waiting)> {
    let spot = site_ahead(target, |lane| is_passable_street(lane, moment), moment)?;
    let bus = RoadUser {
        livery: Livery::SchoolBus,
        ..traffic.mix.first_of(UserClass::Bus, fleet)?
    };
    traffic.safe_entry_mps(spot, &bus, moment)?;
    let start = Start::aimless(Gauge::of(bus.size.length_m), spot, 0.0, moment.atlas)?;
    let driver = traffic.launch(bus, traffic.mix.first_temperament(), start, users, moment);
    driver.errands.served = Some(spot.lane);
    driver.errands.stop = Some(Stop {
        reason: StopReason::BusStop,
        lane: spot.lane,
        along_m: spot.along_m,
        kerbward_m: 0.0,
        wait_s: LONGEST_WAIT_S,
    });
    Some((driver.user, Waiting::SchoolBus(driver.user)))
}

/// Fills every lane of a fast road with standing traffic.
pub(super) fn jam_the_road(
    traffic: &mut Traffic,
    target: &Target,
    (users, fleet): (&mut RoadUsers, &mut Fleet),
    moment: &Moment,
) -> Option<(UserId, Waiting)> {
    const ROWS: u8 = 4;
    const ROW_M: f32 = 8.0;
    /// Anyone nearer could not stop in comfort.
    const CLEAR_BEHIND_M: f32 = 200.0;
    let network = moment.network();
    let has_lanes = |lane: LaneId| network.country_lanes_abreast(lane).is_some();
    let head = site_ahead(target, has_lanes, moment)?;
    let lanes = network.country_lanes_abreast(head.lane)?;
    let level_on = |lane: &Lane| head.along_m * lane.length_m() / network[head.lane].length_m();
    let is_clear = |lane: &LaneId| {
        let head_m = level_on(&network[*lane]);
        let fronts_m = traffic.street.on(*lane).iter().map(|body| body.front_m);
        let arriving = traffic.street.next_to_arrive(*lane, moment.atlas);
        (fronts_m.chain(arriving.map(|(front_m, _)| front_m)))
            .all(|front_m| !(head_m - CLEAR_BEHIND_M..head_m + 2.0 * ROW_M).contains(&front_m))
    };
    if !lanes.iter().all(is_clear) {
        return None;
    }
    let mut firsts = Vec::new();
    for (row, lane) in (0..ROWS).flat_map(|row| lanes.iter().map(move |lane| (row, *lane))) {
        let along_m = level_on(&network[lane]) - f32::from(row) * ROW_M;
        let start = Start::aimless(Gauge::Light, LaneSpot { lane, along_m }, 0.0, moment.atlas)?;
        let car = traffic.mix.first_of(UserClass::Car, fleet)?;
        let temperament = traffic.mix.draw_temperament(&mut traffic.rng);
        let driver = traffic.launch(car, temperament, start, users, moment);
        firsts.extend((row == 0).then_some(driver.user));
    }
    Some((*firsts.first()?, Waiting::Jam(firsts, LONGEST_WAIT_S)))
}
