//! The moment that is being drawn, which lies between two ticks.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use giveway_sim::vehicle::Car;
use giveway_sim::{Clock, Player, Pose, RoadUser, TRAFFIC_STEP_S};

/// A body that moves further than this in one step was put there, and is not drawn on the way.
pub(super) const TELEPORT_M: f32 = 12.0;

/// Everything that moves follows the world's clock, so it stops in a pause and keeps up with a replay.
#[derive(Resource, Default)]
pub(crate) struct Frame {
    /// Driving seconds since the world started.
    pub time_s: f64,
    /// Driving seconds since the last frame.
    pub delta_s: f32,
    /// The player's vehicle and where it is drawn.
    pub player: Option<(Entity, Transform)>,
    /// The time that easing acts over. In a pause it is real time, so the camera still answers.
    easing_s: f32,
    tick_share: f32,
    traffic_share: f32,
    before_tick: EntityHashMap<Transform>,
}

impl Frame {
    /// Where to draw a body that the last tick left at `now`.
    pub fn body(&self, entity: Entity, now: &Transform) -> Transform {
        let before = self
            .before_tick
            .get(&entity)
            .filter(|before| before.translation.distance(now.translation) < TELEPORT_M);
        before.map_or(*now, |before| {
            Transform::from_translation(before.translation.lerp(now.translation, self.tick_share))
                .with_rotation(before.rotation.slerp(now.rotation, self.tick_share))
        })
    }

    /// Where to draw someone who moves only on traffic steps.
    pub fn lane_user(&self, user: &RoadUser) -> Transform {
        let jumped = user.previous_pose.position.distance(user.pose.position) > TELEPORT_M;
        let pose: Pose = if jumped {
            user.pose
        } else {
            user.previous_pose.lerp(&user.pose, self.traffic_share)
        };
        pose.transform()
    }

    /// Driving seconds since lane traffic last stepped.
    pub fn since_traffic_step_s(&self) -> f32 {
        self.traffic_share * TRAFFIC_STEP_S
    }

    /// The share of the way to its target that something lagging by `lag_s` moves in this frame.
    pub fn easing(&self, lag_s: f32) -> f32 {
        1.0 - (-self.delta_s.max(self.easing_s) / lag_s).exp()
    }

    /// How far through a cycle of `period_s` the world is, from 0 to 1.
    pub fn cycle(&self, period_s: f32) -> f32 {
        (self.time_s / f64::from(period_s)).fract() as f32
    }

    /// Whether indicators are in the lit half of their flash.
    pub fn indicators_lit(&self) -> bool {
        const FLASH_PERIOD_S: f32 = 0.7;
        self.cycle(FLASH_PERIOD_S) < 0.5
    }
}

pub(super) fn remember_bodies(
    mut frame: ResMut<Frame>,
    bodies: Query<(Entity, &Transform), With<Car>>,
) {
    frame.before_tick.clear();
    frame.before_tick.extend(
        bodies
            .iter()
            .map(|(entity, transform)| (entity, *transform)),
    );
}

pub(super) fn advance(
    mut frame: ResMut<Frame>,
    (clock, playback): (Res<Clock>, Option<Res<super::Playback>>),
    (fixed, real): (Res<Time<Fixed>>, Res<Time<Real>>),
    player: Query<(Entity, &Transform), (With<Player>, With<Car>)>,
) {
    let overstep_s = fixed.overstep().as_secs_f32().min(clock.step_s());
    let time_s = playback
        .as_ref()
        .map_or(clock.time_s() + f64::from(overstep_s), |playback| {
            playback.time_s
        });
    frame.delta_s = (time_s - frame.time_s).abs() as f32;
    frame.easing_s = if frame.delta_s > 0.0 {
        frame.delta_s
    } else {
        real.delta_secs()
    };
    frame.time_s = time_s;
    frame.tick_share = overstep_s / clock.step_s();
    frame.traffic_share = ((clock.since_traffic_step_s() + overstep_s) / TRAFFIC_STEP_S).min(1.0);
    frame.player = player
        .iter()
        .next()
        .filter(|_| playback.is_none())
        .map(|(entity, now)| (entity, frame.body(entity, now)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_is_drawn_between_its_ticks_unless_it_was_teleported() {
        let entity = Entity::from_raw(1);
        let mut frame = Frame {
            tick_share: 0.25,
            ..default()
        };
        frame.before_tick.insert(entity, Transform::IDENTITY);
        assert_eq!(
            frame
                .body(entity, &Transform::from_xyz(0.4, 0.0, 0.0))
                .translation
                .x,
            0.1
        );
        assert_eq!(
            frame
                .body(entity, &Transform::from_xyz(400.0, 0.0, 0.0))
                .translation
                .x,
            400.0
        );
    }

    #[test]
    fn easing_does_not_depend_on_the_frame_rate() {
        let left_after_a_second = |hz: i32| {
            (1.0 - Frame {
                delta_s: 1.0 / hz as f32,
                ..default()
            }
            .easing(0.5))
            .powi(hz)
        };
        assert!((left_after_a_second(30) - left_after_a_second(144)).abs() < 1e-4);
    }

    #[test]
    fn a_climbing_pose_points_its_nose_up() {
        let forward = Vec3::new(0.0, 1.0, 0.1).normalize();
        let transform = giveway_sim::Pose {
            position: Vec3::ZERO,
            forward,
        }
        .transform();
        assert!((transform.rotation * Vec3::X).abs_diff_eq(forward, 1e-5));
    }
}
