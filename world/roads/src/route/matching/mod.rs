//! Finds the streets that a line of points stands for, however few or rough they are.
//!
//! It looks for the cheapest way past all the points, in metres. Going against a street or a ban has a price and is not
//! ruled out, so that a route which does so is explained and not silently changed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::Vec2;

use super::{Router, StretchId, Traveller};
use crate::{JunctionId, LaneSpot, RoadId, Town};

/// Points are used no closer together than this.
const SPACING_M: f32 = 25.0;
/// A point that is further than this from any street is off the map.
const REACH_M: f32 = 60.0;
/// Missing a point by so much is as bad as a detour of as much. A miss costs by its square.
const EVEN_MISS_M: f32 = 12.0;
/// Rough points may seem to go back along a street by this much.
const JITTER_M: f32 = 30.0;
/// A breach is as bad as a detour of this much, and of so many times the way between two points.
const BREACH_M: f32 = 60.0;
const BREACH_GAPS: f32 = 4.0;
/// No way from one point to the next costs more than this many breaches.
const MOST_BREACHES: f32 = 12.0;
/// This many points in a row off the map are no glitch.
const STRAYS: usize = 3;

/// A route that may lawfully be driven.
#[derive(Clone, Debug)]
pub struct Course {
    /// From its start to its end.
    pub stretches: Vec<StretchId>,
    /// Where it starts.
    pub start: LaneSpot,
    /// How far along the last stretch it ends.
    pub end_m: f32,
}

/// Why a route cannot be driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It goes nowhere.
    TooShort,
    /// It leaves the town's streets.
    OffTheMap,
    /// It jumps to a street that cannot be reached from the last.
    NoWay,
    /// It goes against a one-way street.
    WrongWay,
    /// It uses a street that is closed to the vehicle, or too tight for it.
    Closed,
    /// It takes a turn that is banned or cannot be made.
    NoTurn,
}

/// Where a route first fails.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct RouteFault {
    pub obstacle: Obstacle,
    pub position: Vec2,
    pub street: Option<String>,
}

/// A road, and whether it is driven the way that it is drawn.
type Run = (RoadId, bool);

/// One way of having got to a point.
struct Arrival {
    run: Run,
    along_m: f32,
    cost_m: f32,
    /// The arrival at the point before, and the runs that have been entered since.
    from: usize,
    by: Vec<Run>,
}

struct Matcher<'a> {
    town: &'a Town,
    router: &'a Router,
    who: &'a Traveller,
}

impl Router {
    /// The course that some points trace out.
    pub fn trace(
        &self,
        town: &Town,
        who: &Traveller,
        points: &[Vec2],
    ) -> Result<Course, RouteFault> {
        let matcher = Matcher {
            town,
            router: self,
            who,
        };
        let (runs, [from_m, to_m]) = matcher.runs(&thinned(points))?;
        let stretches = matcher.stretches(&runs)?;
        let [first, last] =
            [stretches[0], stretches[stretches.len() - 1]].map(|stretch| &self[stretch]);
        Ok(Course {
            start: LaneSpot {
                lane: first.lanes[0],
                along_m: from_m.min(first.length_m),
            },
            end_m: to_m.min(last.length_m),
            stretches,
        })
    }
}

/// Without the spikes of a receiver, and evenly spread where they were dense.
fn thinned(points: &[Vec2]) -> Vec<Vec2> {
    let is_spike = |index: usize| {
        let Some(&[earlier, before, point, after, later]) =
            points.get(index.wrapping_sub(2)..index + 3)
        else {
            return false;
        };
        let step_m = (earlier.distance(before))
            .max(before.distance(after))
            .max(after.distance(later));
        step_m < REACH_M
            && point.distance(before).min(point.distance(after)) > 2.0 * step_m + SPACING_M
    };
    let mut kept: Vec<Vec2> = Vec::new();
    for index in (0..points.len()).filter(|index| !is_spike(*index)) {
        if kept
            .last()
            .is_none_or(|last| last.distance(points[index]) > SPACING_M)
            || index + 1 == points.len()
        {
            kept.push(points[index]);
        }
    }
    kept
}

