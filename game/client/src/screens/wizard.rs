//! The page that sets up a wheel.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use giveway_assets::Text;
use giveway_devices::{Action, Family, Snapshot, Wizard, WizardStep};

use super::controls::{labelled_bar, live_bars};
use crate::settings::Settings;
use crate::ui::{Gui, Navigation, labels, theme};

pub(super) fn show(
    mut gui: Gui,
    mut settings: ResMut<Settings>,
    snapshot: Res<Snapshot>,
    time: Res<Time<Real>>,
    mut wizard: Local<Wizard>,
) {
    if gui.screens.is_new() {
        *wizard = Wizard::default();
    }
    // While a button is being asked for, the wheel's buttons are answers and not menu keys.
    if matches!(wizard.step(), Some(WizardStep::Control(_)))
        && gui.actions.last_family() == Family::Wheel
    {
        *gui.navigation = Navigation {
            right: gui.navigation.right,
            ..default()
        };
    }
    let skips = gui.navigation.right > 0;
    if !skips {
        wizard.watch(&snapshot, time.delta_secs(), &mut settings.controls);
    }
    let devices = || snapshot.devices.iter().filter(|device| !device.is_pad);
    gui.page("wizard", |menu| {
        let text = menu.text;
        let asked = if devices().next().is_none() {
            text.get("wizard-plug-in")
        } else {
            instruction(text, wizard.step())
        };
        menu.paragraph(RichText::new(labels::percent(wizard.progress())).color(theme::AMBER));
        menu.paragraph(RichText::new(asked).font(theme::regular(22.0)));
        if wizard.step().is_some() && (menu.button("wizard-skip") || skips) {
            wizard.skip();
        }
        if menu.button("wizard-finish") {
            menu.screens.back();
        }
    });
    let (text, actions) = (gui.text.clone(), gui.actions.clone());
    gui.aside(|ui| {
        live_bars(ui, &text, &actions);
        for device in devices() {
            ui.separator();
            ui.label(&device.name);
            for (number, reading) in (1..).zip(&device.axes) {
                let name = text.with("input-axis", &[("number", u32::into(number))]);
                labelled_bar(
                    ui,
                    &name,
                    reading.map_or(0.0, |reading| (reading + 1.0) / 2.0),
                );
            }
        }
    });
}

fn instruction(text: &Text, step: Option<WizardStep>) -> String {
    let about = |id, action: Action| {
        text.with(
            id,
            &[(
                "control",
                text.get(&labels::variant_id("action", action)).into(),
            )],
        )
    };
    match step {
        Some(WizardStep::Steering) => text.get("wizard-steering"),
        Some(WizardStep::Range) => text.get("wizard-range"),
        Some(WizardStep::Pedal(action)) => about("wizard-pedal", action),
        Some(WizardStep::Control(action))
            if action == Action::Reverse || Action::GEARS.contains(&action) =>
        {
            about("wizard-gear", action)
        }
        Some(WizardStep::Control(action)) => about("wizard-control", action),
        None => text.get("wizard-done"),
    }
}
