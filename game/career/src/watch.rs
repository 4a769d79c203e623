//! What a career remembers of the vehicle from one step to the next.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_drive::Money;
use giveway_vehicle::VehicleSheet;

use crate::CarId;

/// What is remembered from one step to the next.
#[derive(Default)]
pub(crate) struct Watch {
    pub(crate) seat: Option<Seat>,
    pub(crate) felt_mps2: Vec3,
    pub(crate) shaken_s: f32,
    pub(crate) offences_seen: usize,
    pub(crate) faults_seen: u32,
    /// What repairs would have cost before the latest crash.
    pub(crate) repairs_before: Money,
}

/// The vehicle that has been asked for.
pub(crate) struct Seat {
    pub(crate) car: CarId,
    pub(crate) sheet: Arc<VehicleSheet>,
    pub(crate) has_come: bool,
}

/// What happened in one step.
pub(crate) struct Happenings {
    /// In the vehicle's own frame.
    pub felt_mps2: Vec3,
    pub offences: Vec<giveway_rules::Statement>,
    pub caused_a_crash: bool,
    /// The vehicle has run into whoever was to get in.
    pub hit_the_client: bool,
}

impl Watch {
    /// Whether the vehicle on the road is this one.
    pub fn is_in(&self, car: CarId) -> bool {
        self.seat
            .as_ref()
            .is_some_and(|seat| seat.has_come && seat.car == car)
    }

    /// Has the vehicle on the road made afresh from the garage's.
    pub fn refit(&mut self) {
        self.seat = None;
    }
}
