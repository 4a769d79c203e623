//! Who among the road users is ours, and in what part.

use giveway_sim::UserId;

use crate::driver::Driver;

/// A place for one driver after another. Each has a thinker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Driver(Seat),
    /// On foot or parked, and out of the traffic's way unless it says otherwise.
    Bystander,
}

#[derive(Default)]
pub(crate) struct Roster {
    seats: Vec<Option<Driver>>,
    free: Vec<Seat>,
    /// Seats from this one on have no thinker yet.
    first_new: u32,
    /// By user slot.
    roles: Vec<Option<(UserId, Role)>>,
}

impl Roster {
    pub fn seat(&mut self, driver: Driver) -> &mut Driver {
        let seat = self.free.pop().unwrap_or_else(|| {
            self.seats.push(None);
            Seat(self.seats.len() as u32 - 1)
        });
        self.assign(driver.user, Role::Driver(seat));
        self.seats[seat.0 as usize].insert(driver)
    }

    pub fn assign(&mut self, user: UserId, role: Role) {
        if self.roles.len() <= user.slot() {
            self.roles.resize(user.slot() + 1, None);
        }
        self.roles[user.slot()] = Some((user, role));
    }

    /// Makes a road user none of ours, and returns its driver if it had one.
    pub fn release(&mut self, user: UserId) -> Option<Driver> {
        let role = self.role(user)?;
        self.roles[user.slot()] = None;
        let Role::Driver(seat) = role else {
            return None;
        };
        self.free.push(seat);
        self.seats[seat.0 as usize].take()
    }

    pub fn role(&self, user: UserId) -> Option<Role> {
        self.roles
            .get(user.slot())?
            .filter(|(known, _)| *known == user)
            .map(|(_, role)| role)
    }

    pub fn driver(&self, seat: Seat) -> Option<&Driver> {
        self.seats[seat.0 as usize].as_ref()
    }

    pub fn driver_mut(&mut self, seat: Seat) -> Option<&mut Driver> {
        self.seats[seat.0 as usize].as_mut()
    }

    pub fn driver_of(&self, user: UserId) -> Option<&Driver> {
        let Role::Driver(seat) = self.role(user)? else {
            return None;
        };
        self.driver(seat)
    }

    pub fn driver_of_mut(&mut self, user: UserId) -> Option<&mut Driver> {
        let Role::Driver(seat) = self.role(user)? else {
            return None;
        };
        self.driver_mut(seat)
    }

    /// Every seat, taken or not.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seats.len() as u32).map(Seat)
    }

    pub fn drivers(&self) -> impl Iterator<Item = &Driver> {
        self.seats.iter().flatten()
    }

    pub fn drivers_mut(&mut self) -> impl Iterator<Item = &mut Driver> {
        self.seats.iter_mut().flatten()
    }

    pub fn count(&self) -> usize {
        self.seats.len() - self.free.len()
    }

    /// The seats made since this was last asked.
    pub fn take_new_seats(&mut self) -> impl Iterator<Item = Seat> + use<> {
        let count = self.seats.len() as u32;
        (std::mem::replace(&mut self.first_new, count)..count).map(Seat)
    }
}
