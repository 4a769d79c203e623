//! Chapters, the calendar, contracts and teaching.

use giveway_career::{Deed, DualControls, Upset};
use giveway_drive::{Dossier, Money, Purpose};
use giveway_rules::{Law, Penalty, TicketId};

use super::*;

#[test]
fn a_new_career_is_moving_in_a_free_lesson_within_a_minute() {
    let content = content(300, &[]);
    let saved = SavedCareer::new(&content, "Ada", "millbrook", "gb", 1).unwrap();
    let mut play = Play::unstarted(&content, saved, None, Some(Autopilot::Careful));
    // As the menu does it, before the first tick.
    play.office(|office| office.order(office.next_lesson(true).unwrap()))
        .unwrap();
    assert!(play.until(60.0, |career| career.statistics.first_drive_s.is_some()));
    assert!(play.office(|office| office.is_at_school() && office.balance() == Money(30_000)));
    assert!(play.until(400.0, |career| career.milestones.contains("first-lesson")));
    assert_eq!(play.career().chapter.as_deref(), Some("learner"));
}

#[test]
fn a_career_of_the_first_format_joins_the_story_where_it_fits_with_all_that_it_had() {
    let content = Content::shipped();
    let text = include_str!("../../fixtures/formats/1/career.ron");
    let fresh = || SavedCareer::from_ron(text).unwrap();
    let mut owner = fresh();
    (owner.career.statistics.jobs.values_mut()).for_each(|tally| tally.done += 20);
    let bought = owner.to_ron().replacen("arrivals: ", "arrivals: 99", 1).replacen(
        "            ],\n            chosen",
        r#"(id: 90, model: "van", tenure: Owned, fuel_share: 1, odometer_km: 0, wear: 0, tyre_wear: 0, tyres: None, damage: (bodywork: 0, power_loss: 0,
        steering_pull_rad: 0, broken_lamps: (false, false, false, false)), punctures: [], suspension: [], file: (strikes: 0))], chosen"#,
        1,
    );
    for (saved, chapter) in [
        (fresh(), "new-driver"),
        (SavedCareer::from_ron(&bought).unwrap(), "owner-driver"),
    ] {
        let (had, balance) = (saved.career.clone(), saved.dossier.ledger.balance());
        let mut play = Play::new(&content, saved, None, None);
        play.0.run(2.5);
        let career = play.career().clone();
        assert_eq!(career.chapter.as_deref(), Some(chapter));
        assert_eq!(
            (
                career.reputation,
                career.garage.owned(),
                &career.statistics.jobs
            ),
            (had.reputation, had.garage.owned(), &had.statistics.jobs)
        );
        assert!(
            career.milestones.is_superset(&had.milestones)
                && play.office(|office| office.balance()) == balance
        );
    }
}

#[test]
fn points_and_probation_are_outlived_in_a_few_shifts_that_were_worked() {
    let content = content(300, &[]);
    let saved = SavedCareer::new(&content, "Ada", "millbrook", "gb", 1)
        .unwrap()
        .with_car_licence();
    let mut play = Play::new(&content, saved, None, None);
    let terms = play
        .0
        .app
        .world()
        .resource::<Law>()
        .pack()
        .enforcement
        .record
        .clone();
    let penalty = Penalty {
        fine: 0.0,
        points: 3,
        ban_days: 0,
        court: false,
        course: false,
    };
    (play.0.app.world_mut().resource_mut::<Dossier>().record).endorse(
        TicketId(0),
        &penalty,
        0.5,
        &terms,
    );
    assert!(play.end_shift_of(3) < 1.5);
    let shown = (0..6).map(|_| {
        assert!((189.0..191.0).contains(&play.end_shift_of(4)));
        play.office(|office| office.dossier().record.shown_points(office.day(), &terms))
    });
    let (new, experienced) = ((3, Some(6)), (3, Some(12)));
    assert_eq!(
        Vec::from_iter(shown),
        [new, new, new, experienced, experienced, (0, Some(12))]
    );
    assert!(play.office(|office| (office.day().fract() * 24.0 - 6.5).abs() < 0.1));
}

