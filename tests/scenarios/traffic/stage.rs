//! A small town with lane traffic in it, and a player who does exactly as a test says.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_ai::{DriverView, Manoeuvre, Traffic, Trip};
use giveway_assets::Content;
use giveway_drive::{Simulation, SimulationOptions};
use giveway_roads::{Aspect, Control, LaneSpot, RoadCode, StreetPlan, Town, UserClass};
use giveway_sim::{
    BodySize, Clock, Footprint, LanePosition, Pose, RoadUser, RoadUsers, TRAFFIC_HZ,
    TRAFFIC_STEP_S, UserId,
};

pub const WEST: Vec2 = Vec2::NEG_X;
pub const EAST: Vec2 = Vec2::X;
pub const SOUTH: Vec2 = Vec2::NEG_Y;
pub const NORTH: Vec2 = Vec2::Y;

const PLAYER_SIZE: BodySize = BodySize {
    length_m: 4.2,
    width_m: 1.75,
    height_m: 1.4,
};

pub fn town(plan: StreetPlan, pack: &str) -> Arc<Town> {
    let code = RoadCode::load(&Content::shipped(), pack).unwrap();
    Arc::new(Town::from_plan(plan, &code).unwrap())
}

/// The place nearest `point` on the kerbside lane that runs towards `heading`.
pub fn spot(town: &Town, point: Vec2, heading: Vec2) -> LaneSpot {
    let network = &town.network;
    let runs_that_way = |lane| {
        let lane: &giveway_roads::Lane = &network[lane];
        let is_kerbside = lane.on_road().is_some_and(|place| {
            place
                .kerbside
                .is_none_or(|inner| !network[inner].kind.is_motor())
        });
        is_kerbside
            && lane.kind.is_motor()
            && lane.path.project(point).on_path.direction.dot(heading) > 0.9
    };
    let (lane, place) = town
        .lane_index
        .nearest(network, point, runs_that_way)
        .unwrap();
    LaneSpot {
        lane,
        along_m: place.along_m,
    }
}

/// Every step fails the test if any two bodies touch.
pub struct Stage {
    pub town: Arc<Town>,
    pub simulation: Simulation,
    player: Option<UserId>,
    /// How far the player faces from the way of its lane, anticlockwise.
    pub player_turned_rad: f32,
}

impl Stage {
    pub fn new(plan: StreetPlan, pack: &str) -> Self {
        Self::with(SimulationOptions::new(town(plan, pack), 0))
    }

    pub fn with(options: SimulationOptions) -> Self {
        let town = options.world.town.clone();
        Self {
            town,
            simulation: Simulation::new(&Content::shipped(), options).unwrap(),
            player: None,
            player_turned_rad: 0.0,
        }
    }

    pub fn spot(&self, point: Vec2, heading: Vec2) -> LaneSpot {
        spot(&self.town, point, heading)
    }

    /// The same place, one lane further from the kerb.
    pub fn outside(&self, spot: LaneSpot) -> LaneSpot {
        LaneSpot {
            lane: self.town.network[spot.lane]
                .on_road()
                .unwrap()
                .offside
                .unwrap(),
            ..spot
        }
    }

    /// The place `short_m` before the end of the arm that comes from one side of the origin.
    pub fn before_line(&self, from: Vec2, short_m: f32) -> LaneSpot {
        let lane = self.spot(from * 60.0, -from).lane;
        LaneSpot {
            lane,
            along_m: self.town.network[lane].length_m() - short_m,
        }
    }

    /// A trip from `short_m` before the line on one arm to 80 m out along another.
    pub fn across(&self, from: Vec2, short_m: f32, to: Vec2) -> Trip {
        Trip::new(self.before_line(from, short_m), self.spot(to * 80.0, to))
    }

    pub fn start(&mut self, trip: &Trip) -> UserId {
        trip.start(self.simulation.world_mut()).unwrap()
    }

    /// Puts the player's middle at a spot. From then on it follows that lane at its `speed_mps`.
    pub fn place_player(&mut self, LaneSpot { lane, along_m }: LaneSpot, speed_mps: f32) -> UserId {
        let mut users = self.simulation.world_mut().resource_mut::<RoadUsers>();
        let id = *self.player.get_or_insert_with(|| {
            users.insert(RoadUser::new(UserClass::Car, PLAYER_SIZE, Pose::default()))
        });
        (self.player().on_lane, self.player().speed_mps) = (
            Some(LanePosition {
                lane,
                along_m,
                left_m: 0.0,
            }),
            speed_mps,
        );
        self.move_player(0.0);
        id
    }

    pub fn player(&mut self) -> &mut RoadUser {
        let users = self
            .simulation
            .world_mut()
            .resource_mut::<RoadUsers>()
            .into_inner();
        users.get_mut(self.player.unwrap()).unwrap()
    }

