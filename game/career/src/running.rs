//! What time at the wheel does to a career: wear, fatigue, crashes, tickets and days.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_drive::{Bulletin, Entitlement, Money, Purpose, Start, pose_on};
use giveway_rules::Standing;
use giveway_school::LicenceClass;
use giveway_sim::vehicle::VehicleAction;
use giveway_sim::{Collided, TRAFFIC_HZ, TRAFFIC_STEP_S};
use giveway_vehicle::GRAVITY_MPS2;

use crate::watch::{Happenings, Seat};
use crate::{CareerNews, Cover, Office, Tenure};

/// After a crash the passengers judge the driver by who was to blame, and not by the jolt.
const SHAKEN_S: f32 = 4.0;
/// A body follows a jolt in about this time.
const FEEL_S: f32 = 0.25;
const MOVING_MPS: f32 = 0.5;

pub(crate) fn step(
    mut office: Office,
    mut collided: EventReader<Collided>,
    mut bulletins: EventReader<Bulletin>,
) {
    let player = *office.player.1;
    let others: Vec<_> = (collided.read())
        .filter(|hit| hit.user == player || hit.other == Some(player))
        .map(|hit| hit.other)
        .collect();
    let hit_the_client = others
        .iter()
        .flatten()
        .any(|other| office.is_awaited_client(*other));
    for bulletin in bulletins.read() {
        office.hear(bulletin.clone());
    }
    let happenings = office.observe(!others.is_empty(), hit_the_client);
    let distance_m = office.user().speed_mps.abs() * TRAFFIC_STEP_S;
    office.career.statistics.played_s += f64::from(TRAFFIC_STEP_S);
    office.career.statistics.distance_m += f64::from(distance_m);
    if office.user().speed_mps.abs() > MOVING_MPS {
        let statistics = &mut office.career.statistics;
        // A career from before this was noted has driven long since.
        statistics
            .first_drive_s
            .get_or_insert(statistics.played_s * f64::from(statistics.distance_m < 10.0));
    }
    office.wear_the_coat();
    office.seat_the_pupil();
    if !office.is_at_school() && office.take_seat() {
        office.run_vehicle(distance_m);
        office.work(happenings);
        office.notice_arrival();
        office.time_the_test_drive();
    }
    office.time_the_run();
    office.keep_papers();
    if office
        .clock
        .tick()
        .is_multiple_of(office.clock.ticks_per_traffic_step() * u64::from(TRAFFIC_HZ))
    {
        office.keep_the_books();
    }
}

impl Office<'_, '_> {
    fn observe(&mut self, is_hit: bool, hit_the_client: bool) -> Happenings {
        let player = *self.player.1;
        let acceleration_mps2 = self.car().acceleration_mps2() - Vec3::Z * GRAVITY_MPS2;
        let offences = self.law.offences();
        let faults = self.law.at_fault_collisions(player);
        let watch = &mut self.place.watch;
        watch.shaken_s = if is_hit {
            SHAKEN_S
        } else {
            (watch.shaken_s - TRAFFIC_STEP_S).max(0.0)
        };
        watch.felt_mps2 = watch
            .felt_mps2
            .lerp(acceleration_mps2, TRAFFIC_STEP_S / FEEL_S);
        let new_offences = offences
            .iter()
            .skip(std::mem::replace(&mut watch.offences_seen, offences.len()));
        Happenings {
            felt_mps2: watch.felt_mps2 * f32::from(watch.shaken_s == 0.0),
            offences: new_offences
                .filter(|offence| offence.incident.user == player)
                .map(giveway_rules::Offence::statement)
                .collect(),
            caused_a_crash: std::mem::replace(&mut watch.faults_seen, faults) < faults,
            hit_the_client,
        }
    }

    /// Makes the vehicle on the road the one that the garage says, and gives whether it is so already.
    pub(crate) fn take_seat(&mut self) -> bool {
        let (kept, place) = (self.career.garage.driven(), &mut *self.place);
        let on_road = &mut self.player.2;
        match place.watch.seat.as_mut().filter(|seat| seat.car == kept.id) {
            Some(seat) if Arc::ptr_eq(&seat.sheet, &on_road.sheet) => {
                if !std::mem::replace(&mut seat.has_come, true) {
                    kept.write_to(on_road);
                    self.dossier.keep_only_file(&kept.model, kept.file);
                    self.news.send(CareerNews::Seated);
                }
                return true;
            }
            Some(seat) if !seat.has_come => {}
            _ => {
                let sheet = Arc::new(kept.fitted(&place.sheets[&kept.model], &place.terms));
                place.watch.seat = Some(Seat {
                    car: kept.id,
                    sheet: sheet.clone(),
                    has_come: false,
                });
                self.request(VehicleAction::Replace(sheet));
            }
        }
        false
    }

    /// Brings the garage's note of the driven vehicle up to date.
    pub(crate) fn read_vehicle(&mut self) {
        if self.place.watch.is_in(self.career.garage.driven().id) && !self.is_at_school() {
            let kept = self.career.garage.driven_mut();
            kept.read_from(&self.player.2);
            kept.file = self.dossier.vehicle(&kept.model);
        }
    }

