//! `giveway list`.

use std::process::ExitCode;

use giveway_assets::{Mod, Result};
use serde::Serialize;

use crate::Context;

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
        towns: content.ids("towns"),
        packs: giveway_rules::pack_ids(content),
        vehicles: content.ids("vehicles"),
        mods: mod_ids(context),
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
    });
    Ok(ExitCode::SUCCESS)
}

/// The mods named with `--mod`, then those in the player's folder.
fn mod_ids(context: &Context) -> Vec<String> {
    let mut ids: Vec<String> = context
        .content
        .mods()
        .iter()
        .map(|loaded| loaded.id.clone())
        .collect();
    for path in context
        .player_home()
        .iter()
        .flat_map(|home| home.installed_mods())
    {
        match Mod::at(&path) {
            Ok(found) if ids.contains(&found.id) => {}
            Ok(found) => ids.push(found.id),
            Err(problems) => eprintln!("warning: {problems}"),
        }
    }
    ids
}