    pub fn remove_player(&mut self) {
        let player = self.player.take().unwrap();
        self.simulation
            .world_mut()
            .resource_mut::<RoadUsers>()
            .remove(player);
    }

    fn move_player(&mut self, seconds: f32) {
        let (town, turned) = (self.town.clone(), Vec2::from_angle(self.player_turned_rad));
        let player = self.player();
        let at = player.on_lane.as_mut().unwrap();
        at.along_m += player.speed_mps * seconds * turned.x;
        at.left_m += player.speed_mps * seconds * turned.y;
        let place = town.network[at.lane].path.at(at.along_m);
        let position = place.position + (place.direction.perp() * at.left_m).extend(0.0);
        player.pose = Pose {
            position,
            forward: turned.rotate(place.direction).extend(0.0),
        };
    }

    pub fn users(&self) -> &RoadUsers {
        self.simulation.world().resource()
    }

    pub fn user(&self, id: UserId) -> &RoadUser {
        self.users().get(id).unwrap()
    }

    pub fn traffic(&self) -> &Traffic {
        self.simulation.world().resource()
    }

    pub fn view(&self, id: UserId) -> DriverView {
        self.traffic().view(id).unwrap()
    }

    pub fn is_doing(&self, id: UserId, manoeuvre: Manoeuvre) -> bool {
        self.traffic()
            .view(id)
            .is_some_and(|view| view.manoeuvre == manoeuvre)
    }

    pub fn x_m(&self, id: UserId) -> f32 {
        self.user(id).pose.position.x
    }

    pub fn have_arrived(&self, ids: &[UserId]) -> bool {
        ids.iter().all(|id| self.users().get(*id).is_none())
    }

    /// What the light shows to traffic that comes from one side.
    pub fn light(&self, from: Vec2) -> Aspect {
        let network = &self.town.network;
        let turn = network[network[self.before_line(from, 0.0).lane].next[0]]
            .turn()
            .unwrap();
        let Control::Signal(group) = turn.control else {
            panic!("there is no light")
        };
        let time_s = self.simulation.world().resource::<Clock>().time_s();
        network[turn.junction]
            .signals
            .as_ref()
            .unwrap()
            .state(group, time_s)
            .aspect
    }

    pub fn step(&mut self) {
        if self.player.is_some() {
            self.move_player(TRAFFIC_STEP_S);
        }
        self.simulation.step(1);
        let bodies: Vec<_> = self
            .users()
            .iter()
            .map(|(id, user)| (id, user.class, Footprint::of(user).grown(-0.05)))
            .collect();
        for (index, (id, class, footprint)) in bodies.iter().enumerate() {
            for (other, other_class, theirs) in &bodies[..index] {
                let both_on_foot = [*class, *other_class] == [UserClass::Pedestrian; 2];
                assert!(
                    both_on_foot || !footprint.overlaps(theirs),
                    "{id:?} touched {other:?} at {}\n{}",
                    footprint.middle,
                    self.describe()
                );
            }
        }
    }

    pub fn run(&mut self, seconds: f32) {
        self.happens_within(seconds, |_| false);
    }

    /// Steps until `happened`, and gives how long that took.
    pub fn happens_within(
        &mut self,
        seconds: f32,
        mut happened: impl FnMut(&Self) -> bool,
    ) -> Option<f32> {
        let steps = (1..=(seconds * TRAFFIC_HZ as f32) as u32).find(|_| {
            self.step();
            happened(self)
        });
        steps.map(|steps| steps as f32 * TRAFFIC_STEP_S)
    }

    /// As [`Self::happens_within`], and fails the test if it does not.
    #[track_caller]
    pub fn until(&mut self, seconds: f32, happened: impl FnMut(&Self) -> bool) -> f32 {
        match self.happens_within(seconds, happened) {
            Some(took_s) => took_s,
            None => panic!("it did not happen in {seconds} s\n{}", self.describe()),
        }
    }

    fn describe(&self) -> String {
        let lines = self
            .traffic()
            .drivers()
            .filter_map(|id| self.traffic().explain(id));
        lines.take(12).collect::<Vec<_>>().join("\n")
    }
}

/// Says more about a [`Trip`] in one expression.
pub trait Described {
    fn at(self, speed_mps: f32) -> Self;
    fn by(self, temperament: &str) -> Self;
    fn in_a(self, vehicle: &str) -> Self;
}

impl Described for Trip {
    fn at(mut self, speed_mps: f32) -> Self {
        self.speed_mps = speed_mps;
        self
    }

    fn by(mut self, temperament: &str) -> Self {
        self.temperament = temperament.into();
        self
    }

    fn in_a(mut self, vehicle: &str) -> Self {
        self.vehicle = vehicle.into();
        self
    }
}
