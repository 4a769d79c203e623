//! Opening the window, for the menu or for one drive.

use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::{Arc, Barrier};
use std::time::Duration;

use bevy::ecs::schedule::ExecutorKind;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::AsyncComputeTaskPool;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowCloseRequested, WindowResizeConstraints, WindowResolution};
use giveway_assets::{Content, Home, Output, Problem, Result};
use giveway_career::GamePlugins;
use giveway_devices::{AttachedHardware, open_hardware};
use giveway_drive::{PreparedDrive, Recorder};
use giveway_school::Pupil;
use giveway_sim::SimPlugin;

use crate::drawing::Drawing;
use crate::installed::{ModLibrary, text_for};
use crate::outcome::{DirectLimit, Outcome, WindowReport, end_on_time, report};
use crate::scene::{CameraMode, LineUp, Quality, Viewpoint};
use crate::session::{self, Session};
use crate::settings::{Overrides, PlayerHome, Settings};
use crate::streets::StreetsLoading;
use crate::ui::{self, Notice, Screen, Screens};
use crate::{GameContent, GameText, icon, screenshot, timing};

const DEFAULT_WINDOW_PX: UVec2 = UVec2::new(1280, 720);
const SMALLEST_WINDOW_PX: Vec2 = Vec2::new(320.0, 180.0);

/// What to open the window with.
pub struct Launch {
    /// The shipped content under `mod_paths` and the home's mods.
    pub content: Content,
    /// Mods that are always loaded, and watched for edits.
    pub mod_paths: Vec<PathBuf>,
    /// Where settings are kept.
    pub home: Home,
    /// The seed of drives that are started from the menu.
    pub seed: u64,
    /// A drive to go straight into; otherwise the menu opens.
    pub drive: Option<DirectDrive>,
}

/// A drive that starts as the window opens.
pub struct DirectDrive {
    /// Its town, vehicle and law.
    pub prepared: PreparedDrive,
    /// Closes the window after this much game time.
    pub seconds: Option<f64>,
    /// Where to write a recording of it.
    pub record: Option<Output>,
    /// A recording to watch in its town, from `seconds` on, instead of driving.
    pub replay: Option<Arc<giveway_drive::Recording>>,
    /// How it is shown.
    pub view: View,
}

/// Choices about the picture that overrule the settings for one run.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// The camera.
    pub camera: Option<CameraMode>,
    /// A fixed place to look from.
    pub viewpoint: Option<Viewpoint>,
    /// Shows every vehicle in a row.
    pub line_up: bool,
    /// The graphics preset.
    pub quality: Option<Quality>,
    /// The window's width and height.
    pub size_px: Option<UVec2>,
    /// Leaves out the instruments.
    pub hide_hud: bool,
    /// Gets to the end of the drive without drawing, and saves the last frame here as a PNG.
    pub screenshot: Option<PathBuf>,
    /// Moves the world on by this much in each frame, however long the frame took.
    pub frame_step: Option<Duration>,
    /// Gets to the end of the drive without drawing, and then draws and times this many frames.
    pub frames: Option<u32>,
    /// Leaves out signs and lettered boards.
    pub hide_signs: bool,
}

/// Runs the game until its window closes, and reports on the direct drive if there was one.
pub fn run(launch: Launch) -> Result<Option<WindowReport>> {
    let app = build(launch)?;
    let outcome = app.world().resource::<Outcome>().clone();
    run_to_a_standstill(app);
    let settled = outcome.0.lock().ok().and_then(|mut outcome| outcome.take());
    settled.transpose()
}

/// Runs the app, and then waits for its background threads to fall idle. One may still be compiling
/// a shader, and the graphics driver crashes if the process ends under it.
pub(crate) fn run_to_a_standstill(mut app: App) {
    app.run();
    let pool = AsyncComputeTaskPool::get();
    let everyone = Arc::new(Barrier::new(pool.thread_num() + 1));
    for _ in 0..pool.thread_num() {
        let everyone = everyone.clone();
        pool.spawn(async move { everyone.wait() }).detach();
    }
    everyone.wait();
}

