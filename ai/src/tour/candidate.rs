//! The autopilot on test: it makes a show of looking, and makes a mistake if it is told to.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_roads::{Aspect, ConflictKind, Control, LaneKind, LaneSpot, Movement, Side};
use giveway_sim::vehicle::{Car, DriverControls};
use giveway_sim::{Cabin, Clock, Glance, Lamps, UserId, Weather};
use giveway_vehicle::{Controls, GearLever};

use crate::driver::{Claim, Driver, Leg, Moment};
use crate::temperament::Temperament;
use crate::traffic::Street;
use crate::{Tour, Traffic, Trip};

const GLANCE_S: f32 = 0.35;
/// The looks before moving off take this long.
const READY_S: f32 = 1.5;
/// The side roads are looked along from this far before a line.
const LOOKS_FROM_M: f32 = 20.0;
const AT_THE_LINE_M: f32 = 4.0;

const PULLING_OUT_MPS: f32 = 3.0;
const PULLING_OUT_MPS2: f32 = 2.8;

/// Something that a [`Candidate`] does wrong on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Drives through a red light.
    RedLight,
    /// Goes well over the limit.
    Speeding,
    /// Turns without signalling.
    NoIndicator,
    /// Turns without a look in a mirror.
    NoMirror,
    /// Lets the clutch up with the brake on. It needs a manual gearbox without auto-clutch.
    Stall,
    /// Brushes the kerb.
    Kerb,
    /// Pulls out in front of someone who has priority.
    GiveWay,
}

/// Beside an [`Autopilot`](crate::Autopilot), makes it drive as on a lesson or a test, and pull up at the [`Tour`]'s end.
#[derive(Component, Clone, Debug, Default)]
pub struct Candidate {
    /// What it does wrong at every chance, until this is cleared.
    pub mistake: Option<Mistake>,
    age_s: f32,
    /// What it is looking out for, and for how long it has been.
    watch: (Watch, f32),
    /// Its own temperament, while it is speeding.
    proper: Option<Arc<Temperament>>,
    /// The time until it may steer for the kerb again.
    straight_s: f32,
    /// How long it has stood at this line, waiting for someone to pull out on.
    lurked_s: f32,
    /// While it pulls out unannounced: the time until it is in the way.
    barging_s: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Watch {
    #[default]
    MovingOff,
    Signalling(Side),
    Emerging,
    Road,
}

impl Candidate {
    /// One who makes this mistake, if any.
    pub fn new(mistake: Option<Mistake>) -> Self {
        Self {
            mistake,
            ..default()
        }
    }

    fn look(
        &mut self,
        driver: &Driver,
        indicator: Option<Side>,
        moment: &Moment,
        step_s: f32,
    ) -> Glance {
        use Glance::*;
        let is_emerging = driver.itinerary.ahead().any(|(_, leg)| {
            let must_look = |turn: &giveway_roads::Turn| {
                !matches!(turn.control, Control::Priority | Control::Signal(_))
            };
            (0.0..LOOKS_FROM_M).contains(&(leg.start_m - driver.front_m))
                && moment.atlas.network()[leg.lane]
                    .turn()
                    .is_some_and(must_look)
        });
        let is_changing_lane = driver.conduct.moving_over.is_some() || driver.is_shifting();
        let watch = match indicator {
            _ if self.age_s < 2.0 * READY_S => Watch::MovingOff,
            _ if is_emerging && !is_changing_lane => Watch::Emerging,
            Some(side) => Watch::Signalling(side),
            None => Watch::Road,
        };
        self.watch = (
            watch,
            if watch == self.watch.0 {
                self.watch.1 + step_s
            } else {
                0.0
            },
        );
        let offside = moment.kerbside().opposite();
        let (round, glances): (usize, &[Glance]) = match watch {
            Watch::MovingOff => (4, &[InsideMirror, DoorMirror(offside), Shoulder(offside)]),
            Watch::Signalling(side) => (12, &[DoorMirror(side), Shoulder(side), InsideMirror]),
            Watch::Emerging => (
                8,
                &[Window(offside), Window(offside.opposite()), InsideMirror],
            ),
            Watch::Road => (20, &[Ahead, Ahead, InsideMirror]),
        };
        let glance = glances
            .get((self.watch.1 / GLANCE_S) as usize % round)
            .copied()
            .unwrap_or(Ahead);
        let skips = self.mistake == Some(Mistake::NoMirror)
            && watch != Watch::MovingOff
            && matches!(glance, InsideMirror | DoorMirror(_))
            && !is_changing_lane;
        if skips { Ahead } else { glance }
    }

