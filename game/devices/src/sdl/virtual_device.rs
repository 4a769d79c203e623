//! Devices without hardware.

use std::ffi::CString;

use super::*;

/// A device that exists only inside SDL, for tests. Dropping it unplugs it.
///
/// SDL's devices belong to the whole process, so tests that use these must not overlap.
pub(crate) struct VirtualDevice {
    id: SDL_JoystickID,
    joystick: NonNull<SDL_Joystick>,
    _library: Rc<Library>,
}

impl VirtualDevice {
    /// Plugs in a wheel, pedals, a shifter or the like.
    pub(crate) fn joystick(name: &str, axes: u16, buttons: u16, hats: u16) -> Result<Self, String> {
        let shape = SDL_VirtualJoystickDesc {
            naxes: axes,
            nbuttons: buttons,
            nhats: hats,
            ..SDL_VirtualJoystickDesc::new()
        };
        Self::plug_in(name, shape)
    }

    /// Plugs in a pad with the standard layout.
    pub(crate) fn pad(name: &str) -> Result<Self, String> {
        let (naxes, nbuttons) = (PAD_AXES.len() as u16, crate::PAD_BUTTONS.len() as u16);
        Self::plug_in(
            name,
            SDL_VirtualJoystickDesc {
                r#type: SDL_JOYSTICK_TYPE_GAMEPAD.0 as u16,
                naxes,
                nbuttons,
                ..SDL_VirtualJoystickDesc::new()
            },
        )
    }

    fn plug_in(name: &str, shape: SDL_VirtualJoystickDesc) -> Result<Self, String> {
        let library = Library::start()?;
        let name = CString::new(name).map_err(|error| error.to_string())?;
        // SAFETY: SDL is running, and copies the description and its name.
        unsafe {
            let id = SDL_AttachVirtualJoystick(&SDL_VirtualJoystickDesc {
                name: name.as_ptr(),
                ..shape
            });
            let joystick = NonNull::new(SDL_OpenJoystick(id)).ok_or_else(last_error)?;
            Ok(Self {
                id,
                joystick,
                _library: library,
            })
        }
    }

    /// Moves an axis to a reading from -1 to 1.
    pub(crate) fn set_axis(&self, index: u16, reading: f32) {
        // SAFETY: the joystick is open, and SDL checks the index.
        unsafe {
            SDL_SetJoystickVirtualAxis(
                self.joystick.as_ptr(),
                index.into(),
                (reading * 32768.0) as i16,
            )
        };
    }

    /// Presses or releases a button.
    pub(crate) fn set_button(&self, index: u16, down: bool) {
        // SAFETY: as above.
        unsafe { SDL_SetJoystickVirtualButton(self.joystick.as_ptr(), index.into(), down) };
    }

    /// Sets the first hat's directions, as bits from the lowest: up, right, down, left.
    pub(crate) fn set_hat(&self, directions: u8) {
        // SAFETY: as above.
        unsafe { SDL_SetJoystickVirtualHat(self.joystick.as_ptr(), 0, directions) };
    }
}

impl Drop for VirtualDevice {
    fn drop(&mut self) {
        // SAFETY: the joystick is open, and is closed once.
        unsafe {
            SDL_CloseJoystick(self.joystick.as_ptr());
            SDL_DetachVirtualJoystick(self.id);
        }
    }
}
