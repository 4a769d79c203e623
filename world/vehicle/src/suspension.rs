//! A corner's spring, damper and stops, in series with the tyre's own spring.

/// The last share of the travel, in which the rubber bump stop acts.
const BUMP_STOP_SHARE: f32 = 0.12;
/// What the bump stop adds when squashed flat, in static loads.
const BUMP_STOP_LOADS: f32 = 2.0;
/// Above this speed the damper's valves open, so that a kerb does not throw the body.
const DAMPER_KNEE_MPS: f32 = 0.3;
const DAMPER_SLOPE_PAST_KNEE: f32 = 0.45;
/// The most that a wheel passes to the body, in static loads. Past this the floor takes the blow.
const MOST_LOADS: f32 = 8.0;

/// A calibrated corner. Every figure is at the wheel.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Strut {
    /// The height of the hub at full bump, in the body frame.
    pub mount_m: f32,
    pub travel_m: f32,
    /// Compression at rest.
    pub rest_m: f32,
    pub rate_n_per_m: f32,
    pub preload_n: f32,
    pub progression: f32,
    pub bump_ns_per_m: f32,
    pub rebound_ns_per_m: f32,
    /// Per metre of difference from the other side's compression.
    pub anti_roll_n_per_m: f32,
    pub tyre_n_per_m: f32,
    /// On the tyre at rest.
    pub static_load_n: f32,
}

/// What acts on a strut during one step.
pub(crate) struct StrutInput {
    /// Of strut and tyre together; `None` in the air.
    pub squeeze_m: Option<f32>,
    /// How fast the body is closing on the ground.
    pub closing_mps: f32,
    /// Pressing the wheel down beside the spring: its own weight, and the links.
    pub beside_spring_n: f32,
    /// The other side's compression.
    pub other_side_m: f32,
}

impl Strut {
    /// The spring and bump stop at a compression: force, and its slope.
    ///
    /// The progression starts at the rest position, so the rate there is the published one.
    pub fn spring(&self, compression_m: f32) -> (f32, f32) {
        let room_m = self.travel_m - self.rest_m;
        let past_rest = ((compression_m - self.rest_m) / room_m).max(0.0);
        let stiffening = self.progression * past_rest * past_rest;
        let stop_m = BUMP_STOP_SHARE * self.travel_m;
        let into_stop = ((compression_m - self.travel_m) / stop_m + 1.0).max(0.0);
        let stop_n = BUMP_STOP_LOADS * self.static_load_n;
        let force = self.preload_n
            + self.rate_n_per_m * (compression_m + stiffening * past_rest * room_m / 3.0)
            + stop_n * into_stop * into_stop;
        (
            force.max(0.0),
            self.rate_n_per_m * (1.0 + stiffening) + 2.0 * stop_n * into_stop / stop_m,
        )
    }

    /// Advances the compression and returns the force on the tyre along the strut.
    ///
    /// The hub is a massless point between two springs, so the forces on it balance. Solving that balance for the
    /// compression at the end of the step is stable for any stiffness.
    pub fn step(&self, compression_m: &mut f32, input: &StrutInput, dt: f32) -> f32 {
        let (spring_n, spring_slope) = self.spring(*compression_m);
        let down_n = spring_n
            + input.beside_spring_n
            + self.anti_roll_n_per_m * (*compression_m - input.other_side_m);
        let slope = spring_slope + self.anti_roll_n_per_m;
        if let Some(squeeze_m) = input.squeeze_m {
            let tyre_n = self.tyre_n_per_m * (squeeze_m - *compression_m);
            let next_m =
                *compression_m + self.yield_to(tyre_n - down_n, slope + self.tyre_n_per_m, dt);
            let next_m = next_m.clamp(0.0, self.travel_m);
            if squeeze_m > next_m {
                *compression_m = next_m;
                let force_n = self.tyre_n_per_m * (squeeze_m - next_m)
                    + self.bottomed_damping(next_m) * input.closing_mps;
                return force_n.clamp(0.0, MOST_LOADS * self.static_load_n);
            }
        }
        *compression_m =
            (*compression_m + self.yield_to(-down_n, slope, dt)).clamp(0.0, self.travel_m);
        0.0
    }

    /// How far an unbalanced force moves the hub against the springs and the damper.
    fn yield_to(&self, force_n: f32, slope_n_per_m: f32, dt: f32) -> f32 {
        let damping = if force_n > 0.0 {
            self.bump_ns_per_m
        } else {
            self.rebound_ns_per_m
        };
        let moved_m = force_n / (slope_n_per_m + damping / dt);
        if moved_m.abs() <= DAMPER_KNEE_MPS * dt {
            return moved_m;
        }
        let valve_n =
            (damping * DAMPER_KNEE_MPS * (1.0 - DAMPER_SLOPE_PAST_KNEE)).copysign(force_n);
        (force_n - valve_n) / (slope_n_per_m + damping * DAMPER_SLOPE_PAST_KNEE / dt)
    }

    /// On the stop the damper no longer moves, and an undamped tyre would launch the body.
    fn bottomed_damping(&self, compression_m: f32) -> f32 {
        let into_stop = crate::ramp(compression_m / self.travel_m, 1.0 - BUMP_STOP_SHARE, 1.0);
        into_stop * (self.tyre_n_per_m * self.static_load_n / crate::GRAVITY_MPS2).sqrt()
    }
}
