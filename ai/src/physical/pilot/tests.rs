//! The pilot on the proving ground, told what to do by the traffic's own car-following.

use bevy::math::Vec2;
use giveway_assets::Content;
use giveway_sim::TRAFFIC_STEP_S;
use giveway_vehicle::proving::{PlainRig, Rig, Setup};
use giveway_vehicle::{AssistPreset, Controls, Gearbox, TICK_S, Vehicle, VehicleSheet};

use super::{Course, Pilot};
use crate::pace::Pace;

const SPACING_M: f32 = 0.5;
const CORNERING_MPS2: f32 = 2.0;
const RUN_IN_M: f32 = 30.0;

/// Straights and arcs with no easing between them, as `(length, curvature)`, eastwards from the origin.
struct Road {
    points: Vec<Vec2>,
    /// Where each piece starts and ends, and its curvature.
    pieces: Vec<(f32, f32, f32)>,
    limit_mps: f32,
}

impl Road {
    fn new(limit_mps: f32, layout: &[(f32, f32)]) -> Self {
        let (mut points, mut pieces, mut heading_rad) =
            (vec![Vec2::NEG_X * RUN_IN_M], Vec::new(), 0.0);
        let end_m = |points: &[Vec2]| (points.len() - 1) as f32 * SPACING_M - RUN_IN_M;
        for &(length_m, curvature) in [(RUN_IN_M, 0.0)].iter().chain(layout) {
            let start_m = end_m(&points);
            for _ in 0..(length_m / SPACING_M) as usize {
                let chord = Vec2::from_angle(heading_rad + curvature * SPACING_M / 2.0);
                points.push(points[points.len() - 1] + chord * SPACING_M);
                heading_rad += curvature * SPACING_M;
            }
            pieces.push((start_m, end_m(&points), curvature));
        }
        Self {
            points,
            pieces,
            limit_mps,
        }
    }

    /// Two junction turns of this radius, a roundabout's S and a sweeping bend.
    fn in_town(radius_m: f32) -> Self {
        let (quarter_m, turn) = (1.57 * radius_m, 1.0 / radius_m);
        let layout = [
            (50.0, 0.0),
            (quarter_m, turn),
            (30.0, 0.0),
            (quarter_m, -turn),
            (20.0, 0.0),
            (12.0, turn / 2.0),
            (40.0, -turn / 2.0),
            (12.0, turn / 2.0),
            (30.0, 0.0),
            (90.0, 0.011),
            (50.0, 0.0),
        ];
        Self::new(13.9, &layout)
    }

    fn motorway() -> Self {
        Self::new(
            110.0 / 3.6,
            &[(100.0, 0.0), (300.0, 0.002), (300.0, -0.002), (500.0, 0.0)],
        )
    }

    fn length_m(&self) -> f32 {
        self.pieces[self.pieces.len() - 1].1
    }

    fn point(&self, at_m: f32) -> Vec2 {
        let place = (at_m + RUN_IN_M) / SPACING_M;
        let index = (place as usize).min(self.points.len() - 2);
        self.points[index].lerp(self.points[index + 1], place - index as f32)
    }

    /// Where along it a point is, and how far to the side.
    fn locate(&self, point: Vec2, mut at_m: f32) -> (f32, f32) {
        let mut aside_m = 0.0;
        for _ in 0..3 {
            let direction = (self.point(at_m + 0.5) - self.point(at_m - 0.5)).normalize();
            let offset = point - self.point(at_m);
            (at_m, aside_m) = (
                at_m + direction.dot(offset),
                direction.perp_dot(offset).abs(),
            );
        }
        (at_m, aside_m)
    }

    fn acceleration_mps2(&self, at_m: f32, car: &Vehicle) -> f32 {
        let (speed_mps, cornering_mps2) = (
            car.speed_mps().max(0.0),
            CORNERING_MPS2.min(0.5 * car.safe_lateral_mps2()),
        );
        let pace = Pace {
            speed_mps,
            acceleration_mps2: 1.6,
            braking_mps2: 1.6,
            headway_s: 1.8,
        };
        let bends = self
            .pieces
            .iter()
            .filter(|(_, end_m, curvature)| *end_m > at_m && *curvature != 0.0);
        bends
            .map(|(start_m, _, curvature)| {
                pace.slow_to((cornering_mps2 / curvature.abs()).sqrt(), start_m - at_m)
            })
            .fold(
                pace.cruise(self.limit_mps)
                    .min(pace.stop_in(self.length_m() - at_m)),
                f32::min,
            )
    }
}

/// How a drive to the end of a road went.
#[derive(Debug, Default)]
struct Outcome {
    /// Of the middle of the body, from the line.
    widest_m: f32,
    rolled_back_m: f32,
    past_the_end_m: f32,
    /// Over a quarter of a second.
    hardest_braking_mps2: f32,
    hardest_pull_mps2: f32,
    time_s: f32,
    top_gear: i8,
    stalled_or_ground: bool,
}

