//! `--explain` and `--follow`: what drivers were thinking, on standard error.

use std::collections::BTreeSet;

use bevy::ecs::event::EventCursor;
use bevy::prelude::*;
use giveway_ai::Traffic;
use giveway_rules::{Law, Offence};
use giveway_sim::{Clock, Collided, RoadUsers, UserId};

use crate::terminal;

/// A driver who takes this long over 20 m is worth a line.
const HELD_UP_S: f32 = 120.0;

#[derive(clap::Args)]
pub(crate) struct ExplainArgs {
    /// Describe the drivers in each collision and offence, and each driver who is held up for long
    #[arg(long)]
    explain: bool,
    /// Describe this driver at every step; the player is 0. May be repeated
    #[arg(long, value_name = "ID")]
    follow: Vec<u32>,
}

pub(crate) struct Explainer {
    args: ExplainArgs,
    collisions: EventCursor<Collided>,
    /// Each with how many times over it had been held up.
    described: BTreeSet<(UserId, u32)>,
    offences: EventCursor<Offence>,
}

impl Explainer {
    /// None unless the flags ask for one.
    pub(crate) fn new(args: ExplainArgs) -> Option<Self> {
        (args.explain || !args.follow.is_empty()).then(|| Self {
            args,
            collisions: default(),
            offences: default(),
            described: default(),
        })
    }

    /// Call it after every tick, since events do not last.
    pub(crate) fn look(&mut self, world: &World) {
        let (traffic, clock) = (world.resource::<Traffic>(), world.resource::<Clock>());
        let tell = |what: &str, user: UserId| {
            let text = traffic.explain(user).unwrap_or_else(|| {
                let seen = world.resource::<RoadUsers>().get(user).map(|seen| {
                    let (at, facing) = (seen.pose.position, seen.pose.direction());
                    let (class, speed_mps) = (seen.class, seen.speed_mps);
                    format!(" {class:?} at {at:.1}, facing {facing:.1}, {speed_mps:.1} m/s")
                });
                format!("#{}{}", user.serial(), seen.unwrap_or_default())
            });
            terminal::tell(format_args!("{:.1} s {what} {text}", clock.time_s()));
        };
        for crash in self.collisions.read(world.resource::<Events<Collided>>()) {
            tell("collision", crash.user);
            crash
                .other
                .into_iter()
                .for_each(|other| tell("     with", other));
        }
        for offence in self.offences.read(world.resource::<Events<Offence>>()) {
            tell(&offence.rule, offence.incident.user);
        }
        if !clock.is_traffic_step() {
            return;
        }
        let looks_for_jams = self.args.explain && traffic.stats().steps.is_multiple_of(100);
        for user in traffic.drivers() {
            if self.args.follow.contains(&user.serial()) {
                tell("following", user);
                for event in world
                    .get_resource::<Law>()
                    .map_or(Vec::new(), |law| law.events(user))
                {
                    terminal::tell(format_args!(
                        "{:.1} s     event #{} {event}",
                        clock.time_s(),
                        user.serial()
                    ));
                }
            }
            if looks_for_jams
                && let Some(times @ 1..) = traffic
                    .view(user)
                    .map(|view| (view.held_up_s / HELD_UP_S) as u32)
                && self.described.insert((user, times))
            {
                tell("held up", user);
            }
        }
    }
}