impl Matcher<'_> {
    fn length_m(&self, (road, _): Run) -> f32 {
        self.town.network[road].centre.length_m()
    }

    fn position(&self, run: Run, along_m: f32) -> Vec2 {
        let along_m = if run.1 {
            along_m
        } else {
            self.length_m(run) - along_m
        };
        self.town.network[run.0]
            .centre
            .position_at(along_m)
            .truncate()
    }

    fn end_of(&self, (road, forward): Run) -> JunctionId {
        let road = &self.town.network[road];
        if forward { road.to } else { road.from }
    }

    fn lanes_of(&self, (road, forward): Run) -> impl Iterator<Item = crate::LaneId> {
        let network = &self.town.network;
        (network[road].lanes.iter().copied()).filter(move |lane| {
            network[*lane]
                .on_road()
                .is_some_and(|place| place.forward == forward)
        })
    }

    fn open_stretches(&self, run: Run) -> impl Iterator<Item = StretchId> {
        let stretches = self
            .lanes_of(run)
            .filter_map(|lane| self.router.stretch_of(lane));
        stretches.filter(|stretch| !self.router.is_closed(*stretch, self.who))
    }

    fn leads(&self, behind: &[StretchId], next: StretchId) -> bool {
        let mut ways_on = self
            .router
            .ways_on(&self.town.network, behind[behind.len() - 1]);
        ways_on.any(|(_, onward)| onward == next) && self.router.allows(behind, next, self.who)
    }

    fn may_turn(&self, from: Run, to: Run) -> bool {
        (self.open_stretches(from))
            .any(|from| self.open_stretches(to).any(|to| self.leads(&[from], to)))
    }

    /// The runs that pass a point, each with how far along it that is and the cost of the miss.
    fn passing(&self, point: Vec2) -> BTreeMap<Run, (f32, f32)> {
        let network = &self.town.network;
        let near = self.town.lane_index.near(network, point, REACH_M);
        let roads = near
            .into_iter()
            .filter_map(|(lane, _)| Some(network[lane].on_road()?.road));
        let runs = roads.flat_map(|road| {
            let place = network[road].centre.project(point);
            let miss_m = place.distance_m.powi(2) / EVEN_MISS_M;
            let back_m = network[road].centre.length_m() - place.along_m;
            [
                ((road, true), (place.along_m, miss_m)),
                ((road, false), (back_m, miss_m)),
            ]
        });
        runs.collect()
    }

    /// The cheapest runs past all the points, and how far along the first and the last they start and end.
    fn runs(&self, points: &[Vec2]) -> Result<(Vec<Run>, [f32; 2]), RouteFault> {
        let fault = |obstacle, position| RouteFault {
            obstacle,
            position,
            street: None,
        };
        let (mut steps, mut strays): (Vec<Vec<Arrival>>, Vec<Vec2>) = (Vec::new(), Vec::new());
        let mut last_point = points.first().copied().unwrap_or_default();
        for &point in points {
            let passing = self.passing(point);
            if passing.is_empty() {
                strays.push(point);
                continue;
            }
            // A route may start in a car park, and may cut a corner of the map in a point or two.
            let has_strayed = strays.len() >= STRAYS
                || strays
                    .iter()
                    .any(|stray| stray.distance(point) > 4.0 * REACH_M);
            let arrivals = match steps.last() {
                Some(_) if has_strayed => return Err(fault(Obstacle::OffTheMap, strays[0])),
                Some(before) => self.arrivals(
                    before,
                    &passing,
                    BREACH_M + BREACH_GAPS * point.distance(last_point),
                ),
                None => self.departures(&passing),
            };
            if arrivals.is_empty() {
                return Err(fault(Obstacle::NoWay, point));
            }
            steps.push(arrivals);
            (last_point, strays) = (point, Vec::new());
        }
        let is_far =
            |stray: &Vec2| steps.is_empty() || stray.distance(last_point) > Town::FURTHEST_KERB_M;
        if strays.iter().any(is_far) {
            return Err(fault(Obstacle::OffTheMap, strays[0]));
        }
        let ends = steps.last().into_iter().flatten();
        let best = ends.min_by(|a, b| a.cost_m.total_cmp(&b.cost_m));
        let mut arrival = best.ok_or_else(|| fault(Obstacle::TooShort, last_point))?;
        let (to_m, mut runs) = (arrival.along_m, Vec::new());
        for before in steps.iter().rev().skip(1) {
            runs.extend(arrival.by.iter().rev());
            arrival = &before[arrival.from];
        }
        runs.push(arrival.run);
        runs.reverse();
        match runs.len() == 1 && to_m - arrival.along_m < 2.0 * JITTER_M {
            true => Err(fault(Obstacle::TooShort, last_point)),
            false => Ok((runs, [arrival.along_m, to_m])),
        }
    }

    fn departures(&self, passing: &BTreeMap<Run, (f32, f32)>) -> Vec<Arrival> {
        let departure = |(&run, &(along_m, miss_m)): (&Run, &(f32, f32))| Arrival {
            run,
            along_m,
            cost_m: miss_m + BREACH_M * f32::from(self.open_stretches(run).next().is_none()),
            from: 0,
            by: Vec::new(),
        };
        passing.iter().map(departure).collect()
    }

    /// Each metre of a run that may not be driven costs this many.
    fn rate(&self, run: Run, breach_m: f32) -> f32 {
        1.0 + breach_m / (4.0 * BREACH_M) * f32::from(self.open_stretches(run).next().is_none())
    }

    fn arrivals(
        &self,
        before: &[Arrival],
        passing: &BTreeMap<Run, (f32, f32)>,
        breach_m: f32,
    ) -> Vec<Arrival> {
        let most_m = before
            .iter()
            .map(|arrival| arrival.cost_m)
            .fold(f32::MAX, f32::min)
            + MOST_BREACHES * breach_m;
        // By the cost of getting to the end of a run, which orders as its bits do. Each run is entered once.
        let mut frontier = BinaryHeap::new();
        for (from, arrival) in before.iter().enumerate() {
            let left_m = (self.length_m(arrival.run) - arrival.along_m).max(0.0)
                * self.rate(arrival.run, breach_m);
            frontier.push(Reverse((
                (arrival.cost_m + left_m).to_bits(),
                arrival.run,
                from,
                None,
            )));
        }
        let mut entered: BTreeMap<Run, (f32, usize, Option<Run>)> = BTreeMap::new();
        while let Some(Reverse((bits, run, from, by))) = frontier.pop()
            && f32::from_bits(bits) < most_m
        {
            for arm in &self.town.network[self.end_of(run)].arms {
                let next = (arm.road, arm.at_start);
                let across_m = self
                    .position(run, self.length_m(run))
                    .distance(self.position(next, 0.0));
                let is_lawful = self.may_turn(run, next);
                // Turning round is less likely than that a point is rough.
                let price_m =
                    f32::from(!is_lawful) * breach_m + f32::from(next.0 == run.0) * JITTER_M;
                let cost_m = f32::from_bits(bits) + across_m + price_m;
                if entered.get(&next).is_none_or(|known| cost_m < known.0) {
                    entered.insert(next, (cost_m, from, by));
                    let end_m = cost_m + self.length_m(next) * self.rate(next, breach_m);
                    frontier.push(Reverse((end_m.to_bits(), next, from, Some(next))));
                }
            }
        }
        let arrive = |(&run, &(along_m, miss_m)): (&Run, &(f32, f32))| {
            let rate = self.rate(run, breach_m);
            let stayed = (before.iter().enumerate())
                .find(|(_, earlier)| earlier.run == run && along_m > earlier.along_m - JITTER_M)
                .map(|(from, earlier)| {
                    (
                        earlier.cost_m + (along_m - earlier.along_m).abs() * rate,
                        from,
                        Vec::new(),
                    )
                });
            let came = entered.get(&run).map(|&(cost_m, from, _)| {
                let back =
                    std::iter::successors(Some(run), |run| entered.get(run)?.2).take(entered.len());
                let mut by: Vec<Run> = back.collect();
                by.reverse();
                (cost_m + along_m * rate, from, by)
            });
            let (cost_m, from, by) = stayed
                .into_iter()
                .chain(came)
                .min_by(|a, b| a.0.total_cmp(&b.0))?;
            Some(Arrival {
                run,
                along_m,
                cost_m: cost_m + miss_m,
                from,
                by,
            })
        };
        passing.iter().filter_map(arrive).collect()
    }

    /// Lanes for the runs, if the law allows any.
    fn stretches(&self, runs: &[Run]) -> Result<Vec<StretchId>, RouteFault> {
        let mut ways: Vec<Vec<StretchId>> = vec![Vec::new()];
        for &run in runs {
            let mut open: Vec<StretchId> = self.open_stretches(run).collect();
            open.dedup();
            let onward = open.iter().filter_map(|next| {
                let way = ways
                    .iter()
                    .find(|way| way.is_empty() || self.leads(way, *next))?;
                Some([&way[..], &[*next]].concat())
            });
            ways = onward.collect();
            if ways.is_empty() {
                let network = &self.town.network;
                let is_one_way = self
                    .lanes_of(run)
                    .all(|lane| !network[lane].kind.is_motor())
                    && network[run.0].one_way;
                return Err(RouteFault {
                    obstacle: match (open.is_empty(), is_one_way) {
                        (true, true) => Obstacle::WrongWay,
                        (true, false) => Obstacle::Closed,
                        (false, _) => Obstacle::NoTurn,
                    },
                    position: self.position(run, 0.0),
                    street: network[run.0].name.clone(),
                });
            }
        }
        Ok(ways.swap_remove(0))
    }
}

#[cfg(test)]
mod tests;
