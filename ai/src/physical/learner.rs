//! The careful autopilot with a pupil's lapses. They work through its judgement, hands and feet, and it keeps a log of them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use bevy::prelude::*;
use giveway_roads::{Control, LaneId};
use giveway_sim::vehicle::Car;
use giveway_sim::{Clock, Seed, TRAFFIC_STEP_S, UserId, Weather};
use rand::Rng;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::autopilot::Autopilot;
use super::pilot::Pilot;
use crate::driver::{Driver, Leg};
use crate::moment::Moment;
use crate::navigator::Navigator;
use crate::routing::{is_too_late_to_turn, reroute};
use crate::slips::{Skill, Slip, SlipTerms};
use crate::street::Street;
use crate::temperament::Temperament;
use crate::traffic::Traffic;

/// A slip that was really made.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Slipped {
    /// What it was.
    pub slip: Slip,
    /// When it first made a difference.
    pub t_s: f64,
    /// When it last did.
    pub until_s: f64,
}

/// What is going wrong with an [`Autopilot::Learner`], and what has. It comes with that autopilot.
#[derive(Component)]
pub struct Learner {
    lapses: BTreeMap<Slip, Lapse>,
    log: Vec<Slipped>,
    /// What it has wanted of the pedals, the latest first.
    wishes_mps2: VecDeque<f32>,
    rng: ChaCha8Rng,
}

/// A spell in which it is open to one slip.
#[derive(Clone, Copy)]
struct Lapse {
    left_s: f32,
    lasts_s: f32,
    /// In the slip's own unit.
    size: f32,
    leftward: f32,
    /// Its place in the log, once it has made a difference.
    entry: Option<usize>,
}

/// What a learner has to do wrong with.
struct Seat<'a> {
    driver: &'a mut Driver,
    pilot: &'a mut Pilot,
    car: &'a Car,
    street: &'a Street,
    navigator: &'a mut Navigator,
    moment: &'a Moment<'a>,
}

impl Learner {
    /// Every slip so far, in order of time.
    pub fn slips(&self) -> &[Slipped] {
        &self.log
    }

    /// Whether it fails to take a look that it means to, which is then logged.
    pub fn forgets_to_look(&mut self, time_s: f64) -> bool {
        self.note(Slip::ForgottenLook, time_s);
        self.lapses.contains_key(&Slip::ForgottenLook)
    }

    fn note(&mut self, slip: Slip, time_s: f64) {
        let Some(lapse) = self.lapses.get_mut(&slip) else {
            return;
        };
        let t_s = (time_s * 10.0).round() / 10.0;
        let entry = *lapse.entry.get_or_insert_with(|| {
            self.log.push(Slipped {
                slip,
                t_s,
                until_s: t_s,
            });
            self.log.len() - 1
        });
        self.log[entry].until_s = t_s;
    }

    fn size(&self, slip: Slip) -> f32 {
        self.lapses.get(&slip).map_or(0.0, |lapse| lapse.size)
    }

