//! One step of all the traffic: everyone is shown, then everyone decides, then everyone moves.

use giveway_sim::{Collided, RoadUser, RoadUsers, TRAFFIC_HZ, TRAFFIC_STEP_S, UserId};

use super::Traffic;
use crate::driver::{Driver, Moment, PlanEnd};

const STEPS_PER_SECOND: u64 = TRAFFIC_HZ as u64;

impl Traffic {
    /// Rebuilds the street from where everyone now is. `trailers` are bodies that belong to other users.
    pub(crate) fn perceive(
        &mut self,
        users: &RoadUsers,
        trailers: &[(UserId, RoadUser)],
        moment: &Moment,
    ) {
        self.street.clear();
        for driver in self.roster.drivers() {
            driver.show(&mut self.street, moment);
        }
        self.show_outsiders(users, trailers, moment);
        self.show_people(users, moment);
        self.show_hazards(moment);
        self.spread_sirens(users);
    }

    pub(crate) fn weigh_manoeuvres(&mut self, moment: &Moment) {
        for driver in self.roster.drivers_mut() {
            driver.weigh_manoeuvres(&self.street, moment);
        }
    }

    pub(crate) fn drive(&mut self, users: &mut RoadUsers, moment: &Moment) -> Vec<Collided> {
        self.steps += 1;
        let each_second = self.steps.is_multiple_of(STEPS_PER_SECOND);
        let mut finishing = Vec::new();
        for driver in self.roster.drivers_mut() {
            if each_second {
                for leg in driver
                    .itinerary
                    .legs
                    .iter_mut()
                    .filter(|leg| leg.gist.timed_limit)
                {
                    leg.read_limits(driver.class, moment);
                }
            }
            // Others see only the street, which stays as it was, so each can move as soon as it has decided.
            driver.look_ahead(&mut self.street, moment);
            driver.carry_out(&mut self.street, &mut self.navigator, moment);
            if driver.body.is_none() {
                let before_mps = driver.speed_mps;
                driver.advance();
                if let Some(user) = users.get_mut(driver.user) {
                    publish(driver, before_mps, user, moment);
                }
            }
            self.stats.count(driver);
            if driver.itinerary.end == PlanEnd::Destination {
                finishing.push(driver.user);
            }
        }
        self.walk(users, moment);
        for user in finishing {
            self.finish_trip(user, users, moment);
        }
        if self.steps.is_multiple_of(5 * STEPS_PER_SECOND) {
            let standing = self
                .roster
                .drivers()
                .filter(|driver| driver.speed_mps < 1.0);
            self.navigator.note_queues(
                standing.map(|driver| (driver.leg().lane, driver.held_up_s)),
                moment.atlas,
            );
        }
        self.stats.steps += 1;
        let collisions = self.overlaps.find(self.steps, &self.roster, users);
        self.stats.collisions += collisions.len() as u32;
        collisions
    }

    /// Ends a trip that has reached its destination, unless the player would see the vehicle vanish.
    fn finish_trip(&mut self, id: UserId, users: &mut RoadUsers, moment: &Moment) {
        let in_sight = users
            .get(id)
            .is_some_and(|user| self.is_in_sight(user.pose.position));
        let Some(driver) = self.roster.driver_of_mut(id) else {
            return;
        };
        if in_sight || driver.body.is_some() || driver.conduct.duty.is_some() {
            if !driver.itinerary.is_final {
                driver.itinerary.is_final = !driver.carry_on(&mut self.navigator, moment);
            }
            if !driver.itinerary.is_final || driver.body.is_some() {
                return;
            }
        }
        if driver.has_arrived() {
            self.roster.release(id);
            users.remove(id);
            self.stats.trips_finished += 1;
        }
    }

    /// Tells drivers ahead of a siren that it is coming.
    fn spread_sirens(&mut self, users: &RoadUsers) {
        const HEARD_M: f32 = 70.0;
        if self.watched_from.is_none() && self.options.cars > 0 {
            return;
        }
        for (_, siren) in users.iter().filter(|(_, user)| user.lamps.siren) {
            let direction = siren.pose.direction();
            for driver in self
                .roster
                .drivers_mut()
                .filter(|driver| driver.heeds_sirens())
            {
                let Some(user) = users.get(driver.user) else {
                    continue;
                };
                let apart = user.pose.position - siren.pose.position;
                let ahead_m = apart.truncate().dot(direction);
                let on_its_road = direction.perp_dot(apart.truncate()).abs() < 7.0 + 0.2 * ahead_m
                    && apart.z.abs() < 3.0 + 0.1 * ahead_m;
                if (-8.0..HEARD_M).contains(&ahead_m)
                    && on_its_road
                    && user.pose.direction().dot(direction) > 0.5
                {
                    driver.conduct.hears_siren_s = 1.0;
                }
            }
        }
    }
}

fn publish(driver: &mut Driver, before_mps: f32, user: &mut RoadUser, moment: &Moment) {
    user.previous_pose = user.pose;
    user.acceleration_mps2 = (driver.speed_mps - before_mps) / TRAFFIC_STEP_S;
    user.speed_mps = driver.speed_mps;
    user.lamps = driver.lamps(moment);
    user.cabin.wipers = moment.needs_wipers();
    if driver.standing_s < 0.25 {
        user.pose = driver.track_pose(moment.atlas.network());
        user.on_lane = Some(driver.lane_position());
    }
}
