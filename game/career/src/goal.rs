//! The one thing that is best done next.

use giveway_drive::Money;
use giveway_rules::Standing;
use giveway_school::LicenceClass;

use crate::{Cover, Office};

/// With less in the tank than this, it is time to fill up.
pub(crate) const LOW_FUEL: f32 = 0.15;
pub(crate) const TIRED: f32 = 0.85;

/// What is best done next, when there is no job in hand.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// The driver is under arrest.
    AwaitRelease,
    /// The vehicle has been seized.
    Reclaim,
    /// The driver may not drive for now.
    SitOut,
    /// The vehicle can go no further.
    Tow,
    /// The licence does not cover this vehicle or its gearbox.
    ChangeVehicle,
    /// The vehicle is not insured.
    Insure,
    /// The vehicle is not fit for work.
    Repair,
    /// The tank is low.
    Refuel,
    /// The driver is tired.
    Rest,
    /// A fine is due, and can be paid.
    PayFines,
    /// The licence has to be earned again.
    Requalify,
    /// The next milestone, with how much of it has been done and how much it takes.
    Milestone(String, u32, u32),
    /// Every milestone has been reached.
    Enjoy,
}

impl Office<'_, '_> {
    /// Whatever is most pressing, or else the next milestone.
    pub fn goal(&self) -> Goal {
        let (kept, owed) = (self.career.garage.driven(), self.fines_owed());
        let must_wait = matches!(self.standing(), Standing::Banned(day) | Standing::Withdrawn(day) if day > self.day());
        let pressing = [
            (self.dossier.is_in_custody(), Goal::AwaitRelease),
            (self.file(kept).impounded_until_day.is_some(), Goal::Reclaim),
            (must_wait, Goal::SitOut),
            (self.is_stranded(), Goal::Tow),
            (
                matches!(self.standing(), Standing::Withdrawn(_)),
                Goal::Requalify,
            ),
            (
                self.progress.holds(LicenceClass::Car)
                    && self
                        .sheet(&kept.model)
                        .is_some_and(|sheet| !self.may_drive(sheet)),
                Goal::ChangeVehicle,
            ),
            (
                kept.is_owned() && self.career.cover == Cover::Uninsured,
                Goal::Insure,
            ),
            (
                !kept.is_fit_for_work() || kept.damage.broken_lamps.contains(&true),
                Goal::Repair,
            ),
            (kept.fuel_share < LOW_FUEL, Goal::Refuel),
            (self.career.fatigue > TIRED, Goal::Rest),
            (owed > Money(0) && owed <= self.balance(), Goal::PayFines),
        ];
        let milestone = || {
            let next = self.milestones_ahead().next()?;
            let (done, needed) = self.count(next.needs);
            Some(Goal::Milestone(next.id.clone(), done, needed))
        };
        pressing
            .into_iter()
            .find_map(|(applies, goal)| applies.then_some(goal))
            .or_else(milestone)
            .unwrap_or(Goal::Enjoy)
    }

    /// Whether the vehicle is out of fuel or wrecked, and not where that can be put right.
    pub(crate) fn is_stranded(&self) -> bool {
        /// Past this it is no longer worth limping to a garage.
        const WRECKED_BODYWORK: f32 = 0.6;
        let kept = self.career.garage.driven();
        (kept.fuel_share <= 0.0 || kept.damage.bodywork > WRECKED_BODYWORK)
            && !self.is_at(self.tow_goal())
    }
}
