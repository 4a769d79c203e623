use glam::Vec3;

use super::*;
use crate::calibration::{self, Warning};
use crate::proving::{Block, Course};

#[test]
fn the_fallback_follows_the_load_and_warns_of_its_stiff_ride() {
    let corner = calibration::corner(337.0, 0.155, None, 1.0).unwrap();
    assert_near("load", corner.load_n, 3302.0, 0.002);
    assert_near("stiffness", corner.stiffness_n_per_m, 64_555.0, 0.002);
    assert_near("damping", corner.damping_ns_per_m, 6455.5, 0.002);
    assert_near("ride", corner.ride_hz, 2.2, 0.01);
    assert_eq!(corner.preload_n, 0.0);
    assert!(matches!(corner.warnings[0], Warning::RideFrequency { .. }));
}

#[test]
fn a_published_rate_goes_through_the_motion_ratio_squared() {
    let corner = calibration::corner(239.0, 0.18, "154 lbf/in".parse().ok(), 0.68).unwrap();
    assert_near("wheel rate", corner.stiffness_n_per_m, 12_470.0, 0.001);
    assert_near(
        "preload",
        corner.preload_n + corner.stiffness_n_per_m * 0.33 * 0.18,
        corner.load_n,
        1e-4,
    );
    assert_eq!(corner.warnings, []);
    assert_eq!(
        calibration::corner(239.0, 0.0, None, 1.0)
            .unwrap_err()
            .field,
        "travel"
    );
}

#[test]
fn the_longer_strut_mounts_higher_by_its_extra_travel() {
    let mut sheet = sheet("hatch");
    (
        sheet.axles[0].suspension.travel_m,
        sheet.axles[1].suspension.travel_m,
    ) = (0.155, 0.185);
    let calibrated = calibration::vehicle(&sheet);
    assert_near(
        "difference",
        calibrated.axles[1].mount_m - calibrated.axles[0].mount_m,
        0.03,
        1e-3,
    );
    assert!(
        calibrated
            .axles
            .iter()
            .all(|axle| (axle.corner.sag - 0.33).abs() < 0.05)
    );
    assert_eq!(calibrated.warnings, []);
}

#[test]
fn a_wrong_preload_is_seen_in_how_the_body_sits() {
    let mut sheet = sheet("hatch");
    sheet.axles[0].suspension.preload_n = Some(1200.0);
    let calibrated = calibration::vehicle(&sheet);
    assert!(matches!(
        calibrated.warnings[..],
        [Warning::NotLevel { .. }, Warning::Clearance { .. }]
    ));
    assert!(matches!(
        calibrated.axles[0].corner.warnings[..],
        [Warning::Sag { .. }]
    ));
}

#[test]
fn the_spring_stiffens_towards_its_stop() {
    let curve = calibration::vehicle(&sheet("hatch")).axles.remove(0).curve;
    let rates: Vec<f32> = curve
        .windows(2)
        .map(|pair| (pair[1].1 - pair[0].1) / (pair[1].0 - pair[0].0))
        .collect();
    assert_near("rate at droop", rates[0], 21_898.0, 0.001);
    assert!(
        rates[32] > 1.4 * rates[0] && rates[39] > 10.0 * rates[0],
        "{rates:?}"
    );
}

#[test]
fn every_vehicle_climbs_a_kerb_and_comes_down_again() {
    let pavement = Block {
        min: Vec3::new(8.0, -9.0, 0.0),
        max: Vec3::new(30.0, 9.0, 0.12),
    };
    for setup in fleet() {
        let id = &setup.sheet.id;
        let mut rig = PlainRig::new(&Setup {
            course: Course {
                blocks: vec![pavement],
                ..Course::default()
            },
            ..setup.clone()
        });
        let (mut highest_m, mut fastest_rise_mps, mut felt_kerb) = (0.0f32, 0.0f32, false);
        drive(&mut rig, 32.0, |rig, _| {
            highest_m = highest_m.max(rig.body().position.z);
            fastest_rise_mps = fastest_rise_mps.max(rig.body().velocity.z);
            felt_kerb |= rig.vehicle().wheels()[0]
                .contact
                .is_some_and(|contact| contact.on_kerb);
            rig.cruise(2.0)
        });
        assert!(
            rig.body().position.x > 50.0 && rig.body().position.z.abs() < 0.01,
            "{id}: {:?}",
            rig.body()
        );
        assert!(
            felt_kerb && (0.11..0.19).contains(&highest_m) && fastest_rise_mps < 0.8,
            "{id}: {highest_m} m, {fastest_rise_mps} m/s"
        );
        assert_eq!(rig.vehicle().damage().steering_pull_rad, 0.0, "{id}");
    }
}

#[test]
fn a_kerb_taken_fast_bursts_a_tyre_and_the_car_pulls_to_that_side() {
    let kerb = Block {
        min: Vec3::new(8.0, 0.0, 0.0),
        max: Vec3::new(9.0, 9.0, 0.12),
    };
    let mut rig = PlainRig::new(&Setup {
        course: Course {
            blocks: vec![kerb],
            ..Course::default()
        },
        ..setup("hatch").at_speed(24.0)
    });
    drive(&mut rig, 5.0, |rig, _| rig.cruise(15.0));
    let flat: Vec<bool> = rig
        .vehicle()
        .wheels()
        .iter()
        .map(|wheel| wheel.punctured)
        .collect();
    assert!(flat[0] && !flat[1], "{flat:?}");
    assert!(rig.vehicle().yaw_rate_rad_per_s() > 0.01);
}

#[test]
fn a_pressed_body_bounces_back_and_longer_on_worn_dampers() {
    let overshoot = |damping: f32| {
        let mut sheet = sheet("hatch");
        for damper in sheet
            .axles
            .iter_mut()
            .flat_map(|axle| &mut axle.suspension.damper)
        {
            damper.bump_ns_per_m *= damping;
            damper.rebound_ns_per_m *= damping;
        }
        let front = crate::proving::bounce::<PlainRig>(&Setup::new(sheet)).remove(0);
        assert!(
            front[0] > 0.5 && (front[front.len() - 1] - 0.33).abs() < 0.07,
            "{front:?}"
        );
        0.33 - front.into_iter().fold(1.0, f32::min)
    };
    assert!(overshoot(0.3) > 1.5 * overshoot(1.0));
}
