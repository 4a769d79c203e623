//! Asking for a claim, keeping it, and giving it up.

use giveway_roads::{ConflictKind, Movement, Turn};

use super::bid::Bid;
use super::control::{Leave, SIGHT_M, runs_red};
use super::inside::keep_clear_of_crossers;
use crate::atlas::Gauge;
use crate::decide::intent::{Intent, Request};
use crate::decide::road::mind_the_road;
use crate::decide::situation::Situation;
use crate::driver::{Claim, Leader};
use crate::pace::{EMERGENCY_BRAKING_MPS2, STANDING_GAP_M};
use crate::street::{Crosser, CrossingUse, Hold};

/// A driver who stands this long short of a line gives its claim up.
const HELD_BACK_S: f32 = 1.0;
/// A long vehicle that is turning round swings back over this much of the lane that it came by.
const ROOM_TO_TURN_M: f32 = 6.0;

enum Outcome {
    Keep(Claim),
    /// A new claim on these terms, last in the order.
    Ask(Claim),
    /// Stay behind the line; without a reason while it is too far off to decide.
    Wait(Option<Hold>),
}

/// Deals with the turn at leg `index`. True if the driver may go through to its far end.
pub(in crate::decide) fn negotiate(
    me: &Situation,
    index: usize,
    intent: &mut Intent,
) -> Result<bool, Request> {
    let (leg, outlook) = (&me.itinerary.legs[index], &mut intent.outlook);
    let distance_m = leg.start_m - me.front_m;
    let outcome = if let Some(outcome) = at_a_glance(me, index, distance_m) {
        outcome
    } else if let Some(turn) = me.network()[leg.lane].turn() {
        let bid = Bid {
            me,
            leader: outlook.leader.as_ref(),
            index,
            leg,
            turn,
            distance_m,
        };
        leg.claim
            .map_or_else(|| bid.request(), |claim| bid.review(claim))
    } else {
        return Ok(true);
    };
    let claim = match outcome {
        Outcome::Ask(terms) => return Err(Request::Turn(index, terms)),
        Outcome::Wait(hold) => {
            (intent.waits_at, outlook.line, outlook.hold) =
                (Some(index), Some((leg.lane, distance_m)), hold);
            outlook.stop_before(distance_m, &me.pace);
            let is_u_turn = |turn: &Turn| turn.movement == Movement::UTurn;
            if hold.is_some()
                && outlook
                    .leader
                    .is_some_and(|leader| Gauge::of(leader.body.length_m()).is_long())
                && me.network()[leg.lane].turn().is_some_and(is_u_turn)
            {
                outlook.allow(
                    me.pace
                        .stop_in(distance_m - ROOM_TO_TURN_M)
                        .max(-me.pace.braking_mps2),
                );
            }
            return Ok(false);
        }
        Outcome::Keep(claim) => claim,
    };
    if claim.is_booking {
        outlook.hold = Some(Hold::Gap);
        outlook.stop_before(distance_m, &me.pace);
        return Ok(false);
    }
    keep_clear_of_crossers(me, leg, claim, outlook);
    if claim.reach_m.is_finite() {
        outlook.hold = Some(Hold::Gap);
        // Stopping nearer than usual puts the bumper over the line even where there is little room.
        outlook.stop_before(distance_m + claim.reach_m + 0.4, &me.pace);
        mind_the_road(me, index, outlook);
    }
    Ok(claim.reach_m.is_infinite())
}

/// The outcome, where it is plain without a look at the junction. For most drivers it is, most of the time.
fn at_a_glance(me: &Situation, index: usize, distance_m: f32) -> Option<Outcome> {
    let leg = &me.itinerary.legs[index];
    let is_over_line = index <= me.itinerary.current;
    match leg.claim {
        Some(claim) => {
            let is_whole = claim.reach_m.is_infinite() && !claim.is_booking;
            let is_edging_out = leg.facts.gives_way && me.body.is_some();
            (is_over_line && is_whole && me.standing_s == 0.0 && !is_edging_out)
                .then_some(Outcome::Keep(claim))
        }
        None if is_over_line => None,
        None if leg.facts.has_light && !leg.is_green => {
            let may_go_anyway = leg.is_flashing
                || me.at_line_s > 0.0 && leg.facts.indicator == Some(me.moment.kerbside());
            (!may_go_anyway && !runs_red(me, distance_m))
                .then_some(Outcome::Wait(Some(Hold::Light)))
        }
        None => (distance_m > me.deciding_m.max(SIGHT_M)).then_some(Outcome::Wait(None)),
    }
}

