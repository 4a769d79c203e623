//! The systems that read the devices and work the player's vehicle.

use std::collections::BTreeSet;

use bevy::input::InputSystem;
use bevy::prelude::*;
use giveway_roads::Side;
use giveway_sim::vehicle::{Car, DriverControls};
use giveway_sim::{ActiveTown, Cabin, Glance, Lamps, Player, WorldEnd, forget};

use crate::cab::Frame;
use crate::second_function::HeldButtons;
use crate::{
    Actions, Cab, ControlSettings, DeviceState, Family, Hardware, Snapshot, TelemetrySettings,
    force, telemetry,
};

/// Reads the devices, works the player's vehicle while there is a [`Cab`], and sends forces and telemetry.
///
/// An autopilot, such as the one behind the menu, has no cab, and so moves neither wheel nor motion rig.
/// Without an [`AttachedHardware`] only keyboard and mouse work.
pub struct DevicesPlugin;

/// The systems in `PreUpdate` after which [`Snapshot`] and [`Actions`] are up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;

/// The wheels and pads, as a non-send resource.
pub struct AttachedHardware(pub Box<dyn Hardware>);

/// What only the window knows; whoever owns the window keeps this up to date.
#[derive(Resource, Clone, Copy, Debug)]
pub struct WindowInput {
    /// Forces are sent only while this is true.
    pub focused: bool,
    /// How far the mouse has moved to the right in this frame, in its own counts, unless it is doing something else.
    pub mouse_travel: f32,
}

/// A device that the player was using has been unplugged.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub struct DeviceLost {
    /// Its name.
    pub name: String,
}

impl Plugin for DevicesPlugin {
    fn build(&self, app: &mut App) {
        let read = (
            read_keys,
            read_hardware,
            read_actions,
            crate::head::listen,
            work_vehicle.run_if(resource_exists::<Cab>),
        );
        app.init_resource::<ControlSettings>()
            .init_resource::<TelemetrySettings>()
            .init_resource::<crate::HeadTracking>()
            .init_resource::<crate::Tracker>()
            .init_resource::<Snapshot>()
            .init_resource::<Actions>()
            .insert_resource(WindowInput {
                focused: true,
                mouse_travel: 0.0,
            })
            .add_event::<DeviceLost>()
            .add_event::<crate::MotorFailed>()
            .add_event::<giveway_sim::Collided>()
            .add_systems(
                PreUpdate,
                read.chain().in_set(ReadDevices).after(InputSystem),
            )
            .add_systems(
                Last,
                (
                    force::send_forces,
                    telemetry::send.run_if(resource_exists::<Cab>),
                ),
            )
            .add_systems(WorldEnd, forget::<Cab>);
    }
}

fn read_keys(
    keys: Option<Res<ButtonInput<KeyCode>>>,
    mouse: Option<Res<ButtonInput<MouseButton>>>,
    mut snapshot: ResMut<Snapshot>,
) {
    let (mut down, mut struck) = (BTreeSet::new(), BTreeSet::new());
    if let Some(keys) = keys {
        let name = |key: &KeyCode| format!("{key:?}");
        down.extend(keys.get_pressed().map(name));
        struck.extend(keys.get_just_pressed().map(name));
    }
    if let Some(mouse) = mouse {
        let name = |button: &MouseButton| format!("Mouse{button:?}");
        down.extend(mouse.get_pressed().map(name));
        struck.extend(mouse.get_just_pressed().map(name));
    }
    // A tap can begin and end within one slow frame.
    (snapshot.keys, snapshot.struck) = (&down | &struck, struck);
}

fn read_hardware(
    hardware: Option<NonSendMut<AttachedHardware>>,
    settings: Res<ControlSettings>,
    actions: Res<Actions>,
    mut snapshot: ResMut<Snapshot>,
    mut losses: EventWriter<DeviceLost>,
    mut held_buttons: Local<HeldButtons>,
) {
    let mut now = hardware
        .map(|mut hardware| hardware.0.poll())
        .unwrap_or_default();
    held_buttons.renumber(&mut now, &settings.bindings);
    let was_in_use = |device: &DeviceState| match device.is_pad {
        true => actions.last_family() == Family::Pad,
        false => settings
            .bindings
            .iter()
            .any(|(_, input)| input.source() == Some(&crate::Source::of(device))),
    };
    let gone = snapshot
        .devices
        .iter()
        .filter(|before| now.iter().all(|device| device.name != before.name));
    losses.send_batch(
        gone.filter(|device| was_in_use(device))
            .map(|device| DeviceLost {
                name: device.name.clone(),
            }),
    );
    snapshot.devices = now;
}

fn read_actions(
    settings: Res<ControlSettings>,
    snapshot: Res<Snapshot>,
    mut actions: ResMut<Actions>,
) {
    actions.update(&settings.bindings, &snapshot);
}

fn work_vehicle(
    mut cab: ResMut<Cab>,
    actions: Res<Actions>,
    settings: Res<ControlSettings>,
    (window, tracker): (Res<WindowInput>, Res<crate::Tracker>),
    town: Option<Res<ActiveTown>>,
    time: Res<Time<Virtual>>,
    mut player: Query<(&Car, &mut DriverControls, &mut Lamps, &mut Cabin), With<Player>>,
) {
    let (Ok((car, mut controls, mut lamps, mut cabin)), false) =
        (player.get_single_mut(), time.is_paused())
    else {
        return;
    };
    let seat = (town.as_ref()).map_or(Side::Left, |town| town.network.code.driving_side.opposite());
    let frame = Frame {
        actions: &actions,
        settings: &settings,
        vehicle: car,
        mouse_travel: window.mouse_travel,
        speed_unit_mps: telemetry::signed_unit(town).in_mps(),
        step_s: time.delta_secs(),
    };
    controls.0 = cab.work_controls(&frame);
    cab.work_switches(&frame, &mut lamps, &mut cabin);
    if let (Glance::Ahead, Some(head)) = (cabin.glance, tracker.head()) {
        cabin.glance = head.glance(seat);
    }
}

/// The machine's wheels and pads, or why there are none.
pub fn open_hardware() -> Result<Box<dyn Hardware>, String> {
    #[cfg(feature = "sdl")]
    return Ok(Box::new(crate::sdl::Sdl::new()?));
    #[cfg(not(feature = "sdl"))]
    Err("this build has no `sdl` feature".to_owned())
}
