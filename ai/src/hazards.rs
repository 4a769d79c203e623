//! Hazards staged ahead of the player. Each shows a cue, and starts far enough off that a driver
//! who takes a second and a half to react can stop without skidding.

use bevy::prelude::*;
use giveway_roads::{Control, LaneId, LaneSpot, UserClass};
use giveway_sim::{
    BodySize, Cabin, Fleet, LanePosition, Pose, Prop, PropKind, Props, RoadUser, RoadUsers,
    TRAFFIC_STEP_S, UserId,
};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::Traffic;
use crate::driver::{Driver, Moment, Stop, StopReason};
use crate::junction::Hold;
use crate::traffic::{Gauge, OUT_OF_SIGHT_M};

/// The time between hazards with the slider at its top.
const SHORTEST_INTERVAL_S: f32 = 25.0;
const REACTION_S: f32 = 1.5;
const BRAKING_MPS2: f32 = 4.0;
/// How long the chosen kind of hazard is waited for, before another is chosen.
const PATIENCE_S: f32 = 8.0;
const BALL_MPS: f32 = 3.5;
const DOOR_M: f32 = 1.0;

/// The kinds of hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hazard {
    /// A ball rolls into the road, and a child follows.
    ChildAfterBall,
    /// A parked car's lights come on, and then its door opens.
    OpeningDoor,
    /// A car in the next lane signals and moves in close ahead.
    CutIn,
    /// The car ahead brakes hard.
    SuddenStop,
    /// A car on the cross street does not wait for green.
    RedLightRunner,
    /// A car ahead stops with its hazard lights on.
    Breakdown,
    /// Cones close a lane round a works van.
    Roadworks,
}

impl Hazard {
    /// Every kind.
    pub const ALL: [Self; 7] = [
        Self::ChildAfterBall,
        Self::OpeningDoor,
        Self::CutIn,
        Self::SuddenStop,
        Self::RedLightRunner,
        Self::Breakdown,
        Self::Roadworks,
    ];
}

/// Something that a hazard has put in the road.
enum Scene {
    Ball {
        position: Vec3,
        to: Vec3,
    },
    Door {
        car: UserId,
        hinge: Pose,
        age_s: f32,
    },
    Works {
        van: UserId,
        cones: Vec<Vec3>,
    },
}

#[derive(Default)]
pub(crate) struct Hazards {
    /// The kind that is wanted next, and how long it has been waited for.
    wanted: Option<(Hazard, f32)>,
    quiet_s: f32,
    scenes: Vec<Scene>,
    staged: Vec<(Hazard, f64)>,
}

/// The player, as hazards are placed round them.
struct Target<'a> {
    user: &'a RoadUser,
    at: LanePosition,
    front_m: f32,
    /// How far off a hazard has to be.
    stopping_m: f32,
}

impl Traffic {
    /// Stages a hazard of this kind at the first chance, whatever the slider says.
    pub fn ask_for_hazard(&mut self, hazard: Hazard) {
        self.hazards.wanted = Some((hazard, f32::MIN));
    }

    /// The hazards staged so far, each with the time at which its cue showed.
    pub fn staged_hazards(&self) -> &[(Hazard, f64)] {
        &self.hazards.staged
    }