    /// The other way round.
    pub(crate) fn write_vehicle(&mut self) {
        let kept = self.career.garage.driven();
        if self.place.watch.is_in(kept.id) {
            kept.write_to(&mut self.player.2);
            self.dossier.keep_only_file(&kept.model, kept.file);
        }
    }

    fn run_vehicle(&mut self, distance_m: f32) {
        let terms = self.place.terms.clone();
        let factor = terms.running.mileage_factor;
        let had = self.career.garage.driven().fuel_share;
        if self.place.watch.shaken_s == 0.0 && !self.is_standing() {
            self.place.watch.repairs_before = self.career.garage.driven().repair_cost(&terms);
        }
        self.read_vehicle();
        let (career, car) = (&mut *self.career, &mut self.player.2);
        let kept = career.garage.driven_mut();
        kept.fuel_share = (had - (had - kept.fuel_share) * factor).clamp(0.0, 1.0);
        car.set_fuel_share(kept.fuel_share);
        if kept.tenure != Tenure::Borrowed && kept.wear_by(distance_m * factor / 1000.0, &terms) {
            kept.write_to(car);
        }
        if distance_m > 0.0 && car.engine_running() {
            career.fatigue = (career.fatigue + TRAFFIC_STEP_S / terms.rest.tiring_s).min(1.0);
        }
        car.set_fatigue(career.fatigue);
    }

    fn hear(&mut self, bulletin: Bulletin) {
        let terms = self.place.terms.clone();
        match bulletin {
            Bulletin::DetailsExchanged(finding)
                if finding.is_at_fault() && self.dossier.insured =>
            {
                (self.career.claims, self.career.jobs_since_claim) =
                    (self.career.claims.saturating_add(1), 0)
            }
            Bulletin::DetailsExchanged(finding) if finding.is_at_fault() => self.book(
                Purpose::Repairs,
                -terms.money(terms.insurance.uninsured_damages),
            ),
            Bulletin::DetailsExchanged(_) => {
                let cost = self.career.garage.driven().repair_cost(&terms);
                let harm = (cost - std::mem::replace(&mut self.place.watch.repairs_before, cost))
                    .min(self.repair_bill());
                if harm > Money(0) {
                    self.book(Purpose::Insurance, harm);
                    self.news.send(CareerNews::Compensated(harm));
                }
            }
            Bulletin::Sanctioned(_) => {
                let kept = 1.0 - terms.pay.reputation_share_per_ban;
                self.career.reputation = (self.career.reputation as f32 * kept) as u32;
                self.career.clientele.forget();
                self.career.statistics.meet("event", "ban");
            }
            Bulletin::Served(_) => {
                self.career.statistics.meet("event", "ticket");
                self.mark_the_operator();
            }
            _ => {}
        }
    }

    /// Tells the law what a check of the driver's documents would find.
    fn keep_papers(&mut self) {
        if matches!(self.standing(), Standing::Withdrawn(_))
            && self.progress.holds(LicenceClass::Car)
            && !self.is_at_school()
        {
            self.progress.withdraw();
        }
        let kept = self.career.garage.driven();
        let is_learning = kept.tenure == Tenure::Lent && !self.progress.holds(LicenceClass::Car);
        let entitlement = match () {
            () if self.may_drive(&self.car().sheet) => Entitlement::Held,
            () if is_learning || self.is_at_school() => Entitlement::Supervised,
            () => Entitlement::Lacking,
        };
        let insured =
            !kept.is_owned() || self.career.cover != Cover::Uninsured || self.is_at_school();
        (self.dossier.entitlement, self.dossier.insured) = (Some(entitlement), insured);
    }

    fn keep_the_books(&mut self) {
        let terms = self.place.terms.clone();
        let day = self.day();
        let tickets = self.dossier.tickets().count() as u32;
        let new_tickets =
            tickets.saturating_sub(std::mem::replace(&mut self.career.tickets_counted, tickets));
        if new_tickets > 0 {
            self.career.reputation = self
                .career
                .reputation
                .saturating_sub(new_tickets.saturating_mul(terms.pay.reputation_per_ticket));
            (self.career.clean_jobs, self.place.is_worth_saving) = (0, true);
        }
        let dossier = &mut *self.dossier;
        if let Some(bills) = self
            .career
            .settle_days(&mut dossier.ledger, &dossier.record, day, &terms)
            .filter(|bills| *bills != Money(0))
        {
            self.news.send(CareerNews::Bills(bills));
        }
        self.mind_the_contract();
        self.follow_the_story();
        self.send_out_the_staff();
        if self.career.statistics.wants_a_sample() {
            let (balance, worth, reputation) =
                (self.balance(), self.worth(), self.career.reputation);
            self.career.statistics.sample(balance, worth, reputation);
        }
    }

    /// Notes the hour, the weather and the place, as a save needs them.
    pub(crate) fn note_whereabouts(&mut self) {
        self.read_vehicle();
        (self.career.calendar_h, self.career.sky) = (self.clock.calendar_h, self.weather.sky);
        let away = self
            .place
            .returns_to
            .map(|kerb| self.town.network[kerb.lane].path.at(kerb.along_m));
        let pose = away.map_or(self.user().pose, pose_on);
        let start = Start::from(pose);
        if pose.position.is_finite() && start.heading_rad.is_finite() {
            let town = self.career.town.clone();
            self.career.places.insert(town, start);
        }
    }
}
