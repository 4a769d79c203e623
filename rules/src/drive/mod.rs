//! Judges a recorded drive, laid over a town.
//!
//! `read` turns a file into samples, and `timeline` puts them in order as trips. `recover` makes
//! each trip a `track`: its motion, and how far that can be trusted. `follow` finds its lanes, and
//! `replay` shows it to the law.

mod calendar;
mod coverage;
mod follow;
mod log;
mod quantile;
mod read;
mod recorded;
mod recover;
mod remarks;
mod replay;
#[cfg(test)]
mod tests;
mod timeline;
mod track;

pub use coverage::{Coverage, Omission, Omitted};
pub use read::read_route;
pub use recorded::Drive;
pub use replay::{DriveSetup, Unjudged, Verdict, judge_drive};