    /// Whether to stop at a give-way line even if the road is clear, since the mistake needs somebody to be coming.
    fn lurks(&mut self, driver: &Driver, moment: &Moment, step_s: f32) -> bool {
        /// Any longer would be marked as hesitation.
        const LONGEST_S: f32 = 10.0;
        let next = driver
            .itinerary
            .legs
            .get(driver.itinerary.current + 1)
            .filter(|_| self.mistake == Some(Mistake::GiveWay));
        let Some(leg) = next.filter(|leg| giving_way(leg, moment).is_some()) else {
            self.lurked_s = 0.0;
            return false;
        };
        self.lurked_s +=
            step_s * f32::from(driver.speed_mps < 0.5 && driver.to_lane_end_m() < AT_THE_LINE_M);

        self.lurked_s < LONGEST_S && leg.claim.is_none_or(|claim| claim.order > 0)
    }

    /// Pulls out briskly, and then dawdles in the way.
    fn barge(&mut self, driver: &mut Driver, step_s: f32) {
        const DAWDLING_S: f32 = 3.0;
        const DAWDLING_MPS: f32 = 0.8;
        let before_s = self.barging_s.unwrap_or_default();
        self.barging_s = Some(before_s - step_s).filter(|_| before_s > -DAWDLING_S);
        if before_s > 0.0 {
            driver.outlook.acceleration_mps2 =
                PULLING_OUT_MPS2.min(3.0 * (PULLING_OUT_MPS - driver.speed_mps));
            // A claim would warn the others, so it is made only once the car is in their way.
            if before_s <= step_s {
                take_the_junction(driver);
            }
        } else {
            driver.outlook.allow(DAWDLING_MPS - driver.speed_mps);
        }
    }

    fn err(&mut self, driver: &mut Driver, street: &Street, moment: &Moment) {
        if self.mistake != Some(Mistake::Speeding)
            && let Some(proper) = self.proper.take()
        {
            driver.temperament = proper;
        }
        if driver.temperament.forgets_to_signal == 0.0 {
            driver.conduct.forgets_to_signal = self.mistake == Some(Mistake::NoIndicator)
                && driver.conduct.moving_over.is_none()
                && !driver.is_shifting();
        }
        driver.conduct.runs_next_red =
            self.mistake == Some(Mistake::RedLight) && has_long_red(driver, moment);
        match self.mistake {
            Some(Mistake::Speeding)
                if self.proper.is_none()
                    && driver.to_lane_end_m() > 150.0
                    && driver.outlook.leader.is_none() =>
            {
                let fast = Temperament {
                    speed_factor: 1.5,
                    ..(*driver.temperament).clone()
                };
                self.proper = Some(std::mem::replace(&mut driver.temperament, Arc::new(fast)));
            }
            Some(Mistake::Kerb) if self.straight_s <= 0.0 && has_bare_kerb(driver, moment) => {
                const OVER_THE_KERB_M: f32 = 0.2;
                driver.shift_to(
                    (driver.room_to_the_kerb_m(moment) + OVER_THE_KERB_M)
                        * moment.kerbside().leftward(),
                    25.0,
                );
                self.straight_s = 15.0;
            }
            Some(Mistake::GiveWay) if self.barging_s.is_none() => {
                self.barging_s = time_to_hinder_s(driver, street, moment)
            }
            _ => {}
        }
    }
}

/// Whether the driver goes straight on at the next line, where the light will be red for long enough to cross on it.
fn has_long_red(driver: &Driver, moment: &Moment) -> bool {
    let network = moment.atlas.network();
    driver.outlook.line.is_some_and(|(lane, distance_m)| {
        let Some(turn) = network[lane]
            .turn()
            .filter(|turn| turn.movement != Movement::Kerbside)
        else {
            return false;
        };
        let (Control::Signal(group), Some(plan)) = (turn.control, &network[turn.junction].signals)
        else {
            return false;
        };
        let light = plan.state(group, moment.time_s);
        light.aspect == Aspect::Red && light.remaining_s > 5.0 + distance_m / 3.0
    })
}

fn has_bare_kerb(driver: &Driver, moment: &Moment) -> bool {
    let network = moment.atlas.network();
    let is_beside_a_kerb = network[driver.leg().lane].on_road().is_some_and(|place| {
        let road = &network[place.road];
        place.kerbside.is_none() && road.pavement_m.left.min(road.pavement_m.right) > 0.0
    });
    is_beside_a_kerb
        && driver.to_lane_end_m() > 80.0
        && (3.0..14.0).contains(&driver.speed_mps)
        && !driver.is_shifting()
}

/// The turn, if it is under a give-way or stop sign and not at a roundabout.
fn giving_way<'a>(leg: &Leg, moment: &Moment<'a>) -> Option<&'a giveway_roads::Turn> {
    let turn = moment.atlas.network()[leg.lane].turn()?;
    (matches!(turn.control, Control::GiveWay | Control::Stop)
        && leg.gist.ring.is_none()
        && !leg.gist.onto_ring)
        .then_some(turn)
}

