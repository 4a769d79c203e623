//! What `career.ron` may not say.

use giveway_assets::{Content, Document, Problems};
use giveway_vehicle::VehicleSheet;

use super::{CareerTerms, JobKind, Work};

/// No sum of money is larger.
const MOST: f64 = 1e6;

struct Checker<'a> {
    document: &'a Document,
    content: &'a Content,
    problems: Problems,
}

pub(super) fn faults(terms: &CareerTerms, document: &Document, content: &Content) -> Problems {
    let mut check = Checker {
        document,
        content,
        problems: Problems::new(),
    };
    check.figures("", &[("price_level", terms.price_level, 0.01, 1000.0)]);
    check.living(terms);
    check.money(terms);
    check.vehicle("start.vehicle", &terms.start.vehicle);
    for work in &terms.work {
        check.work(work);
    }
    for model in &terms.dealer.models {
        check.figures(
            &format!("dealer.models.{}.", model.id),
            &[("price", model.price, 1.0, MOST)],
        );
        check.vehicle(&format!("dealer.models.{}.id", model.id), &model.id);
    }
    for set in &terms.tyres {
        let figures = [
            ("grip", set.grip.into(), 0.5, 1.5),
            (
                "rolling_resistance",
                set.rolling_resistance.into(),
                0.5,
                2.0,
            ),
            ("life", set.life.into(), 0.1, 10.0),
            ("price", set.price, 0.0, MOST),
        ];
        check.figures(&format!("tyres.{}.", set.id), &figures);
    }
    for milestone in &terms.milestones {
        check.figures(
            &format!("milestones.{}.", milestone.id),
            &[("reward", milestone.reward, 0.0, MOST)],
        );
    }
    check.that(
        "tyres",
        !terms.tyres.is_empty(),
        "there must be at least one kind of tyre",
    );
    check.problems
}

