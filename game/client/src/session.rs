//! Starting, pausing and ending drives.

mod career;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use giveway_ai::Autopilot;
use giveway_assets::{Content, Output, Result};
use giveway_devices::Cab;
use giveway_drive::{
    DriveOptions, DriveReport, PreparedDrive, Recorder, Start, drive_report, fit_vehicle,
};
use giveway_rules::Law;
use giveway_sim::vehicle::{Car, ground_pose};
use giveway_sim::{Cabin, Clock, Headlamps, Lamps, Player, Sky, Weather, end_world};
use giveway_vehicle::{Assists, Gearbox, VehicleSheet};

use crate::GameContent;
use crate::errand::Errand;
use crate::evidence::save_recording;
use crate::outcome::{self, DirectLimit};
use crate::scene::CameraMode;
use crate::settings::{PlayerHome, Settings};
use crate::ui::{Screen, Screens, notify};
pub(crate) use career::{Resumption, StrandedCareer, begin_career, resume_career};

/// The drive behind the main menu is in late sun, with enough traffic to look alive.
const BACKDROP_HOUR: f32 = 16.5;
const BACKDROP_CARS: u32 = 250;

#[derive(Resource)]
pub(crate) struct Session {
    pub(crate) seed: u64,
    /// Whether the running world is the player's drive, and not the main menu's backdrop.
    in_drive: bool,
    /// What the player's drive was made from, if it was started from the menu.
    resumable: Option<DriveOptions>,
    /// The drive when a screen last opened over it.
    pub(crate) so_far: DriveReport,
    loading: Option<Loading>,
    /// The world is ended between frames, since systems that have been cleared to run still need it.
    is_world_spent: bool,
    /// Holds the world still for a screenshot.
    pub(crate) frozen: bool,
}

/// What a world is being built for.
enum Purpose {
    Drive,
    Career(career::Opening),
    Backdrop,
    Replay(Arc<giveway_drive::Recording>),
}

type Arrival = Box<dyn FnOnce(&mut World) + Send + Sync>;

struct Loading {
    options: DriveOptions,
    purpose: Purpose,
    worker: Errand<PreparedDrive, f32>,
    /// Done once the drive has been handed over.
    on_arrival: Option<Arrival>,
}

impl Session {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            seed,
            in_drive: false,
            resumable: None,
            so_far: DriveReport::default(),
            loading: None,
            is_world_spent: false,
            frozen: false,
        }
    }

    pub(crate) fn in_drive(&self) -> bool {
        self.in_drive
    }

    /// The id of the pack in force: the drive's, or outside one that of the settings.
    pub(crate) fn pack<'a>(&self, settings: &'a Settings, law: Option<&'a Law>) -> &'a str {
        let of_drive = law.filter(|_| self.in_drive);
        of_drive.map_or(&settings.free_drive.pack, |law| &law.pack().id)
    }

    /// Continue goes on taking up the drive before this one.
    pub(crate) fn keep_from_continue(&mut self) {
        self.resumable = None;
    }

    /// What the running drive was made from, if it is a free one from the menu.
    pub(crate) fn free_drive(&self) -> Option<&DriveOptions> {
        self.resumable.as_ref()
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub(crate) fn progress(&self) -> f32 {
        self.loading
            .as_ref()
            .map_or(1.0, |loading| loading.worker.progress())
    }

    /// The worker runs on, and its town is thrown away.
    pub(crate) fn cancel_loading(&mut self) {
        self.loading = None;
    }

    fn load(&mut self, content: Content, options: DriveOptions, purpose: Purpose) {
        self.prepare(options, purpose, move |options, progress| {
            PreparedDrive::new(&content, options, progress)
        });
    }

    fn prepare(
        &mut self,
        options: DriveOptions,
        purpose: Purpose,
        work: impl FnOnce(&DriveOptions, &dyn Fn(f32)) -> Result<PreparedDrive> + Send + 'static,
    ) {
        let wanted = options.clone();
        let worker = Errand::begin(0.0, move |progress| work(&wanted, progress));
        self.loading = Some(Loading {
            options,
            purpose,
            worker,
            on_arrival: None,
        });
    }
}

/// A run condition: the player's drive is running with no screen over it.
pub(crate) fn is_driving(session: Res<Session>, screens: Res<Screens>) -> bool {
    session.in_drive && screens.showing().is_none()
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (end_spent_world, finish_loading).chain())
        .add_systems(
            PostUpdate,
            (
                (
                    career::follow_news,
                    career::instruct.run_if(resource_exists::<giveway_career::DualControls>),
                ),
                stop_failed_recording,
            ),
        )
        .add_systems(
            Update,
            sum_up
                .run_if(is_interrupted)
                .before(crate::drawing::Drawing::Screens),
        )
        .add_systems(
            Last,
            (
                pause_under_screens,
                remember_drive
                    .run_if(has_changed_screen.or(may_be_ended))
                    .before(crate::settings::save_changes),
                career::save_while_it_can.run_if(may_be_ended),
            ),
        );
}

