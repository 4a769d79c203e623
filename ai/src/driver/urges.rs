//! How much a driver wants each manoeuvre, from 0 to 1. Its thinker picks the strongest.
//!
//! The bands are safety above 0.9, the law and the route from 0.5, courtesy and progress below
//! that, and plain cruising at the bottom.

use giveway_roads::{ConflictKind, Control, LaneId, UserClass};

use super::lane_choice::WRONG_LANE;
use super::{Driver, Moment, Pace, PlanEnd};
use crate::Manoeuvre;
use crate::junction::Hold;
use crate::traffic::{Presence, Street};

const CRUISE: f32 = 0.1;
const GIVE_WAY: f32 = 0.2;

/// A driver's scores, and what each manoeuvre would act on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Urges {
    pub scores: [f32; Manoeuvre::ALL.len()],
    /// The lane that these were worked out on.
    from: Option<LaneId>,
    for_route: Option<LaneId>,
    faster: Option<LaneId>,
    inner: Option<LaneId>,
    pub let_out_at: Option<LaneId>,
}

impl Urges {
    /// The lane that a manoeuvre makes for, unless the driver has since left the one it thought on.
    pub(super) fn lane_for(&self, manoeuvre: Manoeuvre, now_on: LaneId) -> Option<LaneId> {
        let lane = match manoeuvre {
            Manoeuvre::ChangeLane => self.for_route,
            Manoeuvre::Overtake => self.faster,
            _ => self.inner,
        };
        lane.filter(|_| self.from == Some(now_on))
    }

    fn set(&mut self, manoeuvre: Manoeuvre, score: f32) {
        self.scores[manoeuvre as usize] = score;
    }
}

impl Driver {
    pub fn weigh_manoeuvres(&mut self, street: &Street, moment: &Moment) {
        let mut urges = Urges {
            from: Some(self.leg().lane),
            ..Urges::default()
        };
        urges.set(Manoeuvre::Cruise, CRUISE);
        self.weigh_safety(&mut urges);
        self.weigh_lanes(&mut urges, street, moment);
        self.weigh_junction(&mut urges, street, moment);
        self.weigh_passing(&mut urges, street, moment);
        if urges.let_out_at.is_none() {
            self.conduct.held_back_s = 0.0;
        }
        self.urges = urges;
    }

    fn weigh_safety(&self, urges: &mut Urges) {
        /// A siren that has not got by in this time cannot, so it is better to drive on.
        const LONGEST_MAKE_WAY_S: f32 = 20.0;
        let conduct = &self.conduct;
        if conduct.shaken_s > 0.0 {
            urges.set(Manoeuvre::StopAfterCrash, 1.0);
        }
        if self.mood.alarmed_s > 0.0 {
            urges.set(Manoeuvre::Evade, 0.97);
        }
        if conduct.hears_siren_s > 0.0 && conduct.made_way_s < LONGEST_MAKE_WAY_S {
            urges.set(Manoeuvre::MakeWay, 0.94);
        }
        if conduct.stop.is_some_and(|stop| {
            stop.lane == self.leg().lane
                && stop.along_m - self.along_m() < 25.0 + 5.0 * self.speed_mps
        }) {
            urges.set(Manoeuvre::PullUp, 0.92);
        }
    }

