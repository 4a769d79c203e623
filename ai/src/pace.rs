//! How hard to accelerate: the least of what each thing ahead allows.
//!
//! Following is Treiber's Intelligent Driver Model in Schakel's IDM+ form, whose queues discharge
//! at a realistic rate. Lines and bends use a constant-deceleration curve instead, because IDM
//! creeps up to a fixed point for ever.

use giveway_sim::TRAFFIC_STEP_S;

/// Slower than this counts as standing.
pub(crate) const STANDING_MPS: f32 = 0.1;
/// A driver who covers this much is no longer held up.
pub(crate) const PROGRESS_M: f32 = 20.0;
/// How briskly other drivers are assumed to pick up speed.
pub(crate) const OTHERS_ACCELERATION_MPS2: f32 = 1.8;
/// What tyres can give on a dry road.
pub(crate) const EMERGENCY_BRAKING_MPS2: f32 = 8.0;
/// The gap between standing vehicles.
pub(crate) const STANDING_GAP_M: f32 = 2.0;
/// The least room that a driver leaves beside anything that it drives past.
pub(crate) const SIDE_GAP_M: f32 = 0.3;
/// How quickly a driver settles onto a braking curve.
const SETTLING_S: f32 = 0.5;

/// One driver's way with the pedals, at its present speed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub speed_mps: f32,
    pub acceleration_mps2: f32,
    pub braking_mps2: f32,
    pub headway_s: f32,
}

impl Pace {
    /// What to assume of a driver whose temperament is unknown.
    pub fn typical(speed_mps: f32) -> Self {
        Self {
            speed_mps,
            acceleration_mps2: 2.0,
            braking_mps2: 2.3,
            headway_s: 1.1,
        }
    }

    /// On an open road.
    pub fn cruise(&self, wanted_mps: f32) -> f32 {
        let ratio_squared = (self.speed_mps / wanted_mps.max(0.1)).powi(2);
        let easing = self.acceleration_mps2 * (1.0 - ratio_squared * ratio_squared);
        if easing >= 0.0 {
            easing.min((wanted_mps - self.speed_mps) / TRAFFIC_STEP_S)
        } else {
            ((wanted_mps - self.speed_mps) / SETTLING_S).max(-1.5 * self.braking_mps2)
        }
    }

    /// Behind a vehicle, bumper to bumper.
    pub fn follow(&self, gap_m: f32, leader_mps: f32) -> f32 {
        let closing_mps = self.speed_mps - leader_mps;
        let braking_m = self.speed_mps * closing_mps
            / (2.0 * (self.acceleration_mps2 * self.braking_mps2).sqrt());
        let wanted_m = STANDING_GAP_M + (self.speed_mps * self.headway_s + braking_m).max(0.0);
        let idm = self.acceleration_mps2 * (1.0 - (wanted_m / gap_m.max(0.1)).powi(2));
        // IDM stamps on the brakes when someone slots in ahead, even if the gap is already opening.
        let needed =
            closing_mps.max(0.0).powi(2) / (2.0 * (gap_m - STANDING_GAP_M / 2.0).max(0.05));
        if gap_m > 0.4 * self.speed_mps + STANDING_GAP_M {
            idm.max(-self.braking_mps2 - 2.0 * needed)
        } else {
            idm
        }
    }

    /// To be down to `target_mps` in `distance_m`.
    pub fn slow_to(&self, target_mps: f32, distance_m: f32) -> f32 {
        if distance_m <= self.speed_mps * TRAFFIC_STEP_S {
            return self.cruise(target_mps);
        }
        self.on_curve(target_mps, distance_m, self.braking_mps2)
    }

    /// To stop in `distance_m`.
    pub fn stop_in(&self, distance_m: f32) -> f32 {
        self.stop_in_braking(distance_m, self.braking_mps2)
    }

