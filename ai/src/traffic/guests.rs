//! Autopilots in the player's seat. They get no favours: traffic sees only their outside, and they only the traffic's.

use std::sync::Arc;

use giveway_roads::UserClass;
use giveway_sim::{ActiveScenery, RoadUser, RoadUsers, UserId};

use super::batch::{Round, Tally};
use super::demand::Start;
use super::roster::{Guest, Role};
use super::sight::Sight;
use super::state::Traffic;
use crate::moment::Moment;
use crate::moving::{act, settle};
use crate::snapshot::{Sighting, Watched, is_stuck_in_its_swing, show_body_as, show_room_wanted};
use crate::street::{Marks, Presence, Street};
use crate::temperament::Temperament;

/// On a clear day a driver takes in what is this near, and beyond that what it or the other will cover in this time.
const NOTICED_M: f32 = 50.0;
const NOTICED_S: f32 = 8.0;
/// In a pass the two close on each other, for longer.
const NOTICED_TO_PASS_S: f32 = 25.0;
/// A long vehicle that has not used the room left for it in this time is waiting for something else.
const ROOM_LEFT_S: f32 = 30.0;
const STEPS_PER_LOOK: u64 = 5;

impl Traffic {
    /// Gives a vehicle that is none of ours a driver.
    pub(crate) fn seat_guest(
        &mut self,
        id: UserId,
        user: &RoadUser,
        temperament: Arc<Temperament>,
        start: Start,
        moment: &Moment,
    ) {
        let mut driver = self.new_driver(id, user, temperament, start, moment);
        driver.size.length_m = user.overall_length_m();
        let street = Street::new(moment.atlas);
        self.roster.guests.push(Guest {
            driver,
            street,
            sight: Sight::default(),
        });
    }

    /// Builds each guest's street from what can be seen from its seat. `loose` are the people and things in the road.
    pub(crate) fn look_around(
        &mut self,
        loose: &Marks,
        users: &RoadUsers,
        scenery: Option<&ActiveScenery>,
        moment: &Moment,
    ) {
        let mut guests = std::mem::take(&mut self.roster.guests);
        for Guest {
            driver,
            street,
            sight,
        } in &mut guests
        {
            let Some(own) = users.get(driver.user) else {
                continue;
            };
            if let Some(scenery) =
                scenery.filter(|_| self.stats.steps.is_multiple_of(STEPS_PER_LOOK))
            {
                *sight = Sight::of(driver, own, users, scenery, moment.network());
            }
            street.blind_turn = sight.blind_turn;
            let may_pass = (driver.outlook.leader)
                .is_some_and(|leader| leader.body.presence == Presence::Obstruction);
            let noticed_s = if may_pass || driver.activity.is_passing() {
                NOTICED_TO_PASS_S
            } else {
                NOTICED_S
            };
            let mut marks = Marks::default();
            for (id, user) in users.iter() {
                let noticed_m = NOTICED_M + noticed_s * user.speed_mps.max(own.speed_mps);
                let is_seen = user.pose.position.distance_squared(own.pose.position)
                    < noticed_m.min(moment.weather.visibility_m).powi(2);
                if is_seen
                    && id != driver.user
                    && (self.roster.role(id) != Some(Role::Bystander) || user.body.is_some())
                {
                    let watched = self.watches.look_at(id, user, self.stats.steps);
                    show_body_as(
                        taken_for(user, watched, moment),
                        &mut marks,
                        id,
                        user,
                        watched,
                        moment,
                    );
                    if is_stuck_in_its_swing(user, watched, moment)
                        && watched.standing_s < ROOM_LEFT_S
                    {
                        show_room_wanted(&mut marks, id, user, moment);
                    }
                    if user.cabin.occupied && !sight.hidden.contains(&id) {
                        Sighting {
                            id,
                            user,
                            watched,
                            is_pitied: false,
                            moment,
                        }
                        .show_intentions(&mut marks);
                    }
                }
            }
            street.clear();
            street.add(&marks);
            street.add(loose);
            street.crossings.clone_from(&self.street.crossings);
            street.school_buses.clone_from(&self.street.school_buses);
            street.waited_at.clone_from(&self.street.waited_at);
        }
        self.roster.guests = guests;
    }

    /// A guest gives itself its claims, which nobody else ever sees.
    pub(super) fn step_guests(&mut self, tally: &mut Tally, users: &RoadUsers, round: &Round) {
        for Guest { driver, street, .. } in &mut self.roster.guests {
            let Some(user) = users.get(driver.user) else {
                continue;
            };
            driver.plan_ahead(round.moment);
            let intent = settle(driver, street, round.moment);
            act(driver, &intent, street, round.moment);
            tally.note_needs(driver, user, street, round);
        }
    }
}

/// What a guest makes of a vehicle that is going along a lane.
fn taken_for(user: &RoadUser, watched: Watched, moment: &Moment) -> Presence {
    /// Nearer than this to the end of its lane, a signal is for the junction.
    const JUNCTION_M: f32 = 45.0;
    let is_far_from_a_junction = || {
        user.on_lane
            .is_some_and(|at| moment.atlas[at.lane].length_m - at.along_m > JUNCTION_M)
    };
    let has_pulled_up = || {
        (user.lamps.beacons && !user.lamps.siren)
            || (user.lamps.indicator == Some(moment.kerbside()) && is_far_from_a_junction())
    };
    match user.class {
        UserClass::Pedestrian => Presence::Outsider,
        UserClass::Bicycle => Presence::Obstruction,
        _ if watched.standing_s > 0.0 && has_pulled_up() => Presence::Obstruction,
        _ => Presence::Traffic,
    }
}
