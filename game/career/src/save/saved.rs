//! The format of a saved career, and the checks on one that is read.

use bevy::prelude::*;
use giveway_assets::{Content, Problem, Result, stated_format};
use giveway_drive::{Dossier, Money, Purpose};
use giveway_rules::RulePack;
use giveway_school::{LicenceClass, Progress};
use giveway_vehicle::Gearbox;
use serde::{Deserialize, Serialize};

use crate::{Career, CareerTerms, Garage};

/// The version of the format that this build writes, and the newest that it reads.
const FORMAT: u32 = 3;

/// Everything that there is to a career.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedCareer {
    format: u32,
    /// What the ledger added up to when it was written, so that a damaged entry is found out.
    balance: Money,
    /// The driver, their vehicles and their work.
    pub career: Career,
    /// Their account, record and tickets.
    pub dossier: Dossier,
    /// Their licences.
    pub progress: Progress,
}

/// Why a file is not a career that can be played.
#[derive(Debug)]
pub(super) enum Unreadable {
    Newer(u64),
    Damaged(String),
}

impl SavedCareer {
    /// A learner with a lent car and a few hundred in the bank.
    pub fn new(content: &Content, name: &str, town: &str, pack: &str, seed: u64) -> Result<Self> {
        let pack = RulePack::load(content, pack)?.id;
        let terms = CareerTerms::load(content, &pack)?;
        // The game may next be started from another folder.
        let file = std::path::absolute(town)
            .ok()
            .filter(|path| path.is_file() && !content.has(&format!("towns/{town}.ron")));
        let career = Career {
            name: name.to_owned(),
            town: file.map_or_else(|| town.to_owned(), |path| path.display().to_string()),
            pack,
            seed,
            garage: Garage::new(&terms.start.vehicle, terms.start.fuel_share),
            calendar_h: terms.start.hour.into(),
            cover: default(),
            debt: Money(0),
            reputation: 0,
            fatigue: 0.0,
            clean_jobs: 0,
            claims: 0,
            job: None,
            slip: None,
            milestones: default(),
            statistics: default(),
            sky: default(),
            places: default(),
            jobs_since_claim: 0,
            tickets_counted: 0,
            offers_drawn: 0,
            sold: Vec::new(),
            settled_day: 0,
            has_worked_today: false,
            belongs_to_autopilot: false,
            goes_on_without: default(),
            chapter: None,
            rota: default(),
            contract: None,
            clientele: default(),
            firm: default(),
            pupils: default(),
            moving_to: None,
        };
        let mut dossier = Dossier::default();
        dossier.ledger.book(
            career.calendar_h / 24.0,
            Purpose::Opening,
            terms.money(terms.start.funds),
        );
        Ok(Self::of(career, dossier, default()))
    }

    /// The same driver, having passed the tests for a car with either gearbox.
    pub fn with_car_licence(mut self) -> Self {
        let day = self.career.calendar_h / 24.0;
        self.dossier.record.pass_test(day);
        self.progress.note_theory(&self.career.pack, true, day);
        self.progress
            .note_practical(LicenceClass::Car, Gearbox::Manual, true, day, 0.0);
        self
    }

    /// The running career as it stands.
    pub fn capture(world: &mut World) -> Option<Self> {
        crate::with_office(world, |office| {
            office.note_whereabouts();
            Self::of(
                office.career.clone(),
                office.dossier.clone(),
                office.progress.clone(),
            )
        })
    }

    fn of(career: Career, dossier: Dossier, progress: Progress) -> Self {
        Self {
            format: FORMAT,
            balance: dossier.ledger.balance(),
            career,
            dossier,
            progress,
        }
    }

    /// The text of its file.
    pub fn to_ron(&self) -> String {
        let saved = Self {
            balance: self.dossier.ledger.balance(),
            ..self.clone()
        };
        ron::ser::to_string_pretty(&saved, ron::ser::PrettyConfig::default().depth_limit(4))
            .expect("RON can write every type in a career")
    }

    /// Reads the text of a file.
    pub fn from_ron(text: &str) -> Result<Self> {
        Self::parse(text).map_err(|fault| Problem::new(format!("the career {fault}")).into())
    }

    pub(super) fn parse(text: &str) -> Result<Self, Unreadable> {
        if let Some(format) = stated_format(text).filter(|format| *format > u64::from(FORMAT)) {
            return Err(Unreadable::Newer(format));
        }
        let saved: Self =
            ron::from_str(text).map_err(|cause| Unreadable::Damaged(cause.to_string()))?;
        saved.fault().map_or(Ok(saved), |fault| {
            Err(Unreadable::Damaged(fault.to_owned()))
        })
    }

    /// What no play could have led to.
    fn fault(&self) -> Option<&'static str> {
        let career = &self.career;
        let places_are_sound = career.places.values().all(|place| {
            [place.x_m, place.y_m, place.heading_rad]
                .iter()
                .all(|figure| figure.abs() < 1e6)
        });
        let slip_is_sound = career.slip.iter().all(crate::PaySlip::is_sound);
        match () {
            () if !self.dossier.is_sound() => Some("its account or tickets are impossible"),
            () if self.dossier.ledger.balance() != self.balance => {
                Some("its ledger does not add up to its balance")
            }
            () if !career.garage.is_sound() => Some("its garage is impossible"),
            () if !(career.job.as_ref().is_none_or(crate::Job::is_sound) && slip_is_sound) => {
                Some("its job is impossible")
            }
            () if !career.firm.is_sound() => Some("its firm is impossible"),
            () if !career
                .pupils
                .values()
                .all(|pupil| (0.0..=1.0).contains(&pupil.skill)) =>
            {
                Some("its pupils are impossible")
            }
            () if !career.statistics.is_sound() => Some("its statistics are impossible"),
            () if !(career.debt.is_plausible()
                && career.debt >= Money(0)
                && (0.0..=1.0).contains(&career.fatigue)) =>
            {
                Some("its debt or fatigue is impossible")
            }
            () if !((0.0..1e9).contains(&career.calendar_h) && places_are_sound) => {
                Some("its time or place is impossible")
            }
            () => None,
        }
    }
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Newer(format) => write!(
                f,
                "is in format {format}, and this version of the game reads up to {FORMAT}; update the game to play it"
            ),
            Self::Damaged(cause) => write!(f, "is damaged ({cause})"),
        }
    }
}
