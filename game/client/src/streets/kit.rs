//! What the parts of the streets share.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_scenery::StreetStyle;

/// How far the streets round the camera have got.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct StreetsLoading {
    /// Set this to have each frame wait for everything in view, as before a screenshot.
    pub all_at_once: bool,
    /// How many chunks in view are still to come.
    pub pending: usize,
    /// How many frames have waited for a chunk that was not asked for all at once.
    pub waits: u32,
    /// Set this before the first frame to leave out signs and lettered boards.
    pub leaves_out_signs: bool,
}

/// Who the town is drawn for.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Viewer {
    pub(super) position: Vec2,
    pub(super) draw_distance_m: f32,
}

/// Marks a root entity of the town's picture.
#[derive(Component)]
pub(super) struct OnStreet;

/// What the running world's streets are drawn with.
#[derive(Resource)]
pub(super) struct Kit {
    pub(super) style: Arc<StreetStyle>,
    pub(super) plates: Arc<super::pictures::Plates>,
    pub(super) materials: super::material::Materials,
}
