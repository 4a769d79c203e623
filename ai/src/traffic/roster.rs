//! Who among the road users is ours, and in what part.

use giveway_roads::UserClass;
use giveway_sim::UserId;

use super::sight::Sight;
use crate::driver::Driver;
use crate::street::Street;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Driver,
    /// On foot or parked, and out of the traffic's way unless it says otherwise.
    Bystander,
}

/// An autopilot in a vehicle that is none of ours. To the traffic it is an outsider, and it has only what it sees to go by.
pub(crate) struct Guest {
    pub driver: Driver,
    pub street: Street,
    pub sight: Sight,
}

/// The first two lists are by user slot, so that drivers and their road users can be dealt out to threads alike.
#[derive(Default)]
pub(crate) struct Roster {
    roles: Vec<Option<(UserId, Role)>>,
    pub(super) seats: Vec<Option<Driver>>,
    /// How many of the drivers are in motor vehicles, and how many on bicycles.
    pub(super) counts: [u32; 2],
    pub(super) guests: Vec<Guest>,
}

impl Roster {
    pub fn seat(&mut self, driver: Driver) -> &mut Driver {
        let slot = driver.user.slot();
        self.assign(driver.user, Role::Driver);
        if self.seats.len() <= slot {
            self.seats.resize_with(slot + 1, || None);
        }
        self.counts[usize::from(driver.class == UserClass::Bicycle)] += 1;
        self.seats[slot].insert(driver)
    }

    /// Gives a road user a part, in place of any that its slot had.
    pub fn assign(&mut self, user: UserId, role: Role) {
        if self.roles.len() <= user.slot() {
            self.roles.resize(user.slot() + 1, None);
        }
        if let Some((before, _)) = self.roles[user.slot()] {
            self.release(before);
        }
        self.roles[user.slot()] = Some((user, role));
    }

    /// Makes a road user none of ours.
    pub fn release(&mut self, user: UserId) {
        self.guests.retain(|guest| guest.driver.user != user);
        let Some(role) = self.role(user) else { return };
        self.roles[user.slot()] = None;
        if role == Role::Driver
            && let Some(driver) = self.seats[user.slot()].take()
        {
            self.counts[usize::from(driver.class == UserClass::Bicycle)] -= 1;
        }
    }

    pub fn role(&self, user: UserId) -> Option<Role> {
        let (known, role) = (*self.roles.get(user.slot())?)?;
        (known == user).then_some(role)
    }

    /// Whoever drives a road user, be it one of ours or a guest.
    pub fn driver_of(&self, user: UserId) -> Option<&Driver> {
        let seated = self.seats.get(user.slot()).into_iter().flatten();
        (seated.chain(self.guests.iter().map(|guest| &guest.driver)))
            .find(|driver| driver.user == user)
    }

    pub fn driver_of_mut(&mut self, user: UserId) -> Option<&mut Driver> {
        let seated = self.seats.get_mut(user.slot()).into_iter().flatten();
        (seated.chain(self.guests.iter_mut().map(|guest| &mut guest.driver)))
            .find(|driver| driver.user == user)
    }

    /// A driver, and the street as it knows it: `shared`, unless it is a guest.
    pub fn with_street<'a>(
        &'a mut self,
        user: UserId,
        shared: &'a Street,
    ) -> Option<(&'a mut Driver, &'a Street)> {
        match self
            .guests
            .iter()
            .position(|guest| guest.driver.user == user)
        {
            Some(index) => self
                .guests
                .get_mut(index)
                .map(|guest| (&mut guest.driver, &guest.street)),
            None => self.driver_of_mut(user).map(|driver| (driver, shared)),
        }
    }

    /// The street as a guest sees it.
    pub fn seen_by(&self, user: UserId) -> Option<&Street> {
        (self.guests.iter()).find_map(|guest| (guest.driver.user == user).then_some(&guest.street))
    }

    /// Ours, without the guests.
    pub fn drivers(&self) -> impl Iterator<Item = &Driver> {
        self.seats.iter().flatten()
    }
}
