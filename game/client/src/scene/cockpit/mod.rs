//! The working parts of the player's cab: instruments, steering wheel, mirrors and wipers.

mod dials;
mod hands;
mod mirrors;
mod riders;
mod wipers;
mod workshop;

use std::sync::Arc;

use bevy::pbr::SimulationLightSystems;
use bevy::prelude::*;
use bevy::render::view::VisibilitySystems;
use giveway_sim::vehicle::Car;
use giveway_sim::{ActiveTown, InWorld, Livery, WorldEnd, reset};
use giveway_vehicle::VehicleSheet;

use super::actors::{Colours, Glow, Wardrobe};
use super::models::{Cab, Detail};
use super::{Frame, Graphics, Quality, SceneSet, shaders};
pub(crate) use mirrors::DashScreen;
pub(crate) use wipers::Wipers;
use workshop::Workshop;

/// The cab that the player sits in, and what it was fitted out for.
#[derive(Resource, Default)]
pub(super) struct PlayerCab(Option<Fitted>);

struct Fitted {
    root: Entity,
    cab: Cab,
    sheet: Arc<VehicleSheet>,
    quality: Quality,
}

impl PlayerCab {
    pub fn get(&self) -> Option<&Cab> {
        self.0.as_ref().map(|fitted| &fitted.cab)
    }
}

/// The root of the cab's parts, which moves with the player's vehicle.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Cockpit;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(shaders::forward_only::<wipers::Raindrops>())
        .init_resource::<PlayerCab>()
        .init_resource::<Wipers>()
        .init_resource::<DashScreen>()
        .add_systems(WorldEnd, (reset::<PlayerCab>, reset::<Wipers>))
        .add_systems(
            Update,
            (
                fit_out.in_set(SceneSet::Fit),
                (
                    ride,
                    (riders::seat, riders::shift_the_load)
                        .chain()
                        .run_if(resource_exists::<giveway_drive::Company>),
                    dials::read,
                    wipers::wipe,
                    mirrors::adjust,
                    mirrors::is_seated.pipe(hands::steer),
                    mirrors::is_seated.pipe(mirrors::switch),
                    mirrors::is_seated.pipe(mirrors::place_insets),
                )
                    .in_set(SceneSet::Draw),
            ),
        )
        .add_systems(
            PostUpdate,
            (
                mirrors::leave_out_distant_things.after(VisibilitySystems::CheckVisibility),
                (mirrors::look_for_no_shadows.after(SimulationLightSystems::UpdateLightFrusta))
                    .before(SimulationLightSystems::CheckLightVisibility),
            ),
        );
}

/// Builds the cab whenever the player takes another vehicle or another preset.
fn fit_out(
    (frame, graphics, town): (Res<Frame>, Res<Graphics>, Res<ActiveTown>),
    cars: Query<&Car>,
    mut stores: ParamSet<(Wardrobe, Workshop)>,
    (dash_screen, mut raindrops): (Res<DashScreen>, ResMut<Assets<wipers::Raindrops>>),
    mut player_cab: ResMut<PlayerCab>,
    mut commands: Commands,
) {
    let sheet = frame
        .player
        .and_then(|(player, _)| cars.get(player).ok())
        .map(|car| car.sheet());
    let is_stale = |fitted: &mut Fitted| {
        fitted.quality != graphics.quality
            || sheet.is_none_or(|sheet| !Arc::ptr_eq(sheet, &fitted.sheet))
    };
    if let Some(stale) = player_cab.0.take_if(is_stale) {
        commands.entity(stale.root).despawn_recursive();
    }
    let (None, Some(sheet)) = (&player_cab.0, sheet) else {
        return;
    };
    let mut wardrobe = stores.p0();
    let Some(cab) = wardrobe
        .vehicle(sheet, Livery::Private, Detail::Near)
        .cab
        .clone()
    else {
        return;
    };
    let seat = wardrobe.seat();
    let tag = Colours::of_person(Colours::PLAYER_SEED).tag(0, Glow::default());
    let coat = (wardrobe.fittings.coat.clone(), tag);

    let mut workshop = stores.p1();
    let mut root = commands.spawn((Cockpit, InWorld));
    root.with_children(|cockpit| {
        dials::fit(
            &cab.dials,
            (sheet, town.network.code.speed_unit),
            &mut workshop,
            cockpit,
        );
        mirrors::fit(
            &cab,
            &sheet.body,
            (&graphics, &dash_screen),
            &mut workshop,
            cockpit,
        );
        if let Some(screen) = &cab.windscreen {
            wipers::fit(screen, seat, (&mut workshop, &mut raindrops), cockpit);
        }
        if let Some(hub) = cab.steering {
            hands::fit(hub, coat, &mut workshop.meshes, cockpit);
        }
    });
    player_cab.0 = Some(Fitted {
        root: root.id(),
        cab,
        sheet: sheet.clone(),
        quality: graphics.quality,
    });
}

fn ride(frame: Res<Frame>, mut cockpits: Query<&mut Transform, With<Cockpit>>) {
    for (mut cockpit, (_, at)) in cockpits.iter_mut().zip(frame.player) {
        *cockpit = at;
    }
}
