//! What `career.ron` may not say.

use giveway_assets::{Checks, Content, Document, Problems, within};
use giveway_vehicle::VehicleSheet;

use super::{CareerTerms, FirmTerms, JobKind, TwistKind, Work};

/// No sum of money is larger.
const MOST: f64 = 1e6;

pub(super) fn faults(terms: &CareerTerms, document: &Document, content: &Content) -> Problems {
    let (mut all, vehicles) = (Checks::of(document), content.ids("vehicles"));
    let checks = &mut all;
    within!(checks, "", terms, { price_level: 0.01..=1000.0, lesson_fee: 0.0..=MOST });
    check_living(checks, terms);
    check_money(checks, terms);
    check_lists(checks, terms);
    check_firm(checks, &terms.firm);
    check_names(checks, terms, document, content);
    checks.among(
        "start.vehicle",
        ("vehicle", &terms.start.vehicle),
        &vehicles,
    );
    // A mod that removes a shipped vehicle should not have to remove it from here too.
    let check_vehicle = |checks: &mut Checks, path: &str, id: &str| {
        if document.location_of(path).mod_id().is_some() {
            checks.among(path, ("vehicle", id), &vehicles);
        }
    };
    for work in &terms.work {
        check_work(checks, work, content);
        if let Some(id) = &work.vehicle {
            check_vehicle(checks, &format!("work.{}.vehicle", work.id), id);
        }
    }
    for model in &terms.dealer.models {
        let under = format!("dealer.models.{}.", model.id);
        within!(checks, under, model, { price: 1.0..=MOST, comfort: 1.0..=5.0, takings: 0.0..=100.0 });
        checks.within(
            &format!("{under}co2_g_per_km"),
            model.co2_g_per_km.unwrap_or(0.0),
            0.0..=MOST,
        );
        check_vehicle(checks, &format!("{under}id"), &model.id);
    }
    for set in &terms.tyres {
        let under = format!("tyres.{}.", set.id);
        within!(checks, under, set, {
            grip: 0.5..=1.5,
            rolling_resistance: 0.5..=2.0,
            life: 0.1..=10.0,
            price: 0.0..=MOST,
        });
    }
    for milestone in &terms.milestones {
        within!(checks, format!("milestones.{}.", milestone.id), milestone, { reward: 0.0..=MOST });
    }
    let message = "there must be at least one kind of tyre";
    checks.require("tyres", !terms.tyres.is_empty(), message);
    checks.require(
        "brakes",
        !terms.brakes.is_empty(),
        "there must be at least one kind of brake",
    );
    all.problems
}

fn check_living(checks: &mut Checks, terms: &CareerTerms) {
    let (start, town, pay, rest) = (&terms.start, &terms.town, &terms.pay, &terms.rest);
    within!(checks, "start.", start, { funds: 0.0..=MOST, hour: 0.0..=24.0, fuel_share: 0.1..=1.0 });
    within!(checks, "town.", town, { cars: 0.0..=5000.0, pedestrians: 0.0..=5000.0, hazards: 0.0..=1.0 });
    within!(checks, "pay.", pay, {
        lender_share: 0.0..=0.9,
        rush_premium: 0.0..=10.0,
        night_premium: 0.0..=10.0,
        deadline_margin: 1.2..=10.0,
        late_loss: 0.0..=1.0,
        clean_run_jobs: 1.0..=MOST,
        clean_run_bonus: 0.0..=MOST,
        reputation_share_per_ban: 0.0..=1.0,
        board_size: 1.0..=40.0,
        most_demand_premium: 0.0..=10.0,
        chain_premium: 0.0..=10.0,
        regular_premium: 0.0..=10.0,
        premium_per_comfort: 0.0..=0.5,
        clean_co2_g_per_km: 0.0..=MOST,
        clean_premium: 0.0..=10.0,
        livery_premium: 0.0..=10.0,
        bribe_share: 0.0..=10.0,
    });
    check_hours(checks, "pay.rush_hours", &pay.rush_hours);
    check_hours(checks, "pay.night_hours", &pay.night_hours);
    within!(checks, "calendar.", terms.calendar, { rate: 1.0..=100.0, days_between_shifts: 0.0..=3650.0 });
    within!(checks, "rest.", rest, { tiring_s: 600.0..=MOST, sleep_h: 0.0..=24.0, nap_recovers: 0.1..=1.0 });
}

