use std::cell::Cell;
use std::rc::Rc;

use super::*;

const LEFT_BUMPER: u16 = 9;

/// A wheel that remembers the last force that it was sent.
#[derive(Clone, Default)]
struct RecordingWheel {
    left_share: Rc<Cell<f32>>,
    force: Rc<Cell<f32>>,
    is_broken: Rc<Cell<bool>>,
}

/// A pad with a button down, that remembers the hardest that it was shaken.
#[derive(Clone, Default)]
struct RecordingPad(Rc<Cell<f32>>);

impl Hardware for RecordingPad {
    fn poll(&mut self) -> Vec<DeviceState> {
        vec![DeviceState {
            is_pad: true,
            buttons: [LEFT_BUMPER].into(),
            ..default()
        }]
    }

    fn push(&mut self, _: &str, _: f32) -> Result<(), String> {
        panic!("a pad has no motor to steer with");
    }

    fn rumble(&mut self, level: f32) {
        self.0.set(self.0.get().max(level));
    }
}

impl Hardware for RecordingWheel {
    fn poll(&mut self) -> Vec<DeviceState> {
        vec![DeviceState {
            name: "Wheel".into(),
            axes: vec![Some(-self.left_share.get())],
            ..default()
        }]
    }

    fn push(&mut self, device: &str, level: f32) -> Result<(), String> {
        assert_eq!(device, "Wheel");
        self.force.set(level);
        if self.is_broken.get() {
            Err("no answer".into())
        } else {
            Ok(())
        }
    }

    fn rumble(&mut self, _: f32) {}
}

fn with_wheel(setup: &Setup) -> (Bench, RecordingWheel) {
    let (mut bench, wheel) = (Bench::new(setup), RecordingWheel::default());
    bench.attach(Box::new(wheel.clone()));
    let mut settings = bench.resource::<ControlSettings>();
    settings.force = 1.0;
    let left = Travel {
        rest: 0.0,
        full: -1.0,
        dead_zone: 0.0,
        curve: 1.0,
    };
    settings.rebind(
        Action::SteerLeft,
        Input::Axis(Source::Named("Wheel".into()), 0, left),
    );
    (bench, wheel)
}

/// The force on a wheel that has been turned smoothly to the left and held.
fn force_at(setup: &Setup, degrees: f32) -> (Bench, RecordingWheel) {
    let (mut bench, wheel) = with_wheel(setup);
    for step in 1..=120_u8 {
        wheel
            .left_share
            .set(degrees / 450.0 * f32::from(step) / 120.0);
        bench.frame();
    }
    bench.run(0.5);
    (bench, wheel)
}

fn force(setup: &Setup, degrees: f32) -> f32 {
    force_at(setup, degrees).1.force.get()
}

#[test]
fn it_centres_when_rolling_is_heavy_when_parking_and_light_on_ice() {
    let rolling = hatch().at_speed(14.0);
    let (left, right) = (force(&rolling, 45.0), force(&rolling, -45.0));
    assert!(left < -0.15 && right > 0.15, "{left} and {right}");

    let (parking, creeping) = (force(&hatch(), 90.0), force(&hatch().at_speed(4.0), 90.0));
    assert!(
        parking < -0.4 && parking < 2.0 * creeping,
        "{parking} against {creeping}"
    );

    let mut icy = rolling;
    icy.course.conditions.ice = 1.0;
    let on_ice = force(&icy, 45.0);
    assert!(on_ice.abs() < 0.4 * left.abs(), "{on_ice} against {left}");
}

#[test]
fn it_is_zero_in_the_air() {
    let (mut bench, wheel) = force_at(&hatch().at_speed(14.0), 45.0);
    bench
        .app
        .world_mut()
        .get_mut::<Transform>(bench.car)
        .unwrap()
        .translation
        .z += 5.0;
    bench.run(0.2);
    assert_eq!(wheel.force.get(), 0.0);
}

fn towards_a_kerb() -> Setup {
    let mut setup = hatch().at_speed(6.0);
    setup.course.blocks = vec![Block {
        min: Vec3::new(12.0, 0.4, 0.0),
        max: Vec3::new(30.0, 3.0, 0.1),
    }];
    setup
}

#[test]
fn a_pad_rumbles_on_a_kerb() {
    let (mut bench, pad) = (Bench::new(&towards_a_kerb()), RecordingPad::default());
    bench.attach(Box::new(pad.clone()));
    bench.run(1.2);
    assert_eq!(pad.0.get(), 0.0);
    bench.run(1.3);
    assert!((0.3..=0.7).contains(&pad.0.get()), "{}", pad.0.get());
}

#[test]
fn a_kerb_kicks() {
    let (mut bench, wheel) = with_wheel(&towards_a_kerb());
    bench.run(1.2);
    assert!(wheel.force.get().abs() < 0.02);
    let hardest = (0..150).fold(0.0, |hardest: f32, _| {
        bench.frame();
        hardest.max(wheel.force.get().abs())
    });
    assert!(hardest > 0.2, "{hardest}");
}

#[test]
fn the_soft_lock_pushes_back_no_harder_than_the_cap() {
    let (mut bench, wheel) = with_wheel(&hatch());
    let mut settings = bench.resource::<ControlSettings>();
    (settings.wheel_range_deg, settings.force) = (2520.0, 0.3);
    wheel.left_share.set(0.9);
    bench.frame();
    assert!(wheel.force.get().abs() < 0.01, "it starts gently");
    bench.run(1.5);
    assert!((wheel.force.get() + 0.3).abs() < 1e-6);
}

#[test]
fn it_stops_at_once_on_pause_focus_loss_and_exit() {
    let interruptions: [fn(&mut Bench); 3] = [
        |bench| bench.resource::<Time<Virtual>>().pause(),
        |bench| bench.resource::<WindowInput>().focused = false,
        |bench| {
            bench
                .resource::<Events<AppExit>>()
                .extend([AppExit::Success])
        },
    ];
    for interrupt in interruptions {
        let (mut bench, wheel) = force_at(&hatch().at_speed(14.0), 45.0);
        assert!(wheel.force.get() < -0.1);
        interrupt(&mut bench);
        bench.frame();
        assert_eq!(wheel.force.get(), 0.0);
    }
}

#[test]
fn a_motor_that_fails_is_told_of_once_and_comes_back_gently() {
    let (mut bench, wheel) = with_wheel(&hatch().at_speed(10.0));
    wheel.left_share.set(1.0);
    bench.run(1.5);
    assert!(wheel.force.get().abs() > 0.3);
    wheel.is_broken.set(true);
    let mut told = Vec::new();
    for _ in 0..300 {
        bench.frame();
        told.extend(
            bench
                .resource::<Events<crate::MotorFailed>>()
                .drain()
                .map(|failed| failed.cause),
        );
    }
    assert_eq!(told, ["no answer"]);
    wheel.is_broken.set(false);
    bench.frame();
    assert!(wheel.force.get().abs() < 0.02);
}
