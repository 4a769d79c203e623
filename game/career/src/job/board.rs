//! The job board.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_roads::LaneSpot;
use giveway_rules::Standing;
use giveway_school::LicenceClass;
use giveway_sim::observed;
use giveway_vehicle::VehicleSheet;
use rand::Rng;
use rand::seq::SliceRandom;

use super::dock::rig_length_m;
use super::route::Planner;
use super::{Job, Offer, OfferId};
use crate::order::require;
use crate::{Garage, JobKind, KeptCar, Office, Refusal, Tenure, Work};

/// Offers stand for this long, or until the driver is this far from where they were drawn.
const BOARD_LASTS: (f64, f32) = (300.0, 500.0);
/// A driver who is off the route when taking a job gets this long to join it.
const TO_JOIN_S: f32 = 60.0;
/// New calls keep away from so many of the last.
const CALLS_REMEMBERED: usize = 120;

impl Office<'_, '_> {
    /// Draws the board afresh if it is stale.
    pub fn look_at_board(&mut self) {
        let (now_s, here) = (self.clock.time_s(), self.position());
        if self.career.job.is_some()
            || self.place.board.drawn.is_some_and(|(then_s, there)| {
                now_s < then_s + BOARD_LASTS.0 && here.distance(there) < BOARD_LASTS.1
            })
        {
            return;
        }
        let terms = self.place.terms.clone();
        let mut open = Vec::from_iter(terms.work.iter().filter(|work| self.is_on_offer(work)));
        // What has been promised comes first, and then whatever has been left longest.
        let last_done_s = |work: &Work| {
            let tally = self.career.statistics.jobs.get(&work.id);
            tally.and_then(|tally| tally.last_done_s).unwrap_or(0.0) as u64
        };
        open.sort_by_key(|work| {
            (
                !self.counts_for_contract(&work.id),
                work.kind != JobKind::Lesson,
                last_done_s(work),
            )
        });
        let mut offers = Vec::from_iter(self.follow_on());
        let size = usize::from(terms.pay.board_size);
        let again = open.iter().filter(|work| work.kind != JobKind::TimedRun);
        for work in (open.iter().chain(again.cycle())).take(3 * size) {
            if offers.len() < size {
                offers.extend(self.draw_offer(work, None));
            }
        }
        self.place.board.offers = offers;
        self.place.board.drawn = Some((now_s, here));
    }

    /// What is on the board.
    pub fn offers(&self) -> &[Offer] {
        &self.place.board.offers
    }

    /// The way of an offer from its first call to its last, to be drawn.
    pub fn way_of(&self, offer: &Offer) -> Vec<Vec3> {
        let Some(sheet) = (self.terms().work(&offer.work)).and_then(|work| self.sheet_for(work))
        else {
            return Vec::new();
        };
        let planner = self.planner(&sheet, offer.kind == JobKind::Freight);
        let kerbs = Vec::from_iter(offer.calls.iter().filter_map(|call| call.kerb(&self.town)));
        let leg = |ends: &[LaneSpot]| {
            (self.traffic).way(ends[0], ends[1], planner.length_m, planner.profile)
        };
        kerbs.windows(2).flat_map(leg).collect()
    }

    /// Whether a line of work is open to the driver, and is to be had at this hour.
    pub fn is_on_offer(&self, work: &Work) -> bool {
        self.qualifies_for(work).is_ok() && work.runs_at(self.clock.hour())
    }

    /// More of the job that has just been done well, from where it ended.
    fn follow_on(&mut self) -> Option<Offer> {
        let (terms, (last, kerb)) = (self.place.terms.clone(), self.place.board.lead.take()?);
        let work = terms
            .work(&last.work)
            .filter(|work| self.is_on_offer(work))?;
        let is_still_there = giveway_ai::SatNav::is_beside(kerb, self.user(), &self.town.network);
        let offer = is_still_there.then(|| self.draw_offer(work, Some(kerb)))??;
        Some(Offer {
            link: last.link + 1,
            ..offer
        })
    }

