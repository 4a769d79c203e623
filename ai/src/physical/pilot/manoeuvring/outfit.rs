//! The measurements of a vehicle, with any trailer, that paths are drawn from.

use giveway_vehicle::VehicleSheet;

use super::Placement;

/// A path leaves this much lock in hand for corrections.
const SPARE_LOCK: f32 = 1.15;
/// A trailer follows a bend of this many times its own reach, or its tower's tightest radius.
const TOWED_RADII: f32 = 1.6;

/// A vehicle and any trailer, standing in line and measured from the last axle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outfit {
    /// To the front bumper.
    pub front_m: f32,
    /// To the very back.
    pub rear_m: f32,
    /// To the middle of the vehicle that is driven.
    pub middle_m: f32,
    /// The length of the last body, which is the trailer's if there is one.
    pub last_m: f32,
    /// Of the wider body.
    pub width_m: f32,
    /// Of the tightest bend that a path for it should have.
    pub radius_m: f32,
}

impl Outfit {
    /// With its trailer if it is `towing` and has one.
    pub fn of(sheet: &VehicleSheet, towing: bool) -> Self {
        let tightest_m = 1.0 / sheet.max_curvature();
        let (last, middle_m, radius_m) = match Drawbar::of(sheet).zip(sheet.trailer.as_deref()) {
            Some((bar, trailer)) if towing => (
                trailer,
                bar.reach_m - bar.hitch_m - sheet.pivot_x_m(),
                TOWED_RADII * bar.reach_m.max(tightest_m) + bar.hitch_m.abs(),
            ),
            _ => (sheet, -sheet.pivot_x_m(), SPARE_LOCK * tightest_m),
        };
        Self {
            front_m: middle_m + sheet.body.length_m / 2.0,
            rear_m: last.body.length_m / 2.0 + last.pivot_x_m(),
            middle_m,
            last_m: last.body.length_m,
            width_m: sheet.body.width_m.max(last.body.width_m),
            radius_m,
        }
    }

    /// From end to end.
    pub fn length_m(&self) -> f32 {
        self.front_m + self.rear_m
    }

    /// Where the last axle is when the middle of the last body is at `middle`.
    pub fn axle_under(&self, middle: Placement) -> Placement {
        middle.ahead(self.rear_m - self.last_m / 2.0)
    }
}

/// How a trailer hangs on its tower.
#[derive(Clone, Copy)]
pub(in crate::physical) struct Drawbar {
    /// How far the hitch is ahead of the tower's pivot.
    pub hitch_m: f32,
    /// From the hitch to the trailer's axle.
    pub reach_m: f32,
}

impl Drawbar {
    pub fn of(sheet: &VehicleSheet) -> Option<Self> {
        Some(Self {
            hitch_m: sheet.hitch.as_ref()?.x_m - sheet.pivot_x_m(),
            reach_m: sheet.trailer.as_ref()?.wheelbase_m(),
        })
    }
}
