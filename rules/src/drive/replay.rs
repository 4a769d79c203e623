//! Plays a recorded drive to the law, as one road user alone in the town.

use std::sync::Arc;

use giveway_assets::{Problem, Result};
use giveway_roads::{Aspect, LaneId, LaneTracker, Projected, Town, UserClass};
use giveway_sim::{
    BodySize, Clock, LanePosition, Pose, RoadUser, RoadUsers, TRAFFIC_HZ, TickRate, Weather,
};
use glam::{DVec2, Vec2};
use serde::Serialize;

use super::motion::{Fix, Motion, State};
use super::{Coordinates, Drive, Sample};
use crate::observe::RecordedLights;
use crate::vocabulary::{Source, Sources};
use crate::{Law, Offence, RulePack, Scene};

/// Slower than these, the direction of travel says nothing about the heading.
const STEERING_MPS: f64 = 0.5;
const GPS_STEERING_MPS: f64 = 3.0;
/// How far a phone may be from the road that it is on, and how far its heading may be off, as a cosine.
const GPS_ERROR_M: f32 = 15.0;
const GPS_ALIGNED: f32 = 0.5;
const NEAR_LANE_M: f32 = 4.5;
/// A drive that spends less of its way on the town's roads is worth a warning.
const ON_ROADS_SHARE: f64 = 0.8;

/// What a recording does not say.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DriveSetup {
    /// What the law takes the vehicle for.
    pub class: UserClass,
    /// Its size, which places its front bumper.
    pub size: BodySize,
    /// The hour on a Monday, for timed restrictions.
    pub hour: f32,
}

impl DriveSetup {
    /// A vehicle of this class and size, driven at this hour.
    pub fn new(class: UserClass, size: BodySize, hour: f32) -> Self {
        Self { class, size, hour }
    }
}

/// The rules that could not be judged for lack of one thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Unjudged {
    /// What the recording lacks.
    pub needs: Source,
    /// The rules' ids.
    pub rules: Vec<String>,
}

/// What an officer who saw a whole drive would find, for a driver with a clean record.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// In order of time.
    pub offences: Vec<Offence>,
    /// What the recording does not allow to be judged.
    pub not_judged: Vec<Unjudged>,
    /// How far the vehicle went.
    pub distance_m: f64,
    /// Reasons to doubt that the verdict is complete.
    pub warnings: Vec<String>,
    /// Each line crossed, turn made and lane changed, with its time and its facts.
    #[serde(skip)]
    pub events: Vec<(f64, String)>,
}

/// Judges a recorded drive. It is an error if no part of it is on the town's roads.
pub fn judge_drive(
    drive: &Drive,
    town: &Arc<Town>,
    pack: &Arc<RulePack>,
    setup: DriveSetup,
) -> Result<Verdict> {
    let motion = Motion::new(fixes(drive, town)?, drive.is_gps);
    let recorded = [
        (Source::Track, true),
        (Source::Precision, motion.is_precise),
        (Source::Indicator, drive.has_indicator),
        (Source::Signal, drive.has_signal),
    ];
    let known = Sources::of(
        recorded
            .into_iter()
            .filter(|(_, has)| *has)
            .map(|(source, _)| source),
    );
    let lights = lights(&drive.samples);
    let clock = Clock::new(TickRate::TrafficOnly, setup.hour);
    let mut users = RoadUsers::default();
    let id = users.insert(RoadUser::new(setup.class, setup.size, Pose::default()));
    let mut law = Law::new(Arc::clone(pack));
    law.watch(id);

    let (start_s, end_s) = (
        drive.samples[0].time_s,
        drive.samples[drive.samples.len() - 1].time_s,
    );
    let times_s = || {
        (0_u32..)
            .map(|step| start_s + f64::from(step) / f64::from(TRAFFIC_HZ))
            .take_while(|time_s| *time_s <= end_s + 1e-6)
    };
    let moments = || times_s().filter_map(|time_s| Some((time_s, motion.at(time_s)?)));
    let mut follower = Follower {
        town,
        is_precise: motion.is_precise,
        tracker: LaneTracker::default(),
        direction: Vec2::X,
        height_m: None,
    };
    follower.direction = moments()
        .find_map(|(_, state)| follower.travel(&state))
        .unwrap_or(Vec2::X);
    let (mut distance_m, mut on_roads_m, mut was_on_roads) = (0.0, 0.0, false);
    let mut events = Vec::new();
    for (time_s, state) in moments() {
        let Some(user) = users.get_mut(id) else { break };
        follower.update(user, &state, drive.heading_at(time_s));
        user.lamps.indicator = drive.sample_at(time_s).indicator;
        let step_m = state.velocity.length() / f64::from(TRAFFIC_HZ);
        distance_m += step_m;
        if user.on_lane.is_some() {
            (on_roads_m, was_on_roads) = (on_roads_m + step_m, true);
        }
        let scene = Scene::new(town, &users, &[], &clock, Weather::default());
        law.step(&Scene {
            time_s,
            known,
            recorded_lights: Some(&lights),
            ..scene
        });
        events.extend(law.events(id).into_iter().map(|event| (time_s, event)));
    }
    if !was_on_roads {
        return Err(Problem::new("no part of the drive is on this town's roads; check the town, that latitude and longitude are not swapped, and that times are in seconds").into());
    }
    law.finish();
    let mut offences = law.offences().to_vec();
    offences.sort_by(|a, b| a.t_s.total_cmp(&b.t_s));
    let off_roads = (on_roads_m < ON_ROADS_SHARE * distance_m).then(|| {
        format!(
            "{:.0} m of the drive's {distance_m:.0} m is off the town's roads, and was not judged",
            distance_m - on_roads_m
        )
    });
    Ok(Verdict {
        offences,
        not_judged: unjudged(pack, known),
        distance_m: distance_m.round(),
        warnings: off_roads.into_iter().collect(),
        events,
    })
}

