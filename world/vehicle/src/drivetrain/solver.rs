//! Solves the speeds of everything that spins, implicitly.
//!
//! Given a torque, a [`Hub`]'s speed at the end of the step has a closed form that includes its tyre and its brake, and
//! never falls as the torque rises. A clutch passes whatever torque makes two such speeds agree, up to its capacity.
//! That is the root of one monotonic, piecewise linear function, which a few Newton steps find exactly. So clutches
//! lock and brakes hold at any ratio of inertias, without substeps.

/// Something that spins: a wheel, a whole track, or the engine.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Hub {
    pub inertia_kgm2: f32,
    pub speed: f32,
    /// The road's resisting torque at the present speed, its slope against speed, and its limit.
    pub road_nm: f32,
    pub road_slope: f32,
    pub road_limit_nm: f32,
    /// Brakes and other dry friction, which can stop the hub but never turn it backwards.
    pub friction_nm: f32,
    /// From the clutch and the differentials.
    pub drive_nm: f32,
}

impl Hub {
    /// Forgets the last step's road and brakes.
    pub fn unload(&mut self) {
        *self = Self {
            inertia_kgm2: self.inertia_kgm2,
            speed: self.speed,
            drive_nm: self.drive_nm,
            ..Self::default()
        };
    }

    /// The torque that brings it to `speed` by the end of the step, without friction.
    pub fn torque_to_reach(&self, speed: f32, dt: f32) -> f32 {
        let change = speed - self.speed;
        let road_nm = (self.road_nm + self.road_slope * change)
            .clamp(-self.road_limit_nm, self.road_limit_nm);
        self.inertia_kgm2 * change / dt + road_nm
    }

    /// Its speed at the end of the step under `extra_nm` more drive, and the slope of that against torque.
    pub fn next_speed(&self, extra_nm: f32, dt: f32) -> (f32, f32) {
        let torque_nm = self.drive_nm + extra_nm;
        let beyond_holding_nm = torque_nm - self.torque_to_reach(0.0, dt);
        if beyond_holding_nm.abs() <= self.friction_nm {
            return (0.0, 0.0);
        }
        let torque_nm = torque_nm - self.friction_nm.copysign(beyond_holding_nm);
        let gripping = 1.0 / (self.inertia_kgm2 / dt + self.road_slope);
        let change = (torque_nm - self.road_nm) * gripping;
        let road_nm = self.road_nm + self.road_slope * change;
        if road_nm.abs() <= self.road_limit_nm {
            return (self.speed + change, gripping);
        }
        let sliding = dt / self.inertia_kgm2;
        (
            self.speed + (torque_nm - self.road_limit_nm.copysign(road_nm)) * sliding,
            sliding,
        )
    }
}

/// A shaft geared to some hubs: its speed is their weighted sum, and its torque reaches them by the same weights.
#[derive(Debug, Clone, Default)]
pub(crate) struct Shaft {
    pub weights: Vec<(usize, f32)>,
}

impl Shaft {
    pub fn speed(&self, hubs: &[Hub]) -> f32 {
        self.weights
            .iter()
            .map(|&(hub, weight)| weight * hubs[hub].speed)
            .sum()
    }

    /// Its speed at the end of the step under `extra_nm` more torque, and the slope of that.
    pub fn next_speed(&self, hubs: &[Hub], extra_nm: f32, dt: f32) -> (f32, f32) {
        self.weights
            .iter()
            .fold((0.0, 0.0), |(speed, slope), &(hub, weight)| {
                let (hub_speed, hub_slope) = hubs[hub].next_speed(weight * extra_nm, dt);
                (
                    speed + weight * hub_speed,
                    slope + weight * weight * hub_slope,
                )
            })
    }

    pub fn drive(&self, hubs: &mut [Hub], torque_nm: f32) {
        for &(hub, weight) in &self.weights {
            hubs[hub].drive_nm += weight * torque_nm;
        }
    }
}

/// The torque within `capacity_nm` at which a slip vanishes, or the capacity if it never does.
///
/// `slip` gives a speed and its slope for a torque, and must not fall as the torque rises.
pub(crate) fn locking_torque(
    capacity_nm: f32,
    guess_nm: f32,
    slip: impl Fn(f32) -> (f32, f32),
) -> f32 {
    const MOST_STEPS: usize = 16;
    const LOCKED_RAD_PER_S: f32 = 2e-3;
    let (mut low, mut high) = (f32::NEG_INFINITY, f32::INFINITY);
    let mut torque = guess_nm.clamp(-capacity_nm, capacity_nm);
    for _ in 0..MOST_STEPS {
        let (speed, slope) = slip(torque);
        if speed.abs() < LOCKED_RAD_PER_S {
            break;
        }
        if speed > 0.0 {
            high = torque;
        } else {
            low = torque;
        }
        let newton = (torque - speed / slope).clamp(-capacity_nm, capacity_nm);
        if newton == torque {
            break;
        }
        torque = if low < newton && newton < high {
            newton
        } else {
            (low + high) / 2.0
        };
    }
    torque
}
