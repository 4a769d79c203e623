//! What the rest of the picture knows of the main camera.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy::render::view::RenderLayers;

/// For what only the window's camera sees, and mirrors do not.
pub(super) const MAIN_VIEW_ONLY: RenderLayers = RenderLayers::layer(1);

/// For the plain shapes that cast the shadows of detailed ones. Only the sun sees them.
pub(super) const SHADOWS_ONLY: RenderLayers = RenderLayers::layer(3);

/// For what only the inside mirror shows.
pub(super) const INSIDE_MIRROR_ONLY: RenderLayers = RenderLayers::layer(4);

pub(super) const NEAR_M: f32 = 0.08;

/// The rotation of a camera that looks along a heading, pitched up.
pub(super) fn aim(heading_rad: f32, pitch_rad: f32) -> Quat {
    Quat::from_rotation_z(heading_rad - FRAC_PI_2) * Quat::from_rotation_x(FRAC_PI_2 + pitch_rad)
}

/// Shows or hides a thing, and marks it as changed only if it is.
pub(crate) fn set_shown(visibility: &mut Mut<Visibility>, shown: bool) {
    visibility.set_if_neq(if shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

/// Marks the camera that draws the window.
#[derive(Component, Default)]
pub struct MainCamera {
    pub(crate) velocity: Vec3,
}

/// While this resource exists the camera stands still here, whatever the [`CameraMode`](super::CameraMode).
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// Where the camera is.
    pub eye: Vec3,
    /// What it looks at.
    pub target: Vec3,
}

/// How far the camera is under a roof, such as a tunnel's, from 0 to 1.
#[derive(Resource, Default)]
pub(crate) struct Shelter(pub f32);
