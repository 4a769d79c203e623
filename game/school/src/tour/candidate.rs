//! The autopilot on test: it makes a show of looking, and makes a mistake if it is told to.

use bevy::prelude::*;
use giveway_ai::{Atlas, Autopilot, Learner, Reins, RoadAhead, Traffic};
use giveway_roads::{LaneSpot, Network};
use giveway_sim::vehicle::{Car, DriverControls};
use giveway_sim::{Cabin, Clock, Glance, Lamps, RoadUsers, UserId, Weather};

use super::control::Control;
use super::erring::{Erring, Seat};
use super::gaze::{Gaze, Watch};
use super::mistake::Mistake;
use super::route::Tour;

/// The looks before moving off take this long.
const READY_S: f32 = 1.5;

/// Beside an [`Autopilot`], makes it drive as on a lesson or a test, and pull up at the [`Tour`]'s end.
#[derive(Component, Clone, Debug, Default)]
pub struct Candidate {
    /// What it does wrong at every chance, until this is cleared.
    pub mistake: Option<Mistake>,
    /// Absent if it was told to make none.
    erring: Option<Erring>,
    duty: Duty,
    /// Since that last changed.
    age_s: f32,
    /// Whether it has to stand, or has yet to get going since it had to.
    is_at_rest: bool,
    /// Whether that is at the side of the road.
    has_pulled_up: bool,
    gaze: Gaze,
}

/// What a candidate has been told to do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Duty {
    #[default]
    Drive,
    Stand,
    Show(Control),
    /// With `true`, in the parking lane.
    PullUp(LaneSpot, bool),
    StopAtOnce,
}

impl Candidate {
    /// One who makes this mistake, if any.
    pub fn new(mistake: Option<Mistake>) -> Self {
        Self {
            mistake,
            erring: mistake.map(|_| default()),
            is_at_rest: true,
            ..default()
        }
    }

    pub(crate) fn tell(&mut self, duty: Duty) {
        if std::mem::replace(&mut self.duty, duty) != duty {
            self.age_s = 0.0;
        }
    }

    /// Does its duty, and says whether that leaves it free to drive.
    fn obey(&mut self, seat: &mut Seat, lamps: &mut Lamps, cabin: &mut Cabin) -> bool {
        const UNDER_WAY_MPS: f32 = 1.5;
        /// It hears a question out, but not the word for a stop.
        const ANSWER_S: f32 = 3.0;
        const ALARM_S: f32 = 0.5;
        let (kerbside, speed_mps) = (seat.atlas.network().code.driving_side, seat.car.speed_mps());
        match self.duty {
            Duty::PullUp(kerb, pulls_in) => {
                seat.reins.pull_up_at(Some((kerb, pulls_in)));
                self.has_pulled_up = true;
            }
            Duty::Show(control) if self.age_s > ANSWER_S => control.work(lamps, cabin, kerbside),
            Duty::StopAtOnce if self.age_s > ALARM_S => {
                (seat.controls.throttle, seat.controls.brake) = (0.0, 1.0);
                seat.controls.clutch = f32::from(!seat.car.is_automated());
            }
            Duty::Stand => self.is_at_rest = true,
            Duty::Drive if self.is_at_rest && self.age_s > READY_S && speed_mps > UNDER_WAY_MPS => {
                (self.is_at_rest, self.has_pulled_up) = (false, false);
            }
            Duty::Drive if self.is_at_rest && self.has_pulled_up && self.age_s > READY_S / 2.0 => {
                lamps.indicator = Some(kerbside.opposite());
            }
            _ => {}
        }
        let waits = self.is_at_rest
            && (self.duty != Duty::Drive
                || self.age_s < READY_S
                || speed_mps < 0.2 && seat.is_being_caught_up());
        if self.duty == Duty::Drive && !waits {
            seat.reins.pull_up_at(None);
        }
        !waits
    }

    fn look(&mut self, ahead: &RoadAhead, lamps: &Lamps, atlas: &Atlas, step_s: f32) -> Glance {
        let network = atlas.network();
        let watch = match self.is_at_rest {
            true => Watch::MovingOff,
            false => Watch::under_way(ahead, lamps.indicator, atlas),
        };
        let glance = self.gaze.next(watch, network.code.driving_side, step_s);
        match self.mistake {
            Some(mistake) if mistake.skips(glance, watch, ahead, network) => Glance::Ahead,
            _ => glance,
        }
    }
}

/// An examiner wants to see it ready to stop at a junction without signs, however well it can see.
fn slow_for_unmarked_junctions(reins: &mut Reins, ahead: &RoadAhead, network: &Network) {
    const READY_MPS: f32 = 5.5;
    for (lane, distance_m) in &ahead.turns {
        if (network[*lane].turn()).is_some_and(|turn| {
            turn.control == giveway_roads::Control::Unmarked && !turn.conflicts.is_empty()
        }) {
            reins.slow_to(READY_MPS, *distance_m);
        }
    }
}

pub(super) fn perform(
    mut traffic: ResMut<Traffic>,
    (clock, weather, users, tour): (Res<Clock>, Res<Weather>, Res<RoadUsers>, Option<Res<Tour>>),
    mut candidates: Query<
        (
            &UserId,
            &Car,
            &mut Lamps,
            &mut Candidate,
            &mut Cabin,
            &mut DriverControls,
            Option<&mut Learner>,
        ),
        With<Autopilot>,
    >,
) {
    let Some(tour) = tour else { return };
    let atlas = traffic.atlas.clone();
    for (id, car, mut lamps, mut candidate, mut cabin, mut controls, learner) in &mut candidates {
        let (Some(mut reins), Some(user)) = (traffic.reins(*id, &clock, &weather), users.get(*id))
        else {
            continue;
        };
        let (ahead, candidate) = (reins.ahead(), &mut *candidate);
        candidate.age_s += clock.step_s();
        cabin.glance = candidate.look(&ahead, &lamps, &atlas, clock.step_s());
        if let Some(mut learner) = learner.filter(|_| cabin.glance != Glance::Ahead)
            && learner.forgets_to_look(clock.time_s())
        {
            cabin.glance = Glance::Ahead;
        }
        slow_for_unmarked_junctions(&mut reins, &ahead, atlas.network());
        let mut seat = Seat {
            reins: &mut reins,
            controls: &mut controls.0,
            ahead: &ahead,
            car,
            me: (*id, user),
            users: &users,
            atlas: &atlas,
            clock: &clock,
        };
        if !candidate.obey(&mut seat, &mut lamps, &mut cabin) || tour.is_over() {
            seat.reins.brake();
        } else if let Some(erring) = &mut candidate.erring {
            let is_free = candidate.duty == Duty::Drive
                && (!candidate.is_at_rest || candidate.mistake == Some(Mistake::Stall));
            erring.drive(candidate.mistake.filter(|_| is_free), &mut seat);
        }
    }
}
