//! The practice ground's exercises, done well and badly.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use giveway_ai::{Autopilot, Manoeuvring, Order, Path, Placement};
use giveway_assets::{Content, write_atomically};
use giveway_drive::{DEFAULT_TOWN, DriveOptions, Line, Speaker, recover_vehicle, switch_vehicle};
use giveway_roads::Side;
use giveway_rules::Enforcement;
use giveway_school::practice::{
    Attempt, AttemptOptions, Exercise, Exercises, FaultKind, Measure, Outcome, Performer, Unfit,
    begin_exercise, end_exercise,
};
use giveway_school::{Progress, Pupil};
use giveway_sim::vehicle::{Car, DriverControls, Towing};
use giveway_sim::{Cabin, PropKind, Props};
use giveway_vehicle::{AssistPreset, Controls, GearLever, Gearbox, VehicleSheet};

use crate::drive::Drive;

/// An empty town, and its pack's exercises.
struct Ground {
    drive: Drive,
    exercises: Exercises,
    /// The longest that it has really taken to put the vehicle on its mark.
    slowest_start: Duration,
}

fn options(pack: &str) -> DriveOptions {
    DriveOptions {
        pack: pack.into(),
        cars: 0,
        pedestrians: 0,
        enforcement: Enforcement::Off,
        ..default()
    }
}

fn unassisted_manual(pack: &str) -> DriveOptions {
    DriveOptions {
        gearbox: Some(Gearbox::Manual),
        assists: AssistPreset::Simulation,
        ..options(pack)
    }
}

impl Ground {
    fn new(options: &DriveOptions) -> Self {
        let mut drive = Drive::new(options);
        drive.run(0.1);
        Self {
            drive,
            exercises: Exercises::load(&Content::shipped(), &options.pack).unwrap(),
            slowest_start: Duration::ZERO,
        }
    }

    fn change_to(&mut self, vehicle: &str) {
        let sheet = VehicleSheet::load(&Content::shipped(), vehicle).unwrap();
        end_exercise(self.drive.app.world_mut());
        switch_vehicle(self.drive.app.world_mut(), Arc::new(sheet));
        self.drive.run(0.1);
    }

    fn attempt(&self) -> &Attempt {
        self.drive.app.world().resource()
    }

    /// Returns once the vehicle is on its mark, which must take less than a second.
    fn begin(&mut self, id: &str, performer: Performer) -> Result<(), Unfit> {
        let options = AttemptOptions {
            performer,
            ..default()
        };
        let asked = Instant::now();
        begin_exercise(
            self.drive.app.world_mut(),
            self.exercises.get(id).unwrap(),
            options,
        )?;
        assert!(
            self.drive.happens_within(1.0, |drive| drive
                .app
                .world()
                .resource::<Attempt>()
                .has_begun()),
            "{id}"
        );
        self.slowest_start = self.slowest_start.max(asked.elapsed());
        Ok(())
    }

    fn outcome(&mut self) -> Outcome {
        let is_over = self.drive.happens_within(150.0, |drive| {
            drive.app.world().resource::<Attempt>().outcome().is_some()
        });
        let attempt = self.attempt();
        assert!(
            is_over,
            "{} is stuck: {:?}",
            attempt.exercise().id,
            (attempt.marking().step(), attempt.marking().axle())
        );
        attempt.outcome().unwrap().clone()
    }

    /// The autopilot's attempts that had faults, with whether each passed, and the exercises that did not apply.
    fn demonstrate_all(&mut self, performer: Performer) -> (Vec<(String, bool)>, Vec<String>) {
        let (mut amiss, mut skipped) = (Vec::new(), Vec::new());
        for exercise in self.exercises.clone().iter() {
            let Exercise { id, .. } = &**exercise;
            if let Err(unfit) = self.begin(id, performer) {
                assert!(
                    !matches!(unfit, Unfit::Faulty(_) | Unfit::NoGround),
                    "{id}: {unfit}"
                );
                skipped.push(id.clone());
                continue;
            }
            let outcome = self.outcome();
            let faults: Vec<_> = outcome
                .faults
                .iter()
                .map(|fault| (fault.measure, fault.value))
                .collect();
            if outcome.score < 100 {
                amiss.push((format!("{id}: {faults:?}"), outcome.passed));
            }
        }
        (amiss, skipped)
    }