fn fixes(drive: &Drive, town: &Town) -> Result<Vec<Fix>> {
    let projection = match drive.frame {
        Coordinates::Metres => None,
        Coordinates::Degrees => Some(town.projection.ok_or_else(|| Problem::new("this town is not on the globe, so a drive in it needs `x_m` and `y_m` in place of latitude and longitude"))?),
    };
    let position = |[east, north]: [f64; 2]| {
        projection.map_or(DVec2::new(east, north), |projection| {
            projection.to_local(north, east).as_dvec2()
        })
    };
    Ok(drive
        .samples
        .iter()
        .map(|sample| Fix {
            time_s: sample.time_s,
            position: position(sample.place),
        })
        .collect())
}

/// A light changed at some time between two samples. The time that favours the driver is taken.
fn lights(samples: &[Sample]) -> RecordedLights {
    let changes = samples
        .windows(2)
        .filter(|pair| pair[0].signal != pair[1].signal)
        .map(|pair| {
            let is_relief = matches!(
                pair[1].signal,
                Some(Aspect::Green | Aspect::RedAmber) | None
            );
            (pair[usize::from(!is_relief)].time_s, pair[1].signal)
        });
    RecordedLights(
        samples
            .first()
            .map(|first| (first.time_s, first.signal))
            .into_iter()
            .chain(changes)
            .collect(),
    )
}

/// Each rule is listed under the scarcest thing that it lacks.
fn unjudged(pack: &RulePack, known: Sources) -> Vec<Unjudged> {
    let lacking = |needs| {
        let rules = pack
            .rules
            .iter()
            .filter(|rule| rule.needs.missing_from(known).last() == Some(needs));
        Unjudged {
            needs,
            rules: rules.map(|rule| rule.id.clone()).collect(),
        }
    };
    Source::ALL
        .into_iter()
        .map(lacking)
        .filter(|unjudged| !unjudged.rules.is_empty())
        .collect()
}

impl Drive {
    fn index_at(&self, time_s: f64) -> usize {
        self.samples
            .partition_point(|sample| sample.time_s <= time_s + 1e-6)
            .saturating_sub(1)
    }

    fn sample_at(&self, time_s: f64) -> &Sample {
        &self.samples[self.index_at(time_s)]
    }

    fn heading_at(&self, time_s: f64) -> Option<Vec2> {
        let direction = |sample: &Sample| {
            Some(Vec2::from_angle(
                (90.0 - sample.heading_deg?).to_radians() as f32
            ))
        };
        let index = self.index_at(time_s);
        let (before, after) = (&self.samples[index], self.samples.get(index + 1));
        let blended = after.and_then(|after| {
            Some(direction(before)?.lerp(
                direction(after)?,
                ((time_s - before.time_s) / (after.time_s - before.time_s)) as f32,
            ))
        });
        blended
            .and_then(Vec2::try_normalize)
            .or_else(|| direction(before))
    }
}

/// Gives a recorded motion a heading, a height and a lane.
struct Follower<'a> {
    town: &'a Town,
    is_precise: bool,
    tracker: LaneTracker,
    direction: Vec2,
    /// That of the last lane, which keeps the vehicle on its own level under and over bridges.
    height_m: Option<f32>,
}

