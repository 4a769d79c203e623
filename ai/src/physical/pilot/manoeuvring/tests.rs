use std::f32::consts::PI;

use giveway_assets::Content;
use giveway_vehicle::proving::{PlainRig, Rig, Setup};
use giveway_vehicle::{BodyState, TICK_S, VehicleSheet};

use super::*;

#[test]
fn a_path_reaches_its_goal_in_either_direction() {
    let start = Placement::new(Vec2::new(3.0, -2.0), 0.4);
    for reversing in [false, true] {
        for (x, y, heading_rad) in [
            (20.0, 5.0, 0.0),
            (-15.0, 3.0, 0.4),
            (1.0, 1.0, PI),
            (0.0, -9.0, -2.0),
        ] {
            let goal = Placement::new(Vec2::new(x, y), heading_rad);
            let end = Path::new(start, reversing).to(goal, 4.0).end();
            assert!(
                end.position.distance(goal.position) < 0.02 && end.angle_to(goal).abs() < 0.01,
                "{goal:?} {end:?}"
            );
        }
        let path = Path::new(start, reversing).shift(10.0, 2.0);
        assert!(
            start
                .local(path.end().position)
                .distance(Vec2::new(10.0 * path.way(), 2.0))
                < 0.01
        );
    }
}

#[test]
fn a_vehicle_and_its_trailer_are_reversed_into_a_bay() {
    let placed = |body: BodyState| Placement::new(body.position.truncate(), body.heading_rad());
    for (id, hitched, on_keys) in [
        ("hatch", false, false),
        ("hatch", true, true),
        ("semi", true, false),
        ("semi", true, true),
    ] {
        let setup = Setup {
            hitched,
            ..Setup::new(VehicleSheet::load(&Content::shipped(), id).unwrap())
        };
        let (outfit, mut rig) = (Outfit::of(&setup.sheet, hitched), PlainRig::new(&setup));
        let last = |rig: &PlainRig| placed(rig.trailer_body().unwrap_or(rig.body()));
        let bay = Placement::new(Vec2::new(1.5, 0.3) * outfit.length_m(), PI / 2.0);
        let mut driver = reverse_into(&outfit, last(&rig), bay, 1.6 * outfit.length_m());
        if on_keys {
            driver = driver.on_keys();
        }
        for _ in 0..(150.0 / TICK_S) as u32 {
            let seat = Seat::new(
                rig.vehicle(),
                placed(rig.body()),
                rig.trailer_body().map(placed),
                driver.delay_s(),
            );
            let controls = driver.work(&seat, &mut default(), &mut default(), TICK_S);
            rig.tick(&controls);
            if driver.is_done() {
                break;
            }
        }
        let (off_m, askew_rad) = (bay.local(last(&rig).position), bay.angle_to(last(&rig)));
        assert!(
            driver.is_done() && off_m.abs().max_element() < 0.3 && askew_rad.abs() < 0.05,
            "{id} {on_keys}: {off_m} {askew_rad}"
        );
    }
}

/// A driver who pulls up in line with a bay, looks all round and reverses in.
///
/// `from` and `bay` place the middle of the last body. It drives out to `run_m` in front of the bay, by the
/// shortest way that [`Outfit::radius_m`] allows, so all of that ground must be free.
fn reverse_into(outfit: &Outfit, from: Placement, bay: Placement, run_m: f32) -> Manoeuvring {
    let goal = outfit.axle_under(bay);
    let in_line = goal.ahead(run_m.max(0.0) / 2.0);
    let out = Path::new(outfit.axle_under(from), false)
        .to(in_line, outfit.radius_m)
        .straight(run_m / 2.0);
    let back = Path::new(out.end(), true).straight(run_m);
    let looks = [
        Glance::Shoulder(Side::Left),
        Glance::Shoulder(Side::Right),
        Glance::InsideMirror,
    ];
    let orders = [Order::Follow(out, 2.5)]
        .into_iter()
        .chain(looks.map(Order::Look));
    Manoeuvring::new(orders.chain([Order::Follow(back, 1.2), Order::Secure]))
}