/// A run condition: another screen has just come up over the player's drive.
fn is_interrupted(session: Res<Session>, screens: Res<Screens>) -> bool {
    session.in_drive && screens.is_new() && screens.showing().is_some()
}

fn has_changed_screen(screens: Res<Screens>) -> bool {
    screens.is_new()
}

/// A run condition. Cmd+Q, the Dock and a shutdown end the process with no `AppExit`, but only after one of these.
fn may_be_ended(
    mut exits: EventReader<AppExit>,
    mut focus_changes: EventReader<WindowFocused>,
    keys: Res<ButtonInput<KeyCode>>,
) -> bool {
    let departures = focus_changes
        .read()
        .filter(|change| !change.focused)
        .count();
    exits.read().count() + departures > 0
        || keys.any_just_pressed([KeyCode::SuperLeft, KeyCode::SuperRight])
}

fn sum_up(world: &mut World) {
    world.resource_mut::<Session>().so_far = drive_report(world);
}

/// Keeps the drive for Continue as it starts, at every pause and on the way out.
fn remember_drive(
    session: Res<Session>,

    (clock, weather): (Option<Res<Clock>>, Option<Res<Weather>>),
    player: Query<&Transform, With<Player>>,
    mut settings: ResMut<Settings>,
) {
    if let (Some(options), Some(clock), Some(weather), Ok(pose)) =
        (&session.resumable, clock, weather, player.get_single())
    {
        let (place, heading_rad) = ground_pose(pose);
        settings.last_drive = Some(DriveOptions {
            start: Some(Start {
                x_m: place.x,
                y_m: place.y,
                heading_rad,
            }),
            hour: clock.hour(),
            sky: weather.sky,
            ..options.clone()
        });
    }
}

fn pause_under_screens(
    session: Res<Session>,
    screens: Res<Screens>,
    mut time: ResMut<Time<Virtual>>,
) {
    let is_covered = matches!(
        screens.showing(),
        Some(Screen::Loading | Screen::HazardClip)
    );
    if session.frozen || is_covered || (session.in_drive && screens.any_open()) {
        time.pause()
    } else {
        time.unpause()
    }
}

/// A command that builds a drive behind the loading screen and then starts it.
pub(crate) fn load_drive(options: DriveOptions) -> impl FnOnce(&mut World) {
    load(options, Purpose::Drive)
}

/// Builds and starts a drive that is there for one purpose, which `on_arrival` sets up. Continue passes it over.
pub(crate) fn load_drive_for(
    world: &mut World,
    options: DriveOptions,
    on_arrival: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    load_drive(options)(world);
    if let Some(loading) = &mut world.resource_mut::<Session>().loading {
        loading.on_arrival = Some(Box::new(|world| {
            world.resource_mut::<Session>().keep_from_continue();
            on_arrival(world);
        }));
    }
}

/// A command that builds a recording's town behind the loading screen and then plays it.
pub(crate) fn load_replay(recording: giveway_drive::Recording) -> impl FnOnce(&mut World) {
    load(recording.stage(), Purpose::Replay(Arc::new(recording)))
}

fn load(options: DriveOptions, purpose: Purpose) -> impl FnOnce(&mut World) {
    move |world| {
        let content = world.resource::<GameContent>().0.clone();
        world
            .resource_mut::<Session>()
            .load(content, options, purpose);
        world.resource_mut::<Screens>().open(Screen::Loading);
    }
}

/// Ends any drive and shows the main menu, with an autopilot driving behind it.
pub(crate) fn return_to_menu(world: &mut World) {
    if world.contains_resource::<DirectLimit>() {
        outcome::report(world);
    }
    let (saved, left) = (save_recording(world), giveway_career::leave(world));
    world.resource_mut::<Session>().is_world_spent = true;
    let mut screens = world.resource_mut::<Screens>();
    screens.close_all();
    screens.open(Screen::MainMenu);
    if let Err(problems) = saved {
        screens.notify("notice-recording-unsaved", problems);
    }

    if let Err(problems) = left {
        screens.notify("notice-career-unsaved", problems);
    }
    load_backdrop(world);
}

/// Builds the drive behind the main menu, under the law of the settings.
pub(crate) fn load_backdrop(world: &mut World) {
    let pack = world.resource::<Settings>().free_drive.pack.clone();
    let options = DriveOptions {
        pack,
        hour: BACKDROP_HOUR,
        cars: BACKDROP_CARS,
        driver: Some(Autopilot::Careful),
        enforcement: giveway_rules::Enforcement::Off,
        ..default()
    };
    let content = world.resource::<GameContent>().0.clone();
    let mut session = world.resource_mut::<Session>();
    (session.in_drive, session.resumable) = (false, None);
    session.load(content, options, Purpose::Backdrop);
}

fn end_spent_world(world: &mut World) {
    if std::mem::take(&mut world.resource_mut::<Session>().is_world_spent) {
        end_world(world);
    }
}