    /// The model answer, spoilt.
    fn bungle(&mut self, id: &str, spoil: impl FnMut(Order) -> Vec<Order>) -> Outcome {
        self.begin(id, Performer::Player).unwrap();
        let orders = self.attempt().orders().into_iter().flat_map(spoil);
        self.drive.vehicle().insert(Manoeuvring::new(orders));
        self.outcome()
    }

    /// Follows the model answer up to a step, and from there holds the controls still.
    fn freeze_at(&mut self, id: &str, step: &str, controls: Controls) -> Outcome {
        self.begin(id, Performer::Autopilot).unwrap();
        assert!(self.drive.happens_within(60.0, |drive| {
            let attempt = drive.app.world().resource::<Attempt>();
            attempt.layout().steps[attempt.marking().step()].id == step
        }));
        self.drive
            .vehicle()
            .remove::<Manoeuvring>()
            .insert(DriverControls(controls));
        self.outcome()
    }
}

const NOT_FOR_CARS: &[&str] = &[
    "slow-ride",
    "figure-of-eight",
    "u-turn",
    "swerve",
    "loading-bay",
];

fn assert_flawless(ground: &mut Ground, expected_skips: &[&str]) {
    let (amiss, skipped) = ground.demonstrate_all(Performer::Autopilot);
    assert!(
        amiss.is_empty() && skipped == expected_skips,
        "{amiss:#?} {skipped:?}"
    );
}

#[track_caller]
fn assert_fails_on(outcome: &Outcome, measure: Measure) {
    let has_it = outcome
        .faults
        .iter()
        .any(|fault| fault.fails && fault.measure == measure);
    assert!(
        has_it && !outcome.passed && outcome.score < 50,
        "{measure:?}: {outcome:#?}"
    );
}

fn on_paths(mut change: impl FnMut(Path) -> Path) -> impl FnMut(Order) -> Vec<Order> {
    move |order| match order {
        Order::Follow(path, speed_mps) => vec![Order::Follow(change(path), speed_mps)],
        order => vec![order],
    }
}

/// Moves reversing paths to the driver's left.
fn reversed_aside(left_m: f32) -> impl FnMut(Order) -> Vec<Order> {
    on_paths(move |path| {
        let aside = path.end().direction.perp() * left_m * f32::from(path.is_reversing());
        path.placed(Placement::new(aside, 0.0))
    })
}

#[test]
fn the_autopilot_does_every_exercise_without_a_fault_on_the_left() {
    let mut ground = Ground::new(&options("gb"));
    assert_eq!(ground.exercises.iter().count(), 19);
    assert_flawless(&mut ground, NOT_FOR_CARS);
}

#[test]
fn the_autopilot_does_every_exercise_without_a_fault_on_the_right_with_a_clutch() {
    assert_flawless(&mut Ground::new(&unassisted_manual("de")), NOT_FOR_CARS);
}

#[test]
fn every_exercise_can_be_passed_on_keys() {
    let (amiss, skipped) =
        Ground::new(&options("us-ca")).demonstrate_all(Performer::AutopilotOnKeys);
    assert!(
        amiss.iter().all(|(_, passed)| *passed) && skipped == NOT_FOR_CARS,
        "{amiss:#?} {skipped:?}"
    );
}

#[test]
fn exercises_scale_with_the_vehicle() {
    let mut ground = Ground::new(&options("gb"));
    let not_for_lorries = [
        "slow-ride",
        "figure-of-eight",
        "u-turn",
        "back_along_kerb",
        "pull_up_offside",
        "swerve",
        "skid-control",
        "reverse-trailer",
    ];
    let not_for_motorcycles = [
        "turn-in-road",
        "back_along_kerb",
        "pull_up_offside",
        "reverse-bay",
        "parallel-park",
        "reverse-corner",
        "skid-control",
        "loading-bay",
        "reverse-trailer",
    ];
    for (vehicle, skips) in [
        ("motorcycle", &not_for_motorcycles[..]),
        ("truck", &not_for_lorries),
        ("bus", &not_for_lorries),
        ("semi", &not_for_lorries[..7]),
    ] {
        ground.change_to(vehicle);
        assert_flawless(&mut ground, skips);
    }
}

