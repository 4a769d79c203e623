//! What a game can ask of the running traffic.

use bevy::prelude::*;
use giveway_roads::LaneId;
use giveway_sim::{Fleet, Livery, RoadUsers, UserId};

use super::state::{Detour, Traffic};

impl Traffic {
    /// Closes the street of a lane in that direction, or with none opens it again. Whoever was going through goes round.
    pub fn close_street(&mut self, lane: Option<LaneId>) {
        self.navigator.closed = lane;
        let is_bound_there = |driver: &&crate::driver::Driver| {
            let closed = lane.and_then(|lane| self.atlas.router(driver.gauge()).stretch_of(lane));
            closed.is_some_and(|closed| {
                driver.itinerary.route[driver.leg().step + 1..].contains(&closed)
            })
        };
        let guests = self.roster.guests.iter().map(|guest| &guest.driver);
        let bound = guests.chain(self.roster.drivers()).filter(is_bound_there);
        for driver in Vec::from_iter(bound.map(|driver| driver.user)) {
            self.ask_for_route(driver, Detour::Jam);
        }
    }

    /// Gives a temperament to the driver of a private vehicle of this model, and says which that is. It is the nearest to
    /// `player` of those too far off to be seen changing.
    pub fn recast(
        &mut self,
        model: &str,
        temperament: &str,
        player: Vec3,
        users: &RoadUsers,
        fleet: &Fleet,
    ) -> Option<UserId> {
        const UNSEEN_M: f32 = 150.0;
        let temperament = self.mix.temperament(temperament)?;
        let fitting = self.roster.drivers().filter_map(|driver| {
            let user = users.get(driver.user)?;
            let away = player - user.pose.position;
            let fits = user.livery == Livery::Private
                && user.paint.is_none()
                && fleet.sheet(user.model?).id == model;
            let is_coming = away.length() > UNSEEN_M && away.dot(user.pose.forward) > 0.0;
            (fits && is_coming).then_some((driver.user, away.length()))
        });
        let (id, _) = fitting.min_by(|a, b| a.1.total_cmp(&b.1))?;
        self.roster.driver_of_mut(id)?.temperament = temperament;
        Some(id)
    }
}
