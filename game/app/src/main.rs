//! The `giveway` program: the game, and the commands that serve modders and tests.

mod commands;
mod context;
mod crash;
mod examples;
mod explain;
mod view;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use giveway_assets::Result;

use crate::commands::Command;
pub(crate) use crate::context::Context;
use crate::context::GlobalArgs;

/// The exit status for input that cannot be used. Clap gives the same for bad arguments.
const UNUSABLE_INPUT: u8 = 2;

/// A city-driving game with real vehicles, real towns and real traffic law.
///
/// Without a command, it opens the menu.
#[derive(Parser)]
#[command(name = "giveway", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: GlobalArgs,
}

fn main() -> ExitCode {
    let cli = parse(std::env::args_os());
    let json = cli.global.json;
    run(cli).unwrap_or_else(|problems| {
        // With nowhere left to write, there is nobody to tell.
        let _ = writeln!(std::io::stderr(), "error: {problems}");
        if json {
            context::print_errors_as_json(&problems);
        }
        ExitCode::from(UNUSABLE_INPUT)
    })
}

/// Clap lets a global list that follows the command hide the one before it, so the two are joined here.
fn parse(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Cli {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let matches = examples::add_to(Cli::command()).get_matches_from(&arguments);
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let is_command = |argument: &OsString| argument.to_str().is_some_and(Command::has_subcommand);
    let command_at = arguments.iter().skip(1).position(is_command);
    let before = command_at.and_then(|index| Cli::try_parse_from(&arguments[..=index]).ok());
    if let Some(before) = before.filter(|before| before.global.mods != cli.global.mods) {
        cli.global.mods.splice(..0, before.global.mods);
    }
    cli
}

fn run(cli: Cli) -> Result<ExitCode> {
    let context = Context::new(cli.global)?;
    let crashes = context
        .player_home()
        .map(|home| home.path().join("crashes"));
    crash::log_panics_to(crashes.unwrap_or_else(|_| std::env::temp_dir()));
    match cli.command {
        Some(command) => command.run(&context),
        None => commands::menu::run(&context),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_are_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn mods_may_be_named_on_both_sides_of_the_command() {
        let arguments = ["giveway", "--mod", "a", "list", "--mod", "b", "--mod", "c"];
        assert_eq!(
            parse(arguments).global.mods,
            ["a", "b", "c"].map(std::path::PathBuf::from)
        );
    }
}