/// How long it takes to get in the way of someone with priority, if they will then be near enough to have to
/// brake and far enough to be able to.
fn time_to_hinder_s(driver: &Driver, street: &Street, moment: &Moment) -> Option<f32> {
    const BRAKING_MPS2: std::ops::Range<f32> = 3.2..4.8;
    const MOVING_MPS: f32 = 5.0;
    const IN_THE_WAY_M: f32 = 0.5;
    /// For the engine to answer.
    const LAG_S: f32 = 0.5;
    let is_first = driver.to_lane_end_m() < AT_THE_LINE_M
        && driver.speed_mps < 1.0
        && driver
            .outlook
            .leader
            .is_none_or(|leader| leader.gap_m > 25.0);
    let next = driver
        .itinerary
        .legs
        .get(driver.itinerary.current + 1)
        .filter(|_| is_first)?;
    let turn = giving_way(next, moment)?;
    let conflicts = turn
        .conflicts
        .iter()
        .filter(|conflict| conflict.kind != ConflictKind::Diverge && conflict.gives_way.is_some());
    let arrivals = conflicts.flat_map(|conflict| {
        let claimed = street.crossers(turn.junction).iter().filter(|crosser| {
            crosser.turn == conflict.other && crosser.tail_m() < conflict.theirs_m.end
        });
        let coming = claimed
            .map(|crosser| (-crosser.front_m, crosser.speed_mps))
            .chain(
                street
                    .approaching(conflict.other)
                    .map(|foe| (foe.distance_m, foe.speed_mps)),
            );
        let time_s = LAG_S
            + PULLING_OUT_MPS / (2.0 * PULLING_OUT_MPS2)
            + (driver.to_lane_end_m() + conflict.own_m.start + IN_THE_WAY_M) / PULLING_OUT_MPS;
        coming.map(move |(distance_m, speed_mps)| {
            let room_m = distance_m + conflict.theirs_m.start - speed_mps * time_s;
            (
                speed_mps.powi(2) / (2.0 * room_m.max(0.1)),
                speed_mps,
                time_s,
            )
        })
    });
    let (braking_mps2, speed_mps, time_s) = arrivals.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (BRAKING_MPS2.contains(&braking_mps2) && speed_mps > MOVING_MPS).then_some(time_s)
}

