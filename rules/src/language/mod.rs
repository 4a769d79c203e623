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

/// Compiles an expression with no pack round it, and takes it through one step.
#[cfg(any(test, feature = "fuzzing"))]
pub fn evaluate_once(text: &str) -> giveway_assets::Result<f32> {
    let written = giveway_assets::Document::parse("rule.ron", format!("{text:?}"))
        .and_then(|document| document.read());
    let definitions = Default::default();
    let mut compiler = Compiler::new(&definitions, vec![Probe::Zone("school".to_owned())]);
    let compiled = compiler.expression(&written.unwrap_or_else(|_| text.to_owned().into()));
    let (program, problems) = compiler.finish();
    problems.into_result(())?;
    let mut frame = program.new_frame();
    program.advance(&mut frame, 0.1, 1.0);
    Ok(program.value(compiled.expect("a refusal gives its reason").expr, &frame))
}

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
