//! Whether a driver who enters a junction will be able to leave it.

use giveway_roads::{Aspect, ConflictKind, Control, LaneId, Movement};

use super::bid::Bid;
use crate::atlas::{Atlas, Gauge};
use crate::driver::{Leg, SHORT_LANE_M};
use crate::pace::STANDING_GAP_M;
use crate::street::{Occupant, Presence, Street};

/// Slower than this, a vehicle is the back of a queue.
const QUEUEING_MPS: f32 = 0.8;
/// A full ring cannot turn, so entries stop at this share of its berths.
const FULLEST_RING: f32 = 0.7;
const QUEUE_NEAR_M: f32 = 20.0;
const STALLED_S: f32 = 10.0;
const LONG_WAIT_S: f32 = 60.0;

impl Bid<'_> {
    /// Whether the driver can count on crossing the line at the end of a short lane, given room beyond.
    /// Otherwise a long junction before that lane would take one vehicle at a time.
    fn expects_to_pass(&self, lane: &Leg, next: &Leg) -> bool {
        const THROUGH_MPS: f32 = 5.0;
        const IN_HAND_S: f32 = 3.0;
        let (atlas, network) = (self.me.atlas(), self.me.network());
        let Some(turn) = network[next.lane].turn() else {
            return false;
        };
        let is_open = match self.me.moment.light(turn) {
            Some(light) => {
                self.leg.facts.has_light
                    && light.aspect == Aspect::Green
                    && light.remaining_s
                        > (next.start_m - self.me.front_m) / THROUGH_MPS + IN_HAND_S
            }
            None => {
                turn.control == Control::Priority
                    && turn.movement != Movement::UTurn
                    && turn
                        .conflicts
                        .iter()
                        .all(|conflict| conflict.kind != ConflictKind::Cross)
                    && self
                        .me
                        .street
                        .crossers(turn.junction)
                        .iter()
                        .all(|crosser| !crosser.swings_wide)
            }
        };
        // A wrong guess leaves the driver standing in the junction, and on a two-way street that locks both ends.
        let nobody_waits = network[network.road_of(lane.lane)].one_way
            && network[lane.lane]
                .next
                .iter()
                .all(|turn| !atlas[*turn].gives_way);
        is_open
            && self.me.gauge() == Gauge::Light
            && nobody_waits
            && atlas[lane.lane].length_m <= SHORT_LANE_M
            && !network[self.turn.junction].keep_clear
    }

    /// Claims from `before` on are not counted, so that a driver who has one does not take its own place for another's.
    pub(super) fn exit_has_room(&self, before: u64) -> bool {
        let atlas = self.me.atlas();
        if let Some(ring) = self
            .leg
            .facts
            .joins_ring
            .filter(|_| self.leg.claim.is_none())
        {
            let most = (atlas.ring_berths[ring.0 as usize] as f32 * FULLEST_RING).max(2.0);
            // One more berth is kept for those who have waited long, or the busiest entry would take every one.
            let kept = if self.me.pressure_s > LONG_WAIT_S {
                1.0
            } else {
                0.0
            };
            if (self.me.street.ring_loads[ring.0 as usize] + 1) as f32 > most + kept {
                return false;
            }
        }
        // Cars take each place in a queue as it comes, so a bus that waited for three in a row would never go.
        let needed_share = match self.me.standing_s {
            _ if self.me.network()[self.turn.junction].keep_clear => 1.0,
            standing_s if standing_s > LONG_WAIT_S && self.is_steered_wide() => 0.5,
            standing_s if standing_s > 2.0 * LONG_WAIT_S && self.me.gauge().is_long() => 0.6,
            _ => 1.0,
        };
        let mut room = Room::beyond(
            self.leg.lane,
            self.me.size.length_m * needed_share,
            before,
            self.me.street,
            atlas,
        );
        let legs = &self.me.itinerary.legs[self.index + 1..];
        let mut must_go_through = false;
        for (offset, leg) in legs.iter().enumerate() {
            if std::mem::take(&mut must_go_through) {
                if !room.through(leg.lane, self.me.street) {
                    return false;
                }
                continue;
            }
            let next = legs.get(offset + 1).filter(|next| next.is_turn);
            // Standing on a lane too short for it, the vehicle would block the junction behind.
            let too_short = atlas[leg.lane].length_m < self.me.size.length_m + 1.0;
            let may_stop_at_end = !leg.is_turn
                && next.is_none_or(|next| {
                    atlas[next.lane].guarded && !too_short && !self.expects_to_pass(leg, next)
                });
            if let Some(verdict) = room.along(leg.lane, may_stop_at_end, self.me.street, atlas) {
                return verdict;
            }
            // The next junction will not let it in to stand there. Waiting outside, with its tail in
            // this one, it would lock both against a driver who does the same the other way.
            // Those with priority are let be: in a small loop, their moving up is what frees it.
            must_go_through = atlas[self.leg.lane].gives_way
                && !leg.is_turn
                && too_short
                && next.is_some_and(|next| {
                    atlas[next.lane].guarded && !self.expects_to_pass(leg, next)
                });
        }
        true
    }
}

