//! The sky, the sun and its shadows, fog, and what falls.

mod lighting;
mod precipitation;

use bevy::pbr::{
    CascadeShadowConfig, CascadeShadowConfigBuilder, DirectionalLightShadowMap, NotShadowCaster,
};
use bevy::prelude::*;
use bevy::render::view::{NoFrustumCulling, RenderLayers};
use giveway_sim::{Clock, Weather};

use super::lit::{Air, Gpu, Kind, Lit};
use super::view::SHADOWS_ONLY;
use super::{CameraMode, Frame, Graphics, PhotoMode, SceneSet, shaders};
pub(crate) use lighting::{Lighting, ramp};

/// The luminance that Bevy's default exposure turns into 1.
const NITS: f32 = 1000.0;
const CLOUD_DRIFT_PER_S: f64 = 0.004;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(shaders::forward_only::<precipitation::Precipitation>())
        .init_resource::<Lighting>()
        .add_systems(Startup, (spawn, precipitation::spawn))
        .add_systems(
            Update,
            (
                (read_the_hour, (shine, fill_the_air))
                    .chain()
                    .after(SceneSet::Draw),
                precipitation::fall.in_set(SceneSet::Draw),
            ),
        );
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    (mut materials, gpu): (ResMut<Assets<Lit>>, Res<Gpu>),
) {
    commands.spawn((
        DirectionalLight::default(),
        RenderLayers::default().union(&SHADOWS_ONLY),
    ));
    // The shader keeps it round the camera, and behind all else.
    commands.spawn((
        Mesh3d(meshes.add(Cuboid::from_length(100.0))),
        MeshMaterial3d(materials.add(Lit::new(Kind::Sky, *gpu))),
        (NotShadowCaster, NoFrustumCulling),
    ));
}

fn read_the_hour(
    (clock, weather, photo): (
        Option<Res<Clock>>,
        Option<Res<Weather>>,
        Option<Res<PhotoMode>>,
    ),
    (playback, showroom): (Option<Res<super::Playback>>, Option<Res<super::Showroom>>),
    mut lighting: ResMut<Lighting>,
) {
    const MENU_HOUR: f32 = 17.0;
    let recorded = playback
        .as_ref()
        .and_then(|playback| playback.sky())
        .or(showroom.map(|_| (super::Showroom::HOUR, Weather::default())));
    let hour = photo
        .and_then(|photo| photo.hour)
        .or(recorded.map(|(hour, _)| hour))
        .or(clock.map(|clock| clock.hour()))
        .unwrap_or(MENU_HOUR);
    *lighting = Lighting::at(
        hour,
        &recorded
            .map(|(_, weather)| weather)
            .or(weather.map(|weather| *weather))
            .unwrap_or_default(),
    );
}

fn shine(
    (lighting, graphics, mode): (Res<Lighting>, Res<Graphics>, Res<CameraMode>),
    sun: Single<(
        &mut DirectionalLight,
        &mut Transform,
        &mut CascadeShadowConfig,
    )>,
    mut shadow_map: ResMut<DirectionalLightShadowMap>,
) {
    /// A sun that moved in every frame would make the edges of shadows crawl.
    const SMALLEST_MOVE_RAD: f32 = 0.002;
    let (mut light, mut transform, mut cascades) = sun.into_inner();
    let (budget, strength) = (graphics.quality.budget(), lighting.direct.max_element());
    light.color = LinearRgba::from_vec3(lighting.direct / strength.max(1e-6)).into();
    light.illuminance = strength * NITS * std::f32::consts::PI;
    light.shadows_enabled = lighting.casts_shadows();
    if transform.back().distance(lighting.to_light) > SMALLEST_MOVE_RAD {
        transform.look_to(-lighting.to_light, Vec3::Z);
    }
    if graphics.is_changed() || mode.is_changed() {
        shadow_map.size = budget.shadow_map_px;
        let first_m = if *mode == CameraMode::Top {
            budget.shadow_distance_m / 2.0
        } else {
            16.0
        };
        *cascades = CascadeShadowConfigBuilder {
            num_cascades: budget.shadow_cascades,
            first_cascade_far_bound: first_m,
            maximum_distance: budget.shadow_distance_m,
            ..default()
        }
        .build();
    }
}

/// Tells our own material of the sky's light and the fog, and Bevy's as nearly as it can be told.
fn fill_the_air(
    (lighting, graphics, frame): (Res<Lighting>, Res<Graphics>, Res<Frame>),
    weather: super::ShownWeather,
    (mut air, mut ambient): (ResMut<Air>, ResMut<AmbientLight>),
    mut fogs: Query<&mut DistanceFog>,
) {
    /// The town's edge is drawn this deep into the haze.
    const EDGE_SHARE: f32 = 0.62;
    let (weather, clear_m) = (
        weather.get(),
        graphics.quality.budget().draw_distance_m / EDGE_SHARE,
    );
    let visibility_m = weather.visibility_m.min(clear_m);
    let thickness = ramp(weather.visibility_m.recip(), 1.0 / 5000.0, 1.0 / 90.0);
    air.sky = [
        lighting.zenith.extend(lighting.cloud),
        lighting.horizon.extend(lighting.haze),
        lighting.ambient.extend(visibility_m),
        lighting.ground.extend(frame.cycle(3600.0) * 3600.0),
        lighting.direct.extend(f32::from(lighting.casts_shadows())),
        lighting
            .to_light
            .extend((frame.time_s * CLOUD_DRIFT_PER_S) as f32),
        Vec4::new(
            weather.wetness,
            weather.snow_cover,
            lighting.night,
            thickness,
        ),
    ];
    *ambient = AmbientLight {
        color: LinearRgba::from_vec3(lighting.ambient.lerp(lighting.ground, 0.25)).into(),
        brightness: NITS,
    };
    for mut fog in &mut fogs {
        fog.color = LinearRgba::from_vec3(lighting.horizon).into();
        fog.falloff = FogFalloff::from_visibility_squared(visibility_m);
    }
}