    fn weigh_lanes(&mut self, urges: &mut Urges, street: &Street, moment: &Moment) {
        let (leg, atlas) = (self.leg(), moment.atlas);
        let (lane, step) = (leg.lane, leg.step);
        let lanes = &atlas.router(self.gauge())[self.itinerary.route[step]].lanes;
        let Some(own) = lanes
            .iter()
            .take(super::lane_choice::MOST_LANES)
            .position(|member| *member == lane)
            .filter(|_| lanes.len() > 1)
        else {
            return;
        };
        let costs = match self.itinerary.lane_costs {
            Some((known, costs)) if known == step => costs,
            _ => {
                self.itinerary
                    .lane_costs
                    .insert((step, self.itinerary.costs_of_staying(step, atlas)))
                    .1
            }
        };
        let count = lanes.len().min(costs.len());
        let to_end_m = self.to_lane_end_m();
        let with_changes = |index: &usize| costs[*index] + 0.25 * index.abs_diff(own) as f32;
        let best = (0..count)
            .min_by(|a, b| with_changes(a).total_cmp(&with_changes(b)))
            .unwrap_or(own);
        let notice_m =
            |changes: usize| (80.0 + 14.0 * self.outlook.wanted_mps) * (0.5 + 0.5 * changes as f32);
        if best != own && to_end_m < notice_m(best.abs_diff(own)) {
            let urgency = 1.0 - to_end_m / notice_m(best.abs_diff(own));
            urges.for_route = Some(lanes[if best > own { own + 1 } else { own - 1 }]);
            urges.set(
                Manoeuvre::ChangeLane,
                if costs[own] >= WRONG_LANE { 0.55 } else { 0.3 } + 0.25 * urgency,
            );
        }
        let called_to = self
            .conduct
            .stop
            .filter(|stop| stop.reason == super::StopReason::Call);
        if let Some(kerbside) =
            called_to.and_then(|stop| lanes.iter().position(|lane| *lane == stop.lane))
        {
            urges.for_route = (own > kerbside).then(|| lanes[own - 1]);
            urges.set(
                Manoeuvre::ChangeLane,
                if own > kerbside { 0.8 } else { 0.0 },
            );
        }
        if self.conduct.cuts_into.is_some() {
            urges.for_route = self.conduct.cuts_into;
            urges.set(Manoeuvre::ChangeLane, 0.9);
        }
        if self.conduct.settling_in_lane_s > 0.0
            || self.is_tailing()
            || self.conduct.stop.is_some()
            || self.room_to_change_m().is_none()
        {
            return;
        }
        let suits_route = |index: usize| {
            costs[index] <= costs[own] + 0.3 || to_end_m > 1.3 * notice_m(best.abs_diff(index))
        };
        let inner = own
            .checked_sub(1)
            .filter(|index| suits_route(*index))
            .map(|index| lanes[index]);
        let outer = Some(own + 1)
            .filter(|index| {
                *index < count && suits_route(*index) && self.class != UserClass::Bicycle
            })
            .map(|index| lanes[index]);
        self.weigh_neighbours(inner, outer, urges, street, moment);
    }

    /// MOBIL: a lane is worth what the driver gains there, less a share of what it costs the one behind.
    fn weigh_neighbours(
        &self,
        inner: Option<LaneId>,
        outer: Option<LaneId>,
        urges: &mut Urges,
        street: &Street,
        moment: &Moment,
    ) {
        const WORTH_IT_MPS2: f32 = 0.35;
        let network = moment.atlas.network();
        let urban = network[network.road_of(self.leg().lane)].urban;
        // A far-sighted driver sees a slower vehicle or a longer queue before it has to brake for it.
        let pace = Pace {
            headway_s: 2.5,
            braking_mps2: 1.0,
            ..self.pace(moment)
        };
        let prospect = |lane: LaneId, along_m: f32| {
            let leader = street
                .split_at(lane, along_m)
                .1
                .iter()
                .find(|body| body.user != self.user && body.is_in_the_way());
            let ceiling_mps2 = if self.speed_mps < 1.0 { 1.0 } else { 0.3 };
            leader.map_or(ceiling_mps2, |body| {
                pace.follow(
                    body.tail_m
                        - along_m
                        - if body.presence == Presence::Traffic {
                            0.0
                        } else {
                            6.0
                        },
                    body.speed_mps,
                )
                .min(ceiling_mps2)
            })
        };
        let here_mps2 = prospect(self.leg().lane, self.along_m());
        let gain = |lane: LaneId| {
            let along_m = self.along_neighbour_m(lane, moment);
            let slot = self.slot(lane, along_m, &self.pace(moment), street, moment);
            let is_stuck = self.mood.kept_waiting_s > 2.0 || self.is_behind_obstruction();
            (slot.is_safe || is_stuck).then(|| {
                prospect(lane, along_m) - here_mps2
                    + if is_stuck {
                        0.5
                    } else {
                        self.temperament.courtesy * slot.follower_mps2
                    }
            })
        };
        let inner_gain = inner.and_then(|lane| Some((lane, gain(lane)?)));
        let is_held_back = here_mps2 < 0.0;
        let outer_gain = outer
            .filter(|_| is_held_back || self.speed_mps < 1.0)
            .and_then(|lane| Some((lane, gain(lane)?)));
        let may_pass_inside = urban || network.code.kerbside_passing;
        let options = outer_gain
            .into_iter()
            .chain(inner_gain.filter(|_| may_pass_inside));
        if let Some((lane, gain_mps2)) = options
            .max_by(|a, b| a.1.total_cmp(&b.1))
            // Round a ring the lanes differ in length, and a car that swings across clips the one ahead.
            .filter(|(_, gain_mps2)| *gain_mps2 > WORTH_IT_MPS2 && self.leg().gist.ring.is_none())
        {
            urges.faster = Some(lane);
            urges.set(Manoeuvre::Overtake, 0.25 + 0.1 * gain_mps2.min(2.0));
        }
        let prompted = self.mood.prompted_s > 0.0;
        if let Some((lane, _)) = inner_gain.filter(|(_, gain_mps2)| {
            *gain_mps2 > if prompted { -1.5 } else { -0.05 } && self.speed_mps > 4.0
        }) {
            urges.inner = Some(lane);
            urges.set(Manoeuvre::KeepIn, if prompted { 0.5 } else { 0.22 });
        }
    }

