//! How an instructor could still stop the vehicle without touching anything.

use bevy::prelude::*;
use giveway_roads::{LaneId, Town, UserClass};
use giveway_sim::{Footprint, RoadUser};

const STEP_S: f32 = 0.1;
const MOST_STEPS: u8 = 120;
/// The cornering that the tyres have left while they brake, as a share of that braking.
const SWERVE_SHARE: f32 = 0.7;
/// Shares of the hardest swerve to the left, the mildest first.
const SWERVES: [f32; 7] = [0.0, 0.3, -0.3, 0.6, -0.6, 1.0, -1.0];
/// A place to stop is no good if someone would hit the vehicle this soon.
const WAITS_S: f32 = 1.5;
const CLEARANCE_M: f32 = 0.12;
/// Other drivers are counted on to brake this hard after so long.
const OTHERS_BRAKE_MPS2: f32 = 3.5;
const OTHERS_REACT_S: f32 = 0.8;
/// At a crawl the nose may swing this far over a kerb.
const CRAWL_MPS: f32 = 2.0;
const CRAWLING_OVER_M: f32 = 1.0;
/// Further off, the edge of the road keeps the vehicle from the scenery.
const FELT_M: f32 = 10.0;

/// The pupil's vehicle, and what is round it.
pub(super) struct Predicament<'a> {
    pub pupil: RoadUser,
    /// How the pupil is steering and gaining speed, and the tightest that the vehicle can turn.
    pub curvature: f32,
    pub acceleration_mps2: f32,
    pub tightest_curvature: f32,
    /// From the middle of the body to the axle that it turns about.
    pub pivot_m: f32,
    /// What the instructor can count on from the brakes.
    pub braking_mps2: f32,
    /// Whether its nose may swing over the kerb, as a long vehicle's has to.
    pub may_overhang: bool,
    pub others: Vec<&'a RoadUser>,
    pub town: &'a Town,
    pub touches_scenery: &'a dyn Fn(&Footprint) -> bool,
}

/// A way of steering while braking, and the harm that would come of it.
#[derive(Clone, Copy)]
pub(super) struct WayOut {
    pub curvature: f32,
    /// Zero if it touches nothing and keeps to the road.
    pub harm: f32,
}

/// What the instructor does with the wheel.
enum Steering {
    /// A share of the hardest swerve to the left.
    Held(f32),
    /// Along these lanes, from so far along the first.
    Along(Vec<LaneId>, f32),
}

