//! Shows every screen in each language and size, photographs it and proof-reads it.
//!
//! The town is not drawn, so a whole tour costs less than a few frames of driving.

mod career;
mod proof;
mod stops;
pub(crate) mod town;

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};

use bevy::prelude::*;
use bevy::render::view::screenshot::Screenshot;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContexts, EguiPostUpdateSet};
use giveway_assets::{Problem, Result};
use giveway_devices::{AttachedHardware, Family};
use serde::Serialize;

use super::controls::ChosenFamily;
use crate::drawing::Drawing;
use crate::launch::{self, Launch};
use crate::screenshot;
use crate::settings::{PlayerHome, Settings};
use crate::ui::{Navigation, Notice, Screen, Screens};
use stops::{PosedWheel, Stop};

/// A long page is photographed once for every so many rows.
const ROWS_IN_VIEW: usize = 11;
/// egui sizes a card in one frame and places it in the next, and a new size or language takes as long again.
const SETTLING_FRAMES: u32 = 4;
/// Stands in for the road.
const BACKGROUND: Color = Color::srgb(0.42, 0.5, 0.56);

/// What to show.
pub struct Tour {
    /// Where the pictures go, as `SIZE/LANGUAGE/SCREEN.png`.
    pub folder: PathBuf,
    /// The window's sizes.
    pub sizes_px: Vec<UVec2>,
    /// The languages' ids.
    pub languages: Vec<String>,
    /// The setting for the size of the menus, where 1 is usual.
    pub interface_scale: f32,
}

/// What a [`Tour`] found.
#[derive(Default, Serialize)]
pub struct TourReport {
    /// How many pictures were saved.
    pub pictures: usize,
    /// Text that a player could not read.
    pub faults: BTreeSet<ScreenFault>,
}

/// A piece of text that is untranslated, cut short, clipped or overlapping.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ScreenFault {
    /// The size, language and screen.
    pub screen: String,
    /// What is wrong.
    pub fault: &'static str,
    /// The text.
    pub text: String,
}

enum Step {
    Set(UVec2, String),
    /// Shows a screen and plans the walk down its rows. With `true`, every row's help is read.
    Visit(Stop, bool),
    /// So that the next screen opens afresh, even if it is the same one.
    Close,
    Plan(Stop, bool),
    Down(usize),
    Wait(u32),
    AwaitTown,
    Choose(Family),
    Photograph(String),
}

#[derive(Resource)]
struct Guide {
    folder: PathBuf,
    steps: VecDeque<Step>,
    /// The size and language, and the screen within them.
    place: (String, String),
    is_reading: bool,
    report: TourReport,
    result: Sender<Result<TourReport>>,
}

/// Opens the window over `launch`'s drive, and closes it when every screen has been shown.
pub fn tour(launch: Launch, tour: Tour) -> Result<TourReport> {
    let mut app = launch::build(launch)?;
    let world = app.world_mut();
    let mut steps = VecDeque::new();
    for (index, &size_px) in tour.sizes_px.iter().enumerate() {
        for language in &tour.languages {
            steps.extend([
                Step::Set(size_px, language.clone()),
                Step::Wait(SETTLING_FRAMES),
            ]);
            // Help is laid out alike at every size, so it is read at the first.
            let visits = stops::all(world).into_iter();
            steps.extend(visits.flat_map(|stop| [Step::Close, Step::Visit(stop, index == 0)]));
        }
    }
    let map = world.resource::<PlayerHome>().path().join("maps/town.osm");
    giveway_assets::write_atomically(&map, town::MAP)?;
    career::store(world)?;
    world.insert_resource(crate::session::StrandedCareer {
        has_map: true,
        cause: "the career cannot find the town town.osm".into(),
        ..default()
    });
    let mut settings = world.resource_mut::<Settings>();
    settings.interface_scale = tour.interface_scale;
    settings.import_town(&map);
    PosedWheel::bind(&mut settings);

    let (result, outcome) = channel();
    app.insert_non_send_resource(AttachedHardware(Box::new(PosedWheel)))
        .insert_resource(ClearColor(BACKGROUND))
        .insert_resource(Guide {
            folder: tour.folder,
            steps,
            place: default(),
            is_reading: false,
            report: default(),
            result,
        })
        .add_systems(First, earn_a_ticket.run_if(run_once))
        .add_systems(Update, take_step.before(Drawing::Hud))
        .add_systems(
            PostUpdate,
            (hide_town, proof_read.before(EguiPostUpdateSet::EndPass)),
        );
    launch::run_to_a_standstill(app);
    let closed = || Err(Problem::new("the window was closed before the last screen").into());
    outcome.try_recv().unwrap_or_else(|_| closed())
}

/// Drives a little way without a belt, so that the pages about tickets have one to show.
fn earn_a_ticket(world: &mut World) {
    use giveway_sim::vehicle::DriverControls;
    let mut player = world.query_filtered::<(&mut DriverControls, &mut giveway_sim::Cabin), With<giveway_sim::Player>>();
    for (mut controls, mut cabin) in player.iter_mut(world) {
        controls.0 = giveway_vehicle::Controls {
            throttle: 0.25,
            ..default()
        };
        cabin.belt = false;
    }
    screenshot::skip_and_freeze(world, 16.0);
}

