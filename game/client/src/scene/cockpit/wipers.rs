//! The wipers, and the rain that they clear.

use std::f32::consts::TAU;

use bevy::pbr::NotShadowCaster;
use bevy::prelude::*;
use bevy::render::mesh::Indices;
use bevy::render::render_resource::{AsBindGroup, ShaderRef};
use giveway_roads::Side;
use giveway_sim::{Cabin, Weather};

use super::workshop::Workshop;
use crate::blanks;
use crate::scene::models::Windscreen;
use crate::scene::set_shown;
use crate::scene::sky::Lighting;
use crate::scene::view::{MAIN_VIEW_ONLY, Shelter};
use crate::scene::{Frame, shaders};

/// There and back.
const STROKE_S: f32 = 1.3;
const SWEEP_RAD: f32 = 1.75;
/// The share of the glass that the heaviest rain wets in a second.
const WETTING_PER_S: f32 = 0.16;
const DRYING_PER_S: f32 = 0.06;

/// See `windscreen.wgsl`.
#[derive(Asset, AsBindGroup, TypePath, Clone, Default)]
pub(super) struct Raindrops {
    #[uniform(0)]
    light: Vec4,
    #[uniform(1)]
    wipers: Vec4,
    #[uniform(2)]
    stroke: Vec4,
}

impl Material for Raindrops {
    fn fragment_shader() -> ShaderRef {
        shaders::WINDSCREEN.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }
}

/// The player's wipers.
#[derive(Resource)]
pub(crate) struct Wipers {
    since_stroke_s: f32,
    between_strokes_s: f32,
    /// How wet the glass is where they do not reach.
    wetness: f32,
}

impl Default for Wipers {
    fn default() -> Self {
        const LONG_AGO_S: f32 = 100.0;
        Self {
            since_stroke_s: LONG_AGO_S,
            between_strokes_s: LONG_AGO_S,
            wetness: 0.0,
        }
    }
}

impl Wipers {
    /// A stroke that has begun is always finished.
    fn run(&mut self, switched_on: bool, rain: f32, seconds: f32) {
        let before = self.since_stroke_s;
        self.since_stroke_s += seconds;
        if switched_on && self.since_stroke_s >= STROKE_S {
            let is_continuing = before < STROKE_S || seconds > STROKE_S;
            (self.since_stroke_s, self.between_strokes_s) = if is_continuing {
                (self.since_stroke_s % STROKE_S, STROKE_S)
            } else {
                (0.0, self.since_stroke_s)
            };
        }
        let rate = if rain > 0.02 {
            rain * WETTING_PER_S
        } else {
            -DRYING_PER_S
        };
        self.wetness = (self.wetness + rate * seconds).clamp(0.0, 1.0);
    }

    /// How far through a stroke they are, from 0 to 1; none when parked.
    pub fn phase(&self) -> Option<f32> {
        (self.since_stroke_s < STROKE_S).then_some(self.since_stroke_s / STROKE_S)
    }

    fn angle_rad(&self) -> f32 {
        self.phase()
            .map_or(0.0, |phase| SWEEP_RAD * (0.5 - 0.5 * (phase * TAU).cos()))
    }
}

/// The windscreen, measured in metres from the foot of the driver's pillar.
#[derive(Component, Clone)]
pub(super) struct Glass {
    /// From the driver's side.
    screen: Windscreen,
    size: Vec2,
}

impl Glass {
    fn new(screen: &Windscreen, seat: Side) -> Self {
        let mut screen = screen.clone();
        if seat == Side::Left {
            screen.columns.reverse();
        }
        let first = &screen.columns[0];
        let middle = &screen.columns[screen.columns.len() / 2];
        let last = &screen.columns[screen.columns.len() - 1];
        let size = Vec2::new(
            first[0].0.distance(last[0].0),
            middle[0].0.distance(middle[middle.len() - 1].0),
        );
        Self { screen, size }
    }

    fn cells(&self) -> UVec2 {
        UVec2::new(
            self.screen.columns.len() as u32,
            self.screen.columns[0].len() as u32,
        ) - 1
    }

    /// A place on the glass, `proud` of it.
    fn point(&self, at: Vec2, proud: f32) -> Vec3 {
        let grid = (at / self.size).clamp(Vec2::ZERO, Vec2::splat(0.9999)) * self.cells().as_vec2();
        let corner = |right: usize, up: usize| {
            let (position, normal) =
                self.screen.columns[grid.x as usize + right][grid.y as usize + up];
            position + normal * proud
        };
        let row = |up| corner(0, up).lerp(corner(1, up), grid.x.fract());
        row(0).lerp(row(1), grid.y.fract())
    }

    /// Where the two wipers turn, and how far they reach.
    fn layout(&self) -> Vec3 {
        Vec3::new(
            self.size.x * 0.09,
            self.size.x * 0.44,
            (self.size.x * 0.56).min(self.size.y * 0.95),
        )
    }

