//! Preparing traffic for a town, and putting it into a world.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::{Content, Problem, Result};
use giveway_roads::Town;
use giveway_sim::Seed;

use super::{Atlas, Mix, Navigator, Roster, Street, Traffic, TrafficStats};
use crate::parking::Parking;
use crate::people::People;

/// More than this is refused, since no town within the import limit has room for it.
const MOST_ROAD_USERS: u32 = 100_000;

/// How much traffic there is, and how it behaves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TrafficOptions {
    /// How many vehicles are on trips, or at midday if `follows_the_hour`.
    pub cars: u32,
    /// How many people are on foot. One cyclist comes with every twelve.
    pub pedestrians: u32,
    /// Whether no driver means to break the law.
    pub lawful: bool,
    /// Whether the numbers rise and fall with the time of day.
    pub follows_the_hour: bool,
    /// From 0 for a town of careful drivers, through 0.5, to 1 for a town in a hurry.
    pub aggression: f32,
    /// How often a hazard is staged ahead of the player, from 0 for never to 1.
    pub hazards: f32,
    /// Whether there are [`Police`](crate::Police) and parking wardens.
    pub police: bool,
}

impl TrafficOptions {
    /// This many vehicles at all hours, of ordinary temper, with nobody on foot and no staged hazards.
    pub fn new(cars: u32) -> Self {
        Self {
            cars,
            pedestrians: 0,
            lawful: false,
            follows_the_hour: false,
            aggression: 0.5,
            hazards: 0.0,
            police: false,
        }
    }
}

/// Traffic that is ready to start. Making it is slow for a large town, and needs no world.
pub struct TrafficSetup {
    atlas: Arc<Atlas>,
    mix: Mix,
    options: TrafficOptions,
}

impl TrafficSetup {
    /// Reads the content's vehicles and temperaments, and surveys the town.
    pub fn new(content: &Content, town: Arc<Town>, mut options: TrafficOptions) -> Result<Self> {
        if options.cars.max(options.pedestrians) > MOST_ROAD_USERS {
            return Err(Problem::new(format!(
                "Traffic is limited to {MOST_ROAD_USERS} vehicles and as many pedestrians."
            ))
            .into());
        }
        for share in [&mut options.aggression, &mut options.hazards] {
            *share = if *share > 0.0 { share.min(1.0) } else { 0.0 };
        }
        Ok(Self {
            mix: Mix::load(content, &options)?,
            atlas: Arc::new(Atlas::new(town)),
            options,
        })
    }

    /// Finds what is wrong with the content's traffic mix and temperaments, without a town.
    pub fn check(content: &Content) -> Result<()> {
        Mix::load(content, &TrafficOptions::new(0)).map(drop)
    }

    /// Puts the traffic into a world that has been started on the same town.
    pub fn start(self, world: &mut World) {
        let seed = *world.resource::<Seed>();
        let Self {
            atlas,
            mix,
            options,
        } = self;
        if options.police {
            world.insert_resource(crate::Police::new(seed.stream("police")));
        }
        world.insert_resource(Traffic {
            street: Street::new(atlas.network(), atlas.ring_berths.len()),
            navigator: Navigator::new(&atlas, seed.stream("routes")),
            rng: seed.stream("traffic"),
            roster: Roster::default(),
            watched_from: None,
            people: People::new(atlas.network(), seed.stream("people")),
            parking: Parking::new(atlas.network(), seed.0),
            hazards: default(),
            autopilots: 0,
            wrecks: Vec::new(),
            last_knock: None,
            outsiders_standing_s: Vec::new(),
            backlog: default(),
            overlaps: default(),
            stats: TrafficStats::default(),
            steps: 0,
            atlas,
            options,
            mix,
        });
    }
}
