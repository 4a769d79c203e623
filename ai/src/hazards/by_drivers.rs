//! Hazards that another driver makes.

use giveway_roads::{Control, LaneSpot, Movement, UserClass};
use giveway_sim::{ActiveScenery, RoadUser, RoadUsers, UserId};

use super::target::Target;
use crate::atlas::Gauge;
use crate::driver::{Driver, Stop, StopReason};
use crate::moment::Moment;
use crate::street::Hold;
use crate::traffic::Traffic;

pub(super) fn cut_in(traffic: &mut Traffic, target: &Target, moment: &Moment) -> Option<UserId> {
    let place = moment.network()[target.at.lane].on_road()?;
    let router = moment.atlas.router(Gauge::Light);
    let beside = [place.kerbside, place.offside]
        .into_iter()
        .flatten()
        .filter(|lane| router.stretch_of(*lane) == router.stretch_of(target.at.lane));
    let speed_mps = target.user.speed_mps;
    let gaps_m = 0.8 * speed_mps..2.0 * speed_mps;
    let body = beside
        .flat_map(|lane| traffic.street.on(lane))
        .find(|body| {
            gaps_m.contains(&(body.tail_m - target.front_m)) && body.speed_mps > 0.7 * speed_mps
        });
    let Some(body) = body else {
        // With nobody in place, the driver behind loses patience, and will be in place once it has overtaken.
        let behind = traffic
            .street
            .split_at(target.at.lane, target.front_m - target.user.size.length_m)
            .0
            .last();
        let behind = behind.filter(|_| place.offside.is_some())?.user;
        free_to_act(traffic.roster.driver_of_mut(behind)?)?.temperament =
            traffic.mix.temperament("aggressive")?;
        return None;
    };
    let culprit = body.user;
    free_to_act(traffic.roster.driver_of_mut(culprit)?)?
        .orders
        .cuts_into = Some(target.at.lane);
    Some(culprit)
}

pub(super) fn stop_the_leader(
    traffic: &mut Traffic,
    reason: StopReason,
    target: &Target,
    moment: &Moment,
) -> Option<UserId> {
    let lane = target.at.lane;
    let leader = traffic
        .street
        .split_at(lane, target.front_m + 1.0)
        .1
        .iter()
        .find(|body| body.is_in_the_way())?;
    let (braking_mps2, wait_s) = if reason == StopReason::Sudden {
        (6.0, 2.5)
    } else {
        (1.5, 90.0)
    };
    let along_m =
        leader.front_m + leader.speed_mps * 0.8 + leader.speed_mps.powi(2) / (2.0 * braking_mps2);
    let room_m = along_m - (leader.front_m - leader.tail_m) - target.front_m;
    let is_placed = leader.speed_mps > 4.0
        && room_m > target.stopping_m
        && leader.tail_m - target.front_m < 90.0
        && along_m + 40.0 < moment.atlas[lane].length_m;
    let culprit = leader.user;
    let driver = free_to_act(
        traffic
            .roster
            .driver_of_mut(culprit)
            .filter(|_| is_placed)?,
    )?;
    let kerbward_m = if reason == StopReason::Sudden {
        0.0
    } else {
        driver.room_to_the_kerb_m(moment)
    };
    driver.errands.stop = Some(Stop {
        reason,
        lane,
        along_m,
        kerbward_m,
        wait_s,
    });
    Some(culprit)
}

pub(super) fn run_a_red(traffic: &mut Traffic, target: &Target, moment: &Moment) -> Option<UserId> {
    let network = moment.network();
    let to_line_m = moment.atlas[target.at.lane].length_m - target.front_m;
    let turns = network[target.at.lane]
        .next
        .iter()
        .filter_map(|lane| network[*lane].turn())
        .filter(|turn| matches!(turn.control, Control::Signal(_)));
    let mut waiting = turns
        .flat_map(|turn| &turn.conflicts)
        .filter_map(|conflict| traffic.street.approaching(conflict.other));
    let runner = waiting
        .find(|approach| approach.hold == Some(Hold::Light) && approach.distance_m < 30.0)?
        .user;
    let is_placed = (target.stopping_m + 2.0 * target.user.speed_mps
        ..target.stopping_m + 5.0 * target.user.speed_mps)
        .contains(&to_line_m);
    free_to_act(traffic.roster.driver_of_mut(runner).filter(|_| is_placed)?)?
        .orders
        .runs_next_red = true;
    Some(runner)
}

/// Sends `user` out of the next side road on the kerbside, from a place that buildings hide.
pub(super) fn pull_out(
    traffic: &mut Traffic,
    user: RoadUser,
    target: &Target,
    (users, scenery): (&mut RoadUsers, &ActiveScenery),
    moment: &Moment,
) -> Option<UserId> {
    const RUN_UP_MPS: f32 = 5.0;
    const RUN_UPS_M: [f32; 3] = [10.0, 14.0, 18.0];
    let (network, speed_mps) = (moment.network(), target.user.speed_mps);
    let onward = (network.turns(&network[target.at.lane].next))
        .find(|turn| turn.movement == Movement::Straight && turn.control == Control::Priority)?;
    let side = (onward.conflicts.iter())
        .filter_map(|conflict| network[conflict.other].turn())
        .find(|turn| turn.movement == Movement::Kerbside && turn.to == onward.to)?;
    let to_line_m = moment.atlas[target.at.lane].length_m - target.front_m;
    let from = RUN_UPS_M.into_iter().find_map(|run_up_m| {
        let along_m = moment.atlas[side.from].length_m - run_up_m;
        let spare_s = (to_line_m - target.stopping_m) / speed_mps - run_up_m / RUN_UP_MPS;
        let nose = network[side.from].path.position_at(along_m.max(0.0));
        ((0.0..1.0).contains(&spare_s)
            && along_m > user.size.length_m
            && !scenery.has_sight_line(target.user.pose.position, nose))
        .then_some(LaneSpot {
            lane: side.from,
            along_m,
        })
    })?;
    let is_clear = traffic.street.on(side.from).is_empty()
        && traffic
            .street
            .next_to_arrive(side.from, moment.atlas)
            .is_none()
        && (traffic
            .street
            .split_at(target.at.lane, target.front_m + 1.0)
            .1
            .iter())
        .all(|body| !body.is_in_the_way());
    let to = LaneSpot {
        lane: side.to,
        along_m: moment.atlas[side.to].length_m,
    };
    let start =
        is_clear.then(|| traffic.start_between(&user, (from, to), RUN_UP_MPS, moment))??;
    let driver = traffic.launch(user, traffic.mix.first_temperament(), start, users, moment);
    driver.orders.pulls_out = true;
    Some(driver.user)
}

/// The driver, unless it is physical or already busy with something.
fn free_to_act(driver: &mut Driver) -> Option<&mut Driver> {
    (driver.body.is_none()
        && driver.errands.stop.is_none()
        && !driver.activity.is_out_of_line()
        && driver.class != UserClass::Bicycle)
        .then_some(driver)
}
