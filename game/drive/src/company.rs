//! Who and what is in the player's vehicle.

use bevy::prelude::*;

/// What is to be seen aboard. It decides nothing: the vehicle's payload does.
#[derive(Resource, Clone, Debug, Default)]
pub struct Company {
    /// A number for each passenger, from which their looks follow.
    pub passengers: Vec<u32>,
    /// The pupil at the wheel, while the player sits beside them.
    pub pupil: Option<u32>,
    /// The number of the client who is walking to it or away from it, and who they are on the road.
    pub afoot: Option<(u32, giveway_sim::UserId)>,
    /// The load.
    pub cargo: Option<Cargo>,
}

/// A load, as it lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cargo {
    /// How many pieces are left.
    pub pieces: u8,
    /// How far it has slid, forwards and to the left.
    pub slid_m: Vec2,
    /// From 0 when whole to 1.
    pub damage: f32,
}
