//! Lending thinkers to the drivers who have something to choose.

use bevy::prelude::*;
use big_brain::prelude::*;
use giveway_roads::LaneId;
use giveway_sim::{Clock, UserId, Weather};

use super::scorers::Scorers;
use super::thinker::{rearm, spawn_thinker};
use crate::manoeuvre::{Chosen, Manoeuvre};
use crate::moment::Moment;
use crate::traffic::{Detour, Traffic};
use crate::urges::urge;

/// A thinker, and the driver that it works for until that has no choice left.
struct Desk {
    thinker: Entity,
    driver: Option<UserId>,
    scores: [f32; Manoeuvre::ALL.len()],
    targets: [Option<LaneId>; Manoeuvre::ALL.len()],
}

#[derive(Resource, Default)]
pub(super) struct Desks {
    all: Vec<Desk>,
    free: Vec<DeskId>,
}

#[derive(Clone, Copy, Debug)]
struct DeskId(usize);

/// Scores one manoeuvre for whoever is at a desk.
#[derive(Component, Clone, Debug, ScorerBuilder)]
pub(super) struct Urge(DeskId, Manoeuvre);

/// Hands that manoeuvre to the driver.
#[derive(Component, Clone, Debug, ActionBuilder)]
pub(super) struct Perform(DeskId, Manoeuvre);

pub(super) fn seat_drivers(
    mut commands: Commands,
    mut desks: ResMut<Desks>,
    mut traffic: ResMut<Traffic>,
    mut thinkers: Query<&mut ActionState>,
) {
    let (
        Desks { all, free },
        Traffic {
            roster, undecided, ..
        },
    ) = (&mut *desks, &mut *traffic);
    let mut set_state = |thinker: Entity, state: ActionState| {
        if let Ok(mut known) = thinkers.get_mut(thinker) {
            *known = state;
        }
    };
    for (index, desk) in all.iter_mut().enumerate() {
        let Some(id) = desk.driver else { continue };
        if roster
            .driver_of(id)
            .is_some_and(|driver| driver.scores.is_some())
        {
            continue;
        }
        desk.driver = None;
        set_state(desk.thinker, ActionState::Success);
        free.push(DeskId(index));
    }
    for id in undecided.drain(..) {
        let Some(driver) = roster.driver_of_mut(id) else {
            continue;
        };
        driver.scores = Some(default());
        let desk = free.pop().unwrap_or_else(|| {
            let desk = DeskId(all.len());
            let choices =
                Manoeuvre::ALL.map(|manoeuvre| (Urge(desk, manoeuvre), Perform(desk, manoeuvre)));
            let thinker = spawn_thinker(&mut commands, choices);
            all.push(Desk {
                thinker,
                driver: None,
                scores: default(),
                targets: default(),
            });
            desk
        });
        all[desk.0].driver = Some(id);
        set_state(all[desk.0].thinker, ActionState::Executing);
    }
}

pub(super) fn score(
    mut desks: ResMut<Desks>,
    traffic: Res<Traffic>,
    (clock, weather): (Res<Clock>, Res<Weather>),
    custom: Res<Scorers>,
    mut scorers: Query<(&Urge, &mut Score)>,
) {
    let (desks, moment) = (
        &mut desks.all,
        Moment::new(&traffic.atlas, &clock, &weather),
    );
    for (&Urge(desk, manoeuvre), mut score) in &mut scorers {
        let desk = &mut desks[desk.0];
        let Some(driver) = desk.driver.and_then(|id| traffic.roster.driver_of(id)) else {
            continue;
        };
        let street = traffic
            .roster
            .seen_by(driver.user)
            .unwrap_or(&traffic.street);
        let (urge, target) = urge(manoeuvre, driver, street, &moment).unwrap_or_default();
        let urge = custom.revise(urge, manoeuvre, driver, &weather);
        // `Score::set` panics on a NaN, which `clamp` would let through.
        let urge = if urge > 0.0 { urge.min(1.0) } else { 0.0 };
        score.bypass_change_detection().set(urge);
        (
            desk.scores[manoeuvre as usize],
            desk.targets[manoeuvre as usize],
        ) = (urge, target);
    }
}

pub(super) fn perform(
    desks: Res<Desks>,
    mut traffic: ResMut<Traffic>,
    mut actions: Query<(&Perform, &mut ActionState)>,
) {
    let mut rerouting = Vec::new();
    for (&Perform(desk, manoeuvre), mut state) in &mut actions {
        rearm(&mut state);
        let desk = &desks.all[desk.0];
        let Some(driver) = desk.driver.and_then(|id| traffic.roster.driver_of_mut(id)) else {
            continue;
        };
        // With every score at zero, a thinker keeps its last action.
        let manoeuvre = if desk.scores[manoeuvre as usize] > 0.0 {
            manoeuvre
        } else {
            Manoeuvre::Cruise
        };
        driver.chosen = Chosen {
            manoeuvre,
            target: desk.targets[manoeuvre as usize],
            on: Some(driver.leg().lane),
        };
        // With nothing but cruising left, it gives up the desk.
        driver.scores =
            Some(desk.scores).filter(|scores| scores[1..].iter().any(|score| *score > 0.0));
        if !matches!(manoeuvre, Manoeuvre::Cruise | Manoeuvre::GiveWay) {
            driver.leeway.steps = 0;
        }
        if manoeuvre == Manoeuvre::Reroute {
            rerouting.push(driver.user);
        }
    }
    rerouting.sort_unstable();
    for id in rerouting {
        traffic.ask_for_route(id, Detour::Chosen);
    }
}
