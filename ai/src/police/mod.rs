//! The police. They know of a suspect only what one of them has seen, and drive as all traffic does.
//!
//! Nothing here knows the law: whoever hears of an offence asks for a [`Police::stop`], and acts on the [`PoliceNews`].

mod bearing;
mod beat;
mod case;
mod casework;
mod deployment;
mod force;
mod news;
mod officer;
mod orders;
mod routing;
mod tactics;
mod thinkers;
mod turning;
mod unit;

use beat::Beat;
use bevy::prelude::*;
pub use force::Police;
use giveway_assets::{Problem, Result};
use giveway_roads::LaneSpot;
use giveway_sim::{
    ActiveScenery, Cabin, Clock, Fleet, Player, Props, RoadUsers, UserId, Weather, WorldEnd, forget,
};
pub use news::{CaseView, PoliceNews, Radio, Stage, UnitView};
pub(crate) use orders::Orders;
pub use unit::Tactic;

use crate::moment::Moment;
use crate::schedule::{Thought, TrafficSet};
use crate::traffic::Traffic;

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
            .add_systems(
                FixedUpdate,
                (
                    work,
                    (thinkers::brief_thinkers, thinkers::score)
                        .chain()
                        .in_set(Thought::Score),
                    thinkers::perform.in_set(Thought::Perform),
                ),
            )
            .add_systems(WorldEnd, forget::<Police>);
    }
}

impl Police {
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
            orders: self.police.orders.clone(),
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
