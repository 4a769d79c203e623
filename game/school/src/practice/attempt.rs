//! An exercise in the running world.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;
use giveway_ai::{Manoeuvring, Order, Placement};
use giveway_rules::Report;
use giveway_sim::vehicle::{Car, DriverControls, Towing, VehicleAction, VehicleRequest};
use giveway_sim::{
    ActiveScenery, ActiveTown, Cabin, Clock, Lamps, Player, Pose, Props, Seed, TickSet, Weather,
    WorldEnd, forget, on_traffic_step,
};
use giveway_vehicle::{Controls, RoadConditions, Surface, VehicleSheet};
use rand::Rng;
use smart_default::SmartDefault;

use super::sight::{Body, Sight};
use super::{Exercise, Layout, Marking, Outcome, Pitch, Setting, Unfit, fixtures};

/// The vehicle is held on its mark for the first of these, and waited for until the second.
const SETTLING_S: (f32, f32) = (0.2, 3.0);
const ON_MARK_M: f32 = 0.5;
/// A bay ends this far short of a real car.
const BUMPER_GAP_M: f32 = 0.4;

/// Who drives an exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Performer {
    /// Whoever works the vehicle's controls.
    #[default]
    Player,
    /// The manoeuvring autopilot.
    Autopilot,
    /// The same, with on/off keys.
    AutopilotOnKeys,
}

/// How an exercise is run.
#[derive(SmartDefault, Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttemptOptions {
    /// Who drives.
    #[default(Performer::Player)]
    pub performer: Performer,
    /// Whether mirrors and shoulder checks are marked.
    #[default(true)]
    pub marks_looks: bool,
    /// Whether guide lines are to be shown.
    #[default(true)]
    pub guides: bool,
}

/// The exercise that is laid out. While this exists, no offence is reported.
#[derive(Resource)]
pub struct Attempt {
    exercise: Arc<Exercise>,
    options: AttemptOptions,
    layout: Arc<Layout>,
    pitch: Pitch,
    marking: Marking,
    pub(crate) vehicle: Entity,
    /// Whether its score goes on the pupil's record.
    pub(crate) is_for_the_record: bool,
    sheet: Arc<VehicleSheet>,
    was_towing: bool,
    fixtures: Vec<Entity>,
    /// How long the vehicle has been waited for, until it is on its mark.
    settling_s: Option<f32>,
}

/// Lays an exercise out, in place of any other, and puts the player's vehicle on its mark at the next tick.
///
/// If it cannot be begun, nothing changes.
pub fn begin_exercise(
    world: &mut World,
    exercise: &Arc<Exercise>,
    options: AttemptOptions,
) -> Result<(), Unfit> {
    let mut players = world.query_filtered::<(Entity, &Car, Has<Towing>), With<Player>>();
    let (vehicle, car, is_towing) = players.get_single(world).map_err(|_| Unfit::WrongVehicle)?;
    let sheet = car.sheet.clone();
    let purpose = format!("exercise at tick {}", world.resource::<Clock>().tick());
    let chance = world
        .resource::<Seed>()
        .stream(&purpose)
        .gen_range(0.0..1.0);
    let kerbside = world.resource::<ActiveTown>().network.code.driving_side;
    let mut layout = Layout::new(exercise, &sheet, kerbside, chance)?;
    let pitch = Pitch::find(world.resource::<ActiveScenery>(), &layout, exercise.on_ramp)?;
    if !options.marks_looks {
        layout.leave_out_looks();
    }

    let was_towing = clear_away(world).map_or(is_towing, |earlier| earlier.was_towing);
    let middle = layout.start.ahead(layout.outfit.middle_m);
    let mark = VehicleAction::MoveTo {
        position: pitch.point(middle.position),
        heading_rad: pitch.frame.place(middle).heading_rad(),
    };
    world.send_event_batch(
        [hitching(exercise.with_trailer), mark].map(|action| VehicleRequest { vehicle, action }),
    );
    world.entity_mut(vehicle).insert(Manoeuvring::default());
    let attempt = Attempt {
        exercise: exercise.clone(),
        options,
        marking: Marking::new(&layout),
        fixtures: fixtures::spawn(world, &layout, &pitch),
        layout: Arc::new(layout),
        pitch,
        vehicle,
        is_for_the_record: false,
        sheet,
        was_towing,
        settling_s: Some(0.0),
    };
    world.insert_resource(attempt);
    Ok(())
}

