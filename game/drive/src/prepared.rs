//! Loading a drive and starting it.

use std::sync::Arc;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use giveway_ai::{Autopilot, Gauge, TrafficOptions, TrafficSetup};
use giveway_assets::{Content, Result, refuse};
use giveway_roads::{LaneKind, LaneSpot, Town};
use giveway_rules::{Law, RulePack};
use giveway_sim::vehicle::{VehicleSpawn, spawn_vehicle};
use giveway_sim::{ChangingWeather, Player, WorldSetup, enrol, start_world};
use giveway_vehicle::VehicleSheet;

use crate::{DriveOptions, Start, pose_on};

/// The share of the loading time that goes on the town.
const TOWN_SHARE: f32 = 0.85;

/// Runs before a drive starts, while any world that it replaces is still whole.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BeforeDrive;

/// A drive with everything loaded and checked. Making it is slow, and needs no world.
pub struct PreparedDrive {
    options: DriveOptions,
    /// That of the options, or else the player's home.
    start: Option<Start>,
    pack: Arc<RulePack>,
    town: Arc<Town>,
    sheet: Arc<VehicleSheet>,
    traffic: TrafficSetup,
    witnesses: giveway_rules::Witnesses,
    recorder: crate::Recorder,
    purpose: Option<Box<dyn FnOnce(&mut World) + Send + Sync>>,
}

impl PreparedDrive {
    /// Loads what the options name. `progress` hears how far it has got, from 0 to 1.
    pub fn new(content: &Content, options: &DriveOptions, progress: &dyn Fn(f32)) -> Result<Self> {
        let pack = Arc::new(RulePack::load(content, &options.pack)?);
        // A mistyped vehicle should not have to wait for a large town to build.
        VehicleSheet::load(content, &options.vehicle)?;
        let town = Town::load(content, &options.town, &pack.code, &|share| {
            progress(share * TOWN_SHARE)
        })?;
        let prepared = Self::in_town(content, options, pack, Arc::new(town))?;
        progress(1.0);
        Ok(prepared)
    }

    /// As [`Self::new`], in a town that is already built under the pack's road code.
    pub fn in_town(
        content: &Content,
        options: &DriveOptions,
        pack: Arc<RulePack>,
        town: Arc<Town>,
    ) -> Result<Self> {
        if !(0.0..=24.0).contains(&options.hour) {
            refuse!("The hour must be from 0 to 24, not {}.", options.hour);
        }
        let mut traffic = TrafficOptions::new(options.cars);
        (traffic.pedestrians, traffic.aggression, traffic.hazards) =
            (options.pedestrians, options.aggression, options.hazards);
        traffic.follows_the_hour = true;
        traffic.police = options.enforcement != giveway_rules::Enforcement::Off;
        let sheet = Arc::new(VehicleSheet::load(content, &options.vehicle)?);
        let traffic = TrafficSetup::new(content, town.clone(), traffic)?;
        let start = options.start.or_else(|| {
            let spot = (traffic.atlas()).start_by(town.home.as_ref()?.access?, gauge_of(&sheet));
            Some(pose_on(town.network[spot.lane].path.at(spot.along_m)).into())
        });
        // The recording's town has no home, so it is told the start.
        let recorded = DriveOptions {
            start,
            ..options.clone()
        };
        Ok(Self {
            start,
            sheet,
            traffic,
            witnesses: giveway_rules::Witnesses::new(&town, &pack, options.enforcement),
            recorder: crate::Recorder::new(content, &recorded, &town),
            options: options.clone(),
            purpose: None,
            pack,
            town,
        })
    }

    /// Has `set_up` make it more than a free drive, once its world has started.
    #[must_use]
    pub fn with_purpose(mut self, set_up: impl FnOnce(&mut World) + Send + Sync + 'static) -> Self {
        self.purpose = Some(Box::new(set_up));
        self
    }

    /// What it was made from.
    pub fn options(&self) -> &DriveOptions {
        &self.options
    }

    /// Starts a world with the [`Player`]'s vehicle standing at the town's start.
    pub fn start(self, world: &mut World) {
        let (options, town) = (self.options, self.town);
        let _ = world.try_run_schedule(BeforeDrive);
        let spot = self.start.and_then(|start| spot_near(&town, start));

        let spot = spot.unwrap_or_else(|| self.traffic.atlas().start_for(gauge_of(&self.sheet)));
        let place = town.network[spot.lane].path.at(spot.along_m);
        let pose = pose_on(place);
        let mut setup = WorldSetup::new(town);
        (setup.seed, setup.hour, setup.sky) = (options.seed, options.hour, options.sky);
        (setup.focus, setup.date) = (pose.position, options.date);
        start_world(world, setup);
        if options.changing_weather {
            world.init_resource::<ChangingWeather>();
        }
        let mut spawn = VehicleSpawn::new(self.sheet, pose.position, pose.heading_rad());
        spawn.assists = options.assists.into();
        // A learner has to work a manual gearbox's clutch, as on a real lesson.
        spawn.assists.auto_clutch &= !matches!(options.driver, Some(Autopilot::Learner(_)));
        spawn.gearbox = options.gearbox.unwrap_or_default();
        let vehicle = spawn_vehicle(&mut world.commands(), spawn);
        world.flush();
        world.entity_mut(vehicle).insert(Player);
        if let Some(autopilot) = options.driver {
            world.entity_mut(vehicle).insert(autopilot);
        }
        let mut law = Law::new(self.pack);
        if let Some(player) = enrol(world, vehicle) {
            law.watch(player);
        }
        world.insert_resource(law);
        world.insert_resource(crate::Company::default());
        world.insert_resource(self.witnesses);
        world.insert_resource(self.recorder);
        world.insert_resource(crate::Dossier::for_free_drive(options.particulars));
        self.traffic.start(world);
        if let Some(set_up) = self.purpose {
            set_up(world);
        }
    }
}

fn gauge_of(sheet: &VehicleSheet) -> Gauge {
    Gauge::towing(sheet.body.length_m, sheet.towed_m())
}

fn spot_near(town: &Town, start: Start) -> Option<LaneSpot> {
    let point = Vec2::new(start.x_m, start.y_m);
    let way = Vec2::from_angle(start.heading_rad);
    let (lane, place) = town.lane_index.nearest(&town.network, point, |lane| {
        let lane = &town.network[lane];
        lane.kind == LaneKind::General
            && lane.on_road().is_some()
            && lane.path.project(point).on_path.direction.dot(way) > 0.0
    })?;
    Some(LaneSpot {
        lane,
        along_m: place.along_m,
    })
}
