use giveway_roads::Side;
use giveway_sim::Headlamps;
use giveway_vehicle::{AssistPreset, Gearbox};

use super::*;

#[test]
fn one_key_drives_off_and_another_reverses() {
    let setup = hatch();
    let mut bench = Bench::new(&setup);
    bench
        .app
        .insert_resource(Cab::new(setup.gearbox, setup.assists));
    bench.run(2.0);
    assert!(bench.speed_mps().abs() < 0.01);
    bench.hold(KeyCode::KeyW, 4.0);
    assert!(bench.speed_mps() > 6.0);
    bench.hold(KeyCode::ArrowDown, 4.0);
    assert!(
        bench.speed_mps().abs() < 0.05,
        "holding the brake must not engage reverse"
    );
    bench.tap(KeyCode::KeyR);
    bench.hold(KeyCode::KeyW, 2.0);
    assert!(bench.speed_mps() < -1.0);
}

#[test]
fn a_manual_without_assists_can_be_restarted_and_driven_off_on_keys() {
    let mut bench = Bench::new(&Setup {
        gearbox: Gearbox::Manual,
        assists: AssistPreset::Simulation.into(),
        ..hatch()
    });
    bench.tap(KeyCode::KeyI);
    bench.run(2.0);
    assert!(!bench.get::<Car>().engine_running());
    bench
        .resource::<ButtonInput<KeyCode>>()
        .press(KeyCode::ShiftLeft);
    bench.tap(KeyCode::KeyI);
    bench.run(2.0);
    bench.tap(KeyCode::Digit1);
    bench.hold(KeyCode::ShiftLeft, 1.0);
    bench.hold(KeyCode::KeyW, 4.0);
    assert!(bench.get::<Car>().engine_running() && bench.speed_mps() > 4.0);
}

#[test]
fn an_indicator_outlasts_a_lane_change_and_cancels_after_a_turn() {
    let mut bench = Bench::new(&hatch().at_speed(6.0));
    bench.tap(KeyCode::KeyQ);
    bench.hold(KeyCode::KeyA, 0.08);
    bench.run(1.0);
    assert_eq!(bench.get::<Lamps>().indicator, Some(Side::Left));
    bench.hold(KeyCode::KeyA, 1.5);
    assert_eq!(bench.get::<Lamps>().indicator, Some(Side::Left));
    bench.run(1.5);
    assert_eq!(bench.get::<Lamps>().indicator, None);
}

#[test]
fn a_flash_leaves_the_headlamps_as_they_were() {
    let mut bench = Bench::new(&hatch());
    bench.tap(KeyCode::KeyL);
    bench
        .resource::<ButtonInput<KeyCode>>()
        .press(KeyCode::KeyJ);
    bench.run(0.1);
    assert_eq!(bench.get::<Lamps>().headlamps, Headlamps::Main);
    bench.hold(KeyCode::KeyJ, 0.1);
    assert_eq!(bench.get::<Lamps>().headlamps, Headlamps::Dipped);
}

#[test]
fn cruise_control_holds_its_speed_uphill_until_the_brake() {
    let mut setup = hatch().at_speed(14.0);
    setup.course.grade = 0.05;
    let mut bench = Bench::new(&setup);
    bench.tap(KeyCode::KeyT);
    bench.tap(KeyCode::PageUp);
    bench.run(15.0);
    assert!(
        (bench.speed_mps() * 3.6 - 55.0).abs() < 1.0,
        "{} m/s",
        bench.speed_mps()
    );
    bench.tap(KeyCode::KeyS);
    assert_eq!(bench.resource::<Cab>().cruise_mps(), None);
}

#[test]
fn the_mouse_steers_only_when_asked_to() {
    let mut bench = Bench::new(&hatch());
    bench.resource::<WindowInput>().pointer_x = Some(-0.9);
    bench.run(1.0);
    assert_eq!(bench.get::<Car>().steer_position(), 0.0);
    bench.resource::<ControlSettings>().mouse_steering = true;
    bench.run(1.0);
    assert!(bench.get::<Car>().steer_position() > 0.95);
}
