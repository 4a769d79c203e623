//! Carrying out the manoeuvre that the driver's thinker chose.

use giveway_roads::{LaneId, UserClass};
use giveway_sim::TRAFFIC_STEP_S;

use super::{Driver, Moment, PlanEnd, Stop, StopReason};
use crate::Manoeuvre;
use crate::junction::{Hold, Room};
use crate::traffic::{Navigator, Street};

/// How long a driver keeps a lane, or a route, before it thinks of another.
const SETTLE_IN_LANE_S: f32 = 5.0;
const SETTLE_ON_ROUTE_S: f32 = 12.0;
const BUS_DWELL_S: f32 = 12.0;

/// What a driver has in hand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Conduct {
    /// The lane that it is signalling for, and whether it depends on being let in.
    pub moving_over: Option<LaneId>,
    pub needs_the_lane: bool,
    pub signalled_s: f32,
    pub settling_in_lane_s: f32,
    pub settling_on_route_s: f32,
    /// The turn that it is staying out of, to let someone else go.
    pub holds_back_at: Option<LaneId>,
    /// The last turn at which it waited for someone in vain.
    pub gave_up_at: Option<LaneId>,
    pub held_back_s: f32,
    /// The last turn beyond which it found no room.
    pub shut_out_of: Option<LaneId>,
    /// The last lane on which it gave up the turn that it had planned.
    pub gave_up_lane: Option<LaneId>,
    pub stop: Option<Stop>,
    /// The place at the kerb that it has been sent to.
    pub call: Option<giveway_roads::LaneSpot>,
    /// The last lane whose bus stop it has planned for.
    pub served: Option<LaneId>,
    /// Whether it is at the kerb, where traffic can pass it, and whether it is trying to leave.
    pub aside: bool,
    pub rejoining: bool,
    pub has_parked: bool,
    /// How much longer it stays where a crash left it.
    pub shaken_s: f32,
    /// How much longer it heeds a siren behind it, and how long it has done so.
    pub hears_siren_s: f32,
    pub made_way_s: f32,
    pub siren: bool,
    /// What its work asks of it, if it drives a police car.
    pub duty: Option<super::Duty>,
    /// Whether the police are signalling it to stop.
    pub is_wanted: bool,
    pub runs_next_red: bool,
    /// A lane that it will take whether or not the gap is polite.
    pub cuts_into: Option<LaneId>,
    pub forgets_to_signal: bool,
}

impl Conduct {
    pub(super) fn changed_lane(&mut self) {
        (
            self.moving_over,
            self.cuts_into,
            self.signalled_s,
            self.settling_in_lane_s,
        ) = (None, None, 0.0, SETTLE_IN_LANE_S);
        self.stop = None;
    }

    fn count_down(&mut self) {
        for timer_s in [
            &mut self.settling_in_lane_s,
            &mut self.settling_on_route_s,
            &mut self.shaken_s,
            &mut self.hears_siren_s,
        ] {
            *timer_s = (*timer_s - TRAFFIC_STEP_S).max(0.0);
        }
        self.made_way_s = if self.hears_siren_s > 0.0 {
            self.made_way_s + TRAFFIC_STEP_S
        } else {
            0.0
        };
    }
}

impl Driver {
    /// Acts on the present manoeuvre for one step, after the reflexes have had their say.
    pub fn carry_out(&mut self, street: &mut Street, navigator: &mut Navigator, moment: &Moment) {
        self.conduct.count_down();
        if self.leg().is_turn {
            (
                self.conduct.stop,
                self.conduct.cuts_into,
                self.conduct.runs_next_red,
            ) = (None, None, false);
        }
        self.react(street, moment);
        self.keep_to_duty(moment);
        self.make_the_call(navigator, moment);
        (
            self.conduct.moving_over,
            self.conduct.holds_back_at,
            self.conduct.rejoining,
        ) = (None, None, false);
        let mut stays_aside = self.class == UserClass::Bicycle && self.keep_to_cycle_lane(moment);
        match self.manoeuvre {
            // Giving way and pushing in differ from cruising only in the gaps that the driver will take.
            Manoeuvre::Cruise | Manoeuvre::GiveWay | Manoeuvre::PushIn => {}
            Manoeuvre::ChangeLane | Manoeuvre::Overtake | Manoeuvre::KeepIn => {
                if let Some(target) = self.urges.lane_for(self.manoeuvre, self.leg().lane) {
                    self.conduct.needs_the_lane =
                        self.manoeuvre == Manoeuvre::ChangeLane || self.speed_mps < 1.0;
                    self.move_over(target, street, moment);
                }
            }
            Manoeuvre::LetOut => self.let_out(),
            Manoeuvre::GoRound => self.begin_pass(street, moment),
            Manoeuvre::Reroute => self.find_another_way(street, navigator, moment),
            Manoeuvre::PullUp => {
                self.pull_up(&self.pace(moment), moment);
                stays_aside = true;
            }
            Manoeuvre::MakeWay => {
                self.make_way(&self.pace(moment), moment);
                stays_aside = true;
            }
            Manoeuvre::Evade => {
                self.swerve(moment);
                stays_aside = true;
            }
            Manoeuvre::StopAfterCrash => {
                self.outlook.allow(-4.0);
                stays_aside = true;
            }
        }
        if self.pass.is_some() {
            self.continue_pass(&self.pace(moment), street, moment);
        } else if !stays_aside
            && (self.conduct.aside || self.shift.to_left_m != self.home_left_m(moment))
        {
            self.rejoin(&self.pace(moment), street, moment);
        }
        if self.conduct.moving_over.is_none() && !self.conduct.rejoining {
            self.conduct.signalled_s = 0.0;
        }
        if self.class == UserClass::Bus && self.body.is_none() {
            self.plan_bus_stop(moment);
        }
    }

