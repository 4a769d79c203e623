use giveway_roads::Side;
use giveway_sim::Headlamps;
use giveway_sim::vehicle::DriverControls;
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
fn the_mouse_steers_only_when_asked_to_and_not_in_a_pause() {
    let mut bench = Bench::new(&hatch());
    bench.resource::<WindowInput>().mouse_travel = -20.0;
    bench.run(1.0);
    bench.resource::<ControlSettings>().mouse_steering = true;
    bench.resource::<Time<Virtual>>().pause();
    bench.run(1.0);
    assert_eq!(bench.resource::<Cab>().mouse_share(), 0.0);
    assert_eq!(bench.get::<Car>().steer_position(), 0.0);
    bench.resource::<Time<Virtual>>().unpause();
    bench.run(1.0);
    assert!(bench.get::<Car>().steer_position() > 0.95);
}

#[test]
fn a_button_that_closes_a_menu_does_not_pull_the_handbrake() {
    let mut bench = Bench::new(&hatch().at_speed(14.0));
    bench.resource::<Time<Virtual>>().pause();
    bench.set_key(KeyCode::Space, true);
    bench.frame();
    bench.resource::<Time<Virtual>>().unpause();
    bench.frame();
    assert_eq!(bench.get::<DriverControls>().handbrake, 0.0);
    for down in [false, true] {
        bench.set_key(KeyCode::Space, down);
        bench.run(0.1);
    }
    assert_eq!(bench.get::<DriverControls>().handbrake, 1.0);
}

#[test]
fn keys_drive_round_a_block() {
    Bench::new(&beside_a_block()).lap_the_block(|bench, lock, pedal| {
        let more_left = lock - bench.get::<Car>().steer_position();
        bench.set_key(KeyCode::KeyA, lock > 0.03 && more_left > 0.0);
        bench.set_key(KeyCode::KeyD, lock < -0.03 && more_left < 0.0);
        bench.set_key(KeyCode::KeyW, pedal > 0.0);
    });
}

#[test]
fn the_mouse_drives_round_a_block() {
    let mut bench = Bench::new(&beside_a_block());
    bench.resource::<ControlSettings>().mouse_steering = true;
    bench.lap_the_block(|bench, lock, pedal| {
        let more_left = lock - bench.get::<Car>().steer_position();
        bench.resource::<WindowInput>().mouse_travel = (-40.0 * more_left).round();
        bench.set_key(KeyCode::KeyW, pedal > 0.0);
    });
}

#[test]
fn each_tap_counts_however_slow_the_frames() {
    let mut bench = Bench::new(&hatch());
    for hazards in [true, false, true] {
        bench.set_key(KeyCode::KeyG, true);
        bench.set_key(KeyCode::KeyG, false);
        bench.frame();
        assert_eq!(bench.get::<Lamps>().hazards, hazards);
    }
}
