//! Turns Rapier's contacts into one event for each blow, and into damage.

use bevy::prelude::*;
use bevy_rapier3d::plugin::ContactPairView;
use bevy_rapier3d::prelude::*;
use bevy_rapier3d::rapier::geometry::ContactManifoldData;

use super::car::{Car, Trailer};
use super::placing::Placing;
use crate::scenery::Solid;

/// A slower touch is no impact.
const GENTLEST_MPS: f32 = 0.25;
/// The floor meeting the road is no impact below this speed.
const GENTLEST_LANDING_MPS: f32 = 4.0;
/// A blow is spread over a few of Rapier's steps, so it is reported after this many.
const BLOW_TICKS: u16 = 5;
/// Two things must be apart for this many ticks before they can hit each other again.
const PARTED_TICKS: u16 = 60;

/// A [`Car`] has hit something. Two cars that hit each other give one event.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// The car or trailer.
    pub vehicle: Entity,
    /// The other thing's rigid body, or its collider if it has none.
    pub other: Entity,
    /// Where they first touched.
    pub point: Vec3,
    /// The direction in which `vehicle` was pushed.
    pub normal: Vec3,
    /// The change in `vehicle`'s momentum along the normal.
    pub impulse_ns: f32,
    /// How fast they came together.
    pub closing_speed_mps: f32,
}

/// What a car is touching, or lately was.
#[derive(Component, Default)]
pub(super) struct Touches(Vec<Touch>);

struct Touch {
    impact: Impact,
    /// In the car's body frame.
    struck: Vec3,
    /// False when the other is a car that reports it.
    reports: bool,
    /// A bumper that grazes a ramp or a kerb has hit nothing, whichever way the surface faces.
    is_with_the_ground: bool,
    age_ticks: u16,
    parted_ticks: u16,
}

pub(super) fn feel_impacts(
    rapier: ReadRapierContext,
    mut touching: Query<(Entity, &Velocity, &mut Touches, Option<&Trailer>)>,
    mut cars: Query<&mut Car>,
    placing: Query<(), With<Placing>>,
    solids: Query<&Solid>,
    mut events: EventWriter<Impact>,
) {
    let context = rapier.single();
    let mut impacts = Vec::new();
    for (entity, velocity, mut touches, trailer) in &mut touching {
        if placing.contains(trailer.map_or(entity, |trailer| trailer.towed_by)) {
            continue;
        }
        for pair in
            context
                .simulation
                .contact_pairs_with(context.colliders, context.rigidbody_set, entity)
        {
            let Some(mut touch) = first_touch(&context, &pair, entity, &cars) else {
                continue;
            };
            touch.is_with_the_ground =
                (solids.get(touch.impact.other)).is_ok_and(|solid| !solid.is_obstacle);
            match touches
                .0
                .iter_mut()
                .find(|known| known.impact.other == touch.impact.other)
            {
                // Scraping along a wall is one incident, but running harder into it is another.
                Some(known)
                    if known.age_ticks > PARTED_TICKS
                        && touch.is_blow()
                        && touch.impact.closing_speed_mps > GENTLEST_LANDING_MPS =>
                {
                    *known = touch
                }
                Some(known) => known.parted_ticks = 0,
                None if touch.is_blow() => touches.0.push(touch),
                None => {}
            }
        }
        let Ok(mut car) = cars.get_mut(entity) else {
            continue;
        };
        for touch in &mut touches.0 {
            impacts.extend(touch.age(&mut car, velocity.linvel));
        }
        touches.0.retain(|touch| touch.parted_ticks < PARTED_TICKS);
    }
    // Queries run in an order that depends on what else is attached to the cars.
    impacts.sort_by(|a, b| {
        a.point
            .x
            .total_cmp(&b.point.x)
            .then(a.point.y.total_cmp(&b.point.y))
    });
    events.send_batch(impacts);
}

impl Touch {
    fn is_blow(&self) -> bool {
        let from_below = self.impact.normal.z > 0.7 || self.is_with_the_ground;
        self.impact.closing_speed_mps
            > if from_below {
                GENTLEST_LANDING_MPS
            } else {
                GENTLEST_MPS
            }
    }

    /// Adds this tick's share of the blow. When it is complete, damages the car and returns what to report.
    fn age(&mut self, car: &mut Car, velocity: Vec3) -> Option<Impact> {
        self.age_ticks = self.age_ticks.saturating_add(1);
        self.parted_ticks += 1;
        if self.age_ticks <= BLOW_TICKS {
            self.impact.impulse_ns += (velocity - car.before_step.velocity)
                .dot(self.impact.normal)
                .max(0.0)
                * car.mass().mass_kg;
        }
        if self.age_ticks != BLOW_TICKS {
            return None;
        }
        car.suffer_impact(self.struck, self.impact.impulse_ns);
        self.reports.then_some(self.impact)
    }
}

/// Where a pair is coming together fastest, if it touches at all.
///
/// Rapier looks for contacts again at the end of its step, so these are the ones that the next step will push apart.
/// Their impulses are no guide: a contact that bounces open loses its record of them.
fn first_touch(
    context: &RapierContext,
    pair: &ContactPairView,
    vehicle: Entity,
    cars: &Query<&mut Car>,
) -> Option<Touch> {
    let manifolds = pair.raw.manifolds.iter().map(|manifold| &manifold.data);
    manifolds
        .filter(|manifold| !manifold.solver_contacts.is_empty())
        .filter_map(|manifold| touch_at(context, pair, manifold, vehicle, cars))
        .max_by(|a, b| (a.impact.closing_speed_mps).total_cmp(&b.impact.closing_speed_mps))
}

fn touch_at(
    context: &RapierContext,
    pair: &ContactPairView,
    manifold: &ContactManifoldData,
    vehicle: Entity,
    cars: &Query<&mut Car>,
) -> Option<Touch> {
    let point = manifold
        .solver_contacts
        .iter()
        .map(|contact| Vec3::from(contact.point))
        .sum::<Vec3>()
        / manifold.solver_contacts.len() as f32;
    let (collider, other_body, normal) = match pair.collider1() == vehicle {
        true => (
            pair.collider2(),
            manifold.rigid_body2,
            -Vec3::from(manifold.normal),
        ),
        false => (
            pair.collider1(),
            manifold.rigid_body1,
            Vec3::from(manifold.normal),
        ),
    };
    let other = other_body
        .and_then(|body| context.rigidbody_set.rigid_body_entity(body))
        .unwrap_or(collider);
    let (car, other_car) = (cars.get(vehicle).ok()?, cars.get(other).ok());
    let velocity_at = |car: &Car| {
        car.before_step.velocity
            + car
                .before_step
                .angular_velocity
                .cross(point - car.before_step.point(car.mass().centre))
    };
    let other_velocity = match (
        other_car,
        other_body.and_then(|body| context.rigidbody_set.bodies.get(body)),
    ) {
        (Some(car), _) => velocity_at(car),
        (_, Some(body)) => body.velocity_at_point(&point.into()).into(),
        _ => Vec3::ZERO,
    };
    let place = |car: &Car| car.before_step.position.to_array();
    Some(Touch {
        impact: Impact {
            vehicle,
            other,
            point,
            normal,
            impulse_ns: 0.0,
            closing_speed_mps: (other_velocity - velocity_at(car)).dot(normal),
        },
        struck: car.before_step.rotation.inverse() * (point - car.before_step.position),
        reports: other_car.is_none_or(|other| place(car) < place(other)),
        is_with_the_ground: false,
        age_ticks: 0,
        parted_ticks: 0,
    })
}
