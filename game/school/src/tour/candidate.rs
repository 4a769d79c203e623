//! The autopilot on test: it makes a show of looking, and makes a mistake if it is told to.

use bevy::prelude::*;
use giveway_roads::{Aspect, ConflictKind, Control, Movement, Network, Side, Turn};
use giveway_sim::vehicle::{Car, DriverControls};
use giveway_sim::{Cabin, Clock, Glance, Lamps, UserId, Weather};
use giveway_vehicle::{Controls, GearLever};

use super::route::Tour;
use giveway_ai::{Atlas, Autopilot, Learner, Reins, RoadAhead, Traffic};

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

/// Beside an [`Autopilot`], makes it drive as on a lesson or a test, and pull up at the [`Tour`]'s end.
#[derive(Component, Clone, Debug, Default)]
pub struct Candidate {
    /// What it does wrong at every chance, until this is cleared.
    pub mistake: Option<Mistake>,
    /// Whether it was told to make one at all.
    errs: bool,
    age_s: f32,
    /// What it is looking out for, and for how long it has been.
    watch: (Watch, f32),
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
            errs: mistake.is_some(),
            ..default()
        }
    }

    fn look(
        &mut self,
        ahead: &RoadAhead,
        indicator: Option<Side>,
        network: &Network,
        step_s: f32,
    ) -> Glance {
        use Glance::*;
        let must_look =
            |turn: &Turn| !matches!(turn.control, Control::Priority | Control::Signal(_));
        let is_emerging = (ahead.turns.iter()).any(|(lane, distance_m)| {
            *distance_m < LOOKS_FROM_M && network[*lane].turn().is_some_and(must_look)
        });
        let is_changing_lane = ahead.is_changing_lane;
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
        let offside = network.code.driving_side.opposite();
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

    /// How far short of a give-way line to wait even if the road is clear, since the mistake needs somebody to be coming.
    fn lurking_place_m(&mut self, ahead: &RoadAhead, atlas: &Atlas, step_s: f32) -> Option<f32> {
        /// Any longer in one place would be marked as hesitation, so it edges up.
        const LONGEST_S: f32 = 9.5;
        const SHORT_M: [f32; 3] = [2.9, 1.7, 0.5];
        if self.mistake != Some(Mistake::GiveWay) || giving_way(ahead, atlas).is_none() {
            self.lurked_s = 0.0;
            return None;
        }
        self.lurked_s +=
            step_s * f32::from(ahead.speed_mps < 0.5 && ahead.to_lane_end_m < AT_THE_LINE_M);
        SHORT_M.get((self.lurked_s / LONGEST_S) as usize).copied()
    }

    /// Pulls out briskly, and then dawdles in the way.
    fn barge(&mut self, reins: &mut Reins, speed_mps: f32, step_s: f32) {
        const DAWDLING_S: f32 = 3.0;
        const DAWDLING_MPS: f32 = 0.8;
        let before_s = self.barging_s.unwrap_or_default();
        self.barging_s = Some(before_s - step_s).filter(|_| before_s > -DAWDLING_S);
        let acceleration_mps2 = reins.acceleration_mps2();
        if before_s <= 0.0 {
            *acceleration_mps2 = acceleration_mps2.min(DAWDLING_MPS - speed_mps);
            return;
        }
        *acceleration_mps2 = PULLING_OUT_MPS2.min(3.0 * (PULLING_OUT_MPS - speed_mps));
    }

    fn err(&mut self, reins: &mut Reins, ahead: &RoadAhead, atlas: &Atlas, time_s: f64) {
        const OVER_THE_KERB_M: f32 = 0.2;
        let makes = |mistake: Mistake| self.mistake == Some(mistake);
        reins.forget_to_signal(makes(Mistake::NoIndicator) && !ahead.is_changing_lane);
        reins.run_red_light(
            makes(Mistake::RedLight) && has_long_red(ahead, atlas.network(), time_s),
        );
        if !makes(Mistake::Speeding) {
            reins.set_speed_factor(None);
        } else if ahead.to_lane_end_m > 150.0 && ahead.gap_m.is_none() {
            reins.set_speed_factor(Some(1.5));
        }
        if makes(Mistake::Kerb) && self.straight_s <= 0.0 && has_bare_kerb(ahead, atlas.network()) {
            reins.steer_over_the_kerb(OVER_THE_KERB_M, 25.0);
            self.straight_s = 15.0;
        } else if makes(Mistake::GiveWay) && self.barging_s.is_none() {
            self.barging_s = time_to_hinder_s(reins, ahead, atlas);
        }
    }
}

/// Whether the driver goes straight on at the next line, where the light will be red for long enough to cross on it.
fn has_long_red(ahead: &RoadAhead, network: &Network, time_s: f64) -> bool {
    ahead.line.is_some_and(|(lane, distance_m)| {
        let turn = network[lane]
            .turn()
            .filter(|turn| turn.movement != Movement::Kerbside);
        turn.and_then(|turn| network.light(turn, time_s))
            .is_some_and(|light| {
                light.aspect == Aspect::Red && light.remaining_s > 5.0 + distance_m / 3.0
            })
    })
}

