//! The end of a job: its pay, its debrief, and what follows from it.

use giveway_drive::{Money, Purpose, Recording};
use giveway_roads::LaneSpot;

use super::{Debrief, Failure, Job, Mishap, PayItem, PaySlip};
use crate::{CareerNews, JobKind, Office, Tenure, Work, Worked};

/// A clip is whole this long after its offence.
const CLIP_ENDS_S: f64 = 3.5;
/// A client who has given so many stars may have more work.
const STARS_FOR_MORE: u8 = 5;

impl Office<'_, '_> {
    /// The replay of an offence in the last job. It is not saved, unless it became a ticket.
    pub fn clip_of(&self, mishap: &Mishap) -> Option<&Recording> {
        let mut clips = self.place.clips.iter();
        clips.find_map(|(t_s, clip)| {
            (*t_s == mishap.t_s && mishap.offence.is_some()).then_some(clip)
        })
    }

    /// Takes the clip of each offence that has played out, or at the job's end of any that is left.
    pub(super) fn keep_clips(&mut self, is_over: bool) {
        let Some(job) = &self.career.job else { return };
        let now_s = self.clock.time_s();
        let is_due = |mishap: &&Mishap| {
            let mut offences = self.law.offences().iter().rev();
            // One from before the career was last opened is in no recording.
            (is_over || now_s > mishap.t_s + CLIP_ENDS_S)
                && offences.any(|it| (it.t_s - mishap.t_s).abs() < 0.01)
        };
        let fresh = (job.debrief.mishaps.iter())
            .filter(|mishap| mishap.offence.is_some() && self.clip_of(mishap).is_none())
            .filter(is_due)
            .filter_map(|mishap| Some((mishap.t_s, self.recorder.clip(mishap.offence.as_ref()?))));
        let fresh = Vec::from_iter(fresh);
        self.place.clips.extend(fresh);
    }

    fn debrief(&self, job: &Job) -> Debrief {
        let (terms, mut debrief) = (self.terms(), job.debrief.clone());
        // An offence may have got worse since it was first seen.
        for stated in debrief
            .mishaps
            .iter_mut()
            .filter_map(|mishap| mishap.offence.as_mut())
        {
            let mut offences = self.law.offences().iter().rev();
            let same =
                offences.find(|it| it.rule == stated.rule && (it.t_s - stated.t_s).abs() < 0.01);
            same.into_iter()
                .for_each(|offence| *stated = offence.statement());
        }
        let flawless = |work: &Work| match work.kind {
            JobKind::TimedRun => self.best_pay(&job.offer),
            _ => (job
                .flawless()
                .pay(work, &self.bargain(&job.offer, work), terms))
            .total(),
        };
        Debrief {
            best_pay: terms.work(&job.offer.work).map_or(Money(0), flawless),
            client: job.offer.client.clone(),
            goods: job.offer.goods.clone(),
            ..debrief
        }
    }

    pub(super) fn finish_job(&mut self, kerb: LaneSpot, work: &Work) {
        let Some(job) = &self.career.job else { return };
        let (offer, terms) = (job.offer.clone(), self.terms());
        let slip = job.pay(work, &self.bargain(&offer, work), terms);
        let leads_on = slip.stars >= STARS_FOR_MORE
            && offer.link < terms.pay.longest_chain
            && work.vehicle.is_none()
            && work.kind != JobKind::Lesson;
        if slip.stars >= STARS_FOR_MORE && work.kind.carries_people() {
            self.remark("thanks");
        }
        self.end_job(slip);
        self.place.board.lead = leads_on.then_some((offer, kerb));
    }

    pub(crate) fn lose_job(&mut self, failure: Failure) {
        if let Some(slip) = self.job().map(|(_, work)| PaySlip::lost(work, failure)) {
            self.end_job(slip);
        }
    }

    pub(crate) fn end_job(&mut self, mut slip: PaySlip) {
        let terms = self.place.terms.clone();
        self.keep_clips(true);
        self.end_twist();
        let Some(job) = self.career.job.take() else {
            return;
        };
        slip.debrief = self.debrief(&job);
        self.hear_review(&job, &slip);
        let (career, is_on_the_road) = (&mut *self.career, job.offer.kind != JobKind::TimedRun);
        if slip.failure.is_none() && is_on_the_road {
            (career.clean_jobs, career.jobs_since_claim) = (
                career.clean_jobs.saturating_add(1),
                career.jobs_since_claim.saturating_add(1),
            );
            career.has_worked_today = true;
            if career.clean_jobs.is_multiple_of(terms.pay.clean_run_jobs) {
                slip.add(PayItem::CleanRecord, terms.money(terms.pay.clean_run_bonus));
            }
        }
        let played_s = career.statistics.played_s;
        let tally = career.statistics.tally(&slip.work, job.offer.kind);
        tally.last_done_s = slip.failure.map_or(Some(played_s), |_| tally.last_done_s);
        match slip.failure {
            Some(Failure::Abandoned) => tally.abandoned += 1,
            Some(_) => tally.failed += 1,
            None => {
                (tally.done, tally.late, tally.stars) = (
                    tally.done + 1,
                    tally.late + u32::from(job.was_late()),
                    tally.stars + u32::from(slip.stars),
                )
            }
        }
        tally.earned = tally.earned + slip.total();
        slip.repaid = slip
            .total()
            .times(terms.bank.repayment_share)
            .min(career.debt)
            .max(Money(0));
        career.debt = career.debt - slip.repaid;
        career.reputation = career.reputation.saturating_add_signed(slip.reputation);
        career.statistics.worked.push(Worked {
            t_s: played_s.round(),
            work: slip.work.clone(),
            vehicle: career.garage.driven().model.clone(),
            took_s: job.took_s.round(),
            pay: slip.total(),
        });
        if slip.failure.is_none() && is_on_the_road {
            career.rota.note_job();
            self.count_for_contract(&slip);
            self.end_lesson(&job);
            self.run_the_firm(job.took_s);
        }
        self.book(Purpose::Wages, slip.total());
        self.book(Purpose::Loan, -slip.repaid);
        if self.career.garage.driven().tenure == Tenure::Borrowed {
            self.book(Purpose::Repairs, -self.repair_bill());
            self.career.garage.hand_back();
        }
        if !is_on_the_road {
            self.end_timed_run();
        }
        self.career.slip = Some(slip);
        self.place.board.clear();
        self.sat_nav.clear();
        self.news.send(CareerNews::JobEnded);
    }
}
