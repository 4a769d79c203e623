//! One step of all the traffic, after the snapshot: decide, grant, move, apply.
//!
//! Drivers see only the snapshot, so one who asks for nothing can move as soon as it has decided, on any thread.

use giveway_sim::{Collided, RoadUser, RoadUsers, TRAFFIC_HZ, UserId};
use rayon::prelude::*;

use super::batch::{BATCH, Need, Round, Tally, has_to_stay, is_unseen};
use super::state::{Detour, Traffic};
use crate::driver::Driver;
use crate::moment::Moment;
use crate::moving::{act, settle};
use crate::navigator::Queuer;
use crate::routing::{
    carry_on, find_another_way, go_round_closure, is_closing, is_too_late_to_turn, reroute,
};

/// More than this would make one tick in twelve a slow one, so the far ones move on the ticks after it.
const DRIVERS_PER_TICK: u32 = 800;
/// Fewer drivers than this are not worth waking a thread for.
const WORTH_SHARING: u32 = 350;
const COUNT_EVERY_STEPS: u64 = 5 * TRAFFIC_HZ as u64;

impl Traffic {
    /// Steps everyone but those who are put off, whom [`Self::go_on`] steps within `spare_ticks`.
    pub(crate) fn drive(
        &mut self,
        spare_ticks: usize,
        users: &mut RoadUsers,
        moment: &Moment,
    ) -> Vec<Collided> {
        self.stats.steps += 1;
        self.unmarked.clear();
        (self.tallies).resize_with(self.roster.seats.len().div_ceil(BATCH) + 1, Tally::default);
        self.tallies
            .iter_mut()
            .for_each(|tally| tally.marks.clear());
        let is_crowded = self.watched_from.is_some() && self.roster.counts[0] > DRIVERS_PER_TICK;
        self.passes = 0..1 + if is_crowded { spare_ticks } else { 0 };
        self.go_on(users, moment)
    }

    pub(crate) fn is_catching_up(&self) -> bool {
        !self.passes.is_empty()
    }

    /// Steps one tick's share of the drivers, and after the last ends the step.
    pub(crate) fn go_on(&mut self, users: &mut RoadUsers, moment: &Moment) -> Vec<Collided> {
        let round = Round {
            moment,
            step: self.stats.steps,
            watched_from: self.watched_from,
            precedes_thought: self.is_time_to_think(),
        };
        let mut tallies = std::mem::take(&mut self.tallies);
        if let (Some(pass), [granted, batches @ ..]) = (self.passes.next(), &mut tallies[..]) {
            self.decide_and_move(pass, batches, users, &round);
            self.grant_and_move(batches, granted, users, &round);
            if pass == 0 {
                self.step_guests(granted, users, &round);
            }
        }
        self.apply(&mut tallies, users, moment);
        self.tallies = tallies;
        if self.is_catching_up() {
            return Vec::new();
        }
        self.mind_the_routes(moment);
        let collisions = self.overlaps.find(round.step, &self.roster, users);
        self.stats.collisions += collisions.len() as u32;
        collisions
    }

    /// The first pass takes whoever could be seen to move late, and each of the others a share of the batches.
    fn decide_and_move(
        &mut self,
        pass: usize,
        tallies: &mut [Tally],
        users: &mut RoadUsers,
        round: &Round,
    ) {
        let (street, later_passes) = (&self.street, self.passes.end - 1);
        let is_put_off = |driver: &Driver, user: &RoadUser| {
            pass == 0
                && later_passes > 0
                && is_unseen(round.watched_from, user.pose.position)
                && user.body.is_none()
                && driver.orders.duty.is_none()
        };
        let batches = (self.roster.seats.chunks_mut(BATCH))
            .zip(users.batches_mut(BATCH))
            .zip(tallies);
        let batches: Vec<_> = match pass {
            0 => batches.collect(),
            _ => batches.skip(pass - 1).step_by(later_passes).collect(),
        };
        let fewest = if self.roster.counts[0] < WORTH_SHARING {
            usize::MAX
        } else {
            1
        };
        batches
            .into_par_iter()
            .with_min_len(fewest)
            .for_each(|((seats, users), tally)| {
                let drivers = seats.iter_mut().zip(users).filter_map(|(seat, user)| {
                    let (driver, (id, user)) = seat.as_mut().zip(user)?;
                    (driver.user == id
                        && driver.last_step < round.step
                        && !is_put_off(driver, user))
                    .then_some((driver, user))
                });
                tally.step(drivers, street, round);
            });
    }

