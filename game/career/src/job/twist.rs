//! What happens on the way. Each has a lawful answer, for which the job allows the time.

use bevy::prelude::*;
use giveway_ai::{Hazards, NoPlace};
use giveway_roads::{LaneId, LaneSpot};
use giveway_rules::Statement;
use giveway_sim::Prop;
use rand::Rng;

use super::in_hand::Twisted;
use super::{Offer, Sense, Turn, Upset};
use crate::{CareerNews, JobKind, Office, TwistKind, Work};

/// The chance of one that the driver has never met.
const CHANCE_OF_A_NEW_ONE: f32 = 0.6;
/// For taking in a change of plan.
const TO_THINK_S: f32 = 45.0;
/// The share of the time allowed in which a passenger wants to be there.
const HURRY_SHARE: f32 = 0.5;
/// A passenger asks to be let out within this of the call, at a place that is this far ahead.
const NEARLY_THERE_M: f32 = 350.0;
const JUST_AHEAD_M: f32 = 50.0;
const ASKING_S: f32 = 25.0;
/// They take this long to find their money, which is long enough for a ticket.
const FUMBLING_S: f32 = 14.0;
const FALTERING_POWER_LOSS: f32 = 0.4;
const MENDING_S: f32 = 25.0;
/// An engine that is driven on for this long, past places to stop, is harmed.
const LIMPING_S: f32 = 120.0;
const CLOSED_S: f32 = 240.0;
const CLOSED_BEYOND_M: f32 = 200.0;
const LONGEST_WAY_ROUND_M: f32 = 1000.0;
const HARM_OF_IGNORING: f32 = 0.2;

impl TwistKind {
    fn suits(&self, kind: JobKind) -> bool {
        match self {
            _ if matches!(kind, JobKind::TimedRun | JobKind::Lesson) => false,
            Self::UrgesSpeed | Self::UrgesBadStop => kind == JobKind::Taxi,
            Self::RoadsideCheck | Self::Hazard(_) => true,
            // A long vehicle has few ways round, and few places to stop.
            _ => !matches!(kind, JobKind::Freight | JobKind::Bus),
        }
    }
}

impl Office<'_, '_> {
    /// The id of the twist that is being played out, and how long it has left.
    pub fn twist(&self) -> Option<(&str, &TwistKind, f32)> {
        let twist = self.career.job.as_ref()?.twist.as_ref()?;
        Some((&twist.id, &twist.kind, twist.left_s?))
    }

    /// How far the mending of a breakdown has got, from 0 to 1.
    pub fn mending_share(&self) -> Option<f32> {
        let twist = self.career.job.as_ref()?.twist.as_ref()?;
        (self.is_broken_down() && twist.stood_s > 0.0).then_some(twist.stood_s / MENDING_S)
    }

    pub(super) fn is_broken_down(&self) -> bool {
        matches!(self.twist(), Some((_, TwistKind::Breakdown, _)))
    }

    /// A passenger who has asked for speed does not mind it.
    pub(super) fn unless_asked_for(&self, offences: Vec<Statement>) -> Vec<Statement> {
        let is_hurried = matches!(self.twist(), Some((_, TwistKind::UrgesSpeed, _)));
        let minds = |offence: &Statement| !(is_hurried && offence.rule == "speeding");
        offences.into_iter().filter(minds).collect()
    }

    pub(super) fn draw_twist(&self, offer: &Offer) -> Option<Twisted> {
        let (terms, career) = (self.terms(), &self.career);
        let mut rng = career.dice("twists", offer.id.0.into());
        let car = self.vehicle_for(terms.work(&offer.work)?);
        let frailty = car.past(terms).map_or(1.0, |past| past.breakdowns) * (0.5 + car.wear);
        let mut possible = (terms.twists.iter())
            .filter(|twist| twist.reputation <= career.reputation && twist.kind.suits(offer.kind));
        let twist = possible.find(|twist| {
            let chance = match twist.kind {
                _ if twist.chance > 0.0 && !career.statistics.has_met("event", &twist.id) => {
                    twist.chance.max(CHANCE_OF_A_NEW_ONE)
                }
                TwistKind::Breakdown => twist.chance * frailty,
                _ => twist.chance,
            };
            rng.r#gen::<f32>() < chance
        })?;
        Some(Twisted {
            id: twist.id.clone(),
            kind: twist.kind.clone(),
            after_m: offer.distance_m * rng.gen_range(0.05..0.3),
            left_s: None,
            stood_s: 0.0,
        })
    }

