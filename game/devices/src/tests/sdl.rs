use giveway_roads::Side;
use giveway_sim::Headlamps;
use giveway_sim::vehicle::DriverControls;
use giveway_vehicle::{Controls, GearLever, Gearbox};

use super::*;
use crate::sdl::virtual_device::VirtualDevice;

/// The pedals are wired the awkward ways: throttle and brake share an axis, and the clutch is reversed.
const SHARED_AXIS: u16 = 0;
const CLUTCH_AXIS: u16 = 1;
const REVERSE_SLOT: u16 = 6;
const RANGE_DEG: f32 = 1080.0;

/// A one-axis wheel, pedals without buttons and a shifter without axes, on three cables.
struct Desk {
    bench: Bench,
    wheel: VirtualDevice,
    pedals: VirtualDevice,
    shifter: VirtualDevice,
    wizard: Wizard,
}

fn plug_in_pedals() -> VirtualDevice {
    VirtualDevice::joystick("Test pedals", 2, 0, 0).unwrap()
}

impl Desk {
    fn new(setup: &Setup) -> Self {
        let mut bench = Bench::new(setup);
        bench.attach(open_hardware().unwrap());
        bench.frame();
        let wheel = VirtualDevice::joystick("Test wheel", 1, 4, 1).unwrap();
        let shifter = VirtualDevice::joystick("Test shifter", 0, 7, 0).unwrap();
        Self {
            bench,
            wheel,
            pedals: plug_in_pedals(),
            shifter,
            wizard: Wizard::default(),
        }
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / TICK_S) as u32 {
            self.bench.frame();
            let snapshot = self.bench.resource::<Snapshot>().clone();
            self.wizard
                .watch(&snapshot, TICK_S, &mut self.bench.resource());
        }
    }

    /// Moves an axis out, holds it long enough to be mistaken for rest, and brings it back.
    fn stroke(&mut self, device: fn(&Self) -> &VirtualDevice, axis: u16, rest: f32, full: f32) {
        for (from, to) in [(rest, full), (full, rest)] {
            for step in 1..=10_u8 {
                device(self).set_axis(axis, from.lerp(to, f32::from(step) / 10.0));
                self.wait(0.02);
            }
            self.wait(0.5);
        }
    }

    fn turn_left(&self, degrees: f32) {
        self.wheel.set_axis(0, -degrees / (RANGE_DEG / 2.0));
    }

    fn run_wizard(&mut self) {
        self.bench.resource::<Time<Virtual>>().pause();
        self.wait(0.1);
        // The player leaves the wheel off centre while reading on, and misjudges the quarter turn.
        self.stroke(|desk| &desk.wheel, 0, -0.1, -1.0);
        self.wait(2.0);
        assert_eq!(self.wizard.step(), Some(WizardStep::Range));
        self.turn_left(85.0);
        self.wait(2.0);
        self.turn_left(0.0);
        self.stroke(|desk| &desk.pedals, SHARED_AXIS, 0.0, 1.0);
        // The accelerator again, by mistake.
        self.stroke(|desk| &desk.pedals, SHARED_AXIS, 0.0, 1.0);
        self.stroke(|desk| &desk.pedals, SHARED_AXIS, 0.0, -1.0);
        self.stroke(|desk| &desk.pedals, CLUTCH_AXIS, 1.0, -1.0);
        assert_eq!(
            self.wizard.step(),
            Some(WizardStep::Control(Action::Handbrake))
        );
        self.wizard.skip();
        for slot in 0..=REVERSE_SLOT {
            for down in [false, true, false] {
                self.shifter.set_button(slot, down);
                self.wait(0.05);
            }
        }
        while self.wizard.step().is_some() {
            self.wizard.skip();
        }
        self.bench.resource::<Time<Virtual>>().unpause();
    }

    fn controls(&mut self) -> Controls {
        self.bench.run(0.05);
        self.bench.get::<DriverControls>().0
    }
}

/// SDL's devices belong to the process, so these run one after another.
#[test]
fn virtual_devices() {
    let mut desk = Desk::new(&Setup {
        gearbox: Gearbox::Manual,
        ..hatch()
    });
    desk.run_wizard();
    assert_eq!(
        desk.bench.resource::<ControlSettings>().wheel_range_deg,
        RANGE_DEG
    );
    the_wheel_matches_the_cockpit_to_a_degree(&mut desk);
    pedals_rest_at_zero_and_reach_one(&mut desk);
    the_shifter_is_neutral_out_of_its_slots(&mut desk);
    bindings_survive_a_replug(desk);
    a_pad_works_without_any_setting_up();
    a_wheel_drives_round_a_block();
}

