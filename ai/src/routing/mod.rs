//! Changes of route. Each takes a search, so none is made while drivers decide.

mod call;
mod closures;
mod detours;
mod guided;

pub(crate) use call::call_at;
pub(crate) use closures::{go_round_closure, is_closing};
pub(crate) use detours::{
    carry_on, find_another_way, is_too_late_to_turn, reroute, waits_to_be_let_over,
};
pub(crate) use guided::head_for;
