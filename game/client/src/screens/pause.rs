//! The pause menu, with the drive so far and its offences.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use giveway_assets::Text;
use giveway_devices::{Action, Snapshot};
use giveway_drive::DriveReport;
use giveway_roads::SpeedUnit;
use giveway_school::Sitting;

use super::wizard;
use crate::session::{self, Session};
use crate::settings::Settings;
use crate::ui::{Gui, PlayerView, Screen, card, labels, theme};

const OFFENCES_SHOWN: usize = 3;

pub(super) fn show(
    mut gui: Gui,
    mut commands: Commands,
    (settings, snapshot, session): (Res<Settings>, Res<Snapshot>, Res<Session>),
    player: PlayerView,
    (visit, sitting): (Option<Res<crate::practice::Visit>>, Option<Res<Sitting>>),
    (career, here): (
        Option<Res<giveway_career::Career>>,
        Res<super::career::ServiceHere>,
    ),
    mut exit: EventWriter<AppExit>,
) {
    let pressed_again = gui.actions.just_pressed(Action::Pause);
    let mut quit = |menu: &mut crate::ui::Menu| {
        if menu.button("menu-quit") {
            exit.send(AppExit::Success);
        }
    };
    gui.page("paused", |menu| {
        if menu.button("menu-resume") || pressed_again {
            menu.screens.close(Screen::Pause);
        }
        if visit.is_some() {
            super::school::exercises::offer_in_pause(menu, &mut commands);
        }
        if sitting.is_some() {
            super::school::street::offer_in_pause(menu, &mut commands);
            return quit(menu);
        }
        wizard::offer(menu, &settings, &snapshot);
        if career.is_some() {
            if let Some(screen) = here
                .0
                .map(crate::ui::screen_for)
                .filter(|screen| *screen != Screen::Career)
            {
                menu.link(&labels::variant_id("", screen)[1..], screen);
            }
            menu.link("career-office", Screen::Career);
            menu.link("career-jobs", Screen::CareerJobs);
        }
        menu.link("action-map", Screen::Map);
        if let Some((drive, user)) = session
            .free_drive()
            .zip(player.user())
            .filter(|_| player.town.projection.is_some())
            && menu.button("town-correct-here")
        {
            let (town, pack) = (drive.town.clone(), drive.pack.clone());
            commands.queue(move |world: &mut World| {
                let chosen = &mut world.resource_mut::<Settings>().into_inner().free_drive;
                (chosen.town, chosen.pack) = (town, pack);
                world
                    .resource_mut::<super::towns::Lens>()
                    .choose_at(user.pose.position.truncate(), Some(user.pose.direction()));
                world
                    .resource_mut::<crate::ui::Screens>()
                    .open(Screen::TownCorrection);
            });
        }
        menu.link("record", Screen::Record);
        // In a career these cost money.
        if career.is_none() {
            menu.link("change-vehicle", Screen::ChangeVehicle);
            menu.link("upkeep", Screen::Upkeep);
            menu.link("garage", Screen::Garage);
        }
        if menu.button("action-recover") {
            commands.queue(giveway_drive::recover_vehicle);
            menu.screens.close(Screen::Pause);
        }
        menu.link("action-photo", Screen::Photo);
        menu.link("settings", Screen::Settings);
        menu.link("mods", Screen::Mods);
        menu.link("key-guide", Screen::KeyGuide);
        if menu.button(if career.is_some() {
            "career-leave"
        } else {
            "menu-end-drive"
        }) {
            commands.queue(session::return_to_menu);
        }
        quit(menu);
    });
    // An examiner keeps faults for the sheet.
    if sitting.is_some() {
        return;
    }
    gui.aside(|ui, text| {
        card::title(ui, &text.get("this-drive"), &player.town.name);
        describe_drive(ui, text, &session.so_far, player.unit());
    });
}

fn describe_drive(ui: &mut Ui, text: &Text, report: &DriveReport, unit: SpeedUnit) {
    let figures = [
        (
            "figure-distance",
            labels::distance(text, report.distance_m as f32, unit),
        ),
        ("figure-time", labels::minutes(report.duration_s)),
        ("figure-collisions", report.collisions.to_string()),
        ("figure-offences", report.offences.len().to_string()),
        ("figure-tickets", report.tickets.to_string()),
    ];
    card::figures(ui, text, &figures);
    for offence in report.offences.iter().rev().take(OFFENCES_SHOWN) {
        let ticket = offence.ticket(text);
        card::divider(ui);
        ui.label(RichText::new(ticket.title).font(theme::bold(17.0)));
        ui.label(theme::muted(ticket.explanation));
    }
}
