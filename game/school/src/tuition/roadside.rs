//! Runs an exercise on the street, among the traffic.

use bevy::prelude::*;
use giveway_ai::{Manoeuvring, Order, Outfit, Path, Placement};
use giveway_rules::Law;
use giveway_sim::{Asked, Clock, RoadUsers, TRAFFIC_STEP_S, UserId};

use super::Sitting;
use super::sites::View;
use crate::practice::{Attempt, Performer, begin_on_the_street, end_exercise};

/// An exercise that others have held up for this long is called off, with no mark.
const CALLED_OFF_S: f32 = 40.0;

#[derive(Default)]
pub(super) struct Roadside {
    /// When, by the clock, there have been exercises.
    pub spans_s: Vec<std::ops::Range<f64>>,
    held_s: f32,
    /// For an autopilot that has parked: how it gets out again, which is too tight for its ordinary steering.
    way_out: Option<Manoeuvring>,
}

impl Roadside {
    /// Whether an autopilot has to stay where it is.
    pub fn is_parked(&self) -> bool {
        self.way_out.is_some()
    }
}

impl Sitting {
    /// One step of whatever the examiner asks for on the road, at this share of the planned time.
    pub(super) fn follow_agenda(
        &mut self,
        player: UserId,
        vehicle: Entity,
        share: f32,
        world: &mut World,
    ) {
        let users = world.resource::<RoadUsers>();
        let Some(me) = users.get(player) else { return };
        let view = View {
            me: (player, me),
            users,
            traffic: world.resource(),
            tour: world.resource(),
        };
        let now_s = world.resource::<Clock>().time_s();
        if let Some((exercise, site)) = self.agenda.step(&view, share) {
            let kerb = view.kerb_at(&site);
            self.roadside.spans_s.push(now_s..f64::MAX);
            if begin_on_the_street(world, &exercise, self.attempt_options(), kerb).is_err() {
                self.leave_the_exercise(player, world);
            }
            return;
        }
        let attempt = world.get_resource::<Attempt>();
        if attempt.is_none()
            && !self.roadside.is_parked()
            && world.get::<Manoeuvring>(vehicle).is_none()
        {
            return;
        }
        let holds = view.has_to_hold(me.lamps.reverse);
        let is_blocked = me.speed_mps.abs() < 0.1 && view.is_blocked(me.lamps.reverse);
        self.roadside.held_s = if is_blocked {
            self.roadside.held_s + TRAFFIC_STEP_S
        } else {
            0.0
        };
        match attempt {
            Some(attempt) if attempt.outcome().is_some() => {
                self.mark_manoeuvre(attempt, world);
                self.manoeuvres.strike_off(&attempt.exercise().id);
                self.roadside.way_out = way_out(attempt, &view);
                self.leave_the_exercise(player, world);
            }
            Some(_) if self.roadside.held_s > CALLED_OFF_S => {
                self.leave_the_exercise(player, world)
            }
            None if self.agenda.asked() != Asked::Wait && !holds && self.roadside.is_parked() => {
                world
                    .entity_mut(vehicle)
                    .insert(self.roadside.way_out.take().unwrap_or_default());
            }
            None if world
                .get::<Manoeuvring>(vehicle)
                .is_some_and(Manoeuvring::is_done) =>
            {
                world.entity_mut(vehicle).remove::<Manoeuvring>();
            }
            _ => (world.get_mut::<Manoeuvring>(vehicle).into_iter())
                .for_each(|mut autopilot| autopilot.is_held = holds),
        }
    }

    fn leave_the_exercise(&mut self, player: UserId, world: &mut World) {
        end_exercise(world);
        self.agenda.end_exercise();
        if let Some(span_s) = self.roadside.spans_s.last_mut() {
            span_s.end = world.resource::<Clock>().time_s();
        }
        // What the law remembers of a reverse or the far side of the road is no part of the drive.
        world.resource_mut::<Law>().start_afresh(player);
    }
}

/// Out of a parking lane as it came in: two bends of 40 degrees, and a straight between them.
fn way_out(attempt: &Attempt, view: &View) -> Option<Manoeuvring> {
    const BEND_RAD: f32 = 0.7;
    const WALKING_MPS: f32 = 1.3;
    let (
        Outfit {
            radius_m, middle_m, ..
        },
        offside,
    ) = (
        attempt.layout().outfit,
        attempt.layout().kerbside.opposite(),
    );
    let across_m = view
        .out_to_the_lane_m()
        .filter(|_| attempt.options().performer != Performer::Player)?;
    let bends_m = 2.0 * radius_m * (1.0 - libm::cosf(BEND_RAD));
    let bend_rad = BEND_RAD * offside.leftward() * (across_m / bends_m).min(1.0).sqrt();
    let path = Path::new(Placement::from(view.me.1.pose).ahead(-middle_m), false)
        .turn(bend_rad, radius_m)
        .straight((across_m - bends_m).max(0.0) / libm::sinf(BEND_RAD))
        .turn(-bend_rad, radius_m)
        .straight(2.0);
    let autopilot = Manoeuvring::new([Order::Signal(offside), Order::Follow(path, WALKING_MPS)]);
    Some(match attempt.options().performer {
        Performer::AutopilotOnKeys => autopilot.on_keys(),
        _ => autopilot,
    })
}