    pub(crate) fn stage_hazards(
        &mut self,
        player: UserId,
        users: &mut RoadUsers,
        fleet: &mut Fleet,
        moment: &Moment,
    ) {
        self.hazards.quiet_s += TRAFFIC_STEP_S * self.options.hazards;
        if self.hazards.quiet_s > SHORTEST_INTERVAL_S
            && self
                .hazards
                .wanted
                .is_none_or(|(_, waited_s)| waited_s > PATIENCE_S)
        {
            self.hazards.wanted = Hazard::ALL
                .choose(&mut self.rng)
                .map(|hazard| (*hazard, 0.0));
        }
        let Some((hazard, waited_s)) = self.hazards.wanted else {
            return;
        };
        self.hazards.wanted = Some((hazard, waited_s + TRAFFIC_STEP_S));
        let Some(user) = users
            .get(player)
            .filter(|user| user.speed_mps > 4.0)
            .cloned()
        else {
            return;
        };
        let Some(at) = user
            .on_lane
            .filter(|at| moment.atlas.network()[at.lane].turn().is_none())
        else {
            return;
        };
        let stopping_m = user.speed_mps * REACTION_S
            + user.speed_mps.powi(2) / (2.0 * BRAKING_MPS2 * moment.grip());
        let target = Target {
            user: &user,
            at,
            front_m: at.along_m + user.size.length_m / 2.0,
            stopping_m,
        };
        let staged = match hazard {
            Hazard::ChildAfterBall => self.roll_ball(&target, users, moment),
            Hazard::OpeningDoor => self.open_door(&target, users),
            Hazard::CutIn => self.cut_in(&target, moment),
            Hazard::SuddenStop => self.stop_the_leader(StopReason::Sudden, &target, moment),
            Hazard::RedLightRunner => self.run_a_red(&target, moment),
            Hazard::Breakdown => self.stop_the_leader(StopReason::Breakdown, &target, moment),
            Hazard::Roadworks => self.dig_up_the_road(&target, users, fleet, moment),
        };
        if staged.is_some() {
            (self.hazards.wanted, self.hazards.quiet_s) =
                (None, self.rng.gen_range(-SHORTEST_INTERVAL_S..0.0));
            self.hazards.staged.push((hazard, moment.time_s));
        }
    }

    fn roll_ball(&mut self, target: &Target, users: &RoadUsers, moment: &Moment) -> Option<()> {
        const HEAD_START_S: f32 = 1.2;
        let (road, nearest_m) = (
            moment.atlas.network().road_of(target.at.lane),
            target.stopping_m + HEAD_START_S * target.user.speed_mps,
        );
        let [position, to] = self.people.send_child_across(
            &target.user.pose,
            road,
            nearest_m,
            nearest_m + 15.0,
            HEAD_START_S,
            users,
            moment,
        )?;
        self.hazards.scenes.push(Scene::Ball { position, to });
        Some(())
    }

    fn open_door(&mut self, target: &Target, users: &mut RoadUsers) -> Option<()> {
        let (pose, nearest_m) = (
            target.user.pose,
            target.stopping_m + 2.0 * target.user.speed_mps,
        );
        let is_placed = |user: &RoadUser| {
            !user.cabin.occupied
                && (nearest_m..nearest_m + 20.0)
                    .contains(&(user.pose.position - pose.position).dot(pose.forward))
        };
        let (car, _) = self.parking.cars().find(|(id, beside)| {
            *beside == target.at.lane && users.get(*id).is_some_and(is_placed)
        })?;
        let user = users.get_mut(car)?;
        let side = user.pose.direction().perp();
        let outward = side
            * side
                .dot((pose.position - user.pose.position).truncate())
                .signum();
        let hinge = user.pose.position
            + user.pose.forward * 0.2 * user.size.length_m
            + (outward * user.size.width_m / 2.0).extend(0.0);
        (user.lamps.brake, user.cabin.occupied) = (true, true);
        self.hazards.scenes.push(Scene::Door {
            car,
            hinge: Pose {
                position: hinge,
                forward: outward.extend(0.0),
            },
            age_s: 0.0,
        });
        Some(())
    }

    fn cut_in(&mut self, target: &Target, moment: &Moment) -> Option<()> {
        let place = moment.atlas.network()[target.at.lane].on_road()?;
        let router = moment.atlas.router(Gauge::Light);
        let beside = [place.kerbside, place.offside]
            .into_iter()
            .flatten()
            .filter(|lane| router.stretch_of(*lane) == router.stretch_of(target.at.lane));
        let speed_mps = target.user.speed_mps;
        let gaps_m = 0.8 * speed_mps..2.0 * speed_mps;
        let body = beside.flat_map(|lane| self.street.on(lane)).find(|body| {
            gaps_m.contains(&(body.tail_m - target.front_m)) && body.speed_mps > 0.7 * speed_mps
        })?;
        free_to_act(self.roster.driver_of_mut(body.user)?)?
            .conduct
            .cuts_into = Some(target.at.lane);
        Some(())
    }