#[test]
fn a_contract_counts_so_many_jobs_a_day_holds_the_calendar_and_pays_its_bonus() {
    let contract = r#"(contracts: [(id: "chemist", work: "courier", jobs: 2, jobs_a_day: 1)])"#;
    let content = content(300, &[("packs/base/career.ron", contract)]);
    let mut play = Play::new(
        &content,
        veteran(&content, 1),
        None,
        Some(Autopilot::Careful),
    );
    play.order(Order::Sign("chemist".into())).unwrap();
    assert_eq!(
        play.order(Order::Sign("chemist".into())),
        Err(Refusal::NextShift)
    );
    let work = |play: &mut Play| {
        play.take("courier").unwrap();
        play.finish_job();
        play.career()
            .contract
            .as_ref()
            .map(|contract| contract.done_days.len())
    };
    assert_eq!([work(&mut play), work(&mut play)], [Some(1), Some(1)]);
    assert!(play.end_shift_of(4) < 1.5);
    assert_eq!(work(&mut play), None);
    assert_eq!(
        play.office(|office| office.dossier().ledger.total(Purpose::Reward)),
        Money(12_000)
    );
    assert_eq!(play.office(|office| office.days_to_pass()), 189);
}

#[test]
fn a_pupil_drives_is_braked_and_corrected_and_hands_the_wheel_back() {
    let content = content_with(300, Some("none"), &[]);
    let mut play = Play::new(
        &content,
        veteran(&content, 1),
        None,
        Some(Autopilot::Careful),
    );
    play.take("lessons").unwrap();
    let pupil = play
        .career()
        .job
        .as_ref()
        .unwrap()
        .offer
        .client
        .clone()
        .unwrap();
    assert_eq!(
        play.office(|office| office.quote(&Order::EnterPupil(pupil.clone()))),
        Err(Refusal::Busy)
    );
    assert!(play.until(600.0, |career| career.job.as_ref().unwrap().is_laden()));
    let (skill, vehicle) = (play.career().pupils[&pupil].skill, play.0.vehicle().id());
    let autoplay = play
        .0
        .app
        .world_mut()
        .remove_resource::<Autoplay>()
        .unwrap();
    assert!(
        play.0
            .happens_within(90.0, |drive| drive.player().speed_mps > 6.0)
    );
    assert!(
        matches!(play.0.app.world().get(vehicle), Some(Autopilot::Learner(_)))
            && play.company().pupil.is_some()
    );

    play.0.app.world_mut().resource_mut::<DualControls>().brake = 1.0;
    assert!(
        play.0
            .happens_within(2.5, |drive| drive.player().speed_mps < 0.1)
    );
    play.0.app.world_mut().insert_resource(autoplay);
    let slip = play.finish_job();
    play.0.run(0.5);
    assert!(
        slip.failure.is_none()
            && slip
                .debrief
                .mishaps
                .iter()
                .all(|it| it.upset != Upset::FalseAlarm),
        "{slip:?}"
    );
    assert!(play.career().pupils[&pupil].skill > skill + 0.05);
    assert_eq!(
        (play.0.app.world().get(vehicle), play.company().pupil),
        (Some(&Autopilot::Careful), None)
    );
    assert!(
        !play
            .0
            .app
            .world()
            .contains_resource::<giveway_drive::UnderInstruction>()
    );

    let reputation = play.career().reputation;
    (play
        .0
        .app
        .world_mut()
        .resource_mut::<Career>()
        .pupils
        .get_mut(&pupil)
        .unwrap())
    .skill = 0.1;
    play.order(Order::EnterPupil(pupil.clone())).unwrap();
    assert_eq!(
        (
            play.career().statistics.deeds(Deed::PupilFailed),
            play.career().reputation
        ),
        (1, reputation - 4)
    );
    assert_eq!(
        (
            play.office(|office| office.pass_rate()),
            play.order(Order::EnterPupil(pupil))
        ),
        (Some(0.0), Err(Refusal::NoLesson))
    );
}
