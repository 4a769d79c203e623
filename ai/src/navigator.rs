//! Route finding that knows where the queues are, and the choice of places to go.

use giveway_roads::{LaneId, Profile, RoadClass, RouteSearch, StretchId, UserClass};
use rand::Rng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::atlas::{Atlas, Destination, Gauge};
use crate::moment::Moment;

/// The time that each vehicle standing on a road is taken to add to it, and the share of its own wait on top.
const DELAY_PER_STANDING_S: f32 = 2.0;
const SHARE_OF_WAIT: f32 = 0.2;
/// Drivers do not know the very quickest way, and finding it would take several times as long.
const ROUTE_SLACK: f32 = 0.25;
/// A map with less than this share of its length in one loop is crossed from edge to edge.
const LEAST_LOOP_SHARE: f32 = 0.3;

/// Places where trips start and end, each as likely as its length of lane.
#[derive(Default)]
pub(crate) struct Lottery {
    stretches: Vec<StretchId>,
    total_m: Vec<f32>,
}

impl Lottery {
    pub fn new(entries: impl Iterator<Item = (StretchId, f32)>) -> Self {
        let mut lottery = Self::default();
        for (stretch, lane_m) in entries {
            lottery.stretches.push(stretch);
            lottery.total_m.push(lottery.length_m() + lane_m);
        }
        lottery
    }

    pub fn length_m(&self) -> f32 {
        self.total_m.last().copied().unwrap_or(0.0)
    }

    pub fn draw(&self, rng: &mut ChaCha8Rng) -> Option<StretchId> {
        let ticket_m = rng.r#gen::<f32>() * self.length_m();
        self.stretches
            .get(self.total_m.partition_point(|total_m| *total_m < ticket_m))
            .copied()
    }
}

/// Where trips of one gauge can start and end.
struct Places {
    anywhere: Lottery,
    central: Lottery,
    entries: Lottery,
    exits: Lottery,
}

impl Places {
    fn new(atlas: &Atlas, gauge: Gauge) -> Self {
        let (network, router) = (atlas.network(), atlas.router(gauge));
        let is_byway = |lane: LaneId| network[network.road_of(lane)].class > gauge.least_road();
        let only_byways = router
            .stretches()
            .all(|(_, stretch)| is_byway(stretch.lanes[0]));
        let among = |accept: &dyn Fn(StretchId, &[LaneId]) -> bool| {
            let public = router.stretches().filter(|(id, stretch)| {
                (only_byways || !is_byway(stretch.lanes[0])) && accept(*id, &stretch.lanes)
            });
            Lottery::new(
                public.map(|(id, stretch)| (id, stretch.length_m * stretch.lanes.len() as f32)),
            )
        };
        Self {
            anywhere: among(&|_, _| true),
            central: among(&|id, _| router.is_central(id)),
            entries: among(&|_, lanes| lanes.iter().all(|lane| network[*lane].previous.is_empty())),
            exits: among(&|_, lanes| lanes.iter().all(|lane| network[*lane].next.is_empty())),
        }
    }

    fn is_stubs(&self) -> bool {
        self.central.length_m() < LEAST_LOOP_SHARE * self.anywhere.length_m()
            && self.entries.length_m() > 0.0
            && self.exits.length_m() > 0.0
    }
}

/// What route finding knows of a stretch.
#[derive(Clone, Copy)]
struct Report {
    /// The smoothed delay from the vehicles standing on it.
    delay_s: f32,
    is_too_fast_to_cycle: bool,
}

impl Report {
    fn all(atlas: &Atlas, gauge: Gauge) -> Vec<Self> {
        let network = atlas.network();
        let report = |lane: LaneId| Self {
            delay_s: 0.0,
            is_too_fast_to_cycle: network[network.road_of(lane)].class <= RoadClass::Trunk,
        };
        atlas
            .router(gauge)
            .stretches()
            .map(|(_, stretch)| report(stretch.lanes[0]))
            .collect()
    }
}

/// One standing vehicle.
pub(crate) struct Queuer {
    pub lane: LaneId,
    /// The lane beyond its line, if it has found no room there.
    pub kept_out_of: Option<LaneId>,
    pub held_up_s: f32,
}

/// Who wants a route, and the way that has led to where it starts, in the order of travel.
#[derive(Clone, Copy)]
pub(crate) struct Asker<'a>(pub Gauge, pub Profile, pub &'a [StretchId]);

pub(crate) struct Navigator {
    search: RouteSearch,
    /// For each gauge, by stretch.
    reports: [Vec<Report>; Gauge::ALL.len()],
    places: [Places; Gauge::ALL.len()],
    /// A lane whose street is closed that way, but for access.
    pub closed: Option<LaneId>,
    pub rng: ChaCha8Rng,
}

impl Navigator {
    pub fn new(atlas: &Atlas, rng: ChaCha8Rng) -> Self {
        Self {
            search: RouteSearch::hasty(ROUTE_SLACK),
            reports: Gauge::ALL.map(|gauge| Report::all(atlas, gauge)),
            places: Gauge::ALL.map(|gauge| Places::new(atlas, gauge)),
            closed: None,
            rng,
        }
    }

    /// What a closure adds to each stretch: more than any way round.
    pub fn closure_s(&self, router: &giveway_roads::Router) -> impl Fn(StretchId) -> f32 + use<> {
        const CLOSED_S: f32 = 3600.0;
        let closed = self.closed.and_then(|lane| router.stretch_of(lane));
        move |stretch| CLOSED_S * f32::from(closed == Some(stretch))
    }

