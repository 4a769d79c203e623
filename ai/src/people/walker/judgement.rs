//! Whether it is safe for a walker to cross.

use giveway_roads::{Aspect, CrossingKind};

use super::{Surroundings, TURNS_BACK_S, Walker};
use crate::moment::Moment;
use crate::pace::STANDING_MPS;
use crate::people::pavements::Passage;
use crate::street::{Occupant, Presence, Street};

/// The room that someone on foot leaves a driver: a second's reaction, and then easy braking.
fn stopping_m(speed_mps: f32) -> f32 {
    const ASKED_MPS2: f32 = 2.5;
    speed_mps + speed_mps * speed_mps / (2.0 * ASKED_MPS2)
}

impl Walker {
    pub(super) fn may_cross(&self, passage: &Passage, around: &Surroundings) -> bool {
        const SLOWED_MPS: f32 = 6.0;
        const WATCHED_S: f32 = 6.0;
        let (moment, street) = (around.moment, around.street);
        let network = moment.network();
        let mut kind = passage
            .crossing
            .map_or(CrossingKind::Unmarked, |id| network[id].kind);
        if let CrossingKind::Signal(junction, group) = kind
            && let Some(plan) = &network[junction].signals
        {
            match plan.showing(group, moment.instant) {
                light if light.flashes => kind = CrossingKind::Unmarked,
                light if light.aspect != Aspect::Green => return false,
                _ => {}
            }
        }
        let across_s = passage.kerbs[0].distance(passage.kerbs[1]) / self.pace_mps;
        let half_m = passage.crossing.map_or(1.0, |id| network[id].width_m / 2.0);
        let is_threat = |distance_m: f32, speed_mps: f32| match kind {
            CrossingKind::Unmarked => distance_m < speed_mps * (across_s + 1.0) + 1.5,
            // As people are taught to, they wait at a zebra until the traffic has slowed.
            CrossingKind::Zebra if speed_mps > SLOWED_MPS && distance_m < WATCHED_S * speed_mps => {
                true
            }
            _ => distance_m < stopping_m(speed_mps),
        };
        passage.lanes.iter().all(|&(lane, at_m)| {
            let mut coming = street.on(lane).iter().filter(|body| {
                // One that is pulling in to the kerb is in no driver's way, but is in a walker's.
                let is_on_the_move =
                    body.speed_mps > STANDING_MPS && body.presence != Presence::Asking;
                // Room that a bus wants for its swing is no danger while the bus waits at this very crossing.
                ((body.is_in_the_way() && body.presence != Presence::Sweep) || is_on_the_move)
                    && body.tail_m < at_m + half_m
                    && body.front_m - body.tail_m > 1.0
            });
            let arriving = street
                .next_to_arrive(lane, moment.atlas)
                .or_else(|| street.next_onto_turn(lane, moment.atlas));
            !coming.any(|body| is_threat(at_m - half_m - body.front_m, body.speed_mps))
                && arriving.is_none_or(|(front_m, speed_mps)| {
                    !is_threat(at_m - half_m - front_m, speed_mps)
                })
        })
    }

    /// Whether it has to stand where it is, part of the way across.
    pub(super) fn has_to_wait(&self, passage: &Passage, around: &Surroundings) -> bool {
        // One who has stood or turned back has the gap no longer, and no crossing makes drivers stop.
        let looks = passage.crossing.is_none() && self.dashes_in_s.is_none();
        let could_not_stop = |body: &Occupant, at_m: f32| {
            body.speed_mps > STANDING_MPS
                && body.tail_m < at_m
                && at_m - body.front_m < stopping_m(body.speed_mps)
        };
        self.is_cut_off(passage, 0.0, around)
            || looks && self.steps_into(passage, around, could_not_stop)
    }

    /// Whether its next few steps would take it into the side of a vehicle that has stood for at least so long.
    pub(super) fn is_cut_off(
        &self,
        passage: &Passage,
        stood_s: f32,
        around: &Surroundings,
    ) -> bool {
        self.steps_into(passage, around, |body, at_m| {
            body.standing_s >= stood_s && (body.tail_m - 0.5..body.front_m + 0.4).contains(&at_m)
        })
    }

    /// Whether it is about to step into the track of a vehicle that `matters`, given where along its lane the passage is.
    fn steps_into(
        &self,
        passage: &Passage,
        around: &Surroundings,
        matters: impl Fn(&Occupant, f32) -> bool,
    ) -> bool {
        const WAITS_AT_M: std::ops::Range<f32> = 0.3..1.3;
        passage.lanes.iter().any(|&(lane, at_m)| {
            around.street.on(lane).iter().any(|body| {
                // Waiting for road that is only spoken for would block the one who has asked for it.
                let is_across = body.length_m() > 1.0
                    && !matches!(
                        body.presence,
                        Presence::Borrowed | Presence::Asking | Presence::Sweep
                    )
                    && matters(body, at_m);
                is_across && {
                    let place = around.moment.network()[lane].path.at(at_m);
                    let to_side_m = |left_m: f32| {
                        let side = place.position.truncate() + place.direction.perp() * left_m;
                        (side - self.position.truncate()).dot(self.facing)
                    };
                    WAITS_AT_M.contains(&to_side_m(body.sides_m.0).min(to_side_m(body.sides_m.1)))
                }
            })
        })
    }
}

/// Nobody can cross while a vehicle stands on it, and that may be waiting for whoever stops for them.
pub(super) fn is_blocked_zebra(passage: &Passage, street: &Street, moment: &Moment) -> bool {
    let crossing = passage.crossing.map(|id| &moment.network()[id]);
    let Some(zebra) = crossing.filter(|crossing| crossing.kind == CrossingKind::Zebra) else {
        return false;
    };
    let half_m = zebra.width_m / 2.0 + 0.1;
    passage.lanes.iter().any(|&(lane, at_m)| {
        street.on(lane).iter().any(|body| {
            body.standing_s > TURNS_BACK_S
                && body.is_in_the_way()
                && (body.tail_m - half_m..body.front_m + half_m).contains(&at_m)
        })
    })
}
