//! The ledger, saves and terms, without a world.

use std::collections::BTreeSet;
use std::fs;

use bevy::prelude::default;
use giveway_assets::{Content, Home};
use giveway_drive::{Ledger, Money, Purpose};
use giveway_rules::pack_ids;
use giveway_school::LicenceClass;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

fn fresh() -> SavedCareer {
    SavedCareer::new(&Content::shipped(), "Ada", "millbrook", "gb", 1).unwrap()
}

fn with_reputation(reputation: u32) -> SavedCareer {
    let mut saved = fresh();
    saved.career.reputation = reputation;
    saved
}

/// A home whose one career was saved with a reputation of 1 and then of 2.
fn twice_saved() -> (Home, String, std::path::PathBuf) {
    let home = Home::throwaway().unwrap();
    let mut slot = SaveSlot::create(&home, "Ada");
    slot.store(&with_reputation(1)).unwrap();
    slot.store(&with_reputation(2)).unwrap();
    (home, slot.id(), slot.path())
}

#[test]
fn the_ledger_always_sums_to_what_went_through_it_and_a_refusal_takes_nothing() {
    for seed in 0..50 {
        let (mut rng, mut ledger, mut expected) =
            (ChaCha8Rng::seed_from_u64(seed), Ledger::default(), 0);
        for _ in 0..200 {
            let amount = rng.gen_range(-50_000..50_000_i64);
            if rng.r#gen() {
                ledger.book(0.0, Purpose::Wages, Money(amount));
                expected += amount;
            } else {
                let (entries, is_covered) = (
                    ledger.entries().len(),
                    amount.abs() <= expected || amount == 0,
                );
                assert_eq!(
                    ledger.spend(0.0, Purpose::Fuel, Money(amount.abs())),
                    is_covered
                );
                assert!(is_covered || ledger.entries().len() == entries);
                expected -= if is_covered { amount.abs() } else { 0 };
            }
            assert_eq!(ledger.balance(), Money(expected));
        }
        assert_eq!(
            ledger.total(Purpose::Wages) + ledger.total(Purpose::Fuel),
            Money(expected)
        );
    }
}

#[test]
fn any_career_reads_back_as_it_was_written() {
    let start = fresh();
    for seed in 0..100 {
        let (mut rng, mut saved) = (ChaCha8Rng::seed_from_u64(seed), start.clone());
        let career = &mut saved.career;
        career.name = (0..rng.gen_range(0..20))
            .map(|_| {
                if rng.r#gen() {
                    rng.r#gen::<char>()
                } else {
                    ['"', '\\', '\n', ')'][rng.gen_range(0..4)]
                }
            })
            .collect::<String>()
            + "format: 9";
        (
            career.seed,
            career.reputation,
            career.fatigue,
            career.calendar_h,
            career.debt,
        ) = (
            rng.r#gen(),
            rng.r#gen(),
            rng.r#gen(),
            rng.gen_range(0.0..1e6),
            Money(rng.gen_range(0..1 << 30)),
        );
        for _ in 0..rng.gen_range(0..6) {
            career.garage.add(KeptCar {
                fuel_share: rng.r#gen(),
                wear: rng.r#gen(),
                odometer_km: rng.gen_range(0.0..3e5),
                punctures: vec![rng.gen_range(0..4)],
                ..Garage::showroom("from-a-mod", Tenure::Owned)
            });
            career.statistics.sample(
                Money(rng.gen_range(-999..999)),
                Money(rng.gen_range(-999..999)),
                rng.r#gen(),
            );
            career.statistics.tally("from-a-mod", JobKind::Taxi).done += 1;
            saved.progress.note_practical(
                LicenceClass::ALL[rng.gen_range(0..5)],
                default(),
                rng.r#gen(),
                rng.r#gen(),
                3.0,
            );
            saved.dossier.ledger.book(
                rng.r#gen(),
                Purpose::Fuel,
                Money(rng.gen_range(-1 << 30..1 << 30)),
            );
        }
        let read = SavedCareer::from_ron(&saved.to_ron()).unwrap();
        assert_eq!(
            (&read.career, &read.progress, read.dossier.ledger.entries()),
            (
                &saved.career,
                &saved.progress,
                saved.dossier.ledger.entries()
            )
        );
        assert_eq!(read.to_ron(), saved.to_ron());
    }
}

