//! The part of a step that needs no other driver, and so can run on any thread.

use bevy::math::Vec3;
use giveway_sim::{RoadUser, TRAFFIC_HZ, TRAFFIC_STEP_S, UserId};

use super::overlaps::SEARCH_EVERY_STEPS;
use crate::decide::{Situation, coast, decide};
use crate::driver::{Driver, PlanEnd};
use crate::moment::Moment;
use crate::moving::{act, advance, work_switches};
use crate::pace::EMERGENCY_BRAKING_MPS2;
use crate::routing::is_closing;
use crate::snapshot::show_driver;
use crate::street::{Marks, Street};
use crate::urges::has_a_choice;

/// Nothing appears or vanishes within this distance of the player.
pub(crate) const OUT_OF_SIGHT_M: f32 = 320.0;

/// Nothing is drawn this far away.
const UNSEEN_M: f32 = 650.0;

/// Seats are dealt out to threads so many at a time. Sums are taken by the batch, so the number of threads changes nothing.
pub(super) const BATCH: usize = 32;

/// What every driver's step reads, besides the street.
pub(super) struct Round<'a> {
    pub moment: &'a Moment<'a>,
    pub step: u64,
    pub watched_from: Option<Vec3>,
    pub precedes_thought: bool,
}

/// What a driver needs from the parts of a step that run in one order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    Grant,
    /// Physics has yet to say where it is.
    ShowingLater,
    Thinker,
    WayRoundClosure,
    EndOfTrip,
}

/// What came of stepping some drivers.
#[derive(Default)]
pub(super) struct Tally {
    /// Where they now are, for the next snapshot.
    pub marks: Marks,
    pub needs: Vec<(UserId, Need)>,
    pub updates: u64,
    pub distance_m: f32,
    pub longest_standstill_s: f32,
    pub forced_stops: u32,
}

impl Round<'_> {
    /// Whether it is this driver's turn for something that is done once in so many seconds.
    fn is_due(&self, driver: &Driver, every_s: u64) -> bool {
        (self.step + driver.user.slot() as u64).is_multiple_of(every_s * u64::from(TRAFFIC_HZ))
    }
}

pub(super) fn has_to_stay(driver: &Driver, user: &RoadUser, watched_from: Option<Vec3>) -> bool {
    driver.body.is_some()
        || driver.orders.duty.is_some()
        || watched_from.is_some_and(|player| is_in_sight(player, user.pose.position))
}

/// Whether a trip is over. One that ends just short of a junction is over while the driver could still stop there,
/// since a player who came in sight of it any later would have it drive on, with no time to look.
fn is_over(driver: &Driver, watched_from: Option<Vec3>, moment: &Moment) -> bool {
    let last = driver.itinerary.last_leg();
    driver.has_arrived()
        || (watched_from.is_some()
            && last.end_m - driver.front_m < driver.pace(moment).deciding_distance_m()
            && !moment.network()[last.lane].next.is_empty())
}

type Mover<'a> = (&'a mut Driver, &'a mut RoadUser);

/// Those whom physics does not move.
fn on_lanes<'a, 'b>(movers: &'a mut [Mover<'b>]) -> impl Iterator<Item = &'a mut Mover<'b>> {
    movers
        .iter_mut()
        .filter(|(driver, _)| driver.body.is_none())
}