    fn stop_the_leader(
        &mut self,
        reason: StopReason,
        target: &Target,
        moment: &Moment,
    ) -> Option<()> {
        let lane = target.at.lane;
        let leader = self
            .street
            .split_at(lane, target.front_m + 1.0)
            .1
            .iter()
            .find(|body| body.is_in_the_way())?;
        let (braking_mps2, wait_s) = if reason == StopReason::Sudden {
            (6.0, 2.5)
        } else {
            (1.5, 90.0)
        };
        let along_m = leader.front_m
            + leader.speed_mps * 0.8
            + leader.speed_mps.powi(2) / (2.0 * braking_mps2);
        let room_m = along_m - (leader.front_m - leader.tail_m) - target.front_m;
        let is_placed = leader.speed_mps > 4.0
            && room_m > target.stopping_m
            && leader.tail_m - target.front_m < 90.0
            && along_m + 40.0 < moment.atlas[lane].length_m;
        let driver = free_to_act(
            self.roster
                .driver_of_mut(leader.user)
                .filter(|_| is_placed)?,
        )?;
        let kerbward_m = if reason == StopReason::Sudden {
            0.0
        } else {
            driver.room_to_the_kerb_m(moment)
        };
        driver.conduct.stop = Some(Stop {
            reason,
            lane,
            along_m,
            kerbward_m,
            wait_s,
        });
        Some(())
    }

    fn run_a_red(&mut self, target: &Target, moment: &Moment) -> Option<()> {
        let network = moment.atlas.network();
        let to_line_m = moment.atlas[target.at.lane].length_m - target.front_m;
        let turns = network[target.at.lane]
            .next
            .iter()
            .filter_map(|lane| network[*lane].turn())
            .filter(|turn| matches!(turn.control, Control::Signal(_)));
        let mut waiting = turns
            .flat_map(|turn| &turn.conflicts)
            .filter_map(|conflict| self.street.approaching(conflict.other));
        let runner = waiting
            .find(|approach| approach.hold == Some(Hold::Light) && approach.distance_m < 30.0)?
            .user;
        let is_placed = (target.stopping_m + 2.0 * target.user.speed_mps
            ..target.stopping_m + 5.0 * target.user.speed_mps)
            .contains(&to_line_m);
        free_to_act(self.roster.driver_of_mut(runner).filter(|_| is_placed)?)?
            .conduct
            .runs_next_red = true;
        Some(())
    }

    fn dig_up_the_road(
        &mut self,
        target: &Target,
        users: &mut RoadUsers,
        fleet: &mut Fleet,
        moment: &Moment,
    ) -> Option<()> {
        const TAPER_M: f32 = 7.0;
        const CONES: u8 = 5;
        let network = moment.atlas.network();
        let spot = self.site_ahead(target, moment)?;
        let mut van = self
            .mix
            .kinds
            .iter()
            .map(|kind| kind.road_user(fleet))
            .find(|user| user.class == UserClass::Van)?;
        self.safe_entry_mps(spot, &van, moment)?;
        let (path, kerbward) = (&network[spot.lane].path, moment.kerbside().leftward());
        let point = |along_m: f32, kerbward_m: f32| {
            path.position_at(along_m)
                + (path.at(along_m).direction.perp() * kerbward * kerbward_m).extend(0.0)
        };
        let (middle_m, half_lane_m) = (
            spot.along_m - van.size.length_m / 2.0,
            network[spot.lane].width_m / 2.0,
        );
        let place = path.at(middle_m);
        van.pose = Pose {
            position: point(middle_m, half_lane_m - van.size.width_m / 2.0),
            forward: place.direction.extend(place.grade).normalize(),
        };
        (van.previous_pose, van.lamps.hazards, van.cabin) = (
            van.pose,
            true,
            Cabin {
                occupied: false,
                ..Cabin::default()
            },
        );
        let tail_m = spot.along_m - van.size.length_m;
        let shares = (0..CONES).map(|cone| f32::from(cone) / f32::from(CONES - 1));
        let cones = shares
            .map(|share| {
                point(
                    tail_m - 0.5 - TAPER_M * (1.0 - share),
                    half_lane_m - 0.2 - share * van.size.width_m,
                )
            })
            .collect();
        self.hazards.scenes.push(Scene::Works {
            van: users.insert(van),
            cones,
        });
        Some(())
    }

