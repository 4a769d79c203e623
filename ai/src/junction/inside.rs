//! Keeping clear of earlier claims on the way through.

use giveway_roads::{Conflict, ConflictKind, LaneId, Movement, Turn};

use super::gaps::is_yet_to_clear;
use crate::driver::{Claim, Driver, Moment, Pace, STANDING_GAP_M};
use crate::traffic::{Crosser, Street};

/// A driver leaves braking this late for a vehicle that will be gone in time.
const LATE_BRAKING_MPS2: f32 = 4.5;

impl Driver {
    pub(super) fn keep_clear_of_crossers(
        &mut self,
        index: usize,
        turn: &Turn,
        claim: Claim,
        pace: &Pace,
        street: &Street,
        moment: &Moment,
    ) {
        let leg = &self.itinerary.legs[index];
        let (lane, front_m) = (leg.lane, self.front_m - leg.start_m);

        let is_u_turn = |lane: LaneId| {
            moment.atlas.network()[lane]
                .turn()
                .is_some_and(|turn| turn.movement == Movement::UTurn)
        };
        for crosser in street.crossers(turn.junction) {
            if crosser.user == self.user || crosser.turn == lane {
                continue;
            }

            for conflict in turn
                .conflicts
                .iter()
                .filter(|conflict| conflict.other == crosser.turn)
            {
                match conflict.kind {
                    // A U-turn swings out, and then comes back across the paths that it left.
                    ConflictKind::Diverge
                        if crosser.order < claim.order
                            && is_u_turn(crosser.turn)
                            && front_m < 0.5
                            && crosser.front_m > front_m =>
                    {
                        if crosser.tail_m() < conflict.theirs_m.end {
                            self.outlook.stop_before(-front_m, pace);
                        }
                    }
                    ConflictKind::Diverge => {
                        self.follow_until_parted(crosser, conflict, front_m, pace)
                    }
                    _ if crosser.order > claim.order || !is_yet_to_clear(crosser, conflict) => {}
                    ConflictKind::Cross => self.wait_for(crosser, conflict, front_m, pace),
                    ConflictKind::Merge => {
                        let lead_m =
                            moment.atlas[lane].length_m - moment.atlas[crosser.turn].length_m;
                        self.fall_in_behind(
                            crosser,
                            crosser.tail_m() + lead_m - front_m,
                            conflict.own_m.start - front_m,
                            pace,
                        );
                    }
                }
            }
        }
    }

    fn follow_until_parted(
        &mut self,
        crosser: &Crosser,
        conflict: &Conflict,
        front_m: f32,
        pace: &Pace,
    ) {
        let swing_m = if crosser.swings_wide || self.size.length_m > 6.0 {
            6.0
        } else {
            0.0
        };
        if crosser.front_m > front_m.max(0.0) && crosser.tail_m() < conflict.theirs_m.end + swing_m
        {
            let gap_m = crosser.tail_m() - front_m;
            self.outlook.allow(pace.follow(gap_m, crosser.speed_mps));
            self.outlook.clear_m = self.outlook.clear_m.min(gap_m - 0.3);
        }
    }

    fn wait_for(&mut self, crosser: &Crosser, conflict: &Conflict, front_m: f32, pace: &Pace) {
        let distance_m = conflict.own_m.start - front_m;
        if distance_m < -0.5 {
            return;
        }
        let gone_s = (conflict.theirs_m.end - crosser.tail_m()) / crosser.speed_mps.max(0.1);
        if gone_s * self.speed_mps < distance_m {
            self.outlook
                .allow(pace.stop_in_braking(distance_m - 0.5, LATE_BRAKING_MPS2));
            self.outlook.clear_m = self.outlook.clear_m.min(distance_m - 0.05);
        } else {
            self.outlook.stop_before(distance_m, pace);
        }
    }

    /// Follows a vehicle that will join the same lane first, as if both were on it already.
    fn fall_in_behind(&mut self, crosser: &Crosser, gap_m: f32, to_conflict_m: f32, pace: &Pace) {
        if gap_m < STANDING_GAP_M && to_conflict_m > -0.5 {
            self.outlook.stop_before(to_conflict_m, pace);
            return;
        }
        let following_mps2 = pace.follow(gap_m, crosser.speed_mps);
        let waiting_mps2 = if to_conflict_m > 1.0 {
            pace.stop_in(to_conflict_m - 1.0)
        } else {
            f32::MIN
        };
        self.outlook.allow(following_mps2.max(waiting_mps2));
    }
}
