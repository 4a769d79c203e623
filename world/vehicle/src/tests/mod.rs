//! The model on the plain rig. The whole-game scenarios repeat the headline figures on Rapier.

mod assists;
mod drivetrain;
mod fleet;
mod handling;
mod sheets;
mod suspension;

use giveway_assets::Content;

use crate::proving::{PlainRig, Rig, Setup};
use crate::{AssistPreset, Controls, TICK_S, VehicleSheet};

fn sheet(id: &str) -> VehicleSheet {
    VehicleSheet::load(&Content::shipped(), id).unwrap()
}

fn setup(id: &str) -> Setup {
    Setup::new(sheet(id))
}

fn unassisted(id: &str) -> Setup {
    Setup {
        assists: AssistPreset::Simulation.into(),
        ..setup(id)
    }
}

fn fleet() -> impl Iterator<Item = Setup> {
    Content::shipped()
        .ids("vehicles")
        .into_iter()
        .map(|id| setup(&id))
}

fn throttle(throttle: f32) -> Controls {
    Controls {
        throttle,
        ..Controls::default()
    }
}

/// Ticks for a while, asking `driver` for the controls with the rig and the time so far.
fn drive(rig: &mut PlainRig, seconds: f32, mut driver: impl FnMut(&PlainRig, f32) -> Controls) {
    for tick in 0..(seconds / TICK_S).round() as usize {
        let controls = driver(rig, tick as f32 * TICK_S);
        rig.tick(&controls);
    }
}

/// Holds the setup's speed and a steering position until the turn is steady.
fn steady_turn(setup: &Setup, steer: f32, seconds: f32) -> PlainRig {
    let mut rig = PlainRig::new(setup);
    drive(&mut rig, seconds, |rig, t_s| Controls {
        steer: steer * t_s.min(1.0),
        ..rig.cruise(setup.speed_mps)
    });
    rig
}

#[track_caller]
fn assert_near(what: &str, measured: f32, expected: f32, share: f32) {
    assert!(
        (measured - expected).abs() <= share * expected.abs(),
        "{what}: {measured}, not {expected} within {share}"
    );
}
