//! The job in hand, and how each step of the drive moves it on.

use bevy::prelude::*;
use giveway_rules::Statement;
use giveway_vehicle::Payload;
use serde::{Deserialize, Serialize};

use super::offer::{Call, Offer};
use super::{Debrief, Mishap, Upset};
use crate::terms::{JobKind, TwistKind};

/// Standing with the meter running is paid for no longer than this share of the time allowed.
const MOST_WAITING_SHARE: f32 = 0.75;

/// Comfort lost in each second, for each m/s² over what is gentle.
const HARM_PER_MPS2_S: f32 = 0.06;

const HARM_PER_OFFENCE: f32 = 0.15;

/// Less than this over what is gentle goes unnoticed.
const NOTICED_MPS2: f32 = 0.15;

/// A load slides this fast for each m/s² over what is gentle, and no further than this.
const SLIDING_S: f32 = 0.3;
const ROOM_TO_SLIDE_M: Vec2 = Vec2::new(0.22, 0.12);

/// With less care than this, the load is ruined or the passengers have had enough.
const LEAST_CARE: f32 = 0.25;

/// Why a job was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The driver gave it up.
    Abandoned,
    /// The client's patience ran out.
    TooLate,
    /// The passengers got out, or the load is ruined.
    TooRough,
    /// A client who stands no offence saw one.
    Offence,
    /// The driver caused a crash, or the vehicle can go no further.
    Crash,
    /// The licence or the vehicle was taken away.
    Barred,
    /// A timed run was not driven to its end within the rules.
    Disqualified,
}

/// A job in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// What was agreed.
    pub offer: Offer,
    /// The call that is next, or is being made.
    pub next: usize,
    /// Below zero on the way to the first call. It stands still while traffic or the lights hold the driver up.
    pub clock_s: f32,
    /// How long the vehicle has stood at the call.
    pub stood_s: f32,
    /// The passengers' comfort or the state of the load, from 1 down to 0.
    pub care: f32,
    /// How many calls after the first were made on time.
    pub on_time: u8,
    pub(super) driven_m: f32,
    pub(super) waited_s: f32,
    pub(super) reversed_m: f32,
    /// How late the last call was.
    pub(super) late_s: f32,
    /// What has gone wrong so far.
    #[serde(default)]
    pub debrief: Debrief,
    /// How many of a pupil's slips have been pointed out.
    #[serde(default)]
    pub corrections: u8,
    #[serde(default)]
    pub(super) twist: Option<Twisted>,
    /// Whether the driver has done what a passenger paid them to.
    #[serde(default)]
    pub(super) was_bribed: bool,
    #[serde(default)]
    pub(super) slid_m: Vec2,
    /// Whether the client has made small talk.
    #[serde(default)]
    pub(super) has_chatted: bool,
    /// Since it was taken.
    #[serde(default)]
    pub(super) took_s: f32,
}

/// What a job notices of one step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sense {
    pub t_s: f64,
    pub place: Vec2,
    pub step_s: f32,
    pub speed_mps: f32,
    /// The acceleration felt inside, and how much of it is stood without harm.
    pub felt_mps2: Vec3,
    pub gentle_mps2: Option<f32>,
    /// The share of the step that was lost to others.
    pub held_up: f32,
    pub is_at_call: bool,
    /// How long the stop there takes.
    pub stop_s: f32,
    /// Those that whoever rides holds against the driver.
    pub offences: Vec<Statement>,
}

/// What came of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    /// The call with this index has been made.
    Called(usize),
    Done,
    Failed(Failure),
}

impl Job {
    pub(super) fn new(offer: Offer, to_first_call_s: f32) -> Self {
        Self {
            offer,
            next: 0,
            clock_s: -to_first_call_s,
            stood_s: 0.0,
            care: 1.0,
            on_time: 0,
            driven_m: 0.0,
            waited_s: 0.0,
            reversed_m: 0.0,
            late_s: 0.0,
            debrief: default(),
            corrections: 0,
            twist: None,
            was_bribed: false,
            slid_m: Vec2::ZERO,
            took_s: 0.0,
            has_chatted: false,
        }
    }

    /// The call that is next, or is being made. A timed run has none.
    pub fn call(&self) -> Option<&Call> {
        self.offer.calls.get(self.next)
    }

    /// The time that is left to reach it; below zero when it is late.
    pub fn time_left_s(&self) -> f32 {
        self.call().map_or(0.0, |call| call.due_s - self.clock_s)
    }

    pub(crate) fn was_late(&self) -> bool {
        self.late_s > 0.0
    }

    /// Whether the passengers or the load are aboard.
    pub fn is_laden(&self) -> bool {
        self.next > 0
    }

    /// Whether the trailer is next to be reversed into its dock.
    pub fn is_docking(&self) -> bool {
        self.offer.kind == JobKind::Freight
            && self.is_laden()
            && self.next + 1 == self.offer.calls.len()
    }

