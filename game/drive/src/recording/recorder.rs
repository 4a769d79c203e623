//! Keeps the last moments of every drive, and the whole of one that is being recorded.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;
use giveway_ai::Autopilot;
use giveway_assets::{Content, Output, Result};
use giveway_roads::{Control, JunctionId, SignalGroup, Town};
use giveway_rules::{Law, Offence, Statement};
use giveway_sim::vehicle::{Car, DriverControls, Towing, VehicleRequest};
use giveway_sim::{
    ActiveTown, Cabin, Clock, Fleet, Lamps, PHYSICS_HZ, Player, Props, RoadUser, RoadUsers,
    StateHash, UserId, Weather, WorldEnd, forget, on_traffic_step,
};

use super::input::{Held, Input, Switches};
use super::line::{Enclosure, FORMAT, Header, Line};
use super::reel::Reel;
use super::{Figure, Light, Model, Recording, Snapshot};
use crate::{DriveOptions, Errand, drive_report};

/// How far round the player is recorded.
const RADIUS_M: f32 = 110.0;
/// A clip runs from this long before an offence to this long after it.
const BEFORE_S: f64 = 7.0;
const AFTER_S: f64 = 3.0;
/// A verdict can come this many steps after the start of its clip.
const STEPS_KEPT: usize = 300;

/// Records the running drive.
#[derive(Resource)]
pub struct Recorder {
    header: Header,
    models: Vec<Model>,
    recent: VecDeque<Arc<Snapshot>>,
    /// The whole drive, while it is being recorded.
    reel: Option<Reel>,
    held: Held,
    /// One turn for each set of traffic lights in the town.
    lights: Vec<(JunctionId, SignalGroup, [Vec3; 2])>,
}

impl Recorder {
    pub(crate) fn new(content: &Content, options: &DriveOptions, town: &Town) -> Self {
        let mut options = DriveOptions {
            record: false,
            ..options.clone()
        };
        // A whole path tells a file from an id.
        for enclosure in Enclosure::ALL {
            let id_or_path = enclosure.in_options(&mut options);
            if !content.has(&format!("{}/{id_or_path}.ron", enclosure.folder()))
                && let Ok(path) = std::path::absolute(&id_or_path)
                && path.is_file()
            {
                *id_or_path = path.display().to_string();
            }
        }
        let header = Header {
            giveway_recording: FORMAT,
            game_version: env!("CARGO_PKG_VERSION").into(),
            town_name: town.name.clone(),
            shows_looks: true,
            mods: content
                .mods()
                .iter()
                .map(|loaded| loaded.id.clone())
                .collect(),
            options,
        };
        let lit = town.network.lanes.iter().filter_map(|lane| {
            let turn = lane.turn()?;
            let Control::Signal(group) = turn.control else {
                return None;
            };
            Some((
                turn.junction,
                group,
                [0.0, lane.length_m()].map(|along_m| lane.path.position_at(along_m)),
            ))
        });
        let mut lights: Vec<_> = lit.collect();
        lights.sort_by_key(|(junction, group, _)| (*junction, *group));
        lights.dedup_by_key(|(junction, group, _)| (*junction, *group));
        Self {
            reel: None,
            header,
            models: Vec::new(),
            recent: VecDeque::new(),
            held: Held::default(),
            lights,
        }
    }

    /// Writes the whole drive to a file as it goes. Call it before the first tick.
    pub fn begin(&mut self, output: Output) -> Result<()> {
        self.reel = Some(Reel::begin(output, &self.header)?);
        Ok(())
    }

    /// Whether that file can take no more. [`Self::finish`] gives the cause.
    pub fn has_failed(&self) -> bool {
        self.reel.as_ref().is_some_and(Reel::has_failed)
    }

    /// Ends the file of the running drive, if it has one.
    pub fn finish(world: &mut World) -> Result<()> {
        let recorder = world.get_resource_mut::<Self>();
        let Some(mut reel) = recorder.and_then(|mut recorder| recorder.reel.take()) else {
            return Ok(());
        };
        let offences = drive_report(world).offences;
        reel.catch_up(offences.iter().map(Offence::statement).collect());
        reel.finish()
    }

    /// The ten seconds round an offence, or as many of them as have happened.
    pub fn clip(&self, statement: &Statement) -> Recording {
        let (Some(first), Some(last)) = (self.recent.front(), self.recent.back()) else {
            return Recording::empty(self.header.clone());
        };
        // A fault in the papers began long before the check that found it, which is what the clip then shows.
        let around_s = if statement.t_s < first.t_s {
            last.t_s - AFTER_S
        } else {
            statement.t_s
        };
        let from_s = (around_s - BEFORE_S).max(first.t_s);
        let until_s = from_s + BEFORE_S + AFTER_S;
        Recording {
            models: self.models.clone(),
            snapshots: self
                .recent
                .iter()
                .filter(|snapshot| (from_s..=until_s).contains(&snapshot.t_s))
                .cloned()
                .collect(),
            offences: vec![statement.clone()],
            is_cut_short: last.t_s < until_s,
            ..Recording::empty(self.header.clone())
        }
    }

    /// Adds what has happened since to a film of this drive, or begins one. What came before `from_s` is cut.
    pub fn film(&self, so_far: Option<Recording>, from_s: f64) -> Recording {
        let mut film = so_far.unwrap_or_else(|| Recording::empty(self.header.clone()));
        let last_s = film.snapshots.last().map_or(f64::MIN, |last| last.t_s);
        let fresh = self.recent.iter().filter(|snapshot| snapshot.t_s > last_s);
        film.snapshots.extend(fresh.cloned());
        film.snapshots.retain(|snapshot| snapshot.t_s >= from_s);
        film.models
            .extend_from_slice(&self.models[film.models.len()..]);
        film.is_cut_short = false;
        film
    }

