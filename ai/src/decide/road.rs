//! Slowing for the road itself: limits, bends, crossings, and bans on passing.

use giveway_roads::{CrossingKind, Effect, LaneId, Network};

use super::school_bus::mind_school_buses;
use super::situation::Situation;
use crate::atlas::Gauge;
use crate::driver::{LINE_GAP_M, Outlook};
use crate::pace::{Pace, STANDING_GAP_M};
use crate::street::{CrossingUse, Occupant};

/// Standing on a zebra is an offence, so there a queue this slow counts as one that may stop.
const ZEBRA_QUEUE_MPS: f32 = 4.0;

/// Slows for a leg's limits, bends and crossings.
pub(super) fn mind_the_road(me: &Situation, index: usize, outlook: &mut Outlook) {
    /// Within this of a zebra that is in use, a driver beside another lane goes no faster than this.
    const HIDDEN_M: f32 = 10.0;
    const CREEPING_MPS: f32 = 3.5;
    let (leg, network) = (&me.itinerary.legs[index], me.network());
    let (details, to_start_m) = (me.atlas().details(leg.lane), leg.start_m - me.front_m);
    if to_start_m > me.deciding_m {
        return;
    }
    if leg.limit_mps < me.leg().limit_mps {
        outlook.allow(
            me.pace
                .slow_to(me.speed_under_mps(leg.limit_mps), to_start_m),
        );
    }
    if let Some((from_m, _, limit_mps)) = leg
        .slow_zone
        .filter(|zone| to_start_m + zone.1 > -me.size.length_m)
    {
        outlook.allow(
            me.pace
                .slow_to(me.speed_under_mps(limit_mps), to_start_m + from_m),
        );
    }
    if index == me.itinerary.current && index > 0 {
        // A higher limit starts to count only once the whole vehicle has passed its sign.
        let behind = &me.itinerary.legs[index - 1];
        outlook.allow(
            me.pace.cruise(
                me.speed_under_mps(behind.slow_zone.map_or(behind.limit_mps, |zone| zone.2)),
            ),
        );
    }
    let root_cornering = me.root_cornering(me.moment);
    if leg.facts.tightest * root_cornering < me.speed_mps + 2.0 {
        let near = details.bends.iter().filter(|bend| {
            to_start_m + bend.along_m.end > -1.0 && to_start_m + bend.along_m.start < me.deciding_m
        });
        for bend in near {
            outlook.allow(me.pace.slow_to(
                bend.root_radius * root_cornering,
                to_start_m + bend.along_m.start,
            ));
        }
    }
    for (crossing, along_m) in if leg.facts.has_crossings {
        &details.crossings[..]
    } else {
        &[]
    } {
        let usage = me.street.crossings[crossing.index()];
        let is_queueing = outlook
            .leader
            .is_some_and(|leader| leader.body.speed_mps < ZEBRA_QUEUE_MPS);
        if usage == CrossingUse::Empty && !is_queueing {
            continue;
        }
        let is_zebra = network[*crossing].kind == CrossingKind::Zebra;
        let near_m = to_start_m + along_m.start;
        let has_lane_beside = network[leg.lane]
            .on_road()
            .is_some_and(|place| place.kerbside.or(place.offside).is_some());
        // Whoever has stopped in the next lane may hide someone.
        if is_zebra && usage == CrossingUse::InUse && has_lane_beside && near_m > 0.0 {
            let creeping = me.pace.slow_to(CREEPING_MPS, near_m - HIDDEN_M);
            outlook.allow(creeping.max(-me.pace.braking_mps2));
        }
        mind_crossing(
            me,
            usage,
            is_zebra,
            near_m,
            to_start_m + along_m.end,
            outlook,
        );
    }
    mind_school_buses(me, leg.lane, to_start_m, outlook);
    if leg.facts.bans_passing_abreast {
        avoid_overtaking(me, leg.lane, -to_start_m, outlook);
    }
    if index == me.itinerary.current {
        avoid_undertaking(me, outlook);
    }
}

/// Stops a long vehicle short of swinging into an outsider, who may stand where no driver of ours would.
/// A car that turns beside an outsider's lorry takes the same care.
pub(super) fn mind_the_swing(me: &Situation, outlook: &mut Outlook) {
    const MARGINS_M: [f32; 3] = [0.25, 0.12, 0.05];
    /// Anything nearer than this is passed at a crawl.
    const TIGHT_M: f32 = 0.7;
    const CRAWLING_MPS: f32 = 1.2;
    const LOOK_M: f32 = 20.0;
    const TURNING_MPS: f32 = 5.0;
    let is_long = me.gauge().is_long();
    if me.street.outlines.is_empty() || !(is_long || me.leg().is_turn && me.speed_mps < TURNING_MPS)
    {
        return;
    }
    let outline_after = |run_m: f32| me.outline_after(run_m, me.network());
    let now = outline_after(0.0);
    let near = (me.street.outlines.iter())
        .filter(|other| {
            is_long
                || Gauge::of(2.0 * other.half_m.x).is_long()
                    && me.body.is_none_or(|_| !now.overlaps(other))
        })
        .filter(|other| other.middle.distance(now.middle) < LOOK_M + me.size.length_m);
    // One that goes the same way is followed, and one that is that near already has to be got past.
    for other in near.filter(|other| other.direction.dot(now.direction) < 0.9) {
        let is_kept = |margin_m: &f32| !now.grown(*margin_m).overlaps(other);
        let margin_m = MARGINS_M.into_iter().find(is_kept).unwrap_or(0.0);
        let first_within = |margin_m: f32| {
            let mut runs_m =
                (1..=(2.0 * me.deciding_m.min(LOOK_M)) as u8).map(|halves| f32::from(halves) / 2.0);
            runs_m.find(|run_m| outline_after(*run_m).grown(margin_m).overlaps(other))
        };
        let Some(tight_m) = first_within(TIGHT_M) else {
            continue;
        };
        let is_swinging = outline_after(tight_m + 2.0).direction.dot(now.direction) < 0.995;
        if is_swinging && me.speed_mps > CRAWLING_MPS {
            outlook.allow(me.pace.stop_in(tight_m).max(-2.0 * me.pace.braking_mps2));
        }
        if let Some(run_m) = first_within(margin_m) {
            outlook.allow(me.pace.stop_in(run_m - 1.0));
        }
    }
}

