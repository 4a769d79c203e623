//! Guessing where a driver is going from its place, its speed and its lamps.
//!
//! Traffic reads the player this way, and an autopilot reads the traffic. A driver is taken to be heading for every turn
//! that is not ruled out, and to be going through one once it could no longer stop short.

use bevy::math::Vec2;
use giveway_roads::{Aspect, ConflictKind, Control, LaneId, Turn, UserClass};
use giveway_sim::{Headlamps, LanePosition, RoadUser, UserId};
use smallvec::SmallVec;

use super::bodies::{on_lane, sure_to_go_m};
use super::watch::Watched;
use crate::atlas::Gauge;
use crate::moment::Moment;
use crate::street::{Approach, Crosser, Hold, Marks, Occupant, Presence};

const NOTICE_S: f32 = 8.0;
/// Times a bend's root radius, this is how fast an ordinary driver takes it.
const ROOT_CORNERING: f32 = 1.8;
/// One who would have to brake harder than this is not going to stop.
const FIRM_BRAKING_MPS2: f32 = 4.0;
/// Once it has stood in a junction for this long, it is only in the way where its body is.
const STRANDED_S: f32 = 8.0;

/// One driver, as seen from outside.
pub(crate) struct Sighting<'a> {
    pub id: UserId,
    pub user: &'a RoadUser,
    pub watched: Watched,
    /// Whether those who see it would let it out.
    pub is_pitied: bool,
    pub moment: &'a Moment<'a>,
}

/// Turns, each with how far along it the front bumper is.
type Turns = SmallVec<[(LaneId, f32); 4]>;