impl Bid<'_> {
    /// Whether standing in this turn would keep others from theirs.
    fn minds_the_exit(&self) -> bool {
        let facts = &self.leg.facts;
        facts.guarded || facts.leaves_ring || self.swings_wide()
    }

    /// Where nothing crosses, a claim is a formality, unless the vehicle ahead may itself be waiting.
    fn has_to_ask(&self) -> bool {
        let is_long = |leader: &Leader| Gauge::of(leader.body.length_m()).is_long();
        self.minds_the_exit()
            || self
                .leader
                .is_some_and(|leader| is_long(leader) || leader.body.speed_mps < 1.0)
    }

    fn request(&self) -> Outcome {
        // Only a physical car can find itself here, and then it had better get out of the way.
        if self.is_over_line() {
            return Outcome::Ask(Claim::WHOLE_TURN);
        }
        let leave = match self.leave_to_cross() {
            Ok(leave) => leave,
            Err(hold) => return Outcome::Wait(Some(hold)),
        };
        if !self.is_due() || self.me.activity.is_out_of_line() {
            return Outcome::Wait(None);
        }
        if !self.has_to_ask()
            && self
                .me
                .street
                .crossers(self.turn.junction)
                .iter()
                .all(|crosser| !crosser.swings_wide)
        {
            return Outcome::Ask(Claim::WHOLE_TURN);
        }
        match self.obstacle(leave) {
            None => Outcome::Ask(Claim {
                against_red: leave.against_red,
                ..Claim::WHOLE_TURN
            }),
            Some(Hold::Gap) => match self
                .me
                .atlas()
                .details(self.leg.lane)
                .waiting_place_m
                .filter(|reach_m| leave.on_green && self.may_wait_inside(*reach_m))
            {
                Some(reach_m) => Outcome::Ask(Claim {
                    reach_m,
                    ..Claim::WHOLE_TURN
                }),
                None if self.may_book(leave) => Outcome::Ask(Claim {
                    is_booking: true,
                    ..Claim::WHOLE_TURN
                }),
                None => Outcome::Wait(Some(Hold::Gap)),
            },
            hold => Outcome::Wait(hold),
        }
    }

    fn obstacle(&self, leave: Leave) -> Option<Hold> {
        if self.is_queueing(u64::MAX) {
            Some(Hold::Queue)
        } else if self.minds_the_exit() && !self.exit_has_room(u64::MAX) {
            Some(Hold::Room)
        } else if self.holds_back() {
            Some(Hold::Courtesy)
        } else if self.is_behind_a_waiting_turner() || !self.has_gap(leave) {
            Some(Hold::Gap)
        } else {
            None
        }
    }

    fn is_due(&self) -> bool {
        self.distance_m <= self.me.deciding_m
    }

    /// Whether a claim still stands, and whether a wait inside the junction can end.
    fn review(&self, claim: Claim) -> Outcome {
        if claim.is_booking {
            return match self.leave_to_cross() {
                Ok(_) if !self.exit_has_room(claim.order) => Outcome::Wait(Some(Hold::Room)),
                Ok(leave) if !leave.against_red && self.has_gap(leave) => {
                    Outcome::Ask(Claim::WHOLE_TURN)
                }
                Ok(leave) if self.may_book(leave) => Outcome::Keep(claim),
                leave => Outcome::Wait(Some(leave.err().unwrap_or(Hold::Gap))),
            };
        }
        // Whatever keeps the driver standing back here may itself be waiting for this claim.
        if self.me.standing_s > HELD_BACK_S && !self.is_due() {
            return Outcome::Wait(None);
        }
        if !self.is_over_line() && (self.has_lost_the_junction() || self.waits_in_vain()) {
            return Outcome::Wait(Some(Hold::Gap));
        }
        if !self.is_over_line() && self.has_to_ask() {
            if !claim.against_red && self.must_stop_for_light() {
                return Outcome::Wait(Some(Hold::Light));
            }
            if claim.reach_m.is_infinite() && self.has_lost_its_gap(claim.order) {
                return Outcome::Wait(Some(Hold::Gap));
            }
            if self.has_lost_its_room(claim.order) {
                return Outcome::Wait(Some(Hold::Room));
            }
            if self.is_queueing(claim.order)
                && self.me.pace.braking_to_stop_mps2(self.distance_m) < EMERGENCY_BRAKING_MPS2
            {
                return Outcome::Wait(Some(Hold::Queue));
            }
        }
        if claim.reach_m.is_infinite()
            && self.leg.facts.gives_way
            && self.me.body.is_some()
            && let Some(reach_m) = self.place_to_think_again_m(claim.order)
            && !self.has_gap(self.leave_from_inside())
        {
            return Outcome::Ask(Claim { reach_m, ..claim });
        }
        if self.is_over_line() && self.is_creeping_into_a_swing() {
            return Outcome::Keep(Claim {
                reach_m: claim.reach_m.min(-self.distance_m),
                ..claim
            });
        }
        // Later claims go by one who has stalled. If it were still first when it set off, they would stop across one another.
        if claim.reach_m.is_infinite() && self.is_passed_over_at_a_crossing(claim.order) {
            return Outcome::Ask(claim);
        }
        // Stuck short of every conflict, it lets go of them, since what it waits for may be waiting for them.
        if claim.reach_m.is_infinite() && self.is_stranded_in_the_clear() {
            return Outcome::Ask(Claim {
                reach_m: -self.distance_m,
                ..claim
            });
        }
        if claim.reach_m.is_finite()
            && !self.is_behind_a_waiting_turner()
            && self.has_gap(self.leave_from_inside())
        {
            return Outcome::Ask(Claim::WHOLE_TURN);
        }
        Outcome::Keep(claim)
    }

    /// Whether someone who asked for no claim has gone in where one of the two would sweep the other, while there is still time to stop.
    fn has_lost_the_junction(&self) -> bool {
        const HARD_BRAKING_MPS2: f32 = 5.0;
        let is_first = |crosser: &Crosser| {
            let time_s = |distance_m: f32, speed_mps: f32| distance_m / speed_mps.max(1.0);
            time_s(-crosser.front_m, crosser.speed_mps) < time_s(self.distance_m, self.me.speed_mps)
        };
        self.me.pace.braking_to_stop_mps2(self.distance_m - 0.3) < HARD_BRAKING_MPS2
            && (self.met_in_a_swing())
                .any(|crosser| crosser.is_guessed() && !crosser.is_booking && is_first(crosser))
    }

    /// Whether someone has long stood across its turn. Without its claim, the driver is free to choose another.
    fn waits_in_vain(&self) -> bool {
        const LONG_S: f32 = 45.0;
        self.me.standing_s > LONG_S
            && (self.rivals()).any(|rival| {
                rival.standing_s > LONG_S && rival.front_m > 0.0 && !rival.is_waiting_inside()
            })
    }

    /// Whether a long vehicle that asked for no claim is swinging by, and the driver is slow enough to stay where it is.
    fn is_creeping_into_a_swing(&self) -> bool {
        const CREEPING_MPS: f32 = 2.0;
        self.me.speed_mps < CREEPING_MPS
            && self.me.body.is_some()
            && !self.swings_wide()
            && self.met_in_a_swing().any(|crosser| {
                crosser.is_guessed() && crosser.front_m > 0.0 && crosser.speed_mps > 0.5
            })
    }

    /// Whether the queue beyond has closed up since the claim was given, while there is still time to stop.
    fn has_lost_its_room(&self, order: u64) -> bool {
        const CRAWLING_MPS: f32 = 4.0;
        const FIRM_BRAKING_MPS2: f32 = 3.5;
        self.leader.is_some_and(|leader| {
            leader.body.speed_mps < CRAWLING_MPS && leader.gap_m > self.distance_m
        }) && self.me.pace.braking_to_stop_mps2(self.distance_m - 0.3) < FIRM_BRAKING_MPS2
            && self.minds_the_exit()
            && !self.exit_has_room(order)
    }

    /// Whether it is long kept waiting by people who cross before any conflict, and another has claimed a turn since.
    fn is_passed_over_at_a_crossing(&self, order: u64) -> bool {
        const KEPT_S: f32 = 10.0;
        let (street, front_m) = (self.me.street, -self.distance_m);
        let mut crossings = self.me.atlas().details(self.leg.lane).crossings.iter();
        self.me.standing_s > KEPT_S
            && crossings.any(|(crossing, at_m)| {
                street.crossings[crossing.index()] == CrossingUse::InUse && at_m.start > front_m
            })
            && (self.turn.conflicts.iter()).all(|conflict| {
                conflict.kind == ConflictKind::Diverge || conflict.own_m.start > front_m
            })
            && (self.rivals()).any(|rival| {
                rival.order > order && !rival.is_guessed() && rival.standing_s < KEPT_S
            })
    }

    fn is_stranded_in_the_clear(&self) -> bool {
        const STRANDED_S: f32 = 15.0;
        let mut conflicts = self
            .turn
            .conflicts
            .iter()
            .filter(|conflict| conflict.kind != ConflictKind::Diverge);
        self.me.standing_s > STRANDED_S
            && self.is_over_line()
            && self.is_behind_a_waiting_turner()
            && conflicts.all(|conflict| conflict.own_m.start > -self.distance_m)
    }

    /// Whether the vehicle ahead has to cross this line first and holds no claim earlier than `order`.
    /// A claim held behind it could not be used, and those who waited for it might be in that vehicle's way.
    fn is_queueing(&self, order: u64) -> bool {
        /// An outsider moving faster than this is taken to be going through.
        const GOING_MPS: f32 = 2.5;
        let Some(leader) = self.leader else {
            return false;
        };
        let to_its_front_m = leader.gap_m + leader.body.length_m();
        if leader.body.presence.is_outsider() || leader.body.open_m == 0.0 {
            return leader.gap_m < self.distance_m + 1.0 && leader.body.speed_mps < GOING_MPS;
        }
        if leader.body.standing_s > HELD_BACK_S
            && leader.gap_m < self.distance_m + STANDING_GAP_M
            && self.me.speed_mps < GOING_MPS
        {
            return true;
        }
        if to_its_front_m > self.distance_m {
            return false;
        }
        match self
            .me
            .street
            .crossers(self.turn.junction)
            .iter()
            .find(|crosser| crosser.user == leader.body.user)
        {
            Some(crosser) => crosser.order > order,
            None => to_its_front_m + leader.body.open_m < self.distance_m + 1.0,
        }
    }
}