    pub(super) fn play_twist(&mut self, sense: &Sense, work: &Work) -> Option<Turn> {
        /// Looking for a place or a route is too slow for every step.
        const TRIED_EVERY_M: f32 = 30.0;
        let job = self.career.job.as_ref().filter(|job| job.is_laden())?;
        let (mut twist, driven_m) = (job.twist.clone()?, job.driven_m);
        if twist.left_s.is_none()
            && driven_m > twist.after_m
            && !sense.is_at_call
            && !self.is_wanted()
        {
            (twist.left_s, twist.after_m) = (
                self.begin_twist(&twist.kind, work),
                driven_m + TRIED_EVERY_M,
            );
            if twist.left_s.is_some() && twist.kind != TwistKind::RoadsideCheck {
                self.career.statistics.meet("event", &twist.id);
                self.news.send(CareerNews::Twist(twist.id.clone()));
            }
        }
        let turn = twist
            .left_s
            .and_then(|_| self.go_on_with(&mut twist, sense));
        let is_over = twist.left_s.is_some_and(|left_s| left_s <= 0.0);
        self.career.job.as_mut()?.twist = Some(twist);
        if is_over {
            self.end_twist();
        }
        turn
    }

    /// Gives how long it lasts, or none if this is not the moment.
    fn begin_twist(&mut self, kind: &TwistKind, work: &Work) -> Option<f32> {
        let job = self.career.job.as_ref()?;
        let is_last_leg = job.next + 1 == job.offer.calls.len();
        match kind {
            TwistKind::Closure => self.close_a_street().map(|()| CLOSED_S),
            TwistKind::ChangeOfAddress if is_last_leg => self.change_address(work).map(|()| 0.0),
            TwistKind::ExtraStop if is_last_leg => self.add_a_stop(work).map(|()| 0.0),
            TwistKind::UrgesSpeed if is_last_leg => {
                self.say("rider-urges-speed".into());
                Some(HURRY_SHARE * self.career.job.as_ref()?.time_left_s())
            }
            TwistKind::UrgesBadStop if is_last_leg => {
                let is_near =
                    job.call()?.position.truncate().distance(self.position()) < NEARLY_THERE_M;
                self.objection_ahead(JUST_AHEAD_M).filter(|_| is_near)?;
                self.say("rider-urges-bad-stop".into());
                Some(ASKING_S)
            }
            TwistKind::Breakdown => {
                let kerb = self.kerb_ahead()?;
                self.guide_to(kerb);
                self.sap_engine(FALTERING_POWER_LOSS);
                Some(LIMPING_S)
            }
            TwistKind::RoadsideCheck => {
                self.dossier.is_due_a_check = true;
                Some(f32::MAX)
            }
            TwistKind::Hazard(id) => {
                let id = id.clone();
                (self.commands)
                    .queue(move |world: &mut World| world.resource_mut::<Hazards>().ask_for(&id));
                Some(0.0)
            }
            _ => None,
        }
    }

    fn go_on_with(&mut self, twist: &mut Twisted, sense: &Sense) -> Option<Turn> {
        let (user, when) = (self.user(), self.clock.when(&self.weather));
        let is_standing = user.speed_mps.abs() < 0.1;
        let stands_for_it = match twist.kind {
            // The hazard lights tell letting someone out from waiting in a queue.
            TwistKind::UrgesBadStop => {
                is_standing && user.lamps.hazards && self.objection_ahead(0.0).is_some()
            }
            TwistKind::Breakdown => is_standing && self.traffic.gap_to_kerb_m(user, when).is_ok(),
            _ => false,
        };
        twist.stood_s = (twist.stood_s + sense.step_s) * f32::from(stands_for_it);
        let left_s = twist.left_s.as_mut()?;
        *left_s -= sense.step_s * f32::from(!stands_for_it) * (1.0 - self.held_up());
        let mut is_over = false;
        match twist.kind {
            TwistKind::Closure => is_over = !self.guard_closure(),
            TwistKind::UrgesSpeed => {
                self.career.job.as_mut()?.was_bribed = sense.is_at_call && *left_s > 0.0
            }
            TwistKind::UrgesBadStop if twist.stood_s >= FUMBLING_S => {
                self.upset(Upset::BadStop, 0.0);
                let job = self.career.job.as_mut()?;
                job.was_bribed = true;
                return Some(job.make_call());
            }
            TwistKind::Breakdown if twist.stood_s >= MENDING_S => {
                self.sap_engine(-FALTERING_POWER_LOSS);
                self.news.send(CareerNews::Mended);
                is_over = true;
            }
            TwistKind::Breakdown if *left_s <= 0.0 => {
                self.career.garage.driven_mut().wear += 1.0;
                self.upset(Upset::DroveOn, HARM_OF_IGNORING);
            }
            TwistKind::RoadsideCheck if self.is_wanted() => {
                if !self.dossier.is_due_a_check {
                    self.career.statistics.meet("event", &twist.id);
                }
                is_over = true;
            }
            _ => {}
        }
        if is_over {
            *left_s = 0.0;
        }
        None
    }

    pub(super) fn end_twist(&mut self) {
        let twist = self.career.job.as_mut().and_then(|job| job.twist.take());
        self.dossier.is_due_a_check = false;
        if self.place.closed.take().is_some() {
            self.traffic.close_street(None);
        }
        if let Some(kerb) = twist.and(self.next_kerb()) {
            self.guide_to(kerb);
        }
    }

    fn sap_engine(&mut self, power_loss: f32) {
        let damage = &mut self.career.garage.driven_mut().damage;
        damage.power_loss = (damage.power_loss + power_loss).clamp(0.0, 0.7);
        self.write_vehicle();
    }

