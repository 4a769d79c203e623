//! The first phase of a step: everyone is put into the street, and drivers hear horns and sirens.

use giveway_sim::{Footprint, Headlamps, Livery, RoadUser, RoadUsers, UserId};

use super::roster::Role;
use super::state::Traffic;
use crate::driver::Driver;
use crate::moment::Moment;
use crate::snapshot::{
    Sighting, Watched, is_stuck_in_its_swing, show_body, show_driver, show_room_wanted,
};
use crate::street::Marks;

impl Traffic {
    /// Rebuilds the street from where everyone now is. `trailers` are bodies that belong to other users.
    pub(crate) fn perceive(
        &mut self,
        users: &RoadUsers,
        trailers: &[(UserId, RoadUser)],
        moment: &Moment,
    ) {
        self.street.clear();
        for tally in &self.tallies {
            self.street.add(&tally.marks);
        }
        let mut marks = Marks::default();
        self.unmarked.sort_unstable();
        self.unmarked.dedup();
        for driver in self
            .unmarked
            .iter()
            .filter_map(|id| self.roster.driver_of(*id))
        {
            show_driver(driver, &mut marks, moment);
        }
        let offside = -moment.kerbside().leftward();
        let sirens_sound = self.watched_from.is_some() || self.options.cars == 0;
        for (id, user) in users.iter() {
            match self.roster.role(id) {
                None => {
                    let trailer = trailers
                        .iter()
                        .find(|(owner, _)| *owner == id)
                        .map(|(_, trailer)| trailer);
                    self.show_outsider(id, user, trailer, users, &mut marks, moment);
                }
                // One of ours that has been knocked off its line is in the way wherever it really is.
                // So is a patrol that has turned round in the road, until it is back on its own side.
                Some(role) if user.body.is_some() || user.livery == Livery::Police => {
                    let strays = |driver: &Driver| {
                        let is_on_no_lane = driver.ghost.is_none()
                            && !driver.activity.is_out_of_line()
                            && driver.shift.left_at(driver.tail_m()) * offside > 1.2;
                        driver.strayed_m.abs() > 0.7 || is_on_no_lane
                    };
                    let is_shoved = role == Role::Bystander && user.body.is_some();
                    if is_shoved || self.roster.driver_of(id).is_some_and(strays) {
                        show_body(&mut marks, id, user, Watched::default(), moment);
                    }
                }
                Some(_) => {}
            }
            if sirens_sound && user.lamps.siren {
                self.hear_siren(user, users);
            }
            if user.livery == Livery::SchoolBus {
                self.show_school_bus(user, moment);
            }
        }
        self.street.add(&marks);
    }

    fn show_school_bus(&mut self, bus: &RoadUser, moment: &Moment) {
        let (network, half_m) = (moment.network(), bus.size.length_m / 2.0);
        let warns =
            (network.code.school_bus.as_ref()).is_some_and(|law| bus.warns_of_children(law));
        let Some(at) = bus.on_lane.filter(|_| warns) else {
            return;
        };
        for lane in network.lanes_held_by_school_bus(at.lane) {
            let level_m = network[lane]
                .path
                .project(bus.pose.position.truncate())
                .along_m;
            (self.street.school_buses).push((lane, level_m - half_m..level_m + half_m));
        }
    }

    fn show_outsider(
        &mut self,
        id: UserId,
        user: &RoadUser,
        trailer: Option<&RoadUser>,
        users: &RoadUsers,
        marks: &mut Marks,
        moment: &Moment,
    ) {
        let watched = self.watches.look_at(id, user, self.stats.steps);
        self.street.trailers.extend(trailer.cloned());
        for body in [user].into_iter().chain(trailer) {
            show_body(marks, id, body, watched, moment);
            self.street.outlines.push(outline_to_keep_clear_of(body));
            if is_stuck_in_its_swing(user, watched, moment) {
                show_room_wanted(marks, id, body, moment);
            }
        }
        if user.cabin.occupied {
            Sighting {
                id,
                user,
                watched,
                is_pitied: true,
                moment,
            }
            .show_intentions(marks);
            if user.lamps.horn || user.lamps.headlamps == Headlamps::Main {
                self.hear_prompt(user, users);
            }
        }
    }

    /// Drivers just ahead of a horn or main beam take notice.
    fn hear_prompt(&mut self, user: &RoadUser, users: &RoadUsers) {
        const HEARD_M: f32 = 45.0;
        let direction = user.pose.direction();
        for (id, theirs) in users.iter() {
            let apart = (theirs.pose.position - user.pose.position).truncate();
            if (0.0..HEARD_M).contains(&apart.dot(direction))
                && direction.perp_dot(apart).abs() < 2.5
                && let Some(driver) = self.roster.driver_of_mut(id)
            {
                driver.mood.be_prompted(&driver.temperament);
            }
        }
    }

    /// Tells drivers ahead of a siren that it is coming.
    fn hear_siren(&mut self, siren: &RoadUser, users: &RoadUsers) {
        const HEARD_M: f32 = 70.0;
        let direction = siren.pose.direction();
        for (id, user) in users.iter() {
            let apart = user.pose.position - siren.pose.position;
            let ahead_m = apart.truncate().dot(direction);
            if (-8.0..HEARD_M).contains(&ahead_m)
                && direction.perp_dot(apart.truncate()).abs() < 7.0 + 0.2 * ahead_m
                && apart.z.abs() < 3.0 + 0.1 * ahead_m
                && user.pose.direction().dot(direction) > 0.5
                && let Some(driver) = self
                    .roster
                    .driver_of_mut(id)
                    .filter(|driver| heeds_sirens(driver))
            {
                driver.mood.hears_siren_s = 1.0;
            }
        }
    }
}

/// One that is creeping may be about to stand further on. Anything faster is followed or given way to.
fn outline_to_keep_clear_of(body: &RoadUser) -> Footprint {
    const CREEPING_MPS: f32 = 3.0;
    const FORESIGHT_S: f32 = 1.2;
    let is_creeping = body.speed_mps.abs() < CREEPING_MPS;
    Footprint::of(body).stretched(f32::from(is_creeping) * body.speed_mps * FORESIGHT_S)
}

/// Whether a driver pulls in for a siren behind it. One that the police are stopping picks its own place.
fn heeds_sirens(driver: &Driver) -> bool {
    !(driver.orders.siren
        || driver.orders.is_wanted
        || driver.shows_beacons()
        || driver.temperament.flees)
}
