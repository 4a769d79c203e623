//! The scene's shaders, compiled into the program.

use bevy::prelude::*;

pub const COAT: Handle<Shader> = Handle::weak_from_u128(0x6769_7665_7761_7900_5ce0_0001);
pub const SKY: Handle<Shader> = Handle::weak_from_u128(0x6769_7665_7761_7900_5ce0_0002);
pub const PRECIPITATION: Handle<Shader> = Handle::weak_from_u128(0x6769_7665_7761_7900_5ce0_0003);
pub const WINDSCREEN: Handle<Shader> = Handle::weak_from_u128(0x6769_7665_7761_7900_5ce0_0004);

pub fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (handle, source, name) in [
        (COAT, include_str!("coat.wgsl"), "scene/coat.wgsl"),
        (SKY, include_str!("sky.wgsl"), "scene/sky.wgsl"),
        (
            PRECIPITATION,
            include_str!("precipitation.wgsl"),
            "scene/precipitation.wgsl",
        ),
        (
            WINDSCREEN,
            include_str!("windscreen.wgsl"),
            "scene/windscreen.wgsl",
        ),
    ] {
        shaders.insert(&handle, Shader::from_wgsl(source, name));
    }
}

/// The plugin for a material that casts no shadow and has no prepass.
pub fn forward_only<M: Material>() -> MaterialPlugin<M> {
    MaterialPlugin {
        prepass_enabled: false,
        shadows_enabled: false,
        ..default()
    }
}
