//! What can be observed of anyone on the road. The law and the picture read nothing else.

use bevy::prelude::*;
use giveway_roads::{
    Fuel, LaneId, LaneTracker, Livery, Measures, Particulars, Profile, Side, Town, UserClass,
};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// Names a road user. Within one world an id is never given twice.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UserId {
    serial: u32,
    slot: u32,
}

impl UserId {
    /// Names something in the road that is no road user and belongs to none.
    pub const NOBODY: Self = Self {
        serial: u32::MAX,
        slot: 0,
    };

    /// How many road users came before this one.
    pub fn serial(self) -> u32 {
        self.serial
    }

    /// A small index that no other present road user has, for tables kept beside [`RoadUsers`].
    pub fn slot(self) -> usize {
        self.slot as usize
    }
}

/// Where a body stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The ground under the middle of the body.
    pub position: Vec3,
    /// The unit direction in which it faces. Its z is the slope that it stands on.
    pub forward: Vec3,
}

impl Pose {
    /// A level pose, with the heading anticlockwise from east.
    pub fn level(position: Vec3, heading_rad: f32) -> Self {
        Self {
            position,
            forward: Vec2::from_angle(heading_rad).extend(0.0),
        }
    }

    /// The heading, anticlockwise from east.
    pub fn heading_rad(&self) -> f32 {
        libm::atan2f(self.forward.y, self.forward.x)
    }

    /// The unit direction in which it faces, in plan.
    pub fn direction(&self) -> Vec2 {
        self.forward.truncate().normalize_or(Vec2::X)
    }

    /// The pose a `share` of the way to `other`.
    pub fn lerp(&self, other: &Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            forward: self
                .forward
                .lerp(other.forward, share)
                .normalize_or(other.forward),
        }
    }
}

/// The box that a body fills.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct BodySize {
    pub length_m: f32,
    pub width_m: f32,
    pub height_m: f32,
}

/// The headlamp switch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Headlamps {
    #[default]
    Off,
    Dipped,
    Main,
}

/// What a vehicle shows and sounds. On a physical vehicle its driver writes this component,
/// except `brake` and `reverse`, which follow the pedals and the gear.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Lamps {
    pub indicator: Option<Side>,
    pub hazards: bool,
    pub headlamps: Headlamps,
    pub fog: bool,
    pub brake: bool,
    pub reverse: bool,
    pub horn: bool,
    /// Blue lights and siren.
    pub siren: bool,
    /// Blue lights alone, or a school bus's red ones.
    pub beacons: bool,
}

/// Where a driver is looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Glance {
    #[default]
    Ahead,
    Window(Side),
    DoorMirror(Side),
    InsideMirror,
    Shoulder(Side),
}

impl Glance {
    /// Each with the word by which tracks and other programs know it. Recordings store their places here.
    pub const WORDS: &[(&str, Self)] = &[
        ("ahead", Self::Ahead),
        ("left", Self::Window(Side::Left)),
        ("right", Self::Window(Side::Right)),
        ("inside_mirror", Self::InsideMirror),
        ("left_mirror", Self::DoorMirror(Side::Left)),
        ("right_mirror", Self::DoorMirror(Side::Right)),
        ("left_shoulder", Self::Shoulder(Side::Left)),
        ("right_shoulder", Self::Shoulder(Side::Right)),
    ];
}

/// What someone looking into the cab would notice. On a physical vehicle its driver writes this
/// component, except `engine_running` and `handbrake`, which follow the vehicle.
/// By default: a belted driver, under way.
#[derive(SmartDefault, Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Cabin {
    #[default(true)]
    pub occupied: bool,
    #[default(true)]
    pub belt: bool,
    #[default(true)]
    pub engine_running: bool,
    pub handbrake: bool,
    pub wipers: bool,
    /// The driver is holding a phone.
    pub phone: bool,
    #[default(Glance::Ahead)]
    pub glance: Glance,
}

/// What an examiner has told a driver to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Asked {
    /// Only to drive.
    #[default]
    Nothing,
    /// To work one of the controls.
    Show,
    /// To find a place at the side of the road.
    PullUp,
    /// To stay where it has stopped.
    Wait,
    /// To leave that place.
    DriveOn,
    /// To make an emergency stop.
    StopAtOnce,
    /// To do an exercise.
    Manoeuvre,
    /// To leave the controls to the examiner.
    LetGo,
}