/// The search for a place to stand beyond a junction, supposing that everyone ahead closes up.
pub(crate) struct Room {
    /// The vehicle's length with a gap, and how far from the junction it has to get to stand anywhere.
    berth_m: f32,
    needed_m: f32,
    /// The length that those ahead will take up.
    taken_m: f32,
    /// The same for those who are yet to leave the junction, but have leave to go beyond the first lane.
    passing_m: f32,
    /// From the junction to the start of the lane being looked at.
    passed_m: f32,
}

impl Room {
    /// Starts by counting those who were let through the junction towards the same lane.
    fn beyond(turn: LaneId, length_m: f32, before: u64, street: &Street, atlas: &Atlas) -> Self {
        let network = atlas.network();
        let mut room = Self {
            berth_m: length_m + STANDING_GAP_M,
            needed_m: length_m + STANDING_GAP_M,
            taken_m: 0.0,
            passing_m: 0.0,
            passed_m: 0.0,
        };
        let Some(own) = network[turn].turn() else {
            return room;
        };
        for crosser in street
            .crossers(own.junction)
            .iter()
            .filter(|crosser| crosser.order < before)
        {
            let to_exit_m = atlas[crosser.turn].length_m - crosser.front_m;
            let stops_there = crosser.is_waiting_inside()
                || crosser.open_m < to_exit_m + atlas[own.to].length_m + 1.0;
            if to_exit_m >= 0.0
                && network[crosser.turn]
                    .turn()
                    .is_some_and(|theirs| theirs.to == own.to)
            {
                *if stops_there {
                    &mut room.taken_m
                } else {
                    &mut room.passing_m
                } += crosser.length_m + STANDING_GAP_M;
            }
        }
        room
    }

    /// Whether a vehicle of this length could stand on the lane right after a turn.
    pub fn exists_after(turn: LaneId, length_m: f32, street: &Street, atlas: &Atlas) -> bool {
        let to = atlas.network()[turn].turn().map(|turn| turn.to);
        to.and_then(|to| {
            Self::beyond(turn, length_m, u64::MAX, street, atlas).along(to, true, street, atlas)
        }) == Some(true)
    }

    /// Passes over a turn that is no place to stand. False if somebody is standing in it.
    fn through(&mut self, turn: LaneId, street: &Street) -> bool {
        (self.passed_m, self.needed_m) = (0.0, self.berth_m);
        street.on(turn).iter().all(|body| {
            self.taken_m += body.length_m() + STANDING_GAP_M;
            body.speed_mps >= QUEUEING_MPS || !body.is_in_the_way()
        })
    }

    /// The verdict, if this lane settles it.
    fn along(
        &mut self,
        lane: LaneId,
        may_stop_at_end: bool,
        street: &Street,
        atlas: &Atlas,
    ) -> Option<bool> {
        let length_m = atlas[lane].length_m;
        // Only a guarded line ahead has checked that there is room beyond it for those whom it let through.
        let passing_m = std::mem::take(&mut self.passing_m);
        let mut overhang_m = 0.0;
        // A driver keeps off a crossing, so one that is too near to stop short of has to be cleared.
        for (_, at_m) in &atlas.details(lane).crossings {
            if self.passed_m + at_m.start < self.berth_m - STANDING_GAP_M {
                self.needed_m = self.needed_m.max(self.passed_m + at_m.end + self.berth_m);
            }
        }
        if !may_stop_at_end {
            self.taken_m += passing_m;
        }
        // A pass that has come to a stand may be waiting for this very driver to go.
        let is_stalled_pass =
            |body: &Occupant| body.presence == Presence::Borrowed && body.standing_s > STALLED_S;
        let bodies = || {
            (street.on(lane).iter()).filter(|body| body.is_in_the_way() && !is_stalled_pass(body))
        };
        // With a queue standing just beyond, only room that is there counts, and none that may come.
        let is_queue_near = |body: &Occupant| {
            body.standing_s > 0.0 && self.passed_m + body.tail_m < self.needed_m + QUEUE_NEAR_M
        };
        if let Some(last) = bodies().next()
            && bodies().any(is_queue_near)
            && self.passed_m + last.tail_m + last.speed_mps - self.taken_m < self.needed_m
        {
            return Some(false);
        }
        for body in bodies() {
            self.taken_m += body.presence.standing_gap_m() - STANDING_GAP_M;
            if self.passed_m + body.tail_m - self.taken_m >= self.needed_m {
                return Some(true);
            }
            if body.speed_mps < QUEUEING_MPS {
                return Some(false);
            }
            let is_leaving = body.front_m + body.open_m > length_m + 1.0;
            if may_stop_at_end && is_leaving {
                continue;
            }
            if body.front_m <= length_m {
                self.taken_m += body.length_m() + STANDING_GAP_M;
            } else {
                overhang_m = length_m - body.tail_m + STANDING_GAP_M;
            }
        }
        self.passed_m += length_m;
        let fits = self.passed_m + 1.0 - self.taken_m - overhang_m >= self.needed_m;
        // An empty lane takes one vehicle however short it is, or nothing would ever enter it.
        (fits || may_stop_at_end).then_some(fits || self.taken_m == 0.0)
    }
}