fn mind_crossing(
    me: &Situation,
    usage: CrossingUse,
    is_zebra: bool,
    near_m: f32,
    far_m: f32,
    outlook: &mut Outlook,
) {
    const FIRM_BRAKING_MPS2: f32 = 4.0;
    const HARD_BRAKING_MPS2: f32 = 7.0;
    const LONGEST_IN_A_JUNCTION_S: f32 = 90.0;
    let queueing_mps = if is_zebra { ZEBRA_QUEUE_MPS } else { 1.0 };
    // A queue that stands this long may be waiting for the junction that the driver is standing in.
    let is_locking = me.leg().is_turn && me.held_up_s > LONGEST_IN_A_JUNCTION_S;
    let queue_covers_it = !is_locking
        && outlook.leader.is_some_and(|leader| {
            leader.body.speed_mps < queueing_mps
                && leader.gap_m > near_m
                && leader.gap_m - STANDING_GAP_M - me.size.length_m < far_m
        });
    let worth_mps2 = match usage {
        CrossingUse::InUse => HARD_BRAKING_MPS2,
        CrossingUse::Awaited if me.orders.ignores_waiting => return,
        CrossingUse::Awaited => FIRM_BRAKING_MPS2,
        CrossingUse::Empty if queue_covers_it => FIRM_BRAKING_MPS2,
        CrossingUse::Empty => return,
    };
    if near_m > 0.0 && me.pace.braking_to_stop_mps2(near_m) < worth_mps2 {
        outlook.allow(me.pace.stop_in(near_m - LINE_GAP_M));
    }
}

/// Where the law bans it, hangs back rather than pass slower traffic on its kerbside.
fn avoid_undertaking(me: &Situation, outlook: &mut Outlook) {
    /// Below this, lanes count as queues and may pass one another.
    const QUEUE_MPS: f32 = 15.5;
    let network = me.network();
    if me.speed_mps < QUEUE_MPS
        || network.code.kerbside_passing
        || me.temperament.speed_factor > 1.2
    {
        return;
    }
    let legs = &me.itinerary.legs[me.itinerary.current..];
    let beside = legs
        .iter()
        .map_while(|leg| {
            let offside = rural_offside(network, leg.lane)?;
            Some((offside, me.front_m - leg.start_m))
        })
        .find_map(|(offside, along_m)| {
            let mut ahead = me.street.split_at(offside, along_m).1.iter();
            let body = ahead.find(|body| body.user != me.user && body.is_in_the_way())?;
            Some((body, along_m))
        });
    if let Some((body, along_m)) = beside {
        hang_back(me, body, along_m, QUEUE_MPS, outlook);
    }
}

/// Where a sign bans overtaking, does not pass slower traffic in the next lane either.
fn avoid_overtaking(me: &Situation, lane: LaneId, along_m: f32, outlook: &mut Outlook) {
    /// Only a crawling queue may be passed.
    const QUEUE_MPS: f32 = 4.0;
    let network = me.network();
    let mut bans = network.restrictions_at(lane, along_m.max(0.0), me.profile, me.moment.when);
    let Some(kerbside) = network[lane].on_road().and_then(|place| place.kerbside) else {
        return;
    };
    let mut ahead = me.street.split_at(kerbside, along_m).1.iter();
    if bans.any(|ban| ban.effect == Effect::NoOvertaking)
        && let Some(body) = ahead.find(|body| {
            body.user != me.user && body.is_in_the_way() && body.speed_mps > QUEUE_MPS / 2.0
        })
    {
        hang_back(me, body, along_m, QUEUE_MPS, outlook);
    }
}

/// Slows so as to reach the tail of a vehicle in another lane at its speed, or at `slowest_mps`.
fn hang_back(
    me: &Situation,
    body: &Occupant,
    along_m: f32,
    slowest_mps: f32,
    outlook: &mut Outlook,
) {
    let closing_mps = me.speed_mps - body.speed_mps.max(slowest_mps);
    let closing = Pace {
        speed_mps: closing_mps.max(0.0),
        ..me.pace
    };
    // One that is slower may come up to that speed, but no further.
    let least_mps2 = if closing_mps > 0.0 {
        -me.pace.braking_mps2
    } else {
        -2.0 * closing_mps
    };
    outlook.allow(closing.stop_in(body.tail_m - along_m).max(least_mps2));
}

/// What runs beside a lane or a turn out of town, one lane further from the kerb.
fn rural_offside(network: &Network, lane: LaneId) -> Option<LaneId> {
    let beside = |lane: LaneId| {
        let place = network[lane].on_road()?;
        place.offside.filter(|_| !network[place.road].urban)
    };
    let Some(turn) = network[lane].turn() else {
        return beside(lane);
    };
    let (from, to) = (beside(turn.from)?, beside(turn.to)?);
    let mut turns = network[from].next.iter().copied();
    turns.find(|other| network[*other].turn().is_some_and(|other| other.to == to))
}
