//! The `giveway` program: the game, and the commands that serve modders and tests.
// No console opens behind the game. The tests of this file still print.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod args;
mod commands;
mod context;
mod crash;
mod examples;
mod explain;
mod outside;
mod terminal;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use giveway_assets::{Problem, Result};

use crate::commands::Command;
use crate::context::{Context, GlobalArgs};

/// The exit status for input that cannot be used.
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
    #[cfg(windows)]
    terminal::attach();
    let arguments: Vec<OsString> = std::env::args_os().collect();
    // It is looked for here so that it counts even when the other arguments are wrong.
    let mut flags = arguments.iter().take_while(|argument| *argument != "--");
    let json = flags.any(|argument| argument == "--json");
    let outcome = match parse(arguments) {
        Ok(cli) => run(cli),
        Err(answer) => answer_instead(&answer, json),
    };
    outcome.unwrap_or_else(|problems| {
        terminal::tell_of_failure(format_args!("error: {problems}"));
        if json {
            let errors: Vec<String> = problems.iter().map(Problem::summary).collect();
            // The status tells of a failure already.
            let _ = terminal::print(serde_json::json!({ "errors": errors }));
        }
        ExitCode::from(UNUSABLE_INPUT)
    })
}

/// Gives the help, the version, or what is wrong with the arguments.
fn answer_instead(answer: &clap::Error, json: bool) -> Result<ExitCode> {
    let text = answer.render().to_string();
    if answer.use_stderr() {
        return Err(Problem::new(text.trim_start_matches("error: ").trim_end()).into());
    } else if json {
        terminal::print(serde_json::json!({ "text": text }))?;
    } else {
        terminal::printed(answer.print())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Clap lets a global list that follows the command hide the one before it, so the two are joined here.
fn parse(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Cli, clap::Error> {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let matches = examples::add_to(Cli::command()).try_get_matches_from(&arguments)?;
    let mut cli = Cli::from_arg_matches(&matches)?;
    let is_command = |argument: &OsString| argument.to_str().is_some_and(Command::has_subcommand);
    let command_at = arguments.iter().skip(1).position(is_command);
    let before = command_at.and_then(|index| Cli::try_parse_from(&arguments[..=index]).ok());
    if let Some(before) = before.filter(|before| before.global.mods != cli.global.mods) {
        cli.global.mods.splice(..0, before.global.mods);
    }
    Ok(cli)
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
            parse(arguments).unwrap().global.mods,
            ["a", "b", "c"].map(std::path::PathBuf::from)
        );
    }
}
