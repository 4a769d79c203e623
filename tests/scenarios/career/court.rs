//! Contesting a ticket with its replay.

use giveway_drive::{ChargeState, Dossier, Money};
use giveway_roads::UserClass;
use giveway_rules::{Enforcement, Law, TicketId, Witnesses};
use giveway_sim::{ActiveTown, Cabin, Livery, Pose, RoadUser, RoadUsers};

use super::*;

/// A driver with a ticket for not wearing a belt, which in this court an ambulance can excuse.
fn ticketed(has_an_ambulance_behind: bool) -> Play {
    let pleas = r#"(court: (pleas: [(id: "emergency", rules: ["seat_belt"])]))"#;
    let content = content(300, &[("packs/base/career.ron", pleas)]);
    let mut play = Play::new(
        &content,
        veteran(&content, 1),
        None,
        Some(Autopilot::Careful),
    );
    let world = play.0.app.world_mut();
    let (town, law) = (world.resource::<ActiveTown>(), world.resource::<Law>());
    world.insert_resource(Witnesses::new(town, law.pack(), Enforcement::AllSeeing));
    let mut ambulance = RoadUser::new(
        UserClass::Emergency,
        play.0.player().size,
        Pose::level(Vec3::Z * 500.0, 0.0),
    );
    (ambulance.livery, ambulance.lamps.siren) = (Livery::Ambulance, has_an_ambulance_behind);
    let id = play
        .0
        .app
        .world_mut()
        .resource_mut::<RoadUsers>()
        .insert(ambulance);
    assert!(play.0.happens_within(120.0, |drive| {
        // It is kept overhead, where it is in nobody's way.
        let above = drive.player().pose.position + Vec3::Z * 30.0;
        (drive
            .app
            .world_mut()
            .resource_mut::<RoadUsers>()
            .get_mut(id)
            .unwrap())
        .pose
        .position = above;
        drive.vehicle().get_mut::<Cabin>().unwrap().belt = false;
        let charges = drive.app.world().resource::<Dossier>().charges();
        charges
            .iter()
            .any(|charge| matches!(charge.state, ChargeState::Unpaid(_)) && charge.clip.is_some())
    }));
    play
}

fn owed_after(play: &mut Play, plea: &str) -> (Money, Money) {
    let before = play.office(|office| office.fines_owed());
    play.order(Order::Contest(TicketId(0), plea.into()))
        .unwrap();
    assert_eq!(
        play.order(Order::Contest(TicketId(0), "clean-record".into())),
        Err(Refusal::Needless)
    );
    (before, play.office(|office| office.fines_owed()))
}

#[test]
fn a_plea_that_the_replay_bears_out_quashes_the_ticket() {
    let mut play = ticketed(true);
    assert_eq!(
        play.order(Order::Contest(TicketId(0), "danger".into())),
        Err(Refusal::NoDefence)
    );
    assert_eq!(owed_after(&mut play, "emergency").1, Money(0));
    assert_eq!(play.office(|office| office.dossier().tickets().count()), 0);
}

#[test]
fn one_that_it_does_not_costs_half_as_much_again_and_a_clean_record_halves_the_fine() {
    let (before, after) = owed_after(&mut ticketed(false), "emergency");
    assert!(before > Money(0) && after == before.times(1.5));
    assert_eq!(
        owed_after(&mut ticketed(false), "clean-record").1,
        before.times(0.5)
    );
}

#[test]
fn no_months_pass_while_a_ticket_is_open() {
    let mut play = ticketed(false);

    assert!(play.end_shift_of(4) < 1.5);
    assert!(giveway_drive::run_errand(
        play.0.app.world_mut(),
        &giveway_drive::Errand::Pay(TicketId(0))
    ));
    assert!(play.end_shift_of(0) > 189.0);
}
