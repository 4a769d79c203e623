//! Steps the law in a running world.

use bevy::prelude::*;
use giveway_sim::{
    ActiveTown, Clock, Collided, Props, RoadUsers, StateHash, TickSet, Weather, WorldEnd, forget,
};

use crate::{Incident, Law, Offence, Scene};

/// While there is a [`Law`] resource, judges at each traffic step and sends [`Offence`] and
/// [`Incident`] events. Whoever starts a world inserts a new `Law` for it.
pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        let witness = crate::witness::witness
            .in_set(TickSet::Witnesses)
            .run_if(resource_exists::<Law>.and(resource_exists::<crate::Witnesses>));
        app.add_event::<crate::Report>()
            .add_systems(FixedUpdate, witness)
            .add_systems(WorldEnd, forget::<crate::Witnesses>);
        app.add_event::<Offence>()
            .add_event::<Incident>()
            .add_systems(
                FixedUpdate,
                judge.in_set(TickSet::Rules).run_if(resource_exists::<Law>),
            );
    }
}

fn judge(
    mut law: ResMut<Law>,
    town: Res<ActiveTown>,
    (users, props): (Res<RoadUsers>, Res<Props>),
    (clock, weather, mut hash): (Res<Clock>, Res<Weather>, ResMut<StateHash>),
    mut collided: EventReader<Collided>,
    mut since_last_step: Local<Vec<Collided>>,
    mut offences: EventWriter<Offence>,
    mut incidents: EventWriter<Incident>,
) {
    if law.is_added() {
        since_last_step.clear();
    }
    // Events do not last from one traffic step to the next.
    since_last_step.extend(collided.read());
    if !clock.is_traffic_step() {
        return;
    }
    law.step(&Scene::new(&town.0, &users, &since_last_step, &clock, *weather).with_props(&props.0));
    since_last_step.clear();
    hash.add(law.offences().len() as u64);
    offences.send_batch(law.take_new_offences());
    incidents.send_batch(law.take_new_incidents());
}