impl Checker<'_> {
    fn that(&mut self, path: &str, holds: bool, message: impl Into<String>) {
        if !holds {
            self.problems.push(self.document.problem_at(path, message));
        }
    }

    /// Each figure with its name, and the least and most that it may be.
    fn figures(&mut self, under: &str, figures: &[(&str, f64, f64, f64)]) {
        for (name, value, least, most) in figures {
            let path = format!("{under}{name}");
            self.that(
                &path,
                (least..=most).contains(&value),
                format!("`{path}` must be from {least} to {most}"),
            );
        }
    }

    /// A mod that removes a shipped vehicle should not have to remove it from here too.
    fn vehicle(&mut self, path: &str, id: &str) {
        let known = self.content.ids("vehicles");
        let matters = path == "start.vehicle" || self.document.location_of(path).mod_id().is_some();
        if matters && !known.iter().any(|known| known == id) {
            let problem = self
                .document
                .problem_at(path, format!("there is no vehicle `{id}`"));
            self.problems.push(problem.with_suggestion(id, &known));
        }
    }

    fn living(&mut self, terms: &CareerTerms) {
        let CareerTerms {
            start,
            town,
            pay,
            rest,
            ..
        } = terms;
        self.figures(
            "start.",
            &[
                ("funds", start.funds, 0.0, MOST),
                ("hour", start.hour.into(), 0.0, 24.0),
                ("fuel_share", start.fuel_share.into(), 0.1, 1.0),
            ],
        );
        self.figures(
            "town.",
            &[
                ("cars", town.cars.into(), 0.0, 5000.0),
                ("pedestrians", town.pedestrians.into(), 0.0, 5000.0),
                ("hazards", town.hazards.into(), 0.0, 1.0),
            ],
        );
        self.figures(
            "pay.",
            &[
                ("lender_share", pay.lender_share, 0.0, 0.9),
                ("rush_premium", pay.rush_premium, 0.0, 10.0),
                ("night_premium", pay.night_premium, 0.0, 10.0),
                ("deadline_margin", pay.deadline_margin.into(), 1.2, 10.0),
                ("late_loss", pay.late_loss, 0.0, 1.0),
                ("clean_run_jobs", pay.clean_run_jobs.into(), 1.0, MOST),
                ("clean_run_bonus", pay.clean_run_bonus, 0.0, MOST),
            ],
        );
        for (path, spans) in [
            ("pay.rush_hours", &pay.rush_hours),
            ("pay.night_hours", &pay.night_hours),
        ] {
            let is_span = |(from, to): &(f32, f32)| 0.0 <= *from && from < to && *to <= 24.0;
            self.that(
                path,
                spans.iter().all(is_span),
                "each span must run from an earlier hour to a later one, within 0 to 24",
            );
        }
        self.figures(
            "rest.",
            &[
                ("tiring_s", rest.tiring_s.into(), 600.0, MOST),
                ("sleep_h", rest.sleep_h, 0.0, 24.0),
                ("nap_recovers", rest.nap_recovers.into(), 0.1, 1.0),
            ],
        );
        self.figures("", &[("lesson_fee", terms.lesson_fee, 0.0, MOST)]);
    }

    fn money(&mut self, terms: &CareerTerms) {
        let CareerTerms {
            running,
            insurance,
            bank,
            dealer,
            ..
        } = terms;
        self.figures(
            "running.",
            &[
                ("mileage_factor", running.mileage_factor.into(), 1.0, 30.0),
                ("petrol_per_litre", running.petrol_per_litre, 0.01, MOST),
                ("diesel_per_litre", running.diesel_per_litre, 0.01, MOST),
                ("charge_per_kwh", running.charge_per_kwh, 0.01, MOST),
                ("service_km", running.service_km.into(), 10.0, MOST),
                ("service_share", running.service_share, 0.0, 1.0),
                ("wreck_share", running.wreck_share, 0.0, 1.0),
                ("lent_excess", running.lent_excess, 0.0, MOST),
                ("tow_fee", running.tow_fee, 0.0, MOST),
                ("tuning_fee", running.tuning_fee, 0.0, MOST),
                ("parking_fee", running.parking_fee, 0.0, MOST),
                ("garaging_per_day", running.garaging_per_day, 0.0, MOST),
            ],
        );
        self.figures(
            "insurance.",
            &[
                ("per_day", insurance.per_day, 0.0, MOST),
                (
                    "comprehensive_share_per_day",
                    insurance.comprehensive_share_per_day,
                    0.0,
                    1.0,
                ),
                ("per_point", insurance.per_point, 0.0, 10.0),
                ("per_claim", insurance.per_claim, 0.0, 10.0),
                ("discount_per_job", insurance.discount_per_job, 0.0, 1.0),
                ("most_discount", insurance.most_discount, 0.0, 1.0),
                ("excess", insurance.excess, 0.0, MOST),
                ("uninsured_damages", insurance.uninsured_damages, 0.0, MOST),
            ],
        );
        self.figures(
            "bank.",
            &[
                ("interest_per_day", bank.interest_per_day, 0.0, 1.0),
                ("repayment_share", bank.repayment_share, 0.0, 0.9),
                ("step", bank.step, 1.0, MOST),
                ("credit", bank.credit, 0.0, MOST),
                (
                    "credit_per_reputation",
                    bank.credit_per_reputation,
                    0.0,
                    1000.0,
                ),
            ],
        );
        self.figures(
            "dealer.",
            &[
                ("half_value_km", dealer.half_value_km.into(), 100.0, MOST),
                ("margin", dealer.margin, 0.0, 1.0),
                ("rent_share_per_day", dealer.rent_share_per_day, 0.0, 1.0),
                (
                    "letting_share_per_day",
                    dealer.letting_share_per_day,
                    0.0,
                    1.0,
                ),
                (
                    "letting_km_per_day",
                    dealer.letting_km_per_day.into(),
                    0.0,
                    MOST,
                ),
            ],
        );
    }

    fn work(&mut self, work: &Work) {
        let under = format!("work.{}.", work.id);
        self.figures(
            &under,
            &[
                ("fee", work.fee, 0.0, MOST),
                ("per_km", work.per_km, 0.0, MOST),
                ("per_stop", work.per_stop, 0.0, MOST),
                ("per_waiting_minute", work.per_waiting_minute, 0.0, MOST),
                ("tip_share", work.tip_share, 0.0, 10.0),
                ("stop_s", work.stop_s.into(), 0.0, 120.0),
                (
                    "gentle_mps2",
                    work.gentle_mps2.unwrap_or(1.0).into(),
                    1.0,
                    50.0,
                ),
                ("patience_s", work.patience_s.into(), 10.0, 3600.0),
                ("every_s", work.every_s.into(), 0.0, MOST),
                (
                    "earns_reputation",
                    work.earns_reputation.into(),
                    0.0,
                    1000.0,
                ),
            ],
        );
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
            self.that(
                &path,
                least <= low && low <= high && high <= most,
                format!("`{path}` must be two figures from {least} to {most}, the smaller first"),
            );
        }
        self.that(
            &format!("{under}course"),
            work.course.is_some() == (work.kind == JobKind::TimedRun),
            "a timed run, and nothing else, needs a `course`",
        );
        let path = format!("{under}vehicle");
        work.vehicle.iter().for_each(|id| self.vehicle(&path, id));
        let cannot_tow = |id: &String| {
            VehicleSheet::load(self.content, id).is_ok_and(|sheet| sheet.trailer.is_none())
        };
        if work.kind == JobKind::Freight && work.vehicle.as_ref().is_none_or(cannot_tow) {
            self.that(&path, false, "freight needs a `vehicle` that has a hitch");
        }
    }
}
