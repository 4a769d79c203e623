//! The input that is not driving: shortcuts, the camera, and what the window knows.

use bevy::input::mouse::{AccumulatedMouseMotion, AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, PrimaryWindow, WindowFocused};
use giveway_devices::{Action, Actions, Cab, DeviceLost, MotorFailed, ReadDevices, WindowInput};

use crate::scene::{CameraInput, CameraMode};
use crate::session::is_driving;
use crate::settings::Settings;
use crate::ui::{Screen, Screens};

const LOOK_RAD_PER_PIXEL: f32 = 0.004;
const LOOK_RAD_PER_S: f32 = 1.5;
const PIXELS_PER_NOTCH: f32 = 50.0;
/// The pointer hides once it has been still for this long in a drive.
const POINTER_IDLE_S: f32 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            read_window.before(ReadDevices),
            steer_camera.after(ReadDevices),
        ),
    )
    .add_systems(
        Update,
        (
            take_shortcuts.run_if(is_driving),
            pause_when_unattended,
            tell_of_failed_motor,
            manage_pointer,
        ),
    );
}

fn read_window(
    window: Single<&Window, With<PrimaryWindow>>,
    motion: Res<AccumulatedMouseMotion>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut input: ResMut<WindowInput>,
) {
    let is_looking_round = mouse.pressed(MouseButton::Right);
    *input = WindowInput {
        focused: window.focused,
        mouse_travel: motion.delta.x * f32::from(window.focused && !is_looking_round),
    };
}

fn take_shortcuts(
    mut commands: Commands,
    actions: Res<Actions>,
    mut screens: ResMut<Screens>,
    mut camera: ResMut<CameraMode>,
    visit: Option<Res<crate::practice::Visit>>,
    mut settings: ResMut<Settings>,
) {
    for (action, screen) in [
        (Action::Pause, Screen::Pause),
        (Action::Map, Screen::Map),
        (Action::KeyGuide, Screen::KeyGuide),
        (Action::Photo, Screen::Photo),
    ] {
        if actions.just_pressed(action) {
            screens.open(screen);
        }
    }
    if actions.just_pressed(Action::Camera) {
        *camera = camera.next();
        settings.camera = *camera;
    }
    if actions.just_pressed(Action::Recover) {
        match visit {
            Some(_) => commands.queue(crate::practice::retry(default())),
            None => commands.queue(giveway_drive::recover_vehicle),
        }
    }
}

/// Pauses when the player's device is unplugged or they switch to another window.
fn pause_when_unattended(
    mut losses: EventReader<DeviceLost>,
    mut focus_changes: EventReader<WindowFocused>,
    mut had_focus: Local<bool>,
    cab: Option<Res<Cab>>,
    session: Res<crate::session::Session>,
    mut screens: ResMut<Screens>,
) {
    let lost = losses.read().last();
    // Without a window manager, a window is told that it has no focus as it opens.
    let left = focus_changes.read().last().is_some_and(|change| {
        std::mem::replace(&mut *had_focus, change.focused) && !change.focused
    });
    if cab.is_none() || session.frozen {
        return;
    }
    if (left || lost.is_some()) && !screens.any_open() {
        screens.open(Screen::Pause);
    }
    if let Some(lost) = lost {
        screens.notify("notice-device-lost", &lost.name);
    }
}

fn tell_of_failed_motor(mut failures: EventReader<MotorFailed>, mut screens: ResMut<Screens>) {
    if let Some(MotorFailed { name, cause }) = failures.read().last() {
        screens.notify("notice-motor-failed", format!("{name}: {cause}"));
    }
}

/// Hides the pointer when it is idle in a drive, and keeps it in the window while it steers.
fn manage_pointer(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    motion: Res<AccumulatedMouseMotion>,
    screens: Res<Screens>,
    (settings, cab): (Res<Settings>, Option<Res<Cab>>),
    time: Res<Time<Real>>,
    mut idle_s: Local<f32>,
) {
    *idle_s = if motion.delta == Vec2::ZERO && !screens.any_open() {
        *idle_s + time.delta_secs()
    } else {
        0.0
    };
    let steers = settings.controls.mouse_steering && cab.is_some() && !screens.any_open();
    let grab_mode = if steers {
        CursorGrabMode::Locked
    } else {
        CursorGrabMode::None
    };
    let wanted = (*idle_s < POINTER_IDLE_S && !steers, grab_mode);
    if (
        window.cursor_options.visible,
        window.cursor_options.grab_mode,
    ) != wanted
    {
        (
            window.cursor_options.visible,
            window.cursor_options.grab_mode,
        ) = wanted;
    }
}

fn steer_camera(
    mut camera: ResMut<CameraInput>,
    mode: Res<CameraMode>,
    screens: Res<Screens>,
    actions: Res<Actions>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    motion: Res<AccumulatedMouseMotion>,
    scroll: Res<AccumulatedMouseScroll>,
    time: Res<Time<Real>>,
) {
    let composing = matches!(screens.showing(), Some(Screen::Photo | Screen::Replay));
    if screens.showing().is_some() && !composing {
        return;
    }
    let between = |more, less| actions.value(more) - actions.value(less);
    let mut input = CameraInput {
        turn_rad: -motion.delta * LOOK_RAD_PER_PIXEL * f32::from(mouse.pressed(MouseButton::Right)),
        zoom: scroll.delta.y
            / if scroll.unit == MouseScrollUnit::Pixel {
                PIXELS_PER_NOTCH
            } else {
                1.0
            },
        look_back: actions.held(Action::LookBack) && !composing,
        ..default()
    };
    if composing || *mode == CameraMode::Free {
        // The arrow keys and the left stick work the photo page, and the driving keys drive.
        let in_menu = composing
            && [
                Action::MenuUp,
                Action::MenuDown,
                Action::MenuLeft,
                Action::MenuRight,
            ]
            .iter()
            .any(|&action| actions.value(action) > 0.0);
        let keypad = |more, less| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
        input.fly = Vec3::new(
            keypad(KeyCode::Numpad8, KeyCode::Numpad2),
            keypad(KeyCode::Numpad4, KeyCode::Numpad6),
            keypad(KeyCode::Numpad9, KeyCode::Numpad3),
        );
        if composing && !in_menu {
            input.fly += Vec3::new(
                between(Action::Throttle, Action::Brake),
                between(Action::SteerLeft, Action::SteerRight),
                between(Action::IndicateRight, Action::IndicateLeft),
            );
            let stick = Vec2::new(
                between(Action::ShoulderLeft, Action::ShoulderRight),
                between(Action::MirrorInside, Action::LookBack),
            );
            input.turn_rad += stick * LOOK_RAD_PER_S * time.delta_secs();
        }
    }
    *camera = input;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Session;

    #[test]
    fn losing_a_device_pauses_the_drive_under_a_notice() {
        let mut app = App::new();
        app.add_event::<DeviceLost>()
            .add_event::<WindowFocused>()
            .init_resource::<Screens>()
            .insert_resource(Session::new(1))
            .insert_resource(Cab::new(default(), default()))
            .add_systems(Update, pause_when_unattended);
        app.update();
        assert!(!app.world().resource::<Screens>().any_open());
        app.world_mut().send_event(DeviceLost {
            name: "Pedals".into(),
        });
        app.update();
        let mut screens = app.world_mut().resource_mut::<Screens>();
        screens.close(Screen::Notice);
        assert!(
            screens.any_open(),
            "dismissing the notice must not set the car off"
        );
        screens.close(Screen::Pause);
        assert!(!screens.any_open());
    }
}
