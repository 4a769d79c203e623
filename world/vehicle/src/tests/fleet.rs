use super::*;
use crate::proving::{ride, slope_creep_m};
use crate::{GRAVITY_MPS2, articulation_rad, calibration};

#[test]
fn every_vehicle_rests_level_at_its_sag_on_its_sheets_wheel_rates() {
    for setup in fleet() {
        let id = &setup.sheet.id;
        assert_eq!(calibration::vehicle(&setup.sheet).warnings, [], "{id}");
        for (measured, axle) in ride::<PlainRig>(&setup).into_iter().zip(&setup.sheet.axles) {
            assert!((measured.sag - 0.33).abs() < 0.05, "{id}: {measured:?}");
            assert_near(
                id,
                measured.wheel_rate_n_per_m,
                axle.suspension.spring.unwrap().n_per_m * axle.suspension.motion_ratio.powi(2),
                0.05,
            );
        }
    }
}

#[test]
fn no_vehicle_creeps_on_a_slope() {
    for setup in fleet() {
        let creep_m = slope_creep_m::<PlainRig>(&setup);
        assert!(creep_m < 0.01, "{}: {creep_m}", setup.sheet.id);
    }
}

#[test]
fn the_motorcycle_stands_at_rest_and_its_tyres_balance_it_in_a_turn() {
    let mut rig = PlainRig::new(&setup("motorcycle"));
    rig.hold(
        &Controls {
            steer: 1.0,
            ..Controls::parked()
        },
        10.0,
    );
    assert!(rig.vehicle().lean_rad().abs() < 0.01);
    for (speed_mps, steer) in [(6.0, 0.3), (15.0, 0.07), (30.0, -0.02)] {
        let rig = steady_turn(&setup("motorcycle").at_speed(speed_mps), steer, 6.0);
        let bike = rig.vehicle();
        assert_near(
            "lean",
            bike.lean_rad(),
            libm::atanf(bike.speed_mps() * bike.yaw_rate_rad_per_s() / GRAVITY_MPS2),
            0.1,
        );
        let toppling_nm =
            bike.mass().mass_kg * GRAVITY_MPS2 * bike.mass().centre.z * libm::sinf(bike.lean_rad());
        assert!(
            bike.lean_rad().abs() > 0.2 && (bike.rider_effort_nm() / toppling_nm).abs() < 0.1,
            "{} of {toppling_nm}",
            bike.rider_effort_nm()
        );
    }
}

#[test]
fn the_tank_pivots_on_the_spot() {
    let mut rig = PlainRig::new(&setup("tank"));
    rig.hold(
        &Controls {
            steer: 1.0,
            ..Controls::default()
        },
        14.0,
    );
    let wheels = rig.vehicle().wheels();
    assert_near(
        "yaw rate",
        rig.vehicle().yaw_rate_rad_per_s().to_degrees(),
        25.0,
        0.05,
    );
    assert!(
        rig.body().position.length() < 0.3
            && wheels[0].spin_rad_per_s < -1.0
            && wheels[1].spin_rad_per_s > 1.0
    );
}

#[test]
fn the_armoured_cars_axles_steer_by_their_ratios_and_the_truck_drives_two() {
    let rig = steady_turn(&setup("armoured").at_speed(2.0), 0.3, 2.0);
    let angle = |axle: usize| {
        (rig.vehicle().wheels()[2 * axle].steer_rad
            + rig.vehicle().wheels()[2 * axle + 1].steer_rad)
            / 2.0
    };
    assert_near("second axle", angle(1) / angle(0), 0.63, 0.03);
    assert_eq!(angle(3), 0.0);

    let mut rig = PlainRig::new(&setup("truck"));
    rig.hold(&throttle(0.5), 1.2);
    let pushing: Vec<bool> = rig
        .vehicle()
        .wheels()
        .iter()
        .map(|wheel| wheel.contact.unwrap().force_n.x > 500.0)
        .collect();
    assert_eq!(pushing, [false, false, true, true, true, true]);
}

#[test]
fn a_car_tows_its_trailer_steadily_but_slower() {
    let speed_after = |hitched| {
        let mut rig = PlainRig::new(&Setup {
            hitched,
            ..setup("family")
        });
        drive(&mut rig, 14.0, |_, t_s| Controls {
            steer: if (8.0..8.5).contains(&t_s) { 0.05 } else { 0.0 },
            ..throttle(0.8)
        });
        assert!(
            rig.trailer_body()
                .is_none_or(|trailer| articulation_rad(&rig.body(), &trailer).abs() < 0.01)
        );
        rig.vehicle().speed_mps()
    };
    assert!(speed_after(true) < 0.92 * speed_after(false));
}