#[test]
fn a_bad_attempt_fails_each_exercise() {
    let mut ground = Ground::new(&unassisted_manual("gb"));
    let without = |unwanted: fn(&Order) -> bool| {
        move |order| Vec::from_iter((!unwanted(&order)).then_some(order))
    };
    let further = |more_m: f32| on_paths(move |path| path.straight(more_m));
    let straight_on = on_paths(|path| Path::new(path.at(0.0), false).straight(path.length_m()));
    let coasting = Controls {
        gear: GearLever::Neutral,
        ..default()
    };
    let outcomes = [
        (
            ground.bungle("moving-off", without(|order| *order == Order::FastenBelt)),
            Measure::Belt,
        ),
        (ground.bungle("stop-line", further(1.0)), Measure::OverLine),
        (ground.bungle("slalom", straight_on), Measure::Gates),
        (
            ground.freeze_at("hill-start", "go", coasting),
            Measure::RollBack,
        ),
        (
            ground.bungle(
                "turn-in-road",
                without(|order| matches!(order, Order::Look(_))),
            ),
            Measure::Looks,
        ),
        (ground.bungle("forward-bay", further(1.2)), Measure::Cones),
        (
            ground.bungle("reverse-bay", reversed_aside(1.0)),
            Measure::Outside,
        ),
        (
            ground.bungle(
                "parallel-park",
                reversed_aside(Side::Right.leftward() * 0.8),
            ),
            Measure::KerbGap,
        ),
        (
            ground.bungle(
                "reverse-corner",
                reversed_aside(Side::Right.leftward() * 2.5),
            ),
            Measure::Stray,
        ),
        (
            ground.freeze_at("emergency-stop", "stop", coasting),
            Measure::Reaction,
        ),
        (
            ground.freeze_at("skid-control", "catch", coasting),
            Measure::Cones,
        ),
        (
            ground.freeze_at(
                "reverse-trailer",
                "park",
                Controls {
                    steer: 1.0,
                    gear: GearLever::Reverse,
                    throttle: 0.15,
                    ..default()
                },
            ),
            Measure::Fold,
        ),
    ];
    for (outcome, measure) in &outcomes {
        assert_fails_on(outcome, *measure);
    }
}

fn stall(ground: &mut Ground) {
    for clutch in [1.0, 0.0] {
        ground.drive.vehicle().insert(DriverControls(Controls {
            gear: GearLever::Gear(1),
            clutch,
            ..Controls::parked()
        }));
        ground.drive.run(0.5);
    }
    assert!(
        ground
            .drive
            .happens_within(3.0, |drive| drive.vehicle().get::<Car>().unwrap().stalled())
    );
}

#[test]
fn a_stall_from_before_an_exercise_is_not_marked_in_it() {
    let mut ground = Ground::new(&unassisted_manual("gb"));
    ground.drive.run(0.5);
    stall(&mut ground);
    ground.begin("stop-line", Performer::Player).unwrap();
    ground.drive.run(0.5);
    let orders = [vec![Order::StartEngine], ground.attempt().orders()].concat();
    ground.drive.vehicle().insert(Manoeuvring::new(orders));
    let outcome = ground.outcome();
    assert!(outcome.faults.is_empty(), "{outcome:#?}");
}

