//! A driver for the player's seat.

use bevy::prelude::*;
use giveway_roads::LaneSpot;
use giveway_sim::vehicle::{Car, VehicleAction, VehicleRequest};
use giveway_sim::{Clock, Livery, RoadUser, RoadUsers, UserId, Weather};
use serde::{Deserialize, Serialize};

use super::pilot::Pilot;
use super::pilot::manoeuvring::Manoeuvring;
use crate::atlas::{Atlas, Destination, Gauge};
use crate::driver::{Activity, Driver, PlanEnd};
use crate::moment::Moment;
use crate::routing::{call_at, is_too_late_to_turn, reroute};
use crate::sat_nav::SatNav;
use crate::slips::Skill;
use crate::traffic::{Start, Traffic};

/// On a vehicle with a [`UserId`], drives it through its controls. It follows the [`SatNav`]'s
/// destination if there is one, waits there if that is a kerb, and otherwise tours the town.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[require(Pilot)]
pub enum Autopilot {
    /// Keeps every law, with time in hand.
    Careful,
    /// Speeds, runs red lights and never signals.
    Reckless,
    /// As `Careful`, but with on/off keys and a quarter of a second's reaction.
    Keyboard,
    /// As `Careful`, but with a pupil's slips, which its [`Learner`](crate::Learner) logs.
    Learner(Skill),
}

impl Autopilot {
    fn temperament(self) -> &'static str {
        if self == Self::Reckless {
            "autopilot_reckless"
        } else {
            "autopilot_careful"
        }
    }
}

/// Puts another autopilot at a vehicle's wheel, or with none leaves it to a person. Nothing is kept of the last.
pub fn change_driver(world: &mut World, vehicle: Entity, driver: Option<Autopilot>) {
    if let Some(&id) = world.get::<UserId>(vehicle) {
        world.resource_mut::<Traffic>().roster.release(id);
    }
    let mut vehicle = world.entity_mut(vehicle);
    vehicle.remove::<(Autopilot, Pilot, super::Learner)>();
    if let Some(driver) = driver {
        vehicle.insert(driver);
    }
}

/// Gives each autopilot a driver, at the start and whenever it has lost its lane.
pub(super) fn take_the_wheel(
    mut traffic: ResMut<Traffic>,
    users: Res<RoadUsers>,
    clock: Res<Clock>,
    weather: Res<Weather>,
    sat_nav: Res<SatNav>,
    mut autopilots: Query<(Entity, &Autopilot, &UserId, &Car, &mut Pilot), Without<Manoeuvring>>,
    mut requests: EventWriter<VehicleRequest>,
) {
    let atlas = traffic.atlas.clone();
    let moment = Moment::new(&atlas, &clock, &weather);
    for (vehicle, autopilot, id, car, mut pilot) in &mut autopilots {
        pilot.on_keys = *autopilot == Autopilot::Keyboard;
        let Some(user) = users.get(*id) else { continue };
        if (traffic.roster.driver_of(*id)).is_some_and(|driver| {
            is_back_on_its_own_roads(driver, Gauge::for_vehicle(user), &atlas)
        }) {
            traffic.roster.release(*id);
        }
        let is_new = traffic.roster.driver_of(*id).is_none();
        if is_new {
            let temperament = traffic.mix.temperament(autopilot.temperament());
            let temperament = temperament.unwrap_or_else(|| traffic.mix.first_temperament());
            if let Some(start) = traffic.start_from_here(user, &moment) {
                traffic.seat_guest(*id, user, temperament, start, &moment);
                pilot.goal = None;
            }
        }
        let traffic = &mut *traffic;
        let Some(driver) = traffic.roster.driver_of_mut(*id) else {
            continue;
        };
        if driver.temperament.id != autopilot.temperament()
            && let Some(temperament) = traffic.mix.temperament(autopilot.temperament())
        {
            driver.temperament = temperament;
        }
        driver.fit_to(car);
        let kerb = sat_nav
            .kerb()
            .or(driver.orders.pulls_up_at.map(|(kerb, _)| kerb));
        call_at(driver, kerb, &mut traffic.navigator, &moment);
        let point = sat_nav.destination().filter(|_| sat_nav.kerb().is_none());
        let destination = if pilot.goal != point {
            point.and_then(|goal| atlas.destination_near(driver.gauge(), goal))
        } else if is_new && sat_nav.destination().is_none() {
            way_back(driver, user, &atlas)
        } else if driver.temperament.flees && sat_nav.destination().is_none() {
            getaway(driver, user, &users, &mut pilot, &moment)
        } else {
            None
        };
        pilot.goal = point;
        if let Some(destination) = destination {
            driver.itinerary.destination = destination;
            let last = driver.itinerary.committed();
            reroute(driver, last, |_| true, &mut traffic.navigator, &moment);
        }
        // Where the map ends there is nothing to do but what a player would: be put back on the road.
        let at_the_edge = driver.itinerary.is_final
            && driver.itinerary.end == PlanEnd::Destination
            && driver.errands.stop.is_none()
            && driver.standing_s > 2.0;
        if at_the_edge
            && driver.outlook.leader.is_none()
            && let Some(action) = fresh_start(user, &users, &atlas)
        {
            requests.send(VehicleRequest { vehicle, action });
        }
    }
}

