//! Each driver's big-brain thinker, which chooses its manoeuvre a few times a second.
//!
//! big-brain's own plugin leaves its systems unordered and stops thinking after 10 ms of wall
//! clock, so the systems that we need are chained here instead. A thinker belongs to a seat, which
//! outlives the trips made in it, so that traffic coming and going spawns no entities.

mod manoeuvre;
mod scorers;
mod tactics;

use std::time::Duration;

use bevy::ecs::system::{LocalBuilder, ParamBuilder};
use bevy::prelude::*;
use big_brain::prelude::*;
use big_brain::thinker::{ThinkerIterations, thinker_component_attach_system, thinker_system};
use giveway_sim::{Clock, TickSet, Weather, WorldEnd};

pub use manoeuvre::Manoeuvre;
pub use scorers::{Choice, Scorers};

use crate::Traffic;
use crate::driver::Moment;
use crate::traffic::Seat;

/// Drivers think once in this many traffic steps.
const STEPS_PER_THOUGHT: u64 = 4;

/// Scores one manoeuvre for one seat.
#[derive(Component, Clone, Debug, ScorerBuilder)]
struct Urge(Seat, Manoeuvre);

/// Hands one manoeuvre to a seat's driver for as long as it runs.
#[derive(Component, Clone, Debug, ActionBuilder)]
struct Perform(Seat, Manoeuvre);

pub(crate) fn plugin(app: &mut App) {
    let unhurried = LocalBuilder(ThinkerIterations::new(Duration::MAX));
    let parameters = (
        ParamBuilder,
        unhurried,
        ParamBuilder,
        ParamBuilder,
        ParamBuilder,
        ParamBuilder,
        ParamBuilder,
    );
    let choose = parameters
        .build_state(app.world_mut())
        .build_system(thinker_system);
    let thought = (
        seat_thinkers,
        tactics::brief_thinkers,
        thinker_component_attach_system,
        score,
        tactics::score,
        choose,
        perform,
        tactics::perform,
    )
        .chain();
    app.init_resource::<Scorers>()
        .add_systems(
            FixedUpdate,
            thought
                .in_set(TickSet::Decide)
                .run_if(resource_exists::<Traffic>.and(is_time_to_think)),
        )
        .add_systems(WorldEnd, despawn_thinkers);
}

/// Thought falls midway between traffic steps where ticks allow, so that no tick bears both.
fn is_time_to_think(clock: Option<Res<Clock>>) -> bool {
    clock.is_some_and(|clock| {
        let ticks_per_step = clock.ticks_per_traffic_step();
        clock.tick() % (STEPS_PER_THOUGHT * ticks_per_step) == ticks_per_step / 2
    })
}

fn seat_thinkers(mut commands: Commands, mut traffic: ResMut<Traffic>) {
    for seat in traffic.roster.take_new_seats() {
        let choices = Manoeuvre::ALL.into_iter();
        commands.spawn(
            choices.fold(Thinker::build().picker(Highest), |thinker, manoeuvre| {
                thinker.when(Urge(seat, manoeuvre), Perform(seat, manoeuvre))
            }),
        );
    }
}

fn score(
    mut traffic: ResMut<Traffic>,
    clock: Res<Clock>,
    weather: Res<Weather>,
    custom: Res<Scorers>,
    mut scorers: Query<(&Urge, &mut Score)>,
) {
    let atlas = traffic.atlas.clone();
    traffic.weigh_manoeuvres(&Moment::new(&atlas, &clock, &weather));
    custom.revise(traffic.roster.drivers_mut(), &weather);
    for (Urge(seat, manoeuvre), mut score) in &mut scorers {
        let urge = traffic
            .roster
            .driver(*seat)
            .map_or(0.0, |driver| driver.urges.scores[*manoeuvre as usize]);
        // `Score::set` panics on a NaN, which `clamp` would let through.
        score
            .bypass_change_detection()
            .set(if urge > 0.0 { urge.min(1.0) } else { 0.0 });
    }
}

fn perform(mut traffic: ResMut<Traffic>, mut actions: Query<(&Perform, &mut ActionState)>) {
    for (Perform(seat, manoeuvre), mut state) in &mut actions {
        let doing = if goes_on(&mut state) {
            *manoeuvre
        } else {
            Manoeuvre::Cruise
        };
        if let Some(driver) = traffic.roster.driver_mut(*seat) {
            // A seat's new driver must not inherit what the last one was doing.
            driver.manoeuvre = if driver.urges.scores[doing as usize] > 0.0 {
                doing
            } else {
                Manoeuvre::Cruise
            };
        }
    }
}

/// Runs an action until its thinker cancels it, and says whether it is still running.
fn goes_on(state: &mut Mut<ActionState>) -> bool {
    let goes_on = matches!(
        **state,
        ActionState::Init | ActionState::Requested | ActionState::Executing
    );
    state.set_if_neq(if goes_on {
        ActionState::Executing
    } else {
        ActionState::Success
    });
    goes_on
}

fn despawn_thinkers(world: &mut World) {
    let mut minds = world.query_filtered::<Entity, Or<(With<Actor>, With<ThinkerBuilder>)>>();
    for entity in minds.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
}
