//! Putting a saved career into a world.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::{Content, Result, refuse};
use giveway_drive::{DriveOptions, Entitlement, PreparedDrive, installed_vehicles};
use giveway_rules::{Law, RulePack};
use giveway_school::practice::Exercises;
use giveway_school::theory::Theory;
use giveway_school::{Pupil, Syllabus};
use giveway_sim::Clock;
use giveway_vehicle::VehicleSheet;

use crate::missing::{IfMissing, Setting};
use crate::office::Workplace;
use crate::save::Saver;
use crate::{Autoplay, CareerTerms, SaveSlot, SavedCareer};

/// A career that is ready to go on.
struct Arrival {
    saved: SavedCareer,
    slot: Option<SaveSlot>,
    workplace: Workplace,
}

/// The drive in which a career goes on, saving itself to `slot`. Of `seat` it takes the gearbox, assists and driver.
pub fn prepare_career(
    content: &Content,
    mut saved: SavedCareer,
    slot: Option<SaveSlot>,
    if_missing: IfMissing,
    seat: &DriveOptions,
    progress: &dyn Fn(f32),
) -> Result<PreparedDrive> {
    let career = &mut saved.career;
    let is_autopilot = seat.driver.is_some();
    let has_been_played = !career.places.is_empty();
    if is_autopilot && slot.is_some() && has_been_played && !career.belongs_to_autopilot {
        refuse!("an autopilot may play only a copy of a person's career");
    }
    career.belongs_to_autopilot = is_autopilot;
    // A town that cannot be built must not strand the driver, who then stays where they were.
    let builds = |town: &String| {
        let source = (slot.as_ref().and_then(|slot| slot.town_file(town)))
            .map_or(town.clone(), |file| file.display().to_string());
        RulePack::load(content, &career.pack).is_ok_and(|pack| {
            giveway_roads::Town::load(content, &source, &pack.code, &|_| {}).is_ok()
        })
    };
    if let Some(town) = career.moving_to.clone().filter(builds) {
        career.town = town;
    }
    career.moving_to = None;
    let Setting {
        pack,
        town,
        town_source,
    } = Setting::load(content, career, slot.as_ref(), if_missing, progress)?;
    let arrival = Arrival::new(content, saved, slot, &pack)?;
    let (career, crowd) = (&arrival.saved.career, arrival.workplace.terms.town);
    let options = DriveOptions {
        start: career.places.get(&career.town).copied(),
        town: town_source,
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
    let prepared = PreparedDrive::in_town(content, &options, pack, Arc::new(town))?;
    Ok(prepared.with_purpose(|world| arrival.arrive(world)))
}

/// Makes the running drive a career's, which is not saved.
pub fn start_in_running_world(
    world: &mut World,
    content: &Content,
    mut saved: SavedCareer,
) -> Result<()> {
    saved.career.belongs_to_autopilot = false;
    let pack = world.resource::<Law>().pack().clone();
    Arrival::new(content, saved, None, &pack).map(|arrival| arrival.arrive(world))
}

impl Arrival {
    fn new(
        content: &Content,
        saved: SavedCareer,
        slot: Option<SaveSlot>,
        pack: &Arc<RulePack>,
    ) -> Result<Self> {
        let terms = CareerTerms::load(content, &pack.id)?;
        VehicleSheet::load(content, &terms.start.vehicle)?;
        let workplace = Workplace {
            content: content.clone(),
            text: giveway_assets::Text::new(content, "en")?,
            terms: Arc::new(terms),
            sheets: installed_vehicles(content).collect(),
            watch: default(),
            board: default(),
            errand: None,
            appointment: None,
            syllabus: Arc::new(Syllabus::load(content, &pack.id)?),
            theory: Arc::new(Theory::load(content, pack.clone(), "en")?),
            exercises: Exercises::load(content, &pack.id)?,
            returns_to: None,
            walker: None,
            clips: Vec::new(),
            closed: None,
            test_drive: None,
            tuition: None,
            colleagues: default(),
            is_worth_saving: true,
        };
        Ok(Self {
            saved,
            slot,
            workplace,
        })
    }

    fn arrive(self, world: &mut World) {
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
        } = self;
        let mut clock = world.resource_mut::<Clock>();
        (clock.calendar_h, clock.calendar_rate) =
            (career.calendar_h, workplace.terms.calendar.rate);
        // A lesson, a test or a test drive that was left is over.
        if career.job.is_none() {
            career.garage.hand_back();
        }
        dossier.resume(career.calendar_h / 24.0);
        dossier.entitlement = Some(Entitlement::Supervised);
        if let Some(slot) = slot {
            world.insert_resource(Saver::new(slot));
        }
        if career.belongs_to_autopilot {
            world.init_resource::<Autoplay>();
        }
        world.insert_resource(career);
        world.insert_resource(dossier);
        Pupil::step_aside(world, progress);
        world.insert_resource(workplace);
    }
}
