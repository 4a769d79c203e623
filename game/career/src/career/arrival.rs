//! Putting a saved career into a world, with stand-ins for whatever is no longer installed.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::{Content, Result};
use giveway_rules::{Law, RulePack};
use giveway_sim::{ActiveTown, Clock};
use giveway_vehicle::VehicleSheet;

use super::office::Workplace;
use super::save::Saver;
use super::{Autoplay, CareerTerms, SaveSlot, SavedCareer, Tenure};
use crate::{DEFAULT_PACK, DEFAULT_TOWN, DriveOptions, PreparedDrive};

/// Something that a save names and that cannot be loaded. The save keeps it, for when it is back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Missing {
    /// The town with this id or file; the default one stands in.
    Town(String),
    /// The pack with this id; the default one stands in.
    Pack(String),
    /// The vehicle with this id, which stays in the garage.
    Vehicle(String),
}

impl std::fmt::Display for Missing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Town(town) => write!(f, "the town {town}"),
            Self::Pack(pack) => write!(f, "the pack `{pack}`"),
            Self::Vehicle(vehicle) => write!(f, "the vehicle `{vehicle}`"),
        }
    }
}

/// A career that is ready to go on.
pub(crate) struct Arrival {
    saved: SavedCareer,
    slot: Option<SaveSlot>,
    workplace: Workplace,
    is_played_by_autopilot: bool,
}

impl PreparedDrive {
    /// The drive in which a career goes on, saving itself to `slot`. Of `seat` it takes the gearbox, assists and driver.
    pub fn for_career(
        content: &Content,
        saved: SavedCareer,
        slot: Option<SaveSlot>,
        seat: &DriveOptions,
        progress: &dyn Fn(f32),
    ) -> Result<Self> {
        let career = &saved.career;
        // A career that has never been played has nothing to keep, so its fault is worth hearing of.
        let is_new = career.places.is_empty();
        let mut missing = Vec::new();
        let pack = match RulePack::load(content, &career.pack) {
            Err(_) if !is_new => {
                missing.push(Missing::Pack(career.pack.clone()));
                RulePack::load(content, DEFAULT_PACK)?
            }
            loaded => loaded?,
        };
        let load_town = |id: &str| {
            giveway_roads::Town::load(content, id, &pack.code, progress)
                .map(|town| (id.to_owned(), town))
        };
        let (town_id, town) = match load_town(&career.town) {
            Err(_) if !is_new => {
                missing.push(Missing::Town(career.town.clone()));
                load_town(DEFAULT_TOWN)?
            }
            loaded => loaded?,
        };
        let pack = Arc::new(pack);
        let mut arrival = Arrival::new(content, saved, slot, &pack, town_id.clone(), missing)?;
        arrival.is_played_by_autopilot = seat.driver.is_some();
        let (career, crowd) = (&arrival.saved.career, arrival.workplace.terms.town);
        let options = DriveOptions {
            start: career.places.get(&town_id).copied(),
            town: town_id,
            pack: pack.id.clone(),
            vehicle: career.garage.driven().model.clone(),
            cars: crowd.cars,
            pedestrians: crowd.pedestrians,
            hazards: if seat.driver.is_some() {
                0.0
            } else {
                crowd.hazards
            },
            hour: career.calendar_h.rem_euclid(24.0) as f32,
            sky: career.sky,
            changing_weather: true,
            seed: career.seed.wrapping_add(career.statistics.played_s as u64),
            gearbox: seat.gearbox,
            assists: seat.assists,
            driver: seat.driver,
            ..default()
        };
        let mut prepared = Self::in_town(content, &options, pack, Arc::new(town))?;
        prepared.career = Some(Box::new(arrival));
        Ok(prepared)
    }
}

/// Makes the running drive a career's, which is not saved.
pub fn start_in_running_world(
    world: &mut World,
    content: &Content,
    saved: SavedCareer,
) -> Result<()> {
    let (pack, town) = (
        world.resource::<Law>().pack().clone(),
        saved.career.town.clone(),
    );
    Arrival::new(content, saved, None, &pack, town, Vec::new()).map(|arrival| arrival.arrive(world))
}

impl Arrival {
    fn new(
        content: &Content,
        mut saved: SavedCareer,
        slot: Option<SaveSlot>,
        pack: &Arc<RulePack>,
        town: String,
        mut missing: Vec<Missing>,
    ) -> Result<Self> {
        let terms = CareerTerms::load(content, &pack.id)?;
        VehicleSheet::load(content, &terms.start.vehicle)?;
        let load =
            |id: String| Some((id.clone(), Arc::new(VehicleSheet::load(content, &id).ok()?)));
        let sheets: BTreeMap<_, _> = content
            .ids("vehicles")
            .into_iter()
            .filter_map(load)
            .collect();
        let career = &mut saved.career;
        let is_lost = |model: &String| !sheets.contains_key(model);
        for car in career
            .garage
            .cars_mut()
            .iter_mut()
            .filter(|car| is_lost(&car.model))
        {
            match car.tenure {
                Tenure::Lent => car.model.clone_from(&terms.start.vehicle),
                _ => missing.push(Missing::Vehicle(car.model.clone())),
            }
        }
        // A job that cannot go on is called off, through no fault of the driver's.
        career.job.take_if(|job| {
            terms.work(&job.offer.work).is_none()
                || job.offer.calls.is_empty()
                || town != career.town
                || is_lost(&career.garage.driven().model)
        });
        if career.job.is_none() {
            career.garage.hand_back();
        }
        if is_lost(&career.garage.driven().model) {
            career.garage.choose(career.garage.lent().id);
        }
        let workplace = Workplace {
            content: content.clone(),
            terms: Arc::new(terms),
            sheets,
            town,
            missing,
            watch: default(),
            board: default(),
            errand: None,
            appointment: None,
            syllabus: Arc::new(crate::school::Syllabus::load(content, &pack.id)?),
            theory: Arc::new(crate::theory::Theory::load(
                content,
                pack.clone(),
                &giveway_assets::Text::new(content, "en")?,
            )?),
            exercises: crate::practice::Exercises::load(content, &pack.id)?,
            returns_to: None,
            is_worth_saving: true,
        };
        Ok(Self {
            saved,
            slot,
            workplace,
            is_played_by_autopilot: false,
        })
    }

    pub(crate) fn arrive(self, world: &mut World) {
        let Self {
            saved:
                SavedCareer {
                    mut career,
                    mut dossier,
                    progress,
                    ..
                },
            slot,
            workplace,
            is_played_by_autopilot,
        } = self;
        world.resource_mut::<Clock>().calendar_h = career.calendar_h;
        let town = world.resource::<ActiveTown>();
        if career
            .job
            .take_if(|job| job.offer.calls.iter().any(|call| call.kerb(town).is_none()))
            .is_some()
        {
            career.garage.hand_back();
        }
        dossier.resume(career.calendar_h / 24.0, |ticket| {
            slot.as_ref()?.clip(ticket)
        });
        dossier.entitlement = Some(crate::enforcement::Entitlement::Supervised);
        if let Some(slot) = slot {
            world.insert_resource(Saver::new(slot));
        }
        if is_played_by_autopilot {
            world.init_resource::<Autoplay>();
        }
        world.insert_resource(career);
        world.insert_resource(dossier);
        world.insert_resource(progress);
        world.insert_resource(workplace);
    }
}
