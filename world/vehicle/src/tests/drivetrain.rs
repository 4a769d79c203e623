use glam::Vec3;

use super::*;
use crate::proving::{Course, acceleration};
use crate::{Differential, GearLever, Gearbox, Surface};

const CARS: [&str; 7] = [
    "hatch",
    "family",
    "saloon",
    "roadster",
    "suv",
    "van",
    "motorcycle",
];

fn in_first(clutch: f32) -> Controls {
    Controls {
        clutch,
        gear: GearLever::Gear(1),
        ..Controls::default()
    }
}

/// A manual with no assists, in first with the clutch down.
fn ready_to_move_off(id: &str) -> PlainRig {
    let mut rig = PlainRig::new(&Setup {
        gearbox: Gearbox::Manual,
        ..unassisted(id)
    });
    rig.hold(&in_first(1.0), 1.0);
    rig
}

#[test]
fn a_slow_clutch_moves_off_at_idle() {
    for setup in fleet().filter(|setup| setup.sheet.id != "electric") {
        let mut rig = ready_to_move_off(&setup.sheet.id);
        drive(&mut rig, 6.0, |_, t_s| in_first(1.0 - t_s / 3.0));
        assert!(
            rig.vehicle().engine_running() && rig.vehicle().speed_mps() > 0.5,
            "{}",
            setup.sheet.id
        );
    }
}

#[test]
fn a_dumped_clutch_stalls_and_the_starter_recovers() {
    for id in CARS {
        let mut rig = ready_to_move_off(id);
        rig.hold(&in_first(0.0), 3.0);
        assert!(
            rig.vehicle().stalled() && rig.vehicle().rpm() < 1.0,
            "{id}: {} rpm",
            rig.vehicle().rpm()
        );
        rig.hold(
            &Controls {
                starter: true,
                ..in_first(1.0)
            },
            1.0,
        );
        rig.hold(&in_first(1.0), 2.0);
        assert!(!rig.vehicle().stalled());
        assert_near(
            id,
            rig.vehicle().rpm(),
            rig.vehicle().sheet().powertrain.as_ref().unwrap().idle_rpm,
            0.02,
        );
    }
}

#[test]
fn the_clutch_bites_part_way_up() {
    let mut rig = ready_to_move_off("hatch");
    rig.hold(&in_first(0.85), 2.0);
    assert!(rig.vehicle().speed_mps().abs() < 0.001);
    rig.hold(&in_first(0.5), 2.0);
    assert!((0.3..1.7).contains(&rig.vehicle().speed_mps()) && rig.vehicle().rpm() < 840.0);
}

#[test]
fn a_gear_will_not_go_in_without_the_clutch() {
    let mut rig = PlainRig::new(&Setup {
        gearbox: Gearbox::Manual,
        ..unassisted("hatch")
    });
    rig.hold(&in_first(0.0), 0.5);
    assert!(
        rig.vehicle().grinding_gears()
            && rig.vehicle().gear() == 0
            && rig.vehicle().engine_running()
    );
}

#[test]
fn stopping_in_gear_stalls_a_manual_but_not_with_auto_clutch() {
    for (setup, stalls) in [(unassisted("hatch"), true), (setup("hatch"), false)] {
        let mut rig = PlainRig::new(&Setup {
            gearbox: Gearbox::Manual,
            ..setup.at_speed(10.0)
        });
        let mut stalled = false;
        drive(&mut rig, 4.0, |rig, _| {
            stalled |= rig.vehicle().stalled();
            Controls {
                brake: 0.4,
                ..Controls::default()
            }
        });
        assert_eq!(stalled, stalls);
    }
}

#[test]
fn an_automatic_waits_for_its_driver_then_creeps_and_reverses() {
    for setup in fleet().filter(|setup| setup.sheet.id != "tank") {
        let (id, mut rig) = (&setup.sheet.id, PlainRig::new(&setup));
        rig.hold(&Controls::default(), 2.0);
        assert!(rig.vehicle().speed_mps().abs() < 0.01, "{id}");
        rig.hold(
            &Controls {
                brake: 0.3,
                ..Controls::default()
            },
            0.5,
        );
        rig.hold(&Controls::default(), 12.0);
        assert!(
            (0.6..3.6).contains(&rig.vehicle().speed_mps()),
            "{id} creeps at {}",
            rig.vehicle().speed_mps()
        );
        rig.hold(
            &Controls {
                brake: 0.5,
                ..Controls::default()
            },
            2.0,
        );
        rig.hold(
            &Controls {
                gear: GearLever::Reverse,
                ..throttle(0.3)
            },
            4.0,
        );
        assert!(
            rig.vehicle().speed_mps() < -0.8,
            "{id} reverses at {}",
            rig.vehicle().speed_mps()
        );
    }
}

