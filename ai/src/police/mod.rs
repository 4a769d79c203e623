//! The police. They know of a suspect only what one of them has seen, and drive as all traffic does.
//!
//! Nothing here knows the law: whoever hears of an offence asks for a [`Police::stop`], and acts on the [`PoliceNews`].

mod case;
mod deployment;
mod news;
mod officer;
mod orders;
mod routing;
mod tactics;

use bevy::prelude::*;
use case::Case;
use giveway_assets::{Problem, Result};
use giveway_roads::LaneSpot;
use giveway_sim::{
    ActiveScenery, Cabin, Clock, Fleet, Player, Props, RoadUsers, TRAFFIC_HZ, UserId, Weather,
    WorldEnd,
};
pub use news::{CaseView, PoliceNews, Radio, Stage, UnitView};
use officer::Officer;
pub(crate) use orders::Orders;
use rand_chacha::ChaCha8Rng;
pub use tactics::Tactic;

use crate::Traffic;
use crate::driver::Moment;
use crate::plugin::TrafficSet;

/// Runs the [`Police`] of a world whose traffic has them. It needs [`PhysicalTrafficPlugin`](crate::PhysicalTrafficPlugin)
/// and the scenery.
pub struct PolicePlugin;

impl Plugin for PolicePlugin {
    fn build(&self, app: &mut App) {
        let work = work
            .in_set(TrafficSet::After)
            .after(crate::sat_nav::guide)
            .run_if(resource_exists::<Police>);
        app.add_event::<PoliceNews>()
            .add_systems(FixedUpdate, work)
            .add_systems(WorldEnd, |mut commands: Commands| {
                commands.remove_resource::<Police>()
            });
    }
}

/// Every unit and case in the running world.
#[derive(Resource)]
pub struct Police {
    /// By call sign. Each has a thinker, which outlives the cars that use it.
    units: Vec<Option<Unit>>,
    briefed: usize,
    cases: Vec<Case>,
    /// Stops that have been asked for: the suspect, and the officer who saw.
    calls: Vec<(UserId, UserId)>,
    /// A vehicle to look out for, and how well it is known.
    look_out: Option<(UserId, f32)>,
    /// Officers whose car has gone out of service. They stand by it until nobody is looking.
    stranded: Vec<UserId>,
    rng: ChaCha8Rng,
}

/// A car and its crew.
struct Unit {
    user: UserId,
    suspect: Option<UserId>,
    post: Option<Post>,
    /// Whether it was called in, and goes again afterwards.
    is_extra: bool,
    sees_suspect: bool,
    tactic: Tactic,
    scores: [f32; Tactic::ALL.len()],
    /// Where it is looking, in a search.
    search_goal: Option<giveway_roads::StretchId>,
    officer: Option<Officer>,
}

/// A place at which a unit stands.
#[derive(Clone, Copy)]
struct Post {
    /// Of the front bumper.
    spot: LaneSpot,
    is_roadblock: bool,
    until_s: f64,
}

/// The world that the police work in, for one step.
struct Beat<'a> {
    traffic: &'a mut Traffic,
    users: &'a mut RoadUsers,
    fleet: &'a mut Fleet,
    scenery: &'a ActiveScenery,
    moment: &'a Moment<'a>,
    news: Vec<PoliceNews>,
}

impl Beat<'_> {
    fn orders(&self) -> &Orders {
        &self.traffic.mix.police
    }

    /// Whether this step is one of so many in each second.
    fn is_due(&self, times_a_second: u32) -> bool {
        self.traffic
            .stats()
            .steps
            .is_multiple_of(u64::from(TRAFFIC_HZ / times_a_second))
    }

    fn sees(&self, watcher: UserId, target: UserId, range_m: f32) -> bool {
        let places = self
            .users
            .get(watcher)
            .zip(self.users.get(target))
            .map(|(from, to)| (from.pose.position, to.pose.position));
        places.is_some_and(|(from, to)| {
            self.scenery
                .is_in_view(from, to, range_m, &self.moment.weather)
        })
    }

    fn say(&mut self, suspect: UserId, radio: Radio, lane: Option<giveway_roads::LaneId>) {
        let network = self.moment.atlas.network();
        self.news.push(PoliceNews {
            suspect,
            radio,
            street: lane.and_then(|lane| network[network.road_of(lane)].name.clone()),
        });
    }
}

impl Police {
    pub(crate) fn new(rng: ChaCha8Rng) -> Self {
        Self {
            units: Vec::new(),
            briefed: 0,
            cases: Vec::new(),
            calls: Vec::new(),
            look_out: None,
            stranded: Vec::new(),
            rng,
        }
    }