#[test]
fn a_stall_a_cone_a_kerb_and_a_correction_are_minor_faults() {
    let mut ground = Ground::new(&unassisted_manual("gb"));
    let kinds = |outcome: Outcome| {
        assert!(outcome.passed && outcome.score < 100, "{outcome:#?}");
        outcome
            .faults
            .iter()
            .map(|fault| (fault.kind, fault.measure, fault.value))
            .collect::<Vec<_>>()
    };
    ground.begin("stop-line", Performer::Player).unwrap();
    ground.drive.run(0.5);
    assert_eq!(ground.attempt().marking().step(), 0, "no gear is in yet");
    stall(&mut ground);
    let orders = [vec![Order::StartEngine], ground.attempt().orders()].concat();
    ground.drive.vehicle().insert(Manoeuvring::new(orders));
    assert_eq!(
        kinds(ground.outcome()),
        [(FaultKind::Stall, Measure::Stalls, 1.0)]
    );

    let nudged = on_paths(|path| {
        Path::new(path.at(0.0), false)
            .straight(3.0)
            .shift(6.0, 0.33)
            .shift(6.0, -0.5)
            .to(path.end(), 8.0)
    });
    assert_eq!(
        kinds(ground.bungle("moving-off", nudged)),
        [Measure::Cones, Measure::Kerbs].map(|measure| (FaultKind::KerbOrCone, measure, 1.0))
    );

    let shunted = |order| match order {
        Order::Follow(path, speed_mps) if path.is_reversing() => {
            let out = Path::new(path.end(), false).straight(2.0);
            let back = Path::new(out.end(), true).straight(2.0);
            Vec::from([path, out, back].map(|path| Order::Follow(path, speed_mps)))
        }
        order => vec![order],
    };
    assert_eq!(
        kinds(ground.bungle("reverse-bay", shunted)),
        [(FaultKind::Control, Measure::Corrections, 1.0)]
    );
}

#[test]
fn an_exercise_borrows_the_vehicle_from_a_drive_and_never_fines() {
    let options = DriveOptions {
        cars: 30,
        driver: Some(Autopilot::Careful),
        enforcement: Enforcement::AllSeeing,
        ..options("gb")
    };
    let mut ground = Ground::new(&options);
    ground.drive.run(5.0);
    ground
        .begin("reverse-trailer", Performer::Autopilot)
        .unwrap();
    assert!(ground.outcome().passed && ground.drive.vehicle().contains::<Towing>());
    ground.begin("skid-control", Performer::Autopilot).unwrap();
    ground.drive.vehicle().get_mut::<Cabin>().unwrap().belt = false;
    ground.outcome();
    let cones = |ground: &Ground| {
        ground
            .drive
            .app
            .world()
            .resource::<Props>()
            .0
            .iter()
            .filter(|prop| prop.kind == PropKind::Cone)
            .count()
    };
    assert_eq!(cones(&ground), ground.attempt().layout().cones.len());
    ground.drive.vehicle().get_mut::<Cabin>().unwrap().belt = true;
    ground.drive.run(5.0);

    assert!(end_exercise(ground.drive.app.world_mut()).is_some_and(|outcome| outcome.passed));
    recover_vehicle(ground.drive.app.world_mut());
    assert!(
        ground
            .drive
            .happens_within(20.0, |drive| drive.player().on_lane.is_some()
                && drive.player().speed_mps > 4.0)
    );
    assert!(cones(&ground) == 0 && !ground.drive.vehicle().contains::<Towing>());
    assert_eq!(ground.drive.finish().tickets, 0);
}