    /// Whether the next few of these stretches hold a queue that is worth going round.
    pub fn is_jammed(&self, gauge: Gauge, route: &[StretchId]) -> bool {
        const JAMMED_S: f32 = 70.0;
        const LOOK_STRETCHES: usize = 12;
        let reports = &self.reports[gauge as usize];
        (route.iter().take(LOOK_STRETCHES))
            .any(|stretch| reports[stretch.index()].delay_s > JAMMED_S)
    }

    /// Folds in one count of standing vehicles.
    pub fn note_queues(&mut self, standing: impl Iterator<Item = Queuer>, atlas: &Atlas) {
        const WEIGHT: f32 = 0.15;
        for Report { delay_s, .. } in self.reports.iter_mut().flatten() {
            *delay_s = if *delay_s > 0.01 {
                *delay_s * (1.0 - WEIGHT)
            } else {
                0.0
            };
        }
        // A wait for room counts in full against the road that has none, which may hold too few to show it.
        let delays = standing.flat_map(|one| {
            let own = (
                one.lane,
                DELAY_PER_STANDING_S + SHARE_OF_WAIT * one.held_up_s,
            );
            [own]
                .into_iter()
                .chain(one.kept_out_of.map(|lane| (lane, one.held_up_s)))
        });
        for (lane, delay_s) in delays {
            for (reports, gauge) in self.reports.iter_mut().zip(Gauge::ALL) {
                let router = atlas.router(gauge);
                if let Some(stretch) = router.stretch_of(lane) {
                    reports[stretch.index()].delay_s +=
                        WEIGHT * delay_s / router[stretch].lanes.len() as f32;
                }
            }
        }
    }

    pub fn route(
        &mut self,
        Asker(gauge, who, behind): Asker,
        starts: &[StretchId],
        goal: StretchId,
        moment: &Moment,
    ) -> Option<Vec<StretchId>> {
        let closure_s = self.closure_s(moment.atlas.router(gauge));
        let delay_s = |stretch: StretchId| {
            let report = self.reports[gauge as usize][stretch.index()];
            if who.class == UserClass::Bicycle && report.is_too_fast_to_cycle {
                f32::INFINITY
            } else {
                report.delay_s + closure_s(stretch)
            }
        };
        let (router, who) = (moment.atlas.router(gauge), moment.traveller(who));
        self.search
            .route(router, &who, behind, starts.iter().copied(), goal, delay_s)
    }

    /// A stretch for a trip to start on, and whether it starts at the map's edge.
    pub fn draw_origin(&mut self, gauge: Gauge, prefer_edge: bool) -> Option<(StretchId, bool)> {
        let places = &self.places[gauge as usize];
        let at_edge = prefer_edge && places.is_stubs();
        let lottery = [&places.anywhere, &places.entries][usize::from(at_edge)];
        Some((lottery.draw(&mut self.rng)?, at_edge))
    }

    pub fn draw_destination(
        &mut self,
        gauge: Gauge,
        prefer_edge: bool,
        atlas: &Atlas,
    ) -> Option<Destination> {
        let places = &self.places[gauge as usize];
        let at_edge = prefer_edge && places.is_stubs();
        let lottery = [&places.anywhere, &places.exits][usize::from(at_edge)];
        let stretch = lottery.draw(&mut self.rng)?;
        let share = if at_edge { 1.0 } else { self.rng.r#gen() };
        Some(Destination {
            stretch,
            along_m: share * atlas.router(gauge)[stretch].length_m,
        })
    }

    /// A route from any of `starts` to somewhere, by preference a place that can be left again.
    pub fn anywhere(
        &mut self,
        asker @ Asker(gauge, ..): Asker,
        starts: &[StretchId],
        moment: &Moment,
    ) -> Option<(Vec<StretchId>, Destination)> {
        const TRIES: usize = 4;
        let router = moment.atlas.router(gauge);
        let end_of = |stretch: StretchId| Destination {
            stretch,
            along_m: router[stretch].length_m,
        };
        for _ in 0..TRIES {
            let Some(goal) = self.places[gauge as usize].central.draw(&mut self.rng) else {
                break;
            };
            if let Some(route) = self.route(asker, starts, goal, moment) {
                return Some((route, end_of(goal)));
            }
        }
        let route = self.wander(asker, starts, moment);
        let destination = end_of(*route.last()?);
        Some((route, destination))
    }

    /// Follows random turns that are open until the road ends or enough of them have been taken.
    fn wander(
        &mut self,
        Asker(gauge, who, behind): Asker,
        starts: &[StretchId],
        moment: &Moment,
    ) -> Vec<StretchId> {
        const MOST_STRETCHES: usize = 30;
        let (network, router, who) = (
            moment.network(),
            moment.atlas.router(gauge),
            moment.traveller(who),
        );
        let (mut route, mut choices) = (behind.to_vec(), starts.to_vec());
        while route.len() < behind.len() + MOST_STRETCHES {
            choices.retain(|next| router.allows(&route, *next, &who));
            let Some(&next) = choices.choose(&mut self.rng) else {
                break;
            };
            route.push(next);
            let exits = router.ways_on(network, next);
            choices = exits.map(|(_, stretch)| stretch).collect();
        }
        route.split_off(behind.len())
    }
}