    /// Whether the driver's licence, record and reputation open a line of work.
    pub fn qualifies_for(&self, work: &Work) -> Result<(), Refusal> {
        if work.kind != JobKind::TimedRun {
            require(
                !matches!(self.standing(), Standing::Banned(_)),
                Refusal::Banned,
            )?;
            require(self.is_licensed(), Refusal::Unlicensed(LicenceClass::Car))?;
        }
        self.require_chapter(work.chapter.as_deref())?;
        require(
            self.career.reputation >= work.reputation,
            Refusal::Reputation(work.reputation),
        )?;
        let of_vehicle = work
            .vehicle
            .as_ref()
            .map(|model| {
                self.sheet(model)
                    .map(|sheet| LicenceClass::for_vehicle(sheet))
                    .ok_or(Refusal::Unavailable)
            })
            .transpose()?;
        for class in work.licence.into_iter().chain(of_vehicle) {
            require(self.progress.holds(class), Refusal::Unlicensed(class))?;
        }
        work.most_points.map_or(Ok(()), |most| {
            require(
                self.dossier.record.points(self.day()) <= most,
                Refusal::Points(most),
            )
        })
    }

    /// The vehicle that a line of work would be done in: the driver's, or the one that its employer lends.
    pub(crate) fn vehicle_for(&self, work: &Work) -> KeptCar {
        let kept = self.career.garage.driven();
        let lent = work.vehicle.as_ref().filter(|model| **model != kept.model);
        lent.map_or_else(
            || kept.clone(),
            |model| Garage::showroom(model, Tenure::Borrowed),
        )
    }

    /// Whether a vehicle has the comfort and the emissions that a line of work asks for, and room for a load.
    pub(crate) fn suits(
        &self,
        car: &KeptCar,
        work: &Work,
        load: giveway_vehicle::Payload,
    ) -> Result<(), Refusal> {
        let (terms, sheet) = (
            self.terms(),
            self.sheet(&car.model).ok_or(Refusal::Unavailable)?,
        );
        let trailer = sheet
            .trailer
            .as_ref()
            .filter(|_| work.kind == JobKind::Freight);
        let room_kg =
            sheet.load_space.cargo_kg + trailer.map_or(0.0, |trailer| trailer.load_space.cargo_kg);
        let is_a_car = LicenceClass::for_vehicle(sheet) == LicenceClass::Car;
        require(is_a_car || !work.kind.has_a_client(), Refusal::NotACar)?;
        require(
            load.passengers <= sheet.load_space.passengers,
            Refusal::Seats(load.passengers),
        )?;
        require(
            load.cargo_kg <= room_kg,
            Refusal::Load(load.cargo_kg.ceil() as u32),
        )?;
        require(
            car.comfort(terms) >= work.comfort,
            Refusal::Comfort(work.comfort),
        )?;
        (work.most_co2_g_per_km).map_or(Ok(()), |most| {
            require(
                car.emits_at_most(most, terms),
                Refusal::Emissions(most as u32),
            )
        })
    }

    pub(super) fn sheet_for(&self, work: &Work) -> Option<Arc<VehicleSheet>> {
        self.sheet(
            work.vehicle
                .as_ref()
                .unwrap_or(&self.career.garage.driven().model),
        )
        .cloned()
    }

    fn offer(&self, id: OfferId) -> Option<&Offer> {
        self.offers()
            .iter()
            .chain(self.hail())
            .find(|offer| offer.id == id)
    }

    pub(crate) fn may_take(&self, id: OfferId) -> Result<(), Refusal> {
        self.require_free()?;
        let offer = self.offer(id).ok_or(Refusal::Unavailable)?;
        let work = self.terms().work(&offer.work).ok_or(Refusal::Unavailable)?;
        self.qualifies_for(work)?;
        require(self.career.fatigue < 1.0, Refusal::Tired)?;
        let kept = self.career.garage.driven();
        require(
            self.file(kept).impounded_until_day.is_none(),
            Refusal::Impounded,
        )?;
        let since_s = self
            .career
            .statistics
            .jobs
            .get(&work.id)
            .and_then(|tally| tally.last_done_s)
            .map_or(f64::MAX, |then_s| self.career.statistics.played_s - then_s);
        require(
            since_s >= work.every_s.into(),
            Refusal::Later((f64::from(work.every_s) - since_s).ceil() as u32),
        )?;
        if offer.kind == JobKind::TimedRun {
            return require(self.is_standing(), Refusal::Moving)
                .and(require(kept.fuel_share > 0.0, Refusal::Unfit));
        }
        let own = self.sheet(&kept.model).ok_or(Refusal::Unavailable)?;
        require(
            self.may_drive(own),
            Refusal::Unlicensed(LicenceClass::for_vehicle(own)),
        )?;
        require(self.is_fit(kept), Refusal::Unfit)?;
        let car = self.vehicle_for(work);
        (offer.calls.iter()).try_for_each(|call| self.suits(&car, work, call.payload))
    }

