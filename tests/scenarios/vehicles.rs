//! The vehicle model on Rapier, against published figures.

use giveway_assets::Content;
use giveway_sim::vehicle::RapierRig;
use giveway_vehicle::proving::{self, Course, Rig, Sample, Setup};
use giveway_vehicle::{AssistPreset, Controls, GRAVITY_MPS2, VehicleSheet, articulation_rad};

const MPS_PER_MPH: f32 = 0.44704;

pub fn setup(id: &str) -> Setup {
    Setup::new(VehicleSheet::load(&Content::shipped(), id).unwrap())
}

pub fn fleet() -> impl Iterator<Item = Setup> {
    Content::shipped()
        .ids("vehicles")
        .into_iter()
        .map(|id| setup(&id))
}

#[track_caller]
fn assert_near(what: &str, measured: f32, expected: f32, share: f32) {
    assert!(
        (measured - expected).abs() <= share * expected.abs(),
        "{what}: {measured}, not {expected} within {share}"
    );
}

fn seconds_to(setup: &Setup, speed_mps: f32) -> f32 {
    proving::acceleration::<RapierRig>(setup, speed_mps)
        .time_to_s(speed_mps)
        .unwrap()
}

fn steady_turn(setup: &Setup, steer: f32, ticks: u16) -> RapierRig {
    let mut rig = RapierRig::new(setup);
    for _ in 0..ticks {
        rig.tick(&Controls {
            steer,
            ..rig.cruise(setup.speed_mps)
        });
    }
    rig
}

#[test]
fn the_family_car_matches_the_civics_road_test() {
    let setup = setup("family");
    assert_near(
        "0-60 mph",
        seconds_to(&setup, 60.0 * MPS_PER_MPH),
        7.7,
        0.07,
    );
    let stop = proving::braking::<RapierRig>(&setup.at_speed(70.0 * MPS_PER_MPH));
    assert_near("70-0 mph", stop.last().unwrap().distance_m, 52.7, 0.07);
    assert_near(
        "skidpad",
        proving::skidpad::<RapierRig>(&setup).lateral_g,
        0.9,
        0.07,
    );
    assert_near(
        "turning circle",
        proving::turning_circle_m::<RapierRig>(&setup),
        11.6,
        0.07,
    );
}

#[test]
fn the_saloon_matches_the_330i() {
    let setup = setup("saloon");
    assert_near("0-100 km/h", seconds_to(&setup, 100.0 / 3.6), 6.3, 0.07);
    assert_near(
        "roll",
        proving::skidpad::<RapierRig>(&setup)
            .roll_deg_per_g
            .unwrap(),
        3.3,
        0.1,
    );
}

#[test]
fn the_roadster_rides_like_the_mx5() {
    for (axle, hz) in proving::ride::<RapierRig>(&setup("roadster"))
        .into_iter()
        .zip([1.15, 1.01])
    {
        assert_near("ride", axle.ride_hz, hz, 0.1);
    }
}

#[test]
fn every_vehicle_rests_at_its_sag_on_its_sheets_wheel_rates() {
    for setup in fleet() {
        for (measured, axle) in proving::ride::<RapierRig>(&setup)
            .into_iter()
            .zip(&setup.sheet.axles)
        {
            let stated =
                axle.suspension.spring.unwrap().n_per_m * axle.suspension.motion_ratio.powi(2);
            assert_near(&setup.sheet.id, measured.wheel_rate_n_per_m, stated, 0.05);
            assert!(
                (measured.sag - 0.33).abs() < 0.05,
                "{}: {measured:?}",
                setup.sheet.id
            );
        }
    }
}

/// The model's own tests hold the whole fleet for the whole minute; on Rapier, a sixth of it must show under a sixth of the creep.
#[test]
fn vehicles_start_settled_on_a_slope_and_stay_put() {
    for (id, heading_rad) in [
        ("hatch", 0.0),
        ("motorcycle", 1.6),
        ("semi", 3.0),
        ("tank", 0.8),
    ] {
        let mut rig = RapierRig::new(&Setup {
            course: Course {
                grade: 0.2,
                ..Course::default()
            },
            heading_rad,
            ..setup(id)
        });
        let start = rig.body().position;
        rig.hold(&Controls::parked(), 5.0);
        let settled = rig.body().position;
        rig.hold(&Controls::parked(), 10.0);
        assert!(
            start.distance(settled) < 0.01 && settled.distance(rig.body().position) < 0.001,
            "{id}: {start}, {settled}, {}",
            rig.body().position
        );
    }
}

