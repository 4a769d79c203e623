//! A built town: what every later layer reads.

use crate::Network;

/// A town, built under one road code.
#[derive(Debug)]
pub struct Town {
    /// Its name, as its author wrote it.
    pub name: String,
    /// Its roads.
    pub network: Network,
    /// What the builder did not understand or had to repair.
    pub warnings: Vec<String>,
}
