//! What the tour shows: every screen, and the other faces of those that have several.

use std::collections::BTreeSet;

use bevy::prelude::*;
use giveway_devices::{Action, DeviceState, Family, Hardware, Input, Source, Travel};

use crate::screens::AllScreens;
use crate::settings::Settings;
use crate::ui::{Screen, labels};

const WHEEL: &str = "Racing wheel";
const PEDALS: &str = "Pedals";
const NOTICES: [&str; 35] = [
    "notice-compare-failed",
    "notice-scenario-saved",
    "notice-scenario-unsaved",
    "notice-search-failed",
    "notice-fetch-failed",
    "notice-town-misfits",
    "notice-town-shared",
    "notice-town-unsaved",
    "notice-correction-failed",
    "notice-heights-failed",
    "notice-route-unread",
    "notice-no-drill",
    "ask-route",
    "notice-sheet-unsaved",
    "notice-career-failed",
    "notice-career-damaged",
    "notice-career-unsaved",
    "notice-exercise-failed",
    "notice-recording-unsaved",
    "notice-recording-unread",
    "notice-drive-failed",
    "notice-file-damaged",
    "notice-file-newer",
    "notice-settings-unsaved",
    "notice-photo-unsaved",
    "notice-device-lost",
    "notice-no-file",
    "notice-motor-failed",
    "ask-abandon",
    "ask-theory",
    "ask-test",
    "ask-part",
    "ask-contract",
    "ask-contest",
    "ask-dismiss",
];

#[derive(Clone, Copy, Default)]
pub(super) struct Stop {
    /// None for the instruments.
    pub(super) screen: Option<Screen>,
    pub(super) family: Option<Family>,
    pub(super) notice: Option<&'static str>,
    pub(super) in_career: bool,
}

impl Stop {
    pub(super) fn name(&self) -> String {
        let screen = self.screen.map_or("-driving".to_owned(), |screen| {
            labels::variant_id("", screen)
        });
        let name = self
            .family
            .map_or(screen.clone(), |family| labels::variant_id(&screen, family));
        let name = self.notice.unwrap_or(&name[1..]);
        if self.in_career && !name.starts_with("career") {
            format!("career-{name}")
        } else {
            name.to_owned()
        }
    }
}

pub(super) fn all(world: &World) -> Vec<Stop> {
    let faces = |&screen: &Screen| {
        let plain = Stop {
            screen: Some(screen),
            in_career: labels::variant_id("", screen).starts_with("-career"),
            ..default()
        };
        match screen {
            Screen::Notice => NOTICES
                .map(|id| Stop {
                    notice: Some(id),
                    ..plain
                })
                .to_vec(),
            Screen::Bindings | Screen::KeyGuide => Family::ALL
                .map(|family| Stop {
                    family: Some(family),
                    ..plain
                })
                .to_vec(),
            // These exist only during a filmed clip or a test, which the tour does not stage.
            Screen::HazardClip | Screen::ExaminersQuestions => Vec::new(),
            _ => vec![plain],
        }
    };
    let screens = world.resource::<AllScreens>().0.iter().flat_map(faces);
    let in_career = [None, Some(Screen::Pause)].map(|screen| Stop {
        screen,
        in_career: true,
        ..default()
    });
    [Stop::default()]
        .into_iter()
        .chain(screens)
        .chain(in_career)
        .collect()
}

/// A wheel and pedals that are held still, so that the pages about them have something to show.
pub(super) struct PosedWheel;

impl PosedWheel {
    /// Binds it, with one conflict.
    pub(super) fn bind(settings: &mut Settings) {
        let axis = |device: &str, index, rest, full| {
            let travel = Travel {
                rest,
                full,
                dead_zone: 0.02,
                curve: 1.0,
            };
            Input::Axis(Source::Named(device.to_owned()), index, travel)
        };
        let button = |index| Input::Button(Source::Named(WHEEL.to_owned()), index);
        for (action, input) in [
            (Action::SteerLeft, axis(WHEEL, 0, 0.0, -1.0)),
            (Action::Throttle, axis(PEDALS, 0, 1.0, -1.0)),
            (Action::Brake, axis(PEDALS, 1, 1.0, -1.0)),
            (Action::Clutch, axis(PEDALS, 2, 1.0, -1.0)),
            (Action::Handbrake, button(4)),
            (Action::Horn, button(4)),
        ] {
            settings.controls.rebind(action, input);
        }
    }
}

impl Hardware for PosedWheel {
    fn poll(&mut self) -> Vec<DeviceState> {
        let device = |name: &str, axes: &[f32]| DeviceState {
            name: name.to_owned(),
            is_pad: false,
            has_hat: name == WHEEL,
            axes: axes.iter().copied().map(Some).collect(),
            buttons: BTreeSet::new(),
        };
        vec![device(WHEEL, &[-0.07]), device(PEDALS, &[0.2, 1.0, 0.7])]
    }

    fn push(&mut self, _: &str, _: f32) -> Result<(), String> {
        Ok(())
    }

    fn rumble(&mut self, _: f32) {}
}