impl Follower<'_> {
    fn travel(&self, state: &State) -> Option<Vec2> {
        let least_mps = if self.is_precise {
            STEERING_MPS
        } else {
            GPS_STEERING_MPS
        };
        (state.velocity.length() > least_mps).then(|| state.velocity.normalize().as_vec2())
    }

    fn update(&mut self, user: &mut RoadUser, state: &State, heading: Option<Vec2>) {
        /// Nobody reverses faster, so a faster vehicle faces the way that it goes.
        const FASTEST_REVERSE_MPS: f64 = 6.0;
        let may_reverse = self.is_precise && state.velocity.length() < FASTEST_REVERSE_MPS;
        // A vehicle cannot spin on the spot, so one that sets off the other way is reversing.
        let travel = self.travel(state).map(|travel| {
            if may_reverse && travel.dot(self.direction) < -0.5 {
                -travel
            } else {
                travel
            }
        });
        let agrees = |heading: &Vec2| {
            travel.is_none_or(|travel| {
                heading.dot(travel).abs() > 0.7 && (may_reverse || heading.dot(travel) > 0.0)
            })
        };
        self.direction = heading
            .filter(|heading| self.is_precise && agrees(heading))
            .or(travel)
            .unwrap_or(self.direction);
        let point = state.position.as_vec2();
        let found = if self.is_precise {
            self.tracked(point)
        } else {
            self.kindest(point, travel.is_some())
        };
        self.height_m = found.map(|(_, place)| place.on_path.position.z);
        // A phone that drifts beside the road has not left it, and must not cut one offence in two.
        let on_the_lane = found
            .filter(|_| !self.is_precise)
            .map(|(_, place)| place.on_path);
        let point = on_the_lane.map_or(point, |at| {
            at.position.truncate()
                + (point - at.position.truncate()).project_onto_normalized(at.direction)
        });
        let forwards = if may_reverse {
            state.velocity.as_vec2().dot(self.direction).signum()
        } else {
            1.0
        };
        let pose = Pose {
            position: point.extend(self.height_m.unwrap_or(0.0)),
            forward: self.direction.extend(0.0),
        };
        user.previous_pose = std::mem::replace(&mut user.pose, pose);
        user.speed_mps = state.least_speed_mps as f32 * forwards;
        user.acceleration_mps2 = state.acceleration.as_vec2().dot(self.direction);
        user.on_lane = found.map(|(lane, place)| LanePosition {
            lane,
            along_m: place.along_m,
            left_m: if self.is_precise { place.left_m } else { 0.0 },
        });
    }

    fn tracked(&mut self, point: Vec2) -> Option<(LaneId, Projected)> {
        let (network, index) = (&self.town.network, &self.town.lane_index);
        let misfit = |place: &Projected| {
            place.distance_m - 5.0 * place.on_path.direction.dot(self.direction).abs()
        };
        let likeliest = || {
            index
                .near(network, point, NEAR_LANE_M)
                .into_iter()
                .map(|(_, place)| place)
                .min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
        };
        let height_m = self
            .height_m
            .or_else(|| Some(likeliest()?.on_path.position.z))?;
        self.tracker
            .update(network, index, point.extend(height_m), self.direction)
    }

    /// Of the lanes that a phone could be on, the one on which it does least wrong.
    fn kindest(&self, point: Vec2, has_heading: bool) -> Option<(LaneId, Projected)> {
        let network = &self.town.network;
        let alignment = |place: &Projected| {
            if has_heading {
                place.on_path.direction.dot(self.direction)
            } else {
                1.0
            }
        };
        // One wild fix pulls the track aside for a few seconds, and must not cut one offence in two.
        let reach_m = GPS_ERROR_M * if self.height_m.is_some() { 1.5 } else { 1.0 };
        let near = self.town.lane_index.near(network, point, reach_m);
        let rank = |(lane, place): &(LaneId, Projected)| {
            let runs_this_way = alignment(place) > GPS_ALIGNED;
            (
                runs_this_way && network[*lane].kind.is_motor(),
                runs_this_way,
                network[*lane].limit_mps,
                -place.distance_m,
            )
        };
        let parallel = near
            .into_iter()
            .filter(|(_, place)| alignment(place).abs() > GPS_ALIGNED);
        parallel.max_by(|a, b| {
            rank(a)
                .partial_cmp(&rank(b))
                .unwrap_or(std::cmp::Ordering::Equal)
        })
    }
}
