//! `giveway.com`, which runs the `giveway.exe` beside it and waits.
//!
//! A Windows program either opens a console when it is double-clicked, or is not waited for by a terminal. So the
//! game is of the second kind and this is of the first: given the word `giveway`, a terminal prefers a `.com`.

use std::env::{args_os, current_exe};
use std::process::{Command, exit};

fn main() {
    let ended = current_exe().and_then(|own| {
        Command::new(own.with_file_name("giveway.exe"))
            .args(args_os().skip(1))
            .status()
    });
    match ended {
        Ok(status) => exit(status.code().unwrap_or(1)),
        Err(cause) => {
            eprintln!("error: cannot run giveway.exe, which must be in the same folder: {cause}");
            exit(2)
        }
    }
}