    fn is_behind_obstruction(&self) -> bool {
        self.outlook.leader.is_some_and(|leader| {
            leader.body.presence == Presence::Obstruction
                && leader.gap_m < 15.0 + 3.0 * self.speed_mps
        })
    }

    fn weigh_junction(&self, urges: &mut Urges, street: &Street, moment: &Moment) {
        /// On a faster road than this, nobody stops to wait for a lane.
        const NO_STOPPING_MPS: f32 = 19.0;
        const WAIT_FOR_LANE_S: f32 = 9.0;

        const WAIT_IN_A_QUEUE_S: f32 = 35.0;
        if self.itinerary.end == PlanEnd::WrongLane && self.outlook.line.is_none() {
            let to_end_m = self.itinerary.last_leg().end_m - self.front_m;
            let is_near =
                to_end_m < self.pace(moment).deciding_distance_m() + 2.0 * self.size.length_m + 8.0;
            let on_it = self.itinerary.current + 1 == self.itinerary.legs.len();
            let too_late = on_it
                && self.itinerary.current == 0
                && !self.is_shifting()
                && self.room_to_change_m().is_none();
            let too_fast = on_it
                && self.outlook.wanted_mps > NO_STOPPING_MPS
                && self.speed_mps > 10.0
                && self.speed_mps < 0.6 * self.outlook.wanted_mps;
            let cannot_start = self.standing_s > 1.0 && self.room_to_change_m().is_none();
            let has_other_ways = moment
                .atlas
                .router(self.gauge())
                .exits(moment.atlas.network(), self.itinerary.last_leg().lane)
                .next()
                .is_some();
            if is_near
                && has_other_ways
                && (too_late || too_fast || cannot_start || self.standing_s > WAIT_FOR_LANE_S)
            {
                urges.set(Manoeuvre::Reroute, 0.85);
            }
        }
        let may_rethink = self.conduct.settling_on_route_s == 0.0 && self.standing_s > 0.0;
        if may_rethink
            && self.held_up_s > WAIT_IN_A_QUEUE_S
            && self.itinerary.end != PlanEnd::WrongLane
            && self.outlook.hold != Some(Hold::Light)
        {
            urges.set(Manoeuvre::Reroute, 0.42);
        }

        match self.outlook.hold {
            _ if may_rethink && self.is_shut_out(moment) => urges.set(Manoeuvre::Reroute, 0.85),
            Some(Hold::Gap | Hold::Sign) => {
                urges.set(Manoeuvre::GiveWay, GIVE_WAY);
                urges.set(
                    Manoeuvre::PushIn,
                    (GIVE_WAY * self.at_line_s / (3.0 * self.temperament.patience_s)).min(0.4),
                );
            }
            _ => {}
        }
        if let Some((turn, distance_m)) = self
            .outlook
            .line
            .filter(|(turn, _)| Some(*turn) != self.conduct.gave_up_at)
        {
            let plea = self.plea_at(turn, distance_m, street, moment);
            if plea > 1.0 {
                urges.let_out_at = Some(turn);
                urges.set(Manoeuvre::LetOut, (0.3 + 0.1 * plea).min(0.88));
            }
        }
    }

