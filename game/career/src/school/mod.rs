//! The driving school: lessons, the practical test, and what a pupil has achieved.

mod progress;

pub use progress::{LicenceClass, Progress};
