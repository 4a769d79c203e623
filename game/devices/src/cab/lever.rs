//! The gear lever, worked by keys, paddles or an H-shifter.

use giveway_vehicle::{Assists, GearLever, Gearbox};

use super::Frame;
use crate::{Action, Family};

#[derive(Clone, Debug)]
pub(super) struct Lever {
    gearbox: Gearbox,
    position: GearLever,
    /// Whether an H-shifter was in a slot in the last frame.
    was_in_slot: bool,
}

impl Lever {
    pub(super) fn new(gearbox: Gearbox, assists: Assists) -> Self {
        let position = match gearbox {
            Gearbox::Automatic => GearLever::Drive,
            Gearbox::Manual if assists.auto_clutch => GearLever::Gear(1),
            Gearbox::Manual => GearLever::Neutral,
        };
        Self {
            gearbox,
            position,
            was_in_slot: false,
        }
    }

    pub(super) fn refit(&mut self, gearbox: Gearbox, gear: i8) {
        self.gearbox = gearbox;
        if self.is_forward() {
            self.position = self.forward(gear.unsigned_abs());
        }
    }

    pub(super) fn is_forward(&self) -> bool {
        matches!(self.position, GearLever::Drive | GearLever::Gear(_))
    }

    pub(super) fn work(&mut self, frame: &Frame) -> GearLever {
        let (actions, top_gear) = (frame.actions, frame.vehicle.sheet().forward_gears());
        // Without a first gear to go with it, a wheel's reverse is a button and not a slot.
        let has_slots = frame
            .settings
            .bindings
            .of(Action::Gear1, Family::Wheel)
            .next()
            .is_some();
        let slots = || {
            (1..)
                .zip(Action::GEARS)
                .map(|(gear, action)| (action, self.forward(gear.min(top_gear))))
        };
        let slots = || slots().chain([(Action::Reverse, GearLever::Reverse)]);
        let in_slot = slots().find(|&(action, _)| {
            has_slots && actions.held(action) && actions.family(action) == Family::Wheel
        });
        let chosen = slots().find(|&(action, _)| actions.just_pressed(action));
        self.position = match (in_slot, chosen) {
            (Some((_, position)), _) => position,
            _ if self.was_in_slot || actions.just_pressed(Action::Neutral) => GearLever::Neutral,
            // One key goes into reverse and out again.
            (_, Some((_, GearLever::Reverse))) if self.position == GearLever::Reverse => {
                self.forward(1)
            }
            (_, Some((_, position))) => position,
            _ if actions.just_pressed(Action::ShiftUp) => self.shifted_up(top_gear),
            _ if actions.just_pressed(Action::ShiftDown) => self.shifted_down(),
            _ => self.position,
        };
        self.was_in_slot = in_slot.is_some();
        self.position
    }

    fn forward(&self, gear: u8) -> GearLever {
        match self.gearbox {
            Gearbox::Automatic => GearLever::Drive,
            Gearbox::Manual => GearLever::Gear(gear.max(1)),
        }
    }

    fn shifted_up(&self, top_gear: u8) -> GearLever {
        match self.position {
            GearLever::Park => GearLever::Reverse,
            GearLever::Reverse => GearLever::Neutral,
            GearLever::Neutral | GearLever::Drive => self.forward(1),
            GearLever::Gear(gear) => self.forward(gear.saturating_add(1).min(top_gear)),
        }
    }

    fn shifted_down(&self) -> GearLever {
        match self.position {
            GearLever::Park | GearLever::Reverse if self.gearbox == Gearbox::Automatic => {
                GearLever::Park
            }
            GearLever::Park | GearLever::Reverse | GearLever::Neutral => GearLever::Reverse,
            GearLever::Drive | GearLever::Gear(..=1) => GearLever::Neutral,
            GearLever::Gear(gear) => GearLever::Gear(gear - 1),
        }
    }
}
