//! Stalks, switches, the belt and the driver's eyes.

use giveway_roads::Side::{Left, Right};
use giveway_sim::{Cabin, Glance, Headlamps, Lamps};

use super::Frame;
use crate::{Action, Actions};

/// A turn of this share of full lock arms the cancelling cam, which trips on the way back here.
/// A change of lane does not reach it, as in a real car.
const CAM_ARMS_AT: f32 = 0.15;
const CAM_TRIPS_AT: f32 = 0.05;
/// A stick pushed only this far towards a shoulder check looks in that door mirror.
const STICK_MIRROR: std::ops::Range<f32> = 0.25..0.85;

#[derive(Clone, Debug, Default)]
pub(super) struct Switches {
    cam_armed: bool,
    /// What the headlamps go back to after a flash.
    before_flash: Option<Headlamps>,
}

impl Switches {
    pub(super) fn work(&mut self, frame: &Frame, lamps: &mut Lamps, cabin: &mut Cabin) {
        let actions = frame.actions;
        lamps.hazards ^= actions.just_pressed(Action::Hazards);
        lamps.fog ^= actions.just_pressed(Action::FogLamps);
        lamps.horn = actions.held(Action::Horn);
        cabin.wipers ^= actions.just_pressed(Action::Wipers);
        cabin.belt ^= actions.just_pressed(Action::Belt);
        cabin.glance = glance(actions);
        self.work_indicators(frame, lamps);
        self.work_headlamps(actions, lamps);
    }

    fn work_indicators(&mut self, frame: &Frame, lamps: &mut Lamps) {
        for (action, side) in [(Action::IndicateLeft, Left), (Action::IndicateRight, Right)] {
            if frame.actions.just_pressed(action) {
                lamps.indicator = (lamps.indicator != Some(side)).then_some(side);
                self.cam_armed = false;
            }
        }
        let Some(side) = lamps
            .indicator
            .filter(|_| frame.settings.self_cancelling_indicators)
        else {
            return;
        };
        let into_turn = frame.vehicle.steer_position() * side.leftward();
        self.cam_armed |= into_turn > CAM_ARMS_AT;
        if self.cam_armed && into_turn < CAM_TRIPS_AT {
            lamps.indicator = None;
        }
    }

    fn work_headlamps(&mut self, actions: &Actions, lamps: &mut Lamps) {
        let pressed = (
            actions.just_pressed(Action::Headlamps),
            actions.just_pressed(Action::MainBeam),
        );
        let switched = match (self.before_flash.take().unwrap_or(lamps.headlamps), pressed) {
            (Headlamps::Off, (true, _)) | (Headlamps::Main, (false, true)) => Headlamps::Dipped,
            (_, (true, _)) => Headlamps::Off,
            (_, (_, true)) => Headlamps::Main,
            (unchanged, _) => unchanged,
        };
        let flashing = actions.held(Action::Flash);
        self.before_flash = flashing.then_some(switched);
        lamps.headlamps = if flashing { Headlamps::Main } else { switched };
    }
}

fn glance(actions: &Actions) -> Glance {
    for (action, side) in [(Action::ShoulderLeft, Left), (Action::ShoulderRight, Right)] {
        if STICK_MIRROR.contains(&actions.value(action)) {
            return Glance::DoorMirror(side);
        }
    }
    let glances = [
        (Action::ShoulderLeft, Glance::Shoulder(Left)),
        (Action::ShoulderRight, Glance::Shoulder(Right)),
        (Action::MirrorLeft, Glance::DoorMirror(Left)),
        (Action::MirrorRight, Glance::DoorMirror(Right)),
        (Action::MirrorInside, Glance::InsideMirror),
        (Action::LookLeft, Glance::Window(Left)),
        (Action::LookRight, Glance::Window(Right)),
    ];
    glances
        .into_iter()
        .find(|&(action, _)| actions.held(action))
        .map_or(Glance::Ahead, |(_, glance)| glance)
}
