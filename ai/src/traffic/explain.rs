//! One line on what a driver is doing and why, for finding out where and why a town jams.

use std::fmt::Write;

use giveway_sim::UserId;

use super::state::Traffic;
use crate::driver::Leg;

/// A driver who has waited this long is explained in more detail.
const LONG_WAIT_S: f32 = 60.0;

impl Traffic {
    /// Describes a driver for a person to read. The wording may change in any release.
    pub fn explain(&self, user: UserId) -> Option<String> {
        let driver = self.roster.driver_of(user)?;
        let (network, outlook) = (self.atlas.network(), &driver.outlook);
        let at = driver.pose(network).position;
        let mut text = format!(
            "#{} {:?} {:.1} m, {}, at {:.1},{:.1},{:.1}: {:?}, {:.1} m/s, {:+.1} m/s², held up {:.0} s",
            user.serial(),
            driver.class,
            driver.size.length_m,
            driver.temperament.id,
            at.x,
            at.y,
            at.z,
            driver.chosen.manoeuvre,
            driver.speed_mps,
            outlook.acceleration_mps2,
            driver.held_up_s,
        );
        let left_m = driver.shift.left_at(driver.front_m) + driver.strayed_m;
        if left_m.abs() > 0.05 {
            let _ = write!(text, ", {left_m:.1} m left");
        }
        if let Some(leader) = outlook.leader {
            let (serial, presence) = (leader.body.user.serial(), leader.body.presence);
            let _ = write!(
                text,
                ", {:.1} m behind #{serial} ({presence:?})",
                leader.gap_m
            );
        }
        let _ = write!(text, "; ahead");
        for leg in driver
            .itinerary
            .legs
            .iter()
            .take(driver.itinerary.current + 5)
        {
            let end_m = leg.end_m - driver.front_m;
            let _ = match network[leg.lane].turn() {
                None => write!(text, " | lane {} to {end_m:.1}", leg.lane.0),
                Some(turn) => write!(
                    text,
                    " | turn {} j{} {:?} {:?} to {end_m:.1}",
                    leg.lane.0, turn.junction.0, turn.movement, turn.control
                ),
            };
            let _ = match (leg.claim, leg.hold) {
                (Some(claim), _) if claim.reach_m.is_finite() => {
                    write!(text, " WAITS INSIDE {}", claim.order)
                }
                (Some(claim), _) if claim.is_booking => write!(text, " booking {}", claim.order),
                (Some(claim), _) => write!(text, " claim {}", claim.order),
                (None, Some(hold)) => write!(text, " HOLD {hold:?}"),
                (None, None) => Ok(()),
            };
            if driver.held_up_s > LONG_WAIT_S {
                self.explain_company(leg, &mut text);
            }
        }
        let _ = write!(text, " | {:?}", driver.itinerary.end);
        Some(text)
    }

    /// Who else is in a leg's junction, and on its crossings.
    fn explain_company(&self, leg: &Leg, text: &mut String) {
        let junction = leg.facts.junction.into_iter();
        for crosser in junction.flat_map(|junction| self.street.crossers(junction)) {
            let (serial, turn) = (crosser.user.serial(), crosser.turn.0);
            let _ = write!(text, ", #{serial} at {:.1} on {turn}", crosser.front_m);
        }
        for (crossing, at_m) in &self.atlas.details(leg.lane).crossings {
            let usage = self.street.crossings[crossing.index()];
            let _ = write!(text, ", crossing at {:.1} {usage:?}", at_m.start);
        }
    }
}
