//! Force feedback and rumble.

use bevy::prelude::*;
use giveway_sim::vehicle::Car;
use giveway_sim::{Collided, Player, UserId};
use giveway_vehicle::{Vehicle, Wheel};

use crate::{Action, Actions, AttachedHardware, Cab, ControlSettings, Family, WindowInput};

/// The torque at the rim that asks for three quarters of the allowed force. More is compressed, not clipped.
const FIRM_TORQUE_NM: f32 = 5.0;
/// The soft lock reaches full force this far past the vehicle's own lock.
const SOFT_LOCK_DEG: f32 = 15.0;
/// Force for each turn a second of the rim. It keeps a wheel that is let go from oscillating.
const DAMPING_PER_TURN_PER_S: f32 = 0.08;
/// Force for the whole of one front wheel's suspension travel in a second, against the other's.
const KICK_PER_TRAVEL_PER_S: f32 = 0.08;
const HARDEST_KICK: f32 = 0.5;
/// After any break, the force comes back over this long.
const FADE_IN_S: f32 = 1.0;
/// A crash at this speed shakes a pad fully, and the shake dies away in this long.
const HARD_CRASH_MPS: f32 = 6.0;
const CRASH_SHAKE_S: f32 = 0.5;
/// A motor may refuse a push or two as it is plugged in or out. This many in a row are a fault.
const FAILURES_TOLD: u8 = 10;

/// The wheel that steers gives no force, though the player has asked for it.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub struct MotorFailed {
    /// The wheel's name.
    pub name: String,
    /// What its driver said.
    pub cause: String,
}

#[derive(Default)]
pub(crate) struct Feedback {
    fade: f32,
    last: Option<Sensed>,
    crash_shake: f32,
    was_rumbling: bool,
    /// How many pushes in a row the motor has refused.
    failures: u8,
}

#[derive(Clone, Copy)]
struct Sensed {
    rim_turns: f32,
    /// How much further the front left wheel is pushed up than the front right.
    twist: f32,
}

impl Feedback {
    /// From -1 to 1, positive to the left, for a wheel at `share` of its travel.
    fn force(
        &mut self,
        vehicle: &Vehicle,
        share: f32,
        settings: &ControlSettings,
        step_s: f32,
    ) -> f32 {
        let front = || vehicle.wheels().iter().filter(|wheel| wheel.axle == 0);
        let on_ground = f32::from(front().any(|wheel| wheel.contact.is_some()));
        let now = Sensed {
            rim_turns: share * settings.wheel_range_deg / 720.0,
            twist: front()
                .filter(|wheel| wheel.centre.y != 0.0)
                .map(|wheel| wheel.sag * wheel.centre.y.signum())
                .sum(),
        };
        let last = self.last.replace(now).unwrap_or(now);
        let damping = (last.rim_turns - now.rim_turns) / step_s * DAMPING_PER_TURN_PER_S;
        let kick = ((now.twist - last.twist) / step_s * KICK_PER_TRAVEL_PER_S)
            .clamp(-HARDEST_KICK, HARDEST_KICK);
        let road =
            (vehicle.steering_torque_nm() / FIRM_TORQUE_NM).tanh() + (damping + kick) * on_ground;

        let turns = vehicle.sheet().steering.turns;
        let past_lock_deg =
            (settings.steer_for_wheel(share, turns).abs() - 1.0).max(0.0) * turns * 180.0;
        let soft_lock = (past_lock_deg / SOFT_LOCK_DEG).min(1.0);

        self.fade = (self.fade + step_s / FADE_IN_S).min(1.0);
        road.lerp(-share.signum(), soft_lock).clamp(-1.0, 1.0) * self.fade
    }

    fn rumble(&mut self, vehicle: &Vehicle, step_s: f32) -> f32 {
        self.crash_shake = (self.crash_shake - step_s / CRASH_SHAKE_S).max(0.0);
        let rolling = (vehicle.speed_mps().abs() / 3.0).min(1.0);
        let shake = |wheel: &Wheel| match wheel.contact {
            Some(contact) if contact.on_kerb => 0.7,
            Some(_) => (0.3 * (wheel.slip - 1.0)).clamp(0.0, 0.4),
            None => 0.0,
        };
        let road = vehicle.wheels().iter().map(shake).fold(0.0, f32::max) * rolling;
        road.max(self.crash_shake)
            .max(0.5 * f32::from(vehicle.grinding_gears()))
    }
}

/// Renews the forces in every frame, with zero whenever nobody is driving.
pub(crate) fn send_forces(
    hardware: Option<NonSendMut<AttachedHardware>>,
    mut feedback: Local<Feedback>,
    settings: Res<ControlSettings>,
    actions: Res<Actions>,
    window: Res<WindowInput>,
    cab: Option<Res<Cab>>,
    time: Res<Time<Virtual>>,
    exits: EventReader<AppExit>,
    mut collisions: EventReader<Collided>,
    mut failures: EventWriter<MotorFailed>,
    player: Query<(&Car, Option<&UserId>), With<Player>>,
) {
    let Some(mut hardware) = hardware else {
        return;
    };
    let step_s = time.delta_secs();
    let driving =
        cab.is_some() && window.focused && !time.is_paused() && exits.is_empty() && step_s > 0.0;
    let (force, rumble) = match player.get_single() {
        Ok((car, id)) if driving => {
            for crash in collisions
                .read()
                .filter(|crash| id.is_some_and(|&id| crash.user == id || crash.other == Some(id)))
            {
                feedback.crash_shake = (crash.closing_speed_mps / HARD_CRASH_MPS).clamp(0.3, 1.0);
            }
            let on_wheel = |action| {
                if actions.family(action) == Family::Wheel {
                    actions.value(action)
                } else {
                    0.0
                }
            };
            let share = on_wheel(Action::SteerLeft) - on_wheel(Action::SteerRight);
            (
                feedback.force(car, share, &settings, step_s),
                feedback.rumble(car, step_s),
            )
        }
        _ => {
            (feedback.fade, feedback.last) = (0.0, None);
            (0.0, 0.0)
        }
    };
    // With no force wanted the motor is left alone, and keeps its own centring spring.
    if let Some(wheel) = settings
        .bindings
        .steering_wheel()
        .filter(|_| settings.force > 0.0)
    {
        let direction = if settings.reverse_force { -1.0 } else { 1.0 };
        match hardware
            .0
            .push(wheel, capped(force * direction, settings.force))
        {
            Ok(()) => feedback.failures = 0,
            Err(cause) => {
                (feedback.fade, feedback.failures) = (0.0, feedback.failures.saturating_add(1));
                if feedback.failures == FAILURES_TOLD {
                    failures.send(MotorFailed {
                        name: wheel.to_owned(),
                        cause,
                    });
                }
            }
        }
    }
    let rumble = if actions.last_family() == Family::Pad {
        capped(rumble, settings.rumble)
    } else {
        0.0
    };
    if std::mem::replace(&mut feedback.was_rumbling, rumble > 0.0) || rumble > 0.0 {
        hardware.0.rumble(rumble);
    }
}

fn capped(level: f32, strength: f32) -> f32 {
    let scaled = level * strength.clamp(0.0, 1.0);
    if scaled.is_finite() { scaled } else { 0.0 }
}