fn the_wheel_matches_the_cockpit_to_a_degree(desk: &mut Desk) {
    for degrees in [1.0, -1.0, 270.0, 0.0] {
        desk.turn_left(degrees);
        desk.controls();
        let cockpit_deg = desk.bench.get::<Car>().steering_wheel_rad().to_degrees();
        assert!(
            (cockpit_deg - degrees).abs() < 0.05,
            "{degrees} became {cockpit_deg}"
        );
    }
    desk.wheel.set_hat(0b0100);
    desk.controls();
    assert!(desk.bench.resource::<Actions>().held(Action::MenuDown));
}

fn pedals_rest_at_zero_and_reach_one(desk: &mut Desk) {
    for (shared, clutch, expected) in [
        (1.0, 1.0, [1.0, 0.0, 0.0]),
        (-1.0, -1.0, [0.0, 1.0, 1.0]),
        (0.5, 0.0, [0.5, 0.0, 0.5]),
        (0.0, 1.0, [0.0; 3]),
    ] {
        desk.pedals.set_axis(SHARED_AXIS, shared);
        desk.pedals.set_axis(CLUTCH_AXIS, clutch);
        let Controls {
            throttle,
            brake,
            clutch,
            ..
        } = desk.controls();
        let tolerance = if shared == 0.5 { 0.01 } else { 0.0 };
        assert!(
            Vec3::new(throttle, brake, clutch).abs_diff_eq(expected.into(), tolerance),
            "{throttle} {brake} {clutch}"
        );
    }
}

fn the_shifter_is_neutral_out_of_its_slots(desk: &mut Desk) {
    for (slot, gear) in [(2, GearLever::Gear(3)), (REVERSE_SLOT, GearLever::Reverse)] {
        desk.shifter.set_button(slot, true);
        assert_eq!(desk.controls().gear, gear);
        desk.shifter.set_button(slot, false);
        assert_eq!(desk.controls().gear, GearLever::Neutral);
    }
}

fn bindings_survive_a_replug(mut desk: Desk) {
    desk.pedals.set_axis(SHARED_AXIS, 1.0);
    assert_eq!(desk.controls().throttle, 1.0);
    drop(desk.pedals);
    desk.bench.frame();
    let lost: Vec<_> = desk
        .bench
        .resource::<Events<DeviceLost>>()
        .drain()
        .collect();
    assert_eq!(
        lost,
        [DeviceLost {
            name: "Test pedals".into()
        }]
    );
    assert_eq!(desk.bench.get::<DriverControls>().throttle, 0.0);

    desk.pedals = plug_in_pedals();
    assert_eq!(
        desk.controls().clutch,
        0.0,
        "an untouched pedal reads half way, and must count as released"
    );
    desk.pedals.set_axis(CLUTCH_AXIS, -1.0);
    assert_eq!(desk.controls().clutch, 1.0);
}

fn a_pad_works_without_any_setting_up() {
    let mut bench = Bench::new(&beside_a_block());
    bench.attach(open_hardware().unwrap());
    let pad = VirtualDevice::pad("Test pad").unwrap();
    let (left_stick, left_trigger, right_trigger) = (0, 4, 5);
    let (y, right_bumper, up) = (3, 10, 11);
    pad.set_axis(left_trigger, -1.0);
    pad.set_axis(right_trigger, -1.0);
    pad.set_axis(left_stick, 0.05);
    bench.run(0.1);
    // Y is let go first, which must not turn the second function into the first.
    for (button, down) in [
        (right_bumper, true),
        (y, true),
        (up, true),
        (y, false),
        (up, false),
    ] {
        pad.set_button(button, down);
        bench.run(0.1);
    }
    let lamps = bench.get::<Lamps>();
    assert_eq!(
        (lamps.indicator, lamps.headlamps),
        (Some(Side::Right), Headlamps::Main)
    );
    assert_eq!(
        bench.get::<Car>().steer_position(),
        0.0,
        "a resting stick drifts"
    );
    bench.lap_the_block(|_, lock, pedal| {
        pad.set_axis(left_stick, -lock.abs().sqrt().copysign(lock));
        pad.set_axis(right_trigger, 2.0 * pedal.max(0.0) - 1.0);
        pad.set_axis(left_trigger, -2.0 * pedal.min(0.0) - 1.0);
    });
}

fn a_wheel_drives_round_a_block() {
    let mut desk = Desk::new(&beside_a_block());
    desk.run_wizard();
    desk.shifter.set_button(0, true);
    desk.bench.lap_the_block(|_, lock, pedal| {
        desk.wheel.set_axis(0, -lock);
        desk.pedals.set_axis(SHARED_AXIS, pedal);
    });
}
