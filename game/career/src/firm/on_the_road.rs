//! Puts the firm's drivers among the traffic round the player.

use giveway_sim::Livery;

use super::colleagues::Colleague;
use crate::{Applicant, CareerNews, Office};

/// One who has gone further off than this is looked for afresh.
const LOST_M: f32 = 600.0;
const MET_M: f32 = 35.0;
/// So long passes between one's leaving and their next coming by.
const AWAY_S: f64 = 120.0;

impl Office<'_, '_> {
    /// The firm's drivers who are in the traffic, each with where they are.
    pub fn colleagues(&self) -> impl Iterator<Item = (&Applicant, bevy::math::Vec3)> {
        self.place.colleagues.0.iter().filter_map(|it| {
            let applicant = self.employee(&it.id)?.applicant(self.terms())?;
            Some((applicant, self.users.get(it.user?)?.pose.position))
        })
    }

    pub(crate) fn send_out_the_staff(&mut self) {
        let (here, now_s) = (self.user().pose.position, self.clock.time_s());
        let mut known = std::mem::take(&mut self.place.colleagues.0);
        for employee in self.career.firm.staff.clone() {
            let at_work = self
                .at_work_in(&employee)
                .filter(|_| employee.town == self.career.town);
            let Some((car, habit)) = at_work.cloned().zip(self.habit_of(&employee).cloned()) else {
                continue;
            };
            let own = known.iter().position(|it| it.id == employee.id);
            let fresh = |due_s| Colleague {
                id: employee.id.clone(),
                user: None,
                due_s,
                was_met: false,
            };
            let mut it = own.map_or(fresh(now_s), |own| known.swap_remove(own));
            let away_m = it.user.map(|id| {
                self.users
                    .get(id)
                    .map_or(f32::MAX, |user| user.pose.position.distance(here))
            });
            match away_m {
                Some(LOST_M..) => {
                    known.push(std::mem::replace(&mut it, fresh(now_s + AWAY_S)));
                }
                Some(..MET_M) if !std::mem::replace(&mut it.was_met, true) => {
                    self.career.statistics.meet("event", "colleague");
                    self.news.send(CareerNews::Met(employee.id.clone()));
                }
                None if now_s >= it.due_s => {
                    it.user = (self.traffic).recast(
                        &car.model,
                        &habit.id,
                        here,
                        &self.users,
                        &self.fleet,
                    );
                    if let Some(user) = it.user.and_then(|id| self.users.get_mut(id)) {
                        (user.livery, user.paint) = (Livery::Firm, car.coat.paint);
                        user.particulars.plate = car.coat.plate.unwrap_or(user.particulars.plate);
                    }
                }
                _ => {}
            }
            self.place.colleagues.0.push(it);
        }
        for gone in known.into_iter().filter_map(|it| it.user) {
            if let Some(user) = self.users.get_mut(gone) {
                user.livery = Livery::Private;
            }
        }
    }
}