fn hide_town(mut cameras: Query<&mut Camera>) {
    cameras
        .iter_mut()
        .for_each(|mut camera| camera.is_active = false);
}

fn take_step(
    mut commands: Commands,
    mut guide: ResMut<Guide>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (mut settings, mut screens): (ResMut<Settings>, ResMut<Screens>),
    (mut navigation, mut family): (ResMut<Navigation>, ResMut<ChosenFamily>),
    (unsaved, desk): (Query<(), With<Screenshot>>, Res<crate::town_desk::TownDesk>),
    mut exit: EventWriter<AppExit>,
) {
    *navigation = Navigation::default();
    let next = match guide.steps.pop_front() {
        Some(Step::Set(size_px, language)) => {
            window
                .resolution
                .set_physical_resolution(size_px.x, size_px.y);
            guide.place.0 = format!("{}x{}/{language}", size_px.x, size_px.y);
            settings.language = language;
            Vec::new()
        }
        Some(Step::Visit(stop, reads_help)) => {
            commands.queue(career::set(stop));
            commands.queue(town::set(stop));
            match (stop.notice, stop.screen) {
                (Some(question), _) if question.starts_with("ask-") => {
                    screens.present(Notice::new(question, "£23").before(|_| {}))
                }
                (Some(notice), _) => screens.notify(notice, "settings.ron:3:14"),
                (_, Some(screen)) => screens.open(screen),
                _ => {}
            }
            guide.place.1 = stop.name();
            let choose = stop.family.map(Step::Choose);
            [Step::Wait(1)]
                .into_iter()
                .chain(choose)
                .chain(
                    stop.screen
                        .filter(|screen| Screen::WITH_A_MAP.contains(screen))
                        .map(|_| Step::AwaitTown),
                )
                .chain([Step::Wait(1), Step::Plan(stop, reads_help)])
                .collect()
        }
        Some(Step::Close) => {
            screens.close_all();
            Vec::new()
        }
        Some(Step::Choose(chosen)) => {
            family.0 = chosen;
            Vec::new()
        }
        Some(Step::AwaitTown) if desk.survey.is_none() && desk.failure.is_none() => {
            vec![Step::AwaitTown]
        }
        Some(Step::AwaitTown) => vec![Step::Wait(2)],
        Some(Step::Plan(stop, reads_help)) => {
            if stop.screen.is_some_and(|screen| !screens.is_open(screen)) {
                let screen = format!("{}/{}", guide.place.0, guide.place.1);
                guide.report.faults.insert(ScreenFault {
                    screen,
                    fault: "it had nothing to show",
                    text: String::new(),
                });
            }
            let rows = if screens.any_open() {
                screens.cursor().rows
            } else {
                0
            };
            walk(&guide.place.1, rows, reads_help)
        }
        Some(Step::Down(rows)) => {
            navigation.down = rows as i32;
            guide.is_reading = true;
            Vec::new()
        }
        Some(Step::Wait(frames)) => Vec::from_iter((frames > 1).then(|| Step::Wait(frames - 1))),
        Some(Step::Photograph(name)) => {
            let path = guide.folder.join(&guide.place.0).join(name + ".png");
            screenshot::take(&mut commands, path, count_picture);
            guide.is_reading = true;
            Vec::new()
        }
        None if unsaved.is_empty() => {
            let report = std::mem::take(&mut guide.report);
            // The first result is the one that is read.
            let _ = guide.result.send(Ok(report));
            exit.send(AppExit::Success);
            Vec::new()
        }
        None => Vec::new(),
    };
    next.into_iter()
        .rev()
        .for_each(|step| guide.steps.push_front(step));
}

/// Goes down a page by the menu's own keys, which shows that each row can be reached.
fn walk(name: &str, rows: usize, stops_at_each: bool) -> Vec<Step> {
    let mut steps = vec![Step::Photograph(name.to_owned())];
    let (mut at, mut page) = (0, 1);
    for row in 1..rows {
        let is_new_page = rows > ROWS_IN_VIEW + 1
            && (row + 1 == rows || (row > ROWS_IN_VIEW && (row + 2) % ROWS_IN_VIEW == 0));
        if stops_at_each || is_new_page {
            steps.push(Step::Down(row - std::mem::replace(&mut at, row)));
        }
        if is_new_page {
            page += 1;
            steps.extend([Step::Wait(1), Step::Photograph(format!("{name}-{page}"))]);
        }
    }
    steps
}

fn count_picture(saved: Result<()>, world: &mut World) {
    let mut guide = world.resource_mut::<Guide>();
    match saved {
        Ok(()) => guide.report.pictures += 1,
        Err(problems) => {
            let _ = guide.result.send(Err(problems));
            guide.steps.clear();
        }
    }
}

fn proof_read(mut guide: ResMut<Guide>, mut contexts: EguiContexts, screens: Res<Screens>) {
    if !std::mem::take(&mut guide.is_reading) {
        return;
    }
    let screen = format!("{}/{}", guide.place.0, guide.place.1);
    let has_a_map = screens
        .showing()
        .is_some_and(|screen| screen == Screen::Map || Screen::WITH_A_MAP.contains(&screen));
    let faults = proof::read(contexts.ctx_mut(), !has_a_map);
    guide
        .report
        .faults
        .extend(faults.into_iter().map(|(fault, text)| ScreenFault {
            screen: screen.clone(),
            fault,
            text,
        }));
}