fn check_money(checks: &mut Checks, terms: &CareerTerms) {
    let (running, insurance) = (&terms.running, &terms.insurance);
    let (bank, dealer) = (&terms.bank, &terms.dealer);
    within!(checks, "running.", running, {
        mileage_factor: 1.0..=30.0,
        petrol_per_litre: 0.01..=MOST,
        diesel_per_litre: 0.01..=MOST,
        charge_per_kwh: 0.01..=MOST,
        service_km: 10.0..=MOST,
        service_share: 0.0..=1.0,
        wreck_share: 0.0..=1.0,
        lent_excess: 0.0..=MOST,
        tow_fee: 0.0..=MOST,
        tuning_fee: 0.0..=MOST,
        respray_fee: 0.0..=MOST,
        plate_fee: 0.0..=MOST,
        livery_fee: 0.0..=MOST,
        parking_fee: 0.0..=MOST,
        garaging_per_day: 0.0..=MOST,
    });
    within!(checks, "insurance.", insurance, {
        per_day: 0.0..=MOST,
        comprehensive_share_per_day: 0.0..=1.0,
        per_point: 0.0..=10.0,
        per_claim: 0.0..=10.0,
        discount_per_job: 0.0..=1.0,
        most_discount: 0.0..=1.0,
        excess: 0.0..=MOST,
        uninsured_damages: 0.0..=MOST,
    });
    within!(checks, "bank.", bank, {
        interest_per_day: 0.0..=1.0,
        repayment_share: 0.0..=0.9,
        step: 1.0..=MOST,
        credit: 0.0..=MOST,
        credit_per_reputation: 0.0..=1000.0,
    });
    within!(checks, "dealer.", dealer, {
        half_value_km: 100.0..=MOST,
        margin: 0.0..=1.0,
        test_drive_s: 10.0..=3600.0,
        rent_share_per_day: 0.0..=1.0,
        letting_share_per_day: 0.0..=1.0,
        letting_km_per_day: 0.0..=MOST,
    });
}

fn check_work(checks: &mut Checks, work: &Work, content: &Content) {
    let under = format!("work.{}.", work.id);
    within!(checks, under, work, {
        fee: 0.0..=MOST,
        per_km: 0.0..=MOST,
        per_stop: 0.0..=MOST,
        per_waiting_minute: 0.0..=MOST,
        tip_share: 0.0..=10.0,
        stop_s: 0.0..=120.0,
    });
    check_hours(checks, &format!("{under}hours"), &work.hours);
    within!(checks, under, work, { comfort: 0.0..=5.0 });
    checks.within(
        &format!("{under}most_co2_g_per_km"),
        work.most_co2_g_per_km.unwrap_or(0.0),
        0.0..=MOST,
    );
    let gentle_mps2 = work.gentle_mps2.unwrap_or(1.0);
    checks.within(&format!("{under}gentle_mps2"), gentle_mps2, 1.0..=50.0);
    within!(checks, under, work, {
        patience_s: 10.0..=3600.0,
        every_s: 0.0..=MOST,
        earns_reputation: 0.0..=1000.0,
    });
    let shortest_leg_m = if work.kind == JobKind::TimedRun {
        0.0
    } else {
        100.0
    };
    for (name, (low, high), least, most) in [
        (
            "stops",
            (work.stops.0.into(), work.stops.1.into()),
            1.0,
            20.0,
        ),
        ("leg_m", work.leg_m, shortest_leg_m, 50_000.0),
        (
            "passengers",
            (work.passengers.0.into(), work.passengers.1.into()),
            0.0,
            255.0,
        ),
        ("cargo_kg", work.cargo_kg, 0.0, 50_000.0),
    ] {
        let path = format!("{under}{name}");
        checks.require(
            &path,
            least <= low && low <= high && high <= most,
            format!("`{path}` must be two figures from {least} to {most}, the smaller first"),
        );
    }
    checks.require(
        &format!("{under}course"),
        work.course.is_some() == (work.kind == JobKind::TimedRun),
        "a timed run, and nothing else, needs a `course`",
    );
    let path = format!("{under}vehicle");
    let cannot_tow =
        |id: &String| VehicleSheet::load(content, id).is_ok_and(|sheet| sheet.trailer.is_none());
    if work.kind == JobKind::Freight && work.vehicle.as_ref().is_none_or(cannot_tow) {
        checks.require(&path, false, "freight needs a `vehicle` that has a hitch");
    }
}

fn check_hours(checks: &mut Checks, path: &str, spans: &[(f32, f32)]) {
    let is_span = |(from, to): &(f32, f32)| 0.0 <= *from && from < to && *to <= 24.0;
    let message = "each span must run from an earlier hour to a later one, within 0 to 24";
    checks.require(path, spans.iter().all(is_span), message);
}

/// Checks the ranges of the fields of each entry in a list.
macro_rules! each_within {
    ($checks:expr, $path:literal, $list:expr, $ranges:tt) => {
        for entry in &$list {
            within!($checks, format!("{}.{}.", $path, entry.id), entry, $ranges);
        }
    };
}

