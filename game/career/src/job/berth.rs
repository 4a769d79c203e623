//! Whether the vehicle stands where a call can be made from.

use giveway_ai::{NoPlace, SatNav};

use super::Call;
use crate::{Office, Work};

/// Nobody walks further between a door and the vehicle.
pub(super) const WALK_M: f32 = 60.0;
/// A vehicle that is further from the kerb than this is in the way of the traffic.
pub(super) const NEAT_M: f32 = 0.55;

/// Why a call cannot be made from where the vehicle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// The door is more than a short walk away.
    TooFar,
    /// Nobody may stop here.
    NoPlace(NoPlace),
    /// The client would have to cross the road.
    OtherSide,
}

impl Office<'_, '_> {
    /// How far from the kerb the vehicle would stand for the next call if it stopped here, or why that would not do.
    pub fn berth(&self) -> Result<f32, Hindrance> {
        let (job, work) = self.job().ok_or(Hindrance::TooFar)?;
        self.berth_for(job.call().ok_or(Hindrance::TooFar)?, work)
    }

    pub(super) fn berth_for(&self, call: &Call, work: &Work) -> Result<f32, Hindrance> {
        let (user, network) = (self.user(), &self.town.network);
        let kerb = call.kerb(&self.town).ok_or(Hindrance::TooFar)?;
        let is_beside = SatNav::is_beside(kerb, user, network);
        let Some(door) = call.door else {
            return is_beside.then_some(0.0).ok_or(Hindrance::TooFar);
        };
        if door.distance(self.position()) > WALK_M && !is_beside {
            return Err(Hindrance::TooFar);
        }
        let when = self.clock.when(&self.weather);
        let gap_m = (self.traffic.gap_to_kerb_m(user, when)).map_err(Hindrance::NoPlace)?;
        // Otherwise a queue that passed the door would count as a stop.
        if gap_m > NEAT_M && !is_beside {
            return Err(Hindrance::NoPlace(NoPlace::InTheLane));
        }
        let seen = network[kerb.lane].path.project(self.position());
        let offside_m = -seen.left_m * network.code.driving_side.leftward();
        let is_on_its_side = offside_m < network[kerb.lane].width_m / 2.0
            && (user.on_lane)
                .is_some_and(|at| network.road_of(at.lane) == network.road_of(kerb.lane));
        // An employer's vehicle waits at that kerb.
        let must_be = work.kind.has_a_client() || work.vehicle.is_some();
        (is_on_its_side || !must_be)
            .then_some(gap_m)
            .ok_or(Hindrance::OtherSide)
    }
}
