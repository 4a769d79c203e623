//! A wheel's motor.

use std::ptr::NonNull;

use sdl3_sys::everything::*;

use super::last_error;
use crate::FORCE_LIFETIME_MS;

/// It plays one short constant force that is renewed in every frame.
pub(super) struct Motor {
    haptic: NonNull<SDL_Haptic>,
    effect: SDL_HapticEffectID,
}

impl Motor {
    /// Whether a device can push steadily, which no pad's rumble can.
    pub(super) fn is_in(joystick: NonNull<SDL_Joystick>) -> bool {
        // SAFETY: the joystick is open, and the haptic is closed once.
        NonNull::new(unsafe { SDL_OpenHapticFromJoystick(joystick.as_ptr()) }).is_some_and(
            |haptic| unsafe {
                let features = SDL_GetHapticFeatures(haptic.as_ptr());
                SDL_CloseHaptic(haptic.as_ptr());
                features & SDL_HAPTIC_CONSTANT.0 as u32 != 0
            },
        )
    }

    pub(super) fn open(joystick: NonNull<SDL_Joystick>) -> Result<Self, String> {
        // SAFETY: the joystick is open, and outlives the motor.
        let motor = unsafe {
            let haptic = NonNull::new(SDL_OpenHapticFromJoystick(joystick.as_ptr()))
                .ok_or_else(last_error)?;
            SDL_SetHapticAutocenter(haptic.as_ptr(), 0);
            Self {
                haptic,
                effect: SDL_CreateHapticEffect(haptic.as_ptr(), &constant_force(0.0)),
            }
        };
        if motor.effect.0 < 0 {
            Err(last_error())
        } else {
            Ok(motor)
        }
    }

    pub(super) fn push(&mut self, level: f32) -> Result<(), String> {
        // SAFETY: the haptic is open, and the effect was made on it.
        let is_playing = unsafe {
            // To run it after a failed update would renew the old force for ever.
            SDL_UpdateHapticEffect(self.haptic.as_ptr(), self.effect, &constant_force(level))
                && SDL_RunHapticEffect(self.haptic.as_ptr(), self.effect, 1)
        };
        if is_playing {
            Ok(())
        } else {
            Err(last_error())
        }
    }
}

fn constant_force(level: f32) -> SDL_HapticEffect {
    let mut effect = SDL_HapticEffect::default();
    effect.constant = SDL_HapticConstant {
        r#type: SDL_HAPTIC_CONSTANT,
        direction: SDL_HapticDirection {
            r#type: SDL_HAPTIC_STEERING_AXIS,
            dir: [1, 0, 0],
        },
        length: FORCE_LIFETIME_MS,
        level: (level * f32::from(i16::MAX)) as i16,
        ..SDL_HapticConstant::default()
    };
    effect
}

impl Drop for Motor {
    fn drop(&mut self) {
        // SAFETY: the haptic is open, and is closed once.
        unsafe {
            SDL_StopHapticEffects(self.haptic.as_ptr());
            SDL_CloseHaptic(self.haptic.as_ptr());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_force_lapses_by_itself_so_that_a_hang_cannot_leave_it_on() {
        // SAFETY: this is the variant that was written.
        let effect = unsafe { constant_force(-1.0).constant };
        assert_eq!((effect.length, effect.level), (100, -i16::MAX));
    }
}