    /// Lets lapses come and go. True if any did.
    fn drift(&mut self, skill: Skill, terms: &BTreeMap<Slip, SlipTerms>) -> bool {
        let before = self.lapses.len();
        self.lapses.retain(|_, lapse| {
            lapse.left_s -= TRAFFIC_STEP_S;
            lapse.left_s > 0.0
        });
        let mut has_changed = self.lapses.len() < before;
        for (slip, terms) in terms {
            if self.rng.r#gen::<f32>() < terms.per_hour(skill) * TRAFFIC_STEP_S / 3600.0
                && !self.lapses.contains_key(slip)
            {
                let lapse = Lapse {
                    left_s: terms.lasts_s,
                    lasts_s: terms.lasts_s,
                    size: terms.size(skill) * self.rng.gen_range(0.4..1.0),
                    leftward: if self.rng.r#gen() { 1.0 } else { -1.0 },
                    entry: None,
                };
                self.lapses.insert(*slip, lapse);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Its judgement, as its lapses leave it.
    fn temperament(&self, sound: &Temperament) -> Temperament {
        let is_too_fast = self.lapses.contains_key(&Slip::TooFast);
        Temperament {
            speed_factor: if is_too_fast {
                1.0 + self.size(Slip::TooFast)
            } else {
                sound.speed_factor
            },
            headway_s: sound.headway_s * (1.0 - self.size(Slip::TooClose)),
            follows_advice: sound.follows_advice && !self.lapses.contains_key(&Slip::TooClose),
            gap_margin_s: sound.gap_margin_s - self.size(Slip::MisjudgedGap),
            rolls_stop_signs: self.lapses.contains_key(&Slip::RolledStop),
            runs_red_lights: self.lapses.contains_key(&Slip::MissedLight),
            ..sound.clone()
        }
    }

    fn drive(&mut self, seat: &mut Seat) {
        const LONGEST_DELAY_STEPS: usize = 32;
        self.wishes_mps2
            .push_front(seat.driver.outlook.acceleration_mps2);
        self.wishes_mps2.truncate(LONGEST_DELAY_STEPS);
        (seat.pilot.wander_m, seat.pilot.dumps_clutch) = (0.0, false);
        for (slip, mut lapse) in self.lapses.clone() {
            let is_made = self.make(slip, &mut lapse, seat);
            self.lapses.insert(slip, lapse);
            if is_made {
                self.note(slip, seat.moment.time_s);
            }
        }
    }

    /// Does what a lapse leads to. True if that makes any difference just now.
    fn make(&self, slip: Slip, lapse: &mut Lapse, seat: &mut Seat) -> bool {
        let (driver, moment) = (&mut *seat.driver, seat.moment);
        let wants_to_move_off = driver.speed_mps < 0.3 && self.wishes_mps2[0] > 0.5;
        match slip {
            Slip::LateReaction => {
                let delay =
                    ((lapse.size / TRAFFIC_STEP_S) as usize).min(self.wishes_mps2.len() - 1);
                driver.outlook.acceleration_mps2 = self.wishes_mps2[delay];
                driver.speed_mps > 0.3
                    && self.wishes_mps2[delay] > self.wishes_mps2[0].min(0.0) + 0.5
                    && self.wishes_mps2[0] < -0.5
            }
            Slip::Wander => {
                let swing = libm::sinf(std::f32::consts::PI * lapse.left_s / lapse.lasts_s);
                seat.pilot.wander_m = lapse.leftward * lapse.size * swing;
                driver.speed_mps > 1.0 && seat.pilot.wander_m.abs() > 0.1
            }
            Slip::TooFast => {
                driver.speed_mps
                    > driver
                        .leg()
                        .slow_zone
                        .map_or(driver.leg().limit_mps, |zone| zone.2)
            }
            Slip::TooClose => {
                const TAUGHT_S: f32 = 1.5;
                (driver.outlook.leader).is_some_and(|leader| {
                    driver.speed_mps > 3.0 && leader.gap_m < TAUGHT_S * driver.speed_mps
                })
            }
            Slip::MisjudgedGap => entering(driver).any(|leg| is_awaited(leg, seat.street, moment)),
            // Whoever does the looking asks.
            Slip::ForgottenLook => false,
            Slip::ForgottenSignal => driver.indicator(moment).is_some(),
            Slip::RolledStop => entering(driver).any(|leg| {
                let control = moment.network()[leg.lane].turn().map(|turn| turn.control);
                matches!(control, Some(Control::Stop | Control::AllWayStop))
                    && driver.at_line_s == 0.0
                    && leg.start_m > driver.front_m
            }),
            Slip::MissedLight => driver
                .itinerary
                .ahead()
                .any(|(_, leg)| leg.claim.is_some_and(|claim| claim.against_red)),
            Slip::Stall => {
                seat.pilot.dumps_clutch = wants_to_move_off && !seat.car.is_automated();
                let has_stalled = seat.car.stalled();
                lapse.left_s *= f32::from(!has_stalled);
                has_stalled
            }
            Slip::Hesitation => {
                if wants_to_move_off {
                    lapse.left_s = if lapse.entry.is_none() {
                        lapse.size
                    } else {
                        lapse.left_s
                    };
                    driver.outlook.allow(-1.0);
                }
                wants_to_move_off
            }
            Slip::WrongTurn => {
                lapse.entry.is_none() && take_a_wrong_turn(driver, seat.navigator, moment)
            }
        }
    }
}

/// The turns that a driver has made up its mind to take, and is close to or in.
fn entering(driver: &Driver) -> impl Iterator<Item = &Leg> {
    const CLOSE_M: f32 = 15.0;
    let legs = driver.itinerary.ahead().map(|(_, leg)| leg);
    legs.filter(|leg| leg.claim.is_some() && leg.start_m - driver.front_m < CLOSE_M)
}

/// Whether anyone with priority over a turn is only a few seconds off.
fn is_awaited(leg: &Leg, street: &Street, moment: &Moment) -> bool {
    const SOON_S: f32 = 8.0;
    moment.network()[leg.lane].turn().is_some_and(|turn| {
        turn.conflicts
            .iter()
            .filter(|conflict| conflict.gives_way.is_some())
            .any(|conflict| {
                (street.coming(turn.junction, conflict)).any(|(distance_m, speed_mps)| {
                    (0.0..SOON_S * speed_mps).contains(&(distance_m + conflict.theirs_m.start))
                })
            })
    })
}

/// It mistakes the way in good time to signal for it.
fn take_a_wrong_turn(driver: &mut Driver, navigator: &mut Navigator, moment: &Moment) -> bool {
    const BEFORE_THE_JUNCTION_M: std::ops::Range<f32> = 55.0..120.0;
    let (here, lane) = (driver.itinerary.current, driver.leg().lane);
    let Some(planned) = driver.itinerary.legs.get(here + 1).map(|leg| leg.lane) else {
        return false;
    };
    // A real town has no edge to drive off.
    let router = moment.atlas.router(driver.gauge());
    let leads_back = |turn: LaneId| {
        (router.exits(moment.network(), lane))
            .any(|(exit, onward)| exit == turn && router.is_central(onward))
    };
    let is_wrong = |turn: LaneId| turn != planned && leads_back(turn);
    let is_taken = !driver.leg().is_turn
        && BEFORE_THE_JUNCTION_M.contains(&driver.to_lane_end_m())
        && driver.itinerary.committed() == here
        && !is_too_late_to_turn(driver)
        && reroute(driver, here, is_wrong, navigator, moment);
    if is_taken {
        driver.memory.gave_up_lane = Some(lane);
    }
    is_taken
}

pub(super) fn learn(
    mut commands: Commands,
    mut traffic: ResMut<Traffic>,
    (clock, weather, seed): (Res<Clock>, Res<Weather>, Res<Seed>),
    mut pupils: Query<(
        Entity,
        &Autopilot,
        &UserId,
        &Car,
        &mut Pilot,
        Option<&mut Learner>,
    )>,
) {
    let Traffic {
        atlas,
        mix,
        roster,
        street,
        navigator,
        ..
    } = &mut *traffic;
    let moment = &Moment::new(atlas, &clock, &weather);
    for (vehicle, autopilot, id, car, mut pilot, learner) in &mut pupils {
        let (&Autopilot::Learner(skill), Some((driver, street))) =
            (autopilot, roster.with_street(*id, street))
        else {
            continue;
        };
        let Some(mut learner) = learner else {
            commands.entity(vehicle).insert(Learner {
                lapses: default(),
                log: default(),
                wishes_mps2: default(),
                rng: seed.stream("learner"),
            });
            continue;
        };
        if learner.drift(skill, &mix.slips)
            && let Some(sound) = mix.temperament(&driver.temperament.id)
        {
            driver.temperament = Arc::new(learner.temperament(&sound));
            driver.orders.forgets_to_signal = learner.lapses.contains_key(&Slip::ForgottenSignal);
        }
        learner.drive(&mut Seat {
            driver,
            pilot: &mut pilot,
            car,
            street,
            navigator,
            moment,
        });
    }
}
