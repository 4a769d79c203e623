use std::collections::VecDeque;

use super::*;
use crate::proving::{Course, braking};
use crate::{Assists, Device, Gearbox, Surface};

fn on(surface: Surface, setup: Setup) -> Setup {
    Setup {
        course: Course {
            surface,
            ..Course::default()
        },
        ..setup
    }
}

#[test]
fn abs_keeps_a_braking_car_steerable() {
    let swerve_m = |setup: Setup| {
        let mut rig = PlainRig::new(&setup.at_speed(22.0));
        rig.hold(
            &Controls {
                brake: 1.0,
                ..Controls::default()
            },
            0.3,
        );
        rig.hold(
            &Controls {
                brake: 1.0,
                steer: 0.2,
                ..Controls::default()
            },
            4.0,
        );
        rig.body().position.y.abs()
    };
    let (with, without) = (swerve_m(setup("hatch")), swerve_m(unassisted("hatch")));
    assert!(with > 2.5 && without < 0.3 * with, "{with}, {without}");
}

#[test]
fn traction_control_reins_in_wheelspin() {
    let spin_mps = |setup| {
        let mut rig = PlainRig::new(&on(Surface::Snow, setup));
        rig.hold(&throttle(1.0), 4.0);
        rig.vehicle().wheels()[2].contact.unwrap().sliding_mps.x
    };
    let (with, without) = (spin_mps(setup("saloon")), spin_mps(unassisted("saloon")));
    assert!(with < 3.0 && without > 8.0, "{with}, {without}");
}

#[test]
fn stability_control_catches_a_swerve_that_would_spin_the_car() {
    let worst_slide_deg = |setup: Setup| {
        let (mut rig, mut worst) = (
            PlainRig::new(&on(Surface::Snow, setup.at_speed(20.0))),
            0.0f32,
        );
        drive(&mut rig, 6.0, |rig, t_s| {
            worst = worst.max(rig.sample(t_s).sideslip_deg.abs());
            Controls {
                steer: if t_s < 3.0 {
                    0.2 * libm::sinf(2.1 * t_s)
                } else {
                    0.0
                },
                ..throttle(0.8)
            }
        });
        worst
    };
    let (with, without) = (
        worst_slide_deg(setup("roadster")),
        worst_slide_deg(unassisted("roadster")),
    );
    assert!(with < 12.0 && without > 30.0, "{with}, {without}");
}

/// Full keys, to and fro, with the throttle down: what a newcomer does.
#[test]
fn on_normal_no_vehicle_spins_or_tips_under_wild_keys() {
    for setup in fleet() {
        for (speed_mps, period_s) in [(10.0, 6.0), (17.0, 3.0), (30.0, 4.0)] {
            let top_mps = setup
                .sheet
                .powertrain
                .as_ref()
                .unwrap()
                .top_speed_kph
                .map_or(speed_mps, |kph| kph / 3.6);
            let mut rig = PlainRig::new(&setup.at_speed(speed_mps.min(top_mps)));
            drive(&mut rig, 12.0, |rig, t_s| {
                let now = rig.sample(t_s);
                let upright = now.roll_deg.abs() < if setup.sheet.leans() { 55.0 } else { 12.0 };
                assert!(
                    upright && (now.sideslip_deg.abs() < 20.0 || now.speed_mps < 8.0),
                    "{} from {speed_mps}: {now:?}",
                    setup.sheet.id
                );
                let braking = f32::from(t_s > 9.5);
                Controls {
                    steer: (period_s / 2.0 - t_s % period_s).signum(),
                    brake: braking,
                    device: Device::Keys,
                    ..throttle(1.0 - braking)
                }
            });
        }
    }
}