    /// Whether a crossing, a junction or a ban on stopping lies so far along the driver's lane.
    fn objection_ahead(&self, ahead_m: f32) -> Option<NoPlace> {
        let (user, when) = (self.user(), self.clock.when(&self.weather));
        let at = user.on_lane?;
        let along_m = at.along_m + ahead_m;
        let spot = (along_m < self.town.network[at.lane].length_m()).then_some(LaneSpot {
            lane: at.lane,
            along_m,
        })?;
        let objection = (self.traffic).objection_at(spot, user.size.length_m, user.profile(), when);
        objection
            .filter(|why| matches!(why, NoPlace::Crossing | NoPlace::Banned | NoPlace::Junction))
    }

    /// Where the vehicle is, unless that is in a junction.
    fn spot(&self) -> Option<LaneSpot> {
        let at =
            (self.user().on_lane).filter(|at| self.town.network[at.lane].on_road().is_some())?;
        Some(LaneSpot {
            lane: at.lane,
            along_m: at.along_m,
        })
    }

    fn change_address(&mut self, work: &Work) -> Option<()> {
        let (job, planner) = (
            self.career.job.as_ref()?,
            self.planner(&self.car().sheet, false),
        );
        let mut rng = self.career.dice("address", job.driven_m as u64);
        let (mut call, distance_m) =
            planner.call_after(self.spot()?, work, &job.offer.calls, &mut rng)?;
        let job = self.career.job.as_mut()?;
        call.due_s += job.clock_s + TO_THINK_S;
        job.offer.distance_m = job.offer.distance_m.max(job.driven_m + distance_m);
        job.offer.calls[job.next] = call;
        Some(())
    }

    fn add_a_stop(&mut self, work: &Work) -> Option<()> {
        let (job, planner) = (
            self.career.job.as_ref()?,
            self.planner(&self.car().sheet, false),
        );
        let mut rng = self.career.dice("address", job.driven_m as u64);
        let (mut call, distance_m) =
            planner.call_after(self.next_kerb()?, work, &job.offer.calls, &mut rng)?;
        let job = self.career.job.as_mut()?;
        let (payload, last) = (job.payload(), &mut job.offer.calls[job.next]);
        (last.payload, call.due_s) = (payload, call.due_s + last.due_s);
        job.offer.distance_m += distance_m;
        job.offer.calls.push(call);
        Some(())
    }

    /// Closes the first street of the route that is far enough ahead and has a way round, and allows for that way.
    fn close_a_street(&mut self) -> Option<()> {
        let (here, kerb, town) = (self.spot()?, self.next_kerb()?, self.town.clone());
        let (profile, length_m, when) = (
            self.user().profile(),
            self.user().size.length_m,
            self.clock.when(&self.weather),
        );
        let before = self.traffic.journey(here, kerb, length_m, profile, when)?;
        let is_far = |lane: &LaneId| {
            let lane = &town.network[*lane];
            lane.path
                .start()
                .position
                .truncate()
                .distance(self.position())
                > CLOSED_BEYOND_M
                && lane.length_m() > 40.0
        };
        let lane =
            (self.sat_nav.lanes_ahead(&self.traffic).skip(2).find(is_far)).filter(|lane| {
                let calls = self.career.job.iter().flat_map(|job| &job.offer.calls);
                let mut kerbs = calls.filter_map(|call| call.kerb(&town));
                kerbs.all(|kerb| town.network.road_of(kerb.lane) != town.network.road_of(*lane))
            })?;
        let after = (self
            .traffic
            .journey_round(lane, (here, kerb), length_m, profile, when))
        .filter(|after| after.distance_m < before.distance_m + LONGEST_WAY_ROUND_M)?;
        self.traffic.close_street(Some(lane));
        self.sat_nav.think_again();
        self.place.closed = Some(lane);
        let margin = self.terms().pay.deadline_margin;
        let job = self.career.job.as_mut()?;
        job.offer.distance_m += (after.distance_m - before.distance_m).max(0.0);
        for call in &mut job.offer.calls[job.next..] {
            call.due_s += (after.moving_s - before.moving_s).max(0.0) * margin + TO_THINK_S;
        }
        Some(())
    }

    /// Stands cones across the closed street. False once the driver has gone through them, or it is open.
    fn guard_closure(&mut self) -> bool {
        const CONES_AT_M: f32 = 4.0;
        let Some(lane) = self.place.closed else {
            return false;
        };
        let (at, width_m) = (
            self.town.network[lane].path.at(CONES_AT_M),
            self.town.network[lane].width_m,
        );
        let cone = |share: f32| {
            Prop::cone(
                at.position + (at.direction.perp() * share * width_m).extend(0.0),
                false,
            )
        };
        self.props.0.extend([-0.4, -0.13, 0.13, 0.4].map(cone));
        let has_entered =
            (self.spot()).is_some_and(|spot| spot.lane == lane && spot.along_m > CONES_AT_M);
        if has_entered {
            self.upset(Upset::ClosedStreet, HARM_OF_IGNORING);
        }
        !has_entered
    }
}