/// Lays an exercise out where the player's vehicle stands, in a street that is `road_m` wide. `kerb` is on the face of
/// the kerb, level with the tail of the parked car if the exercise has one, and points along the street.
pub(crate) fn begin_on_the_street(
    world: &mut World,
    exercise: &Arc<Exercise>,
    options: AttemptOptions,
    (kerb, road_m): (Placement, f32),
) -> Result<(), Unfit> {
    let mut players =
        world.query_filtered::<(Entity, &Car, &Transform, Has<Towing>), With<Player>>();
    let (vehicle, car, transform, was_towing) =
        players.get_single(world).map_err(|_| Unfit::WrongVehicle)?;
    let kerbside = world.resource::<ActiveTown>().network.code.driving_side;
    let mut layout = Layout::on_a_street(exercise, &car.sheet, kerbside, road_m)?;
    let axle = Placement::from(Pose::of(transform)).ahead(-layout.outfit.middle_m);
    let bay = (layout.steps.iter()).find_map(|step| step.leg()?.bay);
    let frame = kerb.ahead(
        match bay.filter(|_| exercise.street == Some(Setting::BehindParked)) {
            Some(bay) => -bay.max.x - BUMPER_GAP_M,
            None => kerb.local(axle.position).x - layout.start.position.x,
        },
    );
    layout.start = Placement::new(frame.local(axle.position), frame.angle_to(axle));
    layout.bounds = layout.bounds.union_point(layout.start.position);
    if !options.marks_looks {
        layout.leave_out_looks();
    }
    let attempt = Attempt {
        exercise: exercise.clone(),
        options,
        marking: Marking::new(&layout),
        fixtures: Vec::new(),
        pitch: Pitch::at(frame, world.resource::<ActiveScenery>(), &layout),
        layout: Arc::new(layout),
        vehicle,
        is_for_the_record: false,
        sheet: car.sheet.clone(),
        was_towing,
        settling_s: None,
    };
    if let Some(autopilot) = attempt.autopilot() {
        world.entity_mut(vehicle).insert(autopilot);
    }
    world.insert_resource(attempt);
    Ok(())
}

/// Clears the exercise away, gives the vehicle back the trailer that it came with, and hands it back where it stands
/// to its driver or its [`Autopilot`](giveway_ai::Autopilot). Returns the outcome, if there was one by then.
pub fn end_exercise(world: &mut World) -> Option<Outcome> {
    let attempt = clear_away(world)?;
    if let Ok(mut vehicle) = world.get_entity_mut(attempt.vehicle)
        && vehicle.remove::<Manoeuvring>().contains::<Towing>() != attempt.was_towing
    {
        world.send_event(VehicleRequest {
            vehicle: attempt.vehicle,
            action: hitching(attempt.was_towing),
        });
    }
    attempt.outcome().cloned()
}

fn clear_away(world: &mut World) -> Option<Attempt> {
    let attempt = world.remove_resource::<Attempt>()?;
    for &fixture in &attempt.fixtures {
        world.despawn(fixture);
    }
    Some(attempt)
}

fn hitching(with_trailer: bool) -> VehicleAction {
    if with_trailer {
        VehicleAction::Hitch
    } else {
        VehicleAction::Unhitch
    }
}

impl Attempt {
    /// What is being attempted.
    pub fn exercise(&self) -> &Arc<Exercise> {
        &self.exercise
    }

    /// How it is being run.
    pub fn options(&self) -> AttemptOptions {
        self.options
    }

    /// What stands on the ground. Each attempt has its own.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// Where that is in the world.
    pub fn pitch(&self) -> &Pitch {
        &self.pitch
    }

    /// How far it has got.
    pub fn marking(&self) -> &Marking {
        &self.marking
    }

    /// Whether the vehicle is on its mark and has been handed to the performer.
    pub fn has_begun(&self) -> bool {
        self.settling_s.is_none()
    }

    /// How it went, once it is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.marking.outcome()
    }

    /// The model answer, as the autopilot is given it.
    pub fn orders(&self) -> Vec<Order> {
        self.layout.orders(self.pitch.frame)
    }

    fn autopilot(&self) -> Option<Manoeuvring> {
        match self.options.performer {
            Performer::Player => None,
            Performer::Autopilot => Some(Manoeuvring::new(self.orders())),
            Performer::AutopilotOnKeys => Some(Manoeuvring::new(self.orders()).on_keys()),
        }
    }

    fn body<'a>(&self, car: &'a Car, transform: &Transform) -> Body<'a> {
        let (frame, middle) = (self.pitch.frame, Placement::from(Pose::of(transform)));
        Body(
            car,
            Placement::new(frame.local(middle.position), frame.angle_to(middle)),
        )
    }
}

