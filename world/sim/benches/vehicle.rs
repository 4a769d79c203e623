//! Times one tick of each vehicle: the model alone, and on Rapier.
//!
//! Run it with `cargo bench --workspace --profile dev --bench vehicle`. It fails if a car's model takes over 10 µs.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use giveway_assets::Content;
use giveway_sim::vehicle::RapierRig;
use giveway_vehicle::proving::{PlainRig, Rig, Setup};
use giveway_vehicle::{BodyState, Controls, TICK_S, VehicleClass, VehicleSheet};

const CAR_BUDGET_US: f64 = 10.0;
const TICKS: u16 = 2400;
/// The quickest of several runs is the one that the machine's other work disturbed least.
const RUNS: usize = 25;

/// Twenty seconds of moving off, changing gear, weaving and braking.
fn script() -> impl Iterator<Item = Controls> {
    (0..TICKS).map(|tick| {
        let t_s = f32::from(tick) * TICK_S;
        let braking = f32::from(t_s > 16.0);
        Controls {
            steer: 0.04 * libm::sinf(t_s),
            throttle: 0.6 * (1.0 - braking),
            brake: 0.7 * braking,
            ..Controls::default()
        }
    })
}

fn quickest_us(runs: usize, mut run: impl FnMut() -> f64) -> f64 {
    (0..runs).map(|_| run()).fold(f64::MAX, f64::min) * 1e6 / f64::from(TICKS)
}

/// Replays a recorded drive, so that only the model's step is on the clock.
fn model_us(setup: &Setup) -> f64 {
    let mut rig = PlainRig::new(setup);
    let fresh = rig.vehicle().clone();
    let record = |controls| {
        let body = rig.body();
        rig.tick(&controls);
        (controls, body)
    };
    let drive: Vec<(Controls, BodyState)> = script().map(record).collect();
    quickest_us(RUNS, || {
        let (mut vehicle, start) = (fresh.clone(), Instant::now());
        for (controls, body) in &drive {
            black_box(vehicle.step(controls, body, &setup.course, TICK_S));
        }
        start.elapsed().as_secs_f64()
    })
}

fn rapier_us(setup: &Setup) -> f64 {
    quickest_us(3, || {
        let (mut rig, start) = (RapierRig::new(setup), Instant::now());
        script().for_each(|controls| rig.tick(&controls));
        start.elapsed().as_secs_f64()
    })
}

fn main() -> giveway_assets::Result<ExitCode> {
    let content = Content::shipped();
    let mut within_budget = true;
    println!(
        "{:<12}{:>12}{:>24}",
        "vehicle", "model (µs)", "whole Rapier tick (µs)"
    );
    for id in content.ids("vehicles") {
        let setup = Setup::new(VehicleSheet::load(&content, &id)?);
        let model_us = model_us(&setup);
        println!("{id:<12}{model_us:>12.2}{:>24.0}", rapier_us(&setup));
        within_budget &= setup.sheet.class != VehicleClass::Car || model_us <= CAR_BUDGET_US;
    }
    Ok(if within_budget {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
