//! Keeps the streets round the player as busy as was asked for, however large the town.

use bevy::prelude::*;
use giveway_roads::{StretchId, UserClass};
use giveway_sim::{RoadUsers, TRAFFIC_HZ};
use rand::Rng;

use super::neighbourhood::REACH_M;
use super::state::Traffic;
use crate::atlas::{Atlas, Destination, Gauge};
use crate::moment::Moment;

/// A driver who is this far off may be taken off the road, to make up the numbers near the player.
const SPARE_BEYOND_M: f32 = 750.0;

impl Traffic {
    /// Counts what the neighbourhood lacks, and ends trips far away so that they can start again near it.
    pub(super) fn gather(
        &mut self,
        player: Vec3,
        cars: u32,
        users: &mut RoadUsers,
        moment: &Moment,
    ) {
        /// No more than this are moved in a second, so that they do not come as a convoy.
        const MOST_MOVED: u32 = 5;
        if !self.stats.steps.is_multiple_of(u64::from(TRAFFIC_HZ)) {
            return;
        }
        self.neighbourhood.move_to(player, moment.atlas);
        let (mut near, mut spare) = (0, Vec::new());
        for driver in self
            .roster
            .drivers()
            .filter(|driver| driver.class != UserClass::Bicycle)
        {
            let away_m = users
                .get(driver.user)
                .map_or(0.0, |user| user.pose.position.distance(player));
            near += u32::from(away_m < REACH_M);
            if away_m > SPARE_BEYOND_M
                && driver.is_by_chance
                && driver.body.is_none()
                && driver.orders.duty.is_none()
            {
                spare.push(driver.user);
            }
        }
        self.neighbourhood.short = self.neighbourhood.due(cars).saturating_sub(near);
        let waiting = cars.saturating_sub(self.roster.counts[0]);
        let moved = self
            .neighbourhood
            .short
            .min(MOST_MOVED)
            .saturating_sub(waiting);
        for id in spare.into_iter().take(moved as usize) {
            self.roster.release(id);
            users.remove(id);
        }
    }

    /// A stretch near the player.
    pub(super) fn draw_near(&mut self, gauge: Gauge) -> Option<StretchId> {
        self.neighbourhood.streets[gauge as usize].draw(&mut self.rng)
    }

    /// Of a few places near the player, the one that is furthest across the neighbourhood from `start`.
    pub(super) fn draw_across(
        &mut self,
        gauge: Gauge,
        start: Vec3,
        atlas: &Atlas,
    ) -> Option<Destination> {
        const CHOICES: usize = 3;
        let (router, mut furthest) = (atlas.router(gauge), None);
        for _ in 0..CHOICES {
            let stretch = self.draw_near(gauge)?;
            let along_m = self.rng.r#gen::<f32>() * router[stretch].length_m;
            let away_m = atlas.network()[router[stretch].lanes[0]]
                .path
                .position_at(along_m)
                .distance(start);
            if furthest
                .as_ref()
                .is_none_or(|(known_m, _)| away_m > *known_m)
            {
                furthest = Some((away_m, Destination { stretch, along_m }));
            }
        }
        furthest.map(|(_, destination)| destination)
    }
}