pub(crate) fn plugin(app: &mut App) {
    let is_running = || resource_exists::<Attempt>.and(resource_exists::<ActiveTown>);
    let watching = (watch, settle, show_cones.run_if(on_traffic_step)).chain();
    app.add_systems(
        FixedUpdate,
        watching
            .after(TickSet::Locate)
            .before(TickSet::Rules)
            .run_if(is_running()),
    )
    .add_systems(
        FixedUpdate,
        waive_offences
            .after(TickSet::Witnesses)
            .before(TickSet::Career)
            .run_if(is_running()),
    )
    .add_systems(WorldEnd, forget::<Attempt>);
}

fn settle(
    mut commands: Commands,
    mut attempt: ResMut<Attempt>,
    clock: Res<Clock>,
    mut vehicles: Query<(&mut Car, &Transform, &mut Lamps, &mut Cabin)>,
) {
    let (Some(waited_s), Ok((mut car, transform, mut lamps, mut cabin))) =
        (attempt.settling_s, vehicles.get_mut(attempt.vehicle))
    else {
        return;
    };
    let mark = attempt
        .layout
        .start
        .ahead(attempt.layout.outfit.middle_m)
        .position;
    let is_on_mark = attempt.body(&car, transform).1.position.distance(mark) < ON_MARK_M
        && car.wheels().iter().all(|wheel| wheel.contact.is_some());
    if waited_s
        < if is_on_mark {
            SETTLING_S.0
        } else {
            SETTLING_S.1
        }
    {
        attempt.settling_s = Some(waited_s + clock.step_s());
        return;
    }
    attempt.settling_s = None;
    (lamps.indicator, cabin.belt) = (None, !attempt.exercise.cold_start);
    if attempt.exercise.cold_start {
        car.stop_engine();
    }
    let mut vehicle = commands.entity(attempt.vehicle);
    match attempt.autopilot() {
        Some(autopilot) => vehicle.insert(autopilot),
        // The gear that it was held in is not the player's choice.
        None => vehicle
            .remove::<Manoeuvring>()
            .insert(DriverControls(Controls::parked())),
    };
}

fn watch(
    mut attempt: ResMut<Attempt>,
    (clock, weather): (Res<Clock>, Res<Weather>),
    mut vehicles: Query<(&Lamps, &Cabin, Option<&Towing>, &mut Velocity)>,
    bodies: Query<(&Car, &Transform)>,
) {
    if !attempt.has_begun() || attempt.outcome().is_some() {
        return;
    }
    let body = |entity| {
        bodies
            .get(entity)
            .ok()
            .map(|(car, transform)| attempt.body(car, transform))
    };
    let car = body(attempt.vehicle).filter(|car| Arc::ptr_eq(car.0.sheet(), &attempt.sheet));
    let (Some(car), Ok((lamps, cabin, towing, mut velocity))) =
        (car, vehicles.get_mut(attempt.vehicle))
    else {
        return attempt.marking.abandon();
    };
    let road = RoadConditions {
        wetness: f32::from(weather.wetness > 0.3),
        snow: weather.snow_cover,
        ..default()
    };
    let sight = Sight {
        car,
        trailer: towing.and_then(|towing| body(towing.0)),
        lamps,
        cabin,
        grip: Surface::Asphalt.grip(road, 0.0).friction,
        step_s: clock.step_s(),
    };
    let Attempt {
        marking, layout, ..
    } = &mut *attempt;
    let before = marking.step();
    marking.watch(layout, &sight);
    let begun = layout
        .steps
        .get(marking.step())
        .filter(|_| marking.step() != before);
    if let Some(leg) = begun
        .and_then(|step| step.leg())
        .filter(|leg| leg.kick_rad_per_s != 0.0)
    {
        // A plate under the rear wheels throws a slow vehicle less far.
        velocity.angvel.z +=
            leg.kick_rad_per_s * (car.0.speed_mps().abs() / leg.speed_mps).min(1.0);
    }
}

/// The traffic clears the props at each step.
fn show_cones(attempt: Res<Attempt>, mut props: ResMut<Props>) {
    let cones = attempt.layout.cones.iter().enumerate();
    props.0.extend(cones.map(|(index, cone)| {
        giveway_sim::Prop::cone(
            attempt.pitch.point(*cone),
            attempt.marking.is_cone_down(index),
        )
    }));
}

fn waive_offences(mut reports: ResMut<Events<Report>>) {
    reports.clear();
}
