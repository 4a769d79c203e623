//! The commands, one to a file. Each has clap `Args` and a `run` that takes them.

mod list;
pub(crate) mod menu;
mod town;

use std::process::ExitCode;

use giveway_assets::Result;

use crate::Context;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Show the installed towns, packs, vehicles and mods
    List(list::Args),
    /// Build a town and report on it
    Town(town::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Result<ExitCode> {
        match self {
            Self::List(args) => list::run(args, context),
            Self::Town(args) => town::run(args, context),
        }
    }
}
