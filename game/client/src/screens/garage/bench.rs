//! A vehicle as it came and as it has been tuned, each with its test results.

use std::sync::Arc;

use giveway_vehicle::calibration::{self, Calibration, Corner};
use giveway_vehicle::proving::{self, PlainRig, Sample, Setup};
use giveway_vehicle::{SuspensionSheet, VehicleSheet};

/// The swerve asks for this share of the cornering that the vehicle can safely do, at this speed.
const SWERVE: (f32, f32) = (0.5, 14.0);

pub(crate) struct Bench {
    pub(super) stock: Tested,
    pub(super) tuned: Tested,
    /// The one being worked on.
    pub(super) axle: usize,
    /// How far above level each axle has been set.
    pub(super) raised_m: Vec<f32>,
}

#[derive(Clone)]
pub(super) struct Tested {
    pub(super) sheet: Arc<VehicleSheet>,
    pub(super) calibration: Calibration,
    /// Each axle's sag, at every tick after the body is pressed down and let go.
    pub(super) bounce: Vec<Vec<f32>>,
    pub(super) swerve: Vec<Sample>,
}

impl Bench {
    pub(super) fn new(sheet: Arc<VehicleSheet>) -> Self {
        let stock = Tested::new(sheet);
        Self {
            tuned: stock.clone(),
            raised_m: heights_m(&stock.sheet),
            stock,
            axle: 0,
        }
    }

    /// With each axle's suspension fitted already, if there is one for each.
    pub(super) fn with_suspension(
        stock: Arc<VehicleSheet>,
        suspension: &[SuspensionSheet],
    ) -> Self {
        let (mut sheet, mut bench) = ((*stock).clone(), Self::new(stock));
        for (axle, suspension) in sheet.axles.iter_mut().zip(suspension) {
            axle.suspension = suspension.clone();
        }
        if suspension.len() == sheet.axles.len() && sheet.faults().is_empty() {
            (bench.raised_m, bench.tuned) = (heights_m(&sheet), Tested::new(Arc::new(sheet)));
        }
        bench
    }

    pub(super) fn is_tuned(&self) -> bool {
        !Arc::ptr_eq(&self.stock.sheet, &self.tuned.sheet)
    }

    /// Changes the axle being worked on, unless no vehicle could stand on the result.
    pub(super) fn refit(&mut self, suspension: SuspensionSheet, raised_m: f32) {
        let mut sheet = (*self.tuned.sheet).clone();
        sheet.refit_suspension(
            self.axle,
            SuspensionSheet {
                preload_n: None,
                ..suspension
            },
        );
        if !sheet.faults().is_empty() {
            return;
        }
        if raised_m.abs() > 1e-3 {
            let level = &calibration::vehicle(&sheet).axles[self.axle].corner;
            sheet.axles[self.axle].suspension.preload_n =
                Some(level.preload_n + level.stiffness_n_per_m * raised_m);
        }
        if sheet.faults().is_empty() {
            (self.tuned, self.raised_m[self.axle]) = (Tested::new(Arc::new(sheet)), raised_m);
        }
    }

    pub(super) fn reset(&mut self) {
        (self.tuned, self.raised_m) = (self.stock.clone(), heights_m(&self.stock.sheet));
    }
}

/// How far above level each axle's preload sets it.
fn heights_m(sheet: &VehicleSheet) -> Vec<f32> {
    let mut level = sheet.clone();
    level
        .axles
        .iter_mut()
        .for_each(|axle| axle.suspension.preload_n = None);
    let corners = calibration::vehicle(&level)
        .axles
        .into_iter()
        .map(|axle| axle.corner);
    corners
        .zip(&sheet.axles)
        .map(|(level, axle)| {
            axle.suspension.preload_n.map_or(0.0, |preload_n| {
                (preload_n - level.preload_n) / level.stiffness_n_per_m
            })
        })
        .collect()
}

impl Tested {
    fn new(sheet: Arc<VehicleSheet>) -> Self {
        let (setup, (share, speed_mps)) = (Setup::new(Arc::clone(&sheet)), SWERVE);
        let vehicle =
            giveway_vehicle::Vehicle::new(Arc::clone(&sheet), setup.assists, setup.gearbox);
        let steer = vehicle.steer_for_curvature(
            share * vehicle.safe_lateral_mps2() / speed_mps.powi(2),
            speed_mps,
        );
        Self {
            calibration: calibration::vehicle(&sheet),
            bounce: proving::bounce::<PlainRig>(&setup),
            swerve: proving::step_steer::<PlainRig>(
                &setup.at_speed(speed_mps),
                steer * sheet.max_steer_rad(),
            ),
            sheet,
        }
    }

    pub(super) fn corner(&self, axle: usize) -> &Corner {
        &self.calibration.axles[axle].corner
    }

    /// With every figure that the garage has a slider for.
    pub(super) fn suspension(&self, axle: usize) -> SuspensionSheet {
        calibration::spelt_out(&self.sheet.axles[axle].suspension, self.corner(axle).load_n)
    }
}