    /// Asks for a driver to be stopped, on the word of a police car or an officer on foot.
    /// The player always is; anyone else only if that unit is free and well placed.
    pub fn stop(&mut self, suspect: UserId, officer: UserId) {
        self.calls.push((suspect, officer));
    }

    /// Has patrols watch for a vehicle. They recognise it from further off as `notoriety` goes from 0 to 1.
    pub fn look_out_for(&mut self, vehicle: UserId, notoriety: f32) {
        self.look_out = (notoriety > 0.0).then_some((vehicle, notoriety.min(1.0)));
    }

    /// Puts a patrol on the road with its front at a free spot, or a speed trap beside the road there.
    pub fn station(world: &mut World, spot: LaneSpot, as_speed_trap: bool) -> Result<UserId> {
        let station = move |mut force: Force| {
            force.on_the_beat(|police, beat| match as_speed_trap {
                true => police.set_speed_trap(spot, beat),
                false => police
                    .put_on_road(spot, 0.0, None, beat)
                    .map(|unit| unit.user),
            })
        };
        let stationed = world
            .contains_resource::<Self>()
            .then(|| bevy::ecs::system::RunSystemOnce::run_system_once(world, station).ok());
        stationed.flatten().flatten().ok_or_else(|| {
            Problem::new("There are no police, or they cannot use that place.").into()
        })
    }

    pub(crate) fn take_new_call_signs(&mut self) -> std::ops::Range<usize> {
        std::mem::replace(&mut self.briefed, self.units.len())..self.units.len()
    }

    pub(crate) fn score(&self, call_sign: usize, tactic: Tactic) -> f32 {
        self.units
            .get(call_sign)
            .and_then(Option::as_ref)
            .map_or(0.0, |unit| unit.scores[tactic as usize])
    }

    pub(crate) fn adopt(&mut self, call_sign: usize, tactic: Tactic) {
        if let Some(Some(unit)) = self.units.get_mut(call_sign) {
            unit.tactic = tactic;
        }
    }

    fn step(&mut self, player: Option<UserId>, beat: &mut Beat) {
        self.muster(beat);
        if let Some(player) = player.filter(|_| beat.is_due(1)) {
            self.deploy(player, beat);
            self.recognise(beat);
        }
        for (suspect, officer) in std::mem::take(&mut self.calls) {
            self.open_case(suspect, officer, Some(suspect) == player, beat);
        }
        for mut case in std::mem::take(&mut self.cases) {
            if self.work_on(&mut case, beat) {
                self.cases.push(case);
            }
        }
        for unit in self.units.iter_mut().flatten() {
            let case = self
                .cases
                .iter()
                .find(|case| Some(case.suspect) == unit.suspect);
            unit.weigh_tactics(case, beat);
            unit.carry_out(case, &mut self.rng, beat);
            unit.send_officer(case, beat);
        }
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Force<'w> {
    police: ResMut<'w, Police>,
    traffic: ResMut<'w, Traffic>,
    users: ResMut<'w, RoadUsers>,
    fleet: ResMut<'w, Fleet>,
    scenery: Res<'w, ActiveScenery>,
    clock: Res<'w, Clock>,
    weather: Res<'w, Weather>,
    news: EventWriter<'w, PoliceNews>,
}

impl Force<'_> {
    fn on_the_beat<T>(&mut self, work: impl FnOnce(&mut Police, &mut Beat) -> T) -> T {
        let atlas = self.traffic.atlas.clone();
        let moment = Moment::new(&atlas, &self.clock, &self.weather);
        let mut beat = Beat {
            traffic: &mut self.traffic,
            users: &mut self.users,
            fleet: &mut self.fleet,
            scenery: &self.scenery,
            moment: &moment,
            news: Vec::new(),
        };
        let result = work(&mut self.police, &mut beat);
        self.news.send_batch(beat.news);
        result
    }
}

fn work(
    mut force: Force,
    players: Query<&UserId, With<Player>>,
    mut cabins: Query<&mut Cabin>,
    mut props: ResMut<Props>,
) {
    force.on_the_beat(|police, beat| {
        police.step(players.get_single().ok().copied(), beat);
        for unit in police.units.iter().flatten() {
            props.0.extend(unit.cones(beat));
            // What is seen of a car with a body comes from its components.
            let user = beat.users.get(unit.user);
            if let Some(mut cabin) = user.and_then(|user| cabins.get_mut(user.body?).ok()) {
                cabin.occupied = unit.officer.is_none();
            }
        }
    });
}
