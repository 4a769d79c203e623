//! Pulling out on someone who has priority: near enough to make them brake, and no nearer.

use giveway_ai::{Atlas, Reins, RoadAhead};
use giveway_roads::{ConflictKind, Control, Turn};

const AT_THE_LINE_M: f32 = 4.0;
const PULLING_OUT_MPS: f32 = 3.0;
const PULLING_OUT_MPS2: f32 = 2.8;

#[derive(Clone, Debug, Default)]
pub(super) struct Barging {
    /// How long it has stood at this line, waiting for someone to pull out on.
    lurked_s: f32,
    /// How long it has done so with no traffic near.
    quiet_s: f32,
    /// While it pulls out unannounced: the time until it is in the way.
    barging_s: Option<f32>,
}

impl Barging {
    /// Looks for its chance, at each traffic step.
    pub fn watch(&mut self, reins: &Reins, ahead: &RoadAhead, atlas: &Atlas) {
        self.barging_s = self
            .barging_s
            .or_else(|| time_to_hinder_s(reins, ahead, atlas));
    }

    /// Works the pedals. Without `is_quiet`, which says that no traffic is near, a try is only finished.
    pub fn drive(
        &mut self,
        is_quiet: Option<bool>,
        reins: &mut Reins,
        ahead: &RoadAhead,
        atlas: &Atlas,
        step_s: f32,
    ) {
        /// Any longer at an empty junction would be marked as hesitation.
        const LONGEST_QUIET_S: f32 = 9.0;
        const LONGEST_S: f32 = 45.0;
        const SHORT_M: f32 = 1.0;
        if self.barging_s.is_some() {
            return self.barge(reins, ahead.speed_mps, step_s);
        }
        let Some(is_quiet) = is_quiet.filter(|_| giving_way(ahead, atlas).is_some()) else {
            (self.lurked_s, self.quiet_s) = (0.0, 0.0);
            return;
        };
        if ahead.speed_mps < 0.5 && ahead.to_lane_end_m < AT_THE_LINE_M {
            self.lurked_s += step_s;
            self.quiet_s = if is_quiet || self.quiet_s > LONGEST_QUIET_S {
                self.quiet_s + step_s
            } else {
                0.0
            };
        }
        // It waits even if the road is clear, since the mistake needs somebody to be coming.
        if self.lurked_s < LONGEST_S && self.quiet_s < LONGEST_QUIET_S {
            reins.wait_at_line(SHORT_M);
        }
    }

    /// Pulls out briskly, and then dawdles in the way.
    fn barge(&mut self, reins: &mut Reins, speed_mps: f32, step_s: f32) {
        const DAWDLING_S: f32 = 3.0;
        const DAWDLING_MPS: f32 = 0.8;
        let before_s = self.barging_s.unwrap_or_default();
        self.barging_s = Some(before_s - step_s).filter(|_| before_s > -DAWDLING_S);
        let acceleration_mps2 = reins.acceleration_mps2();
        if before_s <= 0.0 {
            *acceleration_mps2 = acceleration_mps2.min(DAWDLING_MPS - speed_mps);
            return;
        }
        *acceleration_mps2 = PULLING_OUT_MPS2.min(3.0 * (PULLING_OUT_MPS - speed_mps));
    }
}

/// The turn at the end of the driver's lane, if it is under a give-way or stop sign and not at a roundabout.
fn giving_way<'a>(ahead: &RoadAhead, atlas: &'a Atlas) -> Option<&'a Turn> {
    let turn = atlas.network()[ahead.turns.first()?.0].turn()?;
    let is_signed = matches!(turn.control, Control::GiveWay | Control::Stop);
    (turn.from == ahead.lane && is_signed && atlas[turn.to].ring.is_none()).then_some(turn)
}

/// How long it takes to get in the way of someone with priority, if they will then be near enough to have to
/// brake and far enough to be able to.
fn time_to_hinder_s(reins: &Reins, ahead: &RoadAhead, atlas: &Atlas) -> Option<f32> {
    const BRAKING_MPS2: std::ops::Range<f32> = 3.2..4.8;
    const MOVING_MPS: f32 = 5.0;
    const IN_THE_WAY_M: f32 = 1.5;
    /// It drives on for this long, since the car runs a little under the speed that is asked of it.
    const WELL_IN_S: f32 = 0.7;
    /// For the engine to answer.
    const LAG_S: f32 = 0.5;
    /// The other sees it coming, and brakes this long before it is in the way.
    const SEEN_EARLY_S: f32 = 1.0;
    /// Further across than this, the other has time to ease off unhindered.
    const NEAR_M: f32 = 13.0;
    let is_first = ahead.to_lane_end_m < AT_THE_LINE_M
        && ahead.speed_mps < 0.05
        && ahead.gap_m.is_none_or(|gap_m| gap_m > 25.0);
    let turn = giving_way(ahead, atlas).filter(|_| is_first)?;
    let crossed = (turn.conflicts.iter()).filter(|conflict| conflict.kind != ConflictKind::Diverge);
    // Someone who is slowly turning in the junction would be hit, and not merely hindered.
    let mut all = (crossed.clone()).flat_map(|conflict| reins.coming(turn.junction, conflict));
    if all.any(|(distance_m, speed_mps)| distance_m < 0.0 && speed_mps <= MOVING_MPS) {
        return None;
    }
    let conflicts =
        crossed.filter(|conflict| conflict.gives_way.is_some() && conflict.own_m.start < NEAR_M);
    let arrivals = conflicts.flat_map(|conflict| {
        let time_s = LAG_S
            + PULLING_OUT_MPS / (2.0 * PULLING_OUT_MPS2)
            + (ahead.to_lane_end_m + conflict.own_m.start + IN_THE_WAY_M) / PULLING_OUT_MPS;
        reins
            .coming(turn.junction, conflict)
            .map(move |(distance_m, speed_mps)| {
                let room_m =
                    distance_m + conflict.theirs_m.start - speed_mps * (time_s - SEEN_EARLY_S);
                (
                    speed_mps.powi(2) / (2.0 * room_m.max(0.1)),
                    speed_mps,
                    time_s,
                )
            })
    });
    let (braking_mps2, speed_mps, time_s) = arrivals.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (BRAKING_MPS2.contains(&braking_mps2) && speed_mps > MOVING_MPS).then_some(time_s + WELL_IN_S)
}
