//! Choosing a career, and starting a new one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use giveway_assets::{Home, Result, Text};
use giveway_career::{SaveSlot, SavedCareer, profiles};
use giveway_drive::say;
use giveway_school::LicenceClass;

use super::super::{free_drive, settings};
use super::words;
use crate::GameContent;
use crate::catalogue::Catalogue;
use crate::session::{self, Resumption, Session};
use crate::settings::{PlayerHome, Settings};
use crate::ui::{Gui, Menu, Screen, card, labels, theme};

const LONGEST_NAME: usize = 24;

/// The careers on disk, as of when the screen opened.
#[derive(SystemParam)]
pub(crate) struct Profiles<'w, 's> {
    home: Res<'w, PlayerHome>,
    found: Local<'s, Vec<(String, Result<SavedCareer>)>>,
}

impl Profiles<'_, '_> {
    fn read(&mut self, is_stale: bool) -> &[(String, Result<SavedCareer>)] {
        if is_stale {
            *self.found = profiles(&self.home);
        }
        &self.found
    }
}

/// The main menu's Continue, if the last thing played was a career that is still there.
pub(crate) fn continue_row(
    menu: &mut Menu,
    commands: &mut Commands,
    profiles: &mut Profiles,
    settings: &Settings,
    catalogue: &Catalogue,
) -> bool {
    let Some(last) = &settings.last_career else {
        return false;
    };
    let Some((id, saved)) = profiles
        .read(menu.screens.is_new())
        .iter()
        .find(|(id, _)| id == last)
    else {
        return false;
    };
    if menu.button("menu-continue") {
        commands.queue(session::resume_career(id.clone(), Resumption::AsSaved));
    }
    menu.explain(saved.as_ref().map_or_else(
        |_| menu.text.get("profile-unreadable"),
        |saved| {
            format!(
                "{} · {} · {}",
                saved.career.name,
                catalogue.town_name(&saved.career.town),
                day_and_hour(menu.text, saved)
            )
        },
    ));
    true
}

fn day_and_hour(text: &Text, saved: &SavedCareer) -> String {
    let hours = saved.career.calendar_h;
    say!(
        text,
        "ticket-day",
        day = (hours / 24.0).floor() + 1.0,
        time = labels::time_of_day((hours % 24.0) as f32)
    )
}

pub(super) fn list(
    mut gui: Gui,
    mut commands: Commands,
    mut profiles: Profiles,
    catalogue: Res<Catalogue>,
) {
    let (found, mut described) = (profiles.read(gui.screens.is_new()), None);
    gui.page("profiles", |menu| {
        for (id, saved) in found {
            let (name, value) = saved.as_ref().map_or_else(
                |_| (id, menu.text.get("profile-unreadable")),
                |saved| (&saved.career.name, catalogue.town_name(&saved.career.town)),
            );
            if menu.entry(name, &value, saved.is_err()) {
                commands.queue(session::resume_career(id.clone(), Resumption::AsSaved));
            }
            described = described.or(menu.last_is_selected().then_some(saved));
        }
        menu.link("profile-new", Screen::NewProfile);
        menu.back_button();
    });
    gui.aside(|ui, text| match described {
        Some(Ok(saved)) => describe(ui, text, saved, &catalogue),
        Some(Err(problems)) => {
            drop(ui.label(RichText::new(problems.to_string()).color(theme::ALERT)))
        }
        None => drop(ui.label(text.get("profiles-about"))),
    });
}

fn describe(ui: &mut Ui, text: &Text, saved: &SavedCareer, catalogue: &Catalogue) {
    let career = &saved.career;
    let law = catalogue
        .packs
        .iter()
        .find(|(id, _)| *id == career.pack)
        .map_or(&career.pack, |(_, name)| name);
    card::title(
        ui,
        &format!("{law} · {}", day_and_hour(text, saved)),
        &career.name,
    );
    let figures = [
        (
            "record-balance",
            format!("{:.0}", saved.dossier.ledger.balance().major()),
        ),
        (
            "career-jobs-done",
            career.statistics.jobs_done().to_string(),
        ),
        ("career-reputation", career.reputation.to_string()),
        ("career-owned", career.garage.owned().to_string()),
    ];
    card::figures(ui, text, &figures);
    let held: Vec<String> = LicenceClass::ALL
        .into_iter()
        .filter(|class| saved.progress.holds(*class))
        .map(|class| words::class(text, class))
        .collect();
    ui.label(theme::muted(if held.is_empty() {
        text.get("career-learner")
    } else {
        held.join(" · ")
    }));
}

/// What a new driver is called until they say otherwise.
pub(crate) fn default_name(text: &Text, home: &Home) -> String {
    say!(
        text,
        "profile-default-name",
        number = profiles(home).len() + 1
    )
}

/// A command that begins a career in the town and under the law of the settings.
pub(crate) fn begin(name: String, is_licensed: bool) -> impl FnOnce(&mut World) {
    move |world| {
        let name: String = name.trim().chars().take(LONGEST_NAME).collect();
        let (drive, seed) = (
            &world.resource::<Settings>().free_drive,
            world.resource::<Session>().seed,
        );
        match SavedCareer::new(
            world.resource::<GameContent>(),
            &name,
            &drive.town,
            &drive.pack,
            seed,
        ) {
            Ok(saved) => {
                let saved = if is_licensed {
                    saved.with_car_licence()
                } else {
                    saved
                };
                let slot = SaveSlot::create(world.resource::<PlayerHome>(), &name);
                session::begin_career(saved, slot)(world);
            }
            Err(problems) => crate::ui::notify(world, "notice-career-failed", problems),
        }
    }
}

pub(super) fn create(
    mut gui: Gui,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    (catalogue, home): (Res<Catalogue>, Res<PlayerHome>),
    mut name: Local<String>,
    mut is_licensed: Local<bool>,
) {
    if name.trim().is_empty() {
        *name = default_name(&gui.text, &home);
    }
    let towns = catalogue.towns(&settings);
    gui.page("profile-new", |menu| {
        if menu.button("profile-start") {
            commands.queue(begin(std::mem::take(&mut *name), *is_licensed));
        }
        menu.field("profile-name", &mut *name);
        menu.choice("town", &mut settings.free_drive.town, &towns);
        menu.link("towns", Screen::Towns);
        menu.choice("country", &mut settings.free_drive.pack, &catalogue.packs);
        settings::gearbox(menu, &mut settings);
        menu.toggle("profile-licensed", &mut is_licensed);
        menu.back_button();
    });
    gui.aside(|ui, text| free_drive::describe_law(ui, text, &catalogue, &settings.free_drive.pack));
}
