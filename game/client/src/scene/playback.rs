//! Shows a recording in place of the world, which stands still meanwhile.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::Content;
use giveway_drive::{Figure, Light, Recording, Snapshot};
use giveway_roads::{Aspect, JunctionId, SignalGroup};
use giveway_sim::{ActiveTown, Prop, TRAFFIC_STEP_S, Weather};

use super::Viewpoint;
use super::frame::TELEPORT_M;
use super::look::{Look, look_of};

/// Where a recording is watched from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Angle {
    Behind,
    Above,
    Ahead,
    /// From just before the windscreen.
    Driver,
    Free,
}

/// While this resource exists, the picture is of its recording.
#[derive(Resource)]
pub(crate) struct Playback {
    pub(crate) recording: Arc<Recording>,
    pub(crate) time_s: f64,
    pub(crate) is_playing: bool,
    /// Recorded seconds in each real one.
    pub(crate) rate: f32,
    pub(crate) angle: Angle,
    pub(crate) props: Vec<Prop>,
    /// One for each of the recording's models.
    pub(super) looks: Vec<Option<Look>>,
    lights: Vec<((JunctionId, SignalGroup), Aspect)>,
    /// What `lights` were found from, since finding them is slow.
    recorded_lights: Vec<Light>,
}

impl Playback {
    pub(crate) fn new(recording: Arc<Recording>, content: &Content) -> Self {
        Self {
            time_s: *recording.span_s().start(),
            is_playing: true,
            rate: 1.0,
            angle: Angle::Behind,
            props: Vec::new(),
            looks: recording
                .models()
                .iter()
                .map(|model| look_of(model, content))
                .collect(),
            lights: Vec::new(),
            recorded_lights: Vec::new(),
            recording,
        }
    }

    /// Pauses or plays. At the end, it plays again from the start.
    pub(crate) fn toggle(&mut self) {
        let (start_s, end_s) = self.recording.span_s().into_inner();
        self.is_playing ^= true;
        if self.time_s >= end_s {
            self.time_s = start_s;
        }
    }

    /// What a set of traffic lights showed, if it was near enough to be recorded.
    pub(crate) fn light(&self, junction: JunctionId, group: SignalGroup) -> Option<Aspect> {
        self.lights
            .iter()
            .find(|(lights, _)| *lights == (junction, group))
            .map(|(_, aspect)| *aspect)
    }

    /// The driver's view has a lens of its own, so that a far hazard is as plain whatever the settings.
    pub(super) fn field_of_view_deg(&self) -> Option<f32> {
        (self.angle == Angle::Driver).then_some(44.0)
    }

    /// The hour of the day and the weather.
    pub(super) fn sky(&self) -> Option<(f32, Weather)> {
        self.recording.around(self.time_s).map(|(snapshot, ..)| {
            (
                snapshot.calendar_h.rem_euclid(24.0) as f32,
                snapshot.weather,
            )
        })
    }

    /// Everyone at this moment, with the player first.
    pub(crate) fn figures(&self) -> impl Iterator<Item = (&Figure, Transform)> {
        self.recording
            .around(self.time_s)
            .into_iter()
            .flat_map(|(before, after, share)| {
                before.figures.iter().map(move |figure| {
                    let from = figure.transform();
                    let next = after
                        .figures
                        .iter()
                        .find(|later| later.name() == figure.name())
                        .map(Figure::transform);
                    let to = next
                        .filter(|to| to.translation.distance(from.translation) < TELEPORT_M)
                        .unwrap_or(from);
                    (
                        figure,
                        Transform::from_translation(from.translation.lerp(to.translation, share))
                            .with_rotation(from.rotation.slerp(to.rotation, share)),
                    )
                })
            })
    }