    fn mesh(&self) -> Mesh {
        let cells = self.cells();
        let places: Vec<Vec2> = (0..=cells.x)
            .flat_map(|x| {
                (0..=cells.y).map(move |y| UVec2::new(x, y).as_vec2() / cells.as_vec2() * self.size)
            })
            .collect();
        let rows = cells.y + 1;
        // Both windings, since the glass is seen from both sides.
        let quad = [
            0,
            rows,
            rows + 1,
            0,
            rows + 1,
            1,
            0,
            rows + 1,
            rows,
            0,
            1,
            rows + 1,
        ];
        let indices = (0..cells.x)
            .flat_map(|x| (0..cells.y).flat_map(move |y| quad.map(|corner| x * rows + y + corner)));
        blanks::triangles(
            places
                .iter()
                .map(|&at| self.point(at, 0.004))
                .collect::<Vec<_>>(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, vec![Vec3::X; places.len()])
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, places)
        .with_inserted_indices(Indices::U32(indices.collect()))
    }
}

/// A stretch of one wiper. Each is in pieces, to follow the curve of the glass.
#[derive(Component)]
pub(super) struct Blade {
    wiper: usize,
    /// Its ends, as shares of the reach.
    span: (f32, f32),
}

pub(super) fn fit(
    screen: &Windscreen,
    seat: Side,
    (workshop, raindrops): (&mut Workshop, &mut Assets<Raindrops>),
    cockpit: &mut ChildBuilder,
) {
    let glass = Glass::new(screen, seat);
    let drops = MeshMaterial3d(raindrops.add(Raindrops::default()));
    // Transparent things are drawn in order of distance, so the origin has to be on the glass.
    let middle = glass.point(glass.size / 2.0, 0.0);
    let mesh = Mesh3d(workshop.meshes.add(glass.mesh().translated_by(-middle)));
    cockpit.spawn((
        glass,
        mesh,
        drops,
        Transform::from_translation(middle),
        NotShadowCaster,
        MAIN_VIEW_ONLY,
    ));
    let rubber = workshop.glowing(Color::srgb(0.03, 0.03, 0.035), None);
    for (span, width) in [
        ((0.0, 0.24), 0.008),
        ((0.22, 0.61), 0.015),
        ((0.6, 1.0), 0.012),
    ] {
        let mesh = Mesh3d(workshop.meshes.add(Cuboid::new(width, width, 1.0)));
        for wiper in 0..2 {
            cockpit.spawn((Blade { wiper, span }, mesh.clone(), rubber.clone()));
        }
    }
}

pub(super) fn wipe(
    (frame, weather, shelter, lighting): (Res<Frame>, Res<Weather>, Res<Shelter>, Res<Lighting>),
    cabins: Query<&Cabin>,
    mut glass: Query<(&Glass, &MeshMaterial3d<Raindrops>, &mut Visibility)>,
    mut blades: Query<(&Blade, &mut Transform)>,
    (mut wipers, mut materials): (ResMut<Wipers>, ResMut<Assets<Raindrops>>),
) {
    let Ok((glass, material, mut visibility)) = glass.get_single_mut() else {
        return;
    };
    let switched_on = frame
        .player
        .and_then(|(player, _)| cabins.get(player).ok())
        .is_some_and(|cabin| cabin.wipers);
    let rain = weather.precipitation * (1.0 - shelter.0);
    wipers.run(switched_on, rain, frame.delta_s);

    let layout = glass.layout();
    let reach = Vec2::from_angle(wipers.angle_rad() + 0.03) * layout.z;
    for (blade, mut transform) in &mut blades {
        let [from, to] = [blade.span.0, blade.span.1]
            .map(|share| glass.point(Vec2::X * layout[blade.wiper] + reach * share, 0.016));
        *transform = Transform::from_translation(from.midpoint(to))
            .looking_to(to - from, Vec3::X)
            .with_scale(Vec3::ONE.with_z(from.distance(to)));
    }
    set_shown(&mut visibility, wipers.wetness > 0.0);
    if let Some(drops) = (wipers.wetness > 0.0)
        .then(|| materials.get_mut(material))
        .flatten()
    {
        *drops = Raindrops {
            light: (lighting.horizon + 0.04).extend(rain * WETTING_PER_S),
            wipers: layout.extend(SWEEP_RAD),
            stroke: Vec4::new(
                wipers.since_stroke_s,
                wipers.between_strokes_s,
                STROKE_S,
                wipers.wetness,
            ),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wipers_finish_their_stroke_and_park() {
        let mut wipers = Wipers::default();
        wipers.run(true, 1.0, 0.01);
        wipers.run(false, 1.0, STROKE_S / 2.0);
        assert!(wipers.angle_rad() > 0.99 * SWEEP_RAD);
        wipers.run(false, 1.0, STROKE_S);
        assert_eq!(wipers.phase(), None);
    }

    #[test]
    fn glass_wets_in_rain_and_dries_after_it() {
        let mut wipers = Wipers::default();
        wipers.run(false, 1.0, 10.0);
        assert_eq!(wipers.wetness, 1.0);
        wipers.run(false, 0.0, 30.0);
        assert_eq!(wipers.wetness, 0.0);
    }
}
