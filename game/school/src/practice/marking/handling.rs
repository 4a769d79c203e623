//! What is watched for all through an attempt.

use bevy::math::Vec2;

use super::Sheet;
use crate::practice::sight::Sight;
use crate::practice::{Layout, Measure, Step};

const STANDING_MPS: f32 = 0.05;
/// Less than this in a new direction is no shunt.
const SHUNT_M: f32 = 0.3;
/// A tyre must be clear of the kerb for this long before it can touch it again.
const KERB_CLEAR_S: f32 = 1.5;
/// Braking is felt over this long.
const FELT_S: f32 = 0.3;

#[derive(Clone, Debug, Default)]
pub(super) struct Handling {
    pub cones_down: Vec<bool>,
    gates_passed: Vec<bool>,
    on_kerb_s: f32,
    was_stalled: bool,
    /// Of the gear that was last in.
    is_in_reverse: bool,
    /// How far it has rolled against that gear, since it last stood.
    rolled_m: Option<f32>,
    is_reversing: bool,
    shunted_m: f32,
    turnabouts: usize,
    felt_mps: f32,
}

impl Handling {
    pub fn new(layout: &Layout) -> Self {
        let is_reversing = layout
            .steps
            .iter()
            .find_map(Step::path)
            .is_some_and(|path| path.is_reversing());
        Self {
            cones_down: vec![false; layout.cones.len()],
            gates_passed: vec![false; layout.gates.len()],
            is_reversing,
            // A stall from before the exercise is no part of it.
            was_stalled: true,
            ..Self::default()
        }
    }

    pub fn gates_missed(&self) -> usize {
        self.gates_passed.iter().filter(|passed| !**passed).count()
    }

    pub fn watch(
        &mut self,
        layout: &Layout,
        sight: &Sight,
        step: usize,
        before: Vec2,
        sheet: &mut Sheet,
    ) {
        let car = sight.vehicle();
        self.watch_surroundings(layout, sight, before, sheet);
        self.watch_direction(sight, sheet);
        if car.stalled() && !self.was_stalled {
            sheet.add(Measure::Stalls, 1.0);
        }
        self.was_stalled = car.stalled();
        let slowing_mps2 = (self.felt_mps - car.speed_mps().abs()) / FELT_S;
        self.felt_mps -= slowing_mps2 * sight.step_s;
        sheet.note(Measure::Harshness, slowing_mps2);
        sheet.note(Measure::Fold, sight.fold_rad().to_degrees());

        let ways = || {
            layout
                .steps
                .iter()
                .take(step + 1)
                .filter_map(Step::path)
                .map(|path| path.is_reversing())
        };
        let planned = ways()
            .zip(ways().skip(1))
            .filter(|(before, after)| before != after)
            .count();
        sheet.note(
            Measure::Corrections,
            self.turnabouts.saturating_sub(planned).div_ceil(2) as f32,
        );
    }

    fn watch_surroundings(
        &mut self,
        layout: &Layout,
        sight: &Sight,
        before: Vec2,
        sheet: &mut Sheet,
    ) {
        for (cone, is_down) in layout.cones.iter().zip(&mut self.cones_down) {
            if !*is_down && sight.hits_cone(*cone) {
                *is_down = true;
                sheet.add(Measure::Cones, 1.0);
            }
        }
        for (gate, is_passed) in layout.gates.iter().zip(&mut self.gates_passed) {
            *is_passed |= cross(*gate, [before, sheet.axle.position]);
        }
        self.on_kerb_s -= sight.step_s;
        if sight.touches_kerb(layout) && std::mem::replace(&mut self.on_kerb_s, KERB_CLEAR_S) <= 0.0
        {
            sheet.add(Measure::Kerbs, 1.0);
        }
    }

    fn watch_direction(&mut self, sight: &Sight, sheet: &mut Sheet) {
        let car = sight.vehicle();
        if car.gear() != 0 {
            self.is_in_reverse = car.gear() < 0;
        }
        let with_gear_mps = if self.is_in_reverse {
            -car.speed_mps()
        } else {
            car.speed_mps()
        };
        let moved_m = with_gear_mps * sight.step_s;
        // Still coasting the old way after a change of gear is not rolling back.
        self.rolled_m = match self.rolled_m {
            _ if with_gear_mps > STANDING_MPS => None,
            Some(rolled_m) => Some((rolled_m - moved_m).max(0.0)),
            None => (with_gear_mps > -STANDING_MPS).then_some(0.0),
        };
        sheet.note(Measure::RollBack, self.rolled_m.unwrap_or(0.0));

        self.shunted_m = if self.is_in_reverse == self.is_reversing {
            0.0
        } else {
            (self.shunted_m + moved_m).max(0.0)
        };
        if self.shunted_m > SHUNT_M {
            self.is_reversing = self.is_in_reverse;
            self.turnabouts += 1;
        }
    }
}

fn cross(one: [Vec2; 2], other: [Vec2; 2]) -> bool {
    let parts = |[from, to]: [Vec2; 2], ends: [Vec2; 2]| {
        let [first, second] = ends.map(|end| (to - from).perp_dot(end - from) > 0.0);
        first != second
    };
    parts(one, other) && parts(other, one)
}
