//! The vehicle that is being observed.

use giveway_roads::Network;
use giveway_sim::{RoadUser, UserId};
use glam::Vec2;

use super::scene::Scene;
use crate::vocabulary::Hand;

/// The vehicle that is being observed, at this step.
pub(super) struct Subject<'a> {
    pub id: UserId,
    pub user: &'a RoadUser,
    pub scene: &'a Scene<'a>,
    pub network: &'a Network,
    pub middle: Vec2,
    pub direction: Vec2,
    pub front: Vec2,
    pub previous_middle: Vec2,
    pub previous_direction: Vec2,
    pub step_m: f32,
    pub half_length_m: f32,
    pub half_width_m: f32,
    pub indicator: Hand,
}

impl Subject<'_> {
    /// A leftward offset, measured towards the offside.
    pub fn to_offside(&self, left_m: f32) -> f32 {
        -left_m * self.network.code.driving_side.leftward()
    }

    /// The side that a leftward offset or angle points to.
    pub fn hand_towards(&self, left: f32) -> Hand {
        if left * self.network.code.driving_side.leftward() > 0.0 {
            Hand::Kerbside
        } else {
            Hand::Offside
        }
    }
}

pub(super) fn indicator(user: &RoadUser, network: &Network) -> Hand {
    match user.lamps.indicator {
        None => Hand::Neither,
        Some(side) if side == network.code.driving_side => Hand::Kerbside,
        Some(_) => Hand::Offside,
    }
}