/// Whether a driver may drive this vehicle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Licence {
    #[default]
    Valid,
    Missing,
    Banned,
}

/// What a check of a driver's documents would find.
/// By default: all in order.
#[derive(SmartDefault, Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Papers {
    #[default(Licence::Valid)]
    pub licence: Licence,
    #[default(true)]
    pub insured: bool,
    /// No defect has gone unrepaired for longer than a trip to a garage takes.
    #[default(true)]
    pub roadworthy: bool,
    /// Whatever defect there is, is in the lamps.
    #[default(true)]
    pub only_lamps: bool,
    /// A charge is due where the vehicle is, and has not been paid.
    pub owes_charge: bool,
}

/// Where the middle of a body is on the lane graph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LanePosition {
    /// The lane or turn.
    pub lane: LaneId,
    /// How far along it.
    pub along_m: f32,
    /// How far to the left of its middle.
    pub left_m: f32,
}

impl LanePosition {
    /// Where a body that `tracker` has been following is now, unless it is off the road.
    pub fn track(tracker: &mut LaneTracker, town: &Town, pose: Pose) -> Option<Self> {
        let (network, index) = (&town.network, &town.lane_index);
        let (lane, place) = tracker.update(network, index, pose.position, pose.direction())?;
        Some(Self {
            lane,
            along_m: place.along_m,
            left_m: place.left_m,
        })
    }
}

/// One vehicle, rider or pedestrian, as of the last traffic step.
#[derive(Clone, Debug)]
pub struct RoadUser {
    /// What the law takes it for.
    pub class: UserClass,
    /// Its place in the world's `Fleet` of vehicle sheets; none for people and bicycles.
    pub model: Option<u16>,
    /// Its paint scheme.
    pub livery: Livery,
    /// The colour that its owner chose, as `0xRRGGBB`. Any other follows from its id.
    pub paint: Option<u32>,
    /// What it runs on.
    pub fuel: Fuel,
    /// Its plate, and who is in it.
    pub particulars: Particulars,
    /// The box that it fills.
    pub size: BodySize,
    /// What it weighs with no load.
    pub mass_kg: f32,
    /// The size and mass of its trailer, if it has one on.
    pub trailer: Option<(BodySize, f32)>,
    /// How far that reaches behind the body.
    pub towed_m: f32,
    /// Where it is.
    pub pose: Pose,
    /// Where it was a step earlier. Lane traffic is drawn between the two.
    pub previous_pose: Pose,
    /// Its speed along its heading; negative in reverse.
    pub speed_mps: f32,
    /// The rate at which that speed changes.
    pub acceleration_mps2: f32,
    /// Its lane, if it is on one.
    pub on_lane: Option<LanePosition>,
    /// Its lamps and horn.
    pub lamps: Lamps,
    /// Its driver.
    pub cabin: Cabin,
    /// What its driver has been told to do.
    pub asked: Asked,
    /// Its driver's documents.
    pub papers: Papers,
    /// Whom it is signalling to stop, if it is a police vehicle.
    pub stop_signal: Option<UserId>,
    /// Whether a crash has put it out of action.
    pub wrecked: bool,
    /// Whether its engine has been dragged to a stop.
    pub stalled: bool,
    /// Whether its engine is running but does not drive the wheels: in neutral, or with the clutch down.
    pub coasting: bool,
    /// How many gears its driver could change up, if that is the driver's job.
    pub gears_to_spare: u8,
    /// Whether a wheel has met a kerb since the last step.
    pub kerbed: bool,
    /// Its Rapier body, while it runs on the full vehicle model.
    pub body: Option<Entity>,
}

impl RoadUser {
    /// Whether it is a school bus that stands with the lamps on that this law names.
    pub fn warns_of_children(&self, law: &giveway_roads::SchoolBusLaw) -> bool {
        let is_lit = match law.red_lamps {
            true => self.lamps.beacons,
            false => self.lamps.hazards,
        };
        self.livery == Livery::SchoolBus && is_lit && self.speed_mps.abs() < 0.3
    }

    /// From the front bumper to the end of any trailer.
    pub fn overall_length_m(&self) -> f32 {
        self.size.length_m + self.towed_m
    }