    /// Those who have been held up longest ask first.
    fn grant_and_move(
        &mut self,
        tallies: &[Tally],
        tally: &mut Tally,
        users: &mut RoadUsers,
        round: &Round,
    ) {
        let needs = tallies.iter().flat_map(|tally| &tally.needs);
        let mut asking: Vec<(f32, UserId)> = needs
            .filter(|(_, need)| *need == Need::Grant)
            .filter_map(|(id, _)| Some((self.roster.driver_of(*id)?.pressure_s, *id)))
            .collect();
        asking.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        for (_, id) in asking {
            if let Some((driver, user)) = self.roster.driver_of_mut(id).zip(users.get_mut(id)) {
                let intent = settle(driver, &mut self.street, round.moment);
                act(driver, &intent, &self.street, round.moment);
                tally.move_on(&mut [(driver, user)], 0, &self.street, round);
            }
        }
    }

    fn apply(&mut self, tallies: &mut [Tally], users: &mut RoadUsers, moment: &Moment) {
        for tally in tallies {
            let stats = &mut self.stats;
            stats.vehicle_updates += std::mem::take(&mut tally.updates);
            stats.distance_m += f64::from(std::mem::take(&mut tally.distance_m));
            stats.longest_standstill_s = stats.longest_standstill_s.max(tally.longest_standstill_s);
            stats.forced_stops += std::mem::take(&mut tally.forced_stops);
            for (id, need) in tally.needs.drain(..) {
                match need {
                    Need::Grant => {}
                    Need::ShowingLater => self.unmarked.push(id),
                    Need::Thinker => self.undecided.push(id),
                    Need::WayRoundClosure => self.ask_for_route(id, Detour::Closure),
                    Need::EndOfTrip => self.finish_trip(id, users, moment),
                }
            }
        }
    }

    /// Notes the queues, and finds detours: only so many, so that no step is slow.
    fn mind_the_routes(&mut self, moment: &Moment) {
        if self.stats.steps.is_multiple_of(COUNT_EVERY_STEPS) {
            self.hear_of_queues(moment);
        }
        for _ in 0..2 + self.roster.counts[0] / 1000 {
            let Some((id, why)) = self.detours.pop_front() else {
                return;
            };
            let Some((driver, street)) = self.roster.with_street(id, &self.street) else {
                continue;
            };
            driver.leeway.steps = 0;
            match why {
                Detour::Chosen => find_another_way(driver, street, &mut self.navigator, moment),
                Detour::Closure if is_closing(driver, moment) => {
                    go_round_closure(driver, &mut self.navigator, moment)
                }
                Detour::Closure => {}
                Detour::Jam if is_too_late_to_turn(driver) => {}
                Detour::Jam => {
                    let last = driver.itinerary.committed();
                    reroute(driver, last, |_| true, &mut self.navigator, moment);
                }
            }
        }
    }

    /// Counts the queues. Some of those who are heading for a bad one think again.
    fn hear_of_queues(&mut self, moment: &Moment) {
        /// Each driver hears one count in so many, so that they do not all take the same way round.
        const HEARD_EVERY: u64 = 6;
        let standing = (self.roster.drivers()).filter(|driver| driver.speed_mps < 1.0);
        let queues = standing.map(|driver| Queuer {
            lane: driver.leg().lane,
            kept_out_of: driver.lane_without_room(),
            held_up_s: driver.held_up_s,
        });
        self.navigator.note_queues(queues, moment.atlas);
        let count = self.stats.steps / COUNT_EVERY_STEPS;
        let warned = self.roster.drivers().filter(|driver| {
            let itinerary = &driver.itinerary;
            (count + u64::from(driver.user.serial())).is_multiple_of(HEARD_EVERY)
                && driver.at_line_s == 0.0
                && driver.body.is_none()
                && driver.orders.duty.is_none()
                && self.navigator.is_jammed(
                    driver.gauge(),
                    &itinerary.route[itinerary.legs[itinerary.committed()].step + 1..],
                )
        });
        for id in warned.map(|driver| driver.user).collect::<Vec<_>>() {
            self.ask_for_route(id, Detour::Jam);
        }
    }

    /// Ends a trip that has reached its destination, unless the player would see the vehicle vanish.
    fn finish_trip(&mut self, id: UserId, users: &mut RoadUsers, moment: &Moment) {
        let Some((driver, user)) = self.roster.driver_of_mut(id).zip(users.get(id)) else {
            return;
        };
        let has_to_stay = has_to_stay(driver, user, self.watched_from);
        if has_to_stay {
            if !driver.itinerary.is_final {
                driver.itinerary.is_final = !carry_on(driver, &mut self.navigator, moment);
            }
            if !driver.itinerary.is_final || driver.body.is_some() {
                return;
            }
        }
        if driver.has_arrived() || !has_to_stay {
            self.roster.release(id);
            users.remove(id);
            self.stats.trips_finished += 1;
        }
    }
}
