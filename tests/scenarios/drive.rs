//! A drive with a physical player, for the scenarios that need one.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::Content;
use giveway_career::GamePlugins;
use giveway_drive::{
    DriveOptions, DriveReport, Line, PreparedDrive, Speaker, Speech, drive_report,
};
use giveway_roads::Town;
use giveway_rules::{Law, RulePack};
use giveway_sim::{
    PHYSICS_HZ, Player, RoadUser, RoadUsers, TRAFFIC_HZ, TickRate, UserId, headless_app, run_ticks,
};

pub struct Drive {
    pub app: App,
}

/// Everything that has been said aloud.
#[derive(Resource, Default)]
struct Transcript(Vec<Speech>);

fn listen(mut transcript: ResMut<Transcript>, mut speech: EventReader<Speech>) {
    transcript.0.extend(speech.read().cloned());
}

pub fn keep_transcript(app: &mut App) {
    app.init_resource::<Transcript>().add_systems(Last, listen);
}

impl Drive {
    /// In the town that the options name.
    pub fn new(options: &DriveOptions) -> Self {
        Self::start(PreparedDrive::new(&Content::shipped(), options, &|_| {}).unwrap())
    }

    pub fn in_town(options: &DriveOptions, town: Arc<Town>) -> Self {
        let content = Content::shipped();
        let pack = Arc::new(RulePack::load(&content, &options.pack).unwrap());
        Self::start(PreparedDrive::in_town(&content, options, pack, town).unwrap())
    }

    pub fn start(prepared: PreparedDrive) -> Self {
        let mut app = headless_app(TickRate::Physics);
        keep_transcript(app.add_plugins(GamePlugins));
        prepared.start(app.world_mut());
        Self { app }
    }

    pub fn run(&mut self, seconds: f32) {
        run_ticks(&mut self.app, (seconds * PHYSICS_HZ as f32) as u64);
    }

    /// Looks after each traffic step, and stops when `happened`.
    pub fn happens_within(
        &mut self,
        seconds: f32,
        mut happened: impl FnMut(&mut Self) -> bool,
    ) -> bool {
        (0..(seconds * TRAFFIC_HZ as f32) as u32).any(|_| {
            run_ticks(&mut self.app, u64::from(PHYSICS_HZ / TRAFFIC_HZ));
            happened(self)
        })
    }

    /// What one speaker has said so far.
    pub fn said_by(&self, speaker: Speaker) -> Vec<Line> {
        let all = self.app.world().resource::<Transcript>().0.iter();
        all.filter(|said| said.speaker == speaker)
            .map(|said| said.line.clone())
            .collect()
    }

    pub fn users(&self) -> &RoadUsers {
        self.app.world().resource()
    }

    pub fn vehicle(&mut self) -> EntityWorldMut<'_> {
        let world = self.app.world_mut();
        let vehicle = world.query_filtered::<Entity, With<Player>>().single(world);
        world.entity_mut(vehicle)
    }

    pub fn player(&mut self) -> &RoadUser {
        let id = *self.vehicle().get::<UserId>().unwrap();
        self.users().get(id).unwrap()
    }

    pub fn finish(mut self) -> DriveReport {
        self.app.world_mut().resource_mut::<Law>().finish();
        drive_report(self.app.world())
    }
}
