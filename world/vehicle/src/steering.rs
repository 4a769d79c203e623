//! From a steering position to wheel angles or track speeds, and from the tyres back to the driver's hands.

use crate::body::Motion;
use crate::{GRAVITY_MPS2, Payload, TrackSteering, VehicleSheet, Wheel, approach, follow, ramp};

/// The speed below which tracks stop following a radius and turn on the spot instead.
fn pivot_speed_mps(tracks: &TrackSteering) -> f32 {
    tracks.pivot_deg_per_s.to_radians() * tracks.tightest_radius_m
}

/// How a vehicle answers its steering while its tyres are well within their grip.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct SteeringMap {
    lock_rad: f32,
    /// Longer than the true wheelbase when a group of unsteered axles resists turning.
    wheelbase_m: f32,
    understeer_rad_per_mps2: f32,
    tracks: Option<TrackSteering>,
    pub safe_lateral_mps2: f32,
}

impl SteeringMap {
    /// Solves the steady turn of a bicycle model with any number of axles.
    pub fn new(sheet: &VehicleSheet, axle_loads_kg: &[f32], nominal_load_n: f32) -> Self {
        let mass_kg: f32 = axle_loads_kg.iter().sum();
        let centre_m = sheet
            .axles
            .iter()
            .zip(axle_loads_kg)
            .map(|(axle, kg)| axle.x_m * kg)
            .sum::<f32>()
            / mass_kg;
        // Sums of cornering stiffness times the arm to the power 0, 1 and 2; then the same for the steered part.
        let (mut all, mut steered) = ([0.0f64; 3], [0.0f64; 2]);
        for (axle, kg) in sheet.axles.iter().zip(axle_loads_kg) {
            let overload = kg * GRAVITY_MPS2
                / axle.wheel_count() as f32
                / axle.tyre.nominal_load_n.unwrap_or(nominal_load_n)
                - 1.0;
            let tyre_rad_per_g = 1.0
                / (axle.tyre.cornering_stiffness
                    * (1.0 - axle.tyre.load_sensitivity * overload).max(0.5));
            let stiffness = f64::from(
                kg * GRAVITY_MPS2 / (tyre_rad_per_g + axle.compliance_steer_deg_per_g.to_radians()),
            );
            let (arm, ratio) = (f64::from(axle.x_m - centre_m), f64::from(axle.steer_ratio));
            all = [
                all[0] + stiffness,
                all[1] + stiffness * arm,
                all[2] + stiffness * arm * arm,
            ];
            steered = [
                steered[0] + stiffness * ratio,
                steered[1] + stiffness * ratio * arm,
            ];
        }
        let authority = steered[1] * all[0] - steered[0] * all[1];
        let steers = authority > 0.0;
        Self {
            lock_rad: sheet.max_steer_rad(),
            wheelbase_m: if steers {
                ((all[0] * all[2] - all[1] * all[1]) / authority) as f32
            } else {
                sheet.wheelbase_m()
            },
            understeer_rad_per_mps2: if steers {
                (-f64::from(mass_kg) * all[1] / authority).max(0.0) as f32
            } else {
                0.0
            },
            tracks: sheet.steering.tracks,
            safe_lateral_mps2: safe_lateral_mps2(sheet, Payload::default()),
        }
    }

    /// The steering position, not limited to full lock, that holds a curvature.
    pub fn steer_for(&self, curvature: f32, speed_mps: f32) -> f32 {
        if let Some(tracks) = &self.tracks {
            let moving = ramp(speed_mps.abs(), 0.0, pivot_speed_mps(tracks));
            return curvature * tracks.tightest_radius_m * moving;
        }
        let understeer_rad = self.understeer_rad_per_mps2 * curvature * speed_mps.max(0.0).powi(2);
        (libm::atanf(self.wheelbase_m * curvature) + understeer_rad) / self.lock_rad
    }

    /// The curvature that a steering position asks for.
    pub fn curvature_for(&self, steer: f32, speed_mps: f32) -> f32 {
        match &self.tracks {
            Some(tracks) => steer / tracks.tightest_radius_m,
            None => {
                libm::tanf(steer * self.lock_rad)
                    / (self.wheelbase_m + self.understeer_rad_per_mps2 * speed_mps.max(0.0).powi(2))
            }
        }
    }

    /// The lateral acceleration that a steering position asks for.
    pub fn lateral_mps2(&self, steer: f32, speed_mps: f32) -> f32 {
        self.curvature_for(steer, speed_mps) * speed_mps * speed_mps
    }

    /// How hard a rider dares to speed up or slow down at a steering position, which takes its own share of the grip.
    pub fn spare_grip_mps2(&self, steer: f32, motion: &Motion) -> f32 {
        let speed_mps = motion.velocity.x;
        let asked_mps2 = self.lateral_mps2(steer, speed_mps).abs();
        let turning_mps2 = asked_mps2.max((motion.yaw_rate() * speed_mps).abs());
        self.safe_lateral_mps2 * (1.7 - 1.45 * ramp(turning_mps2, 0.0, self.safe_lateral_mps2))
    }

    /// The steering position past which there is nothing to gain at this speed.
    pub fn useful_lock(&self, speed_mps: f32) -> f32 {
        const SLOWEST_MPS: f32 = 3.0;
        if speed_mps.abs() < SLOWEST_MPS {
            return 1.0;
        }
        self.steer_for(self.safe_lateral_mps2 / (speed_mps * speed_mps), speed_mps)
            .min(1.0)
    }
}

