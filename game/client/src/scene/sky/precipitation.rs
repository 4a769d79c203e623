//! Falling rain and snow.

use bevy::pbr::{MaterialPipeline, MaterialPipelineKey, NotShadowCaster};
use bevy::prelude::*;
use bevy::render::mesh::{Indices, MeshVertexBufferLayoutRef};
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderRef, SpecializedMeshPipelineError,
};
use bevy::render::view::NoFrustumCulling;
use giveway_sim::Sky;

use super::lighting::Lighting;
use crate::blanks;
use crate::scene::set_shown;
use crate::scene::view::{MAIN_VIEW_ONLY, MainCamera, Shelter};
use crate::scene::{CameraMode, Frame, scatter, shaders};

const STREAKS: u32 = 9000;
const BOX_M: f32 = 26.0;
/// How long the eye smears a drop over.
const SHUTTER_S: f32 = 0.03;

/// See `precipitation.wgsl`.
#[derive(Asset, AsBindGroup, TypePath, Clone, Default)]
pub(super) struct Precipitation {
    #[uniform(0)]
    colour: Vec4,
    #[uniform(1)]
    fallen: Vec4,
    #[uniform(2)]
    streak: Vec4,
    #[uniform(3)]
    shape: Vec4,
}

impl Material for Precipitation {
    fn vertex_shader() -> ShaderRef {
        shaders::PRECIPITATION.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::PRECIPITATION.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn specialize(
        _: &MaterialPipeline<Self>,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = None;
        Ok(())
    }
}

pub(super) fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Precipitation>>,
) {
    let seeds =
        (0..STREAKS).flat_map(|streak| [[0, 1, 2].map(|axis| scatter(streak * 3 + axis)); 4]);
    let corners = [[-1.0_f32, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].repeat(STREAKS as usize);
    let indices =
        (0..STREAKS).flat_map(|streak| [0, 1, 2, 0, 2, 3].map(|corner| streak * 4 + corner));
    let mesh = blanks::triangles(seeds.collect::<Vec<_>>())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, corners)
        .with_inserted_indices(Indices::U32(indices.collect()));
    let material = MeshMaterial3d(materials.add(Precipitation::default()));
    commands.spawn((
        Mesh3d(meshes.add(mesh)),
        material,
        Visibility::Hidden,
        NoFrustumCulling,
        NotShadowCaster,
        MAIN_VIEW_ONLY,
    ));
}

pub(super) fn fall(
    (frame, weather, lighting): (Res<Frame>, crate::scene::ShownWeather, Res<Lighting>),
    (mode, shelter): (Res<CameraMode>, Res<Shelter>),
    camera: Single<(&Transform, &MainCamera)>,
    shower: Single<
        (
            &MeshMaterial3d<Precipitation>,
            &mut Visibility,
            &mut Transform,
        ),
        Without<MainCamera>,
    >,
    mut materials: ResMut<Assets<Precipitation>>,
) {
    let (material, mut visibility, mut transform) = shower.into_inner();
    let weather = weather.get();
    let amount = weather.precipitation * (1.0 - shelter.0);
    set_shown(&mut visibility, amount > 0.01);
    let Some(material) = (amount > 0.01)
        .then(|| materials.get_mut(material))
        .flatten()
    else {
        return;
    };
    // Transparent things are drawn in order of distance, and this comes just before the windscreen.
    transform.translation = camera.0.translation + camera.0.forward() * 3.0;

    let is_snow = weather.sky == Sky::Snow || weather.sky != Sky::Rain && weather.snow_cover > 0.5;
    let (velocity, half_width_m, opacity, sway_m, shutter_s) = if is_snow {
        (Vec3::new(0.5, 0.2, -1.3), 0.013, 0.9, 0.25, SHUTTER_S / 6.0)
    } else {
        (Vec3::new(1.2, 0.4, -9.0), 0.003, 0.42, 0.0, SHUTTER_S)
    };
    let fallen = (velocity.as_dvec3() * frame.time_s / f64::from(BOX_M))
        .fract()
        .as_vec3();
    *material = Precipitation {
        colour: (lighting.ambient * 0.9 + 0.08).extend(opacity),
        fallen: fallen.extend(amount),
        streak: ((velocity - camera.1.velocity * 0.6) * shutter_s / 2.0).extend(half_width_m),
        shape: Vec4::new(
            BOX_M,
            if *mode == CameraMode::Cockpit {
                2.4
            } else {
                1.0
            },
            sway_m,
            0.0,
        ),
    };
}