impl Predicament<'_> {
    /// The best that can be done if the pupil goes on for `delay_s` first.
    pub fn way_out(&self, delay_s: f32) -> WayOut {
        let speed_mps = self.pupil.speed_mps;
        let own = self.curvature / self.hardest_curvature(speed_mps);
        let mut best = WayOut {
            curvature: self.curvature,
            harm: f32::INFINITY,
        };
        let held = [own.clamp(-1.0, 1.0)]
            .into_iter()
            .chain(SWERVES)
            .map(Steering::Held);
        for steering in held.chain(self.ways_along_the_road()) {
            let harm = self.harm(&steering, delay_s);
            if harm < best.harm {
                let curvature =
                    self.curvature_for(&steering, &Footprint::of(&self.pupil), speed_mps, 0.0);
                best = WayOut { curvature, harm };
            }
            if harm == 0.0 {
                break;
            }
        }
        best
    }

    /// Forgets the moving vehicles that the pupil will miss by driving on, since to stop would be to stop in their
    /// way, and the people who are neither in its way nor about to be.
    pub fn forget_those_it_will_clear(&mut self) {
        const FORESEEN_STEPS: u8 = 30;
        const SPARE_M: f32 = 0.15;
        let onward: Vec<_> = (1..=FORESEEN_STEPS)
            .map(|step| f32::from(step) * STEP_S)
            .map(|time_s| (time_s, self.driven_on(time_s).grown(SPARE_M)))
            .collect();
        let mut others = std::mem::take(&mut self.others);
        others.retain(|other| {
            let is_met = |pace: f32| {
                (onward.iter())
                    .any(|(time_s, own)| own.overlaps(&self.foreseen(other, pace * time_s)))
            };
            match other.class {
                UserClass::Pedestrian => is_met(0.0) || !self.keeps_out_of_the_road(other),
                _ => other.speed_mps < 0.1 || is_met(1.0),
            }
        });
        self.others = others;
    }

    /// Forgets everyone whose own next move decides whether there is a crash. What comes of that is for the law.
    pub fn forget_all_but_the_certain(&mut self) {
        const AHEAD_S: [f32; 5] = [0.4, 0.8, 1.2, 1.8, 2.5];
        const SAME_WAY: f32 = 0.9;
        const LEAPING_MPS: f32 = 3.5;
        let onward = AHEAD_S.map(|time_s| self.driven_on(time_s));
        let way = self.pupil.pose.direction();
        self.others.retain(|other| match other.class {
            UserClass::Pedestrian => {
                other.speed_mps < LEAPING_MPS
                    && onward.iter().any(|own| own.overlaps(&Footprint::of(other)))
            }
            _ => other.speed_mps < 0.1 || other.pose.direction().dot(way) > SAME_WAY,
        });
    }

    /// Where the pupil will be who goes on as now, or round the turn that they are following.
    fn driven_on(&self, time_s: f32) -> Footprint {
        const ON_LINE_M: f32 = 0.8;
        const ALIGNED: f32 = 0.95;
        const GAINS_FOR_S: f32 = 1.0;
        let (mut outline, network) = (Footprint::of(&self.pupil), &self.town.network);
        let gained_mps = self.acceleration_mps2 * time_s.min(GAINS_FOR_S) / 2.0;
        let on_m = (self.pupil.speed_mps + gained_mps) * time_s;
        let turn = self.pupil.on_lane.filter(|at| {
            let lane = &network[at.lane];
            lane.turn().is_some()
                && on_m > 0.0
                && at.left_m.abs() < ON_LINE_M
                && lane.path.at(at.along_m).direction.dot(outline.direction) > ALIGNED
        });
        if let Some(at) = turn {
            let path = &network[at.lane].path;
            let along_m = (at.along_m + on_m).min(path.length_m());
            let place = path.at(along_m);
            let beyond = Vec2::new(at.along_m + on_m - along_m, at.left_m);
            outline.direction = place.direction;
            outline.middle = place.position + place.direction.rotate(beyond).extend(0.0);
            return outline;
        }
        let half_turn = Vec2::from_angle(self.curvature * on_m / 2.0);
        let chord = half_turn.rotate(outline.direction);
        outline.direction = half_turn.rotate(chord);
        outline.moved(chord * on_m)
    }

    /// 1 if it is going or about to go forwards, and -1 if backwards.
    fn way(&self) -> f32 {
        match self.pupil.speed_mps {
            -0.1..0.1 => 1_f32.copysign(self.acceleration_mps2),
            speed_mps => speed_mps.signum(),
        }
    }

    fn hardest_curvature(&self, speed_mps: f32) -> f32 {
        (SWERVE_SHARE * self.braking_mps2 / speed_mps.powi(2).max(0.1)).min(self.tightest_curvature)
    }

    /// No one swerve fits a straight that leads into a bend.
    fn ways_along_the_road(&self) -> impl Iterator<Item = Steering> {
        const LANES: usize = 5;
        let network = &self.town.network;
        let at = self.pupil.on_lane.filter(|at| {
            self.pupil.speed_mps > 0.0
                && network[at.lane]
                    .path
                    .at(at.along_m)
                    .direction
                    .dot(self.pupil.pose.direction())
                    > 0.0
        });
        let straightest = move |lane: &LaneId| {
            let next = network[*lane].next.iter().copied();
            next.max_by(|a, b| {
                let [a, b] = [a, b].map(|next| {
                    network[*next]
                        .path
                        .end()
                        .direction
                        .dot(network[*lane].path.end().direction)
                });
                a.total_cmp(&b)
            })
        };
        at.into_iter().flat_map(move |at| {
            network[at.lane].next.iter().map(move |next| {
                let onward = std::iter::successors(Some(*next), straightest);
                Steering::Along(
                    [at.lane].into_iter().chain(onward).take(LANES).collect(),
                    at.along_m,
                )
            })
        })
    }

    fn curvature_for(
        &self,
        steering: &Steering,
        outline: &Footprint,
        speed_mps: f32,
        driven_m: f32,
    ) -> f32 {
        const AIM_S: f32 = 0.5;
        const NEAREST_AIM_M: f32 = 3.0;
        let hardest = self.hardest_curvature(speed_mps);
        let (lanes, from_m) = match steering {
            Steering::Held(swerve) => return swerve * hardest,
            Steering::Along(lanes, from_m) => (lanes, from_m),
        };
        let mut aim_m = from_m + driven_m + NEAREST_AIM_M.max(AIM_S * speed_mps);
        let aim = lanes.iter().find_map(|lane| {
            let path = &self.town.network[*lane].path;
            aim_m -= path.length_m();
            (aim_m < 0.0).then(|| path.position_at(aim_m + path.length_m()))
        });
        aim.map_or(0.0, |aim| {
            let apart = (aim - outline.middle).truncate() - outline.direction * self.pivot_m;
            (2.0 * outline.direction.perp_dot(apart) / apart.length_squared().max(1.0))
                .clamp(-hardest, hardest)
        })
    }

    fn harm(&self, steering: &Steering, delay_s: f32) -> f32 {
        const TOUCH: f32 = 10.0;
        let start = Footprint::of(&self.pupil);
        let others: Vec<&RoadUser> = (self.others.iter().copied())
            .filter(|other| !self.is_following(other))
            .collect();
        // What it is already close to must not keep it from moving away.
        let clearance_m = |is_close: bool| if is_close { -0.02 } else { CLEARANCE_M };
        let near = start.grown(CLEARANCE_M);
        let scenery_m = clearance_m((self.touches_scenery)(&near));
        let already_m = self.off_the_road_m(&start);
        let (mut outline, mut speed_mps) = (start, self.pupil.speed_mps);
        let (mut harm, mut driven_m, mut stood_s) = (0.0, 0.0, 0.0);
        for time_s in (1..=MOST_STEPS).map(|step| f32::from(step) * STEP_S) {
            let curvature = if time_s < delay_s + STEP_S / 2.0 {
                let gained_mps = speed_mps + self.acceleration_mps2 * STEP_S;
                speed_mps = self.way() * (self.way() * gained_mps).max(0.0);
                self.curvature
            } else {
                let lost_mps = self.braking_mps2 * STEP_S;
                speed_mps -= speed_mps.clamp(-lost_mps, lost_mps);
                stood_s += STEP_S * f32::from(speed_mps == 0.0);
                self.curvature_for(steering, &outline, speed_mps, driven_m)
            };
            let (stride_m, before) = (speed_mps * STEP_S, outline.direction);
            outline.direction = Vec2::from_angle(curvature * stride_m).rotate(before);
            let swing = (before - outline.direction) * self.pivot_m;
            outline = outline.moved(before.midpoint(outline.direction) * stride_m + swing);
            outline.middle.z += self.pupil.pose.forward.z * stride_m;
            driven_m += stride_m.abs();
            // One that stays where it is cannot be helped by the brake.
            if stood_s > WAITS_S || stood_s > 0.0 && driven_m < 0.01 {
                break;
            }
            let meets = |other: &&RoadUser| {
                let is_close = near.overlaps(&Footprint::of(other));
                let grown = outline.grown(clearance_m(is_close));
                (stood_s == 0.0 || other.class != UserClass::Pedestrian)
                    && grown.overlaps(&self.foreseen(other, time_s))
            };
            let is_felt = stood_s == 0.0 && driven_m < FELT_M;
            if others.iter().any(meets)
                || is_felt && (self.touches_scenery)(&outline.grown(scenery_m))
            {
                harm += TOUCH * (1.0 + speed_mps.abs());
            }
            if stood_s == 0.0 && !self.may_overhang {
                let is_crawling = self.pupil.speed_mps.abs() < CRAWL_MPS;
                let allowed_m = already_m.max(CRAWLING_OVER_M * f32::from(is_crawling));
                harm += (self.off_the_road_m(&outline) - allowed_m).max(0.0);
            }
        }
        harm
    }

    /// Whoever is straight behind has to keep their own distance.
    fn is_following(&self, other: &RoadUser) -> bool {
        let way = self.pupil.pose.direction() * self.way();
        let apart = (other.pose.position - self.pupil.pose.position).truncate();
        let lengths_m = (self.pupil.size.length_m + other.size.length_m) / 2.0;
        let widths_m = (self.pupil.size.width_m + other.size.width_m) / 2.0;
        let spread_m = 0.3 * (-apart.dot(way) - lengths_m);
        spread_m > 0.0
            && way.perp_dot(apart).abs() < widths_m + spread_m.min(0.6)
            && other.pose.direction().dot(way) > 0.0
    }

    /// Where someone will be who keeps to their lane, and brakes once they have seen the danger.
    fn foreseen(&self, other: &RoadUser, time_s: f32) -> Footprint {
        let (outline, speed_mps) = (Footprint::of(other), other.speed_mps);
        if other.class == UserClass::Pedestrian || speed_mps < 0.1 {
            return outline.moved(outline.direction * speed_mps * time_s);
        }
        let braking_mps2 = OTHERS_BRAKE_MPS2.max(-other.acceleration_mps2);
        let reacts_s = OTHERS_REACT_S * f32::from(other.acceleration_mps2 > -1.0);
        let braked_s = (time_s - reacts_s).clamp(0.0, speed_mps / braking_mps2);
        let on_m =
            speed_mps * (time_s.min(reacts_s) + braked_s) - braking_mps2 * braked_s.powi(2) / 2.0;
        let Some(at) = other.on_lane else {
            return outline.moved(outline.direction * on_m);
        };
        let path = &self.town.network[at.lane].path;
        let shift = path.position_at(at.along_m + on_m) - path.position_at(at.along_m);
        let [before, after] = [0.0, on_m].map(|on_m| path.at(at.along_m + on_m).direction);
        let turn = Vec2::new(before.dot(after), before.perp_dot(after));
        let mut moved = outline.moved(shift.truncate());
        moved.direction = turn.rotate(outline.direction);
        moved
    }

    /// Someone who walks up to a kerb stops at it, and someone who leaps is getting out of the way. One who runs may not.
    fn keeps_out_of_the_road(&self, person: &RoadUser) -> bool {
        const RUNNING_MPS: std::ops::Range<f32> = 2.0..3.5;
        const SEARCHED_M: f32 = 3.0;
        let network = &self.town.network;
        let is_in_the_road = || {
            let near =
                (self.town.lane_index).near(network, person.pose.position.truncate(), SEARCHED_M);
            (near.iter()).any(|(lane, place)| place.distance_m < network[*lane].width_m / 2.0)
        };
        person.speed_mps >= RUNNING_MPS.end
            || person.speed_mps < RUNNING_MPS.start && !is_in_the_road()
    }

    /// How far the leading corners are beyond every lane.
    fn off_the_road_m(&self, outline: &Footprint) -> f32 {
        /// A corner may hang this far beyond a lane, and this far beyond a path through a junction.
        const OVERHANG_M: (f32, f32) = (0.3, 2.0);
        const SEARCHED_M: f32 = 8.0;
        let (network, end) = (&self.town.network, self.way());
        let beyond_m = |side: f32| {
            let corner = outline
                .direction
                .rotate(outline.half_m * Vec2::new(end, side));
            let near = (self.town.lane_index).near(
                network,
                outline.middle.truncate() + corner,
                SEARCHED_M,
            );
            let beyond = near.iter().map(|(id, place)| {
                let overhang_m = network[*id].turn().map_or(OVERHANG_M.0, |_| OVERHANG_M.1);
                place.distance_m - network[*id].width_m / 2.0 - overhang_m
            });
            beyond.fold(SEARCHED_M, f32::min).max(0.0)
        };
        beyond_m(1.0).max(beyond_m(-1.0))
    }
}
