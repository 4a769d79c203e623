use super::*;
use crate::proving::{Circle, Course, braking};
use crate::{GRAVITY_MPS2, GearLever, MassSheet, RoadConditions, Surface, TyreSheet};

const KG_PER_LB: f32 = 0.453_592;
const M_PER_IN: f32 = 0.0254;

/// The saloon on tyres whose friction is exactly 1 whatever the load or the slip, without drag.
fn textbook_car() -> VehicleSheet {
    let mut sheet = sheet("saloon");
    sheet.body.drag_coefficient = 0.0;
    for axle in &mut sheet.axles {
        axle.tyre = TyreSheet {
            lateral_grip: 1.0,
            longitudinal_grip: 1.0,
            sliding_share: 1.0,
            load_sensitivity: 0.0,
            rolling_resistance: 0.0,
            ..axle.tyre.clone()
        };
    }
    sheet
}

#[test]
fn braking_at_one_g_moves_640_lb_forward() {
    let mut sheet = textbook_car();
    sheet.mass = MassSheet::Whole {
        total_kg: 3200.0 * KG_PER_LB,
        centre_x_m: 0.0,
        centre_height_m: 20.0 * M_PER_IN,
        inertia_kgm2: None,
    };
    (sheet.axles[0].x_m, sheet.axles[1].x_m) = (50.0 * M_PER_IN, -50.0 * M_PER_IN);
    let mut rig = PlainRig::new(&Setup {
        sheet: sheet.into(),
        ..unassisted("saloon").at_speed(40.0)
    });
    rig.hold(&Controls::parked(), 3.0);
    assert_near("deceleration", rig.sample(0.0).forward_g, -1.0, 0.005);
    let front_n: f32 = rig.vehicle().wheels()[..2]
        .iter()
        .map(|wheel| wheel.contact.unwrap().load_n)
        .sum();
    assert_near(
        "transfer in lb",
        front_n / GRAVITY_MPS2 / KG_PER_LB - 1600.0,
        640.0,
        0.02,
    );
    assert!(rig.sample(0.0).pitch_deg > 1.0, "the nose dives");
}

#[test]
fn drag_is_726_newtons_in_the_textbook_case() {
    let mut sheet = textbook_car();
    (sheet.body.drag_coefficient, sheet.body.frontal_area_m2) = (0.5, 2.5);
    assert_near("formula", sheet.body.drag_n(1.29, 30.0), 726.0, 0.001);
    // The game's air is thinner, which a larger area makes up for.
    sheet.body.frontal_area_m2 *= 1.29 / crate::AIR_DENSITY_KG_PER_M3;
    let mut rig = PlainRig::new(&Setup::new(sheet).at_speed(30.5));
    while rig.vehicle().speed_mps() > 30.0 {
        rig.tick(&Controls {
            gear: GearLever::Neutral,
            ..Controls::default()
        });
    }
    let tyres_n: f32 = rig
        .vehicle()
        .wheels()
        .iter()
        .map(|wheel| wheel.contact.unwrap().force_n.x)
        .sum();
    assert_near(
        "coasting",
        tyres_n - rig.sample(0.0).forward_g * GRAVITY_MPS2 * rig.vehicle().mass().mass_kg,
        726.0,
        0.005,
    );
}

#[test]
fn a_one_g_car_at_20_mps_cannot_hold_a_circle_under_40_8_m() {
    let setup = Setup {
        sheet: textbook_car().into(),
        ..unassisted("saloon").at_speed(20.0)
    };
    let holds = |radius_m| {
        let (mut rig, mut circle) = (PlainRig::new(&setup), Circle::new(radius_m));
        (0..3600).for_each(|_| circle.drive(&mut rig, 20.0));
        circle.wide_m(&rig).abs() < 0.5 && rig.vehicle().speed_mps() > 19.9
    };
    assert!(!holds(40.0) && holds(46.0));
    for steer in [0.1, 0.15, 0.2, 0.4, 1.0] {
        let lateral_g = steady_turn(&setup, steer, 4.0).sample(0.0).lateral_g;
        assert!(lateral_g < 1.005, "{lateral_g} g at {steer}");
    }
}

#[test]
fn a_tyre_rises_to_its_peak_falls_to_sliding_and_shares_its_grip() {
    let (tyre, dry) = (
        TyreSheet::default(),
        Surface::Asphalt.grip(RoadConditions::default(), 20.0),
    );
    let across = |angle_deg: f32| tyre.steady_grip(0.0, angle_deg.to_radians(), dry).y;
    assert_near(
        "stiffness",
        across(0.2) / 0.2f32.to_radians(),
        tyre.cornering_stiffness,
        0.01,
    );
    assert_near("peak", across(8.1), tyre.lateral_grip, 0.002);
    assert_near(
        "sliding",
        across(80.0),
        tyre.lateral_grip * tyre.sliding_share,
        0.01,
    );
    let combined = tyre.steady_grip(0.12, 8f32.to_radians(), dry);
    assert!(combined.y < 0.75 && combined.length() <= tyre.longitudinal_grip);
}

