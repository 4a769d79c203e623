//! Devices through SDL3's joystick and haptic API, which sees every axis and button unfiltered.
//!
//! All of the project's unsafe code is here. Each raw handle is checked for null when it is opened,
//! has one owner that closes it, and stays on the thread that opened it.
#![allow(unsafe_code)]

mod motor;
#[cfg(test)]
pub(crate) mod virtual_device;

use std::collections::BTreeSet;
use std::ffi::{CStr, c_char};
use std::ptr::NonNull;
use std::rc::Rc;

use sdl3_sys::everything::*;

use crate::{DeviceState, FIRST_HAT_BUTTON, FORCE_LIFETIME_MS, Hardware, PAD_AXES};
use motor::Motor;

const SUBSYSTEMS: SDL_InitFlags = SDL_InitFlags(SDL_INIT_GAMEPAD.0 | SDL_INIT_HAPTIC.0);

/// Keeps SDL running while any handle from it is alive.
struct Library;

impl Library {
    fn start() -> Result<Rc<Self>, String> {
        // SAFETY: the hints are C strings, and these calls have no other preconditions.
        unsafe {
            // SDL has no window here, so it could never know that we have the focus.
            SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, c"1".as_ptr());
            SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, c"1".as_ptr());
            SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, c"1".as_ptr());
            // SDL's own driver for Logitech wheels times effects in this process, so a force could outlast a hang.
            SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_LG4FF, c"0".as_ptr());
            if !SDL_InitSubSystem(SUBSYSTEMS) {
                return Err(last_error());
            }
            // State is polled, so events would only pile up.
            SDL_SetJoystickEventsEnabled(false);
            SDL_SetGamepadEventsEnabled(false);
        }
        Ok(Rc::new(Self))
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        // SAFETY: pairs with the start; every handle holds an `Rc` of this, so all are closed.
        unsafe { SDL_QuitSubSystem(SUBSYSTEMS) }
    }
}

/// # Safety
/// `text` is null or a C string.
unsafe fn owned_text(text: *const c_char) -> String {
    if text.is_null() {
        return String::new();
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(text) }
        .to_string_lossy()
        .into_owned()
}

fn last_error() -> String {
    // SAFETY: SDL always gives a C string.
    unsafe { owned_text(SDL_GetError()) }
}

pub(crate) struct Sdl {
    devices: Vec<Device>,
    library: Rc<Library>,
}

impl Sdl {
    pub(crate) fn new() -> Result<Self, String> {
        Ok(Self {
            devices: Vec::new(),
            library: Library::start()?,
        })
    }

    fn plugged_in(&self) -> Vec<SDL_JoystickID> {
        // SAFETY: SDL is running; it returns null or `count` ids, which we copy and then free.
        unsafe {
            SDL_UpdateJoysticks();
            let mut count = 0;
            let Some(list) = NonNull::new(SDL_GetJoysticks(&mut count)) else {
                return Vec::new();
            };
            let ids = std::slice::from_raw_parts(list.as_ptr(), count as usize).to_vec();
            SDL_free(list.as_ptr().cast());
            ids
        }
    }
}

impl Hardware for Sdl {
    fn poll(&mut self) -> Vec<DeviceState> {
        let ids = self.plugged_in();
        self.devices.retain(|device| ids.contains(&device.id));
        let mut states: Vec<DeviceState> = self.devices.iter_mut().map(Device::read).collect();
        for id in ids {
            if self.devices.iter().all(|device| device.id != id) {
                let opened = Device::open(id, &self.devices, &self.library);
                // It has nothing to report until SDL next updates it.
                states.extend(opened.as_ref().map(Device::blank_state));
                self.devices.extend(opened);
            }
        }
        states
    }

    fn push(&mut self, device: &str, level: f32) -> Result<(), String> {
        match self.devices.iter_mut().find(|open| open.name == device) {
            Some(wheel) => wheel.push(level),
            None => Ok(()),
        }
    }

    fn rumble(&mut self, level: f32) {
        let strength = (level * f32::from(u16::MAX)) as u16;
        for pad in self.devices.iter().filter(|device| device.pad.is_some()) {
            // SAFETY: the joystick is open.
            unsafe {
                SDL_RumbleJoystick(
                    pad.joystick.as_ptr(),
                    strength,
                    strength / 2,
                    FORCE_LIFETIME_MS,
                )
            };
        }
    }
}

struct Device {
    id: SDL_JoystickID,
    name: String,
    joystick: NonNull<SDL_Joystick>,
    pad: Option<NonNull<SDL_Gamepad>>,
    /// Opened at the first push, as opening it turns off the wheel's own centring spring.
    motor: Option<Result<Motor, String>>,
    /// For each axis, its first reading until it has given a different one.
    untouched: Vec<Option<i16>>,
    _library: Rc<Library>,
}

