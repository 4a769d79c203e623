//! Deciding: a pure function from a driver and the street round it to what it means to do.

mod backing;
mod decision;
mod follow;
mod intent;
mod junction;
mod kerb;
mod lane_change;
mod passing;
mod road;
mod school_bus;
mod situation;
#[cfg(test)]
mod tests;

pub(crate) use backing::has_to_back_off;
pub(crate) use decision::{coast, decide};
pub(crate) use intent::{Intent, Request};
pub(crate) use junction::{Room, plea_at};
pub(crate) use lane_change::{room_to_change_m, slot};
pub(crate) use passing::plan_pass;
pub(crate) use situation::Situation;