#[test]
fn a_mod_changes_an_exercise_and_its_mistakes_are_located() {
    let folder = tempfile::tempdir().unwrap();
    let patched = |patch: &str| {
        let manifest = r#"(format: 1, id: "tight", name: "Tight", version: "1.0.0")"#;
        write_atomically(folder.path().join("mod.ron"), manifest).unwrap();
        write_atomically(
            folder.path().join("packs/gb/exercises/stop-line.ron"),
            patch,
        )
        .unwrap();
        Content::with_mods(&[folder.path().into()]).unwrap()
    };
    for pack in ["gb", "de", "us-ca"] {
        Exercises::check(&Content::shipped(), pack).unwrap();
    }
    let mut ground = Ground::new(&options("gb"));
    ground.exercises = Exercises::load(
        &patched("(tolerances: {LineGap: (good: 0, limit: 0.01)})"),
        "gb",
    )
    .unwrap();
    ground.begin("stop-line", Performer::Autopilot).unwrap();
    assert_fails_on(&ground.outcome(), Measure::LineGap);

    for (patch, expected) in [
        (r#"(sizes: {"side": "0.5 widht"})"#, "did you mean `width`"),
        (
            r#"(sizes: {"side": "line", "line": "side"})"#,
            "cannot be worked out",
        ),
        (r#"(sizes: {"side": "width +"})"#, "is missing"),
        (r#"(sizes: {"side": "width/2"})"#, "no number or name"),
        (r#"(sizes: {"side": 1e30})"#, "must be from"),
        (
            "(tolerances: {LineGap: (good: 3, limit: 1)})",
            "must be from 3",
        ),
        (
            r#"(steps: [(id: "go", task: Drive(path: [Turn(90, 1)]))])"#,
            "more tightly",
        ),
        (
            r#"(steps: [(id: "go", task: Drive(path: []))])"#,
            "a path must be",
        ),
        (
            r#"(steps: [(id: "stop", task: Drive(then: GoOn))])"#,
            "the last step",
        ),
        (
            r#"(steps: [(id: "stop", task: Drive(reverse: true))])"#,
            "still moving",
        ),
    ] {
        let problems = Exercises::check(&patched(patch), "gb").unwrap_err();
        let first = problems.iter().next().unwrap().summary();
        assert!(
            first.contains(expected) && first.contains("stop-line.ron:"),
            "{patch}: {first}"
        );
    }
}

/// `scripts/practice-trials` runs this.
#[test]
#[ignore = "takes minutes"]
fn every_vehicle_passes_in_the_town_that_the_environment_names() {
    let town = std::env::var("TOWN").unwrap_or_else(|_| DEFAULT_TOWN.into());
    let named =
        std::env::var("VEHICLES").map(|ids| ids.split_whitespace().map(String::from).collect());
    let vehicles: Vec<String> = named.unwrap_or_else(|_| Content::shipped().ids("vehicles"));
    let mut has_failed = false;
    for (options, performer) in [
        (options("gb"), Performer::Autopilot),
        (unassisted_manual("de"), Performer::Autopilot),
        (options("us-ca"), Performer::AutopilotOnKeys),
    ] {
        let mut ground = Ground::new(&DriveOptions {
            town: town.clone(),
            ..options.clone()
        });
        for vehicle in &vehicles {
            ground.change_to(vehicle);
            let (amiss, skipped) = ground.demonstrate_all(performer);
            println!(
                "{} {performer:?} {vehicle}: faults in {amiss:?}; not offered: {skipped:?}",
                options.pack
            );
            has_failed |= amiss.iter().any(|(_, passed)| !passed);
        }
        println!("The slowest start took {:.0?}", ground.slowest_start);
    }
    assert!(!has_failed);
}

#[test]
fn steps_are_called_in_turn_and_only_the_players_own_score_goes_on_the_record() {
    let mut ground = Ground::new(&options("gb"));
    let exercise = ground.exercises.get("parallel-park").unwrap().clone();
    let practise = |ground: &mut Ground, performer| {
        let options = AttemptOptions {
            performer,
            ..default()
        };
        Pupil::practise(ground.drive.app.world_mut(), &exercise, options).unwrap();
    };
    let best = |ground: &Ground| {
        let progress = ground.drive.app.world().resource::<Progress>();
        progress.exercise_scores.get(&exercise.id).copied()
    };
    practise(&mut ground, Performer::Autopilot);
    assert!(ground.outcome().passed);
    assert_eq!(best(&ground), None);
    let said = ground.drive.said_by(Speaker::Instructor);
    let mut steps = ground.attempt().layout().steps.iter();
    let is_a_later_step = |line: &Line| matches!(line, Line::Step { own, .. } if steps.any(|step| own.ends_with(&step.id)));
    assert!(
        said.len() > 1 && said.iter().all(is_a_later_step),
        "{said:?}"
    );

    // Another vehicle ends the attempt.
    practise(&mut ground, Performer::Player);
    ground.drive.run(1.0);
    let sheet = VehicleSheet::load(&Content::shipped(), "hatch").unwrap();
    switch_vehicle(ground.drive.app.world_mut(), Arc::new(sheet));
    let score = ground.outcome().score;
    assert_eq!(best(&ground), Some(score));
}
