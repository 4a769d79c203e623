//! Showing a driver to the others.

use giveway_roads::UserClass;

use super::{Claim, Driver, Leg, Moment};
use crate::Manoeuvre;
use crate::junction::Hold;
use crate::traffic::{Approach, Crosser, Gauge, Occupant, Presence, Street};

impl Driver {
    /// Puts the body on its lanes, its claims at their junctions, and its approach before the rest.
    pub fn show(&self, street: &mut Street, moment: &Moment) {
        let open_m = self.open_m();
        let body = self.occupant(open_m);
        let (mut ring, mut held) = (None, false);
        for (index, leg) in self.itinerary.legs.iter().enumerate() {
            if index <= self.itinerary.current {
                street.occupy(leg.lane, body.measured_from(leg.start_m));
            }
            if !leg.is_turn {
                if leg.start_m < self.front_m + open_m && leg.end_m > self.front_m {
                    ring = leg.gist.ring;
                }
            } else if let Some(claim) = leg.claim {
                self.show_claim(leg, claim, open_m, street, moment);
            } else if !held {
                street.approach(leg.lane, self.approach(leg, moment));
                held = leg.hold.is_some_and(Hold::will_last);
            }
        }
        if let Some(ring) = ring {
            street.ring_loads[ring.0 as usize] += 1;
        }
        if let Some(ghost) = self.ghost {
            street.occupy(
                ghost.lane,
                Occupant {
                    sides_m: (body.sides_m.0 - ghost.left_m, body.sides_m.1 - ghost.left_m),
                    ..body.measured_from(ghost.start_m)
                },
            );
        }
        self.show_wish_to_change_lane(body, street, moment);
        self.show_pass(body, street);
    }

    pub fn show_claim(
        &self,
        leg: &Leg,
        claim: Claim,
        open_m: f32,
        street: &mut Street,
        moment: &Moment,
    ) {
        let Some(junction) = leg.gist.junction else {
            return;
        };
        let crosser = Crosser {
            user: self.user,
            turn: leg.lane,
            order: claim.order,
            reach_m: claim.reach_m,
            is_booking: claim.is_booking,
            front_m: self.front_m - leg.start_m,
            length_m: self.size.length_m,
            speed_mps: self.speed_mps,
            standing_s: self.standing_s,
            open_m,
            swings_wide: self.swings_wide(leg, moment),
        };
        street.add_crosser(junction, crosser);
    }

    pub fn swings_wide(&self, leg: &Leg, moment: &Moment) -> bool {
        self.gauge() == Gauge::Long && !moment.atlas.sweeps.keeps_in_lane(leg.lane)
    }

    /// From the front bumper to the first line that the driver has no claim to cross.
    pub fn open_m(&self) -> f32 {
        self.itinerary.legs[self.itinerary.committed()].end_m - self.front_m
    }

    /// The body, on the itinerary's scale.
    pub fn occupant(&self, open_m: f32) -> Occupant {
        let (tail_left_m, to_left_m) = (self.shift.left_at(self.tail_m()), self.shift.to_left_m);
        let half_m = self.size.width_m / 2.0;
        let holds_up_traffic = self.class == UserClass::Bicycle
            || (self.shows_beacons() && !self.conduct.siren && self.standing_s > 0.0)
            || matches!(
                self.manoeuvre,
                Manoeuvre::MakeWay | Manoeuvre::PullUp | Manoeuvre::StopAfterCrash
            );
        Occupant {
            user: self.user,
            presence: if holds_up_traffic {
                Presence::Obstruction
            } else {
                Presence::Traffic
            },
            tail_m: self.tail_m(),
            front_m: self.front_m,
            sides_m: (
                tail_left_m.min(to_left_m) - half_m,
                tail_left_m.max(to_left_m) + half_m,
            ),
            speed_mps: self.speed_mps,
            standing_s: self.standing_s,
            open_m,
        }
    }

    fn approach(&self, leg: &Leg, moment: &Moment) -> Approach {
        let is_first = self.at_line_s > 0.0 && leg.start_m == self.leg().end_m;
        let through_mps = leg.gist.tightest * self.root_cornering(moment);
        Approach {
            user: self.user,
            distance_m: leg.start_m - self.front_m,
            speed_mps: self.speed_mps,
            wanted_mps: self.outlook.wanted_mps.min(through_mps + 2.0),
            standing_s: self.standing_s,
            hold: leg.hold,
            pleading_s: if is_first { self.pressure_s } else { 0.0 },
        }
    }
}

impl Occupant {
    /// The same body, measured along a lane that starts at `start_m` of its present scale.
    pub fn measured_from(self, start_m: f32) -> Self {
        Self {
            tail_m: self.tail_m - start_m,
            front_m: self.front_m - start_m,
            ..self
        }
    }
}