    /// A place just out of sight on the road that the player is on, where traffic will be able to get round.
    fn site_ahead(&self, target: &Target, moment: &Moment) -> Option<LaneSpot> {
        const CLEAR_M: f32 = 60.0;
        let network = moment.atlas.network();
        let straight_on = |lane: &LaneId| {
            network[*lane]
                .next
                .iter()
                .find(|next| moment.atlas[**next].indicator.is_none())
                .copied()
        };
        std::iter::successors(Some(target.at.lane), straight_on)
            .take(16)
            .find_map(|lane| {
                let place = network[lane].on_road().filter(|place| {
                    place.oncoming.is_some()
                        || place
                            .offside
                            .is_some_and(|beside| network[beside].kind.is_motor())
                })?;
                let places = (0..)
                    .map(|step| CLEAR_M + 10.0 * step as f32)
                    .take_while(|along_m| along_m + CLEAR_M < network[lane].length_m());
                let is_placed = |along_m: &f32| {
                    (OUT_OF_SIGHT_M + 15.0..OUT_OF_SIGHT_M + 150.0).contains(
                        &network[lane]
                            .path
                            .position_at(*along_m)
                            .distance(target.user.pose.position),
                    )
                };
                let along_m = places
                    .filter(|along_m| lane != target.at.lane || *along_m > target.front_m)
                    .find(is_placed)?;
                (network[place.road].urban && moment.atlas[lane].crossings.is_empty())
                    .then_some(LaneSpot { lane, along_m })
            })
    }

    /// Moves on what hazards have put in the road, and lists it to be drawn.
    pub(crate) fn play_hazards(&mut self, player: Vec3, users: &mut RoadUsers, props: &mut Props) {
        const DOOR_OPENS_S: f32 = 1.5;
        const DOOR_CLOSES_S: f32 = 9.0;
        props.0.clear();
        let mut show = |kind, pose, velocity| {
            props.0.push(Prop {
                kind,
                pose,
                velocity,
            })
        };
        self.hazards.scenes.retain_mut(|scene| match scene {
            Scene::Ball { position, to } => {
                let next = position.move_towards(*to, BALL_MPS * TRAFFIC_STEP_S);
                show(
                    PropKind::Ball,
                    Pose::level(*position, 0.0),
                    (next - *position) / TRAFFIC_STEP_S,
                );
                *position = next;
                position.distance(player) < OUT_OF_SIGHT_M
            }
            Scene::Door { car, hinge, age_s } => {
                *age_s += TRAFFIC_STEP_S;
                if *age_s > DOOR_OPENS_S {
                    show(PropKind::OpenDoor, *hinge, Vec3::ZERO);
                }
                let is_open = *age_s < DOOR_CLOSES_S;
                if let Some(user) = users.get_mut(*car) {
                    (user.lamps.brake, user.cabin.occupied) = (is_open, is_open);
                }
                is_open
            }
            Scene::Works { van, cones } => {
                cones
                    .iter()
                    .for_each(|cone| show(PropKind::Cone, Pose::level(*cone, 0.0), Vec3::ZERO));
                let is_wanted = users.get(*van).is_some_and(|user| {
                    user.body.is_some()
                        || user.pose.position.distance(player) < 2.0 * OUT_OF_SIGHT_M
                });
                if !is_wanted {
                    users.remove(*van);
                }
                is_wanted
            }
        });
    }

    /// Shows drivers the doors and cones, each as part of the vehicle that it belongs to.
    pub(crate) fn show_hazards(&mut self, moment: &Moment) {
        for scene in &self.hazards.scenes {
            let (owner, from, to, width_m) = match scene {
                Scene::Ball { .. } => continue,
                Scene::Door { car, hinge, .. } => (
                    *car,
                    hinge.position,
                    hinge.position + hinge.forward * DOOR_M,
                    0.8,
                ),
                Scene::Works { van, cones } => (*van, cones[0], cones[cones.len() - 1], 0.4),
            };
            let pose = Pose {
                position: from.midpoint(to),
                forward: (to - from).normalize_or(Vec3::X),
            };
            let mut body = RoadUser::new(
                UserClass::Car,
                BodySize {
                    length_m: from.distance(to),
                    width_m,
                    height_m: 1.0,
                },
                pose,
            );
            body.cabin.occupied = false;
            self.street.show_body(owner, &body, f32::MAX, moment);
        }
    }
}

/// The driver, unless it is physical or already busy with something.
fn free_to_act(driver: &mut Driver) -> Option<&mut Driver> {
    (driver.body.is_none()
        && driver.conduct.stop.is_none()
        && !driver.is_out_of_line()
        && driver.class != UserClass::Bicycle)
        .then_some(driver)
}