    /// Someone standing still with their lamps off, as heavy as is usual for their class.
    pub fn new(class: UserClass, size: BodySize, pose: Pose) -> Self {
        Self {
            class,
            model: None,
            livery: Livery::Private,
            paint: None,
            fuel: match class {
                UserClass::Bicycle | UserClass::Pedestrian => Fuel::Muscle,
                UserClass::Van | UserClass::Lorry | UserClass::Bus => Fuel::Diesel,
                _ => Fuel::Petrol,
            },
            particulars: Particulars::default(),
            size,
            mass_kg: match class {
                UserClass::Lorry | UserClass::Bus => 11_500.0,
                UserClass::Van => 2000.0,
                UserClass::Motorcycle => 250.0,
                UserClass::Bicycle | UserClass::Pedestrian => 90.0,
                _ => 1300.0,
            },
            trailer: None,
            towed_m: 0.0,
            pose,
            previous_pose: pose,
            speed_mps: 0.0,
            acceleration_mps2: 0.0,
            on_lane: None,
            lamps: Lamps::default(),
            cabin: Cabin::default(),
            asked: Asked::Nothing,
            papers: Papers::default(),
            stop_signal: None,
            wrecked: false,
            stalled: false,
            coasting: false,
            gears_to_spare: 0,
            kerbed: false,
            body: None,
        }
    }

    /// What restrictions ask about it.
    pub fn profile(&self) -> Profile {
        let (towed, towed_kg) = self.trailer.unwrap_or_default();
        Profile {
            class: self.class,
            measures: Measures {
                mass_t: (self.mass_kg + towed_kg) / 1000.0,
                height_m: self.size.height_m.max(towed.height_m),
                width_m: self.size.width_m.max(towed.width_m),
                length_m: self.size.length_m + towed.length_m,
            },
            towing: self.trailer.is_some(),
            fuel: self.fuel,
            livery: self.livery,
            particulars: self.particulars,
        }
    }
}

/// Everyone on the road, brought up to date by the end of `TickSet::Locate` on each traffic step.
#[derive(Resource, Clone, Debug, Default)]
pub struct RoadUsers {
    slots: Vec<Option<(UserId, RoadUser)>>,
    free_slots: Vec<u32>,
    arrivals: u32,
}

impl RoadUsers {
    /// The player, once their vehicle is on the road.
    pub fn player(&self, players: &Query<&UserId, With<Player>>) -> Option<(UserId, &RoadUser)> {
        let id = *players.get_single().ok()?;
        Some((id, self.get(id)?))
    }

    /// Adds a road user and names it.
    pub fn insert(&mut self, user: RoadUser) -> UserId {
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        });
        let id = UserId {
            serial: self.arrivals,
            slot,
        };
        self.arrivals += 1;
        self.slots[id.slot()] = Some((id, user));
        id
    }

    /// Takes a road user away.
    pub fn remove(&mut self, id: UserId) -> Option<RoadUser> {
        let (_, user) = self
            .slots
            .get_mut(id.slot())?
            .take_if(|(held, _)| *held == id)?;
        self.free_slots.push(id.slot);
        Some(user)
    }

    /// A road user, unless it has left.
    pub fn get(&self, id: UserId) -> Option<&RoadUser> {
        let (held, user) = self.slots.get(id.slot())?.as_ref()?;
        (*held == id).then_some(user)
    }

    /// A road user to bring up to date, unless it has left.
    pub fn get_mut(&mut self, id: UserId) -> Option<&mut RoadUser> {
        let (held, user) = self.slots.get_mut(id.slot())?.as_mut()?;
        (*held == id).then_some(user)
    }

    /// The road users in runs of `slots` slots, for several threads to bring up to date.
    pub fn batches_mut(
        &mut self,
        slots: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = Option<(UserId, &mut RoadUser)>>> {
        let runs = self.slots.chunks_mut(slots);
        runs.map(|run| {
            run.iter_mut()
                .map(|slot| slot.as_mut().map(|(id, user)| (*id, user)))
        })
    }

    /// Everyone, in an order that is the same on every run.
    pub fn iter(&self) -> impl Iterator<Item = (UserId, &RoadUser)> {
        self.slots.iter().flatten().map(|(id, user)| (*id, user))
    }
}

/// Sent once for each crash or scrape, however long it lasts.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Collided {
    /// One party.
    pub user: UserId,
    /// The other, or none for scenery.
    pub other: Option<UserId>,
    /// Where they touched.
    pub point: Vec3,
    /// How fast they came together.
    pub closing_speed_mps: f32,
}

/// Marks the vehicle that the player, or an autopilot in their seat, drives.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Player;
