use giveway_assets::Content;

use super::*;
use crate::{RulePack, WitnessKind};

struct Driver {
    record: Record,
    terms: RecordTerms,
    tickets: u32,
}

fn pack(id: &str) -> RulePack {
    RulePack::load(&Content::shipped(), id).unwrap()
}

fn penalty(points: u8) -> Penalty {
    Penalty {
        fine: 100.0,
        points,
        ban_days: 0,
        court: false,
        course: false,
    }
}

impl Driver {
    fn of(id: &str) -> Self {
        Self {
            record: Record::default(),
            terms: pack(id).enforcement.record,
            tickets: 0,
        }
    }

    fn new_in(id: &str) -> Self {
        let mut driver = Self::of(id);
        driver.record.pass_test(0.0);
        driver
    }

    /// Enters offences, each as its day and points. Only the last may bring a sanction, which is given.
    #[track_caller]
    fn offends(&mut self, offences: &[(u32, u8)]) -> Option<Sanction> {
        offences.iter().fold(None, |earlier, &(day, points)| {
            assert_eq!(earlier, None, "before day {day}");
            self.tickets += 1;
            self.record.endorse(
                TicketId(self.tickets),
                &penalty(points),
                day.into(),
                &self.terms,
            )
        })
    }
}

#[test]
fn britain_bans_at_twelve_points_in_three_years() {
    let mut driver = Driver::of("gb");
    assert_eq!(
        driver.offends(&[(0, 3), (300, 3), (600, 3), (1094, 3)]),
        Some(Sanction::Ban(183))
    );
    assert_eq!(driver.record.standing(1276.9), Standing::Banned(1277.0));
    assert_eq!(
        (driver.record.standing(1277.0), driver.record.points(1277.0)),
        (Standing::Valid, 0)
    );

    let mut driver = Driver::of("gb");
    assert_eq!(
        driver.offends(&[(0, 3), (300, 3), (600, 3), (1095, 3)]),
        None
    );
    assert_eq!(
        [1394.9, 1395.0].map(|day| driver.record.points(day)),
        [9, 6]
    );
}

#[test]
fn britain_revokes_a_new_licence_at_six_points_in_two_years() {
    let mut driver = Driver::new_in("gb");
    assert_eq!(
        driver.offends(&[(10, 3), (729, 3)]),
        Some(Sanction::Withdrawal(0))
    );
    assert_eq!(driver.record.standing(5000.0), Standing::Withdrawn(729.0));
    driver.record.pass_test(800.0);
    assert_eq!(driver.record.standing(800.0), Standing::Valid);
    assert_eq!(Driver::new_in("gb").offends(&[(10, 3), (730, 3)]), None);
}

#[test]
fn germany_withdraws_at_eight_points_and_skips_no_warning() {
    let mut driver = Driver::of("de");
    assert_eq!(driver.offends(&[(0, 3), (1, 3)]), None);
    assert_eq!(driver.record.points(1.0), 5);
    assert_eq!(driver.offends(&[(2, 3)]), None);
    assert_eq!(driver.record.points(2.0), 7);
    assert_eq!(driver.offends(&[(3, 1)]), Some(Sanction::Withdrawal(183)));
    assert_eq!(driver.record.standing(400.0), Standing::Withdrawn(186.0));
}

#[test]
fn germany_forgets_each_entry_by_its_weight() {
    for (points, days) in [(1, 913.0), (2, 1826.0), (3, 3652.0)] {
        let mut driver = Driver::of("de");
        driver.offends(&[(0, points)]);
        assert_eq!(driver.record.next_expiry_day(0.0), Some(days));
        assert_eq!(
            [days - 0.1, days].map(|day| driver.record.points(day)),
            [points.into(), 0]
        );
    }
}

#[test]
fn a_first_entry_lengthens_german_probation() {
    assert_eq!(
        Driver::new_in("de").offends(&[(700, 1), (900, 1), (1459, 1)]),
        Some(Sanction::Withdrawal(91))
    );
    assert_eq!(
        Driver::new_in("de").offends(&[(700, 1), (900, 1), (1460, 1)]),
        None
    );
    assert_eq!(
        Driver::new_in("de").offends(&[(730, 1), (740, 1), (750, 1)]),
        None
    );
}

#[test]
fn california_counts_in_three_sliding_windows() {
    let suspended = Some(Sanction::Ban(183));
    for (offences, sanction) in [
        (&[(0, 1), (100, 1), (200, 1), (364, 1)][..], suspended),
        (&[(0, 1), (100, 1), (200, 1), (365, 1)], None),
        (&[(0, 2), (100, 1), (470, 2), (729, 1)], suspended),
        (&[(0, 2), (100, 1), (470, 2), (730, 1)], None),
        (&[(0, 2), (10, 1), (400, 2), (800, 2), (1094, 1)], suspended),
        (&[(0, 2), (10, 1), (400, 2), (800, 2), (1095, 1)], None),
    ] {
        assert_eq!(
            Driver::of("us-ca").offends(offences),
            sanction,
            "{offences:?}"
        );
    }
}

#[test]
fn an_offence_may_carry_its_own_ban_and_keeps_its_points() {
    let mut driver = Driver::of("de");
    let heavy = Penalty {
        ban_days: 30,
        ..penalty(2)
    };
    assert_eq!(
        driver
            .record
            .endorse(TicketId(1), &heavy, 5.0, &driver.terms),
        Some(Sanction::Ban(30))
    );
    assert_eq!(
        (driver.record.standing(34.0), driver.record.points(40.0)),
        (Standing::Banned(35.0), 2)
    );
}