    pub(crate) fn note_errand(&mut self, tick: u64, errand: &Errand) {
        self.keep(|| Line::Input(tick, Input::Errand(errand.clone())));
    }

    fn keep(&mut self, line: impl FnOnce() -> Line) {
        if let Some(reel) = &mut self.reel {
            reel.add(&line());
        }
    }

    fn model_of(&mut self, user: &RoadUser, sheet: Option<&str>, is_trailer: bool) -> u16 {
        let height_m = (user.size.height_m * 10.0).round() / 10.0;
        let is_same = |model: &Model| {
            (model.class, model.livery, model.height_m, model.is_trailer)
                == (user.class, user.livery, height_m, is_trailer)
                && model.sheet.as_deref() == sheet
                && model.paint == user.paint
        };
        let index = self.models.iter().position(is_same).unwrap_or_else(|| {
            let model = Model {
                sheet: sheet.map(str::to_owned),
                is_trailer,
                class: user.class,
                livery: user.livery,
                paint: user.paint,
                height_m,
            };
            self.keep(|| Line::Model(model.clone()));
            self.models.push(model);
            self.models.len() - 1
        });
        index as u16
    }
}

/// An autopilot follows from the seed, so only what a person does is kept.
pub(super) fn note_inputs(
    mut recorder: ResMut<Recorder>,
    clock: Res<Clock>,
    players: Query<
        (Entity, &Car, &DriverControls, &Lamps, &Cabin),
        (With<Player>, Without<Autopilot>),
    >,
    mut requests: EventReader<VehicleRequest>,
) {
    let Ok((vehicle, car, &DriverControls(controls), &lamps, &cabin)) = players.get_single() else {
        return requests.clear();
    };
    let switches = Switches {
        lamps,
        cabin,
        assists: car.assists,
        gearbox: car.gearbox,
    };
    let changes = [
        (recorder.held.controls.replace(controls) != Some(controls))
            .then_some(Input::Controls(controls)),
        (recorder.held.switches.replace(switches) != Some(switches))
            .then_some(Input::Switches(switches)),
    ];
    let asked = requests
        .read()
        .filter(|request| request.vehicle == vehicle)
        .map(|request| Input::of(&request.action));
    for input in changes.into_iter().flatten().chain(asked) {
        recorder.keep(|| Line::Input(clock.tick(), input));
    }
}

pub(super) fn take_snapshot(
    mut recorder: ResMut<Recorder>,
    (clock, weather, hash, law): (Res<Clock>, Res<Weather>, Res<StateHash>, Res<Law>),
    (town, users, fleet, props): (Res<ActiveTown>, Res<RoadUsers>, Res<Fleet>, Res<Props>),
    players: Query<&UserId, With<Player>>,
    bodies: Query<(&Car, &Transform, Option<&Towing>)>,
) {
    let Some(player) = users.player(&players) else {
        return;
    };
    let is_near =
        |position: Vec3| position.distance_squared(player.1.pose.position) < RADIUS_M * RADIUS_M;
    let others = users
        .iter()
        .filter(|(id, user)| is_near(user.pose.position) && *id != player.0);
    let mut figures = Vec::new();
    for (id, user) in std::iter::once(player).chain(others) {
        let body = user.body.and_then(|body| bodies.get(body).ok());
        let transform = body.map_or_else(|| user.pose.transform(), |(_, transform, _)| *transform);
        let sheet = user.model.map(|model| fleet.sheet(model).id.as_str());
        let model = recorder.model_of(user, sheet, false);
        figures.push(Figure::new(
            id.serial(),
            model,
            transform,
            user.speed_mps,
            user.lamps,
            user.cabin,
        ));
        if let Some((trailer, transform, _)) =
            body.and_then(|(.., towing)| bodies.get(towing?.0).ok())
        {
            // A trailer is found through the sheet of the vehicle that tows it.
            let model = recorder.model_of(user, sheet, true);
            figures.push(Figure::new(
                id.serial() | Figure::TRAILER,
                model,
                *transform,
                trailer.speed_mps(),
                user.lamps,
                user.cabin,
            ));
        }
    }
    let lights = recorder
        .lights
        .iter()
        .filter(|(.., [from, _])| is_near(*from))
        .filter_map(|&(junction, group, [from, to])| {
            Some(Light::new(
                from,
                to,
                town.network[junction]
                    .signals
                    .as_ref()?
                    .showing(group, clock.instant())
                    .shown(),
            ))
        });
    let props = props.0.iter().filter(|prop| is_near(prop.pose.position));
    let snapshot = Arc::new(Snapshot::new(
        &clock,
        *weather,
        figures,
        lights.collect(),
        props,
    ));

    recorder.keep(|| Line::Snapshot(snapshot.clone()));
    if clock.tick().is_multiple_of(PHYSICS_HZ.into()) || recorder.recent.is_empty() {
        recorder.keep(|| Line::Hash(clock.tick(), hash.to_string()));
        if let Some(reel) = &mut recorder.reel {
            let is_own = |offence: &&Offence| offence.incident.user == player.0;
            let offences = law.offences().iter().filter(is_own);
            reel.catch_up(offences.map(Offence::statement).collect());
        }
    }
    if recorder.recent.len() == STEPS_KEPT {
        recorder.recent.pop_front();
    }
    recorder.recent.push_back(snapshot);
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPreUpdate,
        super::recorder::note_inputs.run_if(resource_exists::<Recorder>),
    )
    .add_systems(
        FixedPostUpdate,
        super::recorder::take_snapshot.run_if(resource_exists::<Recorder>.and(on_traffic_step)),
    )
    .add_systems(WorldEnd, forget::<Recorder>);
}