#[test]
fn stops_lengthen_as_the_ground_gets_worse() {
    let stop_m = |surface, wetness| {
        let course = Course {
            surface,
            conditions: RoadConditions {
                wetness,
                ..RoadConditions::default()
            },
            ..Course::default()
        };
        braking::<PlainRig>(&Setup {
            course,
            ..setup("family").at_speed(20.0)
        })
        .last()
        .unwrap()
        .distance_m
    };
    let grounds = [
        (Surface::Asphalt, 0.0),
        (Surface::Asphalt, 1.0),
        (Surface::Gravel, 0.0),
        (Surface::Grass, 0.0),
        (Surface::Snow, 0.0),
        (Surface::Ice, 0.0),
    ];
    let stops = grounds.map(|(surface, wetness)| stop_m(surface, wetness));
    assert!(stops.is_sorted() && stops[5] > 7.0 * stops[0], "{stops:?}");
    let flooded = |speed_mps| {
        Surface::StandingWater
            .grip(RoadConditions::default(), speed_mps)
            .friction
    };
    assert!(flooded(8.0) > 0.6 && flooded(28.0) < 0.15);
}

#[test]
fn a_stopped_car_is_still_and_slides_only_when_the_slope_beats_its_grip() {
    let mut rig = PlainRig::new(&setup("hatch").at_speed(15.0));
    rig.hold(&Controls::parked(), 6.0);
    assert!(rig.body().velocity.length() < 0.001);

    let moved_m = |grade, surface, controls| {
        let mut rig = PlainRig::new(&Setup {
            course: Course {
                grade,
                surface,
                ..Course::default()
            },
            ..unassisted("hatch")
        });
        let start = rig.body().position;
        rig.hold(&controls, 60.0);
        rig.body().position.distance(start)
    };
    let handbrake = Controls {
        brake: 0.0,
        ..Controls::parked()
    };
    assert!(moved_m(0.15, Surface::Asphalt, handbrake) < 0.01);
    assert!(
        moved_m(
            0.15,
            Surface::Asphalt,
            Controls {
                gear: GearLever::Park,
                ..Controls::default()
            }
        ) < 0.01
    );
    assert!(moved_m(0.15, Surface::Ice, Controls::parked()) > 10.0);
}

#[test]
fn the_steering_is_heavy_when_parking_centres_when_rolling_and_goes_light_on_ice() {
    let torque_nm = |speed_mps, steer, surface| {
        let setup = Setup {
            course: Course {
                surface,
                ..Course::default()
            },
            ..unassisted("hatch").at_speed(speed_mps)
        };
        steady_turn(&setup, steer, 2.0)
            .vehicle()
            .steering_torque_nm()
    };
    let (parking, rolling, icy) = (
        torque_nm(0.0, 0.3, Surface::Asphalt),
        torque_nm(15.0, 0.08, Surface::Asphalt),
        torque_nm(15.0, 0.08, Surface::Ice),
    );
    assert!(
        -8.0 < parking && parking < rolling && rolling < -1.5 && icy > rolling / 3.0,
        "{parking}, {rolling}, {icy}"
    );
}

#[test]
fn the_inner_wheel_steers_further() {
    let rig = steady_turn(&setup("hatch").at_speed(1.5), 1.0, 2.0);
    let [inner, outer] = [0, 1].map(|wheel| rig.vehicle().wheels()[wheel].steer_rad.to_degrees());
    assert!(inner > 38.0 && outer < 32.0, "{inner}, {outer}");
}

#[test]
fn the_steering_map_gives_the_curvature_asked_for() {
    for setup in fleet() {
        for (speed_mps, radius_m) in [(3.0, 14.0), (8.0, 30.0), (16.0, 150.0)] {
            let setup = setup.at_speed(speed_mps);
            let steer = PlainRig::new(&setup)
                .vehicle()
                .steer_for_curvature(1.0 / radius_m, speed_mps);
            let rig = steady_turn(&setup, steer, 12.0);
            assert_near(
                &format!("{} at {speed_mps}", setup.sheet.id),
                rig.vehicle().speed_mps() / rig.vehicle().yaw_rate_rad_per_s(),
                radius_m,
                0.15,
            );
        }
    }
}

/// The driver kicks the tail out, then steers into the slide and balances it on the throttle.
#[test]
fn a_rear_drive_car_holds_a_drift() {
    const ANGLE_DEG: f32 = 25.0;
    let mut rig = steady_turn(
        &Setup {
            gearbox: crate::Gearbox::Manual,
            ..unassisted("saloon").at_speed(12.0)
        },
        0.25,
        2.0,
    );
    let (mut angles, mut last_deg) = (Vec::new(), 0.0);
    drive(&mut rig, 24.0, |rig, t_s| {
        let angle_deg = -rig.sample(t_s).sideslip_deg;
        let growth_deg_per_s = (angle_deg - std::mem::replace(&mut last_deg, angle_deg)) / TICK_S;
        angles.push(angle_deg);
        let steer_deg = 14.0 - angle_deg - 0.4 * (angle_deg - ANGLE_DEG) - 0.2 * growth_deg_per_s;
        let throttle = 0.75 + 0.03 * (ANGLE_DEG - angle_deg) - 0.01 * growth_deg_per_s;
        Controls {
            steer: steer_deg / 36.0,
            throttle,
            gear: GearLever::Gear(if t_s < 1.0 { 1 } else { 2 }),
            clutch: f32::from(t_s < 0.2 || (0.98..1.05).contains(&t_s)),
            ..Controls::default()
        }
    });
    let held = &angles[480..];
    assert!(
        held.iter().all(|angle| (12.0..40.0).contains(angle)),
        "{:.0?}",
        angles.iter().step_by(60).collect::<Vec<_>>()
    );
    assert!(rig.vehicle().speed_mps() > 6.0);
}
