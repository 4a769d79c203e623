//! Each kind of job is done, lost and given up.

use giveway_career::{Failure, Goal, PayItem};
use giveway_drive::Money;
use giveway_school::Progress;

use super::*;

const EVERY_KIND: [&str; 7] = [
    "courier",
    "fragile",
    "taxi",
    "freight",
    "chauffeur",
    "bus",
    "timed-run",
];

fn at_work(driver: Option<Autopilot>) -> Play {
    let content = content(300, &[]);
    Play::new(&content, veteran(&content, 1), None, driver)
}

fn is_done_lawfully_and_on_time(work: &str) {
    let mut play = at_work(Some(Autopilot::Careful));
    play.take(work).unwrap();
    if work != "timed-run" {
        assert!(play.until(600.0, |career| {
            career.job.as_ref().is_none_or(|job| job.is_laden())
        }));
        play.0.run(1.0);
        let load_kg = play.with_car(|car| car.mass().mass_kg + car.towed_kg - car.sheet.mass_kg());
        assert!(load_kg >= 4.9, "the {work} job weighs {load_kg} kg");
    }
    let slip = play.finish_job();
    assert_eq!(
        (slip.failure, play.career().statistics.jobs[work].late),
        (None, 0),
        "{slip:?}"
    );
    assert!(slip.items.len() >= 2 && slip.total() > Money(0), "{slip:?}");
    let balance = play.office(|office| office.balance());
    assert_eq!(balance, Money(30_000) + slip.total());
    play.0.run(1.0);
    assert_eq!(
        play.with_car(|car| (car.sheet.id.clone(), car.payload(), car.towed_kg)),
        ("hatch".into(), default(), 0.0)
    );
    let report = play.0.finish();
    assert!(
        work == "timed-run" || report.offences.is_empty(),
        "{:#?}",
        report.offences
    );
}

macro_rules! done_by_the_autopilot {
    ($($test:ident: $work:literal,)*) => {$(
        #[test]
        fn $test() {
            is_done_lawfully_and_on_time($work);
        }
    )*};
}

done_by_the_autopilot! {
    a_courier_round_is_done: "courier",
    fragile_cargo_is_delivered: "fragile",
    a_taxi_fare_is_carried: "taxi",
    freight_is_reversed_into_its_dock: "freight",
    a_client_is_chauffeured: "chauffeur",
    a_bus_route_is_kept_to: "bus",
    a_timed_run_is_driven: "timed-run",
}

#[test]
fn freight_is_docked_with_cars_waiting_behind() {
    let mut play = at_work(Some(Autopilot::Careful));
    play.take("freight").unwrap();
    assert!(play.until(1200.0, |career| {
        career.job.as_ref().is_some_and(|job| job.is_docking())
    }));
    let kerb = play
        .0
        .app
        .world()
        .resource::<giveway_ai::SatNav>()
        .kerb()
        .unwrap();
    let is_there = |drive: &mut crate::drive::Drive| {
        let rig = drive.player();
        rig.speed_mps < 1.0
            && rig
                .on_lane
                .is_some_and(|at| at.lane == kerb.lane && (at.along_m - kerb.along_m).abs() < 15.0)
    };
    assert!(play.0.happens_within(900.0, is_there));
    let rig = play.0.player().clone();
    let tail_m = rig.on_lane.unwrap().along_m + rig.size.length_m / 2.0 - rig.overall_length_m();
    let [first, _] = [3.0, 9.5].map(|behind_m| {
        let [from, to] = [tail_m - behind_m, kerb.along_m + 20.0]
            .map(|along_m| giveway_roads::LaneSpot { along_m, ..kerb });
        giveway_ai::Trip::new(from, to)
            .start(play.0.app.world_mut())
            .unwrap()
    });
    assert!(
        play.0
            .happens_within(20.0, |drive| drive.users().get(first).unwrap().speed_mps
                < 0.0)
    );
    let failure = play.finish_job().failure;
    let report = play.0.finish();
    assert_eq!(failure, None, "{report:#?}");
    assert!(
        report.collisions == 0 && report.offences.is_empty(),
        "{report:#?}"
    );
}

