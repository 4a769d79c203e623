//! Decides which lanes of an arm lead where: by its arrows, or as a road designer would.

use super::{Pair, Site};
use crate::build::draft::Draft;
use crate::{LaneKind, Movement};

/// On a shorter road there is no room to change lane, so traffic may turn into any lane of it.
const ROOM_TO_CHANGE_M: f32 = 70.0;

/// A route, and the places among its arm's main lanes that lead to it, from the kerbside.
struct Share {
    route: usize,
    lanes: Vec<usize>,
}

impl Site {
    pub(super) fn pairs(&self, draft: &Draft) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for arm in 0..self.arms.len() {
            for share in self.shares(draft, arm) {
                self.join_lanes(draft, &share, &mut pairs);
            }
            self.join_bus_lanes(draft, arm, &mut pairs);
        }
        (0..self.arms.len()).for_each(|arm| self.feed_every_lane(draft, arm, &mut pairs));
        pairs
    }

    pub fn follows_arrows(&self, draft: &Draft, arm: usize) -> bool {
        self.arms.len() > 2
            && !self.is_on_ring(draft)
            && !draft.tip(self.arms[arm].end).arrows.is_empty()
    }

    /// The built routes from an arm, from the kerbside to the offside.
    fn routes_from(&self, arm: usize) -> Vec<usize> {
        let built =
            |route: &usize| self.routes[*route].from == arm && self.routes[*route].is_built();
        let mut routes: Vec<usize> = (0..self.routes.len()).filter(built).collect();
        routes.sort_by(|a, b| {
            self.routes[*b]
                .kerbward_rad
                .total_cmp(&self.routes[*a].kerbward_rad)
        });
        routes
    }

    fn exit_lanes(&self, draft: &Draft, route: usize) -> Vec<usize> {
        draft
            .leaving(self.arms[self.routes[route].to].end)
            .main_lanes()
    }

    fn shares(&self, draft: &Draft, arm: usize) -> Vec<Share> {
        let stream = draft.arriving(self.arms[arm].end);
        let count = stream.main_lanes().len();
        let routes = self.routes_from(arm);
        let mut shares: Vec<Share> = routes
            .iter()
            .map(|&route| Share {
                route,
                lanes: Vec::new(),
            })
            .collect();
        let is_main = |route: usize| self.routes[route].takes_cars == stream.takes_cars();
        let mut main: Vec<&mut Share> = shares
            .iter_mut()
            .filter(|share| is_main(share.route))
            .collect();
        if main.is_empty() {
            // Nothing to share out.
        } else if self.follows_arrows(draft, arm) {
            self.share_by_arrows(draft, arm, &mut main);
        } else {
            self.share_by_custom(draft, count, &mut main);
        }
        for share in shares.iter_mut().filter(|share| share.lanes.is_empty()) {
            let kerbside = matches!(
                self.routes[share.route].movement,
                Movement::Kerbside | Movement::Straight
            );
            share.lanes.push(if kerbside { 0 } else { count - 1 });
        }
        shares
    }

    fn share_by_arrows(&self, draft: &Draft, arm: usize, shares: &mut [&mut Share]) {
        let end = self.arms[arm].end;
        let usual_rad = |movement| match movement {
            Movement::Kerbside => 1.2_f32,
            Movement::Straight => 0.0,
            Movement::Offside => -1.2,
            Movement::UTurn => -3.0,
        };
        for (place, lane) in draft.arriving(end).main_lanes().into_iter().enumerate() {
            let painted = draft
                .tip(end)
                .arrows
                .get(lane)
                .map_or(&[][..], Vec::as_slice);
            let arrows = if painted.is_empty() {
                &[Movement::Straight]
            } else {
                painted
            };
            let mut led = false;
            for share in shares
                .iter_mut()
                .filter(|share| arrows.contains(&self.routes[share.route].movement))
            {
                share.lanes.push(place);
                led = true;
            }
            // The arrow may be for a junction further on, or for a fork that is named otherwise here.
            let miss_rad = |share: &Share| {
                (usual_rad(self.routes[share.route].movement) - usual_rad(arrows[0])).abs()
            };
            if !led
                && let Some(share) = shares
                    .iter_mut()
                    .min_by(|a, b| miss_rad(a).total_cmp(&miss_rad(b)))
            {
                share.lanes.push(place);
            }
        }
    }

    /// Lanes that cannot go ahead are for turning; otherwise only the outer lanes turn.
    fn share_by_custom(&self, draft: &Draft, count: usize, shares: &mut [&mut Share]) {
        let room = |share: &Share| self.exit_lanes(draft, share.route).len();
        let movement = |share: &Share| self.routes[share.route].movement;
        let widest = |wanted: &dyn Fn(Movement) -> bool| {
            shares
                .iter()
                .filter(|share| wanted(movement(share)))
                .map(|share| room(share))
                .max()
                .unwrap_or(0)
        };
        let ahead = widest(&|movement| movement == Movement::Straight);
        let rooms = [
            widest(&|movement| movement == Movement::Kerbside),
            widest(&|movement| movement >= Movement::Offside),
        ];
        let mut own = [0, 0];
        for _ in ahead..count {
            let open = [1, 0]
                .into_iter()
                .filter(|side| own[*side] < rooms[*side] || ahead == 0 && rooms[*side] > 0);
            if let Some(side) = open.min_by_key(|side| (own[*side] >= rooms[*side], own[*side])) {
                own[side] += 1;
            }
        }
        for share in shares {
            let from = self.arms[self.routes[share.route].from].end;
            // A ring's lanes are too short to change between, so the second may leave it too.
            let least = if draft.section(from).roundabout && draft.length_m(from) < ROOM_TO_CHANGE_M
            {
                count.min(2)
            } else {
                1
            };
            share.lanes = match self.routes[share.route].movement {
                Movement::Straight => own[0]..count - own[1],
                Movement::Kerbside => 0..own[0].max(least),
                Movement::Offside | Movement::UTurn => count - own[1].max(1)..count,
            }
            .collect();
        }
    }

    fn join_lanes(&self, draft: &Draft, share: &Share, pairs: &mut Vec<Pair>) {
        let route = &self.routes[share.route];
        let entries = draft.arriving(self.arms[route.from].end).main_lanes();
        let exits = self.exit_lanes(draft, share.route);
        let spare = exits.len() as isize - share.lanes.len() as isize;
        let skipped = match route.movement {
            Movement::Kerbside => 0,
            Movement::Straight
                if spare > 0 && self.gains_lane_from_kerbside(draft, share.route) =>
            {
                spare
            }
            Movement::Straight => 0,
            Movement::Offside => spare,
            Movement::UTurn => 0,
        };
        let short = draft.length_m(self.arms[route.to].end) < ROOM_TO_CHANGE_M;
        for (rank, &place) in share.lanes.iter().enumerate() {
            let natural = (rank as isize + skipped).clamp(0, exits.len() as isize - 1) as usize;
            let outermost = |exit: usize| {
                exit < natural && rank == 0 || exit > natural && rank + 1 == share.lanes.len()
            };
            for exit in
                (0..exits.len()).filter(|exit| *exit == natural || short && outermost(*exit))
            {
                pairs.push(Pair {
                    route: share.route,
                    from_lane: entries[place],
                    to_lane: exits[exit],
                    optional: exit != natural,
                });
            }
        }
    }

    /// Whether a one-way road joins from the kerbside, and will take the extra lanes.
    fn gains_lane_from_kerbside(&self, draft: &Draft, route: usize) -> bool {
        let route = &self.routes[route];
        let exit = self.mouth(draft, route.to);
        let kerbward_m = |arm| draft.side.leftward() * exit.left_m(self.mouth(draft, arm).position);
        self.routes.iter().any(|other| {
            let joins = other.to == route.to
                && other.is_built()
                && draft.section(self.arms[other.from].end).is_one_way();
            joins && other.from != route.from && kerbward_m(other.from) > kerbward_m(route.from)
        })
    }

    fn join_bus_lanes(&self, draft: &Draft, arm: usize, pairs: &mut Vec<Pair>) {
        let stream = draft.arriving(self.arms[arm].end);
        let Some(&first_general) = stream.lanes_of(LaneKind::General).first() else {
            return;
        };
        let routes = self.routes_from(arm);
        for from_lane in stream.lanes_of(LaneKind::Bus) {
            let at_kerb = from_lane < first_general;
            let beside = if at_kerb {
                Movement::Kerbside
            } else {
                Movement::Offside
            };
            let handy = |route: &usize| {
                [Movement::Straight, beside].contains(&self.routes[*route].movement)
            };
            let none_handy = !routes.iter().any(handy);
            for &route in routes.iter().filter(|route| none_handy || handy(route)) {
                let exit = draft.leaving(self.arms[self.routes[route].to].end);
                let lanes = (0..exit.lanes.len()).filter(|lane| exit.lanes[*lane].0.is_motor());
                let to_lane = if at_kerb { lanes.min() } else { lanes.max() };
                pairs.extend(to_lane.map(|to_lane| Pair {
                    route,
                    from_lane,
                    to_lane,
                    optional: false,
                }));
            }
        }
    }

    /// A lane that nothing leads into is fed from beside it, by the straightest route.
    fn feed_every_lane(&self, draft: &Draft, arm: usize, pairs: &mut Vec<Pair>) {
        let stream = draft.leaving(self.arms[arm].end);
        for to_lane in (0..stream.lanes.len()).filter(|lane| stream.lanes[*lane].0.is_motor()) {
            let for_cars = stream.lanes[to_lane].0 == LaneKind::General;
            let feeds = |pair: &&Pair| {
                let route = &self.routes[pair.route];
                let entry = draft.arriving(self.arms[route.from].end).lanes[pair.from_lane].0;
                route.to == arm
                    && !pair.optional
                    && (!for_cars || route.takes_cars && entry == LaneKind::General)
            };
            let oddness = |pair: &&Pair| {
                let route = &self.routes[pair.route];
                (
                    route.movement != Movement::Straight,
                    pair.to_lane.abs_diff(to_lane),
                    route.standing,
                )
            };
            let fed = pairs
                .iter()
                .filter(feeds)
                .any(|pair| pair.to_lane == to_lane);
            if !fed && let Some(&beside) = pairs.iter().filter(feeds).min_by_key(oddness) {
                pairs.retain(|pair| {
                    (pair.route, pair.from_lane, pair.to_lane)
                        != (beside.route, beside.from_lane, to_lane)
                });
                pairs.push(Pair { to_lane, ..beside });
            }
        }
    }
}
