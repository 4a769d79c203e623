//! How the cost of one car grows with the size of the town, on grids of equal density.

use std::sync::Arc;

use giveway_assets::Content;
use giveway_career::{Simulation, SimulationOptions};
use giveway_roads::{NodeControl, RoadCode, StreetPlan, Town};

const BLOCK_M: f32 = 150.0;
/// Each junction brings 600 m of lane, so this is about four cars to the kilometre.
const CARS_PER_JUNCTION: f32 = 2.5;
const UPDATES: u32 = 12_000_000;

fn main() {
    let content = Content::shipped();
    let code = RoadCode::load(&content, "de").expect("the shipped pack loads");
    for cars in [500, 2_000, 5_000, 20_000] {
        let side = (cars as f32 / CARS_PER_JUNCTION).sqrt().round() as usize;
        let town = Town::from_plan(
            StreetPlan::grid(side, side, BLOCK_M, NodeControl::Signals),
            &code,
        )
        .expect("a grid builds");
        let mut simulation =
            Simulation::new(&content, SimulationOptions::new(Arc::new(town), cars))
                .expect("the shipped traffic loads");
        // Long enough for the largest to make up for placing and routing every car at the start.
        simulation.step(u64::from(UPDATES / cars).max(1800));
        let report = simulation.finish();
        let cost_ns = report.loop_wall_s / report.vehicle_updates as f64 * 1e9;
        let memory = peak_memory().unwrap_or_else(|| "not told".into());
        println!(
            "{cars:6} cars on {side}×{side} junctions: {cost_ns:.0} ns for each car and step, {} collisions, peak memory {memory}",
            report.collisions
        );
    }
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?
            .trim()
            .to_owned(),
    )
}