    /// Whether it has waited at the line for so long that any other turn would be better.
    pub(super) fn is_shut_out(&self, moment: &Moment) -> bool {
        const WAIT_FOR_ROOM_S: f32 = 20.0;
        /// Standing on a ring stops everyone, so it is better to go round again.
        const WAIT_ON_A_RING_S: f32 = 6.0;
        /// By now it would have booked its turn, unless a queue were standing across it.
        const WAIT_FOR_GAP_S: f32 = 90.0;
        /// A detour that led back here would do so again. Staying, the driver comes to be let in.
        const WAIT_AFTER_A_DETOUR_S: f32 = 120.0;
        let has_come_back = self
            .outlook
            .line
            .is_some_and(|(turn, _)| Some(turn) == self.conduct.shut_out_of);
        self.at_line_s
            > match self.outlook.hold {
                Some(Hold::Room) if moment.atlas[self.leg().lane].ring.is_some() => {
                    WAIT_ON_A_RING_S
                }
                Some(Hold::Room) if has_come_back => WAIT_AFTER_A_DETOUR_S,
                Some(Hold::Room) => WAIT_FOR_ROOM_S,
                Some(Hold::Gap) => WAIT_FOR_GAP_S,
                _ => f32::INFINITY,
            }
    }

    /// How strongly someone waiting at a turn's junction calls on this driver's courtesy; over 1 is enough.
    pub(crate) fn plea_at(
        &self,
        lane: LaneId,
        distance_m: f32,
        street: &Street,
        moment: &Moment,
    ) -> f32 {
        /// Anyone lets out a driver who has been held up this long; the courteous do so sooner.
        const UNBEARABLE_S: f32 = 60.0;
        const FASTEST_MPS: f32 = 23.0;
        let Some(turn) = moment.atlas.network()[lane].turn() else {
            return 0.0;
        };
        if distance_m > 60.0 + 3.0 * self.speed_mps
            || self.speed_mps > FASTEST_MPS
            || self.outlook.hold == Some(Hold::Light)
        {
            return 0.0;
        }
        let at_lights = matches!(turn.control, Control::Signal(_));
        let pleas = turn
            .conflicts
            .iter()
            .filter(|conflict| conflict.kind != ConflictKind::Diverge)
            .filter_map(|conflict| {
                let waiting = street
                    .approaching(conflict.other)
                    .filter(|waiting| waiting.pleading_s > self.pressure_s + 5.0)?;
                let would_help = match waiting.hold {
                    Some(Hold::Gap | Hold::Sign) => conflict.gives_way.is_none(),
                    Some(Hold::Room) => conflict.kind == ConflictKind::Merge,
                    _ => false,
                };
                would_help.then_some(waiting.pleading_s)
            });
        // It costs a crawling driver little, so it is quicker to offer. At lights everyone gets a turn anyway.
        let bearable_s = UNBEARABLE_S
            * (1.0 - 0.7 * self.temperament.courtesy)
            * if at_lights {
                2.0
            } else if self.speed_mps < 4.0 {
                0.4
            } else {
                1.0
            };
        pleas.fold(0.0, f32::max) / bearable_s
            * if self.manoeuvre == Manoeuvre::LetOut {
                3.0
            } else {
                1.0
            }
    }

    fn weigh_passing(&self, urges: &mut Urges, street: &Street, moment: &Moment) {
        let Some(leader) = self.outlook.leader else {
            return;
        };
        let has_waited = leader.body.speed_mps < 1.0
            && self.mood.kept_waiting_s > self.temperament.patience_s + 2.0;
        let is_worth_it = self.is_behind_obstruction()
            || has_waited
            || (self.conduct.siren && leader.body.speed_mps < 1.0);
        if is_worth_it
            && !self.is_tailing()
            && self.class != UserClass::Bicycle
            && self.conduct.stop.is_none()
            && self.plan_pass(&leader, street, moment).is_some()
        {
            urges.set(Manoeuvre::GoRound, 0.48);
        }
    }
}