    fn viewpoint(&self) -> Option<Viewpoint> {
        let (figure, at) = self.figures().next()?;
        let size_m = match self.looks.get(figure.model())? {
            Some(Look::Vehicle(sheet, _)) => Vec2::new(
                sheet.body.length_m
                    + sheet
                        .standard_trailer()
                        .map_or(0.0, |trailer| 1.6 * trailer.body.length_m),
                sheet.body.height_m,
            ),
            _ => Vec2::new(4.0, 1.5),
        };
        let ahead = (at.rotation * Vec3::X).with_z(0.0).normalize_or(Vec3::X);
        let (eye, target) = match self.angle {
            Angle::Behind => (
                Vec2::new(-5.0 - size_m.x, 2.2 + size_m.y),
                Vec2::new(5.0, 1.0),
            ),
            Angle::Above => (Vec2::new(-4.0, 36.0 + size_m.x), Vec2::new(5.0, 0.0)),
            Angle::Ahead => (
                Vec2::new(7.0 + size_m.x, 2.0 + size_m.y),
                Vec2::new(0.0, 1.0),
            ),
            Angle::Driver => return Some(from_the_windscreen(at, size_m)),
            Angle::Free => return None,
        };
        let place = |offset: Vec2| at.translation + ahead * offset.x + Vec3::Z * offset.y;
        // The page covers the left of the window, so the vehicle is put to the right of the middle.
        let aside = Vec3::Z.cross((place(target) - place(eye)).with_z(0.0).normalize_or_zero())
            * 0.22
            * eye.length();
        Some(Viewpoint {
            eye: place(eye) + aside / 2.0,
            target: place(target) + aside * 1.5,
        })
    }
}

/// `size_m` is the vehicle's length and height.
fn from_the_windscreen(at: Transform, size_m: Vec2) -> Viewpoint {
    let eye = at.transform_point(Vec3::new(0.3 * size_m.x, 0.0, 0.92 * size_m.y));
    Viewpoint {
        eye,
        target: eye + at.rotation * Vec3::new(1.0, 0.0, -0.03),
    }
}

/// The weather in the picture: the recording's while one is playing, and else the world's.
#[derive(bevy::ecs::system::SystemParam)]
pub(crate) struct ShownWeather<'w> {
    weather: Option<Res<'w, Weather>>,
    playback: Option<Res<'w, Playback>>,
}

impl ShownWeather<'_> {
    pub(crate) fn get(&self) -> Weather {
        let recorded = self.playback.as_ref().and_then(|playback| playback.sky());
        recorded
            .map(|(_, weather)| weather)
            .or(self.weather.as_deref().copied())
            .unwrap_or_default()
    }
}

pub(super) fn advance(
    mut playback: ResMut<Playback>,
    town: Res<ActiveTown>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    /// A slow frame does not skip what the player came to see.
    const LONGEST_FRAME_S: f32 = 0.25;
    let playback = &mut *playback;
    let span_s = playback.recording.span_s();
    let step_s =
        time.delta_secs().min(LONGEST_FRAME_S) * playback.rate * f32::from(playback.is_playing);
    playback.time_s = (playback.time_s + f64::from(step_s)).clamp(*span_s.start(), *span_s.end());
    if playback.is_playing {
        playback.time_s = playback.recording.next_shown_s(playback.time_s);
    }
    playback.is_playing &= playback.time_s < *span_s.end();
    if let Some((snapshot, next, share)) = playback.recording.around(playback.time_s) {
        playback.props = snapshot
            .props()
            .map(|prop| on_its_way(prop, next, share))
            .collect();
        if playback.recorded_lights != snapshot.lights {
            playback.recorded_lights.clone_from(&snapshot.lights);
            playback.lights = snapshot
                .lights
                .iter()
                .filter_map(|light| Some((light.find_in(&town)?, light.aspect())))
                .collect();
        }
    }
    match playback.viewpoint() {
        Some(viewpoint) => commands.insert_resource(viewpoint),
        None => commands.remove_resource::<Viewpoint>(),
    }
}

/// A prop that has moved a little by the next snapshot is drawn on its way there.
fn on_its_way(mut prop: Prop, next: &Snapshot, share: f32) -> Prop {
    const FURTHEST_STEP_M: f32 = 0.6;
    let from = prop.pose.position;
    if let Some(later) = next.props().find(|later| {
        later.kind == prop.kind && later.pose.position.distance(from) < FURTHEST_STEP_M
    }) {
        prop.pose.position = from.lerp(later.pose.position, share);
        prop.velocity = (later.pose.position - from) / TRAFFIC_STEP_S;
    }
    prop
}
