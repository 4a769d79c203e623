//! The examples that rules carry.

#[expect(
    dead_code,
    reason = "examples are read and checked, but not yet played"
)]
mod format;

pub(crate) use format::Example;
