//! The values of every fact at one step.

use crate::vocabulary::{EVENTS, FACTS, Fact, Sources, Value};

/// One number for each fact, then two for each of a program's memories and one for each probe.
#[derive(Clone, Debug)]
pub(crate) struct Frame(pub(super) Vec<f32>);

impl Frame {
    /// A frame in which everything is absent.
    pub(super) fn new(slots: usize) -> Self {
        Self(vec![f32::NAN; FACTS.len() + slots])
    }

    pub fn set(&mut self, fact: Fact, value: impl Value) {
        self.0[fact as usize] = value.number();
    }

    pub fn get(&self, fact: Fact) -> f32 {
        self.0[fact as usize]
    }

    pub fn is(&self, fact: Fact) -> bool {
        self.get(fact) > 0.0
    }

    /// Lowers every event. Their fields keep their values until the next of their kind.
    pub fn start_step(&mut self) {
        EVENTS.iter().for_each(|event| self.set(*event, false));
    }

    /// Makes absent whatever depends on a source that is not `known`.
    pub fn forget_all_but(&mut self, known: Sources) {
        if known != Sources::ALL {
            let unknown = FACTS.iter().filter(|info| !known.has(info.source));
            unknown.for_each(|info| self.set(info.fact, f32::NAN));
        }
    }

    /// Makes the facts from `first` to `last` in the vocabulary absent.
    pub fn clear(&mut self, first: Fact, last: Fact) {
        self.0[first as usize..=last as usize].fill(f32::NAN);
    }
}
