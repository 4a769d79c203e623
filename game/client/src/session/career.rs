//! Starting and leaving careers.

use bevy::prelude::*;
use giveway_career::career::{Career, CareerNews, SaveSlot, SavedCareer, save_now, with_office};
use giveway_career::{DriveOptions, PreparedDrive};
use giveway_sim::Player;
use giveway_sim::vehicle::Car;

use super::{Purpose, Session, seat_player, start_drive};
use crate::GameContent;
use crate::pupil::Pupil;
use crate::screens::career::screen_for;
use crate::screens::{Screen, Screens};
use crate::settings::{PlayerHome, Settings};

/// A command that opens the career with this id, builds its town behind the loading screen and then goes on with it.
pub(crate) fn resume_career(id: String) -> impl FnOnce(&mut World) {
    move |world| match SaveSlot::open(world.resource::<PlayerHome>(), &id) {
        Ok(opened) => load_career(opened.saved, opened.slot, opened.damage)(world),
        Err(problems) => world
            .resource_mut::<Screens>()
            .notify("notice-career-failed", problems),
    }
}

/// The same for a career that is in hand.
pub(crate) fn load_career(
    saved: SavedCareer,
    slot: SaveSlot,
    damage: Option<String>,
) -> impl FnOnce(&mut World) {
    move |world| {
        let (content, purpose) = (
            world.resource::<GameContent>().0.clone(),
            Purpose::Career(slot.id(), damage),
        );
        let seat = DriveOptions {
            gearbox: Some(world.resource::<Settings>().gearbox),
            ..default()
        };
        world
            .resource_mut::<Session>()
            .prepare(seat, purpose, move |seat, progress| {
                PreparedDrive::for_career(&content, saved, Some(slot), seat, progress)
            });
        world.resource_mut::<Screens>().open(Screen::Loading);
    }
}

pub(super) fn start(
    world: &mut World,
    prepared: PreparedDrive,
    id: String,
    damage: Option<String>,
) {
    start_drive(world, prepared);
    world.resource_mut::<Session>().resumable = None;
    world.resource_mut::<Settings>().last_career = Some(id);
    let missing = with_office(world, |office| {
        office
            .missing()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    })
    .unwrap_or_default();
    let is_on_a_job = world.resource::<Career>().job.is_some();
    let mut screens = world.resource_mut::<Screens>();
    screens.close_all();
    screens.open(if is_on_a_job {
        Screen::CareerJobs
    } else {
        Screen::Career
    });
    match damage {
        Some(damage) => screens.notify(
            "notice-career-damaged",
            [damage]
                .into_iter()
                .chain(missing)
                .collect::<Vec<_>>()
                .join("\n"),
        ),
        None if !missing.is_empty() => screens.notify("notice-career-missing", missing.join("\n")),
        None => {}
    }
}

/// Opens the screen that a piece of news calls for, unless the vehicle is on the move.
pub(super) fn follow_news(
    mut commands: Commands,
    mut news: EventReader<CareerNews>,
    mut screens: ResMut<Screens>,
    mut pupil: ResMut<Pupil>,
    career: Option<Res<Career>>,
    player: Query<&Car, With<Player>>,
) {
    pupil.is_away = career.is_some();
    let is_free = career.is_some()
        && !screens.any_open()
        && player.iter().all(|car| car.speed_mps().abs() < 2.0);
    for news in news.read() {
        match news {
            CareerNews::Seated if career.is_some() => commands.queue(seat_player),
            CareerNews::JobEnded if is_free => screens.open(Screen::CareerPaySlip),
            CareerNews::Arrived(place) if is_free => screens.open(screen_for(*place)),
            _ => {}
        }
    }
}

pub(super) fn save_on_exit(world: &mut World) {
    if let Err(problems) = save_now(world) {
        warn!("the career could not be saved: {problems}");
    }
}
