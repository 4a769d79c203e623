//! Giving traffic a body just before something touches it, and taking it back afterwards.

use bevy::prelude::*;
use giveway_roads::Network;
use giveway_sim::vehicle::{Car, DriverControls, VehicleSpawn, spawn_vehicle};
use giveway_sim::{
    Collided, Fleet, Focus, Footprint, Lamps, Player, Pose, RoadUser, RoadUsers, TRAFFIC_STEP_S,
    UserId, observed,
};
use giveway_vehicle::Controls;

use super::pilot::Pilot;
use crate::driver::{Driver, Shift};
use crate::traffic::{Role, Traffic};

/// Bodies exist only this near the player, where the ground has colliders.
const BUBBLE_M: f32 = 70.0;
/// A vehicle gets its body when something will come this near within [`FORESIGHT_S`].
const TOUCHING_M: f32 = 0.3;
const FORESIGHT_S: f32 = 0.35;
/// It keeps the body until nothing has been that near for this long.
const LINGER_S: f32 = 3.0;
const SHAKEN_S: f32 = 15.0;

/// On traffic that has been lent a body.
#[derive(Component, Default)]
pub(super) struct Lent {
    untouched_s: f32,
}

/// Something solid and on the move.
struct Mover {
    entity: Entity,
    footprint: Footprint,
    velocity: Vec2,
}

impl Mover {
    fn will_touch(&self, footprint: &Footprint, velocity: Vec2) -> bool {
        const INSTANTS: u8 = 4;
        let closing = self.velocity - velocity;
        let reach_m = self.footprint.half_m.length()
            + footprint.half_m.length()
            + closing.length() * FORESIGHT_S
            + 1.0;
        let at = |instant: u8| {
            self.footprint
                .grown(TOUCHING_M)
                .moved(closing * FORESIGHT_S * f32::from(instant) / f32::from(INSTANTS))
        };
        self.footprint.middle.distance_squared(footprint.middle) < reach_m * reach_m
            && (0..=INSTANTS).any(|instant| at(instant).overlaps(footprint))
    }

    /// Whether it stands, and a lane car's line through a turn goes by it. With a body, that car would need a wider one.
    fn is_cleared_by(&self, driver: &Driver, network: &Network) -> bool {
        const CREEPING_MPS: f32 = 0.3;
        const CLEAR_M: f32 = 0.03;
        let clears_after = |time_s: f32| {
            let own = (self.footprint.grown(CLEAR_M)).moved(self.velocity * time_s);
            !own.overlaps(&driver.outline_after(driver.signed_speed_mps() * time_s, network))
        };
        driver.body.is_none()
            && driver.is_in_a_turn()
            && self.velocity.length() < CREEPING_MPS
            && [0.0, FORESIGHT_S / 2.0, FORESIGHT_S]
                .into_iter()
                .all(clears_after)
    }
}

fn velocity(user: &RoadUser) -> Vec2 {
    user.pose.direction() * user.speed_mps
}

pub(super) fn give_and_take_bodies(
    mut commands: Commands,
    mut traffic: ResMut<Traffic>,
    mut users: ResMut<RoadUsers>,
    fleet: Res<Fleet>,
    focus: Res<Focus>,
    cars: Query<(Entity, &Car, &Transform)>,
    mut lent: Query<(&mut Lent, &mut Lamps, &mut DriverControls)>,
    players: Query<(), With<Player>>,
    mut collided: EventWriter<Collided>,
) {
    let movers = cars.iter().map(|(entity, car, transform)| {
        let seen = RoadUser {
            speed_mps: car.speed_mps(),
            ..observed(&car.sheet, Pose::of(transform))
        };
        Mover {
            entity,
            footprint: Footprint::of(&seen),
            velocity: velocity(&seen),
        }
    });
    let movers: Vec<Mover> = movers.collect();
    let is_near =
        |user: &RoadUser| user.pose.position.distance_squared(focus.0) < BUBBLE_M * BUBBLE_M;
    let concerned = users.iter().filter(|(_, user)| {
        user.body
            .map_or(is_near(user), |body| !players.contains(body))
    });
    for id in concerned.map(|(id, _)| id).collect::<Vec<_>>() {
        let Some(user) = users.get(id) else { continue };
        let (footprint, own) = (Footprint::of(user), user.body);
        let (driver, network) = (traffic.roster.driver_of(id), traffic.atlas.network());
        let is_threatened = movers.iter().any(|mover| {
            Some(mover.entity) != own
                && mover.will_touch(&footprint, velocity(user))
                && !driver.is_some_and(|driver| mover.is_cleared_by(driver, network))
        });
        let duty = driver.and_then(|driver| driver.orders.duty);
        // The margin keeps one at the edge of the bubble from being given a body again and again.
        let is_in_the_chase = duty.is_some_and(|duty| duty.is_on_a_call)
            && (own.is_some() || user.pose.position.distance(focus.0) < 0.85 * BUBBLE_M);
        let is_threatened = is_threatened || is_in_the_chase;
        match (own, user.model) {
            (None, Some(model)) if is_threatened => {
                lend_body(id, &fleet, model, &mut commands, &mut traffic, &mut users)
            }
            (None, None) if is_threatened => {
                collided.send_batch(traffic.knock_against(id, &users));
            }
            (None, _) => {}
            (Some(body), _) => {
                let Ok((mut lent, mut lamps, mut controls)) = lent.get_mut(body) else {
                    continue;
                };
                lent.untouched_s = if is_threatened {
                    0.0
                } else {
                    lent.untouched_s + TRAFFIC_STEP_S
                };
                if traffic.roster.driver_of(id).is_none() {
                    controls.0 = Controls::parked();
                    lamps.hazards |= user.cabin.occupied;
                }
                if (!is_near(user) || lent.untouched_s > LINGER_S)
                    && traffic.take_body_back(id, !is_near(user), &mut users)
                {
                    commands.entity(body).despawn_recursive();
                }
            }
        }
    }
    traffic.clear_wrecks(&mut users);
}

