//! Saving the running career: every so often, after anything that matters, and on the way out.

use std::thread::JoinHandle;

use bevy::prelude::*;
use giveway_assets::{Problem, Result};
use giveway_drive::Dossier;
use giveway_rules::TicketId;
use giveway_school::Pupil;

use super::belongings::Belongings;
use super::{SaveSlot, SavedCareer};
use crate::office::Workplace;
use crate::{Autoplay, Career, CareerNews};

/// In seconds of play.
const EVERY_S: f64 = 60.0;
/// How often the career is noted in memory, in case the world ends without warning.
const NOTED_EVERY_S: f64 = 0.5;

/// Exists while a career that has a slot is running.
#[derive(Resource)]
pub(crate) struct Saver {
    /// It is with the writer while that works, since waiting for the disk would cost a frame.
    slot: Option<SaveSlot>,
    writer: Option<JoinHandle<(SaveSlot, Result<()>)>>,
    due_s: f64,
    /// What the ledger held, since fines are paid outside the office.
    entries: usize,
    is_failing: bool,
    /// What has happened since the last save.
    unsaved: Option<SavedCareer>,
    /// For finding clips while the slot is with the writer.
    belongings: Belongings,
}

/// Cmd+Q on macOS sends no event: the world is simply cleared.
impl Drop for Saver {
    fn drop(&mut self) {
        self.join();
        if let (Some(slot), Some(saved)) = (&mut self.slot, &self.unsaved)
            && let Err(problems) = slot.store(saved)
        {
            warn!("the career could not be saved: {problems}");
        }
    }
}

impl Saver {
    pub fn new(slot: SaveSlot) -> Self {
        Self {
            belongings: slot.belongings.clone(),
            unsaved: None,
            slot: Some(slot),
            writer: None,
            due_s: 0.0,
            entries: 0,
            is_failing: false,
        }
    }

    /// Waits for the writer, if it is at work.
    fn join(&mut self) -> Option<Result<()>> {
        let (slot, outcome) = self.writer.take()?.join().ok()?;
        self.slot = Some(slot);
        Some(outcome)
    }
}

pub(crate) fn autosave(world: &mut World) {
    let mut saver = world.resource_mut::<Saver>();
    if saver.writer.as_ref().is_some_and(JoinHandle::is_finished)
        && let Some(outcome) = saver.join()
    {
        let was_failing = std::mem::replace(&mut saver.is_failing, outcome.is_err());
        if let (Err(problems), false) = (outcome, was_failing) {
            world.send_event(CareerNews::Unsaved(problems.to_string()));
        }
    }
    let played_s = world.resource::<Career>().statistics.played_s;
    let entries = world.resource::<Dossier>().ledger.entries().len();
    let saver = world.resource::<Saver>();
    let is_due = played_s >= saver.due_s
        || entries != saver.entries
        || world.resource::<Workplace>().is_worth_saving;
    let noted_s = (saver.unsaved.as_ref()).map_or(saver.due_s - EVERY_S, |saved| {
        saved.career.statistics.played_s
    });
    if let Some(saved) = (is_due && saver.slot.is_some())
        .then(|| SavedCareer::capture(world))
        .flatten()
    {
        world.resource_mut::<Workplace>().is_worth_saving = false;
        let mut saver = world.resource_mut::<Saver>();
        (saver.due_s, saver.entries, saver.unsaved) = (played_s + EVERY_S, entries, None);
        saver.writer = saver.slot.take().map(|mut slot| {
            std::thread::spawn(move || {
                let outcome = slot.store(&saved);
                (slot, outcome)
            })
        });
    } else if is_due || played_s >= noted_s + NOTED_EVERY_S {
        world.resource_mut::<Saver>().unsaved = SavedCareer::capture(world);
    }
}

/// Gives a ticket from an earlier day's play the clip that was saved with it.
pub fn fetch_clip(world: &mut World, ticket: TicketId) {
    let clip = || {
        let saver = world.get_resource::<Saver>()?;
        let career = world.get_resource::<Career>()?;
        let charge = world.resource::<Dossier>().charge(ticket)?;
        let clip =
            (charge.clip.is_none()).then(|| saver.belongings.clip(ticket, &career.town))??;
        // One from another of the firm's towns cannot be shown in this one.
        (career.firm.towns.len() < 2
            || clip.town_name() == world.resource::<giveway_sim::ActiveTown>().name)
            .then_some(clip)
    };
    if let Some(clip) = clip() {
        world.resource_mut::<Dossier>().attach_clip(ticket, clip);
    }
}

/// Saves the running career, if there is one with a slot, and waits until that is done.
pub fn save_now(world: &mut World) -> Result<()> {
    let (Some(saved), Some(mut saver)) = (
        SavedCareer::capture(world),
        world.get_resource_mut::<Saver>(),
    ) else {
        return Ok(());
    };
    saver.join();
    saver.unsaved = None;
    saver
        .slot
        .as_mut()
        .ok_or_else(|| Problem::new("the career's writer stopped unexpectedly"))?
        .store(&saved)
}

/// Saves the running career, if there is one, and lets go of its slot. The world is then a plain drive.
pub fn leave(world: &mut World) -> Result<()> {
    let outcome = save_now(world);
    forget(world);
    outcome
}

pub(crate) fn forget(world: &mut World) {
    world.remove_resource::<Saver>();
    world.remove_resource::<Career>();
    world.remove_resource::<Workplace>();
    world.remove_resource::<Autoplay>();
    world.remove_resource::<crate::DualControls>();
    Pupil::come_back(world);
}