#[test]
fn each_kind_can_be_given_up_and_lost_and_then_pays_nothing() {
    let mut play = at_work(None);
    for work in EVERY_KIND {
        play.take(work).unwrap();
        assert_eq!(play.take(work), Err(Refusal::Unavailable));
        play.order(Order::AbandonJob).unwrap();
        assert_eq!(play.finish_job().failure, Some(Failure::Abandoned));
        play.0.run(1.0);

        play.take(work).unwrap();
        // Nobody drives, and all but the last seconds of waiting are skipped.
        let patience_s = play
            .office(|office| office.job().map(|(_, work)| work.patience_s))
            .unwrap();
        play.0
            .app
            .world_mut()
            .resource_mut::<Career>()
            .job
            .as_mut()
            .unwrap()
            .clock_s = patience_s - 2.0;
        let expected = if work == "timed-run" {
            Failure::Disqualified
        } else {
            Failure::TooLate
        };
        assert_eq!(play.finish_job().failure, Some(expected));
        let tally = play.career().statistics.jobs[work];
        assert_eq!(
            (tally.done, tally.failed, tally.abandoned, tally.earned),
            (0, 1, 1, Money(0))
        );
        play.0.run(1.0);
    }
    assert!(play.career().reputation < 250);
}

#[test]
fn reckless_driving_loses_a_chauffeur_s_client_and_damages_fragile_cargo() {
    let mut play = at_work(Some(Autopilot::Reckless));
    play.0
        .app
        .world_mut()
        .remove_resource::<giveway_rules::Witnesses>();
    play.take("chauffeur").unwrap();
    assert!(matches!(
        play.finish_job().failure,
        Some(Failure::Offence | Failure::TooRough)
    ));
    play.0.run(1.0);
    play.take("fragile").unwrap();
    let slip = play.finish_job();
    assert!(
        slip.failure == Some(Failure::TooRough)
            || slip.items.iter().any(|(item, _)| *item == PayItem::Damage),
        "{slip:?}"
    );
}

#[test]
fn someone_hails_an_idle_taxi_and_gets_in_when_it_pulls_up() {
    let mut play = at_work(Some(Autopilot::Careful));
    let hail = (0..300).find_map(|_| {
        play.0.run(1.0);
        play.office(|office| office.hail().cloned())
    });
    let (hail, world) = (hail.unwrap(), play.0.app.world_mut());
    let town = world.resource::<giveway_sim::ActiveTown>().clone();
    world
        .resource_mut::<giveway_ai::SatNav>()
        .pull_up_at(hail.calls[0].kerb(&town).unwrap(), &town.network);
    assert!(play.until(60.0, |career| {
        career
            .job
            .as_ref()
            .is_some_and(|job| job.offer == hail && job.is_laden())
    }));
}

#[test]
fn work_is_gated_by_licence_reputation_and_rest() {
    let content = content(300, &[]);
    let saved = SavedCareer::new(&content, "Ada", "millbrook", "gb", 1).unwrap();
    let gate = |play: &mut Play, id: &str| {
        play.office(|office| office.qualifies_for(office.terms().work(id).unwrap()))
    };
    assert_eq!(
        gate(
            &mut Play::new(&content, saved.clone(), None, None),
            "courier"
        ),
        Err(Refusal::Unlicensed(LicenceClass::Car))
    );
    let mut saved = saved.with_car_licence();
    saved.career.fatigue = 1.0;
    let mut play = Play::new(&content, saved, None, None);
    assert_eq!(
        [gate(&mut play, "taxi"), gate(&mut play, "freight")],
        [
            Err(Refusal::Unlicensed(LicenceClass::Taxi)),
            Err(Refusal::Reputation(40))
        ]
    );
    assert_eq!(play.take("courier"), Err(Refusal::Tired));
    play.order(Order::Rest).unwrap();
    assert_eq!(play.take("courier"), Ok(()));
}

#[test]
fn a_test_that_was_passed_in_the_menus_is_no_longer_the_goal() {
    let content = content(300, &[]);
    let saved = SavedCareer::new(&content, "Ada", "millbrook", "gb", 1).unwrap();
    let mut play = Play::new(&content, saved, None, None);
    let goal = |play: &mut Play| play.office(|office| office.goal());
    let passed = ["first-lesson", "second-lesson"].map(String::from);
    (play.0.app.world_mut().resource_mut::<Career>().milestones).extend(passed);
    assert_eq!(goal(&mut play), Goal::Milestone("theory".into(), 0, 1));
    let mut progress = play.0.app.world_mut().resource_mut::<Progress>();
    progress.note_theory("gb", true, 0.0);
    assert_eq!(goal(&mut play), Goal::Milestone("licence".into(), 0, 1));
}