/// The steady values and rise times of commonroad-vehicle-models 3.0.2, without its camber terms.
#[test]
fn step_steers_match_a_multi_body_model() {
    // Speed and angle; then yaw rate, lateral acceleration, roll, sideslip and the time to 90% of the yaw rate.
    let cases = [
        ("escort", [15.0, 1.0, 0.1066, 1.60, 1.42, 0.20, 0.180]),
        ("escort", [15.0, 2.0, 0.2128, 3.19, 2.84, 0.38, 0.211]),
        ("escort", [25.0, 1.0, 0.1665, 4.16, 3.72, -0.55, 0.248]),
        ("bmw320i", [15.0, 1.0, 0.1005, 1.51, 1.36, 0.15, 0.190]),
        ("bmw320i", [15.0, 2.0, 0.2009, 3.01, 2.73, 0.28, 0.221]),
        ("bmw320i", [25.0, 1.0, 0.1624, 4.06, 3.69, -0.60, 0.283]),
    ];
    for (
        car,
        [
            speed_mps,
            angle_deg,
            yaw_rate,
            lateral_mps2,
            roll_deg,
            sideslip_deg,
            t90_s,
        ],
    ) in cases
    {
        let setup = setup(&format!(
            "{}/fixtures/vehicles/{car}.ron",
            env!("CARGO_MANIFEST_DIR")
        ));
        let trace = proving::step_steer::<RapierRig>(
            &setup.at_speed(speed_mps),
            f32::to_radians(angle_deg),
        );
        let (end, case): (Sample, _) = (
            trace[trace.len() - 1],
            format!("{car} at {speed_mps} m/s and {angle_deg}°"),
        );
        let share = if speed_mps < 20.0 { 0.05 } else { 0.12 };
        assert_near(&case, end.yaw_rate_rad_per_s, yaw_rate, share);
        assert_near(&case, end.lateral_g * GRAVITY_MPS2, lateral_mps2, share);
        assert_near(
            &case,
            end.roll_deg / end.lateral_g,
            roll_deg / lateral_mps2 * GRAVITY_MPS2,
            0.1,
        );
        assert!(
            (end.sideslip_deg - sideslip_deg).abs() < 0.15,
            "{case}: {end:?}"
        );
        let risen = trace
            .iter()
            .find(|sample| sample.yaw_rate_rad_per_s >= 0.9 * end.yaw_rate_rad_per_s)
            .unwrap();
        assert!((risen.t_s - t90_s).abs() < 0.05, "{case}: {risen:?}");
    }
}

#[test]
fn the_motorcycle_leans_as_its_turn_requires_and_stands_at_rest() {
    let mut rig = steady_turn(&setup("motorcycle").at_speed(15.0), 0.07, 600);
    let bike = rig.vehicle();
    assert_near(
        "lean",
        bike.lean_rad(),
        (bike.speed_mps() * bike.yaw_rate_rad_per_s() / GRAVITY_MPS2).atan(),
        0.1,
    );
    assert!(bike.lean_rad() > 0.3);
    rig.hold(
        &Controls {
            brake: 0.4,
            ..Controls::default()
        },
        8.0,
    );
    assert!(rig.vehicle().lean_rad().abs() < 0.01 && rig.body().velocity.length() < 0.01);
}

#[test]
fn the_semis_trailer_cuts_inside_as_its_geometry_predicts() {
    let setup = setup("semi").at_speed(3.0);
    let (hitch, trailer) = (
        setup.sheet.hitch.as_ref().unwrap(),
        setup.sheet.trailer.as_ref().unwrap(),
    );
    let rig = steady_turn(&setup, 0.3, 3000);
    let radius_at = |body: giveway_vehicle::BodyState, x_m: f32, centre_x_m: f32| {
        let arm = body.rotation * bevy::math::Vec3::X * (x_m - centre_x_m);
        (body.velocity + body.angular_velocity.cross(arm)).length() / body.angular_velocity.z
    };
    let kingpin_m = radius_at(rig.body(), hitch.x_m, rig.vehicle().mass().centre.x);
    let axles_m = radius_at(
        rig.trailer_body().unwrap(),
        trailer.pivot_x_m(),
        trailer.mass_properties(Default::default()).centre.x,
    );
    let predicted_m = (kingpin_m.powi(2) - trailer.wheelbase_m().powi(2)).sqrt();
    assert_near(
        "off-tracking",
        kingpin_m - axles_m,
        kingpin_m - predicted_m,
        0.1,
    );
}

#[test]
fn the_semi_jack_knifes_when_its_drive_axle_locks_in_a_bend() {
    let worst_deg = |controls: Controls, preset: AssistPreset| {
        let mut rig = steady_turn(
            &Setup {
                assists: preset.into(),
                ..setup("semi").at_speed(16.0)
            },
            0.07,
            360,
        );
        let articulation = |_| {
            rig.tick(&Controls {
                steer: 0.07,
                ..controls
            });
            articulation_rad(&rig.body(), &rig.trailer_body().unwrap())
                .abs()
                .to_degrees()
        };
        (0..720).map(articulation).fold(0.0, f32::max)
    };
    let abused = worst_deg(
        Controls {
            handbrake: 1.0,
            ..Controls::default()
        },
        AssistPreset::Simulation,
    );
    let braked = worst_deg(
        Controls {
            brake: 1.0,
            ..Controls::default()
        },
        AssistPreset::Normal,
    );
    assert!(
        (80.0..115.0).contains(&abused) && braked < 15.0,
        "{abused}°, {braked}°"
    );
}

#[test]
fn the_tank_pivots_on_the_spot() {
    let mut rig = RapierRig::new(&setup("tank"));
    rig.hold(
        &Controls {
            steer: -1.0,
            ..Controls::default()
        },
        5.0,
    );
    assert!(
        rig.body().heading_rad() < -1.8 && rig.body().position.length() < 0.3,
        "{:?}",
        rig.body()
    );
}
