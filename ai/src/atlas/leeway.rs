//! Whether a long vehicle that is steered over other lanes can get round a bend without leaving the road.

use bevy::math::{Vec2, Vec3};
use giveway_roads::{Control, Lane, LaneId, Network, Town};

/// The part of a long vehicle that decides how much road it sweeps.
#[derive(Clone, Copy)]
pub(super) struct Chassis {
    /// From the front axle to the axle that it pivots on.
    pub wheelbase_m: f32,
    /// From the front axle to the bumper.
    pub overhang_m: f32,
    /// From a trailer's coupling, which is taken to be over the rear axle, to its own axles.
    pub trailer_m: Option<f32>,
}

const HALF_WIDTH_M: f32 = 1.3;
/// The radius on which a bus's front axle runs at full lock.
const TIGHTEST_M: f32 = 9.0;
const STRIDE_M: f32 = 1.0;
/// How far off the lane's middle the front axle may be steered, and over what distance it gets there.
const ASIDE_M: [f32; 5] = [0.0, 0.8, -0.8, 1.6, -1.6];
const LEAD_IN_M: f32 = 12.0;
/// A front axle that is this far from its line has not made the turn.
const ASTRAY_M: f32 = 2.0;

/// A lane with the road before and after it.
struct Line<'a> {
    network: &'a Network,
    lanes: Vec<LaneId>,
    /// Where the lane that is tried starts and ends.
    tried_m: (f32, f32),
}

impl<'a> Line<'a> {
    /// From the first of `lanes` to the last, which is the one that is tried, carried on as straight as may be.
    fn new(network: &'a Network, mut lanes: Vec<LaneId>) -> Self {
        const RUN_M: f32 = 2.0 * LEAD_IN_M;
        let length_m =
            |lanes: &[LaneId]| -> f32 { lanes.iter().map(|lane| network[*lane].length_m()).sum() };
        let straightest = |choices: &[LaneId]| {
            let bend_rad = |lane: &&LaneId| bend_rad(network, **lane).abs();
            (choices
                .iter()
                .min_by(|a, b| bend_rad(a).total_cmp(&bend_rad(b))))
            .copied()
        };
        while length_m(&lanes[..lanes.len() - 1]) < RUN_M
            && let Some(before) = straightest(&network[lanes[0]].previous)
        {
            lanes.insert(0, before);
        }
        let tried_m = (length_m(&lanes[..lanes.len() - 1]), length_m(&lanes));
        while length_m(&lanes) < tried_m.1 + RUN_M
            && let Some(after) = straightest(&network[lanes[lanes.len() - 1]].next)
        {
            lanes.push(after);
        }
        Self {
            network,
            lanes,
            tried_m,
        }
    }

    /// Whether a road lane is one of its own, or goes the same way on the same road.
    fn runs_beside(&self, lane: LaneId) -> bool {
        let way =
            |lane: LaneId| (self.network[lane].on_road()).map(|place| (place.road, place.forward));
        self.lanes.iter().any(|own| way(*own) == way(lane))
    }

    /// The point at a distance along it and so far to its left. Past its ends it runs straight on.
    fn point(&self, mut at_m: f32, left_m: f32) -> Vec3 {
        let mut path = &self.network[self.lanes[0]].path;
        for lane in &self.lanes[1..] {
            if at_m <= path.length_m() {
                break;
            }
            at_m -= path.length_m();
            path = &self.network[*lane].path;
        }
        let on_path_m = at_m.clamp(0.0, path.length_m());
        let at = path.at(on_path_m);
        at.position + (at.direction * (at_m - on_path_m) + at.direction.perp() * left_m).extend(0.0)
    }
}

fn bend_rad(network: &Network, lane: LaneId) -> f32 {
    let path = &network[lane].path;
    (path.start().direction).angle_to(path.at(path.length_m()).direction)
}

impl Chassis {
    fn length_m(self) -> f32 {
        self.wheelbase_m + self.trailer_m.unwrap_or(0.0)
    }

