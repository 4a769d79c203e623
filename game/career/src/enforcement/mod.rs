//! What follows from being seen: stops, tickets, letters, points and the pound.

mod charge;
mod crashes;
mod desk;
mod dossier;
mod errand;
mod papers;

use bevy::prelude::*;
pub use charge::{Charge, ChargeState};
pub(crate) use dossier::Entitlement;
pub use dossier::{Dossier, VehicleFile};
pub use errand::{Errand, run_errand};
use giveway_rules::{Sanction, TicketId, Witnesses};
use giveway_sim::{Prop, PropKind, Props, TickSet, WorldEnd, WorldStart, on_traffic_step};

/// Something that the player should be told.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bulletin {
    /// A ticket has been handed over, or its letter has come.
    Served(TicketId),
    /// An officer has given a warning for it instead.
    Warned(TicketId),
    /// An officer has found nothing to charge.
    InOrder,
    /// A fine was left unpaid for so long that it has been taken.
    Collected(TicketId),
    /// The licence is lost.
    Sanctioned(Sanction),
    /// An arrest has brought the strikes against the vehicle to this many.
    Strike(u8),
    /// The vehicle has been seized.
    Impounded,
    /// There has been a crash with someone, and the player has to stop.
    StopAndExchange,
    /// The player has stopped after a crash, which was or was not their fault.
    DetailsExchanged {
        /// Whether the player was to blame.
        at_fault: bool,
    },
}

/// The systems in [`TickSet::Career`] that keep the [`Dossier`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Enforce;

pub(crate) fn plugin(app: &mut App) {
    let each_step = (desk::work, papers::show, show_cameras)
        .chain()
        .run_if(on_traffic_step);
    app.add_event::<Bulletin>()
        .init_resource::<crashes::Crash>()
        .configure_sets(
            FixedUpdate,
            Enforce
                .in_set(TickSet::Career)
                .after(crate::report::follow_player)
                .run_if(resource_exists::<Dossier>.and(resource_exists::<Witnesses>)),
        )
        .add_systems(
            FixedUpdate,
            (each_step, crashes::attend).chain().in_set(Enforce),
        )
        .add_systems(
            FixedUpdate,
            papers::clamp_impounded
                .after(TickSet::Drive)
                .before(TickSet::Forces)
                .run_if(resource_exists::<Dossier>),
        )
        .add_systems(WorldStart, |mut crash: ResMut<crashes::Crash>| {
            *crash = default()
        })
        .add_systems(WorldEnd, |mut commands: Commands| {
            commands.remove_resource::<Dossier>()
        });
}

fn show_cameras(
    witnesses: Res<Witnesses>,
    focus: Res<giveway_sim::Focus>,
    mut props: ResMut<Props>,
) {
    const SHOWN_WITHIN_M: f32 = 350.0;
    let near = witnesses
        .cameras()
        .iter()
        .filter(|camera| camera.pose.position.distance(focus.0) < SHOWN_WITHIN_M);
    props.0.retain(|prop| prop.kind != PropKind::Camera);
    props.0.extend(near.map(|camera| Prop {
        kind: PropKind::Camera,
        pose: camera.pose,
        velocity: Vec3::ZERO,
    }));
}
