//! The vehicle sheets that a world's road users refer to.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_vehicle::VehicleSheet;

/// The sheets that [`RoadUser::model`](crate::RoadUser::model) indexes. It only grows, so an index stays good.
#[derive(Resource, Clone, Debug, Default)]
pub struct Fleet(Vec<Arc<VehicleSheet>>);

impl Fleet {
    /// The model number of a sheet, which is added if it is new.
    pub fn add(&mut self, sheet: &Arc<VehicleSheet>) -> u16 {
        let same = |known: &Arc<VehicleSheet>| Arc::ptr_eq(known, sheet) || known == sheet;
        let index = self.0.iter().position(same).unwrap_or_else(|| {
            self.0.push(sheet.clone());
            self.0.len() - 1
        });
        index as u16
    }

    /// The sheet of a model that [`Self::add`] numbered.
    pub fn sheet(&self, model: u16) -> &Arc<VehicleSheet> {
        &self.0[usize::from(model)]
    }
}
