//! Chapters and their milestones.

use giveway_drive::Purpose;
use giveway_school::LicenceClass;

use crate::order::require;
use crate::{CareerNews, Chapter, Feat, Milestone, Office, Refusal};

impl Office<'_, '_> {
    /// How much of a feat has been done, and how much it takes.
    pub fn count(&self, feat: Feat) -> (u32, u32) {
        let (career, statistics) = (&self.career, &self.career.statistics);
        let (done, needed) = match feat {
            Feat::Theory => (self.has_passed_theory().into(), 1),
            Feat::Licence(class) => (self.progress.holds(class).into(), 1),
            Feat::LicenceYears(count) => {
                // A licence whose test is not on record is an old one.
                let years = self
                    .dossier
                    .record
                    .licence_years(self.day())
                    .unwrap_or(f32::MAX);
                (
                    years as u32 * u32::from(self.progress.holds(LicenceClass::Car)),
                    count,
                )
            }
            Feat::Jobs(count) => (statistics.jobs_done(), count),
            Feat::Kinds(count) => (statistics.kinds_done(), count),
            Feat::CleanJobs(count) => (career.clean_jobs, count),
            Feat::Reputation(count) => (career.reputation, count),
            Feat::Regulars(count) => (career.clientele.regulars().count() as u32, count),
            Feat::Vehicles(count) => (career.garage.owned() as u32, count),
            Feat::Staff(count) => (career.firm.staff.len() as u32, count),
            Feat::Kilometres(count) => ((statistics.distance_m / 1000.0) as u32, count),
            // Whoever has passed without them needs no lessons.
            Feat::Done(crate::Deed::Lesson, count) if self.progress.holds(LicenceClass::Car) => {
                (count, count)
            }
            Feat::Done(deed, count) => (statistics.deeds(deed), count),
        };
        (done.min(needed), needed)
    }

    fn has_done(&self, feat: Feat) -> bool {
        let (done, needed) = self.count(feat);
        done == needed
    }

    /// The chapter that the driver is in, and its number from 0.
    pub fn chapter(&self) -> Option<(usize, &Chapter)> {
        let mut chapters = self.terms().chapters.iter().enumerate();
        let own = (chapters.clone())
            .find(|(_, chapter)| Some(&chapter.id) == self.career.chapter.as_ref());
        own.or_else(|| {
            chapters.rfind(|(_, chapter)| chapter.fits.iter().all(|feat| self.has_done(*feat)))
        })
    }

    /// Whether the story has come to a chapter. One that does not exist holds nothing back.
    pub fn require_chapter(&self, id: Option<&str>) -> Result<(), Refusal> {
        let wanted =
            (self.terms().chapters.iter()).position(|chapter| Some(chapter.id.as_str()) == id);
        let own = self.chapter().map_or(0, |(number, _)| number);
        wanted.map_or(Ok(()), |wanted| {
            require(own >= wanted, Refusal::Chapter(wanted))
        })
    }

    /// What is left to do in this chapter, and then what belongs to none.
    pub fn milestones_ahead(&self) -> impl Iterator<Item = &Milestone> {
        let open = |chapter: Option<&Chapter>| {
            let chapter = chapter.map(|chapter| chapter.id.clone());
            // One that was reached in the menus is noted only when the drive goes on.
            self.terms().milestones.iter().filter(move |it| {
                it.chapter == chapter
                    && !self.career.milestones.contains(&it.id)
                    && !self.has_done(it.needs)
            })
        };
        open(self.chapter().map(|(_, chapter)| chapter)).chain(open(None))
    }

    pub(crate) fn follow_the_story(&mut self) {
        let terms = self.place.terms.clone();
        // A career that is new to the story is not paid again for what it has done.
        let is_joining = self.career.chapter.is_none() && self.career.statistics.jobs_done() > 0;
        let mut has_reached_its_own = false;
        for milestone in &terms.milestones {
            if self.has_done(milestone.needs)
                && self.career.milestones.insert(milestone.id.clone())
                && !is_joining
            {
                has_reached_its_own |= milestone.chapter == self.career.chapter;
                self.book(Purpose::Reward, terms.reward(milestone));
                (self.news).send(CareerNews::Milestone(
                    milestone.id.clone(),
                    terms.reward(milestone),
                ));
            }
        }
        let Some((number, _)) = self.chapter() else {
            return;
        };
        let is_under_way = self.career.chapter.as_ref() == Some(&terms.chapters[number].id);
        let is_done = self
            .milestones_ahead()
            .all(|milestone| milestone.chapter.is_none());
        if has_reached_its_own && is_done && number + 1 == terms.chapters.len() {
            self.news.send(CareerNews::Chapter);
        }
        let next = match is_under_way {
            true => (terms.chapters.get(number + 1)).filter(|_| is_done),
            false => terms.chapters.get(number),
        };
        if let Some(chapter) = next {
            self.career.chapter = Some(chapter.id.clone());
            self.career.statistics.meet("chapter", &chapter.id);
            self.news.send(CareerNews::Chapter);
            self.place.is_worth_saving = true;
            if is_under_way {
                self.career.rota.owe(chapter.after_days, &terms.calendar);
            }
        }
    }
}
