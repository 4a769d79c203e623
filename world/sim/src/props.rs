//! Small things in and beside the road that come and go.

use bevy::prelude::*;

use crate::Pose;

/// What a [`Prop`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum PropKind {
    /// A football.
    Ball,
    /// A traffic cone.
    Cone,
    /// A car's open door, hinged at the pose and standing out in the direction that it faces.
    OpenDoor,
    /// An enforcement camera on its pole, looking the way that it faces.
    Camera,
    /// A dog.
    Dog,
    /// A deer.
    Deer,
}

impl PropKind {
    /// Whether it is alive.
    pub fn is_animal(self) -> bool {
        matches!(self, Self::Dog | Self::Deer)
    }
}

/// One thing to be drawn that is neither scenery nor a road user.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    /// What it is.
    pub kind: PropKind,
    /// The ground under it.
    pub pose: Pose,
    /// How fast it is moving, for drawing it between traffic steps.
    pub velocity: Vec3,
}

impl Prop {
    /// A cone that stands at `foot`, or has fallen there.
    pub fn cone(foot: Vec3, is_down: bool) -> Self {
        // A fallen cone rests on the edge of its base and on its tip.
        const FALLEN: Pose = Pose {
            position: Vec3::new(0.0, 0.0, 0.2),
            forward: Vec3::new(0.06, 0.08, 0.995),
        };
        let pose = if is_down {
            Pose {
                position: foot + FALLEN.position,
                ..FALLEN
            }
        } else {
            Pose::level(foot, 0.0)
        };
        Self {
            kind: PropKind::Cone,
            pose,
            velocity: Vec3::ZERO,
        }
    }
}

/// Every prop in the world, as of the last traffic step.
#[derive(Resource, Clone, Debug, Default)]
pub struct Props(pub Vec<Prop>);
