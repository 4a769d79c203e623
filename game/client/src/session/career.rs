//! Starting and leaving careers.

use std::path::PathBuf;

use bevy::prelude::*;
use giveway_assets::Problems;
use giveway_career::{
    Career, CareerNews, DualControls, IfMissing, Office, SaveSlot, SavedCareer, leave,
    prepare_career, save_now, with_office,
};
use giveway_devices::{Action, Actions};
use giveway_drive::{DriveOptions, PreparedDrive};
use giveway_sim::Player;
use giveway_sim::vehicle::Car;

use super::{Purpose, Session, seat_player, start_drive};
use crate::GameContent;
use crate::settings::{PlayerHome, Settings};
use crate::ui::{Screen, Screens, notify, screen_for};

/// How a saved career is to go on.
pub(crate) enum Resumption {
    AsSaved,
    /// Its town's file is here now.
    WithTownAt(PathBuf),
    /// In a copy with this name, with stand-ins for what is missing.
    InCopy(String),
}

/// A career whose town is being built.
pub(super) struct Opening {
    id: String,
    name: String,
    has_map: bool,
    /// What was wrong with its save, if the backup stands in.
    damage: Option<String>,
    /// Whether the player can still find what it lacks, or go on in a copy.
    is_original: bool,
}

/// A command that opens the career with this id, builds its town behind the loading screen and then goes on with it.
pub(crate) fn resume_career(id: String, how: Resumption) -> impl FnOnce(&mut World) {
    move |world| {
        let home = world.resource::<PlayerHome>();
        let (opened, if_missing) = match &how {
            Resumption::InCopy(name) => (SaveSlot::open_copy(home, &id, name), IfMissing::StandIn),
            _ => (SaveSlot::open(home, &id), IfMissing::Refuse),
        };
        match opened {
            Ok(mut opened) => {
                if let Resumption::WithTownAt(file) = &how {
                    opened.find_town_at(file);
                }
                load(world, opened.saved, opened.slot, opened.damage, if_missing);
            }
            Err(problems) => notify(world, "notice-career-failed", problems),
        }
    }
}

/// The same for a new career.
pub(crate) fn begin_career(saved: SavedCareer, slot: SaveSlot) -> impl FnOnce(&mut World) {
    move |world| load(world, saved, slot, None, IfMissing::Refuse)
}

fn load(
    world: &mut World,
    saved: SavedCareer,
    slot: SaveSlot,
    damage: Option<String>,
    if_missing: IfMissing,
) {
    let content = world.resource::<GameContent>().0.clone();
    let purpose = Purpose::Career(Opening {
        id: slot.id(),
        name: saved.career.name.clone(),
        has_map: !content.has(&format!("towns/{}.ron", saved.career.town)),
        is_original: damage.is_some() && if_missing == IfMissing::Refuse || slot.path().exists(),
        damage,
    });
    let seat = DriveOptions {
        gearbox: Some(world.resource::<Settings>().gearbox),
        ..default()
    };
    world
        .resource_mut::<Session>()
        .prepare(seat, purpose, move |seat, progress| {
            prepare_career(&content, saved, Some(slot), if_missing, seat, progress)
        });
    world.resource_mut::<Screens>().open(Screen::Loading);
}

pub(super) fn start(world: &mut World, prepared: PreparedDrive, opening: Opening) {
    start_drive(world, prepared);
    world.resource_mut::<Session>().resumable = None;
    world.resource_mut::<Settings>().last_career = Some(opening.id);
    let career = world.resource::<Career>();
    let (is_on_a_job, is_new) = (
        career.job.is_some(),
        career.chapter.is_none() && career.statistics.played_s == 0.0,
    );
    // A new career opens at the wheel, in its first lesson.
    let marks_looks = world.resource::<Settings>().marks_looks;
    let begin = |office: &mut Office| {
        let lesson = office
            .next_lesson(marks_looks)
            .filter(|_| !office.is_licensed());
        lesson.is_some_and(|lesson| office.order(lesson).is_ok())
    };
    let is_in_a_lesson = is_new && with_office(world, begin) == Some(true);
    let mut screens = world.resource_mut::<Screens>();
    screens.close_all();
    match is_on_a_job {
        true => screens.open(Screen::CareerJobs),
        false if is_in_a_lesson => {}
        false => screens.open(Screen::Career),
    }
    if let Some(damage) = opening.damage {
        screens.notify("notice-career-damaged", damage);
    }
}

pub(super) fn fail(world: &mut World, problems: &Problems, opening: Opening) {
    let mut screens = world.resource_mut::<Screens>();
    screens.close(Screen::Loading);
    if !opening.is_original {
        return screens.notify("notice-career-failed", problems);
    }
    screens.open(Screen::Missing);
    world.insert_resource(StrandedCareer {
        id: opening.id,
        name: opening.name,
        has_map: opening.has_map,
        cause: problems.to_string(),
    });
}

/// Opens the screen that a piece of news calls for, unless the vehicle is on the move.
pub(super) fn follow_news(
    mut commands: Commands,
    mut news: EventReader<CareerNews>,
    mut screens: ResMut<Screens>,
    career: Option<Res<Career>>,
    (player, sitting): (
        Query<&Car, With<Player>>,
        Option<Res<giveway_school::Sitting>>,
    ),
    mut has_story_to_tell: Local<bool>,
) {
    let is_free = career.is_some()
        && sitting.is_none()
        && !screens.any_open()
        && player.iter().all(|car| car.speed_mps().abs() < 2.0);
    for news in news.read() {
        match news {
            CareerNews::Seated if career.is_some() => commands.queue(seat_player),
            CareerNews::JobEnded if is_free => screens.open(Screen::CareerPaySlip),
            CareerNews::Arrived(place) if is_free => screens.open(screen_for(*place)),
            CareerNews::Chapter => *has_story_to_tell = sitting.is_none(),
            CareerNews::Travelling => commands.queue(travel),
            _ => {}
        }
    }
    let is_idle =
        career.is_some_and(|career| career.job.is_none() && career.statistics.played_s > 2.0);
    if is_free && is_idle && !screens.any_open() && std::mem::take(&mut *has_story_to_tell) {
        screens.open(Screen::Career);
        screens.open(Screen::CareerStory);
    }
}

/// Saves the career and opens it again, in the town that it is leaving for.
fn travel(world: &mut World) {
    let id = world.resource::<Settings>().last_career.clone();
    if let Err(problems) = save_now(world) {
        return notify(world, "notice-career-unsaved", problems);
    }
    let _ = leave(world);
    super::return_to_menu(world);
    id.into_iter()
        .for_each(|id| resume_career(id, Resumption::AsSaved)(world));
}

/// Beside a pupil, the player's brake is the dual brake and their horn is a word.
pub(super) fn instruct(
    actions: Res<Actions>,
    screens: Res<Screens>,
    mut dual: ResMut<DualControls>,
) {
    dual.brake = actions.value(Action::Brake);
    dual.speaks_up |= actions.just_pressed(Action::Horn) && !screens.any_open();
}

/// The process may be about to end, so a failure is logged; or the player may come back, so it is shown too.
pub(super) fn save_while_it_can(world: &mut World) {
    if let Err(problems) = save_now(world) {
        warn!("the career could not be saved: {problems}");
        notify(world, "notice-career-unsaved", problems);
    }
}

/// The career that last failed to go on.
#[derive(Resource, Default)]
pub(crate) struct StrandedCareer {
    pub(crate) id: String,
    pub(crate) name: String,
    /// Whether its town came from a file, which could be looked for.
    pub(crate) has_map: bool,
    /// What is missing.
    pub(crate) cause: String,
}