/// A move to where drives start, or to a street near that if a queue stands there.
fn fresh_start(user: &RoadUser, users: &RoadUsers, atlas: &Atlas) -> Option<VehicleAction> {
    const SEEN_S: f32 = 3.0;
    const NEARBY_M: f32 = 200.0;
    let gauge = Gauge::for_vehicle(user);
    let place_of = |spot: LaneSpot| atlas.network()[spot.lane].path.at(spot.along_m);
    let first = place_of(atlas.start_for(gauge));
    let nearby = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .into_iter()
        .filter_map(|way| atlas.start_near(gauge, first.position.truncate() + way * NEARBY_M));
    let at = std::iter::once(first)
        .chain(nearby.map(place_of))
        .find(|at| {
            users.iter().all(|(_, other)| {
                let is_coming_up = other.pose.direction().dot(at.direction) > 0.7
                    && (at.position - other.pose.position).dot(other.pose.forward) > 0.0;
                let room_m = match other.cabin.occupied {
                    true if is_coming_up => 15.0 + user.towed_m + SEEN_S * other.speed_mps,
                    true => 15.0,
                    false => 2.0,
                };
                other.pose.position.distance(at.position) >= room_m
            })
        })?;
    Some(VehicleAction::MoveTo {
        position: at.position,
        heading_rad: libm::atan2f(at.direction.y, at.direction.x),
    })
}

/// Somewhere far off on the other side from a siren that is close. It is thought of again only now and then.
fn getaway(
    driver: &Driver,
    user: &RoadUser,
    users: &RoadUsers,
    pilot: &mut Pilot,
    moment: &Moment,
) -> Option<Destination> {
    const HEARD_M: f32 = 120.0;
    const FAR_M: f32 = 1200.0;
    const KEPT_TO_S: f64 = 20.0;
    if moment.time_s < pilot.keeps_getaway_until_s || is_too_late_to_turn(driver) {
        return None;
    }
    let here = user.pose.position.truncate();
    let away = (users.iter())
        .filter(|(_, other)| other.lamps.siren && other.livery == Livery::Police)
        .map(|(_, other)| here - other.pose.position.truncate())
        .filter(|away| away.length() < HEARD_M)
        .min_by(|a, b| a.length().total_cmp(&b.length()))?;
    pilot.keeps_getaway_until_s = moment.time_s + KEPT_TO_S;
    (moment.atlas).destination_near(driver.gauge(), here + away.normalize_or_zero() * FAR_M)
}

/// For a long vehicle in streets that it does not fit, the nearest that it does.
fn way_back(driver: &Driver, user: &RoadUser, atlas: &Atlas) -> Option<Destination> {
    let own = Some(Gauge::for_vehicle(user)).filter(|own| *own != driver.gauge())?;
    let LaneSpot { lane, along_m } = atlas.start_near(own, user.pose.position.truncate())?;
    let stretch = atlas.router(driver.gauge()).stretch_of(lane)?;
    Some(Destination { stretch, along_m })
}

/// Whether a long vehicle that has had to use lesser streets has come to one that it fits, with room to think again.
fn is_back_on_its_own_roads(driver: &Driver, gauge: Gauge, atlas: &Atlas) -> bool {
    const ROOM_M: f32 = 50.0;
    gauge != driver.gauge()
        && driver.itinerary.current == 0
        && driver.to_lane_end_m() > ROOM_M
        && driver.activity == Activity::Driving
        && !driver.is_shifting()
        && atlas.has_round_trip(gauge, driver.leg().lane)
}

impl Traffic {
    /// A trip for a physical vehicle from the road lane that best fits where it stands.
    pub(crate) fn start_from_here(&mut self, user: &RoadUser, moment: &Moment) -> Option<Start> {
        const WITHIN_M: f32 = 25.0;
        let (town, direction) = (&moment.atlas.town, user.pose.direction());
        let front = user.pose.position.truncate() + direction * user.size.length_m / 2.0;
        let mut near = town.lane_index.near(&town.network, front, WITHIN_M);
        near.retain(|(_, place)| (place.on_path.position.z - user.pose.position.z).abs() < 3.0);
        let misfit_m = |place: &giveway_roads::Projected| {
            place.distance_m + 6.0 * place.on_path.direction.distance(direction)
        };
        near.sort_by(|a, b| misfit_m(&a.1).total_cmp(&misfit_m(&b.1)));
        near.into_iter().find_map(|(lane, place)| {
            let mut gauges = Gauge::for_vehicle(user).and_lesser();
            let gauge = gauges.find(|gauge| {
                let router = moment.atlas.router(*gauge);
                let stretch = router.stretch_of(lane);
                stretch.is_some_and(|stretch| *gauge == Gauge::Light || router.is_central(stretch))
            })?;
            let before_start_m = place
                .on_path
                .direction
                .dot(front - place.on_path.position.truncate())
                .min(0.0);
            let spot = LaneSpot {
                lane,
                along_m: place.along_m + before_start_m,
            };
            Start::aimless(gauge, spot, user.speed_mps.max(0.0), moment.atlas)
        })
    }
}
