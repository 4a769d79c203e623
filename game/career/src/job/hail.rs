//! People who hail from the kerb.

use giveway_roads::LaneSpot;

use crate::{CareerNews, Office};

const HAIL_EVERY_S: f64 = 75.0;
const HAIL_AHEAD_M: std::ops::Range<f32> = 70.0..160.0;
/// A hail is given up once the driver is this far off.
const HAIL_LOST_M: f32 = 220.0;

impl Office<'_, '_> {
    /// The fare who is waving from the kerb.
    pub fn hail(&self) -> Option<&super::Offer> {
        self.place.board.hail.as_ref()
    }

    /// Now and then someone ahead of an idle taxi waves, and gets in if it pulls up.
    pub(super) fn ply_for_hire(&mut self) {
        if let Some((id, call)) = self.hail().map(|hail| (hail.id, hail.calls[0].clone())) {
            let work = self.hail().and_then(|hail| self.terms().work(&hail.work));
            if self.is_standing()
                && work.is_some_and(|work| self.berth_for(&call, work).is_ok())
                && self.may_take(id).is_ok()
            {
                self.take(id);
            } else if call.position.truncate().distance(self.position()) > HAIL_LOST_M {
                self.place.board.hail = None;
            }
        } else if self.clock.time_s() >= self.place.board.next_hail_s && !self.is_standing() {
            let terms = self.place.terms.clone();
            let Some(work) = terms
                .work
                .iter()
                .find(|work| work.hailed && self.is_on_offer(work))
            else {
                return;
            };
            let Some(kerb) = self.kerb_ahead() else {
                return;
            };
            self.place.board.next_hail_s = self.clock.time_s() + HAIL_EVERY_S;
            self.place.board.hail = self.draw_offer(work, Some(kerb));
            if self
                .hail()
                .is_some_and(|hail| self.may_take(hail.id).is_ok())
            {
                self.news.send(CareerNews::Hailed);
            } else {
                self.place.board.hail = None;
            }
        }
    }

    /// A place further along the driver's own lane, at which they could still pull up gently.
    pub(super) fn kerb_ahead(&self) -> Option<LaneSpot> {
        let (user, network) = (self.user(), &self.town.network);
        let at = user
            .on_lane
            .filter(|at| network[at.lane].length_m() - at.along_m > HAIL_AHEAD_M.start + 30.0)
            .filter(|at| self.traffic.is_for_stopping(at.lane))?;
        let kerb =
            self.traffic
                .kerb_on(at.lane, at.along_m + HAIL_AHEAD_M.end, user.size.length_m)?;
        (kerb.along_m - at.along_m > HAIL_AHEAD_M.start.max(user.speed_mps.powi(2) / 3.0))
            .then_some(kerb)
    }
}