fn lend_body(
    id: UserId,
    fleet: &Fleet,
    model: u16,
    commands: &mut Commands,
    traffic: &mut Traffic,
    users: &mut RoadUsers,
) {
    let Some(user) = users.get_mut(id) else {
        return;
    };
    let mut spawn = VehicleSpawn::new(
        fleet.sheet(model).clone(),
        user.pose.position,
        user.pose.heading_rad(),
    );
    spawn.speed_mps = user.speed_mps;
    let body = spawn_vehicle(commands, spawn);
    commands.entity(body).insert((
        id,
        user.lamps,
        user.cabin,
        Lent::default(),
        Pilot::under_way(),
    ));
    user.body = Some(body);
    if let Some(driver) = traffic.roster.driver_of_mut(id) {
        driver.body = Some(body);
    }
}

impl Traffic {
    /// Returns a vehicle to its lane if it is back on its line, or leaves it standing as a wreck if
    /// the player has gone. False if it has to keep its body.
    fn take_body_back(&mut self, id: UserId, must: bool, users: &mut RoadUsers) -> bool {
        let Some(user) = users.get_mut(id) else {
            return true;
        };
        let network = self.atlas.network();
        let role = self.roster.role(id);
        let on_its_line = self.roster.driver_of_mut(id).filter(|driver| {
            let in_line = driver.strayed_m.abs() < 0.4
                && driver.pose(network).direction().dot(user.pose.direction()) > 0.997;
            must || (in_line && driver.mood.shaken_s == 0.0 && !driver.is_shifting())
        });
        match on_its_line {
            Some(driver) => {
                let line_m = driver.shift.to_left_m;
                driver.shift = Shift::steady(line_m + driver.strayed_m.clamp(-0.4, 0.4));
                driver.shift = driver.shift_to(line_m, 10.0);
                (driver.body, driver.strayed_m) = (None, 0.0);
            }
            None if must || (role == Some(Role::Bystander) && user.speed_mps.abs() < 0.05) => {
                user.speed_mps = 0.0;
                if role.is_none() {
                    self.wrecks.push(id);
                }
            }
            None => return false,
        }
        user.body = None;
        true
    }

    /// A vehicle that a crash left off its lane is towed away once the player cannot see it go.
    fn clear_wrecks(&mut self, users: &mut RoadUsers) {
        for id in std::mem::take(&mut self.wrecks) {
            match users.get(id) {
                Some(user) if user.body.is_some() || self.is_in_sight(user.pose.position) => {
                    self.wrecks.push(id)
                }
                Some(_) => {
                    users.remove(id);
                    self.stats.removed_stuck += 1;
                }
                None => {}
            }
        }
    }

    /// Reports a vehicle touching a cyclist or a pedestrian, who have no bodies for Rapier to find.
    fn knock_against(&mut self, id: UserId, users: &RoadUsers) -> Option<Collided> {
        let person = users.get(id)?;
        let footprint = Footprint::of(person).grown(-0.1);
        let struck_by = |(_, user): &(UserId, &RoadUser)| {
            user.body.is_some()
                && user.speed_mps.abs() > 0.5
                && Footprint::of(user).overlaps(&footprint)
        };
        let (vehicle_id, vehicle) = users.iter().find(struck_by)?;
        let is_new = self
            .last_knock
            .is_none_or(|(known, step)| known != id || self.stats().steps > step + 20);
        self.last_knock = Some((id, self.stats().steps));
        let closing_speed_mps = velocity(vehicle).distance(velocity(person));
        is_new.then_some(Collided {
            user: vehicle_id,
            other: Some(id),
            point: person.pose.position,
            closing_speed_mps,
        })
    }
}

/// Any driver of ours in a collision stops for a while.
pub(super) fn feel_crashes(
    mut traffic: ResMut<Traffic>,
    users: Res<RoadUsers>,
    mut collided: EventReader<Collided>,
) {
    for party in collided
        .read()
        .filter(|crash| crash.other.is_some())
        .flat_map(|crash| [Some(crash.user), crash.other])
        .flatten()
    {
        if let Some(driver) = traffic.roster.driver_of_mut(party) {
            driver.mood.shaken_s = SHAKEN_S;
        } else if users.get(party).is_some_and(|user| user.body.is_some()) {
            // A parked car that has been shoved may now be in the road, where drivers have to see it.
            traffic.roster.release(party);
        }
    }
}
