//! What a lesson or a test puts in the driver's way, which is the same whoever drives.

use bevy::prelude::*;
use giveway_ai::{Hazard, Hazards, Traffic};
use giveway_roads::{CrossingId, LaneId};

use crate::tour::Tour;

const HAZARD_EVERY_S: f64 = 35.0;
/// Far enough along the route to be out of sight, as a rule.
const POSTED_M: std::ops::Range<f32> = 450.0..900.0;

#[derive(Default)]
pub(super) struct Happenings {
    hazards_asked: usize,
    /// Those that were that far ahead at the last step, and how many there have been.
    zebras: Vec<(CrossingId, LaneId)>,
    zebras_seen: u32,
}

impl Happenings {
    /// Asks for `hazards` in turn, and for someone to wait at every second zebra.
    pub fn stage(&mut self, hazards: &[Hazard], elapsed_s: f64, world: &mut World) {
        let zebras =
            (world.resource::<Tour>()).zebras(POSTED_M, &world.resource::<Traffic>().atlas);
        let mut stage = world.resource_mut::<Hazards>();
        for (crossing, lane) in zebras.iter().filter(|zebra| !self.zebras.contains(zebra)) {
            if self.zebras_seen.is_multiple_of(2) {
                stage.post_someone_at(*crossing, *lane);
            }
            self.zebras_seen += 1;
        }
        self.zebras = zebras;
        if !hazards.is_empty() && elapsed_s > HAZARD_EVERY_S * (self.hazards_asked as f64 + 0.5) {
            stage.ask_for(hazards[self.hazards_asked % hazards.len()]);
            self.hazards_asked += 1;
        }
    }
}
