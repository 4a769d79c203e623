//! The figures by which a buyer tells one vehicle from another.

use std::sync::Arc;

use giveway_vehicle::VehicleSheet;
use giveway_vehicle::proving::{self, PlainRig, Setup};

/// What a vehicle does on the proving ground, on the parts that it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoadTest {
    /// None if it is never that fast.
    pub to_speed_s: Option<f32>,
    /// From that speed.
    pub stopping_m: f32,
    /// The most that it holds in a bend.
    pub grip_g: f32,
    /// None if it leans.
    pub roll_deg_per_g: Option<f32>,
}

impl RoadTest {
    /// That of a town's streets.
    pub const SPEED_MPS: f32 = 13.5;

    /// Drives the tests, which takes a moment.
    pub fn of(sheet: VehicleSheet) -> Self {
        let setup = Setup::new(Arc::new(sheet));
        let stop = proving::braking::<PlainRig>(&setup.at_speed(Self::SPEED_MPS));
        let skidpad = proving::skidpad::<PlainRig>(&setup);
        Self {
            to_speed_s: proving::acceleration::<PlainRig>(&setup, Self::SPEED_MPS + 1.0)
                .time_to_s(Self::SPEED_MPS),
            stopping_m: stop.last().map_or(0.0, |sample| sample.distance_m),
            grip_g: skidpad.lateral_g,
            roll_deg_per_g: skidpad.roll_deg_per_g,
        }
    }
}