#[test]
fn each_country_has_its_own_course() {
    let eligible = Penalty {
        course: true,
        ..penalty(3)
    };
    for (id, ticket, refused, left, again_day) in [
        ("gb", Some(eligible), Some(penalty(3)), 0, 1095.0),
        ("us-ca", Some(penalty(1)), Some(penalty(2)), 0, 548.0),
        ("de", None, Some(penalty(2)), 1, 1826.0),
    ] {
        let mut driver = Driver::of(id);
        let course = driver.terms.course.unwrap();
        let may = |record: &Record, ticket: &Option<Penalty>, day| {
            record.may_take_course(
                ticket.as_ref().map(|penalty| (TicketId(1), penalty)),
                day,
                &course,
            )
        };
        let given = ticket.unwrap_or(penalty(2));
        driver
            .record
            .endorse(TicketId(1), &given, 0.0, &driver.terms);
        assert!(
            may(&driver.record, &ticket, 0.0) && !may(&driver.record, &refused, 0.0),
            "{id}"
        );
        driver.record.take_course(ticket.map(|_| TicketId(1)), 0.0);
        assert_eq!(driver.record.points(0.0), left, "{id}");
        driver
            .record
            .endorse(TicketId(1), &given, again_day - 2.0, &driver.terms);
        assert_eq!(
            [again_day - 1.0, again_day].map(|day| may(&driver.record, &ticket, day)),
            [false, true],
            "{id}"
        );
    }
}

#[test]
fn a_british_parking_charge_halves_when_early_and_rises_when_late() {
    let terms = pack("gb").enforcement;
    let amounts = |witness| {
        [13.9, 14.0, 28.0, 28.1].map(|age_days| terms.payment(witness).amount(70.0, age_days))
    };
    assert_eq!(amounts(WitnessKind::Warden), [35.0, 70.0, 70.0, 105.0]);
    assert_eq!(amounts(WitnessKind::Patrol), [70.0, 70.0, 70.0, 105.0]);
}

#[test]
fn a_german_fine_above_a_caution_comes_with_costs() {
    let payment = pack("de").enforcement.payment(WitnessKind::Patrol);
    let amounts = |fine| [0.0, 28.1].map(|age_days| payment.amount(fine, age_days));
    assert_eq!(amounts(55.0), [55.0, 83.5]);
    assert_eq!(amounts(60.0), [88.5, 88.5]);
}

#[test]
fn dangerous_driving_costs_the_licence_and_not_only_time() {
    for (id, days, points) in [("de", 183, 3), ("gb", 365, 0)] {
        let (pack, mut driver) = (pack(id), Driver::of(id));
        let rule = pack
            .rules()
            .iter()
            .find(|rule| rule.id == "reckless_driving");
        let penalty = rule.unwrap().penalties().next().unwrap();
        let sanction = driver
            .record
            .endorse(TicketId(1), &penalty, 0.0, &driver.terms);
        assert_eq!(sanction, Some(Sanction::Withdrawal(days)));
        assert_eq!(
            (driver.record.standing(400.0), driver.record.points(400.0)),
            (Standing::Withdrawn(days.into()), points)
        );
    }
}

#[test]
fn germany_bans_for_speeding_badly_twice_in_a_year() {
    let Driver {
        mut record, terms, ..
    } = Driver::of("de");
    let mut speeds = |ticket, day| record.note_repeat(TicketId(ticket), day, &terms);
    assert_eq!(speeds(1, 0.0), None);
    // The same ticket again, as when it is made heavier.
    assert_eq!(speeds(1, 0.0), None);
    assert_eq!(speeds(2, 365.0), None);
    assert_eq!(speeds(3, 729.0), Some(Sanction::Ban(30)));
    assert_eq!(record.standing(740.0), Standing::Banned(759.0));
}

#[test]
fn only_speeding_from_26_over_counts_as_a_repeat() {
    let pack = std::sync::Arc::new(pack("de"));
    let rule = pack
        .rules()
        .iter()
        .find(|rule| rule.id == "speeding")
        .unwrap();
    let counts = |name| {
        let rehearsal = pack.rehearse(rule, name).unwrap();
        let mut law = crate::Law::new(pack.clone());
        let clock = giveway_sim::Clock::new(giveway_sim::TickRate::TrafficOnly, 12.0);
        let weather = giveway_sim::Weather::settled(rehearsal.sky);
        law.watch_everyone();
        for (step, users) in rehearsal.steps.iter().enumerate() {
            law.step(&crate::Scene {
                time_s: step as f64 / 10.0,
                ..crate::Scene::new(&rehearsal.town, users, &[], &clock, weather)
            });
        }
        pack.enforcement
            .record
            .counts_as_repeat(&law.offences()[0].incident)
    };
    assert_eq!(["78 in town", "79 in town"].map(counts), [false, true]);
}

#[test]
fn a_quashed_ticket_gives_back_the_licence_and_the_points_that_its_ban_wiped_out() {
    let terms = RecordTerms {
        expiry_days: vec![1095],
        limits: vec![Limit {
            points: 6,
            within_days: None,
            sanction: Sanction::Ban(183),
        }],
        ..RecordTerms::default()
    };
    let (mut record, penalty) = (
        Record::default(),
        Penalty {
            fine: 100.0,
            points: 3,
            ban_days: 0,
            court: false,
            course: false,
        },
    );
    let sanctions = [0, 1].map(|ticket| record.endorse(TicketId(ticket), &penalty, 1.0, &terms));
    assert_eq!(sanctions, [None, Some(Sanction::Ban(183))]);
    record.quash(TicketId(1));
    assert_eq!(
        (record.standing(2.0), record.points(2.0)),
        (Standing::Valid, 3)
    );
}
