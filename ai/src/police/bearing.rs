//! Where a police car is, from the suspect's seat.

use giveway_sim::RoadUser;

pub(super) const BOXING_M: f32 = 70.0;

#[derive(Clone, Copy)]
pub(super) struct Bearing {
    pub distance_m: f32,
    ahead_m: f32,
    aside_m: f32,
    /// 1 if it faces the same way, and -1 if the other.
    facing: f32,
    /// Whether its own nose points towards the suspect.
    pub is_heading_for: bool,
}

impl Bearing {
    pub fn of(suspect: &RoadUser, car: &RoadUser) -> Self {
        let (apart, way) = (
            car.pose.position - suspect.pose.position,
            suspect.pose.direction(),
        );
        Self {
            distance_m: apart.length(),
            ahead_m: way.dot(apart.truncate()),
            aside_m: way.perp_dot(apart.truncate()).abs(),
            facing: way.dot(car.pose.direction()),
            is_heading_for: car.pose.forward.dot(apart) < 0.0,
        }
    }

    pub fn goes_its_way(self) -> bool {
        self.facing > 0.3 && self.aside_m < 10.0 + 0.4 * self.distance_m
    }

    pub fn is_behind(self) -> bool {
        self.ahead_m < 0.0 && self.is_heading_for && self.facing > -0.3
    }

    /// Whether the two have met, and are going apart.
    pub fn has_left_it_behind(self) -> bool {
        !self.is_heading_for && self.facing < -0.5 && self.ahead_m < 0.0
    }

    /// On the suspect's road, and still to be passed.
    pub fn is_in_front(self) -> bool {
        // One that goes the same way only has to wait, however far ahead it is.
        let reach_m = if self.facing > 0.0 {
            3.0 * BOXING_M
        } else {
            BOXING_M
        };
        self.ahead_m > 0.0
            && self.distance_m < reach_m
            && self.aside_m < 6.0 + 0.1 * self.ahead_m
            && self.facing.abs() > 0.8
    }
}
