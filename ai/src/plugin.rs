//! Runs the traffic in the world's tick.

use bevy::prelude::*;
use giveway_sim::vehicle::{Car, Trailer};
use giveway_sim::{
    Clock, Collided, Fleet, Player, Pose, Props, RoadUser, RoadUsers, ScenerySet, TRAFFIC_HZ,
    TickSet, UserId, Weather, WorldEnd, observed, on_traffic_step,
};

use crate::driver::Moment;
use crate::{Traffic, mind};

/// Steps the [`Traffic`] resource, while there is one, and lets its drivers think.
pub struct TrafficPlugin;

/// The parts of a traffic step, for the rest of the crate to order itself by.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TrafficSet {
    /// Bodies tell their drivers where they are, and come and go.
    Bodies,
    /// The street is rebuilt.
    Show,
    /// Drivers decide and move.
    Move,
    /// What follows from where the drivers now are.
    After,
}

impl Plugin for TrafficPlugin {
    fn build(&self, app: &mut App) {
        let stepping = || resource_exists::<Traffic>.and(on_traffic_step);
        app.add_plugins(mind::plugin)
            .configure_sets(
                FixedUpdate,
                (TrafficSet::Bodies, TrafficSet::Show)
                    .chain()
                    .in_set(TickSet::Perceive)
                    .run_if(stepping()),
            )
            .configure_sets(
                FixedUpdate,
                (TrafficSet::Move, TrafficSet::After)
                    .chain()
                    .in_set(TickSet::Drive)
                    .after(ScenerySet)
                    .run_if(stepping()),
            )
            .add_systems(
                FixedUpdate,
                (
                    perceive.in_set(TrafficSet::Show),
                    drive.in_set(TrafficSet::Move),
                    catch_up
                        .in_set(TickSet::Drive)
                        .after(ScenerySet)
                        .before(TrafficSet::Move)
                        .run_if(is_catching_up),
                ),
            )
            .add_systems(WorldEnd, |mut commands: Commands| {
                commands.remove_resource::<Traffic>()
            });
    }
}

fn perceive(
    mut traffic: ResMut<Traffic>,
    mut users: ResMut<RoadUsers>,
    mut fleet: ResMut<Fleet>,
    clock: Res<Clock>,
    weather: Res<Weather>,
    mut props: ResMut<Props>,
    players: Query<&UserId, With<Player>>,
    trailers: Query<(&Trailer, &Car, &Transform)>,
    ids: Query<&UserId>,
) {
    let atlas = traffic.atlas.clone();
    let moment = Moment::new(&atlas, &clock, &weather);
    let trailers = trailers.iter().filter_map(|(trailer, car, transform)| {
        let body = RoadUser {
            speed_mps: car.speed_mps(),
            ..observed(&car.sheet, Pose::of(transform))
        };
        Some((*ids.get(trailer.towed_by).ok()?, body))
    });
    let player = players
        .get_single()
        .ok()
        .and_then(|id| Some((*id, users.get(*id)?.pose.position)));
    let position = player.map(|(_, position)| position);
    traffic.perceive(&users, &trailers.collect::<Vec<_>>(), &moment);
    traffic.top_up(position, &mut users, &mut fleet, &moment);
    if let Some((player, position)) = player {
        if traffic.stats().steps.is_multiple_of(u64::from(TRAFFIC_HZ)) {
            traffic.tend_parking(position, &mut users, &mut fleet, &moment);
        }
        traffic.stage_hazards(player, &mut users, &mut fleet, &moment);
        traffic.play_hazards(position, &mut users, &mut props);
    }
    traffic.watched_from = position;
}

pub(crate) fn drive(
    mut traffic: ResMut<Traffic>,
    mut users: ResMut<RoadUsers>,
    clock: Res<Clock>,
    weather: Res<Weather>,
    mut collided: EventWriter<Collided>,
) {
    let atlas = traffic.atlas.clone();
    // Everyone has to have moved before the drivers think, which is midway to the next step.
    let spare_ticks = clock.ticks_per_traffic_step() / 3;
    let moment = Moment::new(&atlas, &clock, &weather);
    collided.send_batch(traffic.drive(spare_ticks, &mut users, &moment));
}

fn is_catching_up(traffic: Option<Res<Traffic>>) -> bool {
    traffic.is_some_and(|traffic| traffic.is_catching_up())
}

fn catch_up(
    mut traffic: ResMut<Traffic>,
    mut users: ResMut<RoadUsers>,
    clock: Res<Clock>,
    weather: Res<Weather>,
    mut collided: EventWriter<Collided>,
) {
    let atlas = traffic.atlas.clone();
    collided.send_batch(traffic.catch_up(&mut users, &Moment::new(&atlas, &clock, &weather)));
}