#[test]
fn keys_with_a_human_delay_hold_a_lane_at_110_kph() {
    const RADIUS_M: f32 = 700.0;
    let mut rig = PlainRig::new(&setup("hatch").at_speed(30.6));
    let mut pending = VecDeque::from([0.0; 30]);
    drive(&mut rig, 40.0, |rig, t_s| {
        let outward = rig.body().position.truncate() - glam::Vec2::Y * RADIUS_M;
        let (wide_m, widening_mps) = (
            outward.length() - RADIUS_M,
            rig.body().velocity.truncate().dot(outward.normalize()),
        );
        // The bend starts with no warning, which the first seconds make up for.
        assert!(t_s < 5.0 || wide_m.abs() < 0.5, "{wide_m} m wide");
        pending.push_back(rig.vehicle().steer_for_curvature(
            1.0 / RADIUS_M + (0.8 * wide_m + 1.4 * widening_mps) / 936.0,
            30.6,
        ));
        let wanted = pending.pop_front().unwrap();
        Controls {
            steer: f32::from(wanted > rig.vehicle().steer_position()),
            device: Device::Keys,
            ..rig.cruise(30.6)
        }
    });
}

#[test]
fn hill_hold_stops_the_roll_back_and_lets_every_vehicle_climb() {
    for setup in fleet() {
        let hill = Setup {
            course: Course {
                grade: 0.15,
                ..Course::default()
            },
            gearbox: Gearbox::Manual,
            ..setup
        };
        let mut rig = PlainRig::new(&hill);
        rig.hold(
            &Controls {
                brake: 0.6,
                ..Controls::default()
            },
            1.0,
        );
        drive(&mut rig, 10.0, |rig, t_s| {
            assert!(
                rig.body().position.x > -0.06,
                "{} rolled back at {t_s} s",
                hill.sheet.id
            );
            throttle(if t_s < 2.0 { 0.0 } else { 0.9 })
        });
        assert!(
            rig.body().position.x > 6.0,
            "{}: {}",
            hill.sheet.id,
            rig.body().position.x
        );
    }
    let mut rig = PlainRig::new(&Setup {
        course: Course {
            grade: 0.15,
            ..Course::default()
        },
        ..unassisted("hatch")
    });
    rig.hold(&Controls::default(), 2.0);
    assert!(rig.body().position.x < -1.0);
}

#[test]
fn relaxed_has_a_tenth_more_grip() {
    let grip = |preset: AssistPreset| {
        1.0 / braking::<PlainRig>(&Setup {
            assists: preset.into(),
            ..on(Surface::Gravel, setup("family").at_speed(20.0))
        })
        .last()
        .unwrap()
        .distance_m
    };
    assert_near(
        "gain",
        grip(AssistPreset::Relaxed) / grip(AssistPreset::Normal),
        1.1,
        0.03,
    );
}

#[test]
fn a_tired_driver_steers_late_and_wanders() {
    let steering = |driver_strain| {
        let setup = unassisted("hatch").at_speed(25.0);
        let mut rig = PlainRig::new(&Setup {
            assists: Assists {
                driver_strain,
                ..setup.assists
            },
            ..setup
        });
        rig.vehicle_mut().set_fatigue(1.0);
        rig.hold(&throttle(0.3), 3.0);
        let wander_m = rig.body().position.y.abs();
        rig.hold(
            &Controls {
                steer: 0.1,
                ..throttle(0.3)
            },
            0.1,
        );
        (wander_m, rig.vehicle().steer_position())
    };
    let (fresh, tired) = (steering(false), steering(true));
    assert!(
        fresh.0 < 0.01 && fresh.1 == 0.1 && tired.0 > 0.2 && tired.1 < 0.05,
        "{fresh:?}, {tired:?}"
    );
}

#[test]
fn driving_tires_a_driver_and_a_break_refreshes_them() {
    let mut rig = PlainRig::new(&setup("hatch").at_speed(15.0));
    rig.hold(&throttle(0.2), 12.0);
    assert_eq!(rig.vehicle().fatigue(), 0.0, "only with driver strain on");
    rig.vehicle_mut().assists.driver_strain = true;
    rig.hold(&throttle(0.2), 24.0);
    assert_near(
        "after a hundredth of 40 minutes",
        rig.vehicle().fatigue(),
        0.01,
        0.01,
    );
    rig.hold(
        &Controls {
            ignition: false,
            ..Controls::parked()
        },
        8.0,
    );
    assert_eq!(rig.vehicle().fatigue(), 0.0);
}