fn has_bare_kerb(ahead: &RoadAhead, network: &Network) -> bool {
    let is_beside_a_kerb = network[ahead.lane].on_road().is_some_and(|place| {
        let road = &network[place.road];
        place.kerbside.is_none() && road.pavement_m.left.min(road.pavement_m.right) > 0.0
    });
    is_beside_a_kerb
        && ahead.to_lane_end_m > 80.0
        && (3.0..14.0).contains(&ahead.speed_mps)
        && !ahead.is_changing_lane
}

/// The turn at the end of the driver's lane, if it is under a give-way or stop sign and not at a roundabout.
fn giving_way<'a>(ahead: &RoadAhead, atlas: &'a Atlas) -> Option<&'a Turn> {
    let turn = atlas.network()[ahead.turns.first()?.0].turn()?;
    let is_signed = matches!(turn.control, Control::GiveWay | Control::Stop);
    (turn.from == ahead.lane && is_signed && atlas[turn.to].ring.is_none()).then_some(turn)
}

/// How long it takes to get in the way of someone with priority, if they will then be near enough to have to
/// brake and far enough to be able to.
fn time_to_hinder_s(reins: &Reins, ahead: &RoadAhead, atlas: &Atlas) -> Option<f32> {
    const BRAKING_MPS2: std::ops::Range<f32> = 3.2..4.8;
    const MOVING_MPS: f32 = 5.0;
    const IN_THE_WAY_M: f32 = 1.5;
    /// It drives on for this long, since the car runs a little under the speed that is asked of it.
    const WELL_IN_S: f32 = 0.7;
    /// For the engine to answer.
    const LAG_S: f32 = 0.5;
    /// The other sees it coming, and brakes this long before it is in the way.
    const SEEN_EARLY_S: f32 = 1.0;
    /// Further across than this, the other has time to ease off unhindered.
    const NEAR_M: f32 = 13.0;
    let is_first = ahead.to_lane_end_m < AT_THE_LINE_M
        && ahead.speed_mps < 0.05
        && ahead.gap_m.is_none_or(|gap_m| gap_m > 25.0);
    let turn = giving_way(ahead, atlas).filter(|_| is_first)?;
    let crossed = (turn.conflicts.iter()).filter(|conflict| conflict.kind != ConflictKind::Diverge);
    // Someone who is slowly turning in the junction would be hit, and not merely hindered.
    let mut all = (crossed.clone()).flat_map(|conflict| reins.coming(turn.junction, conflict));
    if all.any(|(distance_m, speed_mps)| distance_m < 0.0 && speed_mps <= MOVING_MPS) {
        return None;
    }
    let conflicts =
        crossed.filter(|conflict| conflict.gives_way.is_some() && conflict.own_m.start < NEAR_M);
    let arrivals = conflicts.flat_map(|conflict| {
        let time_s = LAG_S
            + PULLING_OUT_MPS / (2.0 * PULLING_OUT_MPS2)
            + (ahead.to_lane_end_m + conflict.own_m.start + IN_THE_WAY_M) / PULLING_OUT_MPS;
        reins
            .coming(turn.junction, conflict)
            .map(move |(distance_m, speed_mps)| {
                let room_m =
                    distance_m + conflict.theirs_m.start - speed_mps * (time_s - SEEN_EARLY_S);
                (
                    speed_mps.powi(2) / (2.0 * room_m.max(0.1)),
                    speed_mps,
                    time_s,
                )
            })
    });
    let (braking_mps2, speed_mps, time_s) = arrivals.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (BRAKING_MPS2.contains(&braking_mps2) && speed_mps > MOVING_MPS).then_some(time_s + WELL_IN_S)
}

pub(super) fn perform(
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
            Option<&mut Learner>,
        ),
        With<Autopilot>,
    >,
) {
    let Some(tour) = tour else { return };
    let atlas = traffic.atlas.clone();
    for (id, car, lamps, mut candidate, mut cabin, mut controls, learner) in &mut candidates {
        let Some(mut reins) = traffic.reins(*id, &clock, &weather) else {
            continue;
        };
        let ahead = reins.ahead();
        (candidate.age_s, candidate.straight_s) = (
            candidate.age_s + clock.step_s(),
            candidate.straight_s - clock.step_s(),
        );
        cabin.glance = candidate.look(&ahead, lamps.indicator, atlas.network(), clock.step_s());
        if let Some(mut learner) = learner.filter(|_| cabin.glance != Glance::Ahead)
            && learner.forgets_to_look(candidate.watch.0 != Watch::Road, clock.time_s())
        {
            cabin.glance = Glance::Ahead;
        }
        if candidate.errs && clock.is_traffic_step() && candidate.age_s > 2.0 * READY_S {
            candidate.err(&mut reins, &ahead, &atlas, clock.time_s());
        }
        if candidate.barging_s.is_some() {
            candidate.barge(&mut reins, ahead.speed_mps, clock.step_s());
        } else if let Some(short_m) = candidate.lurking_place_m(&ahead, &atlas, clock.step_s()) {
            reins.wait_at_line(short_m);
        } else if candidate.age_s < READY_S || tour.is_over() {
            reins.brake();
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