    fn let_out(&mut self) {
        /// How long a driver stands for someone who does not take the offer.
        const LONGEST_OFFER_S: f32 = 7.0;
        let turn = self.outlook.line.map(|(turn, _)| turn);
        if self.conduct.held_back_s == 0.0 {
            self.mood.flash();
        }
        self.conduct.held_back_s +=
            if self.standing_s > 0.0 && self.outlook.hold == Some(Hold::Courtesy) {
                TRAFFIC_STEP_S
            } else {
                1e-3
            };
        if self.conduct.held_back_s > LONGEST_OFFER_S {
            self.conduct.gave_up_at = turn;
        }
        self.conduct.holds_back_at = turn.filter(|turn| {
            Some(*turn) == self.urges.let_out_at && Some(*turn) != self.conduct.gave_up_at
        });
    }

    /// Gives up on a lane that it cannot reach or a road that is full, or looks for a way round a jam.
    fn find_another_way(&mut self, street: &Street, navigator: &mut Navigator, moment: &Moment) {
        let last = self.itinerary.committed();
        self.conduct.gave_up_lane = Some(self.itinerary.legs[last].lane);
        let in_wrong_lane =
            self.itinerary.end == PlanEnd::WrongLane && last + 1 == self.itinerary.legs.len();
        if in_wrong_lane {
            self.reroute(last, |_| true, navigator, moment);
        } else if self.itinerary.legs[last].step + 1 == self.itinerary.route.len() {
            self.conduct.settling_on_route_s = SETTLE_ON_ROUTE_S;
        } else if self.conduct.settling_on_route_s == 0.0 && self.standing_s > 0.0 {
            let (length_m, planned) = (self.size.length_m, self.outlook.line.map(|(turn, _)| turn));
            let is_shut_out = self.is_shut_out(moment);
            let has_come_back =
                is_shut_out && std::mem::replace(&mut self.conduct.shut_out_of, planned) == planned;
            // Going round again for an exit that stays full would keep everyone else off a roundabout.
            if has_come_back && moment.atlas[self.leg().lane].ring.is_some() {
                self.leave_the_ring(last, planned, navigator, moment);
                self.conduct.settling_on_route_s = SETTLE_ON_ROUTE_S;
                return;
            }
            self.reroute(
                last,
                |turn| {
                    !is_shut_out
                        || (Some(turn) != planned
                            && Room::exists_after(turn, length_m, street, moment.atlas))
                },
                navigator,
                moment,
            );
            self.conduct.settling_on_route_s = SETTLE_ON_ROUTE_S;
        }
    }

    fn plan_bus_stop(&mut self, moment: &Moment) {
        let lane = self.leg().lane;
        let Some(along_m) = moment.atlas[lane]
            .bus_stop_m
            .filter(|_| self.conduct.served != Some(lane))
        else {
            return;
        };
        self.conduct.served = Some(lane);
        let along_m = along_m.max(self.size.length_m + 2.0);
        let can_stop = along_m - self.along_m() > self.pace(moment).deciding_distance_m();
        if can_stop && along_m + 2.0 * self.size.length_m < moment.atlas[lane].length_m {
            self.conduct.stop = Some(Stop {
                reason: StopReason::BusStop,
                lane,
                along_m,
                kerbward_m: 0.0,
                wait_s: BUS_DWELL_S,
            });
        }
    }
}