#[test]
fn a_low_gear_brakes_the_car() {
    let slowing = |gear| {
        let mut rig = PlainRig::new(&setup("hatch").at_speed(18.0));
        rig.hold(
            &Controls {
                gear,
                ..Controls::default()
            },
            4.0,
        );
        18.0 - rig.vehicle().speed_mps()
    };
    assert!(slowing(GearLever::Gear(2)) > 2.0 * slowing(GearLever::Neutral));
}

#[test]
fn a_limited_slip_differential_evens_out_the_wheels() {
    let spread = |differential| {
        let mut sheet = sheet("roadster");
        sheet.axles[1].differential = differential;
        let mut rig = steady_turn(
            &Setup {
                sheet: sheet.into(),
                ..unassisted("roadster").at_speed(6.0)
            },
            0.8,
            3.0,
        );
        rig.hold(
            &Controls {
                steer: 0.8,
                gear: GearLever::Gear(1),
                ..throttle(1.0)
            },
            0.9,
        );
        let wheels = rig.vehicle().wheels();
        wheels[2].spin_rad_per_s - wheels[3].spin_rad_per_s
    };
    let (open, limited) = (
        spread(Differential::Open),
        spread(Differential::LimitedSlip {
            preload_nm: 100.0,
            locking: 0.6,
        }),
    );
    assert!(open > 5.0 && limited.abs() < 1.0, "{open}, {limited}");
}

#[test]
fn four_wheel_drive_climbs_snow_that_stops_rear_drive() {
    let climbed_m = |id| {
        let mut rig = PlainRig::new(&Setup {
            course: Course {
                grade: 0.18,
                surface: Surface::Snow,
                ..Course::default()
            },
            ..setup(id)
        });
        rig.hold(&throttle(0.6), 8.0);
        rig.body().position.x
    };
    assert!(
        climbed_m("suv") > 5.0 && climbed_m("saloon") < 0.5,
        "{}, {}",
        climbed_m("suv"),
        climbed_m("saloon")
    );
}

#[test]
fn fuel_and_charge_go_at_believable_rates() {
    for (id, per_100_km) in [
        ("family", 4.3..7.0),
        ("electric", 11.0..17.0),
        ("semi", 20.0..40.0),
    ] {
        let speed_mps = if id == "semi" { 23.0 } else { 27.8 };
        let rig = steady_turn(&setup(id).at_speed(speed_mps), 0.0, 30.0);
        let used = rig.vehicle().fuel_used() / rig.body().position.x * 1e5;
        assert!(per_100_km.contains(&used), "{id}: {used}");
    }
}

#[test]
fn a_motor_recovers_charge_and_an_empty_tank_stops_an_engine() {
    let mut rig = PlainRig::new(&setup("electric").at_speed(25.0));
    rig.vehicle_mut().set_fuel_share(0.5);
    rig.hold(&Controls::default(), 5.0);
    assert!(rig.vehicle().fuel_share() > 0.5);

    let mut rig = PlainRig::new(&setup("hatch"));
    rig.vehicle_mut().set_fuel_share(1e-4);
    rig.hold(&throttle(1.0), 6.0);
    assert!(!rig.vehicle().engine_running() && !rig.vehicle().stalled());
}

#[test]
fn a_crash_costs_power_lamps_and_straight_steering() {
    let mut rig = PlainRig::new(&setup("hatch"));
    rig.vehicle_mut()
        .suffer_impact(Vec3::new(2.1, 0.6, 0.5), 1226.0 * 11.0);
    assert_eq!(
        rig.vehicle().damage().broken_lamps,
        [true, false, false, false]
    );
    rig.hold(&throttle(1.0), 6.0);
    let healthy = acceleration::<PlainRig>(&setup("hatch"), 30.0).trace[719].speed_mps;
    assert!(
        rig.vehicle().speed_mps() < 0.85 * healthy && rig.body().position.y > 1.0,
        "{:?}",
        rig.body()
    );
}

#[test]
fn the_pedal_map_gives_the_acceleration_asked_for() {
    for setup in fleet() {
        for (speed_mps, wanted) in [(0.0, 0.7), (9.0, 0.4), (14.0, -0.2), (14.0, -2.0)] {
            let mut rig = PlainRig::new(&setup.at_speed(speed_mps));
            drive(&mut rig, 5.0, |rig, _| {
                let (throttle, brake) = rig.vehicle().pedals_for_acceleration(wanted);
                Controls {
                    throttle,
                    brake,
                    ..Controls::default()
                }
            });
            assert_near(
                &format!("{} from {speed_mps}", setup.sheet.id),
                (rig.vehicle().speed_mps() - speed_mps) / 5.0,
                wanted,
                0.4,
            );
        }
    }
}