fn drive_rig(mut rig: PlainRig, road: &Road, on_keys: bool, waiting_s: f32) -> Outcome {
    let (mut pilot, mut outcome) = (Pilot::default(), Outcome::default());
    let (mut at_m, mut wanted_mps2, mut standing_s, mut speeds) = (0.0, 0.0, 0.0, Vec::new());
    for tick in 0..(150.0 / TICK_S) as usize {
        let (car, body, time_s) = (rig.vehicle(), rig.body(), tick as f32 * TICK_S);
        let (speed_mps, aside_m);
        (speed_mps, (at_m, aside_m)) =
            (car.speed_mps(), road.locate(body.position.truncate(), at_m));
        if tick % (TRAFFIC_STEP_S / TICK_S).round() as usize == 0 {
            wanted_mps2 = if time_s < waiting_s {
                -1.6
            } else {
                road.acceleration_mps2(at_m, car)
            };
        }
        speeds.push(speed_mps);
        let gained_mps2 = (speed_mps - speeds[tick.saturating_sub(30)]) * 4.0;
        standing_s = if speed_mps.abs() < 0.02 && at_m > 10.0 {
            standing_s + TICK_S
        } else {
            0.0
        };
        outcome = Outcome {
            widest_m: outcome.widest_m.max(aside_m),
            rolled_back_m: outcome.rolled_back_m.max(-at_m),
            past_the_end_m: at_m - road.length_m(),
            hardest_braking_mps2: outcome.hardest_braking_mps2.max(-gained_mps2),
            hardest_pull_mps2: outcome.hardest_pull_mps2.max(gained_mps2),
            time_s,
            top_gear: outcome.top_gear.max(car.gear()),
            stalled_or_ground: outcome.stalled_or_ground || car.stalled() || car.grinding_gears(),
        };
        if standing_s > 3.0 {
            break;
        }
        let course = Course {
            line: &|at_m| road.point(at_m),
            near_m: at_m,
            lane_width_m: 3.4,
            kerb_leftward: 1.0,
            left_m: 0.0,
            is_hemmed_in: false,
            position: body.position.truncate(),
            direction: Vec2::from_angle(body.heading_rad()),
        };
        let controls: Controls = pilot.drive(car, &course, wanted_mps2, on_keys, TICK_S);
        rig.tick(&controls);
    }
    outcome
}

fn drive(setup: &Setup, road: &Road, on_keys: bool) -> Outcome {
    drive_rig(
        PlainRig::new(setup),
        road,
        on_keys,
        if setup.speed_mps == 0.0 { 2.0 } else { 0.0 },
    )
}

fn setup(id: &str) -> Setup {
    Setup::new(VehicleSheet::load(&Content::shipped(), id).unwrap())
}

fn fleet() -> impl Iterator<Item = Setup> {
    Content::shipped()
        .ids("vehicles")
        .into_iter()
        .map(|id| setup(&id))
}

fn unassisted(setup: Setup, gearbox: Gearbox) -> Setup {
    Setup {
        assists: AssistPreset::Simulation.into(),
        gearbox,
        ..setup
    }
}

fn town_for(setup: &Setup) -> Road {
    Road::in_town(if setup.sheet.body.length_m < 5.6 {
        7.0
    } else {
        14.0
    })
}

fn is_car(setup: &Setup) -> bool {
    setup.sheet.class == giveway_vehicle::VehicleClass::Car
}

#[test]
fn keys_hold_a_car_within_half_a_metre_in_town_and_on_the_motorway() {
    for setup in fleet().filter(is_car) {
        let in_town = drive(&setup, &town_for(&setup), true);
        let at_speed = drive(&setup.at_speed(110.0 / 3.6), &Road::motorway(), true);
        assert!(
            in_town.widest_m < 0.5 && at_speed.widest_m < 0.5,
            "{}: {in_town:?} {at_speed:?}",
            setup.sheet.id
        );
    }
}

#[test]
fn every_vehicle_is_driven_smoothly_to_its_mark() {
    for setup in fleet() {
        let outcome = drive(&setup, &town_for(&setup), false);
        let is_smooth = outcome.hardest_braking_mps2 < 3.0 && outcome.hardest_pull_mps2 < 3.0;
        assert!(
            is_smooth && outcome.past_the_end_m.abs() < 0.6 && outcome.time_s < 120.0,
            "{}: {outcome:?}",
            setup.sheet.id
        );
    }
}

#[test]
fn a_clutch_is_worked_without_a_stall_by_foot_and_by_key() {
    for (setup, on_keys) in fleet()
        .filter(is_car)
        .flat_map(|setup| [(setup.clone(), false), (setup, true)])
    {
        let setup = unassisted(setup, Gearbox::Manual);
        let outcome = drive(&setup, &town_for(&setup), on_keys);
        let has_changed_up = outcome.top_gear >= setup.sheet.forward_gears().min(2) as i8;
        assert!(
            !outcome.stalled_or_ground && has_changed_up && outcome.past_the_end_m.abs() < 1.5,
            "{} {on_keys}: {outcome:?}",
            setup.sheet.id
        );
    }
}

#[test]
fn a_car_that_has_been_in_a_crash_is_still_got_up_a_hill() {
    let mut setup = unassisted(setup("hatch"), Gearbox::Manual);
    setup.course.grade = 0.1;
    let mut rig = PlainRig::new(&setup);
    let blow_ns = rig.vehicle().mass().mass_kg * 13.0;
    (rig.vehicle_mut()).suffer_impact(Vec2::new(2.1, 0.0).extend(0.5), blow_ns);
    assert!(rig.vehicle().damage().power_loss > 0.4);
    let outcome = drive_rig(rig, &Road::new(8.0, &[(50.0, 0.0)]), false, 2.0);
    assert!(
        outcome.past_the_end_m > -1.0 && outcome.time_s < 40.0,
        "{outcome:?}"
    );
}

#[test]
fn a_hill_start_does_not_roll_back() {
    for gearbox in [Gearbox::Automatic, Gearbox::Manual] {
        for mut setup in fleet()
            .filter(is_car)
            .map(|setup| unassisted(setup, gearbox))
        {
            setup.course.grade = 0.12;
            let outcome = drive(&setup, &Road::new(8.0, &[(50.0, 0.0)]), false);
            assert!(
                outcome.rolled_back_m < 0.15
                    && !outcome.stalled_or_ground
                    && outcome.past_the_end_m > -1.0,
                "{} {gearbox:?}: {outcome:?}",
                setup.sheet.id
            );
        }
    }
}