impl Sighting<'_> {
    /// Shows it in or on its way to the turns round it, and asking for any lane that it signals for.
    pub fn show_intentions(&self, marks: &mut Marks) {
        let (user, network) = (self.user, self.moment.network());
        let goes_along = |at: &LanePosition| {
            network[at.lane]
                .path
                .at(at.along_m)
                .direction
                .dot(user.pose.direction())
                > 0.3
        };
        let Some(at) = user.on_lane.filter(goes_along) else {
            return;
        };
        if user.class == UserClass::Pedestrian || user.speed_mps < -0.5 {
            return;
        }
        let (lane, front_m) = (&network[at.lane], at.along_m + user.size.length_m / 2.0);
        match lane.turn() {
            Some(turn) => self.show_beyond(turn.from, -front_m, marks),
            None => {
                self.show_leaving(at.lane, front_m, marks);
                self.show_beyond(at.lane, lane.length_m() - front_m, marks);
                self.show_asking(at.lane, marks);
                marks.rings.extend(self.moment.atlas[at.lane].ring);
            }
        }
    }

    fn speed_mps(&self) -> f32 {
        self.user.speed_mps.max(0.0)
    }

    fn is_long(&self) -> bool {
        Gauge::of(self.user.overall_length_m()).is_long()
    }

    fn is_slowing(&self) -> bool {
        self.user.acceleration_mps2 < -0.5
    }

    /// How far along a turn a point of the body is, and how far off it.
    fn place_on(&self, turn: LaneId, ahead_m: f32) -> (f32, f32) {
        let point = self.user.pose.position.truncate() + self.user.pose.direction() * ahead_m;
        let place = self.moment.network()[turn].path.project(point);
        let beyond_m = place
            .on_path
            .direction
            .dot(point - place.on_path.position.truncate());
        (place.along_m + beyond_m, place.left_m.abs())
    }

    /// The turn that its tail has yet to leave.
    fn show_leaving(&self, lane: LaneId, front_m: f32, marks: &mut Marks) {
        if front_m > self.user.overall_length_m() {
            return;
        }
        let network = self.moment.network();
        let off_m = |turn: &&LaneId| self.place_on(**turn, -0.4 * self.user.size.length_m).1;
        let came_by = network[lane]
            .previous
            .iter()
            .min_by(|a, b| off_m(a).total_cmp(&off_m(b)));
        if let Some((id, turn)) = came_by.and_then(|id| Some((*id, network[*id].turn()?))) {
            let front_m = network[id].length_m() + front_m;
            marks
                .crossers
                .push((turn.junction, self.crosser(id, front_m, f32::INFINITY)));
        }
    }

    /// The turns after `lane` that its place does not rule out.
    fn open_turns(&self, lane: LaneId, to_end_m: f32) -> Turns {
        let next = self.moment.network()[lane].next.iter();
        if to_end_m > -1.0 {
            return next.map(|turn| (*turn, -to_end_m)).collect();
        }
        let inset_m = 0.17 * self.user.size.length_m;
        let places: SmallVec<[_; 4]> = next
            .map(|turn| {
                (
                    *turn,
                    self.place_on(*turn, self.user.size.length_m / 2.0 - inset_m),
                )
            })
            .collect();
        let nearest_m = places
            .iter()
            .map(|(_, place)| place.1)
            .fold(f32::MAX, f32::min);
        // A long vehicle swings out before it turns.
        let doubt_m = if self.is_long() { 2.0 } else { 0.7 };
        let fitting = places
            .into_iter()
            .filter(|(_, place)| place.1 < nearest_m + doubt_m);
        fitting
            .map(|(turn, place)| (turn, place.0 + inset_m))
            .collect()
    }

    /// Whether it is slow enough, or slowing enough, to be believed if it signals for a turn.
    fn could_take(&self, turn: LaneId, front_m: f32) -> bool {
        const BRAKING_MPS2: f32 = 2.0;
        let facts = &self.moment.atlas[turn];
        let braking_m = if self.is_slowing() {
            (-front_m).max(0.0)
        } else {
            0.0
        };
        facts.leaves_ring
            || self.speed_mps().powi(2)
                < (ROOT_CORNERING * facts.tightest + 1.5).powi(2) + 2.0 * BRAKING_MPS2 * braking_m
    }

    /// Goes through the turns that may follow `lane`, as far as the driver could get in a few seconds.
    fn show_beyond(&self, lane: LaneId, to_end_m: f32, marks: &mut Marks) {
        let (atlas, indicator) = (self.moment.atlas, self.user.lamps.indicator);
        if to_end_m > (NOTICE_S * self.speed_mps() + 30.0).min(230.0) {
            return;
        }
        let turns = self.open_turns(lane, to_end_m);
        let is_believed = |(turn, front_m): &(LaneId, f32)| {
            indicator.is_some()
                && atlas[*turn].indicator == indicator
                && self.could_take(*turn, *front_m)
        };
        let signals = turns.iter().any(is_believed);
        let may_go_straight = turns
            .iter()
            .any(|(turn, _)| atlas[*turn].indicator.is_none());
        for &(id, front_m) in turns.iter().filter(|turn| !signals || is_believed(turn)) {
            let Some(turn) = atlas.network()[id].turn() else {
                continue;
            };
            let is_likely = signals || !may_go_straight || atlas[id].indicator.is_none();
            let reach_m = self.reach_m(id, turn, front_m).filter(|_| is_likely);
            let hold = self.hold(id, turn, -front_m);
            if let Some(reach_m) = reach_m {
                marks
                    .crossers
                    .push((turn.junction, self.crosser(id, front_m, reach_m)));
            } else if is_likely && hold == Some(Hold::Gap) && self.is_owed_a_turn(id) {
                let booking = Crosser {
                    is_booking: true,
                    ..self.crosser(id, front_m, f32::MIN)
                };
                marks.crossers.push((turn.junction, booking));
            }
            let is_going_through = reach_m.is_some_and(f32::is_infinite);
            if !is_going_through {
                marks
                    .approaches
                    .push((turn.junction, id, self.approach(-front_m, hold).ranked()));
            }
            if is_going_through || (hold.is_none() && !atlas[id].gives_way) {
                // Each lane counts for something, so that a loop of short ones ends.
                let onward_m = (atlas[id].length_m + atlas[turn.to].length_m).max(3.0);
                self.show_beyond(turn.to, onward_m - front_m, marks);
            }
        }
    }

    fn is_on_red(&self, turn: &Turn) -> bool {
        (self.moment.light(turn)).is_some_and(|light| light.aspect != Aspect::Green)
    }

    /// How much of a turn it is bound to cover, if any.
    fn reach_m(&self, id: LaneId, turn: &Turn, front_m: f32) -> Option<f32> {
        const OVER_THE_LINE_M: f32 = 0.3;
        const EASING_MPS2: f32 = 1.5;
        const REACTION_S: f32 = 0.3;
        let speed_mps = self.speed_mps();
        // At an all-way stop nobody edges out for a look: whoever rolls at the line has taken their turn.
        let is_rolling = speed_mps > 0.2 && self.user.acceleration_mps2 > -1.0;
        if turn.control == Control::AllWayStop && is_rolling && front_m > -1.0 {
            return Some(f32::INFINITY);
        }
        let must_stop =
            self.is_on_red(turn) || matches!(turn.control, Control::Stop | Control::AllWayStop);
        let may_wait = must_stop || self.moment.atlas[id].gives_way || self.is_slowing();
        let braking_mps2 = if may_wait {
            FIRM_BRAKING_MPS2.max(-self.user.acceleration_mps2)
        } else {
            EASING_MPS2
        };
        let stops_at_m = front_m + speed_mps.powi(2) / (2.0 * braking_mps2);
        let owed = turn.conflicts.iter().filter(|conflict| {
            conflict.gives_way.is_some() && conflict.kind != ConflictKind::Diverge
        });
        let last_owed_m = owed
            .map(|conflict| conflict.own_m.start)
            .fold(0.0, f32::max);
        let reach_m = stops_at_m
            + if self.is_slowing() {
                0.0
            } else {
                REACTION_S * speed_mps
            };
        (stops_at_m > OVER_THE_LINE_M).then_some(match () {
            () if self.watched.standing_s > STRANDED_S => f32::MIN,
            () if speed_mps > 0.5 && reach_m > last_owed_m + 1.0 => f32::INFINITY,
            () => reach_m,
        })
    }

    fn hold(&self, id: LaneId, turn: &Turn, distance_m: f32) -> Option<Hold> {
        const AT_THE_LINE_M: f32 = 6.0;
        const CREEPING_MPS: f32 = 0.7;
        let speed_mps = self.speed_mps();
        let can_stop = speed_mps.powi(2) < 2.0 * FIRM_BRAKING_MPS2 * distance_m.max(0.1);
        let needs_a_gap = self.moment.atlas[id].gives_way || self.swings_wide(id);
        if self.is_on_red(turn) && can_stop {
            Some(Hold::Light)
        } else if self.user.lamps.headlamps == Headlamps::Main && speed_mps < 2.0 {
            // A flash from a driver who is all but standing means "after you".
            Some(Hold::Courtesy)
        } else {
            (needs_a_gap && distance_m < AT_THE_LINE_M && speed_mps < CREEPING_MPS)
                .then_some(Hold::Gap)
        }
    }

    /// Whether everyone holds back for it. They do so by spells, since it may not mean to go at all.
    fn is_owed_a_turn(&self, turn: LaneId) -> bool {
        const HOPELESS_S: f32 = 60.0;
        const SPELL_S: f32 = 15.0;
        const EVERY_S: f32 = 45.0;
        // A long vehicle would never find a busy junction empty.
        let has_only_to_swing = self.swings_wide(turn) && !self.moment.atlas[turn].gives_way;
        let waited_s = match has_only_to_swing {
            true => self.watched.standing_s - 2.0,
            false => self.watched.held_up_s - HOPELESS_S,
        };
        self.is_pitied && waited_s > 0.0 && waited_s % EVERY_S < SPELL_S
    }

    fn swings_wide(&self, turn: LaneId) -> bool {
        self.is_long() && (self.moment.atlas).is_steered_wide(self.user.overall_length_m(), turn)
    }

    fn crosser(&self, turn: LaneId, front_m: f32, reach_m: f32) -> Crosser {
        Crosser {
            user: self.id,
            turn,
            order: Crosser::GUESSED,
            reach_m,
            front_m,
            length_m: self.user.overall_length_m(),
            speed_mps: self.speed_mps(),
            standing_s: self.watched.standing_s,
            open_m: sure_to_go_m(self.speed_mps()),
            swings_wide: self.swings_wide(turn),
            is_booking: false,
        }
    }

    fn approach(&self, distance_m: f32, hold: Option<Hold>) -> Approach {
        const MAY_GAIN_MPS: f32 = 3.0;
        let watched = &self.watched;
        let pleads = self.is_pitied && hold == Some(Hold::Gap);
        // One that is pulling away will go on doing so.
        let gain_mps = MAY_GAIN_MPS.max(3.0 * self.user.acceleration_mps2);
        Approach {
            user: self.id,
            distance_m,
            speed_mps: self.speed_mps(),
            wanted_mps: self.speed_mps() + gain_mps,
            standing_s: watched.standing_s,
            hold,
            pleading_s: if pleads {
                watched.held_up_s.max(2.0 * watched.standing_s)
            } else {
                0.0
            },
            found_no_room: false,
            is_long: self.is_long(),
            is_guessed: true,
        }
    }

    fn show_asking(&self, lane: LaneId, marks: &mut Marks) {
        let (network, user) = (self.moment.network(), self.user);
        let wanted = network[lane]
            .on_road()
            .zip(user.lamps.indicator)
            .and_then(|(place, side)| {
                if side == self.moment.kerbside() {
                    place.kerbside
                } else {
                    place.offside
                }
            });
        if let Some(wanted) = wanted {
            let found = network[wanted].path.project(user.pose.position.truncate());
            let body = on_lane(self.id, user, Vec2::ZERO, &found);
            marks.occupants.push((
                wanted,
                Occupant {
                    presence: Presence::Asking,
                    ..body
                },
            ));
        }
    }
}