fn check_lists(checks: &mut Checks, terms: &CareerTerms) {
    let teaching = &terms.teaching;
    each_within!(checks, "twists", terms.twists, { chance: 0.0..=1.0 });
    each_within!(checks, "contracts", terms.contracts, { jobs: 1.0..=100.0, jobs_a_day: 1.0..=100.0, bonus: 0.0..=MOST });
    each_within!(checks, "clients", terms.clients, { tolerance: 0.5..=3.0, tips: 0.0..=10.0 });
    each_within!(checks, "teaching.pupils", teaching.pupils, { tolerance: 0.5..=3.0, tips: 0.0..=10.0 });
    each_within!(checks, "shifts", terms.shifts, { hour: 0.0..=24.0 });
    each_within!(checks, "chapters", terms.chapters, { after_days: 0.0..=3650.0 });
    each_within!(checks, "brakes", terms.brakes, { torque: 0.3..=2.0 });
    each_within!(checks, "paints", terms.paints, { colour: 0.0..=f64::from(0xff_ffff) });
    each_within!(checks, "dealer.pasts", terms.dealer.pasts, { value: 0.1..=10.0, breakdowns: 0.0..=20.0 });
    each_within!(checks, "court.pleas", terms.court.pleas, { relief: 0.0..=1.0 });
    within!(checks, "court.", terms.court, { costs_share: 0.0..=9.0 });
    within!(checks, "teaching.", teaching, { skill_per_lesson: 0.0..=1.0, skill_per_correction: 0.0..=1.0, name_premium: 0.0..=1.0 });
    for licence in &terms.licences {
        checks.within(
            &format!("licences.{}.minutes", licence.id),
            licence.minutes.unwrap_or(1.0),
            1.0..=60.0,
        );
    }
    for set in &terms.brakes {
        checks.within(
            &format!("brakes.{}.price", set.id),
            set.price.unwrap_or(0.0),
            0.0..=MOST,
        );
    }
    for contract in &terms.contracts {
        let most = u32::from(contract.jobs_a_day) * (u32::from(contract.days) + 1);
        let path = format!("contracts.{}.jobs", contract.id);
        checks.require(
            &path,
            u32::from(contract.jobs) <= most,
            format!("no more than {most} jobs can count in its days"),
        );
    }
    let (low, high) = teaching.first_skill;
    let message = "it must be two figures from 0 to 1, the smaller first";
    checks.require(
        "teaching.first_skill",
        0.0 <= low && low <= high && high <= 1.0,
        message,
    );
    let are_chances = (teaching.pass_chances.iter()).all(|chance| (0.0..=1.0).contains(chance));
    checks.require(
        "teaching.pass_chances",
        are_chances,
        "each must be from 0 to 1",
    );
}

fn check_firm(checks: &mut Checks, firm: &FirmTerms) {
    within!(checks, "firm.", firm, {
        takings_per_hour: 0.0..=MOST,
        km_per_hour: 0.0..=1000.0,
        crowding: 0.1..=1.0,
        hiring_fee: 0.0..=MOST,
        branch_price: 0.0..=MOST,
        fare_between_towns: 0.0..=MOST,
        fine: 0.0..=MOST,
        most_marks: 1.0..=100.0,
    });
    each_within!(checks, "firm.premises", firm.premises, { price: 0.0..=MOST, rent_per_day: 0.0..=MOST });
    each_within!(checks, "firm.applicants", firm.applicants, { wage_per_hour: 0.0..=MOST });
    each_within!(checks, "firm.habits", firm.habits, { takings: 0.0..=10.0, tickets_per_hour: 0.0..=10.0 });
    each_within!(checks, "firm.training", firm.training, { price: 0.0..=MOST, takings: 0.0..=10.0, tickets: 0.0..=10.0 });
}

/// What a mod refers to must exist. One that removes something shipped need not remove all that refers to it.
fn check_names(checks: &mut Checks, terms: &CareerTerms, document: &Document, content: &Content) {
    fn ids<T>(list: &[T], id: impl Fn(&T) -> &String) -> Vec<String> {
        list.iter().map(id).cloned().collect()
    }
    let mut refer = |path: String, kind: &str, id: Option<&String>, known: Vec<String>| {
        if let Some(id) = id.filter(|_| document.location_of(&path).mod_id().is_some()) {
            checks.among(&path, (kind, id), &known);
        }
    };
    let chapters = || ids(&terms.chapters, |it| &it.id);
    refer(
        "firm.chapter".into(),
        "chapter",
        Some(&terms.firm.chapter),
        chapters(),
    );
    for work in &terms.work {
        refer(
            format!("work.{}.chapter", work.id),
            "chapter",
            work.chapter.as_ref(),
            chapters(),
        );
    }
    for it in &terms.milestones {
        refer(
            format!("milestones.{}.chapter", it.id),
            "chapter",
            it.chapter.as_ref(),
            chapters(),
        );
    }
    for it in &terms.contracts {
        refer(
            format!("contracts.{}.work", it.id),
            "line of work",
            Some(&it.work),
            ids(&terms.work, |it| &it.id),
        );
    }
    for it in &terms.dealer.pasts {
        refer(
            format!("dealer.pasts.{}.brakes", it.id),
            "kind of brake",
            it.brakes.as_ref(),
            ids(&terms.brakes, |it| &it.id),
        );
    }
    for it in &terms.firm.applicants {
        refer(
            format!("firm.applicants.{}.habit", it.id),
            "habit",
            Some(&it.habit),
            ids(&terms.firm.habits, |it| &it.id),
        );
    }
    for it in &terms.twists {
        if let TwistKind::Hazard(id) = &it.kind {
            refer(
                format!("twists.{}.kind", it.id),
                "scenario",
                Some(id),
                content.ids("scenarios"),
            );
        }
    }
}