/// The most that a vehicle can corner without sliding or tipping, with a margin.
pub(crate) fn safe_lateral_mps2(sheet: &VehicleSheet, payload: Payload) -> f32 {
    /// Springs and tyres give, so a vehicle tips well before a rigid one of its shape would.
    const TIPPING_MARGIN: f32 = 0.65;
    let grip = sheet.axles[0].tyre.lateral_grip;
    if sheet.leans() {
        return 0.7 * grip * GRAVITY_MPS2;
    }
    if sheet.steering.tracks.is_some() {
        // Tracks spend much of their grip on sliding round.
        return 0.5 * grip * GRAVITY_MPS2;
    }
    let tipping_g = |sheet: &VehicleSheet, payload| {
        let track_m =
            sheet.axles.iter().map(|axle| axle.track_m).sum::<f32>() / sheet.axles.len() as f32;
        TIPPING_MARGIN * track_m / 2.0 / sheet.mass_properties(payload).centre.z
    };
    let trailer_g = sheet
        .standard_trailer()
        .map_or(grip, |trailer| tipping_g(trailer, Payload::default()));
    tipping_g(sheet, payload).min(trailer_g).min(grip) * GRAVITY_MPS2
}

/// The tangent of one wheel's angle, given that of an imagined wheel in the middle of the front axle.
pub(crate) fn wheel_tangent(
    sheet: &VehicleSheet,
    wheel: &Wheel,
    tangent: f32,
    wheelbase_m: f32,
) -> f32 {
    let towards_centre = sheet.steering.ackermann * wheel.centre.y * tangent / wheelbase_m;
    sheet.axles[wheel.axle].steer_ratio * tangent / (1.0 - towards_centre).max(0.3)
}

/// Sets the difference between two tracks' speeds so that the hull turns as asked, however much they slip.
#[derive(Debug, Clone, Default)]
pub(crate) struct TrackSplit {
    slip_allowance: f32,
}

impl TrackSplit {
    /// How much faster the right track must turn than the left, in radians a second.
    pub fn step(
        &mut self,
        sheet: &VehicleSheet,
        steer: f32,
        brake: f32,
        speed_mps: f32,
        yaw_rate: f32,
        dt: f32,
    ) -> f32 {
        const CORRECTION_PER_S: f32 = 3.0;
        let Some(tracks) = &sheet.steering.tracks else {
            return 0.0;
        };
        let pivot_mps = pivot_speed_mps(tracks) * ramp(brake, 0.1, 0.0);
        let direction = if speed_mps < -0.3 { -1.0 } else { 1.0 };
        let wanted = steer * direction * speed_mps.abs().max(pivot_mps) / tracks.tightest_radius_m;
        let allowance = self.slip_allowance + (wanted - yaw_rate) * CORRECTION_PER_S * dt;
        self.slip_allowance = allowance.clamp(-2.0 * wanted.abs(), 2.0 * wanted.abs());
        (wanted + self.slip_allowance) * sheet.axles[0].track_m / sheet.axles[0].tyre.radius_m
    }
}

/// The torque that the steering wheel puts on the driver's hands.
#[derive(Debug, Clone, Default)]
pub(crate) struct SteeringFeel {
    pub torque_nm: f32,
    /// The angle at which the patches of standing tyres are stuck to the road.
    stuck_rad: f32,
}

impl SteeringFeel {
    pub fn step(
        &mut self,
        sheet: &VehicleSheet,
        wheels: &[Wheel],
        angle_rad: f32,
        speed_mps: f32,
        powered: bool,
        dt: f32,
    ) {
        /// How far a standing tyre twists before it scrubs round, and the arm of that friction in tyre widths.
        const TWIST_RAD: f32 = 0.05;
        const SCRUB_ARM: f32 = 0.2;
        /// Turning the wheels lifts the body on the inclined steering axes, by this arm per radian.
        const LIFT_ARM_M: f32 = 0.02;
        /// A tyre forgets its twist within this distance.
        const UNTWIST_M: f32 = 0.3;
        self.stuck_rad = follow(
            self.stuck_rad,
            angle_rad,
            UNTWIST_M / speed_mps.abs().max(1e-3),
            dt,
        );
        self.stuck_rad = approach(angle_rad, self.stuck_rad, TWIST_RAD);
        let twist = (angle_rad - self.stuck_rad) / TWIST_RAD;
        let at_wheels_nm: f32 = wheels
            .iter()
            .filter_map(|wheel| Some((wheel, &sheet.axles[wheel.axle], wheel.stance()?)))
            .map(|(wheel, axle, stance)| {
                let scrub_nm = twist * stance.patch.peak_n.y * SCRUB_ARM * axle.tyre.width_m;
                let lift_nm = angle_rad * wheel.load_n() * LIFT_ARM_M;
                axle.steer_ratio * wheel.aligning_torque_nm(sheet.steering.caster_trail_m)
                    - axle.steer_ratio.abs() * (scrub_nm + lift_nm)
            })
            .sum();
        let ratio = sheet.steering.turns * 180.0 / sheet.steering.lock_deg;
        let effort = if powered {
            1.0 - sheet.steering.power_assist
        } else {
            1.0
        };
        self.torque_nm = at_wheels_nm / ratio * effort;
    }
}
