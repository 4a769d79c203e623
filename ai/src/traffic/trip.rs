//! One trip, asked for by name.

use bevy::prelude::*;
use giveway_assets::{Problem, Result};
use giveway_roads::LaneSpot;
use giveway_sim::{Clock, Fleet, RoadUsers, UserId, Weather};

use super::demand::cyclist;
use super::state::Traffic;
use crate::moment::Moment;

/// One trip, asked for by name rather than left to chance.
#[derive(Clone, Debug)]
pub struct Trip {
    /// An id from the traffic mix, or `bicycle`.
    pub vehicle: String,
    /// The id of a temperament.
    pub temperament: String,
    /// Where its front bumper starts.
    pub from: LaneSpot,
    /// Where it ends.
    pub to: LaneSpot,
    /// How fast it is going at the start.
    pub speed_mps: f32,
    /// Whether it is on an emergency call.
    pub siren: bool,
}

impl Trip {
    /// An ordinary driver in a `hatch`, from rest.
    pub fn new(from: LaneSpot, to: LaneSpot) -> Self {
        Self {
            vehicle: "hatch".into(),
            temperament: "ordinary".into(),
            from,
            to,
            speed_mps: 0.0,
            siren: false,
        }
    }

    /// Starts the trip in a world that has [`Traffic`]. The place must be free.
    pub fn start(&self, world: &mut World) -> Result<UserId> {
        let (clock, weather) = (
            world.resource::<Clock>().clone(),
            *world.resource::<Weather>(),
        );
        world.resource_scope(|world, mut traffic: Mut<Traffic>| {
            let atlas = traffic.atlas.clone();
            let moment = Moment::new(&atlas, &clock, &weather);
            let unknown = |what: &str, id: &str| {
                Problem::new(format!("Traffic has no {what} called `{id}`."))
            };
            let kind = traffic
                .mix
                .kinds
                .iter()
                .find(|kind| kind.id == self.vehicle);
            let user = match kind {
                Some(kind) => kind.road_user(&mut world.resource_mut::<Fleet>()),
                None if self.vehicle == "bicycle" => cyclist(),
                None => return Err(unknown("vehicle", &self.vehicle).into()),
            };
            let temperament = traffic
                .mix
                .temperament(&self.temperament)
                .ok_or_else(|| unknown("temperament", &self.temperament))?;
            let start = traffic
                .start_between(&user, (self.from, self.to), self.speed_mps, &moment)
                .ok_or_else(|| Problem::new("That vehicle has no route between those places."))?;
            let driver = traffic.launch(
                user,
                temperament,
                start,
                &mut world.resource_mut::<RoadUsers>(),
                &moment,
            );
            driver.orders.siren = self.siren;
            Ok(driver.user)
        })
    }
}