#[test]
fn a_save_cut_short_anywhere_falls_back_to_the_backup_and_is_kept() {
    let (home, id, path) = twice_saved();
    let whole = fs::read(&path).unwrap();
    for (count, length) in (1..).zip((0..whole.len() - 1).step_by(97)) {
        fs::write(&path, &whole[..length]).unwrap();
        let opened = SaveSlot::open(&home, &id).unwrap();
        assert_eq!(opened.saved.career.reputation, 1);
        assert!(opened.damage.unwrap().contains("is damaged"));
        assert_eq!(
            fs::read(path.with_file_name(format!("damaged-{count}.ron"))).unwrap(),
            whole[..length]
        );
    }
}

#[test]
fn a_changed_figure_in_the_ledger_is_found_out_and_never_becomes_the_backup() {
    let (home, id, path) = twice_saved();
    fs::write(
        &path,
        fs::read_to_string(&path)
            .unwrap()
            .replace("amount: 30000", "amount: 90000"),
    )
    .unwrap();
    let mut opened = SaveSlot::open(&home, &id).unwrap();
    assert!(opened.damage.unwrap().contains("does not add up"));
    opened.slot.store(&with_reputation(3)).unwrap();
    let backup =
        SavedCareer::from_ron(&fs::read_to_string(path.with_file_name("backup.ron")).unwrap())
            .unwrap();
    assert_eq!(backup.career.reputation, 1);
}

