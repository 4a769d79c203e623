//! Trying a vehicle before buying it.

use giveway_drive::Purpose;
use giveway_roads::PlaceKind;
use giveway_school::LicenceClass;

use super::{Refusal, require};
use crate::{CareerNews, Deed, KeptCar, ListingId, Office, Tenure};

impl Office<'_, '_> {
    /// How long the test drive has left, if one is under way.
    pub fn test_drive_left_s(&self) -> Option<f32> {
        Some((self.place.test_drive? - self.clock.time_s()).max(0.0) as f32)
    }

    pub(super) fn may_test_drive(&self, id: ListingId) -> Result<(), Refusal> {
        self.require_free()?;
        let listing = self.listing(id).ok_or(Refusal::Unavailable)?;
        let sheet = self.sheet(&listing.car.model).ok_or(Refusal::Unavailable)?;
        require(
            self.is_licensed() && self.may_drive(sheet),
            Refusal::Unlicensed(LicenceClass::for_vehicle(sheet)),
        )?;
        self.require_at(PlaceKind::Dealer)
    }

    pub(super) fn begin_test_drive(&mut self, id: ListingId) {
        let Some(listing) = self.listing(id) else {
            return;
        };
        self.career.garage.add(KeptCar {
            tenure: Tenure::Borrowed,
            ..listing.car
        });
        self.career.statistics.count(Deed::TestDrive);
        self.career.statistics.meet("event", "test-drive");
        self.place.returns_to = self.way_back();
        self.place.test_drive =
            Some(self.clock.time_s() + f64::from(self.terms().dealer.test_drive_s));
        self.sat_nav.clear();
    }

    /// Ends one whose time is up, once the vehicle has slowed down.
    pub(crate) fn time_the_test_drive(&mut self) {
        if self.test_drive_left_s() == Some(0.0)
            && self.car().speed_mps().abs() < 3.0
            && !self.is_wanted()
        {
            self.end_test_drive();
        }
    }

    pub(super) fn end_test_drive(&mut self) {
        if self.place.test_drive.take().is_some() {
            self.book(Purpose::Repairs, -self.repair_bill());
            self.hand_back_and_return();
            self.news.send(CareerNews::Arrived(PlaceKind::Dealer));
        }
    }
}
