//! What could be seen round the player at one step. It names no lane and no entity, so it outlives both.

use bevy::prelude::*;
use giveway_roads::{Aspect, Control, JunctionId, Side, SignalGroup, Town, UserClass};
use giveway_sim::{Cabin, Glance, Headlamps, Lamps, Livery, Pose, Prop, PropKind, Weather};
use serde::{Deserialize, Serialize};

/// East, north and up, in centimetres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Place([i32; 3]);

impl Place {
    fn of(position: Vec3) -> Self {
        Self((position * 100.0).round().as_ivec3().to_array())
    }

    fn position(self) -> Vec3 {
        IVec3::from_array(self.0).as_vec3() / 100.0
    }
}

/// What a [`Figure`] looks like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// The id of its sheet, if it is a vehicle or a trailer.
    pub sheet: Option<String>,
    /// Whether that is a trailer's.
    pub is_trailer: bool,
    /// What the law takes it for.
    pub class: UserClass,
    /// Its paint or uniform.
    pub livery: Livery,
    /// The colour that its owner chose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paint: Option<u32>,
    /// To a tenth.
    pub height_m: f32,
}

/// One road user or trailer, stored as `[name, model, place, rotation, speed, switches]` to keep files small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure(u32, u16, Place, [i16; 4], i16, u16);

const QUATERNION_STEPS: f32 = 10_000.0;

impl Figure {
    /// Added to a vehicle's name, it names its trailer.
    pub(super) const TRAILER: u32 = 1 << 31;

    pub(super) fn new(
        name: u32,
        model: u16,
        transform: Transform,
        speed_mps: f32,
        lamps: Lamps,
        cabin: Cabin,
    ) -> Self {
        let switches = [
            lamps.indicator == Some(Side::Left),
            lamps.indicator == Some(Side::Right),
            lamps.hazards,
            lamps.headlamps == Headlamps::Dipped,
            lamps.headlamps == Headlamps::Main,
            lamps.fog,
            lamps.brake,
            lamps.reverse,
            lamps.horn,
            lamps.siren,
            lamps.beacons,
            cabin.occupied,
            cabin.engine_running,
        ];
        let glance = (Glance::WORDS.iter()).position(|(_, glance)| *glance == cabin.glance);
        let switches = switches
            .into_iter()
            .rev()
            .fold(glance.unwrap_or(0) as u16, |bits, is_on| {
                bits << 1 | u16::from(is_on)
            });
        let rotation = transform
            .rotation
            .to_array()
            .map(|part| (part * QUATERNION_STEPS).round() as i16);
        Self(
            name,
            model,
            Place::of(transform.translation),
            rotation,
            (speed_mps * 100.0).round() as i16,
            switches,
        )
    }

    /// The same from step to step, and never another's.
    pub fn name(&self) -> u32 {
        self.0
    }

    /// Its place among the recording's [`models`](crate::Recording::models).
    pub fn model(&self) -> usize {
        self.1.into()
    }

    /// The ground under its middle, and how it is turned from facing east.
    pub fn transform(&self) -> Transform {
        let rotation = Vec4::from_array(self.3.map(f32::from))
            .try_normalize()
            .map_or(Quat::IDENTITY, Quat::from_vec4);
        Transform::from_translation(self.2.position()).with_rotation(rotation)
    }

    /// Negative in reverse.
    pub fn speed_mps(&self) -> f32 {
        f32::from(self.4) / 100.0
    }

    /// What it showed and sounded.
    pub fn lamps(&self) -> Lamps {
        Lamps {
            indicator: [(0, Side::Left), (1, Side::Right)]
                .into_iter()
                .find(|(bit, _)| self.is_on(*bit))
                .map(|(_, side)| side),
            hazards: self.is_on(2),
            headlamps: match (self.is_on(3), self.is_on(4)) {
                (_, true) => Headlamps::Main,
                (true, _) => Headlamps::Dipped,
                _ => Headlamps::Off,
            },
            fog: self.is_on(5),
            brake: self.is_on(6),
            reverse: self.is_on(7),
            horn: self.is_on(8),
            siren: self.is_on(9),
            beacons: self.is_on(10),
        }
    }

    /// Whether it had a driver and a running engine, and where that driver looked.
    pub fn cabin(&self) -> Cabin {
        Cabin {
            occupied: self.is_on(11),
            engine_running: self.is_on(12),
            glance: Glance::WORDS[usize::from(self.5 >> 13)].1,
            ..default()
        }
    }

    fn is_on(&self, bit: u8) -> bool {
        self.5 >> bit & 1 == 1
    }
}

/// What one set of traffic lights showed, named by the two ends of a turn that it controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Light(Place, Place, Aspect);

impl Light {
    pub(super) fn new(from: Vec3, to: Vec3, aspect: Aspect) -> Self {
        Self(Place::of(from), Place::of(to), aspect)
    }

    /// What it showed.
    pub fn aspect(&self) -> Aspect {
        self.2
    }

    /// The lights that stand there in this build of the town.
    pub fn find_in(&self, town: &Town) -> Option<(JunctionId, SignalGroup)> {
        const MOVED_M: f32 = 6.0;
        let (from, to) = (self.0.position(), self.1.position());
        let near = town
            .lane_index
            .near(&town.network, from.truncate(), MOVED_M)
            .into_iter();
        let lit = near.filter_map(|(id, _)| {
            let (path, turn) = (&town.network[id].path, town.network[id].turn()?);
            let Control::Signal(group) = turn.control else {
                return None;
            };
            Some((
                path.position_at(0.0).distance(from)
                    + path.position_at(path.length_m()).distance(to),
                (turn.junction, group),
            ))
        });
        lit.min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, lights)| lights)
    }
}

/// The surroundings of the player at one traffic step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Driving seconds since the drive began.
    pub t_s: f64,
    /// Hours since midnight before the first day.
    pub calendar_h: f64,
    /// The weather.
    pub weather: Weather,
    /// Everyone near, with the player first.
    pub figures: Vec<Figure>,
    /// The traffic lights near.
    pub lights: Vec<Light>,
    /// Each with its heading in degrees.
    props: Vec<(PropKind, Place, i16)>,
}

impl Snapshot {
    pub(super) fn new<'a>(
        clock: &giveway_sim::Clock,
        weather: Weather,
        figures: Vec<Figure>,
        lights: Vec<Light>,
        props: impl Iterator<Item = &'a Prop>,
    ) -> Self {
        let props = props.map(|prop| {
            (
                prop.kind,
                Place::of(prop.pose.position),
                prop.pose.heading_rad().to_degrees().round() as i16,
            )
        });
        Self {
            t_s: clock.time_s(),
            calendar_h: clock.calendar_h,
            weather,
            figures,
            lights,
            props: props.collect(),
        }
    }

    /// The cones, balls and cameras near.
    pub fn props(&self) -> impl Iterator<Item = Prop> {
        self.props.iter().map(|&(kind, place, degrees)| Prop {
            kind,
            pose: Pose::level(place.position(), f32::from(degrees).to_radians()),
            velocity: Vec3::ZERO,
        })
    }
}