    /// What is aboard.
    pub fn payload(&self) -> Payload {
        self.next
            .checked_sub(1)
            .and_then(|last| self.offer.calls.get(last))
            .map_or_else(default, |call| call.payload)
    }

    /// What is left of the client's patience, from 1 while on time down to 0.
    pub fn patience(&self, work: &crate::Work) -> f32 {
        (1.0 + self.time_left_s() / work.patience_s.max(1.0)).clamp(0.0, 1.0)
    }

    pub(super) fn step(&mut self, sense: &Sense, work: &crate::Work) -> Option<Turn> {
        self.took_s += sense.step_s;
        self.stood_s = if sense.is_at_call {
            self.stood_s + sense.step_s
        } else {
            0.0
        };
        if !sense.is_at_call {
            self.clock_s += sense.step_s * (1.0 - sense.held_up);
        }
        if self.is_laden() {
            self.ride(sense);
            if self.offer.kind == JobKind::Chauffeur && !sense.offences.is_empty() {
                return Some(Turn::Failed(Failure::Offence));
            }
        }
        if self.care < LEAST_CARE {
            Some(Turn::Failed(Failure::TooRough))
        } else if self.time_left_s() < -work.patience_s {
            Some(Turn::Failed(Failure::TooLate))
        } else {
            (sense.is_at_call && self.stood_s >= sense.stop_s).then(|| self.make_call())
        }
    }

    fn ride(&mut self, sense: &Sense) {
        self.debrief.pass_through(sense.place);
        self.driven_m += sense.speed_mps.abs() * sense.step_s;
        self.reversed_m = (self.reversed_m - sense.speed_mps * sense.step_s).max(0.0);
        self.waited_s = (self.waited_s + sense.held_up * sense.step_s)
            .min(MOST_WAITING_SHARE * self.offer.allowed_s());
        let excess_mps2 =
            (sense.gentle_mps2).map_or(0.0, |gentle_mps2| sense.felt_mps2.length() - gentle_mps2);
        if excess_mps2 > NOTICED_MPS2 {
            let slide_m =
                -sense.felt_mps2.normalize().truncate() * excess_mps2 * SLIDING_S * sense.step_s;
            self.slid_m = (self.slid_m + slide_m).clamp(-ROOM_TO_SLIDE_M, ROOM_TO_SLIDE_M);
            let harm = HARM_PER_MPS2_S * excess_mps2 * sense.step_s;
            self.suffer(
                Upset::of_jolt(sense.felt_mps2),
                harm,
                (sense.place, sense.t_s),
            );
        }
        let is_seen = self.offer.kind.carries_people() || self.offer.kind == JobKind::Lesson;
        for offence in &sense.offences {
            let [east_m, north_m, _] = offence.position_m;
            let harm = HARM_PER_OFFENCE * f32::from(is_seen);
            self.care = (self.care - harm).max(0.0);
            self.debrief.note(Mishap {
                upset: Upset::Offence,
                place: Vec2::new(east_m, north_m),
                t_s: offence.t_s,
                harm,
                offence: Some(offence.clone()),
            });
        }
    }

    pub(crate) fn suffer(&mut self, upset: Upset, harm: f32, (place, t_s): (Vec2, f64)) {
        self.care = (self.care - harm).max(0.0);
        self.debrief.note(Mishap {
            upset,
            place,
            t_s,
            harm,
            offence: None,
        });
    }

    pub(super) fn make_call(&mut self) -> Turn {
        if self.is_laden() {
            self.late_s = (-self.time_left_s()).max(0.0);
            self.on_time = self.on_time.saturating_add(u8::from(self.late_s == 0.0));
        } else {
            self.clock_s = 0.0;
        }
        (self.next, self.stood_s) = (self.next + 1, 0.0);
        if self.next < self.offer.calls.len() {
            Turn::Called(self.next - 1)
        } else {
            Turn::Done
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let own = [
            self.clock_s,
            self.stood_s,
            self.driven_m,
            self.waited_s,
            self.reversed_m,
            self.late_s,
            self.offer.distance_m,
            self.took_s,
            self.slid_m.length(),
        ];
        let of_calls = self.offer.calls.iter().flat_map(|call| {
            [
                call.due_s,
                call.payload.cargo_kg,
                call.position.length(),
                call.direction.length(),
                call.door.map_or(0.0, Vec2::length),
            ]
        });
        (0.0..=1.0).contains(&self.care)
            && (0.0..=10.0).contains(&self.offer.demand)
            && self.debrief.is_sound()
            && self.next < self.offer.calls.len().max(1)
            && own
                .into_iter()
                .chain(of_calls)
                .all(|figure| figure.abs() < 1e7)
    }
}

/// The twist of a job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Twisted {
    pub(super) id: String,
    pub(super) kind: TwistKind,
    /// It waits until the job has gone this far.
    pub(super) after_m: f32,
    /// How much longer it lasts, once it has begun.
    pub(super) left_s: Option<f32>,
    /// How long the driver has stood for it.
    pub(super) stood_s: f32,
}
