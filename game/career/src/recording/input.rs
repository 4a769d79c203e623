//! Everything that a person does to a drive, so that the same build can run it again.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::{Content, Result};
use giveway_sim::vehicle::{Car, DriverControls, VehicleAction, VehicleRequest};
use giveway_sim::{Cabin, Lamps};
use giveway_vehicle::{Assists, Controls, Gearbox, Payload, VehicleSheet};
use serde::{Deserialize, Serialize};

use crate::{Errand, run_errand};

/// The switches of the player's vehicle, and how it is set up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Switches {
    pub lamps: Lamps,
    pub cabin: Cabin,
    pub assists: Assists,
    pub gearbox: Gearbox,
}

/// One change, made before a tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Input {
    Controls(Controls),
    Switches(Switches),
    Errand(Errand),
    Recover,
    MoveTo([f32; 3], f32),
    Hitch,
    Unhitch,
    Load(Payload),
    Service,
    Replace(String),
}

impl Input {
    pub fn of(action: &VehicleAction) -> Self {
        match action {
            VehicleAction::Recover => Self::Recover,
            VehicleAction::MoveTo {
                position,
                heading_rad,
            } => Self::MoveTo(position.to_array(), *heading_rad),
            VehicleAction::Hitch => Self::Hitch,
            VehicleAction::Unhitch => Self::Unhitch,
            VehicleAction::Load(payload) => Self::Load(*payload),
            VehicleAction::Service => Self::Service,
            VehicleAction::Replace(sheet) => Self::Replace(sheet.id.clone()),
        }
    }
}

/// The controls and switches, as the inputs so far have left them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Held {
    pub controls: Option<Controls>,
    pub switches: Option<Switches>,
}

impl Held {
    pub fn take(
        &mut self,
        input: &Input,
        vehicle: Entity,
        content: &Content,
        world: &mut World,
    ) -> Result<()> {
        let action = match input {
            Input::Controls(controls) => {
                self.controls = Some(*controls);
                None
            }
            Input::Switches(switches) => {
                self.switches = Some(*switches);
                None
            }
            Input::Errand(errand) => {
                run_errand(world, errand);
                None
            }
            Input::Recover => Some(VehicleAction::Recover),
            Input::MoveTo(position, heading_rad) => Some(VehicleAction::MoveTo {
                position: Vec3::from_array(*position),
                heading_rad: *heading_rad,
            }),
            Input::Hitch => Some(VehicleAction::Hitch),
            Input::Unhitch => Some(VehicleAction::Unhitch),
            Input::Load(payload) => Some(VehicleAction::Load(*payload)),
            Input::Service => Some(VehicleAction::Service),
            Input::Replace(id) => Some(VehicleAction::Replace(Arc::new(VehicleSheet::load(
                content, id,
            )?))),
        };
        world.send_event_batch(action.map(|action| VehicleRequest { vehicle, action }));
        Ok(())
    }

    /// Writes them before every tick, since a tick may write some of them too.
    pub fn apply(&self, mut vehicle: EntityWorldMut) {
        if let Some(controls) = self.controls {
            vehicle.insert(DriverControls(controls));
        }
        if let Some(Switches {
            lamps,
            cabin,
            assists,
            gearbox,
        }) = self.switches
            && let Some(mut car) = vehicle.insert((lamps, cabin)).get_mut::<Car>()
        {
            (car.assists, car.gearbox) = (assists, gearbox);
        }
    }
}