impl Tally {
    /// Steps some drivers, but for those who have something to ask for.
    ///
    /// Each phase is a loop of its own, so that the processor can work on several drivers at once.
    pub fn step<'a>(
        &mut self,
        drivers: impl Iterator<Item = Mover<'a>>,
        street: &Street,
        round: &Round,
    ) {
        let moment = round.moment;
        let (mut movers, mut looking) = (Vec::with_capacity(BATCH), Vec::with_capacity(BATCH));
        for (driver, user) in drivers {
            driver.last_step = round.step;
            let is_watched =
                (round.watched_from).is_some_and(|player| is_in_sight(player, user.pose.position));
            if driver.leeway.steps == 0
                || is_watched
                || driver.itinerary.lights_have_changed(moment)
            {
                looking.push((driver, user));
            } else {
                let intent = coast(&Situation::new(driver, street, moment));
                act(driver, &intent, street, moment);
                movers.push((driver, user));
            }
        }
        let coasting = movers.len();
        for (driver, _) in &mut looking {
            driver.plan_ahead(moment);
        }
        for (driver, user) in looking {
            match &decide(&Situation::new(driver, street, moment)) {
                Ok(intent) => {
                    act(driver, intent, street, moment);
                    movers.push((driver, user));
                }
                Err(_) => self.needs.push((driver.user, Need::Grant)),
            }
        }
        self.move_on(&mut movers, coasting, street, round);
    }

    /// Moves drivers who have acted, and notes what comes of that. The first few have not looked at the road.
    pub fn move_on(
        &mut self,
        movers: &mut [Mover],
        coasting: usize,
        street: &Street,
        round: &Round,
    ) {
        for (driver, user) in on_lanes(movers) {
            advance(driver, user);
            self.forced_stops +=
                u32::from(user.acceleration_mps2 < -1.001 * EMERGENCY_BRAKING_MPS2);
        }
        // Of one that nobody can see, only the search for overlaps needs the pose.
        let is_searched = round.step.is_multiple_of(SEARCH_EVERY_STEPS);
        let is_seen = |user: &RoadUser| !is_unseen(round.watched_from, user.pose.position);
        for (driver, user) in on_lanes(movers).filter(|(driver, user)| match is_seen(user) {
            true => driver.standing_s < 0.25,
            false => is_searched && driver.standing_s < 1.0,
        }) {
            user.pose = driver.track_pose(round.moment.atlas);
            user.on_lane = Some(driver.lane_position());
        }
        for (driver, user) in on_lanes(&mut movers[coasting..]).filter(|(_, user)| is_seen(user)) {
            work_switches(driver, user, round.moment);
        }
        for (driver, _) in on_lanes(movers) {
            show_driver(driver, &mut self.marks, round.moment);
        }
        for (driver, user) in movers {
            self.note(driver, user, street, round);
        }
    }

    fn note(&mut self, driver: &mut Driver, user: &RoadUser, street: &Street, round: &Round) {
        if driver.body.is_some() {
            self.needs.push((driver.user, Need::ShowingLater));
        }
        self.updates += 1;
        self.distance_m += driver.speed_mps * TRAFFIC_STEP_S;
        self.longest_standstill_s = self.longest_standstill_s.max(driver.standing_s);
        self.note_needs(driver, user, street, round);
    }

    pub fn note_needs(
        &mut self,
        driver: &mut Driver,
        user: &RoadUser,
        street: &Street,
        round: &Round,
    ) {
        if round.is_due(driver, 1) {
            for leg in driver
                .itinerary
                .legs
                .iter_mut()
                .filter(|leg| leg.facts.timed_limit)
            {
                leg.read_limits(driver.profile, round.moment);
            }
            if driver.body.is_some() {
                driver.profile = user.profile();
            }
        }
        if round.moment.atlas.has_timed_bans && round.is_due(driver, 3) {
            // What held a waiting driver up may have opened again.
            driver.itinerary.is_final &= driver.body.is_none();
            if is_closing(driver, round.moment) {
                self.needs.push((driver.user, Need::WayRoundClosure));
            }
        }
        if round.precedes_thought
            && driver.scores.is_none()
            && has_a_choice(driver, street, round.moment)
        {
            self.needs.push((driver.user, Need::Thinker));
        }
        if driver.itinerary.end == PlanEnd::Destination
            && (is_over(driver, round.watched_from, round.moment)
                || has_to_stay(driver, user, round.watched_from))
        {
            self.needs.push((driver.user, Need::EndOfTrip));
        }
    }
}

pub(super) fn is_in_sight(player: Vec3, position: Vec3) -> bool {
    player.distance_squared(position) < OUT_OF_SIGHT_M * OUT_OF_SIGHT_M
}

pub(crate) fn is_unseen(player: Option<Vec3>, position: Vec3) -> bool {
    player.is_some_and(|player| player.distance_squared(position) > UNSEEN_M * UNSEEN_M)
}
