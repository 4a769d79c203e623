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
            stock,
            axle: 0,
        }
    }

    pub(super) fn is_tuned(&self) -> bool {
        !Arc::ptr_eq(&self.stock.sheet, &self.tuned.sheet)
    }

    /// Changes the axle being worked on, unless no vehicle could stand on the result.
    pub(super) fn refit(&mut self, suspension: SuspensionSheet) {
        let mut sheet = (*self.tuned.sheet).clone();
        sheet.refit_suspension(self.axle, suspension);
        if sheet.faults().is_empty() {
            self.tuned = Tested::new(Arc::new(sheet));
        }
    }

    pub(super) fn reset(&mut self) {
        self.tuned = self.stock.clone();
    }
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
