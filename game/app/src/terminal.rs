//! Everything that the program prints. Names come from other people's files, so none may steer the terminal.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use giveway_assets::{Problem, Result};

/// Writes a line of the result.
pub(crate) fn print(line: impl Display) -> Result<()> {
    let mut stdout = io::stdout().lock();
    printed(writeln!(stdout, "{}", as_plain_text(line)).and_then(|()| stdout.flush()))
}

/// A reader that has gone, as in `giveway list | head -1`, is no failure. A full disk is.
pub(crate) fn printed(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Problem::new(format!("cannot write to standard output: {cause}")).into())
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error.
pub(crate) fn tell(line: impl Display) {
    // With nowhere left to write, there is nobody to tell.
    let _ = writeln!(io::stderr(), "{}", as_plain_text(line));
}

/// Says why the program ends. After a double click on Windows there is no standard error, so it says it in a box.
pub(crate) fn tell_of_failure(line: impl Display) {
    tell(&line);
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Give Way")
            .set_description(as_plain_text(line))
            .show();
    }
}

/// Joins the terminal that the program was started from, if any. A stream that was redirected stays so.
#[cfg(windows)]
#[allow(unsafe_code)]
pub(crate) fn attach() {
    use windows_sys::Win32::System::Console::*;
    // SAFETY: these take no memory of ours, and the handles are only given back as they were found.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
        let given = streams.map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(stream, handle);
        }
    }
}

/// Spells out control characters as JSON does, so that JSON stays what it was.
fn as_plain_text(line: impl Display) -> String {
    let mut plain = String::new();
    for letter in line.to_string().chars() {
        if letter.is_control() && !['\n', '\t'].contains(&letter) {
            plain += &format!("\\u{:04x}", u32::from(letter));
        } else {
            plain.push(letter);
        }
    }
    plain
}
