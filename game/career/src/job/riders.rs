//! Those who ride: how they come and go, what they say, and how they are seen aboard.

use bevy::prelude::*;
use giveway_drive::{Cargo, Company, Line, Speaker, Speech};
use giveway_roads::LaneSpot;
use giveway_sim::UserId;

use super::Upset;
use super::walker::{Errand, Walker, pavement_at};
use crate::{JobKind, Office, Person};

/// A client comes out once the vehicle is this near.
const SEEN_COMING_M: f32 = 250.0;
/// Each remark has so many wordings.
const WORDINGS: usize = 3;

impl Office<'_, '_> {
    /// Whoever the job in hand is for, if they have a name.
    pub fn client(&self) -> Option<&Person> {
        self.terms()
            .person(self.career.job.as_ref()?.offer.client.as_ref()?)
    }

    /// Beside the vehicle, on the side of the kerb.
    fn at_the_side(&self) -> Vec3 {
        self.user()
            .kerbside_door(self.town.network.code.driving_side.leftward())
    }

    /// Whether this is a client on foot, who stands beside the vehicle and is in nobody's way.
    pub(crate) fn is_client(&self, id: UserId) -> bool {
        self.place
            .walker
            .as_ref()
            .is_some_and(|walker| walker.user == id)
    }

    /// Whether this is the client, on foot, of a job that they have yet to ride in.
    pub(crate) fn is_awaited_client(&self, id: UserId) -> bool {
        (self.place.walker.as_ref())
            .is_some_and(|walker| walker.user == id && walker.errand != Errand::Leaving)
    }

    pub(super) fn set_down_client(&mut self, kerb: LaneSpot, door: Option<Vec2>) {
        let (looks, side) = (self.client().map_or(0, Person::looks), self.at_the_side());
        let network = &self.town.network;
        let mut walker = Walker::new(looks, side, Errand::Leaving, &mut self.users);
        let pavement = pavement_at(kerb, network);
        walker.head_for(
            door.map_or(pavement, |door| door.extend(pavement.z)),
            kerb,
            network,
        );
        if let Some(earlier) = self.place.walker.replace(walker) {
            self.users.remove(earlier.user);
        }
    }

    /// Walks whoever is to get in from their door to the kerb, and from there to the vehicle once it stands.
    fn walk_the_client(&mut self) {
        let job = self.career.job.as_ref();
        let boards = |job: &&super::Job| {
            job.offer.kind == JobKind::Bus || job.offer.kind.has_a_client() && !job.is_laden()
        };
        let awaited = (job.filter(boards).map(|job| (&job.offer, job.next)))
            .or(self.hail().map(|hail| (hail, 0)));
        let awaited = awaited.and_then(|(offer, next)| {
            let call = offer
                .calls
                .get(next)
                .filter(|_| next + 1 < offer.calls.len())?;
            let client = offer.client.as_ref().and_then(|id| self.terms().person(id));
            let is_near = call.position.truncate().distance(self.position()) < SEEN_COMING_M;
            is_near.then_some((
                call.kerb(&self.town)?,
                call.door,
                client.map_or(next as u32, Person::looks),
            ))
        });
        let (is_standing, side) = (job.is_some_and(|job| job.stood_s > 0.0), self.at_the_side());
        let vehicle = self.user().clone();
        let (network, slot, users) = (&self.town.network, &mut self.place.walker, &mut *self.users);
        let gone = slot.take_if(|walker| match walker.errand {
            Errand::Leaving => walker.way.is_empty() || awaited.is_some() && is_standing,
            // One who was in when the vehicle moved off too soon is back on the pavement.
            Errand::Boarding(_) if walker.is_in() && !is_standing => true,
            Errand::Waiting(own) | Errand::Boarding(own) => {
                awaited.is_none_or(|(kerb, ..)| kerb != own)
            }
        });
        if let Some(walker) = gone {
            users.remove(walker.user);
        }
        if let Some((kerb, door, looks)) = awaited {
            let pavement = pavement_at(kerb, network);
            let walker = slot.get_or_insert_with(|| {
                let start = door.map_or(pavement, |door| door.extend(pavement.z));
                let mut walker = Walker::new(looks, start, Errand::Waiting(kerb), users);
                walker.head_for(pavement, kerb, network);
                walker
            });
            let (errand, goal) = match is_standing {
                true => (Errand::Boarding(kerb), side),
                false => (Errand::Waiting(kerb), pavement),
            };
            if walker.errand != Errand::Leaving
                && std::mem::replace(&mut walker.errand, errand) != errand
            {
                walker.head_for(goal, kerb, network);
            }
        }
        if let Some(walker) = slot {
            walker.step(&vehicle, users);
            if walker.is_in() {
                users.remove(walker.user);
            }
        }
    }