/// The game with its window open, ready to run.
pub(crate) fn build(launch: Launch) -> Result<App> {
    let mut app = App::new();
    let view = (launch.drive.as_ref()).map_or_else(View::default, |drive| drive.view.clone());
    open_window(&mut app, &view)?;
    match open_hardware() {
        Ok(hardware) => app
            .world_mut()
            .insert_non_send_resource(AttachedHardware(hardware)),
        Err(cause) => warn!("wheels and pads will not work: {cause}"),
    }
    let (settings, about_settings) = Settings::load(&launch.home);
    let about_pupil = Pupil::enrol(app.world_mut(), &launch.home)
        .err()
        .map(Notice::from);
    let mut library = ModLibrary::new(launch.mod_paths);
    library.refresh(launch.home.installed_mods(), &settings.mods_off);
    let content = launch.content;
    app.insert_resource(GameText(text_for(&content, &settings)?))
        .insert_resource(GameContent(content))
        .insert_resource(library)
        .insert_resource(settings)
        .insert_resource(PlayerHome(launch.home))
        .insert_resource(Session::new(launch.seed))
        .init_resource::<Outcome>()
        .insert_resource(ClearColor(Color::srgb_u8(
            ui::theme::RAISED.r(),
            ui::theme::RAISED.g(),
            ui::theme::RAISED.b(),
        )))
        .init_resource::<Overrides>()
        .add_plugins((SimPlugin::default(), GamePlugins, plugin))
        .add_systems(Update, exit_on_close);
    if launch.drive.is_none() {
        app.add_systems(Update, timing::choose_preset);
    }

    let mut opening = Some((launch.drive, [about_pupil, about_settings]));
    app.add_systems(PostStartup, move |world: &mut World| {
        let Some((drive, notices)) = opening.take() else {
            return;
        };
        let is_watched = drive.as_ref().is_none_or(|drive| {
            drive.prepared.options().driver.is_none() && drive.view.screenshot.is_none()
        });
        match drive {
            Some(drive) => open_drive(world, drive),
            None => open_menu(world),
        }
        for notice in notices.into_iter().flatten() {
            if is_watched {
                world.resource_mut::<Screens>().present(notice);
            } else {
                warn!("{}", notice.details);
            }
        }
    });
    app.add_systems(
        FixedLast,
        end_on_time.run_if(resource_exists::<DirectLimit>),
    )
    .add_systems(
        Last,
        (report.run_if(resource_exists::<DirectLimit>), save_on_exit)
            .chain()
            .run_if(on_event::<AppExit>),
    )
    .add_plugins((screenshot::plugin, icon::plugin));
    if let Some(frames) = view.frames {
        timing::time_frames(&mut app, frames);
    }
    run_schedules_on_one_thread(&mut app);
    app.sub_app_mut(RenderApp).insert_resource(small_slabs());
    Ok(app)
}

/// A slab of meshes grows by being copied and never shrinks, so Bevy's own, of up to 512 MB, waste much.
fn small_slabs() -> MeshAllocatorSettings {
    const SLAB_BYTES: u64 = 32 << 20;
    MeshAllocatorSettings {
        max_slab_size: SLAB_BYTES,
        large_threshold: SLAB_BYTES / 2,
        ..default()
    }
}

/// Nearly every system is so short that to hand it to another thread costs more than to run it.
fn run_schedules_on_one_thread(app: &mut App) {
    let confine = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        }
    };
    confine(app.world_mut());
    confine(app.sub_app_mut(RenderApp).world_mut());
}

/// Bevy panics when there is no display or no GPU. Neither is a fault of the game, so the panic becomes a message.
fn open_window(app: &mut App, view: &View) -> Result<()> {
    let size = view.size_px.unwrap_or(DEFAULT_WINDOW_PX).as_vec2();
    let mut resolution = WindowResolution::new(size.x, size.y);
    resolution.set_scale_factor_override(
        (view.size_px.is_some() || view.screenshot.is_some()).then_some(1.0),
    );
    let resize_constraints = WindowResizeConstraints {
        min_width: SMALLEST_WINDOW_PX.x,
        min_height: SMALLEST_WINDOW_PX.y,
        ..default()
    };
    let window = Window {
        title: "Give Way".to_owned(),
        name: Some("giveway".to_owned()),
        resolution,
        resize_constraints,
        ..default()
    };
    let mut plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: view.screenshot.is_some() || view.frames.is_some(),
            render_creation: WgpuSettings {
                memory_hints: MemoryHints::MemoryUsage,
                ..default()
            }
            .into(),
        })
        .set(LogPlugin {
            level: Level::WARN,
            filter: "wgpu=off,winit=error,bevy_render::renderer=error".to_owned(),
            ..default()
        });
    if view.frames.is_some() {
        plugins = plugins.disable::<PipelinedRenderingPlugin>();
    }

    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let opened = std::panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    std::panic::set_hook(usual_hook);
    opened.map_err(|panic| {
        let cause = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        Problem::new(explain_failure(cause.unwrap_or_default())).into()
    })
}

