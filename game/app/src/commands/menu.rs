//! `giveway` with no command.

use std::process::ExitCode;

use giveway_assets::Result;

use crate::Context;

pub(crate) fn run(context: &Context) -> Result<ExitCode> {
    super::list::run(super::list::Args {}, context)
}