    pub(crate) fn take(&mut self, id: OfferId) {
        let Some(offer) = self.offer(id).cloned() else {
            return;
        };
        self.place.board.clear();
        let first = offer.calls.first().and_then(|call| call.kerb(&self.town));
        let to_first_s = first.map_or(0.0, |first| self.time_to(first));
        let is_timed_run = offer.kind == JobKind::TimedRun;
        self.career.statistics.meet("work", &offer.work);
        if offer.link > 0 {
            self.career.statistics.meet("event", "chain");
        }
        self.career.job = Some(Job {
            twist: self.draw_twist(&offer),
            ..Job::new(offer, to_first_s)
        });
        self.place.clips.clear();
        first.into_iter().for_each(|first| self.guide_to(first));
        if is_timed_run {
            self.start_timed_run();
        }
    }

    /// What a lawful driver is allowed from where the vehicle is to a kerb.
    fn time_to(&self, kerb: LaneSpot) -> f32 {
        /// For a driver whose way is not known.
        const SLOW_MPS: f32 = 2.0;
        let planner = self.planner(&self.car().sheet, false);
        let user = self.user();
        let network = &self.town.network;
        let here = user.on_lane.map(|at| {
            network[at.lane].turn().map_or(
                LaneSpot {
                    lane: at.lane,
                    along_m: at.along_m,
                },
                |turn| LaneSpot {
                    lane: turn.to,
                    along_m: 0.0,
                },
            )
        });
        let journey = here
            .and_then(|here| planner.journey(here, kerb))
            .or_else(|| {
                planner.journey(
                    self.traffic.kerb_near(self.position(), planner.length_m)?,
                    kerb,
                )
            });
        let as_the_crow_flies_m = network[kerb.lane]
            .path
            .position_at(kerb.along_m)
            .distance(user.pose.position);
        TO_JOIN_S
            + journey.map_or(as_the_crow_flies_m / SLOW_MPS, |journey| {
                planner.allowed_s(journey)
            })
    }

    pub(super) fn planner(&self, sheet: &VehicleSheet, is_hitched: bool) -> Planner<'_> {
        let mut user = observed(sheet, default());
        let is_hitched = is_hitched || sheet.standard_trailer().is_some();
        user.hitch(sheet, is_hitched);
        let calls = &self.career.statistics.calls;
        Planner {
            scenery: &self.scenery,
            visited: &calls[calls.len().saturating_sub(CALLS_REMEMBERED)..],
            town: &self.town,
            traffic: &self.traffic,
            length_m: rig_length_m(sheet, is_hitched),
            profile: user.profile(),
            when: self.clock.when(&Default::default()),
            deadline_margin: self.terms().pay.deadline_margin,
        }
    }

    pub(super) fn draw_offer(&mut self, work: &Work, first: Option<LaneSpot>) -> Option<Offer> {
        self.career.offers_drawn = self.career.offers_drawn.wrapping_add(1);
        let id = OfferId(self.career.offers_drawn);
        let mut rng = self.career.dice("jobs", id.0.into());
        let (calls, distance_m) = match work.kind {
            JobKind::TimedRun => self.course(work).map(|_| default())?,
            kind => {
                let mut planner = self.planner(&*self.sheet_for(work)?, kind == JobKind::Freight);
                // The driver has to get to the first call in their own vehicle.
                planner.length_m = planner.length_m.max(self.user().overall_length_m());
                planner.draw(work, self.position(), first, &mut rng)?
            }
        };
        let client = match work.kind {
            JobKind::Lesson => Some(self.draw_pupil(&mut rng)?),
            kind if kind.has_a_client() => {
                self.career.clientele.draw(&self.terms().clients, &mut rng)
            }
            _ => None,
        };
        // Most days are ordinary for most work.
        let want: f64 = self.career.dice(&work.id, self.day() as u64).r#gen();
        let demand = self.terms().pay.most_demand_premium * (3.0 * want - 2.0).max(0.0);
        Some(Offer {
            client,
            goods: work.goods.choose(&mut rng).cloned(),
            demand: (demand * 20.0).round() / 20.0,
            link: 0,
            id,
            work: work.id.clone(),
            kind: work.kind,
            calls,
            distance_m,
            rate: self.terms().rate_at(self.clock.hour()),
        })
    }
}