#[test]
fn a_newer_format_is_refused_and_left_untouched() {
    let (home, id, path) = twice_saved();
    let newer = "(format: 99, in a syntax yet to be invented";
    fs::write(&path, newer).unwrap();
    assert!(
        SaveSlot::open(&home, &id)
            .unwrap_err()
            .to_string()
            .contains("format 99")
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    assert_ne!(SaveSlot::create(&home, "Ada").id(), id);
}

#[test]
fn two_copies_cannot_overwrite_each_other() {
    let (home, id, path) = twice_saved();
    let mut first = SaveSlot::open(&home, &id).unwrap().slot;
    assert!(
        SaveSlot::open(&home, &id)
            .unwrap_err()
            .to_string()
            .contains("another running copy")
    );
    // As a copy would that got round the lock.
    fs::write(&path, with_reputation(7).to_ron()).unwrap();
    assert!(
        first
            .store(&with_reputation(3))
            .unwrap_err()
            .to_string()
            .contains("changed by something else")
    );
    drop(first);
    assert_eq!(
        SaveSlot::open(&home, &id).unwrap().saved.career.reputation,
        7
    );

    let (mut one, mut other) = (SaveSlot::create(&home, "Bo"), SaveSlot::create(&home, "Bo"));
    one.store(&with_reputation(4)).unwrap();
    assert!(other.store(&with_reputation(5)).is_err());
}

#[test]
fn a_name_cannot_lead_out_of_the_folder_of_careers() {
    let home = Home::throwaway().unwrap();
    for name in ["../../x", "", "CON", "a/b\\c:", &"é".repeat(500)] {
        let mut slot = SaveSlot::create(&home, name);
        slot.store(&fresh()).unwrap();
        assert_eq!(
            slot.path().parent().unwrap().parent().unwrap(),
            home.path().join("careers")
        );
    }
    assert_eq!(profiles(&home).len(), 5);
}

#[test]
fn every_pack_has_terms_with_every_kind_of_job() {
    let content = Content::shipped();
    for pack in pack_ids(&content) {
        let terms = CareerTerms::load(&content, &pack).unwrap();
        assert_eq!(
            terms
                .work
                .iter()
                .map(|work| work.kind)
                .collect::<BTreeSet<_>>()
                .len(),
            8
        );
    }
}

#[test]
fn a_mod_s_mistake_is_located() {
    let folder = Home::throwaway().unwrap();
    let write = |name: &str, text: &str| {
        giveway_assets::write_atomically(folder.path().join(name), text).unwrap()
    };
    write(
        "mod.ron",
        r#"(format: 1, id: "fares", version: "1", name: "Fares")"#,
    );
    write(
        "packs/gb/career.ron",
        "(work: [\n(id: \"taxi\", per_km: -1),\n(id: \"bus\", vehicle: \"buss\")])",
    );
    let content = Content::with_mods(&[folder.path().to_owned()]).unwrap();
    let faults: Vec<String> = CareerTerms::load(&content, "gb")
        .unwrap_err()
        .iter()
        .map(|fault| fault.summary())
        .collect();
    assert!(
        faults[0].contains("career.ron:2:") && faults[0].contains("work.taxi.per_km"),
        "{faults:?}"
    );
    assert!(
        faults[1].contains("career.ron:3:") && faults[1].contains("`bus`"),
        "{faults:?}"
    );
}

#[test]
fn points_and_claims_raise_the_premium_and_a_ban_is_charged_as_three_days() {
    let (terms, mut saved) = (
        CareerTerms::load(&Content::shipped(), "gb").unwrap(),
        fresh(),
    );
    let (career, dossier) = (&mut saved.career, &mut saved.dossier);
    career.garage.add(Garage::showroom("hatch", Tenure::Owned));
    career.debt = Money(100_000);
    assert_eq!(
        career.settle_days(&mut dossier.ledger, &dossier.record, 0.9, &terms),
        None
    );
    assert_eq!(
        career.settle_days(&mut dossier.ledger, &dossier.record, 1.1, &terms),
        Some(Money(1400 + 1500))
    );
    assert_eq!(
        career.settle_days(&mut dossier.ledger, &dossier.record, 184.0, &terms),
        Some(Money(3 * 2900))
    );
    let clean = career.risk(&dossier.record, 184.0, &terms);
    let penalty = giveway_rules::Penalty {
        fine: 100.0,
        points: 3,
        ban_days: 0,
        court: false,
        course: false,
    };
    dossier
        .record
        .endorse(giveway_rules::TicketId(0), &penalty, 184.0, &default());
    let endorsed = career.risk(&dossier.record, 184.0, &terms);
    career.claims = 1;
    assert!(clean < endorsed && endorsed < career.risk(&dossier.record, 184.0, &terms));
}

#[test]
fn all_that_the_terms_name_has_its_words_in_each_language() {
    let content = Content::shipped();
    let terms = CareerTerms::load(&content, "gb").unwrap();
    let mut ids = Vec::new();
    macro_rules! named {
        ($($pattern:literal: $list:expr),+) => {$(ids.extend($list.iter().map(|it| format!($pattern, it.id)));)+};
    }
    named!("work-{}": terms.work, "contract-{}": terms.contracts, "shift-{}": terms.shifts, "brakes-{}": terms.brakes);
    named!("chapter-{}": terms.chapters, "chapter-{}-opening": terms.chapters, "milestone-{}": terms.milestones);
    named!("paint-{}": terms.paints, "past-{}": terms.dealer.pasts, "plea-{}": terms.court.pleas, "plea-{}-help": terms.court.pleas);
    named!("premises-{}": terms.firm.premises, "habit-{}": terms.firm.habits, "training-{}-help": terms.firm.training);
    named!("milestone-{}-advice": Vec::from_iter(terms.milestones.iter().filter(|it| it.chapter.is_some())));
    named!("client-{}-1": terms.clients, "client-{}-2": terms.clients);
    ids.extend(
        terms
            .work
            .iter()
            .flat_map(|work| &work.goods)
            .map(|goods| format!("goods-{goods}")),
    );
    let of_habits = terms.firm.habits.iter().flat_map(|habit| &habit.offences);
    let rules = of_habits.chain(terms.court.pleas.iter().flat_map(|plea| &plea.rules));
    ids.extend(rules.map(|rule| format!("offence-{rule}")));
    for language in ["en", "de"] {
        let text = giveway_rules::pack_file::wording(&content, "gb", language).unwrap();
        assert_eq!(
            Vec::from_iter(ids.iter().filter(|id| !text.has(id))),
            [""; 0],
            "{language}"
        );
    }
}