fn finish_loading(world: &mut World) {
    let Some(loading) = world
        .resource_mut::<Session>()
        .loading
        .take_if(|loading| loading.worker.is_finished())
    else {
        return;
    };
    match (loading.worker.outcome(), loading.purpose) {
        (Ok(prepared), Purpose::Backdrop) => {
            prepared.start(world);
            world.insert_resource(CameraMode::Chase);
        }
        (Ok(prepared), Purpose::Replay(recording)) => {
            prepared.start(world);
            play_recording(world, recording);
        }
        (Ok(prepared), Purpose::Drive) => {
            world.resource_mut::<Screens>().close_all();
            if let Err(problems) = save_recording(world) {
                notify(world, "notice-recording-unsaved", problems);
            }
            start_drive(world, prepared);
            if loading.options.record
                && let Err(problems) = record_among_replays(world)
            {
                notify(world, "notice-recording-unsaved", problems);
            }
            if loading.on_arrival.is_none() {
                world.resource_mut::<Settings>().last_career = None;
            }
            world.resource_mut::<Session>().resumable = Some(loading.options);
            if let Some(on_arrival) = loading.on_arrival {
                on_arrival(world);
            }
        }
        (Ok(prepared), Purpose::Career(opening)) => career::start(world, prepared, opening),
        (Err(problems), Purpose::Career(opening)) => career::fail(world, &problems, opening),
        // The menu works as well over a plain sky.
        (Err(problems), Purpose::Backdrop) => warn!("{problems}"),
        (Err(problems), _) => {
            let mut screens = world.resource_mut::<Screens>();
            screens.close(Screen::Loading);
            screens.notify("notice-drive-failed", problems);
        }
    }
}

/// Shows a recording in the world that has just been started for it.
pub(crate) fn play_recording(world: &mut World, recording: Arc<giveway_drive::Recording>) {
    let playback = crate::scene::Playback::new(recording, world.resource::<GameContent>());
    world.insert_resource(playback);
    world.init_resource::<ReplayOnly>();
    world.resource_mut::<Session>().in_drive = true;
    let mut screens = world.resource_mut::<Screens>();
    screens.close_all();
    screens.open(Screen::Replay);
}

fn record_among_replays(world: &mut World) -> Result<()> {
    let path = crate::evidence::unused_replay_path(world.resource::<PlayerHome>(), "drive");
    let output = Output::check(path, &[])?;
    world.resource_mut::<Recorder>().begin(output)
}

/// Tells the player at once when a recording has to stop, as on a full disk.
fn stop_failed_recording(world: &mut World) {
    let recorder = world.get_resource::<Recorder>();
    if recorder.is_some_and(Recorder::has_failed)
        && !world.contains_resource::<DirectLimit>()
        && let Err(problems) = Recorder::finish(world)
    {
        notify(world, "notice-recording-unsaved", problems);
    }
}

/// Starts a drive that was chosen in the menus, with the assists of the settings.
fn start_drive(world: &mut World, prepared: PreparedDrive) {
    let options = prepared.options().clone();
    prepared.start(world);
    let assists = world.resource::<Settings>().assists;
    fit_vehicle(world, None, assists);
    hand_over(world, &options);
}

/// Makes the world that has just started the player's drive.
pub(crate) fn hand_over(world: &mut World, options: &DriveOptions) {
    world.resource_mut::<Session>().in_drive = true;
    world.insert_resource(world.resource::<Settings>().camera);
    if options.driver.is_none() {
        seat_player(world);
    }
}

/// Hands over a vehicle that is lawful to drive off in as it stands.
fn seat_player(world: &mut World) {
    let is_dark = world.resource::<Clock>().is_dark();
    let sky = world.resource::<Weather>().sky;
    let mut player = world.query_filtered::<(&Car, &mut Lamps, &mut Cabin), With<Player>>();
    let Ok((car, mut lamps, mut cabin)) = player.get_single_mut(world) else {
        return;
    };
    if is_dark || sky != Sky::Clear {
        lamps.headlamps = Headlamps::Dipped;
    }
    cabin.wipers = matches!(sky, Sky::Rain | Sky::Snow);
    let cab = Cab::new(car.gearbox, car.assists);
    world.insert_resource(cab);
}

/// A command that puts the player in another vehicle where they are.
pub(crate) fn change_vehicle(id: String, sheet: Arc<VehicleSheet>) -> impl FnOnce(&mut World) {
    move |world| {
        giveway_drive::switch_vehicle(world, sheet);
        if let Some(options) = &mut world.resource_mut::<Session>().resumable {
            options.vehicle = id;
        }
        if world.contains_resource::<Cab>() {
            seat_player(world);
        }
    }
}

/// A command that changes the gearbox and assists of the vehicle that the player is in.
pub(crate) fn refit_vehicle(gearbox: Gearbox, assists: Assists) -> impl FnOnce(&mut World) {
    move |world| {
        if !world.contains_resource::<Cab>() {
            return;
        }
        fit_vehicle(world, Some(gearbox), assists);
        let mut players = world.query_filtered::<&Car, With<Player>>();
        if let Ok(gear) = players.get_single(world).map(|car| car.gear()) {
            world.resource_mut::<Cab>().refit(gearbox, assists, gear);
        }
    }
}

/// The running world is there only for a recording to be shown in.
#[derive(Resource, Default)]
pub(crate) struct ReplayOnly;
