//! The language of conditions: parsed and unit-checked at load, evaluated at constant cost.
//!
//! There are no loops and nothing can be called but the listed functions. The operators that look
//! back in time each keep two numbers, however long the drive.

mod compile;
mod frame;
mod functions;
mod parse;
mod program;
#[cfg(test)]
mod tests;
mod token;
mod units;

use std::ops::Range;

pub(crate) use compile::{Compiled, Compiler, Condition};
pub(crate) use frame::Frame;
pub(crate) use functions::FUNCTIONS;
pub(crate) use program::{Expr, Probe, Program};
pub(crate) use units::{Dimension, Type, UNITS, Unit};

/// What is wrong with some bytes of one expression.
#[derive(Clone, Debug, PartialEq)]
struct Mistake {
    span: Range<usize>,
    message: String,
}

impl Mistake {
    fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self {
            span,
            message: message.into(),
        }
    }

    fn suggesting<S: AsRef<str>>(
        mut self,
        wrong: &str,
        candidates: impl IntoIterator<Item = S>,
    ) -> Self {
        if let Some(nearest) = giveway_assets::nearest_name(wrong, candidates) {
            self.message = format!("{}; did you mean `{nearest}`?", self.message);
        }
        self
    }
}
