//! The screens of a career. All but those in [`profiles`] and [`missing`] need one to be running.

mod bank;
mod court;
mod debrief;
mod firm;
mod jobs;
mod licences;
mod missing;
pub(super) mod offers;
mod office;
mod people;
mod plan;
mod profiles;
mod showroom;
mod statistics;
mod story;
mod vehicles;
pub(crate) mod words;

use bevy::ecs::schedule::SystemConfigs;
use bevy::prelude::*;
use giveway_career::Career;
use giveway_roads::PlaceKind;

use crate::session::StrandedCareer;
use crate::ui::{Screen, pages};
pub(super) use profiles::{Profiles, begin, continue_row, default_name};

/// The place that the vehicle stands at, for the pause menu.
#[derive(Resource, Default)]
pub(crate) struct ServiceHere(pub(crate) Option<PlaceKind>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ServiceHere>()
        .init_resource::<StrandedCareer>()
        .init_resource::<vehicles::OpenCar>()
        .init_resource::<firm::OpenEmployee>()
        .add_systems(
            PostUpdate,
            showroom::close.run_if(resource_exists::<crate::scene::Showroom>),
        );
}

/// The rows of the table of screens.
pub(super) fn screens() -> impl Iterator<Item = (Screen, SystemConfigs)> {
    let within = pages! {
        Career => office::show,
        CareerJobs => jobs::board,
        CareerContracts => jobs::contracts,
        CareerPaySlip => debrief::show,
        CareerMotoring => office::motoring,
        CareerAffairs => office::affairs,
        CareerStation => vehicles::station,
        CareerWorkshop => vehicles::workshop,
        CareerTuning => super::garage::tune_in_career,
        CareerDealer => showroom::dealer,
        CareerPaint => showroom::paint_shop,
        CareerVehicles => vehicles::list,
        CareerVehicle => vehicles::one,
        CareerBank => bank::show,
        CareerLicences => licences::show,
        CareerStatistics => statistics::show,
        CareerStory => story::show,
        CareerClients => people::clients,
        CareerPupils => people::pupils,
        CareerFirm => firm::show,
        CareerHiring => firm::hiring,
        CareerEmployee => firm::employee,
        CareerBranches => firm::branches,
        CareerCourt => court::show,
    };
    let within = within.map(|(screen, system)| (screen, system.run_if(resource_exists::<Career>)));
    let outside = pages! {
        Profiles => profiles::list,
        NewProfile => profiles::create,
        Missing => missing::show,
    };
    outside.into_iter().chain(within)
}