    /// To stop in `distance_m`, leaving it until `braking_mps2` is needed.
    pub fn stop_in_braking(&self, distance_m: f32, braking_mps2: f32) -> f32 {
        /// Nearer than this is near enough.
        const ARRIVED_M: f32 = 0.15;
        if distance_m <= ARRIVED_M {
            return -(self.speed_mps / (2.0 * TRAFFIC_STEP_S)).max(self.braking_mps2);
        }
        self.on_curve(0.0, distance_m, braking_mps2)
    }

    /// The braking that a stop in `distance_m` takes.
    pub fn braking_to_stop_mps2(&self, distance_m: f32) -> f32 {
        self.speed_mps.powi(2) / (2.0 * distance_m.max(0.01))
    }

    /// How far ahead a line has to be for the driver not to have to think about it yet.
    pub fn deciding_distance_m(&self) -> f32 {
        (self.speed_mps + 1.0 + self.braking_mps2 * SETTLING_S).powi(2) / (2.0 * self.braking_mps2)
            + 4.0
    }

    fn on_curve(&self, target_mps: f32, distance_m: f32, braking_mps2: f32) -> f32 {
        let curve_mps = (target_mps.powi(2) + 2.0 * braking_mps2 * distance_m).sqrt();
        if self.speed_mps >= curve_mps {
            (target_mps.powi(2) - self.speed_mps.powi(2)) / (2.0 * distance_m)
        } else {
            (curve_mps - self.speed_mps) / SETTLING_S - braking_mps2 * self.speed_mps / curve_mps
        }
    }
}

/// A vehicle that picks up speed steadily until it reaches `top_mps`, for judging gaps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    speed_mps: f32,
    top_mps: f32,
    acceleration_mps2: f32,
}

impl Run {
    pub fn new(speed_mps: f32, top_mps: f32, acceleration_mps2: f32) -> Self {
        let top_mps = top_mps.max(1.0);
        Self {
            speed_mps: speed_mps.min(top_mps),
            top_mps,
            acceleration_mps2,
        }
    }

    pub fn time_over_s(&self, distance_m: f32) -> f32 {
        let distance_m = distance_m.max(0.0);
        let reached_mps = (self.speed_mps.powi(2) + 2.0 * self.acceleration_mps2 * distance_m)
            .sqrt()
            .min(self.top_mps);
        let rising_s = (reached_mps - self.speed_mps) / self.acceleration_mps2;
        rising_s + (distance_m - self.distance_after_m(rising_s)) / self.top_mps
    }

    pub fn speed_after_mps(&self, time_s: f32) -> f32 {
        (self.speed_mps + self.acceleration_mps2 * time_s).min(self.top_mps)
    }

    pub fn distance_after_m(&self, time_s: f32) -> f32 {
        let reached_mps = self.speed_after_mps(time_s);
        reached_mps * time_s
            - (reached_mps - self.speed_mps).powi(2) / (2.0 * self.acceleration_mps2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_ends_at_the_line_without_hard_braking() {
        for start_mps in [0.0, 5.0, 14.0, 30.0] {
            let (mut pace, mut left_m) = (Pace::typical(start_mps), 250.0);
            for _ in 0..600 {
                let acceleration = pace.cruise(start_mps.max(8.0)).min(pace.stop_in(left_m));
                assert!(acceleration > -4.5, "{acceleration} m/s² at {left_m} m");
                let speed_mps = (pace.speed_mps + acceleration * TRAFFIC_STEP_S).max(0.0);
                left_m -= (pace.speed_mps + speed_mps) / 2.0 * TRAFFIC_STEP_S;
                pace.speed_mps = speed_mps;
            }
            assert!(
                pace.speed_mps == 0.0 && left_m.abs() < 0.2,
                "stopped {left_m} m short"
            );
        }
    }

    #[test]
    fn a_run_rises_and_then_holds_its_speed() {
        let run = Run::new(0.0, 10.0, 2.0);
        assert_eq!((run.time_over_s(16.0), run.time_over_s(45.0)), (4.0, 7.0));
        assert_eq!(run.distance_after_m(7.0), 45.0);
    }
}