    pub(super) fn show_the_company(&mut self) {
        self.walk_the_client();
        let job = self.career.job.as_ref().filter(|job| job.is_laden());
        let (payload, first) = (
            job.map_or_else(default, super::Job::payload),
            self.client().map_or(1, Person::looks),
        );
        let walker = self.place.walker.as_ref();
        let riders = match walker.filter(|walker| walker.is_in()) {
            Some(_) => payload.passengers.max(1),
            None => payload.passengers,
        };
        *self.company = Company {
            pupil: self.pupil_drives().then_some(first),
            passengers: (0..u32::from(riders) * u32::from(!self.pupil_drives()))
                .map(|seat| first + 7919 * seat)
                .collect(),
            afoot: (walker.filter(|walker| !walker.is_in()))
                .map(|walker| (walker.looks, walker.user)),
            cargo: job.filter(|_| payload.cargo_kg > 0.0).map(|job| Cargo {
                pieces: (job.offer.calls.len() - job.next) as u8
                    + u8::from(payload.cargo_kg > 30.0),
                slid_m: job.slid_m,
                damage: 1.0 - job.care,
            }),
        };
    }

    /// Has whoever rides say the message with this id.
    pub(crate) fn say(&mut self, id: String) {
        let (speaker, line) = (Speaker::Passenger, Line::Words(id));
        self.speech.send(Speech { speaker, line });
    }

    /// Says one of the wordings of a remark.
    pub(crate) fn remark(&mut self, about: &str) {
        let job = self.career.job.as_ref();
        let turn =
            job.map_or(0, |job| job.debrief.mishaps.len()) + self.career.statistics.worked.len();
        self.say(format!("rider-{about}-{}", turn % WORDINGS + 1));
    }

    pub(super) fn greet(&mut self) {
        let Some((job, work)) = self.job() else {
            return;
        };
        let is_regular =
            (job.offer.client.as_ref()).is_some_and(|id| self.career.clientele.is_regular(id));
        match work.kind {
            JobKind::Lesson => self.remark("pupil"),
            kind if kind.has_a_client() => self.remark(if is_regular { "again" } else { "hello" }),
            _ => {}
        }
    }

    /// A client who is at ease talks once, in a wait or half-way there. One who has ridden before has more to tell.
    pub(super) fn chat(&mut self) {
        const SETTLED_M: f32 = 200.0;
        let is_waiting = self.is_standing() && self.twist().is_none();
        let Some(job) = (self.career.job.as_mut())
            .filter(|job| job.offer.kind.carries_people() && job.care > 0.9)
        else {
            return;
        };
        let is_time = job.driven_m
            > if is_waiting {
                SETTLED_M
            } else {
                job.offer.distance_m / 2.0
            };
        if let Some(client) = job
            .offer
            .client
            .clone()
            .filter(|_| is_time && !job.has_chatted)
        {
            job.has_chatted = true;
            let has_ridden = self
                .career
                .clientele
                .reviews
                .iter()
                .any(|review| review.client == client);
            let id = format!("client-{client}-{}", 1 + u8::from(has_ridden));
            if self.place.text.has(&id) {
                self.say(id);
            }
        }
    }

    /// Has passengers speak of the very thing that has just gone wrong. `told` mishaps are old.
    pub(super) fn react(&mut self, told: usize) {
        let Some(job) = self
            .career
            .job
            .as_ref()
            .filter(|job| job.offer.kind.carries_people())
        else {
            return;
        };
        let Some(mishap) = job.debrief.mishaps.iter().skip(told).next_back() else {
            return;
        };
        match (&mishap.offence, mishap.upset) {
            (Some(offence), _) => {
                let (speaker, line) = (Speaker::Passenger, Line::Protest(offence.rule.clone()));
                self.speech.send(Speech { speaker, line });
            }
            (_, Upset::Braking) => self.remark("braking"),
            (_, Upset::Accelerating) => self.remark("accelerating"),
            (_, Upset::Cornering) => self.remark("cornering"),
            (_, Upset::Bump) => self.remark("bump"),
            (_, Upset::Crash) => self.remark("crash"),
            (_, Upset::StoodOut) => self.remark("stood-out"),
            (_, Upset::ClosedStreet) => self.say("rider-closed-street".into()),
            _ => {}
        }
    }
}
