//! How the hubs are geared together, and the clutches that resist a difference between them.

use super::solver::{Hub, Shaft, locking_torque};
use crate::{Differential, PowertrainSheet, VehicleSheet, Wheel};

/// Open differentials throughout: each hub gets a fixed share of the torque.
pub(crate) fn output_shaft(sheet: &VehicleSheet, wheels: &[Wheel]) -> Shaft {
    if sheet.steering.tracks.is_some() {
        return Shaft {
            weights: vec![(0, 0.5), (1, 0.5)],
        };
    }
    let total: f32 = sheet.axles.iter().map(|axle| axle.drive_share).sum();
    let share = |wheel: &Wheel| {
        let axle = &sheet.axles[wheel.axle];
        (
            wheel.hub,
            axle.drive_share / total / axle.wheel_count() as f32,
        )
    };
    Shaft {
        weights: wheels
            .iter()
            .map(share)
            .filter(|&(_, share)| share > 0.0)
            .collect(),
    }
}

/// A clutch on a shaft whose speed is the difference between two groups of hubs.
#[derive(Debug, Clone)]
pub(crate) struct Lock {
    shaft: Shaft,
    preload_nm: f32,
    /// More capacity per unit of the output's torque.
    per_output_nm: f32,
    /// It drives the difference to a commanded value instead of to zero.
    steers_tracks: bool,
    torque_nm: f32,
}

/// Every limited-slip clutch of a vehicle, or its track steering.
pub(crate) fn locks(
    sheet: &VehicleSheet,
    powertrain: &PowertrainSheet,
    wheels: &[Wheel],
) -> Vec<Lock> {
    if let Some(tracks) = sheet.steering.tracks {
        return vec![Lock {
            steers_tracks: true,
            ..Lock::between(&[1], &[0], tracks.torque_nm, 0.0)
        }];
    }
    let hubs_of = |axle: usize| {
        wheels
            .iter()
            .filter(move |wheel| wheel.axle == axle)
            .map(|wheel| wheel.hub)
    };
    let total: f32 = sheet.axles.iter().map(|axle| axle.drive_share).sum();
    let driven: Vec<usize> = (0..sheet.axles.len())
        .filter(|&axle| sheet.axles[axle].drive_share > 0.0)
        .collect();
    let mut locks = Vec::new();
    for &index in &driven {
        let (axle, hubs) = (&sheet.axles[index], hubs_of(index).collect::<Vec<_>>());
        if let (
            Differential::LimitedSlip {
                preload_nm,
                locking,
            },
            &[left, right],
        ) = (axle.differential, &hubs[..])
        {
            locks.push(Lock::between(
                &[left],
                &[right],
                preload_nm,
                locking * axle.drive_share / total,
            ));
        }
    }
    if let (
        Differential::LimitedSlip {
            preload_nm,
            locking,
        },
        [first, others @ ..],
    ) = (powertrain.centre_differential, &driven[..])
        && !others.is_empty()
    {
        let rear: Vec<usize> = others.iter().flat_map(|&axle| hubs_of(axle)).collect();
        locks.push(Lock::between(
            &hubs_of(*first).collect::<Vec<_>>(),
            &rear,
            preload_nm,
            locking,
        ));
    }
    locks
}

impl Lock {
    fn between(these: &[usize], those: &[usize], preload_nm: f32, locking: f32) -> Self {
        let mean = |hubs: &[usize], sign: f32| {
            hubs.iter()
                .map(|&hub| (hub, sign / hubs.len() as f32))
                .collect::<Vec<_>>()
        };
        Self {
            shaft: Shaft {
                weights: [mean(these, 1.0), mean(those, -1.0)].concat(),
            },
            preload_nm,
            // Moving a torque from one side to the other makes twice that difference between them.
            per_output_nm: locking / 2.0,
            steers_tracks: false,
            torque_nm: 0.0,
        }
    }

    /// Starts a step from the last one's torque.
    pub fn resume(&mut self, hubs: &mut [Hub]) {
        self.shaft.drive(hubs, self.torque_nm);
    }

    /// `track_split` is `None` when the engine is off, which leaves a steering unit without power.
    pub fn solve(&mut self, hubs: &mut [Hub], output_nm: f32, track_split: Option<f32>, dt: f32) {
        let target = track_split.filter(|_| self.steers_tracks).unwrap_or(0.0);
        let capacity_nm = self.preload_nm + self.per_output_nm * output_nm.abs();
        let torque_nm = locking_torque(capacity_nm, 0.0, |torque_nm| {
            let (difference, slope) = self.shaft.next_speed(hubs, torque_nm - self.torque_nm, dt);
            (difference - target, slope)
        });
        self.shaft.drive(hubs, torque_nm - self.torque_nm);
        self.torque_nm = torque_nm;
    }
}