    /// Whether it can drive a lane, by whichever of the `open` turns it comes there. After a short lane it is still
    /// askew from the turn before.
    pub fn can_take(self, lane: LaneId, town: &Town, open: impl Fn(LaneId) -> bool) -> bool {
        let network = &town.network;
        let makes = |lanes: Vec<LaneId>| {
            let line = Line::new(network, lanes);
            (ASIDE_M.into_iter()).any(|left_m| self.stays_on_the_road(&line, left_m, town))
        };
        let short = (network[lane].turn().map(|turn| turn.from))
            .filter(|from| network[*from].length_m() < self.length_m());
        let mut before = short.into_iter().flat_map(|from| {
            let turns = network[from].previous.iter().filter(|turn| open(**turn));
            turns.map(move |turn| vec![*turn, from, lane])
        });
        makes(vec![lane]) && before.all(makes)
    }

    fn stays_on_the_road(self, line: &Line, left_m: f32, town: &Town) -> bool {
        let (from_m, to_m) = line.tried_m;
        let start_m = from_m - LEAD_IN_M - self.length_m();
        let on_line = |at_m: f32| {
            let eased = ((at_m - start_m) / LEAD_IN_M).min((to_m + LEAD_IN_M - at_m) / LEAD_IN_M);
            line.point(at_m, left_m * eased.clamp(0.0, 1.0))
        };
        let behind = |back_m: f32| line.point(start_m - back_m, 0.0).truncate();
        let (mut front, mut axle, mut last) = (
            behind(0.0),
            behind(self.wheelbase_m),
            behind(self.length_m()),
        );
        let lock_rad = libm::asinf((self.wheelbase_m / TIGHTEST_M).min(1.0));
        let strides = ((to_m + self.length_m() - start_m) / STRIDE_M) as u32;
        (1..=strides).all(|stride| {
            let at_m = start_m + stride as f32 * STRIDE_M;
            let (aim, heading) = (on_line(at_m), (front - axle).normalize_or(Vec2::X));
            let wanted = aim.truncate() - front;
            let steer_rad = libm::atan2f(heading.perp_dot(wanted), heading.dot(wanted));
            let steer_rad = steer_rad.clamp(-lock_rad, lock_rad);
            let way = heading.rotate(Vec2::new(libm::cosf(steer_rad), libm::sinf(steer_rad)));
            front += way * way.dot(wanted).max(0.0);
            let heading = (front - axle).normalize_or(heading);
            axle = front - heading * self.wheelbase_m;
            let towed = (axle - last).normalize_or(heading);
            last = axle - towed * self.trailer_m.unwrap_or(0.0);
            let nose = front + heading * self.overhang_m;
            let corners = [(nose, heading), (axle, heading), (last, towed)]
                .into_iter()
                .flat_map(|(point, way)| {
                    [-1.0, 1.0].map(|side| point + way.perp() * side * HALF_WIDTH_M)
                });
            at_m < from_m
                || (front.distance(aim.truncate()) < ASTRAY_M
                    && corners
                        .into_iter()
                        .all(|corner| is_free(corner.extend(aim.z), line, town)))
        })
    }
}

/// Whether a point is in the room that is kept free of scenery round some lane, and not where others wait for a light.
fn is_free(point: Vec3, line: &Line, town: &Town) -> bool {
    const OTHER_LEVEL_M: f32 = 3.0;
    const HALF_A_CAR_M: f32 = 1.0;
    let network = &town.network;
    let mut near = (town.lane_index).near(network, point.truncate(), Lane::WIDEST_CLEARING_M);
    near.retain(|(lane, place)| {
        network[*lane].kind.is_motor() && (place.on_path.position.z - point.z).abs() < OTHER_LEVEL_M
    });
    let is_a_queue = |lane: LaneId| {
        let ends_at_lights = |turn: &LaneId| {
            (network[*turn].turn()).is_some_and(|turn| matches!(turn.control, Control::Signal(_)))
        };
        network[lane].on_road().is_some()
            && network[lane].next.iter().any(ends_at_lights)
            && !line.runs_beside(lane)
    };
    (near.iter()).any(|(lane, place)| place.distance_m < network[*lane].kept_clear_m(place.along_m))
        && !(near.iter()).any(|(lane, place)| place.distance_m < HALF_A_CAR_M && is_a_queue(*lane))
}