fn explain_failure(cause: &str) -> String {
    let advice = if cause.contains("GPU") {
        "there is no usable GPU. The game needs Vulkan, Metal or DirectX 12: update the graphics driver or, on Linux, install Mesa's Vulkan drivers".to_owned()
    } else if cause.contains("event loop") {
        "there is no display to open a window on. Run the game from a desktop (on Linux it needs X11 or XWayland, and DISPLAY set)".to_owned()
    } else {
        format!(
            "the window could not be opened: {}",
            cause.lines().next().unwrap_or_default()
        )
    };
    format!("{advice}. `giveway drive --headless` and the other commands work without a window.")
}

fn exit_on_close(mut requests: EventReader<WindowCloseRequested>, mut exit: EventWriter<AppExit>) {
    if requests.read().next().is_some() {
        exit.send(AppExit::Success);
    }
}

fn save_on_exit(world: &mut World) {
    if let Err(problems) = crate::evidence::save_recording(world) {
        world.resource::<Outcome>().settle(Err(problems));
    }
}

fn open_menu(world: &mut World) {
    session::return_to_menu(world);
    let welcomed = world.resource::<Settings>().welcomed;
    let has_broken_mods = !world.resource::<ModLibrary>().faults.is_empty();
    let mut screens = world.resource_mut::<Screens>();
    if !welcomed {
        screens.open(Screen::Welcome);
    }
    if has_broken_mods {
        screens.open(Screen::Mods);
    }
}

fn open_drive(world: &mut World, drive: DirectDrive) {
    let DirectDrive {
        prepared,
        mut seconds,
        record,
        replay,
        view,
    } = drive;
    let options = prepared.options().clone();
    prepared.start(world);
    if let Some(output) = record
        && let Err(problems) = world.resource_mut::<Recorder>().begin(output)
    {
        world.resource::<Outcome>().settle(Err(problems));
        world.send_event(AppExit::Success);
    }
    if let Some(recording) = replay {
        session::play_recording(world, recording);
        let mut playback = world.resource_mut::<crate::scene::Playback>();
        playback.time_s += seconds.take().unwrap_or_default();
        playback.is_playing = view.screenshot.is_none();
    } else {
        session::hand_over(world, &options);
    }
    world.insert_resource(Overrides {
        quality: view.quality,
        hide_hud: view.hide_hud,
        times_frames: Some(view.frames.is_some()),
    });
    world.resource_mut::<StreetsLoading>().leaves_out_signs = view.hide_signs;
    view.camera
        .into_iter()
        .for_each(|camera| world.insert_resource(camera));
    view.viewpoint
        .into_iter()
        .for_each(|viewpoint| world.insert_resource(viewpoint));
    if view.line_up {
        world.init_resource::<LineUp>();
    }
    if let Some(step) = view
        .frame_step
        .or(view.frames.map(|_| Duration::from_secs(1) / 60))
    {
        world.insert_resource(TimeUpdateStrategy::ManualDuration(step));
        world.resource_mut::<Time<Virtual>>().set_max_delta(step);
        world.resource_mut::<StreetsLoading>().all_at_once = true;
    }
    match view.screenshot {
        Some(path) => screenshot::take_at_end_of_drive(world, seconds, path),
        None => {
            if view.frames.is_some() {
                screenshot::skip(world, seconds.take().unwrap_or_default());
            }
            world.insert_resource(DirectLimit(seconds));
            end_on_time(world);
        }
    }
}

/// Everything that a window adds to the simulation.
pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Drawing::Hud.run_if(crate::session::is_driving),
            Drawing::Screens,
        )
            .chain(),
    )
    .add_plugins((
        giveway_devices::DevicesPlugin,
        crate::scene::ScenePlugin,
        crate::streets::StreetsPlugin,
        crate::sound::SoundPlugin,
    ))
    .add_plugins((
        crate::ui::plugin,
        crate::screens::plugin,
        crate::hud::plugin,
        crate::map::plugin,
        crate::practice::plugin,
        crate::input::plugin,
    ))
    .add_plugins((
        crate::settings::plugin,
        crate::installed::plugin,
        crate::catalogue::plugin,
        crate::session::plugin,
        crate::evidence::plugin,
        (crate::heard::plugin, crate::sound::voice::plugin),
        crate::tuition::plugin,
        crate::town_desk::plugin,
    ));
}