/// A car to pull out on, if the driver is at a give-way line and a lane with priority is empty.
fn someone_coming(driver: &Driver, street: &Street, moment: &Moment) -> Option<Trip> {
    const AWAY_S: f32 = 7.0;
    let network = moment.atlas.network();
    let turn = giving_way(
        driver.itinerary.legs.get(driver.itinerary.current + 1)?,
        moment,
    )?;
    let mut conflicts: Vec<_> = turn
        .conflicts
        .iter()
        .filter(|conflict| conflict.gives_way.is_some())
        .collect();
    conflicts.sort_by(|a, b| a.own_m.start.total_cmp(&b.own_m.start));
    conflicts.into_iter().find_map(|conflict| {
        let theirs = network[conflict.other]
            .turn()
            .filter(|theirs| theirs.movement == Movement::Straight)?;
        let (lane, speed_mps) = (
            &network[theirs.from],
            0.95 * network[theirs.from]
                .limit_mps
                .min(15.0)
                .min((network[theirs.from].length_m() - 10.0) / AWAY_S),
        );
        let from = LaneSpot {
            lane: theirs.from,
            along_m: lane.length_m() - AWAY_S * speed_mps,
        };
        let to = LaneSpot {
            lane: theirs.to,
            along_m: network[theirs.to].length_m(),
        };
        let is_free =
            lane.kind == LaneKind::General && speed_mps > 6.0 && street.on(from.lane).is_empty();
        is_free.then(|| Trip {
            speed_mps,
            ..Trip::new(from, to)
        })
    })
}

/// Puts the driver first in the order at the junction that it is at or in.
fn take_the_junction(driver: &mut Driver) {
    let ahead = &mut driver.itinerary.legs[driver.itinerary.current..];
    if let Some(leg) = ahead.iter_mut().find(|leg| leg.is_turn) {
        leg.claim = Some(Claim {
            order: 0,
            reach_m: f32::INFINITY,
            against_red: false,
            is_booking: false,
        });
    }
}

pub(super) fn perform(
    mut commands: Commands,
    mut traffic: ResMut<Traffic>,
    (clock, weather, tour): (Res<Clock>, Res<Weather>, Option<Res<Tour>>),
    mut candidates: Query<
        (
            &UserId,
            &Car,
            &Lamps,
            &mut Candidate,
            &mut Cabin,
            &mut DriverControls,
        ),
        With<crate::Autopilot>,
    >,
) {
    let Some(tour) = tour else { return };
    let (atlas, traffic) = (traffic.atlas.clone(), &mut *traffic);
    let moment = Moment::new(&atlas, &clock, &weather);
    for (id, car, lamps, mut candidate, mut cabin, mut controls) in &mut candidates {
        let Some(driver) = traffic.roster.driver_of_mut(*id) else {
            continue;
        };
        (candidate.age_s, candidate.straight_s) = (
            candidate.age_s + clock.step_s(),
            candidate.straight_s - clock.step_s(),
        );
        cabin.glance = candidate.look(driver, lamps.indicator, &moment, clock.step_s());
        if clock.is_traffic_step() && candidate.age_s > 2.0 * READY_S {
            candidate.err(driver, &traffic.street, &moment);
            if (0.0..giveway_sim::TRAFFIC_STEP_S).contains(&(candidate.lurked_s - 1.0))
                && let Some(trip) = someone_coming(driver, &traffic.street, &moment)
            {
                // Without it the chance is merely lost.
                commands.queue(move |world: &mut World| drop(trip.start(world)));
            }
        }
        if candidate.barging_s.is_some() {
            candidate.barge(driver, clock.step_s());
        } else if candidate.lurks(driver, &moment, clock.step_s()) {
            driver
                .outlook
                .allow(driver.pace(&moment).stop_in(driver.to_lane_end_m() - 1.5));
            // Others would slow down for a claim that it held.
            let current = driver.itinerary.current;
            driver.itinerary.legs[current + 1..]
                .iter_mut()
                .for_each(|leg| leg.claim = None);
        } else if candidate.age_s < READY_S || tour.is_over() {
            driver.outlook.allow(-driver.temperament.braking_mps2);
        } else if candidate.mistake == Some(Mistake::Stall)
            && car.engine_running()
            && car.speed_mps() < 0.5
            && candidate.straight_s <= 0.0
        {
            let clutch = f32::from(car.gear() != 1);
            controls.0 = Controls {
                brake: 1.0,
                clutch,
                gear: GearLever::Gear(1),
                ..default()
            };
        } else if car.stalled() {
            candidate.straight_s = 15.0;
        }
    }
}