impl Device {
    fn open(id: SDL_JoystickID, others: &[Self], library: &Rc<Library>) -> Option<Self> {
        // SAFETY: SDL is running, and gives null for an id that has gone.
        let (joystick, model, pad) = unsafe {
            let joystick = NonNull::new(SDL_OpenJoystick(id))?;
            // Many wheels are listed as pads too, but that view hides their clutch and their motor.
            let is_pad = SDL_IsGamepad(id)
                && SDL_GetJoystickType(joystick.as_ptr()) != SDL_JOYSTICK_TYPE_WHEEL
                && !Motor::is_in(joystick);
            let pad = if is_pad {
                NonNull::new(SDL_OpenGamepad(id))
            } else {
                None
            };
            (
                joystick,
                owned_text(SDL_GetJoystickName(joystick.as_ptr())),
                pad,
            )
        };
        let mut names = (1..).map(|number| {
            if number == 1 {
                model.clone()
            } else {
                format!("{model} {number}")
            }
        });
        let name = names
            .find(|name| others.iter().all(|other| other.name != *name))
            .unwrap_or_default();
        Some(Self {
            id,
            name,
            joystick,
            pad,
            motor: None,
            untouched: Vec::new(),
            _library: Rc::clone(library),
        })
    }

    fn blank_state(&self) -> DeviceState {
        DeviceState {
            name: self.name.clone(),
            is_pad: self.pad.is_some(),
            ..DeviceState::default()
        }
    }

    fn read(&mut self) -> DeviceState {
        match self.pad {
            Some(pad) => self.read_as_pad(pad.as_ptr()),
            None => self.read_as_joystick(),
        }
    }

    fn read_as_pad(&self, pad: *mut SDL_Gamepad) -> DeviceState {
        // SAFETY: the pad is open, and SDL checks the indices.
        let axis = |index| {
            Some(as_share(unsafe {
                SDL_GetGamepadAxis(pad, SDL_GamepadAxis(index))
            }))
        };
        // SAFETY: as above.
        let is_down = |index: &i32| unsafe { SDL_GetGamepadButton(pad, SDL_GamepadButton(*index)) };
        DeviceState {
            axes: (0..PAD_AXES.len() as i32).map(axis).collect(),
            buttons: (0..SDL_GAMEPAD_BUTTON_COUNT.0)
                .filter(is_down)
                .map(|index| index as u16)
                .collect(),
            ..self.blank_state()
        }
    }

    fn read_as_joystick(&mut self) -> DeviceState {
        let joystick = self.joystick.as_ptr();
        // SAFETY: the joystick is open, and each index is below the count that SDL gives.
        let (readings, mut buttons, hats): (Vec<i16>, BTreeSet<u16>, Vec<u8>) = unsafe {
            (
                (0..SDL_GetNumJoystickAxes(joystick))
                    .map(|index| SDL_GetJoystickAxis(joystick, index))
                    .collect(),
                (0..SDL_GetNumJoystickButtons(joystick))
                    .filter(|&index| SDL_GetJoystickButton(joystick, index))
                    .map(|index| index as u16)
                    .collect(),
                (0..SDL_GetNumJoystickHats(joystick))
                    .map(|index| SDL_GetJoystickHat(joystick, index))
                    .collect(),
            )
        };
        for (hat, directions) in (0..).zip(&hats) {
            buttons.extend(
                (0..4)
                    .filter(|bit| directions >> bit & 1 == 1)
                    .map(|bit| FIRST_HAT_BUTTON + 4 * hat + bit),
            );
        }
        if self.untouched.is_empty() {
            self.untouched = readings.iter().copied().map(Some).collect();
        }
        let axis = |(first, reading): (&mut Option<i16>, i16)| {
            first.take_if(|first| *first != reading);
            first.is_none().then(|| as_share(reading))
        };
        let axes = self.untouched.iter_mut().zip(readings).map(axis).collect();
        DeviceState {
            axes,
            buttons,
            has_hat: !hats.is_empty(),
            ..self.blank_state()
        }
    }

    fn push(&mut self, level: f32) -> Result<(), String> {
        let motor = self.motor.get_or_insert_with(|| Motor::open(self.joystick));
        motor.as_mut().map_err(|cause| cause.clone())?.push(level)
    }
}

fn as_share(reading: i16) -> f32 {
    (f32::from(reading) / f32::from(i16::MAX)).max(-1.0)
}

impl Drop for Device {
    fn drop(&mut self) {
        self.motor = None;
        // SAFETY: each handle is open and is closed once, the motor before its joystick.
        unsafe {
            if let Some(pad) = self.pad {
                SDL_CloseGamepad(pad.as_ptr());
            }
            SDL_CloseJoystick(self.joystick.as_ptr());
        }
    }
}
