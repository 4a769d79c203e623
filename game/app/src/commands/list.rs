//! `giveway list`.

use std::process::ExitCode;

use giveway_assets::Result;
use serde::Serialize;

use crate::context::Context;

#[derive(clap::Args)]
pub(crate) struct Args {}

#[derive(Serialize)]
struct Installed {
    towns: Vec<String>,
    packs: Vec<String>,
    vehicles: Vec<String>,
    mods: Vec<String>,
}

pub(crate) fn run(_: Args, context: &Context) -> Result<ExitCode> {
    let content = &context.content;
    let installed = Installed {
        towns: [content.ids("towns"), context.fetched_towns()].concat(),
        packs: giveway_rules::pack_ids(content),
        vehicles: content.ids("vehicles"),
        mods: content
            .mods()
            .iter()
            .map(|loaded| loaded.id.clone())
            .collect(),
    };
    context.report(&installed, || {
        let line = |label: &str, ids: &[String]| {
            let ids = if ids.is_empty() {
                "none".to_owned()
            } else {
                ids.join(", ")
            };
            format!("{label:<10}{ids}\n")
        };
        [
            line("Towns", &installed.towns),
            line("Packs", &installed.packs),
            line("Vehicles", &installed.vehicles),
            line("Mods", &installed.mods),
        ]
        .concat()
    })?;
    Ok(ExitCode::SUCCESS)
}
