//! Runs a recorded drive again from its seed and inputs, and compares the state hashes.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::{Content, Result, refuse};
use giveway_sim::vehicle::{Car, DriverControls, VehicleAction, VehicleRequest};
use giveway_sim::{PHYSICS_HZ, Player, StateHash, run_ticks};
use giveway_vehicle::VehicleSheet;
use serde::Serialize;

use super::Recording;
use super::input::{Held, Input, Switches};
use crate::{PreparedDrive, headless_drive, run_errand};

/// What running a recording again showed.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Verification {
    /// Whether everything happened as recorded.
    pub matches: bool,
    /// How much of the drive is known to be the same.
    pub verified_s: f64,
    /// The first hash that differed. They are a second apart.
    pub differs_at_s: Option<f64>,
    /// Whether the file ends before the drive did.
    pub cut_off: bool,
}

impl Recording {
    /// Simulates the drive again. Only the same build, town and mods can match. `progress` hears of shares from 0 to 1.
    pub fn verify(&self, content: &Content, progress: &dyn Fn(f32)) -> Result<Verification> {
        self.run_again(content, progress, &mut |_| {})
    }

    /// As [`Self::verify`], and `watch` sees the world after each tick.
    pub fn run_again(
        &self,
        content: &Content,
        progress: &dyn Fn(f32),
        watch: &mut dyn FnMut(&mut World),
    ) -> Result<Verification> {
        let Some(&(last_tick, _)) = self.hashes.last() else {
            refuse!("this is a clip, which can be watched but holds no inputs to verify");
        };
        if let Some(id) = self
            .header
            .mods
            .iter()
            .find(|id| content.mods().iter().all(|loaded| loaded.id != **id))
        {
            refuse!("it was recorded with the mod `{id}`; install that or load it with --mod");
        }
        // A mod that has been installed since would change the drive.
        let mods = content.mods().iter();
        let recorded: Vec<_> = (mods.filter(|loaded| self.header.mods.contains(&loaded.id)))
            .map(|loaded| loaded.path.clone())
            .collect();
        let content = &match recorded.len() < content.mods().len() {
            true => Content::with_mods(&recorded)?,
            false => content.clone(),
        };
        let mut app = headless_drive();
        PreparedDrive::new(content, &self.header.options, &|_| {})?.start(app.world_mut());
        run_ticks(&mut app, 0);
        let vehicle = app
            .world_mut()
            .query_filtered::<Entity, With<Player>>()
            .single(app.world());

        let seconds = |tick: u64| tick as f64 / f64::from(PHYSICS_HZ);
        let (mut inputs, mut held, mut tick) = (self.inputs.iter().peekable(), Held::default(), 0);
        for (hashed_tick, hash) in &self.hashes {
            let verified_s = seconds(tick);
            while tick < *hashed_tick {
                while let Some((_, input)) = inputs.next_if(|(due, _)| *due <= tick) {
                    held.take(input, vehicle, content, app.world_mut())?;
                }
                held.apply(app.world_mut().entity_mut(vehicle));
                run_ticks(&mut app, 1);
                watch(app.world_mut());
                tick += 1;
            }
            if app.world().resource::<StateHash>().to_string() != *hash {
                return Ok(Verification {
                    matches: false,
                    verified_s,
                    differs_at_s: Some(seconds(tick)),
                    cut_off: self.is_cut_short,
                });
            }
            progress(tick as f32 / last_tick as f32);
        }
        Ok(Verification {
            matches: true,
            verified_s: seconds(tick),
            differs_at_s: None,
            cut_off: self.is_cut_short,
        })
    }
}

impl Held {
    fn take(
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
    fn apply(&self, mut vehicle: EntityWorldMut) {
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
