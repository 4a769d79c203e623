//! Every shipped vehicle is shaped and measured.

use giveway_assets::Content;

use super::finish::Role;
use super::*;

fn fleet() -> Vec<VehicleSheet> {
    let content = Content::shipped();
    let vehicles = content
        .ids("vehicles")
        .into_iter()
        .map(|id| VehicleSheet::load(&content, &id));
    let trailers = content
        .ids("trailers")
        .into_iter()
        .map(|id| VehicleSheet::load_trailer(&content, &id));
    vehicles.chain(trailers).map(Result::unwrap).collect()
}

fn shapes(sheet: &VehicleSheet, detail: Detail) -> VehicleShapes {
    VehicleShapes::new(sheet, Livery::Private, Side::Left, detail)
}

fn is_sound(shape: &Shape) -> bool {
    shape
        .points()
        .all(|((at, normal), _)| at.is_finite() && (normal.length() - 1.0).abs() < 0.01)
}

#[test]
fn bodies_are_the_size_on_their_sheets_and_within_their_budgets() {
    for sheet in fleet() {
        let (near, far, body) = (
            shapes(&sheet, Detail::Near).body,
            shapes(&sheet, Detail::Far).body,
            &sheet.body,
        );
        assert!(is_sound(&near) && is_sound(&far), "{}", sheet.id);
        assert!(
            near.triangle_count() < 20_000 && far.triangle_count() < 3600,
            "{}: {} and {}",
            sheet.id,
            near.triangle_count(),
            far.triangle_count()
        );
        let (low, high) = far
            .points()
            .fold((Vec3::MAX, Vec3::MIN), |(low, high), ((at, _), _)| {
                (low.min(at), high.max(at))
            });
        assert!(
            low.z.abs() < 0.04,
            "{} stands {} m off the ground",
            sheet.id,
            low.z
        );
        if !sheet.leans() {
            let misfit = Vec3::new(
                -low.x * 2.0 - body.length_m,
                high.y * 2.0 - body.width_m,
                high.z - body.height_m,
            );
            assert!(
                misfit.abs().max_element() < 0.25,
                "{} is out by {misfit}",
                sheet.id
            );
        }
    }
}

#[test]
fn lamps_are_at_the_right_ends_and_on_the_right_sides() {
    for sheet in fleet() {
        for detail in [Detail::Near, Detail::Far] {
            let body = shapes(&sheet, detail).body;
            let is_only = |circuit, place: fn(Vec3) -> bool| {
                let mut lamp = body
                    .points()
                    .filter(|(_, finish)| finish.role == Role::Lamp(circuit))
                    .peekable();
                lamp.peek().is_some() && lamp.all(|((at, _), _)| place(at))
            };
            assert!(
                is_only(Circuit::LeftIndicator, |at| at.y > 0.0),
                "{}",
                sheet.id
            );
            assert!(
                is_only(Circuit::RightIndicator, |at| at.y < 0.0),
                "{}",
                sheet.id
            );
            assert!(is_only(Circuit::Tail, |at| at.x < 0.0), "{}", sheet.id);
            assert!(
                sheet.coupling.is_some() || is_only(Circuit::Head, |at| at.x > 0.0),
                "{}",
                sheet.id
            );
        }
    }
}

#[test]
fn the_driver_sits_on_the_side_asked_for_and_sees_over_the_dashboard() {
    for sheet in fleet() {
        for side in [Side::Left, Side::Right] {
            let cab = VehicleShapes::new(&sheet, Livery::Private, side, Detail::Far).cab;
            let Some(Cab {
                eye,
                windscreen: Some(screen),
                ..
            }) = cab
            else {
                continue;
            };
            assert!(eye.y * side.leftward() > 0.25, "{}", sheet.id);
            let middle = &screen.columns[screen.columns.len() / 2];
            let elevation_deg = |at: Vec3| (at.z - eye.z).atan2(at.x - eye.x).to_degrees();
            let (foot, top) = (
                elevation_deg(middle[0].0),
                elevation_deg(middle[middle.len() - 1].0),
            );
            assert!(
                foot < -7.0 && top > 12.0,
                "{} sees from {foot}° to {top}°",
                sheet.id
            );
        }
    }
}

#[test]
fn any_style_on_any_sheet_makes_a_sound_mesh() {
    let fleet = fleet();
    for (index, donor) in fleet.iter().enumerate() {
        for offset in [3, 7] {
            let mut sheet = donor.clone();
            sheet.body.style = fleet[(index + offset) % fleet.len()].body.style;
            let body = VehicleShapes::new(&sheet, Livery::Police, Side::Right, Detail::Near).body;
            assert!(is_sound(&body), "{} as {:?}", sheet.id, sheet.body.style);
        }
    }
}

#[test]
fn a_walker_keeps_a_foot_on_the_ground_and_swaps_feet() {
    for phase in shape::steps(0.0, 1.0, 16) {
        let shape = Shape::of(|shape| {
            Figure::walking(Some(phase), Headwear::ShortHair).build(shape, Detail::Near)
        });
        assert!(
            shape
                .points()
                .map(|((at, _), _)| at.z)
                .fold(f32::MAX, f32::min)
                .abs()
                < 0.02
        );
    }
    let left_foot = |phase| Figure::walking(Some(phase), Headwear::ShortHair).feet[0].x;
    assert!(left_foot(0.0) > 0.25 && left_foot(0.5) < -0.25);
}
